import { h, render } from "preact";
import { App } from "./App.tsx";
import { watchFolder } from "./parts/ask.ts";

watchFolder();
render(h(App, null), document.getElementById("workbench")!);
