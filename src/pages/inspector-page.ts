import fs from "node:fs";
import type { Inspection } from "../compiler/inspect/inspection.js";
import { pageHead, scriptLiteral } from "./html.js";
import { packagePath } from "../commands/package-path.js";

const built = (name: string): string => fs.readFileSync(packagePath("dist", "inspector", name), "utf8");

/** One page that needs no other file. `game` is the script that `bundleGame` made. */
export function inspectorPage(inspection: Inspection, game = ""): string {
  return `${pageHead(`${inspection.basic[0].name} - qb2ts inspect`, built("page.css"))}
  <body>
    <script type="application/json" id="inspection">${scriptLiteral(inspection)}</script>
    <script>${built("main.js")}</script>
    <script>${game}</script>
  </body>
</html>
`;
}
