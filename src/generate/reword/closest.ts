import { distance } from "fastest-levenshtein";
import { randomFrom, type Random } from "../../base/random.ts";

const [STARTS, CHOICES] = [16, 16];

/**
 * Of all that `word` can say, what is nearest to a text, so that a sentence changes only where its theme has. It
 * varies one of the random choices at a time, from several starts.
 */
export function closestWording(text: string, word: (random: Random) => string): string {
  const random = randomFrom(text);
  const tried = (choices: number[]): { said: string; away: number; choices: number[] } => {
    let made = 0;
    const said = word(() => (choices[made++] ??= random()));
    return { said, away: distance(said, text), choices: choices.slice(0, made) };
  };
  let best = tried([]);
  for (let start = 0; start < STARTS && best.away > 0; start++) {
    let here = tried([]);
    for (let place = 0; place < here.choices.length; place++)
      for (let choice = 0; choice < CHOICES && here.away > 0 && place < here.choices.length; choice++) {
        const next = tried(here.choices.with(place, (choice + 0.5) / CHOICES));
        if (next.away < here.away) here = next;
      }
    if (here.away < best.away) best = here;
  }
  return best.said;
}
