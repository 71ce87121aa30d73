name: ar-en
description: Arabic speakers' English, from canonical (0) to the heaviest accent (4).
extends: shared/english-habits.yaml

rules:
  close-short-e:
    after: open-i
    rewrite: "ɛ -> ɪ // _ ɹ"
    note: Arabic has one short front vowel, so pen sounds like pin.
    examples: {"p ˈɛ n": "p ˈɪ n"}
  v-as-f:
    after: r-as-l
    rewrite: "v -> f"
    note: Arabic has f but no v.
    examples: {"v ˈɛ s t": "f ˈɛ s t"}
  ch-as-sh:
    rewrite: "tʃ -> ʃ"
    note: Most Arabic has ʃ but no tʃ.
    examples: {"tʃ ˈɛ s": "ʃ ˈɛ s"}
  three-consonants:
    rewrite: "∅ -> ɪ / V [-sonorant] [-sonorant] _ [+consonantal]"
    note: Three consonants do not stand together, and a vowel comes after the second.
    examples: {"n ˈɛ k s t": "n ˈɛ k s ɪ t"}

# `make directions` fits the weights and probabilities. A rule above 0.5 is typical of its level, and stays so.
accents:
  0:
    weight: 0.75
  1:
    note: Near-native, with a plain o.
    weight: 3.6
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      weak-and: 0.73
      strong-forms: 0.95
      strong-article: 0.17
      weak-prepositions: 0.79
      lax-function-words: 0.07
      short-o: 0.82
      long-o: 0.27
      a-as-in-all: 0.19
      unreduced-vowels: rounded 0.1
      s-as-spelled: 0.35
      non-rhotic: all 0.37
      broad-a: 0.24
      raising-before-nasals: unstressed 0.4
      short-a: as-a 0.03
      other-short-a: as-e 0.05
      short-u: as-a 0.1
      short-ay: everywhere 0.18
      open-o: 0.26
      plain-o: all 0.81
      plain-e: 0.05
      schwa-as-e: final 0.03
      close-o: 0.13
      close-e: 0.04
      short-ee: 0.07
      lax-high-vowels: back 0.05
      open-i: 0.03
      open-schwa: 0.06
      weak-h: 0.04
      weak-t: 0.09
      initial-th: 0.34
      voiced-th: as-z 0.07
      voiceless-th: as-s 0.17
      other-voiceless-th: as-t 0.31
      final-tap: 0.03
      j-as-zh: 0.42
      raising-before-velars: 0.19
      tense-vowels: 0.15
      final-cluster: all 0.31
      final-fricative-dropping: 0.06
      fricative-devoicing: all 0.2
      final-devoicing: all 0.23
      native-r: trill 0.05
      b-as-p: 0.03
      p-as-b: 0.11
    examples:
      go: ɡ ˈo  # oʊ as o
  2:
    note: Replaces p, v and the glide of late, and trills r.
    weight: 0.43
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      british-forms: 0.84
      weak-prepositions: off
      final-a: 0.88
      vowel-plus-r: on
      plain-e: 0.55
      native-r: trill 0.89
      p-as-b: 0.58
      v-as-f: 0.71
    examples:
      park: b ˈɑ r k  # p as b, and a trill
      very: f ˈɛ r i  # v as f
      day: d ˈe       # eɪ as e
  3:
    note: Has fewer vowels, and breaks up clusters.
    weight: 0.13
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      weak-and: 0.07
      strong-forms: on
      british-forms: on
      short-o: on
      final-a: on
      unreduced-i: 0.8
      unreduced-vowels: rounded 0.78
      short-a: as-a 0.58
      short-u: as-a 0.69
      plain-o: all
      plain-e: on
      open-i: off
      close-short-e: 0.55
      voiced-th: off
      tense-vowels: off
      velar-nasal: with-stop 0.65
      native-r: trill
      b-as-p: off
      p-as-b: on
      i-before-s: 0.6
      v-as-f: on
      three-consonants: 0.79
    examples:
      pen: b ˈɪ n              # ɛ as ɪ
      street: ɪ s t ɪ r ˈi t   # a vowel before s and a stop
      next: n ˈɪ k s ɪ t       # a vowel among three consonants
      singing: s ˈɪ ŋ ɡ ɪ ŋ ɡ  # ŋ with ɡ
      bed: b ˈɪ d              # a final d keeps its voice
  4:
    note: The heaviest accent, which has ʃ for tʃ, and s and z for th as in Cairo and Damascus.
    weight: 0.09
    rules:
      weak-forms: off
      the-and-to: off
      weak-and: off
      o-as-in-love: 0.8
      unreduced-vowels: rounded
      voiced-th: as-z 0.82
      voiceless-th: as-s 0.78
      fricative-devoicing: off
      ch-as-sh: 0.8
    examples:
      think: s ˈɪ ŋ k  # θ as s
      cheap: ʃ ˈi b    # tʃ as ʃ
