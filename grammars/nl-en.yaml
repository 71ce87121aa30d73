name: nl-en
description: Dutch speakers' English, from canonical (0) to a reading by Dutch spelling (4).
extends: [shared/english-learners.yaml, shared/dutch-speakers.yaml]

rules:
  dutch-vowel-groups:
    after: letter-vowels
    rewrite: ["V<u> -> ʏ", "V<au, ou> -> aʊ", "V<ei> -> ɛ i", "V<eu> -> ø", "V<ie, y> -> i", "V<oe> -> u", "V<oo> -> o"]
    note: Vowel letters are read as in bus, koud, klein, neus, niet, boek and boot.
    examples: {"f ˈu<oo> d": "f ˈo d"}
  dutch-consonants:
    rewrite: ["C<g, gg, ch> -> x // ŋ _", "C<j> -> j", "ʃ<t> -> ts j", "C<th> -> t", "∅<h> -> h / # _"]
    note: Consonant letters are read as in goed, lachen, jaar, politie, thee and huis.
    examples: {"ɡ<g> ˈɛ t": "x ˈɛ t"}
  sounded-e:
    rewrite: "∅<e> -> ə / C _"
    note: Dutch has no silent e after a consonant.
    examples: {"n ˈoʊ t ∅<e>": "n ˈoʊ t ə"}
  rounded-u:
    after: non-rhotic
    rewrite: "ʌ -> ʏ"
    note: The vowel of bus is that of Dutch bus.
    examples: {"b ˈʌ s": "b ˈʏ s"}

accents:
  1:
    rules:
      strong-forms: 0.6
      short-o: 0.6
      unreduced-i: 0.2
      non-rhotic: unstressed 0.6
      plain-o: unstressed 0.6
      voiceless-th: as-s 0.2
    examples: {dogs: "d ˈɔ ɡ s"}
  2:
    rules:
      strong-forms: 0.7
      short-o: 0.7
      o-as-in-love: 0.3
      a-as-in-all: 0.7
      final-a: 0.3
      unreduced-i: on
      unreduced-vowels: rounded 0.3
      non-rhotic: all 0.7
      vowel-plus-r: on
      short-a: as-e 0.7
      plain-o: all 0.7
      voiced-th: as-d 0.7
      voiceless-th: as-s 0.7
    examples: {that: "d ˈɛ t"}
  3:
    rules:
      strong-forms: on
      short-o: on
      o-as-in-love: 0.7
      a-as-in-all: 0.3
      final-a: 0.7
      unreduced-vowels: rounded 0.7
      vowels-before-r: all 0.3
      silent-letters: 0.3
      non-rhotic: unstressed 0.7
      rounded-u: 0.7
      plain-o: unstressed 0.7
      plain-e: 0.3
      voiced-th: as-d
      voiceless-th: as-f 0.7
    examples: {film: "f ˈɪ l ə m"}
  4:
    letter-to-sound: nl-letters
    rules:
      o-as-in-love: on
      a-as-in-all: on
      final-a: on
      unreduced-vowels: all
      vowels-before-r: all
      sounded-ed: 0.7
      silent-letters: 0.7
      letter-vowels: on
      dutch-vowel-groups: on
      dutch-consonants: on
      sounded-e: 0.7
      non-rhotic: off
      rounded-u: on
      short-a: as-a
      plain-o: all
      plain-e: 0.7
      voiceless-th: as-t
    examples: {good: "x ˈo t"}
