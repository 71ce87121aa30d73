name: ru-en
description: Russian speakers' English, from canonical (0) to a reading by the letters (4).
extends: shared/english-habits.yaml

rules:
  soft-consonants:
    after: r-as-l
    rewrite: "{t, d, n, l} -> {tʲ, dʲ, nʲ, lʲ} / _ i"
    note: Russian consonants are palatalised before i.
    examples: {"t ˈi m": "tʲ ˈi m"}

# `make directions` fits the weights and probabilities. A rule above 0.5 is typical of its level, and stays so.
accents:
  0:
    weight: 0.85
  1:
    note: Near-native, with voiceless final fricatives.
    weight: 3.5
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      weak-and: 0.87
      strong-forms: 0.78
      strong-article: 0.13
      british-forms: 0.44
      weak-prepositions: 0.78
      lax-function-words: 0.04
      short-o: 0.84
      long-o: 0.26
      a-as-in-all: 0.17
      s-as-spelled: 0.28
      non-rhotic: all 0.45
      weak-a: 0.15
      short-a: as-e 0.1
      other-short-a: as-a 0.12
      short-u: as-a 0.07
      open-o: 0.23
      plain-o: all 0.78
      plain-e: 0.16
      schwa-as-e: final 0.08
      close-o: 0.04
      close-e: 0.03
      short-ee: 0.12
      lax-high-vowels: back 0.09
      open-schwa: 0.05
      weak-t: 0.28
      affricated-tr: 0.06
      other-voiced-th: as-d 0.41
      voiceless-th: as-s 0.07
      other-voiceless-th: as-t 0.19
      final-tap: 0.04
      w-as-v: 0.03
      raising-before-velars: 0.13
      tense-vowels: 0.09
      velar-nasal: as-n 0.1
      final-cluster: all 0.27
      fricative-devoicing: all 0.6
      final-devoicing: all 0.17
      native-r: trill 0.09
      h-as-x: 0.09
    examples:
      dogs: d ˈɔ ɡ s  # final z as s
  2:
    note: Replaces th, w, æ, ʌ and the lax vowels, and devoices final obstruents.
    weight: 0.43
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      british-forms: 0.89
      weak-prepositions: off
      short-a: as-e 0.55
      short-u: as-a 0.63
      voiced-th: as-z 0.55
      voiceless-th: as-s 0.55
      w-as-v: 0.55
      tense-vowels: 0.55
      final-devoicing: all 0.63
    examples:
      west: v ˈɛ s t   # w as v
      think: s ˈi ŋ k  # θ as s
      this: z ˈi s     # ð as z
      bad: b ˈɛ t      # æ as ɛ, final devoicing
      ship: ʃ ˈi p     # ɪ as i
  3:
    note: Trills r, and has x for h and a stop after ŋ.
    weight: 0.13
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      weak-and: 0.28
      strong-forms: on
      british-forms: on
      short-o: on
      final-a: 0.89
      vowels-before-r: stressed-er 0.82
      vowel-plus-r: on
      short-a: as-e
      short-u: as-a
      plain-o: all
      close-o: 0.55
      central-ah: 0.78
      voiced-th: as-z
      voiceless-th: as-s
      w-as-v: on
      tense-vowels: on
      velar-nasal: with-stop 0.79
      fricative-devoicing: all
      final-devoicing: all
      cluster-devoicing: 0.8
      native-r: trill 0.55
      h-as-x: 0.55
    examples:
      red: r ˈɛ t     # a trill
      house: x ˈaʊ s  # h as x
      sing: s ˈi ŋ k  # ŋ with a stop
  4:
    note: The heaviest accent, which softens consonants before i and reads more vowels by their letters.
    weight: 0.09
    rules:
      weak-forms: off
      the-and-to: off
      weak-and: off
      o-as-in-love: 0.8
      long-o: 0.8
      a-as-in-all: 0.79
      unreduced-i: 0.8
      vowels-before-r: stressed
      soft-consonants: 0.84
    examples:
      tea: tʲ ˈi  # a soft t before i
