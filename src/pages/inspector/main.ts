// The inspector page's script. The build bundles it, with its styles, into dist/inspector.
import { listingsOf } from "../../compiler/inspect/captions.js";
import type { Inspection, Position } from "../../compiler/inspect/inspection.js";
import { CodePane } from "./code-pane.js";
import { type Counterparts, linkLines } from "./counterparts.js";
import { html } from "./dom.js";
import { BASIC, TYPESCRIPT } from "./highlight.js";
import { SidePanel } from "./side-panel.js";

const inspection: Inspection = JSON.parse(document.getElementById("inspection")!.textContent);
const listings = listingsOf(inspection);
const generated = new Map(inspection.typescript.map(({ name, text }) => [name, text.split("\n")]));
const { ofBasic, ofTypescript } = linkLines(inspection.typescript);

const basic = new CodePane("BASIC", listings, BASIC, select);
const typescript = new CodePane("TypeScript", generated, TYPESCRIPT, (position) => {
  const source = pair(typescript, basic, ofTypescript, position).at(0);
  if (source) panel.follow(source);
});
const start = { file: inspection.basic[0].name, line: 1 };
const panel = new SidePanel({ inspection, listings, select }, start);

/** Marks a line, and brings its counterparts level with it. */
function pair(
  own: CodePane,
  other: CodePane,
  counterparts: Counterparts,
  position: Position,
): readonly Position[] {
  const exact = counterparts.of(position);
  const lines = exact.length > 0 ? exact : counterparts.near(position);
  own.mark([position], "chosen");
  other.mark(lines, exact.length > 0 ? "chosen" : "near");
  other.reveal(own.reveal());
  return lines;
}

function select(position: Position): void {
  pair(basic, typescript, ofBasic, position);
  panel.follow(position);
}

/** The edge of the side panel, which can be dragged. */
function divider(): HTMLElement {
  const element = html("div", { class: "divider" });
  element.addEventListener("pointerdown", ({ pointerId }) => element.setPointerCapture(pointerId));
  element.addEventListener("pointermove", ({ pointerId, clientX }) => {
    if (element.hasPointerCapture(pointerId))
      document.body.style.setProperty(
        "--side",
        `${Math.min(0.9, Math.max(0, 1 - clientX / innerWidth)) * 100}%`,
      );
  });
  return element;
}

const status = html("span", { class: `status ${inspection.status}` }, [inspection.status]);
document.body.append(
  html("header", {}, [html("h1", {}, [start.file]), status, panel.tabList]),
  html("main", {}, [basic.element, typescript.element, divider(), panel.element]),
);
panel.open(inspection.status === "converted" ? "Flow" : "Diagnostics");
