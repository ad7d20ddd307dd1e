import type { Diagnostic, Span } from "../diagnostic.js";
import { MAX_CHAIN, MAX_NESTING, pastLimit } from "./limits.js";
import { diagnosticAt } from "./refusal.js";
import type { For, If, Loop, Marker, Name, Procedure, Select, Statement, TypeDeclaration } from "./syntax.js";

type Block = If | Select | For | Loop | Procedure | TypeDeclaration;

interface OpenBlock {
  readonly block: Block;
  /** Where its statements go now. Before the first CASE there is no such place. */
  body: Statement[] | undefined;
  readonly outer: Statement[];
}

const ENDINGS = {
  IF: ["Block IF", "END IF"],
  SELECT: ["SELECT", "END SELECT"],
  FOR: ["FOR", "NEXT"],
  DO: ["DO", "LOOP"],
  WHILE: ["WHILE", "WEND"],
  TYPE: ["TYPE", "END TYPE"],
  SUB: ["SUB", "END SUB"],
  FUNCTION: ["FUNCTION", "END FUNCTION"],
  DEF: ["DEF", "END DEF"],
} as const;

type BlockWord = keyof typeof ENDINGS;

const MARKERS = {
  elseIf: ["IF", "ELSEIF"],
  else: ["IF", "ELSE"],
  case: ["SELECT", "CASE"],
  caseElse: ["SELECT", "CASE"],
  next: ["FOR", "NEXT"],
  loop: ["DO", "LOOP"],
  wend: ["WHILE", "WEND"],
} as const;

const WORDS = {
  if: "IF",
  select: "SELECT",
  for: "FOR",
  do: "DO",
  while: "WHILE",
  type: "TYPE",
  sub: "SUB",
  function: "FUNCTION",
  def: "DEF",
} as const;

function wordOf(block: Block): BlockWord {
  return WORDS[block.kind === "procedure" ? block.form : block.kind];
}

/** A bare name may have been given either type by AS. */
function isSameCounter(a: Name, b: Name): boolean {
  return a.key === b.key && (a.type === b.type || !a.suffixed || !b.suffixed);
}

/** Folds a flat list of statements into blocks, by filling in the bodies of those that open one. */
export function nest(flat: readonly Statement[], errors: Diagnostic[]): Statement[] {
  const body: Statement[] = [];
  new Nester(body, errors, 0).addAll(flat);
  return body;
}

class Nester {
  private readonly open: OpenBlock[] = [];

  constructor(
    private readonly root: Statement[],
    private readonly errors: Diagnostic[],
    private readonly outerDepth: number,
  ) {}

  addAll(flat: readonly Statement[]): void {
    for (const statement of flat) {
      if (this.outerDepth + this.open.length > MAX_NESTING) {
        this.errors.push(diagnosticAt(statement.span, "error", pastLimit("nested blocks", MAX_NESTING)));
        return;
      }
      this.add(statement);
    }
    this.abandonAbove(-1);
  }

  private add(statement: Statement): void {
    switch (statement.kind) {
      case "if":
        if (!statement.oneLine) return this.begin(statement, statement.arms[0].body);
        for (const branch of [statement.arms[0].body, statement.otherwise]) {
          if (branch.length === 0) continue;
          new Nester(branch, this.errors, this.outerDepth + this.open.length + 1).addAll(branch.splice(0));
        }
        return this.append(statement);
      case "procedure":
        if (statement.value) return this.append(statement);
        if (statement.form !== "def") this.abandonAbove(-1);
        return this.begin(statement, statement.body);
      case "select":
        return this.begin(statement, undefined);
      case "for":
      case "do":
      case "while":
      case "type":
        return this.begin(statement, statement.body);
      case "end":
        return this.mark(statement, statement.block, ENDINGS[statement.block][1]);
      case "elseIf":
      case "else":
      case "case":
      case "caseElse":
      case "next":
      case "loop":
      case "wend":
        return this.mark(statement, MARKERS[statement.kind][0], MARKERS[statement.kind][1]);
      default:
        return this.append(statement);
    }
  }

  private append(statement: Statement): void {
    const top = this.open.at(-1);
    if (!top) this.root.push(statement);
    else if (top.body) top.body.push(statement);
    else if (statement.kind === "comment" || statement.kind === "label") top.outer.splice(-1, 0, statement);
    else if (statement.kind !== "blank") {
      this.refuse(
        statement.span,
        "Statements/labels illegal between SELECT CASE and CASE",
        "Start with a CASE.",
      );
    }
  }

  private begin(block: Block, body: Statement[] | undefined): void {
    this.append(block);
    this.open.push({ block, body, outer: this.open.at(-1)?.body ?? this.root });
  }

  private mark(marker: Marker, word: BlockWord, spelled: string): void {
    const index = this.open.findLastIndex(({ block }) => wordOf(block) === word);
    if (index < 0) {
      const hint = `No ${word} is open here. One that is opened or closed inside a one-line IF does not count.`;
      return this.refuse(marker.span, `${spelled} without ${word === "IF" ? "block IF" : word}`, hint);
    }
    this.abandonAbove(index);
    const top = this.open[index];
    const { block } = top;
    if (block.kind === "if" && marker.kind !== "end") this.divide(top, block, marker);
    else if (block.kind === "select" && marker.kind !== "end") this.divide(top, block, marker);
    else this.close(block, marker);
  }

  private divide(top: OpenBlock, block: If | Select, marker: Marker): void {
    if (top.body === block.otherwise) {
      if (block.kind === "if")
        return this.refuse(marker.span, "ELSE without IF", "This IF already has its ELSE.");
      // The compiler accepts a CASE after CASE ELSE, and never takes it.
      if (marker.kind === "case" || marker.kind === "caseElse") {
        const body: Statement[] = [];
        const condition = { kind: "number", type: "integer", value: 0 } as const;
        const { span, trailing } = marker;
        const arms = [{ kind: "elseIf" as const, span, condition, body }];
        block.otherwise.push({
          kind: "if",
          span,
          trailing,
          arms,
          otherwise: [],
          oneLine: false,
          impliedGoto: false,
        });
        top.body = body;
      }
    } else if (marker.kind === "elseIf" && block.kind === "if") {
      block.arms.push(marker);
      if (this.openArms() === MAX_CHAIN + 1) {
        this.errors.push(diagnosticAt(marker.span, "error", pastLimit("ELSEIF arms", MAX_CHAIN)));
      }
      top.body = marker.body;
    } else if (marker.kind === "case" && block.kind === "select") {
      block.cases.push(marker);
      top.body = marker.body;
    } else {
      top.body = block.otherwise;
      this.keepComment(marker);
    }
  }

  /** Each ELSEIF is a level deeper in the model. */
  private openArms(): number {
    return this.open.reduce((sum, { block }) => sum + (block.kind === "if" ? block.arms.length - 1 : 0), 0);
  }

  private close(block: Block, marker: Marker): void {
    if (
      marker.kind === "next" &&
      block.kind === "for" &&
      marker.counter &&
      !isSameCounter(marker.counter, block.counter)
    ) {
      const hint = `The innermost open loop is FOR ${block.counter.text}, on line ${block.span.line}.`;
      this.refuse(marker.span, "NEXT without FOR", hint);
    }
    if (marker.kind === "loop" && block.kind === "do" && marker.bottom) {
      if (block.top)
        this.refuse(marker.span, "LOOP without DO", "A loop has its test after DO or after LOOP, not both.");
      block.bottom = marker.bottom;
    }
    const isOneLine = block.span.line === marker.span.line && block.trailing === undefined;
    const keepsInside = block.kind === "procedure" || block.kind === "type";
    if (isOneLine) block.trailing = marker.trailing;
    else if (keepsInside) this.keepComment(marker);
    this.open.pop();
    if (!isOneLine && !keepsInside) this.keepComment(marker, true);
  }

  private keepComment({ span, trailing }: Marker, closes = false): void {
    if (trailing !== undefined) this.append({ kind: "comment", span, text: trailing, closes });
  }

  private abandonAbove(index: number): void {
    if (index === this.open.length - 1) return;
    for (const { block } of this.open.splice(index + 1)) {
      const [opening, ending] = ENDINGS[wordOf(block)];
      this.refuse(block.span, `${opening} without ${ending}`, `Close it with ${ending}.`);
    }
  }

  private refuse(span: Span, message: string, hint: string): void {
    this.errors.push(diagnosticAt(span, "error", { code: "syntax-block", message, hint }));
  }
}
