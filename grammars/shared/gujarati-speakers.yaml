description: What Gujarati speakers do in any second language.
extends: transfer.yaml

rules:
  retroflex-stops:
    before: final-stress
    rewrite: "{t, d} -> {ʈ, ɖ}"
    note: Alveolar stops are heard as the retroflex ones of Gujarati, not the dental ones.
    examples: {"t ˈɛ n": "ʈ ˈɛ n"}
  z-as-j:
    rewrite: "{z, ʒ} -> dʒ / _ V"
    note: Gujarati has z only in loans, where it varies with dʒ.
    examples: {"z ˈɛ s t": "dʒ ˈɛ s t"}
  f-as-ph:
    rewrite: "f -> pʰ / _ V"
    note: In Gujarati, f and pʰ are one sound.
    examples: {"f ˈɪ ʃ": "pʰ ˈɪ ʃ"}
  i-before-s:
    rewrite: "∅ -> ɪ / # _ s {p, t, ʈ, k}"
    note: A vowel is put before s and a stop at the start of a word.
    examples: {"s k ˈɪ n": "ɪ s k ˈɪ n"}

accents:
  1:
    rules:
      w-as-v: 0.65
      final-cluster: after-n 0.8
      fricative-devoicing: all 0.65
      native-r: trill-in-clusters 0.3
  2:
    rules:
      retroflex-stops: 0.65
      w-as-v: 0.7
      final-cluster: after-n 0.7
      fricative-devoicing: all 0.35
      final-devoicing: velar 0.3
      native-r: trill-in-clusters 0.65
  3:
    rules:
      retroflex-stops: on
      z-as-j: 0.7
      w-as-v: on
      tense-vowels: 0.3
      velar-nasal: with-stop 0.3
      fricative-devoicing: all 0.7
      final-devoicing: velar 0.7
      cluster-devoicing: on
      native-r: trill
  4:
    rules:
      f-as-ph: 0.7
      i-before-s: 0.7
      tense-vowels: on
      velar-nasal: with-stop
      final-cluster: all
      fricative-devoicing: all
      final-devoicing: off
