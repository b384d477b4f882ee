# The archive's settings. Whatever you leave out keeps the value shown here.

# A text is one line for all readers, or a line for each language.
name: Zebrapress
description:
  en: Zebra and logic-grid puzzles to play here or print. Each has exactly one answer, and none needs a guess.
  de: Zebrarätsel und Logicals zum Spielen und Ausdrucken. Jedes hat genau eine Lösung, und bei keinem musst du raten.
  es: Enigmas de lógica para jugar aquí o imprimir. Cada uno tiene una sola solución, y en ninguno hace falta adivinar.
  zh: 斑马谜题与逻辑网格谜题，可在线玩，也可打印。每道题都只有一个答案，无需猜测。
  th: ปริศนาม้าลายและปริศนาตารางตรรกะ เล่นบนเว็บหรือพิมพ์ออกมาก็ได้ ทุกข้อมีคำตอบเดียวและไม่ต้องเดา
footer:
  en: No accounts and no trackers. Your progress stays in your own browser.
  de: Keine Konten und keine Tracker. Dein Fortschritt bleibt in deinem Browser.
  es: Sin cuentas ni rastreadores. Tu progreso se queda en tu navegador.
  zh: 无需账号，也没有跟踪。你的进度只保存在自己的浏览器里。
  th: ไม่ต้องมีบัญชีและไม่มีการติดตาม ความคืบหน้าของคุณเก็บไว้ในเบราว์เซอร์ของคุณเท่านั้น

# The language of the home page. Each puzzle's page speaks the puzzle's own.
language: en

# Hex colours, in quotes. The accent is made darker or lighter where text in it would be hard to read.
colours:
  accent: "#b03219"
  paper: "#f7f1e4"
  ink: "#1e1a15"
  dark:
    paper: "#181511"
    ink: "#f1e9d8"

# The public address, with its path. Search engines, feed readers and link previews need it.
# url: https://example.org/puzzles/

# A picture beside the name, and a style sheet that comes after ours. Put both in content/site.
# logo: logo.png
# css: club.css

# A family or a file in content/fonts. For headings alone, write { display: NAME }; the other uses are text and labels.
# font: Atkinson Hyperlegible

# content/site/about.md is a page at /about/. The menu has all such pages, unless you list what it should have.
# menu:
#   - about
#   - text: Shop
#     url: https://example.org/shop/

# The make page offers the built-in themes, and those of your own that you list. All of their words and pictures become public.
# make: [our-town, fruit.csv]

# More links for the footer. An address such as /about/ starts from the top of this site.
# links:
#   - text: Contact
#     url: mailto:puzzles@example.org
