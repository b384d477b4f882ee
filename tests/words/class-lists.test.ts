import { describe, expect, test } from "vitest";
import { formatSize } from "../../src/puzzle/size.ts";
import type { ColumnChoice } from "../../src/words/lists/class-columns.ts";
import { classRows } from "../../src/words/lists/class-text.ts";
import { classColumns, pupilsIn } from "../../src/words/lists/pupils.ts";
import { english } from "./sample.ts";

function read(text: string, choice: ColumnChoice = {}) {
  const { pupils, notes } = pupilsIn(classRows(text, "c"), { ...choice, source: "c", languages: [english] });
  return {
    names: pupils.map(({ name }) => name).join("|"),
    levels: pupils.map(({ grade, size }) => [grade, size && formatSize(size)].join(" ").trim()).join("|"),
    notes: notes.map(({ kind, values }) => `${kind} ${values.row ?? values.columns ?? values.sheets ?? values.name}`),
  };
}

const [WHOLE, TURNED] = ["Ida Marsh|Teo Vance", "Marsh, Ida|Vance, Teo"];

describe("a school system's export gives its pupils, and says from which columns", () => {
  test.each([
    [
      "a gradebook with dates and points above its pupils",
      "Last Name,First Name,Email Address,Fractions\nDate,,,3 May\nPoints,,,100\nClass average,,,71\nMarsh,Ida,im@example.org,80\nVance,Teo,tv@example.org,62",
      WHOLE,
      ["nameColumns First Name + Last Name", "noPupil 2", "noPupil 3", "noPupil 4"],
    ],
    [
      "a gradebook with a test pupil",
      'Student,ID,Section,Quiz\n    Points Possible,,,10\n"Marsh, Ida",301,6A,9\n"Vance, Teo",302,6A,7\n"Student, Test",303,6A,',
      TURNED,
      ["nameColumns Student", "noPupil 2", "noPupil 5"],
    ],
    [
      "participants with their roles",
      '"First name",Surname,"ID number","Email address",Roles\nUna,Hale,,uh@example.org,Teacher\nIda,Marsh,77,im@example.org,Student\nTeo,Vance,78,tv@example.org,Student',
      WHOLE,
      ["nameColumns First name + Surname", "noPupil 2"],
    ],
    [
      "database fields between tabs",
      "Student_Number\tLastFirst\tGrade_Level\n5501\tMarsh, Ida\t5\n5502\tVance, Teo\t5",
      TURNED,
      ["nameColumns LastFirst"],
    ],
    [
      "numbered fields",
      "[01]Last_Name,[01]First_Name,[01]Home_Room\nMarsh,Ida,12\nVance,Teo,12",
      WHOLE,
      ["nameColumns [01]First_Name + [01]Last_Name"],
    ],
    [
      "a report with a title, and preferred names for some",
      "Class list 5B\nName:,Registration\n\nLegal Surname,Legal Forename,Preferred Forename,Parent Name,UPN\nMarsh,Idalia,Ida,Una Marsh,A1234567\nVance,Teo,,Gil Vance,A1234568",
      WHOLE,
      ["nameColumns Preferred Forename + Legal Forename + Legal Surname", "title 4"],
    ],
    [
      "a preview user",
      '"Last Name"\t"First Name"\t"Username"\n"Hale_PreviewUser"\t"Una"\t"uh_previewuser"\n"Marsh"\t"Ida"\t"imarsh"\n"Vance"\t"Teo"\t"tvance"',
      WHOLE,
      ["nameColumns First Name + Last Name", "noPupil 2"],
    ],
    [
      "a timetable program's, where the name is a login",
      "name\tlongName\tforeName\tklasse.name\nMarshIda\tMarsh\tIda\t5b\nVanceTeo\tVance\tTeo\t5b",
      WHOLE,
      ["nameColumns foreName + longName"],
    ],
    ["German", "Name;Vorname;Klasse\nMarsh;Ida;5b\nVance;Teo;5b", WHOLE, ["nameColumns Vorname + Name"]],
    ["French", "Nom;Prénom;Né(e) le\nMarsh;Ida;1/2/16\nVance;Teo;3/4/16", WHOLE, ["nameColumns Prénom + Nom"]],
    [
      "Spanish",
      "Primer apellido;Segundo apellido;Nombre\nRuiz;Gil;Ana\nPaz;Rey;Luis",
      "Ana Ruiz Gil|Luis Paz Rey",
      ["nameColumns Nombre + Primer apellido + Segundo apellido"],
    ],
    [
      "Dutch",
      "Roepnaam;Tussenvoegsel;Achternaam\nIda;van;Dam\nTeo;;Bos",
      "Ida van Dam|Teo Bos",
      ["nameColumns Roepnaam + Tussenvoegsel + Achternaam"],
    ],
    ["Chinese", "学号,姓,名\n20260101,王,小明\n20260102,李,华", "王小明|李华", ["nameColumns 名 + 姓"]],
    ["Thai", "เลขที่,ชื่อ - สกุล\n1,นิด ใจดี\n2,ต้น รักเรียน", "นิด ใจดี|ต้น รักเรียน", ["nameColumns ชื่อ - สกุล"]],
    ["a whole name beside a part of it", "Name,First name\nIda Marsh,Ida\nTeo Vance,Teo", WHOLE, ["nameColumns Name"]],
    ["ids under Student", "Student,Student name\n5501,Ida Marsh\n5502,Teo Vance", WHOLE, ["nameColumns Student name"]],
    ["no headings, and one column of words", "5501\tMarsh, Ida\t5\n5502\tVance, Teo\t5", TURNED, ["nameColumns B"]],
    ["a comma that was typed without quotes", "Name,Form\nMarsh, Ida,5B\nVance, Teo,5B", TURNED, ["nameColumns Name"]],
  ])("%s", (_, text, names, notes) => {
    expect(read(text)).toMatchObject({ names, notes });
  });
});

describe("no id or e-mail address is taken for a name", () => {
  test.each([
    "Ida Marsh (5501)\nTeo Vance (5502)",
    "5501 Ida Marsh\n5502 Teo Vance",
    "Ida Marsh - ID: S-20417\nTeo Vance - ID: S-20418",
    "Ida Marsh imarsh22\nTeo Vance tv9",
    "1. Ida Marsh\n2. Teo Vance",
    "Ida Marsh <im@example.org>\nTeo Vance",
    "Ida Marsh,im@example.org\nTeo Vance,tv@example.org",
    '"Ida Marsh" <im@example.org>; Teo Vance <tv@example.org>',
    "Ida Marsh <im@example.org>, Teo Vance <tv@example.org>",
    "Name\nIda Marsh\nnew.pupil@example.org\nTeo Vance",
  ])("%j", (text) => {
    expect(read(text).names).toBe(WHOLE);
  });

  test("but a number that tells two pupils apart stays", () => {
    expect(read("Name\nSam 1\nSam 2\nAnn 5B\nJean-Luc O’Neil, Jr.").names).toBe(
      "Sam 1|Sam 2|Ann 5B|Jean-Luc O’Neil, Jr.",
    );
  });

  test.each<[string, ColumnChoice]>([
    ["im@example.org\ntv@example.org", {}],
    ["Student,Score\n5501,7\n5502,9", {}],
    ["Name,Username\nIda,imarsh\nTeo,tvance", { nameColumns: ["Username"] }],
    ["Name,Contact\nIda,im@example.org\nTeo,tv@example.org", { nameColumns: ["Name", "B"] }],
  ])("and a list of them is refused: %j", (text, choice) => {
    expect(() => read(text, choice)).toThrow(/holds ids or e-mail addresses/);
  });

  test("and nor is a web page's markup", () => {
    expect(() => read("<html><table>\n<tr><td>Ida</td></tr>\n</table>")).toThrow(/web page/);
  });
});

describe("the user can name the columns", () => {
  const FINNISH = "Nro;Sukunimi;Etunimi;Ryhmä\n1;Marsh;Ida;2\n2;Vance;Teo;3";

  test("which the refusal offers", () => {
    expect(() => read(FINNISH)).toThrow(/--name-columns among "Nro", "Sukunimi", "Etunimi"/);
    expect(classColumns(classRows(FINNISH, "c"))[2]).toEqual({ letter: "C", label: "Etunimi" });
    expect(() => read(FINNISH, { nameColumns: ["Etunim"] })).toThrow(/Did you mean "Etunimi"/);
  });

  test.each([[["etunimi", "Sukunimi"]], [["C", "b"]]])("as %j", (nameColumns) => {
    expect(read(FINNISH, { nameColumns, levelColumn: "Ryhmä" })).toMatchObject({ names: WHOLE, levels: "easy|medium" });
  });

  test("by letter, where there are no headings", () => {
    expect(read("Marsh;Ida;5b\nVance;Teo;5b", { nameColumns: ["B", "A"] }).names).toBe(WHOLE);
  });
});

describe("levels", () => {
  test.each([
    ["Name,Maths level\nIda,easy\nTeo,medium", "easy|medium"],
    ["Name,Maths level\nIda,１\nTeo,-", "beginner|"],
    ["Name,Group\nIda,Hard\nTeo,easy", "hard|easy"],
    ["Name,Level\nIda,easy 3x2\nTeo,4×3", "easy 3x2|4x3"],
    ["Ida - easy\nTeo (Hard)\nUna", "easy|hard|"],
    ["Ida\teasy.\nTeo\thard", "easy|hard"],
    ["Name,Level,Size\nIda,1,3x2\nTeo,3,", "beginner 3x2|medium"],
    ["Name,Year level,Size\nIda,4,S\nTeo,5,M", "|"],
    ["Name,Reading level\nIda,4\nTeo,17", "|"],
  ])("in %j are %s", (text, levels) => {
    expect(read(text).levels).toBe(levels);
  });

  test("are named with their column, or can be switched off", () => {
    const text = "Name,Maths level\nIda,easy\nTeo,medium";
    expect(read(text).notes).toContain("levelColumns Maths level");
    expect(read(text, { levelColumn: "none" }).levels).toBe("|");
    expect(read("Name,Reading level\nIda,4\nTeo,17").notes).toContain("unusedLevels Reading level");
  });
});

test("pupils who share a name get a note with their sheets' numbers", () => {
  expect(read("Ann\nSam\nBo\nsam").notes).toEqual(["sameName 2, 4"]);
});

test("subheadings and counts among the names are no pupils", () => {
  const text = "Name [Required],Born\nYear 5 Oak,\nIda Marsh,1/2/16\nTeo Vance,3/4/16\nNumber of pupils: 2,";
  expect(read(text).names).toBe(WHOLE);
  expect(read("Ms Hale’s class\nIda Marsh\nTeo Vance").names).toBe(WHOLE);
});

test("half of a class is not lost in a second column", () => {
  expect(() => read("Name,Name\nIda,Bo\nTeo,Cy")).toThrow(/two columns are called "Name"/);
});

test("a class may be typed on one line", () => {
  expect(read("Ann, Bo, Cy Lee").names).toBe("Ann|Bo|Cy Lee");
});
