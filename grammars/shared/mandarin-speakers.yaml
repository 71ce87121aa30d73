description: What Mandarin speakers do in any second language.
extends: transfer.yaml

rules:
  nasal-by-vowel:
    rewrite: ["n -> ŋ / {ɑ, ɔ, o, oʊ, aʊ, ʊ} _ {C, #}", "ŋ -> n / {i, ɪ, ɛ} _ #"]
    note: A Mandarin syllable ends in ŋ after a back vowel, and tends to n after a front one.
    examples: {"d ˈɔ n": "d ˈɔ ŋ", "k ˈɪ ŋ": "k ˈɪ n"}
  h-as-x:
    rewrite: "h -> x"
    note: Mandarin h is velar.
    examples: {"h ˈɛ n": "x ˈɛ n"}
  split-clusters:
    rewrite: "∅ -> ə / {p, b, k, ɡ, f} _ l"
    note: Mandarin has no clusters, and a vowel divides an obstruent from l.
    examples: {"f l ˈɪ p": "f ə l ˈɪ p"}

accents:
  1:
    rules:
      tense-vowels: 0.2
      final-cluster: after-n 0.7
      fricative-devoicing: all 0.65
      final-devoicing: all 0.3
  2:
    rules:
      v-as-w: 0.7
      z-as-s: 0.65
      l-vocalised: 0.2
      tense-vowels: 0.65
      velar-final-n: 0.3
      final-cluster: after-n 0.65
      final-devoicing: all 0.65
  3:
    rules:
      v-as-w: on
      z-as-s: on
      l-vocalised: 0.65
      raising-before-velars: 0.65
      tense-vowels: 0.25
      velar-final-n: 0.65
      final-cluster: all 0.7
      final-stop-dropping: 0.8
      final-devoicing: all 0.25
      cluster-devoicing: on
      nasal-by-vowel: 0.3
      h-as-x: 0.2
  4:
    rules:
      l-vocalised: 0.7
      raising-before-velars: off
      tense-vowels: on
      velar-final-n: on
      final-cluster: all
      final-stop-dropping: off
      fricative-devoicing: all
      final-devoicing: off
      final-vowel: after-voiced-stops 0.7
      nasal-by-vowel: on
      h-as-x: 0.7
      split-clusters: 0.7
