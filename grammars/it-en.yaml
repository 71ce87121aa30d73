name: it-en
description: Italian speakers' English, from canonical (0) to a reading by Italian spelling (4).
extends: [shared/english-learners.yaml, shared/italian-speakers.yaml]

rules:
  double-consonants:
    before: strong-forms
    rewrite: "C<bb, dd, ff, gg, ll, mm, nn, pp, ss, tt> -> [+long] / V _ V"
    note: A doubled letter is a long consonant.
    examples: {"h ˈæ p<pp> i": "h ˈæ pː i"}
  italian-vowel-groups:
    after: letter-vowels
    rewrite: ["V<au> -> aʊ", "V<ai> -> aɪ", "V<ei> -> ɛ i", "V<eu> -> ɛ u", "V<ie> -> j ɛ", "V<ou> -> o u", "V<y> -> i"]
    note: Both letters of a pair are sounded, as in auto, mai, sei, euro and ieri.
    examples: {"f ˈɔ<au> l t": "f ˈaʊ l t"}
  italian-consonants:
    rewrite: ["C<ch> -> k", "s<c> -> tʃ", "z<z> -> dz", "ʃ<t> -> ts j", "tʃ<t> -> t", "C<th> -> t"]
    note: Consonant letters are read as in chi, cena, zero, nazione and natura, and h has no sound.
    examples: {"s<c> ˈɪ t i": "tʃ ˈɪ t i"}
  sounded-e:
    rewrite: "∅<e> -> e / C _"
    note: Italian has no silent e.
    examples: {"n ˈoʊ t ∅<e>": "n ˈoʊ t e"}

accents:
  1:
    rules:
      strong-forms: 0.6
      unreduced-i: 0.2
      non-rhotic: unstressed 0.6
      plain-o: all 0.6
      voiceless-th: as-t 0.2
      tense-vowels: off
      final-cluster: after-n 0.6
      fricative-devoicing: all 0.6
      final-devoicing: all 0.2
      s-voicing: off
    examples: {dogs: "d ˈɑ ɡ s"}
  2:
    rules:
      strong-forms: 0.7
      short-o: 0.3
      o-as-in-love: 0.3
      a-as-in-all: 0.7
      final-a: 0.3
      unreduced-i: on
      unreduced-vowels: rounded 0.3
      vowels-before-r: stressed-er 0.7
      non-rhotic: unstressed 0.7
      vowel-plus-r: on
      short-a: as-a 0.7
      short-u: 0.7
      plain-o: all 0.7
      plain-e: 0.7
      voiced-th: as-d 0.7
      voiceless-th: as-t 0.7
      h-dropping: 0.3
      tense-vowels: all 0.3
      final-cluster: after-n 0.7
      fricative-devoicing: labial 0.7
      final-devoicing: all 0.7
      native-r: off
      s-voicing: all 0.3
      zh-as-affricate: on
    examples: {think: "t ˈɪ ŋ k"}
  3:
    rules:
      double-consonants: 0.7
      strong-forms: on
      short-o: 0.7
      o-as-in-love: 0.7
      a-as-in-all: 0.3
      final-a: 0.7
      unreduced-vowels: rounded 0.7
      vowels-before-r: all 0.3
      silent-letters: 0.3
      non-rhotic: after-back-vowels 0.7
      short-a: as-e 0.7
      plain-o: all
      plain-e: 0.3
      voiced-th: as-d
      h-dropping: 0.7
      tense-vowels: all 0.7
      velar-nasal: off
      final-cluster: all 0.7
      final-devoicing: all 0.3
      cluster-devoicing: on
      final-vowel: all 0.3
      native-r: trill 0.3
      s-voicing: all 0.7
      s-between-vowels: off
    examples: {small: "z m ˈɔ l", butter: "b ˈa tː ə"}
  4:
    letter-to-sound: it-letters
    rules:
      double-consonants: on
      short-o: on
      o-as-in-love: on
      a-as-in-all: on
      final-a: on
      unreduced-vowels: all
      vowels-before-r: all
      sounded-ed: 0.7
      silent-letters: 0.7
      letter-vowels: on
      italian-vowel-groups: on
      italian-consonants: on
      sounded-e: 0.7
      non-rhotic: off
      short-a: as-a
      short-u: on
      plain-e: 0.7
      voiceless-th: as-t
      velar-nasal: off
      final-cluster: off
      fricative-devoicing: all
      final-devoicing: off
      final-vowel: all 0.7
      s-voicing: all
      s-between-vowels: on
    examples: {nature: "n ˈa t u r e"}
