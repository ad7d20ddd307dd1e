import { describe } from "../builtin.js";

/** What structuring adds around errors and events. No keyword stands for these. */
export const INTERRUPTIONS = describe({
  "TRAP/take": ["takeEvents()", ["waits", "total"]],
  "RESUME/arm": ["takesArm(): integer", ["total"], [-1, 0]],
});
