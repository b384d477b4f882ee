title: Whodunits
description: Thefts, hoaxes and sabotage. Match the suspects with where, what and why, and catch the one who lies.
publish: all
seed: alibi
language: en
themes: [express, liner, manor, museum, theatre, village-show]
parts:
  - { sizes: [3x2, 3x3], grades: [beginner], count: 12 }
  - { sizes: [3x3, 4x2, 4x3], grades: [easy], count: 18 }
  - { sizes: [3x2, 3x3, 4x3], grades: [medium], count: 24 }
  - { sizes: [4x3, 5x3], grades: [hard], count: 18 }
book:
  subtitle: Cases to crack by logic alone
  cover: { design: casebook, colour: purple }
