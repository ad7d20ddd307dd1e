#!/usr/bin/env node
// Compiling takes much of a short run. Only what is loaded after this call comes from the cache.
process.getBuiltinModule("node:module").enableCompileCache();
await import("./main.js");
