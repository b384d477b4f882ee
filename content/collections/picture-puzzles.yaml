title: Picture Puzzles
description: First logic puzzles for young readers, with a picture for everything and a little story each.
publish: all
seed: crayon
language: en
themes: [little-band, little-beds, little-garden, little-magic, little-pets, little-picnic, little-sea, little-snow, little-trip]
devices: [traits]
parts:
  - sizes: [3x1, 4x1]
    grades: [beginner]
    themes: &one-grid [little-band, little-magic, little-pets, little-picnic, little-sea, little-trip]
    count: 16
  - { sizes: [5x1], grades: [beginner], themes: *one-grid, count: 4 }
  - { sizes: [3x2], grades: [beginner], count: 18 }
  - { sizes: [4x2, 3x3], grades: [beginner], count: 12 }
  - { sizes: [4x2, 4x3], grades: [easy], count: 14 }
book:
  children: true
  subtitle: Look, read and work it out
  cover:
    design: playroom
    colour: blue
    motifs: [lion, panda, cat-face, dog-face, frog, balloon, soccer-ball, soft-ice-cream]
