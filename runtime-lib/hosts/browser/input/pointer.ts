import { mouse } from "../../../pc/devices/mouse.js";
import type { InputQueue } from "./input-queue.js";

/** Makes the mouse, a pen or the first finger on `screen` the PC's mouse. */
export function listenToPointer(screen: HTMLElement, queue: InputQueue, signal: AbortSignal): void {
  const { setMouse } = queue.devices;
  let lastButtons = 0;

  function onPointer(event: PointerEvent): void {
    if (!event.isPrimary) return;
    const { left, top, width, height } = screen.getBoundingClientRect();
    const [x, y] = [(event.clientX - left) / width, (event.clientY - top) / height];
    const { buttons, type } = event;
    if (type === "pointerdown") screen.setPointerCapture(event.pointerId);
    // A second button that goes down or up comes as a move.
    if (buttons !== lastButtons) queue.add("mouse", buttons > lastButtons, () => setMouse(x, y, buttons));
    else queue.add("pointer", false, () => setMouse(x, y, mouse.buttons));
    lastButtons = buttons;
  }

  for (const type of ["pointerdown", "pointermove", "pointerup"] as const) {
    screen.addEventListener(type, onPointer, { signal });
  }
  const onCancel = (): void => queue.add("mouse", false, () => setMouse(mouse.x, mouse.y, (lastButtons = 0)));
  screen.addEventListener("pointercancel", onCancel, { signal });
  screen.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
}

/** Makes each element in `pad` that has a `data-key` hold that key down. Several can be held at once. */
export function listenToKeyPad(pad: HTMLElement, queue: InputQueue, signal: AbortSignal): void {
  for (const button of pad.querySelectorAll<HTMLElement>("[data-key]")) {
    const name = button.dataset.key ?? "";
    const press = ({ pointerId }: PointerEvent): void => {
      button.setPointerCapture(pointerId);
      queue.key(name, true);
    };
    button.addEventListener("pointerdown", press, { signal });
    button.addEventListener("lostpointercapture", () => queue.key(name, false), { signal });
  }
}
