import styles from "../../components/play/plan/styles.css?url";
import { employ } from "../make/work.ts";
import type { StagePart } from "../part.ts";
import { PLAN_PLAY } from "./part.ts";
import type { SheetTask } from "./sheet.worker.ts";
import type { PlanSubject } from "./subject.ts";

let styled: Promise<unknown> | undefined;

/** A style sheet that was imported would be on the page before any plan is. */
const addStyles = (): Promise<unknown> =>
  new Promise((onload, reject) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: styles, onload });
    link.onerror = () => {
      styled = undefined;
      reject(new Error(`${styles} did not load.`));
    };
    document.head.append(link);
  });

export const PLAN_STAGE: StagePart<PlanSubject> = {
  ...PLAN_PLAY,
  async sheetOf(stored, phrasebook, sitePictures, signal) {
    const task: SheetTask = { stored, phrasebook, pictures: await sitePictures() };
    const worker = new Worker(new URL("./sheet.worker.ts", import.meta.url), { type: "module" });
    const [[html]] = await Promise.all([employ<SheetTask, string>(worker, task, signal), (styled ??= addStyles())]);
    return { html, pictures: task.pictures };
  },
};
