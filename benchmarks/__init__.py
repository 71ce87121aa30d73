"""Speed and accuracy measurements: `make bench` and `make evaluate DATA=DIR`."""
