import { say, type Phrasebook, type PhraseIn } from "../../../words/language/say.ts";
import { ownGames } from "../habit.ts";
import { Lists } from "../puzzle-index.ts";
import { downloadJson } from "../../play/download.ts";
import { OUTCOMES, PROGRESS_BYTES, exportProgress, importProgress } from "../../play/progress-file.ts";
import { PROGRESS_EVENT } from "../../play/progress.ts";
import { part, siteRoot } from "../../play/elements/dom.ts";
import { storedGames } from "../../play/saved-game.ts";

/** Unlike `file.text()`, this follows a byte-order mark. Notepad may have saved the file again as UTF-16. */
function textIn(file: File): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(typeof reader.result === "string" ? reader.result : "");
    reader.readAsText(file);
  });
}

/** Exports and imports this site's saved games. */
class ProgressTools extends HTMLElement {
  connectedCallback(): void {
    const chooser = part<HTMLInputElement>(this, "input");
    part(this, "[name=export]").onclick = () => this.#export();
    part(this, "[name=import]").onclick = () => chooser.click();
    chooser.onchange = async () => {
      const file = chooser.files?.[0];
      if (file) await this.#import(file);
      chooser.value = "";
    };
    this.hidden = false;
  }

  async #export(): Promise<void> {
    const site = siteRoot();
    const listed = new Lists(site, document.documentElement.lang).covering([...storedGames().keys()]);
    const file = exportProgress(ownGames(await listed.catch(() => []), site));
    const count = Object.keys(file.games).length;
    if (count > 0) downloadJson("zebrapress-progress.json", file);
    this.#tell([[count > 0 ? "exported" : "nothing", count]]);
  }

  async #import(file: File): Promise<void> {
    const result = file.size <= PROGRESS_BYTES ? importProgress(await textIn(file), siteRoot()) : "unreadable";
    if (typeof result === "string") return this.#tell([[result, 0]]);
    const told = OUTCOMES.filter((outcome) => outcome === "taken" || result[outcome] > 0);
    this.#tell(told.map((outcome) => [outcome, result[outcome]]));
    dispatchEvent(new Event(PROGRESS_EVENT));
  }

  #tell(sentences: [key: PhraseIn<"play.progress">, count: number][]): void {
    const phrasebook = JSON.parse(this.dataset.phrases ?? "") as Phrasebook;
    const said = sentences.map(([key, count]) => say(phrasebook, `play.progress.${key}`, { count }));
    part(this, "[role=status]").textContent = said.join(" ");
  }
}

customElements.define("zebra-progress", ProgressTools);
