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

# `make directions` fits the probabilities, and keeps each on its side of 0.5. Above it, a rule is typical of the level.
accents:
  1:
    note: Near-native, with British vowels, no r after a vowel, and final fricatives that fade.
    rules:
      weak-forms: 0.9
      the-and-to: 0.9
      weak-and: 0.56
      strong-forms: 0.89
      strong-article: 0.15
      short-o: 0.77
      a-as-in-all: 0.14
      final-a: 0.15
      non-rhotic: all 0.78
      short-a: as-e 0.07
      other-short-u: as-schwa 0.15
      open-o: 0.19
      plain-o: unstressed 0.72
      close-o: 0.06
      close-e: 0.07
      lax-high-vowels: 0.14
      open-schwa: 0.13
      initial-th: 0.29
      final-th: 0.43
      voiceless-th: as-s 0.11
      h-dropping: 0.34
      w-as-v: 0.13
      z-as-s: 0.28
      tense-vowels: 0.25
      final-cluster: all 0.31
      final-stop-dropping: 0.37
      final-fricative-dropping: 0.06
      fricative-devoicing: all 0.87
      final-devoicing: all 0.09
      native-r: uvular 0.06
      sh-as-s: 0.15
    examples:
      dogs: d ˈɔ ɡ s  # final z as s
      car: k ˈɑ       # no r after a vowel
  2:
    note: Replaces th, w, æ and dʒ, and devoices final obstruents.
    rules:
      weak-forms: 0.6
      the-and-to: 0.6
      vowel-plus-r: 1
      short-a: as-e 0.53
      plain-o: all 0.82
      voiced-th: as-d 0.85
      voiceless-th: as-s 0.79
      w-as-v: 0.53
      fricative-devoicing: all 0.87
      final-devoicing: all 0.65
      voiceless-affricate: 0.53
      r-vocalised: off
    examples:
      think: s ˈɪ ŋ k  # θ as s
      west: v ˈɛ s t   # w as v
      bad: b ˈɛ t      # æ as ɛ, final devoicing
      job: tʃ ˈɔ p     # dʒ as tʃ
  3:
    note: Adds the German r, devoices the end of every syllable, and reads some vowels by their letters.
    rules:
      weak-forms: 0.3
      the-and-to: 0.3
      o-as-in-love: 0.88
      final-a: 0.72
      unreduced-i: 0.72
      unreduced-vowels: rounded 0.69
      non-rhotic: as-vowel 0.53
      rounded-er: 0.53
      short-u: as-a 0.53
      plain-e: 0.57
      close-e: off
      final-th: off
      voiced-th: as-z 0.59
      h-dropping: off
      tense-vowels: off
      final-fricative-dropping: off
      fricative-devoicing: off
      final-devoicing: coda 1
      cluster-devoicing: off
      native-r: uvular 0.53
      sh-as-s: off
      initial-s: off
      glottal-onset: off
    examples:
      red: ʁ ˈɛ t        # uvular r
      weather: v ˈɛ z ɐ  # ð as z, -er as ɐ
      bird: b ˈœ t       # ɝ as œ
      badly: b ˈɛ t l i  # devoicing inside a word
      months: m ˈɔ n s   # one s
  4:
    note: Reads by German spelling, keeping only well-known English groups such as ee and sh.
    letter-to-sound: de-letters
    rules:
      weak-forms: 0.1
      the-and-to: 0.1
      strong-forms: final-o 0.76
      strong-article: off
      a-as-in-all: 0.55
      unreduced-vowels: all 0.53
      vowels-before-r: stressed 0.83
      letter-vowels: 0.53
      german-vowel-groups: 0.6
      german-consonants: 0.61
      open-o: off
      lax-high-vowels: off
      open-schwa: off
      initial-th: off
      w-as-v: 0.53
      z-as-s: off
      final-cluster: off
      final-stop-dropping: off
      native-r: uvular 0.53
      initial-s: 0.53
      sp-st: 0.69
      r-vocalised: off
    examples:
      Birmingham: b ˈɪ ɐ m ɪ ŋ h ˌa m  # vowels by their letters
      stop: ʃ t ˈɔ p                   # st as ʃt
