import { composeRequest, type MakeRequest } from "../make/make.ts";
import { serve } from "../make/work.ts";
import { PLAN_WORKER } from "./worker-part.ts";

serve((request: MakeRequest) => composeRequest(PLAN_WORKER, request));
