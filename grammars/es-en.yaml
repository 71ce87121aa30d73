name: es-en
description: Spanish speakers' English, from canonical (0) to a reading by Spanish spelling (4).
extends: [shared/english-learners.yaml, shared/spanish-speakers.yaml]

rules:
  spanish-vowel-groups:
    after: letter-vowels
    rewrite: ["V<au> -> aʊ", "V<ai> -> aɪ", "V<ei> -> e i", "V<eu> -> e u", "V<ie> -> j e", "V<ou> -> o u", "V<y> -> i"]
    note: Both letters of a pair are sounded, as in auto, aire, seis, euro and pie.
    examples: {"f ˈɔ<au> l t": "f ˈaʊ l t"}
  spanish-consonants:
    rewrite: ["C<ch> -> tʃ", "C<j> -> x", "dʒ<g> -> x", "ʃ<t> -> s j", "tʃ<t> -> t", "C<th> -> t"]
    note: Consonant letters are read as in chico, jefe, gente, nación and natural.
    examples: {"dʒ<j> ˈɛ t": "x ˈɛ t"}
  sounded-e:
    rewrite: "∅<e> -> e / C _"
    note: Spanish has no silent e.
    examples: {"n ˈoʊ t ∅<e>": "n ˈoʊ t e"}

accents:
  1:
    rules:
      strong-forms: 0.6
      short-o: 0.6
      final-a: 0.2
      unreduced-i: 0.2
      plain-o: unstressed 0.6
      initial-th: 0.6
      voiceless-th: as-t 0.2
    examples: {dogs: "d ˈɔ ɡ s"}
  2:
    rules:
      strong-forms: 0.7
      short-o: 0.7
      long-o: 0.3
      a-as-in-all: 0.3
      final-a: 0.7
      unreduced-i: on
      unreduced-vowels: rounded 0.3
      vowels-before-r: stressed-er 0.3
      non-rhotic: after-back-vowels 0.3
      vowel-plus-r: on
      raising-before-nasals: 0.3
      short-a: as-a 0.7
      short-u: 0.7
      plain-o: all 0.7
      plain-e: 0.7
      close-o: 0.7
      short-ee: 0.3
      initial-th: 0.3
      voiced-th: as-d 0.3
      voiceless-th: as-t 0.7
    examples: {think: "t ˈi ŋ k"}
  3:
    rules:
      strong-forms: on
      short-o: on
      o-as-in-love: 0.3
      long-o: 0.7
      a-as-in-all: 0.7
      unreduced-vowels: rounded 0.7
      vowels-before-r: stressed-er 0.7
      sounded-ed: 0.3
      silent-letters: 0.3
      non-rhotic: after-back-vowels 0.7
      raising-before-nasals: 0.7
      short-u: 0.3
      plain-o: all
      close-o: 0.3
      short-ee: 0.7
      initial-th: off
      voiced-th: as-d 0.7
    examples: {school: "ə s k ˈu l"}
  4:
    letter-to-sound: es-letters
    rules:
      o-as-in-love: on
      long-o: on
      a-as-in-all: on
      final-a: on
      unreduced-vowels: all
      vowels-before-r: all
      sounded-ed: 0.7
      silent-letters: 0.7
      letter-vowels: on
      spanish-vowel-groups: on
      spanish-consonants: on
      sounded-e: 0.7
      non-rhotic: off
      raising-before-nasals: off
      short-a: as-a
      short-u: on
      close-o: off
      short-ee: off
      voiced-th: as-d
      voiceless-th: as-t
    examples: {minute: "m ˈi n u t e"}
