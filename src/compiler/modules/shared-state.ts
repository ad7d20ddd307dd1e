// Numbers and strings that many functions or several modules share become the fields of one object.
import { bodyOf, type LoweredFile } from "../lower/lower-program.js";
import { Scope } from "../lower/names/scope.js";
import { capitalised } from "../lower/names/spelling.js";
import * as ts from "../ts-tree/builders.js";
import type { Declaration, Identifier, Property, Statement } from "../ts-tree/nodes.js";
import { declaredNames, findReferences, type References } from "./references.js";

/** So few read better as variables. */
const MOST_LOOSE_VARIABLES = 5;
/** V8 turns an object literal with more fields into a hash table. */
const MOST_FIELDS = 127;

export const isLoose = ({ keyword }: Declaration): boolean => keyword === "let";

export const hasTooManyLoose = (variables: readonly Declaration[]): boolean =>
  variables.filter(isLoose).length > MOST_LOOSE_VARIABLES;

/** Every name that a file uses, in any of its functions. */
export function scopeOf(
  { imports, statements }: LoweredFile,
  functions: readonly Pick<References, "locals">[],
): Scope {
  const scope = new Scope();
  for (const { names } of imports) for (const { name } of names) scope.reserve(name);
  for (const name of statements.flatMap(declaredNames)) scope.reserve(name);
  for (const name of functions.flatMap(({ locals }) => locals)) scope.reserve(name);
  return scope;
}

function fieldOf({ declarators: [{ name, type, value }], leading, trailing }: Declaration): Property {
  return {
    key: String(name),
    value: type ? { kind: "as", operand: value!, type } : value!,
    leading,
    trailing,
  };
}

interface State {
  readonly declarations: Statement[];
  /** These give every field its first value again. */
  readonly resets: Statement[];
}

/** Declares the objects, and changes each `score` among `references` to `state.score` where it stands. */
export function shareVariables(
  variables: readonly Declaration[],
  references: readonly Identifier[],
  scope: Scope,
): State {
  const state: State = { declarations: [], resets: [] };
  const holders = new Map<string, string>();
  for (let start = 0; start < variables.length; start += MOST_FIELDS) {
    const properties = variables.slice(start, start + MOST_FIELDS).map(fieldOf);
    const name = start === 0 ? scope.claim("state", "shared", "globals") : scope.claim("moreState");
    const maker = scope.claim(`new${capitalised(name)}`);
    const { span } = variables[start];
    for (const { key } of properties) holders.set(key, name);
    state.declarations.push(
      ts.declareFunction(maker, [ts.returns({ kind: "object", properties })], {
        returnType: undefined,
        doc: ["The numbers and strings that functions share, as a run starts."],
        span,
      }),
      ts.constant(name, ts.call(ts.id(maker)), { span }),
      ts.blank(),
    );
    state.resets.push(
      ts.statement(ts.method(ts.id("Object"), "assign", [ts.id(name), ts.call(ts.id(maker))])),
    );
  }
  for (const reference of references) {
    const holder = holders.get(reference.name);
    if (holder !== undefined) Object.assign(reference, ts.member(ts.id(holder), reference.name));
  }
  return state;
}

/** Gives a file that is not divided its object, if it needs one. It changes the functions in place. */
export function gatherState(file: LoweredFile): LoweredFile {
  const { header, variables, functions, reset } = file.sections;
  if (!reset || !hasTooManyLoose(variables)) return file;
  const references = functions.map(findReferences);
  const { declarations, resets } = shareVariables(
    variables.filter(isLoose),
    references.flatMap(({ values }) => values),
    scopeOf(file, references),
  );
  const objects = variables.filter((variable) => !isLoose(variable));
  const body = [...resets, ...reset.resetVariables(objects), ...reset.rest];
  const sections = {
    ...file.sections,
    constants: [...file.sections.constants, ts.blank(), ...declarations],
    variables: objects,
    reset: { ...reset, declaration: { ...reset.declaration, body } },
  };
  return {
    ...file,
    sections,
    statements: [...header, ts.blank(), ...file.imports, ts.blank(), ...bodyOf(sections)],
  };
}
