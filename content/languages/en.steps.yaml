# Worked solutions and hints.
steps:
  space: " "
  sentence: "{text}."
  list: { comma: ", ", pause: ", ", and: "{a} and {b}", or: "{a} or {b}", also: "{a}, and {b}" }
  numbered: "{category} {item}"
  toldApart: "{item} ({category})"
  same:
    is: "{a} is {b}"
    isNot: "{a} is not {b}"
    only: "{a} can only be {b}"
  goes:
    is: "{a} goes with {b}"
    isNot: "{a} does not go with {b}"
    only: "{a} can only go with {b}"
  row:
    in: in
    is: { one: "{item} is {in} {place}", other: "{item} are {in} {place}" }
    isNot: "{item} is not {in} {place}"
    neither: "neither {a} nor {b} is {in} {place}"
    none: "none of {list} is {in} {place}"
    only: "{item} can only be {in} {place}"
    onlyHere: "only {item} can be {in} {place}"
    restate:
      before: Clue {number} puts {a} somewhere left of {b}
      between: Clue {number} puts {b} somewhere right of {a} and somewhere left of {c}
      directly: Clue {number} puts {a} directly left of {b}
      offset: Clue {number} puts {a} exactly {gap} places left of {b}
      nextTo: Clue {number} puts {a} and {b} side by side
      apart: Clue {number} puts {a} exactly {gap} places from {b}
      end: Clue {number} puts {a} at one end
      odd: Clue {number} gives {a} an odd number
      even: Clue {number} gives {a} an even number
  floor:
    in: "on"
    is: { one: "{item} is {in} {place}", other: "{item} are {in} {place}" }
    isNot: "{item} is not {in} {place}"
    neither: "neither {a} nor {b} is {in} {place}"
    none: "none of {list} is {in} {place}"
    only: "{item} can only be {in} {place}"
    onlyHere: "only {item} can be {in} {place}"
    restate:
      before: Clue {number} puts {a} somewhere below {b}
      between: Clue {number} puts {b} somewhere above {a} and somewhere below {c}
      directly: Clue {number} puts {a} directly below {b}
      offset: Clue {number} puts {a} exactly {gap} levels below {b}
      nextTo: Clue {number} puts {a} directly above or below {b}
      apart: Clue {number} puts {a} exactly {gap} levels from {b}
      end: Clue {number} puts {a} at the top or the bottom
      odd: Clue {number} gives {a} an odd number
      even: Clue {number} gives {a} an even number
  restate:
    either: Clue {number} matches {a} with either {b} or {c}, not both
    pairs: Clue {number} matches one of {a} and {b} with {c}, and the other with {d}
  quote: "Clue {number} says: “{text}”"
  byClue: By clue {number}, {result}.
  cited: "{fact} (clue {number})"
  plain: { because: "{uses}, so {result}.", so: "So {result}." }
  again: { because: "{uses}, so by clue {number}, {result}.", so: "So by clue {number}, {result}.", also: "Clue {number} also means that {result}." }
  together:
    because: "{uses}, so for both clues to hold, {result}."
    so: For both clues to hold, {result}.
  onlyLeft: Only {option} is left for {item}.
  leaves: That leaves only {option} for {item}.
  eliminated: By elimination, {result}.
  pair: "{limit}. That uses up both, so {result}."
  triple: "{limit}. That uses up all three, so {result}."
  nothingShared: "{limit}, but {uses}. So {result}."
  suppose: Suppose that {fact}.
  clash: But {fact}, which is a contradiction.
  noPlace: But now there is nowhere left for {item}.
  noOption: But now nothing under “{category}” is left for {item}.
  refuted: So, after all, {fact}.
  markFirst: { one: "First mark what clue {list} tells you.", other: "First mark what clues {list} tell you." }
  noHint: No simple first step is known for this puzzle.
