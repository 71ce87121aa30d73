description: An English speaker's reading of a foreign word, with the dark l that the levels below have.
extends: en-letters

rules:
  dark-l:
    rewrite: "l -> ɫ / V _ {C, #}"
    note: At the end of a syllable, l is velarised.
    examples: {"v ˈɛ l t": "v ˈɛ ɫ t"}
