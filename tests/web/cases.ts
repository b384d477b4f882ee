// Puzzles of format 2, as a user would write them.

export const WHODUNIT = JSON.stringify({
  format: 2,
  title: "The Missing Marrow",
  intro:
    "The prize marrow has gone from the show tent. Each suspect was in one place, and had one tool. Only the thief lies.",
  question: "Who took the marrow?",
  answer: "Orla took it, and it is already soup.",
  ordered: false,
  culprit: { category: "Suspect" },
  categories: [
    {
      name: "Suspect",
      items: ["Milo", "Nell", "Orla"],
      cards: ["Has come second for nine years.", "Judges the jam.", "Never without a recipe."],
      traits: { "left-handed": ["Nell", "Orla"], tall: ["Milo"] },
    },
    { name: "Place", items: ["gate", "pond", "tent"] },
    { name: "Tool", items: ["trowel", "rake", "barrow"], values: [1, 3, 12] },
  ],
  clues: [
    { kind: "has", items: ["tent"], trait: "Suspect:left-handed", text: "Whoever was in the tent is left-handed." },
    { kind: "same", items: ["culprit", "barrow"], text: "The thief had the barrow." },
    { kind: "same", items: ["Milo", "rake"], text: "Milo had the rake." },
    { kind: "same", items: ["trowel", "pond"], text: "The trowel was at the pond." },
    {
      kind: "says",
      items: ["Nell"],
      clues: [{ kind: "same", items: ["Milo", "gate"] }],
      text: "Nell says, “Milo was at the gate.”",
    },
  ],
});

export const MAGAZINE = JSON.stringify({
  format: 2,
  title: "Three Stakes",
  answer: "Cy staked the most, and lost it.",
  categories: [
    { name: "Seat", items: ["1", "2", "3"] },
    { name: "Player", items: ["Al", "Bo", "Cy"] },
    { name: "Stake", items: ["£10", "£20", "£50"], values: [10, 20, 50] },
  ],
  clues: [
    { kind: "sum", items: ["Bo", "Al"], on: "Stake", times: [1, -2], text: "Bo staked twice as much as Al." },
    { kind: "before", items: ["£50", "Bo", "Al"], text: "From the left sat whoever staked £50, then Bo, then Al." },
  ],
});
