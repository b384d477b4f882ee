title: The Magazine Collection
description: Logic problems as the magazines set them, with traits, two orders and a little mental arithmetic.
publish: all
seed: newsstand
language: en
themes: [flea-market, quiz-night, swim, taxis]
devices: [traits, second-order, sums]
parts:
  - { sizes: [4x3], grades: [easy], count: 16 }
  - { sizes: [4x3, 5x3], grades: [medium], count: 20 }
  - { sizes: [4x3, 5x3], grades: [hard], count: 16, devices: [traits, second-order, sums, counts] }
  - { sizes: [5x3, 5x4], grades: [expert], count: 12 }
book:
  subtitle: Sums, orders and traits, from easy to expert
  cover: { design: grid, colour: red }
