' Numbers as text: STR$ of each type, HEX$, and VAL to read them back.
CONST REPEAT = 4
DEFINT A-Z
FOR pass& = 1 TO REPEAT
  FOR i = 1 TO 1000
    fraction$ = STR$(i / 7)
    small$ = STR$(i / 65536!)
    precise$ = STR$(i / 3#)
    whole$ = STR$(i * 100003)
    check& = (check& * 31 + LEN(fraction$) + LEN(small$) + LEN(precise$) + LEN(whole$)) MOD 1000003
    check& = check& + CLNG(VAL(fraction$) * 7) + CLNG(VAL(precise$) * 3) + VAL("&H" + HEX$(i)) + VAL(whole$) MOD 97
  NEXT i
NEXT pass&
PRINT "checksum"; check&
OPEN "OUT.TXT" FOR OUTPUT AS #1
PRINT #1, "checksum"; check&
CLOSE #1
SYSTEM
