' SINGLE arrays, SQR and powers: twenty bodies that pull on each other.
CONST REPEAT = 3
DIM x(20), y(20), vx(20), vy(20)
FOR pass& = 1 TO REPEAT
  FOR i = 1 TO 20: x(i) = COS(i) * 50: y(i) = SIN(i * 2) * 50: vx(i) = 0: vy(i) = 0: NEXT
  FOR t = 1 TO 20
    FOR i = 1 TO 20: FOR j = 1 TO 20
      IF i <> j THEN
        dx = x(j) - x(i): dy = y(j) - y(i): d = SQR(dx ^ 2 + dy ^ 2 + 1)
        vx(i) = vx(i) + dx / d ^ 3: vy(i) = vy(i) + dy / d ^ 3
      END IF
    NEXT j, i
    FOR i = 1 TO 20: x(i) = x(i) + vx(i): y(i) = y(i) + vy(i): NEXT
  NEXT
  check& = (check& * 31 + INT(ABS(x(3)))) MOD 1000003
NEXT
OPEN "OUT.TXT" FOR OUTPUT AS #1
PRINT #1, "checksum"; check&
CLOSE #1
SYSTEM
