description: What Spanish speakers do in any second language.
extends: transfer.yaml

rules:
  e-before-s:
    note: No Spanish word begins with s and a consonant, so a vowel is put first.
    versions:
      full:
        rewrite: "∅ -> ɛ / # _ s C // _ s {j, w}"
        examples: {"s t ˈɛ p": "ɛ s t ˈɛ p"}
      weak: {rewrite: "∅ -> ə / # _ s C // _ s {j, w}", examples: {"s t ˈɛ p": "ə s t ˈɛ p"}}
  b-as-v:
    rewrite: "b -> v / V _ {V, l, ɹ, r}"
    note: After a vowel, where Spanish b is a fricative, speakers who have learned v use that.
    examples: {"ɹ ˈɛ b ə l": "ɹ ˈɛ v ə l"}
  soft-stops:
    rewrite: "{b, d, ɡ} -> {β, ð, ɣ} / V _ V"
    note: Between vowels, Spanish voiced stops do not close.
    examples: {"l ˈi ɡ ə l": "l ˈi ɣ ə l"}
  sh-as-ch:
    rewrite: "ʃ -> tʃ"
    note: Most Spanish has tʃ but no ʃ.
    examples: {"ʃ ˈɛ l": "tʃ ˈɛ l"}
  strong-y:
    rewrite: "{j, dʒ} -> ʝ / # _"
    note: At the start of a word, Spanish y has friction, and serves for both yet and jet.
    examples: {"j ˈɛ s": "ʝ ˈɛ s", "dʒ ˈɛ t": "ʝ ˈɛ t"}
  h-as-jota:
    rewrite: "h -> x"
    note: The nearest Spanish sound to h is that of the letter j.
    examples: {"h ˈɛ n": "x ˈɛ n"}
  final-m:
    rewrite: "m -> n / _ #"
    note: The only nasal that ends a Spanish word is n.
    examples: {"t ˈi m": "t ˈi n"}

accents:
  1: {rules: {fricative-devoicing: all 0.8}}
  2: {rules: {z-as-s: 0.8, tense-vowels: 0.8}}
  3:
    rules:
      velar-nasal: as-n 0.8
      final-cluster: all 0.8
      cluster-devoicing: 0.8
      native-r: trill 0.8
      v-as-b: 0.8
      e-before-s: full 0.8
      soft-stops: 0.8
      sh-as-ch: 0.8
      strong-y: 0.8
      h-as-jota: 0.8
  4: {rules: {final-m: 0.8}}
