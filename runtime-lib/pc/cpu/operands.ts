// Where an instruction finds its values: in the code, in memory and on the stack.
import { ram, readByte, readWord, writeByte, writeWord } from "../memory.js";
import { fault, unknownInstruction } from "./faults.js";
import {
  addToRegister,
  BP,
  BX,
  cpu,
  CS,
  DI,
  doubleWords,
  DS,
  NO_OVERRIDE,
  register,
  segments,
  setRegister,
  SI,
  signed,
  type Size,
  SP,
  SS,
} from "./state.js";

const REGISTER_MODE = 3;
const NO_INDEX = -1;
/** What each of the eight forms of a 16-bit address adds up. */
const BASES = [BX, BX, BP, BP, SI, DI, BP, BX];
const INDEXES = [SI, DI, SI, DI, NO_INDEX, NO_INDEX, NO_INDEX, NO_INDEX];
const BARE_OFFSET = 6;

/** The operand that the last ModR/M byte named: a register, or else a place in memory. */
export const operand = { isRegister: false, register: 0, segment: DS, offset: 0 };

export function fetchByte(): number {
  const { ip } = cpu;
  cpu.ip = (ip + 1) & 0xffff;
  return ram[(segments[CS] << 4) + ip];
}

export function fetchSignedByte(): number {
  return (fetchByte() << 24) >> 24;
}

export function fetchValue(size: Size): number {
  if (size === 1) return fetchByte();
  const low = fetchByte() | (fetchByte() << 8);
  return size === 2 ? low : low | (fetchByte() << 16) | (fetchByte() << 24);
}

export function linearAddress(segment: number, offset: number): number {
  if (offset >>> 16 !== 0) fault("an address lies beyond the end of its segment");
  return (segments[segment] << 4) + offset;
}

export function load(segment: number, offset: number, size: Size): number {
  const address = linearAddress(segment, offset);
  if (size === 1) return readByte(address);
  return size === 2 ? readWord(address) : readWord(address) | (readWord(address + 2) << 16);
}

export function store(segment: number, offset: number, size: Size, value: number): void {
  const address = linearAddress(segment, offset);
  if (size === 1) writeByte(address, value);
  else writeWord(address, value);
  if (size === 4) writeWord(address + 2, value >> 16);
}

export function push(value: number, size: Size = cpu.size): void {
  addToRegister(SP, 2, -size);
  store(SS, register(SP, 2), size, value);
}

export function pop(size: Size = cpu.size): number {
  const value = load(SS, register(SP, 2), size);
  addToRegister(SP, 2, size);
  return value;
}

/** The segment that a prefix chose, or else the usual one. */
export function segmentOr(usual: number): number {
  return cpu.override === NO_OVERRIDE ? usual : cpu.override;
}

function fetchDisplacement(mode: number): number {
  return mode === 0 ? 0 : mode === 1 ? fetchSignedByte() : fetchValue(cpu.addressSize);
}

function decodeShortAddress(mode: number, form: number): void {
  const isBare = mode === 0 && form === BARE_OFFSET;
  const index = INDEXES[form] === NO_INDEX ? 0 : register(INDEXES[form], 2);
  operand.segment = segmentOr(BASES[form] === BP && !isBare ? SS : DS);
  operand.offset = isBare
    ? fetchValue(2)
    : (register(BASES[form], 2) + index + fetchDisplacement(mode)) & 0xffff;
}

function decodeLongAddress(mode: number, form: number): void {
  let base = form;
  let scaled = 0;
  if (form === SP) {
    const extra = fetchByte();
    const index = (extra >> 3) & 7;
    base = extra & 7;
    if (index !== SP) scaled = doubleWords[index] << (extra >> 6);
  }
  const isBare = mode === 0 && base === BP;
  operand.segment = segmentOr((base === BP || base === SP) && !isBare ? SS : DS);
  operand.offset = (scaled + (isBare ? fetchValue(4) : doubleWords[base] + fetchDisplacement(mode))) | 0;
}

/** Reads a ModR/M byte into `operand`, and gives its middle field: the other register, or the rest of the opcode. */
export function decodeOperand(): number {
  const byte = fetchByte();
  const mode = byte >> 6;
  operand.isRegister = mode === REGISTER_MODE;
  if (mode === REGISTER_MODE) operand.register = byte & 7;
  else if (cpu.addressSize === 2) decodeShortAddress(mode, byte & 7);
  else decodeLongAddress(mode, byte & 7);
  return (byte >> 3) & 7;
}

export function readOperand(size: Size): number {
  return operand.isRegister ? register(operand.register, size) : load(operand.segment, operand.offset, size);
}

export function writeOperand(size: Size, value: number): void {
  if (operand.isRegister) setRegister(operand.register, size, value);
  else store(operand.segment, operand.offset, size, value);
}

export function readSignedOperand(size: Size): number {
  return signed(readOperand(size), size);
}

/** The value that follows the operand in memory, such as the segment of a far pointer. */
export function readAfterOperand(size: Size): number {
  if (operand.isRegister) unknownInstruction();
  return load(operand.segment, (operand.offset + cpu.size) & 0xffff, size);
}

/** Most instructions come in pairs, of which the even opcode works on bytes. */
export function sizeIn(opcode: number): Size {
  return opcode & 1 ? cpu.size : 1;
}
