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
      w-as-v: 0.6
      final-cluster: after-n 0.2
      fricative-devoicing: all 0.6
      native-r: trill 0.6
  2:
    rules:
      retroflex-stops: 0.3
      w-as-v: 0.7
      final-cluster: after-n 0.7
      fricative-devoicing: labial 0.7
      final-devoicing: all 0.3
      native-r: trill 0.3
  3:
    rules:
      retroflex-stops: 0.7
      z-as-j: 0.7
      w-as-v: on
      tense-vowels: all 0.3
      velar-nasal: with-stop 0.3
      fricative-devoicing: sibilants 0.7
      final-devoicing: all 0.7
      cluster-devoicing: on
      native-r: trill 0.7
  4:
    rules:
      retroflex-stops: on
      f-as-ph: 0.7
      i-before-s: 0.7
      tense-vowels: all
      velar-nasal: with-stop
      final-cluster: off
      fricative-devoicing: sibilants
      final-devoicing: off
      native-r: trill
