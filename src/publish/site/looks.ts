import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { OWN_THEME, type StoredPuzzle } from "../../puzzle/stored.ts";
import type { ThemeLook } from "../../web/archive/job.ts";
import { HUES } from "../../web/archive/hues.ts";
import type { Theme } from "../../words/theme/theme.ts";
import { digest, type Asset } from "./assets.ts";

/** For the themes whose id is not the name of a picture. A language before the id tells two themes apart. */
const PICTURES = new Map(
  Object.entries({
    allotments: "carrot",
    auction: "amphora",
    "beach-huts": "beach-with-umbrella",
    bears: "teddy-bear",
    cafe: "hot-beverage",
    canal: "canoe",
    chalets: "snow-capped-mountain",
    cottages: "house-with-garden",
    crescent: "crescent-moon",
    donkeys: "horse-face",
    express: "railway-car",
    flats: "office-building",
    harbour: "sailboat",
    liner: "passenger-ship",
    manor: "magnifying-glass-tilted-left",
    market: "basket",
    "th/market": "canoe",
    mystery: "detective",
    museum: "classical-building",
    nests: "nest-with-eggs",
    party: "party-popper",
    probes: "satellite",
    pumpkins: "jack-o-lantern",
    "quiz-night": "red-question-mark",
    race: "chequered-flag",
    studios: "artist-palette",
    swim: "person-swimming",
    teahouse: "teapot",
    theatre: "performing-arts",
    tower: "castle",
    train: "locomotive",
    "village-show": "rosette",
    "flea-market": "mantelpiece-clock",
    vet: "paw-prints",
  }),
);

const NOTICE = "<!-- Fluent Emoji, (c) Microsoft Corporation, under the MIT licence -->";

type Icons = Partial<Record<string, { body: string }>>;

function pictureFor({ id, language, name }: Pick<Theme, "id" | "language" | "name">, icons: Icons): string {
  const words = [id, ...`${id} ${name}`.toLowerCase().split(/[^a-z]+/)].flatMap((word) => [word, word.replace(/s$/, "")]);
  const names = [PICTURES.get(`${language}/${id}`), PICTURES.get(id), ...words, "puzzle-piece"];
  const found = names.find((known) => known !== undefined && known.length > 2 && Object.hasOwn(icons, known));
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${NOTICE}${icons[found ?? ""]?.body}</svg>`;
}

/** A name, a colour and a picture for each theme that the puzzles use. One from a spreadsheet is named after its file. */
export function themeLooks(puzzles: readonly StoredPuzzle[], themes: readonly Theme[]): [ThemeLook[], Asset[]] {
  const file = createRequire(import.meta.url).resolve("@iconify-json/fluent-emoji-high-contrast/icons.json");
  const { icons } = JSON.parse(readFileSync(file, "utf8")) as { icons: Icons };
  const used = new Map(puzzles.filter(({ theme }) => theme !== OWN_THEME).map((one) => [`${one.language}/${one.theme}`, one]));
  const assets = new Map<string, Asset>();
  const looks = [...used.values()].map(({ theme: id, language }) => {
    const name = themes.find((theme) => theme.id === id && theme.language === language)?.name ?? id;
    const svg = pictureFor({ id, language, name }, icons);
    const picture = `pictures/${digest(svg)}.svg`;
    assets.set(picture, { path: picture, make: () => svg });
    return { id, name, language, picture, colour: HUES[parseInt(digest(id), 16) % HUES.length] };
  });
  return [looks.sort((a, b) => (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1)), [...assets.values()]];
}
