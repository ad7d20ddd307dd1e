' PSET and POINT with SINGLE colours and coordinates, which need rounding.
CONST REPEAT = 3
SCREEN 13
DIM s(255)
FOR i = 0 TO 255: s(i) = SIN(i / 40.74) * 31 + 32: NEXT
FOR pass& = 1 TO REPEAT
  FOR y = 0 TO 99: FOR x = 0 TO 159
    PSET (x, y), s((x + pass& MOD 64) AND 255) + s((y * 2) AND 255)
  NEXT x, y
  FOR a = 0 TO 6.28 STEP .002
    PSET (160 + 90 * COS(a), 100 + 80 * SIN(a * 3)), POINT(a * 20, 50.5)
  NEXT
  check& = (check& * 31 + POINT(20, 20)) MOD 1000003
NEXT
OPEN "OUT.TXT" FOR OUTPUT AS #1
PRINT #1, "checksum"; check&
CLOSE #1
SYSTEM
