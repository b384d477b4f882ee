title: Fiendish Logic
description: Hard and expert puzzles only. None needs a guess, but every one needs a plan.
publish: all
seed: midnight
language: en
themes: [allotments, detective, flats, harbour, market, nests, probes]
parts:
  - { sizes: [5x4, 5x5, 6x4], grades: [hard, expert], count: 120 }
  - { sizes: [6x5, 7x4], grades: [hard, expert], count: 20 }
book:
  subtitle: Hard and expert puzzles for practised solvers
  cover: { design: keyhole, colour: red }
