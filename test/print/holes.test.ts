import { expect, test } from "vitest";
import { runBasic } from "../support/run-basic.js";

test("a call that takes back only its last arguments skips the first results", async () => {
  const { output } = await runBasic(`CALL Add(3, a, b): PRINT a; b
CALL Add(3, 4, b): PRINT b
CALL Add(c, a, b): PRINT c
SUB Add (x, y, z)
  x = x + 1: y = y + 2: z = z + 3
END SUB`);
  expect(output).toBe(" 2  3 \n 6 \n 1 \n");
});
