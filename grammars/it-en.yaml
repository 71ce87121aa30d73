name: it-en
description: Italian speakers' English, from canonical (0) to a reading by Italian spelling (4).
extends: [shared/romance-spelling.yaml, shared/italian-speakers.yaml, shared/english-habits.yaml]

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

# `make directions` fits the weights and probabilities. A rule above 0.5 is typical of its level, and stays so.
accents:
  0:
    weight: 0.91
  1:
    note: Near-native, with a plain o and s for a final z.
    weight: 3.37
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      weak-and: 0.92
      strong-forms: 0.94
      strong-article: 0.08
      british-forms: 0.06
      weak-prepositions: 0.62
      lax-function-words: 0.03
      short-o: 0.84
      long-o: 0.26
      a-as-in-all: 0.18
      unreduced-i: 0.19
      unreduced-vowels: rounded 0.14
      s-as-spelled: 0.32
      non-rhotic: all 0.38
      weak-a: 0.13
      short-a: as-e 0.05
      other-short-a: as-a 0.08
      short-u: as-schwa 0.55
      open-o: 0.21
      plain-o: all 0.84
      schwa-as-e: 0.06
      close-o: 0.08
      short-ee: 0.1
      lax-high-vowels: back 0.09
      open-schwa: 0.08
      weak-t: 0.26
      final-voicing: th 0.21
      initial-th: 0.41
      voiceless-th: as-t 0.22
      other-voiceless-th: as-f 0.06
      final-tap: 0.05
      h-dropping: 0.1
      raising-before-velars: 0.21
      tense-vowels: 0.04
      final-cluster: all 0.31
      fricative-devoicing: alveolar 0.63
      final-devoicing: all 0.2
      native-r: trill 0.05
      s-voicing: all 0.06
    examples:
      go: ɡ ˈo  # oʊ as o
  2:
    note: Replaces th, æ, the lax vowels and the glide of late.
    weight: 0.48
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      british-forms: 0.76
      weak-prepositions: off
      final-a: 0.86
      vowels-before-r: stressed-er 0.67
      broad-a: 0.87
      short-a: as-e 0.67
      plain-e: 0.83
      initial-th: off
      voiced-th: as-d 0.92
      voiceless-th: as-t 0.64
      h-dropping: 0.1
      tense-vowels: 0.55
      native-r: trill 0.05
      zh-as-affricate: 0.67
    examples:
      think: t ˈi ŋ k   # θ as t
      ship: ʃ ˈi p      # ɪ as i
      mother: m ˈə d ɚ  # ð as d
  3:
    note: Drops h, trills r, doubles consonants, and adds a vowel after a final stop.
    weight: 0.14
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      weak-and: 0.14
      double-consonants: 0.77
      strong-forms: on
      strong-article: as-a 0.65
      british-forms: on
      short-o: on
      o-as-in-love: 0.82
      final-a: on
      unreduced-i: 0.8
      unreduced-vowels: all 0.78
      vowels-before-r: stressed-er
      vowel-plus-r: on
      broad-a: on
      short-a: as-e
      short-u: as-a
      plain-o: all
      plain-e: on
      schwa-as-e: 0.57
      central-ah: 0.8
      voiced-th: as-d
      voiceless-th: as-t
      h-dropping: 0.57
      tense-vowels: on
      velar-nasal: with-stop 0.66
      fricative-devoicing: alveolar
      final-vowel: after-stops 0.55
      native-r: trill 0.62
      s-voicing: all 0.72
      s-between-vowels: off
      zh-as-affricate: on
    examples:
      house: ˈaʊ s          # no h
      bed: b ˈɛ d ə         # a vowel after a final stop, which keeps its voice
      small: z m ˈɔ l       # z before m
      butter: b ˈa tː ɛ r   # long consonants, and a trill
      singer: s ˈi ŋ ɡ ɛ r  # ŋ with ɡ
  4:
    note: Reads by Italian spelling, keeping only well-known English groups such as ee and sh.
    weight: 0.1
    letter-to-sound: it-letters
    rules:
      weak-forms: off
      the-and-to: off
      weak-and: off
      strong-forms: final-o
      strong-article: off
      o-as-in-love: off
      final-a: off
      unreduced-i: off
      unreduced-vowels: all
      vowels-before-r: all
      letter-vowels: full-syllables
      italian-vowel-groups: on
      italian-consonants: on
      broad-a: off
      h-dropping: 0.57
      velar-nasal: with-stop 0.66
      final-vowel: after-stops 0.55
      native-r: trill 0.62
    examples:
      nation: n ˈa ts j ɔ n  # ti as ts j, and vowels by their letters
