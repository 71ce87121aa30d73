description: What Thai speakers do in any second language.
extends: transfer.yaml

rules:
  sh-as-ch:
    rewrite: "ʃ -> tʃ / _ V"
    note: Thai has an affricate but no ʃ.
    examples: {"ʃ ˈɛ l": "tʃ ˈɛ l"}
  one-final-consonant:
    rewrite: "C C* -> ∅ / V [+consonantal] _ #"
    note: A Thai syllable ends in at most one consonant, and the first of a cluster stays.
    examples: {"l ˈɪ ŋ k s": "l ˈɪ ŋ"}
  final-stopping:
    rewrite: "{f, v, s, z, ʃ, ʒ, tʃ, dʒ} -> {p, p, t, t, t, t, t, t} / V _ #"
    note: The only obstruents that end a Thai syllable are p, t and k.
    examples: {"l ˈi f": "l ˈi p"}
  split-s-clusters:
    rewrite: "∅ -> ə / # s _ C"
    note: A short vowel divides s from the consonant after it.
    examples: {"s k ˈɪ n": "s ə k ˈɪ n"}
  r-as-l:
    rewrite: "{ɹ, r, ʁ} -> l / _ V"
    note: In everyday Thai, r is said as l.
    examples: {"ɹ ˈɛ s t": "l ˈɛ s t"}

accents:
  1:
    rules:
      tense-vowels: 0.15
      final-cluster: after-n 0.75
      final-devoicing: all 0.65
  2:
    rules:
      v-as-w: 0.7
      z-as-s: 0.65
      l-vocalised: 0.35
      tense-vowels: 0.65
      final-cluster: after-n 0.85
      final-devoicing: velar 0.75
      sh-as-ch: 0.25
  3:
    rules:
      final-stress: on
      v-as-w: on
      z-as-s: on
      l-vocalised: 0.7
      raising-before-velars: 0.7
      tense-vowels: 0.3
      final-cluster: all 0.7
      final-devoicing: all
      cluster-devoicing: on
      sh-as-ch: 0.7
      one-final-consonant: 0.7
  4:
    rules:
      raising-before-velars: off
      tense-vowels: on
      final-cluster: all
      one-final-consonant: on
      final-stopping: 0.7
      split-s-clusters: 0.7
      r-as-l: 0.7
