import { markup } from "../../../base/markup.ts";
import { say, type Phrasebook } from "../../../words/language/say.ts";
import type { KeptJobs, KeptLabel } from "../make/kept.ts";
import { fill, part, parts } from "./dom.ts";

export const keptFragment = ([madeAt]: KeptLabel): string => `#kept-${madeAt}`;

/** Lists the class sets and books that were made in this browser. `onDelete` is told of one that has gone. */
export async function drawKeptList(
  root: HTMLElement,
  kept: KeptJobs,
  words: Phrasebook,
  onDelete: (label: KeptLabel) => void,
): Promise<void> {
  const labels = await kept.labels();
  const dates = new Intl.DateTimeFormat(words.code, { dateStyle: "medium", timeStyle: "short" });
  const items = labels.map((label, index) => {
    const [madeAt, kind, title, count] = label;
    const current = location.hash === keptFragment(label) && markup` aria-current="true"`;
    return markup`<li>
      <a id="made-${index}" href="${keptFragment(label)}"${current}>
        <b>${title}</b> ${say(words, `make.kept.${kind}`, { count })} · ${dates.format(madeAt)}
      </a>
      <button type="button" class="button" aria-describedby="made-${index}">${say(words, "make.kept.delete")}</button>
      ${kept.isUnsaved(label) && markup`<p class="problem">${say(words, "make.kept.unsaved")}</p>`}
    </li>`;
  });
  root.hidden = labels.length === 0;
  fill(part(root, "ul"), markup`${items}`);
  for (const [index, button] of parts(root, "button").entries())
    button.onclick = async () => {
      const label = labels[index];
      if (!confirm(say(words, "make.kept.confirm", { title: label[2] }))) return;
      await kept.delete(label);
      onDelete(label);
    };
}
