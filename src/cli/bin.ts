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

function writeCache(file: string, stamp: string, script: Script): void {
  const temporary = `${file}.${process.pid}.tmp`;
  try {
    fs.accessSync(path.dirname(file), fs.constants.W_OK);
    fs.writeFileSync(temporary, Buffer.concat([Buffer.from(stamp), script.createCachedData()]));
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
  const script = new Script(`(function (module, require, __dirname) {${source}\n})`, {
    filename,
    cachedData,
  });
  if (!cachedData || script.cachedDataRejected) {
    // At the end of a good run, the cache also holds the functions that were compiled on their first call.
    process.once("exit", (status) => {
      if (status === 0) writeCache(cacheFile, stamp, script);
    });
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
