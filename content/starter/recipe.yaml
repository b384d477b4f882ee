# yaml-language-server: $schema=../../schemas/recipe.schema.json
#
# A recipe makes one collection, with its book and its pages. The file's name is the collection's name.
# Puzzles that exist stay as they are. After a change, `zebrapress puzzles` adds those that are missing, and
# `zebrapress puzzles --fresh` makes all anew. Then run `zebrapress build`.

title: My Puzzles
description: A day at the school fair, and a street of houses.

# Any number or word. The same seed gives the same puzzles, and another seed asks for new ones.
seed: first

# Positions x categories, from 3x1 to 8x8. The classic puzzle is 5x5.
sizes: [4x3, 5x3]

# beginner, easy, medium, hard, expert. Leave this out for every grade that each size allows.
grades: [beginner, easy, medium]

# The total, spread evenly over sizes and grades. A larger count only adds puzzles.
count: 30

# Your own from content/themes, built-in ones (`zebrapress list themes`), or a spreadsheet such as class.csv.
themes: [my-theme, houses]
language: en

# What the site has of it: all, sample, links or none. A book that is for sale gets links.
# publish: all

# A change here needs only `zebrapress build`.
book:
  subtitle: Logic puzzles with one answer each
  # author: Your Name
  # trim: 6x9          # for `zebrapress book`; see `zebrapress list trims`
  # solutions: true    # add a worked solution of every puzzle
