import type { StoredPlan } from "../../puzzle/plan/stored.ts";
import type { Setting } from "../../words/plan/setting.ts";
import type { EditorPart } from "../editor.ts";
import { inspectSetting } from "./inspect.ts";
import { rewordedPlan } from "./reword.ts";

export const planEditor: EditorPart<StoredPlan, Setting> = { inspect: inspectSetting, reworded: rewordedPlan };
