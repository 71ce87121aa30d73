gap: 1
