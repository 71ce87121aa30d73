description: What Thai speakers do in any second language.
extends: transfer.yaml

rules:
  sh-as-ch:
    rewrite: "ʃ -> tʃ / _ V"
    note: Thai has an affricate but no ʃ.
    examples: {"ʃ ˈɛ l": "tʃ ˈɛ l"}
  split-s-clusters:
    rewrite: "∅ -> ə / # s _ C"
    note: A short vowel divides s from the consonant after it.
    examples: {"s k ˈɪ n": "s ə k ˈɪ n"}

accents:
  1: {rules: {fricative-devoicing: all 0.8}}
  2: {rules: {v-as-w: 0.8, z-as-s: 0.8, tense-vowels: 0.8, final-devoicing: all 0.8}}
  3:
    rules:
      final-stress: on
      l-vocalised: 0.8
      one-final-consonant: or-glide 0.8
      final-stopping: 0.8
      sh-as-ch: 0.8
  4: {rules: {r-as-l: 0.8, split-s-clusters: 0.8}}
