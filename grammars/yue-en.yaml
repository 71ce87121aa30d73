name: yue-en
description: Cantonese speakers' English, from canonical (0) to the heaviest accent (4).
extends: shared/english-habits.yaml

rules:
  n-as-l:
    after: r-as-l
    rewrite: "n -> l / # _ V"
    note: For most speakers of Cantonese, n and l are one sound at the start of a word.
    examples: {"n ˈaɪ t": "l ˈaɪ t"}

# `make directions` fits the weights and probabilities. A rule above 0.5 is typical of its level, and stays so.
accents:
  0:
    weight: 1.03
  1:
    note: Near-native, with no r after a vowel, and voiceless final fricatives.
    weight: 3.32
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      weak-and: 0.9
      strong-forms: 0.88
      strong-article: 0.2
      british-forms: 0.45
      weak-prepositions: 0.81
      lax-function-words: 0.03
      long-o: 0.29
      a-as-in-all: 0.22
      non-rhotic: all 0.55
      open-e: 0.07
      open-er: 0.06
      weak-i: 0.04
      weak-a: 0.11
      broad-a: 0.34
      short-a: as-e 0.03
      other-short-a: as-a 0.07
      short-u: as-a 0.12
      short-ay: everywhere 0.16
      short-ow: 0.29
      short-eye: 0.06
      open-o: 0.2
      plain-o: all 0.82
      plain-e: 0.08
      schwa-as-e: final 0.03
      close-o: 0.05
      short-ee: 0.3
      lax-high-vowels: back 0.04
      open-schwa: 0.03
      weak-h: 0.06
      voiced-th: as-d 0.31
      voiceless-th: as-f 0.04
      other-voiceless-th: as-t 0.33
      w-as-v: 0.06
      z-as-s: 0.22
      l-vocalised: 0.06
      raising-before-velars: 0.13
      final-cluster: all 0.36
      final-stop-dropping: any-place 0.12
      final-fricative-dropping: 0.05
      fricative-devoicing: all 0.6
      final-devoicing: all 0.1
    examples:
      car: k ˈɑ  # no r after a vowel
  2:
    note: Replaces th, v, z, æ and the lax vowels, and devoices final stops.
    weight: 0.43
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      british-forms: 0.82
      weak-prepositions: off
      short-o: 0.91
      short-a: as-e 0.55
      voiced-th: as-d 0.81
      voiceless-th: as-f 0.55
      v-as-w: 0.78
      z-as-s: 0.78
      tense-vowels: 0.55
      final-devoicing: all 0.68
    examples:
      think: f ˈi ŋ k  # θ as f
      this: d ˈi s     # ð as d
      very: w ˈɛ ɹ i   # v as w
      zoo: s ˈu        # z as s
      bad: b ˈɛ t      # æ as ɛ, final devoicing
  3:
    note: Turns final l into a vowel, shortens final clusters, and has l for an initial n.
    weight: 0.13
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      weak-and: 0.08
      strong-forms: on
      british-forms: on
      short-o: on
      final-a: 0.85
      non-rhotic: all
      vowel-plus-r: on
      short-a: as-e
      short-u: as-a 0.74
      plain-o: all
      voiced-th: as-d
      voiceless-th: as-f
      v-as-w: on
      z-as-s: on
      l-vocalised: 0.55
      tense-vowels: on
      final-cluster: all 0.81
      fricative-devoicing: all
      final-devoicing: all
      n-as-l: 0.72
    examples:
      feel: f ˈi w    # l as a vowel
      last: l ˈɛ s    # a shorter cluster
      night: l ˈaɪ t  # n as l
  4:
    note: The heaviest accent, which also breaks up clusters and has s for ʃ.
    weight: 0.09
    rules:
      weak-forms: off
      the-and-to: off
      weak-and: off
      unreduced-vowels: rounded
      sh-as-s: 0.78
      one-final-consonant: or-glide 0.82
      split-clusters: 0.79
    examples:
      she: s ˈi       # ʃ as s
      blue: b ə l ˈu  # a vowel in a cluster
