# yaml-language-server: $schema=../../schemas/theme.schema.json
#
# A theme is the words that puzzles are made of. Recipes know it by the file's name.
# Try it with `zebrapress new --theme my-theme --size 4x3`.

name: The school fair
language: en

# A story must give nothing away. The rules of the puzzle are added after it.
stories:
  - The school fair is open, and the stalls stand in a row along the playground wall.
  - Rain has moved the school fair indoors, where the stalls stand in a row down the hall.

titles:
  patterns: ["The {adjective} {event}"]
  words:
    adjective: [Summer, Winter, Busy, Noisy, Grand, Little]
    event: [Fair, Market, Bazaar, Festival, Gala]

words: { person: pupil, people: pupils, place: stall, places: stalls, in: at }

# The category whose items stand in order. Here they are numbered places in a row.
axis:
  name: Stall
  kind: row

# Five items in each of three categories fill puzzles up to 5x3. Add more for larger ones.
# Only `name` and `items` are needed; the phrases make the clues read better.
categories:
  - name: Name
    items: [Amara, Ben, Chen, Dev, Elsa, Farid]
    who: "{item}"
    is: is [{item}]
    isNot: is not {item}

  - name: Goods
    items: [books, cakes, lemonade, plants, puppets, badges]
    who: the pupil who sells {item} # names someone by the item
    is: sells [{item}] # says it of someone; "either … or" repeats the part in brackets
    isNot: does not sell {item}

  - name: Apron
    items: [blue, green, orange, purple, red, yellow]
    who: the pupil in the {item} apron
    is: wears [the {item} apron]
    isNot: does not wear the {item} apron
    mention: the {item} apron # names the item itself, in worked solutions
