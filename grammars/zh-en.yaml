name: zh-en
description: Mandarin Chinese speakers' English, from canonical (0) to the heaviest accent (4).
extends: [shared/english-learners.yaml, shared/mandarin-speakers.yaml, shared/english-habits.yaml]

rules:
  ow-before-n:
    rewrite: "aʊ -> ɑ / _ n"
    note: Down is fitted to the Mandarin rhyme ang.
    examples: {"d ˈaʊ n": "d ˈɑ n"}

# `make directions` fits the weights and probabilities. A rule above 0.5 is typical of its level, and stays so.
accents:
  0:
    weight: 0.83
  1:
    note: Near-native, with a plain o and voiceless final fricatives.
    weight: 3.51
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      weak-and: 0.82
      strong-forms: 0.89
      strong-article: 0.13
      weak-prepositions: 0.87
      lax-function-words: 0.04
      short-o: 0.34
      long-o: 0.27
      a-as-in-all: 0.29
      unreduced-i: 0.13
      unreduced-vowels: rounded 0.24
      non-rhotic: all 0.39
      r-as-schwa: 0.04
      open-e: 0.16
      weak-i: 0.08
      broad-a: 0.34
      short-a: as-e 0.03
      other-short-a: as-a 0.12
      short-ay: everywhere 0.16
      short-ow: 0.34
      short-eye: 0.22
      open-o: 0.18
      plain-o: all 0.84
      plain-e: 0.08
      schwa-as-e: final 0.05
      close-o: 0.03
      short-ee: 0.04
      lax-high-vowels: back 0.08
      open-schwa: 0.03
      weak-h: 0.05
      affricated-tr: 0.08
      initial-th: 0.35
      voiced-th: as-d 0.32
      voiceless-th: as-s 0.2
      w-as-v: 0.19
      z-as-s: 0.39
      l-vocalised: 0.18
      l-dropping: 0.35
      raising-before-velars: 0.19
      tense-vowels: 0.09
      velar-final-n: 0.05
      final-n-dropping: 0.03
      final-cluster: all 0.44
      final-stop-dropping: 0.31
      fricative-devoicing: all 0.57
      final-devoicing: all 0.18
      nasal-by-vowel: 0.06
    examples:
      dogs: d ˈɑ ɡ s  # final z as s
  2:
    note: Replaces th, v, z, æ, ʌ and the lax vowels.
    weight: 0.44
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      british-forms: 0.92
      weak-prepositions: off
      short-o: 0.84
      short-a: as-e 0.55
      short-u: as-a 0.55
      initial-th: off
      voiced-th: as-d 0.81
      other-voiced-th: as-z 0.07
      voiceless-th: as-s 0.58
      v-as-w: 0.87
      z-as-s: 0.58
      tense-vowels: 0.55
    examples:
      think: s ˈi ŋ k  # θ as s
      very: w ˈɛ ɹ i   # v as w
      ship: ʃ ˈi p     # ɪ as i
      zoo: s ˈu        # z as s
  3:
    note: Turns final l into a vowel, shortens final clusters, and adds a vowel after a final stop.
    weight: 0.13
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      weak-and: 0.07
      strong-forms: on
      british-forms: on
      short-o: on
      final-a: 0.86
      unreduced-vowels: off
      r-as-schwa: off
      short-a: as-e
      short-u: as-a
      plain-o: all
      voiced-th: as-d
      voiceless-th: as-s
      v-as-w: on
      z-as-s: on
      l-vocalised: 0.8
      l-dropping: off
      tense-vowels: on
      velar-final-n: off
      final-cluster: all 0.71
      fricative-devoicing: all
      final-vowel: after-stops 0.55
      h-as-x: 0.81
      nasal-by-vowel: 0.71
      ow-before-n: 0.8
    examples:
      milk: m ˈi w k ə  # l as a vowel
      bed: b ˈɛ d ə     # a vowel after a final stop
      last: l ˈɛ s      # a shorter cluster
      down: d ˈaʊ ŋ     # n as ŋ after a back vowel
      house: x ˈaʊ s    # h as x
  4:
    note: The heaviest accent, which also breaks up clusters and has no r after a vowel.
    weight: 0.09
    letter-to-sound: shared/mandarin-reading.yaml
    rules:
      weak-forms: off
      the-and-to: off
      weak-and: off
      unreduced-vowels: rounded
      non-rhotic: all 0.81
      short-ay: 0.76
      split-clusters: 0.8
    examples:
      class: k ə l ˈɛ s  # a vowel in a cluster
