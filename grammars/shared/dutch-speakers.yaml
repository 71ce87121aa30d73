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
  1:
    rules:
      final-cluster: after-n 0.75
      fricative-devoicing: all 0.8
      final-devoicing: velar 0.35
  2:
    rules:
      w-as-v: 0.2
      fricative-devoicing: labial 0.7
      final-devoicing: velar 0.7
      medial-devoicing: 0.2
      native-r: trill 0.05
  3:
    rules:
      initial-devoicing: 0.7
      g-as-k: 0.3
      vowel-after-l: 0.7
      w-as-v: 0.7
      final-cluster: after-n 0.3
      fricative-devoicing: all 0.7
      final-devoicing: all
      medial-devoicing: 0.3
      cluster-devoicing: on
      native-r: trill 0.2
  4:
    rules:
      initial-devoicing: on
      g-as-k: 0.7
      vowel-after-l: off
      w-as-v: on
      final-cluster: off
      fricative-devoicing: all
      medial-devoicing: off
      cluster-devoicing: off
      native-r: trill
