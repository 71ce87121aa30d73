name: th-en
description: Thai speakers' English, from canonical (0) to the heaviest accent (4).
extends: [shared/english-learners.yaml, shared/thai-speakers.yaml, shared/english-habits.yaml]

# `make directions` fits the weights and probabilities. A rule above 0.5 is typical of its level, and stays so.
accents:
  0:
    weight: 1
  1:
    note: Near-native, with no r after a vowel, and voiceless final fricatives.
    weight: 3.35
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      weak-and: 0.9
      strong-forms: 0.81
      strong-article: 0.12
      british-forms: 0.43
      weak-prepositions: 0.77
      lax-function-words: 0.03
      short-o: 0.14
      long-o: 0.3
      a-as-in-all: 0.23
      non-rhotic: all 0.55
      open-er: 0.08
      weak-i: 0.07
      weak-a: 0.15
      raising-before-nasals: unstressed 0.31
      short-a: as-e 0.06
      other-short-a: as-a 0.14
      short-u: as-a 0.15
      short-ay: everywhere 0.16
      short-ow: 0.26
      short-eye: 0.07
      open-o: 0.22
      plain-o: all 0.88
      plain-e: 0.08
      schwa-as-e: final 0.04
      close-o: 0.05
      short-ee: 0.04
      lax-high-vowels: back 0.09
      open-schwa: 0.06
      weak-h: 0.06
      voiced-th: as-d 0.36
      voiceless-th: as-t 0.32
      final-tap: 0.03
      z-as-s: 0.19
      l-vocalised: 0.08
      tense-vowels: 0.1
      final-cluster: all 0.37
      final-stop-dropping: any-place 0.2
      final-fricative-dropping: 0.07
      fricative-devoicing: all 0.63
      final-devoicing: all 0.09
      native-r: trill 0.08
      sh-as-s: 0.03
    examples:
      car: k ˈɑ  # no r after a vowel
  2:
    note: Replaces th, v, z and the lax vowels, and devoices final stops.
    weight: 0.44
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      british-forms: 0.83
      weak-prepositions: off
      short-o: 0.77
      final-a: 0.86
      plain-e: 0.76
      voiced-th: as-d 0.86
      voiceless-th: as-t 0.65
      v-as-w: 0.78
      z-as-s: 0.65
      tense-vowels: 0.55
      final-devoicing: all 0.63
    examples:
      very: w ˈɛ ɹ i   # v as w
      think: t ˈi ŋ k  # θ as t
      leg: l ˈɛ k      # final devoicing
  3:
    note: Ends a word in one consonant at most and never in a fricative, and stresses the last syllable.
    weight: 0.13
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      weak-and: 0.08
      strong-forms: on
      british-forms: on
      short-o: on
      final-a: on
      non-rhotic: all
      vowel-plus-r: on
      short-u: as-a 0.75
      plain-o: all
      plain-e: on
      voiced-th: as-d
      voiceless-th: as-t
      v-as-w: on
      z-as-s: on
      l-vocalised: 0.79
      tense-vowels: on
      fricative-devoicing: all
      final-devoicing: all
      native-r: off
      one-final-consonant: or-glide 0.7
      final-stopping: 0.55
      sh-as-ch: 0.64
    examples:
      hotel: h o t ˈɛ w  # final stress, and l as a vowel
      last: l ˈæ t       # one final consonant
      ship: tʃ ˈi p      # ʃ as tʃ
      bus: b ˈa t        # a final fricative as a stop
  4:
    note: The heaviest accent, which also breaks up clusters and has l for r.
    weight: 0.09
    letter-to-sound: shared/thai-reading.yaml
    rules:
      weak-forms: off
      the-and-to: off
      weak-and: off
      unreduced-vowels: rounded
      r-as-l: 0.73
      split-s-clusters: 0.74
    examples:
      street: s ə t l ˈi t  # a vowel after s, and r as l
