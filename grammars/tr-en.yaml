name: tr-en
description: Turkish speakers' English, from canonical (0) to a reading by Turkish spelling (4).
extends: shared/english-habits.yaml

rules:
  initial-clusters:
    after: split-clusters
    rewrite: "∅ -> ɯ / # [-sonorant] _ {[+consonantal], ɹ}"
    note: No Turkish word begins with two consonants, so a high vowel divides them.
    examples: {"k l ˈa b": "k ɯ l ˈa b"}

# `make directions` fits the weights and probabilities. A rule above 0.5 is typical of its level, and stays so.
accents:
  0:
    weight: 0.88
  1:
    note: Near-native, with a plain o and d for the th of this.
    weight: 3.36
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      weak-and: 0.89
      strong-forms: 0.91
      strong-article: 0.31
      british-forms: 0.41
      weak-prepositions: 0.71
      lax-function-words: 0.03
      short-o: 0.79
      long-o: 0.3
      a-as-in-all: 0.2
      vowels-before-r: stressed-er 0.08
      s-as-spelled: 0.29
      non-rhotic: all 0.38
      weak-a: 0.09
      broad-a: 0.35
      short-a: as-e 0.03
      other-short-a: as-a 0.07
      open-o: 0.24
      plain-o: all 0.86
      plain-e: 0.19
      schwa-as-e: final 0.03
      close-o: 0.06
      close-e: 0.03
      short-ee: 0.08
      lax-high-vowels: back 0.06
      strong-the: 0.04
      weak-h: 0.11
      weak-t: 0.14
      initial-th: 0.58
      voiced-th: as-d 0.29
      voiceless-th: as-t 0.45
      final-tap: 0.03
      w-as-v: 0.05
      raising-before-velars: 0.13
      final-cluster: all 0.33
      final-fricative-dropping: 0.03
      fricative-devoicing: all 0.43
      final-devoicing: all 0.2
      native-r: trill 0.15
    examples:
      this: d ˈɪ s  # ð as d
  2:
    note: Replaces th, w, æ, ʌ and the lax vowels, and devoices final stops.
    weight: 0.52
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      british-forms: 0.89
      weak-prepositions: off
      final-a: 0.86
      short-a: as-e 0.58
      short-u: as-a 0.76
      voiced-th: as-d 0.78
      voiceless-th: as-t 0.79
      w-as-v: 0.55
      tense-vowels: 0.58
      final-devoicing: stops 0.63
    examples:
      think: t ˈi ŋ k   # θ as t
      west: v ˈɛ s t    # w as v
      bad: b ˈɛ t       # æ as ɛ, final devoicing
      please: p l ˈi z  # a final z keeps its voice
      ship: ʃ ˈi p      # ɪ as i
  3:
    note: Taps r, breaks up initial clusters, and has a stop after ŋ.
    weight: 0.14
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      weak-and: 0.13
      strong-forms: on
      british-forms: on
      short-o: on
      final-a: on
      unreduced-i: 0.8
      unreduced-vowels: rounded 0.8
      vowel-plus-r: on
      short-a: as-e
      short-u: as-a
      plain-o: all
      close-o: 0.55
      central-ah: 0.8
      voiced-th: as-d
      voiceless-th: as-t
      w-as-v: on
      tense-vowels: on
      velar-nasal: with-stop 0.75
      final-devoicing: stops
      native-r: tap 0.55
      initial-clusters: 0.55
    examples:
      club: k ɯ l ˈa p  # a vowel in an initial cluster
      red: ɾ ˈɛ t       # a tap
      sing: s ˈi ŋ k    # ŋ with a stop
  4:
    note: Reads vowels by their letters.
    weight: 0.1
    rules:
      weak-forms: off
      the-and-to: off
      weak-and: off
      strong-forms: final-o
      final-a: off
      unreduced-vowels: all
      vowels-before-r: all
      letter-vowels: full-syllables
      close-e: 0.74
      fricative-devoicing: off
    examples:
      first: f ˈi ɾ s t  # vowels by their letters
