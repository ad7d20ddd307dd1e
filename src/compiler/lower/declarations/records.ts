import { fieldCountOf } from "../../bind/field-count.js";
import { isRecord, type RecordType } from "../../model/types.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";
import type { RecordHelper } from "../names/names.js";
import { docOf, remarksOf } from "../remarks.js";
import { defaultOf, layoutOf, typeText } from "../types.js";

type Declare = (cx: Context, type: RecordType, name: string, exported: boolean) => Ts.Statement;

/** Records with more fields than this can fill the memory with no array or loop. */
const MOST_UNWATCHED_FIELDS = 255;

const parametersOf = (cx: Context, type: RecordType, ...names: string[]): Ts.Parameter[] =>
  names.map((name) => ({ name, type: cx.names.of(type) }));

const declareNew: Declare = (cx, type, name, exported) => {
  const properties = type.fields.map((field) => ({
    key: cx.names.of(field),
    value: cx.analysis.flags.has(field) ? ts.FALSE : defaultOf(cx, field.type),
  }));
  const watch = fieldCountOf(type) > MOST_UNWATCHED_FIELDS ? [ts.statement(cx.call("watchMemory"))] : [];
  return ts.declareFunction(name, [...watch, ts.returns({ kind: "object", properties })], {
    returnType: cx.names.of(type),
    exported,
  });
};

// Field by field, since whatever holds the target must see the change.
const declareCopy: Declare = (cx, type, name, exported) => {
  const body = type.fields.map((field) => {
    const [to, from] = ["to", "from"].map((record) => ts.member(ts.id(record), cx.names.of(field)));
    return ts.statement(
      isRecord(field.type) ? ts.call(cx.recordHelper(field.type, "copy"), [to, from]) : ts.assign(to, from),
    );
  });
  return ts.declareFunction(name, body, { parameters: parametersOf(cx, type, "to", "from"), exported });
};

const declareSwap: Declare = (cx, type, name, exported) => {
  const copy = (...names: string[]): Ts.Statement =>
    ts.statement(ts.call(cx.recordHelper(type, "copy"), names.map(ts.id)));
  const body = [
    ts.constant("held", defaultOf(cx, type)),
    copy("held", "a"),
    copy("a", "b"),
    copy("b", "held"),
  ];
  return ts.declareFunction(name, body, { parameters: parametersOf(cx, type, "a", "b"), exported });
};

const declareLayout: Declare = (cx, type, name, exported) => {
  const properties = type.fields.map((field) => ({
    key: cx.names.of(field),
    value: layoutOf(cx, field.type),
  }));
  const layout = cx.call("recordLayout", cx.recordHelper(type, "new"), { kind: "object", properties });
  return ts.constant(name, layout, { exported });
};

/** In the reverse of the order in which they are written, since each may ask for those before it. */
const HELPERS: readonly (readonly [RecordHelper, Declare])[] = [
  ["layout", declareLayout],
  ["swap", declareSwap],
  ["copy", declareCopy],
  ["new", declareNew],
];

function declareInterface(cx: Context, type: RecordType, exported: boolean): Ts.Statement {
  const members = type.fields.map((field) => ({
    name: cx.names.of(field),
    type: cx.analysis.flags.has(field) ? "boolean" : typeText(cx, field.type),
    ...remarksOf(field.comments),
  }));
  const { trailing } = remarksOf(type.comments);
  return {
    kind: "interface",
    name: cx.names.of(type),
    members,
    exported,
    doc: docOf(type.comments?.leading),
    trailing,
    span: type.span,
  };
}

/** Each TYPE with the helpers that the program has asked for, so this comes after all other lowering. */
export function declareRecords(cx: Context, exported: boolean): Ts.Statement[] {
  const reversed: Ts.Statement[] = [];
  for (const type of cx.analysis.program.modules.flatMap(({ recordTypes }) => recordTypes).reverse()) {
    for (const [helper, declare] of HELPERS) {
      if (cx.program.recordHelpers.get(type)?.has(helper))
        reversed.push(declare(cx, type, cx.names.helperOf(type, helper), exported));
    }
    reversed.push(declareInterface(cx, type, exported));
  }
  return reversed.reverse();
}
