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

# `make directions` fits the probabilities, and keeps each on its side of 0.5. Above it, a rule is typical of the level.
accents:
  1:
    note: Near-native, with voiceless final fricatives and d for the th of this.
    rules:
      weak-forms: 0.9
      the-and-to: 0.9
      weak-and: 0.53
      strong-forms: 0.67
      strong-article: 0.15
      short-o: 0.74
      a-as-in-all: 0.2
      final-a: 0.2
      non-rhotic: all 0.47
      short-a: as-e 0.07
      other-short-u: as-schwa 0.21
      open-o: 0.3
      plain-o: unstressed 0.77
      close-o: 0.05
      close-e: 0.06
      lax-high-vowels: 0.06
      open-schwa: 0.07
      final-voicing: 0.14
      initial-th: 0.68
      voiceless-th: as-t 0.11
      final-tap: 0.09
      intrusive-k: 0.28
      h-dropping: 0.43
      w-as-v: 0.09
      z-as-s: 0.27
      tense-vowels: 0.33
      final-cluster: all 0.35
      final-stop-dropping: 0.4
      final-fricative-dropping: 0.09
      fricative-devoicing: all 0.85
      final-devoicing: all 0.08
      sh-as-s: 0.17
    examples:
      dogs: d ˈɔ ɡ s  # final z as s
  2:
    note: Replaces th and æ, and devoices final obstruents.
    rules:
      weak-forms: 0.6
      the-and-to: 0.6
      o-as-in-love: 0.86
      final-a: 0.75
      short-a: as-e 0.56
      voiced-th: as-d 0.78
      voiceless-th: as-t 0.66
      final-devoicing: all 0.69
    examples:
      that: d ˈɛ t     # ð as d, æ as ɛ
      think: t ˈɪ ŋ k  # θ as t
      bed: b ˈɛ t      # final devoicing
  3:
    note: Devoices initial fricatives and the end of every syllable, and reads some vowels by their letters.
    rules:
      weak-forms: 0.3
      the-and-to: 0.3
      unreduced-vowels: rounded 0.75
      rounded-u: 0.53
      plain-o: all 0.56
      plain-e: 0.64
      close-e: off
      final-voicing: off
      final-tap: off
      intrusive-k: off
      h-dropping: off
      initial-devoicing: 0.72
      vowel-after-l: 0.7
      w-as-v: 0.53
      tense-vowels: off
      final-fricative-dropping: off
      fricative-devoicing: off
      final-devoicing: coda 1
      sh-as-s: off
    examples:
      film: f ˈɪ l ə m  # a vowel after l
      very: f ˈɛ ɹ i    # initial v as f
      west: v ˈɛ s t    # w as v
      bus: b ˈʏ s       # ʌ as ʏ
  4:
    note: Reads by Dutch spelling, keeping only well-known English groups such as ee and sh.
    letter-to-sound: nl-letters
    rules:
      weak-forms: 0.1
      the-and-to: 0.1
      strong-forms: final-o 0.7
      strong-article: off
      a-as-in-all: 0.65
      unreduced-i: 0.83
      unreduced-vowels: all 1
      vowels-before-r: all 1
      letter-vowels: 0.6
      dutch-vowel-groups: 1
      dutch-consonants: 0.53
      non-rhotic: off
      vowel-plus-r: 1
      open-o: off
      lax-high-vowels: off
      open-schwa: off
      g-as-k: 0.71
      z-as-s: off
      final-cluster: off
      final-stop-dropping: off
      native-r: trill 0.53
    examples:
      good: x ˈo t  # g as x
