import fs from "node:fs";
import type { Inspection } from "../../inspect/inspection.js";
import { escapeHtml, scriptLiteral } from "../html.js";
import { packagePath } from "../package-path.js";

const built = (name: string): string => fs.readFileSync(packagePath("dist", "inspector", name), "utf8");

/** One page that needs no other file. `game` is the script that `bundleGame` made. */
export function inspectorPage(inspection: Inspection, game = ""): string {
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <link rel="icon" href="data:," />
    <title>${escapeHtml(inspection.basic[0].name)} - qb2ts inspect</title>
    <style>${built("page.css")}</style>
  </head>
  <body>
    <script type="application/json" id="inspection">${scriptLiteral(inspection)}</script>
    <script>${built("main.js")}</script>
    <script>${game}</script>
  </body>
</html>
`;
}
