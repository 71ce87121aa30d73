description: A German speaker's reading of a French word, with the aspiration and the vocalic r that French lacks.
extends: de-letters

rules:
  aspiration:
    rewrite: "{p, t, k} -> {pʰ, tʰ, kʰ} / # _ V"
    note: A voiceless stop is aspirated at the start of a word.
    examples: {"t ˈuː l": "tʰ ˈuː l"}
  coda-r:
    rewrite: "ʁ -> ɐ / V _ {C, #}"
    note: At the end of a syllable, r is a vowel, as at the levels below.
    examples: {"t ˈuː ʁ": "t ˈuː ɐ"}
