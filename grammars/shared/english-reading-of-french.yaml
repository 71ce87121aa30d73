description: An English speaker's reading of a French word, with the aspiration that French lacks.
extends: english-reading.yaml

rules:
  aspiration:
    rewrite: "{p, t, k} -> {pʰ, tʰ, kʰ} / # _ V"
    note: A voiceless stop is aspirated at the start of a word.
    examples: {"t ˈu l": "tʰ ˈu l"}
