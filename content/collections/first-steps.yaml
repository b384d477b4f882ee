title: First Steps in Logic
description: Small puzzles with short, plain clues, for children and for anyone who has never tried one.
publish: all
seed: stripes
language: en
themes: [bears, snails, train, robots, party, tower]
parts:
  - { sizes: [3x3], grades: [beginner], count: 20 }
  - { sizes: [4x3], grades: [beginner], count: 40 }
  - { sizes: [4x3, 4x4], grades: [easy], count: 60 }
book:
  subtitle: Zebra puzzles for young solvers
  cover: { design: zebra, colour: yellow }
