# A second order, sums and a count.
format: 2
title: The bring-and-buy sale
intro: Four neighbours each came at a different hour, and each bought one thing at a different price.
question: Who bought the lamp?
asks: { item: lamp, category: Buyer }
categories:
  - { name: Time, items: ["9:00", "10:00", "11:00", "12:00"] }
  - { name: Buyer, items: [Ada, Ben, Cleo, Dev] }
  - { name: Bargain, items: [clock, lamp, rug, vase], mention: "the {}" }
  - { name: Price, items: [£5, £10, £20, £25], values: [5, 10, 20, 25] }
clues:
  - { kind: sum, items: [Ada, rug], on: Price, times: [1, -2], text: Ada paid twice the price of the rug. }
  - { kind: sum, items: [Ben, vase], on: Price, is: 45, text: Ben's bargain and the vase cost £45 together. }
  - { kind: before, items: [Dev, "10:00", clock], on: Price, text: "The 10:00 buyer paid more than Dev, but less than the price of the clock." }
  - { kind: offset, items: [Cleo, rug], by: 3, text: The rug was sold three hours after Cleo came. }
  - kind: count
    is: 2
    clues: [{ kind: same, items: [Ben, £20] }, { kind: same, items: [Ada, lamp] }, { kind: same, items: [Dev, rug] }]
    text: "Exactly two of these are true: Ben paid £20, Ada bought the lamp, Dev bought the rug."
