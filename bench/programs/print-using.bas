' PRINT USING: a loan table with money, exponents and text fields, summed by its bytes.
CONST REPEAT = 4
DEFINT A-Z
FOR pass& = 1 TO REPEAT
  OPEN "LOAN.DAT" FOR OUTPUT AS #1
  owed# = 250000
  FOR month = 1 TO 1000
    interest! = owed# / 512
    owed# = owed# + interest! - 560.25
    PRINT #1, USING "#### \    \ $$###,###.## +####.## ##.###^^^^"; month; "payment"; owed#; interest!; month / 7
  NEXT month
  CLOSE #1
  OPEN "LOAN.DAT" FOR INPUT AS #1
  DO UNTIL EOF(1)
    LINE INPUT #1, row$
    FOR i = 1 TO LEN(row$) STEP 3
      check& = (check& * 31 + ASC(MID$(row$, i, 1))) MOD 1000003
    NEXT i
  LOOP
  CLOSE #1
NEXT pass&
KILL "LOAN.DAT"
PRINT "checksum"; check&
OPEN "OUT.TXT" FOR OUTPUT AS #1
PRINT #1, "checksum"; check&
CLOSE #1
SYSTEM
