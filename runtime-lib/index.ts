// What converted programs import.
// The runtime names the built-ins that it uses, so that it type-checks whatever a project's `lib` is.
/// <reference lib="esnext" />
export * from "./statements/graphics.js";
export * from "./statements/pixels.js";
export * from "./statements/graphics-view.js";
export * from "./statements/palette.js";
export * from "./statements/palette-ports.js";
export * from "./statements/sprites.js";
export * from "./statements/text.js";
export * from "./statements/text-screen.js";
export * from "./statements/events.js";
export * from "./statements/input.js";
export * from "./statements/joystick.js";
export * from "./statements/keyboard.js";
export * from "./statements/machine-code.js";
export {
  defSeg,
  freeMemory,
  peek,
  poke,
  sadd,
  setMemory,
  varptr,
  varptrString,
  varseg,
} from "./statements/memory.js";
export * from "./statements/memory-images.js";
export * from "./statements/ports.js";
export * from "./statements/sound.js";
export * from "./statements/time.js";
export {
  type AnyArray,
  type ArraySlice,
  type Bound,
  DoubleArray,
  elementRef,
  erase,
  FixedStringArray,
  IntegerArray,
  lbound,
  LongArray,
  RecordArray,
  SingleArray,
  StringArray,
  ubound,
  useCompilerRules,
} from "./language/arrays.js";
export { useCodePage } from "./language/code-page.js";
export { end, jumpTo, type Scene, trace } from "./language/control.js";
export * from "./language/data-table.js";
export {
  ErrorCode,
  FatalError,
  missingProcedure,
  QbError,
  raise,
  raiseError,
  unsupported,
} from "./language/errors.js";
export { watchMemory } from "./language/arrays/record-memory.js";
export * from "./language/for-loops.js";
export {
  armTest,
  attempt,
  attemptAsync,
  erl,
  err,
  type ErrorHandler,
  onError,
  type Resume,
  resume,
  resumeAt,
  takesArm,
} from "./language/handlers.js";
export { copyBytes, type Layout, type RecordLayout, recordLayout } from "./language/layout.js";
export * from "./language/number-bytes.js";
export { val } from "./language/number-parsing.js";
export { hex, hexLong, oct, octLong, str, strDouble, strLong } from "./language/number-text.js";
export * from "./language/numbers.js";
export { precise } from "./language/precise.js";
export { asDouble, asLong, type PrintItem, spc, tab, using, ZONE } from "./language/printing/items.js";
export { randomize, rnd } from "./language/random.js";
export { asRef, fieldRef, type Ref, ref, swapStrings, writeInPlace } from "./language/references.js";
export * from "./language/scenes.js";
export * from "./language/strings.js";
export * from "./statements/dos.js";
export * from "./statements/files.js";
export { deviceWidth, lpos, lprint, lprintInline, print, printInline, write } from "./statements/print.js";
export * from "./statements/programs.js";
