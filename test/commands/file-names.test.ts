import fs from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { qb2ts, runCommand, BIN } from "../support/cli.js";
import { listFiles, readText, ROOT, scratchFolder } from "../support/files.js";

const dos = (text: string) => Buffer.from(text, "latin1");

/** Names and texts are in code page 437, where \x9a is Ü. */
function dosFolder(files: Record<string, string | Uint8Array>) {
  const folder = scratchFolder();
  const inside = (name: string) => Buffer.concat([Buffer.from(`${folder}/`), dos(name)]);
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(inside(path.dirname(name)), { recursive: true });
    fs.writeFileSync(inside(name), typeof content === "string" ? dos(content) : content);
  }
  return folder;
}

const GAME = {
  "gr\x81n/M\x9aLL.BAS":
    "'$INCLUDE: 'T\x9aR.BI'\r\nOPEN \"\x9a.DAT\" FOR INPUT AS 1: INPUT #1, n: PRINT n + A\r\n",
  "gr\x81n/T\x9aR.BI": "CONST A = 2\r\n",
  "gr\x81n/\x9a.DAT": "40\r\n",
};

// Other systems keep every name in Unicode.
describe.runIf(process.platform === "linux")("file names that are not UTF-8", () => {
  test("convert from a folder, with their includes and data", async () => {
    const [folder, out] = [dosFolder(GAME), scratchFolder()];
    expect(await qb2ts(["convert", folder, "--out", out])).toMatchObject({ status: 0 });
    expect(readText(out, "report.json")).toContain('grün/MÜLL.BAS","status":"converted"');
    expect(listFiles(out).filter((file) => file.endsWith(".DAT"))).toHaveLength(1);
  });

  test("run when a shell names them", async () => {
    const script = '"$0" "$1" run */*.BAS --headless --save-dir "$2"';
    const args = ["-c", script, process.execPath, BIN, scratchFolder()];
    expect(await runCommand("sh", args, { cwd: dosFolder(GAME) })).toMatchObject({ stdout: " 42 \n" });
  });

  test("convert from an archive, even one that calls its names UTF-8", async () => {
    const zip = Buffer.from(zipSync({ "Mé.BAS": dos("PRINT 1") })).toString("latin1");
    const [folder, out] = [
      dosFolder({ "\x9a.ZIP": zip.replaceAll("\xc3\xa9", "\x9a\x9a") }),
      scratchFolder(),
    ];
    expect(await qb2ts(["convert", folder, "--out", out])).toMatchObject({ status: 0 });
    expect(readText(out, "report.json")).toContain("Ü.ZIP/MÜÜ.BAS");
  });

  test("become pictures", async () => {
    const sprite = fs.readFileSync(path.join(ROOT, "fixtures", "assets", "GET13.BIN"));
    const out = scratchFolder();
    await qb2ts(["assets", dosFolder({ "\x9a.PUT": sprite }), "--out", out]);
    expect(listFiles(out)).toEqual(["Ü.PUT.json", "Ü.PUT.png"]);
  });
});
