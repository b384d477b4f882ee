// All the script of a puzzle's page.
import "../../play/elements/player.ts";
import { DailyNumber } from "./daily-number.ts";
import { EmbedCode } from "./embedding.ts";

customElements.define("daily-number", DailyNumber);
customElements.define("embed-code", EmbedCode);
