name: pl-en
description: Polish speakers' English, from canonical (0) to a reading by Polish spelling (4).
extends: shared/english-habits.yaml

# `make directions` fits the probabilities, and keeps each on its side of 0.5. Above it, a rule is typical of the level.
accents:
  1:
    note: Near-native, with voiceless final fricatives and d for the th of this.
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      weak-and: 0.7
      strong-forms: 0.83
      strong-article: 0.15
      short-o: 0.6
      a-as-in-all: 0.2
      final-a: 0.16
      vowels-before-r: stressed-er 0.16
      non-rhotic: all 0.36
      short-a: as-e 0.08
      open-o: 0.39
      plain-o: all 0.84
      plain-e: 0.23
      close-o: 0.1
      close-e: 0.12
      short-ee: 0.42
      lax-high-vowels: 0.17
      final-voicing: 0.06
      initial-th: 0.53
      voiceless-th: as-f 0.07
      w-as-v: 0.13
      z-as-s: 0.38
      tense-vowels: 0.09
      final-cluster: all 0.36
      final-stop-dropping: 0.36
      fricative-devoicing: all 0.65
      final-devoicing: all 0.22
      sh-as-s: 0.11
    examples:
      dogs: d ˈɔ ɡ s  # final z as s
  2:
    note: Replaces th, æ, ʌ and the lax vowels, and devoices final obstruents.
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      o-as-in-love: 0.85
      final-a: 0.81
      short-a: as-e 0.55
      short-u: as-a 0.53
      voiced-th: as-d 0.63
      voiceless-th: as-f 0.53
      tense-vowels: 0.53
      final-devoicing: all 0.63
    examples:
      bad: b ˈɛ t       # æ as ɛ, final devoicing
      think: f ˈi ŋ k   # θ as f
      mother: m ˈɔ d ɚ  # ð as d
      ship: ʃ ˈi p      # ɪ as i
  3:
    note: Trills r, has a stop after ŋ, and reduces no vowel.
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      unreduced-i: 0.7
      unreduced-vowels: all 0.53
      vowels-before-r: stressed-er 0.7
      vowel-plus-r: 1
      schwa-as-e: 0.53
      close-e: off
      final-voicing: off
      w-as-v: off
      velar-nasal: with-stop 0.73
      cluster-devoicing: 0.64
      native-r: trill 0.58
      sh-as-s: off
      h-as-x: 0.53
    examples:
      red: r ˈɛ t        # a trill
      sing: s ˈi ŋ k     # ŋ with a stop
      house: x ˈaʊ s     # h as x
      lemon: l ˈɛ m ɔ n  # no weak vowel
  4:
    note: Reads vowels by their letters, and sounds silent ones.
    rules:
      weak-forms: 0.1
      the-and-to: 0.1
      strong-forms: final-o 0.76
      strong-article: off
      a-as-in-all: 0.54
      vowels-before-r: all 0.53
      silent-letters: 0.71
      letter-vowels: full-syllables 0.67
      non-rhotic: off
      open-o: 0.53
      short-ee: off
      lax-high-vowels: off
      z-as-s: off
      final-cluster: off
      final-stop-dropping: off
    examples:
      lamb: l ˈa m p  # every letter is read
