import { markup, type Markup } from "../../../base/markup.ts";
import type { MenuPart } from "../../../generate/menu.ts";
import type { Grade } from "../../../puzzle/grade.ts";
import { say, type Phrasebook, type PhraseIn, type Values } from "../../../words/language/say.ts";
import { gradeAtMost } from "../make/choices.ts";
import type { Classroom } from "../make/jobs.ts";
import type { MakeRequest } from "../make/make.ts";
import type { Catalogue, FormLink, MakePart, ThemeFields } from "../make/part.ts";
import { readBookForm, type BookOrder } from "./book-form.ts";
import { ClassForm } from "./class-form.ts";
import { fetchJson, fill, part } from "./dom.ts";
import { openOptions } from "./fields.ts";
import { recallFields, rememberFields } from "./form-memory.ts";

/** What the page tells the form. */
export interface FormSetup {
  phrasebook: Phrasebook;
  /** The address of each language's catalogue. */
  catalogues: Record<string, string>;
  /** The grades' names in every language. */
  gradeNames: Phrasebook[];
}

/** What each of the form's buttons would make. There is no `classroom` while the class list has a fault. */
export interface FormReading {
  request: MakeRequest;
  classroom?: Classroom;
  book: BookOrder;
}

/** The make page's form. It offers only what the chosen theme can make. */
export class RequestForm implements FormLink {
  readonly element: HTMLFormElement;
  readonly phrasebook: Phrasebook;
  readonly wanted = recallFields();
  readonly pictures: FormLink["pictures"];
  readonly themeFields: ThemeFields;
  readonly #menu: MenuPart;
  readonly #addresses: Record<string, string>;
  readonly #classForm: ClassForm;
  readonly #catalogues = new Map<string, Catalogue>();

  constructor(form: HTMLFormElement, setup: FormSetup, family: MakePart, pictures: FormLink["pictures"]) {
    const { phrasebook, catalogues: addresses, gradeNames } = setup;
    [this.element, this.phrasebook, this.pictures] = [form, phrasebook, pictures];
    [this.#menu, this.#addresses] = [family.menu, addresses];
    this.#classForm = new ClassForm(form, family.menu, phrasebook, gradeNames);
    this.themeFields = family.fieldsIn(this);
    for (const [name, value] of Object.entries(this.wanted)) {
      const field = form.elements.namedItem(name);
      if (field instanceof HTMLInputElement && field.type === "checkbox") field.checked = value === "true";
      else if (field) this.#field(name).value = value;
    }
    part<HTMLDetailsElement>(form, ".classroom").open = Boolean(this.wanted.pupils);
    const codes = [this.#field("language").value, phrasebook.code, ...Object.keys(addresses)];
    this.#field("language").value = codes.find((code) => Object.hasOwn(addresses, code))!;
    form.addEventListener("input", ({ target }) => {
      const { name, value, type, checked } = target as HTMLInputElement;
      this.wanted[name] = type === "checkbox" ? String(checked) : value;
      rememberFields(this.wanted);
      void this.read();
    });
    void this.read();
  }

  #field(name: string): HTMLSelectElement {
    return this.element.elements.namedItem(name) as HTMLSelectElement;
  }

  text(key: PhraseIn<"make">, values?: Values): string {
    return say(this.phrasebook, `make.${key}`, values);
  }

  note(note: Markup, bad = false): undefined {
    fill(part(this.element, ".reading"), note);
    part(this.element, ".reading").classList.toggle("problem", bad);
    this.element.querySelector("[aria-describedby=reading]")?.setAttribute("aria-invalid", String(bad));
  }

  async #catalogue(): Promise<Catalogue> {
    const code = this.#field("language").value;
    const known = this.#catalogues.get(code);
    if (known) return known;
    this.#catalogues.set(code, await fetchJson<Catalogue>(this.#addresses[code]));
    // The choice may have changed while this one was fetched.
    return this.#catalogue();
  }

  /** Brings the form up to date, and gives what it asks for. Without that, the form says what is missing. */
  async read(submitted = false): Promise<FormReading | undefined> {
    const catalogue = await this.#catalogue().catch(() => undefined);
    if (!catalogue) return this.note(markup`${this.text("form.offline")}`, true);
    const chosen = await this.themeFields.read(catalogue, submitted);
    if (!chosen) return undefined;
    const { theme, size, options } = chosen;
    const grades = this.#menu.gradesAt(size);
    const grade = gradeAtMost(grades, (this.wanted.grade as Grade | undefined) ?? chosen.grade);
    openOptions(this.#field("grade"), grades, grade);
    const typed = (name: string): string => this.#field(name).value.trim().normalize("NFC");
    const seed = typed("seed") || crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
    const request = { seed, size, grade, theme, language: catalogue.language, options, title: typed("heading") };
    const classroom = this.#classForm.read(request, this.wanted);
    rememberFields(this.wanted);
    return { request, classroom, book: readBookForm(this.element, this.#menu, request, chosen) };
  }
}
