title: Who Was Where?
description: Mysteries on floor plans. Put everyone in their place, and see who was alone with the prize.
publish: all
seed: footprints
language: en
family: plan
themes: [country-house, school, farm, town-museum, hotel, campsite, ship, playhouse, castle, ski-lodge]
# Each grade starts at the size where the last one ended, so only one thing gets harder at a time.
parts:
  - { sizes: [5x5, 6x6], grades: [beginner], count: 16 }
  - { sizes: [6x6, 7x7], grades: [easy], count: 20 }
  - { sizes: [7x7, 8x8], grades: [medium], count: 20 }
  - { sizes: [8x8, 9x9], grades: [hard], count: 20 }
  - { sizes: [9x9, 10x10], grades: [expert], count: 14 }
book:
  subtitle: Floor-plan mysteries, from a first case to an expert's
  cover: { design: floor-plan, colour: orange }
