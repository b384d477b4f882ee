export type { Schedule } from "../../base/daily.ts";
