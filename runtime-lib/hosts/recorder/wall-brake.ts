import { lastTime, nextAlarmTime } from "../../core/clock.js";
import type { Brake } from "../../core/host.js";
import { isPoweredOff } from "../../core/power.js";
import { LEAD_MS, mustSleep, takeTurn } from "../../core/wall-clock.js";
import type { PageClock } from "../browser/machine.js";

/** A machine that has fallen further behind than this does not hurry to catch up. */
const LAG_MS = 20;

/** Holds the machine back to the page's clock, and that back to a machine that cannot keep up. */
export class WallBrake implements Brake {
  private readonly page: PageClock;

  constructor(page: PageClock) {
    this.page = page;
  }

  isDue(time: number): boolean {
    return mustSleep(this.page, time);
  }

  async waitUntil(time: number): Promise<void> {
    this.page.holdTo(lastTime() + LAG_MS);
    // An input sets an alarm, and wakes the page's clock.
    const goal = (): number => Math.min(time, nextAlarmTime());
    while (!isPoweredOff() && goal() - (await takeTurn(this.page, goal())) > LEAD_MS);
  }
}
