import type { Listings } from "../../compiler/inspect/captions.js";
import type { Inspection, Position } from "../../compiler/inspect/inspection.js";
import { button, html } from "./dom.js";

/** What the views of the side panel share. */
export interface Workbench {
  readonly inspection: Inspection;
  readonly listings: Listings;
  /** Selects a line of BASIC, and its TypeScript. */
  readonly select: (position: Position) => void;
}

export interface View {
  readonly element: HTMLElement;
  /** Called with the selected line when the view appears, and whenever that changes while it is seen. */
  readonly follow?: (position: Position) => void;
  readonly hide?: () => void;
}

/** A row of a list, which selects its line. */
export function lineRow(
  { select, listings }: Workbench,
  position: Position,
  ...content: (Node | string)[]
): HTMLElement {
  const isInMainFile = position.file === listings.keys().next().value;
  const place = html("span", { class: "place" }, [
    `${isInMainFile ? "" : `${position.file}:`}${position.line}`,
  ]);
  return button({ class: "row" }, [place, html("span", {}, content)], () => select(position));
}
