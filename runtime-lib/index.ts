// What converted programs import.
// The runtime names the built-ins that it uses, so that it type-checks whatever a project's `lib` is.
/// <reference lib="esnext" />
export * from "./basic/statements/graphics.js";
export * from "./basic/statements/pixels.js";
export * from "./basic/statements/graphics-view.js";
export * from "./basic/statements/palette.js";
export * from "./basic/statements/palette-ports.js";
export * from "./basic/statements/sprites.js";
export * from "./basic/statements/text.js";
export * from "./basic/statements/text-screen.js";
export * from "./basic/statements/events.js";
export * from "./basic/statements/input.js";
export * from "./basic/statements/joystick.js";
export * from "./basic/statements/keyboard.js";
export * from "./basic/statements/machine-code.js";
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
} from "./basic/statements/memory.js";
export * from "./basic/statements/bios-fields.js";
export * from "./basic/statements/memory-images.js";
export * from "./basic/statements/ports.js";
export * from "./basic/statements/port-output.js";
export * from "./basic/statements/sound.js";
export * from "./basic/statements/time.js";
export {
  type AnyArray,
  type ArraySlice,
  type Bound,
  DoubleArray,
  elementRef,
  erase,
  fillFrom,
  FixedStringArray,
  IntegerArray,
  lbound,
  LongArray,
  RecordArray,
  requireErased,
  SingleArray,
  startingAt,
  StringArray,
  ubound,
  useCompilerRules,
} from "./basic/arrays/index.js";
export { useCodePage } from "./core/code-page.js";
export { end } from "./core/signals.js";
export { jumpTo, type Scene } from "./basic/traps/jumps.js";
export * from "./basic/values/data-table.js";
export {
  ErrorCode,
  FatalError,
  missingProcedure,
  QbError,
  raise,
  raiseError,
  unsupported,
} from "./core/errors.js";
export { watchMemory } from "./basic/arrays/record-memory.js";
export * from "./basic/values/for-loops.js";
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
  stopTrappingErrors,
  takesArm,
} from "./basic/traps/handlers.js";
export { copyBytes, type Layout, type RecordLayout, recordLayout } from "./basic/values/layout.js";
export * from "./basic/values/number-bytes.js";
export { val } from "./basic/values/number-parsing.js";
export { hex, hexLong, oct, octLong, str, strDouble, strLong } from "./basic/values/number-text.js";
export * from "./basic/values/numbers.js";
export { precise } from "./basic/values/precise.js";
export { asDouble, asLong, type PrintItem, spc, tab, using, ZONE } from "./basic/printing/items.js";
export { randomize, rnd } from "./basic/values/random.js";
export { asRef, fieldRef, type Ref, ref, swapStrings, writeInPlace } from "./basic/values/references.js";
export * from "./basic/traps/scenes.js";
export * from "./basic/values/strings.js";
export * from "./basic/statements/dos/index.js";
export * from "./basic/statements/files/index.js";
export {
  deviceWidth,
  lpos,
  lprint,
  lprintInline,
  print,
  printInline,
  write,
} from "./basic/statements/print.js";
export * from "./basic/statements/programs.js";
