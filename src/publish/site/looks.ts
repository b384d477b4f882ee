import { pictureCalled } from "../../draw/pictures/words.ts";
import { pictureNames, setSvg } from "../../project/pictures/set.ts";
import { OWN_THEME, type PuzzleBase } from "../../puzzle/stored.ts";
import type { ThemeLook } from "../../web/archive/job.ts";
import { HUES } from "../../web/archive/hues.ts";
import type { AnyTheme } from "../../words/theme/any-theme.ts";
import { digest, type Asset } from "./assets.ts";

/** For the themes whose id is not the name of a picture. A language before the id tells two themes apart. */
const PICTURES = new Map(
  Object.entries({
    allotments: "carrot",
    auction: "amphora",
    "beach-huts": "beach-with-umbrella",
    bears: "teddy-bear",
    cafe: "hot-beverage",
    campsite: "tent",
    canal: "canoe",
    chalets: "snow-capped-mountain",
    cottages: "house-with-garden",
    "country-house": "house-with-garden",
    courtyard: "red-paper-lantern",
    crescent: "crescent-moon",
    donkeys: "horse-face",
    express: "railway-car",
    farm: "tractor",
    flats: "office-building",
    harbour: "sailboat",
    liner: "passenger-ship",
    "little-band": "drum",
    "little-beds": "bed",
    "little-garden": "sunflower",
    "little-magic": "magic-wand",
    "little-pets": "dog-face",
    "little-picnic": "sandwich",
    "little-sea": "tropical-fish",
    "little-snow": "snowman",
    "little-trip": "luggage",
    manor: "magnifying-glass-tilted-left",
    market: "basket",
    "th/market": "canoe",
    mystery: "detective",
    museum: "classical-building",
    nests: "nest-with-eggs",
    party: "party-popper",
    playhouse: "performing-arts",
    probes: "satellite",
    pumpkins: "jack-o-lantern",
    "quiz-night": "red-question-mark",
    race: "chequered-flag",
    riverside: "canoe",
    ship: "sailboat",
    "ski-lodge": "skis",
    studios: "artist-palette",
    swim: "person-swimming",
    teahouse: "teapot",
    theatre: "performing-arts",
    tower: "castle",
    "town-museum": "classical-building",
    train: "locomotive",
    "village-show": "rosette",
    "flea-market": "mantelpiece-clock",
    vet: "paw-prints",
  }),
);

function pictureFor({ id, language, name }: Pick<AnyTheme, "id" | "language" | "name">): string {
  const words = [id, ...`${id} ${name}`.toLowerCase().split(/[^a-z]+/)].filter((word) => word.length > 2);
  const called = words.map((word) => pictureCalled(word, pictureNames())).find(Boolean);
  return setSvg(PICTURES.get(`${language}/${id}`) ?? PICTURES.get(id) ?? called ?? "puzzle-piece", false);
}

/** A name, a colour and a picture for each theme that the puzzles use. One from a spreadsheet is named after its file. */
export function themeLooks(
  puzzles: readonly Pick<PuzzleBase, "theme" | "language">[],
  themes: readonly AnyTheme[],
): [ThemeLook[], Asset[]] {
  const used = new Map(
    puzzles.filter(({ theme }) => theme !== OWN_THEME).map((one) => [`${one.language}/${one.theme}`, one]),
  );
  const assets = new Map<string, Asset>();
  const looks = [...used.values()].map(({ theme: id, language }) => {
    const name = themes.find((theme) => theme.id === id && theme.language === language)?.name ?? id;
    const svg = pictureFor({ id, language, name });
    const picture = `pictures/${digest(svg)}.svg`;
    assets.set(picture, { path: picture, make: () => svg });
    return { id, name, language, picture, colour: HUES[parseInt(digest(id), 16) % HUES.length] };
  });
  return [looks.sort((a, b) => (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1)), [...assets.values()]];
}
