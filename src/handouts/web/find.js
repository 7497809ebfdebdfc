const KEYS = "abcdefghijkl";

/** @typedef {{cards: {number: number, picture: number}[], sets: number[][]}} Round */

const rounds = endlessly(/** @type {Round[]} */ (data.rounds));
/** @type {number | null} */
const setSize = data.setSize;
let round = rounds.next().value;
/** @type {Set<number[]>} */
const found = new Set();
/** @type {Set<number>} */
const picked = new Set();

function refresh() {
  for (const button of element("deal").querySelectorAll("button")) {
    button.setAttribute("aria-pressed", String(picked.has(Number(button.value))));
  }
  element("progress").textContent = `${found.size} of ${round.sets.length} sets`;
}

/**
 * @param {string} tag
 * @param {number} number
 */
function card(tag, number) {
  const holder = document.createElement(tag);
  holder.className = "card";
  holder.append(...round.cards.filter((dealt) => dealt.number === number).map((dealt) => picture(dealt.picture)));
  return holder;
}

/**
 * @param {number[]} set
 * @param {string} message
 */
function take(set, message) {
  const row = document.createElement("div");
  row.append(...set.map((number) => card("span", number)));
  element("found").append(row);
  found.add(set);
  picked.clear();
  say(found.size < round.sets.length ? message : `${message} That is all of them: deal again!`);
}

/** @param {number} number */
function pick(number) {
  if (!picked.delete(number)) picked.add(number);
  const set = round.sets.find((cards) => cards.length === picked.size && cards.every((one) => picked.has(one)));
  if (set && !found.has(set)) {
    take(set, "A set!");
  } else {
    const isFull = picked.size === setSize;
    say(set ? "You have that one already." : isFull ? "Not a set." : "");
    // Where sets vary in size, these cards may be on the way to a larger one.
    if (isFull) picked.clear();
  }
  refresh();
}

function deal() {
  const buttons = round.cards.map(({ number }) => {
    const button = card("button", number);
    button.setAttribute("value", String(number));
    button.setAttribute("aria-label", `card ${number}`);
    button.append(document.createElement("kbd"));
    button.addEventListener("click", () => pick(number));
    return button;
  });
  layOut(element("deal"), buttons, KEYS, 6);
  element("found").replaceChildren();
  found.clear();
  picked.clear();
  say("");
  refresh();
}

element("hint").dataset.key = "?";
element("hint").addEventListener("click", () => {
  const set = round.sets.find((cards) => !found.has(cards));
  if (set) take(set, "Here is one.");
  refresh();
});
element("next").dataset.key = "n";
element("next").addEventListener("click", () => {
  round = rounds.next().value;
  deal();
});
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") picked.clear();
  refresh();
});
deal();
