// Plays a converted program on a page. docs/player.md describes it.
/// <reference lib="esnext" />
import type { Program } from "../../core/host.js";
import { MountedPlayer } from "./player.js";
import type { MountOptions, Player } from "./options.js";

export type { Speed } from "../../core/clock.js";
export type { Program } from "../../core/host.js";
export type { Outcome } from "../../basic/statements/programs.js";
export type { MountOptions, Player, PlayerState } from "./options.js";

/**
 * Adds a player to an element, which it fills, and starts the program in it. There is one machine, so a program that
 * starts stops the one that was running.
 */
export function mount(element: Element, program: Program, options: MountOptions = {}): Player {
  return new MountedPlayer(element, program, options);
}
