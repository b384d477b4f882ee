title: Enigmas de lógica
description: Cuadrículas, casos policiacos y planos, desde el nivel inicial hasta el de experto.
publish: all
seed: cebra
language: es
parts:
  - { themes: [little-pets, little-picnic], sizes: [3x2, 4x2], grades: [beginner], count: 8 }
  - { themes: [houses, beach-huts, flats], sizes: [4x3], grades: [beginner, easy], count: 12 }
  - { themes: [cafe, vet], sizes: [4x3], grades: [easy, medium], count: 10 }
  - { themes: [museum], sizes: [3x3, 4x3], grades: [easy, medium], count: 8 }
  - { themes: [quiz-night], sizes: [4x3], grades: [medium, hard], count: 6, devices: [traits, second-order, sums] }
  - { family: plan, themes: [country-house], sizes: [6x6, 7x7], grades: [easy, medium], count: 10 }
  - { themes: [houses, beach-huts, flats, cafe, vet], sizes: [5x3, 5x4], grades: [hard, expert], count: 10 }
book:
  subtitle: Lee las pistas, ata cabos y da con la solución
  cover: { design: zebra, colour: red }
