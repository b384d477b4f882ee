import { InputError } from "../../base/errors.ts";
import { pick, randomFrom } from "../../base/random.ts";
import { planOutline } from "../../puzzle/plan/outline.ts";
import type { StoredPlan } from "../../puzzle/plan/stored.ts";
import { formatSize } from "../../puzzle/size.ts";
import type { ListedLevel } from "../../words/lists/levels.ts";
import type { Setting } from "../../words/plan/setting.ts";
import type { Order } from "../compose.ts";
import { composeDistinct } from "../distinct.ts";
import type { MakerPart } from "../maker.ts";
import { composePlan } from "./compose.ts";
import { planMenu, sideOf, type PlanTelling } from "./menu.ts";

type SettingOrder = Order<Setting, PlanTelling>;

const composeOne = ({ size, theme, telling, ...order }: SettingOrder): StoredPlan =>
  composePlan({ ...order, side: sideOf(size), setting: theme, story: telling?.story });

/** On a floor that the whole class shares, only another answer makes copying useless. */
const byAnswer: typeof planOutline = {
  ...planOutline,
  logicText: ({ plan, people, solution }) =>
    JSON.stringify([plan.map, people.items.map((name) => solution[name]).sort()]),
};

/** The class hears one story, and each pupil has a floor, suspects and a culprit of their own. */
function* classSet(
  order: Omit<SettingOrder, "slot">,
  count: number,
  levels: readonly ListedLevel[] = [],
): Generator<StoredPlan> {
  const { seed, collection, theme } = order;
  const seats = Array.from({ length: count }, (_, slot) => {
    const { grade = order.grade, size = order.size } = levels[slot] ?? {};
    return { ...order, slot, grade, size };
  });
  const forAll = seats.reduce(
    (some, { size }) => some.filter((telling) => planMenu.tellingsAt(theme, size).includes(telling)),
    planMenu.tellings(theme) as readonly PlanTelling[],
  );
  const telling = pick(randomFrom(seed, collection, "story"), forAll);
  let made = 0;
  for (const puzzle of composeDistinct(
    seats.map((seat) => ({ ...seat, telling })),
    planMaker,
    byAnswer,
  )) {
    made++;
    yield puzzle;
  }
  if (made < count)
    throw new InputError(
      `At ${formatSize(seats[made].size)} there are not ${count} ${seats[made].grade} floor plans with different answers.`,
      `Ask for ${made} or fewer, or for a larger size.`,
    );
}

export const planMaker: MakerPart<StoredPlan, SettingOrder> = {
  compose: (orders) => orders.map(composeOne),
  classSet,
  work: ({ size }) => 4 * (sideOf(size) / 6) ** 4,
  looksVary: ({ theme }) => !theme.plans,
};
