import type { Statement } from "../ts-tree/nodes.js";
import type { Spot } from "./bindings.js";

/** The changes of one round. Each list of statements is rebuilt once, at the end. */
export class Edits {
  changed = false;
  private readonly pending = new Map<Statement[], Map<Statement, Statement[]>>();

  /** The statement's position and comments stay. */
  replace({ statement, body }: Spot, replacement: Statement[]): void {
    const { span, trailing } = statement;
    const leading = statement.kind === "declaration" ? (statement.leading ?? []) : [];
    const all: Statement[] = [...leading.map((text) => ({ kind: "comment", text }) as const), ...replacement];
    if (trailing !== undefined) {
      if (replacement.length > 0) replacement[0].trailing = trailing;
      else all.push({ kind: "comment", text: trailing });
    }
    for (const one of replacement) one.span ??= span;
    this.pending.getOrInsertComputed(body, () => new Map()).set(statement, all);
    this.changed = true;
  }

  /** Changes a node where it stands. */
  change<Node extends object>(node: Node, fields: Partial<Node>): void {
    Object.assign(node, fields);
    this.changed = true;
  }

  apply(body: Statement[]): void {
    const replacements = this.pending.get(body);
    if (!replacements) return;
    this.pending.delete(body);
    for (const statement of body.splice(0))
      for (const kept of replacements.get(statement) ?? [statement]) body.push(kept);
  }

  applyAll(): void {
    for (const body of this.pending.keys()) this.apply(body);
  }
}
