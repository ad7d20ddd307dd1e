import { expect, test } from "vitest";
import { eventually, openRuntime, seenBy, start } from "./support.js";

async function echoKeys() {
  for (;;) {
    const key = await qb.inkey();
    if (key !== "") seen.push(key);
  }
}

test("keys reach INKEY$ as a PC gives them, and more of them than its buffer holds", async () => {
  const page = await openRuntime();
  await start(page, echoKeys);
  for (const key of ["a", "Shift+KeyB", "ArrowLeft", "F5", "Tab", "Control+c", "Alt+x", "Escape", "Enter"]) {
    await page.keyboard.press(key);
  }
  expect(await seenBy(page, 9)).toEqual(["a", "B", "\0K", "\0?", "\t", "\x03", "\0-", "\x1b", "\r"]);
  await page.keyboard.insertText("Pasted text, é\nand more");
  expect((await seenBy(page, 32)).slice(9).join("")).toBe("Pasted text, é\rand more");
});

test("other layouts type their own characters, and keep the places of their keys", async () => {
  const page = await openRuntime();
  await start(page, async () => {
    for (;;) seen.push([await qb.readKeys(1), qb.inp(0x60) & 0x7f]);
  });
  const presses = [
    { code: "KeyQ", key: "a" },
    { code: "Semicolon", key: "ö" },
    { code: "KeyQ", key: "@", ctrlKey: true, altKey: true, modifierAltGraph: true },
    { code: "BracketLeft", key: "Dead" },
    { code: "KeyW", key: "ц" },
    { code: "CapsLock", key: "Escape" },
  ];
  for (const press of presses) {
    for (const type of ["keydown", "keyup"]) await page.locator("textarea").dispatchEvent(type, press);
    await page.waitForTimeout(60);
  }
  expect(await seenBy(page, 5)).toEqual([
    ["a", 16],
    ["ö", 39],
    ["@", 16],
    ["w", 17],
    ["\x1b", 1],
  ]);
});

test("a key is down at port 60h until it is let go or the focus leaves", async () => {
  const page = await openRuntime();
  await start(page, async () => {
    for (; ; await qb.pace()) if (qb.inp(0x60) !== (seen.at(-1) ?? 0)) seen.push(qb.inp(0x60));
  });
  await page.keyboard.press("Space");
  await seenBy(page, 2);
  await page.keyboard.down("ArrowUp");
  expect(await seenBy(page, 3)).toEqual([57, 185, 72]);
  await page.getByRole("button", { name: "Mute" }).focus();
  expect(await seenBy(page, 4)).toEqual([57, 185, 72, 200]);
});

test("it takes keys only with the focus, which Shift+Tab gives back", async () => {
  const page = await openRuntime();
  await page.evaluate(() => document.body.append(document.createElement("input")));
  await start(page, echoKeys, { focus: false });
  const field = page.locator("body > input");
  await field.pressSequentially("no");
  await page.locator("canvas").click();
  await page.keyboard.type("y");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("End");
  await page.keyboard.type("!");
  expect([await seenBy(page, 1), await field.inputValue()]).toEqual([["y"], "no!"]);
});

test("a program that polls the mouse sees even the shortest click", async () => {
  const page = await openRuntime();
  await start(page, async () => {
    for (; qb.mouse.buttons === 0; await qb.waitForRetrace()) await qb.waitForRetraceEnd();
    seen.push(qb.mouse.buttons, qb.mouse.x.toFixed(2), qb.mouse.y.toFixed(2));
  });
  const { x, y, width, height } = (await page.locator("canvas").boundingBox())!;
  await page.mouse.click(x + width / 4, y + (height * 3) / 4, { button: "right" });
  expect(await seenBy(page, 3)).toEqual([2, "0.25", "0.75"]);
});

test("a gamepad is a joystick, and its cross is the arrow keys", async () => {
  const page = await openRuntime();
  await page.evaluate(() => {
    const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === 0 || index === 15 }));
    navigator.getGamepads = () => [
      null,
      { axes: [-1, 1], buttons, mapping: "standard" } as unknown as Gamepad,
    ];
  });
  await start(page, async () =>
    seen.push(await qb.inkey(), qb.stick(0), qb.stick(1), qb.strig(1), qb.stick(2)),
  );
  expect(await seenBy(page, 5)).toEqual(["\0M", 1, 200, -1, 0]);
});

test("a phone gets keys on the screen, and its own keyboard on request", async () => {
  const page = await openRuntime({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 700 } });
  await start(page, echoKeys);
  await page.getByRole("button", { name: "←" }).tap();
  await page.getByRole("button", { name: "Space" }).tap();
  expect(await seenBy(page, 2)).toEqual(["\0K", " "]);
  expect(await page.locator("textarea").getAttribute("inputmode")).toBe("none");
  await page.getByRole("button", { name: "ABC" }).tap();
  await eventually(() => page.locator("textarea:focus").getAttribute("inputmode")).toBe("email");
});
