import { describe } from "../describe.js";

/** What structuring adds around errors and events. No keyword stands for these. */
export const INTERRUPTIONS = describe({
  "TRAP/take": ["takeEvents()", ["waits", "total"]],
  "RESUME/arm": ["takesArm(): integer", ["total"], { range: [-1, 0] }],
});
