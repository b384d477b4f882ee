import type { Collection } from "../../project/collection/collection.ts";
import { settingIn, type SiteSettings } from "../../project/site/settings.ts";
import type { AnyPuzzle } from "../../puzzle/family.ts";
import type { Rating } from "../../puzzle/grade.ts";
import type { Language } from "../../words/language/language.ts";
import { say } from "../../words/language/say.ts";
import { digest, type Asset } from "./assets.ts";
import type { DiskWorld } from "../../project/world.ts";
import { cached, forgetAllBut } from "../../project/disk/cache.ts";

export interface SocialCards {
  /** The path of a card for each of the collection's grades. Its puzzles share them. */
  of(collection: Collection): Record<string, string>;
  ofSite(language: Language): string;
  /** The cards that have been asked for. The cache forgets all others. */
  assets(): Asset[];
}

/** Cards are named by what they show, and drawn only if the cache does not have them. */
export function socialCards(world: DiskWorld, settings: SiteSettings): SocialCards {
  const wanted = new Map<string, Asset>();

  function card(language: Language, title: string, subtitle: string, seed: string, puzzle?: AnyPuzzle): string {
    const facts = {
      title,
      subtitle,
      siteName: settingIn(settings.name, language.code, settings),
      colour: settings.colours.light.accent,
      language: language.code,
      seed,
      puzzle,
    };
    const name = `${digest(JSON.stringify(facts))}.png`;
    const make = (): Promise<Uint8Array> =>
      cached(world, `cards/${name}`, facts, async (own) => (await import("../cover/card.ts")).socialCard(own, facts));
    wanted.set(name, { path: `cards/${name}`, make });
    return `cards/${name}`;
  }

  return {
    of({ name, title, language: code, puzzles }) {
      const language = world.language(code);
      const grades = [...new Set(puzzles.map(({ difficulty }) => difficulty.grade))];
      const subtitle = (grade: Rating): string =>
        say(language, "site.card", { grade: say(language, `grades.${grade}`) });
      // A card is drawn again whenever its puzzle changes, so it is given one only where that is shown.
      const shownOf = (grade: Rating): AnyPuzzle | undefined => {
        const first = puzzles.find(({ difficulty }) => difficulty.grade === grade)!;
        return world.paperOf(first).cover.motif && first;
      };
      return Object.fromEntries(
        grades.map((grade) => [grade, card(language, title, subtitle(grade), name, shownOf(grade))]),
      );
    },
    ofSite: (language) => card(language, say(language, "site.home.title"), say(language, "site.home.eyebrow"), "site"),
    assets() {
      forgetAllBut(world.folder, "cards", [...wanted.keys()]);
      return [...wanted.values()];
    },
  };
}
