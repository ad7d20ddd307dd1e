' Shared SINGLE variables: a ball that GOSUBs move and bounce, as listings do it.
CONST REPEAT = 3
FOR pass& = 1 TO REPEAT
  x = 10: y = 20 + pass& MOD 16: dx = 1.25: dy = 0
  FOR tick = 1 TO 4000
    GOSUB Fall
    GOSUB Bounce
  NEXT
  GOSUB Fall
  GOSUB Bounce
  check& = (check& * 31 + INT(x) + INT(y)) MOD 1000003
NEXT
OPEN "OUT.TXT" FOR OUTPUT AS #1
PRINT #1, "checksum"; check&
CLOSE #1
SYSTEM
Fall:
dy = dy + .125
x = x + dx
y = y + dy
RETURN
Bounce:
IF x < 0 OR x > 319 THEN dx = -dx
IF y > 199 THEN y = 199: dy = -dy * .75
RETURN
