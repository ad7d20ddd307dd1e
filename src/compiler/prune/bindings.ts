// Finds what each name in the output stands for, and what is done with it.
import { declaredNames, typeNames } from "../modules/references.js";
import { targetsOf } from "../tidy/mentions.js";
import { type Assumptions, effectsOf } from "../ts-tree/effects.js";
import type { Assignment, Call, Expression, If, Statement } from "../ts-tree/nodes.js";
import { forEachOperand, forEachPart } from "../ts-tree/walk.js";

export interface OutputTree {
  /** Without an extension. */
  readonly name: string;
  readonly statements: Statement[];
}

/** A statement in its list. */
export interface Spot extends Assumptions {
  readonly statement: Statement;
  readonly body: Statement[];
}

export interface Binding {
  readonly name: string;
  /** What declares it: for a parameter, its function. */
  readonly spot: Spot;
  readonly scope: "module" | "block" | "parameters";
  /** For an import from a sibling, what it stands for. */
  origin?: Binding;
  /** Uses other than those that serve only itself. */
  reads: number;
  /** The statements that do nothing but assign it. */
  readonly stores: Spot[];
  /** The assignments to it that lie within something else. */
  readonly innerStores: Assignment[];
  readonly calls: (Assumptions & { readonly call: Call })[];
  /** It is used other than by being called. */
  escapes: boolean;
  readonly parameters: Binding[];
}

export interface Resolution {
  readonly bindings: readonly Binding[];
  /** The statements that may do nothing, inner ones first. */
  readonly compounds: readonly Spot[];
}

const ACTIONS: ReadonlySet<Expression["kind"]> = new Set(["call", "await", "new", "assign", "update"]);

type Scope = Map<string, Binding>;

export function resolve(files: readonly OutputTree[]): Resolution {
  const resolvers = new Map(files.map((file) => [`./${file.name}.js`, new Resolver(file.statements)]));
  for (const { top } of resolvers.values()) {
    for (const binding of top.values()) {
      const { statement } = binding.spot;
      if (statement.kind === "import") binding.origin = resolvers.get(statement.from)?.top.get(binding.name);
    }
  }
  const all = [...resolvers.values()];
  for (const resolver of all) resolver.visitFile();
  return { bindings: all.flatMap((one) => one.bindings), compounds: all.flatMap((one) => one.compounds) };
}

class Resolver {
  readonly bindings: Binding[] = [];
  readonly compounds: Spot[] = [];
  readonly top: Scope = new Map();
  private readonly runtime = new Set<string>();
  private readonly scopes: Scope[] = [this.top];
  /** The functions around the walk, and the variable that it is updating. */
  private readonly served = new Set<Binding | undefined>();

  constructor(private readonly statements: Statement[]) {
    for (const statement of statements) {
      const isImport = statement.kind === "import" && !statement.isReexport;
      const names = isImport ? statement.names.map(({ name }) => name) : declaredNames(statement);
      for (const name of names) {
        this.declare(name, statement, statements, "module");
        if (isImport && !statement.from.startsWith("./")) this.runtime.add(name);
      }
    }
  }

  visitFile(): void {
    for (const statement of this.statements) this.statement(statement, this.statements);
  }

  private declare(name: string, statement: Statement, body: Statement[], scope: Binding["scope"]): Binding {
    const binding: Binding = {
      name,
      spot: { statement, body, runtime: this.runtime },
      scope,
      origin: undefined,
      reads: 0,
      stores: [],
      innerStores: [],
      calls: [],
      escapes: false,
      parameters: [],
    };
    this.scopes.at(-1)!.set(name, binding);
    // A hole in a pattern has no name.
    if (name) this.bindings.push(binding);
    return binding;
  }

  private find(name: string): Binding | undefined {
    for (let depth = this.scopes.length - 1; depth >= 0; depth--) {
      const binding = this.scopes[depth].get(name);
      if (binding) return binding;
    }
    return undefined;
  }

  private read(name: string, call?: Call): void {
    const binding = this.find(name);
    if (!binding) return;
    if (!this.served.has(binding)) binding.reads++;
    const origin = binding.origin ?? binding;
    if (call) origin.calls.push({ call, runtime: this.runtime });
    else origin.escapes = true;
  }

  private readonly type = ({ type = "" }: { readonly type?: string }): void => {
    for (const name of typeNames(type)) if (this.top.has(name)) this.top.get(name)!.reads++;
  };

  private readonly body = (body: Statement[]): void => {
    const outer = this.scopes.length;
    for (const statement of body) {
      if (statement.kind !== "declaration" && statement.kind !== "function") continue;
      if (this.scopes.length === outer) this.scopes.push(new Map());
      for (const name of declaredNames(statement)) this.declare(name, statement, body, "block");
    }
    for (const statement of body) this.statement(statement, body);
    this.scopes.length = outer;
  };

  private statement(statement: Statement, body: Statement[]): void {
    const outer = this.scopes.length;
    const spot = { statement, body, runtime: this.runtime };
    let own: Binding | undefined;
    switch (statement.kind) {
      case "expression":
        if (this.store(statement.expression, spot)) return;
        if (!ACTIONS.has(statement.expression.kind)) this.compounds.push(spot);
        break;
      case "if":
        return this.chain(statement, body);
      case "declaration":
        statement.declarators.forEach(this.type);
        break;
      case "interface":
        return statement.members.forEach(this.type);
      case "function":
        this.served.add((own = this.find(statement.name)));
        this.scopes.push(new Map());
        [...statement.parameters, { type: statement.returnType }].forEach(this.type);
        for (const { name } of statement.parameters)
          own?.parameters.push(this.declare(name, statement, body, "parameters"));
        break;
      case "for":
        if (statement.init?.kind !== "declaration") break;
        this.scopes.push(new Map());
        // A loop's head stays as it is.
        for (const name of declaredNames(statement.init))
          this.declare(name, statement, body, "block").reads++;
        break;
      default:
    }
    forEachPart(statement, this.expression, this.body);
    this.scopes.length = outer;
    if (own) this.served.delete(own);
    if ("body" in statement || statement.kind === "switch") this.compounds.push(spot);
  }

  /** Arm by arm, as a long chain of `else if` would use up the stack. */
  private chain(first: If, body: Statement[]): void {
    const arms: Spot[] = [];
    for (let arm: Statement = first; arm.kind === "if"; arm = body[0]) {
      arms.push({ statement: arm, body, runtime: this.runtime });
      this.expression(arm.test);
      this.body(arm.consequent);
      body = arm.alternate;
      if (body.length !== 1 || body[0].kind !== "if") break;
    }
    this.body(body);
    for (const arm of arms.reverse()) this.compounds.push(arm);
  }

  /** Notes a statement that only assigns a variable, if it is one. */
  private store(node: Expression, spot: Spot): boolean {
    if ((node.kind !== "assign" && node.kind !== "update") || node.target.kind !== "identifier") return false;
    const binding = this.find(node.target.name);
    if (!binding) return false;
    binding.stores.push(spot);
    if (node.kind === "update") return true;
    const { reads } = binding;
    this.expression(node.value);
    if (binding.reads > reads && effectsOf(node.value, spot).length === 0) binding.reads = reads;
    return true;
  }

  private readonly expression = (node: Expression): void => {
    if (node.kind === "identifier") return this.read(node.name);
    if (node.kind === "arrow" && Array.isArray(node.body)) return this.body(node.body);
    if (node.kind === "as") this.type(node);
    if (node.kind === "call" && node.callee.kind === "identifier") {
      this.read(node.callee.name, node);
      node.args.forEach(this.expression);
    } else if (node.kind === "assign" && node.operator === "=") {
      for (const target of targetsOf(node)) {
        if (target.kind === "identifier") this.find(target.name)?.innerStores.push(node);
        else this.expression(target);
      }
      this.expression(node.value);
    } else {
      forEachOperand(node, this.expression);
    }
  };
}
