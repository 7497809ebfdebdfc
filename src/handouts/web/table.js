// Shared by the two games; each is appended to this file.

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const data = JSON.parse(element("data").textContent ?? "");

/** @param {number} index */
function picture(index) {
  return /** @type {HTMLTemplateElement} */ (element("cards")).content.children[index].cloneNode(true);
}

/** @param {string} text */
function say(text) {
  element("message").textContent = text;
}

/**
 * @template T
 * @param {T[]} values
 */
function shuffled(values) {
  const keyed = values.map((value) => ({ value, key: Math.random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ value }) => value);
}

/**
 * Gives every value once before any comes again.
 * @template T
 * @param {T[]} values
 * @returns {Generator<T, never>}
 */
function* endlessly(values) {
  for (;;) yield* shuffled(values);
}

/**
 * Puts buttons on a table, each with its key.
 * @param {HTMLElement} table
 * @param {HTMLElement[]} buttons
 * @param {string} keys
 * @param {number} mostAcross
 */
function layOut(table, buttons, keys, mostAcross) {
  /** @param {number} most */
  const across = (most) => String(Math.ceil(buttons.length / Math.ceil(buttons.length / most)));
  table.style.setProperty("--wide", across(mostAcross));
  table.style.setProperty("--narrow", across(mostAcross / 2));
  table.replaceChildren(...buttons);
  buttons.forEach((button, index) => {
    button.dataset.key = keys[index];
    button.querySelector("kbd")?.replaceChildren(keys[index].toUpperCase());
  });
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const buttons = [...document.querySelectorAll("button")];
  buttons.find((button) => button.dataset.key === event.key.toLowerCase())?.click();
});
