import type { Span } from "../diagnostic.js";
import type { Element } from "./expressions.js";
import type { Routine } from "./program.js";
import type {
  Action,
  BlankLine,
  Break,
  Comment,
  For,
  If,
  Loop,
  OnError,
  OnEvent,
  Resume,
  Select,
  StatementBase,
} from "./statements.js";
import type { JumpTarget, Label } from "./symbols.js";

/**
 * A stretch of a routine that becomes one function.
 * - `entry`: where the routine starts. Nothing else leads here.
 * - `subroutine`: a GOSUB target. `handler` and `trap`: targets of ON ERROR and of event traps.
 * - `tail`: code that several places go on to. `scene`: a place in a cycle of places.
 * - `part`: a section cut out of a long place. One step leads to it.
 * - `unreachable`: code that nothing leads to, kept for the reader.
 */
export type PlaceRole =
  "entry" | "subroutine" | "handler" | "trap" | "tail" | "scene" | "part" | "unreachable";

export interface Place {
  readonly role: PlaceRole;
  /** Words to name it by: its label, the REM that heads it, or "line 100". */
  readonly name: string;
  readonly label?: Label;
  /** The comment block that heads it. */
  readonly comments: readonly string[];
  /** It is a part of a function that waits, so a long loop in it lets the page run. */
  readonly waits?: boolean;
  /** Running off the end is a `leave`. */
  readonly body: readonly Step[];
  readonly span: Span;
}

/** Statements that a `break` can leave. */
export interface Block extends StatementBase {
  readonly kind: "block";
  readonly target: JumpTarget;
  readonly body: readonly Step[];
}

/** Goes to a loop's next pass, by way of its test or its NEXT. */
export interface Continue extends StatementBase {
  readonly kind: "continue";
  readonly target: JumpTarget;
}

/** Runs a place, and all that it transfers to, until one of them leaves; then carries on here. This is GOSUB. */
export interface Enter extends StatementBase {
  readonly kind: "enter";
  readonly place: Place;
  /** An `unwind` or a RESUME to a label stops here, so that this GOSUB can still be returned from. */
  readonly catchesJumps?: boolean;
}

/** Carries on in another place, in this one's stead. */
export interface Transfer extends StatementBase {
  readonly kind: "transfer";
  readonly place: Place;
  /** `scene` hands the place to the scene runner, which every cycle of transfers needs once; `call` calls it at once. */
  readonly via: "scene" | "call";
}

/** Goes back to the `enter` that led here; with none, ends the routine. */
export interface Leave extends StatementBase {
  readonly kind: "leave";
}

/** Abandons what an event trap interrupted and carries on at a place: RETURN to a label, in a trap. */
export interface Unwind extends StatementBase {
  readonly kind: "unwind";
  readonly place: Place;
}

/** An action that runs while a handler that needs to know of it may be armed. */
export interface Attempt extends StatementBase {
  readonly kind: "attempt";
  readonly action: Action;
}

/** Fetches an element, which then goes by a name of its own for the rest of its list. Nothing there may make it another. */
export interface Alias extends StatementBase {
  readonly kind: "alias";
  readonly element: Element;
}

/** A statement of structured code. */
export type Step =
  | Action
  | Comment
  | BlankLine
  | If<Step>
  | For<Step>
  | Loop<Step>
  | Select<Step>
  | Block
  | Break
  | Continue
  | Enter
  | Transfer
  | Leave
  | Unwind
  | Attempt
  | Alias
  | OnError<Place>
  | OnEvent<Place>
  | Resume<Place>;

export interface StructuredRoutine {
  readonly routine: Routine;
  /** The entry first, then the others in source order. */
  readonly places: readonly Place[];
}

/** Every routine of every module, mains included. */
export type StructuredProgram = ReadonlyMap<Routine, StructuredRoutine>;
