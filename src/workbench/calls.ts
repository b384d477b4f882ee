// All that the page can ask of the server.
import * as arrange from "./jobs/arrange.ts";
import * as cover from "./jobs/cover.ts";
import * as folder from "./jobs/folder.ts";
import * as leaf from "./jobs/leaf.ts";
import * as offers from "./jobs/offers.ts";
import * as ownPages from "./jobs/own-pages.ts";
import * as pictures from "./jobs/pictures.ts";
import * as proofread from "./jobs/proofread.ts";
import * as publish from "./jobs/publish.ts";
import * as setter from "./jobs/setter.ts";
import * as settings from "./jobs/settings.ts";
import * as start from "./jobs/start.ts";
import * as themes from "./jobs/themes.ts";

export const CALLS = {
  ...{ ...folder, ...offers, ...start, ...leaf, ...settings, ...proofread, ...arrange },
  ...{ ...ownPages, ...pictures, ...setter, ...themes, ...cover, ...publish },
};
