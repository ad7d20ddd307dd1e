// In statements.

/** A function of no more than this, with its declarations, is never cut. */
export const LONG = 78;
export const LONGEST_PART = 64;
/** The least that is worth a function: as a rule, under a heading or as an arm, and in a function that is still long. */
export const SHORTEST_PART = 10;
export const SHORTEST_SECTION = 7;
export const SHORTEST_IF_PRESSED = 5;
/** Some way past this tsc and V8 give up on a function, so it is cut even with no seam or name. */
export const HUGE = 500;
