name: The Crescent
description: A Victorian terrace, with its servants, carriages and collections. Told in the past tense.
cover:
  motifs: [crescent-moon, house, door, old-key, postbox, cat]
  colour: blue
  headline: Who is behind each door?
words: { verb: lived, is: was, are: were, place: house, places: houses, person: resident, people: residents }
axis:
  name: House
  kind: row
  who: the tenant of number {item}
  is: ["lived at [number {item}]", "lived in the {ordinal} house"]
  isNot: ["did not live at number {item}", "did not live in the {ordinal} house", "was not at number {item}"]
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
    to: the {item} worked for
    notTo: the {item} did not work for
    mention: the {item}’s employer
    items: [butler, cook, footman, gardener, governess, housekeeper, pageboy, parlourmaid]
  - name: Carriage
    who: ["the {item}’s owner", "the owner of the {item}"]
    is: owned [the {item}]
    isNot: did not own the {item}
    to: the {item} belonged to
    notTo: the {item} did not belong to
    mention: the {item}
    items: [barouche, brougham, cabriolet, dogcart, gig, landau, phaeton, wagonette]
  - name: Knocker
    who: ["the resident with the {item} knocker", "whoever had the {item} knocker"]
    is: had [the {item} knocker]
    isNot: did not have the {item} knocker
    mention: the {item} door knocker
    items: [anchor, dolphin, eagle, fox, gargoyle, lion, ram, sphinx]
  - name: Collection
    who: the {item} collector
    is: collected [{item}s]
    isNot: did not collect {item}s
    mention: the {item} collector
    items: [autograph, beetle, clock, coin, fern, map, seashell, stamp, teapot]
  - name: Pet
    who: the {item}’s owner
    is: kept [{a item}]
    isNot: did not keep {a item}
    mention: the {item}
    items: [canary, goldfish, hedgehog, parrot, peacock, poodle, pug, spaniel, wombat]
  - name: Back from
    who: ["the resident back from {item}", "whoever visited {item}"]
    is: ["had been to [{item}]", "visited {item}"]
    isNot: ["had not been to {item}", "did not visit {item}"]
    mention: the journey from {item}
    items: [Athens, Cairo, Lisbon, Madeira, Paris, Quebec, Sydney, Venice, Vienna]
  - name: Pudding
    optional: true
    who: whoever liked {item}
    is: liked [{item}]
    isNot: did not like {item}
    mention: the {item}
    items: [apple tart, blancmange, custard, jelly, plum duff, roly-poly, syllabub, trifle]
sentences:
  before:
    - "{a} lived somewhere to the left of {b}."
    - "{b} lived somewhere to the right of {a}."
    - "{a} lived further left than {b}."
    - "{b} lived further right than {a}."
    - "{a} lived at a lower number than {b}."
  directly:
    - "{a} lived directly to the left of {b}."
    - "{b} lived directly to the right of {a}."
    - "{a} lived immediately left of {b}."
    - "{b} lived immediately right of {a}."
    - "{b} lived one door to the right of {a}."
  between:
    - "{b} lived somewhere to the right of {a} and somewhere to the left of {c}."
    - "{b} lived further right than {a} but further left than {c}."
    - "{b} lived further left than {c} but further right than {a}."
  offset:
    - "{a} lived {gap} to the left of {b}."
    - "{b} lived {gap} to the right of {a}."
  nextTo:
    - "{a} lived next door to {b}."
    - "{a} and {b} were next-door neighbours."
    - "{a} and {b} lived side by side."
  end:
    - "{a} had one of the two end houses."
    - "{a} lived at one end of the Crescent."
stories:
  - title: A Most Irregular Burrow
    text: >-
      In the spring of 1871, the lawn shared by the Crescent’s {count} residents began to subside. The beadle sat up
      with a lantern and saw a wombat emerge from the rockery. He resolved to lay the matter before its owner directly
      after breakfast.
    about: "Pet: wombat"
    question: Who kept the wombat?
    answer: The animal belonged to {who}, who maintained that it had been indoors all night.
    asides: [{ about: "Pet: wombat", text: who had some explaining to do }]
  - title: What the Butler Saw
    text: >-
      “You saw who took the bishop’s umbrella?” “I could not say, Inspector, without my employer’s permission.” “And
      which of the Crescent’s {count} residents is your employer?” “I could not say, sir.”
    about: "Servant: butler"
    question: Who employed the butler?
    answer: At a nod from {who}, the butler disclosed that the bishop had left it on the omnibus.
    asides: [{ about: "Servant: butler", text: who was admirably served }]
  - title: Pea-Souper
    text: >-
      The fog was so thick that the telegraph boy could not read the numbers on the doors. He had been told that the
      house he wanted had a lion for a knocker. He did not fancy feeling his way along all {count} residents’ doors.
    about: "Knocker: lion"
    seeks: House
    question: Which house had the lion knocker?
    answer: The telegram reached number {answer} at last, and said “EXPECT FOG”.
    asides: [{ about: "Knocker: lion", text: who was expecting no telegram }]
  - title: A Bang in the Basement
    text: >-
      ALARMING EXPLOSION. At ten past three yesterday the windows of all {count} houses in the Crescent were shaken,
      and a brass wheel descended in the next parish. The fire brigade, finding no smoke, enquired which resident was
      an inventor.
    about: "Calling: inventor"
    question: Who was the inventor?
    answer: The door was opened by {who}, who had no eyebrows and had never been happier.
    asides: [{ about: "Calling: inventor", text: who was already known to the brigade }]
  - title: No Trifling Matter
    text: >-
      Please, ma’am, I carried that trifle across half London and never spilt a drop, and it’s not my fault the ticket
      sank in the cream. There’s {count} houses in the Crescent and they each have their one pudding. I only need to
      know whose this is.
    about: "Pudding: trifle"
    question: Who was partial to trifle?
    answer: The trifle reached {who}, who came upon the ticket in the second helping.
    asides: [{ about: "Pudding: trifle", text: who liked it with extra cherries }]
  - title: Unclaimed at Victoria Station
    text: >-
      To the {count} residents of the Crescent. A crate from Cairo has stood in this office for nine days. It ticks.
      Whichever of you has lately travelled from that city will oblige me by removing it before my night staff resign.
      The Stationmaster.
    about: "Back from: Cairo"
    question: Who had just returned from Cairo?
    answer: The crate was claimed by {who}, and held a pocket watch and a great deal of sand.
    asides: [{ about: "Back from: Cairo", text: who owed the company for storage }]
  - title: By Royal Necessity
    text: >-
      A wheel had come off the royal carriage, and a very small, very cross lady in black was waiting at the kerb. Her
      equerry ran into the Crescent, whose {count} residents each kept a carriage. Nothing but a landau would do, and
      he had about two minutes to borrow one.
    about: "Carriage: landau"
    question: Who owned the landau?
    answer: It was lent by {who}, who never afterwards let anyone sit on that cushion.
    asides: [{ about: "Carriage: landau", text: who was about to be greatly honoured }]
  - title: Fronds in High Places
    text: >-
      Dear Sir or Madam, The fern that you sent to Kew is unknown to science, and I propose to name it after you.
      Unhappily, your signature resembles a dropped bootlace, and I am informed that all {count} residents of the
      Crescent collect something.
    about: "Collection: fern"
    question: Who collected ferns?
    answer: The fern was named for {who}, in Latin that nobody could pronounce.
    asides: [{ about: "Collection: fern", text: who wrote an abominable hand }]
  - title: Tell Us the Ending
    text: >-
      March 3rd. The heroine is left hanging from a CLIFF and no more for a month! It is not to be borne. Papa says
      the novelist lives in one of the {count} houses in the Crescent. I have put on my hat. Letty Prior, aged twelve.
    about: "Calling: novelist"
    seeks: House
    question: At which number did the novelist live?
    answer: She called at number {answer}, and was asked whether she had any ideas.
    asides: [{ about: "Calling: novelist", text: who had no heart at all }]
  - title: Dining with the Major
    text: >-
      Mrs Thackaberry had entertained every one of the Crescent’s {count} residents but Major Finch, and now at last
      he was coming. Each of them cared for one pudding only. The Major was known to judge a house entirely by his.
    about: "Resident: Major Finch"
    seeks: Pudding
    question: To which pudding was Major Finch partial?
    answer: She served {answer}, and the Major stayed until two.
    asides: [{ about: "Resident: Major Finch", text: who was a terror at table }]
  - title: Pug in a Muff
    text: >-
      On returning from her afternoon calls in the Crescent, the Dowager noticed that her muff was snoring. It proved
      to contain a pug. She had sat down in all {count} residents’ drawing rooms, and could not think in which she had
      picked it up.
    about: "Pet: pug"
    question: Who kept the pug?
    answer: The pug was restored to {who} without having woken.
    asides: [{ about: "Pet: pug", text: who had been looking under the cushions }]
  - title: The Penny Drops
    text: >-
      A crossing sweeper named Joe was tipped with a penny that had a Roman on it. The pie man would not take it. A
      policeman told him that one of the {count} residents of the Crescent collected coins, and advised him to wash
      his face first.
    about: "Collection: coin"
    question: Who collected coins?
    answer: Joe got five guineas from {who}, and went back to look hard at the pie man.
    asides: [{ about: "Collection: coin", text: who was worth washing for }]
  - title: Upstairs, Downstairs, Which Stairs?
    text: >-
      For sixteen Sundays I had shared a bench with the same governess, and I had at last set out my feelings in nine
      pages. I knew that she was employed at one of the {count} houses in the Crescent. Reader, conceive my horror of
      choosing the wrong door.
    about: "Servant: governess"
    seeks: House
    question: At which number was the governess employed?
    answer: The letter went to number {answer}, and came back with two spellings corrected and the word “Yes”.
    asides: [{ about: "Servant: governess", text: whom I envied with all my soul }]
  - title: Riddle of the Sphinx
    text: >-
      Some young gentlemen had gone about on Boat Race night unscrewing the knockers of all {count} houses in the
      Crescent. The magistrate ordered them to put every one back and apologise. A week later, only a brass sphinx was
      left in the sack, and it was giving nothing away.
    about: "Knocker: sphinx"
    question: Whose door knocker was the sphinx?
    answer: They apologised to {who}, who had enjoyed a whole week without callers.
    asides: [{ about: "Knocker: sphinx", text: who had nothing left but screw holes }]
  - title: Waltzing Home
    text: >-
      MADAME DUVAL begs to announce lessons in the New Dance, as performed in Vienna. Madame Duval also begs,
      privately, to hear from whichever of the Crescent’s {count} residents has just come from there, as she has never
      seen it.
    about: "Back from: Vienna"
    question: Who had just returned from Vienna?
    answer: She got the steps from {who}, and half of London learnt them backwards.
    asides: [{ about: "Back from: Vienna", text: who was Madame’s one hope }]
  - title: Hold Quite Still
    text: >-
      All fourteen Pargeters were clean at the same time. It had never happened before. Their mother sent the eldest
      running to the {count} houses of the Crescent, to find the photographer.
    about: "Calling: photographer"
    question: Who was the photographer?
    answer: Though {who} came at once, the baby had already found the coal scuttle.
    asides: [{ about: "Calling: photographer", text: who could not come too soon }]
  - title: Thirteen O’Clock
    text: >-
      The night watchman set his rounds by the chimes from the Crescent, where one of the {count} residents had
      collected ninety clocks. Lately, midnight had been lasting for a quarter of an hour. He wished to ask,
      respectfully, which of them was right.
    about: "Collection: clock"
    question: Who collected clocks?
    answer: “All of them,” said {who}, “in turn.”
    asides: [{ about: "Collection: clock", text: who spent every Sunday winding }]
  - title: Descent upon the Chimneys
    text: >-
      Signor Bellini presents his compliments to the occupant of the last of the {count} houses in the Crescent, and
      regrets that his balloon is on the roof. He is at present in the attic. He would be glad to know whom he has the
      honour of addressing.
    about: "House: last"
    question: Who lived in the last house?
    answer: He presented his card to {who}, who laid another place for tea.
  - title: Too Many Cooks
    text: >-
      The Duchess had tasted a certain gravy at a charity supper and had thought of little else since. It was traced
      to the cook at one of the Crescent’s {count} houses. Her Grace, who was not above poaching, wished to know whom
      she would be offending.
    about: "Servant: cook"
    question: Who employed the cook?
    answer: The cook stayed loyal to {who}, but sent the Duchess a jugful every Sunday.
    asides: [{ about: "Servant: cook", text: who had better look out }]
  - title: All of a Quiver
    text: >-
      Gentlemen, Since the opening of your underground railway, each train sets my jelly trembling so that it cannot
      be got on to a spoon. Of the {count} residents of the Crescent, none suffers as I do. I remain, A Shareholder.
    about: "Pudding: jelly"
    question: Who was partial to jelly?
    answer: The company’s engineer dined with {who}, and the jelly announced the 7.42 to the second.
    asides: [{ about: "Pudding: jelly", text: who wrote by every post }]
  - title: A Good Address
    text: >-
      In 1888 the {count} houses of Albion Crescent were all let to persons of some distinction, no two of them in the
      same line.
    about: "Calling: botanist"
    question: Who was the botanist?
    answer: The botanist was {who}.
  - title: Below Stairs in the Crescent
    text: >-
      The {count} households of Regent Crescent were not so rich as they looked. Each could afford only a single
      servant.
    about: "Servant: footman"
    question: Who employed the footman?
    answer: The footman worked for {who}.
  - title: The Afternoon Drive
    text: >-
      Every fine afternoon, {count} carriages drew up along the Crescent to take their owners round the park.
    about: "Carriage: phaeton"
    question: Who owned the phaeton?
    answer: The phaeton belonged to {who}.
  - title: Cabinets of Curiosities
    text: >-
      Collecting was all the rage that year, and each of the {count} residents of the Crescent had given up a room to
      it.
    about: "Collection: beetle"
    question: Who collected beetles?
    answer: The beetles belonged to {who}.
  - title: Home for the Season
    text: >-
      The Crescent stood empty all winter. By May its {count} residents were back from their travels, and all wanted to
      talk about them.
    about: "Back from: Venice"
    question: Who had been to Venice?
    answer: It was {who} who had been to Venice.
  - title: Polished Brass
    text: >-
      The houses in Belvedere Crescent had no numbers on their doors. The postman knew all {count} by their knockers.
    about: "Knocker: fox"
    question: Who had the fox knocker?
    answer: The fox was on the door of {who}.
  - title: No Animals Allowed
    text: >-
      The leases in Clarence Crescent forbade the keeping of animals. All {count} tenants kept one, and each was careful
      not to notice the others.
    about: "Pet: canary"
    question: Who kept a canary?
    answer: The canary belonged to {who}.
  - title: Census Night
    text: >-
      The census taker called at {count} houses in the Crescent one wet evening in 1891, and wrote down the name and
      calling of each householder.
    about: "Resident: Dr Bose"
    seeks: House
    needs: [Calling]
    question: At which number did Dr Bose live?
    answer: Dr Bose lived at number {answer}.
