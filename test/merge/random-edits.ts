import { edit, generate, textOf } from "./support.js";

/** Seeded edits of a program's TypeScript, and other changes to its BASIC and settings. */
export function randomCase(basic: string, seed: number) {
  const below = (count: number) => (seed = (seed * 48271 + 11) % 0x7fffffff) % count;
  const pick = (items) => items[below(items.length)];
  const base = generate(basic, { split: below(2) === 0 });
  const found = (pattern: RegExp) => [...textOf(base).matchAll(pattern)].map(([, name]) => name);
  const functions = found(/^(?:export )?(?:async )?function (?!main|reset|new)(\w+)/gm);
  const words = [...functions, ...found(/^let (\w+)/gm), ...found(/\bstate\.(\w+)/g)];
  const marks: string[] = [];
  let user = new Map(base);
  for (let count = 0; count < 6; count++) {
    const [file, mark] = [pick([...user.keys()]), `mark${count}`];
    const text = user.get(file)!;
    const statement = pick([
      ...text.matchAll(/^ +(?:await )?(?:print|locate|color|line|pset)\(.*;$/gm),
      undefined,
    ]);
    const variable = pick([...text.matchAll(/^let (\w+)|\b(state\.(?!js)\w+)/gm), []]);
    const added = [`// ${mark}`, `\nString(["${mark}", ${variable[1] ?? variable[2] ?? 0}]);`][below(2)];
    const end = statement ? statement.index + statement[0].length : 0;
    user.set(
      file,
      statement
        ? `${text.slice(0, end)} ${added}${text.slice(end)}`
        : `${text}\nexport function ${mark}() {${added}\n}\n`,
    );
    marks.push(mark);
  }
  const renamed = functions.filter((name) => /[a-z][A-Z]/.test(name));
  if (renamed.length > 0) {
    user = edit(user, [new RegExp(`\\b${pick(renamed)}\\b`, "g"), "markedName"]);
    marks.push("markedName");
  }
  const names = Object.fromEntries(
    words.filter(() => below(3) === 0).map((name) => [name, `${name}Renamed`]),
  );
  const changed = pick([...basic.matchAll(/(?<=PRINT ")[A-Za-z ]/gi)]);
  const fixed = changed ? `${basic.slice(0, changed.index)}fixed${basic.slice(changed.index)}` : basic;
  return { base, user, next: generate(fixed, { split: below(2) === 0, names }), marks };
}
