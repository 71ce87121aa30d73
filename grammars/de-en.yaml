name: de-en
description: German speakers' English, from canonical (0) to a reading by German spelling (4).
# Most rules are shared: english-learners has those that are about English, and german-speakers those that Germans
# carry into any language. `fstc explain de-en WORD` shows which of them change a word.
extends: [shared/english-learners.yaml, shared/german-speakers.yaml, shared/english-habits.yaml]

# Rules with spellings, such as `V<au>`, must come early, so `after` places them among the inherited ones.
rules:
  german-vowel-groups:
    after: letter-vowels
    rewrite: ["V<au> -> aʊ", "V<ai, ei> -> aɪ", "V<eu> -> ɔɪ", "V<ie> -> i", "V<ou> -> u", "V<y> -> i"]
    note: Pairs of vowel letters are read as in Haus, Mai, neu, Knie and Tour.
    examples: {"f ˈɔ<au> l t": "f ˈaʊ l t"}
  german-consonants:
    rewrite: ["dʒ<j> -> j", "dʒ<g> -> ɡ", "z<z> -> ts", "ʃ<t> -> ts j", "θ<th> -> t", "v<v> -> f", "∅<h> -> h / # _"]
    note: Consonant letters are read as in Jahr, Geld, Zeit, Nation, Thema, Vater and Haus.
    examples: {"dʒ<j> ˈæ z<z>": "j ˈæ ts"}
  rounded-er:
    after: non-rhotic
    rewrite: ["ɝ -> œ ɹ", "ɜ -> œ"]
    note: The vowel of bird is heard as ö.
    examples: {"b ˈɝ d": "b ˈœ ɹ d"}

# `make directions` fits the weights and probabilities. A rule above 0.5 is typical of its level, and stays so.
accents:
  0:
    weight: 1.02
  1:
    note: Near-native, with British vowels, no r after a vowel, and final fricatives that fade.
    weight: 3.32
    rules:
      weak-forms: 0.9
      the-and-to: 0.9
      weak-and: 0.72
      strong-forms: 0.89
      strong-article: 0.1
      weak-prepositions: 0.89
      lax-function-words: 0.03
      short-o: 0.75
      long-o: 0.43
      a-as-in-all: 0.23
      non-rhotic: all 0.57
      broad-a: 0.33
      raising-before-nasals: unstressed 0.45
      short-a: as-e 0.03
      plain-o: unstressed 0.93
      plain-e: 0.09
      close-o: 0.03
      lax-high-vowels: back 0.05
      open-schwa: 0.04
      weak-h: 0.14
      weak-t: 0.25
      affricated-tr: 0.06
      final-voicing: th 0.22
      initial-th: 0.43
      final-th: 0.13
      other-voiced-th: as-d 0.2
      voiceless-th: as-s 0.03
      intrusive-k: 0.15
      w-as-v: 0.04
      z-as-s: 0.3
      final-cluster: all 0.36
      fricative-devoicing: all 0.55
      final-devoicing: all 0.08
      native-r: uvular 0.03
    examples:
      dogs: d ˈɔ ɡ s  # final z as s
      car: k ˈɑ       # no r after a vowel
      bought: b ˈɔ t  # a rounded vowel, though CMUdict has ɑ first
  2:
    note: Replaces th, w, æ and dʒ, and devoices final obstruents.
    weight: 0.44
    rules:
      weak-forms: 0.6
      the-and-to: 0.6
      british-forms: 0.88
      weak-prepositions: off
      vowel-plus-r: on
      short-a: as-e 0.55
      plain-o: all 0.92
      initial-th: 0.91
      voiced-th: as-z 0.62
      voiceless-th: as-s 0.55
      w-as-v: 0.55
      fricative-devoicing: all 0.55
      final-devoicing: all 0.79
      voiceless-affricate: 0.78
      r-vocalised: off
    examples:
      think: s ˈɪ ŋ k    # θ as s
      west: v ˈɛ s t     # w as v
      bad: b ˈɛ t        # æ as ɛ, final devoicing
      job: tʃ ˈɔ p       # dʒ as tʃ
      weather: v ˈɛ z ə  # ð as z
      this: d ˈɪ s       # but as d at the start of a word
  3:
    note: Adds the German r, devoices the end of every syllable, and reads some vowels by their letters.
    weight: 0.13
    rules:
      weak-forms: 0.3
      the-and-to: 0.3
      weak-and: 0.11
      strong-forms: on
      british-forms: on
      short-o: on
      final-a: 0.86
      unreduced-i: 0.83
      unreduced-vowels: rounded 0.82
      non-rhotic: as-vowel
      rounded-er: 0.72
      short-a: as-e
      short-u: as-a 0.81
      plain-o: all
      plain-e: 0.79
      voiced-th: as-z
      voiceless-th: as-s
      w-as-v: on
      fricative-devoicing: off
      final-devoicing: coda
      cluster-devoicing: off
      native-r: uvular 0.58
      voiceless-affricate: on
      initial-s: off
      glottal-onset: off
    examples:
      red: ʁ ˈɛ t        # uvular r
      weather: v ˈɛ z ɐ  # ð as z, -er as ɐ
      bird: b ˈœ t       # ɝ as œ
      badly: b ˈɛ t l i  # devoicing inside a word
      and: ɛ n t         # no weak form
      money: m ˈa n i    # ʌ as a
      what: v ˈɔ t       # the British vowel
      months: m ˈa n s   # one s
      more: m ˈɔ ɐ       # r as a vowel
  4:
    note: Reads by German spelling, keeping only well-known English groups such as ee and sh.
    weight: 0.09
    letter-to-sound: de-letters
    rules:
      weak-forms: off
      the-and-to: off
      weak-and: off
      strong-forms: final-o
      a-as-in-all: 0.8
      unreduced-vowels: all
      vowels-before-r: stressed
      letter-vowels: on
      german-vowel-groups: on
      german-consonants: on
      native-r: uvular 0.58
      initial-s: 0.78
      sp-st: 0.59
      r-vocalised: off
    examples:
      Birmingham: b ˈɪ ɐ m ɪ ŋ h ˌa m  # vowels by their letters
      stop: ʃ t ˈɔ p                   # st as ʃt
