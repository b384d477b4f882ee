/** Text that would run, break out or be replaced if anything took it for markup or a template. */
export const HOSTILE = `<script>window.hacked=1</script><img src=x onerror="window.hacked=1"></svg>]]>{a}{count}$&'&amp;`;

/** A user's own puzzle, with no grade, id or solution. */
export const OWN_PUZZLE = JSON.stringify({
  title: HOSTILE,
  intro: HOSTILE,
  theme: "__proto__",
  categories: [
    { name: "Seat", items: ["1", "2", "3"] },
    { name: "__proto__", items: ["<script>", "</svg>", "$&"] },
  ],
  clues: [
    { kind: "same", items: ["__proto__:<script>", "Seat:1"] },
    { kind: "offset", items: ["__proto__:</svg>", "__proto__:$&"], by: 1 },
  ],
});
