' PRINT in text mode: coloured lines that scroll, and a status row placed with LOCATE.
CONST REPEAT = 4
DEFINT A-Z
CLS
FOR pass& = 1 TO REPEAT
  FOR n = 1 TO 50
    COLOR 1 + n MOD 15, n AND 7
    PRINT "The quick brown fox"; n, "jumps over"; TAB(50); "the lazy dog"; pass& MOD 100
  NEXT n
  FOR n = 1 TO 70
    LOCATE 25, n: PRINT CHR$(176 + n MOD 3);
  NEXT n
  check& = (check& * 31 + SCREEN(10, 22) + SCREEN(20, 63) + SCREEN(5, 5, 1)) MOD 1000003
  LOCATE 24, 1
NEXT pass&
PRINT "checksum"; check&
OPEN "OUT.TXT" FOR OUTPUT AS #1
PRINT #1, "checksum"; check&
CLOSE #1
SYSTEM
