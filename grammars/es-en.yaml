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

# `make directions` fits the weights and probabilities. A rule above 0.5 is typical of its level, and stays so.
accents:
  0:
    weight: 0.77
  1:
    note: Near-native, with a plain o and voiceless final fricatives.
    weight: 3.58
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      weak-and: 0.95
      strong-forms: 0.94
      strong-article: 0.12
      weak-prepositions: 0.88
      lax-function-words: 0.03
      o-as-in-love: 0.16
      long-o: 0.31
      a-as-in-all: 0.16
      unreduced-i: 0.16
      unreduced-vowels: rounded 0.19
      non-rhotic: all 0.27
      weak-a: 0.17
      broad-a: 0.13
      raising-before-nasals: unstressed 0.2
      short-a: as-a 0.05
      short-ay: everywhere 0.03
      open-o: 0.22
      plain-o: all 0.82
      plain-e: 0.17
      close-o: 0.1
      close-e: 0.04
      short-ee: 0.03
      central-ah: 0.15
      open-schwa: 0.06
      strong-the: 0.12
      affricated-tr: 0.08
      final-voicing: 0.08
      initial-th: 0.37
      voiced-th: as-d 0.22
      voiceless-th: as-t 0.18
      final-tap: 0.03
      j-as-zh: not-initial 0.43
      z-as-s: alveolar 0.44
      raising-before-velars: 0.18
      velar-nasal: as-n 0.16
      velar-final-n: 0.05
      final-n-dropping: 0.03
      final-cluster: all 0.29
      final-stop-dropping: 0.2
      final-fricative-dropping: 0.06
      fricative-devoicing: all 0.73
      final-devoicing: all 0.19
      native-r: trill 0.04
      sh-as-s: 0.04
      e-before-s: weak 0.05
      b-as-v: 0.1
    examples:
      dogs: d ˈɑ ɡ s  # final z as s
  2:
    note: Replaces th, z, æ, ʌ and the lax vowels.
    weight: 0.44
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      british-forms: 0.81
      weak-prepositions: off
      short-o: 0.93
      a-as-in-all: 0.85
      final-a: 0.91
      vowels-before-r: stressed-er 0.55
      raising-before-nasals: unstressed 0.91
      short-a: as-a 0.58
      short-u: as-schwa 0.55
      initial-th: 0.85
      voiceless-th: as-t 0.6
      z-as-s: alveolar 0.55
      tense-vowels: 0.68
    examples:
      ship: ʃ ˈi p     # ɪ as i
      zoo: s ˈu        # z as s
      cat: k ˈa t      # æ as a
      think: t ˈi ŋ k  # θ as t
      this: d ˈi s     # ð as d at the start of a word
  3:
    note: Has five vowels, a trill and b for v, puts e before s and a consonant, and shortens final clusters.
    weight: 0.13
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      weak-and: 0.08
      strong-forms: on
      strong-article: as-a 0.8
      british-forms: on
      short-o: on
      o-as-in-love: 0.79
      a-as-in-all: on
      final-a: on
      unreduced-i: 0.79
      unreduced-vowels: all 0.76
      vowels-before-r: stressed-er
      vowel-plus-r: on
      short-a: as-a
      short-u: as-a
      plain-o: all
      schwa-as-e: 0.69
      close-o: 0.56
      close-e: 0.67
      central-ah: 0.77
      initial-th: on
      voiced-th: off
      voiceless-th: as-t
      z-as-s: alveolar
      tense-vowels: on
      velar-nasal: as-n 0.74
      velar-final-n: off
      final-cluster: all 0.65
      fricative-devoicing: all
      cluster-devoicing: 0.94
      native-r: trill 0.64
      v-as-b: 0.75
      e-before-s: full 0.55
      b-as-v: off
      soft-stops: 0.85
      sh-as-ch: 0.55
      strong-y: 0.77
      h-as-jota: 0.79
    examples:
      very: b ˈe r i      # v as b
      school: ɛ s k ˈu l  # e before s and a consonant
      ship: tʃ ˈi p       # ʃ as tʃ
      food: f ˈu d        # a final d stays
      ready: r ˈe ð i     # a trill, and ð between vowels
      yes: ʝ ˈe s         # j with friction
      house: x ˈaʊ s      # h as x
      last: l ˈa s        # a shorter cluster
      a: a                # the article by its letter
      jet: ʝ ˈe t         # dʒ like the j of yet
  4:
    note: Reads by Spanish spelling, keeping only well-known English groups such as ee and sh.
    weight: 0.09
    letter-to-sound: es-letters
    rules:
      weak-forms: off
      the-and-to: off
      weak-and: off
      strong-forms: final-o
      strong-article: off
      o-as-in-love: off
      unreduced-vowels: all
      vowels-before-r: all
      letter-vowels: full-syllables
      spanish-vowel-groups: on
      spanish-consonants: on
      final-m: 0.74
    examples:
      minute: m ˈi n u t  # vowels by their letters
