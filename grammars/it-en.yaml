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

# `make directions` fits the probabilities, and keeps each on its side of 0.5. Above it, a rule is typical of the level.
accents:
  1:
    note: Near-native, with a plain o, d for the th of this, and s for a final z.
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      weak-and: 0.71
      strong-forms: 0.74
      strong-article: 0.17
      short-o: 0.86
      a-as-in-all: 0.41
      final-a: 0.15
      non-rhotic: all 0.34
      broad-a: 0.15
      short-a: as-e 0.06
      short-u: as-schwa 0.87
      open-o: 0.36
      plain-o: all 0.8
      plain-e: 0.09
      close-o: 0.12
      short-ee: 0.4
      lax-high-vowels: 0.13
      open-schwa: 0.12
      final-voicing: 0.07
      initial-th: 0.57
      voiceless-th: as-t 0.23
      w-as-v: 0.09
      z-as-s: 0.23
      tense-vowels: 0.07
      final-cluster: all 0.22
      final-stop-dropping: 0.21
      final-fricative-dropping: 0.05
      fricative-devoicing: alveolar 0.75
      final-devoicing: all 0.45
      native-r: trill 0.18
      s-voicing: all 0.21
      sh-as-s: 0.11
    examples:
      go: ɡ ˈo  # oʊ as o
  2:
    note: Replaces th, æ, the lax vowels and the glide of late.
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      o-as-in-love: 0.85
      final-a: 0.72
      vowels-before-r: stressed-er 0.56
      broad-a: 0.78
      short-a: as-e 0.53
      plain-e: 0.53
      voiced-th: as-d 0.72
      voiceless-th: as-t 0.72
      h-dropping: off
      tense-vowels: 0.53
      native-r: trill 0.18
      zh-as-affricate: 0.89
    examples:
      think: t ˈi ŋ k   # θ as t
      mother: m ˈɔ d ɚ  # ð as d
      ship: ʃ ˈi p      # ɪ as i
  3:
    note: Drops h, trills r, doubles consonants, and adds a vowel after a final stop.
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      double-consonants: 0.65
      unreduced-i: 0.74
      unreduced-vowels: all 0.54
      vowel-plus-r: 1
      short-u: as-a 0.53
      schwa-as-e: 0.58
      final-voicing: off
      h-dropping: 0.53
      w-as-v: off
      velar-nasal: with-stop 0.78
      final-fricative-dropping: off
      final-vowel: after-stops 0.53
      native-r: trill 0.54
      s-voicing: all 0.53
      sh-as-s: off
      s-between-vowels: off
    examples:
      house: ˈaʊ s          # no h
      bed: b ˈɛ d ə         # a vowel after a final stop, which keeps its voice
      small: z m ˈɔ l       # z before m
      butter: b ˈa tː ɛ r   # long consonants, and a trill
      singer: s ˈi ŋ ɡ ɛ r  # ŋ with ɡ
  4:
    note: Reads by Italian spelling, keeping only well-known English groups such as ee and sh.
    letter-to-sound: it-letters
    rules:
      weak-forms: 0.1
      the-and-to: 0.1
      strong-forms: final-o 0.68
      strong-article: off
      o-as-in-love: off
      a-as-in-all: off
      final-a: off
      unreduced-i: off
      unreduced-vowels: all 1
      vowels-before-r: all 1
      letter-vowels: full-syllables 0.67
      italian-vowel-groups: 1
      italian-consonants: 1
      non-rhotic: off
      broad-a: off
      open-o: off
      short-ee: off
      lax-high-vowels: off
      open-schwa: off
      initial-th: off
      h-dropping: 0.53
      z-as-s: off
      tense-vowels: 0.53
      velar-nasal: with-stop 0.78
      final-cluster: off
      final-stop-dropping: off
      final-devoicing: off
      final-vowel: after-stops 0.53
      native-r: trill 0.54
    examples:
      nation: n ˈa ts j ɔ n  # ti as ts j, and vowels by their letters
