name: tr-en
description: Turkish speakers' English, from canonical (0) to a reading by Turkish spelling (4).
extends: shared/english-habits.yaml

rules:
  initial-clusters:
    after: split-clusters
    rewrite: "∅ -> ɯ / # [-sonorant] _ {[+consonantal], ɹ}"
    note: No Turkish word begins with two consonants, so a high vowel divides them.
    examples: {"k l ˈa b": "k ɯ l ˈa b"}

# `make directions` fits the probabilities, and keeps each on its side of 0.5. Above it, a rule is typical of the level.
accents:
  1:
    note: Near-native, with a plain o and d for the th of this.
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      weak-and: 0.71
      strong-forms: 0.88
      strong-article: 0.15
      short-o: 0.67
      a-as-in-all: 0.33
      final-a: 0.19
      non-rhotic: all 0.33
      broad-a: 0.31
      short-a: as-e 0.07
      other-short-a: as-a 0.06
      open-o: 0.3
      plain-o: all 0.78
      plain-e: 0.4
      schwa-as-e: 0.06
      close-e: 0.17
      lax-high-vowels: 0.12
      final-voicing: 0.11
      initial-th: 0.53
      voiceless-th: as-t 0.47
      final-tap: 0.09
      h-dropping: 0.47
      w-as-v: 0.1
      tense-vowels: 0.2
      final-cluster: all 0.44
      final-stop-dropping: 0.42
      final-fricative-dropping: 0.18
      fricative-devoicing: all 0.47
      final-devoicing: stops 0.07
      native-r: trill 0.06
      sh-as-s: 0.3
    examples:
      this: d ˈɪ s  # ð as d
  2:
    note: Replaces th, w, æ, ʌ and the lax vowels, and devoices final stops.
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      o-as-in-love: 0.89
      final-a: 0.75
      short-a: as-e 0.59
      short-u: as-a 0.53
      voiced-th: as-d 0.54
      voiceless-th: as-t 0.78
      w-as-v: 0.67
      tense-vowels: 0.53
      final-devoicing: stops 0.9
    examples:
      think: t ˈi ŋ k   # θ as t
      west: v ˈɛ s t    # w as v
      bad: b ˈɛ t       # æ as ɛ, final devoicing
      please: p l ˈi z  # a final z keeps its voice
      ship: ʃ ˈi p      # ɪ as i
  3:
    note: Taps r, breaks up initial clusters, and has a stop after ŋ.
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      unreduced-i: 0.79
      unreduced-vowels: rounded 0.7
      vowel-plus-r: 1
      broad-a: off
      schwa-as-e: off
      close-o: 0.53
      close-e: off
      final-voicing: off
      final-tap: off
      h-dropping: off
      velar-nasal: with-stop 0.68
      final-fricative-dropping: off
      native-r: tap 0.53
      sh-as-s: off
      initial-clusters: 0.53
    examples:
      club: k ɯ l ˈa p  # a vowel in an initial cluster
      red: ɾ ˈɛ t       # a tap
      sing: s ˈi ŋ k    # ŋ with a stop
  4:
    note: Reads vowels by their letters.
    rules:
      weak-forms: 0.1
      the-and-to: 0.1
      strong-forms: final-o 0.78
      strong-article: off
      o-as-in-love: off
      a-as-in-all: off
      final-a: off
      unreduced-vowels: all 0.68
      vowels-before-r: all 1
      letter-vowels: full-syllables 0.67
      non-rhotic: off
      open-o: off
      close-e: 0.68
      lax-high-vowels: off
      central-ah: 0.54
      initial-th: off
      final-cluster: off
      final-stop-dropping: off
      fricative-devoicing: off
    examples:
      first: f ˈi ɾ s t  # vowels by their letters
