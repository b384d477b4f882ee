import { openLink } from "./open.ts";
import { serve } from "./make/work.ts";

serve(async (fragment: string) => [await openLink(fragment)]);
