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
  0:
    rules: {weak-forms: on, the-and-to: on}
  1:
    note: Near-native, with no r after a vowel, and voiceless final fricatives.
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      strong-forms: 0.8
      short-o: 0.25
      unreduced-i: 0.2
      non-rhotic: all 0.7
      plain-o: unstressed 0.85
      voiceless-th: as-s 0.25
    examples: {dogs: "d ˈɑ ɡ s"}
  2:
    note: Replaces th, v, z, æ and the lax vowels.
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      short-o: 0.7
      o-as-in-love: 0.65
      final-a: 0.3
      unreduced-i: on
      unreduced-vowels: rounded 0.3
      non-rhotic: all 0.35
      short-a: as-a 0.65
      open-e: 0.25
      short-u: as-schwa 0.3
      plain-o: all 0.65
      plain-e: 0.65
      voiced-th: as-d 0.7
      voiceless-th: as-s 0.8
    examples: {think: "s ˈi ŋ k"}
  3:
    note: Drops final stops, turns final l into a vowel, and ends words in ŋ for n.
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      strong-forms: on
      o-as-in-love: 0.7
      long-o: 0.7
      final-a: 0.7
      unreduced-vowels: rounded 0.7
      short-a: off
      open-e: 0.65
      short-ay: 0.3
      ow-before-n: 0.7
      short-u: as-schwa 0.7
      plain-o: all 0.7
      close-o: 0.2
      voiced-th: as-d 0.8
      voiceless-th: as-s
    examples: {milk: "m ˈɪ w k"}
  4:
    note: The heaviest accent, which also breaks up clusters and fits nasals to the vowel.
    letter-to-sound: shared/mandarin-reading.yaml
    rules:
      weak-forms: 0.1
      the-and-to: 0.1
      short-o: on
      o-as-in-love: on
      long-o: on
      final-a: on
      unreduced-vowels: rounded
      short-a: as-e
      open-e: off
      short-ay: on
      ow-before-n: on
      short-u: as-a
      plain-o: all
      plain-e: 0.7
      close-o: on
      voiced-th: as-z
    examples: {class: "k ə l ˈɛ s"}
