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
    who: the suspect in the {item}
    is: was in [the {item}]
    isNot: was not in the {item}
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
    who: the suspect with the {item}
    is: had [the {item}]
    isNot: did not have the {item}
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
    who: the suspect who wanted {item}
    is: wanted [{item}]
    isNot: did not want {item}
    mention: the wish for {item}
    items:
      - name: admiration
        card: It is lonely, being the only one who sees it.
        picture: glowing-star
      - name: a delay
        card: An aunt is waiting at the other end.
        picture: hourglass-not-done
      - name: a new life
        card: The old one was left on a platform.
        picture: disguised-face
      - name: revenge
        card: There was a dispute about a window.
        picture: crossed-swords
      - name: riches
        card: Have you seen what they charge for an omelette?
        picture: money-bag
      - name: a secret
        card: Everybody else on board seems to have one.
        picture: locked
      - name: some sleep
        card: Three nights of diddly-dum will do that.
        picture: zzz
      - name: a thrill
        card: The scenery has been turnips since Tuesday.
        picture: high-voltage
stories:
  - title: Eleven Seconds of Darkness
    text: >-
      The train entered the tunnel with a ruby aboard and came out, so far as anyone can tell, without one. Madame
      Zabel, who was forty years a customs officer, sighs and puts down her pastry. “Somebody,” she says, “has
      something to declare.”
    culprit: the thief
    question: Who took the ruby?
    answer: “Next time, my dear, not in the cheek,” said Madame Zabel, and {who} spat it out.
  - title: The Treaty Is Off
    text: >-
      Two small countries are to make peace in the morning, after a century of not speaking. But the treaty has been
      taken from its courier, and neither side can remember what was in it. Madame Zabel has until the frontier.
    culprit: the thief
    question: Who stole the treaty?
    answer: Both nations were so cross with {who} that they have been firm friends ever since.
  - title: A Station Too Soon
    text: >-
      “All change!” cried a voice at three in the morning, and ninety passengers climbed down into a beet field. No
      official had spoken. Madame Zabel, who stayed in bed on principle, has agreed to look into it after her coffee.
    culprit: the hoaxer
    question: Who called “All change”?
    answer: Ninety pairs of muddy slippers were left outside a door, for the attention of {who}.
  - title: Papers, Please
    text: >-
      At the border, every passport on the train was found to contain a photograph of the same spaniel. The officer has
      let six through already, but he is beginning to wonder. Madame Zabel offers her services, as one professional to
      another.
    culprit: the prankster
    question: Who doctored the passports?
    answer: The spaniel is now banned from four countries, and {who} from five.
  - title: Snowbound, with Sausage
    text: >-
      Snow has closed the pass, and until the plough comes there is nothing to eat but one enormous salami. Or rather,
      there was. Madame Zabel surveys {count} innocent faces and remarks that she has never yet been deceived about
      garlic.
    culprit: the thief
    question: Who took the salami?
    answer: She asked each of them to say “Hohenhausen”, and {who} wilted a fern.
  - title: The Grand Duke Who Wasn’t
    text: >-
      All day the staff have been bowing to a closed door, on the strength of a note announcing a Grand Duke. Madame
      Zabel has looked through the keyhole, from habit. His Highness is two pillows and a mop.
    culprit: the hoaxer
    question: Who invented the Grand Duke?
    answer: The staff told {who} that he was the nicest royalty they had ever had.
  - title: Unstrung at Midnight
    text: >-
      The great cellist buys a ticket for her cello and takes it for walks along the train. Tonight she opened the case
      and found a ham. “It is a good ham,” says Madame Zabel, “but I see that this is no comfort.”
    culprit: the thief
    question: Who took the cello?
    answer: It is not easy to stand casually in front of a cello, though {who} did try.
  - title: Whistle Down the Line
    text: >-
      Instead of its famous shriek, the Express now gives a small, polite cough. Cows are declining to leave the track.
      The whistle was tampered with while off being mended, and at this rate Madame Zabel will miss her sister’s
      birthday.
    culprit: the saboteur
    question: Who spoiled the whistle?
    answer: For the next sixty miles {who} walked ahead, reasoning with the cows.
  - title: Left, Left, Left
    text: >-
      The passengers put out their shoes to be cleaned, and have got back only the left ones. There is a good deal of
      hopping. Madame Zabel, who sleeps in hers, is alone in being able to pursue the matter.
    culprit: the thief
    question: Who took the right shoes?
    answer: “I hope that you will now do the right thing,” she told {who}, “forty-one times.”
  - title: The Last Page of the Timetable
    text: >-
      Somebody has slipped a new page into the driver’s timetable, and the Express has just made its first ever stop at
      a duck farm. The ducks are honoured. Madame Zabel would like to know whose work this is before the next one.
    culprit: the forger
    question: Who forged the timetable?
    answer: Thanks to {who} the stop is now official, and one duck commutes.
  - title: An Egg for the Empress
    text: >-
      It is gold, it is covered in diamonds, and it was travelling disguised as an ordinary egg. Now its guard has only
      an ordinary egg. Madame Zabel asks that nobody should begin breakfast until she has seen {count} people.
    culprit: the thief
    question: Who took the jewelled egg?
    answer: It was none the worse, although {who} had hidden it by boiling it.
  - title: Wolves, Allegedly
    text: >-
      All night a dreadful howling has followed the train across the plain. The passengers have thrown out most of the
      cutlets. But Madame Zabel has known many wolves, and never one that stopped to clear its throat.
    culprit: the hoaxer
    question: Who was the wolf?
    answer: In a very small, hoarse whisper, {who} asked for a lozenge.
  - title: The Conductor Loses His Punch
    text: >-
      All his working life the conductor has made a neat, star-shaped hole in every ticket. Since the theft of his
      punch he has been obliged to bite them. Madame Zabel, whose ticket is next, takes up the case with energy.
    culprit: the thief
    question: Who stole the ticket punch?
    answer: A trail of tiny paper stars ended at the feet of {who}.
  - title: Pigeon Post-Haste
    text: >-
      Two hundred racing pigeons were going by rail to the start of their race. Somebody has let them out, and they are
      now occupying the best seats. Madame Zabel, with one on her hat, begins to ask questions.
    culprit: the prankster
    question: Who let out the pigeons?
    answer: The conductor has made out a bill to {who} for two hundred single fares.
  - title: Chapter the Last
    text: >-
      A celebrated crime writer finished her new book at dinner, and by coffee the last chapter had been stolen. She
      cannot recall who did it, in the book or otherwise. Madame Zabel undertakes to answer one of these questions.
    culprit: the thief
    question: Who stole the last chapter?
    answer: “It was the dentist,” said {who}, and was never forgiven by anyone in earshot.
  - title: The Spy Who Wrote in Jam
    text: >-
      Coded messages have been turning up all along the train, and two governments are in a panic. Madame Zabel has
      broken the code over lunch. It is a recipe for dumplings, and somebody is only pretending to be a spy.
    culprit: the hoaxer
    question: Who is the pretend spy?
    answer: Both governments questioned {who} closely, and one has asked how much nutmeg.
  - title: Labelled with Care
    text: >-
      The labels on the trunks have been changed round. A general has had to dress for dinner as a ballerina, and
      somewhere a ballerina has his medals. He has asked Madame Zabel, with what dignity he can, to find the person
      responsible.
    culprit: the prankster
    question: Who changed the labels?
    answer: The general gave {who} a terrible scolding, but has kept the shoes, for his bunions.
  - title: A Moustache Goes West
    text: >-
      The Baron’s moustache is the most admired in Europe, and only now does it emerge that it comes off. He has
      appealed to Madame Zabel from behind a newspaper. She promises discretion, and turns to study {count} upper lips.
    culprit: the thief
    question: Who took the Baron’s moustache?
    answer: It was discovered on {who}, serving as a pair of eyebrows.
  - title: Orchid in Transit
    text: >-
      The midnight orchid flowers once in twenty years, and its owner is rushing it to the botanical congress. At dusk
      it was stolen. He is frantic, but Madame Zabel has read about its perfume, and merely asks for a clothes peg.
    culprit: the thief
    question: Who stole the orchid?
    answer: It bloomed on the stroke of twelve, smelling of old cabbage, and {who} surrendered at one minute past.
  - title: Nothing Left to Declare
    text: >-
      Madame Zabel was saving one last cherry pastry for the sunrise. The sun has risen. She regards the empty paper
      bag for some time, and those who knew her in the customs service would now be leaving the country.
    culprit: the thief
    question: Who took Madame Zabel’s pastry?
    answer: The Express was held for nine minutes while {who} ran to a bakery.
