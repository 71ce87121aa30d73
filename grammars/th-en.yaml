name: th-en
description: Thai speakers' English, from canonical (0) to the heaviest accent (4).
extends: [shared/english-learners.yaml, shared/thai-speakers.yaml]

accents:
  0:
    rules: {weak-forms: on, the-and-to: on}
  1:
    note: Near-native, with voiceless final obstruents.
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      strong-forms: 0.65
      short-o: 0.2
      final-a: 0.2
      unreduced-i: 0.2
      non-rhotic: after-back-vowels 0.65
      plain-o: unstressed 0.7
      voiceless-th: as-t 0.15
    examples: {leg: "l ˈɛ k"}
  2:
    note: Replaces th, v, z, ʃ and the lax vowels.
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      strong-forms: 0.75
      short-o: 0.65
      o-as-in-love: 0.65
      a-as-in-all: 0.65
      final-a: 0.7
      unreduced-i: on
      unreduced-vowels: rounded 0.3
      non-rhotic: all 0.8
      vowel-plus-r: on
      raising-before-nasals: 0.3
      short-u: as-schwa 0.2
      plain-o: all 0.85
      plain-e: 0.65
      voiced-th: as-d 0.75
      voiceless-th: as-t 0.65
    examples: {very: "w ˈɛ ɹ i"}
  3:
    note: Ends a word in one consonant at most, and stresses the last syllable.
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      strong-forms: on
      short-o: 0.7
      o-as-in-love: 0.7
      a-as-in-all: 0.7
      unreduced-vowels: rounded 0.7
      non-rhotic: all
      raising-before-nasals: 0.7
      short-u: as-schwa 0.7
      plain-o: all
      plain-e: 0.7
      voiced-th: as-d
      voiceless-th: as-t 0.7
    examples: {hotel: "h o t ˈɛ w"}
  4:
    note: The heaviest accent, in which final fricatives are stops and r is l.
    letter-to-sound: shared/thai-reading.yaml
    rules:
      weak-forms: 0.1
      the-and-to: 0.1
      short-o: on
      o-as-in-love: on
      a-as-in-all: on
      final-a: on
      unreduced-vowels: rounded
      raising-before-nasals: on
      short-u: as-a
      voiceless-th: as-t
    examples: {street: "s ə t l ˈi t"}
