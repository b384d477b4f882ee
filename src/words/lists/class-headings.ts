// What the headings of a class list mean, as teachers type them and as school systems export them.
import { unaccented } from "../scale/series.ts";

/**
 * `name` is the whole name when it stands alone, the surname beside a first name, and the first name beside a surname.
 * `someLevel`, such as "Maths level", gives levels only if it holds nothing else.
 */
export type HeadingSense =
  | "whole"
  | "name"
  | "first"
  | "preferred"
  | "nickname"
  | "particle"
  | "last"
  | "preferredLast"
  | "secondLast"
  | "level"
  | "someLevel"
  | "size"
  | "role";

const PUPIL =
  "(?:pupil|student|child|children|learner|scholar|participant|schuler(?:in(?:nen)?)?|kind|eleve|alumn(?:o|a|oa|ado)|" +
  "estudiante|alunn[oa]|alun[oa]|leerling|uczen|elev|学生|學生|同学|นักเรียน)s?";
const FIRST =
  "(?:first|given|christian|fore)names?|first|given|fname|vorname|prenoms?|voornaam|imie|imiona|fornamn|fornavn|primeironome|名|ชื่อจริง";
const LAST =
  "(?:last|family|sur|long)names?|last|family|lname|nachname|familienname|langname|nomdefamille|apellidos?|" +
  "primerapellido|apellido1|cognome|sobrenome|apelido|achternaam|nazwisko|efternamn|e[ft]ternavn|姓|姓氏|(?:นาม)?สกุล";
const NAME = "names?|noms?|nombres?|nome|naam|namn|navn|名字|ชื่อ";
const AND = "(?:and|und|et|y|e|i)?";
const PREFERRED = "(?:preferred|chosen|usual)";

const about = (words: string): RegExp =>
  new RegExp(`^(?:${PUPIL})?(?:legal|official)?(?:${words})(?:(?:of|ofthe|del?|des|do)?${PUPIL})?$`);

/** The first that fits is a heading's sense. */
const SENSES: readonly (readonly [HeadingSense, RegExp])[] = [
  ["name", about(NAME)],
  ["first", about(FIRST)],
  ["last", about(LAST)],
  ["secondLast", about("segundoapellido|apellido2")],
  ["particle", about("tussenvoegsels?")],
  ["preferredLast", about(`${PREFERRED}(?:${LAST})`)],
  ["preferred", about(`${PREFERRED}(?:${FIRST}|name)|knownas|goesby|rufname|roepnaam`)],
  ["nickname", about("nickname|englishname|英文名|ชื่อเล่น")],
  ["whole", about(`${PUPIL}|(?:full|display|sortable|complete)name|nombrecompleto|nomcomplet|nomecompleto|姓名|รายชื่อ`)],
  ["whole", about(`(?:${FIRST}|${LAST}|${NAME})${AND}(?:${FIRST}|${LAST})(?:middle|mi)?|(?:${LAST})${AND}(?:${NAME})`)],
  ["level", about("(?:puzzle)?(?:levels?|difficulty)|niveau|nivel|livello|难度|级别|水平|ระดับ|ระดับความยาก|ความยาก")],
  ["size", about("(?:puzzle|grid)?size|规模|ขนาด")],
  ["role", /^(?:roles?|rolle|usertype)$/],
  // In many schools a "Grade level" is the year.
  ["someLevel", /^(?!.*(?:grade|year|class|form|school|access|sen|support)).*(?:level|difficulty|niveau|难度|水平)/],
];

/** "STUDENTS.Last_Name", "[01]Last name" and "Last Name (required)" are all "lastname". */
export const headingKey = (heading: string): string =>
  unaccented(heading.slice(0, 100).normalize("NFKC"))
    .replace(/^\[\d+\]|(?<=.)[([].*[)\]]|[^\p{L}\p{M}\p{N}]/gu, "")
    .normalize("NFC");

export function senseOf(heading: string): HeadingSense | undefined {
  const key = headingKey(heading);
  return SENSES.find(([, pattern]) => pattern.test(key))?.[0];
}

/** Headings that are also people's names. */
const DOUBTFUL = /^(child|first|given|last|family|student|kind)$/;

/** Whether a cell surely heads a column of a class list. */
export function isClassHeading(cell: string): boolean {
  const sense = senseOf(cell);
  return sense !== undefined && sense !== "someLevel" && !DOUBTFUL.test(headingKey(cell));
}
