title: Who Is Jack Frost?
description: An Advent mystery. A case for each day until Christmas Eve, and on Christmas morning a finale that needs them all.
publish: all
seed: snowflake
language: en
finale: true
# The counts come to 25: four chapters of six days, and the finale.
parts:
  - { themes: [winter-inn], sizes: [3x2, 3x3], grades: [beginner], count: 3 }
  - { themes: [ski-lodge], sizes: [5x5], grades: [beginner], count: 2 }
  - { themes: [winter-inn], sizes: [3x3, 4x2, 4x3], grades: [easy], count: 6 }
  - { themes: [ski-lodge], sizes: [5x5, 6x6], grades: [easy], count: 4 }
  - { themes: [winter-inn], sizes: [4x2, 4x3], grades: [medium], count: 6 }
  - { themes: [ski-lodge], sizes: [6x6], grades: [medium], count: 4 }
book:
  subtitle: Twenty-four winter cases and a Christmas finale
  cover:
    design: casebook
    colour: red
    motifs: [christmas-tree, snowman, wrapped-gift, snowflake, bell, old-key, candle]
