name: th-en
description: Thai speakers' English, from canonical (0) to the heaviest accent (4).
extends: [shared/english-learners.yaml, shared/thai-speakers.yaml]

accents:
  1:
    rules:
      strong-forms: 0.6
      short-o: 0.2
      final-a: 0.2
      unreduced-i: 0.2
      non-rhotic: after-back-vowels 0.6
      plain-o: unstressed 0.6
      voiceless-th: as-t 0.2
    examples: {leg: "l ˈɛ k"}
  2:
    rules:
      strong-forms: 0.7
      short-o: 0.7
      o-as-in-love: 0.7
      a-as-in-all: 0.7
      final-a: 0.7
      unreduced-i: on
      unreduced-vowels: rounded 0.3
      non-rhotic: all 0.7
      vowel-plus-r: on
      short-u: 0.3
      plain-o: all 0.7
      plain-e: 0.7
      voiced-th: as-d 0.7
      voiceless-th: as-t 0.7
    examples: {very: "w ˈɛ ɹ i"}
  3:
    rules:
      strong-forms: on
      a-as-in-all: 0.3
      unreduced-vowels: rounded 0.7
      short-u: 0.7
      plain-o: all
      plain-e: 0.3
      voiced-th: as-d
    examples: {hotel: "h o t ˈɛ w"}
  4:
    letter-to-sound: shared/thai-reading.yaml
    rules:
      short-o: on
      o-as-in-love: off
      a-as-in-all: on
      final-a: on
      unreduced-vowels: rounded
      non-rhotic: unstressed
      short-a: as-e
      short-u: on
      plain-e: 0.7
      voiceless-th: as-t
    examples: {street: "s ə t l ˈi t"}
