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
  v-as-b:
    rewrite: "v -> b"
    note: Spanish b and v are one sound.
    examples: {"v ˈɛ s t": "b ˈɛ s t"}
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
    rewrite: "j -> ʝ / # _"
    note: At the start of a word, Spanish y has friction.
    examples: {"j ˈɛ s": "ʝ ˈɛ s"}
  h-as-jota:
    rewrite: "h -> x"
    note: The nearest Spanish sound to h is that of the letter j.
    examples: {"h ˈɛ n": "x ˈɛ n"}
  final-m:
    rewrite: "m -> n / _ #"
    note: The only nasal that ends a Spanish word is n.
    examples: {"t ˈi m": "t ˈi n"}

accents:
  1:
    rules:
      z-as-s: 0.2
      tense-vowels: 0.15
      final-cluster: after-n 0.95
      fricative-devoicing: all 0.65
      b-as-v: 0.25
  2:
    rules:
      z-as-s: 0.65
      tense-vowels: 0.65
      velar-nasal: as-n 0.35
      velar-final-n: 0.05
      final-cluster: after-n 0.85
      final-devoicing: all 0.35
      native-r: trill 0.25
      e-before-s: weak 0.35
      v-as-b: 0.25
      b-as-v: 0.65
      soft-stops: 0.25
      sh-as-ch: 0.05
  3:
    rules:
      z-as-s: on
      tense-vowels: off
      velar-nasal: as-n 0.7
      velar-final-n: 0.15
      final-cluster: all 0.8
      final-stop-dropping: 0.65
      final-devoicing: all 0.65
      cluster-devoicing: on
      native-r: trill 0.2
      e-before-s: weak 0.65
      v-as-b: 0.7
      b-as-v: 0.7
      soft-stops: 0.7
      sh-as-ch: 0.2
      strong-y: 0.7
      h-as-jota: 0.3
      final-m: 0.3
  4:
    rules:
      tense-vowels: on
      velar-nasal: as-n
      velar-final-n: off
      final-cluster: off
      final-stop-dropping: off
      fricative-devoicing: all
      final-devoicing: off
      cluster-devoicing: off
      native-r: trill
      e-before-s: full
      v-as-b: on
      b-as-v: off
      soft-stops: on
      sh-as-ch: 0.35
      h-as-jota: 0.7
      final-m: 0.7
