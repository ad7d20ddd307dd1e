import {
  DRIVE_LIST,
  PROGRAMS_FOLDER,
  REPLAYS_FOLDER,
  RUNTIME_FOLDER,
} from "../../shared/disk/project-layout.js";

/** What `npm test` runs in a converted project. It is JavaScript, so that `tsc` passes before anything is installed. */
export const REPLAY_TEST_TEXT = `// Checks each program in ${PROGRAMS_FOLDER}/NAME against the replays in ${REPLAYS_FOLDER}/NAME.
import fs from "node:fs";
import path from "node:path";
import { test } from "vitest";
import { MemoryStore } from "./${RUNTIME_FOLDER}/core/storage.ts";
import { programLoader } from "./${RUNTIME_FOLDER}/hosts/find-file.ts";
import { verifyReplay } from "./${RUNTIME_FOLDER}/hosts/replay/index.ts";

const root = import.meta.dirname;
const replays = fs.globSync("**/*.replay.json", {
  cwd: path.join(root, "${REPLAYS_FOLDER}"),
});
const load = (file) => import(/* @vite-ignore */ file);

/** A program's data files, and the programs that it starts. */
function surroundingsOf(folder) {
  const list = path.join(folder, "${DRIVE_LIST}");
  if (!fs.existsSync(list)) return {};
  const { files, programs } = JSON.parse(fs.readFileSync(list, "utf8"));
  const originals = Object.entries(files).map(([name, file]) => [
    name,
    fs.readFileSync(path.join(folder, file)),
  ]);
  const loaders = Object.entries(programs).map(([name, file]) => [
    name,
    () => load(path.join(folder, file)),
  ]);
  return {
    originals: new MemoryStore(originals),
    loadProgram: programLoader(Object.fromEntries(loaders)),
  };
}

for (const replay of replays.sort()) {
  test(replay, { timeout: 600_000 }, async () => {
    const [name] = replay.split(path.sep);
    const folder = path.join(root, "${PROGRAMS_FOLDER}", name);
    if (!fs.existsSync(folder)) {
      throw new Error(
        \`There is no ${PROGRAMS_FOLDER}/\${name}. The replays of ${PROGRAMS_FOLDER}/NAME belong in ${REPLAYS_FOLDER}/NAME.\`,
      );
    }
    await verifyReplay(
      await load(path.join(folder, \`\${name}.ts\`)),
      fs.readFileSync(path.join(root, "${REPLAYS_FOLDER}", replay), "utf8"),
      surroundingsOf(folder),
    );
  });
}

if (replays.length === 0) {
  test("there are replays", () => {
    throw new Error(
      "There are no replays yet, so nothing was checked. Make some for ${PROGRAMS_FOLDER}/NAME from its BASIC:\\n" +
        "  qb2ts record NAME.BAS --out ${REPLAYS_FOLDER}/NAME --explore 60   # finds them by itself\\n" +
        "  qb2ts record NAME.BAS --out ${REPLAYS_FOLDER}/NAME                # records what you play",
    );
  });
}
`;
