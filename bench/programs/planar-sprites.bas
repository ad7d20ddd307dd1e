' Masked sprites in SCREEN 7, whose images are four planes of packed bits.
CONST REPEAT = 4
DEFINT A-Z
DIM image(65), mask(65), behind(65)
SCREEN 7
CIRCLE (8, 8), 7, 14: PAINT (8, 8), 4, 14
LINE (16, 0)-(31, 15), 15, BF: CIRCLE (24, 8), 7, 0: PAINT (24, 8), 0
GET (0, 0)-(15, 15), image
GET (16, 0)-(31, 15), mask
FOR y = 0 TO 199
  LINE (0, y)-(319, y), y AND 15
NEXT y
seed& = 9
FOR pass& = 1 TO REPEAT
  FOR n = 1 TO 200
    seed& = (seed& * 75 + 74) MOD 65537
    x = seed& MOD 304
    y = (seed& \ 304) MOD 184
    GET (x, y)-(x + 15, y + 15), behind
    PUT (x, y), mask, AND
    PUT (x, y), image, OR
    check& = (check& * 31 + POINT(x + 8, y + 6) + POINT(x + 1, y)) MOD 1000003
    IF n MOD 4 <> 0 THEN PUT (x, y), behind, PSET
  NEXT n
NEXT pass&
PRINT "checksum"; check&
OPEN "OUT.TXT" FOR OUTPUT AS #1
PRINT #1, "checksum"; check&
CLOSE #1
SYSTEM
