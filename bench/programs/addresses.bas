' A buffer in an array, reached with VARSEG and VARPTR for each byte and copied to the screen.
DEFINT A-Z
CONST REPEAT = 3
DIM buffer(16001)
SCREEN 13
FOR pass& = 1 TO REPEAT
  FOR y = 0 TO 99
    FOR x = 0 TO 99
      DEF SEG = VARSEG(buffer(0))
      c = PEEK(VARPTR(buffer(0)) + y * 160 + x)
      POKE VARPTR(buffer(0)) + y * 160 + x, c + x AND 255
      DEF SEG = &HA000
      POKE (y + 100) * 320& + x, c
    NEXT
  NEXT
  check& = (check& * 31 + POINT(20, 120)) MOD 1000003
NEXT
OPEN "OUT.TXT" FOR OUTPUT AS #1
PRINT #1, "checksum"; check&
CLOSE #1
SYSTEM
