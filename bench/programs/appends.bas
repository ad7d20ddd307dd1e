' A log that is opened and closed for each line.
CONST REPEAT = 3
FOR pass& = 1 TO REPEAT
  FOR n% = 1 TO 10
    OPEN "GAME.LOG" FOR APPEND AS #1
    PRINT #1, "turn"; n%; "ended with"; pass& MOD 100; "points"
    check& = (check& * 31 + LOF(1)) MOD 1000003
    CLOSE #1
  NEXT
NEXT
KILL "GAME.LOG"
OPEN "OUT.TXT" FOR OUTPUT AS #1
PRINT #1, "checksum"; check&
CLOSE #1
SYSTEM
