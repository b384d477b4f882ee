name: Cottages in the lane
description: A village lane, with its jam, geese, scarecrows and weathervanes.
words: { verb: lives, place: cottage, places: cottages, person: villager, people: villagers }
axis:
  name: Cottage
  kind: row
  is: ["lives in [cottage {item}]", "lives in the {ordinal} cottage"]
  isNot: ["does not live in cottage {item}", "does not live in the {ordinal} cottage"]
categories:
  - name: Villager
    who: "{item}"
    items: [Agnes, Barnaby, Clem, Dilys, Ewan, Freda, Gideon, Hattie, Idris, Joyce, Kiran, Lottie]
  - name: Jam
    who: the maker of the {item} jam
    is: makes [{item}] jam
    isNot: does not make {item} jam
    mention: the {item} jam
    items: [apricot, bramble, cherry, damson, gooseberry, plum, quince, rhubarb, strawberry]
  - name: Livestock
    who: the owner of the {item}
    is: keeps [{item}]
    isNot: does not keep {item}
    mention: the {item}
    items: [alpacas, bees, donkeys, geese, goats, hens, pigs, sheep, turkeys]
  - name: Climber
    who: the villager with {item} round the door
    is: has [{item}] round the door
    isNot: does not have {item} round the door
    mention: the {item}
    items: [clematis, honeysuckle, hops, ivy, jasmine, roses, sweet peas, wisteria]
  - name: Village job
    who: the {item}
    is: is [the {item}]
    isNot: is not the {item}
    mention: the {item}
    items: [bell-ringer, choir leader, historian, organist, parish clerk, treasurer, tree warden, umpire]
  - name: Weathervane
    who: the villager with the {item} weathervane
    is: has [the {item}] weathervane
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
    who: the owner of the {item} scarecrow
    is: has [the {item}] scarecrow
    isNot: does not have the {item} scarecrow
    mention: the {item} scarecrow
    items: [astronaut, clown, cowboy, knight, mermaid, pirate, Viking, wizard]
  - name: Transport
    who: the {item} owner
    is: owns [the {item}]
    isNot: does not own the {item}
    mention: the {item}
    items: [camper van, jeep, moped, pony trap, quad bike, tandem, tractor, tricycle]
sentences:
  nextTo:
    - "{a} lives next door to {b}."
    - "{a} and {b} live in neighbouring cottages."
stories:
  - title: A Sticky Situation
    text: >-
      First prize at the village show has gone to a jar of damson jam, and the steam in the tent has peeled off its
      label. The judge is holding the rosette and smiling bravely. She cannot keep it up much longer.
    about: "Jam: damson"
    question: Who makes the damson jam?
    answer: The rosette went to {who}, and the jar went home in the judge’s handbag.
  - title: Honk If You Live Here
    text: >-
      The relief postwoman has been given just one piece of advice about the lane: at the cottage with the geese,
      throw the letters from the gate. She was not told which cottage that is. All {count} gardens look suspiciously
      quiet.
    about: "Livestock: geese"
    seeks: Cottage
    question: At which cottage are the geese?
    answer: The geese are at cottage {answer}, and the postwoman’s aim is improving daily.
  - title: For Whom the Bell Doesn’t Toll
    text: >-
      The bride has arrived, the guests are seated, and from the church tower comes a perfect silence. Somebody gave
      the bell-ringer the wrong date. The best man is sprinting down the lane in his hired shoes, wondering what name
      to shout.
    about: "Village job: bell-ringer"
    question: Who is the bell-ringer?
    answer: The best man found {who} at breakfast, and the bells were only ten minutes late.
  - title: Wet Feet at the Ford
    text: >-
      After three days of rain, the stream is creeping towards cottage {last}. Farmer Ames has loaded his trailer with
      sandbags. Being a polite man, he does not like to start walling up a doorway without a word to the owner.
    about: "Cottage: last"
    question: Who lives in the last cottage?
    answer: Thanks to Farmer Ames, {who} lost nothing but a doormat.
  - title: Stand and Deliver
    text: >-
      Driving home at dusk, the vicar stopped to offer a lift to a pirate, and chatted for some minutes before
      noticing the straw. He feels that a scarecrow so lifelike deserves a mention in Sunday’s notices.
    about: "Scarecrow: pirate"
    question: Who has the pirate scarecrow?
    answer: The vicar congratulated {who} from the pulpit, and called the pirate a wonderful listener.
  - title: Gone with the Wind Vane
    text: >-
      Last night’s gale has left a copper galleon sailing upright in the duck pond. The blacksmith has waded out for
      it and straightened the mast. He will gladly put it back, if someone can tell him whose roof it came from.
    about: "Weathervane: galleon"
    question: Whose weathervane is the galleon?
    answer: The galleon was returned to {who}, and is once more heading south-west.
  - title: Tow Be or Not Tow Be
    text: >-
      “It said turn left,” explains the van driver, whose front wheels are in the ditch. The garage cannot come until
      Monday. A passing child has told him that somebody in the lane owns a tractor, and has then gone in for tea.
    about: "Transport: tractor"
    question: Who owns the tractor?
    answer: The van was hauled out by {who}, who does this about twice a week.
  - title: Heaven Scent
    text: >-
      Fifty years ago, Mr Lacey proposed in a doorway hung with honeysuckle, somewhere along this lane. He has brought
      his wife back for their anniversary. It is February, nothing is in flower, and he has told her
      that he remembers it exactly.
    about: "Climber: honeysuckle"
    seeks: Cottage
    question: Which cottage has honeysuckle round the door?
    answer: Mr Lacey stopped at cottage {answer}, and his wife, who had known all along, looked impressed.
  - title: Lights Out
    text: >-
      A branch has brought down the power line half an hour before the village play. The director says that
      Shakespeare managed without electricity and so shall they. She has sent the prompter up the lane with a
      wheelbarrow, to find the candle maker.
    about: "Craft: candle"
    question: Who makes candles?
    answer: The show went on, and {who} got the longest applause of the night.
  - title: The Tin Under the Hearth
    text: >-
      A letter has come to light in the county archives. In it, a miller confesses to hiding his savings under the
      hearth of cottage {first}. The archivist has never had anything so exciting happen to her, and must speak to the
      present owner at once.
    about: "Cottage: first"
    question: Who lives in cottage 1?
    answer: With {who} holding the torch, the archivist uncovered fourpence and a button.
  - title: Swarm Welcome
    text: >-
      Bees have settled in the telephone box, in a clump the size of a pillow. A hiker who wanted to shelter there has
      thought better of it. He is now asking along the lane, rather loudly, whether anyone is missing some.
    about: "Livestock: bees"
    question: Who keeps bees?
    answer: The swarm was coaxed into a box by {who}, and the hiker was paid off in honey.
  - title: Hattie’s Secret Recipe
    text: >-
      The new people at the tearoom were given a pot of Hattie’s jam, and customers keep asking for more. It is
      delicious, but nobody can agree what is in it. Hattie only smiles, and the menu has to say something.
    about: "Villager: Hattie"
    seeks: Jam
    question: Which jam does Hattie make?
    answer: The menu now says {answer}, which nobody had guessed.
  - title: Rain Stopped Play
    text: >-
      Was the last ball bowled before the downpour or after it? The match against Upper Tadley hangs on the point, and
      both captains are dripping in the lane. The umpire very sensibly went home, and will have to be fetched.
    about: "Village job: umpire"
    question: Who is the umpire?
    answer: From an upstairs window, {who} declared it a draw.
  - title: A Bicycle Made for Who?
    text: >-
      The twins have been told that they may enter the charity ride only if they stay together. Their father can see
      one way to make sure of it. He has heard that there is a tandem in a shed somewhere in the lane.
    about: "Transport: tandem"
    question: Who owns the tandem?
    answer: The twins borrowed it from {who}, and finished less than a second apart.
  - title: Over the Hedge
    text: >-
      Something behind the hedge of cottage {last} has made a noise, and Miss Quill has stepped backwards into a
      puddle. She did not stay to investigate. She keeps a careful diary of her walks, and does not care to write
      “something”.
    about: "Cottage: last"
    seeks: Livestock
    question: What is kept at the last cottage?
    answer: “Startled by {answer},” wrote Miss Quill, “otherwise fine.”
  - title: Patch Work
    text: >-
      The first baby born in the village for six years has received a patchwork quilt, left on the step without a
      card. Her parents have not slept since Wednesday and are in no state for detective work. They would still like
      to say thank you.
    about: "Craft: quilt"
    question: Who makes quilts?
    answer: They went round to thank {who}, and both dozed off on the sofa.
  - title: Cover Story
    text: >-
      Country Porches magazine has a glorious photograph of wisteria for its May issue. The photographer has since
      left for Iceland, taking his notebook with him. The editor cannot print the picture without the owner’s
      permission, and has {count} telephone numbers to choose from.
    about: "Climber: wisteria"
    question: Who has wisteria round the door?
    answer: Permission was given by {who}, who has ordered thirty copies.
  - title: Round and Round the Rhubarb
    text: >-
      Old Mr Gedge has more rhubarb than any man can eat, and people have started crossing the road when they see him
      with a bag. Today he learnt that one of the cottagers turns it into jam. He is loading the barrow already.
    about: "Jam: rhubarb"
    question: Who makes rhubarb jam?
    answer: It all went to {who}, who is now looking for someone with too many jars.
  - title: Carols Begin at Six
    text: >-
      By long custom, the carol singers from the next valley start at cottage {first} and work the householder’s name
      into the final verse. Their leader has lost his list. He needs a few minutes’ warning if he is to find a rhyme.
    about: "Cottage: first"
    question: Who lives in cottage 1?
    answer: They sang to {who}, and the rhyme was so bad that it earned them extra mince pies.
  - title: Which Way the Witch Blows
    text: >-
      “You can’t miss it, there’s a witch on the roof,” the chimney sweep was told. Nobody mentioned the chestnut
      trees. They are in full leaf, he cannot see a single weathervane, and he is already late.
    about: "Weathervane: witch"
    seeks: Cottage
    question: Which cottage has the witch weathervane?
    answer: The sweep found her on cottage {answer}, and admired her brush.
  - title: A Knight to Remember
    text: >-
      The museum’s suit of armour is short of a helmet, which went to the jumble sale by mistake. The curator hears
      that it is now being worn by a scarecrow knight. She has brought a good bucket to offer in exchange.
    about: "Scarecrow: knight"
    question: Who has the knight scarecrow?
    answer: The bucket was accepted by {who}, and the knight now scares twice as many crows.
  - title: Kidding Aside
    text: >-
      Nettles have taken over the churchyard, and the mower has given up. The sexton has read that goats will clear
      the lot in a week and ask for no wages. He is off down the lane to make somebody an offer.
    about: "Livestock: goats"
    question: Who keeps goats?
    answer: The goats were lent by {who}, and ate everything except the nettles.
  - title: Calendar Month
    text: >-
      A painter sketched the porch of cottage {first} for next year’s calendar, but left the plant around it as a
      pencil squiggle. Now she is back in town with her brushes wet. The village will certainly write in if she gets
      it wrong.
    about: "Cottage: first"
    seeks: Climber
    question: What grows round the door of cottage 1?
    answer: She painted the {answer}, and only two people wrote in.
  - title: Pennies from Nowhere
    text: >-
      A stranger has won the raffle and wants to give the whole prize to the hall roof. He has just missed the
      treasurer, who is somewhere on the road to town. He could give chase, if he knew what to look out for.
    about: "Village job: treasurer"
    seeks: Transport
    question: Which vehicle does the treasurer own?
    answer: He flagged down the {answer} at the crossroads, and the roof was saved.
  - title: Last Before the Fields
    text: >-
      The mobile library has always turned round in the gateway of cottage {last}. Today, with a new driver, it has
      also removed the gatepost. He has looked under H for a book on how to mend one, and now he had better go and
      confess.
    about: "Cottage: last"
    question: Who lives in the last cottage?
    answer: The driver was forgiven by {who}, who need never pay a fine again.
