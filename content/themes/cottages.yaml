name: Cottages in the lane
description: A village lane, with its jam, geese, scarecrows and weathervanes.
cover:
  motifs: [house-with-garden, rose, teapot, hedgehog, tulip, bicycle]
  colour: green
  headline: Who lives down the lane?
words: { verb: lives, place: cottage, places: cottages, person: villager, people: villagers }
axis:
  name: Cottage
  kind: row
  is: ["lives in [cottage {item}]", "lives in the {ordinal} cottage"]
  isNot: ["does not live in cottage {item}", "does not live in the {ordinal} cottage", "is not in cottage {item}"]
categories:
  - name: Villager
    who: "{item}"
    items: [Agnes, Barnaby, Clem, Dilys, Ewan, Freda, Gideon, Hattie, Idris, Joyce, Kiran, Lottie]
  - name: Jam
    who: whoever makes {item} jam
    is: makes [{item}] jam
    isNot: does not make {item} jam
    mention: the {item} jam
    items: [apricot, bramble, cherry, damson, gooseberry, plum, quince, rhubarb, strawberry]
  - name: Livestock
    who: ["whoever keeps {item}", "the villager with the {item}"]
    is: keeps [{item}]
    isNot: does not keep {item}
    to: the {item} belong to
    notTo: the {item} do not belong to
    mention: the {item}
    items: [alpacas, bees, donkeys, geese, goats, hens, pigs, sheep, turkeys]
  - name: Climber
    who: whoever grows {item}
    is: grows [{item}]
    isNot: does not grow {item}
    mention: the {item}
    items:
      - clematis
      - honeysuckle
      - { name: hops, who: the hop grower }
      - ivy
      - jasmine
      - { name: roses, who: the rose grower }
      - sweet peas
      - wisteria
  - name: Village job
    who: the {item}
    is: is [the {item}]
    isNot: is not the {item}
    mention: the {item}
    items: [bell-ringer, choir leader, historian, organist, parish clerk, treasurer, tree warden, umpire]
  - name: Weathervane
    optional: true
    who: the villager with the {item} weathervane
    is: has [the {item} weathervane]
    isNot: does not have the {item} weathervane
    mention: the {item} weathervane
    items: [cockerel, dragon, fox, galleon, hare, owl, salmon, stag, witch]
  - name: Craft
    who: the {item} maker
    is: makes [{item}s]
    isNot: does not make {item}s
    mention: the {item} maker
    items: [basket, broom, candle, clog, hat, kite, quilt, rug]
  - name: Scarecrow
    optional: true
    who: whoever made the {item} scarecrow
    is: made [the {item}] scarecrow
    isNot: did not make the {item} scarecrow
    mention: the {item} scarecrow
    items: [astronaut, clown, cowboy, knight, mermaid, pirate, Viking, wizard]
  - name: Transport
    who: ["the {item}’s owner", "the owner of the {item}"]
    is: has [the {item}]
    isNot: does not have the {item}
    to: the {item} belongs to
    notTo: the {item} does not belong to
    mention: the {item}
    items:
      - camper van
      - jeep
      - moped
      - pony trap
      - quad bike
      - tandem
      - { name: tractor, who: the tractor driver }
      - tricycle
sentences:
  before:
    - "{a} lives somewhere to the left of {b}."
    - "{b} lives somewhere to the right of {a}."
    - "{a} lives further left than {b}."
    - "{b} lives further right than {a}."
    - "{a} lives at a lower number than {b}."
  directly:
    - "{a} lives directly to the left of {b}."
    - "{b} lives directly to the right of {a}."
    - "{a} lives immediately left of {b}."
    - "{b} lives immediately right of {a}."
    - "{b} lives one door to the right of {a}."
  between:
    - "{b} lives somewhere to the right of {a} and somewhere to the left of {c}."
    - "{b} lives further right than {a} but further left than {c}."
    - "{b} lives further left than {c} but further right than {a}."
  offset:
    - "{a} lives {gap} to the left of {b}."
    - "{b} lives {gap} to the right of {a}."
  nextTo:
    - "{a} lives next door to {b}."
    - "{a} and {b} are next-door neighbours."
    - "{a} and {b} live side by side."
  end:
    - "{a} has one of the two end cottages."
    - "{a} lives at one end of the lane or the other."
stories:
  - title: A Sticky Situation
    text: >-
      Your attention, please. First prize for preserves goes to the damson jam, whose label has come off in the heat.
      All {count} cottages in the lane entered a jar. Would somebody tell the judge whose it is? She cannot keep
      smiling much longer.
    about: "Jam: damson"
    question: Who makes the damson jam?
    answer: The rosette went to {who}, and the jar went home in the judge’s handbag.
    asides: [{ about: "Jam: damson", text: who gets a beautiful set }]
  - title: Honk If You Live Here
    text: >-
      Notes for whoever does my round. Church Lane, {count} cottages, nice people, all keep animals. At the one with
      the geese, THROW the letters from the gate. Do not go in. Do not be fooled if it is quiet. Back Monday, Sheila.
    about: "Livestock: geese"
    seeks: Cottage
    question: At which cottage are the geese?
    answer: The geese are at cottage {answer}, and Sheila’s stand-in can now hit the doormat from ten yards.
    asides: [{ about: "Livestock: geese", text: who says they are just being friendly }]
  - title: For Whom the Bell Doesn’t Toll
    text: >-
      The bride’s here, everyone’s sitting down, and there are no bells! Somebody gave the bell-ringer the wrong date!
      All right, it was me. There are {count} cottages in this lane and I’m the best man, so just tell me what name to
      shout.
    about: "Village job: bell-ringer"
    question: Who is the bell-ringer?
    answer: The best man found {who} at breakfast, and the bells were only ten minutes late.
    asides: [{ about: "Village job: bell-ringer", text: who thinks it is next Saturday }]
  - title: Stand and Deliver
    text: >-
      Driving home at dusk, the vicar stopped to offer a lift to a pirate, and chatted for some minutes before
      noticing the straw. He feels that of the {count} scarecrows outside the cottages, this one deserves a mention in
      Sunday’s notices.
    about: "Scarecrow: pirate"
    question: Who has the pirate scarecrow?
    answer: The vicar congratulated {who} from the pulpit, and called the pirate a wonderful listener.
    asides: [{ about: "Scarecrow: pirate", text: who has a real gift with straw }]
  - title: Gone with the Wind Vane
    text: >-
      FOUND after the gale, sailing upright in the duck pond: one copper galleon. Mast now straightened. All {count}
      cottages seem to have lost their weathervanes, so kindly say which roof. Apply at the forge.
    about: "Weathervane: galleon"
    question: Whose weathervane is the galleon?
    answer: The galleon was returned to {who}, and is once more heading south-west.
    asides: [{ about: "Weathervane: galleon", text: who has no idea where the wind is }]
  - title: Tow Be or Not Tow Be
    text: >-
      “It told me to turn here,” said the van driver. “That’s a ditch,” said the child. “I know that now. Has anyone
      in these {count} cottages got a tractor?” “Yes.” “Who?” But the child had been called indoors.
    about: "Transport: tractor"
    question: Who owns the tractor?
    answer: The van was hauled out by {who}, who does this about twice a week.
    asides: [{ about: "Transport: tractor", text: who always has a rope handy }]
  - title: Heaven Scent
    text: >-
      Fifty years ago, Mr Lacey proposed in a doorway hung with honeysuckle, at one of these {count} cottages. He has
      brought his wife back for their anniversary. It is February, nothing is in flower, and he has told her that he
      remembers it exactly.
    about: "Climber: honeysuckle"
    seeks: Cottage
    question: Which cottage has honeysuckle round the door?
    answer: Mr Lacey stopped at cottage {answer}, and his wife, who had known all along, looked impressed.
    asides: [{ about: "Climber: honeysuckle", text: who cut it hard back in November }]
  - title: Lights Out
    text: >-
      Shakespeare managed without electricity, darlings, and so shall we. Curtain in half an hour. Prompter, take the
      wheelbarrow. There are {count} cottages in that lane, every one of them riddled with handicrafts, and somebody
      makes candles.
    about: "Craft: candle"
    question: Who makes candles?
    answer: The show went on, and {who} got the longest applause of the night.
    asides: [{ about: "Craft: candle", text: who is about to save the Bard }]
  - title: Swarm Welcome
    text: >-
      Bees have settled in the telephone box, in a clump the size of a pillow. A hiker who wanted to shelter there has
      thought better of it. He is now asking at each of the {count} cottages, rather loudly, whether anyone is missing
      some.
    about: "Livestock: bees"
    question: Who keeps bees?
    answer: The swarm was coaxed into a box by {who}, and the hiker was paid off in honey.
    asides: [{ about: "Livestock: bees", text: who should bring a large box }]
  - title: Hattie’s Secret Recipe
    text: >-
      All {count} cottages make jam for the tearoom, each a different kind, and it is Hattie’s that customers ask for.
      Nobody can agree what is in it. Hattie only smiles, and the menu has to say something.
    about: "Villager: Hattie"
    seeks: Jam
    question: Which jam does Hattie make?
    answer: The menu now says {answer}, which nobody had guessed.
    asides: [{ about: "Villager: Hattie", text: who is enjoying all this enormously }]
  - title: Rain Stopped Play
    text: >-
      “The last ball was bowled before the rain.” “After.” “Before!” “Ask the umpire, then.” “The umpire’s gone home.”
      And so both captains are standing, dripping, in front of {count} cottages.
    about: "Village job: umpire"
    question: Who is the umpire?
    answer: From an upstairs window, {who} declared it a draw.
    asides: [{ about: "Village job: umpire", text: who had the sense to get indoors }]
  - title: A Bicycle Made for Who?
    text: >-
      Wanted to borrow: tandem, for twins who may enter the charity ride only if they stay together. I believe there
      is one at the {count} cottages in the lane. Their father.
    about: "Transport: tandem"
    question: Who owns the tandem?
    answer: The twins borrowed it from {who}, and finished less than a second apart.
    asides: [{ about: "Transport: tandem", text: who is welcome to borrow the twins }]
  - title: Patch Work
    text: >-
      The first baby born in the village for six years has been given a patchwork quilt. It was left on the step,
      without a card, by somebody from the {count} cottages. Her parents would like to say thank you.
    about: "Craft: quilt"
    question: Who makes quilts?
    answer: They went round to thank {who}, and both dozed off on the sofa.
  - title: Cover Story
    text: >-
      From the Editor, Country Porches. Glorious wisteria, Giles, and it’s our May cover. But I can’t print it without
      the owner’s permission, you photographed {count} cottages, and you have taken your notebook to Iceland.
    about: "Climber: wisteria"
    question: Who has wisteria round the door?
    answer: Permission was given by {who}, who has ordered thirty copies.
    asides: [{ about: "Climber: wisteria", text: whose signature I need by Friday }]
  - title: Round and Round the Rhubarb
    text: >-
      Old Mr Gedge has more rhubarb than any man can eat, and people have started crossing the road when they see him
      with a bag. Today he learnt that somebody in the {count} cottages turns it into jam. He is loading the barrow
      already.
    about: "Jam: rhubarb"
    question: Who makes rhubarb jam?
    answer: It all went to {who}, who is now looking for someone with too many jars.
    asides: [{ about: "Jam: rhubarb", text: who is still stirring away happily }]
  - title: Which Way the Witch Blows
    text: >-
      “You can’t miss it, there’s a witch on the roof,” the chimney sweep was told. Nobody mentioned the chestnut
      trees. They are in full leaf, he cannot see a weathervane on any of the {count} cottages, and he is already
      late.
    about: "Weathervane: witch"
    seeks: Cottage
    question: Which cottage has the witch weathervane?
    answer: The sweep found her on cottage {answer}, and admired her brush.
    asides: [{ about: "Weathervane: witch", text: who has been waiting in all morning }]
  - title: A Knight to Remember
    text: >-
      The Museum regrets that a fifteenth-century helmet was sent to the jumble sale in error. We understand that it
      is now worn by a scarecrow knight outside one of the {count} cottages. We are authorised to offer a good bucket
      in exchange.
    about: "Scarecrow: knight"
    question: Who has the knight scarecrow?
    answer: The bucket was accepted by {who}, and the knight now scares twice as many crows.
    asides: [{ about: "Scarecrow: knight", text: who got a remarkable bargain }]
  - title: Kidding Aside
    text: >-
      Churchyard committee. The nettles were discussed. The mower was reported dead. It was suggested that goats would
      clear the lot in a week, and the sexton was asked to try the {count} cottages in the lane.
    about: "Livestock: goats"
    question: Who keeps goats?
    answer: The goats were lent by {who}, and ate everything except the nettles.
    asides: [{ about: "Livestock: goats", text: who will be thanked in the minutes }]
  - title: Pennies from Nowhere
    text: >-
      A stranger has won the raffle and wants to give the lot to the hall roof. Unfortunately, the villagers from all
      {count} cottages have just set off for town, the treasurer among them. He could give chase, if he knew what to
      look out for.
    about: "Village job: treasurer"
    seeks: Transport
    question: Which vehicle does the treasurer own?
    answer: He flagged down the {answer} at the crossroads, and the roof was saved.
    asides: [{ about: "Village job: treasurer", text: who has been praying for such a day }]
  - title: Last Before the Fields
    text: >-
      The mobile library serves {count} cottages, and has always turned in the gateway of the last. Today, with a new
      driver, it has also removed the gatepost. He had better go and confess.
    about: "Cottage: last"
    question: Who lives in the last cottage?
    answer: The driver was forgiven by {who}, who need never pay a fine again.
  - title: Preserving Time
    text: >-
      In late summer the whole of Pound Lane smells of boiling sugar. Each of its {count} cottagers makes a different
      jam.
    about: "Jam: quince"
    question: Who makes quince jam?
    answer: The quince jam is made by {who}.
  - title: Smallholders
    text: >-
      The {count} cottages in Back Lane each came with half an acre, and all of their owners keep some kind of
      livestock.
    about: "Livestock: hens"
    question: Who keeps hens?
    answer: The hens belong to {who}.
  - title: Round the Door
    text: >-
      The row of {count} cottages by the green is much photographed. Each has a different plant climbing round its door.
    about: "Climber: jasmine"
    question: Who grows jasmine?
    answer: The jasmine is grown by {who}.
  - title: Pillars of the Parish
    text: >-
      Most of what gets done in Little Marden is done by {count} people, who happen to live side by side.
    about: "Village job: organist"
    question: Who is the organist?
    answer: The organist is {who}.
  - title: Cottage Industries
    text: >-
      The old farm cottages at Yew End have been let to {count} craftspeople, who open their doors to visitors on
      Saturdays.
    about: "Craft: basket"
    question: Who makes baskets?
    answer: The baskets are made by {who}.
  - title: Since the Bus Stopped
    text: >-
      No bus has come down Hollow Lane for years. The {count} people who live there have each found their own way of
      getting to town.
    about: "Transport: moped"
    question: Who has the moped?
    answer: The moped belongs to {who}.
  - title: Scarecrow Week
    text: >-
      For one week in July, every garden in the village has a scarecrow. The {count} cottages in Glebe Lane take it more
      seriously than most.
    about: "Scarecrow: mermaid"
    question: Who made the mermaid?
    answer: The mermaid was made by {who}.
  - title: Fair Exchange
    text: >-
      Little money changes hands among the {count} neighbours in Orchard Row. They all keep animals and make jam, and
      swap whatever they have too much of.
    about: "Villager: Ewan"
    seeks: Livestock
    needs: [Jam]
    question: What does Ewan keep?
    answer: Ewan keeps {answer}.
