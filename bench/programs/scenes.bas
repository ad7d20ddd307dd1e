' Scenes: a random walk through rooms that all lead into each other.
CONST REPEAT = 3
DEFINT A-Z
seed& = 9
Start:
pass& = pass& + 1
IF pass& > REPEAT THEN GOTO Finished
steps = 0
gold = 0
IF pass& MOD 2 THEN GOTO Cave
Hall:
GOSUB Roll
IF steps > 2000 THEN GOTO Done
gold = gold + 1
ON way GOTO Cave, Tower, Lake, Crypt
Cave:
GOSUB Roll
gold = gold + 2
ON way GOTO Hall, Lake, Crypt, Tower
Tower:
GOSUB Roll
IF gold > 50 THEN gold = gold - 40
ON way GOTO Crypt, Hall, Cave, Lake
Lake:
GOSUB Roll
gold = gold XOR 5
ON way GOTO Tower, Crypt, Hall, Cave
Crypt:
GOSUB Roll
gold = gold \ 2
ON way GOTO Lake, Cave, Tower, Hall
Done:
check& = (check& * 31 + gold + steps) MOD 1000003
GOTO Start
Roll:
seed& = (seed& * 75 + 74) MOD 65537
way = seed& MOD 4 + 1
steps = steps + 1
RETURN
Finished:
OPEN "OUT.TXT" FOR OUTPUT AS #1
PRINT #1, "checksum"; check&
CLOSE #1
SYSTEM
