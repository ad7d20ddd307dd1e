import type { Lister, Operation, Operations } from "./lister.js";
import { nothing } from "./statements.js";

const INPUT = { noQuestionMark: 1, staysOnLine: 2, hasPrompt: 4 };
const LOCK = { hasRecords: 2, fromStart: 0x4000, oneRecord: 0x8000 };

const OPEN_MODES: Readonly<Record<number, string>> = {
  1: "INPUT",
  2: "OUTPUT",
  4: "RANDOM",
  8: "APPEND",
  32: "BINARY",
};

/** PRINT, INPUT and the file statements. PRINT and INPUT are stored item by item, and grow in the lead. */
export function inputOutputOperations(): Operations {
  return {
    0xc3: (lister) => (lister.lead = "LPRINT "),
    0xfe: (lister) => (lister.lead = "WRITE "),
    0x7d: prints((lister) => `${lister.pop()}, `),
    0xff: prints((lister) => `USING ${lister.pop()}; `),
    0x8f: prints((lister) => `SPC(${lister.pop()})`),
    0x90: prints((lister) => `TAB(${lister.pop()})`),
    0x91: prints(() => ", "),
    0x92: prints(() => "; "),
    0x93: prints(() => ""),
    0x94: prints((lister) => `${lister.pop()}, `),
    0x95: prints((lister) => `${lister.pop()}; `),
    0x96: prints((lister) => lister.pop()),
    0x85: (lister) => (lister.lead = `FIELD ${lister.pop()}, `),
    0x87: (lister) => (lister.lead = `INPUT ${lister.pop()}, `),
    0x89: (lister) => (lister.lead = prompt(lister, lister.counted().byte())),
    0xb6: nothing,
    0x88: nothing,
    0xc0: (lister) => {
      const flags = lister.code.word();
      const target = lister.pop();
      lister.lead = `LINE ${lister.lead || prompt(lister, flags)}${target}`;
    },
    0xc2: lock("LOCK"),
    0xf2: lock("UNLOCK"),
    0xc9: (lister) => open(lister, ""),
    0xca: (lister) => open(lister, ` LEN = ${lister.pop()}`),
  };
}

function prints(item: (lister: Lister) => string): Operation {
  return (lister) => {
    const text = item(lister);
    // The semicolon after TAB or SPC is not always stored.
    const gap = lister.lead.endsWith(")") && /^[^;]/.test(text) ? "; " : "";
    lister.lead = (lister.lead || "PRINT ") + gap + text;
  };
}

function prompt(lister: Lister, flags: number): string {
  const text = flags & INPUT.hasPrompt ? lister.pop() + (flags & INPUT.noQuestionMark ? ", " : "; ") : "";
  return `INPUT ${flags & INPUT.staysOnLine ? "; " : ""}${text}`;
}

function lock(keyword: string): Operation {
  return (lister) => {
    const flags = lister.code.word();
    lister.lead = `${keyword} `;
    if (!(flags & LOCK.hasRecords) || flags & LOCK.oneRecord) return;
    const [first, last] = lister.popMany(2);
    lister.push(flags & LOCK.fromStart ? `TO ${last}` : `${first} TO ${last}`);
  };
}

function open(lister: Lister, recordLength: string): void {
  const flags = lister.code.word();
  const [path, channel] = lister.popMany(2);
  const mode = OPEN_MODES[flags & 0xff];
  const access = ["", " ACCESS READ", " ACCESS WRITE", " ACCESS READ WRITE"][(flags >> 8) & 3];
  const sharing = ["", " LOCK READ WRITE", " LOCK WRITE", " LOCK READ", " SHARED"][flags >> 12] ?? "";
  lister.push(`OPEN ${path}${mode ? ` FOR ${mode}` : ""}${access}${sharing} AS ${channel}${recordLength}`);
}
