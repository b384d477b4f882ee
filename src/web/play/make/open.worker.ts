import { openLink } from "./open.ts";
import { serve } from "./work.ts";

serve(async (fragment: string) => [await openLink(fragment)]);
