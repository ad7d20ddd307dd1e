// What converted programs import.
export * from "./statements/graphics.js";
export * from "./statements/graphics-view.js";
export * from "./statements/palette.js";
export * from "./statements/palette-ports.js";
export * from "./statements/sprites.js";
export * from "./statements/text.js";
export * from "./statements/text-screen.js";
