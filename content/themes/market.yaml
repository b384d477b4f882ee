name: The night market
description: A row of food stalls, with their cooks, lanterns and specialities.
cover:
  motifs: [basket, red-paper-lantern, steaming-bowl, dumpling, bubble-tea, oden]
  colour: red
  headline: Who keeps which stall?
words: { verb: is, in: at, place: stall, places: stalls, person: cook, people: cooks }
axis:
  name: Stall
  kind: row
  is: ["has [stall {item}]", "is at stall {item}"]
  isNot: ["does not have stall {item}", "is not at stall {item}"]
categories:
  - name: Cook
    who: "{item}"
    items: [Anh, Bashir, Carmen, Dara, Esi, Felipe, Goran, Hye-jin, Ibrahim, Jaya, Lek, Marta, Nico, Priya]
  - name: Dish
    who: the {item} seller
    is: sells [{item}]
    isNot: does not sell {item}
    mention: the {item}
    items:
      - curry
      - { name: dumplings, who: the dumpling seller }
      - falafel
      - { name: kebabs, who: the kebab seller }
      - { name: noodles, who: the noodle seller }
      - paella
      - { name: samosas, who: the samosa seller }
      - sushi
      - { name: tacos, who: the taco seller }
  - name: Lantern
    who: the cook with the {item} lantern
    is: has [the {item} lantern]
    isNot: does not have the {item} lantern
    mention: the {item} lantern
    items: [blue, gold, green, orange, pink, purple, red, white]
  - name: Sweet
    who: whoever makes {item}
    is: makes [{item}]
    isNot: does not make {item}
    to: the {item} is made by
    notTo: the {item} is not made by
    mention: the {item}
    items: [baklava, fudge, halva, jelly, mochi, nougat, sorbet, toffee]
  - name: Juice
    who: whoever serves {item} juice
    is: serves [{item}] juice
    isNot: does not serve {item} juice
    mention: the {item} juice
    items: [apple, carrot, grape, guava, lime, mango, melon, peach]
  - name: Sign
    who: ["the cook under the {item} sign", "whoever has the {item} sign"]
    is: has [the {item}] sign
    isNot: does not have the {item} sign
    mention: the {item} sign
    items: [crane, dragon, elephant, frog, monkey, owl, panda, tiger]
  - name: Secret
    who: whoever uses {item}
    is: uses [{item}]
    isNot: does not use {item}
    mention: the {item}
    items: [basil, chilli, cumin, garlic, ginger, nutmeg, paprika, sesame]
  - name: Apron
    who: ["the cook in the {item} apron", "whoever wears the {item} apron"]
    is: wears [the {item} apron]
    isNot: does not wear the {item} apron
    mention: the {item} apron
    items: [checked, denim, flowery, frilly, leather, patched, spotted, striped]
sentences:
  before:
    - "{a} is somewhere to the left of {b}."
    - "{b} is somewhere to the right of {a}."
    - "{a} is further left than {b}."
    - "{b} is further right than {a}."
    - "{a} has a lower stall number than {b}."
  directly:
    - "{a} is directly to the left of {b}."
    - "{b} is directly to the right of {a}."
    - "{a} is immediately left of {b}."
    - "{b} is immediately right of {a}."
    - "{b} is one stall to the right of {a}."
  nextTo:
    - "{a} works next to {b}."
    - "{a} and {b} have neighbouring stalls."
    - "{a} and {b} work side by side."
stories:
  - title: Five Stars and a Smudge
    text: >-
      “Of the {count} stalls at the night market I shall speak of one. Reader, I wept. These are the dumplings of a
      lifetime, and the name of their cook, which deserves to be carved in marble, is” – and there the critic’s notes
      are covered in sauce.
    about: "Dish: dumplings"
    question: Who sells dumplings?
    answer: The review named {who}, who now has no time to read it.
    asides: [{ about: "Dish: dumplings", text: who will need a bigger steamer }]
  - title: Meet Me Under the Lantern
    text: >-
      “Eight o’clock, under the green lantern,” said the note. Tomasz has polished his shoes and come early to the
      night market. There are {count} stalls, each with a cook and a lantern, and he is colour-blind.
    about: "Lantern: green"
    seeks: Stall
    question: Which stall has the green lantern?
    answer: He waited at stall {answer}, and at five past eight he was ordering for two.
    asides: [{ about: "Lantern: green", text: who has seen many a romance begin }]
  - title: Lost for Words
    text: >-
      The market’s announcer accepted a piece of toffee at seven o’clock and has not been able to open his mouth
      since. The cooks at all {count} stalls agree that it has been a lovely evening. The manager would like to place
      a regular order.
    about: "Sweet: toffee"
    question: Who makes toffee?
    answer: The manager now has a bag from {who} delivered every night at five to seven.
    asides: [{ about: "Sweet: toffee", text: to whom we are all so grateful }]
  - title: Grandmother’s Missing Ingredient
    text: >-
      For thirty years I have tried to cook like my grandmother, and something was always missing. Tonight I walked
      past the {count} stalls of the night market, where every cook has a secret, and for a moment I was back in her
      kitchen. It was nutmeg. I would like to thank somebody.
    about: "Secret: nutmeg"
    question: Which cook swears by nutmeg?
    answer: I shook hands with {who}, and went home with a whole one in my pocket.
    asides: [{ about: "Secret: nutmeg", text: whom my grandmother would have liked }]
  - title: By the Sign of the Panda
    text: >-
      Attention, please. A small girl has lost her father. He is forty-two and easily distracted. He has been told
      that if this happens he must go to the panda sign and stay there. Would the cooks at all {count} stalls please
      look up and see what their sign is?
    about: "Sign: panda"
    question: Who has the panda sign?
    answer: The father was found with {who}, being comforted with free samples.
    asides: [{ about: "Sign: panda", text: who is good with lost parents }]
  - title: A Long Story
    text: >-
      Record attempt 4471: longest noodle. Place: night market, {count} stalls, one cook at each. Adjudicator’s
      remarks: Have found one end by the fountain. Have followed it twice round the square and under a bus. Would be
      quicker to be told who sells noodles.
    about: "Dish: noodles"
    question: Who is it?
    answer: The record would have gone to {who}, had somebody not eaten the middle.
    asides: [{ about: "Dish: noodles", text: who does not know when to stop }]
  - title: Visiting Hours
    text: >-
      It’s your grandmother. They’ve given me boiled fish again. Go to the night market and bring me whatever Priya is
      selling. No, I don’t know which one she is, there are only {count} stalls, use your head. And wear the big coat.
      The nurses here miss nothing.
    about: "Cook: Priya"
    seeks: Dish
    question: Which dish does Priya sell?
    answer: The big coat brought in the {answer}, and the night nurse asked for a fork.
    asides: [{ about: "Cook: Priya", text: who never skimps on a portion }]
  - title: Frills and Spills
    text: >-
      LOST, in a mix-up at the laundry: one apron, frilly, a present from my daughter. Believed to be on one of the
      {count} cooks at the night market stalls. No reward, but I will shoe your horse. Big Walter, The Forge.
    about: "Apron: frilly"
    question: Who is wearing the frilly apron?
    answer: Walter got it back from {who}, who had been growing rather fond of it.
    asides: [{ about: "Apron: frilly", text: who does look well in it }]
  - title: Doctor’s Orders
    text: >-
      The singer is on in twenty minutes, and she sounds like a gate. Nothing helps but lime juice. The drummer has
      been sent along the {count} stalls with a jug, to ask each cook in turn.
    about: "Juice: lime"
    question: Who sells lime juice?
    answer: She reached the top note, and dedicated it to {who}.
    asides: [{ about: "Juice: lime", text: on whom the whole show depends }]
  - title: No Vampires Here
    text: >-
      Good evening. I conduct the town’s ghost walk, in cape and fangs, and it is my custom to finish by reeling in
      horror from the cook who uses garlic. Some fool has reshuffled all {count} stalls. Last night I reeled from the
      wrong one, and was offered a chair.
    about: "Secret: garlic"
    seeks: Stall
    question: At which stall is the garlic devotee?
    answer: I collapsed beautifully at stall {answer}, and had my supper there afterwards.
    asides: [{ about: "Secret: garlic", text: my ancient enemy }]
  - title: Melting Moments
    text: >-
      It is the warmest night of the summer, and the iceman’s van has broken down. He has carried one block to the
      market by hand. Of the {count} cooks at the stalls, the one who makes sorbet needs it most.
    about: "Sweet: sorbet"
    question: Who makes sorbet?
    answer: He presented {who} with what was, by then, a generous cube.
    asides: [{ about: "Sweet: sorbet", text: who is getting desperate }]
  - title: The One-Eyed Dragon
    text: >-
      Eleven years ago the old signwriter painted signs for all {count} stalls, and last night he sat up in bed. He
      had forgotten the dragon’s other eye. He is here with a small brush, looking for the cook.
    about: "Sign: dragon"
    question: Who has the dragon sign?
    answer: He was sent away by {who}, whose customers like to think that it is winking.
    asides: [{ about: "Sign: dragon", text: who has never once complained }]
  - title: Pan in the Sky
    text: >-
      A paella pan two metres across is dangling from a hoist over the night market. Under it are {count} stalls and
      {count} cooks, all looking up. The driver can lower it just once.
    about: "Dish: paella"
    seeks: Stall
    question: Which stall sells paella?
    answer: It came down at stall {answer} with a note like a cathedral bell.
  - title: Moth Night
    text: >-
      Field notes, Friday. Night market, {count} stalls, a cook and a lantern at each. Report of a very rare moth
      circling the white one! Not seen in the county since 1952! Have driven ninety miles in slippers. Must get the
      cook’s leave to stand on the counter.
    about: "Lantern: white"
    question: Who has the white lantern?
    answer: Got a perfect photograph, while {who} held my ankles.
    asides: [{ about: "Lantern: white", text: who must on no account swat anything }]
  - title: A Mango for the Bride
    text: >-
      They met at this market, when he knocked a cup of mango juice down her coat. Now they are getting married, and
      want the same juice for the toast. The best man has {count} stalls to try and does not know any of the cooks.
    about: "Juice: mango"
    question: Who sells mango juice?
    answer: The order went to {who}, who threw in a packet of napkins for the groom.
  - title: Goran’s Little Secret
    text: >-
      Every cook at these {count} stalls has a secret ingredient, but only Goran has turned down a television series
      sooner than name his. A rival from across the river has come in a false moustache. She has been sniffing for an
      hour.
    about: "Cook: Goran"
    seeks: Secret
    question: Which ingredient does Goran swear by?
    answer: It is {answer}, and Goran, who knew her at once, sent some over with his compliments.
    asides: [{ about: "Cook: Goran", text: who keeps the jar under lock and key }]
  - title: Patchwork
    text: >-
      Darling, I have seen the future and it is PATCHED. An apron! On a cook! At one of those {count} little stalls, I
      forget which, there was smoke. I must have it for Paris. Do not come back without it.
    about: "Apron: patched"
    question: Who wears the patched apron?
    answer: It was lent by {who}, on condition that it came back washed.
    asides: [{ about: "Apron: patched", text: who is a genius and doesn’t know it }]
  - title: Forty Layers
    text: >-
      “Forty layers.” “Thirty-three.” Two retired maths teachers have fallen out over the night market’s baklava. They
      have brought tweezers to settle it, and now cannot agree which of the {count} cooks makes it, or at which stall.
    about: "Sweet: baklava"
    seeks: Stall
    question: At which stall is the baklava made?
    answer: They bought a piece at stall {answer}, lost count, and had to buy several more.
    asides: [{ about: "Sweet: baklava", text: who has never thought to count }]
  - title: When the Shops Shut
    text: >-
      When the shops shut on Saturday, {count} cooks set up their stalls along one side of the square. Each sells a
      single dish.
    about: "Dish: falafel"
    question: Who sells falafel?
    answer: The falafel is sold by {who}.
  - title: Lighting Up
    text: >-
      The night market opens at dusk, when each of its {count} cooks hangs out a lantern of a different colour.
    about: "Lantern: orange"
    question: Who has the orange lantern?
    answer: The orange lantern belongs to {who}.
  - title: Room for Something Sweet
    text: >-
      All {count} cooks at the riverside night market make something sweet as well as their main dish.
    about: "Sweet: halva"
    question: Who makes halva?
    answer: The halva is made by {who}.
  - title: Freshly Squeezed
    text: >-
      The {count} stallholders in Canal Yard have an agreement: no two of them sell the same food or the same juice.
    about: "Juice: guava"
    needs: [Dish]
    question: Who serves guava juice?
    answer: The guava juice is served by {who}.
  - title: Family Recipes
    text: >-
      A food writer spent an evening at the night market, and got each of its {count} cooks to give away one secret
      ingredient.
    about: "Secret: cumin"
    question: Who uses cumin?
    answer: The cumin is used by {who}.
  - title: Look for the Sign
    text: >-
      The {count} stalls in the old tram shed have no names. Regulars know them by the animals painted on their signs.
    about: "Sign: owl"
    question: Who has the owl sign?
    answer: The owl sign belongs to {who}.
  - title: Ready for the Rush
    text: >-
      It is five to seven at the night market. The {count} cooks have lit their stoves and tied on their aprons, and a
      queue is forming.
    about: "Cook: Marta"
    seeks: Apron
    needs: [Dish]
    question: Which apron does Marta wear?
    answer: Marta wears the {answer} apron.
