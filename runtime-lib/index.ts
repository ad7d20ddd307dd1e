// What converted programs import.
export * from "./statements/graphics.js";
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
