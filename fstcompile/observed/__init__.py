"""What speakers said: tables, TextGrids and recordings, and their pairing with canonical forms."""
