name: After hours at the museum
description: Cases from the night shift of Sal Mercado, museum guard.
cover:
  motifs: [classical-building, amphora, sauropod, framed-picture, flashlight, gem-stone]
  colour: teal
  headline: Who was there after hours?
mystery: true
words: { person: suspect, people: suspects, is: was, are: were, me: I }
categories:
  - name: Suspect
    who: "{item}"
    traits:
      on the staff: was on the staff
      volunteer: was a volunteer
      in glasses: wore glasses
      sharp-eyed: had no need of glasses
      in boots: wore boots
      in sandals: wore sandals
    items:
      - name: Alma
        fullName: Dr Alma Reyes
        card:
          - Reads nine dead languages and mumbles in one living.
          - Leaves notes for the milkman in cuneiform.
          - Has found a spelling mistake in the Rosetta Stone.
        traits: [on the staff, in glasses, in boots]
        picture: portrait-bun-grey-tan-glasses-161
      - name: Boris
        fullName: Boris Kaplan
        card:
          - Named a beetle after his wife, and meant it kindly.
          - Never sits down without looking first.
          - Has something alive in his top pocket.
        traits: [volunteer, in glasses, in sandals]
        picture: portrait-bald-grey-pale-glasses-beard-272
      - name: Cyrus
        fullName: Cyrus Farrokh
        card:
          - Labels everything, including his label maker.
          - Keeps his socks in order of acquisition.
          - Has catalogued the catalogue.
        traits: [on the staff, sharp-eyed, in sandals]
        picture: portrait-short-dark-tan-moustache-383
      - name: Freya
        fullName: Freya Lund
        card:
          - Her career is in ruins, and she loves it.
          - Cannot pass a hole without getting in.
          - Eats a boiled egg with a very small brush.
        traits: [volunteer, sharp-eyed, in boots]
        picture: portrait-braids-fair-pale-494
      - name: Idris
        fullName: Professor Idris Bello
        card:
          - Considers anything after the Bronze Age to be gossip.
          - Thinks that the wheel was a mistake.
          - Is a thousand years late for most things.
        traits: [on the staff, in glasses, in sandals]
        picture: portrait-curly-grey-deep-glasses-505
      - name: Mei
        fullName: Dr Mei Zhang
        card:
          - Can date a fossil by licking it.
          - Can build you a monster from one tooth.
          - Regards a million years as roughly now.
        traits: [on the staff, sharp-eyed, in boots]
        picture: portrait-bob-dark-tan-616
      - name: Quentin
        fullName: Quentin Ashby
        card:
          - Has more of a comment than a question.
          - Follows the tours, correcting them.
          - Thinks you will find that it is pronounced otherwise.
        traits: [volunteer, sharp-eyed, in sandals]
        picture: portrait-quiff-red-pale-727
      - name: Tess
        fullName: Tess Oduya
        card:
          - Can hear a child touch something three rooms away.
          - Once made a bishop put his hands behind his back.
          - Has said “No flash” in her sleep.
        traits: [volunteer, in glasses, in boots]
        picture: portrait-long-dark-deep-glasses-838
  - name: Place
    who: whoever was in the {item}
    is: was in [the {item}]
    isNot: was not in the {item}
    mention: the {item}
    traits:
      old wing: was in the old wing
      new wing: was in the new wing
      upstairs: was upstairs
      downstairs: was downstairs
    items:
      - name: armoury
        card:
          - Evening wear for people with enemies.
          - Everyone in the past was five feet tall and cross.
          - Clanks a little as it cools.
        traits: [old wing, downstairs]
        picture: shield
      - name: café
        card:
          - The buns are not exhibits, whatever you may think.
          - The soup is of the period.
          - The only room that every visitor finds.
        traits: [new wing, downstairs]
        picture: hot-beverage
      - name: dinosaur hall
        card:
          - The residents have been between meals for some time.
          - Mostly plaster, but do not say so.
          - Takes a week to dust.
        traits: [old wing, downstairs]
        picture: sauropod
      - name: gem gallery
        card:
          - Gravel that has done well for itself.
          - More nose prints than any other room.
          - Everything here is cursed, says the label.
        traits: [new wing, upstairs]
        picture: gem-stone
      - name: gift shop
        card:
          - Five thousand years of genius, as erasers.
          - The only way out.
          - Has outsold the Renaissance.
        traits: [new wing, downstairs]
        picture: shopping-bags
      - name: Greek room
        card:
          - Forty heroes, and three noses among them.
          - Not a stitch among them.
          - School parties go through it very slowly.
        traits: [old wing, upstairs]
        picture: amphora
      - name: map room
        card:
          - Visitors have great trouble finding it.
          - Here be radiators.
          - Several of the countries were guesses.
        traits: [old wing, upstairs]
        picture: world-map
      - name: planetarium
        card:
          - The whole universe, every half hour.
          - The seats tip back, and that is the last you know.
          - Pluto is kept in a drawer.
        traits: [new wing, upstairs]
        picture: ringed-planet
  - name: Object
    who: the suspect with the {item}
    is: borrowed [the {item}]
    isNot: did not borrow the {item}
    mention: the {item}
    traits:
      antique: had something antique
      modern: had something modern
      wooden: had something wooden
      metal: had something metal
    items:
      - name: abacus
        card:
          - Has never once needed restarting.
          - One bead has been missing since Babylon.
          - Still does the museum’s accounts.
        traits: [antique, wooden]
        picture: abacus
      - name: boomerang
        card:
          - The museum has tried several times to give it away.
          - Listed as a returning exhibit.
          - Duck, and then duck again.
        traits: [antique, wooden]
        picture: boomerang
      - name: broom
        card:
          - Has gathered more history than any professor.
          - Twice mistaken for an artwork.
          - Has swept up part of a pharaoh.
        traits: [modern, wooden]
        picture: broom
      - name: ladder
        card:
          - The one sure way to rise in this profession.
          - For dusting the giraffe.
          - On permanent loan from a window cleaner.
        traits: [modern, wooden]
        picture: ladder
      - name: magnet
        card:
          - Forms sudden attachments.
          - Keep it away from the knights.
          - Has wiped two audio guides.
        traits: [modern, metal]
        picture: magnet
      - name: scales
        card:
          - Always willing to see both sides.
          - Once weighed souls, and now does parcels.
          - Out by a feather.
        traits: [antique, metal]
        picture: balance-scale
      - name: torch
        card:
          - Works perfectly until it gets dark.
          - Makes everything look about to move.
          - Responds to being hit.
        traits: [modern, metal]
        picture: flashlight
      - name: trident
        card:
          - A sea god’s sceptre, or a giant’s toasting fork.
          - Three times as awkward as a spear.
          - Useful for litter.
        traits: [antique, metal]
        picture: trident-emblem
  - name: Motive
    optional: true
    who: whoever was after {item}
    is: was after [{item}]
    isNot: was not after {item}
    mention: the wish for {item}
    items:
      - name: funding
        card:
          - The root of all research.
          - The form is longer than the book will be.
          - The roof is older than the exhibits.
        picture: money-bag
      - name: glory
        card:
          - Ideally with a small brass plate.
          - Or at least a mention in the index.
          - A small wing would do.
        picture: trophy
      - name: a headline
        card:
          - Something bigger than “Pot Found”.
          - The last was in 1922.
          - Even a misprint would be something.
        picture: newspaper
      - name: a holiday
        card:
          - Anywhere with nothing of historical interest.
          - Five thousand years without a break.
          - Somewhere with new buildings.
        picture: beach-with-umbrella
      - name: mischief
        card:
          - One can only whisper for so long.
          - All those signs saying “Do Not”.
          - It builds up, like dust.
        picture: clown-face
      - name: promotion
        card:
          - The last vacancy was in the Jurassic.
          - Assistant Deputy Keeper has a ring to it.
          - The next desk has a window.
        picture: chart-increasing
      - name: revenge
        card:
          - That footnote was uncalled for.
          - Scholars have long memories.
          - It concerns a borrowed stapler.
        picture: crossed-swords
      - name: a souvenir
        card:
          - A postcard is somehow not the same.
          - They have so many.
          - Just a little one, from the back.
        picture: wrapped-gift
sentences:
  evidence:
    - "Sal had it cold: {a} {b.is}."
    - "One more round of the building proved that {a} {b.is}."
    - "By dawn Sal had proof that {a} {b.is}."
stories:
  - title: A Bone to Pick
    text: >-
      It was raining, and the tyrannosaurus was a rib short. Sal Mercado, night guard, poured a cocoa and looked at
      the {count} names in the late book. One of them had a skeleton in the cupboard.
    culprit: the thief
    question: Who stole the rib?
    answer: Sal got the rib from {who}. Getting it from the dog took longer.
    sentences: { evidence: "Sal dug up proof that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who was no fossil }
  - title: Mummy’s Night Out
    text: >-
      “It walked right past my bucket, Sal, and it said good evening.” “The mummy did.” “Ever so nicely.” “Doreen,
      I’ve worked nights with that mummy for twelve years and never had a word out of it. Who else is in the
      building?” Doreen could think of {count}.
    culprit: the hoaxer
    question: Who dressed up as the mummy?
    answer: Sal took hold of a loose end and pulled, and after a minute’s spinning there was {who}.
    verbs: { Place: { is: "wandered through [the {item}]", isNot: "never set foot in the {item}" } }
    sentences: { evidence: "A snagged bandage proved that {a} {b.is}." }
    asides:
      - { about: Suspect, text: whose mug Doreen is always finding }
  - title: The Dishwasher Dynasty
    text: >-
      On Monday the vase was six hundred years old. On Tuesday it said “Dishwasher Safe” on the bottom. I’m no
      scholar, just Sal Mercado, a night guard with sore feet, but I know a switch when I see one, and I knew which
      {count} people had stayed late.
    culprit: the thief
    question: Who switched the vase?
    answer: It came back from {who} in one piece, with daffodils in it.
    sentences: { evidence: "Then I got my break: {a} {b.is}." }
    asides:
      - { about: Suspect, text: who gave me a glazed look }
  - title: Fresh from the Dodo
    text: >-
      FOR IMMEDIATE RELEASE. The museum is overjoyed to announce that its stuffed dodo has laid an egg. (Sal, hold
      this until morning. Have just noticed the date stamped on the shell. Only {count} people were in tonight. Find
      out which, and tell nobody. The Director.)
    culprit: the hoaxer
    question: Who planted the egg?
    answer: Sal left {who} to explain, and had the evidence on toast.
    sentences: { evidence: "Sal’s reply proved that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who is not to talk to the press }
  - title: Wrong Way Up
    text: >-
      The masterpiece hung upside down for nine days, and three critics wept. Sal Mercado, night guard, only noticed
      because the signature made her neck ache. She knew of {count} people who could have moved the hook.
    culprit: the prankster
    question: Who turned the painting over?
    answer: The artist came, looked for a long time, and shook {who} warmly by the hand.
    sentences: { evidence: "Whichever way up Sal looked at it, {a} {b.is}." }
    asides:
      - { about: Suspect, text: who had called the picture challenging }
  - title: Moon Gone Missing
    text: >-
      Some people spend billions to get a piece of the moon. Somebody here had just waited until the courier tied his
      shoe. Sal Mercado locked the doors with {count} people on the wrong side of them, and went looking for a small
      grey rock.
    culprit: the thief
    question: Who took the moon rock?
    answer: One small step towards the exit was as far as {who} got.
    sentences: { evidence: "A smudge of moon dust proved that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who was no astronaut }
  - title: Label Trouble
    text: >-
      Dear Museum, Thank you for our visit. I liked the Roman salad bowl and the man in the office marked Giant Sloth.
      Our teacher says somebody changed four hundred labels in the night. The guard lady said it was one of {count}
      people and she let me hold her notebook. I have copied it out. From Priya, age 8.
    culprit: the prankster
    question: Who retyped the labels?
    answer: By dawn {who} had put back three hundred and ninety-nine. Sal let the sloth stand.
    sentences: { evidence: "The guard lady is totally sure that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who is a grown-up }
  - title: Caveman with a Bicycle
    text: >-
      The slab showed two bison, a hunter and a bicycle. The professors said that it changed everything. Sal Mercado
      leaned on it for a moment, came away with a bison on her sleeve, and asked who had been working late. There were
      {count} of them.
    culprit: the forger
    question: Who faked the cave painting?
    answer: These days {who} runs the children’s art club, under supervision.
    sentences: { evidence: "A print in the wet paint proved that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who dated from modern times }
  - title: Short Change for Caesar
    text: >-
      Stock check, Roman hoard. Gold coins expected: 1,000. Gold coins found: 999. Chocolate coins found: 1. Persons
      present: {count}. Chocolate coins now held as evidence: 0. Signed, S. Mercado, night guard.
    culprit: the thief
    question: Who took the gold coin?
    answer: The drinks machine had refused it anyway, {who} said bitterly.
    sentences: { evidence: "Confirmed on a recount: {a} {b.is}." }
    asides:
      - { about: Suspect, text: whose statement is attached }
  - title: The Mammoth’s Haircut
    text: >-
      He’d kept that coat for thirty thousand years, and in one evening somebody had clipped him like a poodle. I’ve
      seen some things on the night shift. I had never seen pom-poms. “Sal,” I said to myself, “stay professional.” I
      hung my jacket on a tusk and called in all {count} of them.
    culprit: the prankster
    question: Who clipped the mammoth?
    answer: It will be ready by winter, says {who}, knitting.
    sentences: { evidence: "I combed the place and proved that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who could have used a trim }
  - title: Curses, Foiled
    text: >-
      “Whoever reads this shall lose one sock,” ran the ancient tablet. Half the staff had stayed home. Sal Mercado
      did not believe in curses, least of all in modelling clay, and she had {count} people to ask about it.
    culprit: the hoaxer
    question: Who made the cursed tablet?
    answer: Sal got a full confession from {who}, went home, and could find only one sock.
    sentences: { evidence: "A thumbprint in the clay proved that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who had read the tablet twice }
  - title: An Arm for Venus
    text: >-
      The goddess had got along without arms for two thousand years. Tonight she had a pair in plaster, and one was
      thumbing its nose. Sal Mercado had {count} suspects.
    culprit: the prankster
    question: Who gave the statue arms?
    answer: Sal told {who} to come out with hands up, all four of them.
  - title: Out of Time
    text: >-
      The clockwork nightingale sings once an hour, wherever it happens to be. It was stolen at five past ten, with
      {count} people in the building. Sal Mercado could simply wait for eleven, but she has her pride.
    culprit: the thief
    question: Who took the nightingale?
    answer: “Prove it,” said {who}, and began to twitter under the coat.
    sentences: { evidence: "With a minute in hand, Sal proved that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who was not ready to sing }
  - title: The Box by the Door
    text: >-
      A year’s donations disappeared last night on their way to be counted. The museum’s guard, Sal Mercado, is
      interviewing the {count} people who were on the premises. The director has asked the public to remain calm and
      to keep giving.
    culprit: the thief
    question: Who took the donations?
    answer: "Sal recovered the lot from {who}: four pounds, nine buttons and a tooth."
  - title: Vikings Were Here
    text: >-
      Three weeks, Ms Mercado! Three weeks I spent on those runes! I missed my daughter’s recital! I wrote to Oslo!
      And do you know what they say? They say “Made you look”! There are {count} people in this museum who can carve,
      and I want one of them pillaged.
    culprit: the hoaxer
    question: Who carved the runes?
    answer: “Sorry” has five runes, and {who} has now carved it a hundred times.
    verbs: { Place: { is: "roamed [the {item}]", isNot: "did not roam the {item}" } }
    sentences: { evidence: "The wood shavings proved that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who would not have lasted long in a longship }
  - title: Voice of Authority
    text: >-
      “Welcome to your audio guide. Turn left. Turn left. Turn left. Now hop. Now step into the cupboard and close the
      door.” Sal Mercado let sixty visitors out at midnight, and went to listen to the voices of {count} people.
    culprit: the prankster
    question: Who re-recorded the guide?
    answer: It is the best-rated tour the museum has ever had, a fact that Sal is keeping from {who}.
    sentences: { evidence: "Played backwards, the tape proved that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who was asked to say “hop” }
  - title: The Waxwork Winked
    text: >-
      The wax Napoleon was gone, and a note said that he had escaped again. I knew his record. I also knew that he had
      no knees. He’d had help, and the help was one of {count} people still in the building. Nobody escapes from Sal
      Mercado.
    culprit: the thief
    question: Who carried off Napoleon?
    answer: He was found at the bus stop, where {who} had run out of change.
    sentences: { evidence: "A drip of wax told me for sure that {a} {b.is}." }
    asides:
      - { about: Suspect, text: whose French was no better than mine }
  - title: Ship Out of Bottle
    text: >-
      For sale: one bottle, empty. Until last night it held a model clipper, ten years’ work by an old sailor. Now it
      holds a note saying “Gone fishing”. Sale will be called off if our guard, Sal Mercado, can tell which of {count}
      people has the ship.
    culprit: the thief
    question: Who took the little ship?
    answer: Now {who} is putting it back, and has about ten years to go.
  - title: False Alarm, True Story
    text: >-
      Night log. 11:05, burglar alarm played “Happy Birthday”. Ran. Nobody there. 11:40, ditto. 12:15, ditto. 1:30,
      ditto; walked. It is not my birthday. Have rounded up the {count} people who know where the fuse box is. Sal
      Mercado.
    culprit: the saboteur
    question: Who meddled with the alarm?
    answer: Sal said nothing. She just set it for five in the morning and sent it home with {who}.
    sentences: { evidence: "The wiring proves that {a} {b.is}." }
    asides:
      - { about: Suspect, text: whose birthday it isn’t either }
  - title: The Long Cocoa
    text: >-
      Crowns have gone missing on my watch, and I stayed calm. But this was my flask. It was tartan, it was full, and
      it was all that stood between me and four in the morning. There were {count} people in that building, and nobody
      was going home.
    culprit: the thief
    question: Who took Sal’s flask?
    answer: The flask was empty. The brown moustache on {who} said the rest.
    sentences: { evidence: "A warm brown ring proved that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who knew what that flask meant to me }
  - title: The Whale Has Moved
    text: >-
      The blue whale has hung facing the door since 1908. When Sal Mercado came on at ten, it was facing the wall, as
      if it had had enough. There were {count} names in the late book.
    culprit: the prankster
    question: Who turned the whale round?
    answer: "{who} thought that it might like a change."
    sentences: { evidence: "The winch told Sal that {a} {b.is}." }
  - title: One Emperor Too Many
    text: >-
      There have always been twelve marble emperors on the stairs. On his second round Sal counted thirteen, and on
      his third, twelve again. He found talcum powder on {count} people.
    culprit: the hoaxer
    question: Who posed as an emperor?
    answer: "{who} had been admired by a professor."
    sentences: { evidence: "A white footprint proved that {a} {b.is}." }
  - title: The Butterfly Count
    text: >-
      Case 40 held two hundred butterflies, pinned in rows. Now it holds two hundred bow ties. Sal Mercado had to
      admit that it was nicely done. He had {count} suspects.
    culprit: the prankster
    question: Who replaced the butterflies?
    answer: "{who} has the originals safe in a sock drawer."
    sentences: { evidence: "A shop receipt proved that {a} {b.is}." }
  - title: A Bite Out of History
    text: >-
      The oldest loaf in the world was baked in Pompeii, and until last night it was complete. Sal Mercado looked at
      the tooth marks, and then at {count} people.
    culprit: the nibbler
    question: Who bit the Roman loaf?
    answer: "{who} is seeing a dentist in the morning."
    sentences: { evidence: "A chipped tooth showed that {a} {b.is}." }
  - title: The Pendulum Stops
    text: >-
      The great pendulum in the hall proves that the earth turns. At midnight it was hanging still, and the Director
      wanted to know if he should tell somebody. Sal had {count} suspects.
    culprit: the culprit
    question: Who stopped the pendulum?
    answer: "{who} had been swinging on it."
    sentences: { evidence: "A scuff on the brass proved that {a} {b.is}." }
  - title: Roman Remains
    text: >-
      The archaeologists had spent a year fitting together a mosaic of Neptune. By morning he was holding an ice
      cream. Sal Mercado had {count} people with grout under their nails.
    culprit: the prankster
    question: Who rearranged the mosaic?
    answer: "{who} had pieces left over and hates waste."
    sentences: { evidence: "The grout told Sal that {a} {b.is}." }
  - title: The Volcano Button
    text: >-
      The model volcano erupts when you press the button, with a little smoke. Somebody had improved it. Sal wiped the
      custard from his cap, and wrote down {count} names.
    culprit: the prankster
    question: Who filled the volcano with custard?
    answer: "{who} says that the flow was very accurate."
    sentences: { evidence: "A yellow cuff proved that {a} {b.is}." }
  - title: Lost Property, 3000 BC
    text: >-
      A wristwatch has turned up inside a sealed Sumerian jar, and a man is coming from the television. Sal Mercado
      noticed that it was still going. He had {count} suspects.
    culprit: the hoaxer
    question: Who put the watch in the jar?
    answer: "{who} had been reaching for something and got stuck."
    sentences: { evidence: "A pale stripe on a wrist showed that {a} {b.is}." }
  - title: The Queen’s Bed
    text: >-
      Nobody has slept in the state bed since Queen Anne. At six this morning it was warm, and there were crumbs. Sal
      Mercado had {count} people to see, one of them very refreshed.
    culprit: the culprit
    question: Who slept in the Queen’s bed?
    answer: "{who} found it lumpy."
    sentences: { evidence: "A crumb proved that {a} {b.is}." }
  - title: The Polar Bear’s Scarf
    text: >-
      Each night, somebody has been dressing the stuffed animals for the weather. The polar bear has a scarf, and the
      giraffe has nine. Sal Mercado liked it, but he had {count} suspects and a job to do.
    culprit: the prankster
    question: Who has been dressing the animals?
    answer: "{who} is halfway through something for the python."
    sentences: { evidence: "A strand of wool proved that {a} {b.is}." }
  - title: A Meteorite Goes Home
    text: >-
      The meteorite has come four hundred million miles, and last night it went another forty feet. It was holding a
      door open. Sal Mercado had {count} suspects.
    culprit: the culprit
    question: Who used the meteorite as a doorstop?
    answer: "{who} had thought that it was just a rock, and was right."
    sentences: { evidence: "A groove in the floor showed that {a} {b.is}." }
  - title: Modern Art
    text: >-
      The new exhibit is a mop in a bucket, and the critics have called it devastating. The cleaner would like it
      back. Somebody gave it a label and a rope, and Sal had {count} names.
    culprit: the hoaxer
    question: Who put the mop on show?
    answer: "{who} has been offered a gallery in New York."
    sentences: { evidence: "The typing on the label proved that {a} {b.is}." }
  - title: The Steam Engine
    text: >-
      The beam engine has not run since 1931, and has a sign to say that it never will. At three in the morning, Sal
      Mercado heard it start. He found {count} people looking innocent.
    culprit: the culprit
    question: Who started the old engine?
    answer: "{who} had noticed that a bit was on backwards."
    sentences: { evidence: "An oily rag proved that {a} {b.is}." }
  - title: The Samurai’s Sandwich
    text: >-
      The sharpest sword in the collection is never touched with bare hands. Last night there was mustard on it. Sal
      Mercado went through the lunch boxes of {count} people.
    culprit: the culprit
    question: Who cut a sandwich with the sword?
    answer: "{who} has never had such neat triangles."
    sentences: { evidence: "The mustard told Sal that {a} {b.is}." }
  - title: The Doll’s House Affair
    text: >-
      In the Victorian doll’s house, the father has been found face down in the tiny study, with a chalk line round
      him. Sal Mercado knew a joke when he saw one. He had {count} full-size suspects.
    culprit: the prankster
    question: Who staged the doll’s house crime?
    answer: "{who} says that the little butler did it."
    sentences: { evidence: "A stub of chalk proved that {a} {b.is}." }
  - title: An Extra Ancestor
    text: >-
      The chart of human evolution has gained a figure, between the ape and the caveman. It is plainly the Director.
      Sal Mercado was told to find out who, and he had {count} names.
    culprit: the prankster
    question: Who added to the chart?
    answer: "{who} owned up, and three schools have copied it down."
    sentences: { evidence: "A pencil shaving showed that {a} {b.is}." }
  - title: The Bog Butter
    text: >-
      The keg of butter had lain in an Irish bog for two thousand years. Last night somebody ran out, and took a
      scrape. Sal Mercado looked for the greenest of {count} faces.
    culprit: the thief
    question: Who tried the ancient butter?
    answer: "{who} describes it as strong."
    sentences: { evidence: "A slice of toast proved that {a} {b.is}." }
  - title: The Harpsichord at Midnight
    text: >-
      Nobody may play Mozart’s harpsichord. So Sal was surprised, on his round, to hear it doing “Chopsticks”. By the
      time he got there the stool was spinning, and he had {count} suspects.
    culprit: the culprit
    question: Who played the harpsichord?
    answer: "{who} thinks that Mozart would have joined in."
    sentences: { evidence: "A warm stool proved that {a} {b.is}." }
  - title: The Visitor Figures
    text: >-
      The museum loses its grant unless ten thousand people come this month. Last night, with the doors locked, the
      turnstile counted four thousand. Sal had {count} suspects, one of them dizzy.
    culprit: the cheat
    question: Who ran round the turnstile?
    answer: "{who} owned up, and Sal has forgotten to write it down."
    sentences: { evidence: "A worn heel showed that {a} {b.is}." }
  - title: The Dinosaur’s Egg Cup
    text: >-
      The fossil egg weighs nine pounds, and has been found in the staff kitchen, in a pan of boiling water. Sal
      Mercado turned off the gas and rounded up {count} people.
    culprit: the prankster
    question: Who boiled the fossil egg?
    answer: "{who} says that it was still hard."
    sentences: { evidence: "A wet sleeve proved that {a} {b.is}." }
