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

# `make directions` fits the probabilities, and keeps each on its side of 0.5. Above it, a rule is typical of the level.
accents:
  1:
    note: Near-native, with a plain o and d for the th of this.
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      weak-and: 0.53
      strong-forms: 0.67
      strong-article: 0.15
      short-o: 0.9
      o-as-in-love: 0.36
      a-as-in-all: 0.43
      final-a: 0.13
      non-rhotic: all 0.38
      short-a: as-e 0.05
      open-o: 0.36
      plain-o: all 0.82
      plain-e: 0.4
      schwa-as-e: 0.1
      close-e: 0.07
      lax-high-vowels: 0.08
      open-schwa: 0.16
      initial-th: 0.72
      voiceless-th: as-t 0.47
      final-tap: 0.1
      h-dropping: 0.05
      w-as-v: 0.13
      z-as-s: 0.27
      tense-vowels: 0.23
      final-cluster: all 0.32
      final-stop-dropping: 0.31
      fricative-devoicing: all 0.47
      final-devoicing: all 0.08
      native-r: trill 0.35
      s-voicing: all 0.34
      sh-as-s: 0.08
    examples:
      this: d ˈɪ s  # ð as d
  2:
    note: Replaces th, æ and the lax vowels, and turns final l into a vowel.
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      final-a: 0.9
      short-a: as-e 0.53
      voiced-th: as-d 0.79
      voiceless-th: as-t 0.75
      l-vocalised: 0.53
      tense-vowels: 0.53
    examples:
      ship: ʃ ˈi p     # ɪ as i
      bad: b ˈɛ d      # æ as ɛ
      think: t ˈi ŋ k  # θ as t
      milk: m ˈi w k   # l as w
  3:
    note: Adds i where a Portuguese syllable needs it, and has tʃ and dʒ before i, and h for an initial r.
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      o-as-in-love: 0.53
      unreduced-i: 0.77
      unreduced-vowels: rounded 0.67
      schwa-as-e: off
      close-e: off
      palatal-stops: 0.59
      final-tap: off
      h-dropping: off
      w-as-v: off
      velar-nasal: with-stop 0.75
      initial-r: 0.53
      native-r: off
      s-voicing: all 0.53
      sh-as-s: off
      i-before-s: tense 0.53
      added-vowels: 0.53
    examples:
      big: b ˈi ɡ i     # i after a final stop
      school: i s k ˈu  # i before s and a consonant
      tea: tʃ ˈi        # tʃ before i
      red: h ˈɛ dʒ i    # h for an initial r
      small: i z m ˈɔ   # z before m
  4:
    note: The heaviest accent, which also has one final nasal, and reads -ed as a syllable.
    rules:
      weak-forms: 0.1
      the-and-to: 0.1
      a-as-in-all: 0.72
      sounded-ed: 0.67
      final-nasals: 0.53
    examples:
      some: s ˈɔ ŋ  # one final nasal
