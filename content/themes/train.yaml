name: The animal train
description: For young children. One animal in each carriage, off on holiday.
style: row
words: { verb: rides, before: in front of, after: behind, place: carriage, places: carriages, person: animal, people: animals, which: Which animal }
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
    who: the animal in the {item} hat
    is: wears [the {item} hat]
    isNot: does not wear the {item} hat
    mention: the {item} hat
    items: [black, blue, brown, green, pink, red, white, yellow]
  - name: Snack
    who: the animal with the {item}
    is: is eating [{a item}]
    isNot: is not eating {a item}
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
    who: the animal with the {item}
    is: has [the {item}]
    isNot: does not have the {item}
    mention: the {item}
    items:
      - { name: ball, picture: soccer-ball }
      - { name: doll, picture: nesting-dolls }
      - { name: drum, picture: drum }
      - { name: hoop, picture: hollow-red-circle }
      - { name: kite, picture: kite }
      - puppet
      - { name: robot, picture: robot }
      - { name: yo-yo, picture: yo-yo }
  - name: Trip
    who: the animal going to the {item}
    is: is going to [the {item}]
    isNot: is not going to the {item}
    mention: the animal going to the {item}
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
    who: the animal with the {item}
    is: has [the {item}]
    isNot: does not have the {item}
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
  directly:
    - "{a} is in the carriage directly in front of {b}."
    - "{b} is in the carriage directly behind {a}."
    - "{a} rides directly in front of {b}."
    - "{b} rides directly behind {a}."
  end:
    - "{a} rides either at the very front or at the very back."
    - "{a} is in either the first carriage or the last."
stories:
  - title: Mind the Peel
    text: >-
      Whoops! The guard has just slid the whole length of the platform on a banana skin. It fell from the animal train. He
      picks himself up and goes to see who is eating the rest.
    about: "Snack: banana"
    question: Which animal is eating a banana?
    answer: The guard showed {who} the bin, and then had one more slide for fun.
  - title: Driver’s Mate
    text: >-
      The driver needs a helper to toot the whistle at the next bridge. The animal in the front carriage is nearest. She
      cannot turn round to look, so she will have to call out.
    about: "Carriage: first"
    question: Which animal rides in the front carriage?
    answer: The driver called for {who}, who tooted all the way to the next station.
  - title: Too Long for the Platform
    text: >-
      Tiny Halt has a very short platform, and the back carriage always stops out in the nettles. The porter must wheel a
      ramp down there. How strong will it need to be?
    about: "Carriage: last"
    question: Which animal rides in the back carriage?
    answer: The ramp creaked a bit, but {who} got down without a single sting.
  - title: Red Means Stop
    text: >-
      Screech! The animal train has stopped again. The driver keeps seeing something red in his mirror, and he thinks it
      is a flag. It is only a hat, and the guard must find it.
    about: "Hat: red"
    question: Which animal wears the red hat?
    answer: The guard asked {who} to sit on the hat, and the train rolled on.
  - title: Wake Me at the Seaside
    text: >-
      “Wake me when we get to the seaside,” said a sleepy voice. Now the guard can hear the gulls, and all {count} animals
      are yawning. She does not want to shake the wrong one.
    about: "Trip: seaside"
    question: Which animal is going to the seaside?
    answer: She woke {who} just in time for a paddle.
  - title: What’s in the Trunk?
    text: >-
      It took three porters to lift one trunk on to the animal train. The smallest porter is still out of breath. He
      simply has to ask its owner what is inside.
    about: "Luggage: trunk"
    question: Which animal has the trunk?
    answer: It turned out that {who} had packed a toothbrush and ninety books.
  - title: A Scarf from Grandma
    text: >-
      Grandma comes running down the platform with a woolly scarf. The lion has left it behind, and the train is about to
      go! She only has time to reach one of the {count} windows.
    about: "Animal: lion"
    seeks: Carriage
    question: Which carriage is the lion in?
    answer: Grandma threw the scarf into carriage {answer}, and heard a muffled roar of thanks.
  - title: Clickety-Clack, Rat-a-Tat
    text: >-
      The engineer does not like that banging noise. She has checked every wheel on the train twice. Then someone tells
      her that one of the {count} animals on board has a drum.
    about: "Toy: drum"
    question: Which animal has the drum?
    answer: The engineer found {who}, and joined in with two spanners.
  - title: The Flying Train
    text: >-
      From his bedroom, Noah can see a kite racing along above the hedges. Its string goes down to the animal train. He
      wants to draw it, with the string going in at the right window.
    about: "Toy: kite"
    seeks: Carriage
    question: Which carriage is the animal with the kite in?
    answer: Noah drew the string all the way to carriage {answer}, with no wobbles.
  - title: Tea with the Queen
    text: >-
      The Queen is expecting a guest at the castle, on the next animal train. Her butler has to put out a chair of the
      right size. Nobody has told him who is coming.
    about: "Trip: castle"
    question: Which animal is going to the castle?
    answer: The chair was just right for {who}, who chose to sit on the table.
  - title: Paid in Buttons
    text: >-
      The trolley lady has sold one snack in each of the {count} carriages. Now she sees that somebody paid for the pie
      with three buttons. She turns her trolley round and heads back.
    about: "Snack: pie"
    question: Which animal is eating a pie?
    answer: She gave the buttons back to {who}, whose coat was flapping open.
  - title: Puffs of Soot
    text: >-
      There is a long, sooty tunnel ahead, and all the windows are open. The fireman remembers seeing a brand-new white
      hat get on the train. He has one minute to warn whoever is under it.
    about: "Hat: white"
    question: Which animal wears the white hat?
    answer: Thanks to the fireman, {who} came out with a grubby nose and a spotless hat.
  - title: Where To, Panda?
    text: >-
      “Tickets, please!” The panda looks sorry, and points to a few damp scraps. It was a very tasty ticket. The inspector
      will write out a new one, if she can work out where to.
    about: "Animal: panda"
    seeks: Trip
    question: Where is the panda going?
    answer: The new ticket says “To the {answer}”, and underneath, “Do not eat”.
  - title: Drip, Drip, Drip
    text: >-
      Rain is coming in through the roof of the back carriage, right on to the luggage rack. The guard has one plastic
      sheet. He wants to know what he has to cover up.
    about: "Carriage: last"
    seeks: Luggage
    question: What luggage does the animal in the back carriage have?
    answer: He tucked the sheet round the {answer}, and only the label got wet.
  - title: Walking the Dog
    text: >-
      Down it goes, and up it comes. Someone on the animal train can do amazing tricks with a yo-yo! The ringmaster of a
      circus saw them from the platform, and has a job to offer.
    about: "Toy: yo-yo"
    question: Which animal has the yo-yo?
    answer: The ringmaster hired {who}, and warned that the job has its ups and downs.
  - title: A Worm Moves House
    text: >-
      Mrs Worm popped out for five minutes, and now her home has gone. It was a lovely apple, and someone on the train has
      started eating it! She would like to get her things.
    about: "Snack: apple"
    question: Which animal is eating an apple?
    answer: Luckily, {who} had not yet reached the bedroom.
  - title: Any Ducks on Board?
    text: >-
      There is a deep puddle on the line, and the driver dares not go through. She needs an expert to hop down and test
      it. She is sure that she saw a duck get on.
    about: "Animal: duck"
    seeks: Carriage
    question: Which carriage is the duck in?
    answer: The duck came out of carriage {answer}, and tested the puddle for a happy hour.
  - title: First Over the Bridge
    text: >-
      A new bridge opens today, and the animal train is about to cross it. The mayor has a medal for the very first
      passenger over. That will be whoever rides in the front carriage.
    about: "Carriage: first"
    question: Which animal rides at the front?
    answer: The mayor hung the medal on {who}, for sitting still so well.
  - title: Room for One More
    text: >-
      Captain Bly’s ferry meets the train every day. Today just one of the {count} animals is going on to the island, and
      the captain must pick out a life jacket that will fit.
    about: "Trip: island"
    question: Which animal is going to the island?
    answer: With a bit of tugging, the jacket went round {who} nicely.
  - title: Something’s Ticking
    text: >-
      Brrring! An alarm clock is going off inside a hamper, and nobody on the train can hear a word. The guard goes from
      carriage to carriage with her fingers in her ears.
    about: "Luggage: hamper"
    question: Which animal has the hamper?
    answer: The clock was there to remind {who} that it was time for lunch.
  - title: Goat Spotting
    text: >-
      Old Mr Crabbe sits on the bridge and notes down every hat that goes by on the animal train. Today he sneezed just as
      the goat went past. There is a gap in his book!
    about: "Animal: goat"
    seeks: Hat
    question: What colour is the goat’s hat?
    answer: "Mr Crabbe wrote, “Goat: {answer} hat, slightly chewed.”"
