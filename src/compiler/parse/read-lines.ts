import { type Diagnostic, kindOf, type Span } from "../diagnostic.js";
import { describeAbsence } from "../source/dos-path.js";
import type { ProgramSources, SourceFile } from "../source/source-file.js";
import { MAX_ERRORS, MAX_INCLUDE_DEPTH, MAX_INCLUDED_TEXT, pastLimit } from "./limits.js";
import { parseLine } from "./line.js";
import { keywordsUsedAsNames, parseListingLine } from "./listing.js";
import { Parser, type Settings } from "./parser.js";
import { diagnosticAt } from "./refusal.js";
import type { Statement } from "./syntax.js";

const STARTS_WITH_METACOMMAND = /^\s*\$(?:INCLUDE|DYNAMIC|STATIC)/i;
const METACOMMAND = /\$(DYNAMIC|STATIC)|\$INCLUDE\s*:?\s*['"]([^'"]*)/gi;

/** A listing with more faults than this for each line is some other machine's BASIC, or none. */
const MAX_FAULT_RATE = 0.5;

/** Reads a module and its includes into one flat list of statements. */
export class LineReader {
  readonly statements: Statement[] = [];
  readonly errors: Diagnostic[] = [];
  readonly warnings: Diagnostic[] = [];
  lines = 0;
  private readonly openFiles: string[] = [];
  private includedText = 0;

  constructor(
    private readonly include: ProgramSources["include"],
    readonly settings: Settings,
  ) {}

  read(file: SourceFile): void {
    const { isListing } = this.settings;
    const parser = new Parser(file.name, file.text, this.settings);
    if (isListing) parser.freed = keywordsUsedAsNames(file);
    if (file.warning && !this.warnings.includes(file.warning)) this.warnings.push(file.warning);
    this.openFiles.push(file.name);
    for (parser.advance(); parser.start < file.text.length && !this.hasGivenUp(); parser.nextLine()) {
      const { statements, errors } = isListing ? parseListingLine(parser) : parseLine(parser);
      const last = statements.at(-1);
      const comment = last?.kind === "comment" ? last.text : last?.trailing;
      const isMetacommand = last && comment && STARTS_WITH_METACOMMAND.test(comment);
      if (isMetacommand && last.kind === "comment" && isBare(comment)) statements.pop();
      for (const statement of statements) this.statements.push(statement);
      for (const error of errors) if (kindOf(error) === "syntax") this.errors.push(error);
      if (last?.kind !== "blank") this.lines++;
      if (isMetacommand) this.obey(comment, last.span);
    }
    this.openFiles.pop();
  }

  /** Whether the faults so far can wait until they are reached. */
  isTolerable(): boolean {
    return this.settings.isListing && this.errors.length <= this.lines * MAX_FAULT_RATE;
  }

  private hasGivenUp(): boolean {
    const { length } = this.errors;
    if (length > 0 && this.errors[length - 1].code === "syntax-limit") return true;
    return length >= MAX_ERRORS && !this.isTolerable();
  }

  private obey(comment: string, span: Span): void {
    for (const [, storage, path] of comment.matchAll(METACOMMAND)) {
      if (storage) this.settings.dynamic = storage.toUpperCase() === "DYNAMIC";
      else this.readInclude(path.trim(), span);
    }
  }

  private readInclude(path: string, span: Span): void {
    const file = this.include(path);
    if (!file) {
      const hint = "Put it beside the program. Until then, what needs its declarations cannot be translated.";
      const message = describeAbsence("Include file", path);
      this.warnings.push(diagnosticAt(span, "warning", { code: "missing-include", message, hint }));
      return;
    }
    this.includedText += file.text.length + 100;
    if (this.openFiles.includes(file.name)) {
      const hint = `The chain is ${[...this.openFiles, file.name].join(", ")}.`;
      const message = `${file.name} includes itself`;
      this.errors.push(diagnosticAt(span, "error", { code: "syntax-include-cycle", message, hint }));
    } else if (this.openFiles.length > MAX_INCLUDE_DEPTH) {
      this.errors.push(diagnosticAt(span, "error", pastLimit("nested includes", MAX_INCLUDE_DEPTH)));
    } else if (this.includedText > MAX_INCLUDED_TEXT) {
      this.errors.push(diagnosticAt(span, "error", pastLimit("included characters", MAX_INCLUDED_TEXT)));
    } else this.read(file);
  }
}

/** Whether a comment holds metacommands and no words of the author's. */
function isBare(comment: string): boolean {
  return !/[a-z]/i.test(comment.replace(METACOMMAND, ""));
}
