import { makePuzzles } from "./make.ts";
import { serve } from "./work.ts";

serve(makePuzzles);
