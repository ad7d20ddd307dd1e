import type { DataGroup, DataRow, Label } from "../model/symbols.js";

interface GroupDraft extends DataGroup {
  readonly rows: DataRow[];
}

/** Gathers a module's DATA, and divides it at the labels that RESTORE names. */
export class DataList {
  private readonly sequence: (Label | DataRow)[] = [];
  private readonly named = new Map<Label, GroupDraft>();

  /** Labels and rows are added in the order of the text. */
  add(labelOrRow: Label | DataRow): void {
    this.sequence.push(labelOrRow);
  }

  /** Its rows are filled in by `groups`. */
  groupAt(label: Label): DataGroup {
    const group = this.named.get(label) ?? { label, rows: [] };
    this.named.set(label, group);
    return group;
  }

  groups(): DataGroup[] {
    const groups: GroupDraft[] = [];
    for (const item of this.sequence) {
      if ("items" in item) {
        if (groups.length === 0) groups.push({ rows: [] });
        groups[groups.length - 1].rows.push(item);
      } else {
        const group = this.named.get(item);
        if (group) groups.push(group);
      }
    }
    // A label in code that was refused has no place in the sequence.
    return [...new Set([...groups, ...this.named.values()])];
  }
}
