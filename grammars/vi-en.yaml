name: vi-en
description: Vietnamese speakers' English, from canonical (0) to the heaviest accent (4).
extends: shared/english-habits.yaml

rules:
  final-l-as-n:
    before: l-vocalised
    rewrite: "l -> n / V _ #"
    note: No Vietnamese syllable ends in l, and n has its place.
    examples: {"b ˈɛ l": "b ˈɛ n"}
  final-t-as-s:
    after: final-cluster
    rewrite: "t -> s / V _ #"
    note: Vietnamese has t where English has a final s, and learners put the s back in too many words.
    examples: {"b ˈɛ t": "b ˈɛ s"}

# `make directions` fits the weights and probabilities. A rule above 0.5 is typical of its level, and stays so.
accents:
  0:
    weight: 0.92
  1:
    note: Near-native, with no r after a vowel, and voiceless final fricatives.
    weight: 3.43
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      weak-and: 0.9
      strong-forms: 0.93
      strong-article: 0.12
      british-forms: 0.43
      weak-prepositions: 0.76
      lax-function-words: 0.03
      long-o: 0.18
      a-as-in-all: 0.19
      unreduced-i: 0.12
      s-as-spelled: 0.33
      non-rhotic: all 0.63
      r-as-schwa: 0.06
      open-e: 0.12
      open-er: 0.07
      broad-a: 0.17
      short-a: as-a 0.04
      other-short-a: as-e 0.08
      short-u: as-a 0.12
      short-ay: everywhere 0.13
      short-ow: 0.2
      short-eye: 0.08
      open-o: 0.12
      plain-o: all 0.9
      schwa-as-e: final 0.05
      close-o: 0.03
      short-ee: 0.09
      lax-high-vowels: back 0.06
      open-schwa: 0.05
      weak-h: 0.05
      initial-th: 0.55
      voiced-th: as-d 0.34
      voiceless-th: as-t 0.29
      other-voiceless-th: as-f 0.06
      j-as-zh: not-initial 0.45
      final-l-as-n: 0.03
      l-vocalised: 0.15
      l-dropping: 0.3
      tense-vowels: 0.14
      velar-nasal: as-n 0.12
      final-n-dropping: 0.04
      final-cluster: all 0.32
      final-t-as-s: 0.05
      final-stop-dropping: any-place 0.14
      final-fricative-dropping: 0.07
      fricative-devoicing: all 0.61
      final-devoicing: all 0.09
      p-as-b: 0.11
      sh-as-s: 0.04
    examples:
      car: k ˈɑ  # no r after a vowel
  2:
    note: Replaces th, æ, the lax vowels and the glide of late, and devoices final stops.
    weight: 0.43
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      british-forms: 0.85
      weak-prepositions: off
      short-o: 0.88
      short-a: as-a 0.55
      plain-e: 0.85
      voiced-th: as-d 0.78
      voiceless-th: as-t 0.64
      tense-vowels: 0.55
      final-devoicing: all 0.69
    examples:
      think: t ˈi ŋ k   # θ as t
      mother: m ˈʌ d ə  # ð as d
      bed: b ˈɛ t       # final devoicing
      ship: ʃ ˈi p      # ɪ as i
  3:
    note: Ends a word in one consonant at most, and never in a fricative or l.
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
      r-as-schwa: off
      vowel-plus-r: on
      short-a: as-a
      short-u: off
      plain-o: all
      plain-e: on
      voiced-th: as-d
      voiceless-th: as-t
      final-l-as-n: off
      l-vocalised: 0.79
      l-dropping: off
      tense-vowels: on
      velar-nasal: off
      final-t-as-s: off
      fricative-devoicing: all
      final-devoicing: all
      one-final-consonant: or-glide 0.67
      final-stopping: 0.55
    examples:
      last: l ˈa t       # one final consonant
      bus: b ˈʌ t        # a final fricative as a stop
      feel: f ˈi w       # no final l
      value: v ˈa l j u  # but l stays before j
  4:
    note: The heaviest accent, which also breaks up clusters and has s for ʃ.
    weight: 0.09
    rules:
      weak-forms: off
      the-and-to: off
      weak-and: off
      unreduced-vowels: rounded
      sh-as-s: 0.77
      split-clusters: 0.76
    examples:
      she: s ˈi       # ʃ as s
      blue: b ə l ˈu  # a vowel in a cluster
