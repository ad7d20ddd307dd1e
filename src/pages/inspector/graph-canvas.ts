import { layOutInColumn } from "./column-layout.js";
import { button, html, svg } from "./dom.js";
import { type Box, type GraphEdge, type GraphNode, layOutInRanks, TEXT } from "./graph-layout.js";
import { type Extent, neighbourhood } from "./neighbourhood.js";

export interface GraphModel {
  readonly ids: readonly number[];
  readonly edges: readonly GraphEdge[];
  readonly form: "column" | "TB" | "LR";
  readonly describe: (id: number) => GraphNode;
  readonly choose: (id: number) => void;
}

/** A large call graph is a tangle, and ranking hundreds of nodes would take seconds. */
const EXTENTS: Readonly<Record<GraphModel["form"], Extent>> = {
  column: { most: 300 },
  TB: { most: 80 },
  LR: { most: 45, onlyNeighbours: true },
};
/** Text is still readable at the first. */
const ZOOM = { leastAtFirst: 0.75, least: 0.1, most: 2, step: 1.25 };

function drawNode(
  { id, lines, classes }: GraphNode,
  { x, y, width, height }: Box,
  isCut: boolean,
): SVGElement {
  const texts = lines.map((line, row) =>
    svg("text", { x: TEXT.padding, y: (row + 1) * TEXT.height + 1 }, [line]),
  );
  const attributes = {
    class: `node ${classes}${isCut ? " cut" : ""}`,
    transform: `translate(${x - width / 2} ${y - height / 2})`,
    "data-id": id,
    tabindex: 0,
    role: "button",
  };
  return svg("g", attributes, [svg("rect", { width, height, rx: 4 }), ...texts]);
}

/** Draws a graph, or the part of a large one around the chosen node. It is moved by dragging. */
export class GraphCanvas {
  readonly element: HTMLElement;
  readonly #scroller = html("div", { class: "graph" });
  readonly #extent = html("span", { class: "extent" });
  #picture = svg("svg");
  #model: GraphModel | undefined;
  /** The nodes that are drawn with all their edges. */
  #whole = new Set<number>();
  #zoom = 1;

  constructor() {
    const tools = html("div", { class: "tools" }, [
      this.#extent,
      button({ "aria-label": "Zoom out" }, ["−"], () => this.#zoomTo(this.#zoom / ZOOM.step)),
      button({ "aria-label": "Zoom in" }, ["+"], () => this.#zoomTo(this.#zoom * ZOOM.step)),
      button({}, ["Fit"], () => this.#zoomTo(this.#fittingZoom("both"))),
    ]);
    this.element = html("div", { class: "canvas" }, [this.#scroller, tools]);
    const press = ({ target }: Event): void => {
      const node = (target as Element).closest<SVGElement>(".node");
      if (node) this.#model?.choose(Number(node.dataset.id));
    };
    this.#scroller.addEventListener("click", press);
    this.#scroller.addEventListener("keydown", (event) => event.key === "Enter" && press(event));
    this.#scroller.addEventListener("pointermove", ({ buttons, pointerType, movementX, movementY }) => {
      if (buttons === 1 && pointerType === "mouse") this.#scroller.scrollBy(-movementX, -movementY);
    });
    const zoomByWheel = (event: WheelEvent): void => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.#zoomTo(this.#zoom * ZOOM.step ** (-event.deltaY / 100));
    };
    this.#scroller.addEventListener("wheel", zoomByWheel, { passive: false });
  }

  show(model: GraphModel, chosen: number | undefined): void {
    const isNew = model !== this.#model || (chosen !== undefined && !this.#whole.has(chosen));
    if (isNew) this.#draw(model, chosen ?? model.ids[0]);
    for (const element of this.#picture.querySelectorAll<SVGElement>(".node, .edge")) {
      const { id, from, to } = element.dataset;
      element.classList.toggle("chosen", chosen !== undefined && [id, from, to].includes(String(chosen)));
    }
    const place = isNew ? "center" : "nearest";
    this.#picture.querySelector(".node.chosen")?.scrollIntoView({ block: place, inline: place });
  }

  #draw(model: GraphModel, centre: number): void {
    const ids = neighbourhood(model.ids, model.edges, centre, EXTENTS[model.form]);
    const drawn = new Set(ids);
    const edges = new Map<string, GraphEdge>();
    this.#model = model;
    this.#whole = new Set(ids);
    for (const edge of model.edges) {
      const { from, to } = edge;
      if (drawn.has(from) && drawn.has(to)) edges.set(`${from} ${to}`, edge);
      else for (const end of [from, to]) this.#whole.delete(end);
    }
    const nodes = ids.map(model.describe);
    const { width, height, boxes, paths } =
      model.form === "column"
        ? layOutInColumn(nodes, [...edges.values()])
        : layOutInRanks(nodes, [...edges.values()], model.form);
    const arrow = { id: "arrow", viewBox: "0 0 8 8", refX: 8, refY: 4, orient: "auto" };
    this.#picture = svg("svg", { viewBox: `0 0 ${width} ${height}` }, [
      svg("marker", { ...arrow, markerWidth: 7, markerHeight: 7, markerUnits: "userSpaceOnUse" }, [
        svg("path", { d: "M0 0L8 4L0 8z" }),
      ]),
      ...[...edges.values()].map(({ from, to, kind }, index) =>
        svg("path", {
          class: `edge ${kind}`,
          d: paths[index],
          "data-from": from,
          "data-to": to,
          "marker-end": `url(#${arrow.id})`,
        }),
      ),
      ...nodes.map((node, index) => drawNode(node, boxes[index], !this.#whole.has(node.id))),
    ]);
    this.#whole.add(centre);
    this.#scroller.replaceChildren(this.#picture);
    const isPart = ids.length < model.ids.length;
    this.#extent.textContent = isPart ? `${ids.length} of ${model.ids.length}` : "";
    this.#zoomTo(Math.max(ZOOM.leastAtFirst, this.#fittingZoom("across")));
  }

  #fittingZoom(fit: "across" | "both"): number {
    const { width, height } = this.#picture.viewBox.baseVal;
    const { clientWidth, clientHeight } = this.#scroller;
    return Math.min(1, clientWidth / width, fit === "both" ? clientHeight / height : 1);
  }

  /** What is in the middle stays there. */
  #zoomTo(wanted: number): void {
    const zoom = Math.min(ZOOM.most, Math.max(ZOOM.least, wanted));
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.#scroller;
    const moved = (start: number, size: number): number =>
      ((start + size / 2) * zoom) / this.#zoom - size / 2;
    this.#picture.style.width = `${Math.floor(this.#picture.viewBox.baseVal.width * zoom)}px`;
    this.#scroller.scrollTo(moved(scrollLeft, clientWidth), moved(scrollTop, clientHeight));
    this.#zoom = zoom;
  }
}
