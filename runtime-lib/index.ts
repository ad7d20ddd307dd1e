// What converted programs import.
