title: The Logic Grid Book
description: Magazine puzzles about times, prices and ages, each with a full grid to tick and cross.
publish: all
seed: staircase
language: en
themes: [auction, cafe, detective, donkeys, probes, pumpkins, vet]
sizes: [4x3, 5x3, 4x4]
grades: [easy, medium, hard]
count: 180
book:
  subtitle: Magazine puzzles in three grades
  cover: { design: grid, colour: green }
