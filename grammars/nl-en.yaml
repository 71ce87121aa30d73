name: nl-en
description: Dutch speakers' English, from canonical (0) to a reading by Dutch spelling (4).
extends: [shared/english-learners.yaml, shared/dutch-speakers.yaml, shared/english-habits.yaml]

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
  rounded-u:
    after: non-rhotic
    rewrite: "ʌ -> ʏ"
    note: The vowel of bus is that of Dutch bus.
    examples: {"b ˈʌ s": "b ˈʏ s"}

# `make directions` fits the weights and probabilities. A rule above 0.5 is typical of its level, and stays so.
accents:
  0:
    weight: 0.78
  1:
    note: Near-native, with British vowels and voiceless final fricatives.
    weight: 3.2
    rules:
      weak-forms: 0.9
      the-and-to: 0.9
      weak-and: 0.9
      strong-forms: 0.8
      strong-article: 0.1
      weak-prepositions: 0.88
      lax-function-words: 0.03
      short-o: 0.75
      long-o: 0.38
      a-as-in-all: 0.16
      non-rhotic: all 0.3
      weak-i: 0.03
      weak-a: 0.14
      broad-a: 0.34
      short-a: as-e 0.03
      plain-o: unstressed 0.91
      close-o: 0.04
      lax-high-vowels: back 0.07
      open-schwa: 0.03
      weak-h: 0.05
      weak-t: 0.14
      initial-th: 0.33
      voiceless-th: as-t 0.06
      other-voiceless-th: as-s 0.13
      intrusive-k: 0.15
      w-as-v: 0.04
      z-as-s: 0.18
      final-cluster: all 0.39
      fricative-devoicing: all 0.55
      final-devoicing: all 0.07
      native-r: trill 0.04
      sh-as-s: 0.03
    examples:
      dogs: d ˈɔ ɡ s  # final z as s
  2:
    note: Replaces th and æ, devoices final obstruents, and has no r after a vowel.
    weight: 0.79
    rules:
      weak-forms: 0.6
      the-and-to: 0.6
      british-forms: 0.88
      weak-prepositions: off
      final-a: 0.87
      non-rhotic: all 0.78
      short-a: as-e 0.55
      initial-th: off
      voiced-th: as-d 0.88
      voiceless-th: as-t 0.7
      final-devoicing: all 0.67
    examples:
      that: d ˈɛ t     # ð as d, æ as ɛ
      think: t ˈɪ ŋ k  # θ as t
      bed: b ˈɛ t      # final devoicing
  3:
    note: Trills r, and devoices initial fricatives and the end of every syllable.
    weight: 0.14
    rules:
      weak-forms: 0.3
      the-and-to: 0.3
      weak-and: 0.1
      strong-forms: on
      british-forms: on
      short-o: on
      final-a: on
      unreduced-vowels: rounded 0.83
      rounded-u: 0.71
      vowel-plus-r: on
      short-a: as-e
      plain-o: all
      plain-e: 0.87
      voiced-th: as-d
      voiceless-th: as-t
      initial-devoicing: 0.79
      vowel-after-l: 0.79
      w-as-v: 0.55
      fricative-devoicing: off
      final-devoicing: coda
      native-r: trill 0.65
    examples:
      film: f ˈɪ l ə m  # a vowel after l
      west: v ˈɛ s t    # w as v
      bus: b ˈʏ s       # ʌ as ʏ
      very: f ˈɛ r i    # initial v as f, and a trill
  4:
    note: Reads by Dutch spelling, keeping only well-known English groups such as ee and sh.
    weight: 0.1
    letter-to-sound: nl-letters
    rules:
      weak-forms: off
      the-and-to: off
      weak-and: off
      strong-forms: final-o
      a-as-in-all: 0.8
      unreduced-i: 0.8
      unreduced-vowels: all
      vowels-before-r: all
      letter-vowels: on
      dutch-vowel-groups: on
      dutch-consonants: on
      g-as-k: 0.8
      native-r: trill 0.65
    examples:
      good: x ˈo t  # g as x
