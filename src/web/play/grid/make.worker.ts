import { composeRequest, type MakeRequest } from "../make/make.ts";
import { serve } from "../make/work.ts";
import { GRID_WORKER } from "./worker-part.ts";

serve((request: MakeRequest) => composeRequest(GRID_WORKER, request));
