' LONG bit operations: a CRC table, and powers of two along Collatz sequences.
DEFLNG A-Z
CONST REPEAT = 3
DIM t(255)
FOR pass = 1 TO REPEAT
  FOR n = 0 TO 255: c = n
    FOR k = 0 TO 7
      IF c AND 1 THEN c = (c \ 2) XOR &H6DB88320 ELSE c = c \ 2
    NEXT: t(n) = c
  NEXT
  crc = pass
  FOR i = 1 TO 4000: crc = t((crc XOR i) AND 255) XOR (crc \ 256): NEXT
  FOR i = 1 TO 100: n = i: DO WHILE n <> 1
    IF n MOD 2 = 0 THEN n = n / 2 ELSE n = 3 * n + 1
    steps = (steps + 2 ^ (n AND 7)) MOD 1000
  LOOP: NEXT
  check = (check * 31 + crc MOD 1000 + steps) MOD 1000003
NEXT
OPEN "OUT.TXT" FOR OUTPUT AS #1
PRINT #1, "checksum"; check&
CLOSE #1
SYSTEM
