' DRAW in SCREEN 13: a small ship at many places, sizes and angles.
CONST REPEAT = 4
DEFINT A-Z
SCREEN 13
ship$ = "BU6 F4 D5 G2 L4 H2 U5 E4 BD3 NL2 NR2 D4 M+3,5 L6 M+3,-5"
FOR pass& = 1 TO REPEAT
  FOR n = 0 TO 99
    PSET (15 + n * 3, 20 + (n * 37 + pass& MOD 50) MOD 160), 32 + n
    DRAW "S" + STR$(4 + n MOD 5) + "TA" + STR$((n MOD 4) * n)
    DRAW ship$
    check& = (check& * 31 + POINT(0) + POINT(1) + POINT(n * 3, 100)) MOD 1000003
  NEXT n
NEXT pass&
PRINT "checksum"; check&
OPEN "OUT.TXT" FOR OUTPUT AS #1
PRINT #1, "checksum"; check&
CLOSE #1
SYSTEM
