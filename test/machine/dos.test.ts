import { expect, test } from "vitest";
import * as qb from "../../runtime-lib/index.js";
import { MemoryStore } from "../../runtime-lib/core/storage.js";
import { call, run, zeroTerminated } from "./support.js";

const dos = (ax: number, path: string, rest = {}) => call(0x21, { ax, dx: zeroTerminated(path), ...rest });
const text = (bytes?: Uint8Array) => bytes && Buffer.from(bytes).toString();

function drive() {
  const files = Object.entries({ "A.TXT": "one", "B.TXT": "three", "MAPS/C.MAP": "map" });
  return {
    originals: new MemoryStore(files.map(([name, content]) => [name, Buffer.from(content)])),
    saves: new MemoryStore(),
  };
}

test("what is written reaches only the save store, even if the file is never closed", async () => {
  const storage = drive();
  await run(
    async () => {
      const { ax: bx } = await dos(0x3d02, "a.txt");
      await call(0x21, { ax: 0x4202, bx, cx: -1, dx: -1 });
      await dos(0x4000, "ce", { bx, cx: 2 });
      await dos(0x4100, "B.TXT");
      expect(await dos(0x3d00, "B.TXT")).toMatchObject({ carry: 1, ax: 2 });
    },
    { storage },
  );
  expect(text(storage.saves.read("A.TXT"))).toBe("once");
  expect(["A.TXT", "B.TXT"].map((name) => text(storage.originals.read(name)))).toEqual(["one", "three"]);
});

test.each([
  "..\\OUT.TXT",
  "..\\..\\etc\\passwd",
  "/etc/passwd",
  "D:\\OUT.TXT",
  "\\\\host\\share\\X",
  ".deleted",
])("%s leads nowhere", async (path) => {
  const storage = drive();
  await run(
    async () => {
      for (const ax of [0x3900, 0x3c00, 0x3d00, 0x4100, 0x4300, 0x4b00, 0x4e00]) {
        expect((await dos(ax, path)).carry).toBe(1);
      }
      expect((await dos(0x5600, "A.TXT", { di: zeroTerminated(path) })).carry).toBe(1);
    },
    { storage },
  );
  expect(storage.saves.list("")).toEqual([]);
});

test("the extended open creates, opens or replaces as it is told", () =>
  run(async () => {
    const outcomes = [];
    for (const dx of [0x01, 0x11, 0x11, 0x10, 0x12]) {
      const { carry, ax, cx } = await call(0x21, { ax: 0x6c00, bx: 2, dx, si: zeroTerminated("NEW") });
      outcomes.push(carry ? `error ${ax}` : cx);
    }
    expect(outcomes).toEqual(["error 2", 2, 1, "error 80", 3]);
  }));

test("a file cannot grow past the size of the drive", () =>
  run(async () => {
    const { ax: bx } = await dos(0x3c00, "BIG");
    await call(0x21, { ax: 0x4200, bx, cx: 0x7fff });
    expect(await dos(0x4000, "x", { bx, cx: 1 })).toMatchObject({ ax: 0, carry: 0 });
  }));

test("searches list names and sizes, and each transfer area has its own", () =>
  run(
    async () => {
      const [outer, inner] = [qb.ref(" ".repeat(43)), qb.ref(" ".repeat(43))];
      const search = async (area: qb.Ref<string>, pattern?: string) => {
        await call(0x21, { ax: 0x1a00, dx: qb.sadd(area) });
        const { carry, ax } = await dos(pattern ? 0x4e00 : 0x4f00, pattern ?? "", { cx: 0x10 });
        return carry ? ax : `${area.value.slice(30).split("\0")[0]} ${area.value.charCodeAt(26)}`;
      };
      const found = [await search(outer, "*.*"), await search(inner, "MAPS\\*.MAP")];
      for (let count = 0; count < 3; count++) found.push(await search(outer));
      expect(found).toEqual(["MAPS 0", "C.MAP 3", "A.TXT 3", "B.TXT 5", 18]);
    },
    { storage: drive() },
  ));

test("the current folder and the open files are shared with BASIC", () =>
  run(
    async () => {
      const buffer = qb.ref("........");
      await dos(0x3b00, "maps");
      await call(0x21, { ax: 0x4700, si: qb.sadd(buffer) });
      qb.open(1, "C.MAP", "binary");
      await call(0x21, { ax: 0x3f00, bx: qb.fileAttribute(1, 2), cx: 9, dx: qb.sadd(buffer) + 5 });
      expect(buffer.value).toBe("MAPS\0map");
    },
    { storage: drive() },
  ));

test("memory is given out until there is none, and taken back", () =>
  run(async () => {
    const { bx: most, ...refusal } = await call(0x21, { ax: 0x4800, bx: -1 });
    expect(refusal).toMatchObject({ ax: 8, carry: 1 });
    const { ax: es } = await call(0x21, { ax: 0x4800, bx: most });
    expect(() => qb.varseg(new qb.IntegerArray(9))).toThrow("Out of memory");
    expect([(await call(0x21, { ax: 0x4900, es })).carry, (await call(0x21, { ax: 0x4900, es })).ax]).toEqual(
      [0, 9],
    );
  }));

test("the console reads keys and lines, and writes at the BIOS's cursor", async () => {
  const result = await run(
    async () => {
      const read = async () => (await call(0x21, { ax: 0x0800 })).ax & 0xff;
      expect([await read(), await read()]).toEqual([0, 72]);
      const line = qb.ref("\x04.....");
      await dos(0x0900, "a\tb\r\n$c");
      await call(0x21, { ax: 0x0a00, dx: qb.sadd(line) });
      expect(line.value).toBe("\x04\x03xzz\r");
    },
    { keys: "{up}xy{backspace}zzz{enter}" },
  );
  expect(result.ending).toBe("program");
  expect(result.screenText()?.trimEnd()).toBe("a       b\nxzz");
});

test("the clocks of DOS, the BIOS and BASIC agree", () =>
  run(async () => {
    await call(0x21, { ax: 0x2b00, cx: 2001, dx: 0x0203 });
    await call(0x1a, { ax: 0x0300, cx: 0x2359, dx: 0x1000 });
    expect([qb.date(), qb.time()]).toEqual(["02-03-2001", "23:59:10"]);
    expect(await call(0x1a, { ax: 0x0400 })).toMatchObject({ cx: 0x2001, dx: 0x0203 });
    expect((await call(0x21, { ax: 0x2c00 })).cx).toBe(23 * 256 + 59);
  }));

test.each([
  ["XMS", 0x2f, 0x4300, 0x4300],
  ["EMS", 0x67, 0x4000, -0x8000],
  ["VESA", 0x10, 0x4f00, 0x4f00],
  ["extended memory", 0x15, 0x8800, 0],
  ["long file names", 0x21, 0x7160, 0x7100],
])("%s is not there", (_, interrupt, ax, expected) =>
  run(async () => {
    expect((await call(interrupt, { ax })).ax).toBe(expected);
  }),
);
