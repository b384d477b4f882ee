# The classic five houses, typed as a person would: bare item names, and numbers for the houses.
format: 1
title: Who keeps the fish?
intro: >-
  Five houses stand in a row, numbered 1 to 5 from left to right. Each is painted its own colour, and no two owners
  share a nationality, a drink, a pet or a hobby.
question: Who keeps the fish?
asks: { item: fish, category: Nationality }
style: row
categories:
  - { name: House, items: [1, 2, 3, 4, 5], mention: "house {}", layout: row }
  - { name: Colour, items: [blue, green, red, white, yellow], mention: "the {} house" }
  - { name: Nationality, items: [Brit, Dane, German, Norwegian, Swede], mention: "the {}", who: true }
  - { name: Drink, items: [cocoa, coffee, milk, tea, water], mention: "the {} drinker", who: true }
  - { name: Pet, items: [bird, cat, dog, fish, horse], mention: "the {} owner", who: true }
  - { name: Hobby, items: [chess, football, golf, hockey, tennis], mention: "the {} player", who: true }
clues:
  - kind: same
    items: [Brit, red]
    text: The red house belongs to the Brit.
  - kind: same
    items: [Swede, dog]
    text: The Swede has a dog.
  - kind: same
    items: [Dane, tea]
    text: The Dane's drink is tea.
  - kind: offset
    items: [green, white]
    by: 1
    text: The green house stands directly left of the white one.
  - kind: same
    items: [green, coffee]
    text: The coffee drinker lives in the green house.
  - kind: same
    items: [hockey, bird]
    text: The hockey player has a bird.
  - kind: same
    items: [yellow, golf]
    text: The yellow house belongs to the golf player.
  - kind: same
    items: [milk, 3]
    text: The milk drinker lives in house 3.
  - kind: same
    items: [Norwegian, 1]
    text: House 1 belongs to the Norwegian.
  - kind: apart
    items: [chess, cat]
    by: 1
    text: The chess player and the cat owner live next door to each other.
  - kind: apart
    items: [horse, golf]
    by: 1
    text: The horse owner and the golf player live next door to each other.
  - kind: same
    items: [football, cocoa]
    text: The football player drinks cocoa.
  - kind: same
    items: [German, tennis]
    text: The German plays tennis.
  - kind: apart
    items: [Norwegian, blue]
    by: 1
    text: The Norwegian's house and the blue house stand side by side.
  - kind: apart
    items: [chess, water]
    by: 1
    text: The chess player and the water drinker live next door to each other.
