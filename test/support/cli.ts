import { execFile } from "node:child_process";
import path from "node:path";
import { ROOT } from "./files.js";

/** The built command. `npm test` builds it first; after a change, run `npm run build` before vitest. */
export const BIN = path.join(ROOT, "dist", "cli", "qb2ts.js");

export interface CommandOptions {
  cwd?: string;
  input?: string | Uint8Array;
  env?: Record<string, string>;
}

/** Runs a program without a shell, and resolves whatever its exit status is. */
export function runCommand(file: string, args: string[], { cwd, input, env }: CommandOptions = {}) {
  const options = { cwd, env: { ...process.env, ...env }, maxBuffer: 1 << 28 };
  return new Promise<{ status: number | null; stdout: string; stderr: string }>((resolve) => {
    const child = execFile(file, args, options, (_error, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
    child.stdin!.on("error", () => {}).end(input);
  });
}

export function qb2ts(args: string[], options?: CommandOptions) {
  return runCommand(process.execPath, [BIN, ...args], options);
}

/** Type-checks a converted project with this repository's compiler; gives its errors, or "". */
export async function typeErrors(project: string) {
  const tsc = path.join(ROOT, "node_modules", "typescript", "bin", "tsc");
  const { stdout, stderr } = await runCommand(process.execPath, [tsc, "-p", project]);
  return stdout + stderr;
}
