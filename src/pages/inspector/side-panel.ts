import type { Position } from "../../compiler/inspect/inspection.js";
import { button, html } from "./dom.js";
import { callsView, flowView, scenesView } from "./graph-views.js";
import { checklistView, diagnosticsView, variablesView } from "./lists.js";
import { playView } from "./play-view.js";
import type { View, Workbench } from "./view.js";

interface Tab {
  readonly title: string;
  readonly count?: number;
  readonly create: (bench: Workbench) => View;
}

function tabsOf({ inspection }: Workbench): Tab[] {
  const { functions, checklist, diagnostics } = inspection;
  return [
    { title: "Flow", create: flowView },
    { title: "Calls", create: callsView },
    { title: "Scenes", count: functions.filter(({ role }) => role === "scene").length, create: scenesView },
    { title: "Variables", create: variablesView },
    {
      title: "Checklist",
      count: checklist.reduce((sum, { lines }) => sum + lines.length, 0),
      create: checklistView,
    },
    { title: "Diagnostics", count: diagnostics.length, create: diagnosticsView },
    { title: "Play", create: playView },
  ];
}

/** The tabs. A view is made when it is first opened. */
export class SidePanel {
  readonly element = html("section", { class: "side", role: "tabpanel" });
  readonly tabList = html("nav", { role: "tablist" });
  readonly #openers = new Map<string, () => void>();
  #view: View | undefined;
  #position: Position;

  constructor(bench: Workbench, position: Position) {
    this.#position = position;
    for (const { title, count, create } of tabsOf(bench)) {
      let view: View | undefined;
      const badge = count ? [html("span", { class: "count" }, [String(count)])] : [];
      const tab = this.tabList.appendChild(
        button({ role: "tab" }, [title, ...badge], () => this.open(title)),
      );
      this.#openers.set(title, () => {
        for (const other of this.tabList.children) other.setAttribute("aria-selected", String(other === tab));
        this.#show((view ??= create(bench)));
      });
    }
  }

  open(title: string): void {
    this.#openers.get(title)!();
  }

  follow(position: Position): void {
    this.#position = position;
    this.#view?.follow?.(position);
  }

  #show(view: View): void {
    this.#view?.hide?.();
    this.#view = view;
    this.element.replaceChildren(view.element);
    view.follow?.(this.#position);
  }
}
