// The views that are lists.
import { highlight, BASIC } from "./highlight.js";
import { button, html, note } from "./dom.js";
import { lineRow, type View, type Workbench } from "./view.js";

const MOST_OPEN_LINES = 12;
const MOST_VARIABLES = 300;

const listView = (rows: readonly HTMLElement[], ifEmpty: string): View => ({
  element: html("div", { class: "list" }, rows.length > 0 ? rows : [note(ifEmpty)]),
});

export function diagnosticsView(bench: Workbench): View {
  const rows = bench.inspection.diagnostics.map((diagnostic) => {
    const { severity, message, hint } = diagnostic;
    const advice = hint === undefined ? [] : [html("small", {}, [hint])];
    return lineRow(bench, diagnostic, html("b", { class: severity }, [severity]), ` ${message}`, ...advice);
  });
  return listView(rows, "The converter has nothing to report.");
}

export function checklistView(bench: Workbench): View {
  const sections = bench.inspection.checklist.map(({ subject, advice, lines }) => {
    const count = html("span", { class: "count" }, [String(lines.length)]);
    const summary = html("summary", {}, [html("b", {}, [subject]), count, html("small", {}, [advice])]);
    const rows = lines.map((position) => {
      const text = bench.listings.get(position.file)?.[position.line - 1]?.trim() ?? "";
      return lineRow(bench, position, html("code", {}, highlight(text, BASIC)));
    });
    return html("details", lines.length > MOST_OPEN_LINES ? {} : { open: "" }, [summary, ...rows]);
  });
  return listView(sections, "No line depends on hardware or timing.");
}

export function variablesView({ inspection, select }: Workbench): View {
  const filter = html("input", {
    type: "search",
    placeholder: "Filter by name, type or function",
    "aria-label": "Filter",
  });
  const titles = ["BASIC", "Type", "TypeScript", "Type", "Declared in"].map((title) =>
    html("th", {}, [title]),
  );
  const [body, rest] = [html("tbody"), note("")];

  function fill(): void {
    const sought = filter.value.trim().toLowerCase();
    const matching = inspection.variables
      .map((variable) => {
        const { basicName, basicType, name, type, home } = variable;
        return { variable, cells: [basicName, basicType, name, type, home] };
      })
      .filter(({ cells }) => cells.some((cell) => cell.toLowerCase().includes(sought)));
    const rows = matching.slice(0, MOST_VARIABLES).map(({ variable, cells: [first, ...others] }) => {
      const link = button({ class: "link" }, [first], () => select(variable));
      return html(
        "tr",
        {},
        [link, ...others].map((cell) => html("td", {}, [cell])),
      );
    });
    body.replaceChildren(...rows);
    const more = matching.length - rows.length;
    rest.textContent =
      rows.length === 0 ? "No variable." : more > 0 ? `${more} more: filter to see them.` : "";
  }

  filter.addEventListener("input", fill);
  fill();
  const table = html("table", {}, [html("thead", {}, [html("tr", {}, titles)]), body]);
  const list = html("div", { class: "list" }, [table, rest]);
  return { element: html("div", { class: "view" }, [html("div", { class: "bar" }, [filter]), list]) };
}
