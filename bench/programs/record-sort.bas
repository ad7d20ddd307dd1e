' Records with fixed-length strings: a bubble sort with SWAP, and a field passed by reference.
DEFINT A-Z
CONST REPEAT = 3
TYPE Item
  nam AS STRING * 12
  qty AS INTEGER
  price AS SINGLE
END TYPE
DECLARE SUB Bump (n AS INTEGER, by AS INTEGER)
DIM SHARED items(1 TO 100) AS Item
FOR pass& = 1 TO REPEAT
  FOR i = 1 TO 100
    seed& = (seed& * 75 + 74) MOD 65537
    items(i).nam = "it" + STR$(seed& MOD 1000): items(i).qty = seed& MOD 50: items(i).price = i / 4
  NEXT
  FOR i = 1 TO 99: FOR j = 1 TO 100 - i
    IF items(j).qty > items(j + 1).qty THEN SWAP items(j), items(j + 1)
  NEXT j, i
  total! = 0
  FOR i = 1 TO 100: Bump items(i).qty, 2: total! = total! + items(i).qty * items(i).price: NEXT
  check& = (check& * 31 + total! + ASC(MID$(items(5).nam, 4))) MOD 1000003
NEXT
OPEN "OUT.TXT" FOR OUTPUT AS #1
PRINT #1, "checksum"; check&
CLOSE #1
SYSTEM
SUB Bump (n AS INTEGER, by AS INTEGER)
  n = n + by
END SUB
