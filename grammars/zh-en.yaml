name: zh-en
description: Mandarin speakers' English, from canonical (0) to the heaviest accent (4).
extends: [shared/english-learners.yaml, shared/mandarin-speakers.yaml]

rules:
  open-e:
    after: short-a
    rewrite: "ɛ -> æ / _ C // _ {ɹ, l}"
    note: Bed and bad have one vowel, which is often the open one.
    examples: {"b ˈɛ d": "b ˈæ d"}
  short-ay:
    rewrite: "eɪ -> ɛ / _ C"
    note: No Mandarin syllable has both a diphthong and a final consonant.
    examples: {"n ˈeɪ m": "n ˈɛ m"}
  ow-before-n:
    rewrite: "aʊ -> ɑ / _ n"
    note: Down is fitted to the Mandarin rhyme ang.
    examples: {"d ˈaʊ n": "d ˈɑ n"}

accents:
  1:
    rules:
      strong-forms: 0.6
      short-o: 0.2
      non-rhotic: after-back-vowels 0.6
      plain-o: all 0.6
      voiceless-th: as-s 0.2
    examples: {dogs: "d ˈɑ ɡ s"}
  2:
    rules:
      strong-forms: 0.7
      short-o: 0.7
      o-as-in-love: 0.3
      a-as-in-all: 0.7
      final-a: 0.3
      unreduced-i: 0.3
      unreduced-vowels: rounded 0.3
      non-rhotic: all 0.7
      broad-a: 0.3
      short-a: as-e 0.7
      open-e: 0.3
      plain-o: all 0.7
      voiced-th: as-d 0.7
      voiceless-th: as-s 0.7
    examples: {think: "s ˈi ŋ k"}
  3:
    rules:
      strong-forms: on
      o-as-in-love: 0.7
      long-o: 0.7
      a-as-in-all: 0.3
      final-a: 0.7
      unreduced-i: on
      unreduced-vowels: rounded 0.7
      non-rhotic: unstressed 0.3
      broad-a: 0.7
      open-e: 0.7
      short-ay: 0.3
      ow-before-n: 0.7
      short-u: 0.3
      plain-o: unstressed 0.7
      plain-e: 0.3
      close-o: 0.3
      voiceless-th: as-s
    examples: {milk: "m ˈɪ w k"}
  4:
    letter-to-sound: shared/mandarin-reading.yaml
    rules:
      short-o: off
      o-as-in-love: on
      long-o: off
      a-as-in-all: off
      final-a: on
      unreduced-vowels: rounded
      non-rhotic: unstressed
      broad-a: off
      short-a: as-a
      open-e: off
      short-ay: off
      ow-before-n: on
      short-u: on
      plain-o: off
      plain-e: 0.7
      close-o: on
      voiced-th: as-z
    examples: {class: "k ə l ˈa s"}
