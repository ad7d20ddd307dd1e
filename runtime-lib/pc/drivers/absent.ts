// What answers for the hardware and the drivers that this machine lacks.
import { push } from "../cpu/operands.js";
import { always, answer, type Functions, registers } from "../bios/registers.js";

const TIMED_OUT = 0x80;
const DRIVE_NOT_READY = 0x8002;

/** Unlike other interrupts, these leave the flags on the stack. */
function accessSectors(): void {
  push(registers.flags);
  answer({ ax: DRIVE_NOT_READY, carry: 1 });
}

export const ABSENT_SERVICES: Functions = {
  0x05: always(), // Print Screen
  0x13: always({ ah: TIMED_OUT, carry: 1 }), // Disks by sector
  0x14: always({ ah: TIMED_OUT, al: 0 }), // Serial ports
  0x25: accessSectors,
  0x26: accessSectors,
  // The rest show that nothing is installed by leaving the registers alone.
  0x2a: always(), // Networks
  0x2f: always(), // XMS, Windows, CD-ROM and all others that share this interrupt
  0x5c: always(), // NetBIOS
  0x67: always({ ah: 0x80 }), // EMS, which reports a failure
  0x7a: always(), // IPX
  0x80: always(), // The Sound Blaster's MIDI drivers
  0x81: always(),
};
