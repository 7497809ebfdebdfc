const SECONDS = 100;
const MOST_ACROSS = 12;
const KEYS = "1234567890qwertyuiopasdfghjklzxcvbnm";

/** @typedef {{number: string, answer: number, reason: string}} Round */

const rounds = endlessly(/** @type {Round[]} */ (data.rounds));
const items = [...element("items").querySelectorAll("button")];
/** @type {Round | undefined} */
let round;
let score = 0;
let deadline = 0;

/** @param {Round | undefined} next */
function show(next) {
  round = next;
  element("score").textContent = String(score);
  element("shown").hidden = !round;
  element("start").hidden = element("help").hidden = Boolean(round);
  if (!round) return;
  element("shown").dataset.number = round.number;
  element("shown").replaceChildren(picture(data.rounds.indexOf(round)));
}

function tick() {
  if (!round) return;
  const left = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  element("time").textContent = String(left);
  if (left > 0) return;
  show(undefined);
  say(`Time is up. Your score: ${score}.`);
  element("start").focus();
}

/** @param {HTMLButtonElement} item */
function grab(item) {
  tick();
  if (!round) return;
  const isRight = Number(item.value) === round.answer;
  score = Math.max(0, score + (isRight ? 1 : -1));
  say(isRight ? "Right!" : `No: ${round.reason}.`);
  for (const other of items) other.classList.remove("right", "wrong");
  item.classList.add(isRight ? "right" : "wrong");
  setTimeout(() => item.classList.remove("right", "wrong"), 300);
  show(rounds.next().value);
}

element("start").addEventListener("click", () => {
  score = 0;
  deadline = performance.now() + SECONDS * 1000;
  layOut(element("items"), shuffled(items), KEYS, MOST_ACROSS);
  say("");
  show(rounds.next().value);
  tick();
});
for (const item of items) item.addEventListener("click", () => grab(item));
layOut(element("items"), items, KEYS, MOST_ACROSS);
element("start").focus();
setInterval(tick, 200);
