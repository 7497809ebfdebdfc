// The web page: the gallery, or one deck to work on.

import "../common/base.css";
import "./app.css";

import { render } from "preact";

import { watchTyping } from "../common/typing";
import { compile } from "../engine/code";
import { App } from "./App";
import { keepInstalled } from "./installed";
import { startLanguage } from "./language";

startLanguage();
watchTyping();
keepInstalled();
render(<App />, document.body.appendChild(document.createElement("div")));

// The engine starts while the user reads the gallery. If it cannot, the first request says why.
requestAnimationFrame(() => setTimeout(() => void compile().catch(() => undefined)));
