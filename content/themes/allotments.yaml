name: The allotments
description: Gardeners on a row of plots, with their crops, sheds and pests.
words: { verb: works, in: on, place: plot, places: plots, person: gardener, people: gardeners }
stories:
  - "{count} gardeners each tend one plot in a row of allotments. The judges are on their way, and the site plan has blown into the compost."
  - Behind the railway lies a row of {count} plots, with one gardener to each. The new secretary is trying to bring the records up to date.
  - You have promised to water a row of {count} plots while their {count} gardeners are away. If only you could remember whose is whose.
titles:
  patterns: ["{event} {site}"]
  words:
    event: [Green Fingers at, Harvest Time at, Digging In at, Muddy Boots at, The Plot Thickens at, Open Day at, First Frost at, Seed Swap at,
      A Dry Spell at, Spadework at, Early Shoots at, A Bumper Crop at, April Showers at, Growing Pains at]
    site: [Abbey Fields, Barley Croft, Brook Meadow, Canal Side, Church Acre, Clover Patch, Furrow End, Gasworks Lane, Hawthorn Bank,
      Long Acre, Mill Meadow, Nettle Corner, Orchard End, Railway Gardens, Sunny Bank, Tanner’s Field]
axis:
  name: Plot
  kind: row
  is: ["tends [plot {item}]", "has plot {item}"]
  isNot: ["does not tend plot {item}", "does not have plot {item}"]
categories:
  - name: Gardener
    who: "{item}"
    items: [Arjun, Beryl, Cyril, Dolores, Edwin, Fatima, Gwen, Hamid, Irene, Joss, Kwame, Lin, Mabel, Otto]
  - name: Vegetable
    who: the gardener with the {item}
    is: grows [{item}]
    isNot: does not grow {item}
    mention: the bed of {item}
    items: [beans, cabbages, carrots, leeks, marrows, onions, parsnips, potatoes, radishes, turnips]
  - name: Tree
    who: the owner of the {item} tree
    is: has [the {item} tree]
    isNot: does not have the {item} tree
    mention: the {item} tree
    items: [apple, cherry, damson, fig, hazel, pear, quince, walnut]
  - name: Shed
    who: the owner of the {item} shed
    is: has [the {item} shed]
    isNot: does not have the {item} shed
    mention: the {item} shed
    items: [black, blue, brown, grey, lilac, red, white, yellow]
  - name: Pest
    who: the gardener troubled by {item}
    is: is troubled by [{item}]
    isNot: is not troubled by {item}
    mention: the gardener troubled by {item}
    items: [ants, beetles, foxes, mice, moles, pigeons, rabbits, slugs, wasps]
  - name: New tool
    who: the gardener with the new {item}
    is: has bought [a new {item}]
    isNot: has not bought a new {item}
    mention: the new {item}
    items: [barrow, dibber, fork, hoe, mower, rake, shovel, trowel]
  - name: Herb
    who: the {item} grower
    is: grows [{item}]
    isNot: does not grow {item}
    mention: the {item}
    items: [basil, coriander, dill, fennel, mint, rosemary, sage, thyme]
  - name: Ornament
    who: the gardener with the {item}
    is: has [the {item}]
    isNot: does not have the {item}
    mention: the {item}
    items: [beehive, bench, birdbath, gnome, pond, scarecrow, sundial, windmill]
sentences:
  nextTo:
    - "{a} works directly beside {b}, on one side or the other."
    - "{a} and {b} have neighbouring plots, in either order."
