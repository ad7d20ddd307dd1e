import { button, element } from "./dom.js";

/** Each key's name, its label and its area of the grid. */
const KEYS = [
  ["Escape", "Esc", "a"],
  ["Enter", "Enter", "b"],
  ["ControlLeft", "Ctrl", "d"],
  ["AltLeft", "Alt", "e"],
  ["Space", "Space", "f"],
  ["ArrowUp", "↑", "u"],
  ["ArrowLeft", "←", "l"],
  ["ArrowDown", "↓", "n"],
  ["ArrowRight", "→", "r"],
];

function placed(key: HTMLElement, area: string): HTMLElement {
  key.style.gridArea = area;
  return key;
}

/** The keys that a touch screen shows. One of them calls up the system's keyboard, which types into `field`. */
export function keyPad(field: HTMLTextAreaElement): HTMLElement {
  const letters = button("ABC", () => {
    // This kind of keyboard sends each letter at once, where others wait for the whole word.
    field.inputMode = field.inputMode === "email" ? "none" : "email";
    field.blur();
    field.focus({ preventScroll: true });
  });
  const keys = KEYS.map(([name, label, area]) =>
    placed(element("button", { type: "button", "data-key": name }, label), area),
  );
  return element("div", { class: "pad" }, ...keys, placed(letters, "c"));
}
