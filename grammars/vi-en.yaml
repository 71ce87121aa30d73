name: vi-en
description: Vietnamese speakers' English, from canonical (0) to the heaviest accent (4).
extends: shared/english-habits.yaml

rules:
  final-l-as-n:
    before: l-vocalised
    rewrite: "l -> n / V _ #"
    note: No Vietnamese syllable ends in l, and n has its place.
    examples: {"b ˈɛ l": "b ˈɛ n"}

# `make directions` fits the probabilities, and keeps each on its side of 0.5. Above it, a rule is typical of the level.
accents:
  1:
    note: Near-native, with no r after a vowel, and voiceless final fricatives.
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      weak-and: 0.71
      strong-forms: 0.74
      strong-article: 0.15
      short-o: 0.22
      o-as-in-love: 0.13
      a-as-in-all: 0.31
      final-a: 0.15
      unreduced-i: 0.11
      non-rhotic: all 0.91
      r-as-schwa: 0.16
      open-e: 0.11
      raising-before-nasals: 0.32
      short-a: as-a 0.08
      other-short-a: as-e 0.07
      short-ay: everywhere 0.23
      open-o: 0.25
      plain-o: all 0.8
      schwa-as-e: 0.04
      short-ee: 0.47
      lax-high-vowels: 0.08
      open-schwa: 0.04
      final-voicing: 0.12
      initial-th: 0.83
      voiceless-th: as-t 0.13
      other-voiceless-th: as-f 0.11
      final-tap: 0.03
      h-dropping: 0.07
      w-as-v: 0.11
      z-as-s: 0.34
      final-l-as-n: 0.06
      l-vocalised: 0.21
      l-dropping: 0.26
      tense-vowels: 0.07
      velar-nasal: as-n 0.11
      final-n-dropping: 0.09
      final-cluster: all 0.31
      final-stop-dropping: 0.29
      final-fricative-dropping: 0.06
      fricative-devoicing: all 0.53
      final-devoicing: all 0.15
      native-r: trill 0.13
      p-as-b: 0.26
    examples:
      car: k ˈɑ  # no r after a vowel
  2:
    note: Replaces th, æ, the lax vowels and the glide of late, and devoices final stops.
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      short-o: 0.89
      short-a: as-a 0.53
      plain-e: 0.79
      voiced-th: as-d 0.68
      voiceless-th: as-t 0.58
      tense-vowels: 0.53
      final-devoicing: all 0.63
    examples:
      think: t ˈi ŋ k   # θ as t
      mother: m ˈʌ d ə  # ð as d
      bed: b ˈɛ t       # final devoicing
      ship: ʃ ˈi p      # ɪ as i
  3:
    note: Ends a word in one consonant at most, and never in a fricative or l.
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      o-as-in-love: 0.68
      final-a: 0.7
      unreduced-i: off
      r-as-schwa: off
      open-e: off
      raising-before-nasals: off
      short-ay: off
      schwa-as-e: off
      final-voicing: off
      final-tap: off
      h-dropping: off
      w-as-v: off
      l-vocalised: 0.6
      velar-nasal: off
      final-n-dropping: off
      final-fricative-dropping: off
      native-r: off
      p-as-b: off
      one-final-consonant: or-glide 0.67
      final-stopping: 0.53
    examples:
      last: l ˈa t  # one final consonant
      bus: b ˈʌ t   # a final fricative as a stop
      feel: f ˈi w  # no final l
  4:
    note: The heaviest accent, which also breaks up clusters and has s for ʃ.
    rules:
      weak-forms: 0.1
      the-and-to: 0.1
      unreduced-vowels: rounded 0.72
      sh-as-s: 0.6
      split-clusters: 0.53
    examples:
      she: s ˈi       # ʃ as s
      blue: b ə l ˈu  # a vowel in a cluster
