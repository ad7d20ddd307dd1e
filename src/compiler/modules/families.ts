// Gathers each function with those that only it uses.
import { findComponents } from "../model/cycles.js";
import type { FunctionDeclaration } from "../ts-tree/nodes.js";

export interface MeasuredFunction {
  readonly declaration: FunctionDeclaration;
  /** In lines, as are all sizes here. */
  readonly size: number;
  /** The names that it takes from outside itself. */
  readonly uses: readonly string[];
}

export interface Sizes {
  /** A family of this size deserves a module. */
  readonly enough: number;
  readonly most: number;
}

/** Functions that the rest of the program enters only by the first. */
export interface Family {
  readonly functions: MeasuredFunction[];
  size: number;
  readonly uses: Set<Family>;
}

/** A strongly connected component of the call graph: a function, or several that call each other. */
interface Component {
  readonly functions: readonly MeasuredFunction[];
  readonly callers: Set<Component>;
  readonly order: number;
  /** The nearest component that every way here leads through. */
  dominator?: Component;
  /** Its size, with that of what it dominates that is too small to stand alone. */
  weight: number;
}

export const sizeOf = (parts: readonly { readonly size: number }[]): number =>
  parts.reduce((sum, { size }) => sum + size, 0);

export const nameOf = ({ functions }: Pick<Family, "functions">): string => functions[0].declaration.name;

/** Callers come before what they call. */
function componentsOf(all: readonly MeasuredFunction[]): Component[] {
  const byName = new Map(all.map((member) => [member.declaration.name, member]));
  const calleesOf = ({ uses }: MeasuredFunction): MeasuredFunction[] =>
    uses.flatMap((name) => byName.get(name) ?? []);
  const components = findComponents(all, calleesOf)
    .reverse()
    .map((functions, order): Component => ({
      functions,
      callers: new Set(),
      order,
      weight: sizeOf(functions),
    }));
  const componentOf = new Map(
    components.flatMap((component) => component.functions.map((member) => [member, component])),
  );
  for (const [caller, component] of componentOf) {
    for (const callee of calleesOf(caller))
      if (componentOf.get(callee) !== component) componentOf.get(callee)!.callers.add(component);
  }
  return components;
}

function commonDominator(a: Component | undefined, b: Component | undefined): Component | undefined {
  while (a && b && a !== b) [a, b] = a.order > b.order ? [a.dominator, b] : [a, b.dominator];
  return a === b ? a : undefined;
}

/** Each family comes after those that it uses, so there is no cycle among them. `main` takes nobody in. */
export function findFamilies(functions: readonly MeasuredFunction[], { enough, most }: Sizes): Family[] {
  const components = componentsOf(functions);
  for (const component of components) {
    const [first] = component.callers;
    component.dominator = component.callers.values().reduce(commonDominator, first);
  }
  for (const { dominator, weight } of components.toReversed())
    if (dominator && weight < enough) dominator.weight += weight;

  const families: Family[] = [];
  const familyOf = new Map<Component, Family>();
  for (const component of components) {
    const users = new Set(component.callers.values().map((caller) => familyOf.get(caller)!));
    const size = sizeOf(component.functions);
    let [family] = users;
    const joins = users.size === 1 && nameOf(family) !== "main" && component.weight < enough;
    if (!joins || family.size + size > most) {
      family = { functions: [], size: 0, uses: new Set() };
      families.push(family);
      for (const user of users) user.uses.add(family);
    }
    for (const member of component.functions) family.functions.push(member);
    family.size += size;
    familyOf.set(component, family);
  }
  return families.reverse();
}
