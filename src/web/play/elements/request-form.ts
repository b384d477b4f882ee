import { InputError } from "../../../base/errors.ts";
import { illustratedTheme, pictureMisses } from "../../../draw/pictures/words.ts";
import type { Grade } from "../../../puzzle/grade.ts";
import type { Language } from "../../../words/language/language.ts";
import { DEFAULT_LANGUAGE, baseOf } from "../../../words/language/codes.ts";
import { notesAt } from "../../../words/lists/at-size.ts";
import { forChildren } from "../../../words/lists/children.ts";
import { ListError } from "../../../words/lists/list-error.ts";
import type { Lists } from "../../../words/lists/sheet.ts";
import { readLists, themeFromText } from "../../../words/lists/text.ts";
import { say, type Phrasebook, type PhraseIn, type Values } from "../../../words/language/say.ts";
import type { Device } from "../../../puzzle/devices.ts";
import type { Size } from "../../../puzzle/model.ts";
import type { CastOptions } from "../../../words/theme/cast.ts";
import { devicesOf } from "../../../words/theme/devices.ts";
import type { Theme } from "../../../words/theme/theme.ts";
import { CHOSEN_DEVICES, devicesFor, nearestChoices, usualChoices } from "../make/choices.ts";
import type { Classroom } from "../make/jobs.ts";
import type { MakeRequest } from "../make/make.ts";
import { markup, type Markup } from "../../../base/markup.ts";
import type { Pictures } from "../subject.ts";
import { readBookForm, type BookOrder } from "./book-form.ts";
import { ClassForm } from "./class-form.ts";
import { fetchJson, fill, part } from "./dom.ts";
import { offerOptions } from "./fields.ts";
import { recallFields, rememberFields } from "./form-memory.ts";

/** What is needed to make puzzles in one language. */
export interface Catalogue {
  language: Language;
  themes: Theme[];
}

/** What the page tells the form. */
export interface FormSetup {
  phrasebook: Phrasebook;
  /** The address of each language's catalogue. */
  catalogues: Record<string, string>;
  /** The grades' names in every language. */
  gradeNames: Phrasebook[];
}

interface PastedLists extends Lists {
  /** Each list's name and length. */
  found: string;
}

/** What each of the form's buttons would make. There is no `classroom` while the class list has a fault. */
export interface FormReading {
  request: MakeRequest;
  classroom?: Classroom;
  book: BookOrder;
}

const SETTLED = ["positions", "categories", "grade"] as const;

/** The make page's form. It offers only what the chosen theme or the pasted lists can make. */
export class RequestForm {
  readonly #form: HTMLFormElement;
  readonly #phrasebook: Phrasebook;
  readonly #addresses: Record<string, string>;
  readonly #classForm: ClassForm;
  readonly #loadPictures: () => Promise<Pictures | undefined>;
  readonly #catalogues = new Map<string, Catalogue>();
  /** What the user last chose, to go back to once it is possible again. */
  readonly #wanted: Record<string, string>;

  constructor(
    form: HTMLFormElement,
    { phrasebook, catalogues: addresses, gradeNames }: FormSetup,
    loadPictures: () => Promise<Pictures | undefined>,
  ) {
    this.#loadPictures = loadPictures;
    [this.#form, this.#phrasebook, this.#addresses] = [form, phrasebook, addresses];
    this.#classForm = new ClassForm(form, phrasebook, gradeNames);
    const fields = (this.#wanted = recallFields());
    for (const [name, value] of Object.entries(fields)) {
      const field = form.elements.namedItem(name);
      if (field instanceof HTMLInputElement && field.type === "checkbox") field.checked = value === "true";
      else if (field) this.#field(name).value = value;
    }
    part<HTMLDetailsElement>(form, ".classroom").open = Boolean(fields.pupils);
    if (!Object.hasOwn(addresses, this.#field("language").value)) this.#field("language").value = phrasebook.code;
    form.addEventListener("input", ({ target }) => {
      const { name, value, type, checked } = target as HTMLInputElement;
      this.#wanted[name] = type === "checkbox" ? String(checked) : value;
      rememberFields(this.#wanted);
      void this.read();
    });
    void this.read();
  }

  #field(name: string): HTMLSelectElement {
    return this.#form.elements.namedItem(name) as HTMLSelectElement;
  }

  #text(key: PhraseIn<"make">, values?: Values): string {
    return say(this.#phrasebook, `make.${key}`, values);
  }

  #offer(name: string, options: readonly (readonly [value: string, label: string])[]): string {
    return offerOptions(this.#field(name), options, this.#wanted[name]);
  }

  #box(name: string): HTMLInputElement {
    return part(this.#form, `[name="${name}"]`);
  }

  /** Until the user says otherwise, a theme has the devices that are its own. */
  #offerDevices(theme: Theme, size: Size, options: CastOptions): Device[] {
    const [open, usual] = [devicesFor(theme, size, options), devicesOf(theme)];
    return CHOSEN_DEVICES.filter((device) => {
      const box = this.#box(device);
      box.parentElement?.toggleAttribute("hidden", !open.includes(device));
      return (box.checked =
        open.includes(device) && (this.#wanted[device] ?? String(usual.includes(device))) === "true");
    });
  }

  #note(note: Markup, bad = false): undefined {
    fill(part(this.#form, ".reading"), note);
    part(this.#form, ".reading").classList.toggle("problem", bad);
    this.#field("lists").setAttribute("aria-invalid", String(bad));
  }

  /** `pictures` has the names of those to choose from, if the lists are to have any. */
  #readLists(
    language: Language,
    pictures: ReadonlySet<string> | undefined,
    submitted: boolean,
  ): PastedLists | undefined {
    const pasted = this.#field("lists").value;
    if (pasted.trim() === "")
      return this.#note(
        markup`${submitted && `${this.#text("form.empty")}\n`}${this.#text("form.listsHelp", { slot: "{item}" })}`,
        submitted,
      );
    const source = this.#text("form.lists");
    try {
      const { categories } = themeFromText(pasted, { source, language });
      const columns = categories.length > 1 ? categories.map(({ name }) => [name, name] as const) : [];
      const axis = this.#offer("axis", [["", this.#text("form.numbered")], ...columns]) || undefined;
      const found = categories.map(({ name, items }) => `${name} (${items.length})`).join(", ");
      const { theme, notes } = readLists(pasted, { source, language, axis });
      const worded = this.#box("children").checked ? forChildren(theme, language) : theme;
      if (!pictures) return { theme: worded, notes, found };
      const pictured = illustratedTheme(worded, pictures);
      return { theme: pictured, notes: [...notes, ...pictureMisses(pictured)], found };
    } catch (error) {
      if (error instanceof ListError)
        return this.#note(markup`${this.#text(`faults.${error.fault}`, error.values)}`, true);
      if (!(error instanceof InputError)) throw error;
      return this.#note(
        markup`${this.#text("form.unreadable")}${this.#phrasebook.code.startsWith("en") && ` ${error.message}`}`,
        true,
      );
    }
  }

  #noteLists({ theme, notes, found }: PastedLists, size: Size): void {
    const told = [...notes, ...notesAt(theme, size)].map(({ kind, values }) => this.#text(`notes.${kind}`, values));
    this.#note(
      markup`${this.#text("form.found", { lists: found })}${told.map((note) => markup`<strong>${note}</strong>`)}`,
    );
  }

  async #catalogue(): Promise<Catalogue> {
    const code = this.#field("language").value;
    const known = this.#catalogues.get(code);
    if (known) return known;
    this.#catalogues.set(code, await fetchJson<Catalogue>(this.#addresses[code]));
    // The choice may have changed while this one was fetched.
    return this.#catalogue();
  }

  /** Until the user says otherwise, a child's lists in English have pictures. */
  #wantsPictures(): boolean {
    const usual = this.#box("children").checked && baseOf(this.#field("language").value) === DEFAULT_LANGUAGE;
    return (this.#box("pictures").checked = (this.#wanted.pictures ?? String(usual)) === "true");
  }

  /** Brings the form up to date, and gives what it asks for. Without that, the form says what is missing. */
  async read(submitted = false): Promise<FormReading | undefined> {
    const own = this.#field("source").value === "lists";
    this.#form.dataset.source = own ? "lists" : "theme";
    const pictures = own && this.#wantsPictures() && (await this.#loadPictures());
    if (pictures === undefined) return this.#note(markup`${this.#text("form.noPictures")}`, true);
    const catalogue = await this.#catalogue().catch(() => undefined);
    if (!catalogue) return this.#note(markup`${this.#text("form.offline")}`, true);
    const { language, themes } = catalogue;
    const id = this.#offer(
      "theme",
      themes.map((theme) => [theme.id, theme.name]),
    );
    if (!own) this.#note(markup`${themes.length === 0 && this.#text("form.noThemes")}`);
    const pasted = own
      ? this.#readLists(language, pictures ? new Set(Object.keys(pictures)) : undefined, submitted)
      : undefined;
    const theme = own ? pasted?.theme : themes.find((known) => known.id === id);
    if (!theme) return undefined;
    const variants = Object.keys(theme.variants ?? {}).map((name) => [name, name] as const);
    const options = {
      variant: this.#offer("variant", [["", this.#text("form.anyVariant")], ...variants]) || undefined,
    };
    part(this.#form, ".variant").hidden = variants.length === 0;
    const usual = usualChoices(theme, options);
    const { positions = usual.size.positions, categories = usual.size.categories, grade = usual.grade } = this.#wanted;
    const choices = nearestChoices(
      theme,
      { positions: Number(positions), categories: Number(categories) },
      grade as Grade,
      options,
    );
    if (!choices) return this.#note(markup`${this.#text("form.tooSmall")}`, true);
    if (pasted) this.#noteLists(pasted, choices.size);
    for (const name of SETTLED) {
      const select = this.#field(name);
      for (const option of select.options) option.disabled = !choices.open[name].map(String).includes(option.value);
      select.value = String(name === "grade" ? choices.grade : choices.size[name]);
    }
    const devices = this.#offerDevices(theme, choices.size, options);
    const typed = (name: string): string => this.#field(name).value.trim().normalize("NFC");
    const seed = typed("seed") || crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
    const [{ size }, title] = [choices, typed("heading")];
    const request = { seed, size, grade: choices.grade, theme, language, options: { ...options, devices }, title };
    const classroom = this.#classForm.read(request, this.#wanted);
    rememberFields(this.#wanted);
    return { request, classroom, book: readBookForm(this.#form, request, own ? [] : themes) };
  }
}
