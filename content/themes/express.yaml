name: The Meridian Express
description: Mysteries on a night train, unravelled by Madame Zabel.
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
        card: Plays chess against himself, and suspects cheating.
        traits: [first class, in furs, night owl]
        picture: chess-pawn
      - name: Bianca
        card: Is resting her voice, as she tells everyone loudly.
        traits: [first class, in furs, early riser]
        picture: microphone
      - name: Emil
        card: Reads timetables for the plot.
        traits: [second class, in tweed, early riser]
        picture: watch
      - name: Farah
        card: Writes travel books without looking out of the window.
        traits: [first class, in tweed, night owl]
        picture: fountain-pen
      - name: Gustav
        card: Ambassador of a country that has since moved.
        traits: [second class, in furs, early riser]
        picture: top-hat
      - name: Katya
        card: Sees the future, and still misses connections.
        traits: [second class, in furs, night owl]
        picture: crystal-ball
      - name: Lucian
        card: Sells encyclopedias, and has read as far as G.
        traits: [second class, in tweed, night owl]
        picture: necktie
      - name: Yoko
        card: Has been round the world twice, looking for a glove.
        traits: [first class, in tweed, early riser]
        picture: butterfly
  - name: Place
    who: the {item} passenger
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
        card: On the bends, you may try your neighbour’s soup.
        traits: [front half, warm]
        picture: fork-and-knife-with-plate
      - name: engine cab
        card: Eats a ton of coal an hour and never thanks anyone.
        traits: [front half, warm]
        picture: locomotive
      - name: horsebox
        card: Its occupant has more legroom than anyone.
        traits: [rear half, chilly]
        picture: horse-face
      - name: luggage van
        card: The trunks have seen more countries than their owners.
        traits: [rear half, chilly]
        picture: luggage
      - name: mail van
        card: Ten thousand people wishing you were here.
        traits: [front half, chilly]
        picture: envelope
      - name: saloon
        card: So deeply upholstered that a bishop was once lost.
        traits: [rear half, warm]
        picture: couch-and-lamp
      - name: sleeping car
        card: Named by an optimist.
        traits: [rear half, warm]
        picture: bed
      - name: washroom
        card: Designed by somebody without elbows.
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
        card: Its partner got off at Trieste.
        traits: [sturdy, foreign]
        picture: hiking-boot
      - name: briefcase
        card: Two locks, protecting one sandwich.
        traits: [sturdy, foreign]
        picture: briefcase
      - name: camera
        card: Holds thirty-six views of the inside of tunnels.
        traits: [fragile, foreign]
        picture: camera
      - name: light bulb
        card: Goes out whenever anybody screams.
        traits: [fragile, local]
        picture: light-bulb
      - name: mirror
        card: For seeing who is following, and how one looks.
        traits: [fragile, foreign]
        picture: mirror
      - name: spanner
        card: Longs to be thrown into some works.
        traits: [sturdy, local]
        picture: wrench
      - name: teapot
        card: Pours in whichever direction the train is going.
        traits: [fragile, local]
        picture: teapot
      - name: umbrella
        card: Has never been opened, only pointed.
        traits: [sturdy, local]
        picture: closed-umbrella
  - name: Motive
    optional: true
    who: the {item} seeker
    is: dreamed of [{item}]
    isNot: did not dream of {item}
    mention: the wish for {item}
    items:
      - name: admiration
        card: It is lonely, being the only one who sees it.
        picture: glowing-star
      - name: a delay
        who: the delay seeker
        card: An aunt is waiting at the other end.
        picture: hourglass-not-done
      - name: a new life
        who: the new life seeker
        card: The old one was left on a platform.
        picture: disguised-face
      - name: revenge
        card: There was a dispute about a window.
        picture: crossed-swords
      - name: riches
        who: the seeker of riches
        card: Have you seen what they charge for an omelette?
        picture: money-bag
      - name: a secret
        who: the secret hunter
        card: Everybody else on board seems to have one.
        picture: locked
      - name: some sleep
        who: the sleep seeker
        card: Three nights of diddly-dum will do that.
        picture: zzz
      - name: a thrill
        who: the thrill seeker
        card: The scenery has been turnips since Tuesday.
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
      - { about: Place, text: Madame Zabel made a small chalk mark. }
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
      - { about: Place, text: The courier has wired this to his government. }
      - { about: Object, text: "In the strictest diplomatic confidence," }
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
      - { about: Place, text: I shall be taking this up with the directors. }
      - { about: Object, text: I may add that my feet are still wet. }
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
      - { about: Place, text: "The officer stamped that, to be safe." }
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
      - { about: Object, text: It has begun to snow again. }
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
      - { about: Place, text: "As a waiter confided between bows," }
      - { about: Object, text: His Highness has made no statement. }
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
      - { about: Object, text: The cellist let out another wail. }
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
      - { about: Place, text: Further cows are expected. }
      - { about: Suspect, text: whose custom we value }
      - { about: Object, text: "For the information of those still awake," }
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
      - { about: Object, text: Somebody toppled over at the next bend. }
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
      - { about: Place, text: The Empress has not yet been told. }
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
      - { about: Place, text: "Would you believe it," }
      - { about: Suspect, text: whom we all thought so charming }
      - { about: Object, text: When I think of those cutlets! }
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
      - { about: Place, text: "As the conductor mumbled through the cardboard," }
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
      - { about: Object, text: The cooing is getting louder. }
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
      - { about: Place, text: "As I had of course deduced," }
      - { about: Object, text: I used the same idea years ago. }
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
      - { about: Object, text: Kindly eat this page when you have finished. }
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
      - { about: Object, text: The general rustled impatiently. }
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
      - { about: Place, text: The Baron’s newspaper trembled slightly. }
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
      - { about: Place, text: Nobody is admiring the view. }
      - { about: Suspect, text: who has not been offered a seat }
      - { about: Object, text: Madame Zabel folded the bag very small. }
