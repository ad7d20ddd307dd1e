#!/usr/bin/env node
import { enableCompileCache } from "node:module";

// Compiling takes much of a short run. Only what is loaded after this call comes from the cache.
enableCompileCache();
await import("./main.js");
