name: es-en
description: Spanish speakers' English, from canonical (0) to a reading by Spanish spelling (4).
extends: [shared/romance-spelling.yaml, shared/spanish-speakers.yaml, shared/english-habits.yaml]

rules:
  spanish-vowel-groups:
    after: letter-vowels
    rewrite: ["V<au> -> aʊ", "V<ai> -> aɪ", "V<ei> -> e i", "V<eu> -> e u", "V<ie> -> j e", "V<ou> -> o u", "V<y> -> i"]
    note: Both letters of a pair are sounded, as in auto, aire, seis, euro and pie.
    examples: {"f ˈɔ<au> l t": "f ˈaʊ l t"}
  spanish-consonants:
    rewrite: ["{k, ʃ}<ch> -> tʃ // s _", "dʒ<j, g> -> x", "ʃ<t> -> s j", "tʃ<t> -> t", "θ<th> -> t"]
    note: Consonant letters are read as in chico, jefe, gente, nación and natural.
    examples: {"dʒ<j> ˈɛ t": "x ˈɛ t"}

# `make directions` fits the probabilities, and keeps each on its side of 0.5. Above it, a rule is typical of the level.
accents:
  1:
    note: Near-native, with a plain o, d for the th of this, and voiceless final fricatives.
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      weak-and: 0.77
      strong-forms: 0.94
      strong-article: 0.09
      short-o: 0.12
      o-as-in-love: 0.19
      final-a: 0.15
      unreduced-i: 0.46
      unreduced-vowels: rounded 0.38
      non-rhotic: all 0.33
      raising-before-nasals: 0.16
      short-a: as-a 0.09
      short-ay: everywhere 0.31
      open-o: 0.47
      plain-o: all 0.85
      plain-e: 0.36
      schwa-as-e: 0.03
      close-o: 0.22
      close-e: 0.1
      lax-high-vowels: 0.05
      open-schwa: 0.26
      final-voicing: 0.11
      initial-th: 0.79
      voiceless-th: as-t 0.07
      final-tap: 0.06
      w-as-v: 0.11
      z-as-s: 0.45
      tense-vowels: 0.06
      velar-nasal: as-n 0.21
      velar-final-n: 0.07
      final-n-dropping: 0.08
      final-cluster: all 0.3
      final-stop-dropping: 0.4
      final-fricative-dropping: 0.21
      fricative-devoicing: all 0.91
      final-devoicing: all 0.29
      native-r: trill 0.03
      sh-as-s: 0.26
      e-before-s: weak 0.08
      b-as-v: 0.39
    examples:
      this: d ˈɪ s  # ð as d at the start of a word
  2:
    note: Replaces θ, z, æ, ʌ and the lax vowels.
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      short-o: 0.58
      o-as-in-love: 0.79
      a-as-in-all: 0.72
      final-a: 0.68
      vowels-before-r: stressed-er 0.84
      raising-before-nasals: 0.53
      short-a: as-a 0.53
      short-u: as-schwa 0.53
      voiceless-th: as-t 0.65
      z-as-s: 0.87
      tense-vowels: 0.53
    examples:
      ship: ʃ ˈi p     # ɪ as i
      zoo: s ˈu        # z as s
      cat: k ˈa t      # æ as a
      think: t ˈi ŋ k  # θ as t
  3:
    note: Has five vowels, a trill and b for v, puts e before s and a consonant, and shortens final clusters.
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      unreduced-i: 0.68
      unreduced-vowels: all 0.53
      vowel-plus-r: 1
      short-u: as-a 0.53
      short-ay: off
      schwa-as-e: 0.67
      close-o: 0.53
      close-e: 0.53
      central-ah: 0.68
      final-voicing: off
      final-tap: off
      w-as-v: off
      velar-nasal: as-n 0.54
      velar-final-n: off
      final-n-dropping: off
      final-cluster: all 0.9
      final-fricative-dropping: off
      cluster-devoicing: 0.89
      native-r: trill 0.53
      v-as-b: 0.63
      sh-as-s: off
      e-before-s: full 0.53
      b-as-v: off
      soft-stops: 0.63
      sh-as-ch: 0.53
      strong-y: 0.54
      h-as-jota: 0.53
    examples:
      very: b ˈe r i      # v as b
      school: ɛ s k ˈu l  # e before s and a consonant
      ship: tʃ ˈi p       # ʃ as tʃ
      food: f ˈu d        # a final d stays
      ready: r ˈe ð i     # a trill, and ð between vowels
      yes: ʝ ˈe s         # j with friction
      house: x ˈaʊ s      # h as x
      last: l ˈa s        # a shorter cluster
  4:
    note: Reads by Spanish spelling, keeping only well-known English groups such as ee and sh.
    letter-to-sound: es-letters
    rules:
      weak-forms: 0.1
      the-and-to: 0.1
      strong-forms: final-o 0.88
      strong-article: off
      vowels-before-r: all 0.54
      letter-vowels: full-syllables 0.67
      spanish-vowel-groups: 0.63
      spanish-consonants: 0.66
      non-rhotic: off
      open-o: off
      lax-high-vowels: off
      open-schwa: off
      final-stop-dropping: off
      final-devoicing: off
      final-m: 0.66
    examples:
      minute: m ˈi n u t  # vowels by their letters
