// Runs the random programs the way QBasic does, with a program counter and a stack, and shares nothing with src/structure.
import type { Expression } from "../../src/compiler/model/expressions.js";
import type { Program } from "../../src/compiler/model/program.js";
import type { CaseTest, For, Statement } from "../../src/compiler/model/statements.js";

/** Gives the instruction to go on with. `skip` is where RESUME NEXT goes. */
interface Instruction {
  run: () => Instruction;
  skip?: Instruction;
  /** Where RESUME goes, if not here again. */
  retry?: Instruction;
}

class Failure {
  constructor(readonly code: number) {}
}
class Stop {}

const OPERATORS: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "=": (a, b) => -Number(a === b),
  ">": (a, b) => -Number(a > b),
  "\\": (a, b) => (b === 0 ? fail(11) : Math.trunc(a / b)),
};

function fail(code: number): never {
  throw new Failure(code);
}

function stop(): never {
  throw new Stop();
}

/** `values` holds variables by their symbol, and each FOR's limit and step by its statement and its target. */
const newFrame = (back?: Instruction) => ({
  back,
  gosubs: [] as Instruction[],
  values: new Map<object, number>(),
});

class Machine {
  output = "";
  private readonly main = newFrame();
  private frame = this.main;
  private readonly marks = new Map<object, Instruction>();
  private handler: Instruction | undefined;
  private error: { code: number; at?: Instruction; frame: Machine["main"]; depth: number } | undefined;

  constructor(private readonly globals: Map<string, number>) {}

  /** Gives the code of the error that stopped the program, or 0. */
  run(program: Program) {
    const [{ main, procedures }] = program.modules;
    const inner = procedures.find(({ name }) => name === "Inner")!;
    this.marks.set(inner, this.list(inner.body, { run: () => this.exitSub() }));
    let at = this.list(main.body, { run: () => (this.error ? fail(19) : stop()) });
    for (;;) {
      try {
        at = at.run();
      } catch (thrown) {
        if (thrown instanceof Stop) return 0;
        if (!(thrown instanceof Failure)) throw thrown;
        if (this.error || !this.handler) return thrown.code;
        this.error = { code: thrown.code, at, frame: this.frame, depth: this.main.gosubs.length };
        [at, this.frame] = [this.handler, this.main];
      }
    }
  }

  private finish(): never {
    this.output += "end\r\n";
    stop();
  }

  private burn() {
    this.globals.set("fuel", this.globals.get("fuel")! - 1);
    if (this.globals.get("fuel")! < 0) this.finish();
  }

  private value(expression: Expression): number {
    switch (expression.kind) {
      case "number":
        return expression.value;
      case "variable":
        return this.frame.values.get(expression.variable) ?? 0;
      case "unary":
        return -this.value(expression.operand);
      case "not":
        return -Number(!this.value(expression.operand));
      case "binary":
        return OPERATORS[expression.operator](this.value(expression.left), this.value(expression.right));
      case "builtin":
        return expression.builtin.key === "ERR"
          ? (this.error?.code ?? 0)
          : Math.sign(this.value(expression.args[0]!));
      case "call": {
        const luck = (this.globals.get("luck")! * 29 + this.globals.get("fuel")! + 11) % 997;
        this.globals.set("luck", luck);
        this.burn();
        return Math.trunc(luck / 7) % this.value(expression.args[0]);
      }
      default:
        throw new Error(`Unexpected ${expression.kind}`);
    }
  }

  private exitSub() {
    const { back } = this.frame;
    this.frame = this.main;
    return back!;
  }

  private list(statements: readonly Statement[], after: Instruction) {
    return statements.reduceRight((next, statement) => this.compile(statement, next), after);
  }

  private compile(statement: Statement, next: Instruction): Instruction {
    const branch = (test: () => unknown, yes: () => Instruction, no: Instruction, skip?: Instruction) => ({
      run: () => (test() ? yes() : no),
      skip,
    });
    switch (statement.kind) {
      case "label":
        this.marks.set(statement.label, next);
        return next;
      case "if": {
        const body = this.list(statement.consequent, next);
        const skip = statement.impliedGoto ? body.skip : body;
        const test = branch(
          () => this.value(statement.condition),
          () => body,
          this.list(statement.otherwise, next),
          skip,
        );
        return statement.isElseIf ? { ...test, retry: next } : test;
      }
      case "select": {
        let selected = 0;
        const matches = (test: CaseTest) =>
          test.kind === "range"
            ? selected >= this.value(test.low) && selected <= this.value(test.high)
            : selected === this.value(test.value);
        const first = statement.cases.reduceRight(
          (other, { tests, body }): Instruction => {
            const arm = this.list(body, next);
            return {
              ...branch(
                () => tests.some(matches),
                () => arm,
                other,
                arm,
              ),
              retry: next,
            };
          },
          this.list(statement.otherwise, next),
        );
        return { run: () => ((selected = this.value(statement.selector)), first), skip: next };
      }
      case "loop": {
        const passes = (at: string) => () =>
          statement.test?.at !== at || this.value(statement.test.condition);
        this.marks.set(statement.target, next);
        const body = this.list(
          statement.body,
          branch(passes("bottom"), () => head, next, next),
        );
        const head: Instruction = branch(passes("top"), () => body, next, body);
        return head;
      }
      case "for":
        return this.compileFor(statement, next);
      default:
        return { run: () => this.execute(statement, next) ?? next, skip: next };
    }
  }

  private compileFor(loop: For<Statement>, next: Instruction): Instruction {
    const held = (key: object) => this.frame.values.get(key) ?? 0;
    const count = (value: number) => {
      if (loop.counter.kind === "variable") this.frame.values.set(loop.counter.variable, value);
      return (held(loop.target) < 0 ? value < held(loop) : value > held(loop)) ? next : body;
    };
    this.marks.set(loop.target, next);
    const body: Instruction = this.list(loop.body, {
      run: () => count(this.value(loop.counter) + (loop.step ? held(loop.target) : 1)),
    });
    const run = () => {
      const [start, limit, step] = [loop.start, loop.limit, loop.step].map((part) =>
        part ? this.value(part) : 1,
      );
      this.frame.values.set(loop, limit).set(loop.target, step);
      return count(start);
    };
    return { run, skip: body };
  }

  private execute(statement: Statement, next: Instruction): Instruction | void {
    switch (statement.kind) {
      case "assign":
        if (statement.target.kind === "variable")
          this.globals.set(statement.target.variable.name, this.value(statement.value));
        return;
      case "builtin":
        if (statement.builtin.traits.stops) stop();
        if (statement.builtin.key === "ERROR") fail(this.value(statement.args[0]!));
        return;
      case "call": {
        if (statement.routine.name === "Inner")
          return ((this.frame = newFrame(next)), this.marks.get(statement.routine));
        const traced = this.value(statement.args[0]);
        this.output += `${traced < 0 ? "" : " "}${traced} `;
        return this.burn();
      }
      case "gosub":
        this.frame.gosubs.push(next);
        return this.marks.get(statement.label);
      case "goto":
        return this.marks.get(statement.label);
      case "break":
        return this.marks.get(statement.target);
      case "computedJump": {
        const label = statement.labels[this.value(statement.index) - 1];
        if (label && statement.jump === "gosub") this.frame.gosubs.push(next);
        return this.marks.get(label);
      }
      case "return": {
        const back = this.frame.gosubs.pop() ?? fail(3);
        // Unlike QBasic, and as the manual says, a handler that has left by RETURN cannot go back to the error.
        if (this.error && this.main.gosubs.length < this.error.depth) this.error.at = undefined;
        return statement.label ? this.marks.get(statement.label) : back;
      }
      case "exitRoutine":
        return this.exitSub();
      case "onError":
        this.handler = statement.handler && this.marks.get(statement.handler);
        return !this.handler && this.error ? fail(this.error.code) : undefined;
      case "resume": {
        const { at, frame, depth } = this.error ?? fail(20);
        if (!at && typeof statement.to === "string") fail(20);
        this.error = undefined;
        this.main.gosubs.splice(depth);
        if (typeof statement.to !== "string" && frame !== this.main) this.main.gosubs.length = 0;
        if (typeof statement.to !== "string") return this.marks.get(statement.to);
        this.frame = frame;
        return statement.to === "retry" ? (at?.retry ?? at) : at?.skip;
      }
      default:
    }
  }
}

export function interpret(program: Program) {
  const machine = new Machine(new Map());
  const errorCode = machine.run(program);
  return { output: machine.output, errorCode };
}
