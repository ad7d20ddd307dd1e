// RANDOM and BINARY files: GET, PUT and FIELD. A position is a record's number or a byte's, counted from 1.
import { fromBytes } from "../../../core/code-page.js";
import { ErrorCode, raise } from "../../../core/errors.js";
import {
  type Layout,
  loadNumber,
  loadRecord,
  type RecordLayout,
  sizeOf,
  storeValue,
  viewOf,
} from "../../values/layout.js";
import { intBetween, type NumberType } from "../../values/numbers.js";
import { attachString, type Ref } from "../../values/references.js";
import { fixed, MAX_STRING_LENGTH } from "../../values/strings.js";
import { type Channel, channelOf } from "../../files/channels.js";
import { moveTo } from "./position.js";

/** Holds one value on its way to or from a file. */
let scratch = new Uint8Array(256);
let view = viewOf(scratch);

function makeRoom(size: number): void {
  if (size > scratch.length) view = viewOf((scratch = new Uint8Array(size)));
}

function prepare(file: number, needs: "read" | "write", position: number | undefined): Channel {
  const channel = channelOf(file);
  if (channel.mode !== "random" && channel.mode !== "binary") raise(ErrorCode.BadFileMode);
  if (channel.access !== needs && channel.access !== "readWrite") raise(ErrorCode.PathFileAccessError);
  if (position !== undefined) moveTo(channel, position);
  return channel;
}

function checkVariable(channel: Channel, size: number): void {
  if (channel.fields) raise(ErrorCode.FieldStatementActive);
  if (channel.mode === "random" && size > channel.recordLength) raise(ErrorCode.BadRecordLength);
}

function advance(channel: Channel, size: number): void {
  channel.position += channel.mode === "random" ? channel.recordLength : size;
  channel.record.position = 0;
}

/** Reads into `scratch`, with zeros for what the file lacks. */
function load(channel: Channel, size: number): void {
  makeRoom(size);
  const { position, contents } = channel;
  const count = Math.max(0, Math.min(size, contents.visibleLength - position));
  if (size > 32) scratch.set(contents.read(position, count));
  else for (let i = 0; i < count; i++) scratch[i] = contents.bytes[position + i];
  channel.fellShort = count < size;
  if (channel.fellShort) scratch.fill(0, count, size);
  advance(channel, count);
}

function loadVariable(file: number, size: number, position: number | undefined): void {
  const channel = prepare(file, "read", position);
  checkVariable(channel, size);
  load(channel, size);
}

/** GET # into a number. */
export function getNumber(file: number, type: NumberType, position?: number): number {
  loadVariable(file, sizeOf(type), position);
  return loadNumber(view, 0, type);
}

/** GET # into a fixed-length string. */
export function getFixedString(file: number, length: number, position?: number): string {
  loadVariable(file, length, position);
  return fromBytes(scratch, 0, length);
}

/** GET # into a string: as many bytes as it has now from a BINARY file, or as many as PUT stored in a RANDOM one. */
export function getString(file: number, current: string, position?: number): string {
  if (channelOf(file).mode !== "random") return getFixedString(file, current.length, position);
  const channel = prepare(file, "read", position);
  const [low = 0, high = 0] = channel.contents.read(channel.position, 2);
  const size = 2 + low + high * 256;
  loadVariable(file, size, undefined);
  return fromBytes(scratch, 2, size);
}

/** GET # into a record, which is filled in place. */
export function getRecord<T extends object>(
  file: number,
  record: T,
  type: RecordLayout<T>,
  position?: number,
): void {
  loadVariable(file, type.size, position);
  loadRecord(view, 0, type, record);
}

/** PUT # of a variable. In a RANDOM file a variable-length string gets two bytes of length before it. */
export function putValue(
  file: number,
  value: number | string | object,
  type: Layout,
  position?: number,
): void {
  const channel = prepare(file, "write", position);
  const layout = type === "string" && typeof value === "string" ? value.length : type;
  const prefix = type === "string" && channel.mode === "random" ? 2 : 0;
  const size = prefix + sizeOf(layout);
  checkVariable(channel, size);
  makeRoom(size);
  view.setUint16(0, size - prefix, true);
  storeValue(view, prefix, layout, value);
  channel.contents.write(channel.position, scratch.subarray(0, size));
  advance(channel, size);
}

function prepareBuffer(file: number, needs: "read" | "write", position: number | undefined): Channel {
  const channel = prepare(file, needs, position);
  return channel.mode === "random" ? channel : raise(ErrorCode.VariableRequired);
}

/** GET # without a variable: reads a record for the FIELD variables. */
export function getBuffer(file: number, position?: number): void {
  const channel = prepareBuffer(file, "read", position);
  load(channel, channel.recordLength);
  channel.record.contents.write(0, scratch.subarray(0, channel.recordLength));
}

/** PUT # without a variable: writes the record that the FIELD variables make up. */
export function putBuffer(file: number, position?: number): void {
  const channel = prepareBuffer(file, "write", position);
  channel.contents.write(channel.position, channel.record.contents.read(0, channel.recordLength));
  advance(channel, channel.recordLength);
}

/** FIELD: makes string variables views of a RANDOM file's record, one after the other from its start. */
export function field(file: number, ...parts: (readonly [width: number, variable: Ref<string>])[]): void {
  const channel = channelOf(file);
  if (channel.mode !== "random") raise(ErrorCode.BadFileMode);
  const { contents } = channel.record;
  const fields = (channel.fields ??= new Set());
  let end = 0;
  for (const [size, variable] of parts) {
    const [start, width] = [end, intBetween(size, 0, MAX_STRING_LENGTH)];
    end += width;
    if (end > channel.recordLength) raise(ErrorCode.FieldOverflow);
    const attach = (holder: Ref<string>): void => {
      attachString(holder, {
        read: () => fromBytes(contents.bytes, start, start + width),
        write: (text) => contents.writeText(start, fixed(text, width)),
        left: () => fields.delete(holder),
        passTo: attach,
      });
      fields.add(holder);
    };
    attach(variable);
  }
}
