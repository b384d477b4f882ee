export { listLanguages, loadLanguage } from "./languages.ts";
