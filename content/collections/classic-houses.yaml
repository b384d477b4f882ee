title: Classic Zebra Puzzles
description: A row of houses, a handful of clues and one answer. From a gentle start to puzzles that take an evening.
publish: all
seed: einstein
language: en
themes: [houses, cottages, beach-huts, canal, crescent, chalets, studios]
parts:
  - { sizes: [4x4, 5x4], grades: [easy], count: 50 }
  - { sizes: [5x4, 5x5], grades: [medium], count: 60 }
  - { sizes: [5x5], grades: [hard], count: 40 }
  - { sizes: [5x5], grades: [expert], count: 20 }
book:
  subtitle: Houses in a row, from easy to expert
  cover: { design: street, colour: blue }
