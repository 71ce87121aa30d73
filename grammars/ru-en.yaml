name: ru-en
description: Russian speakers' English, from canonical (0) to a reading by the letters (4).
extends: shared/english-habits.yaml

rules:
  soft-consonants:
    after: r-as-l
    rewrite: "{t, d, n, l} -> {tʲ, dʲ, nʲ, lʲ} / _ i"
    note: Russian consonants are palatalised before i.
    examples: {"t ˈi m": "tʲ ˈi m"}

# `make directions` fits the probabilities, and keeps each on its side of 0.5. Above it, a rule is typical of the level.
accents:
  1:
    note: Near-native, with voiceless final fricatives.
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      weak-and: 0.7
      strong-forms: 0.68
      strong-article: 0.15
      short-o: 0.84
      o-as-in-love: 0.05
      final-a: 0.46
      non-rhotic: all 0.47
      broad-a: 0.31
      short-a: as-e 0.11
      other-short-a: as-a 0.09
      other-short-u: as-schwa 0.06
      open-o: 0.41
      plain-o: all 0.74
      plain-e: 0.07
      schwa-as-e: 0.04
      close-e: 0.08
      lax-high-vowels: 0.13
      central-ah: 0.15
      open-schwa: 0.07
      final-voicing: 0.03
      initial-th: 0.36
      other-voiced-th: as-d 0.05
      voiceless-th: as-s 0.09
      final-tap: 0.08
      w-as-v: 0.11
      z-as-s: 0.09
      tense-vowels: 0.19
      final-cluster: all 0.15
      final-stop-dropping: 0.15
      final-fricative-dropping: 0.06
      fricative-devoicing: all 0.86
      final-devoicing: all 0.15
      native-r: trill 0.06
      h-as-x: 0.31
    examples:
      dogs: d ˈɔ ɡ s  # final z as s
  2:
    note: Replaces th, w, æ, ʌ and the lax vowels, and devoices final obstruents.
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      o-as-in-love: 0.8
      short-a: as-e 0.53
      short-u: as-a 0.65
      initial-th: off
      voiced-th: as-z 0.54
      voiceless-th: as-s 0.53
      w-as-v: 0.55
      tense-vowels: 0.53
      final-devoicing: all 0.63
    examples:
      west: v ˈɛ s t   # w as v
      think: s ˈi ŋ k  # θ as s
      this: z ˈi s     # ð as z
      bad: b ˈɛ t      # æ as ɛ, final devoicing
      ship: ʃ ˈi p     # ɪ as i
  3:
    note: Trills r, and has x for h and a stop after ŋ.
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      final-a: 0.62
      vowels-before-r: stressed-er 0.53
      vowel-plus-r: 1
      broad-a: off
      schwa-as-e: off
      close-o: 0.53
      close-e: off
      central-ah: off
      final-voicing: off
      final-tap: off
      velar-nasal: with-stop 0.66
      final-fricative-dropping: off
      cluster-devoicing: 0.72
      native-r: trill 0.92
      h-as-x: 0.53
    examples:
      red: r ˈɛ t     # a trill
      house: x ˈaʊ s  # h as x
      sing: s ˈi ŋ k  # ŋ with a stop
  4:
    note: The heaviest accent, which softens consonants before i and reads more vowels by their letters.
    rules:
      weak-forms: 0.1
      the-and-to: 0.1
      long-o: 0.7
      a-as-in-all: 0.87
      unreduced-i: 0.68
      vowels-before-r: stressed 0.67
      soft-consonants: 0.92
    examples:
      tea: tʲ ˈi  # a soft t before i
