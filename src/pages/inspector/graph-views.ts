// The views that are graphs.
import { blockCaption, functionCaption } from "../../compiler/inspect/captions.js";
import type {
  Call,
  FlowBlock,
  Inspection,
  Position,
  RoutineFlow,
} from "../../compiler/inspect/inspection.js";
import { html, menu, note } from "./dom.js";
import { GraphCanvas, type GraphModel } from "./graph-canvas.js";
import { lineRow, type View, type Workbench } from "./view.js";

const TINTS = 6;
const UNREAD = "The program could not be read. See the diagnostics.";

interface Located {
  readonly routine: number;
  readonly block: number;
}

/** Of blocks that hold the line the latest is best, then the nearest after it, then the nearest before it. */
function remoteness({ line: first, lastLine }: FlowBlock, line: number): number {
  if (first > line) return first - line;
  return lastLine >= line ? -first : Number.MAX_SAFE_INTEGER - first;
}

/** The block for a line. A block, or a function, stands for more than its line. */
function locate({ routines, functions }: Inspection, position: Position): Located {
  const named = functions.findIndex((facts) => facts === position);
  let found = { routine: 0, block: 0 };
  let least = Infinity;
  for (const [routine, { blocks }] of routines.entries()) {
    for (const [block, each] of blocks.entries()) {
      if (each === position || each.owner === named) return { routine, block };
      const distance = each.file === position.file ? remoteness(each, position.line) : Infinity;
      if (distance < least) [found, least] = [{ routine, block }, distance];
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

/** The blocks of one function, and as mere signposts those of others that it leads to; or else a whole routine. */
function flowModel(
  bench: Workbench,
  flow: RoutineFlow,
  only: number | undefined,
  choose: (id: number) => void,
): GraphModel {
  const { blocks, entry } = flow;
  const isOwn = (id: number): boolean => only === undefined || blocks[id].owner === only;
  const edges = flow.edges.filter(({ from }) => isOwn(from));
  const targets = new Set(edges.map(({ to }) => to));
  const describe: GraphModel["describe"] = (id) => {
    const { owner, loopDepth } = blocks[id];
    const { name } = bench.inspection.functions[owner];
    const tint = owner === (only ?? entry) ? "" : `tint${owner % TINTS}`;
    if (!isOwn(id)) return { id, lines: [`→ ${name}`], classes: `${tint} titled` };
    const heading = only === undefined && blocks[id - 1]?.owner !== owner ? [`${name}()`] : [];
    const lines = [...heading, ...blockCaption(blocks[id], bench.listings)];
    return {
      id,
      lines,
      classes: `${tint} ${loopDepth > 0 ? "looped" : ""} ${heading.length > 0 ? "titled" : ""}`,
    };
  };
  const ids = [...blocks.keys()].filter((id) => isOwn(id) || targets.has(id));
  return { ids, edges, form: "column", describe, choose };
}

export function flowView(bench: Workbench): View {
  const { routines, functions } = bench.inspection;
  if (routines.length === 0) return { element: note(UNREAD) };
  const canvas = new GraphCanvas();
  const remarks = html("div", { class: "list remarks" });
  const chooser = menu(
    "Function",
    functions.map(({ name }) => name),
    (index) => bench.select(functions[index]),
  );
  const whole = html("input", { type: "checkbox" });
  let shown: { routine: number; only: number | undefined; model: GraphModel } | undefined;
  let current: Located = { routine: 0, block: 0 };

  function show(located: Located): void {
    const { routine, block } = (current = located);
    const flow = routines[routine];
    const { owner } = flow.blocks[block];
    const only = whole.checked ? undefined : owner;
    if (routine !== shown?.routine || only !== shown.only) {
      const choose = (id: number): void => bench.select(flow.blocks[id]);
      shown = { routine, only, model: flowModel(bench, flow, only, choose) };
    }
    chooser.selectedIndex = owner;
    remarks.replaceChildren();
    for (const remark of functions[owner].remarks)
      remarks.append(lineRow(bench, remark, html("b", {}, [remark.subject]), ` ${remark.text}`));
    canvas.show(shown.model, block);
  }

  whole.addEventListener("change", () => show(current));
  const bar = html("div", { class: "bar" }, [chooser, html("label", {}, [whole, "Whole routine"])]);
  const key = legend({ true: "true", false: "false", goto: "GOTO", gosub: "GOSUB", looped: "in a loop" });
  canvas.element.append(key);
  return {
    element: html("div", { class: "view" }, [bar, canvas.element, remarks]),
    follow: (position) => show(locate(bench.inspection, position)),
  };
}

function functionsView(
  bench: Workbench,
  ids: readonly number[],
  edges: readonly Call[],
  form: GraphModel["form"],
  key: HTMLElement,
): View {
  const { functions, routines } = bench.inspection;
  const canvas = new GraphCanvas();
  canvas.element.append(key);
  const choose = (id: number): void => bench.select(functions[id]);
  const describe: GraphModel["describe"] = (id) => ({
    id,
    lines: functionCaption(functions[id]),
    classes: `${functions[id].role} titled`,
  });
  const model = { ids, edges, form, describe, choose };
  const chooser = menu(
    "Function",
    ids.map((id) => functions[id].name),
    (index) => choose(ids[index]),
  );
  return {
    element: html("div", { class: "view" }, [html("div", { class: "bar" }, [chooser]), canvas.element]),
    follow(position): void {
      const { routine, block } = locate(bench.inspection, position);
      const id = routines[routine].blocks[block].owner;
      if (ids.includes(id)) chooser.selectedIndex = ids.indexOf(id);
      canvas.show(model, ids.includes(id) ? id : undefined);
    },
  };
}

export function callsView(bench: Workbench): View {
  const { functions, calls } = bench.inspection;
  if (functions.length === 0) return { element: note(UNREAD) };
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
