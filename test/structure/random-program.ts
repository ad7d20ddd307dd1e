// Random programs that jump into and out of everything. Every cycle passes a call that burns fuel, so they end.

function seededRandom(seed: number) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (below: number) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) % below;
  };
}

type Random = ReturnType<typeof seededRandom>;

/** How often each kind of statement is picked. A program leaves many out, so that simple shapes occur too. */
const KINDS = {
  trace: 8,
  label: 8,
  goto: 8,
  gosub: 4,
  return: 3,
  returnTo: 1,
  on: 2,
  if: 3,
  for: 2,
  do: 2,
  select: 1,
  exit: 2,
  end: 1,
  call: 1,
  arm: 2,
  fail: 3,
  resume: 1,
  retry: 1,
  remark: 1,
};
type Kind = keyof typeof KINDS;

/** Stand for a label until all are known: any label, and one further down. */
const [ANY, LATER] = ["@any", "@later"];

class RoutineWriter {
  private readonly lines: string[] = [];
  private readonly labels: { number: number; at: number }[] = [];
  private readonly loops: string[] = [];
  private readonly kinds: Kind[];

  constructor(
    private readonly random: Random,
    kinds: readonly Kind[],
    private readonly isMain: boolean,
    private nextNumber: number,
  ) {
    const mainOnly: Kind[] = ["returnTo", "resume", "call"];
    this.kinds = kinds.filter((kind) => isMain || !mainOnly.includes(kind));
  }

  write(size: number) {
    if (this.isMain && this.uses("arm") && this.random(2)) this.lines.push("ON ERROR GOTO Mend");
    this.list(size, 0);
    this.label();
    if (this.uses("gosub") && this.random(4)) {
      this.lines.push(this.trace(), this.isMain ? "END" : "EXIT SUB");
      for (let count = 1 + this.random(3); count > 0; count--) this.subroutine();
    }
    if (this.isMain && this.uses("arm")) this.handler();
    this.label();
    this.lines.push(this.trace());
    return this.lines.map((line, at) => line.replace(/@\w+/g, (wanted) => this.resolve(wanted, at)));
  }

  private readonly subroutines: number[] = [];

  private subroutine() {
    this.subroutines.push(this.label());
    if (this.isMain && this.uses("arm") && this.random(3) === 0) return this.guardedSubroutine();
    this.list(1 + this.random(4), 1);
    if (this.random(5)) this.lines.push("RETURN");
  }

  /** One that arms a handler of its own, which resumes at a label. */
  private guardedSubroutine() {
    const [handler, rescue] = [this.nextNumber++, this.nextNumber++];
    const disarm = () => (this.random(4) ? "ON ERROR GOTO 0" : this.trace());
    this.lines.push(`ON ERROR GOTO ${handler}`, this.simple("fail"));
    this.list(this.random(2), 2);
    this.lines.push(
      disarm(),
      "RETURN",
      `${handler} ${this.trace()}: RESUME ${rescue}`,
      `${rescue} ${disarm()}`,
      "RETURN",
    );
  }

  private handler() {
    this.lines.push(this.random(3) ? "END" : "", "Mend: Trace ERR + 500");
    if (!this.random(3)) this.list(2, 2);
    this.lines.push(
      `${this.trace()}: ${this.random(8) ? this.resume() : this.pick([`GOTO ${ANY}`, "RETURN"])}`,
    );
  }

  private resolve(wanted: string, at: number) {
    if (wanted === "@sub" && this.subroutines.length > 0 && this.random(5))
      return `${this.pick(this.subroutines)}`;
    const later = this.labels.filter((label) => label.at > at);
    const near = this.labels.toSorted((a, b) => Math.abs(a.at - at) - Math.abs(b.at - at));
    const choices = wanted === LATER ? later : near;
    return `${this.pick(this.random(3) ? choices.slice(0, 3) : choices).number}`;
  }

  private uses(kind: Kind) {
    return this.kinds.includes(kind);
  }

  private pick<Item>(items: readonly Item[]) {
    return items[this.random(items.length)];
  }

  private label() {
    const number = this.nextNumber++;
    this.labels.push({ number, at: this.lines.length });
    this.lines.push(`${number}`);
    return number;
  }

  private trace() {
    return `Trace ${this.lines.length}`;
  }

  private value(below: number) {
    return this.uses("fail") && !this.random(5) ? `Roll(${below}) \\ Sgn(Roll(3))` : `Roll(${below})`;
  }

  private test() {
    return `${this.value(3)} ${this.pick(["= 0", "> 0", "= 1"])}`;
  }

  /** Mostly under a condition, or little would be reached. */
  private maybe(statement: string) {
    // QBasic blames the IF when a RETURN or RESUME straight after THEN fails, which we do not copy.
    const needsCompany = this.uses("arm") && statement.startsWith("RE");
    const before = this.random(3) && !needsCompany ? "" : `${this.trace()}: `;
    if (!this.random(5)) return `${this.trace()}: ${statement}`;
    const otherwise = this.random(6) ? "" : ` ELSE ${this.pick([this.trace(), `GOTO ${ANY}`])}`;
    return `IF ${this.test()} THEN ${this.random(8) ? "" : `IF ${this.test()} THEN `}${before}${statement}${otherwise}`;
  }

  private resume() {
    return this.pick(["RESUME NEXT", this.uses("retry") ? "RESUME" : "RESUME NEXT", `RESUME ${ANY}`]);
  }

  private list(size: number, depth: number) {
    for (let count = size; count > 0; count--) {
      const kind = this.pick(this.kinds);
      const isConstruct = ["if", "for", "do", "select"].includes(kind);
      if (isConstruct && depth < 3) this.construct(kind, () => this.list(this.random(5), depth + 1));
      else if (kind === "label") this.label();
      else this.lines.push(this.simple(kind) + (this.random(12) ? "" : ` ' note ${this.nextNumber++}`));
    }
  }

  private simple(kind: Kind) {
    switch (kind) {
      case "goto":
        return this.pick([
          `GOTO ${LATER}`,
          `IF ${this.test()} THEN ${ANY}`,
          `IF ${this.test()} THEN ${LATER}`,
          this.maybe(`GOTO ${ANY}`),
          this.maybe(`GOTO ${LATER}`),
        ]);
      case "gosub":
        return this.maybe("GOSUB @sub");
      case "return":
        return this.maybe("RETURN");
      case "returnTo":
        return this.maybe(`RETURN ${ANY}`);
      case "on":
        return `ON ${this.value(4)} ${this.uses("gosub") && this.random(2) ? "GOSUB @sub, @sub" : `GOTO ${ANY}, ${LATER}, ${ANY}`}`;
      case "exit":
        return this.loops.length > 0 ? this.maybe(`EXIT ${this.pick(this.loops)}`) : this.trace();
      case "end":
        return this.maybe(this.isMain ? "END" : "EXIT SUB");
      case "call":
        return "Inner";
      case "arm":
        return `ON ERROR GOTO ${this.pick(["Mend", "Mend", "Mend", "0", this.isMain ? ANY : "Mend"])}`;
      case "fail":
        return this.pick([`Trace 7 \\ Roll(2)`, this.maybe("ERROR 99")]);
      case "resume":
        return this.maybe(this.resume());
      case "remark":
        return `' remark ${this.nextNumber++}`;
      default:
        return this.trace();
    }
  }

  private construct(kind: Kind, body: () => void) {
    const arms = (heads: readonly string[], end: string) => {
      for (const head of heads) {
        this.lines.push(head);
        body();
      }
      this.lines.push(end);
    };
    const some = (head: string) => (this.random(2) ? [head] : []);
    if (kind === "if")
      return arms(
        [`IF ${this.test()} THEN`, ...some(`ELSEIF ${this.value(3)} = 1 THEN`), ...some("ELSE")],
        "END IF",
      );
    if (kind === "select") {
      this.lines.push(`SELECT CASE ${this.value(4)}`);
      return arms(
        ["CASE 0", ...some(`CASE ${this.pick(["1, 2", "1 TO 2", this.value(3)])}`), ...some("CASE ELSE")],
        "END SELECT",
      );
    }
    const [head, foot] = kind === "for" ? this.forLines() : this.doLines();
    this.loops.push(kind.toUpperCase());
    arms([`${head}: Trace ${kind === "for" ? `i${this.loops.length}` : 0}`], foot);
    this.loops.pop();
  }

  private forLines() {
    const range = this.pick([
      "1 TO 3",
      `1 TO ${this.value(4)}`,
      "3 TO 1 STEP -1",
      `${this.value(3)} TO 1 STEP Roll(3) - 1`,
    ]);
    return [`FOR i${this.loops.length + 1} = ${range}`, "NEXT"];
  }

  private doLines() {
    const test = `${this.pick(["WHILE", "UNTIL"])} ${this.test()}`;
    return this.pick([
      [`DO ${test}`, "LOOP"],
      ["DO", `LOOP ${test}`],
      ["DO", `LOOP ${test}`],
      ["DO", "LOOP"],
    ]);
  }
}

/** It writes the way that it takes to OUT.TXT. */
export function randomProgram(seed: number) {
  const random = seededRandom(seed);
  const hasErrors = random(3) === 0;
  const wanted = (kind: string) =>
    ["trace", "label", "goto"].includes(kind) ||
    (["arm", "fail"].includes(kind)
      ? hasErrors
      : (hasErrors || kind !== "resume") && random(kind.startsWith("return") ? 3 : 2) === 0);
  const kinds = Object.entries(KINDS).flatMap(([kind, weight]) =>
    wanted(kind) ? Array<Kind>(weight).fill(kind as Kind) : [],
  );
  const size = 4 + random(seed % 8 === 0 ? 120 : 30);
  return `DEFINT A-Z
DECLARE SUB Trace (n)
DECLARE SUB Finish ()
DECLARE SUB Inner ()
DECLARE FUNCTION Roll (n)
DIM SHARED fuel, luck
OPEN "OUT.TXT" FOR OUTPUT AS #1
fuel = 300: luck = ${random(997)}
${new RoutineWriter(random, kinds, true, 1).write(size).join("\n")}
SUB Inner
${new RoutineWriter(random, kinds, false, 5000).write(kinds.includes("call") ? size >> 1 : 0).join("\n")}
END SUB
SUB Finish
PRINT #1, "end": SYSTEM
END SUB
SUB Trace (n)
PRINT #1, n;: fuel = fuel - 1: IF fuel < 0 THEN Finish
END SUB
FUNCTION Roll (n)
luck = (luck * 29 + fuel + 11) MOD 997: Roll = (luck \\ 7) MOD n
fuel = fuel - 1: IF fuel < 0 THEN Finish
END FUNCTION
`;
}
