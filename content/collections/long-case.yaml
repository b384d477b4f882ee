title: The Magpie of Tansley Manor
description: One long mystery. Every case gives you a name, and you will need them all to catch the Magpie.
publish: all
seed: magpie
language: en
finale: true
# The counts come to 65: eight chapters, each of seven cases and a closing one, and the finale.
parts:
  - { themes: [manor], sizes: [3x2, 3x3], grades: [beginner], count: 6 }
  - { themes: [country-house], sizes: [5x5], grades: [beginner], count: 3 }
  - { themes: [manor], sizes: [3x3, 4x2, 4x3], grades: [easy], count: 10 }
  - { themes: [country-house], sizes: [5x5, 6x6], grades: [easy], count: 7 }
  - { themes: [manor], sizes: [4x2, 4x3, 5x2], grades: [medium], count: 13 }
  - { themes: [hotel], sizes: [6x6, 7x7], grades: [medium], count: 9 }
  - { themes: [manor], sizes: [4x3, 5x3], grades: [hard], count: 10 }
  - { themes: [castle], sizes: [7x7], grades: [hard], count: 7 }
book:
  subtitle: Sixty-five cases, and one mastermind
  cover: { design: casebook, colour: green }
