// Runs the TypeScript source under plain node. The user's own tsconfig must not apply to it.
import { register } from "tsx/esm/api";

register({ tsconfig: false });
