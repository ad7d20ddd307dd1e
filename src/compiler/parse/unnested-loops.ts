import { STATEMENTS } from "../dialects/qbasic/statements.js";
import type { Diagnostic } from "../diagnostic.js";
import { integer } from "./expressions.js";
import { diagnosticAt } from "./refusal.js";
import type { For, Loop, Statement } from "./syntax.js";

/** Where a statement stands. Only statements of one region can form a block. */
interface Site {
  readonly list: Statement[];
  readonly index: number;
  readonly region: object;
}

interface Pairing {
  readonly loop: For | Loop;
  readonly start: Site;
  readonly ends: Site[];
  crossesAnother: boolean;
}

const NEXT_WITHOUT_FOR = 1;
const WEND_WITHOUT_WHILE = 30;

/**
 * Older BASICs pair NEXT and WEND with their loops as they run, so a loop may have several ends, or none, or one
 * inside an IF. This replaces the parts of every such loop with statements that stand alone, and leaves the rest to become blocks.
 */
export function unnestLoops(flat: Statement[], warnings: Diagnostic[]): void {
  const pairer = new Pairer();
  pairer.scan(flat);
  for (const site of pairer.strays) {
    const statement = site.list[site.index];
    const pairing = pairer.latest.get(identityOf(statement));
    if (pairing && identityOf(statement) !== "" && statement.kind === "next") pairing.ends.unshift(site);
    else site.list[site.index] = strayEnd(statement, warnings);
  }
  for (const pairing of pairer.all) if (!isBlock(pairing, pairer.strays)) unnest(pairing);
}

/** What an end must have in common with its loop. A bare NEXT ends any FOR. */
function identityOf(statement: Statement): string {
  if (statement.kind !== "for" && statement.kind !== "next") return "while";
  return statement.counter ? `${statement.counter.key} ${statement.counter.type}` : "";
}

class Pairer {
  readonly all: Pairing[] = [];
  readonly strays = new Set<Site>();
  /** The last loop so far with each identity. */
  readonly latest = new Map<string, Pairing>();
  private readonly open: Pairing[] = [];

  scan(list: Statement[]): void {
    const regions: object[] = [list];
    list.forEach((statement, index) => {
      const site = { list, index, region: regions.at(-1) ?? list };
      switch (statement.kind) {
        case "for":
        case "while":
          return this.begin({ loop: statement, start: site, ends: [], crossesAnother: false });
        case "next":
        case "wend":
          return this.end(statement, site);
        case "if":
          if (!statement.oneLine) return void regions.push(statement);
          this.scan(statement.arms[0].body);
          return this.scan(statement.otherwise);
        case "do":
        case "select":
          return void regions.push(statement);
        case "elseIf":
        case "else":
        case "case":
        case "caseElse":
          return void regions.splice(-1, 1, statement);
        case "loop":
        case "end":
          return void regions.pop();
        default:
      }
    });
  }

  private begin(pairing: Pairing): void {
    this.all.push(pairing);
    // Loops that never end would make each search longer than the last.
    if (this.open.push(pairing) > 64) this.open.shift();
    this.latest.set(identityOf(pairing.loop), pairing);
    if (pairing.loop.kind === "for") this.latest.set("", pairing);
  }

  private end(statement: Statement, site: Site): void {
    const identity = identityOf(statement);
    const index = this.open.findLastIndex(({ loop }) =>
      identity === "" ? loop.kind === "for" : identityOf(loop) === identity,
    );
    const pairing = index < 0 ? this.latest.get(identity) : this.open.splice(index, 1)[0];
    if (!pairing) return void this.strays.add(site);
    pairing.ends.push(site);
    if (index >= 0) for (const inner of this.open.slice(index)) inner.crossesAnother = true;
  }
}

function isBlock({ start, ends, crossesAnother }: Pairing, strays: ReadonlySet<Site>): boolean {
  return !crossesAnother && ends.length === 1 && ends[0].region === start.region && !strays.has(ends[0]);
}

function unnest({ loop, start, ends }: Pairing): void {
  start.list[start.index] = {
    kind: "unnestedStart",
    span: loop.span,
    trailing: loop.trailing,
    loop,
    hasEnd: ends.length > 0,
  };
  for (const site of ends) {
    const { span, trailing } = site.list[site.index];
    site.list[site.index] = { kind: "unnestedEnd", span, trailing, loop, isLast: site === ends.at(-1) };
  }
}

function strayEnd({ kind, span, trailing }: Statement, warnings: Diagnostic[]): Statement {
  const message = kind === "next" ? "NEXT without FOR" : "WEND without WHILE";
  const hint = "As in GW-BASIC, this is an error only if it is reached.";
  warnings.push(diagnosticAt(span, "warning", { code: "stray-loop-end", message, hint }));
  const args = [integer(kind === "next" ? NEXT_WITHOUT_FOR : WEND_WITHOUT_WHILE)];
  return { kind: "builtin", span, trailing, builtin: STATEMENTS.ERROR, args };
}
