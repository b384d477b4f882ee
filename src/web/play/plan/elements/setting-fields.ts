import { markup } from "../../../../base/markup.ts";
import type { Size } from "../../../../puzzle/model.ts";
import { formatSize } from "../../../../puzzle/size.ts";
import { say } from "../../../../words/language/say.ts";
import { ownPlansAt, sidesOf, type Setting } from "../../../../words/plan/setting.ts";
import { fill, pageData, part, parts } from "../../elements/dom.ts";
import { offerOptions } from "../../elements/fields.ts";
import { atMost } from "../../make/choices.ts";
import type { Catalogue, FieldsReading, FormLink, ThemeFields } from "../../make/part.ts";
import { sizeLabel } from "../../size-label.ts";

/** Each setting's colour, and the address of its picture, by `LANGUAGE/ID`. */
export type SettingLooks = Record<string, { colour: string; picture: string }>;

const USUAL_SIDE = 6;

/** The sizes that hold so many people. Only floors that a setting's owner drew can be oblong, or differ. */
function sizesAt(setting: Setting, side: number): Size[] {
  const drawn = ownPlansAt(setting, side).map(({ map }) => ({ positions: [...map[0]].length, categories: map.length }));
  return drawn.length > 0 ? drawn : [{ positions: side, categories: side }];
}

/** The make page's choice of a setting, from pictures, and of a size that the setting has. */
export class SettingFields implements ThemeFields<Setting> {
  readonly #form: FormLink;
  readonly #root: HTMLElement;
  readonly #looks: SettingLooks;

  constructor(form: FormLink) {
    this.#form = form;
    this.#root = part(form.element, ".settings");
    this.#looks = pageData<SettingLooks>(this.#root.parentElement!);
  }

  focus(): void {
    part(this.#form.element, "[name=language]").focus();
  }

  #offerSettings(settings: readonly Setting[]): Setting {
    const tiles = settings.map(({ id, name, language }) => {
      const { colour, picture } = this.#looks[`${language}/${id}`];
      return markup`<label lang="${language}">
        <input type="radio" name="setting" value="${id}">
        <span style="--hue:${colour};--picture:url('${picture}')"></span>${name}
      </label>`;
    });
    fill(this.#root, markup`${tiles}`);
    const chosen = settings.find(({ id }) => id === this.#form.wanted.setting) ?? settings[0];
    parts<HTMLInputElement>(this.#root, "input")[settings.indexOf(chosen)].checked = true;
    return chosen;
  }

  #offerSizes(setting: Setting): Size {
    const { element, phrasebook, wanted } = this.#form;
    const sides = sidesOf(setting);
    const options = sides.map((count) => {
      const size = [...new Set(sizesAt(setting, count).map(formatSize))].map(sizeLabel).join(" / ");
      return [String(count), say(phrasebook, "planMake.side", { size, count })] as const;
    });
    const side = atMost(sides, Number(wanted.side ?? USUAL_SIDE));
    offerOptions(part(element, "[name=side]"), options, String(side));
    return sizesAt(setting, side)[0];
  }

  read({ themes }: Catalogue<Setting>): FieldsReading {
    const setting = this.#offerSettings(themes);
    this.#form.note(markup`<span lang="${setting.language}">${setting.description}</span>`);
    return { theme: setting, size: this.#offerSizes(setting), grade: "easy", akin: themes };
  }
}
