# A floor plan. Try: zebrapress solve examples/floor-plan.yaml --explain
format: 3
title: The Missing Marmalade
intro: >-
  The prize jar of marmalade has been opened, and half of it has gone.
  Only one of the guests was alone with it.
question: Who was alone with the marmalade?
plan:
  map: # a letter for each cell; "." would be outside
    - PPKKK
    - PPKKK
    - PPHHH
    - GGGHH
    - GGGHH
  areas: { P: pantry, K: kitchen, H: hall, G: garden }
  outdoors: [garden]
  things:
    - { name: table, cells: [d1, e1], blocks: true }
    - { name: tree, cells: [b5], blocks: true }
    - { name: chair, cells: [c2] }
    - { name: chair, cells: [e4] }
    - { name: rug, cells: [c3, d3] }
    - { name: window, cells: [a2], side: west }
    - { name: window, cells: [e5], side: south }
people:
  items: [Ida, Joss, Kit, Lena, the marmalade]
culprit: { aloneWith: the marmalade, prize: true }
clues:
  - { kind: at, who: Ida, where: { beside: tree } }
  - { kind: at, who: Joss, where: { on: chair } }
  - { kind: at, who: Kit, where: { beside: window } }
  - { kind: at, who: Lena, where: { on: rug } }
