/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{deck: string, alreadyOwned: string[]}} */
const { deck, alreadyOwned } = JSON.parse(element("data").textContent ?? "");
const boxes = [...document.querySelectorAll("input")];
const storageKey = `deckpress checklist ${deck}`;

/**
 * A browser may refuse storage to a local file.
 * @param {() => void} access
 */
function withStorage(access) {
  try {
    access();
  } catch {
    element("unsaved").hidden = false;
  }
}

/** @returns {Set<string>} */
const remembered = () => new Set(JSON.parse(localStorage.getItem(storageKey) ?? "[]"));
const ticked = () => boxes.filter((box) => box.checked).map((box) => box.value);

function showCount() {
  element("count").textContent = `${ticked().length} of ${boxes.length} owned`;
}

function restore() {
  withStorage(() => {
    const codes = remembered();
    for (const box of boxes) box.checked = codes.has(box.value);
  });
  showCount();
}

function remember() {
  withStorage(() => {
    // Another checklist of this deck may show other cards, whose ticks stay.
    const codes = remembered();
    for (const box of boxes) codes[box.checked ? "add" : "delete"](box.value);
    localStorage.setItem(storageKey, JSON.stringify([...codes]));
  });
  showCount();
}

document.addEventListener("change", remember);
addEventListener("storage", restore);

element("clear").addEventListener("click", () => {
  if (!confirm("Remove every tick?")) return;
  for (const box of boxes) box.checked = false;
  remember();
});

element("save").addEventListener("click", () => {
  const lines = [`# Owned cards of ${deck}`, ...alreadyOwned, ...ticked(), ""];
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([lines.join("\n")], { type: "text/plain" }));
  link.download = "owned.txt";
  link.click();
});

restore();
