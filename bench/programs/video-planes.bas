' Video memory through the card: POKE and PEEK of single planes in SCREEN 12, as planar BLOAD and BSAVE do.
CONST REPEAT = 2
DEFINT A-Z
SCREEN 12
DEF SEG = &HA000
FOR pass& = 1 TO REPEAT
  phase = pass& MOD 64
  FOR plane = 0 TO 3
    OUT &H3C4, 2: OUT &H3C5, 2 ^ plane
    OUT &H3CE, 4: OUT &H3CF, plane
    FOR offset = 0 TO 3999
      POKE offset, (PEEK(offset + 80) + offset + plane + phase) AND 255
    NEXT offset
  NEXT plane
  FOR x = 0 TO 49
    check& = (check& * 31 + POINT(x * 11, x)) MOD 1000003
  NEXT x
NEXT pass&
OUT &H3C5, 15
DEF SEG
PRINT "checksum"; check&
OPEN "OUT.TXT" FOR OUTPUT AS #1
PRINT #1, "checksum"; check&
CLOSE #1
SYSTEM
