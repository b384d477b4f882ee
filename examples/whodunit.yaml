# Traits, a culprit and a liar.
format: 2
title: The flattened soufflé
intro: >-
  Someone opened the oven on the judge's soufflé. Three cooks were about, each in one room and with one thing in hand.
  The innocent tell the truth, and the culprit lies.
question: Who opened the oven?
answer: Birch did it, and lied about the whisk.
ordered: false
culprit: { category: Cook }
categories:
  - name: Cook
    items: [Ash, Birch, Cole]
    cards: [Tastes everything twice., Has never come second., Hums while the sauce burns.]
    traits: { left-handed: [Ash, Birch] }
  - name: Room
    items: [cellar, larder, scullery]
    mention: the {}
  - name: Thing
    items: [ladle, sieve, whisk]
    mention: the {}
clues:
  - { kind: has, items: [cellar], trait: "Cook:left-handed", text: Whoever was in the cellar is left-handed. }
  - { kind: same, items: [ladle, larder], text: The ladle was in the larder. }
  - { kind: says, items: [Ash], clues: [{ kind: same, items: [Birch, ladle] }], text: "Ash: “Birch had the ladle.”" }
  - kind: says
    items: [Birch]
    clues: [{ kind: same, items: [whisk, cellar] }]
    text: "Birch: “The whisk was in the cellar.”"
  - { kind: says, items: [Cole], clues: [{ kind: same, items: [Birch, larder] }], text: "Cole: “Birch was in the larder.”" }
