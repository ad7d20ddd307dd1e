import type { Inspection } from "../compiler/inspect/inspection.js";
import { pageHead, scriptLiteral } from "./html.js";

/** The inspector's own code, as the build leaves it. */
interface InspectorCode {
  readonly style: string;
  readonly script: string;
}

/** One page that needs no other file. `game` is the script of the bundled program. */
export function inspectorPage(inspection: Inspection, { style, script }: InspectorCode, game = ""): string {
  return `${pageHead(`${inspection.basic[0].name} - qb2ts inspect`, style)}
  <body>
    <script type="application/json" id="inspection">${scriptLiteral(inspection)}</script>
    <script>${script}</script>
    <script>${game}</script>
  </body>
</html>
`;
}
