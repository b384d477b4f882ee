name: Teddy bears’ picnic
description: For young children. Teddy bears on a row of cushions.
words: { verb: sits, in: "on", place: cushion, places: cushions, person: bear, people: bears, which: Which bear }
stories:
  - "{count} teddy bears are having a picnic. They sit on a row of cushions, one bear on each."
  - It is picnic day! There are {count} cushions in a row, with one teddy bear on each. Can you tell the bears apart?
  - Smile, please! A photographer has sat {count} teddy bears on a row of cushions, one on each.
titles:
  patterns: ["{event} {spot}"]
  words:
    event: [A Picnic, Teatime, Teddies, A Party, Paws and Crumbs, Sticky Paws, Story Time, Best Friends, Bear Hugs, A Feast, Fun and Games,
      A Sunny Day, Snack Time, Giggles]
    spot: [in the Woods, by the Pond, on the Lawn, in the Park, under the Oak, by the Stream, in the Meadow, on the Hill, in the Garden,
      at the Seaside, by the Swings, in the Orchard, among the Daisies, in the Treehouse, by the Gate, under the Willow]
axis:
  name: Cushion
  kind: row
  inner: { one: "{n} bear", other: "{n} bears" }
  isNot: does not sit on cushion {item}
categories:
  - name: Bear
    who: "{item}"
    items: [Alfie, Buttons, Coco, Dot, Fudge, Gus, Hattie, Milo, Nell, Patch, Rusty, Ted, Ziggy]
  - name: Bow
    who: the bear with the {item} bow
    is: wears [the {item} bow]
    isNot: does not wear the {item} bow
    mention: the {item} bow
    items: [blue, gold, green, pink, purple, red, white, yellow]
  - name: Food
    who: the bear with the {item}
    is: is eating [{item}]
    isNot: is not eating {item}
    mention: the plate of {item}
    items: [cake, cheese, grapes, honey, jelly, melon, pizza, toast]
  - name: Toy
    who: the bear with the {item}
    is: has [the {item}]
    isNot: does not have the {item}
    mention: the {item}
    items: [ball, boat, car, drum, hoop, jigsaw, kite, whistle]
  - name: Owner
    who: "{item}’s bear"
    is: belongs to [{item}]
    isNot: does not belong to {item}
    mention: "{item}’s bear"
    items: [Ava, Ben, Eli, Isla, Kai, Lily, Omar, Sara, Tom, Yara]
