' The MID$ statement, SELECT CASE and INSTR on single characters.
DEFINT A-Z
CONST REPEAT = 3
FOR i = 1 TO 60: text$ = text$ + "The quick brown fox " + LTRIM$(STR$(i)) + " ": NEXT
FOR pass& = 1 TO REPEAT
  w$ = text$
  FOR i = 1 TO LEN(w$)
    c = ASC(UCASE$(MID$(w$, i, 1)))
    SELECT CASE c
      CASE 65 TO 90: MID$(w$, i, 1) = CHR$(65 + (c - 65 + pass& MOD 26) MOD 26)
      CASE 48 TO 57: MID$(w$, i, 1) = "#"
    END SELECT
  NEXT
  r$ = ""
  FOR i = LEN(w$) TO 1 STEP -1
    c$ = MID$(w$, i, 1)
    IF INSTR("AEIOU", c$) = 0 AND c$ >= "A" THEN r$ = r$ + LCASE$(c$)
  NEXT
  check& = (check& * 31 + LEN(r$) + ASC(RIGHT$(r$, 5))) MOD 1000003
NEXT
OPEN "OUT.TXT" FOR OUTPUT AS #1
PRINT #1, "checksum"; check&
CLOSE #1
SYSTEM
