name: The artists’ mews
description: A row of studios, with their artists’ materials, subjects and props.
words: { verb: works, place: studio, places: studios, person: artist, people: artists }
axis:
  name: Studio
  kind: row
  is: ["has [studio {item}]", "rents the {ordinal} studio"]
  isNot: ["does not have studio {item}", "does not rent the {ordinal} studio"]
categories:
  - name: Artist
    who: "{item}"
    items: [Anouk, Basil, Cleo, Dmitri, Esme, Felix, Gita, Hugo, Imani, Jun, Lola, Milo]
  - name: Medium
    who: the {item} artist
    is: works in [{item}]
    isNot: does not work in {item}
    mention: the {item} artist
    items: [chalk, charcoal, clay, collage, glass, ink, mosaic, watercolour, wire]
  - name: Subject
    who: the artist inspired by {item}
    is: is inspired by [{item}]
    isNot: is not inspired by {item}
    mention: the artist inspired by {item}
    items: [bridges, clouds, dancers, horses, pears, ships, trees, volcanoes, windmills]
  - name: Door
    who: the artist with the {item} door
    is: has [the {item} door]
    isNot: does not have the {item} door
    mention: the {item} door
    items: [amber, cobalt, crimson, emerald, lilac, ochre, olive, silver]
  - name: Prop
    who: the owner of the {item}
    is: owns [the {item}]
    isNot: does not own the {item}
    mention: the {item}
    items: [birdcage, globe, harp, helmet, mirror, parasol, skeleton, throne]
  - name: Outfit
    who: the artist in the {item}
    is: wears [the {item}]
    isNot: does not wear the {item}
    mention: the {item}
    items: [apron, beret, boiler suit, bow tie, cape, cardigan, smock, waistcoat]
  - name: Music
    who: the {item} fan
    is: listens to [{item}]
    isNot: does not listen to {item}
    mention: the {item} fan
    items: [disco, flamenco, folk, jazz, opera, punk, reggae, soul]
  - name: Client
    who: the artist hired by the {item}
    is: has a commission from [the {item}]
    isNot: does not have a commission from the {item}
    mention: the commission from the {item}
    items: [airport, bank, cathedral, hospital, hotel, library, palace, theatre, zoo]
  - name: Snack
    who: the {item} eater
    is: snacks on [{item}]
    isNot: does not snack on {item}
    mention: the {item}
    items: [flapjack, fruitcake, liquorice, marzipan, nougat, popcorn, shortbread, toast]
sentences:
  nextTo:
    - "{a} works next door to {b}."
    - "{a} and {b} have neighbouring studios."
stories:
  - title: Bones of Contention
    text: >-
      The window cleaner has come down his ladder much faster than he went up. There is a skeleton in one of the
      studios, he says, and it is wearing a scarf. The caretaker had better ask its owner to turn it to face the wall.
    about: "Prop: skeleton"
    question: Who owns the skeleton?
    answer: It belongs to {who}, who calls it Gerald and says that he likes the view.
  - title: Unsigned
    text: >-
      A charcoal drawing, found propped against the bins in the mews, has just won the city’s biggest art prize. The
      dustman who entered it is an honest man. He would like to hand over the cheque, less the entry fee.
    about: "Medium: charcoal"
    question: Who works in charcoal?
    answer: The cheque went to {who}, who is now going through the bins for the rest.
  - title: Hold Your Horses
    text: >-
      A groom has turned up at the mews with a shire horse, booked for a sitting at ten. The yard is narrow, and the
      horse does not do reversing. It would be as well to pick the right door first time.
    about: "Subject: horses"
    seeks: Studio
    question: Which studio belongs to the artist inspired by horses?
    answer: The horse went to studio {answer}, and kept stiller than any model the mews has known.
  - title: Drip Painting
    text: >-
      The roof of studio {last} has leaked for a year, and the landlord has finally sent a builder. He has been warned
      that the tenant now regards the buckets as a work of art. He wants to talk it over before touching anything.
    about: "Studio: last"
    question: Who has the last studio?
    answer: The roof was mended, but only after {who} had sold the buckets to a gallery.
  - title: Top Note
    text: >-
      Every afternoon a soprano reaches the same high note on somebody’s record player, and the china merchant behind
      the mews loses another tumbler. He is down to his last four. He has decided to call on the opera lover.
    about: "Music: opera"
    question: Who listens to opera?
    answer: These days {who} rings him just before the aria, and he holds on to the shelf.
  - title: Elephant in the Room
    text: >-
      The zoo commissioned a portrait of its oldest elephant, and the keeper has come to collect it. Only now, looking
      at his small van, does he recall that the order said “life-size”. He needs a word with the artist.
    about: "Client: zoo"
    question: Who has a commission from the zoo?
    answer: Luckily {who} had made it in sections, and the trunk went on the roof.
  - title: Caped Crusader
    text: >-
      A figure in a cape stopped a runaway pushchair on the hill, bowed, and vanished into the mews. The baby’s
      brother is convinced that he has seen a superhero. He has drawn a thank-you card and insists on delivering it.
    about: "Outfit: cape"
    question: Who wears the cape?
    answer: The card was accepted by {who}, who asked him to keep the secret.
  - title: Where There’s Smoke
    text: >-
      For the third time this month, all {count} artists are standing in the yard while the alarm rings. The fire
      officer has found no blaze, only a familiar smell. She has a leaflet for whoever it is that lives on toast.
    about: "Snack: toast"
    question: Who snacks on toast?
    answer: The leaflet went to {who}, who has been looking at the burnt slices with professional interest.
  - title: Opening Night
    text: >-
      Open Studios weekend begins tonight with the mayor cutting a ribbon at studio {first} and praising the artist
      there, whose work he has long admired. So it says in his speech. In the car, he asks his driver who that is.
    about: "Studio: first"
    question: Who has studio 1?
    answer: The mayor spoke warmly of {who}, and went on to admire the fire extinguisher.
  - title: Out of the Blue
    text: >-
      A dealer from New York was told to knock at the cobalt door and prepare to be amazed. She has stood in the mews
      for ten minutes, too proud to admit that she is not sure which colour that is. She will have to ask by name.
    about: "Door: cobalt"
    question: Who has the cobalt door?
    answer: She asked for {who}, bought everything in the room and made an offer for the door.
  - title: What Cleo Sees
    text: >-
      Uncle Ron has been given an original Cleo for his birthday, and it is very modern. He is fond of it, but the
      artist is coming to lunch and he would like to say something intelligent. It would help to know what it is of.
    about: "Artist: Cleo"
    seeks: Subject
    question: What is Cleo inspired by?
    answer: “Marvellous {answer},” he said, and Cleo kindly turned it the right way up.
  - title: Feat of Clay
    text: >-
      Half a ton of wet clay is sitting on a lorry at the entrance to the mews. The driver is paid to unload it once.
      Wherever he puts it down, he says, is where it is going to live.
    about: "Medium: clay"
    seeks: Studio
    question: Which studio should get the clay?
    answer: It was left at studio {answer}, with the driver’s thumbprint as a free gift.
  - title: A Cloudy Outlook
    text: >-
      The weather forecaster is retiring after thirty years, and her colleagues want to give her something to remember
      them by. One of the artists in the mews does nothing but clouds. They have had a collection and are ready to
      buy.
    about: "Subject: clouds"
    question: Who is inspired by clouds?
    answer: They bought a piece from {who}, and the forecaster took one look and fetched her umbrella.
  - title: Reflected Glory
    text: >-
      At eleven each morning, a dazzling beam of light shoots out of the mews and across the bowling green. It has
      already decided one championship. The club captain has traced it to a large mirror, and would like it moved an
      inch.
    about: "Prop: mirror"
    question: Who owns the mirror?
    answer: The mirror was moved by {who}, and the captain has had to find another excuse.
  - title: Through the Wall
    text: >-
      The yoga class in the hall behind studio {last} can hear just enough through the wall to be distracted. Their
      teacher has given up fighting it. If she can find out what sort of music it is, she will work it into the
      lesson.
    about: "Studio: last"
    seeks: Music
    question: What music is played in the last studio?
    answer: Yoga with {answer} now has a waiting list.
  - title: By Appointment
    text: >-
      A footman has arrived with a thick cream envelope for “the artist engaged by the palace”. Asked which one that
      might be, all {count} artists have looked modest and said nothing. He is not allowed to go home until he has
      delivered it.
    about: "Client: palace"
    question: Who has a commission from the palace?
    answer: The letter was for {who}, and asked if the ears could be a little smaller.
  - title: Lost in the Wash
    text: >-
      The new assistant at the launderette has got forty years of stains out of a smock, and is very proud. The
      manager has gone pale. She thinks it would be kinder to prepare the owner before the bag is opened.
    about: "Outfit: smock"
    question: Who wears the smock?
    answer: It came as a shock to {who}, who had forgotten that it had stripes.
  - title: Still Life, with Bite
    text: >-
      A bowl of marzipan fruit was set out for the evening drawing class, and by the tea break it was just a bowl. The
      tutor does not suspect her pupils. She happens to know that one of the artists in the mews cannot resist the
      stuff.
    about: "Snack: marzipan"
    question: Who snacks on marzipan?
    answer: A full confession came from {who}, who sat for the class instead.
  - title: Plaque Attack
    text: >-
      It has been discovered that a great painter once rented studio {first} for a fortnight and left without paying.
      The heritage society wants to put up a plaque. Its secretary needs the present tenant’s consent to drill four
      holes.
    about: "Studio: first"
    question: Who has studio 1?
    answer: Consent was given by {who}, on condition that the society left room for a second plaque.
  - title: A Pane in the Neck
    text: >-
      A cricket ball has gone through the chapel window and removed a saint’s left foot. The verger would like it
      replaced before the bishop comes on Sunday. One of the artists works in glass, if only he could remember which.
    about: "Medium: glass"
    question: Who works in glass?
    answer: The new foot was made by {who}, and only the bishop noticed the cricket boot.
  - title: Seeing Red
    text: >-
      “It’s the crimson door,” said the voice that ordered six pizzas. That was all very well, but the mews is lit by
      one orange lamp, and under it every door looks brown. The rider can feel the boxes cooling.
    about: "Door: crimson"
    seeks: Studio
    question: Which studio has the crimson door?
    answer: The pizzas reached studio {answer} just warm, and were sketched before they were eaten.
  - title: The Captain Spots a Mistake
    text: >-
      Captain Orr has walked round the summer exhibition and found a mistake in the rigging of exhibit 94. He has not
      slept properly since. He has come to the mews with a diagram, looking for the artist who does ships.
    about: "Subject: ships"
    question: Who is inspired by ships?
    answer: He spent a happy day with {who}, who got no work done but can now tie six knots.
  - title: Rubbish or Not?
    text: >-
      The new cleaner has found a box of odds and ends outside studio {first}, and the bin lorry is coming. She once
      threw away a masterpiece at her last job. This time she means to check what the tenant makes things from.
    about: "Studio: first"
    seeks: Medium
    question: What does the artist in studio 1 work in?
    answer: The tenant works in {answer}, and has been wondering for weeks why nobody takes that box away.
  - title: Blue Note Under the Door
    text: >-
      An elderly man stopped in the mews yesterday and stood quite still. Somebody was playing a jazz record that he
      made at nineteen, and he had thought every copy was lost. He has come back today with his granddaughter, to ask
      if she might hear it.
    about: "Music: jazz"
    question: Who listens to jazz?
    answer: They were asked in by {who}, who played it three times and had him sign the sleeve.
  - title: The Cat’s Choice
    text: >-
      The bookshop’s cat has been coming home smelling of somebody else’s cushions. Today the bookseller followed her,
      and watched her stroll into studio {last} as if she paid the rent. He thinks it is time the two households met.
    about: "Studio: last"
    question: Who has the last studio?
    answer: The cat has been sitting for {who} since Easter, under another name.
