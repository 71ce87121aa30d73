name: learner-en
description: The English of learners of any other first language, with the habits that most have in common.
extends: shared/english-habits.yaml

# `make directions` fits the weights and probabilities. A rule above 0.5 is typical of its level, and stays so.
accents:
  0:
    weight: 0.71
  1:
    note: Near-native, with full vowels in function words, a plain o, and s for a final z.
    weight: 3.21
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      weak-and: 0.94
      strong-forms: 0.95
      strong-article: 0.17
      british-forms: 0.38
      weak-prepositions: 0.63
      lax-function-words: 0.05
      short-o: 0.45
      long-o: 0.26
      a-as-in-all: 0.18
      vowels-before-r: stressed-er 0.1
      s-as-spelled: 0.25
      non-rhotic: all 0.35
      weak-a: 0.06
      broad-a: 0.45
      short-a: as-a 0.03
      other-short-a: as-e 0.08
      short-ay: everywhere 0.09
      open-o: 0.17
      plain-o: all 0.84
      plain-e: 0.12
      schwa-as-e: final 0.16
      close-o: 0.04
      close-e: 0.07
      short-ee: 0.06
      lax-high-vowels: back 0.08
      open-schwa: 0.12
      strong-the: 0.03
      weak-h: 0.11
      weak-t: 0.17
      final-voicing: 0.03
      initial-th: 0.4
      voiced-th: as-d 0.3
      voiceless-th: as-t 0.45
      final-tap: 0.03
      w-as-v: 0.18
      final-cluster: all 0.31
      final-fricative-dropping: 0.06
      fricative-devoicing: alveolar 0.55
      final-devoicing: all 0.16
      native-r: trill 0.14
      sh-as-s: 0.05
    examples:
      go: ɡ ˈo        # oʊ as o
      dogs: d ˈɑ ɡ s  # final z as s
  2:
    note: Replaces th and the lax vowels.
    weight: 0.84
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      british-forms: 0.88
      weak-prepositions: off
      short-o: 0.95
      final-a: 0.95
      initial-th: off
      voiced-th: as-d 0.83
      voiceless-th: as-t 0.6
      tense-vowels: 0.55
    examples:
      think: t ˈi ŋ k  # θ as t
      this: d ˈi s     # ð as d
      ship: ʃ ˈi p     # ɪ as i
  3:
    note: Also replaces æ, ʌ and r, and devoices final obstruents.
    weight: 0.14
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      weak-and: 0.16
      strong-forms: on
      british-forms: on
      short-o: on
      final-a: on
      unreduced-i: 0.8
      unreduced-vowels: rounded 0.8
      vowel-plus-r: on
      short-a: as-a 0.55
      short-u: as-a 0.74
      plain-o: all
      plain-e: 0.79
      voiced-th: as-d
      voiceless-th: as-t
      tense-vowels: on
      fricative-devoicing: alveolar
      final-devoicing: all 0.63
      native-r: trill 0.55
    examples:
      cat: k ˈa t        # æ as a
      red: r ˈɛ t        # a trill, and final devoicing
      lemon: l ˈɛ m ɔ n  # no weak vowel
  4:
    note: Has five vowels, and reads them by their letters.
    weight: 0.1
    rules:
      weak-forms: off
      the-and-to: off
      weak-and: off
      strong-forms: final-o
      a-as-in-all: 0.8
      unreduced-vowels: all
      vowels-before-r: all
      silent-letters: 0.74
      letter-vowels: full-syllables
      close-o: 0.55
      close-e: 0.55
    examples:
      lamb: l ˈa m p  # every letter is read
