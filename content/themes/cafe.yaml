name: Lunch at the café
description: Customers, their orders and their bills.
words: { verb: paid, is: was, are: were, person: customer, people: customers, place: bill, places: bills }
axis:
  name: Bill
  kind: price
  who: the customer who paid {item}
  is: paid [{item}]
  isNot: did not pay {item}
  mention: the {item} bill
  items: [£8, £9, £10, £11, £12, £13, £14, £15, £16, £17]
categories:
  - name: Customer
    who: "{item}"
    items: [Amara, Bruno, Chloe, Dev, Elena, Farid, Greta, Hugo, Imani, Jonah, Keiko, Leo, Mina, Noor]
  - name: Soup
    who: the customer with the {item} soup
    is: ordered [the {item} soup]
    isNot: did not order the {item} soup
    mention: the {item} soup
    items: [bean, carrot, leek, lentil, mushroom, noodle, onion, pea, pumpkin, tomato]
  - name: Sandwich
    who: the customer with the {item} sandwich
    is: ordered [the {item} sandwich]
    isNot: did not order the {item} sandwich
    mention: the {item} sandwich
    items: [avocado, cheese, chicken, cucumber, egg, falafel, hummus, salmon, tuna]
  - name: Cake
    who: the customer with the {item} cake
    is: chose [the {item} cake]
    isNot: did not choose the {item} cake
    mention: the {item} cake
    items: [almond, banana, cherry, chocolate, ginger, honey, lemon, plum, walnut]
  - name: Drink
    who: the {item} drinker
    is: drank [{item}]
    isNot: did not drink {item}
    mention: the {item}
    items: [apple juice, cocoa, coffee, cola, milk, mint tea, orangeade, water]
  - name: Seat
    who: the customer by the {item}
    is: sat by [the {item}]
    isNot: did not sit by the {item}
    mention: the seat by the {item}
    items: [bookcase, counter, door, fireplace, kitchen, mirror, piano, stairs, window]
  - name: Job
    who: the {item}
    is: was [the {item}]
    isNot: was not the {item}
    mention: the {item}
    items: [actor, builder, doctor, editor, farmer, jeweller, optician, plumber, tailor, vet]
  - name: Left behind
    who: the customer who left the {item} behind
    is: left behind [{a item}]
    isNot: did not leave behind {a item}
    mention: the {item}
    items: [camera, diary, glove, hat, key, map, scarf, umbrella, wallet]
stories:
  - title: Rain Before Three
    text: >-
      The sky over the café has turned the colour of slate, and an umbrella is still hanging on its hook. {count}
      people had lunch here today, and Mrs Pell means to catch its owner before the first drops fall.
    about: "Left behind: umbrella"
    question: Who went off without the umbrella?
    answer: Mrs Pell caught up with {who} at the bus stop, just as the heavens opened.
  - title: A Ring in the Mixture
    text: >-
      The cook took off her wedding ring to make the ginger cake, and has not seen it since. Only one slice was sold at
      lunch, and she has been through the rest with a fork. She has a delicate telephone call to make.
    about: "Cake: ginger"
    question: Who chose the ginger cake?
    answer: It was {who}, who had found the ring, taken it for a prize and was sorry to give it back.
  - title: The Last of the Big Spenders
    text: >-
      To mark the café’s tenth birthday, the owner promised to refund the biggest bill of the lunch hour. He made this
      promise in a rush of good feeling and before looking at the till. Still, a promise is a promise.
    about: "Bill: last"
    question: Who had the biggest bill?
    answer: The refund went to {who}, who spent it on the spot on buns for the staff.
  - title: Compliments to the Chef
    text: >-
      “Best leek soup I ever tasted,” says the message on the napkin. Young Tobias, who had never been allowed to make
      the soup before, has read it eleven times. He is going to have it framed, and would like it signed.
    about: "Soup: leek"
    question: Who ordered the leek soup?
    answer: The napkin now hangs over the stove, signed with a flourish by {who}.
  - title: Chopsticks with Lunch
    text: >-
      Nobody had played the café’s piano for years, until the customer sitting next to it reached over and rattled off
      a tune one-handed. The choir mistress heard it from the street. She has been short of an accompanist since
      Easter.
    about: "Seat: piano"
    question: Who sat by the piano?
    answer: It was {who}, who knows only the one tune, so the choir is learning that.
  - title: Lunch with a Leak
    text: >-
      There is a small fountain where the café’s cold tap used to be. The waitress is holding it down with a saucepan,
      and is sure that one of today’s lunch customers was a plumber. She would be glad if somebody could think who.
    about: "Job: plumber"
    question: Which customer was the plumber?
    answer: They sent for {who}, who stopped the flood with a teaspoon and two turns of the wrist.
  - title: Table for One, Five Stars
    text: >-
      The Evening Post’s secret food critic came to lunch today. The review is already out, and it devotes four glowing
      paragraphs to the falafel sandwich. As only one was served, the owner thinks that the secret may not last the
      afternoon.
    about: "Sandwich: falafel"
    question: Who ordered the falafel sandwich?
    answer: The critic was {who}, who cannot understand why the portions have grown so large.
  - title: Watching the Pennies
    text: >-
      The Thrift Club gives a yearly medal for the cheapest square meal in town. Its treasurer has narrowed the field
      to {count} people who lunched at the café today. He has gone through their bills twice, on the back of a used
      envelope.
    about: "Bill: first"
    question: Who had the smallest bill?
    answer: The medal went to {who}, and the club would like it back afterwards.
  - title: Put It on Expenses
    text: >-
      Hugo’s firm will pay for lunch, on production of a receipt. Hugo has put the receipt through the wash. Miss
      Adeyemi in Accounts is prepared to overlook this, but she must have the exact figure by five.
    about: "Customer: Hugo"
    seeks: Bill
    question: How much did Hugo pay?
    answer: Hugo paid {answer}, and can expect to see it again in about March.
  - title: Dear Diary
    text: >-
      A diary has been left on one of the tables. The waiter could find the owner in a moment by opening it, but he was
      properly brought up. He has put it under a tea cosy, out of temptation’s way, and is trying to think.
    about: "Left behind: diary"
    question: Who left the diary behind?
    answer: It went back unread to {who}, who seemed a little disappointed.
  - title: The Moustache
    text: >-
      One of the lunch customers has just walked out wearing a magnificent moustache of cocoa. The waitress was too shy
      to mention it. She has since remembered some talk of a passport photograph, and is reaching for her coat and a
      napkin.
    about: "Drink: cocoa"
    question: Who drank the cocoa?
    answer: She was too late, and {who} will have that passport for ten years.
  - title: Salt for Sugar
    text: >-
      Two jars stand side by side on the baker’s shelf, and this morning he reached for the wrong one. A single slice
      of the lemon cake was served before he found out. The plate came back clean, and he feels that such good manners
      deserve a reward.
    about: "Cake: lemon"
    question: Who chose the lemon cake?
    answer: A whole fresh cake went to {who}, who said that it lacked something.
  - title: Portrait of a Stranger
    text: >-
      From the bench across the road, an art student sketched the customer in the café window. It is the best thing she
      has ever done, and her tutor wants it for the summer show. She needs her sitter’s permission first.
    about: "Seat: window"
    question: Who sat by the window?
    answer: The sitter was {who}, who agreed on condition that the crumbs were rubbed out.
  - title: Food for Thought
    text: >-
      Greta went straight from lunch at the café to win the county chess championship. The beaten finalist has been
      over every move and can find nothing wrong with his play. He has concluded that it must have been the soup.
    about: "Customer: Greta"
    seeks: Soup
    question: Which soup did Greta order?
    answer: Greta had the {answer} soup, and the runner-up has ordered a gallon.
  - title: Locked Out
    text: >-
      Sweeping up after lunch, Mr Baptiste heard something go clink. Somewhere in town, one of his {count} customers is
      about to stand on a doorstep and go through every pocket twice. He has his bicycle ready, if only he knew where
      to ride.
    about: "Left behind: key"
    question: Who left the key behind?
    answer: He found {who} halfway up a drainpipe, and very pleased to see him.
  - title: A Stitch in Time
    text: >-
      The best man has bent down to tie his shoe, with terrible results, and the wedding is at three. He has backed
      into the café to ask for a safety pin. The owner can do better, for she knows that a tailor had lunch here today.
    about: "Job: tailor"
    question: Which customer was the tailor?
    answer: With ten minutes to spare, {who} had the trousers fit to be seen from all sides.
  - title: Keep the Change
    text: >-
      Which line of work gives people the biggest appetite? The two waiters have argued about it all week, and agreed
      to let today’s largest bill decide. The loser is to clean the oven, so both are checking the figures with care.
    about: "Bill: last"
    seeks: Job
    question: What was the job of the customer who paid most?
    answer: It was the {answer}, which neither had picked, so they cleaned the oven together.
  - title: Cat Burglar
    text: >-
      The café cat is washing his whiskers and looking thoughtful. The owner has an awful feeling that today’s only
      salmon sandwich reached the table as two slices of buttered bread. Nobody complained, but she would like to put
      things right.
    about: "Sandwich: salmon"
    question: Who ordered the salmon sandwich?
    answer: It was {who}, who had thought the flavour wonderfully delicate.
  - title: The Missing Last Chapter
    text: >-
      Old Mr Finch reads a chapter of the café’s one detective novel every afternoon, and today he is due to learn who
      did it. The book has gone. It seems that the customer who sat by the bookcase has borrowed it.
    about: "Seat: bookcase"
    question: Who sat by the bookcase?
    answer: The borrower was {who}, who brought it straight back and very nearly kept quiet about the ending.
  - title: In the Soup
    text: >-
      The new waiter tripped on his first day, and most of a bowl of tomato soup arrived ahead of the bowl. The
      customer was very nice about it and even paid in full. The manager insists on giving back every penny.
    about: "Soup: tomato"
    seeks: Bill
    question: How much did the customer with the tomato soup pay?
    answer: The manager returned {answer}, along with the address of a good dry cleaner.
  - title: Sitting Duck
    text: >-
      Lost property, Tuesday: one camera. It holds two hundred pictures of the same duck and none of the photographer.
      The staff have grown fond of the duck, but they agree that the camera ought to go home.
    about: "Left behind: camera"
    question: Who left the camera behind?
    answer: It belonged to {who}, who says that they are all different ducks.
  - title: The Usual, Please
    text: >-
      Noor has ordered the same sandwich every day for six years, and today was no exception. Tomorrow a new cook takes
      over, and will be asked for “the usual”. He is anxious to get it right without having to enquire.
    about: "Customer: Noor"
    seeks: Sandwich
    question: Which sandwich did Noor order?
    answer: He had the {answer} sandwich ready at noon, and Noor said, “I think I’ll have a change.”
  - title: The Bee’s Knees
    text: >-
      Mrs Lindqvist’s bees visited two million flowers to supply the café’s new honey cake. It went on sale today, and
      one customer tried it. She tells her bees everything, and they will expect to hear who it was.
    about: "Cake: honey"
    question: Who chose the honey cake?
    answer: The bees were told that it was {who}, and hummed about it all evening.
  - title: A Light Lunch
    text: >-
      The owner has a theory that one of her tables is in a draught, and that whoever sits there orders little and
      hurries away. Today she means to find the smallest bill and see where it came from. Her husband is standing by
      with the putty.
    about: "Bill: first"
    seeks: Seat
    question: Where did the customer with the smallest bill sit?
    answer: The draught was traced to the table by the {answer}, which now comes with a rug.
  - title: Is There a Doctor in the House?
    text: >-
      The chef has had hiccups since breakfast. He has been startled, stood on his head and made to count backwards,
      and three soufflés have been lost. Now somebody recalls that one of the {count} lunch customers was a doctor.
    about: "Job: doctor"
    question: Which customer was the doctor?
    answer: It was {who}, who cured him instantly by mentioning the fee.
  - title: Read the Leaves
    text: >-
      Aunt Zelda, who helps with the washing-up, has seen a long voyage and a great fortune at the bottom of a cup. It
      was only mint tea, but she says that the principle is the same. She thinks that the customer should be told.
    about: "Drink: mint tea"
    question: Who drank the mint tea?
    answer: It was {who}, who later took the wrong bus and found a pound on the seat.
  - title: Cherry on Top
    text: >-
      The café is planning a special offer, a slice of cherry cake with the perfect drink to go with it. The staff
      cannot agree on the drink. They have decided to copy whatever today’s one cherry cake customer had.
    about: "Cake: cherry"
    seeks: Drink
    question: What did the customer with the cherry cake drink?
    answer: The blackboard now says “Cherry cake and {answer}, as chosen by experts”.
