import fs from "node:fs";
import path from "node:path";
import type { Diagnostic, DiagnosticCode } from "../../../compiler/diagnostic.js";
import { allStarts } from "../../../workspace/chains.js";
import { publishedAssets } from "../../../workspace/data-files.js";
import { fileDiagnostic } from "../../../workspace/diagnostics.js";
import type { ReportEntry } from "../../../workspace/report.js";
import { settingsOfProgram } from "../../../workspace/settings.js";
import { onDisk } from "../../shared/disk/disk-folder.js";
import { hostPath } from "../../shared/disk/host-path.js";
import { driveOf, pageOf, thumbnailOf } from "../../shared/disk/project-layout.js";
import type { Batch } from "./batch.js";
import { driveList } from "./drive-list.js";
import {
  beside,
  codeOf,
  compiledParts,
  hasCode,
  outputsOf,
  pathFrom,
  type Program,
  type Programs,
  reachable,
  startedParts,
} from "./groups.js";
import { type Play, playOf, playPage } from "./play-page.js";

/** A page lists all that its program may start, so in a larger group only the main program gets one. */
const LARGEST_GROUP_OF_PAGES = 50;

export interface Assembled {
  readonly program: Program;
  readonly entry: ReportEntry;
  /** Only for a program that has a page. */
  readonly play?: Play;
}

function note(
  program: Program,
  severity: Diagnostic["severity"],
  code: DiagnosticCode,
  message: string,
): Diagnostic {
  return fileDiagnostic(path.basename(program.file), severity, code, message);
}

/** Ties the translated programs together: gives each its page, its assets and its entry in the report. */
export function assemble(batch: Batch, programs: Programs): Assembled[] {
  const { output } = batch.project;
  const [compiledInto, startedBy] = [compiledParts(programs), startedParts(programs)];
  const copies = new Map<string, string>();

  function copyAsset(file: string): string {
    if (!copies.has(file)) {
      copies.set(file, batch.project.assetFile(batch.originOf(file)));
      output.write(copies.get(file)!, fs.readFileSync(hostPath(file)));
    }
    return copies.get(file)!;
  }

  /** A module or an include that nobody asked for by name has its translation in its main program's folder. */
  function withdraw(program: Program, owner: Program): Assembled {
    for (const file of [
      ...outputsOf(program),
      pageOf(program.name),
      driveOf(program.name),
      thumbnailOf(program.name),
    ])
      output.remove(file);
    const diagnostics = [note(program, "info", "part", `is part of ${owner.source}`)];
    return {
      program,
      entry: { source: program.source, status: "skipped", files: [], diagnostics, partOf: owner.source },
    };
  }

  function withoutCode(program: Program): Assembled {
    // Other things than programs go by the names .ASC and .MAK.
    const isStray =
      !program.named && !/\.bas$/i.test(program.file) && program.diagnostics[0]?.code !== "internal";
    const { source, status, diagnostics } = program;
    return { program, entry: { source, status: isStray ? "skipped" : status, files: [], diagnostics } };
  }

  function ownEntry(program: Program): ReportEntry {
    const broken = program.starts
      .filter((name) => {
        const started = programs.get(beside(program, name));
        return started !== undefined && !hasCode(started);
      })
      .map((name) =>
        note(program, "warning", "missing-program", `${name}, which it starts, could not be converted`),
      );
    return {
      source: program.source,
      status: broken.length > 0 ? "partial" : program.status,
      files: codeOf(program),
      diagnostics: [...program.diagnostics, ...broken],
      features: program.reach.features,
      partOf: (compiledInto.get(program) ?? startedBy.get(program))?.source,
    };
  }

  function withCode(program: Program): Assembled {
    const [own, page, drive] = [ownEntry(program), pageOf(program.name), driveOf(program.name)];
    const most = startedBy.has(program) && !program.named ? LARGEST_GROUP_OF_PAGES : Infinity;
    const group = reachable(programs, program, allStarts, most);
    if (group.length > most) {
      for (const file of [page, drive]) output.remove(file);
      return { program, entry: own };
    }
    const [folder, main] = onDisk(program.file, batch.folders);
    const reaches = new Map(group.map((member) => [pathFrom(program, member), member.reach]));
    const settings = settingsOfProgram(folder, main, batch.common.settings);
    const assets = publishedAssets(folder, main, reaches, settings);
    const files = new Map(assets.names.map((name) => [name, copyAsset(beside(program, name))]));
    const play = playOf(batch.project, batch.originOf(program.file), group, files);
    output.write(page, playPage(page, play));
    const list = driveList(drive, play);
    if (list === undefined) output.remove(drive);
    else output.write(drive, list);
    const entry = {
      ...own,
      files: reachable(programs, program, ({ starts }) => starts).flatMap(codeOf),
      diagnostics: [...own.diagnostics, ...assets.diagnostics],
      page,
      assets: files.size > 0 ? [...files.values()] : undefined,
    };
    return { program, entry, play };
  }

  return [...programs.values()].map((program) => {
    const owner = compiledInto.get(program);
    if (owner && !program.named && !program.chained) return withdraw(program, owner);
    return hasCode(program) ? withCode(program) : withoutCode(program);
  });
}
