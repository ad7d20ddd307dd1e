import { blockCaption, functionCaption, listingsOf } from "./captions.js";
import type { Inspection } from "./inspection.js";

/** Graphviz reads backslashes and HTML entities in a label. */
function label(lines: readonly string[]): string {
  const escaped = lines.map((line) => line.replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;"));
  return `label="${escaped.map((line) => `${line}\\l`).join("")}"`;
}

const cluster = (id: string, title: string, body: readonly string[]): string[] => [
  `subgraph cluster_${id} {`,
  ...[`${label([title])};`, ...body].map((line) => `  ${line}`),
  "}",
];

const edge = (from: string, to: string, kind: string): string =>
  `${from} -> ${to}${kind === "next" || kind === "call" ? "" : ` [label="${kind}"]`};`;

/** One Graphviz graph, with a cluster for the calls and one for the control flow of each routine. */
export function toDot(inspection: Inspection): string {
  const { functions, calls, routines } = inspection;
  const listings = listingsOf(inspection);
  const lines = [
    'node [shape=box, fontname="monospace"];',
    ...cluster("calls", "Calls", [
      ...functions.map((facts, index) => `f${index} [${label(functionCaption(facts))}];`),
      ...calls.map(({ from, to, kind }) => edge(`f${from}`, `f${to}`, kind)),
    ]),
    ...routines.flatMap(({ entry, blocks, edges }) => {
      const id = (block: number): string => `f${entry}_${block}`;
      return cluster(`f${entry}`, functions[entry].name, [
        ...blocks.map((block, index) => `${id(index)} [${label(blockCaption(block, listings))}];`),
        ...edges.map(({ from, to, kind }) => edge(id(from), id(to), kind)),
      ]);
    }),
  ];
  return `digraph program {\n${lines.map((line) => `  ${line}\n`).join("")}}\n`;
}
