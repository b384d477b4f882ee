name: Lunch at the café
description: Customers, their orders and their bills.
cover:
  motifs: [hot-beverage, croissant, shortcake, teapot, sandwich, cupcake]
  colour: orange
  headline: Who ordered what?
words: { verb: paid, is: was, are: were, person: customer, people: customers, place: bill, places: bills }
axis:
  name: Bill
  kind: price
  who: whoever paid {item}
  is: paid [{item}]
  isNot: did not pay {item}
  mention: the {item} bill
  items: [£8, £9, £10, £11, £12, £13, £14, £15, £16, £17]
categories:
  - name: Customer
    who: "{item}"
    items: [Amara, Bruno, Chloe, Dev, Elena, Farid, Greta, Hugo, Imani, Jonah, Keiko, Leo, Mina, Noor]
  - name: Soup
    who: ["whoever had {item} soup", "the customer who had {item} soup"]
    is: had [{item}] soup
    isNot: did not have {item} soup
    to: the {item} soup was for
    notTo: the {item} soup was not for
    mention: the {item} soup
    items: [bean, carrot, leek, lentil, mushroom, noodle, onion, pea, pumpkin, tomato]
  - name: Sandwich
    who: ["whoever ordered {item}", "the customer with the {item} sandwich"]
    is: ["ordered [the {item}] sandwich", "ordered {item}"]
    isNot: ["did not order the {item} sandwich", "did not order {item}"]
    to: the {item} sandwich went to
    notTo: the {item} sandwich did not go to
    mention: the {item} sandwich
    items: [avocado, cheese, chicken, cucumber, egg, falafel, hummus, salmon, tuna]
  - name: Cake
    who: ["whoever chose {item} cake", "the customer with the {item} cake"]
    is: chose [{item}] cake
    isNot: did not choose {item} cake
    mention: the {item} cake
    items: [almond, banana, cherry, chocolate, ginger, honey, lemon, plum, walnut]
  - name: Drink
    who: the {item} drinker
    is: drank [{item}]
    isNot: did not drink {item}
    mention: the {item}
    items:
      - apple juice
      - cocoa
      - coffee
      - cola
      - milk
      - mint tea
      - orangeade
      - { name: water, who: whoever drank water }
  - name: Seat
    who: ["the customer by the {item}", "whoever sat by the {item}"]
    is: ["sat by [the {item}]", "was by the {item}"]
    isNot: ["did not sit by the {item}", "was not by the {item}"]
    mention: the seat by the {item}
    items: [bookcase, counter, door, fireplace, kitchen, mirror, piano, stairs, window]
  - name: Job
    who: the {item}
    is: was [the {item}]
    isNot: was not the {item}
    mention: the {item}
    items: [actor, builder, doctor, editor, farmer, jeweller, optician, plumber, tailor, vet]
  - name: Left behind
    optional: true
    who: ["the {item}’s owner", "whoever left the {item}"]
    is: forgot [{a item}]
    isNot: did not forget {a item}
    to: the {item} belonged to
    notTo: the {item} did not belong to
    mention: the {item}
    items: [camera, diary, glove, hat, key, map, scarf, umbrella, wallet]
sentences:
  before:
    - "{a} paid less than {b}."
    - "{b} paid more than {a}."
    - "{b} had a bigger bill than {a}."
    - "{a} spent less than {b}."
    - "{a} did not spend as much as {b}."
  directly: &gap
    - "{a} paid {gap} less than {b}."
    - "{b} paid {gap} more than {a}."
    - "{b} spent {gap} more than {a}."
    - "{a} spent {gap} less than {b}."
  offset: *gap
  nextTo: &apart
    - "{a} paid either {gap} more or {gap} less than {b}."
    - "The bills for {a} and {b} differed by {gap}."
  apart: *apart
  end: ["{a} paid either the most or the least.", "{a} had either the smallest bill or the largest."]
stories:
  - title: Rain Before Three
    text: >-
      The sky has turned the colour of slate, and an umbrella is still hanging on its hook. Mrs Pell served {count}
      lunches today, and every one of her customers went off without something. The rest
      can wait. The umbrella cannot.
    about: "Left behind: umbrella"
    question: Who went off without it?
    answer: Mrs Pell caught up with {who} at the bus stop, just as the heavens opened.
    asides: [{ about: "Left behind: umbrella", text: who is about to get very wet }]
  - title: A Ring in the Mixture
    text: >-
      URGENT. Will the customer who had the ginger cake at lunch today please telephone the café? Our cook took off her
      wedding ring to make it and has not seen it since. We have the {count} bills, but no names on them. Please do not
      be alarmed, and please do not chew.
    about: "Cake: ginger"
    question: Who should be making that call?
    answer: The ring was safe with {who}, who had taken it for a prize.
    asides: [{ about: "Cake: ginger", text: who may have had a nasty surprise }]
  - title: The Last of the Big Spenders
    text: >-
      Ten years I’ve run this café, and to celebrate I said I’d refund the biggest bill of the lunch hour. Said it out
      loud, too, in front of all {count} customers, before they had ordered. I have never seen people read a menu so
      hard.
    about: "Bill: last"
    question: Who gets the refund?
    answer: I paid up, and {who} spent it on the spot on buns for the staff.
  - title: Compliments to the Chef
    text: >-
      “Best leek soup I ever tasted,” says the napkin. Tobias, who is seventeen and had never been let near the stove
      before, is having it framed and wants it signed. He was stirring throughout, so all he has to go on is
      {count} bills and what the waitress remembers.
    about: "Soup: leek"
    question: Who had the leek soup?
    answer: The napkin now hangs over the stove, signed with a flourish by {who}.
    verbs: { Soup: { is: "tried the [{item}] soup", isNot: "did not try the {item} soup" } }
    asides: [{ about: "Soup: leek", text: whom Tobias considers a genius }]
  - title: Chopsticks with Lunch
    text: >-
      Dear Mrs Pell, I was passing at one o’clock when somebody reached over from a table and played your piano. The
      choir has had no accompanist since Easter. I know that you had {count} in for lunch, and that you remember a bill
      better than a face, but do try. Yours in hope, Edith Crewe.
    about: "Seat: piano"
    question: Who sat by the piano?
    answer: Miss Crewe has recruited {who}, who knows only the one tune, so the choir is learning that.
    asides: [{ about: "Seat: piano", text: of whom Miss Crewe has such hopes }]
  - title: Lunch with a Leak
    text: >-
      There is a fountain where the café’s sink used to be, and the waitress is holding it down with a saucepan. One of
      today’s {count} customers was a plumber! She knows it! She took the money herself! If only she could think which
      bill was whose.
    about: "Job: plumber"
    question: Who is the plumber?
    answer: They sent for {who}, who stopped the flood with a teaspoon.
    asides: [{ about: "Job: plumber", text: who cannot have gone far }]
  - title: Watching the Pennies
    text: >-
      Thrift Club, minutes of the March meeting. The {count} members who lunched at the café produced their bills. It
      was agreed that the medal should go to the smallest. The secretary then used the bills to light the fire, this
      being cheaper than paper, and the meeting was adjourned.
    about: "Bill: first"
    question: Who has won the medal?
    answer: The medal went to {who}, and the club would like it back afterwards.
  - title: Dear Diary
    text: >-
      Tuesday. Only {count} in for lunch, and each paid up and left something behind, including a diary. I could find
      the owner in a second by opening it. Shall not. Have put it under the tea cosy. Wednesday. It is still under the
      tea cosy. I am only human.
    about: "Left behind: diary"
    question: Whose diary is it?
    answer: It went back unread to {who}, who seemed a little disappointed.
    verbs: { Left behind: { is: "left [{a item}]", isNot: "did not leave {a item}" } }
    asides: [{ about: "Left behind: diary", text: whose secrets are safe so far }]
  - title: The Moustache
    text: >-
      One of our {count} lunch customers has just paid and walked out with a magnificent moustache of cocoa. I was too
      shy to mention it. Now I remember that there was talk of a passport photograph.
    about: "Drink: cocoa"
    question: Whom should I be running after?
    answer: I was too late, and {who} will have that passport for ten years.
    asides: [{ about: "Drink: cocoa", text: who really should have used a napkin }]
  - title: Salt for Sugar
    text: >-
      The baker reached for the wrong jar this morning. Of the {count} customers who came to lunch, one ate a whole slice
      of his lemon cake, paid the bill and said that everything had been lovely. Manners like that deserve a reward.
    about: "Cake: lemon"
    question: Who ate the lemon cake?
    answer: A whole fresh cake went to {who}, who said that it lacked something.
    asides: [{ about: "Cake: lemon", text: who did not so much as wince }]
  - title: Portrait of a Stranger
    text: >-
      An art student sketched the customer in the café window, and her tutor wants the picture for the summer show. She
      needs the sitter’s permission. The waiter, who served {count} people that day, has
      told her all he can.
    about: "Seat: window"
    question: Who sat by the window?
    answer: The sitter was {who}, who agreed on condition that the crumbs were left out.
  - title: Locked Out
    text: >-
      Mr Baptiste had {count} customers at lunch. They settled their bills, they said goodbye, and each of them left
      something for him to find with the broom. One left a key, and is probably on a doorstep by now, going through every
      pocket twice.
    about: "Left behind: key"
    question: Who is locked out?
    answer: He found {who} halfway up a drainpipe, and very pleased to see him.
    asides: [{ about: "Left behind: key", text: who has no spare under the mat }]
  - title: A Stitch in Time
    text: >-
      The best man bent down to tie his shoe, and the wedding is at three. He has backed into the café to ask for a
      safety pin. The owner can do better than that: one of the {count} people who have just paid for lunch is a tailor.
    about: "Job: tailor"
    question: Which of them?
    answer: With ten minutes to spare, {who} had the suit fit to be seen from all sides.
    asides: [{ about: "Job: tailor", text: on whom so much now depends }]
  - title: Cat Burglar
    text: >-
      The café cat is washing his whiskers. The owner has an awful feeling that today’s only salmon sandwich reached the
      table as two slices of buttered bread. All {count} customers paid without a murmur, but one of them is owed a lunch.
    about: "Sandwich: salmon"
    question: Who ordered the salmon?
    answer: It was {who}, who had thought the flavour wonderfully delicate.
    verbs: { Sandwich: { is: "asked for [the {item}] sandwich", isNot: "did not ask for the {item} sandwich" } }
    asides: [{ about: "Sandwich: salmon", text: who was robbed in broad daylight }]
  - title: In the Soup
    text: >-
      It was the new waiter’s first day. He had {count} customers to serve, and he got all but one of the soups to the
      table in the bowl. The customer who was wearing the tomato paid in full, and the manager insists on giving back
      every penny.
    about: "Soup: tomato"
    seeks: Bill
    question: How much is the refund?
    answer: The manager returned {answer}, along with the address of a good dry cleaner.
    asides: [{ about: "Soup: tomato", text: who was very nice about it }]
  - title: The Usual, Please
    text: >-
      Noor has had the same sandwich every day for six years. Tomorrow a new cook takes over and will be asked for “the
      usual”. He would sooner die than enquire, so he is studying today’s {count} lunch bills instead.
    about: "Customer: Noor"
    seeks: Sandwich
    question: What is Noor’s usual?
    answer: He had the {answer} sandwich ready at noon, and Noor said, “I think I’ll have a change.”
    asides: [{ about: "Customer: Noor", text: who has never been seen to open a menu }]
  - title: Is There a Doctor in the House?
    text: >-
      The chef has had hiccups since breakfast. He has been startled, stood on his head and made to count backwards, and
      three soufflés have been lost. Now somebody recalls that one of the {count} customers who have just settled up is
      a doctor.
    about: "Job: doctor"
    question: Who is the doctor?
    answer: One mention of the fee from {who}, and the chef was cured.
    asides: [{ about: "Job: doctor", text: who had hoped for an afternoon off }]
  - title: Read the Leaves
    text: >-
      A voyage! A fortune! A tall stranger! Aunt Zelda has never seen such a cup in forty years of washing up. It was only
      mint tea, but the principle is the same, and she will not rest until she has been through all {count} of today’s
      bills and found the customer.
    about: "Drink: mint tea"
    question: Whose fortune has been told?
    answer: It was {who}, who later took the wrong bus and found a coin on the seat.
    asides: [{ about: "Drink: mint tea", text: who is destined for great things }]
  - title: Cherry on Top
    text: >-
      The café is planning a special offer of cherry cake and a drink, but the staff cannot agree on the drink. They
      will go through today’s {count} bills, find the one customer who had the cake, and copy that.
    about: "Cake: cherry"
    seeks: Drink
    question: What will be served with the cherry cake?
    answer: The blackboard now says “Cherry cake and {answer}, as chosen by experts”.
  - title: Market Day Lunch
    text: >-
      The Buttery is always busy on market day. At noon, {count} stallholders came in out of the cold, and each began
      with a different soup.
    about: "Soup: onion"
    question: Who had the onion soup?
    answer: It was {who} who had the onion soup.
  - title: Going Halves
    text: >-
      After their Thursday swim, {count} friends go to the café on the corner and undo all the good of it with cake.
      They pay separately.
    about: "Cake: walnut"
    question: Who chose the walnut cake?
    answer: The walnut cake went to {who}.
  - title: Table Service
    text: >-
      It was a quiet lunchtime at the Blue Door, with only {count} customers, and they all sat as far from one another
      as they could.
    about: "Seat: fireplace"
    question: Who sat by the fireplace?
    answer: The place by the fire was taken by {who}.
  - title: The Sandwich Board
    text: >-
      Rosa’s has a new lunchtime menu. The first {count} people to try it each ordered a different sandwich and
      something to drink.
    about: "Sandwich: egg"
    needs: [Drink]
    question: Who ordered the egg sandwich?
    answer: The egg sandwich was for {who}.
  - title: Working Lunch
    text: >-
      The café in Station Road does most of its trade with people who work nearby. Today {count} of them came in at one
      o’clock and were gone again by half past.
    about: "Job: editor"
    question: Which customer was the editor?
    answer: The editor was {who}.
  - title: After the Walk
    text: >-
      The Sunday walking group has never yet finished more than a hundred yards from a tearoom. This week {count}
      members turned out, and each had a drink and a slice of cake.
    about: "Drink: coffee"
    needs: [Cake]
    question: Who drank the coffee?
    answer: The coffee was for {who}.
  - title: Saturday Job
    text: >-
      Tom has a Saturday job at his aunt’s café. On his first day he served {count} customers, and got every order and
      every bill right.
    about: "Bill: last"
    question: Who had the biggest bill?
    answer: The biggest bill was paid by {who}.
  - title: Between Trains
    text: >-
      When the noon train was cancelled, {count} passengers crossed the road to the Railway Café and had a sandwich
      while they waited for the next.
    about: "Bill: first"
    needs: [Sandwich]
    question: Who spent the least?
    answer: The smallest bill was paid by {who}.
  - title: Soup of the Day
    text: >-
      The Ladle makes its soups fresh every morning and prides itself on the choice. No two of today’s first {count}
      customers wanted the same one.
    about: "Customer: Elena"
    seeks: Soup
    question: Which soup did Elena have?
    answer: Elena had the {answer} soup.
  - title: Book Group
    text: >-
      The book group meets over lunch at the library café. Not all of its {count} members had finished the book this
      month, but they all finished their cake.
    about: "Customer: Leo"
    seeks: Cake
    question: Which cake did Leo choose?
    answer: Leo chose the {answer} cake.
  - title: Opening Week
    text: >-
      Jan and Piotr opened their café on Monday. They have kept the bills of their first {count} customers, and mean to
      have them framed.
    about: "Customer: Mina"
    seeks: Bill
    question: How much did Mina pay?
    answer: Mina paid {answer}.
  - title: Creatures of Habit
    text: >-
      The same {count} people have lunch at Carlo’s every day. Each has a favourite seat and a favourite drink, and
      Carlo has long since stopped asking.
    about: "Seat: mirror"
    needs: [Drink]
    question: Who sat by the mirror?
    answer: The seat by the mirror belongs to {who}.
  - title: Neighbours at Noon
    text: >-
      Only one place in Little Hadham serves lunch, so sooner or later everybody meets there. Today {count} villagers,
      all in different lines of work, came in for soup.
    about: "Job: farmer"
    needs: [Soup]
    question: Which customer was the farmer?
    answer: The farmer was {who}.
