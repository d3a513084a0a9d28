/** Seeded choices, so that a failing case comes back on every run. */
export function randomFrom(seed) {
  let state = Math.imul(seed, 0x9e3779b1) >>> 0;
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const below = (count) => Math.floor(next() * count);
  const pick = (choices) => choices[below(choices.length)];
  return {
    below,
    pick,
    between: (low, high) => low + next() * (high - low),
    text: (longest) =>
      Array.from({ length: below(longest) }, () => pick([..."ab1.,-_\"'<>{}[]\\%#&\n é水💧"])).join(""),
  };
}
