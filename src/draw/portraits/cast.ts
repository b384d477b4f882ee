// Portraits for people who have no pictures. They show the traits that we know, and contradict none of them.
import { pick, randomFrom } from "../../base/random.ts";
import { EXTRAS, portraitName, portraitNamed } from "../../puzzle/plan/portrait.ts";
import type { Extra, HairColour, HairStyle, PortraitLook } from "../../puzzle/plan/portrait.ts";
import type { PlanFile } from "../../puzzle/plan/stored.ts";
import { portraitHead } from "./choices.ts";

const EXTRA_WORDS: Readonly<Record<Extra, RegExp>> = {
  glasses: /\b(eye)?glasses|spectacle|\bspecs\b|brille|gafas|lentes|anteojos|眼镜|แว่น/,
  // A German trait may start with the verb "hat".
  hat: /(?!^hat (?!on|wear))\bhat(s|ted|less)?\b|bare-?headed|(^|mit |ohne |eine[mn] |\w)hut\b|mütze|kappe|sombrero|gorr[oa]|帽|หมวก/,
  beard: /beard|clean-?\s?shaven|(?<!schnurr|schnauz)bart\b|bärtig|barba\b|barbud|胡子|胡须|เครา/,
  moustache: /mo?ustach|schnurrbart|schnauz|bigot|หนวด/,
  scarf: /\bscar(f|ves)|schal\b|halstuch|bufanda|围巾|ผ้าพันคอ/,
};
const COLOUR_WORDS: readonly (readonly [HairColour, RegExp])[] = [
  [
    "dark",
    /(dark|black|brown).?hair|brunette|(dunk|schwarz|braun)\S* ?haar|(pelo|cabello) (oscuro|negro|castaño)|moren[oa]|^dark$|黑发|黑头发|ผมดำ/,
  ],
  ["fair", /(fair|light|golden).?hair|blond|hell\S* ?haar|\brubi[oa]|^fair$|金发|ผมทอง/],
  ["red", /red.?(hair|head)|ginger|auburn|\brot\S* ?haar|pelirroj|(pelo|cabello) rojo|红发|ผมแดง/],
  [
    "grey",
    /(gr[ae]y|white|silver).?hair|(grau|weiß)\S* ?haar|(pelo|cabello) (gris|blanco|cano)|\bcanas\b|canos[oa]|白发|ผมหงอก|ผมขาว/,
  ],
];

const MEN: readonly HairStyle[] = ["short", "short", "quiff", "tousled", "curly"];
const WOMEN: readonly HairStyle[] = ["bob", "long", "wavy", "bun", "braids"];
const ANYONE: readonly HairStyle[] = ["tousled", "curly"];
const [MAN, WOMAN] = [
  /\b(m[ae]n|male|boys?|gentlem[ae]n|mann|männlich|junge$|hombres?|chicos?|niños?)\b|男|ชาย/,
  /\b(wom[ae]n|female|girls?|lad(y|ies)|frau|weiblich|mädchen|mujer(es)?|chicas?|niñas?)\b|女|หญิง/,
];

/** A trait's words, the hair of those who have it, and the hair that the others may not have. */
const STYLE_WORDS: readonly (readonly [RegExp, readonly HairStyle[], readonly HairStyle[]])[] = [
  [/\bbald|glatze|\bkahl|calv[oa]|光头|秃|หัวล้าน/, ["bald"], []],
  [/head.?scarf|hijab|kopftuch|hiyab/, ["headscarf"], []],
  [/turban/, ["turban"], []],
  [
    /long.?hair|lang\S* ?haar|(pelo|cabello) largo|melena|长发|ผมยาว/,
    ["long"],
    ["long", "wavy", "braids", "bob", "bun"],
  ],
  [
    /short.?hair|kurz\S* ?haar|(pelo|cabello) corto|短发|ผมสั้น/,
    ["short", "quiff"],
    ["short", "quiff", "tousled", "curly", "bob", "bun"],
  ],
  [/curl|\block(en|ig)|rizad|rizos|卷发|ผมหยิก/, ["curly"], ["curly", "wavy", "tousled"]],
  [/braid|plait|z[oö]pf|trenza|辫/, ["braids"], ["braids"]],
];

const NEGATIVE =
  /\b(no|not|non|without|ohne|kein\w*|nicht|sin)\b|(hat|beard|hair|scarf|moustache)less|clean.?shaven|bare.?headed|[不没无]|ไม่/;
const COLOURED =
  /\b(red|blue|green|yellow|pink|purple|orange|black|white|gr[ae]y|brown|(rot|blau|grün|gelb|rosa|lila|schwarz|weiß|grau|braun)(e[mnrs]?)?|(roj|amarill|morad|negr|blanc)[oa]s?|azul(es)?|verdes?|naranja|gris|marrón)(?!\w)|[红蓝绿黄紫黑白]|สี/;

const ASIAN_SCRIPT = /[\p{sc=Han}\p{sc=Thai}]/u;

const wordsIn = (list: string): Set<string> => new Set(list.split(/\s+/));
/** Titles, and common first names. Any other name gets hair that suits anyone. */
const HERS =
  wordsIn(`mrs ms miss lady dame aunt auntie queen princess mum mom gran granny grandma sister abigail ada alice amelia
  amy ann anna anne ava bea bella beth carla carol chloe clara cora daisy diana dora eleanor elena eliza elizabeth ella
  ellen emily emma eva eve fatima fay fiona flora freya gina grace hannah hazel helen holly ida iris isabel isla ivy jane
  jenny jess jill joan judy julia karen kate laura leah lily linda lisa lucy maria mary maya meg mia molly nina nora
  olga olivia poppy priya rachel rita rosa rose ruby ruth sara sarah sofia sophie sue susan tess tina una vera violet wendy zara zoe
  frau tante oma gräfin königin señora sra doña tía abuela ana carmen greta hanna inés lena lucía luise maría marta pilar`);
const HIS =
  wordsIn(`mr sir lord uncle king prince dad grandad grandpa brother father aaron adam ahmed alan albert andrew arthur ben
  bill bob bruno cal carl charles colin dan daniel dave david ed edward eric ethan felix finn frank fred gary george gus
  hal harry henry hugo ian ivan jack jacob jake james jim joe john ken kevin leo liam luke mark martin michael mike ned
  nick noah oliver omar oscar otto owen paul peter ravi richard robert simon steve ted theo thomas tim tom victor vince walter will william
  herr onkel opa graf könig señor sr don tío abuelo carlos diego hans jonas josé juan klaus lukas mateo max pablo pedro`);

type Traits = readonly (readonly [words: string, has: boolean])[];

/** Whether someone has what the words speak of, if any trait tells. "No hat" tells as much as "hat". */
function told(traits: Traits, words: RegExp): boolean | undefined {
  const answers = traits.filter(([trait]) => words.test(trait)).map(([trait, has]) => has !== NEGATIVE.test(trait));
  return answers.length === 0 ? undefined : answers.includes(true);
}

function isMale(name: string, traits: Traits, bearded: boolean): boolean | undefined {
  const [man, woman] = [told(traits, MAN), told(traits, WOMAN)];
  if (man || woman) return Boolean(man);
  if (man !== woman) return woman === false;
  const first = name.toLowerCase().split(/[\s.]+/)[0];
  return bearded || HIS.has(first) ? true : HERS.has(first) ? false : undefined;
}

function stylesFor(name: string, traits: Traits, bearded: boolean): readonly HairStyle[] {
  const own = STYLE_WORDS.find(([words]) => told(traits, words));
  if (own) return own[1];
  const male = isMale(name, traits, bearded);
  const barred = STYLE_WORDS.flatMap(([words, , styles]) => (told(traits, words) === false ? styles : []));
  const liked = male === undefined ? ANYONE : male ? MEN : WOMEN;
  return (
    [liked, ANYONE, [...MEN, ...WOMEN]]
      .map((styles) => styles.filter((style) => !barred.includes(style)))
      .find((styles) => styles.length > 0) ?? ["bald"]
  );
}

function colourFor(traits: Traits): HairColour | undefined {
  const answers = COLOUR_WORDS.map(([colour, words]) => [colour, told(traits, words)] as const);
  if (answers.every(([, has]) => has === undefined))
    return told(traits, /\b(old|elderly|alt|ancian[oa])\b/) ? "grey" : undefined;
  return (answers.find(([, has]) => has) ?? answers.find(([, has]) => has === undefined))?.[0];
}

function lookFor(name: string, traits: Traits, seed: string): PortraitLook {
  const extras = Object.fromEntries(EXTRAS.map((extra) => [extra, told(traits, EXTRA_WORDS[extra])]));
  const hair = pick(randomFrom("hair", seed), stylesFor(name, traits, Boolean(extras.beard || extras.moustache)));
  // Where a trait is "red hat" or "in green", clothes of any colour might contradict it.
  const plain = traits.some(([trait]) => COLOURED.test(trait) && !COLOUR_WORDS.some(([, words]) => words.test(trait)));
  const usual = ASIAN_SCRIPT.test(name)
    ? ({ hairColour: "dark", skin: pick(randomFrom("skin", seed), ["pale", "tan"] as const) } as const)
    : undefined;
  return { ...extras, hair, hairColour: colourFor(traits) ?? usual?.hairColour, skin: usual?.skin, plain, seed };
}

const TRIES = 30;

/** A picture for each of the people, in order: their own, or a portrait unlike the others. A prize has only its own. */
export function portraitsOf({ people, culprit }: Pick<PlanFile, "people" | "culprit">): (string | undefined)[] {
  const { items, traits = {}, pictures = [] } = people;
  const faces = pictures.flatMap((picture) => portraitNamed(picture) ?? []);
  const likeness = (name: string): number => {
    const own = portraitNamed(name)!;
    const alike = faces.filter((face) => portraitHead(face) === portraitHead(own));
    return alike.reduce(
      (sum, { hairColour, skin }) =>
        sum + 1 + 20 * Number(hairColour === own.hairColour) + 5 * Number(skin === own.skin),
      0,
    );
  };
  return items.map((name, index) => {
    if (pictures[index] || (culprit?.prize && culprit.aloneWith === name)) return pictures[index] || undefined;
    const own = Object.entries(traits).map(
      ([trait, members]) => [trait.toLowerCase(), members.includes(name)] as const,
    );
    let best = portraitName(lookFor(name, own, name));
    for (let attempt = 1; attempt < TRIES && likeness(best) > 0; attempt++) {
      const other = portraitName(lookFor(name, own, `${name} ${attempt}`));
      if (likeness(other) < likeness(best)) best = other;
    }
    faces.push(portraitNamed(best)!);
    return best;
  });
}
