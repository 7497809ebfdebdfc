// A copy of this page with a deck in it. A link to a file on the disk opens on no other computer.

import { embedded, fromBase64 } from "../../common/embedded";
import { workOf } from "./opening";
import { addWork, isChanged, newId } from "./projects";

/** The id of the element that holds the deck. */
const HOLDER = "sent-deck";

/** A saved deck, as a page holds it. Such pages are stored, so this format never changes. */
interface SentDeck {
  /** What the browser that opens it keeps it by, so that it is added only once. */
  id: string;
  /** The name of the spec or the zip, and its bytes in base64. */
  name: string;
  bytes: string;
}

/** The page as it was built, with this saved deck in it. */
export async function pageWith(name: string, file: BlobPart): Promise<string> {
  const deck: SentDeck = { id: newId(), name, bytes: await base64(new Blob([file])) };
  const holder = Object.assign(document.createElement("script"), { type: "application/json", id: HOLDER });
  // Only `<` can end a script element, and JSON has it only in strings.
  holder.textContent = JSON.stringify(deck).replaceAll("<", "\\u003c");
  // What the page has drawn is the user's own, and stays behind.
  const built = (selector: string) =>
    [...document.querySelectorAll(selector)].map((part) => part.outerHTML).join("\n");
  return `<!doctype html>
<html lang="en">
<head>
${built("head > :is(meta, link, style)")}
<title>deckpress</title>
</head>
<body>
${holder.outerHTML}
${built(`body > :is(#cannot-run, script):not(#${HOLDER})`)}
</body>
</html>
`;
}

function base64(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).replace(/^[^,]*,/, ""));
    reader.onerror = () => reject(new Error(reader.error?.message));
    reader.readAsDataURL(blob);
  });
}

/** Adds the deck that this page came with to the user's own, and gives its id. */
export async function openSentDeck(): Promise<string | undefined> {
  if (!document.getElementById(HOLDER)) return undefined;
  const { id, name, bytes } = embedded<SentDeck>(HOLDER);
  if (isChanged(id)) return id;
  const file = new File([fromBase64(bytes)], name);
  return addWork(await workOf([file]), id);
}
