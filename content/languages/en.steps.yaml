# Worked solutions and hints.
steps:
  space: " "
  sentence: "{text}."
  list:
    { comma: ", ", orComma: ", ", pause: ", ", numbers: ", ", and: "{a} and {b}", or: "{a} or {b}", also: "{a}, and {b}", then: "{a} and {b}" }
  clues: { one: "clue {list}", other: "clues {list}" }
  noted: "{fact} ({list})"
  # For a puzzle that has no phrases of its theme's.
  numbered: "{category} {item}"
  toldApart: "{item} ({category})"
  whoever: whoever has {item}
  same: { is: "{a} is {b}", isNot: "{a} is not {b}" }
  goes: { is: "{a} has {b}", isNot: "{a} does not have {b}" }
  row: { in: in, is: "{item} is {in} {place}", isNot: "{item} is not {in} {place}" }
  floor: { in: "on", is: "{item} is {in} {place}", isNot: "{item} is not {in} {place}" }
  # {b}, {is} and {isNot} say something of someone, as "paid £12" does.
  clause: "{a} {b}"
  either: "{a} or {b}"
  neither: { one: "{isNot}", other: "neither {a} nor {b} {is}" }
  whichLeaves: "{fact}, which leaves {option}"
  plain: { because: "{uses}, so {result}.", so: "So {result}." }
  therefore: "{uses}, and therefore {result}."
  eliminated: By elimination, {result}.
  quote: "Clue {number} says: “{text}”"
  byBoth: By {list} together, {result}.
  byCases: Whichever way clue {number} is met, {result}.
  room: "{item} needs room for both {list}"
  locked: between them, {list} account for {options}
  unshared: "{a}, but {b}"
  block:
    row: "{list} are side by side in that order"
    floor: "{list} are one above another, from the bottom up"
    order: "{list} come one after another"
    spaced: "{list} are fixed distances apart"
    both: for both blocks to fit
    beside: to leave room for {item}
    around: to fit in with them
    fit: "{aim}, {result}."
  suppose: Suppose {fact}.
  then: then {result}
  untrue: the supposition is false
  breaks: that breaks {list}
  nowhere: that leaves no place for {item}
  nobody: then nobody {is}
  noneLeft: that leaves no {category} for {item}
  nothing: that leaves nothing under “{category}” for {item}
  sum: { shared: "{list} must have {options} between them", fits: "{list} can only have {options}", or: "{a}, or {b}" }
  culprit: { who: the culprit, is: is the culprit, isNot: is innocent, named: "The culprit is {item}." }
  statement: { honest: "what {item} says is true", lying: "what {item} says is false" }
  speaker: { honest: "{item} is telling the truth", lying: "{item} is lying" }
  liar: "{item} is lying, so the others tell the truth"
  hint:
    read: { one: "Look again at {list}.", other: "Read {list} together." }
    settle: What can you work out about {item}?
    ruleOut: What can you rule out for {item}?
    left: What is left for {item} under “{category}”?
    who: Who can {item} be?
    choice: What is ruled out for {item} either way?
    cases: Go through the cases. What do they all have in common?
    compare: Compare what is left for {list} under “{category}”.
    block: What do they tie together?
    fit: Find a block that moves as one. Where can it fit?
    try: Try each option that is left for {item} under “{category}”.
    sum: Which pairs of values fit?
    liar: Take each suspect in turn as the liar. Can the others all be telling the truth?
  noHint: No simple first step is known for this puzzle.
