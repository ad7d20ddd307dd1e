' Lines, boxes, circles, arcs and single pixels in SCREEN 12, some of them clipped.
CONST REPEAT = 2
DEFINT A-Z
SCREEN 12
FOR pass& = 1 TO REPEAT
  phase = pass& MOD 8
  FOR n = 0 TO 39
    LINE (n * 16, 0)-(639 - n * 18, 500), 1 + (n + phase) MOD 15
    LINE (n * 14, n * 9)-STEP(60, 40), n AND 15, BF
    LINE (n * 14, 400 - n * 9)-STEP(50, 50), phase, B, &HF0F0
    CIRCLE (n * 16, 240), 20 + n + phase, 14
    CIRCLE (320, n * 12), 40, 10, -.5, -4, .5
  NEXT n
  FOR n = 0 TO 1999
    PSET (n * 13 MOD 640, n * 7 MOD 480), n AND 15
  NEXT n
  FOR x = 0 TO 479 STEP 3
    check& = (check& * 31 + POINT(x + phase, x)) MOD 1000003
  NEXT x
NEXT pass&
PRINT "checksum"; check&
OPEN "OUT.TXT" FOR OUTPUT AS #1
PRINT #1, "checksum"; check&
CLOSE #1
SYSTEM
