name: Along the towpath
description: Narrowboats moored in a line, with their boaters’ trades, pets and mishaps.
words: { verb: is moored, in: at, place: mooring, places: moorings, person: boater, people: boaters }
axis:
  name: Mooring
  kind: row
  is: ["is at [mooring {item}]", "has the {ordinal} mooring"]
  isNot: ["is not at mooring {item}", "does not have the {ordinal} mooring"]
  inner: { one: "{n} boat", other: "{n} boats" }
categories:
  - name: Boater
    who: "{item}"
    items: [Alf, Bronwen, Cal, Dot, Emeka, Fern, Gus, Hilda, Ishbel, Jed, Kamal, Lorna]
  - name: Boat
    who: the skipper of the {item}
    is: lives aboard [the {item}]
    isNot: does not live aboard the {item}
    mention: the {item}
    items: [Dawdler, Dragonfly, Heron, Kingfisher, Marigold, Moorhen, Patience, Slowcoach, Teasel, Wanderer]
  - name: Sells
    who: the {item} seller
    is: sells [{item}]
    isNot: does not sell {item}
    mention: the {item} seller
    items: [cheese, coal, coffee, firewood, fudge, honey, pottery, soap, wool]
  - name: Bound for
    who: the boater bound for {item}
    is: is bound for [{item}]
    isNot: is not bound for {item}
    mention: the trip to {item}
    items: [Bath, Birmingham, Chester, Leeds, Llangollen, London, Oxford, Skipton, Stratford]
  - name: On the roof
    who: the boater with the {item} on the roof
    is: has [{a item}] on the roof
    isNot: does not have {a item} on the roof
    mention: the {item}
    items: [bicycle, canoe, deckchair, gnome, herb garden, solar panel, telescope, wheelbarrow]
  - name: Shipmate
    who: the {item} owner
    is: travels with [the {item}]
    isNot: does not travel with the {item}
    mention: the {item}
    items: [budgie, cockatoo, collie, ferret, greyhound, kitten, rabbit, terrier]
  - name: Overboard
    who: the owner of the lost {item}
    is: dropped [the {item}] overboard
    isNot: did not drop the {item} overboard
    mention: the lost {item}
    items: [boot, camera, frying pan, kettle, mop, phone, spanner, torch]
  - name: Instrument
    who: the {item} player
    is: plays [the {item}]
    isNot: does not play the {item}
    mention: the {item} player
    items: [accordion, bagpipes, banjo, concertina, fiddle, harmonica, mandolin, tin whistle]
  - name: Old job
    who: the former {item}
    is: was once [{a item}]
    isNot: was never {a item}
    mention: the former {item}
    items: [acrobat, banker, barber, chef, judge, locksmith, magician, plumber, vet]
sentences:
  nextTo:
    - "{a} is moored next to {b}."
    - "{a} and {b} have neighbouring moorings."
  end:
    - "{a} is moored at one end of the line."
    - "{a} has either the first mooring or the last."
  odd:
    - "{a} has an odd-numbered mooring."
    - "{a} is at one of the odd-numbered moorings."
  even:
    - "{a} has an even-numbered mooring."
    - "{a} is at a mooring with an even number."
stories:
  - title: Polly Put the Kettle In
    text: >-
      In a whole summer of fishing with a magnet, Ravi has caught nine bolts and a shopping trolley. This morning he
      landed a handsome kettle. His mother says that it must belong to one of the boaters, and that it is not coming
      in the car.
    about: "Overboard: kettle"
    question: Who dropped the kettle overboard?
    answer: Ravi returned it to {who}, who tipped out a newt and offered him tea.
  - title: Thumbing a Lift
    text: >-
      A student has missed the last coach to Oxford, and term begins in a fortnight. The lock-keeper reckons that a
      narrowboat could just about do it. He is fairly sure that one of these {count} boats is going that way.
    about: "Bound for: Oxford"
    question: Who is bound for Oxford?
    answer: The student set off with {who} and, for the first time ever, finished the reading list.
  - title: An Empty Scuttle
    text: >-
      There is ice on the inside of the toll house windows, and the scuttle is empty. Mrs Garrity has put on two coats
      and borrowed a sledge. She has no wish to drag it any farther along the towpath than she must.
    about: "Sells: coal"
    seeks: Mooring
    question: At which mooring can she buy coal?
    answer: She filled the sledge at mooring {answer}, and was so warm from pulling it home that she never lit the fire.
  - title: Adrift Before Breakfast
    text: >-
      The rope at mooring {last} has worked loose, and the boat is swinging gently across the canal with its curtains
      drawn. An early jogger has grabbed the end. He could shout much more usefully if he knew the sleeper’s name.
    about: "Mooring: last"
    question: Who is at the last mooring?
    answer: The shouting woke {who}, who looked out and wondered where the towpath had gone.
  - title: Order, Order!
    text: >-
      Two anglers have hooked the same fish, and neither will let go. It has been going on since lunch. The towpath
      ranger has heard that one of the boaters used to be a judge, and thinks it is time for a ruling.
    about: "Old job: judge"
    question: Who was once a judge?
    answer: After hearing both sides, {who} found in favour of the fish.
  - title: Low Bridge Ahead
    text: >-
      The lengthsman has measured the next bridge and the water level, and then measured them again. Every boat here
      will clear it, but a gnome on the roof will not. He hopes to break the news while the gnome still has a hat.
    about: "On the roof: gnome"
    question: Who has a gnome on the roof?
    answer: At the bridge, {who} laid the gnome down for a short nap.
  - title: A Wail in the Tunnel
    text: >-
      People in the village are saying that the canal tunnel is haunted. A dreadful moaning comes out of it every
      evening at six. The schoolmistress, who grew up in Inverness, knows bagpipes when she hears them and means to
      put a stop to the rumour.
    about: "Instrument: bagpipes"
    question: Who plays the bagpipes?
    answer: The ghost is {who}, who had gone in there so as not to bother anyone.
  - title: Stowaway
    text: >-
      The baker’s boy delivered rolls to all {count} boats, and thought that his basket still felt heavy. Under the
      cloth he has found a kitten, fast asleep and covered in flour. He has no idea at which stop it got in.
    about: "Shipmate: kitten"
    question: Whose shipmate is the kitten?
    answer: The kitten was delivered to {who}, at no extra charge.
  - title: Slow and Steady
    text: >-
      To general astonishment, the canal office has received a complaint that the Slowcoach was speeding. A duck is
      said to have been overtaken. The clerk is obliged to write to the skipper, once she has stopped laughing.
    about: "Boat: Slowcoach"
    question: Who lives aboard the Slowcoach?
    answer: The letter went to {who}, who has had it framed.
  - title: Be Prepared to Ask
    text: >-
      The only tap for miles stands at mooring {first}, and a troop of Scouts has been let loose there with a hose.
      They have filled two bottles and, through an open hatch, a good deal of the boat. Their leader is going to ask
      whether the owner needs any odd jobs done.
    about: "Mooring: first"
    question: Who is at mooring 1?
    answer: Twenty Scouts bailed out the boat, while {who} stood guard over the tap.
  - title: Where Next for Dot?
    text: >-
      Dot’s sister has knitted a birthday jumper and wants to post it ahead, to be waiting when the boat gets in. Dot
      did say where she should send it, but the line was bad and a lock was filling at the time.
    about: "Boater: Dot"
    seeks: Bound for
    question: Where is Dot bound for?
    answer: The parcel went to {answer}, and beat the boat by three weeks.
  - title: Fudging the Issue
    text: >-
      Mr Okafor told his wife that he walks the towpath every day for his health. She has found thirty fudge wrappers
      in his anorak. She is on her way down to the moorings now, and would like to meet his supplier.
    about: "Sells: fudge"
    question: Who sells fudge?
    answer: She had a long talk with {who}, and these days the Okafors take their walk together.
  - title: Locked Out at the Lock
    text: >-
      It has not escaped the lock-keeper that there is something funny about his being locked out. Everyone who passes
      has mentioned it. He would be grateful if, instead, one of them could direct him to the boater who used to be a
      locksmith.
    about: "Old job: locksmith"
    seeks: Mooring
    question: At which mooring is the former locksmith?
    answer: Help came from mooring {answer}, and needed eight seconds and a hairpin.
  - title: Comet Tonight
    text: >-
      A comet is due at ten, and will not be back for four hundred years. Nine-year-old Suki does not feel that she
      can wait. From the bridge she once saw a telescope on a cabin roof, and her father has agreed to ask.
    about: "On the roof: telescope"
    question: Who has a telescope on the roof?
    answer: Thanks to {who}, Suki saw the comet and stayed up until midnight, which she rated about equal.
  - title: Signs of the Times
    text: >-
      The signwriter has rubbed down the boat at mooring {last} ready for fresh lettering, and made a very thorough
      job of it. Not a trace of the old name is left. He has just realised that he never wrote it down, and the owner
      is out.
    about: "Mooring: last"
    seeks: Boat
    question: What is the boat at the last mooring called?
    answer: He painted “{answer}” in his best gold, and never said a word.
  - title: Ringing Wet
    text: >-
      The dredger has brought up a phone, and after a night in a bowl of rice it has started ringing. The caller is
      somebody’s mother. The dredgerman has been listening for twenty minutes and would dearly like to pass her on.
    about: "Overboard: phone"
    question: Who dropped the phone overboard?
    answer: He handed the phone to {who}, whose mother carried on without noticing.
  - title: One Fiddle Short
    text: >-
      The barn dance starts at eight, and the band’s fiddler has shut his thumb in a gate. Sixty people have paid for
      tickets. The caller has run down to the canal, where she is sure she heard a jig last night.
    about: "Instrument: fiddle"
    question: Who plays the fiddle?
    answer: The dance was saved by {who}, who was paid in pie.
  - title: Head for Heights
    text: >-
      The way to Llangollen crosses an aqueduct taller than a church, with no railing on one side. A radio reporter
      wants to ride over it and describe her feelings. All she needs is a boater who is going there.
    about: "Bound for: Llangollen"
    question: Who is bound for Llangollen?
    answer: She crossed with {who}, and broadcast a fine description of the cabin floor.
  - title: Herding Instinct
    text: >-
      An entire party of ramblers has been rounded up and penned in the picnic area by a collie. They are quite
      comfortable, but they have a train to catch. One of them is going to make a dash for the owner’s boat.
    about: "Shipmate: collie"
    seeks: Mooring
    question: To which mooring should the rambler run?
    answer: A whistle from mooring {answer} released them all, in a nice tight group.
  - title: Open for Business
    text: >-
      The floating market opens on Saturday, and the printer is setting the leaflet in mooring order. He has come
      unstuck on the very first line, where a raindrop has landed on the organiser’s handwriting. It might say almost
      anything.
    about: "Mooring: first"
    seeks: Sells
    question: What is sold at mooring 1?
    answer: The word was “{answer}”, and he had been about to put “walruses”.
  - title: Born on the Kingfisher
    text: >-
      An old gentleman has been standing on the bridge with a brown photograph. He was born aboard the Kingfisher in
      her working days, and has just heard that she is still afloat. He is too shy to go knocking on hatches.
    about: "Boat: Kingfisher"
    question: Who lives aboard the Kingfisher?
    answer: He was welcomed aboard by {who}, and remembered to duck in all the right places.
  - title: Tricks of a Former Trade
    text: >-
      The entertainer has cancelled, and a dozen six-year-olds are loose in the garden of the canalside café. The
      birthday girl’s father is holding the door shut. A waitress thinks that one of the boaters used to do magic for
      a living.
    about: "Old job: magician"
    question: Who was once a magician?
    answer: For a whole hour {who} kept them quiet, which the father thought the best trick of all.
  - title: Nesting Rights
    text: >-
      A pair of swans has built a nest on the stern rope at mooring {last}, and there are seven eggs in it. By law the
      nest cannot be moved. The ranger has to tell somebody that the cruise is off until June.
    about: "Mooring: last"
    question: Who is at the last mooring?
    answer: The news was taken well by {who}, who has already named all seven.
  - title: Cinderella of the Cut
    text: >-
      A single boot has floated down to the weir, upright and in excellent condition. The weir-keeper’s small daughter
      knows exactly what is done in these cases. She proposes to try it on all {count} boaters unless somebody can
      save her the trouble.
    about: "Overboard: boot"
    question: Who dropped the boot overboard?
    answer: It fitted {who}, who was told to live happily ever after.
  - title: Front of the Parade
    text: >-
      At dusk the boats will set off in a lantern procession, led by the one at mooring {first}. The commentator has a
      microphone, a flask and a page of jokes. What he lacks is the name of the first person he has to announce.
    about: "Mooring: first"
    question: Who is at mooring 1?
    answer: The crowd cheered {who} all the way past, which at that speed was tiring.
