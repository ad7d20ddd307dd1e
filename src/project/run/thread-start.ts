// Each thread has its own compile cache, which serves only what is loaded after this call.
process.getBuiltinModule("node:module").enableCompileCache();
await import("./program-thread.js");
