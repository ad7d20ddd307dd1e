// Apart from INP and WAIT, since it reaches more of the devices.
import { charge } from "../../core/clock.js";
import { connectDevicesForWriting } from "../../pc/devices/connect.js";
import { ACCESS_MICROSECONDS, writePort } from "../../pc/ports.js";
import { int } from "../values/numbers.js";
import { word } from "./memory.js";

connectDevicesForWriting();

/** OUT: writes the low byte of an INTEGER to an I/O port. */
export function out(port: number, value: number): void {
  writePort(word(port), int(value));
  charge(ACCESS_MICROSECONDS);
}
