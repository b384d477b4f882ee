import { puzzlesFor } from "./make.ts";
import { serve } from "./work.ts";

serve(puzzlesFor);
