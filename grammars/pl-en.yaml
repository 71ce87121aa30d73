name: pl-en
description: Polish speakers' English, from canonical (0) to a reading by Polish spelling (4).
extends: shared/english-habits.yaml

# `make directions` fits the weights and probabilities. A rule above 0.5 is typical of its level, and stays so.
accents:
  0:
    weight: 0.94
  1:
    note: Near-native, with voiceless final fricatives and d for the th of this.
    weight: 3.4
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      weak-and: 0.7
      strong-forms: 0.94
      strong-article: 0.12
      weak-prepositions: 0.89
      lax-function-words: 0.03
      short-o: 0.83
      long-o: 0.26
      a-as-in-all: 0.18
      vowels-before-r: stressed-er 0.05
      s-as-spelled: 0.3
      non-rhotic: all 0.4
      weak-i: 0.1
      broad-a: 0.33
      raising-before-nasals: unstressed 0.39
      short-a: as-e 0.03
      other-short-a: as-a 0.09
      open-o: 0.23
      plain-o: all 0.8
      plain-e: 0.14
      close-o: 0.09
      close-e: 0.04
      short-ee: 0.13
      lax-high-vowels: back 0.08
      open-schwa: 0.03
      weak-h: 0.07
      weak-t: 0.35
      affricated-tr: 0.07
      initial-th: 0.55
      voiced-th: as-d 0.17
      voiceless-th: as-f 0.04
      other-voiceless-th: as-t 0.21
      intrusive-k: 0.19
      w-as-v: 0.03
      raising-before-velars: 0.12
      tense-vowels: 0.05
      final-cluster: all 0.3
      fricative-devoicing: all 0.55
      final-devoicing: all 0.12
      native-r: trill 0.07
    examples:
      dogs: d ˈɔ ɡ s  # final z as s
  2:
    note: Replaces th, æ, ʌ and the lax vowels, and devoices final obstruents.
    weight: 0.43
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      british-forms: 0.92
      weak-prepositions: off
      final-a: 0.87
      short-a: as-e 0.55
      short-u: as-a 0.66
      voiced-th: as-d 0.75
      voiceless-th: as-f 0.63
      tense-vowels: 0.55
      final-devoicing: all 0.68
    examples:
      bad: b ˈɛ t       # æ as ɛ, final devoicing
      think: f ˈi ŋ k   # θ as f
      ship: ʃ ˈi p      # ɪ as i
      mother: m ˈa d ɚ  # ð as d
  3:
    note: Trills r, has a stop after ŋ, and reduces no vowel.
    weight: 0.13
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      weak-and: 0.09
      strong-forms: on
      strong-article: as-a 0.77
      british-forms: on
      short-o: on
      final-a: on
      unreduced-i: 0.79
      unreduced-vowels: all 0.71
      vowels-before-r: stressed-er 0.79
      vowel-plus-r: on
      short-a: as-e
      short-u: as-a
      plain-o: all
      schwa-as-e: 0.56
      central-ah: 0.8
      voiced-th: as-d
      voiceless-th: as-f
      tense-vowels: on
      velar-nasal: with-stop 0.57
      fricative-devoicing: all
      final-devoicing: all
      cluster-devoicing: 0.8
      native-r: trill 0.55
      h-as-x: 0.59
    examples:
      red: r ˈɛ t        # a trill
      sing: s ˈi ŋ k     # ŋ with a stop
      house: x ˈaʊ s     # h as x
      lemon: l ˈɛ m ɔ n  # no weak vowel
  4:
    note: Reads vowels by their letters, and sounds silent ones.
    weight: 0.09
    rules:
      weak-forms: off
      the-and-to: off
      weak-and: off
      strong-forms: final-o
      strong-article: off
      a-as-in-all: 0.8
      unreduced-vowels: all
      vowels-before-r: all
      silent-letters: 0.79
      letter-vowels: full-syllables
      open-o: 0.76
    examples:
      lamb: l ˈa m p  # every letter is read
