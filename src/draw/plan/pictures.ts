import { picturesIn } from "../../puzzle/pictures.ts";
import { portraitNamed } from "../../puzzle/plan/portrait.ts";
import type { StoredPlan } from "../../puzzle/plan/stored.ts";
import { settingWithPictures } from "../../words/plan/setting-from.ts";
import type { Setting } from "../../words/plan/setting.ts";
import type { PicturesPart } from "../pictures/part.ts";
import { picturesOfThings } from "./legend.ts";

export const planPictures: PicturesPart<StoredPlan, Setting> = {
  // A page has its portraits inside it, since a book's would be hundreds of files.
  filed: (puzzle, builtIn) => [
    ...picturesIn([puzzle]).filter((name) => !portraitNamed(name)),
    ...picturesOfThings(puzzle.plan, builtIn),
  ],
  // Every site offers the built-in settings, whose prizes would be a hundred files more.
  filedOfTheme(setting, hasEmoji) {
    const names: string[] = [];
    settingWithPictures(setting, (name) => {
      names.push(name);
      return name;
    });
    return names.filter((name) => !portraitNamed(name) && !hasEmoji(name));
  },
};
