// Shorthand for the TypeScript tree, and seeded choices for random ones.
export const id = (name) => ({ kind: "identifier", name });
export const num = (value) => ({ kind: "number", text: String(value) });
export const text = (value) => ({ kind: "string", value });
export const binary = (left, operator, right) => ({ kind: "binary", operator, left, right });
export const call = (name, ...args) => ({ kind: "call", callee: id(name), args });
export const assign = (target, value, operator = "=") => ({ kind: "assign", operator, target, value });
export const run = (expression) => ({ kind: "expression", expression });
export const when = (test, consequent, alternate = []) => ({ kind: "if", test, consequent, alternate });
export const local = (name, value) => ({
  kind: "declaration",
  keyword: "let",
  declarators: [{ name, value }],
  movable: true,
});
export const fn = (name, body, returnType = "void") => ({
  kind: "function",
  name,
  parameters: [],
  returnType,
  async: false,
  exported: true,
  doc: [],
  body,
});

export function choices(seed) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = (items) => items[below(items.length)];
  return {
    below,
    pick,
    oneOf: (...makers) => pick(makers)(),
    some: (limit, make) => Array.from({ length: below(limit + 1) }, make),
  };
}
