import { enableCompileCache } from "node:module";

// Each thread has its own compile cache, which serves only what is loaded after this call.
enableCompileCache();
void import("./program-thread.js");
