description: What Dutch speakers do in any second language.
extends: transfer.yaml

rules:
  initial-devoicing:
    before: w-as-v
    rewrite: "{v, z, dʒ} -> {f, s, tʃ} / # _"
    note: In the Netherlands, fricatives lose their voice at the start of a word.
    examples: {"z ˈɛ s t": "s ˈɛ s t"}
  g-as-k:
    rewrite: "ɡ -> k"
    note: Dutch has ɡ only in loans.
    examples: {"ɡ ˈɛ t": "k ˈɛ t"}
  vowel-after-l:
    rewrite: "∅ -> ə / V l _ {m, p, f, k} #"
    note: A schwa divides l from a final labial or velar.
    examples: {"f ˈɪ l m": "f ˈɪ l ə m"}

accents:
  1: {rules: {fricative-devoicing: all 0.8}}
  2: {rules: {final-devoicing: all 0.8}}
  3: {rules: {initial-devoicing: 0.8, vowel-after-l: 0.8, w-as-v: 0.8, final-devoicing: all}}
  4: {rules: {g-as-k: 0.8, native-r: trill 0.8}}
