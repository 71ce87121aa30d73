description: What the coding grammar writes, beside the phones of CMUdict that it reads.
phones: keyword
