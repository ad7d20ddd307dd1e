' PAINT in SCREEN 9: the space round many obstacles, with a colour and then with a tile.
CONST REPEAT = 2
DEFINT A-Z
SCREEN 9
FOR n = 0 TO 59
  CIRCLE (30 + (n MOD 10) * 64, 30 + (n \ 10) * 58), 10 + n MOD 17, 15
NEXT n
FOR pass& = 1 TO REPEAT
  PAINT (0, 0), 1 + pass& MOD 7, 15
  check& = (check& * 31 + POINT(639, 349) + POINT(30, 30)) MOD 1000003
  PAINT (0, 0), CHR$(170) + CHR$(85) + CHR$(0) + CHR$(255) + CHR$(15) + CHR$(0) + CHR$(0) + CHR$(255), 15
  check& = (check& * 31 + POINT(600 + pass& MOD 8, 348) + POINT(3, 1)) MOD 1000003
NEXT pass&
PRINT "checksum"; check&
OPEN "OUT.TXT" FOR OUTPUT AS #1
PRINT #1, "checksum"; check&
CLOSE #1
SYSTEM
