name: yue-en
description: Cantonese speakers' English, from canonical (0) to the heaviest accent (4).
extends: shared/english-habits.yaml

rules:
  n-as-l:
    after: r-as-l
    rewrite: "n -> l / # _ V"
    note: For most speakers of Cantonese, n and l are one sound at the start of a word.
    examples: {"n ˈaɪ t": "l ˈaɪ t"}

# `make directions` fits the probabilities, and keeps each on its side of 0.5. Above it, a rule is typical of the level.
accents:
  1:
    note: Near-native, with no r after a vowel, and voiceless final fricatives.
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      weak-and: 0.55
      strong-forms: 0.7
      strong-article: 0.15
      short-o: 0.14
      a-as-in-all: 0.13
      final-a: 0.15
      non-rhotic: all 0.71
      broad-a: 0.31
      short-a: as-e 0.05
      other-short-a: as-a 0.16
      other-short-u: as-schwa 0.11
      short-ay: everywhere 0.2
      open-o: 0.41
      plain-o: all 0.75
      plain-e: 0.05
      schwa-as-e: 0.06
      close-o: 0.12
      close-e: 0.11
      lax-high-vowels: 0.13
      open-schwa: 0.11
      initial-th: 0.13
      voiceless-th: as-f 0.06
      other-voiceless-th: as-t 0.44
      h-dropping: 0.18
      w-as-v: 0.47
      tense-vowels: 0.06
      final-stop-dropping: 0.23
      final-fricative-dropping: 0.05
      fricative-devoicing: all 0.84
      final-devoicing: all 0.11
    examples:
      car: k ˈɑ  # no r after a vowel
  2:
    note: Replaces th, v, z, æ and the lax vowels, and devoices final stops.
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      short-o: 0.83
      short-a: as-e 0.53
      voiced-th: as-d 0.61
      voiceless-th: as-f 0.53
      v-as-w: 0.53
      z-as-s: 0.74
      tense-vowels: 0.53
      final-devoicing: all 0.74
    examples:
      think: f ˈi ŋ k  # θ as f
      this: d ˈi s     # ð as d
      very: w ˈɛ ɹ i   # v as w
      zoo: s ˈu        # z as s
      bad: b ˈɛ t      # æ as ɛ, final devoicing
  3:
    note: Turns final l into a vowel, shortens final clusters, and has l for an initial n.
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      final-a: 0.7
      broad-a: off
      short-u: as-a 0.55
      short-ay: off
      schwa-as-e: off
      close-e: off
      initial-th: off
      h-dropping: off
      w-as-v: off
      l-vocalised: 0.6
      final-cluster: all 0.81
      final-fricative-dropping: off
      n-as-l: 0.55
    examples:
      feel: f ˈi w    # l as a vowel
      last: l ˈɛ s    # a shorter cluster
      night: l ˈaɪ t  # n as l
  4:
    note: The heaviest accent, which also breaks up clusters and has s for ʃ.
    rules:
      weak-forms: 0.1
      the-and-to: 0.1
      unreduced-vowels: rounded 0.67
      sh-as-s: 0.66
      one-final-consonant: or-glide 0.76
      split-clusters: 0.73
    examples:
      she: s ˈi       # ʃ as s
      blue: b ə l ˈu  # a vowel in a cluster
