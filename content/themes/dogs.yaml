name: Dogs in the park
description: Dogs on their morning walks, with their breeds, owners, toys and tricks.
cover:
  motifs: [dog-face, bone, poodle, tennis, paw-prints, dog, guide-dog, flying-disc]
  colour: blue
  headline: Can you sniff out the answer?
words: { verb: is walked, person: dog, people: dogs, which: Which dog, place: walk, places: walks }
axis:
  name: Walk
  kind: time
  who: the {item} dog
  is: ["goes out at [{item}]", "is walked at {item}"]
  isNot: ["does not go out at {item}", "is not walked at {item}"]
  mention: the {item} walk
  items: ["7:00", "7:30", "8:00", "8:30", "9:00", "9:30", "10:00", "10:30", "11:00"]
categories:
  - name: Dog
    who: "{item}"
    items: [Baxter, Chester, Digby, Frida, Gus, Juniper, Lola, Murphy, Nellie, Otis, Pepper, Rufus, Scout, Waffles]
  - name: Breed
    who: the {item}
    is: is [the {item}]
    isNot: is not the {item}
    mention: the {item}
    items: [beagle, bulldog, collie, dachshund, Great Dane, greyhound, husky, Labrador, poodle, terrier]
  - name: Owner
    who: "{item}’s dog"
    is: ["belongs to [{item}]", "is {item}’s"]
    isNot: ["does not belong to {item}", "is not {item}’s"]
    to: "{item} walks"
    notTo: "{item} does not walk"
    mention: "{item}’s dog"
    items: [Aisha, Colin, Daphne, Enzo, Ingrid, Joel, Mei, Sanjay]
  - name: Toy
    who: the dog with the {item}
    is: carries [{a item}]
    isNot: does not carry {a item}
    to: the {item} belongs to
    notTo: the {item} does not belong to
    mention: the {item}
    items: [ball, branch, newspaper, rope, rubber duck, slipper, teddy, traffic cone]
  - name: Stops at
    who: the dog at the {item}
    is: stops at [the {item}]
    isNot: does not stop at the {item}
    mention: the {item}
    items: [bakery, bandstand, boathouse, fountain, playground, pond, sandpit, statue]
  - name: Coat
    who: ["the dog in {item}", "the one in the {item} coat"]
    is: ["wears [the {item} coat]", "wears {item}"]
    isNot: ["does not wear the {item} coat", "does not wear {item}"]
    mention: the {item} coat
    items: [blue, green, orange, pink, purple, red, tartan, yellow]
  - name: Chases
    who: the dog who chases {item}
    is: chases [{item}]
    isNot: does not chase {item}
    mention: the {item}
    items:
      - { name: bubbles, who: the bubble chaser }
      - { name: joggers, who: the jogger chaser }
      - { name: kites, who: the kite chaser }
      - leaves
      - { name: pigeons, who: the pigeon chaser }
      - { name: shadows, who: the shadow chaser }
      - { name: squirrels, who: the squirrel chaser }
      - { name: waves, who: the wave chaser }
sentences:
  before:
    - "{a} goes out earlier than {b}."
    - "{b} is walked later than {a}."
    - "{a} gets to the park earlier than {b}."
    - "{b} sets off some time after {a}."
  directly: &gap
    - "{a} goes out {gap} before {b}."
    - "{b} is walked {gap} after {a}."
    - "{a} sets off {gap} earlier than {b}."
    - "{b} goes out {gap} later than {a}."
  offset: *gap
stories:
  - title: When the Gates Open
    text: >-
      The keeper of Albion Park knows his {count} regular dogs by sight. One is always there before him, with its nose
      between the bars.
    about: "Walk: first"
    question: Which dog is out first?
    answer: It is {who}, who thinks that he is getting slack.
  - title: Five More Minutes
    text: >-
      It is a wet morning in Heron Road, and {count} dogs are due for a walk. The last to go out will have to be
      lifted from under a blanket.
    about: "Walk: last"
    question: Which dog goes out last?
    answer: It is {who}, who will go as far as the gate.
  - title: Rounded Up
    text: >-
      The picnickers on Barrow Common began the day well spread out, and now find themselves in one tight group by the
      gate. Of the {count} dogs who walk there, one is a collie.
    about: "Breed: collie"
    question: Which dog is the collie?
    answer: It is {who}, who has gone back for a straggler.
    asides: [{ about: "Breed: collie", text: who is never off duty }]
  - title: A Lap Dog
    text: >-
      The {count} dogs of the Sunday walking club all finish at the same café, where they sit on their owners’ knees.
      Nobody has had the heart to tell the Great Dane.
    about: "Breed: Great Dane"
    question: Which dog is the Great Dane?
    answer: It is {who}, whose owner has not been seen since the coffee came.
    asides: [{ about: "Breed: Great Dane", text: who still feels like a puppy }]
  - title: Retired from Sport
    text: >-
      There are {count} dogs in the park most mornings, and one of them won eleven races. These days the greyhound
      walks to the first bench and lies down.
    about: "Breed: greyhound"
    question: Which dog is the old champion?
    answer: It is {who}, who has nothing left to prove.
  - title: Deep Snow
    text: >-
      Four inches fell overnight, and the {count} dogs of Cannon Hill went out as usual. All that could be seen of the
      dachshund was a tail, moving steadily north.
    about: "Breed: dachshund"
    question: Which dog was under the snow?
    answer: It was {who}, who surfaced at the corner.
    asides: [{ about: "Breed: dachshund", text: who is built for tunnels }]
  - title: Never Been Fed
    text: >-
      Each of the {count} dogs at Meadow Kennels has a note on the door. The Labrador’s says, “Has had breakfast. Do
      not believe a word.”
    about: "Breed: Labrador"
    question: Which dog is the Labrador?
    answer: It is {who}, who has had three so far.
    asides: [{ about: "Breed: Labrador", text: who is always starving }]
  - title: A Difference of Opinion
    text: >-
      The owners of {count} dogs meet by the park gate for a chat. It is hard to hear them over the husky, who does
      not want to go home and is giving reasons.
    about: "Breed: husky"
    question: Which dog is arguing?
    answer: It is {who}, who has won another ten minutes.
    asides: [{ about: "Breed: husky", text: who likes the last word }]
  - title: On the Scent
    text: >-
      The obedience class has {count} pupils, and they were all doing nicely until the beagle smelled something that
      went by last Thursday.
    about: "Breed: beagle"
    question: Which dog has left the class?
    answer: It is {who}, who was returned that evening from the next county.
  - title: Fresh from the Salon
    text: >-
      It took three hours and a good deal of money to get the poodle ready for the show. On the way there, the owner
      stopped to let it greet the others, {count} dogs in all, beside a ditch.
    about: "Breed: poodle"
    question: Which dog is the poodle?
    answer: It is {who}, who came second in the class for brown dogs.
    asides: [{ about: "Breed: poodle", text: who used to be white }]
  - title: Sit-Down Strike
    text: >-
      Traffic in Market Street was held up this morning by a bulldog, who had walked far enough. The police have the
      names of {count} dogs who pass that way.
    about: "Breed: bulldog"
    question: Which dog stopped the traffic?
    answer: It was {who}, who left by taxi.
    asides: [{ about: "Breed: bulldog", text: who knows when to stop }]
  - title: The Dig
    text: >-
      The archaeologists on Castle Green found nothing all summer. Then one of the {count} dogs who are walked there,
      a terrier, turned up a Roman coin in four minutes.
    about: "Breed: terrier"
    question: Which dog found it?
    answer: It was {who}, who was hoping for a bone.
    asides: [{ about: "Breed: terrier", text: who cannot leave a lawn alone }]
  - title: The Narrow Gate
    text: >-
      The gate of Wren Park is three feet wide. Of the {count} dogs who use it, one has found a six-foot branch, and
      is about to try again.
    about: "Toy: branch"
    question: Which dog has the branch?
    answer: It is {who}, who believes that more speed is the answer.
    asides: [{ about: "Toy: branch", text: who does not give up }]
  - title: Just One More Throw
    text: >-
      A man who sat down in the park to read has been throwing a ball for two hours. There are {count} dogs about, and
      he would like to know whom to give this one back to.
    about: "Toy: ball"
    question: Which dog has the ball?
    answer: It is {who}, who has dropped it in his book again.
  - title: Road Works
    text: >-
      The council has been wondering why the traffic in Ferry Lane is diverted a different way each day. It is walked
      by {count} dogs, and one has taken a liking to a traffic cone.
    about: "Toy: traffic cone"
    question: Which dog is it?
    answer: It is {who}, and drivers say that it is an improvement.
    asides: [{ about: "Toy: traffic cone", text: whom the council wants to meet }]
  - title: Home Delivery
    text: >-
      Mrs Frost has had a newspaper on her mat every morning for a year, and has never ordered one. Her street has
      {count} dogs, and one gentleman who keeps complaining to the shop.
    about: "Toy: newspaper"
    question: Which dog delivers it?
    answer: It is {who}, who is paid in toast.
    asides: [{ about: "Toy: newspaper", text: who means to be helpful }]
  - title: Can’t Leave Without Him
    text: >-
      One of the {count} dogs in Victory Gardens weighs as much as a calf, has a bark like a cannon, and will not set
      foot outside without a teddy.
    about: "Toy: teddy"
    question: Which dog is it?
    answer: It is {who}, who waits by the washing machine when teddy has a bath.
  - title: A Quiet Moment
    text: >-
      The outdoor yoga class shares the lawn with {count} dogs. It had just reached perfect stillness when somebody
      began on a rubber duck.
    about: "Toy: rubber duck"
    question: Which dog has the duck?
    answer: It is {who}, and the class now breathes in time with it.
    asides: [{ about: "Toy: rubber duck", text: who can be heard for miles }]
  - title: Hopping Mad
    text: >-
      Judge Amory has come down to the park in one slipper. He is studying the {count} dogs there, and intends to hear
      the case at once.
    about: "Toy: slipper"
    question: Which dog is the accused?
    answer: It is {who}, who brought the evidence along.
    asides: [{ about: "Toy: slipper", text: who shows no remorse }]
  - title: Tug of War
    text: >-
      The rugby club was training on the common when one of the {count} dogs there offered them the end of a rope.
      That was at nine, and they have lost forty yards.
    about: "Toy: rope"
    question: Which dog is on the other end?
    answer: It is {who}, who has been asked to play on Saturday.
  - title: A Regular Customer
    text: >-
      There are {count} dogs on the morning round in Old Town. One of them sits down outside the bakery, and cannot be
      moved until the baker comes out with the broken bits.
    about: "Stops at: bakery"
    question: Which dog is it?
    answer: It is {who}, who also waits there on Sundays, on principle.
    asides: [{ about: "Stops at: bakery", text: who has an arrangement }]
  - title: Not a Water Dog
    text: >-
      The sign says that dogs must stay out of the pond. Of the {count} who pass it every morning, one cannot read.
    about: "Stops at: pond"
    question: Which dog goes in?
    answer: It is {who}, who waits to shake until there is a crowd.
    asides: [{ about: "Stops at: pond", text: who is never quite dry }]
  - title: Guest Soloist
    text: >-
      The town band rehearses in the open on summer mornings, and {count} dogs go by. One always stops at the
      bandstand and joins in the slow movement.
    about: "Stops at: bandstand"
    question: Which dog sings?
    answer: It is {who}, who is a little flat but never misses a rehearsal.
  - title: The General
    text: >-
      Every day, one of the {count} dogs in Waterloo Square lays a stick at the feet of the bronze statue, backs away,
      and waits.
    about: "Stops at: statue"
    question: Which dog is waiting?
    answer: It is {who}, who is sure that he will throw it one day.
    asides: [{ about: "Stops at: statue", text: who lives in hope }]
  - title: A Run on the Bank
    text: >-
      The toddlers of Cherry Park have dug up eleven biscuits this week, and are delighted. One of the {count} dogs
      who come by has been using the sandpit as a bank.
    about: "Stops at: sandpit"
    question: Whose savings are they?
    answer: They belong to {who}, who cannot understand the balance.
  - title: Down the Slide
    text: >-
      There was a short wait at the playground this morning while a dog took its turn. The park has {count} regulars,
      and only one has mastered the ladder.
    about: "Stops at: playground"
    question: Which dog is it?
    answer: It is {who}, who went straight round for another go.
    asides: [{ about: "Stops at: playground", text: who waits in line nicely }]
  - title: Biting the Water
    text: >-
      The new fountain in Crown Square sends up a jet every ten seconds. Of the {count} dogs who cross the square, one
      has sworn to catch it.
    about: "Stops at: fountain"
    question: Which dog is trying?
    answer: It is {who}, who feels that yesterday was very close.
    asides: [{ about: "Stops at: fountain", text: who has not won yet }]
  - title: The Coach
    text: >-
      The rowing eight have never been so fast as this season. They put it down to one of the {count} dogs on the
      towpath, who meets them at the boathouse and barks the whole way.
    about: "Stops at: boathouse"
    question: Which dog is their coach?
    answer: It is {who}, who is in the team photograph.
  - title: The Old Enemy
    text: >-
      In nine years of trying, no dog in Oakwood Park has caught anything. Most of the {count} have given up, but one
      still goes after the squirrels.
    about: "Chases: squirrels"
    question: Which dog is it?
    answer: It is {who}, who once got close and had no idea what to do.
    asides: [{ about: "Chases: squirrels", text: who remains an optimist }]
  - title: A Personal Best
    text: >-
      The running club’s times have improved sharply on the stretch past the lodge. Of the {count} dogs who are walked
      there, one takes an interest in joggers.
    about: "Chases: joggers"
    question: Which dog should they thank?
    answer: It is {who}, who only wants to know where everyone is going.
  - title: Autumn’s Work
    text: >-
      The park gardener has raked the whole avenue into one beautiful heap. He can see {count} dogs in the distance,
      and he knows that one of them cannot resist leaves.
    about: "Chases: leaves"
    question: Which dog is coming?
    answer: It is {who}, who is now airborne.
    asides: [{ about: "Chases: leaves", text: whom the gardener dreads }]
  - title: Holding Back the Tide
    text: >-
      There are {count} dogs on Gull Sands every morning. One barks at the waves for six hours until they go away, and
      comes home with a sense of a job well done.
    about: "Chases: waves"
    question: Which dog guards the coast?
    answer: It is {who}, who has never failed yet.
  - title: Where Did It Go?
    text: >-
      A street entertainer has set up in the park with a tub of soapy water, and {count} dogs have come to look. One
      has caught forty bubbles and has nothing to show for it.
    about: "Chases: bubbles"
    question: Which dog is it?
    answer: It is {who}, who has hiccups.
    asides: [{ about: "Chases: bubbles", text: who is deeply puzzled }]
  - title: Followed
    text: >-
      The low winter sun has been a worry to one of the {count} dogs on Beacon Heath, who has noticed shadows for the
      first time.
    about: "Chases: shadows"
    question: Which dog is it?
    answer: It is {who}, who pinned one down at noon.
  - title: Clearing the Square
    text: >-
      The town hall has tried nets, spikes and a plastic owl. It is now thinking of hiring one of the {count} dogs who
      pass each morning, and who deals with pigeons free of charge.
    about: "Chases: pigeons"
    question: Which dog should get the job?
    answer: It went to {who}, and the pigeons are back by ten.
    asides: [{ about: "Chases: pigeons", text: who does it for love }]
  - title: Lift-Off
    text: >-
      It is blowing hard on Windmill Down, where {count} dogs are being walked. The one who chases kites has finally
      got hold of a string.
    about: "Chases: kites"
    question: Which dog is it?
    answer: It is {who}, who touched down safely by the gate.
  - title: Dressed for the Weather
    text: >-
      On wet days, the {count} dogs of Marine Parade go out in their coats. The one in yellow has a matching hat, and
      will not meet anybody’s eye.
    about: "Coat: yellow"
    question: Which dog wears yellow?
    answer: It is {who}, who lost the hat in a hedge, at the third attempt.
    asides: [{ about: "Coat: yellow", text: who has been through enough }]
  - title: Wrong Dog
    text: >-
      In the rain, one wet dog looks much like another. The walker set out with {count}, and has just been told that
      the one in red was delivered to the wrong house.
    about: "Coat: red"
    question: Which dog wears red?
    answer: It is {who}, who had a second lunch and said nothing.
  - title: Like Owner, Like Dog
    text: >-
      The summer fair has a prize for the dog who looks most like its owner, and {count} were entered. Colin won, and
      had only come to watch.
    about: "Owner: Colin"
    question: Which dog is Colin’s?
    answer: It is {who}, who is not flattered either.
    asides: [{ about: "Owner: Colin", text: who has the same eyebrows }]
  - title: Tangled Up
    text: >-
      Mei has met the man she is going to marry, because their dogs tied them to a lamppost. She would like to mention
      hers in the speech, out of the {count} who were in the park.
    about: "Owner: Mei"
    question: Which dog is Mei’s?
    answer: It is {who}, who will be carrying the rings.
    asides: [{ about: "Owner: Mei", text: who planned the whole thing }]
  - title: A Hundred Per Cent
    text: >-
      When Waffles came from the shelter, the card said “probably a spaniel”. The test results have now arrived, and
      the owners of all {count} dogs in the park have put in a guess.
    about: "Dog: Waffles"
    seeks: Breed
    question: What is Waffles?
    answer: Waffles is {who}, and is as surprised as anyone.
  - title: Found, One Dog
    text: >-
      Digby has taken himself for a walk, and handed himself in at the police station. The sergeant has a list of
      {count} dogs and their owners, but it has been chewed.
    about: "Dog: Digby"
    seeks: Owner
    question: Who is Digby’s owner?
    answer: The sergeant rang {answer}, who had not yet missed him.
    asides: [{ about: "Dog: Digby", text: who knows the way }]
