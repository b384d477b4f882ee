import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { decodeText } from "../../src/project/disk/decode.ts";
import { notesOf } from "../base/notes.ts";

describe("decodeText", () => {
  const text = "Zoë’s café, 5 €\nnext\n";
  const utf16 = (from: string) => Buffer.from(from, "utf16le");

  test.each([
    ["a byte-order mark", Buffer.from(`\ufeff${text}`)],
    ["CRLF", Buffer.from(text.replaceAll("\n", "\r\n"))],
    ["CR", Buffer.from(text.replaceAll("\n", "\r"))],
    ["decomposed accents", Buffer.from(text.normalize("NFD"))],
    ["UTF-16", utf16(`\ufeff${text}`)],
    ["big-endian UTF-16", utf16(`\ufeff${text}`).swap16()],
    ["UTF-16 without a mark", utf16(text)],
    ["Windows-1252", Buffer.from(text.replace("’", "\x92").replace("€", "\x80"), "latin1")],
  ])("reads %s", (_, bytes) => {
    expect(decodeText(bytes, "a.csv")).toBe(text);
  });

  test("refuses what it could only misread", () => {
    const gbk = Buffer.from("name\n\xd5\xc5\xc8\xfd", "latin1");
    expect(() => decodeText(gbk, "a.csv")).toThrow(/a\.csv, line 2: the text is in an old or mixed encoding/);
    expect(() => decodeText(Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0", "latin1"), "a.png")).toThrow(
      /not a text/,
    );
  });

  test.each([
    ["zh", "gbk", "gb18030", "Pupil,Word\nAnn,鱼\nBen,鸟\n", "鱼"],
    ["th", "cp874", "windows-874", "Pupil,Word\nAnn,นก\nBen,กบ\n", "นก"],
    ["th", "cp1252", "windows-1252", "Pupil,Word\nAnn,café\nBen,naïve\n", "café"],
    ["zh", "cp1252", "windows-1252", "Pupil\nJürgen\nConceição\n", "Jürgen"],
    ["en", "cp1252", "windows-1252", "Pupil\nChloé\n", "Chloé"],
  ])("for a puzzle in %s, finds %s and says so", async (language, saved, named, list, word) => {
    const notes = await notesOf(() => expect(decodeText(iconv.encode(list, saved), "a.csv", { language })).toBe(list));
    expect(notes).toEqual([expect.stringContaining(`read as ${named}, which gives "${word}"`)]);
  });

  test.each([
    ["Windows-1250", "Łukasz;Żaneta"],
    ["macintosh", "Hélène;Jürgen"],
    ["windows-1251", "Мария;Иван"],
    ["big5", "陳大文;貓"],
  ])("reads %s when told to, with no note", async (encoding, list) => {
    const read = () => expect(decodeText(iconv.encode(list, encoding), "a.csv", { encoding })).toBe(list);
    expect(await notesOf(read)).toEqual([]);
  });

  test("tells UTF-16 with few plain letters from text with a stray zero", () => {
    for (const list of ["姓名宠物颜色水果\n张三小猫红色苹果", "ชื่อนักเรียนทุกคน\nสมชายมาลี"])
      for (const encoding of ["utf16le", "utf16be"])
        expect(decodeText(iconv.encode(`\ufeff${list}`, encoding), "a.csv")).toBe(list);
    expect(() => decodeText(Buffer.from("Name,Level\nAmélie Roy\0,easy\nBen Lee,22\n"), "a.csv")).toThrow(/not a text/);
  });

  test("keeps Unicode as it is, whatever encoding is named", () => {
    for (const bytes of [Buffer.from(text), utf16(`\ufeff${text}`)])
      expect(decodeText(bytes, "a.csv", { encoding: "windows-1250" })).toBe(text);
  });

  test("refuses an encoding that is unknown, or that the file is not in", () => {
    expect(() => decodeText(Buffer.from("a"), "a.csv", { encoding: "klingon" })).toThrow(/no encoding "klingon"/);
    const western = Buffer.from("a\nZoë\n", "latin1");
    expect(() => decodeText(western, "a.csv", { encoding: "utf-8" })).toThrow(/line 2: the text is not in utf-8/);
  });
});
