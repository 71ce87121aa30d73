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
    rewrite: ["{ɡ, dʒ}<g, gg> -> x // ŋ _", "{tʃ, k}<ch> -> x", "dʒ<j> -> j", "ʃ<t> -> ts j", "θ<th> -> t", "∅<h> -> h / # _"]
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
  0:
    rules: {weak-forms: on, the-and-to: on}
  1:
    note: Near-native, with voiceless final fricatives and d for the th of this.
    rules:
      weak-forms: 0.9
      the-and-to: 0.9
      strong-forms: 0.8
      short-o: 0.65
      final-a: 0.75
      unreduced-i: 0.2
      non-rhotic: unstressed 0.8
      short-u: as-schwa 0.3
      plain-o: unstressed 0.75
      initial-th: 0.75
      voiceless-th: as-s 0.15
    examples: {dogs: "d ˈɔ ɡ s"}
  2:
    note: Replaces th, æ and ʌ.
    rules:
      weak-forms: 0.6
      the-and-to: 0.6
      strong-forms: 0.65
      short-o: 0.7
      o-as-in-love: 0.35
      a-as-in-all: 0.25
      final-a: 0.7
      unreduced-i: on
      unreduced-vowels: rounded 0.3
      non-rhotic: all 0.65
      vowel-plus-r: on
      short-a: as-e 0.7
      short-u: as-schwa 0.7
      plain-o: unstressed 0.7
      plain-e: 0.2
      final-th: 0.7
      voiced-th: as-d 0.7
      voiceless-th: as-s 0.65
    examples: {that: "d ˈɛ t"}
  3:
    note: Devoices final obstruents and initial fricatives, and reads some vowels by their letters.
    rules:
      weak-forms: 0.3
      the-and-to: 0.3
      strong-forms: on
      short-o: on
      o-as-in-love: 0.7
      a-as-in-all: 0.7
      unreduced-vowels: rounded 0.7
      vowels-before-r: all 0.3
      silent-letters: 0.3
      non-rhotic: unstressed 0.7
      rounded-u: 0.7
      plain-o: all 0.7
      plain-e: 0.7
      initial-th: 0.7
      voiced-th: as-d
      voiceless-th: as-t 0.7
    examples: {film: "f ˈɪ l ə m"}
  4:
    note: Reads by Dutch spelling, keeping only well-known English groups such as ee and sh.
    letter-to-sound: nl-letters
    rules:
      weak-forms: 0.1
      the-and-to: 0.1
      o-as-in-love: on
      a-as-in-all: on
      final-a: on
      unreduced-vowels: all
      vowels-before-r: all
      silent-letters: 0.7
      letter-vowels: on
      dutch-vowel-groups: on
      dutch-consonants: on
      sounded-e: 0.7
      non-rhotic: off
      rounded-u: on
      short-a: as-a
      short-u: off
      plain-o: all
      initial-th: on
      final-th: off
      voiceless-th: as-t
    examples: {good: "x ˈo t"}
