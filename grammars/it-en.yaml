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
    rewrite: ["{tʃ, ʃ}<ch> -> k", "s<c> -> tʃ", "z<z> -> dz", "ʃ<t> -> ts j", "tʃ<t> -> t", "θ<th> -> t"]
    note: Consonant letters are read as in chi, cena, zero, nazione and natura, and h has no sound.
    examples: {"s<c> ˈɪ t i": "tʃ ˈɪ t i"}
  sounded-e:
    rewrite: "∅<e> -> e / C _"
    note: Italian has no silent e.
    examples: {"n ˈoʊ t ∅<e>": "n ˈoʊ t e"}

accents:
  0:
    rules: {weak-forms: on, the-and-to: on}
  1:
    note: Near-native, with a plain o and d for the th of this.
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      strong-forms: 0.8
      short-o: 0.65
      unreduced-i: 0.2
      non-rhotic: unstressed 0.8
      short-u: as-schwa 0.3
      plain-o: all 0.7
      short-ee: 0.2
      initial-th: 0.65
      voiceless-th: as-t 0.25
      h-dropping: 0.25
      tense-vowels: 0.15
      final-cluster: after-n 0.8
      fricative-devoicing: all 0.65
      final-devoicing: all 0.2
      s-voicing: all 0.2
    examples: {dogs: "d ˈɔ ɡ s"}
  2:
    note: Replaces th, æ, ʌ and the glide of late.
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      strong-forms: 0.85
      short-o: 0.7
      o-as-in-love: 0.2
      a-as-in-all: 0.65
      final-a: 0.35
      unreduced-i: on
      unreduced-vowels: rounded 0.3
      vowels-before-r: stressed-er 0.75
      non-rhotic: unstressed 0.65
      vowel-plus-r: on
      broad-a: 0.25
      short-a: as-a 0.7
      short-u: as-schwa 0.65
      plain-o: all 0.65
      plain-e: 0.65
      close-o: 0.65
      short-ee: 0.65
      voiced-th: as-d 0.65
      voiceless-th: as-t 0.65
      h-dropping: 0.35
      tense-vowels: 0.35
      fricative-devoicing: labial 0.3
      final-devoicing: all 0.65
      final-vowel: after-voiced-stops 0.15
      native-r: trill 0.15
      s-voicing: before-nasals 0.3
      zh-as-affricate: on
    examples: {think: "t ˈɪ ŋ k"}
  3:
    note: Drops h, trills r in clusters, doubles consonants, and adds a vowel after a final voiced stop.
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      double-consonants: 0.7
      strong-forms: on
      short-o: on
      o-as-in-love: 0.7
      a-as-in-all: 0.3
      final-a: 0.7
      unreduced-vowels: rounded 0.7
      vowels-before-r: all 0.3
      silent-letters: 0.3
      non-rhotic: after-back-vowels 0.7
      broad-a: 0.7
      short-a: as-e 0.7
      short-u: as-a 0.7
      plain-o: all
      plain-e: 0.7
      close-o: 0.3
      short-ee: 0.3
      initial-th: 0.7
      voiced-th: as-d
      voiceless-th: as-t
      h-dropping: 0.7
      tense-vowels: 0.7
      velar-nasal: with-stop 0.7
      final-cluster: after-n 0.7
      fricative-devoicing: labial 0.7
      final-devoicing: off
      cluster-devoicing: on
      final-vowel: after-voiced-stops 0.7
      native-r: trill-in-clusters 0.7
      s-voicing: before-nasals 0.7
    examples: {small: "z m ˈɔ l", butter: "b ˈa tː ə"}
  4:
    note: Reads by Italian spelling, keeping only well-known English groups such as ee and sh.
    letter-to-sound: it-letters
    rules:
      weak-forms: 0.1
      the-and-to: 0.1
      double-consonants: on
      o-as-in-love: on
      a-as-in-all: on
      final-a: on
      unreduced-vowels: all
      vowels-before-r: all
      silent-letters: 0.7
      letter-vowels: on
      italian-vowel-groups: on
      italian-consonants: on
      sounded-e: 0.7
      non-rhotic: off
      broad-a: off
      short-a: as-a
      short-u: as-a
      close-o: off
      short-ee: off
      initial-th: on
      final-cluster: off
      fricative-devoicing: all
      cluster-devoicing: off
      final-vowel: all 0.7
      s-voicing: all
      s-between-vowels: off
    examples: {nature: "n ˈa t u r e"}
