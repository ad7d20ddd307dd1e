import { now } from "../../core/clock.js";
import { connectPorts, OPEN_BUS, type PortDevice } from "../ports.js";
import { attributes, Crtc, crtc, dac, display, graphics, isUnchained, sequencer } from "./adapter.js";
import { noteBeamRead, noteColorChange } from "./color-bands.js";
import { followChaining } from "./memory-map.js";
import { inputStatus, nextStatusChange } from "./retrace.js";
import { noteRegisterChange } from "./surface.js";

const Port = {
  Attribute: 0x3c0,
  AttributeData: 0x3c1,
  MiscellaneousWrite: 0x3c2,
  SequencerIndex: 0x3c4,
  SequencerData: 0x3c5,
  DacMask: 0x3c6,
  DacReadIndex: 0x3c7,
  DacWriteIndex: 0x3c8,
  DacData: 0x3c9,
  MiscellaneousRead: 0x3cc,
  GraphicsIndex: 0x3ce,
  GraphicsData: 0x3cf,
  CrtcIndex: 0x3d4,
  CrtcData: 0x3d5,
  InputStatus: 0x3da,
} as const;

const WRITE_PROTECT = 0x80;
const LINE_COMPARE_NINTH_BIT = 0x10;

/** Which register each data port reaches. Those of the DAC count components, three for each colour. */
const selected = { attribute: 0, sequencer: 0, graphics: 0, crtc: 0, dacRead: 0, dacWrite: 0 };
let attributeDataIsNext = false;

function writeAttribute(byte: number): void {
  if (attributeDataIsNext) attributes[selected.attribute & 31] = byte;
  else selected.attribute = byte;
  attributeDataIsNext = !attributeDataIsNext;
}

function writeSequencer(byte: number): void {
  const wasUnchained = isUnchained();
  sequencer[selected.sequencer] = byte;
  if (isUnchained() !== wasUnchained) followChaining();
  noteRegisterChange();
}

function writeCrtc(byte: number): void {
  const index = selected.crtc;
  if (index > Crtc.Overflow || !(crtc[Crtc.RetraceEnd] & WRITE_PROTECT)) crtc[index] = byte;
  else if (index === Crtc.Overflow) crtc[index] ^= (crtc[index] ^ byte) & LINE_COMPARE_NINTH_BIT;
}

function nextComponent(component: number): number {
  return (component + 1) % dac.length;
}

function writeDac(byte: number): void {
  noteColorChange(Math.floor(selected.dacWrite / 3));
  dac[selected.dacWrite] = byte & 63;
  selected.dacWrite = nextComponent(selected.dacWrite);
}

function readDac(): number {
  const level = dac[selected.dacRead];
  selected.dacRead = nextComponent(selected.dacRead);
  return level;
}

function write(port: number, byte: number): void {
  if (port === Port.DacData) writeDac(byte);
  else if (port === Port.DacWriteIndex) selected.dacWrite = byte * 3;
  else if (port === Port.DacReadIndex) {
    selected.dacRead = byte * 3;
    selected.dacWrite = ((byte + 1) & 0xff) * 3;
  } else if (port === Port.SequencerIndex) selected.sequencer = byte;
  else if (port === Port.SequencerData) writeSequencer(byte);
  else if (port === Port.GraphicsIndex) selected.graphics = byte & 15;
  else if (port === Port.GraphicsData) {
    graphics[selected.graphics] = byte;
    noteRegisterChange();
  } else if (port === Port.CrtcIndex) selected.crtc = byte;
  else if (port === Port.CrtcData) writeCrtc(byte);
  else if (port === Port.Attribute) writeAttribute(byte);
  else if (port === Port.DacMask) display.dacMask = byte;
  else if (port === Port.MiscellaneousWrite) display.miscellaneousOutput = byte;
}

function read(port: number): number {
  switch (port) {
    case Port.InputStatus:
      attributeDataIsNext = false;
      noteBeamRead();
      return inputStatus(now());
    case Port.DacData:
      return readDac();
    case Port.DacWriteIndex:
      return Math.floor(selected.dacWrite / 3);
    case Port.DacMask:
      return display.dacMask;
    case Port.Attribute:
      return selected.attribute;
    case Port.AttributeData:
      return attributes[selected.attribute & 31];
    case Port.SequencerIndex:
      return selected.sequencer;
    case Port.SequencerData:
      return sequencer[selected.sequencer] ?? 0;
    case Port.GraphicsIndex:
      return selected.graphics;
    case Port.GraphicsData:
      return graphics[selected.graphics];
    case Port.CrtcIndex:
      return selected.crtc;
    case Port.CrtcData:
      return crtc[selected.crtc] ?? 0;
    case Port.MiscellaneousRead:
      return display.miscellaneousOutput;
    default:
      return port < Port.CrtcIndex - 4 ? 0 : OPEN_BUS;
  }
}

const card: PortDevice = {
  read,
  write,
  nextChange: (port, mask) => (port === Port.InputStatus ? nextStatusChange(now(), mask) : Infinity),
};

export function resetVideoPorts(): void {
  connectPorts(Port.Attribute, Port.InputStatus, card);
  Object.assign(selected, { attribute: 0, sequencer: 0, graphics: 0, crtc: 0, dacRead: 0, dacWrite: 0 });
  attributeDataIsNext = false;
}
