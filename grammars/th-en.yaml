name: th-en
description: Thai speakers' English, from canonical (0) to the heaviest accent (4).
extends: [shared/english-learners.yaml, shared/thai-speakers.yaml, shared/english-habits.yaml]

# `make directions` fits the probabilities, and keeps each on its side of 0.5. Above it, a rule is typical of the level.
accents:
  1:
    note: Near-native, with no r after a vowel, and voiceless final fricatives.
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      weak-and: 0.73
      strong-forms: 0.62
      short-o: 0.19
      a-as-in-all: 0.44
      final-a: 0.15
      non-rhotic: all 0.54
      short-a: as-e 0.3
      other-short-a: as-a 0.13
      other-short-u: as-schwa 0.32
      open-o: 0.34
      plain-o: all 0.87
      plain-e: 0.43
      schwa-as-e: 0.06
      lax-high-vowels: 0.05
      open-schwa: 0.03
      initial-th: 0.16
      voiceless-th: as-t 0.3
      final-tap: 0.08
      h-dropping: 0.13
      w-as-v: 0.16
      tense-vowels: 0.09
      velar-nasal: as-n 0.11
      final-cluster: all 0.23
      final-stop-dropping: 0.34
      final-fricative-dropping: 0.09
      fricative-devoicing: all 0.88
      final-devoicing: all 0.16
      native-r: trill 0.4
      sh-as-s: 0.36
    examples:
      car: k ˈɑ  # no r after a vowel
  2:
    note: Replaces th, v, z and the lax vowels, and devoices final stops.
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      short-o: 0.87
      final-a: 0.7
      plain-e: 0.56
      voiced-th: as-d 0.71
      voiceless-th: as-t 0.64
      v-as-w: 0.53
      z-as-s: 0.67
      tense-vowels: 0.53
      final-devoicing: all 0.63
    examples:
      very: w ˈɛ ɹ i   # v as w
      think: t ˈi ŋ k  # θ as t
      leg: l ˈɛ k      # final devoicing
  3:
    note: Ends a word in one consonant at most and never in a fricative, and stresses the last syllable.
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      short-a: off
      short-u: as-a 0.53
      schwa-as-e: off
      initial-th: off
      final-tap: off
      final-stress: 1
      h-dropping: off
      w-as-v: off
      l-vocalised: 0.64
      velar-nasal: off
      final-fricative-dropping: off
      native-r: off
      sh-as-s: off
      one-final-consonant: or-glide 0.64
      final-stopping: 0.6
      sh-as-ch: 0.53
    examples:
      hotel: h o t ˈɛ w  # final stress, and l as a vowel
      last: l ˈæ t       # one final consonant
      ship: tʃ ˈi p      # ʃ as tʃ
      bus: b ˈa t        # a final fricative as a stop
  4:
    note: The heaviest accent, which also breaks up clusters and has l for r.
    letter-to-sound: shared/thai-reading.yaml
    rules:
      weak-forms: 0.1
      the-and-to: 0.1
      unreduced-vowels: rounded 0.67
      r-as-l: 0.53
      split-s-clusters: 0.6
    examples:
      street: s ə t l ˈi t  # a vowel after s, and r as l
