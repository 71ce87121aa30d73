description: What Mandarin speakers do in any second language.
extends: transfer.yaml

rules:
  nasal-by-vowel:
    rewrite: ["n -> ŋ / {ɑ, ɔ, o, oʊ, aʊ, ʊ} _ {C, #}", "ŋ -> n / {i, ɪ, ɛ} _ #"]
    note: A Mandarin syllable ends in ŋ after a back vowel, and tends to n after a front one.
    examples: {"d ˈɔ n": "d ˈɔ ŋ", "k ˈɪ ŋ": "k ˈɪ n"}

accents:
  1: {rules: {fricative-devoicing: all 0.8}}
  2: {rules: {v-as-w: 0.8, z-as-s: 0.8, tense-vowels: 0.8}}
  3:
    rules:
      l-vocalised: 0.8
      final-cluster: all 0.8
      final-vowel: after-stops 0.8
      h-as-x: 0.8
      nasal-by-vowel: 0.8
  4: {rules: {split-clusters: 0.8}}
