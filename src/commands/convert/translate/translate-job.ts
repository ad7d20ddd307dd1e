import path from "node:path";
import { type Diagnostic, makesSkipped } from "../../../compiler/diagnostic.js";
import { portableFileName } from "../../../compiler/modules/portable-names.js";
import { sourceMap } from "../../../compiler/print/source-map.js";
import type { OutputFile } from "../../../compiler/transpile-types.js";
import { failure } from "../../../compiler/transpile.js";
import { resolveReach } from "../../../workspace/chains.js";
import { fileDiagnostic } from "../../../workspace/diagnostics.js";
import { type LoadedProgram, loadProgram } from "../../../workspace/program.js";
import type { Status } from "../../../workspace/report.js";
import { isCommandError, isSystemError } from "../../shared/command-error.js";
import { type DiskFolders, onDisk } from "../../shared/disk/disk-folder.js";
import { RUNTIME_FOLDER } from "../../shared/disk/project-layout.js";
import type { Content } from "../../shared/fingerprint.js";
import { jobFingerprint } from "./job-fingerprint.js";
import type { Job, Translation } from "./job.js";

/** The diagnostic for a file that something other than its BASIC kept from being converted. */
export function diagnosticOfError(file: string, error: unknown): Diagnostic {
  const name = path.basename(file);
  if (isCommandError(error)) return fileDiagnostic(name, "error", "settings", error.message);
  if (isSystemError(error))
    return fileDiagnostic(name, "error", "unreadable", `cannot be read: ${error.code}`);
  const bug = fileDiagnostic(name, "error", "internal", `qb2ts has a bug: ${String(error)}`);
  return { ...bug, hint: error instanceof Error ? error.stack : undefined };
}

/** What stands for a file that gave no program. Having no fingerprint, it is tried again on the next run. */
export function untranslated(status: Status, diagnostic: Diagnostic): Translation {
  const { diagnostics, reach } = failure([diagnostic]);
  const summary = { status, diagnostics, reach, starts: [], mayStart: [], inputs: [], fingerprint: "" };
  return { summary, files: new Map() };
}

/** The compiler prints in Prettier's default layout, so only a project with its own needs Prettier. */
async function formatted(
  { prettierConfig }: Job,
  files: readonly OutputFile[],
): Promise<readonly OutputFile[]> {
  if (prettierConfig === undefined) return files;
  const { formatFiles } = await import("./format-files.js");
  return formatFiles(files, JSON.parse(prettierConfig));
}

function filesOf(code: readonly OutputFile[], { sources }: LoadedProgram): Map<string, Content> {
  const files = new Map<string, Content>();
  for (const file of code) {
    files.set(file.name, `${file.text}//# sourceMappingURL=${encodeURIComponent(file.name)}.map\n`);
    files.set(`${file.name}.map`, JSON.stringify(sourceMap(file, [...sources.values()])));
  }
  for (const { name, text, format } of sources.values()) {
    if (format === "text") continue;
    let recovered = `${portableFileName(name.replace(/\.bas$/i, "")).toLowerCase()}.bas`;
    while (files.has(recovered)) recovered = `_${recovered}`;
    files.set(recovered, text);
  }
  return files;
}

function statusOf({ status, diagnostics }: LoadedProgram, missing: readonly Diagnostic[]): Status {
  if (status === "failed") return diagnostics.slice(0, 1).some(makesSkipped) ? "skipped" : "failed";
  return missing.length > 0 ? "partial" : status;
}

/** Translates one program into the contents of its folder. Whatever goes wrong becomes a diagnostic. */
export async function translateJob(job: Job, folders: DiskFolders): Promise<Translation> {
  try {
    const [disk, name] = onDisk(job.file, folders);
    let listed: readonly string[] | undefined;
    const folder = { ...disk, list: () => (listed = disk.list()) };
    const translated = loadProgram(folder, name, job.settings, {
      chained: job.chained,
      outputName: job.name,
      runtimeImport: `../../${RUNTIME_FOLDER}/index.js`,
      mappings: true,
      suspects: true,
    });
    const { settings } = translated;
    const { starts, mayStart, missing } = resolveReach(translated);
    const summary = {
      status: statusOf(translated, missing),
      diagnostics: [...translated.diagnostics, ...missing],
      reach: translated.reach,
      starts,
      mayStart,
      speed: settings.speed,
      compiled: settings.compiled,
      inputs: [...translated.inputs.keys()],
      searched: listed !== undefined,
      fingerprint: jobFingerprint(job, settings, listed ?? disk.listTop(), translated.inputs.values()),
    };
    return { summary, files: filesOf(await formatted(job, translated.files), translated) };
  } catch (error) {
    return untranslated("failed", diagnosticOfError(job.file, error));
  }
}
