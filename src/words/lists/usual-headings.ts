// Words that tell a row of headings from a row of items. A list need not be in its puzzle's language.
import { unaccented } from "../scale/series.ts";

const setOf = (words: string): Set<string> => new Set(unaccented(words).split(/\s+/));

const PEOPLE = setOf(`name firstname fullname forename pupil student child children kid person people who learner player
  nom prénom élève vorname schüler kind nombre alumno nome alunno aluno naam leerling imię uczeń namn navn elev
  姓名 名字 学生 同学 ชื่อ นักเรียน ชื่อเล่น`);

const OTHERS =
  setOf(`word spelling meaning definition character pet animal colour color food fruit vegetable snack lunch
  drink sport game hobby hobbies subject instrument job age time day date month year birthday price cost score mark point
  weight height length distance size number no place position rank order house room seat table team group class level
  town city cities country countries book film movie song toy shape flower prize item object teacher friend surname
  lastname activity activities topic category type note club car vehicle transport dessert flavour flavor
  planet rocket hat habitat home capital flag power river element astronaut pirate hero superhero like
  mot couleur heure âge prix ville jour tier haustier farbe wort alter zeit uhrzeit preis stadt tag obst essen
  getränk beruf fach spiel sportart spielzeug lieblingsfarbe lieblingsessen lieblingstier lieblingsfach land ort punkte
  bebida juguete asignatura afición juego profesión oficio instrumento país lugar puntos regalo
  mascota palabra edad hora precio ciudad día fruta comida deporte animale colore parola età ora prezzo città cor idade
  dier kleur woord leeftijd tijd zwierzę kolor słowo wiek
  词语 生字 汉字 宠物 动物 颜色 食物 水果 饮料 运动 爱好 科目 乐器 年龄 时间 日期 星期 价格 分数 城市 国家 班级 序号
  คำ คำศัพท์ สัตว์ สัตว์เลี้ยง สี อาหาร ผลไม้ เครื่องดื่ม กีฬา งานอดิเรก วิชา อายุ เวลา วัน ราคา คะแนน จังหวัด ห้อง เลขที่`);

/** These are also surnames and plain words. */
const DOUBTFUL = setOf("child kid person people player who kind");

/** Without its phrase, its unit, "favourite" or a list's number. */
const keyIn = (cell: string): string =>
  unaccented(cell)
    .replace(/[:：(（].*|^favou?rite |[\s\d_-]/g, "")
    .replace(/^(pupil|student|child)(['’]?s)?(?=name)/, "");

const among = (words: Set<string>, cell: string): boolean => {
  const key = keyIn(cell.slice(0, 100));
  return words.has(key) || words.has(key.replace(/s$/, ""));
};

export const headsPeople = (cell: string): boolean => among(PEOPLE, cell);

export const isUsualHeading = (cell: string): boolean =>
  headsPeople(cell) || among(OTHERS, cell) || /\{(a )?item\}|^(list|column) ?\w$/i.test(cell);

/** Whether a row's cells are headings beyond reasonable doubt. */
export function areSurelyHeadings(cells: readonly string[]): boolean {
  const usual = cells.filter(isUsualHeading).length;
  const led = headsPeople(cells[0]) && !among(DOUBTFUL, cells[0]);
  return usual * 2 > cells.length || (led && (usual > 1 || cells.length < 4));
}
