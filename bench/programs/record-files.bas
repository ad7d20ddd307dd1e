' Random and binary files: records by number, FIELD variables, and a file read a byte at a time.
CONST REPEAT = 4
DEFINT A-Z
TYPE Account
  owner AS STRING * 20
  balance AS LONG
  rate AS SINGLE
  branch AS INTEGER
END TYPE
DIM account AS Account, byte AS STRING * 1
FOR pass& = 1 TO REPEAT
  OPEN "BANK.DAT" FOR RANDOM AS #1 LEN = LEN(account)
  FOR i = 1 TO 500
    account.owner = "owner" + STR$(i): account.balance = i * 100&: account.rate = i / 8: account.branch = i MOD 9
    PUT #1, i, account
  NEXT i
  FOR i = 1 TO 500
    GET #1, (i * 37) MOD 500 + 1, account
    check& = (check& * 31 + account.balance + account.branch) MOD 1000003
  NEXT i
  FIELD #1, 20 AS owner$, 4 AS balance$, 6 AS rest$
  FOR i = 1 TO 500
    GET #1, i
    LSET balance$ = MKL$(CVL(balance$) + ASC(owner$))
    PUT #1, i
  NEXT i
  CLOSE #1
  OPEN "BANK.DAT" FOR BINARY AS #1
  FOR i = 1 TO LOF(1)
    GET #1, , byte
    check& = (check& * 31 + ASC(byte)) MOD 1000003
  NEXT i
  CLOSE #1
NEXT pass&
KILL "BANK.DAT"
PRINT "checksum"; check&
OPEN "OUT.TXT" FOR OUTPUT AS #1
PRINT #1, "checksum"; check&
CLOSE #1
SYSTEM
