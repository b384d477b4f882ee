name: The night market
description: A row of food stalls, with their cooks, lanterns and specialities.
words: { verb: works, in: at, place: stall, places: stalls, person: cook, people: cooks }
stories:
  - As the sun goes down, {count} cooks open a row of stalls, one each. A hungry food writer has tried them all, and smudged the notes.
  - The night market has a row of {count} stalls, with one cook at each. You have been asked to draw up the visitors’ guide.
  - A friend has sent you to a row of {count} food stalls, each run by one cook, with the vaguest directions you have ever had.
titles:
  patterns: ["{event} {square}"]
  words:
    event: [Supper in, Sizzling in, After Dark in, A Taste of, Steam over, The Stalls of, Follow Your Nose to, Late Bites in, A Feast in,
      The Cooks of, Something Spicy in, Festival Night in, Queuing in, Dusk in]
    square: [Bell Square, Cinnamon Street, Drum Alley, Ferry Square, Fountain Court, Jasmine Lane, Old Town, Pagoda Park, Saffron Yard,
      Silk Street, Station Square, Tamarind Row, Temple Street, the Arcade, the Old Docks, Weavers’ Yard]
axis:
  name: Stall
  kind: row
  is: ["runs [stall {item}]", "works at stall {item}"]
  isNot: ["does not run stall {item}", "does not work at stall {item}"]
categories:
  - name: Cook
    who: "{item}"
    items: [Anh, Bashir, Carmen, Dara, Esi, Felipe, Goran, Hye-jin, Ibrahim, Jaya, Lek, Marta, Nico, Priya]
  - name: Dish
    who: ["the cook who sells {item}", "the seller of {item}"]
    is: sells [{item}]
    isNot: does not sell {item}
    mention: the seller of {item}
    items: [curry, dumplings, falafel, kebabs, noodles, paella, samosas, sushi, tacos]
  - name: Lantern
    who: the cook with the {item} lantern
    is: has [the {item} lantern]
    isNot: does not have the {item} lantern
    mention: the {item} lantern
    items: [blue, gold, green, orange, pink, purple, red, white]
  - name: Sweet
    who: the {item} maker
    is: makes [{item}]
    isNot: does not make {item}
    mention: the {item}
    items: [baklava, fudge, halva, jelly, mochi, nougat, sorbet, toffee]
  - name: Juice
    who: the {item} juice seller
    is: sells [{item} juice]
    isNot: does not sell {item} juice
    mention: the {item} juice
    items: [apple, carrot, grape, guava, lime, mango, melon, peach]
  - name: Sign
    who: the cook with the {item} sign
    is: has [the {item} sign]
    isNot: does not have the {item} sign
    mention: the {item} sign
    items: [crane, dragon, elephant, frog, monkey, owl, panda, tiger]
  - name: Secret
    who: the cook who swears by {item}
    is: swears by [{item}]
    isNot: does not swear by {item}
    mention: the {item}
    items: [basil, chilli, cumin, garlic, ginger, nutmeg, paprika, sesame]
  - name: Apron
    who: the cook in the {item} apron
    is: wears [the {item} apron]
    isNot: does not wear the {item} apron
    mention: the {item} apron
    items: [checked, denim, flowery, frilly, leather, patched, spotted, striped]
sentences:
  nextTo:
    - "{a} works directly beside {b}, on one side or the other."
    - "{a} and {b} have neighbouring stalls, in either order."
