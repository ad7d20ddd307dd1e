// Everything on the page is built from nodes, so a program's text never becomes markup.
type Child = Node | string;
type Attributes = Readonly<Record<string, string | number>>;

function filled<Made extends Element>(
  element: Made,
  attributes: Attributes,
  children: readonly Child[],
): Made {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  for (const child of children) element.append(child);
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  children: readonly Child[] = [],
): HTMLElementTagNameMap[Tag] {
  return filled(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  children: readonly Child[] = [],
): SVGElementTagNameMap[Tag] {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(
  attributes: Attributes,
  children: readonly Child[],
  press: () => void,
): HTMLButtonElement {
  const element = html("button", { type: "button", ...attributes }, children);
  element.addEventListener("click", press);
  return element;
}

export function menu(
  label: string,
  choices: readonly string[],
  choose: (index: number) => void,
): HTMLSelectElement {
  const options = choices.map((choice) => html("option", {}, [choice]));
  const element = html("select", { "aria-label": label }, options);
  element.addEventListener("change", () => choose(element.selectedIndex));
  return element;
}

export const note = (text: string): HTMLElement => html("p", { class: "note" }, [text]);
