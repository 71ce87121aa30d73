name: learner-en
description: The English of learners of any other first language, with the habits that most have in common.
extends: shared/english-habits.yaml

# `make directions` fits the probabilities, and keeps each on its side of 0.5. Above it, a rule is typical of the level.
accents:
  1:
    note: Near-native, with full vowels in function words, a plain o, and s for a final z.
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      weak-and: 0.92
      strong-forms: 0.95
      strong-article: 0.15
      short-o: 0.47
      a-as-in-all: 0.34
      final-a: 0.15
      vowels-before-r: stressed-er 0.47
      non-rhotic: all 0.33
      broad-a: 0.25
      short-a: as-a 0.08
      other-short-a: as-e 0.12
      other-short-u: as-schwa 0.44
      short-ay: everywhere 0.07
      open-o: 0.31
      plain-o: all 0.79
      plain-e: 0.4
      close-e: 0.14
      lax-high-vowels: 0.05
      open-schwa: 0.3
      final-voicing: 0.02
      initial-th: 0.43
      final-th: 0.38
      voiceless-th: as-t 0.05
      final-tap: 0.06
      w-as-v: 0.09
      z-as-s: 0.35
      tense-vowels: 0.02
      final-cluster: all 0.37
      final-stop-dropping: 0.13
      final-fricative-dropping: 0.14
      fricative-devoicing: alveolar 0.58
      final-devoicing: all 0.29
      native-r: trill 0.31
      sh-as-s: 0.41
    examples:
      go: ɡ ˈo        # oʊ as o
      dogs: d ˈɑ ɡ s  # final z as s
  2:
    note: Replaces th and the lax vowels.
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      short-o: 0.73
      final-a: 0.72
      voiced-th: as-d 0.7
      voiceless-th: as-t 0.78
      tense-vowels: 0.53
    examples:
      think: t ˈi ŋ k  # θ as t
      this: d ˈi s     # ð as d
      ship: ʃ ˈi p     # ɪ as i
  3:
    note: Also replaces æ, ʌ and r, and devoices final obstruents.
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      o-as-in-love: 0.91
      unreduced-i: 0.79
      unreduced-vowels: rounded 0.67
      vowels-before-r: off
      vowel-plus-r: 1
      broad-a: off
      short-a: as-a 0.53
      short-u: as-a 0.81
      short-ay: off
      plain-e: 0.53
      close-e: off
      final-voicing: off
      initial-th: off
      final-th: off
      final-tap: off
      final-fricative-dropping: off
      final-devoicing: all 0.63
      native-r: trill 0.53
      sh-as-s: off
    examples:
      cat: k ˈa t        # æ as a
      red: r ˈɛ t        # a trill, and final devoicing
      lemon: l ˈɛ m ɔ n  # no weak vowel
  4:
    note: Has five vowels, and reads them by their letters.
    rules:
      weak-forms: 0.1
      the-and-to: 0.1
      strong-forms: final-o 0.93
      strong-article: off
      a-as-in-all: 0.53
      unreduced-vowels: all 0.67
      vowels-before-r: all 0.95
      silent-letters: 0.65
      letter-vowels: full-syllables 0.67
      non-rhotic: off
      open-o: off
      close-o: 0.53
      close-e: 0.53
      lax-high-vowels: off
      open-schwa: off
      z-as-s: off
      final-cluster: off
      final-stop-dropping: off
    examples:
      lamb: l ˈa m p  # every letter is read
