name: The Crescent
description: A Victorian terrace, with its servants, carriages and collections. Told in the past tense.
words: { verb: lived, is: was, are: were, place: house, places: houses, person: resident, people: residents }
axis:
  name: House
  kind: row
  who: the resident of number {item}
  is: ["lived at [number {item}]", "lived in the {ordinal} house"]
  isNot: ["did not live at number {item}", "did not live in the {ordinal} house"]
  mention: number {item}
categories:
  - name: Resident
    who: "{item}"
    items: [Miss Ashby, Dr Bose, Mrs Carbury, Mr Dimmock, Lady Esk, Major Finch, Miss Garland, Mr Hale, Mrs Ingram, Dr Jessop, Lord Kemp, Miss Lovell]
  - name: Calling
    who: the {item}
    is: was [the {item}]
    isNot: was not the {item}
    mention: the {item}
    items: [astronomer, botanist, composer, explorer, geologist, inventor, novelist, photographer, poet]
  - name: Servant
    who: the {item}’s employer
    is: employed [the {item}]
    isNot: did not employ the {item}
    mention: the {item}’s employer
    items: [butler, cook, footman, gardener, governess, housekeeper, pageboy, parlourmaid]
  - name: Carriage
    who: the owner of the {item}
    is: owned [the {item}]
    isNot: did not own the {item}
    mention: the {item}
    items: [barouche, brougham, cabriolet, dogcart, gig, landau, phaeton, wagonette]
  - name: Knocker
    who: the resident with the {item} door knocker
    is: had [the {item}] door knocker
    isNot: did not have the {item} door knocker
    mention: the {item} door knocker
    items: [anchor, dolphin, eagle, fox, gargoyle, lion, ram, sphinx]
  - name: Collection
    who: the {item} collector
    is: collected [{item}s]
    isNot: did not collect {item}s
    mention: the {item} collector
    items: [autograph, beetle, clock, coin, fern, map, seashell, stamp, teapot]
  - name: Pet
    who: the {item} owner
    is: kept [the {item}]
    isNot: did not keep the {item}
    mention: the {item}
    items: [canary, goldfish, hedgehog, parrot, peacock, poodle, pug, spaniel, wombat]
  - name: Back from
    who: the resident just back from {item}
    is: had just returned from [{item}]
    isNot: had not just returned from {item}
    mention: the journey from {item}
    items: [Athens, Cairo, Lisbon, Madeira, Paris, Quebec, Sydney, Venice, Vienna]
  - name: Pudding
    who: the {item} lover
    is: was partial to [{item}]
    isNot: was not partial to {item}
    mention: the {item}
    items: [apple tart, blancmange, custard, jelly, plum duff, roly-poly, syllabub, trifle]
sentences:
  nextTo:
    - "{a} lived next door to {b}."
    - "{a} and {b} were next-door neighbours."
stories:
  - title: A Most Irregular Burrow
    text: >-
      In the spring of 1871, the lawn of the Crescent’s private garden began to subside. The beadle sat up with a
      lantern and saw a wombat emerge from the rockery. He resolved to lay the matter before its owner directly after
      breakfast.
    about: "Pet: wombat"
    question: Who kept the wombat?
    answer: The animal belonged to {who}, who maintained that it had been indoors all night.
  - title: What the Butler Saw
    text: >-
      Inspector Mallory had one witness to the affair of the bishop’s umbrella, and that was a butler. The man
      declined to say a word without his employer’s permission. He also declined, as a matter of discretion, to say
      who his employer was.
    about: "Servant: butler"
    question: Who employed the butler?
    answer: At a nod from {who}, the butler disclosed that the bishop had left it on the omnibus.
  - title: Pea-Souper
    text: >-
      The fog was so thick that the telegraph boy could not read the numbers on the doors. He had been told that the
      house he wanted had a lion for a knocker. He did not fancy feeling his way along all {count}.
    about: "Knocker: lion"
    seeks: House
    question: Which house had the lion knocker?
    answer: The telegram reached number {answer} at last, and said “EXPECT FOG”.
  - title: The Corner House Lamp
    text: >-
      Every Christmas Eve, the lamplighter found a shilling and a hot pie waiting on the railings of number {first}.
      In twenty years he had never seen who lived there. Now that he was retiring, he wished to call and pay his
      respects.
    about: "House: first"
    question: Who lived at number 1?
    answer: He was received by {who}, and the pies followed him into retirement.
  - title: A Bang in the Basement
    text: >-
      At ten past three, every window in the Crescent rattled, and a brass wheel came down in the next parish. The
      captain of the fire brigade could find no smoke. From long experience, he simply asked which of the residents
      was an inventor.
    about: "Calling: inventor"
    question: Who was the inventor?
    answer: The door was opened by {who}, who had no eyebrows and had never been happier.
  - title: No Trifling Matter
    text: >-
      The confectioner’s girl had carried a trifle across half of London without spilling a drop. On reaching the
      Crescent, she found that the ticket had sunk into the cream. She knew only that it was for a customer who never
      ordered anything else.
    about: "Pudding: trifle"
    question: Who was partial to trifle?
    answer: The trifle reached {who}, who came upon the ticket in the second helping.
  - title: Unclaimed at Victoria Station
    text: >-
      For nine days a crate from Cairo had stood in the left-luggage office, and the porters swore that it ticked. The
      label gave the Crescent and nothing more. The stationmaster wanted it gone before the night staff resigned.
    about: "Back from: Cairo"
    question: Who had just returned from Cairo?
    answer: The crate was claimed by {who}, and held a pocket watch and a great deal of sand.
  - title: By Royal Necessity
    text: >-
      A wheel had come off the royal carriage, and a very small, very cross lady in black was waiting at the kerb. Her
      equerry ran into the Crescent. Nothing but a landau would do, and he had about two minutes to borrow one.
    about: "Carriage: landau"
    question: Who owned the landau?
    answer: It was lent by {who}, who never afterwards let anyone sit on that cushion.
  - title: Fronds in High Places
    text: >-
      The director of Kew had received a pressed fern of a kind unknown to science, with a note that the sender had
      plenty more. He proposed to name the species after its collector. Unhappily, the signature resembled a dropped
      bootlace.
    about: "Collection: fern"
    question: Who collected ferns?
    answer: The fern was named for {who}, in Latin that nobody could pronounce.
  - title: Counted Out
    text: >-
      On census night in 1881, the enumerator’s ink gave out at number {last}. He trusted to his memory, went home and
      had a large supper. By morning, one of Her Majesty’s subjects was in danger of not existing.
    about: "House: last"
    question: Who lived in the last house?
    answer: He added {who} to the list, and the population of England went up by one.
  - title: Tell Us the Ending
    text: >-
      The latest instalment had left the heroine hanging from a cliff, and the next was not due for a month. Miss
      Letty Prior, aged twelve, found this intolerable. Having learnt that the novelist lived in the Crescent, she put
      on her hat.
    about: "Calling: novelist"
    seeks: House
    question: At which number did the novelist live?
    answer: She called at number {answer}, and was asked whether she had any ideas.
  - title: Dining with the Major
    text: >-
      Mrs Thackaberry had at last persuaded Major Finch to dine, and meant the evening to be a triumph. The soup and
      the fish were settled. But the Major was known to judge a house entirely by its pudding, and to care for only
      one.
    about: "Resident: Major Finch"
    seeks: Pudding
    question: To which pudding was Major Finch partial?
    answer: She served {answer}, and the Major stayed until two.
  - title: Pug in a Muff
    text: >-
      On returning from her afternoon calls in the Crescent, the Dowager noticed that her muff was snoring. It proved
      to contain a pug. She had sat down in {count} drawing rooms, and could not think in which she had picked it up.
    about: "Pet: pug"
    question: Who kept the pug?
    answer: The pug was restored to {who} without having woken.
  - title: The Penny Drops
    text: >-
      A crossing sweeper named Joe was tipped with a penny that had a Roman on it. The pie man would not take it. A
      policeman told him that there was a coin collector in the Crescent, and advised him to wash his face first.
    about: "Collection: coin"
    question: Who collected coins?
    answer: Joe got five guineas from {who}, and went back to look hard at the pie man.
  - title: Upstairs, Downstairs, Which Stairs?
    text: >-
      Mr Pym, a bank clerk, had shared a bench in the park with the same governess for sixteen Sundays. He had now
      written her a letter of nine pages. It would be a dreadful thing to put it through the wrong door.
    about: "Servant: governess"
    seeks: House
    question: At which number was the governess employed?
    answer: The letter went to number {answer}, and came back with two spellings corrected and the word “Yes”.
  - title: Bolted!
    text: >-
      A brass band struck up, and the carriage waiting outside number {first} departed without its owner. It was last
      seen heading for the river at a smart trot. The constable had licked his pencil and required a description of
      the vehicle.
    about: "House: first"
    seeks: Carriage
    question: Which carriage belonged to number 1?
    answer: The {answer} was found outside a greengrocer’s, where the horse had run up a bill.
  - title: Riddle of the Sphinx
    text: >-
      Some young gentlemen had gone about on Boat Race night unscrewing door knockers. The magistrate ordered them to
      put every one back and apologise. A week later, only a brass sphinx was left in the sack, and it was giving
      nothing away.
    about: "Knocker: sphinx"
    question: Whose door knocker was the sphinx?
    answer: They apologised to {who}, who had enjoyed a whole week without callers.
  - title: Waltzing Home
    text: >-
      A new dance was said to be all the rage in Vienna, and Madame Duval had rashly advertised lessons in it. She had
      never seen it performed. Her one hope was a resident of the Crescent who had lately come from there.
    about: "Back from: Vienna"
    question: Who had just returned from Vienna?
    answer: She got the steps from {who}, and half of London learnt them backwards.
  - title: To Let, with One Drawback
    text: >-
      The house agent had found a nervous client some rooms overlooking the yard of number {last}. The client had
      heard that an animal was kept there, and would sign nothing until he knew what sort. He had once had a bad
      experience with a goose.
    about: "House: last"
    seeks: Pet
    question: Which pet was kept at the last house?
    answer: On hearing that it was only {a answer}, he signed for seven years.
  - title: Hold Quite Still
    text: >-
      All fourteen of the Pargeters were clean at the same time, a thing that had never happened before. Their mother
      felt that there should be a record of it. She sent the eldest running to the Crescent for the photographer.
    about: "Calling: photographer"
    question: Who was the photographer?
    answer: Though {who} came at once, the baby had already found the coal scuttle.
  - title: Thirteen O’Clock
    text: >-
      The night watchman set his rounds by the chimes from the Crescent, where somebody had collected ninety clocks.
      Lately, midnight had been lasting for a quarter of an hour. He wished to ask, respectfully, which of them was
      right.
    about: "Collection: clock"
    question: Who collected clocks?
    answer: “All of them,” said {who}, “in turn.”
  - title: Descent upon the Chimneys
    text: >-
      Signor Bellini’s balloon had been meant to land in Kent. It settled instead on the roof of number {last}, and he
      was obliged to come down through the attic. Being a gentleman, he paused on the stairs to consider whom he
      should ask for.
    about: "House: last"
    question: Who lived in the last house?
    answer: He presented his card to {who}, who laid another place for tea.
  - title: Too Many Cooks
    text: >-
      The Duchess had tasted a certain gravy at a charity supper and had thought of little else since. It was traced
      to a cook in the Crescent. Her Grace, who was not above poaching, wished to know whom she would be offending.
    about: "Servant: cook"
    question: Who employed the cook?
    answer: The cook stayed loyal to {who}, but sent the Duchess a jugful every Sunday.
  - title: All of a Quiver
    text: >-
      When the underground railway opened, the company received a stiff letter. Each train, it said, set the writer’s
      jelly trembling so that it could not be got on to a spoon. The directors sent a junior engineer to call on the
      sufferer.
    about: "Pudding: jelly"
    question: Who was partial to jelly?
    answer: He dined with {who}, and the jelly announced the 7.42 to the second.
  - title: The Valentine
    text: >-
      A lace valentine arrived at the sorting office addressed to “The Light of My Life, Number {first}, The
      Crescent”. Regulations required a surname. The postmaster, who had never yet let a regulation down, reached for
      his spectacles.
    about: "House: first"
    question: Who lived at number 1?
    answer: It was delivered to {who}, who turned pink and paid the extra penny.
