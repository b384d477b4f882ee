name: The artists’ mews
description: A row of studios, with their artists’ materials, subjects and props.
cover:
  motifs: [artist-palette, paintbrush, framed-picture, amphora, camera, crayon]
  colour: pink
  headline: Who made what?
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
    who: the artist working in {item}
    is: works in [{item}]
    isNot: does not work in {item}
    mention: the artist working in {item}
    items:
      - chalk
      - charcoal
      - clay
      - { name: collage, who: the collage artist }
      - { name: glass, who: the glass artist }
      - ink
      - { name: mosaic, who: the mosaic artist }
      - { name: watercolour, who: the watercolour artist }
      - wire
  - name: Subject
    who: the artist inspired by {item}
    is: is inspired by [{item}]
    isNot: is not inspired by {item}
    mention: the artist inspired by {item}
    items: [bridges, clouds, dancers, horses, pears, ships, trees, volcanoes, windmills]
  - name: Door
    who: ["the artist with the {item} door", "whoever has the {item} door"]
    is: has [the {item} door]
    isNot: does not have the {item} door
    mention: the {item} door
    items: [amber, cobalt, crimson, emerald, lilac, ochre, olive, silver]
  - name: Prop
    who: the {item}’s owner
    is: owns [the {item}]
    isNot: does not own the {item}
    to: the {item} belongs to
    notTo: the {item} does not belong to
    mention: the {item}
    items: [birdcage, globe, harp, helmet, mirror, parasol, skeleton, throne]
  - name: Outfit
    who: ["the artist in the {item}", "whoever wears the {item}"]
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
    is: works for [the {item}]
    isNot: does not work for the {item}
    to: the {item} has hired
    notTo: the {item} has not hired
    mention: the commission from the {item}
    items: [airport, bank, cathedral, hospital, hotel, library, palace, theatre, zoo]
  - name: Snack
    optional: true
    who: whoever eats {item}
    is: eats [{item}]
    isNot: does not eat {item}
    mention: the {item}
    items: [flapjack, fruitcake, liquorice, marzipan, nougat, popcorn, shortbread, toast]
sentences:
  before:
    - "{a} works somewhere to the left of {b}."
    - "{b} works somewhere to the right of {a}."
    - "{a} works further left than {b}."
    - "{b} works further right than {a}."
    - "{a} has a lower studio number than {b}."
  directly:
    - "{a} works directly to the left of {b}."
    - "{b} works directly to the right of {a}."
    - "{a} works immediately left of {b}."
    - "{b} works immediately right of {a}."
    - "{b} works one door to the right of {a}."
  between:
    - "{b} works somewhere to the right of {a} and somewhere to the left of {c}."
    - "{b} works further right than {a} but further left than {c}."
    - "{b} works further left than {c} but further right than {a}."
  offset:
    - "{a} works {gap} to the left of {b}."
    - "{b} works {gap} to the right of {a}."
  nextTo:
    - "{a} works next door to {b}."
    - "{a} and {b} have neighbouring studios."
    - "{a} shares a wall with {b}."
  end:
    - "{a} rents one of the two end studios."
    - "{a} works at one end of the row or the other."
stories:
  - title: Bones of Contention
    text: >-
      I’ve done the windows of those {count} studios for six years and I never complain. But there’s a skeleton in one
      of them now, in a scarf, and it watches me. Either that artist turns it to the wall or you can find another
      window cleaner.
    about: "Prop: skeleton"
    question: Who owns the skeleton?
    answer: It belongs to {who}, who calls it Gerald and says that he likes the view.
    asides: [{ about: "Prop: skeleton", text: who thinks it is funny }]
  - title: Unsigned
    text: >-
      BIN DRAWING TAKES TOP PRIZE. An unsigned work in charcoal, thrown out by one of the {count} artists in the mews,
      has won the city’s richest award. The dustman who entered it wishes to hand over the cheque, less the entry fee.
    about: "Medium: charcoal"
    question: Who works in charcoal?
    answer: The cheque went to {who}, who is now going through the bins for the rest.
    asides: [{ about: "Medium: charcoal", text: who is evidently no judge }]
  - title: Hold Your Horses
    text: >-
      A groom has turned up at the mews with a shire horse, booked for a sitting at ten. There are {count} studios,
      the yard is narrow, and the horse does not do reversing. It would be as well to pick the right door first time.
    about: "Subject: horses"
    seeks: Studio
    question: Which studio belongs to the artist inspired by horses?
    answer: The horse went to studio {answer}, and kept stiller than any model the mews has known.
    asides: [{ about: "Subject: horses", text: who has laid in some carrots }]
  - title: Top Note
    text: >-
      Every afternoon, in one of the {count} studios, a record of an opera reaches the same high note, and the china
      merchant behind the mews loses another tumbler. He is down to his last four.
    about: "Music: opera"
    question: Who listens to opera?
    answer: These days {who} rings him just before the aria, and he holds on to the shelf.
    asides: [{ about: "Music: opera", text: who likes it loud }]
  - title: Elephant in the Room
    text: >-
      “I’ve come from the zoo, for the elephant’s portrait.” “In that van?” “Why not?” “You did order it life-size.”
      “Ah. Which of your {count} artists should I speak to?”
    about: "Client: zoo"
    question: Who has a commission from the zoo?
    answer: Luckily {who} had made it in sections, and the trunk went on the roof.
    asides: [{ about: "Client: zoo", text: who needed a very long ladder }]
  - title: Caped Crusader
    text: >-
      Dear Superhero, Thank you for stopping my sister’s pushchair on the hill. I saw your cape. I saw you go into the
      mews where the {count} artists are. I will not tell anyone. Love from Sam.
    about: "Outfit: cape"
    question: Who wears the cape?
    answer: The card was accepted by {who}, who asked Sam to keep the secret.
    asides: [{ about: "Outfit: cape", text: who can probably fly }]
  - title: Where There’s Smoke
    text: >-
      For the third time this month, all {count} artists are standing in the yard while the alarm rings. The fire
      officer has found no blaze, only a familiar smell. She has a leaflet for whoever it is that lives on toast.
    about: "Snack: toast"
    question: Who snacks on toast?
    answer: The leaflet went to {who}, who has been looking at the burnt slices with professional interest.
    asides: [{ about: "Snack: toast", text: who likes it well done }]
  - title: Out of the Blue
    text: >-
      A dealer from New York was told to knock at the cobalt door and prepare to be amazed. She has stood in front of
      the {count} studios for ten minutes, too proud to admit that she is not sure which colour that is. She will have
      to ask by name.
    about: "Door: cobalt"
    question: Who has the cobalt door?
    answer: She asked for {who}, bought everything in the room and made an offer for the door.
    asides: [{ about: "Door: cobalt", text: who is about to be discovered }]
  - title: What Cleo Sees
    text: >-
      Each of the {count} artists in the mews sticks to one subject, and Uncle Ron has been given an original Cleo. He
      is fond of it. But she is coming to lunch, and it would help to know what it is of.
    about: "Artist: Cleo"
    seeks: Subject
    question: What is Cleo inspired by?
    answer: “Marvellous {answer},” he said, and Cleo kindly turned it the right way up.
    asides: [{ about: "Artist: Cleo", text: who is due at any moment }]
  - title: Feat of Clay
    text: >-
      Half a ton of wet clay, for one of these {count} artists. I’m paid to unload it once. Wherever I put it down is
      where it’s going to live.
    about: "Medium: clay"
    seeks: Studio
    question: Which studio should get the clay?
    answer: It was left at studio {answer}, with the driver’s thumbprint as a free gift.
    asides: [{ about: "Medium: clay", text: who had better have a strong floor }]
  - title: A Cloudy Outlook
    text: >-
      Our weather forecaster retires on Friday after thirty years. We have had a collection, and hear that one of the
      {count} artists in the mews does nothing but clouds. Does anybody know which? Please do not reply to all.
    about: "Subject: clouds"
    question: Who is inspired by clouds?
    answer: They bought a piece from {who}, and the forecaster took one look and fetched her umbrella.
    asides: [{ about: "Subject: clouds", text: who should suit her perfectly }]
  - title: Reflected Glory
    text: >-
      At eleven each morning, a dazzling beam of light shoots out of one of the {count} studios and across the bowling
      green. It has already decided one championship. The club captain has traced it to a large mirror, and would like
      it moved an inch.
    about: "Prop: mirror"
    question: Who owns the mirror?
    answer: The mirror was moved by {who}, and the captain has had to find another excuse.
    asides: [{ about: "Prop: mirror", text: who has cost the club dearly }]
  - title: By Appointment
    text: >-
      A footman has arrived with a thick cream envelope for “the artist engaged by the palace”. Asked which one that
      might be, all {count} artists have looked modest and said nothing. He is not allowed to go home until he has
      delivered it.
    about: "Client: palace"
    question: Who has a commission from the palace?
    answer: The letter was for {who}, and asked if the ears could be a little smaller.
    asides: [{ about: "Client: palace", text: who has been sworn to secrecy }]
  - title: Lost in the Wash
    text: >-
      “I got it all out, Mrs Dunn! Forty years of stains!” “Out of what?” “That old smock, from one of the {count}
      artists in the mews.” The manager of the launderette sat down. “We had better prepare the owner,” she said.
    about: "Outfit: smock"
    question: Who wears the smock?
    answer: It came as a shock to {who}, who had forgotten that it had stripes.
    asides: [{ about: "Outfit: smock", text: who should be told sitting down }]
  - title: Still Life, with Bite
    text: >-
      A bowl of marzipan fruit was set out for the evening drawing class, and by the tea break it was just a bowl. The
      tutor does not suspect her pupils. She happens to know that one of the {count} artists in the mews cannot resist
      the stuff.
    about: "Snack: marzipan"
    question: Who snacks on marzipan?
    answer: A full confession came from {who}, who sat for the class instead.
    asides: [{ about: "Snack: marzipan", text: who did not want any supper }]
  - title: A Pane in the Neck
    text: >-
      A cricket ball has gone through the chapel window and removed a saint’s left foot. The verger would like it
      replaced before the bishop comes on Sunday. One of the {count} artists in the mews works in glass, if only he
      could remember which.
    about: "Medium: glass"
    question: Who works in glass?
    answer: The new foot was made by {who}, and only the bishop noticed the cricket boot.
    asides: [{ about: "Medium: glass", text: who can expect a rush job }]
  - title: Seeing Red
    text: >-
      “It’s the crimson door,” said the voice that ordered six pizzas. That was all very well, but the mews is lit by
      one orange lamp, and under it all {count} artists’ doors look brown. The rider can feel the boxes cooling.
    about: "Door: crimson"
    seeks: Studio
    question: Which studio has the crimson door?
    answer: The pizzas reached studio {answer} just warm, and were sketched before they were eaten.
    asides: [{ about: "Door: crimson", text: who ordered extra anchovies }]
  - title: The Captain Spots a Mistake
    text: >-
      Sir or Madam, The rigging in exhibit 94 is WRONG. No vessel so rigged could leave harbour. I have not slept
      since. I shall call at the mews on Tuesday, with a diagram, and try all {count} studios until I find the artist
      who does ships. Captain Orr.
    about: "Subject: ships"
    question: Who is inspired by ships?
    answer: He spent a happy day with {who}, who got no work done but can now tie six knots.
    asides: [{ about: "Subject: ships", text: who has plainly never been to sea }]
  - title: Blue Note Under the Door
    text: >-
      An elderly man stopped in the mews yesterday and stood quite still. One of the {count} artists was playing a
      jazz record that the old man had made at nineteen, and he had thought every copy was lost. He has come back
      today with his granddaughter, to ask if she might hear it.
    about: "Music: jazz"
    question: Who listens to jazz?
    answer: They were asked in by {who}, who played it three times and had him sign the sleeve.
  - title: The Cat’s Choice
    text: >-
      The bookshop’s cat has been coming home smelling of somebody else’s cushions. Today the bookseller followed her,
      and watched her stroll into the last of the {count} artists’ studios as if she paid the rent. He thinks it is
      time the two households met.
    about: "Studio: last"
    question: Who has the last studio?
    answer: The cat has been sitting for {who} since Easter, under another name.
  - title: Open Studios
    text: >-
      The old stables in Farrier’s Mews have been turned into {count} studios. Their tenants, who all work in different
      materials, are open to visitors this weekend.
    about: "Medium: mosaic"
    question: Who works in mosaic?
    answer: The mosaics are by {who}.
  - title: The Group Show
    text: >-
      The {count} artists in the mews are putting on a show together. Each keeps returning to one subject, so nobody
      will need to read the labels.
    about: "Subject: bridges"
    question: Who is inspired by bridges?
    answer: The bridges are by {who}.
  - title: Artists’ Colours
    text: >-
      The landlord told his {count} tenants that they might paint their own studio doors. Being artists, they took a
      month to choose.
    about: "Door: ochre"
    question: Who has the ochre door?
    answer: The ochre door belongs to {who}.
  - title: A Good Year
    text: >-
      For once, all {count} artists in the row have work. Each has a commission from a different client.
    about: "Client: hospital"
    question: Who works for the hospital?
    answer: The hospital has hired {who}.
  - title: Music While You Work
    text: >-
      The {count} artists in Coach Yard all like to work with the door open and the music on.
    about: "Music: flamenco"
    question: Who listens to flamenco?
    answer: The flamenco fan is {who}.
  - title: On Loan
    text: >-
      Each of the {count} studios in the mews has one odd object in the corner, which turns up in everybody’s pictures
      sooner or later.
    about: "Prop: globe"
    question: Who owns the globe?
    answer: The globe belongs to {who}.
  - title: Dressed for the Part
    text: >-
      A magazine is photographing the {count} artists of Pump Court outside their studios. They were told to come in
      whatever they work in.
    about: "Artist: Felix"
    seeks: Outfit
    needs: [Medium]
    question: What is Felix wearing?
    answer: Felix wears the {answer}.
