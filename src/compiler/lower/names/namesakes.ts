import type { Analysis } from "../../analyze/analyze-program.js";
import type { Unit } from "../../analyze/census.js";
import type { Routine } from "../../model/program.js";
import type { Variable } from "../../model/symbols.js";

/** Where a name can stand for one variable only: a function, or the top of the file. */
type Room = Unit | Routine | "top";

/** Says which of the variables that were split from one of the author's can keep its name. */
export class Namesakes {
  private rooms: Map<Variable, Room[]> | undefined;
  private readonly taken = new Map<Variable, Set<Room>>();

  constructor(private readonly analysis: Analysis) {}

  /** Takes the original's name, unless it would meet another variable of that name. */
  claim(variable: Variable, original: Variable): boolean {
    const taken = this.taken.getOrInsertComputed(original, () => new Set(this.roomsOf(original)));
    const rooms = this.roomsOf(variable);
    if (rooms.some((room) => taken.has(room))) return false;
    for (const room of rooms) taken.add(room);
    return true;
  }

  private roomsOf(variable: Variable): readonly Room[] {
    const rooms = (this.rooms ??= this.findRooms()).get(variable) ?? [];
    return this.analysis.homeOf(variable) === "function" ? rooms : ["top", ...rooms];
  }

  private findRooms(): Map<Variable, Room[]> {
    const { census, placement } = this.analysis;
    const rooms = new Map<Variable, Room[]>();
    for (const unit of census.units.values()) {
      const room = unit.routine.kind === "main" ? unit : unit.routine;
      for (const variable of placement.signatures.variablesOf(unit))
        rooms.getOrInsertComputed(variable, () => []).push(room);
    }
    return rooms;
  }
}
