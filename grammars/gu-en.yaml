name: gu-en
description: Gujarati speakers' English, from canonical (0) to the heaviest accent (4).
extends: [shared/english-learners.yaml, shared/gujarati-speakers.yaml, shared/english-habits.yaml]

# `make directions` fits the probabilities, and keeps each on its side of 0.5. Above it, a rule is typical of the level.
accents:
  1:
    note: Near-native, with British vowels and v for w.
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      weak-and: 0.89
      strong-forms: 0.78
      strong-article: 0.15
      short-o: 0.84
      o-as-in-love: 0.14
      final-a: 0.14
      vowels-before-r: stressed-er 0.35
      non-rhotic: all 0.42
      short-a: as-e 0.1
      other-short-a: as-a 0.11
      open-o: 0.39
      plain-o: all 0.77
      schwa-as-e: 0.1
      close-o: 0.03
      lax-high-vowels: 0.16
      open-schwa: 0.32
      final-voicing: 0.28
      initial-th: 0.53
      voiceless-th: as-t 0.15
      w-as-v: 0.53
      z-as-s: 0.39
      tense-vowels: 0.28
      final-cluster: all 0.44
      final-stop-dropping: 0.36
      final-fricative-dropping: 0.07
      fricative-devoicing: all 0.14
      final-devoicing: all 0.16
      sh-as-s: 0.21
    examples:
      west: v ˈɛ s t  # w as v
      go: ɡ ˈo        # oʊ as o
  2:
    note: Has dental stops for th, and a plain e.
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      final-a: 0.58
      short-u: as-schwa 0.56
      plain-e: 0.68
      dental-stops: 0.56
    examples:
      thin: t̪ʰ ˈɪ n  # θ as a dental stop
      day: d ˈe       # eɪ as e
  3:
    note: Has retroflex t and d, trills r, and has dʒ for z.
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      o-as-in-love: 0.83
      unreduced-i: 0.75
      vowels-before-r: off
      vowel-plus-r: 1
      short-a: off
      schwa-as-e: off
      final-voicing: off
      voiceless-th: off
      retroflex-stops: 0.53
      z-as-j: 0.55
      tense-vowels: off
      velar-nasal: with-stop 0.56
      final-fricative-dropping: off
      native-r: trill 0.78
      sh-as-s: off
    examples:
      today: ʈ ə ɖ ˈe  # retroflex t and d
      zero: dʒ ˈɪ r o  # z as dʒ, and a trill
  4:
    note: The heaviest accent, which also has pʰ for f, and breaks up clusters.
    letter-to-sound: shared/gujarati-reading.yaml
    rules:
      weak-forms: 0.1
      the-and-to: 0.1
      a-as-in-all: 0.75
      unreduced-vowels: rounded 0.78
      tense-vowels: 0.71
      i-before-s: 0.53
      f-as-ph: 0.54
    examples:
      school: ɪ s k ˈu l  # a vowel before s and a stop
      fish: pʰ ˈi ʃ       # f as pʰ
