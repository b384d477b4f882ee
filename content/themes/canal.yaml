name: Along the towpath
description: Narrowboats moored in a line, with their boaters’ trades, pets and mishaps.
cover:
  motifs: [canoe, duck, swan, fishing-pole, bicycle, anchor]
  colour: teal
  headline: Who is moored where?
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
    who: ["the {item}’s skipper", "the owner of the {item}"]
    is: lives on [the {item}]
    isNot: does not live on the {item}
    to: the {item} belongs to
    notTo: the {item} does not belong to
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
    is: is heading for [{item}]
    isNot: is not heading for {item}
    mention: the trip to {item}
    items: [Bath, Birmingham, Chester, Leeds, Llangollen, London, Oxford, Skipton, Stratford]
  - name: On the roof
    who: ["the boater with the {item}", "the {item}’s owner"]
    is: has [the {item}]
    isNot: does not have the {item}
    mention: the {item}
    items: [bicycle, canoe, deckchair, gnome, herb garden, solar panel, telescope, wheelbarrow]
  - name: Shipmate
    who: the {item}’s owner
    is: keeps [the {item}]
    isNot: does not keep the {item}
    to: the {item} lives with
    notTo: the {item} does not live with
    mention: the {item}
    items: [budgie, cockatoo, collie, ferret, greyhound, kitten, rabbit, terrier]
  - name: Overboard
    who: whoever lost the {item}
    is: lost [the {item}]
    isNot: did not lose the {item}
    mention: the {item}
    items: [boot, camera, frying pan, kettle, mop, phone, spanner, torch]
  - name: Instrument
    who: the {item} player
    is: plays [the {item}]
    isNot: does not play the {item}
    mention: the {item} player
    items:
      - { name: accordion, who: the accordionist }
      - { name: bagpipes, who: whoever plays the bagpipes }
      - banjo
      - concertina
      - { name: fiddle, who: the fiddler }
      - harmonica
      - mandolin
      - tin whistle
  - name: Old job
    who: the former {item}
    is: was once [{a item}]
    isNot: was never {a item}
    mention: the former {item}
    items: [acrobat, banker, barber, chef, judge, locksmith, magician, plumber, vet]
sentences:
  before:
    - "{a} is moored somewhere to the left of {b}."
    - "{b} is moored somewhere to the right of {a}."
    - "{a} is moored further left than {b}."
    - "{b} is moored further right than {a}."
    - "{a} has a lower mooring number than {b}."
  directly:
    - "{a} is moored directly to the left of {b}."
    - "{b} is moored directly to the right of {a}."
    - "{a} is moored immediately left of {b}."
    - "{b} is moored immediately right of {a}."
  between:
    - "{b} is moored somewhere to the right of {a} and somewhere to the left of {c}."
    - "{b} is moored further right than {a} but further left than {c}."
    - "{b} is moored further left than {c} but further right than {a}."
  offset:
    - "{a} is {gap} to the left of {b}."
    - "{b} is {gap} to the right of {a}."
  nextTo:
    - "{a} is moored next to {b}."
    - "{a} and {b} have neighbouring moorings."
    - "{a} has tied up next to {b}."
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
      What I did this summer, by Ravi. I went fishing with a magnet. I caught nine bolts and a shopping trolley. Then
      I caught a KETTLE. Mum says it belongs to one of the {count} boaters at the moorings and it is not coming in the
      car.
    about: "Overboard: kettle"
    question: Who dropped the kettle overboard?
    answer: Ravi returned it to {who}, who tipped out a newt and offered him tea.
    asides: [{ about: "Overboard: kettle", text: who must be dying for a cup of tea }]
  - title: Thumbing a Lift
    text: >-
      “When do you need to be in Oxford?” asked the lock-keeper. “Term begins in a fortnight.” He looked along the
      {count} boats at the moorings. “One of them’s going your way,” he said. “It’ll be tight.”
    about: "Bound for: Oxford"
    question: Who is bound for Oxford?
    answer: The student set off with {who} and, for the first time ever, finished the reading list.
    asides: [{ about: "Bound for: Oxford", text: who is not to be rushed }]
  - title: An Empty Scuttle
    text: >-
      There is ice on the inside of the toll house windows, and the scuttle is empty. Mrs Garrity has put on two coats
      and borrowed a sledge. Each of the {count} boaters on the towpath sells something, and she has no wish to drag
      it past them all.
    about: "Sells: coal"
    seeks: Mooring
    question: At which mooring can she buy coal?
    answer: She filled the sledge at mooring {answer}, and was so warm from pulling it home that she never lit the fire.
    asides: [{ about: "Sells: coal", text: who is doing very well out of the weather }]
  - title: Adrift Before Breakfast
    text: >-
      Hello? Is that the canal office? I’m out jogging, I’m by your {count} moorings, and the boat at the last one has
      come loose. I’ve got the rope. The curtains are shut. I’ve tried shouting “Ahoy”. Have you got a name?
    about: "Mooring: last"
    question: Who is at the last mooring?
    answer: The shouting woke {who}, who looked out and wondered where the towpath had gone.
  - title: Order, Order!
    text: >-
      Two anglers have hooked the same fish, and neither will let go. It has been going on since lunch. The towpath
      ranger has heard that one of the {count} boaters moored here used to be a judge, and thinks it is time for a
      ruling.
    about: "Old job: judge"
    question: Who was once a judge?
    answer: After hearing both sides, {who} found in favour of the fish.
    asides: [{ about: "Old job: judge", text: who still dislikes being interrupted }]
  - title: Low Bridge Ahead
    text: >-
      Notice to the {count} boaters at these moorings. After the rain, headroom at the next bridge is reduced. I have
      measured twice. Your boats will clear it. The gnome on one of your roofs will not.
    about: "On the roof: gnome"
    question: Who has a gnome on the roof?
    answer: At the bridge, {who} laid the gnome down for a short nap.
    asides: [{ about: "On the roof: gnome", text: who should take this seriously }]
  - title: A Wail in the Tunnel
    text: >-
      The tunnel is not haunted, children. I grew up in Inverness, and I know bagpipes when I hear them. Get into
      pairs. We are going down to the moorings to ask the {count} boaters, and then we shall have no more of this
      nonsense.
    about: "Instrument: bagpipes"
    question: Who plays the bagpipes?
    answer: The ghost is {who}, who had gone in there so as not to bother anyone.
    asides: [{ about: "Instrument: bagpipes", text: "who is flesh and blood, children" }]
  - title: Stowaway
    text: >-
      The baker’s boy delivered rolls to all {count} boats, and thought that his basket still felt heavy. Under the
      cloth he has found a kitten, fast asleep and covered in flour. He has no idea at which stop it got in.
    about: "Shipmate: kitten"
    question: Whose shipmate is the kitten?
    answer: The kitten was delivered to {who}, at no extra charge.
    asides: [{ about: "Shipmate: kitten", text: who is searching under the bunks }]
  - title: Slow and Steady
    text: >-
      Dear Skipper, We have received a complaint that the Slowcoach, one of {count} boats now at our moorings, was
      speeding on the 14th. A duck is said to have been overtaken. Your comments are invited.
    about: "Boat: Slowcoach"
    question: To whom should the canal office send this?
    answer: The letter went to {who}, who has had it framed.
    asides: [{ about: "Boat: Slowcoach", text: who is said to have made a ripple }]
  - title: Where Next for Dot?
    text: >-
      “Send it ahead,” said Dot. “There are {count} of us moored here, all going different ways, but I’ll be in…” Then
      the lock began to fill. Her sister has the birthday jumper wrapped, and a pen in her hand.
    about: "Boater: Dot"
    seeks: Bound for
    question: Where is Dot bound for?
    answer: The parcel went to {answer}, and beat the boat by three weeks.
    asides: [{ about: "Boater: Dot", text: who never calls from anywhere quiet }]
  - title: Fudging the Issue
    text: >-
      For his health, he said. Every day, along that towpath, for his health. I have just found thirty fudge wrappers
      in his anorak. There are {count} boats trading down there, and I would like to meet my husband’s supplier.
    about: "Sells: fudge"
    question: Who sells fudge?
    answer: Mrs Okafor had a long talk with {who}, and these days the Okafors take their walk together.
    asides: [{ about: "Sells: fudge", text: who has had a fortune out of us }]
  - title: Locked Out at the Lock
    text: >-
      It has not escaped the lock-keeper that there is something funny about his being locked out. Everyone who passes
      has mentioned it. He would be grateful if, instead, one of them could direct him to whichever of the {count}
      boaters used to be a locksmith.
    about: "Old job: locksmith"
    seeks: Mooring
    question: At which mooring is the former locksmith?
    answer: Help came from mooring {answer}, and needed eight seconds and a hairpin.
    asides: [{ about: "Old job: locksmith", text: who will doubtless find it funny too }]
  - title: Comet Tonight
    text: >-
      A comet is due at ten, and will not be back for four hundred years. Suki, who is nine, has heard that one of the
      {count} boaters at the moorings has a telescope on the roof. Her father has agreed to ask.
    about: "On the roof: telescope"
    question: Who has a telescope on the roof?
    answer: Thanks to {who}, Suki saw the comet and stayed up until midnight, which she rated about equal.
  - title: Ringing Wet
    text: >-
      The dredger has brought up a phone, and after a night in a bowl of rice it has started ringing. The caller is
      somebody’s mother. The dredgerman has been listening for twenty minutes and would dearly like to pass her on to
      the right one of the {count} boaters.
    about: "Overboard: phone"
    question: Who dropped the phone overboard?
    answer: He handed the phone to {who}, whose mother carried on without noticing.
    asides: [{ about: "Overboard: phone", text: "who never calls, apparently" }]
  - title: One Fiddle Short
    text: >-
      URGENT. Fiddle player needed for barn dance TONIGHT, ours having shut his thumb in a gate. We know that one of
      you {count} boaters plays, because we heard you. Pie provided.
    about: "Instrument: fiddle"
    question: Who plays the fiddle?
    answer: The dance was saved by {who}, who was paid in pie.
  - title: Head for Heights
    text: >-
      “…and tomorrow, listeners, I shall be crossing an aqueduct taller than a church, on a boat bound for Llangollen.
      I have {count} boaters here at the moorings, and I just need to find out which is taking me. I’m told there is a
      railing. On one side.”
    about: "Bound for: Llangollen"
    question: Who is bound for Llangollen?
    answer: The reporter crossed with {who}, and broadcast a fine description of the cabin floor.
    asides: [{ about: "Bound for: Llangollen", text: who assures me it is perfectly safe }]
  - title: Herding Instinct
    text: >-
      An entire party of ramblers has been rounded up and penned in the picnic area by a collie. They are quite
      comfortable, but they have a train to catch. One of them is going to make a dash for the {count} boats, to find
      its owner.
    about: "Shipmate: collie"
    seeks: Mooring
    question: To which mooring should the rambler run?
    answer: A whistle from mooring {answer} released them all, in a nice tight group.
    asides: [{ about: "Shipmate: collie", text: who trained it rather too well }]
  - title: Born on the Kingfisher
    text: >-
      An old gentleman is standing on the bridge with a brown photograph. He was born aboard the Kingfisher in her
      working days, and has heard that she is one of the {count} boats moored below. He would like to meet her
      skipper.
    about: "Boat: Kingfisher"
    question: Who lives aboard the Kingfisher?
    answer: He was welcomed aboard by {who}, and remembered to duck in all the right places.
  - title: Nesting Rights
    text: >-
      Ranger’s diary, April 9. Checked all {count} boats. Swans have nested on the stern rope at mooring {last}; seven
      eggs. Cannot be moved. Must tell the owner that the cruise is off until June.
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
    asides: [{ about: "Overboard: boot", text: who has been hopping since Monday }]
  - title: Below Cropper’s Lock
    text: >-
      There is room for {count} boats at the moorings below Cropper’s Lock, and tonight every space is taken.
    about: "Boat: Teasel"
    question: Who lives on the Teasel?
    answer: The Teasel belongs to {who}.
  - title: The Floating Market
    text: >-
      Once a month, {count} trading boats tie up along the towpath and open their hatches. Each has something different
      to sell.
    about: "Sells: honey"
    question: Who sells honey?
    answer: The honey is sold by {who}.
  - title: Waiting for the Lock
    text: >-
      The lock is closed for repairs until Monday. Meanwhile {count} boaters, all bound for different places, are moored
      in a line and getting to know one another.
    about: "Bound for: Chester"
    question: Who is heading for Chester?
    answer: It is {who} who is heading for Chester.
  - title: Crew of Two
    text: >-
      None of the {count} boaters at Fox Bridge lives quite alone, since each has an animal on board.
    about: "Shipmate: terrier"
    question: Who keeps the terrier?
    answer: The terrier lives with {who}.
  - title: Music on the Towpath
    text: >-
      On summer evenings, the {count} people moored by the Navigation Inn bring out their instruments and play until
      dark.
    about: "Instrument: banjo"
    question: Who plays the banjo?
    answer: The banjo is played by {who}.
  - title: Second Careers
    text: >-
      The {count} boaters wintering at Long Wharf all had quite different jobs before they took to the water.
    about: "Old job: chef"
    question: Who was once a chef?
    answer: The former chef is {who}.
  - title: Everyone Does It Once
    text: >-
      Sooner or later, every boater drops something in the canal. The {count} moored at Hatton last night were comparing
      their losses.
    about: "Overboard: torch"
    question: Who lost the torch?
    answer: The torch was lost by {who}.
  - title: No Room Inside
    text: >-
      Space is tight on a narrowboat, and whatever will not fit inside goes on the roof. From the bridge you can look
      down on {count} of them.
    about: "Boater: Hilda"
    seeks: On the roof
    question: What is on Hilda’s roof?
    answer: Hilda has the {answer}.
