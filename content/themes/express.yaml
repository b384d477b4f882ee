name: The Meridian Express
description: Mysteries on a night train, unravelled by Madame Zabel.
cover:
  motifs: [railway-car, luggage, ticket, top-hat, watch, locomotive]
  colour: blue
  headline: Can you solve it by the last stop?
mystery: true
words: { person: suspect, people: suspects, is: was, are: were, me: I }
categories:
  - name: Suspect
    who: "{item}"
    traits:
      first class: travelled first class
      second class: travelled second class
      in furs: wore furs
      in tweed: wore tweed
      early riser: was an early riser
      night owl: was a night owl
    items:
      - name: Anton
        fullName: Anton Voronin
        card:
          - Plays chess against himself, and suspects cheating.
          - Has not been seen in daylight since Warsaw.
          - Sighs in four languages.
        traits: [first class, in furs, night owl]
        picture: portrait-short-dark-pale-beard-141
      - name: Bianca
        fullName: Bianca Moretti
        card:
          - Is resting her voice, as she tells everyone loudly.
          - Has died on every great stage in Europe.
          - Can crack a glass by asking for it.
        traits: [first class, in furs, early riser]
        picture: portrait-wavy-dark-tan-scarf-252
      - name: Emil
        fullName: Emil Novak
        card:
          - Reads timetables for the plot.
          - Knows that we are forty seconds late.
          - Has brought his own sandwiches, numbered.
        traits: [second class, in tweed, early riser]
        picture: portrait-short-fair-pale-glasses-363
      - name: Farah
        fullName: Farah Haddad
        card:
          - Writes travel books without looking out of the window.
          - Found the Sahara rather overdone.
          - Has been everywhere, and preferred it before.
        traits: [first class, in tweed, night owl]
        picture: portrait-headscarf-dark-tan-474
      - name: Gustav
        fullName: Count Gustav Halm
        card:
          - Ambassador of a country that has since moved.
          - Wears medals to bed.
          - Declares war on waiters, then negotiates.
        traits: [second class, in furs, early riser]
        picture: portrait-bald-grey-pale-moustache-585
      - name: Katya
        fullName: Katya Belova
        card:
          - Sees the future, and still misses connections.
          - Knew that you would say that.
          - Reads tea leaves, and skips to the end.
        traits: [second class, in furs, night owl]
        picture: portrait-long-red-pale-696
      - name: Lucian
        fullName: Lucian Okafor
        card:
          - Sells encyclopedias, and has read as far as G.
          - Is very sound on geese, and vague about zebras.
          - Can get a foot in any door, even a sliding one.
        traits: [second class, in tweed, night owl]
        picture: portrait-short-dark-deep-hat-707
      - name: Yoko
        fullName: Yoko Hamada
        card:
          - Has been round the world twice, looking for a glove.
          - Packs for a year in four minutes.
          - Has never been known to run for anything.
        traits: [first class, in tweed, early riser]
        picture: portrait-bob-dark-tan-hat-818
  - name: Place
    who: the passenger in the {item}
    is: rode in [the {item}]
    isNot: did not ride in the {item}
    mention: the {item}
    traits:
      front half: was in the front half of the train
      rear half: was in the rear half of the train
      warm: was somewhere warm
      chilly: was somewhere chilly
    items:
      - name: dining car
        card:
          - On the bends, you may try your neighbour’s soup.
          - The fish was fresh in another country.
          - Two sittings, and one standing on corners.
        traits: [front half, warm]
        picture: fork-and-knife-with-plate
      - name: engine cab
        card:
          - Eats a ton of coal an hour and never thanks anyone.
          - Hot in front and freezing behind.
          - The only seat with a view of where we are going.
        traits: [front half, warm]
        picture: locomotive
      - name: horsebox
        card:
          - Its occupant has more legroom than anyone.
          - The most civil passenger travels here.
          - Breakfast is also the bed.
        traits: [rear half, chilly]
        picture: horse-face
      - name: luggage van
        card:
          - The trunks have seen more countries than their owners.
          - Everything marked “Fragile” is at the bottom.
          - One crate has air holes.
        traits: [rear half, chilly]
        picture: luggage
      - name: mail van
        card:
          - Ten thousand people wishing you were here.
          - Sorted at sixty miles an hour, roughly.
          - Smells of glue and homesickness.
        traits: [front half, chilly]
        picture: envelope
      - name: saloon
        card:
          - So deeply upholstered that a bishop was once lost.
          - Everyone here is behind a newspaper.
          - The piano is bolted down, and so is the pianist.
        traits: [rear half, warm]
        picture: couch-and-lamp
      - name: sleeping car
        card:
          - Named by an optimist.
          - The upper berth is for those who have made a will.
          - Your neighbour snores in French.
        traits: [rear half, warm]
        picture: bed
      - name: washroom
        card:
          - Designed by somebody without elbows.
          - Engaged since Strasbourg.
          - The water arrives a station later.
        traits: [front half, chilly]
        picture: shower
  - name: Object
    who: the {item}’s owner
    is: brought [the {item}]
    isNot: did not bring the {item}
    mention: the {item}
    traits:
      fragile: had something fragile
      sturdy: had something sturdy
      foreign: had something from abroad
      local: had something made locally
    items:
      - name: boot
        card:
          - Its partner got off at Trieste.
          - Polished nightly, whether it likes it or not.
          - Has a hollow heel, full of nothing.
        traits: [sturdy, foreign]
        picture: hiking-boot
      - name: briefcase
        card:
          - Two locks, protecting one sandwich.
          - Looks exactly like all the others, on purpose.
          - Has been swapped so often that it is back.
        traits: [sturdy, foreign]
        picture: briefcase
      - name: camera
        card:
          - Holds thirty-six views of the inside of tunnels.
          - Makes everyone look like a spy.
          - Goes off with a smell of burning.
        traits: [fragile, foreign]
        picture: camera
      - name: light bulb
        card:
          - Goes out whenever anybody screams.
          - Forty watts, on a downhill stretch.
          - The only bright thing in second class.
        traits: [fragile, local]
        picture: light-bulb
      - name: mirror
        card:
          - For seeing who is following, and how one looks.
          - Has seen some dreadful mornings.
          - Shakes too much to tell the truth.
        traits: [fragile, foreign]
        picture: mirror
      - name: spanner
        card:
          - Longs to be thrown into some works.
          - Fits every nut on some other train.
          - Makes a dull but effective bookmark.
        traits: [sturdy, local]
        picture: wrench
      - name: teapot
        card:
          - Pours in whichever direction the train is going.
          - Has been stewing since the Alps.
          - The lid travels separately.
        traits: [fragile, local]
        picture: teapot
      - name: umbrella
        card:
          - Has never been opened, only pointed.
          - Too heavy to be only an umbrella.
          - Has been left on better trains than this.
        traits: [sturdy, local]
        picture: closed-umbrella
  - name: Motive
    optional: true
    who: whoever dreamed of {item}
    is: dreamed of [{item}]
    isNot: did not dream of {item}
    mention: the wish for {item}
    items:
      - name: admiration
        card:
          - It is lonely, being the only one who sees it.
          - A gasp or two would be enough.
          - One has dressed for it.
        picture: glowing-star
      - name: a delay
        card:
          - An aunt is waiting at the other end.
          - The appointment is with a dentist.
          - It is such a good book.
        picture: hourglass-not-done
      - name: a new life
        card:
          - The old one was left on a platform.
          - Preferably somebody else’s.
          - The name is already chosen.
        picture: disguised-face
      - name: revenge
        card:
          - There was a dispute about a window.
          - It has been following since Ostend.
          - Somebody reclined a seat.
        picture: crossed-swords
      - name: riches
        card:
          - Have you seen what they charge for an omelette?
          - Third class has wooden benches.
          - There are so many people to tip.
        picture: money-bag
      - name: a secret
        card:
          - Everybody else on board seems to have one.
          - It would give one something to keep.
          - Even a small one can be sold.
        picture: locked
      - name: some sleep
        card:
          - Three nights of diddly-dum will do that.
          - They check the tickets hourly.
          - The sheep have all been counted.
        picture: zzz
      - name: a thrill
        who: the thrill seeker
        card:
          - The scenery has been turnips since Tuesday.
          - The brochure showed a man on the roof.
          - Nobody has so much as screamed.
        picture: high-voltage
sentences:
  evidence:
    - "Madame Zabel’s inspection proves that {a} {b.is}."
    - "Before the next station it is certain that {a} {b.is}."
    - "Madame Zabel knows for a fact that {a} {b.is}."
stories:
  - title: Eleven Seconds of Darkness
    text: >-
      The train went into the tunnel with a ruby aboard and came out, so far as anyone can tell, without one. Madame
      Zabel, forty years a customs officer, puts down her pastry and has {count} passengers brought before her.
      “Somebody,” she says, “has something to declare.”
    culprit: the thief
    question: Who took the ruby?
    answer: “Next time, my dear, not in the cheek,” said Madame Zabel, and {who} spat it out.
    verbs: { Object: { is: "declared [the {item}]", isNot: "did not have the {item}" } }
    sentences: { evidence: "A little brisk searching proves that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who is asked to step this way }
  - title: The Treaty Is Off
    text: >-
      “TO MADAME ZABEL ABOARD EXPRESS. PEACE TREATY STOLEN FROM OUR COURIER. SIGNING TOMORROW. NEITHER COUNTRY
      REMEMBERS WHAT WAS IN IT. FIND THIEF.” She folds the telegram and sends for the {count} passengers who knew what
      the courier was carrying.
    culprit: the thief
    question: Who stole the treaty?
    answer: Both nations were so cross with {who} that they have been firm friends ever since.
    sentences: { evidence: "Both foreign ministers accept the proof that {a} {b.is}." }
    asides:
      - { about: Suspect, text: on whom both embassies keep a file }
  - title: A Station Too Soon
    text: >-
      Sir, At three this morning a voice cried “All change”, and I and ninety others climbed down into a beet field. I
      am told that no official had spoken, that {count} passengers are suspected, and that a Madame Zabel will look
      into it after her coffee. I enclose a slipper, so that you may see the mud.
    culprit: the hoaxer
    question: Who called “All change”?
    answer: Ninety pairs of muddy slippers were left outside a door, for the attention of {who}.
    sentences: { evidence: "It has now been proved that {a} {b.is}." }
    asides:
      - { about: Suspect, text: to whom I have not been introduced }
  - title: Papers, Please
    text: >-
      At the border, every passport on the train was found to contain a photograph of the same spaniel. The officer
      has let six through already, but he is beginning to wonder. Madame Zabel, as one professional to another, points
      out the {count} passengers who own any glue.
    culprit: the prankster
    question: Who doctored the passports?
    answer: The spaniel is now banned from four countries, and {who} from five.
    verbs: { Object: { is: "went through customs with [the {item}]", isNot: "did not have the {item}" } }
    sentences: { evidence: "Even the officer can see that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who looks nothing like a spaniel }
  - title: Snowbound, with Sausage
    text: >-
      Third day in the snowdrift. No sign of the plough. Spirits were kept up by the thought of the big salami, until
      we went to cut it and found the string. There are {count} under suspicion. Madame Zabel says that she has never
      yet been deceived about garlic.
    culprit: the thief
    question: Who took the salami?
    answer: She asked each of them to say “Hohenhausen”, and {who} wilted a fern.
    verbs: { Place: { is: "huddled in [the {item}]", isNot: "did not huddle in the {item}" } }
    sentences: { evidence: "One good sniff tells Madame Zabel that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who is tired of playing I Spy }
  - title: The Grand Duke Who Wasn’t
    text: >-
      All day the staff have been bowing to a closed door, on the strength of a note announcing a Grand Duke. Madame
      Zabel has looked through the keyhole, from habit. His Highness is two pillows and a mop, and one of {count}
      passengers has been eating his meals.
    culprit: the hoaxer
    question: Who invented the Grand Duke?
    answer: The staff told {who} that he was the nicest royalty they had ever had.
    sentences: { evidence: "The royal note itself proves that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who has no royal blood whatever }
  - title: Unstrung at Midnight
    text: >-
      “I bought it a ticket! I took it for walks! And I open the case, and what is there? A ham!” “It is a good ham,”
      said Madame Zabel. “It is not a cello!” “No. Now dry your eyes, and tell me again about the {count} people who
      offered to carry it.”
    culprit: the thief
    question: Who took the cello?
    answer: It is not easy to stand casually in front of a cello, though {who} did try.
    sentences: { evidence: "A slip of paper under the ham proves that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who does not know Bach from bacon }
  - title: Whistle Down the Line
    text: >-
      The company regrets the slow running of this service. The whistle has been tampered with and now gives a small,
      polite cough, and cows are declining to leave the track. Madame Zabel is interviewing {count} passengers. We
      thank you for your patience.
    culprit: the saboteur
    question: Who spoiled the whistle?
    answer: For the next sixty miles {who} walked ahead, reasoning with the cows.
    sentences: { evidence: "The company is now satisfied that {a} {b.is}." }
    asides:
      - { about: Suspect, text: whose custom we value }
  - title: Left, Left, Left
    text: >-
      The passengers put out their shoes to be cleaned, and have got back only the left ones. Madame Zabel, who sleeps
      in hers, is the only one fit to give chase. She has {count} suspects, and they cannot hop far.
    culprit: the thief
    question: Who took the right shoes?
    answer: “I hope that you will now do the right thing,” she told {who}, “forty-one times.”
    verbs: { Place: { is: "passed the night in [the {item}]", isNot: "was not in the {item}" } }
    sentences: { evidence: "The porter can prove that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who is holding on to the wall }
  - title: The Last Page of the Timetable
    text: >-
      The Express has just made an unplanned stop at a duck farm. The driver was following his timetable, into which
      one of {count} passengers had slipped a new page. Madame Zabel wants to know which before it happens again.
    culprit: the forger
    question: Who forged the timetable?
    answer: Thanks to {who} the stop is now official, and one duck commutes.
  - title: An Egg for the Empress
    text: >-
      It is gold, it is covered in diamonds, and it was travelling disguised as an ordinary egg. Now its guard has
      only an ordinary egg. Madame Zabel asks that nobody should begin breakfast until she has seen {count} people.
    culprit: the thief
    question: Who took the jewelled egg?
    answer: It was none the worse, although {who} had hidden it by boiling it.
    sentences: { evidence: "By the time the toast is cold, it is certain that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who is still waiting for breakfast }
  - title: Wolves, Allegedly
    text: >-
      Wolves! All night long, right across the plain! We threw them the cutlets, we threw them the cheese, and still
      they howled! And now this Madame Zabel says that she has known many wolves, but never one that stopped to clear
      its throat, and she has {count} of our fellow passengers lined up in the corridor!
    culprit: the hoaxer
    question: Who was the wolf?
    answer: In a very small, hoarse whisper, {who} asked for a lozenge.
    sentences: { evidence: "And now the woman has proved that {a} {b.is}!" }
    asides:
      - { about: Suspect, text: whom we all thought so charming }
  - title: The Conductor Loses His Punch
    text: >-
      Since the theft of his punch, the conductor has been obliged to bite the tickets. He suspects {count}
      passengers. Madame Zabel, whose ticket is next, takes up the case with energy.
    culprit: the thief
    question: Who stole the ticket punch?
    answer: A trail of tiny paper stars ended at the feet of {who}.
    sentences: { evidence: "With one seat to go, Madame Zabel proves that {a} {b.is}." }
    asides:
      - { about: Suspect, text: whose ticket is rather damp }
  - title: Pigeon Post-Haste
    text: >-
      Conductor’s report. Loaded: racing pigeons, two hundred, in baskets. Now in baskets: none. In the best seats:
      one hundred and ninety-nine. On Madame Zabel: one. Passengers seen fiddling with the straps: {count}.
    culprit: the prankster
    question: Who let out the pigeons?
    answer: The conductor has made out a bill to {who} for two hundred single fares.
    verbs: { Place: { is: "sheltered in [the {item}]", isNot: "did not shelter in the {item}" } }
    sentences: { evidence: "It is further reported, with proof, that {a} {b.is}." }
    asides:
      - { about: Suspect, text: whose coat will need sponging }
  - title: Chapter the Last
    text: >-
      I have written sixty detective novels and never once been at a loss. At dinner I finished the best of them, and
      by coffee one of {count} admirers had stolen the last chapter. Naturally I could unmask the wretch myself. I am
      letting Madame Zabel try, as it seems to give her pleasure.
    culprit: the thief
    question: Who stole the last chapter?
    answer: “It was the dentist,” said {who}, and was never forgiven by anyone in earshot.
    sentences: { evidence: "Madame Zabel has proved, as I was about to, that {a} {b.is}." }
    asides:
      - { about: Suspect, text: whom I should never dare put in a book }
  - title: The Spy Who Wrote in Jam
    text: >-
      Coded messages have been turning up all along the train, and two governments are in a panic. Madame Zabel has
      broken the code over lunch. It is a recipe for dumplings, and one of {count} mysterious strangers is only
      pretending to be a spy.
    culprit: the hoaxer
    question: Who is the pretend spy?
    answer: Both governments questioned {who} closely, and one has asked how much nutmeg.
    verbs: { Place: { is: "lay low in [the {item}]", isNot: "did not lie low in the {item}" } }
    sentences: { evidence: "The stickiest message proves that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who has been followed since Vienna }
  - title: Labelled with Care
    text: >-
      “Madame, you will oblige me by not smiling. Somebody has changed the labels on the trunks. I have had to dress
      for dinner as a swan, and somewhere on this train is a ballerina with my medals. I have confined {count}
      suspects to quarters. Report to me when you have a name.”
    culprit: the prankster
    question: Who changed the labels?
    answer: The general gave {who} a terrible scolding, but has kept the shoes, for his bunions.
    verbs: { Place: { is: "was stationed in [the {item}]", isNot: "was not stationed in the {item}" } }
    sentences: { evidence: "Madame Zabel reports, with a straight face, that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who failed to salute }
  - title: A Moustache Goes West
    text: >-
      The Baron’s moustache is the most admired in Europe, and only now does it emerge that it comes off. He has
      appealed to Madame Zabel from behind a newspaper. She promises discretion, and turns to study {count} upper
      lips.
    culprit: the thief
    question: Who took the Baron’s moustache?
    answer: It was discovered on {who}, serving as a pair of eyebrows.
    sentences: { evidence: "A discreet search proves that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who must on no account be told }
  - title: Orchid in Transit
    text: >-
      REWARD for the return of a midnight orchid, taken from its pot at dusk. It flowers once in twenty years and is
      due tonight. Only {count} passengers knew that it was aboard. Apply to Professor Lisle, or to Madame Zabel, who
      has read about its perfume and will be wearing a clothes peg.
    culprit: the thief
    question: Who stole the orchid?
    answer: It bloomed on the stroke of twelve, smelling of old cabbage, and {who} surrendered at one minute past.
  - title: Nothing Left to Declare
    text: >-
      Madame Zabel was saving one last cherry pastry for the sunrise. The sun has risen. She looks into the empty bag,
      and then, one by one, at {count} passengers.
    culprit: the thief
    question: Who took Madame Zabel’s pastry?
    answer: The Express was held for nine minutes while {who} ran to a bakery.
    sentences: { evidence: "The crumbs leave no doubt that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who has not been offered a seat }
  - title: One Carriage Short
    text: >-
      The Meridian Express left Vienna with nine carriages and reached the border with eight. The missing one held
      nothing but a brass band. Madame Zabel has {count} passengers who look well rested.
    culprit: the saboteur
    question: Who uncoupled the band?
    answer: "{who} owned up, and the other passengers have taken up a collection in gratitude."
    sentences: { evidence: "A smear of grease proves that {a} {b.is}." }
  - title: The Emergency Cord
    text: >-
      The train stopped dead at two in the morning, in a field, and everyone’s soup went to the front. The penalty for
      improper use is fifty crowns. Madame Zabel has {count} suspects.
    culprit: the culprit
    question: Who pulled the cord?
    answer: "{who} had taken it for somewhere to hang a towel."
    sentences: { evidence: "The guard can prove that {a} {b.is}." }
  - title: Caviar to the General
    text: >-
      The General’s caviar has been replaced by blackberry jam. He has had three helpings, and says that it is the
      best he has tasted, but Madame Zabel dislikes loose ends. She has {count} suspects.
    culprit: the thief
    question: Who took the caviar?
    answer: "{who} would now like the jam back."
    sentences: { evidence: "The waiter has proof that {a} {b.is}." }
  - title: A Ticket to Nowhere
    text: >-
      The conductor has clipped a ticket to a town that does not exist, and has been looking for it on the map all
      night. Madame Zabel admires the engraving, and has {count} passengers in mind.
    culprit: the forger
    question: Who forged the ticket?
    answer: "{who} has grown quite fond of the place."
    sentences: { evidence: "The watermark shows that {a} {b.is}." }
  - title: The Sleeping Countess
    text: >-
      The Countess sleeps in a mask, with wax in her ears. She has woken to find that her berth has been papered with
      wanted posters of herself. Madame Zabel has {count} suspects.
    culprit: the prankster
    question: Who put up the posters?
    answer: "{who} owned up, and the Countess is offended at the size of the reward."
    sentences: { evidence: "A dab of paste proves that {a} {b.is}." }
  - title: Salt in the Samovar
    text: >-
      Forty passengers took their first sip of tea at the same moment, and the windows have had to be washed. Madame
      Zabel, who drinks coffee, is calmly interviewing {count} of them.
    culprit: the prankster
    question: Who salted the tea?
    answer: "{who} cannot read the Hungarian for sugar."
    sentences: { evidence: "A few white grains prove that {a} {b.is}." }
  - title: The Diplomatic Bag
    text: >-
      The courier has been chained to his bag since Paris, and has not slept. On opening it he finds two turnips and a
      note saying “Sorry”. Madame Zabel has {count} suspects.
    culprit: the thief
    question: Who emptied the diplomatic bag?
    answer: "{who} found only the ambassador’s laundry."
    sentences: { evidence: "The handwriting of the note proves that {a} {b.is}." }
  - title: A Stowaway Goat
    text: >-
      There is a goat in compartment nine, wearing a shawl, with a valid ticket. It did not buy that itself. Madame
      Zabel has seen this trick before, and has {count} passengers to question.
    culprit: the smuggler
    question: Who smuggled the goat aboard?
    answer: "{who} maintains that it is an aunt."
    sentences: { evidence: "A chewed cuff proves that {a} {b.is}." }
  - title: The Driver’s Breakfast
    text: >-
      The driver fries two eggs on his shovel at dawn, and will not go above ten miles an hour without them. The eggs
      are gone. Madame Zabel has a connection to make, and {count} suspects.
    culprit: the thief
    question: Who took the driver’s eggs?
    answer: "{who} had been hoping to hatch them."
    sentences: { evidence: "A scrap of shell shows that {a} {b.is}." }
  - title: Checkmate in the Tunnel
    text: >-
      Two grandmasters had been playing since Calais. When the train came out of the long tunnel, both kings were
      missing, and neither man will admit that it matters. Madame Zabel has {count} suspects.
    culprit: the thief
    question: Who took the two kings?
    answer: "{who} had been waiting three days for the table."
    sentences: { evidence: "The position on the board proves that {a} {b.is}." }
  - title: The Wrong Station
    text: >-
      Somebody held a painted sign outside the window at a halt, and eleven people got out in the belief that it was
      Venice. Madame Zabel was not deceived, and has {count} suspects.
    culprit: the hoaxer
    question: Who held up the false sign?
    answer: "{who} now has a whole seat to lie down on."
    sentences: { evidence: "Wet paint proves that {a} {b.is}." }
  - title: The Ballerina’s Shoes
    text: >-
      The great Orlova must dance tonight in Budapest, and her shoes have been filled with rice pudding. She is
      expressing her feelings in the corridor. Madame Zabel has {count} suspects.
    culprit: the saboteur
    question: Who spoiled the ballet shoes?
    answer: "{who} has the berth below and has been danced on since Munich."
    sentences: { evidence: "The chef has proof that {a} {b.is}." }
  - title: An Hour Lost
    text: >-
      The train crosses into a new time at the frontier, and somebody has been going round putting the clocks back
      again. Lunch has now been served three times. Madame Zabel has {count} suspects.
    culprit: the prankster
    question: Who kept changing the clocks?
    answer: "{who} is very fond of the goulash."
    sentences: { evidence: "A loosened belt shows that {a} {b.is}." }
  - title: Perfume on the Line
    text: >-
      A flask of the costliest scent in Europe has been emptied into the heating. Cows are following the train. Madame
      Zabel has opened a window, and sent for {count} passengers.
    culprit: the culprit
    question: Who poured away the perfume?
    answer: "{who} had been sharing a compartment with a cheese."
    sentences: { evidence: "Madame Zabel’s nose tells her that {a} {b.is}." }
  - title: The Stamp
    text: >-
      A collector was taking the world’s rarest stamp to auction, and left it on the table for a moment. It has since
      been used to send a postcard. Madame Zabel has {count} suspects.
    culprit: the culprit
    question: Who posted the rare stamp?
    answer: "{who}’s mother had to pay extra on delivery."
    sentences: { evidence: "The postmark proves that {a} {b.is}." }
  - title: Snowballs in First Class
    text: >-
      The express has been stuck in a drift for six hours, and a snowball has knocked off the Archduke’s hat from
      inside the train. Madame Zabel is feeling the hands of {count} passengers.
    culprit: the culprit
    question: Who threw the snowball?
    answer: "{who} owned up, and the Archduke has asked for a return match."
    sentences: { evidence: "A cold, wet glove proves that {a} {b.is}." }
  - title: The Talking Trunk
    text: >-
      A trunk in the corridor has been asking passers-by for a glass of water. The porters will not go near it. Madame
      Zabel has found it empty, and has {count} passengers whose lips she means to watch.
    culprit: the hoaxer
    question: Who made the trunk talk?
    answer: "{who} made the confession come from the sugar bowl."
    sentences: { evidence: "A slight twitch of the lips shows that {a} {b.is}." }
  - title: The Conductor’s Cap
    text: >-
      For the last two hundred miles, somebody in the conductor’s cap has been moving poor families into first class.
      The real conductor was locked in the pantry. Madame Zabel has {count} suspects.
    culprit: the impostor
    question: Who posed as the conductor?
    answer: "{who} owned up, and Madame Zabel has mislaid her report."
    sentences: { evidence: "The conductor swears that {a} {b.is}." }
  - title: A Bridge Too Far
    text: >-
      The engineer’s model of the new bridge was to be shown to the Minister at noon. It has been rebuilt overnight as
      a giraffe. Madame Zabel has {count} suspects.
    culprit: the prankster
    question: Who rebuilt the model?
    answer: "{who} owned up, and the Minister has ordered two."
    sentences: { evidence: "A leftover bolt proves that {a} {b.is}." }
  - title: The Honeymoon Berth
    text: >-
      The newlyweds have found that their compartment has been let to a man with a tuba, by a note in the steward’s
      writing. The steward cannot write. Madame Zabel has {count} suspects.
    culprit: the forger
    question: Who forged the steward’s note?
    answer: "{who} had had the tuba until then."
    sentences: { evidence: "The steward can prove that {a} {b.is}." }
