/** Laying out the thousands of cards of a large archive would take seconds. */
export const CARDS_AT_ONCE = 240;

export const GALLERY_STYLE = `
:root { color-scheme: dark; font: 15px/1.4 system-ui, sans-serif; background: #11131c; color: #e4e6ee }
body { margin: 0 auto; padding: 0 20px 40px; max-width: 1500px }
[hidden] { display: none !important }
a { color: #8fc1ff }
h1 { font: bold 28px ui-monospace, monospace; margin: 24px 0 12px }
h2 { font: bold 16px ui-monospace, monospace; margin: 0; display: flex; justify-content: space-between; gap: 8px }
summary { cursor: pointer; color: #b4b9cb }
.causes td { padding: 1px 12px 1px 0; overflow-wrap: anywhere }
.causes td:first-child { text-align: right; vertical-align: top; min-width: 3em; font-weight: bold }
form { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: 8px; align-items: center; padding: 12px 0; background: #11131c }
input, select { font: inherit; padding: 6px 8px; max-width: 100%; border: 1px solid #3a3f55; border-radius: 6px; background: #1b1e2c }
input { flex: 1 1 240px }
main { display: grid; grid-template-columns: repeat(auto-fill, minmax(260px, 1fr)); gap: 16px; align-items: start }
article { padding: 12px; border-radius: 8px; background: #1b1e2c; overflow-wrap: anywhere; content-visibility: auto; contain-intrinsic-size: auto 200px }
article p, article details { margin: 6px 0 0; font-size: 13px }
ul { margin: 4px 0; padding-left: 18px }
.play { display: block; position: relative; min-height: 28px; padding: 6px; margin: -12px -12px 10px; background: black }
.play img { display: block; width: 100%; aspect-ratio: 4 / 3 }
.play span { position: absolute; right: 8px; bottom: 7px; padding: 2px 10px; border-radius: 6px; background: #0000aa; color: white }
.play:hover span, .play:focus span { background: #5555ff }
button { display: block; margin: 20px auto; padding: 8px 20px; font: inherit }
.source { color: #9aa0b5 }
.features span { display: inline-block; margin-bottom: 3px; padding: 0 7px; border-radius: 9px; background: #2b3045 }
.status { flex: none; font: 13px/1.5 system-ui, sans-serif }
.converted { color: #6fe08a }
.partial, .warning { color: #f2d15c }
.failed, .error { color: #ff8585 }
.skipped, .info { color: #9aa0b5 }
`;

export const GALLERY_SCRIPT = `
const form = document.forms[0];
const cards = [...document.querySelectorAll("article")].map((element) => ({
  element,
  text: element.textContent.toLowerCase(),
  features: [...element.querySelectorAll(".features span")].map((span) => span.textContent),
  causes: element.dataset.causes.split(" "),
}));

const more = document.getElementById("more");
let most = ${CARDS_AT_ONCE};

function filter() {
  const { words, status, feature, cause, shown } = form.elements;
  const wanted = words.value.toLowerCase().split(" ");
  let found = 0;
  for (const { element, text, features, causes } of cards) {
    const isWanted =
      wanted.every((word) => text.includes(word)) &&
      (!status.value || element.dataset.status === status.value) &&
      (!feature.value || features.includes(feature.value)) &&
      (!cause.value || causes.includes(cause.value));
    element.hidden = !isWanted || ++found > most;
  }
  shown.value = found + " of " + cards.length;
  more.hidden = found <= most;
}

more.addEventListener("click", () => {
  most += ${CARDS_AT_ONCE};
  filter();
});
form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
addEventListener("pageshow", filter);
document.getElementById("serve").hidden = location.protocol !== "file:";
`;
