import type { Player } from "../../../runtime-lib/hosts/browser/options.js";
import { html, note } from "./dom.js";
import type { View } from "./view.js";

/** The page has the game's script unless the program cannot start. */
declare const window: { readonly qb2tsGame?: { mount(element: Element): Player } };

/** The game starts when the view is first opened, and pauses while it is hidden. */
export function playView(): View {
  const game = window.qb2tsGame;
  if (!game) return { element: note("This program cannot start. See the diagnostics.") };
  const element = html("div", { class: "game" });
  let player: Player | undefined;
  let isHidden = true;
  return {
    element,
    follow(): void {
      if (!isHidden) return;
      isHidden = false;
      player?.resume();
      player ??= game.mount(element);
      player.focus();
    },
    hide(): void {
      isHidden = true;
      player?.pause();
    },
  };
}
