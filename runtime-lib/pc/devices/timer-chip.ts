// The 8253 timer at ports 40h to 43h, and the speaker that port 61h connects to its third channel.
import { setTickPeriod } from "../calendar.js";
import { now, TIMER_HERTZ } from "../../core/clock.js";
import { host } from "../../core/host.js";
import { OPEN_BUS, type PortDevice } from "../ports.js";
import { onPowerOn } from "../../core/power.js";

const FIRST_PORT = 0x40;
const CONTROL = 3;
const SPEAKER_CHANNEL = 2;
const Access = { Latch: 0, Low: 1, High: 2, Both: 3 } as const;
const SPEAKER_ON = 3;
const REFRESH_BIT = 0x10;

interface Channel {
  divisor: number;
  loadedAt: number;
  access: number;
  /** Modes 0, 1, 4 and 5 count down once, and then run on from FFFFh. */
  isPeriodic: boolean;
  /** The low byte of a divisor whose high byte is still to come. */
  lowByte: number | undefined;
  /** The bytes of a count that are still to be read. */
  latched: number[];
}

function newChannel(): Channel {
  return {
    divisor: 0x10000,
    loadedAt: 0,
    access: Access.Both,
    isPeriodic: true,
    lowByte: undefined,
    latched: [],
  };
}

let channels = [newChannel(), newChannel(), newChannel()];
let speakerBits = 0;
let refresh = 0;
let sounding = 0;

function updateSpeaker(): void {
  const isOn = (speakerBits & SPEAKER_ON) === SPEAKER_ON;
  const frequency = isOn ? TIMER_HERTZ / channels[SPEAKER_CHANNEL].divisor : 0;
  if (frequency === sounding) return;
  sounding = frequency;
  host.speaker?.silence(now());
  if (isOn) host.speaker?.tone(frequency, now(), Infinity);
}

function latch(channel: Channel): void {
  if (channel.latched.length > 0) return;
  const pulses = Math.floor(((now() - channel.loadedAt) * TIMER_HERTZ) / 1000);
  const count = (channel.divisor - (channel.isPeriodic ? pulses % channel.divisor : pulses)) & 0xffff;
  if (channel.access & Access.Low) channel.latched.push(count & 0xff);
  if (channel.access & Access.High) channel.latched.push(count >> 8);
}

function control(byte: number): void {
  const channel = channels.at(byte >> 6);
  const access = (byte >> 4) & 3;
  if (!channel) return;
  if (access === Access.Latch) latch(channel);
  else Object.assign(channel, { access, isPeriodic: (byte & 4) !== 0, lowByte: undefined, latched: [] });
}

function load(index: number, byte: number): void {
  const channel = channels[index];
  if (channel.access === Access.Both && channel.lowByte === undefined) {
    channel.lowByte = byte;
    return;
  }
  channel.divisor = (channel.access === Access.Low ? byte : (byte << 8) | (channel.lowByte ?? 0)) || 0x10000;
  channel.lowByte = undefined;
  channel.loadedAt = now();
  if (index === 0) setTickPeriod((channel.divisor * 1000) / TIMER_HERTZ);
  updateSpeaker();
}

export const timerPorts: PortDevice = {
  read(port: number): number {
    const channel = channels.at(port - FIRST_PORT);
    if (channel) latch(channel);
    return channel?.latched.shift() ?? OPEN_BUS;
  },
  write(port: number, byte: number): void {
    if (port === FIRST_PORT + CONTROL) control(byte);
    else load(port - FIRST_PORT, byte);
  },
};

export const speakerPort: PortDevice = {
  /** Short delays count the flips of the memory refresh bit, which are about as fast as BASIC reads it. */
  read(): number {
    refresh ^= REFRESH_BIT;
    return speakerBits | refresh | 0x20;
  },
  write(_: number, byte: number): void {
    speakerBits = byte & 0x0f;
    updateSpeaker();
  },
};

onPowerOn(() => {
  channels = channels.map(newChannel);
  speakerBits = refresh = sounding = 0;
});
