// The views that are graphs.
import { blockCaption, functionCaption } from "../../../inspect/captions.js";
import type { Call, FlowBlock, Inspection, Position, RoutineFlow } from "../../../inspect/inspection.js";
import { html, menu, note } from "./dom.js";
import { GraphCanvas, type GraphModel } from "./graph-canvas.js";
import { lineRow, type View, type Workbench } from "./view.js";

const TINTS = 6;

interface Located {
  readonly routine: number;
  readonly block: number;
}

/** The block that holds a line, or else the last one before it. */
function locate({ routines }: Inspection, { file, line }: Position): Located {
  let found = { routine: 0, block: 0 };
  let foundLine = 0;
  for (const [routine, { blocks }] of routines.entries()) {
    for (const [block, start] of blocks.entries()) {
      if (start.file !== file || start.line > line || start.line <= foundLine) continue;
      [found, foundLine] = [{ routine, block }, start.line];
    }
  }
  return found;
}

const legend = (kinds: Readonly<Record<string, string>>): HTMLElement =>
  html(
    "span",
    { class: "legend" },
    Object.entries(kinds).map(([kind, text]) => html("span", { class: kind }, [text])),
  );

function flowModel(
  bench: Workbench,
  { blocks, edges, entry }: RoutineFlow,
  choose: (id: number) => void,
): GraphModel {
  const titleOf = ({ line, lastLine, owner }: FlowBlock): string =>
    `${line}${lastLine > line ? `–${lastLine}` : ""}` +
    (owner === entry ? "" : ` in ${bench.inspection.functions[owner].name}`);
  return {
    ids: [...blocks.keys()],
    edges,
    direction: "TB",
    choose,
    describe(id) {
      const block = blocks[id];
      const { owner, loopDepth } = block;
      const classes = `${owner === entry ? "" : `tint${owner % TINTS}`} ${loopDepth > 0 ? "looped" : ""}`;
      return { id, lines: [titleOf(block), ...blockCaption(block, bench.listings)], classes };
    },
  };
}

export function flowView(bench: Workbench): View {
  const { routines, functions } = bench.inspection;
  if (routines.length === 0) return { element: note("The program could not be read. See the diagnostics.") };
  const canvas = new GraphCanvas();
  const remarks = html("div", { class: "list remarks" });
  const titles = routines.map(({ entry }) => `${functions[entry].name} (${functions[entry].role})`);
  const chooser = menu("Routine", titles, (index) => open({ routine: index, block: 0 }));
  let shown: { routine: number; model: GraphModel } | undefined;
  /** Several blocks may share a line, so a click says more than the line that it selects. */
  let clicked: Located | undefined;

  function open(located: Located): void {
    clicked = located;
    bench.select(routines[located.routine].blocks[located.block]);
    clicked = undefined;
  }

  function follow(position: Position): void {
    const { routine, block } = clicked ?? locate(bench.inspection, position);
    if (routine !== shown?.routine) {
      const flow = routines[routine];
      shown = { routine, model: flowModel(bench, flow, (id) => open({ routine, block: id })) };
      chooser.selectedIndex = routine;
      remarks.replaceChildren();
      for (const remark of flow.remarks)
        remarks.append(lineRow(bench, remark, html("b", {}, [remark.subject]), ` ${remark.text}`));
    }
    canvas.show(shown.model, block);
  }

  const kinds = legend({ true: "true", false: "false", goto: "GOTO", gosub: "GOSUB", looped: "in a loop" });
  const bar = html("div", { class: "bar" }, [chooser, kinds]);
  return { element: html("div", { class: "view" }, [bar, canvas.element, remarks]), follow };
}

function functionsView(
  bench: Workbench,
  ids: readonly number[],
  edges: readonly Call[],
  direction: GraphModel["direction"],
  key: HTMLElement,
): View {
  const { functions, routines } = bench.inspection;
  const canvas = new GraphCanvas();
  let clicked: number | undefined;
  const choose = (id: number): void => {
    clicked = id;
    bench.select(functions[id]);
    clicked = undefined;
  };
  const describe: GraphModel["describe"] = (id) => ({
    id,
    lines: functionCaption(functions[id]),
    classes: functions[id].role,
  });
  const model = { ids, edges, direction, describe, choose };
  const chooser = menu(
    "Function",
    ids.map((id) => functions[id].name),
    (index) => choose(ids[index]),
  );
  return {
    element: html("div", { class: "view" }, [html("div", { class: "bar" }, [chooser, key]), canvas.element]),
    follow(position): void {
      const { routine, block } = locate(bench.inspection, position);
      const id = clicked ?? routines[routine].blocks[block].owner;
      if (ids.includes(id)) chooser.selectedIndex = ids.indexOf(id);
      canvas.show(model, ids.includes(id) ? id : undefined);
    },
  };
}

export function callsView(bench: Workbench): View {
  const { functions, calls } = bench.inspection;
  if (functions.length === 0) return { element: note("The program could not be read. See the diagnostics.") };
  const key = legend({ call: "call", gosub: "GOSUB", goto: "GOTO", handler: "handler" });
  return functionsView(bench, [...functions.keys()], calls, "LR", key);
}

export function scenesView(bench: Workbench): View {
  const { functions, calls } = bench.inspection;
  const isScene = (id: number): boolean => functions[id].role === "scene";
  const moves = calls.filter(({ from, to, kind }) => kind === "goto" && (isScene(from) || isScene(to)));
  if (moves.length === 0)
    return { element: note("There are no scenes: every jump became a loop, a branch or a call.") };
  const ids = [...new Set(moves.flatMap(({ from, to }) => [from, to]))].sort((a, b) => a - b);
  const key = html("span", { class: "legend" }, ["Each scene returns the next one."]);
  return functionsView(
    bench,
    ids,
    moves.map((move) => ({ ...move, kind: "call" })),
    "TB",
    key,
  );
}
