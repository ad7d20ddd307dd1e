import type { Name, Procedure, Statement } from "../parse/syntax.js";

/** What a program does to the sizes of its arrays, gathered ahead of binding. Names stand in for arrays. */
export class ArraySurvey {
  private readonly dimensioned = new Set<string>();
  private readonly resized = new Set<string>();
  private clears = false;
  /** An ERASE or REDIM of a parameter may reach any array. */
  private freesAny = false;

  note(statement: Statement, owner: Procedure | undefined): void {
    const { kind } = statement;
    if (kind === "dim" || kind === "redim") {
      for (const { name, bounds } of statement.items) {
        if (!bounds) continue;
        const identity = `${name.span.file} ${owner?.name.key} ${name.key} ${name.type}`;
        if (kind === "redim" || this.dimensioned.has(identity)) this.noteResized(name, owner);
        this.dimensioned.add(identity);
      }
    } else if (kind === "builtin" && statement.builtin.traits.reshapes) {
      this.clears ||= statement.builtin.traits.clears;
      for (const array of statement.args) if (array?.kind === "reference") this.noteResized(array, owner);
    }
  }

  /** An ERASE, a REDIM or a second DIM names it. */
  isResized({ key }: Name): boolean {
    return this.resized.has(key);
  }

  /** CLEAR cannot run while a procedure does, so it reaches no local array. */
  mayBeFreed(name: Name, isLocal: boolean): boolean {
    return this.freesAny || (this.clears && !isLocal) || this.isResized(name);
  }

  private noteResized({ key }: Name, owner: Procedure | undefined): void {
    this.resized.add(key);
    this.freesAny ||= owner?.parameters?.some(({ name, bounds }) => bounds && name.key === key) ?? false;
  }
}
