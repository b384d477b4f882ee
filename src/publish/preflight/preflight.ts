export { preflightCover } from "./preflight/cover.ts";
export { preflightInterior, type InteriorOptions } from "./preflight/interior.ts";
export { formatReport, type Failure, type PreflightReport, type Rule } from "./preflight/report.ts";
