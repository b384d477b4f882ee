import { InputError } from "../../../../base/errors.ts";
import { markup } from "../../../../base/markup.ts";
import { illustratedTheme, pictureMisses } from "../../../../draw/pictures/words.ts";
import type { Language } from "../../../../words/language/language.ts";
import { DEFAULT_LANGUAGE, baseOf } from "../../../../words/language/codes.ts";
import { notesAt } from "../../../../words/lists/at-size.ts";
import { forChildren } from "../../../../words/lists/children.ts";
import { ListError } from "../../../../words/lists/list-error.ts";
import type { Lists } from "../../../../words/lists/sheet.ts";
import { readLists, themeFromText } from "../../../../words/lists/text.ts";
import type { Device } from "../../../../puzzle/devices.ts";
import type { Size } from "../../../../puzzle/model.ts";
import type { CastOptions } from "../../../../words/theme/cast.ts";
import { devicesOf } from "../../../../words/theme/devices.ts";
import type { Theme } from "../../../../words/theme/theme.ts";
import { part } from "../../elements/dom.ts";
import { offerOptions, openOptions } from "../../elements/fields.ts";
import type { Catalogue, FieldsReading, FormLink, ThemeFields } from "../../make/part.ts";
import { CHOSEN_DEVICES, devicesFor, nearestChoices, usualChoices } from "../choices.ts";
import { offerPictureSearch } from "./picture-search.ts";

interface PastedLists extends Lists {
  /** Each list's name and length. */
  found: string;
}

/** The make page's choice of a theme or pasted lists, and of the sizes and devices that those words allow. */
export class GridFields implements ThemeFields<Theme> {
  readonly #form: FormLink;

  constructor(form: FormLink) {
    this.#form = form;
    offerPictureSearch(part(form.element, ".picture-search"), form.phrasebook, form.pictures);
  }

  focus(): void {
    this.#field(this.#field("source").value === "lists" ? "lists" : "theme").focus();
  }

  #field(name: string): HTMLSelectElement {
    return this.#form.element.elements.namedItem(name) as HTMLSelectElement;
  }

  #offer(name: string, options: readonly (readonly [value: string, label: string])[]): string {
    return offerOptions(this.#field(name), options, this.#form.wanted[name]);
  }

  #box(name: string): HTMLInputElement {
    return part(this.#form.element, `[name="${name}"]`);
  }

  /** Until the user says otherwise, a theme has the devices that are its own. */
  #offerDevices(theme: Theme, size: Size, options: CastOptions): Device[] {
    const [open, usual] = [devicesFor(theme, size, options), devicesOf(theme)];
    return CHOSEN_DEVICES.filter((device) => {
      const box = this.#box(device);
      box.parentElement?.toggleAttribute("hidden", !open.includes(device));
      return (box.checked =
        open.includes(device) && (this.#form.wanted[device] ?? String(usual.includes(device))) === "true");
    });
  }

  /** `pictures` has the names of those to choose from, if the lists are to have any. */
  #readLists(
    language: Language,
    pictures: ReadonlySet<string> | undefined,
    submitted: boolean,
  ): PastedLists | undefined {
    const pasted = this.#field("lists").value;
    if (pasted.trim() === "")
      return this.#form.note(
        markup`${submitted && `${this.#form.text("form.empty")}\n`}${this.#form.text("form.listsHelp", { slot: "{item}" })}`,
        submitted,
      );
    const source = this.#form.text("form.lists");
    try {
      const { categories } = themeFromText(pasted, { source, language });
      const columns = categories.length > 1 ? categories.map(({ name }) => [name, name] as const) : [];
      const axis = this.#offer("axis", [["", this.#form.text("form.numbered")], ...columns]) || undefined;
      const found = categories.map(({ name, items }) => `${name} (${items.length})`).join(", ");
      const { theme, notes } = readLists(pasted, { source, language, axis });
      const worded = this.#box("children").checked ? forChildren(theme, language) : theme;
      if (!pictures) return { theme: worded, notes, found };
      const pictured = illustratedTheme(worded, pictures);
      return { theme: pictured, notes: [...notes, ...pictureMisses(pictured)], found };
    } catch (error) {
      if (error instanceof ListError)
        return this.#form.note(markup`${this.#form.text(`faults.${error.fault}`, error.values)}`, true);
      if (!(error instanceof InputError)) throw error;
      return this.#form.note(
        markup`${this.#form.text("form.unreadable")}${this.#form.phrasebook.code.startsWith("en") && ` ${error.message}`}`,
        true,
      );
    }
  }

  #noteLists({ theme, notes, found }: PastedLists, size: Size): void {
    const told = [...notes, ...notesAt(theme, size)].map(({ kind, values }) =>
      this.#form.text(`notes.${kind}`, values),
    );
    this.#form.note(
      markup`${this.#form.text("form.found", { lists: found })}${told.map((note) => markup`<strong>${note}</strong>`)}`,
    );
  }

  /** Until the user says otherwise, a child's lists in English have pictures. */
  #wantsPictures(): boolean {
    const usual = this.#box("children").checked && baseOf(this.#field("language").value) === DEFAULT_LANGUAGE;
    return (this.#box("pictures").checked = (this.#form.wanted.pictures ?? String(usual)) === "true");
  }

  async read({ language, themes }: Catalogue<Theme>, submitted: boolean): Promise<FieldsReading | undefined> {
    const own = this.#field("source").value === "lists";
    this.#form.element.dataset.source = own ? "lists" : "theme";
    const pictures = own && this.#wantsPictures() && (await this.#form.pictures());
    if (pictures === undefined) return this.#form.note(markup`${this.#form.text("form.noPictures")}`, true);
    const id = this.#offer(
      "theme",
      themes.map((theme) => [theme.id, theme.name]),
    );
    if (!own) this.#form.note(markup`${themes.length === 0 && this.#form.text("form.noThemes")}`);
    const pasted = own
      ? this.#readLists(language, pictures ? new Set(Object.keys(pictures)) : undefined, submitted)
      : undefined;
    const theme = own ? pasted?.theme : themes.find((known) => known.id === id);
    if (!theme) return undefined;
    const variants = Object.keys(theme.variants ?? {}).map((name) => [name, name] as const);
    const options = {
      variant: this.#offer("variant", [["", this.#form.text("form.anyVariant")], ...variants]) || undefined,
    };
    part(this.#form.element, ".variant").hidden = variants.length === 0;
    const usual = usualChoices(theme, options);
    const { positions = usual.size.positions, categories = usual.size.categories } = this.#form.wanted;
    const choices = nearestChoices(theme, { positions: Number(positions), categories: Number(categories) }, options);
    if (!choices) return this.#form.note(markup`${this.#form.text("form.tooSmall")}`, true);
    if (pasted) this.#noteLists(pasted, choices.size);
    const { size, open } = choices;
    for (const name of ["positions", "categories"] as const) openOptions(this.#field(name), open[name], size[name]);
    return {
      theme,
      size,
      grade: usual.grade,
      options: { ...options, devices: this.#offerDevices(theme, size, options) },
      akin: own ? [] : themes.filter(({ mystery, early }) => !mystery === !theme.mystery && !early === !theme.early),
      cover: theme.cover ? {} : { design: theme.early ? "playroom" : theme.mystery ? "casebook" : undefined },
    };
  }
}
