import type { SourceFile } from "./source-file.js";

/** The records and procedures of QuickBASIC's own library, which programs include as QB.BI. */
export const QB_BI: SourceFile = {
  name: "QB.BI",
  format: "text",
  text: `TYPE RegType
  ax AS INTEGER
  bx AS INTEGER
  cx AS INTEGER
  dx AS INTEGER
  bp AS INTEGER
  si AS INTEGER
  di AS INTEGER
  flags AS INTEGER
END TYPE
TYPE RegTypeX
  ax AS INTEGER
  bx AS INTEGER
  cx AS INTEGER
  dx AS INTEGER
  bp AS INTEGER
  si AS INTEGER
  di AS INTEGER
  flags AS INTEGER
  ds AS INTEGER
  es AS INTEGER
END TYPE
DECLARE SUB Absolute (offset AS INTEGER)
DECLARE SUB Interrupt (number AS INTEGER, before AS RegType, after AS RegType)
DECLARE SUB InterruptX (number AS INTEGER, before AS RegTypeX, after AS RegTypeX)
DECLARE SUB Int86Old (number AS INTEGER, before() AS INTEGER, after() AS INTEGER)
DECLARE SUB Int86XOld (number AS INTEGER, before() AS INTEGER, after() AS INTEGER)
`,
};
