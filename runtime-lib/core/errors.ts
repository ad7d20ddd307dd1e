const CODES = {
  NextWithoutFor: 1,
  SyntaxError: 2,
  ReturnWithoutGosub: 3,
  OutOfData: 4,
  IllegalFunctionCall: 5,
  Overflow: 6,
  OutOfMemory: 7,
  LabelNotDefined: 8,
  SubscriptOutOfRange: 9,
  DuplicateDefinition: 10,
  DivisionByZero: 11,
  IllegalInDirectMode: 12,
  TypeMismatch: 13,
  OutOfStringSpace: 14,
  StringFormulaTooComplex: 16,
  CannotContinue: 17,
  FunctionNotDefined: 18,
  NoResume: 19,
  ResumeWithoutError: 20,
  DeviceTimeout: 24,
  DeviceFault: 25,
  ForWithoutNext: 26,
  OutOfPaper: 27,
  OutOfStackSpace: 28,
  WhileWithoutWend: 29,
  WendWithoutWhile: 30,
  DuplicateLabel: 33,
  SubprogramNotDefined: 35,
  ArgumentCountMismatch: 37,
  ArrayNotDefined: 38,
  CaseElseExpected: 39,
  VariableRequired: 40,
  FieldOverflow: 50,
  InternalError: 51,
  BadFileNameOrNumber: 52,
  FileNotFound: 53,
  BadFileMode: 54,
  FileAlreadyOpen: 55,
  FieldStatementActive: 56,
  DeviceIoError: 57,
  FileAlreadyExists: 58,
  BadRecordLength: 59,
  DiskFull: 61,
  InputPastEndOfFile: 62,
  BadRecordNumber: 63,
  BadFileName: 64,
  TooManyFiles: 67,
  DeviceUnavailable: 68,
  CommunicationBufferOverflow: 69,
  PermissionDenied: 70,
  DiskNotReady: 71,
  DiskMediaError: 72,
  AdvancedFeatureUnavailable: 73,
  RenameAcrossDisks: 74,
  PathFileAccessError: 75,
  PathNotFound: 76,
};

/** BASIC's error numbers, as ERR gives them. */
export const ErrorCode: Readonly<typeof CODES> = CODES;

/** The messages that are not just their name in ErrorCode, written as a sentence. */
const IRREGULAR_MESSAGES: Readonly<Record<number, string>> = {
  1: "NEXT without FOR",
  3: "RETURN without GOSUB",
  4: "Out of DATA",
  19: "No RESUME",
  20: "RESUME without error",
  26: "FOR without NEXT",
  29: "WHILE without WEND",
  30: "WEND without WHILE",
  37: "Argument-count mismatch",
  39: "CASE ELSE expected",
  50: "FIELD overflow",
  56: "FIELD statement active",
  57: "Device I/O error",
  69: "Communication-buffer overflow",
  72: "Disk-media error",
  75: "Path/File access error",
};

const messages = new Map<number, string>();

function messageOf(code: number): string {
  let message = messages.get(code) ?? IRREGULAR_MESSAGES[code];
  if (message === undefined) {
    const name = Object.entries(ErrorCode).find(([, value]) => value === code)?.[0] ?? "UnprintableError";
    message = name.replace(/\B[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
    messages.set(code, message);
  }
  return message;
}

/** An error that ON ERROR can trap. Its message is BASIC's own, followed by the detail if there is one. */
export class QbError extends Error {
  override readonly name = "QbError";
  /** What ERR gives: one of {@link ErrorCode}, or any number from an ERROR statement. */
  readonly code: number;

  constructor(code: number, detail?: string) {
    super(detail === undefined ? messageOf(code) : `${messageOf(code)}: ${detail}`);
    this.code = code;
  }
}

/** Raises the BASIC error with this number, from 1 to 255. `detail` is shown if nothing traps it. */
export function raise(code: number, detail?: string): never {
  const whole = Math.abs(code % 1) === 0.5 ? 2 * Math.round(code / 2) : Math.round(code);
  if (!(whole >= -32768 && whole <= 32767)) throw new QbError(ErrorCode.Overflow);
  throw new QbError(whole >= 1 && whole <= 255 ? whole : ErrorCode.IllegalFunctionCall, detail);
}

/** ERROR: {@link raise} as a statement. Its type is not `never`, so that the code after it is still checked. */
export const raiseError: (code: number) => void = raise;

/** Raises "Illegal function call", which is BASIC's answer to most bad arguments. */
export function illegalCall(): never {
  throw new QbError(ErrorCode.IllegalFunctionCall);
}

/** A failure of the BASIC program that no ON ERROR handler sees. */
export class FatalError extends Error {
  override readonly name = "FatalError";
}

export function notSupported(reason: string): FatalError {
  return new FatalError(`Not supported: ${reason}`);
}

/**
 * Stands where the program does something that could not be translated, and stops it if that is reached.
 * Its type is not `never`, so that the code after it is still checked.
 */
export function unsupported(reason: string): void {
  throw notSupported(reason);
}

/** The body of a declared procedure whose source was not found. */
export function missingProcedure(name: string): never {
  throw new FatalError(`Subprogram not defined: ${name} is declared, but its source is missing`);
}

/** The BASIC error behind something thrown, if any. The engine's own limits count as BASIC's. */
export function basicErrorOf(thrown: unknown): QbError | undefined {
  if (thrown instanceof QbError) return thrown;
  if (!(thrown instanceof Error)) return undefined;
  let error: QbError;
  if (/call stack size|too much recursion/i.test(thrown.message)) {
    error = new QbError(ErrorCode.OutOfStackSpace);
  } else if (/invalid string length|allocation size overflow/i.test(thrown.message)) {
    error = new QbError(ErrorCode.OutOfStringSpace);
  } else if (/allocation failed|out of memory/i.test(thrown.message)) {
    error = new QbError(ErrorCode.OutOfMemory);
  } else {
    return undefined;
  }
  error.stack = thrown.stack;
  return error;
}
