import { SPEEDS } from "../../../core/clock.js";
import { button, download, element } from "./dom.js";
import type { View } from "./view.js";
import type { Player } from "./player-types.js";

/** The row of buttons. All that it does, an application can do through the {@link Player}. */
export class Controls {
  readonly row = element("div", { class: "controls", role: "group", "aria-label": "Player" });
  private readonly player: Player;
  private readonly pause: HTMLButtonElement;
  private readonly mute: HTMLButtonElement;
  private readonly speed = element("select", { "aria-label": "Speed" });

  constructor(player: Player, view: View, name: string) {
    this.player = player;
    this.pause = button("", () => (player.state === "paused" ? player.resume() : player.pause()));
    this.mute = button("", () => (player.muted = !player.muted));
    const fullScreen = button("Full screen", () => {
      // Games need Escape. Holding it down still leaves full screen.
      const options = { navigationUI: "hide", keyboardLock: "browser" } as const;
      void (document.fullscreenElement ? document.exitFullscreen() : view.root.requestFullscreen(options));
    });
    fullScreen.hidden = !document.fullscreenEnabled;
    this.speed.append(...SPEEDS.map((speed) => element("option", { value: speed }, `Speed: ${speed}`)));
    this.speed.addEventListener("change", () => {
      player.speed = SPEEDS[this.speed.selectedIndex];
      player.focus();
    });
    this.row.append(
      this.pause,
      button("Restart", () => player.restart()),
      this.mute,
      this.speed,
      button("Screenshot", () => void player.screenshot().then((png) => download(`${name}.png`, png))),
      fullScreen,
    );
    // Otherwise the game's next Space or Enter would press the button again.
    this.row.addEventListener("click", ({ target, detail }) => {
      if (target instanceof HTMLButtonElement && detail > 0) player.focus();
    });
  }

  update(): void {
    const { state, muted, speed } = this.player;
    this.pause.textContent = state === "paused" ? "Resume" : "Pause";
    this.pause.disabled = state !== "paused" && state !== "running";
    this.mute.textContent = muted ? "Unmute" : "Mute";
    this.speed.value = speed;
  }
}
