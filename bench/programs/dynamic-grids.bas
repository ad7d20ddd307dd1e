' The same as grids.bas with dynamic arrays, whose every subscript is checked.
' $DYNAMIC
CONST REPEAT = 3
DEFINT A-Z
DIM cells(41, 41), later(41, 41)
DIM a!(1 TO 16, 1 TO 16), b!(1 TO 16, 1 TO 16)
FOR y = 1 TO 40
  FOR x = 1 TO 40
    cells(x, y) = -((x * x + y * 7) MOD 5 < 2)
  NEXT
NEXT
FOR pass& = 1 TO REPEAT
  cells(pass& MOD 40 + 1, pass& MOD 37 + 1) = 1
  FOR y = 1 TO 40
    FOR x = 1 TO 40
      near = cells(x - 1, y - 1) + cells(x, y - 1) + cells(x + 1, y - 1) + cells(x - 1, y)
      near = near + cells(x + 1, y) + cells(x - 1, y + 1) + cells(x, y + 1) + cells(x + 1, y + 1)
      IF near = 3 OR near + cells(x, y) = 3 THEN later(x, y) = 1 ELSE later(x, y) = 0
    NEXT
  NEXT
  FOR y = 1 TO 40
    FOR x = 1 TO 40
      cells(x, y) = later(x, y)
    NEXT
  NEXT
  FOR y = 1 TO 16
    FOR x = 1 TO 16
      a!(x, y) = cells(x, y) + x / 4
    NEXT
  NEXT
  FOR y = 1 TO 16
    FOR x = 1 TO 16
      sum! = 0
      FOR k = 1 TO 16
        sum! = sum! + a!(k, y) * a!(x, k)
      NEXT
      b!(x, y) = sum!
    NEXT
  NEXT
  check& = (check& * 31 + b!(pass& MOD 16 + 1, 5) * 16) MOD 1000003
NEXT
OPEN "OUT.TXT" FOR OUTPUT AS #1
PRINT #1, "checksum"; check&
CLOSE #1
SYSTEM
