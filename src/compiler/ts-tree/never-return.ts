/** The runtime's functions that generated code calls and that return `never`. */
export const NEVER_RETURN: ReadonlySet<string> = new Set([
  "end",
  "jumpTo",
  "missingProcedure",
  "restart",
  "resume",
  "resumeAt",
]);
