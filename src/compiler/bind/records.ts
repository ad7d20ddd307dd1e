import type { Location } from "../model/expressions.js";
import { isRecord, type RecordField, type RecordType, sizeOf, type Type } from "../model/types.js";
import { MAX_NESTING, pastLimit } from "../parse/limits.js";
import { Refusal } from "../parse/refusal.js";
import type { Name, TypeDeclaration, TypeName } from "../parse/syntax.js";
import type { Binder } from "./binder.js";
import { commentsOf } from "./comments.js";
import { evaluate } from "./evaluate.js";
import { fieldCountOf } from "./field-count.js";
import { suffixFits } from "./name-table.js";
import { describeType, duplicateDefinition, misplaced } from "./refusals.js";

const MAX_STRING_LENGTH = 32767;
const MAX_RECORD_SIZE = 65535;
/** Twice what a TYPE has room for, unless it wraps its fields in record after record. */
const MAX_FIELDS = 2 ** 17;

const fieldTables = new WeakMap<RecordType, Map<string, RecordField>>();
const depths = new WeakMap<RecordType, number>();

/** What follows AS, if anything does. */
export function resolveType(binder: Binder, name: TypeName | undefined): Type | undefined {
  if (name === "any") throw new Refusal("syntax-error", "Syntax error", "AS ANY belongs only in a DECLARE.");
  if (typeof name !== "object") return name;
  if (name.kind === "fixedString") {
    const length = evaluate(binder.number(name.length));
    if (
      typeof length === "number" &&
      Number.isInteger(length) &&
      length >= 1 &&
      length <= MAX_STRING_LENGTH
    ) {
      return { kind: "fixedString", length };
    }
    const hint = `The length of a string is a constant from 1 to ${MAX_STRING_LENGTH}.`;
    throw new Refusal("invalid-constant", "Invalid constant", hint);
  }
  const type = binder.module.recordTypes.get(name.name.key);
  if (type) return type;
  throw new Refusal(
    "undefined-type",
    "Type not defined",
    `No TYPE ${name.name.text} is above.`,
    name.name.span,
  );
}

export function sameType(a: Type, b: Type): boolean {
  if (typeof a === "string" || typeof b === "string") return a === b;
  return a === b || (a.kind === "fixedString" && b.kind === "fixedString" && a.length === b.length);
}

function sameFields(a: readonly RecordField[], b: readonly RecordField[]): boolean {
  return (
    a.length === b.length &&
    a.every(
      ({ name, type }, at) => name.toUpperCase() === b[at].name.toUpperCase() && sameType(type, b[at].type),
    )
  );
}

export function declareRecordType(binder: Binder, syntax: TypeDeclaration): void {
  const { module } = binder;
  const { name, span } = syntax;
  const earlier = module.recordTypes.get(name.key);
  if (earlier) throw duplicateDefinition(name, "a TYPE", earlier.span);
  const table = bindFields(binder, syntax);
  const fields = [...table.values()];
  const namesakes = module.program.recordTypes.get(name.key) ?? [];
  let type = namesakes.find((other) => sameFields(other.fields, fields));
  if (!type) {
    const size = fields.reduce((sum, field) => sum + sizeOf(field.type), 0);
    const depth = fields.reduce(
      (most, { type }) => Math.max(most, isRecord(type) ? (depths.get(type) ?? 0) : 0),
      0,
    );
    if (size === 0) throw misplaced("Element not defined", "A TYPE needs at least one field.");
    if (size > MAX_RECORD_SIZE)
      throw new Refusal("type-too-large", `TYPE more than ${MAX_RECORD_SIZE} bytes`);
    if (depth >= MAX_NESTING) throw pastLimit("nested records", MAX_NESTING);
    type = { kind: "record", name: name.text, fields, size, span };
    if (fieldCountOf(type) > MAX_FIELDS)
      throw pastLimit("fields in a TYPE and the records within it", MAX_FIELDS);
    fieldTables.set(type, table);
    depths.set(type, depth + 1);
    module.program.recordTypes.set(name.key, [...namesakes, type]);
    module.ownRecordTypes.push(type);
  }
  module.recordTypes.set(name.key, type);
}

function bindFields(binder: Binder, { body }: TypeDeclaration): Map<string, RecordField> {
  const fields = new Map<string, RecordField>();
  let leading: string[] = [];
  let offset = 0;
  for (const line of body) {
    if (line.kind === "comment") leading.push(line.text);
    if (line.kind !== "field") continue;
    const { name, as } = line.item;
    const type = resolveType(binder, as) ?? name.type;
    if (type === "string") {
      const hint = "A string in a record has a fixed length, as in STRING * 20.";
      throw new Refusal("syntax-error", "Expected: *", hint, line.span);
    }
    if (fields.has(name.key)) throw duplicateDefinition(name, "a field of this TYPE", line.span);
    fields.set(name.key, { name: name.text, type, offset, comments: commentsOf(leading, line.trailing) });
    leading = [];
    offset += sizeOf(type);
  }
  return fields;
}

/** Follows the dotted names that `path` has from the character `from` on. */
export function selectFields(root: Location, path: Name, from: number): Location {
  let record = root;
  for (const key of path.key.slice(from).split(".")) {
    const field = isRecord(record.type) ? fieldTables.get(record.type)?.get(key) : undefined;
    if (!field) {
      const hint = `${describeType(record.type)} has no field ${key}.`;
      throw new Refusal("undefined-field", "Element not defined", hint, path.span);
    }
    record = { kind: "field", type: field.type, record, field };
  }
  if (suffixFits(path, record.type)) return record;
  throw new Refusal(
    "type-mismatch",
    "Type mismatch",
    `This field is ${describeType(record.type)}.`,
    path.span,
  );
}
