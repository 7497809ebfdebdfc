// Writes the folder to publish: the ready files, and the page as an app that installs. site.js FOLDER [PAGE]

import { createHash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { bundle } from "./bundle.js";
import { ROOT } from "./stamp.js";

const [folder, page = join(ROOT, "output/ready/deckpress.html")] = process.argv.slice(2);
if (!folder) throw new Error("usage: site.js FOLDER [PAGE]");

const APP_FILES = ["manifest.json", "icon-192.png", "icon-512.png"];

/** The first place of each text in the single file, and what the app has there instead. */
const CHANGES = {
  "worker-src blob:": "manifest-src 'self'; worker-src 'self' blob:",
  "img-src data:": "img-src 'self' data:",
  "<title>": `<link rel="manifest" href="manifest.json">
<link rel="apple-touch-icon" href="icon-192.png">
<meta name="theme-color" content="#23306b">
<title>`,
};

let app = readFileSync(page, "utf8");
for (const [text, changed] of Object.entries(CHANGES)) {
  if (!app.includes(text)) throw new Error(`${page} has no "${text}"`);
  app = app.replace(text, changed);
}

cpSync(join(ROOT, "output/ready"), folder, { recursive: true });
cpSync(page, join(folder, "deckpress.html"));
writeFileSync(join(folder, "index.html"), app);
for (const name of APP_FILES) cpSync(join(ROOT, "web/src/site", name), join(folder, name));

/** @param {string | Buffer} contents */
const hash = (contents) => `sha256-${createHash("sha256").update(contents).digest("base64")}`;
const files = {
  "./": hash(app),
  ...Object.fromEntries(APP_FILES.map((name) => [name, hash(readFileSync(join(folder, name)))])),
};
const { script } = await bundle("site/serviceWorker.ts");
writeFileSync(join(folder, "service-worker.js"), `const FILES = ${JSON.stringify(files)};\n${script}`);
console.log(`Wrote ${folder}`);
