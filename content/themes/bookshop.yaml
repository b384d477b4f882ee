name: Murder in Nether Quillby
description: Cosy murders in a village of bookshops, solved by Miss Penhallow, who keeps the lending library.
cover:
  motifs: [books, teapot, candle, old-key, fountain-pen, glasses]
  colour: green
  headline: Can you read between the lies?
mystery: true
onlyWhenNamed: true
words: { person: suspect, people: suspects, is: was, are: were, me: I }
categories:
  - name: Suspect
    who: "{item}"
    traits:
      glasses: wore glasses
      no glasses: did not wear glasses
      local: was born in the village
      incomer: came from elsewhere
      left-handed: was left-handed
      right-handed: was right-handed
    items:
      - name: Ambrose
        fullName: Ambrose Finch
        card:
          - Sells rare books, and is hurt when anyone buys one.
          - Can smell a second edition through the wrapping.
          - Has not finished a sentence since the spring.
        traits: [glasses, local, left-handed]
        picture: portrait-bald-grey-pale-glasses-beard-119
      - name: Connie
        fullName: Connie Baptiste
        card:
          - Runs the tearoom, and hears everything twice.
          - Puts something in the scones that makes people talk.
          - Never forgets a face, or what it owes.
        traits: [no glasses, incomer, right-handed]
        picture: portrait-curly-dark-deep-228
      - name: Edgar
        fullName: Canon Edgar Moss
        card:
          - Thinks the best of everyone, through gritted teeth.
          - Has a sermon on this very subject.
          - Reads thrillers inside a hymn book.
        traits: [glasses, incomer, right-handed]
        picture: portrait-short-grey-pale-glasses-337
      - name: Hattie
        fullName: Hattie Thorogood
        card:
          - Knows which plants are poisonous, purely as a hobby.
          - Is always just back from digging something.
          - Has outlived three husbands, all keen on salad.
        traits: [no glasses, local, left-handed]
        picture: portrait-bob-red-pale-446
      - name: Kamal
        fullName: Dr Kamal Desai
        card:
          - Puts most things down to natural causes.
          - Is generally first on the scene, with suspicious ease.
          - Has handwriting that would baffle a jury.
        traits: [glasses, incomer, left-handed]
        picture: portrait-short-dark-brown-glasses-555
      - name: Lettice
        fullName: Lady Lettice Vane
        card:
          - Owns the village, and finds it disappointing.
          - Has never had to raise her voice, or a finger.
          - Considers death rather middle-class.
        traits: [no glasses, local, right-handed]
        picture: portrait-wavy-grey-pale-hat-664
      - name: Rufus
        fullName: Rufus Quayle
        card:
          - Is a poet, though nothing has been proved.
          - Would kill for a good review, he often says.
          - Suffers, chiefly in the afternoons.
        traits: [no glasses, incomer, left-handed]
        picture: portrait-tousled-dark-tan-scarf-773
      - name: Sybil
        fullName: Sybil Nakamura
        card:
          - Keeps the post office, and a kettle for the envelopes.
          - Congratulates you before you have had the letter.
          - Has a rubber stamp for every occasion.
        traits: [glasses, local, right-handed]
        picture: portrait-bun-dark-tan-glasses-882
  - name: Place
    who: whoever was in the {item}
    is: was in [the {item}]
    isNot: was not in the {item}
    mention: the {item}
    traits:
      indoors: was indoors
      outdoors: was outdoors
      north: was north of the river
      south: was south of the river
    items:
      - name: belfry
        card:
          - Ninety steps, and one of them loose.
          - The bats have asked not to be involved.
          - A scream here passes for practice.
        traits: [indoors, north]
        picture: bell
      - name: bindery
        card:
          - Smells of glue and old calf.
          - Where broken spines are nothing unusual.
          - Everything is pressed for time.
        traits: [indoors, south]
        picture: books
      - name: churchyard
        card:
          - Convenient, one must admit.
          - The quietest neighbours in the village.
          - Filling up nicely.
        traits: [outdoors, north]
        picture: headstone
      - name: herb garden
        card:
          - Half for the pot, and half on no account.
          - The labels have been moved again.
          - Everything here is good for you, once.
        traits: [outdoors, south]
        picture: herb
      - name: lane
        card:
          - Eleven pairs of curtains overlook it.
          - Leads nowhere, by a pretty route.
          - Takes a beautiful footprint.
        traits: [outdoors, north]
        picture: deciduous-tree
      - name: print shop
        card:
          - Has the obituary set up in advance.
          - Everyone leaves with black hands.
          - Minds its p’s, but not its q’s.
        traits: [indoors, north]
        picture: newspaper
      - name: snug
        card:
          - Holds six, or all the gossip in the county.
          - The dog has the best seat.
          - Alibis are available at the bar.
        traits: [indoors, south]
        picture: beer-mug
      - name: water meadow
        card:
          - More water than meadow.
          - The cows saw it all, and are chewing it over.
          - Has kept a good many boots.
        traits: [outdoors, south]
        picture: sheaf-of-rice
  - name: Weapon
    who: the suspect with the {item}
    is: had [the {item}]
    isNot: did not have the {item}
    mention: the {item}
    traits:
      heavy: had something heavy
      light: had something light
      metal: had something made of metal
      not metal: had something not made of metal
    items:
      - name: bookend
        card:
          - One of a pair, and the more violent.
          - Brings things to a firm conclusion.
          - In the shape of an owl, and dented.
        traits: [heavy, metal]
        picture: bookmark-tabs
      - name: dictionary
        card:
          - Always has the last word.
          - Unabridged, unlike the victim.
          - See under “blunt”.
        traits: [heavy, not metal]
        picture: closed-book
      - name: flatiron
        card:
          - Smooths over most difficulties.
          - Best used while hot.
          - Leaves a very neat impression.
        traits: [heavy, metal]
        picture: hammer
      - name: hatpin
        card:
          - Nine inches of good taste.
          - Keeps a hat on, and a gentleman off.
          - Makes its point quietly.
        traits: [light, metal]
        picture: round-pushpin
      - name: paperknife
        card:
          - Has opened worse things than bills.
          - A present from the seaside.
          - Sharper than it has any need to be.
        traits: [light, metal]
        picture: dagger
      - name: rolling pin
        card:
          - Has a light hand with pastry only.
          - Flour hides a multitude of prints.
          - Handed down, sometimes hard.
        traits: [heavy, not metal]
        picture: baguette-bread
      - name: silk scarf
        card:
          - Goes with anything, and anyone.
          - Should not be worn too tight.
          - Dry-clean only.
        traits: [light, not metal]
        picture: scarf
      - name: toadstool
        card:
          - Very like the other kind.
          - Delicious, by all unfinished accounts.
          - Serves one.
        traits: [light, not metal]
        picture: mushroom
  - name: Motive
    optional: true
    who: whoever wanted {item}
    is: wanted [{item}]
    isNot: did not want {item}
    mention: the wish for {item}
    items:
      - name: a book back
        card:
          - It was only lent.
          - Eleven years is long enough.
          - It was signed, too.
        picture: open-book
      - name: a cottage
        card:
          - They so seldom fall vacant.
          - It has such a pretty porch.
          - One has already measured for curtains.
        picture: house-with-garden
      - name: a legacy
        card:
          - The will was about to be changed.
          - It would only have gone to cats.
          - One had been so attentive.
        picture: scroll
      - name: first prize
        card:
          - Second is no use to anybody.
          - It was the only way left.
          - There is a space on the shelf.
        picture: trophy
      - name: justice
        card:
          - Or something very like it.
          - The magistrate was no help.
          - Somebody had to.
        picture: balance-scale
      - name: love
        card:
          - It is generally at the bottom of things.
          - There was somebody in the way.
          - At that age, too.
        picture: love-letter
      - name: revenge
        card:
          - It began with a parking space.
          - Villages have long memories.
          - The review was most unfair.
        picture: crossed-swords
      - name: silence
        card:
          - The victim knew, and kept hinting.
          - It is a library rule, after all.
          - Some things are better not in memoirs.
        picture: shushing-face
sentences:
  evidence:
    - "Miss Penhallow has proof that {a} {b.is}."
    - "The inquest establishes that {a} {b.is}."
    - "Miss Penhallow is quite certain that {a} {b.is}."
stories:
  - title: Overdue
    text: >-
      Mr Crale had kept a library book for thirty-one years, and was found this morning with it open on his knee, at
      the last page but one. Miss Penhallow has waived the fine. She has {count} suspects.
    culprit: the murderer
    question: Who killed Mr Crale?
    answer: "{who} asked whether the book was now available."
    sentences: { evidence: "The date stamp proves that {a} {b.is}." }
  - title: The Critic’s Last Word
    text: >-
      The country’s most feared reviewer came to the Quillby Festival and called it “deadly”. By teatime he had been
      proved right. Miss Penhallow finds that {count} people had read his column.
    culprit: the murderer
    question: Who killed the critic?
    answer: "{who} had been described as “promising” once too often."
    sentences: { evidence: "A press cutting proves that {a} {b.is}." }
  - title: Death of a Chairman
    text: >-
      The parish council had reached Any Other Business before it was noticed that the chairman was dead. It had been
      an unusually smooth meeting. Miss Penhallow, who took the minutes, has {count} suspects.
    culprit: the murderer
    question: Who killed the chairman?
    answer: "{who} had been ruled out of order for the last time."
    sentences: { evidence: "The minutes show that {a} {b.is}." }
  - title: Her Memoirs
    text: >-
      Dame Isolde announced at lunch that her memoirs would leave nothing out. She did not live to see the pudding.
      Miss Penhallow has been through the index, and has found {count} names.
    culprit: the murderer
    question: Who silenced Dame Isolde?
    answer: "{who} turns out not to have been in the book at all."
    sentences: { evidence: "The manuscript shows that {a} {b.is}." }
  - title: The Body in the Window
    text: >-
      For two days, passers-by admired the display of crime novels in Finch’s window, and especially the realistic
      corpse. It is the man from the tax office. Miss Penhallow has {count} suspects.
    culprit: the murderer
    question: Who killed the tax inspector?
    answer: "{who} owned up, and sales have never been better."
    sentences: { evidence: "A receipt proves that {a} {b.is}." }
  - title: Checked Out
    text: >-
      A stranger came to the Quill and Inkpot, signed the register as “A. Smith”, and said that somebody here would be
      surprised to see him. Somebody was. Miss Penhallow has {count} suspects.
    culprit: the murderer
    question: Who killed the stranger?
    answer: "{who} had been married to the name of Smith before."
    sentences: { evidence: "The register proves that {a} {b.is}." }
  - title: Knit One, Kill One
    text: >-
      Mrs Garrity had run the knitting circle for forty years, and had unpicked everybody’s work at least once. She
      was found at the end of a row. Miss Penhallow has cast on {count} suspects.
    culprit: the murderer
    question: Who killed Mrs Garrity?
    answer: "{who} had been made to turn the same heel nine times."
    sentences: { evidence: "A dropped stitch proves that {a} {b.is}." }
  - title: The Developer
    text: >-
      Mr Stroud meant to put two hundred houses on the cricket field. He has been found under the heavy roller, though
      that was not the cause. The whole village has an alibi, except for {count} people.
    culprit: the murderer
    question: Who killed the developer?
    answer: A collection is being taken for {who}.
    sentences: { evidence: "The surveyor’s tape proves that {a} {b.is}." }
  - title: A Dying Message
    text: >-
      The crossword setter had just enough strength to write down the name of his attacker. Unfortunately he put it as
      an anagram, with a misleading surface. Miss Penhallow prefers to question {count} suspects.
    culprit: the murderer
    question: Who killed the crossword setter?
    answer: "{who} had been stuck on nine down since March."
    sentences: { evidence: "A pencilled note proves that {a} {b.is}." }
  - title: The Judge of Jam
    text: >-
      The county’s leading judge of preserves tasted nineteen jars, said “Runny,” and was never heard to speak again.
      It was not the jam. Miss Penhallow has {count} suspects.
    culprit: the murderer
    question: Who killed the jam judge?
    answer: "{who} maintains that it is meant to be a soft set."
    sentences: { evidence: "A sticky label proves that {a} {b.is}." }
  - title: Out of Tune
    text: >-
      The organist of St Bede’s had been playing the same chord for some time before the congregation began to wonder.
      Miss Penhallow, in the third pew, noticed that {count} people had come in late.
    culprit: the murderer
    question: Who killed the organist?
    answer: "{who} could not face the new tune to an old hymn."
    sentences: { evidence: "The verger can prove that {a} {b.is}." }
  - title: The Ghost Writer
    text: >-
      Everyone knew that the famous novelist did not write her own books. Now the young man who did has been found
      dead, with Chapter Twelve unfinished. Miss Penhallow has {count} suspects.
    culprit: the murderer
    question: Who killed the ghost writer?
    answer: "{who} had recognised the villain."
    sentences: { evidence: "The typewriter ribbon shows that {a} {b.is}." }
  - title: A Late Frost
    text: >-
      Old Mr Tansy told everyone that he would be murdered one day, and was thought a great bore. He is looking rather
      smug. Miss Penhallow has his list, which is down to {count} names.
    culprit: the murderer
    question: Who killed Mr Tansy?
    answer: He had put {who} last.
    sentences: { evidence: "His diary proves that {a} {b.is}." }
  - title: The Book Club Choice
    text: >-
      Mrs Fairlie had picked a nine-hundred-page novel about lichen for the third month running. She will not be
      picking the next. Miss Penhallow has {count} members to interview.
    culprit: the murderer
    question: Who killed Mrs Fairlie?
    answer: Only {who} had read it.
    sentences: { evidence: "A bookmark proves that {a} {b.is}." }
  - title: The Warden
    text: >-
      In his first week, the new traffic warden ticketed the doctor, the hearse and a pram. He did not have a second
      week. Miss Penhallow has narrowed it down from the whole village to {count}.
    culprit: the murderer
    question: Who killed the traffic warden?
    answer: "{who} had only stopped for two minutes."
    sentences: { evidence: "The last ticket proves that {a} {b.is}." }
  - title: Going, Gone
    text: >-
      The auctioneer had just said “Going, going,” over a box of old sermons, when the lights failed. When they came
      on, he had gone. Miss Penhallow has {count} bidders to see.
    culprit: the murderer
    question: Who killed the auctioneer?
    answer: "{who} knew what was under the sermons."
    sentences: { evidence: "The catalogue proves that {a} {b.is}." }
  - title: The Long-Lost Heir
    text: >-
      A young man arrived on Monday with a birthmark and a claim to half the parish. By Wednesday the claim had
      lapsed. Miss Penhallow, who thought the birthmark was jam, has {count} suspects.
    culprit: the murderer
    question: Who killed the claimant?
    answer: "{who} need not have bothered, for it was jam."
    sentences: { evidence: "The parish register shows that {a} {b.is}." }
  - title: Poison Pen
    text: >-
      For a year, the village has been getting unsigned letters, all perfectly accurate. They have stopped, and so has
      the retired schoolmaster. Miss Penhallow has {count} of his correspondents to see.
    culprit: the murderer
    question: Who killed the letter writer?
    answer: "{who} could forgive everything but having the reply corrected."
    sentences: { evidence: "A blot proves that {a} {b.is}." }
  - title: The Murder Weekend
    text: >-
      The hotel’s murder weekend was going splendidly until the actor playing the body failed to get up for his
      supper. The guests think that it is marvellous value. Miss Penhallow has {count} real suspects.
    culprit: the murderer
    question: Who killed the actor?
    answer: "{who} had paid for a murder and is a stickler."
    sentences: { evidence: "The script proves that {a} {b.is}." }
  - title: The Metal Detector
    text: >-
      Mr Gedge walked into the shop on Friday, muddy to the knees, and said that he would soon be able to buy the
      place. He would not say where he had been digging. Miss Penhallow has {count} suspects.
    culprit: the murderer
    question: Who killed Mr Gedge?
    answer: "{who} has since dug up the treasure, and it is a boiler."
    sentences: { evidence: "A clod of earth proves that {a} {b.is}." }
