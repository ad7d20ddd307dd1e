import fs from "node:fs";
import path from "node:path";
import { CommandError } from "../../shared/command-error.js";
import { programFolder } from "../../shared/disk/project-layout.js";

function holdsConfig(root: string, name: string): boolean {
  if (name === "package.json")
    return /"prettier"\s*:\s*(\{|"[@.a-z])/.test(fs.readFileSync(path.join(root, name), "utf8"));
  return name.startsWith(".prettierrc") || name.startsWith("prettier.config.");
}

/** The project's Prettier options as JSON. Prettier is slow to load, so it is asked only if there are any. */
export async function prettierConfigOf(root: string): Promise<string | undefined> {
  if (!fs.existsSync(root) || !fs.readdirSync(root).some((name) => holdsConfig(root, name))) return undefined;
  const { resolveConfig } = await import("prettier");
  try {
    const options = await resolveConfig(path.join(root, programFolder("program"), "program.ts"), {
      editorconfig: true,
    });
    return options ? JSON.stringify({ ...options, plugins: undefined }) : undefined;
  } catch (error) {
    throw new CommandError(`The Prettier configuration in ${root} cannot be read: ${String(error)}`);
  }
}
