#!/usr/bin/env node
// Starts the command. Compiling takes most of a short run, so V8's code is kept beside each bundle.
import fs from "node:fs";
import path from "node:path";
import { Script } from "node:vm";

const STAMP_LENGTH = "// ".length + 40;
const loaded = new Map<string, unknown>();

/** V8 checks only the length of the source, so a cache begins with its bundle's hash. */
function readCache(file: string, stamp: string): Buffer | undefined {
  if (!fs.existsSync(file)) return undefined;
  const bytes = fs.readFileSync(file);
  return bytes.toString("latin1", 0, STAMP_LENGTH) === stamp ? bytes.subarray(STAMP_LENGTH) : undefined;
}

/** The code of all functions, and not only of those that this run happened to call. */
function compileAll(text: string, filename: string): Buffer {
  const { setFlagsFromString }: typeof import("node:v8") = module.require("node:v8");
  setFlagsFromString("--no-lazy");
  // The offset keeps V8 from reusing the script that it has compiled in part.
  const script = new Script(text, { filename, columnOffset: 1 });
  setFlagsFromString("--lazy");
  return script.createCachedData();
}

function writeCache(file: string, stamp: string, compile: () => Buffer): void {
  const temporary = `${file}.${process.pid}.tmp`;
  try {
    fs.accessSync(path.dirname(file), fs.constants.W_OK);
    fs.writeFileSync(temporary, Buffer.concat([Buffer.from(stamp), compile()]));
    fs.renameSync(temporary, file);
  } catch {
    // A read-only installation or a full disk only makes the next start slower.
    if (fs.existsSync(temporary)) fs.rmSync(temporary);
  }
}

function evaluate(filename: string): unknown {
  const source = fs.readFileSync(filename, "utf8");
  const stamp = source.slice(0, STAMP_LENGTH);
  const cacheFile = `${filename}.cache`;
  const cachedData = readCache(cacheFile, stamp);
  const text = `(function (module, require, __dirname) {${source}\n})`;
  const script = new Script(text, { filename, cachedData });
  if (!cachedData || script.cachedDataRejected) {
    process.once("exit", () => writeCache(cacheFile, stamp, () => compileAll(text, filename)));
  }
  const bundle = { exports: {} };
  const run: (...parameters: unknown[]) => void = script.runInThisContext();
  run(bundle, load, import.meta.dirname);
  return bundle.exports;
}

function load(name: string): unknown {
  if (!name.startsWith("./")) return module.require(name);
  if (!loaded.has(name)) loaded.set(name, evaluate(path.join(import.meta.dirname, name)));
  return loaded.get(name);
}

load("./cli-main.cjs");
