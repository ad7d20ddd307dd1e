import { expect, test } from "vitest";
import * as qb from "../../runtime-lib/index.js";
import { setJoystick } from "../../runtime-lib/pc/devices/joystick.js";
import { call, run } from "./support.js";

test("a joystick reaches STICK, STRIG, ON STRIG, the game port and the BIOS", () =>
  run(async () => {
    const traps: string[] = [];
    qb.onStrig(4, () => void traps.push("button"));
    qb.strigTrap(4, "on");
    setJoystick(0, { x: -1, y: 1, buttons: [false, true] });
    await qb.pace();
    expect([traps.length, qb.stick(0), qb.stick(1), qb.stick(2)]).toEqual([1, 1, 200, 0]);
    expect([4, 4, 5, 1].map(qb.strig)).toEqual([-1, 0, -1, 0]);
    expect(qb.inp(0x201)).toBe(0xd0);
    expect(await call(0x15, { ax: 0x8400, dx: 1 })).toMatchObject({ ax: 1, bx: 200, carry: 0 });
  }));

test("the CMOS clock tells the time in BCD", () =>
  run(() => {
    qb.setTime("13:45:30");
    const read = (register: number) => {
      qb.out(0x70, register);
      return qb.inp(0x71);
    };
    expect([4, 2, 0].map(read)).toEqual([0x13, 0x45, 0x30]);
  }));

test("when memory is full, arrays move out with their values, and the first keep their places", () =>
  run(() => {
    const arrays = Array.from({ length: 30 }, () => new qb.IntegerArray(30_000));
    const segments = arrays.map((array, index) => {
      qb.defSeg(qb.varseg(array));
      qb.poke(2, index);
      return qb.varseg(array);
    });
    expect(arrays.map((array) => array.get(1))).toEqual([...arrays.keys()]);
    expect(qb.varseg(arrays[0])).toBe(segments[0]);
  }));
