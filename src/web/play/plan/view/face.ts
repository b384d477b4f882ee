import { markup, type Markup } from "../../../../base/markup.ts";
import { initialsOf } from "../../../../draw/plan/initials.ts";
import type { Person } from "../../../../puzzle/plan/model.ts";
import type { PlanSubject } from "../subject.ts";

/** A person's picture in a ring of their colour, with their initial. It stands beside their name, so a screen reader passes over it. */
export const faceMarkup = ({ stored }: PlanSubject, who: Person): Markup =>
  markup`<span class="face" data-tint="${who}" aria-hidden="true"><svg><use href="#face-${who}"/></svg><b data-initial="${initialsOf(stored.people.items)[who]}"></b></span>`;
