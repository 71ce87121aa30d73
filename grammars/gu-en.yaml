name: gu-en
description: Gujarati speakers' English, from canonical (0) to the heaviest accent (4).
extends: [shared/english-learners.yaml, shared/gujarati-speakers.yaml, shared/english-habits.yaml]

# `make directions` fits the weights and probabilities. A rule above 0.5 is typical of its level, and stays so.
accents:
  0:
    weight: 0.96
  1:
    note: Near-native, with British vowels and v for w.
    weight: 3.32
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      weak-and: 0.88
      strong-forms: 0.94
      strong-article: 0.13
      british-forms: 0.08
      weak-prepositions: 0.8
      lax-function-words: 0.03
      short-o: 0.84
      long-o: 0.21
      s-as-spelled: 0.32
      non-rhotic: all 0.37
      weak-a: 0.1
      raising-before-nasals: unstressed 0.33
      short-a: as-e 0.07
      other-short-a: as-a 0.09
      open-o: 0.25
      plain-o: all 0.81
      schwa-as-e: final 0.03
      close-o: 0.04
      close-e: 0.04
      lax-high-vowels: back 0.13
      open-schwa: 0.07
      weak-h: 0.06
      weak-t: 0.42
      final-voicing: 0.03
      initial-th: 0.55
      voiceless-th: as-t 0.04
      final-tap: 0.03
      w-as-v: 0.65
      v-as-w: 0.33
      final-cluster: all 0.33
      fricative-devoicing: all 0.36
      final-devoicing: all 0.2
      native-r: trill 0.09
      p-as-b: 0.12
      sh-as-s: 0.03
    examples:
      west: v ˈɛ s t  # w as v
      go: ɡ ˈo        # oʊ as o
  2:
    note: Has dental stops for th, and a plain e.
    weight: 0.45
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      british-forms: 0.77
      weak-prepositions: off
      final-a: 0.85
      broad-a: 0.81
      short-u: as-schwa 0.55
      plain-e: 0.74
      dental-stops: 0.84
    examples:
      thin: t̪ʰ ˈɪ n  # θ as a dental stop
      day: d ˈe       # eɪ as e
  3:
    note: Has retroflex t and d, trills r, and has dʒ for z.
    weight: 0.13
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      weak-and: 0.09
      strong-forms: on
      british-forms: on
      short-o: on
      final-a: on
      unreduced-i: 0.8
      vowel-plus-r: on
      broad-a: on
      short-u: as-schwa
      plain-o: all
      plain-e: on
      dental-stops: on
      retroflex-stops: 0.55
      w-as-v: on
      v-as-w: off
      z-as-j: 0.8
      velar-nasal: with-stop 0.55
      native-r: trill 0.75
    examples:
      today: ʈ ə ɖ ˈe  # retroflex t and d
      zero: dʒ ˈɪ r o  # z as dʒ, and a trill
  4:
    note: The heaviest accent, which also has pʰ for f, and breaks up clusters.
    weight: 0.15
    letter-to-sound: shared/gujarati-reading.yaml
    rules:
      weak-forms: off
      the-and-to: off
      weak-and: off
      a-as-in-all: 0.88
      unreduced-vowels: rounded
      tense-vowels: 0.94
      fricative-devoicing: off
      i-before-s: 0.78
      f-as-ph: 0.56
    examples:
      school: ɪ s k ˈu l  # a vowel before s and a stop
      fish: pʰ ˈi ʃ       # f as pʰ
