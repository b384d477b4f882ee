import { pick, type Random } from "../../base/random.ts";
import { itemsIn, type Clue } from "../../puzzle/model.ts";
import { namedClue, type StoredPuzzle } from "../../puzzle/stored.ts";
import { deviceGrammar } from "../language/language.ts";
import { fillSlots } from "../language/slots.ts";
import { asPrinted } from "../language/splice.ts";
import type { Cast } from "../theme/cast.ts";
import { withAsideOf, withAsides } from "./asides.ts";
import { ClueWriter, SLACK, type Drafting, type Worded } from "./clue.ts";
import { amountIn, equationOf, wordCount, wordStatement } from "./devices.ts";
import { drawnPhrasing } from "./drawn.ts";
import { joinedDrafter } from "./joined.ts";
import type { Phrasing } from "./phrasing.ts";

function drafterOf(writer: ClueWriter, clue: Clue): () => string {
  const { cast } = writer;
  const { grammar } = cast.script;
  if (clue.kind === "all" && grammar.joined) return joinedDrafter(writer, clue.clues, grammar.joined);
  if (clue.kind === "says") return () => wordStatement(writer, clue.items[0], itemsIn(clue.clues[0]));
  // A stored sum that is worded again may be one that is no longer drawn.
  if (clue.kind === "sum" && amountIn(cast, clue) === undefined) {
    const category = cast.categories[clue.on ?? 0].name;
    return () => fillSlots(deviceGrammar(grammar).sum, { category, a: equationOf(cast, clue) });
  }
  if (clue.kind !== "count") {
    const phrasing = drawnPhrasing(cast, clue);
    return () => writer.sentence(phrasing);
  }
  const parts = clue.clues.map((part): Phrasing => ({ form: "same", orders: [itemsIn(part)] }));
  return () =>
    wordCount(
      grammar,
      clue.is,
      parts.map((part) => writer.clause(part)),
    );
}

const draftingOf = (writer: ClueWriter, clue: Clue): Drafting => ({
  draft: drafterOf(writer, clue),
  drafts: [],
  chosen: undefined,
});

/** The sentences of a generated puzzle. They come from its clues alone, so that they cannot give the answer away. */
export function wordClues(cast: Cast, clues: readonly Clue[], random: Random): StoredPuzzle["clues"] {
  const writer = new ClueWriter(cast, random);
  const draftings = clues.map((clue) => draftingOf(writer, clue));
  const wordAll = (): Worded[] => draftings.map((drafting) => writer.freshest(drafting));
  wordAll();
  // An early clue may have taken the only words that a later one has.
  wordAll();
  writer.slack = cast.script.early ? 0 : SLACK;
  const plain = wordAll();
  const texts = withAsides(cast, clues, plain, random);
  return clues.map((clue, i) => Object.assign(namedClue(cast.categories, clue), { text: asPrinted(texts[i]) }));
}

/** One clue's sentence, with whichever of the story's asides its `former` one had. */
export function wordClueAgain(cast: Cast, clue: Clue, former: string, random: Random): string {
  const writer = new ClueWriter(cast, random);
  // The former sentence may have been a clumsier one, which spared a repeat.
  writer.slack = cast.script.early ? 0 : pick(random, [0, SLACK]);
  const plain = writer.freshest(draftingOf(writer, clue));
  return asPrinted(withAsideOf(former, cast, clue, plain));
}
