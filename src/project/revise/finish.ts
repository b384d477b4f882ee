import { FAMILY_TABLE } from "../../family/table.ts";
import type { Likeness } from "../../generate/distinct.ts";
import type { AnyOrder, MakerPart } from "../../generate/maker.ts";
import { withCipher } from "../../generate/mystery/role.ts";
import { familyOf, type AnyPuzzle, type FamilyName } from "../../puzzle/family.ts";
import type { SolverPart } from "../../solve/part.ts";
import { familyOfTheme } from "../../words/theme/any-theme.ts";
import { fileText, hashOf, logicKey, looksOf, textHashes } from "../collection/identity.ts";
import type { Written } from "../collection/manifest.ts";

/** A proved puzzle, ready to be written. */
export interface Finished extends Likeness {
  id: string;
  title: string;
  text: string;
  written: Written;
}

function filed(puzzle: AnyPuzzle): Finished {
  const text = fileText(puzzle);
  const written = { hash: hashOf(text), texts: textHashes(puzzle) };
  return { id: puzzle.id, key: logicKey(puzzle), looks: looksOf(puzzle), title: puzzle.title, text, written };
}

/** Makes and proves the puzzles of some families, with no more waiting for their code. */
export interface Workshop {
  makerOf(order: Pick<AnyOrder, "theme">): MakerPart;
  /** Throws a CheckError unless the puzzle's clues allow its solution and no other. */
  prove(puzzle: AnyPuzzle): void;
  finish(puzzle: AnyPuzzle): Finished;
  /** The orders must be of one family. */
  finishOrders(orders: readonly AnyOrder[]): Finished[];
}

export async function openWorkshop(families: Iterable<FamilyName>): Promise<Workshop> {
  const tools = new Map<FamilyName, { maker: MakerPart; solver: SolverPart }>();
  for (const name of new Set(families)) {
    const [maker, solver] = await Promise.all([FAMILY_TABLE[name].maker(), FAMILY_TABLE[name].solver()]);
    tools.set(name, { maker, solver });
  }
  const makerOf = ({ theme }: Pick<AnyOrder, "theme">): MakerPart => tools.get(familyOfTheme(theme))!.maker;
  const prove = (puzzle: AnyPuzzle): void => tools.get(familyOf(puzzle))!.solver.prove(puzzle);
  function finishAll(puzzles: readonly AnyPuzzle[]): Finished[] {
    for (const puzzle of puzzles) prove(puzzle);
    return puzzles.map(filed);
  }
  return {
    makerOf,
    prove,
    finish: (puzzle) => finishAll([puzzle])[0],
    finishOrders: (orders) =>
      finishAll(
        makerOf(orders[0])
          .compose(orders)
          .map((puzzle, i) => withCipher(puzzle, orders[i].role?.cipher)),
      ),
  };
}

export const workshopFor = (orders: readonly Pick<AnyOrder, "theme">[]): Promise<Workshop> =>
  openWorkshop(orders.map(({ theme }) => familyOfTheme(theme)));
