' Text files: write a table with PRINT # and WRITE #, then read it back by items and by lines.
CONST REPEAT = 4
DEFINT A-Z
FOR pass& = 1 TO REPEAT
  OPEN "TABLE.DAT" FOR OUTPUT AS #1
  FOR i = 1 TO 1000
    WRITE #1, "monster" + STR$(i), i * 7, i MOD 13
    PRINT #1, i; TAB(12); "a line of some length", i \ 3
  NEXT i
  CLOSE #1
  OPEN "TABLE.DAT" FOR INPUT AS #1
  DO UNTIL EOF(1)
    INPUT #1, monster$, strength, level
    LINE INPUT #1, row$
    check& = (check& * 31 + LEN(monster$) + strength + level + LEN(row$)) MOD 1000003
  LOOP
  CLOSE #1
NEXT pass&
KILL "TABLE.DAT"
PRINT "checksum"; check&
OPEN "OUT.TXT" FOR OUTPUT AS #1
PRINT #1, "checksum"; check&
CLOSE #1
SYSTEM
