export { preflightCover } from "./cover.ts";
export { preflightInterior, type InteriorOptions } from "./interior.ts";
export { formatReport, type Failure, type PreflightReport, type Rule } from "./report.ts";
