import type { VNode } from "preact";
import { useAnswer, type ResultOf } from "../../parts/ask.ts";
import { linkTo } from "../../parts/route.ts";
import { Sheet } from "../../parts/Sheet.tsx";

type Report = ResultOf<"printEdition">["reports"][number];

const MOST_PAGES = 12;

/** Each page that fails, with its faults. */
function Faults({ book, report: { part, failures } }: { book: string; report: Report }): VNode {
  const numbers = [...new Set(failures.flatMap(({ page }) => page ?? []))].slice(0, MOST_PAGES);
  const pages = useAnswer("pages", part === "interior" ? { book, numbers } : undefined);
  const wrap = useAnswer("wrap", part === "cover" ? { book } : undefined);
  const shown = wrap.value ? [{ number: undefined, sheet: wrap.value.sheet }] : (pages.value ?? []);
  return (
    <div class="faults">
      {shown.map(({ number, sheet }) => (
        <a href={number ? linkTo("book", book, "pages", number) : linkTo("book", book, "cover")}>
          <Sheet sheet={sheet} label={number ? `Page ${number}` : "The cover"}>
            <span class="pinned">
              {failures
                .filter(({ page }) => !number || page === number)
                .map(({ rule, detail }) => (
                  <span class="trouble">
                    <strong>{rule}:</strong> {detail}
                  </span>
                ))}
            </span>
          </Sheet>
        </a>
      ))}
    </div>
  );
}

export function Printed({
  book,
  printed: { files, reports },
}: {
  book: string;
  printed: ResultOf<"printEdition">;
}): VNode {
  return (
    <>
      <h2>
        {files.length === 0
          ? "The preflight failed, and no file was replaced"
          : reports.length > 0
            ? "The preflight is passed"
            : "It is printed"}
      </h2>
      {files.map(({ label, path, url }) => (
        <div class="inline apart file">
          <span>
            <b>{label}</b> <small>{path}</small>
          </span>
          <span class="buttons">
            <a class="button" href={url} target="_blank" aria-label={`Open ${label}`}>
              Open
            </a>
            <a class="button main" href={url} download aria-label={`Download ${label}`}>
              Download
            </a>
          </span>
        </div>
      ))}
      {reports.map((report) => (
        <>
          {report.failures.length > 0 && <Faults book={book} report={report} />}
          <pre class={`reading ${report.failures.length > 0 ? "differs" : "proved"}`}>{report.text}</pre>
        </>
      ))}
    </>
  );
}
