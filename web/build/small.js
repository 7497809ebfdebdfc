// Compiles the script and the style of the small pages. They are committed, so cargo needs no Node.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { bundle } from "./bundle.js";
import { ROOT } from "./stamp.js";

const NOTICE =
  "/* Compiled from deckpress's web/src (MIT). Includes Preact (MIT, (c) Jason Miller) " +
  "and Fluent (Apache-2.0, (c) Mozilla). */\n";

const { script, style, packages } = await bundle("small/main.tsx", [
  "screens.ftl",
  "checklist.ftl",
  "side-screens.ftl",
]);
const notices = readFileSync(join(ROOT, "src/handouts/compiled/notices.txt"), "utf8");
for (const name of packages) {
  if (!notices.includes(`\n${name} (`))
    throw new Error(`add ${name} to IN_SMALL_PAGES in scripts/notices.py`);
}
writeFileSync(join(ROOT, "src/handouts/compiled/small.js"), NOTICE + script);
writeFileSync(join(ROOT, "src/handouts/compiled/small.css"), style);
