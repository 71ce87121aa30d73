description: What German speakers do in any second language.
extends: transfer.yaml

rules:
  voiceless-affricate:
    rewrite: "{dʒ, ʒ} -> {tʃ, ʃ}"
    note: German has ʒ and dʒ only in loans, and many speakers devoice them there too.
    examples: {"ʒ ˈɛ l": "ʃ ˈɛ l"}
  initial-s:
    rewrite: "s -> z / # _ V"
    note: A German word begins with z before a vowel, never with s.
    examples: {"s ˈɛ t": "z ˈɛ t"}
  sp-st:
    rewrite: "s -> ʃ / # _ {p, t}"
    note: German words begin with ʃp and ʃt.
    examples: {"s t ˈɛ p": "ʃ t ˈɛ p"}
  r-vocalised:
    rewrite: ["ə {ɹ, ʁ, r} -> ɐ / _ {C, #}", "{ɹ, ʁ, r} -> ɐ / V _ {C, #}"]
    note: At the end of a syllable, German r is a vowel.
    examples: {"p ˈɔ ɹ t": "p ˈɔ ɐ t"}
  glottal-onset:
    rewrite: "∅ -> ʔ / # _ V"
    note: A German word cannot begin with a bare vowel.
    examples: {"ˈɛ l m": "ʔ ˈɛ l m"}

accents:
  1: {rules: {fricative-devoicing: 0.6, final-devoicing: 0.3}}
  2: {rules: {fricative-devoicing: on, final-devoicing: 0.8, voiceless-affricate: 0.6, w-as-v: 0.3, r-vocalised: 0.6}}
  3: {rules: {final-devoicing: on, cluster-devoicing: on, initial-s: 0.2, glottal-onset: 0.2, native-r: uvular 0.3}}
  4: {rules: {w-as-v: on, native-r: uvular, initial-s: 0.7, sp-st: 0.7, r-vocalised: 0.3}}
