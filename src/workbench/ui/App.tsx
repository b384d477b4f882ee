import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { connection, useAnswer, type ResultOf } from "./parts/ask.ts";
import { Once, ProgressBar, TroubleNote } from "./parts/Notices.tsx";
import { linkTo, route } from "./parts/route.ts";
import { notices, perform, tell, underWay, unsaved } from "./parts/work.ts";
import { Arrange } from "./screens/arrange/Arrange.tsx";
import { Cover } from "./screens/cover/Cover.tsx";
import { Pages } from "./screens/pages/Pages.tsx";
import { Publish } from "./screens/publish/Publish.tsx";
import { NewDraft, Setter } from "./screens/setter/Setter.tsx";
import { Start } from "./screens/start/Start.tsx";
import { NewTheme, ThemeScreen } from "./screens/theme/Theme.tsx";

type Contents = ResultOf<"contents">;

const JOBS = { pages: "Pages", arrange: "Arrange", cover: "Cover", publish: "Publish" };

/** With no address, the first book is open, or else the start of one. */
const stepsIn = ({ books }: Contents): string[] =>
  route.value.length > 0 ? route.value : books.length > 0 ? ["book", books[0].name, "pages"] : ["start"];

function Unmade({ name, title }: Contents["unmade"][number]): VNode {
  return (
    <div class="flow alone">
      <h1>{title}</h1>
      <p>This book has a recipe, and no puzzles yet.</p>
      <button class="main" onClick={() => perform("Making puzzles", "makeFirstPuzzles", { book: name })}>
        Make its puzzles
      </button>
    </div>
  );
}

function Screen({ contents }: { contents: Contents }): VNode {
  const [place, name, job, page] = stepsIn(contents);
  const [isBook, key] = [place === "book" && contents.books.some((book) => book.name === name), `${place} ${name}`];
  if (isBook && job === "arrange") return <Arrange key={key} book={name} />;
  if (isBook && job === "cover") return <Cover key={key} book={name} />;
  if (isBook && job === "publish") return <Publish key={key} book={name} />;
  if (isBook) return <Pages key={key} book={name} page={page ? Number(page) : undefined} />;
  const unmade = place === "book" && contents.unmade.find((book) => book.name === name);
  if (unmade) return <Unmade {...unmade} />;
  if (place === "draft")
    return contents.drafts.some((draft) => draft.name === name) ? (
      <Setter key={key} draft={name} books={contents.books} />
    ) : (
      <NewDraft />
    );
  if (place === "theme") return contents.themes.includes(name) ? <ThemeScreen key={key} theme={name} /> : <NewTheme />;
  return <Start />;
}

function Shelves({ contents }: { contents: Contents }): VNode {
  const here = stepsIn(contents);
  const link = (text: string, ...steps: string[]): VNode => (
    <a
      href={linkTo(...steps)}
      onClick={() => (notices.value = [])}
      aria-current={`${here.slice(0, 3)}` === `${steps}` ? "page" : undefined}
    >
      {text}
    </a>
  );
  const shelf = (heading: string, entries: VNode[], more: VNode): VNode => (
    <>
      <h2>{heading}</h2>
      <ul>
        {entries.map((entry) => (
          <li>{entry}</li>
        ))}
        <li class="more">{more}</li>
      </ul>
    </>
  );
  const books = contents.books.map(({ name, title }) =>
    here[0] === "book" && here[1] === name ? (
      <>
        <b>{title}</b>
        <ul>
          {Object.entries(JOBS).map(([job, text]) => (
            <li>{link(text, "book", name, job)}</li>
          ))}
        </ul>
      </>
    ) : (
      link(title, "book", name, "pages")
    ),
  );
  return (
    <nav aria-label="This folder">
      {shelf(
        "Books",
        [...books, ...contents.unmade.map(({ name, title }) => link(title, "book", name, "pages"))],
        link("Start a book", "start"),
      )}
      {shelf(
        "Drafts",
        contents.drafts.map(({ name, title }) => link(title, "draft", name)),
        link("Set a puzzle", "draft"),
      )}
      {shelf(
        "Themes",
        contents.themes.map((name) => link(name, "theme", name)),
        link("Write a theme", "theme"),
      )}
    </nav>
  );
}

async function goBack(way: "undo" | "redo"): Promise<void> {
  const label = await perform(way === "undo" ? "Undoing" : "Redoing", "goBack", { way });
  if (label) tell(`${way === "undo" ? "Undone" : "Done again"}: ${label}`);
}

/** In a text box these keys are the box's own. */
function onKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
  if ((event.target as Element).matches("textarea, input:is([type=text], [type=search], [type=number])")) return;
  event.preventDefault();
  void goBack(key === "y" || event.shiftKey ? "redo" : "undo");
}

function Messages(): VNode {
  const job = underWay.value;
  return (
    <aside class="messages" aria-label="Messages">
      <TroubleNote trouble={connection.value} />
      <div role="status">
        {notices.value.map((notice) =>
          typeof notice === "string" ? <p>{notice}</p> : <TroubleNote trouble={notice} />,
        )}
      </div>
      {job ? (
        <div class="inline">
          <ProgressBar {...job} />
          <button onClick={job.cancel}>Cancel</button>
        </div>
      ) : (
        notices.value.length > 0 && <button onClick={() => (notices.value = [])}>Dismiss</button>
      )}
    </aside>
  );
}

export function App(): VNode {
  const contents = useAnswer("contents", {});
  const { name, undo, redo } = contents.value ?? {};
  useEffect(() => {
    addEventListener("keydown", onKey);
    addEventListener("beforeunload", (event) => unsaved.value.length > 0 && event.preventDefault());
  }, []);
  return (
    <>
      <header>
        <span class="brand">Zebrapress</span>
        <span class="folder">{name}</span>
        <span class="state">{unsaved.value.length > 0 ? "Not saved yet" : "All saved"}</span>
        <button disabled={!undo} title={undo} onClick={() => goBack("undo")}>
          Undo
        </button>
        <button disabled={!redo} title={redo} onClick={() => goBack("redo")}>
          Redo
        </button>
      </header>
      {contents.value && <Shelves contents={contents.value} />}
      <main>
        <Once answer={contents} label="Opening the folder">
          {(value) => <Screen contents={value} />}
        </Once>
      </main>
      <Messages />
    </>
  );
}
