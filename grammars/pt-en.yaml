name: pt-en
description: Brazilian Portuguese speakers' English, from canonical (0) to the heaviest accent (4).
extends: shared/english-habits.yaml

rules:
  palatal-stops:
    before: dental-stops
    rewrite: "{t, d} -> {tʃ, dʒ} / _ {i, ɪ}"
    note: In most of Brazil, t and d are palatal before i.
    examples: {"t ˈi m": "tʃ ˈi m"}
  initial-r:
    before: native-r
    rewrite: "ɹ -> h / # _"
    note: At the start of a word, Brazilian r is a fricative.
    examples: {"ɹ ˈɛ d": "h ˈɛ d"}
  final-nasals:
    after: r-as-l
    rewrite: "{m, n} -> ŋ / V _ #"
    note: The mouth does not close for a final nasal, so some and sun sound alike.
    examples: {"s ˈa m": "s ˈa ŋ"}
  added-vowels:
    rewrite:
      - "{t, d} -> {tʃ i, dʒ i} / _ {#, [-sonorant], m, n} // _ {s, z} #"
      - "∅ -> i / {p, k, b, ɡ, f, v, tʃ, dʒ} _ {#, [-sonorant], m, n}"
    note: No Portuguese syllable ends in a stop, f or v, so an i is added, before which t and d are palatal.
    examples: {"b ˈi ɡ": "b ˈi ɡ i", "b ˈɛ d": "b ˈɛ dʒ i"}

# `make directions` fits the weights and probabilities. A rule above 0.5 is typical of its level, and stays so.
accents:
  0:
    weight: 0.88
  1:
    note: Near-native, with a plain o and d for the th of this.
    weight: 3.25
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      weak-and: 0.92
      strong-forms: 0.76
      strong-article: 0.21
      weak-prepositions: 0.87
      lax-function-words: 0.03
      short-o: 0.83
      long-o: 0.27
      a-as-in-all: 0.23
      unreduced-vowels: rounded 0.28
      vowels-before-r: stressed-er 0.08
      s-as-spelled: 0.28
      non-rhotic: all 0.39
      weak-i: 0.12
      weak-a: 0.12
      short-a: as-e 0.06
      other-short-a: as-a 0.11
      open-o: 0.23
      plain-o: all 0.83
      plain-e: 0.22
      schwa-as-e: final 0.03
      close-o: 0.12
      close-e: 0.04
      short-ee: 0.15
      lax-high-vowels: back 0.07
      open-schwa: 0.05
      strong-the: 0.06
      weak-t: 0.35
      affricated-tr: 0.06
      final-voicing: 0.03
      initial-th: 0.55
      final-th: 0.09
      voiceless-th: as-t 0.2
      final-tap: 0.07
      h-dropping: 0.07
      j-as-zh: 0.38
      l-vocalised: 0.03
      raising-before-velars: 0.15
      final-cluster: all 0.29
      final-fricative-dropping: 0.04
      fricative-devoicing: all 0.42
      final-devoicing: all 0.23
      native-r: trill 0.06
      s-voicing: all 0.15
    examples:
      this: d ˈɪ s  # ð as d
  2:
    note: Replaces th, æ and the lax vowels, and turns final l into a vowel.
    weight: 0.64
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      british-forms: 0.87
      weak-prepositions: off
      final-a: 0.82
      short-a: as-e 0.55
      voiced-th: as-d 0.84
      voiceless-th: as-t 0.66
      l-vocalised: 0.55
      tense-vowels: 0.55
    examples:
      ship: ʃ ˈi p     # ɪ as i
      bad: b ˈɛ d      # æ as ɛ
      think: t ˈi ŋ k  # θ as t
      milk: m ˈi w k   # l as w
  3:
    note: Adds i where a Portuguese syllable needs it, and has tʃ and dʒ before i, and h for an initial r.
    weight: 0.14
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      weak-and: 0.15
      strong-forms: on
      british-forms: on
      short-o: on
      o-as-in-love: 0.65
      final-a: on
      unreduced-i: 0.77
      unreduced-vowels: rounded 0.77
      short-a: as-e
      plain-o: all
      palatal-stops: 0.75
      voiced-th: as-d
      voiceless-th: as-t
      h-dropping: off
      l-vocalised: on
      tense-vowels: on
      velar-nasal: with-stop 0.74
      initial-r: 0.73
      native-r: off
      s-voicing: all 0.78
      i-before-s: tense 0.55
      added-vowels: 0.55
    examples:
      big: b ˈi ɡ i     # i after a final stop
      school: i s k ˈu  # i before s and a consonant
      tea: tʃ ˈi        # tʃ before i
      red: h ˈɛ dʒ i    # h for an initial r
      small: i z m ˈɔ   # z before m
  4:
    note: The heaviest accent, which also has one final nasal, and reads -ed as a syllable.
    weight: 0.1
    rules:
      weak-forms: off
      the-and-to: off
      weak-and: off
      a-as-in-all: 0.8
      unreduced-vowels: rounded
      sounded-ed: 0.8
      fricative-devoicing: off
      final-nasals: 0.79
    examples:
      some: s ˈɔ ŋ  # one final nasal
