// Where the beam is, worked out from the clock and the CRT controller.

import { Crtc, verticalRegister, visibleScanLines } from "./adapter.js";

const DISPLAY_DISABLED = 1;
const VERTICAL_RETRACE = 8;

const LINE_MS = 800 / 25_175;
/** The part of a scan line in which pixels are shown. */
const VISIBLE_SHARE = 0.8;
/** Keeps a time that was worked out to be an edge from rounding to just before it. */
const NUDGE_LINES = 1e-3;
const RETRACE_LINES = 2;

/** 449 lines give 70 frames a second, and 525 give 60. */
function totalLines(): number {
  return Math.max(verticalRegister(Crtc.VerticalTotal, 0, 5) + 2, visibleScanLines() + 2 * RETRACE_LINES);
}

function retraceStart(): number {
  const start = verticalRegister(Crtc.RetraceStart, 2, 7);
  return Math.min(Math.max(start, visibleScanLines()), totalLines() - RETRACE_LINES);
}

function beamAt(time: number): number {
  return (time / LINE_MS) % totalLines();
}

/** A frame is counted from the end of the picture before it. */
export function frameNumberAt(time: number): number {
  return Math.floor((time / LINE_MS - visibleScanLines()) / totalLines());
}

/** The first scan line that a change at this time shows on, if the beam is in the picture. */
export function visibleLineAt(time: number): number | undefined {
  const line = Math.round(beamAt(time));
  return line < visibleScanLines() ? line : undefined;
}

/** What port 3DAh reads at a time. */
export function inputStatus(time: number): number {
  const line = beamAt(time);
  const sinceRetrace = line - retraceStart();
  if (sinceRetrace >= 0 && sinceRetrace < RETRACE_LINES) return VERTICAL_RETRACE | DISPLAY_DISABLED;
  return line >= visibleScanLines() || line % 1 >= VISIBLE_SHARE ? DISPLAY_DISABLED : 0;
}

function nextRetraceEdge(line: number): number {
  const start = retraceStart();
  if (line < start) return start;
  return line < start + RETRACE_LINES ? start + RETRACE_LINES : start + totalLines();
}

function nextDisplayEdge(line: number): number {
  if (line >= visibleScanLines()) return totalLines();
  return Math.floor(line) + (line % 1 < VISIBLE_SHARE ? VISIBLE_SHARE : 1);
}

/** The first time after `time` at which one of the bits of `mask` may change. */
export function nextStatusChange(time: number, mask: number): number {
  const line = beamAt(time);
  const edge = Math.min(nextRetraceEdge(line), mask & DISPLAY_DISABLED ? nextDisplayEdge(line) : Infinity);
  return time + (edge - line + NUDGE_LINES) * LINE_MS;
}
