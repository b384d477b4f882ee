import { PLAN_LISTS } from "../../puzzle/plan/outline.ts";
import type { ItemLists, ThemePart } from "../theme/any-theme.ts";
import { rewordingOf } from "../theme/in-dialect.ts";
import { extendedSetting, settingFrom, settingInDialect, settingWithPictures } from "./setting-from.ts";
import { settingExtensionSchema, settingSchema, type SettingExtension, type SettingFile } from "./setting-schema.ts";
import type { Setting } from "./setting.ts";
import { settingTranslationSchema, translatedSetting, type SettingTranslation } from "./translation.ts";

const namesOf = (named: readonly { name: string }[], more: readonly string[] = []): string[] => [
  ...new Set([...named.map(({ name }) => name), ...more]),
];

function lists({ people, extras, areas, things, door, gate, window, plans = [] }: Setting): ItemLists {
  return {
    [PLAN_LISTS.people]: namesOf([...people, ...extras]),
    [PLAN_LISTS.areas]: namesOf(
      areas,
      plans.flatMap((plan) => Object.values(plan.areas)),
    ),
    [PLAN_LISTS.things]: namesOf([...things, door, gate, window]),
  };
}

export const planThemes: ThemePart<Setting, SettingFile, SettingExtension, SettingTranslation> = {
  family: "plan",
  schema: settingSchema,
  extensionSchema: settingExtensionSchema,
  translationSchema: settingTranslationSchema,
  translated: translatedSetting,
  from: settingFrom,
  extended: (base, extension, language) => extendedSetting(base, extension, rewordingOf(base, language)),
  inDialect: settingInDialect,
  mapPictures: settingWithPictures,
  lists,
};
