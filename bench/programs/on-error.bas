' Code under ON ERROR: a table is filled and summed with a handler armed, and one statement in a thousand fails.
CONST REPEAT = 4
DEFINT A-Z
DIM table(999)
ON ERROR GOTO Failed
FOR pass& = 1 TO REPEAT
  FOR turn = 1 TO 10
    FOR i = 0 TO 999
      table(i) = (table(i) + i * turn) MOD 1000
      IF table(i) > 500 THEN check& = check& + 1000 \ (i MOD 250)
      check& = (check& * 31 + table(999 - i)) MOD 1000003
    NEXT i
  NEXT turn
NEXT pass&
PRINT "checksum"; check&
OPEN "OUT.TXT" FOR OUTPUT AS #1
PRINT #1, "checksum"; check&
CLOSE #1
SYSTEM
Failed:
check& = check& + ERR
RESUME NEXT
