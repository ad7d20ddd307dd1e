' Page flipping in SCREEN 7: restore a background with PCOPY, draw on the hidden page, show it.
CONST REPEAT = 4
DEFINT A-Z
SCREEN 7, , 2, 0
FOR y = 0 TO 199
  LINE (0, y)-(319, y), y AND 7
NEXT y
FOR pass& = 1 TO REPEAT
  FOR n = 0 TO 49
    SCREEN 7, , n AND 1, 1 - (n AND 1)
    PCOPY 2, n AND 1
    LINE (n * 5, pass& MOD 100)-STEP(20, 20), 14, BF
    check& = (check& * 31 + POINT(100, 20) + POINT(n * 6, 5)) MOD 1000003
  NEXT n
NEXT pass&
PRINT "checksum"; check&
OPEN "OUT.TXT" FOR OUTPUT AS #1
PRINT #1, "checksum"; check&
CLOSE #1
SYSTEM
