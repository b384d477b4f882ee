import { composeRequest } from "./make.ts";
import { serve } from "./work.ts";

serve(composeRequest);
