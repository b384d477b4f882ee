// What a puzzle's page has besides its player.
import { DailyNumber } from "./daily-number.ts";
import { EmbedCode } from "./embedding.ts";

customElements.define("daily-number", DailyNumber);
customElements.define("embed-code", EmbedCode);
