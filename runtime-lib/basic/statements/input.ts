import { ErrorCode, QbError } from "../../core/errors.js";
import { parseNumber } from "../values/number-parsing.js";
import { convert, type NumberType } from "../values/numbers.js";
import { randomizeWithWord } from "../values/random.js";
import { editLine } from "../keyboard/line-editor.js";
import { pace } from "../../core/pacing.js";
import { newLine, writeText } from "../screen/console.js";

export interface InputOptions {
  /** Leaves the cursor after the reply, as `INPUT ;` does. */
  readonly sameLine?: boolean;
}

export type InputType = NumberType | "string";
export type InputValues<Types extends readonly InputType[]> = {
  -readonly [Index in keyof Types]: Types[Index] extends "string" ? string : number;
};

/** One item of a reply, quoted or bare, and the comma after it if there is one. */
const ITEM = / *(?:"([^"]*)(?:" *|$)|([^",][^,]*|))(,|$)/y;

/** LINE INPUT: shows a prompt, and gives the whole line that the user types. */
export async function lineInput(prompt: string | InputOptions = "", options?: InputOptions): Promise<string> {
  if (typeof prompt === "object") return lineInput("", prompt);
  await pace();
  writeText(prompt);
  const line = await editLine();
  if (!options?.sameLine) newLine();
  return line;
}

function parseItem(quoted: string | undefined, bare: string, type: InputType): number | string | undefined {
  if (type === "string") return quoted ?? bare.replace(/ +$/, "");
  const value = quoted === undefined ? parseNumber(bare) : undefined;
  return value === undefined ? undefined : convert(value, type);
}

/** The values in a reply, or nothing if it does not fit the types. */
function parseReply(reply: string, types: readonly InputType[]): (number | string)[] | undefined {
  const values: (number | string)[] = [];
  ITEM.lastIndex = 0;
  for (const type of types) {
    const match = ITEM.exec(reply);
    const isLast = values.length === types.length - 1;
    if (!match || (match[3] === "") !== isLast || /^ *"/.test(match[2] ?? "")) return undefined;
    const value = parseItem(match[1], match[2], type);
    if (value === undefined) return undefined;
    values.push(value);
  }
  return values;
}

/** INPUT of several values, which the user separates with commas. It asks again until the reply fits the types. */
export async function input<const Types extends readonly InputType[]>(
  prompt: string,
  types: Types,
  options?: InputOptions,
): Promise<InputValues<Types>> {
  for (;;) {
    const reply = await lineInput(prompt, options);
    try {
      const values = parseReply(reply, types);
      if (values) return values as InputValues<Types>;
    } catch (error) {
      if (!(error instanceof QbError && error.code === ErrorCode.Overflow)) throw error;
      writeText("\nOverflow");
    }
    writeText("\nRedo from start\n");
  }
}

/** INPUT of one string: without the blanks around it, and with no comma unless it is in quotes. */
export async function inputString(prompt = "? ", options?: InputOptions): Promise<string> {
  return (await input(prompt, ["string"], options))[0];
}

/** INPUT of one number. It asks again until the reply is one that fits the type; an empty reply is 0. */
export async function inputNumber(
  prompt = "? ",
  type: NumberType = "single",
  options?: InputOptions,
): Promise<number> {
  return (await input(prompt, [type], options))[0];
}

/** RANDOMIZE without a seed, which asks the user for one. */
export async function askRandomSeed(): Promise<void> {
  randomizeWithWord(await inputNumber("Random-number seed (-32768 to 32767)? ", "integer"));
}
