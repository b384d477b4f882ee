book:
  facts:
    item: "{item} ({facts})"
    between: ", "
    in-order: "In order: {items}"
    trait: "{trait}: {items}"
  whodunit:
    statements: Statements
    accuse: I accuse
    culprit: "The culprit: {name}"
  devices:
    traits: A trait is a fact about an item, and is listed with it. “The winner was tall” rules out everyone who is not listed as tall. Use only the traits that are printed.
    orders: Two categories may each have an order, such as time and age. See which one a clue speaks of. Whoever is older than someone cannot be the youngest, but may have come at any time.
    sums: For a sum, write down the pairs that fit. If one number is twice another, and the numbers are 2, 3, 4 and 6, the pair is 2 and 4, or 3 and 6. So the larger is not 2 or 3.
    counts: Where just so many of a clue’s statements are true, settle them one at a time. Once enough are true, the rest are false.
  case:
    rules: Each suspect goes with just one item from every other list, and no two share anything. One suspect is the culprit. The clues lead to just one answer, so you never have to guess.
    heading: A small case, step by step
    cards: Each card has a line of character, which is only for fun, and then the traits, which are evidence.
    ending: In some cases a clue tells you something about the culprit, such as where they were. In others the suspects make statements. Then the culprit’s statement is false, and all the other statements and clues are true.
    intro: The last slice of cake has gone. The culprit is lying, and the other two tell the truth.
    question: Who took the cake?
    suspect: { name: Suspect, a: Ann, b: Ben, c: Cara }
    place: { name: Place, a: garden, b: hall, c: kitchen }
    tall: tall
    short: short
    clue: Whoever was in the garden was short.
    says:
      a: "Ann says: “I was in the hall.”"
      b: "Ben says: “Cara was in the kitchen.”"
      c: "Cara says: “I was in the hall.”"
    steps:
      a: Start with the clues, and leave the statements for later. Clue 1 names a trait. Ann and Cara are tall, so neither was in the garden. That leaves Ben.
      b: Try each suspect as the liar, and believe the other two. If Ann lies, Cara was in both the kitchen and the hall. If Ben lies, Ann and Cara were both in the hall. Neither can be so.
      c: So Cara lies, and the others tell the truth. Ann was in the hall, and Cara was in the kitchen. Cara took the cake.
  children:
    level:
      one: 1 star
      other: "{count} stars"
    levels:
      "1": There is just one grid. Read each clue, and tick or cross a box.
      "2": Now there is more to match. Take one clue at a time.
      "3": The grids are getting bigger. Look for rows with one box left.
      "4": Some clues help more the second time. Read them again!
      "5": These are the hardest of all. Take your time.
    answer: "My answer:"
    traits: "Picture help ({traits})"
    draw: Draw a picture of the story.
    answers: Did you get it? The things in each row go together.
    how:
      title: How to solve
      lede: Three friends each have one snack. Who has what? The clues will tell you.
      friend: { name: Friend, a: Cat, b: Dog, c: Rabbit }
      snack: { name: Snack, a: apple, b: cake, c: pizza }
      clues: { a: Dog has the cake., b: Cat does not have the apple. }
      question: Who has the apple?
      steps:
        a: Dog has the cake. Find the box where Dog and the cake meet. Put a tick.
        b: Dog has no other snack. No one else has the cake. Put crosses.
        c: Cat does not have the apple. Put a cross in that box.
        d: Cat has one box left. Tick it! Now you can see that Rabbit has the apple.
      more: Big puzzles have more grids. Each grid works the same way.
    grown-up:
      title: For the grown-up
      lede: These puzzles ask a child to read closely, keep track, and give a reason. Each has just one answer, and none needs a guess.
      start-title: Start together
      start: Work through the first puzzle side by side. Name the pictures, read the clues aloud, and let the child make the marks. A pencil and an eraser are all you need.
      stuck-title: When they are stuck
      stuck: Ask before you tell. “What does this clue say?” “Which box is that?” “Is there a row with only one box left?” A clue that was no help at first often helps later.
      wrong-title: When it goes wrong
      wrong: A row of crosses with no tick means a slip. Most come from missing the word “not”. Check each clue against the grid, and let the child find the place.
      pace-title: Keep it fun
      pace: More stars mean more to think about. One or two puzzles at a sitting is plenty. Asking “How do you know?” teaches more than a right answer does.
    progress:
      title: My stars
      lede: Solved a puzzle? Colour in its star!
    certificate:
      title: Puzzle champion
      given: This is to say that
      for: read the clues, thought hard and solved the puzzles in
      signed: Signed
