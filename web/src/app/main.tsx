// The web page: the gallery, or one deck to work on.

import "../common/base.css";
import "./app.css";

import { render } from "preact";

import { watchTyping } from "../common/typing";
import { engine, NO_WORK } from "../engine/client";
import { App } from "./App";
import { keepInstalled } from "./installed";
import { startLanguage } from "./language";

startLanguage();
watchTyping();
keepInstalled();
render(<App />, document.body.appendChild(document.createElement("div")));

// The engine starts while the user reads the gallery, as its first deck takes several times as long as the next.
// If it cannot, the next request says why.
const work = { ...NO_WORK, path: "deck.toml", spec: 'game = "set"' };
const start = () => void engine.ask(work, { ask: "face", position: "0" }).catch(() => undefined);
if (location.hash) start();
else requestAnimationFrame(() => setTimeout(start));
