' PRINT in SCREEN 12: glyphs drawn as pixels, on a screen that scrolls.
CONST REPEAT = 2
DEFINT A-Z
SCREEN 12
FOR pass& = 1 TO REPEAT
  FOR n = 1 TO 40
    COLOR 1 + n MOD 15
    PRINT "The quick brown fox"; n, "jumps over the lazy dog"; pass& MOD 100
  NEXT n
  FOR x = 0 TO 479 STEP 7
    check& = (check& * 31 + POINT(x, x)) MOD 1000003
  NEXT x
NEXT pass&
PRINT "checksum"; check&
OPEN "OUT.TXT" FOR OUTPUT AS #1
PRINT #1, "checksum"; check&
CLOSE #1
SYSTEM
