name: fr-en
description: French speakers' English, from canonical (0) to a reading by French spelling (4).
extends: [shared/english-learners.yaml, shared/french-speakers.yaml, shared/english-habits.yaml]

rules:
  french-vowel-groups:
    after: letter-vowels
    rewrite: ["V<u> -> y", "V<au> -> o", "V<ai, ei> -> ɛ", "V<eu> -> ø", "V<ie, y> -> i", "V<ou> -> u", "V<oi> -> w a"]
    note: Vowel letters are read as in tu, chaud, lait, feu, vie, tout and moi.
    examples: {"s ˈaʊ<ou> n d": "s ˈu n d"}
  french-consonants:
    rewrite: ["{tʃ, k}<ch> -> ʃ // s _", "dʒ<j, g> -> ʒ", "ʃ<t> -> s j", "tʃ<t> -> t", "θ<th> -> t"]
    note: Consonant letters are read as in chat, jour, gens, nation, nature and thé.
    examples: {"tʃ<ch> ˈæ t": "ʃ ˈæ t"}
  rounded-er:
    after: non-rhotic
    rewrite: ["{ɝ, ɚ} -> œ ɹ", "ɜ -> œ"]
    note: The vowels of bird and letter are heard as that of peur.
    examples: {"b ˈɝ d": "b ˈœ ɹ d"}
  rounded-u:
    rewrite: "ʌ -> œ"
    note: The vowel of club is heard as that of seul.
    examples: {"k l ˈʌ b": "k l ˈœ b"}

# `make directions` fits the weights and probabilities. A rule above 0.5 is typical of its level, and stays so.
accents:
  0:
    weight: 1.06
  1:
    note: Near-native, with British vowels, no r after a vowel, and d for the th of this.
    weight: 3.29
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      weak-and: 0.93
      strong-forms: 0.86
      strong-article: 0.16
      british-forms: 0.22
      weak-prepositions: 0.77
      lax-function-words: 0.09
      short-o: 0.9
      o-as-in-love: 0.14
      long-o: 0.3
      a-as-in-all: 0.18
      s-as-spelled: 0.28
      non-rhotic: all 0.6
      weak-i: 0.07
      short-a: as-a 0.1
      other-short-a: as-e 0.04
      open-o: 0.18
      plain-o: all 0.87
      close-o: 0.09
      short-ee: 0.11
      lax-high-vowels: back 0.04
      open-schwa: 0.03
      weak-t: 0.4
      affricated-tr: 0.07
      final-voicing: th 0.32
      initial-th: 0.55
      final-th: 0.15
      other-voiced-th: as-d 0.26
      voiceless-th: as-s 0.03
      other-voiceless-th: as-t 0.27
      h-dropping: 0.04
      j-as-zh: 0.4
      raising-before-velars: 0.55
      tense-vowels: off
      velar-nasal: as-n 0.17
      final-cluster: all 0.3
      final-fricative-dropping: 0.03
      fricative-devoicing: all 0.41
      final-devoicing: all 0.28
      native-r: uvular 0.03
    examples:
      job: dʒ ˈɔ b  # short o is rounded
      car: k ˈɑ     # no r after a vowel
  2:
    note: Drops h, and replaces th, æ, ʌ, the lax vowels and the glide of late.
    weight: 0.43
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      british-forms: 0.82
      weak-prepositions: off
      final-a: 0.87
      raising-before-nasals: unstressed 0.92
      short-a: as-a 0.55
      short-u: as-schwa 0.6
      plain-e: 0.82
      initial-th: off
      voiced-th: as-z 0.55
      voiceless-th: as-s 0.55
      h-dropping: 0.55
      raising-before-velars: off
      tense-vowels: 0.55
      native-r: uvular 0.03
      deaffrication: off
    examples:
      think: s ˈi ŋ k  # θ as s
      this: z ˈi s     # ð as z
      ship: ʃ ˈi p     # ɪ as i
      book: b ˈu k     # ʊ as u
  3:
    note: Has the French r, stresses the last syllable, and reads some vowels by their letters.
    weight: 0.13
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      weak-and: 0.11
      strong-forms: on
      british-forms: on
      short-o: on
      o-as-in-love: 0.81
      final-a: on
      unreduced-i: 0.79
      unreduced-vowels: rounded 0.8
      rounded-er: 0.7
      rounded-u: 0.77
      short-a: as-a
      short-u: as-schwa
      plain-o: all
      plain-e: on
      central-ah: 0.8
      voiced-th: as-z
      voiceless-th: as-s
      h-dropping: on
      velar-nasal: off
      cluster-devoicing: off
      native-r: uvular 0.65
    examples:
      house: ˈaʊ s         # no h
      bed: b ˈɛ d          # a final d keeps its voice
      red: ʁ ˈɛ d          # uvular r
      music: m j u z ˈi k  # final stress
      club: k l ˈœ b       # ʌ as œ
      a: ə                 # the article keeps its vowel, which French has
      thanks: s ˈa ŋ k s   # θ as s, æ as a
  4:
    note: Reads by French spelling, keeping only well-known English groups such as ee and sh.
    weight: 0.09
    letter-to-sound: fr-letters
    rules:
      weak-forms: off
      the-and-to: off
      weak-and: off
      strong-forms: final-o
      o-as-in-love: off
      final-a: off
      unreduced-i: off
      unreduced-vowels: all
      vowels-before-r: all
      letter-vowels: on
      french-vowel-groups: on
      french-consonants: on
      fricative-devoicing: off
      native-r: uvular 0.65
      deaffrication: 0.8
      nasal-vowels: off
    examples:
      chocolate: ʃ ɔ k l ˈa t  # ch as ʃ, vowels by their letters
