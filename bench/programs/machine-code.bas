' Machine code: a routine that sums the first 2,000 words of a sequence, through CALL ABSOLUTE.
CONST REPEAT = 3
DEFINT A-Z
DIM code(15)
DEF SEG = VARSEG(code(0))
FOR i = 0 TO 23
  READ byte
  POKE VARPTR(code(0)) + i, byte
NEXT
FOR pass& = 1 TO REPEAT
  total = pass& MOD 100
  CALL ABSOLUTE(total, VARPTR(code(0)))
  check& = (check& * 31 + (total AND 32767)) MOD 1000003
NEXT
DEF SEG
OPEN "OUT.TXT" FOR OUTPUT AS #1
PRINT #1, "checksum"; check&
CLOSE #1
SYSTEM
' push bp / mov bp, sp / mov bx, [bp + 6] / mov ax, [bx] / mov cx, 2000
DATA &H55, &H89, &HE5, &H8B, &H5E, &H06, &H8B, &H07, &HB9, &HD0, &H07
' again: add ax, cx / rol ax, 1 / loop again / mov [bx], ax / pop bp / retf 2 / nop
DATA &H01, &HC8, &HD1, &HC0, &HE2, &HFA, &H89, &H07, &H5D, &HCA, &H02, &H00, &H90
