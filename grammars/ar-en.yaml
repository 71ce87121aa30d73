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

# `make directions` fits the probabilities, and keeps each on its side of 0.5. Above it, a rule is typical of the level.
accents:
  1:
    note: Near-native, with a plain o.
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      weak-and: 0.86
      strong-forms: 0.89
      strong-article: 0.15
      short-o: 0.9
      o-as-in-love: 0.35
      a-as-in-all: 0.16
      final-a: 0.1
      unreduced-i: 0.14
      vowels-before-r: stressed-er 0.44
      non-rhotic: all 0.22
      short-a: as-a 0.07
      other-short-a: as-e 0.1
      short-ay: everywhere 0.41
      open-o: 0.38
      plain-o: all 0.79
      schwa-as-e: 0.05
      close-o: 0.09
      lax-high-vowels: 0.1
      open-i: 0.07
      open-schwa: 0.46
      initial-th: 0.39
      voiceless-th: as-s 0.26
      other-voiceless-th: as-t 0.24
      final-tap: 0.05
      w-as-v: 0.14
      j-as-zh: 0.47
      z-as-s: 0.31
      tense-vowels: 0.13
      final-cluster: all 0.29
      final-stop-dropping: 0.13
      final-fricative-dropping: 0.07
      fricative-devoicing: all 0.21
      final-devoicing: all 0.35
      native-r: trill 0.44
      b-as-p: 0.14
      p-as-b: 0.06
      sh-as-s: 0.13
    examples:
      go: ɡ ˈo  # oʊ as o
  2:
    note: Replaces p, v and the glide of late, and trills r.
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      o-as-in-love: 0.69
      final-a: 0.53
      vowel-plus-r: 1
      plain-e: 0.89
      native-r: trill 0.89
      p-as-b: 0.53
      v-as-f: 0.53
    examples:
      park: b ˈɑ r k  # p as b, and a trill
      very: f ˈɛ r i  # v as f
      day: d ˈe       # eɪ as e
  3:
    note: Has fewer vowels, and breaks up clusters.
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      unreduced-i: 0.57
      unreduced-vowels: rounded 0.64
      vowels-before-r: off
      short-a: as-a 0.53
      short-u: as-a 0.53
      short-ay: off
      schwa-as-e: off
      close-short-e: 0.55
      voiceless-th: off
      final-tap: off
      w-as-v: off
      j-as-zh: off
      velar-nasal: with-stop 0.62
      final-fricative-dropping: off
      b-as-p: off
      sh-as-s: off
      i-before-s: 0.57
      three-consonants: 0.79
    examples:
      pen: b ˈɪ n              # ɛ as ɪ
      street: ɪ s t ɪ r ˈi t   # a vowel before s and a stop
      next: n ˈɪ k s ɪ t       # a vowel among three consonants
      singing: s ˈɪ ŋ ɡ ɪ ŋ ɡ  # ŋ with ɡ
      bed: b ˈɪ d              # a final d keeps its voice
  4:
    note: The heaviest accent, which has ʃ for tʃ, and s and z for th as in Cairo and Damascus.
    rules:
      weak-forms: 0.1
      the-and-to: 0.1
      initial-th: off
      voiced-th: as-z 0.61
      voiceless-th: as-s 0.73
      ch-as-sh: 0.81
    examples:
      think: s ˈɪ ŋ k  # θ as s
      cheap: ʃ ˈi b    # tʃ as ʃ
