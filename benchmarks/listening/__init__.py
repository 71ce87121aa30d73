"""Builds the phone layer of `--model wav2vec2`: `make phone-layer DATA=DIR`."""
