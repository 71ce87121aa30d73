"""Running text as words: tokens, numbers, homographs and function words, all read from a language's data."""
