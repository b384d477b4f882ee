name: The animal train
description: For young children. One animal in each carriage, off on holiday.
cover:
  motifs: [locomotive, elephant, giraffe, lion, monkey, ticket]
  colour: red
  headline: Who rides where?
style: row
words: { verb: rides, before: in front of, after: behind, place: carriage, places: carriages, person: animal, people: animals, which: Which animal, who: who }
axis:
  name: Carriage
  kind: order
  rule: Carriage 1 is at the front, and carriage {last} is at the back.
  inner: { one: "{n} carriage", other: "{n} carriages" }
  is: ["rides in [carriage {item}]", "is in carriage {item}"]
  isNot: ["does not ride in carriage {item}", "is not in carriage {item}"]
categories:
  - name: Animal
    named: true
    who: the {item}
    mention: the {item}
    items:
      - { name: bear, picture: bear }
      - { name: camel, picture: camel }
      - { name: duck, picture: duck }
      - { name: fox, picture: fox }
      - { name: goat, picture: goat }
      - { name: hippo, picture: hippopotamus }
      - { name: koala, picture: koala }
      - { name: lion, picture: lion }
      - { name: monkey, picture: monkey }
      - { name: panda, picture: panda }
      - { name: sheep, picture: ewe }
      - { name: tiger, picture: tiger }
  - name: Hat
    who: ["the animal in the {item} hat", "the one in {item}"]
    is: ["wears [the {item} hat]", "wears {item}"]
    isNot: ["does not wear the {item} hat", "does not wear {item}"]
    mention: the {item} hat
    items: [black, blue, brown, green, pink, red, white, yellow]
  - name: Snack
    who: ["the animal eating {a item}", "whoever has the {item}"]
    is: ["is eating [{a item}]", "has {a item}"]
    isNot: ["is not eating {a item}", "has no {item}"]
    mention: the {item}
    items:
      - { name: apple, picture: red-apple }
      - { name: banana, picture: banana }
      - bun
      - { name: carrot, picture: carrot }
      - { name: muffin, picture: cupcake }
      - { name: pear, picture: pear }
      - { name: pie, picture: pie }
      - plum
  - name: Toy
    who: the {item}’s owner
    is: has [the {item}]
    isNot: does not have the {item}
    to: the {item} belongs to
    notTo: the {item} does not belong to
    mention: the {item}
    items:
      - { name: ball, picture: soccer-ball }
      - { name: doll, picture: nesting-dolls }
      - { name: drum, who: the drummer, picture: drum }
      - { name: hoop, picture: hollow-red-circle }
      - { name: kite, picture: kite }
      - puppet
      - { name: robot, picture: robot }
      - { name: yo-yo, picture: yo-yo }
  - name: Trip
    who: ["the animal going to the {item}", "whoever is off to the {item}"]
    is: is going to [the {item}]
    isNot: is not going to the {item}
    mention: the trip to the {item}
    items:
      - { name: castle, picture: castle }
      - { name: city, picture: cityscape }
      - { name: fair, picture: ferris-wheel }
      - { name: farm, picture: tractor }
      - { name: forest, picture: evergreen-tree }
      - { name: island, picture: desert-island }
      - { name: river, picture: canoe }
      - { name: seaside, picture: beach-with-umbrella }
  - name: Luggage
    who: ["the animal with the {item}", "whoever brought the {item}"]
    is: brought [the {item}]
    isNot: did not bring the {item}
    mention: the {item}
    items:
      - { name: basket, picture: basket }
      - { name: box, picture: package }
      - { name: bucket, picture: bucket }
      - hamper
      - { name: rucksack, picture: backpack }
      - { name: satchel, picture: briefcase }
      - { name: suitcase, picture: luggage }
      - trunk
sentences:
  before:
    - "{a} rides somewhere in front of {b}."
    - "{b} sits somewhere behind {a}."
    - "{a} is nearer the front than {b}."
    - "{b} is further back than {a}."
  directly:
    - "{a} rides directly in front of {b}."
    - "{b} sits directly behind {a}."
    - "{a} is one carriage ahead of {b}."
    - "{b} is in the carriage just behind {a}."
  offset:
    - "{a} rides {gap} ahead of {b}."
    - "{b} sits {gap} behind {a}."
    - "{a} is {gap} nearer the front than {b}."
    - "{b} is {gap} further back than {a}."
  nextTo:
    - "{a} rides next to {b}."
    - "{a} and {b} are in carriages next to each other."
  end:
    - "{a} rides either at the very front or at the very back."
    - "{a} is in either the first carriage or the last."
stories:
  - title: Mind the Peel
    text: >-
      Whoops! The guard has slid all the way down the platform on a banana skin. There are {count} animals on the
      train, one in each carriage, and one of them has dropped it.
    about: "Snack: banana"
    question: Which animal is eating a banana?
    answer: The guard showed {who} the bin, and then had one more slide for fun.
    asides: [{ about: "Snack: banana", text: who should be more careful }]
  - title: Driver’s Mate
    text: >-
      “Hello, this is your driver. I have {count} animals on board today, one in each carriage. I need a helper to
      toot the whistle. Will the animal at the very front please put up a paw, or a hoof, or a wing?”
    about: "Carriage: first"
    question: Which animal rides in the front carriage?
    answer: The driver called for {who}, who tooted all the way to the next station.
  - title: Red Means Stop
    text: >-
      Screech! The train has stopped again, and {count} animals in {count} carriages fall off their seats. The driver
      keeps seeing a red flag. It is not a flag. It is a hat.
    about: "Hat: red"
    question: Which animal wears the red hat?
    answer: The guard asked {who} to sit on the hat, and the train rolled on.
    asides: [{ about: "Hat: red", text: who has no idea what is wrong }]
  - title: Wake Me at the Seaside
    text: >-
      “Wake me when we get to the seaside,” said a sleepy voice. Now the guard can hear the gulls. But there are
      {count} carriages, and the animal in every one is snoring.
    about: "Trip: seaside"
    question: Which animal is going to the seaside?
    answer: She woke {who} just in time for a paddle.
    asides: [{ about: "Trip: seaside", text: who is dreaming of sandcastles }]
  - title: What’s in the Trunk?
    text: >-
      I am the smallest porter at this station. Today I helped {count} animals into their {count} carriages, with all
      their luggage. One had a trunk so heavy that my knees still wobble. I must know what is in it!
    about: "Luggage: trunk"
    question: Which animal has brought the trunk?
    answer: It turned out that {who} had packed a toothbrush and ninety books.
    asides: [{ about: "Luggage: trunk", text: who does not travel light }]
  - title: A Scarf from Grandma
    text: >-
      Wait! Wait! The lion has left his scarf behind! Grandma runs down the platform. There are {count} carriages,
      with an animal in each, and she only has time for one throw.
    about: "Animal: lion"
    seeks: Carriage
    question: Which carriage is the lion in?
    answer: Grandma threw the scarf into carriage {answer}, and heard a muffled roar of thanks.
    asides: [{ about: "Animal: lion", text: who will catch a cold }]
  - title: Clickety-Clack, Rat-a-Tat
    text: >-
      The engineer does not like that banging noise. She has checked the wheels on all {count} carriages, twice. Each
      carriage has an animal in it, and each animal has a toy. Could one of the toys be a drum?
    about: "Toy: drum"
    question: Which animal is playing with the drum?
    answer: The engineer found {who}, and joined in with two spanners.
    asides: [{ about: "Toy: drum", text: who is having a lovely time }]
  - title: The Flying Train
    text: >-
      Noah is drawing the train that goes past his house. He has done {count} carriages, with an animal in each, and a
      kite flying high above them. Now he must draw the string.
    about: "Toy: kite"
    seeks: Carriage
    question: Which carriage is the kite flyer in?
    answer: Noah drew the string all the way to carriage {answer}, with no wobbles.
    asides: [{ about: "Toy: kite", text: who is holding on tight }]
  - title: Tea with the Queen
    text: >-
      To my butler: A train is coming with {count} animals on it, one to a carriage. One of them is coming to the
      castle for tea. Please put out a chair of the right size. From the Queen.
    about: "Trip: castle"
    question: Which animal is going to the castle?
    answer: The chair was just right for {who}, who chose to sit on the table.
    asides: [{ about: "Trip: castle", text: who has been learning to bow }]
  - title: Paid in Buttons
    text: >-
      The trolley lady has sold a snack to the animal in each of the {count} carriages. Now she counts her money.
      Somebody has paid for a pie with three buttons!
    about: "Snack: pie"
    question: Which animal has bought a pie?
    answer: She gave the buttons back to {who}, whose coat was flapping open.
    asides: [{ about: "Snack: pie", text: who is not good with money }]
  - title: Puffs of Soot
    text: >-
      A long, sooty tunnel is coming, and the windows are open in all {count} carriages. Each has an animal in it,
      wearing a hat. One hat is new, and white. The fireman has one minute to warn its owner.
    about: "Hat: white"
    question: Which animal wears the white hat?
    answer: Thanks to the fireman, {who} came out with a grubby nose and a spotless hat.
    asides: [{ about: "Hat: white", text: who is so proud of that hat }]
  - title: Where To, Panda?
    text: >-
      “Tickets, please!” says the inspector. She has {count} carriages to check, with one animal in each. “Where is
      your ticket, Panda?” “I ate it.” “And where were you going?” “I don’t know. It was on the ticket.”
    about: "Animal: panda"
    seeks: Trip
    question: Where is the panda going?
    answer: The new ticket says “To the {answer}”, and underneath, “Do not eat”.
    asides: [{ about: "Animal: panda", text: who is very sorry }]
  - title: Walking the Dog
    text: >-
      WANTED for my circus: the animal who does those tricks with a yo-yo! I saw you go by on the train, but there
      were {count} carriages, with an animal in each, and it was all a blur. Write to the Ringmaster.
    about: "Toy: yo-yo"
    question: Which animal is playing with the yo-yo?
    answer: The ringmaster hired {who}, and warned that the job has its ups and downs.
    asides: [{ about: "Toy: yo-yo", text: who could be a star }]
  - title: A Worm Moves House
    text: >-
      “I only went out for five minutes,” says Mrs Worm, “and my house has gone! It was a lovely apple. Now there are
      {count} animals on that train, one in each carriage, and one of them is EATING it!”
    about: "Snack: apple"
    question: Which animal is eating an apple?
    answer: Luckily, {who} had not yet reached the bedroom.
    asides: [{ about: "Snack: apple", text: who has not noticed the tiny curtains }]
  - title: Any Ducks on Board?
    text: >-
      There is a big puddle on the line. How deep is it? The driver has {count} animals on her train, one in each
      carriage, and she knows just who to ask.
    about: "Animal: duck"
    seeks: Carriage
    question: Which carriage is the duck in?
    answer: The duck came out of carriage {answer}, and tested the puddle for a happy hour.
    asides: [{ about: "Animal: duck", text: who knows all about puddles }]
  - title: Room for One More
    text: >-
      Captain Bly’s ferry meets the train every day. Today there are {count} animals, each in its own carriage, and
      just one is going on to the island. The captain must find a life jacket that fits.
    about: "Trip: island"
    question: Which animal is going to the island?
    answer: With a bit of tugging, the jacket went round {who} nicely.
  - title: Something’s Ticking
    text: >-
      Brrring! Brrring! An alarm clock is going off inside a hamper. The guard must ask {count} animals in {count}
      carriages about their luggage, and nobody can hear a word.
    about: "Luggage: hamper"
    question: Which animal has brought the hamper?
    answer: The clock was there to remind {who} that it was time for lunch.
    asides: [{ about: "Luggage: hamper", text: who has not heard a thing }]
  - title: Goat Spotting
    text: >-
      Mr Crabbe’s notebook, Monday. Sat on bridge. Saw train. Counted {count} carriages, one animal in each, all in
      hats. Sneezed just as the goat went by. Bother.
    about: "Animal: goat"
    seeks: Hat
    question: What colour is the goat’s hat?
    answer: "Mr Crabbe wrote, “Goat: {answer} hat, slightly chewed.”"
    asides: [{ about: "Animal: goat", text: who waves at Mr Crabbe }]
  - title: A Day Out by Train
    text: >-
      It is a holiday, and {count} animals are going out for the day. Each has a carriage of the little train, and each
      is going somewhere different.
    about: "Trip: forest"
    question: Which animal is going to the forest?
    answer: It is {who} who is going to the forest.
  - title: Hats On!
    text: >-
      The little train has no roof. So the {count} animals on board have all put on their hats.
    about: "Hat: green"
    question: Which animal wears the green hat?
    answer: The green hat is on {who}.
  - title: Snack Time on the Train
    text: >-
      The train has only just left, but its {count} passengers are hungry already. There is one animal in each carriage,
      and each has a snack.
    about: "Snack: muffin"
    question: Which animal is eating a muffin?
    answer: The muffin is being eaten by {who}.
  - title: A Long Ride
    text: >-
      It is a long way to the end of the line. Each of the {count} animals on the train has brought a toy to pass the
      time.
    about: "Toy: puppet"
    question: Which animal has the puppet?
    answer: The puppet belongs to {who}.
  - title: Packed and Ready
    text: >-
      The guard has helped {count} animals into their carriages and handed up their luggage. Now he can blow his
      whistle.
    about: "Luggage: satchel"
    question: Which animal brought the satchel?
    answer: The satchel belongs to {who}.
  - title: Tickets, Please!
    text: >-
      The guard walks along the train from front to back. He has {count} animals to see, and he asks each one where it
      is going.
    about: "Animal: koala"
    seeks: Carriage
    needs: [Trip]
    question: In which carriage is the koala?
    answer: The koala is in carriage {answer}.
