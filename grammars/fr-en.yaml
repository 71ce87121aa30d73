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

# `make directions` fits the probabilities, and keeps each on its side of 0.5. Above it, a rule is typical of the level.
accents:
  1:
    note: Near-native, with full vowels in function words and d for the th of this.
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      weak-and: 0.8
      strong-forms: 0.89
      strong-article: 0.08
      short-o: 0.86
      a-as-in-all: 0.13
      final-a: 0.15
      non-rhotic: all 0.39
      raising-before-nasals: 0.08
      short-a: as-a 0.05
      other-short-u: as-schwa 0.31
      short-ay: everywhere 0.15
      open-o: 0.18
      plain-o: all 0.84
      close-o: 0.12
      lax-high-vowels: 0.07
      open-schwa: 0.15
      initial-th: 0.8
      final-th: 0.38
      other-voiced-th: as-d 0.47
      voiceless-th: as-s 0.07
      final-tap: 0.09
      h-dropping: 0.19
      w-as-v: 0.06
      z-as-s: 0.35
      raising-before-velars: 0.53
      tense-vowels: 0.05
      final-cluster: all 0.36
      final-stop-dropping: 0.36
      final-fricative-dropping: 0.05
      final-devoicing: all 0.41
      native-r: trill 0.1
      sh-as-s: 0.12
    examples:
      job: dʒ ˈɔ b  # short o is rounded
  2:
    note: Drops h, and replaces th, æ, ʌ, the lax vowels and the glide of late.
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      o-as-in-love: 0.7
      final-a: 0.7
      raising-before-nasals: 0.56
      short-a: as-a 0.53
      short-u: as-schwa 0.83
      plain-e: 0.53
      initial-th: off
      voiced-th: as-z 0.53
      voiceless-th: as-s 0.64
      h-dropping: 0.53
      raising-before-velars: off
      tense-vowels: 0.53
      native-r: trill 0.1
      deaffrication: off
    examples:
      think: s ˈi ŋ k  # θ as s
      this: z ˈi s     # ð as z
      ship: ʃ ˈi p     # ɪ as i
      book: b ˈu k     # ʊ as u
  3:
    note: Has the French r, stresses the last syllable, and reads some vowels by their letters.
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      strong-article: 0.7
      a-as-in-all: 0.75
      unreduced-i: 0.78
      unreduced-vowels: rounded 0.75
      rounded-er: 1
      rounded-u: 0.53
      short-ay: off
      final-th: off
      final-tap: off
      final-stress: 1
      w-as-v: off
      tense-vowels: 0.53
      final-fricative-dropping: off
      cluster-devoicing: off
      native-r: uvular 0.68
      sh-as-s: off
    examples:
      house: ˈaʊ s         # no h
      bed: b ˈɛ d          # a final d keeps its voice
      red: ʁ ˈɛ d          # uvular r
      music: m j u z ˈi k  # final stress
      club: k l ˈœ b       # ʌ as œ
  4:
    note: Reads by French spelling, keeping only well-known English groups such as ee and sh.
    letter-to-sound: fr-letters
    rules:
      weak-forms: 0.1
      the-and-to: 0.1
      strong-forms: final-o 0.7
      strong-article: off
      o-as-in-love: off
      a-as-in-all: off
      final-a: off
      unreduced-i: off
      unreduced-vowels: all 1
      vowels-before-r: all 1
      letter-vowels: 0.84
      french-vowel-groups: 1
      french-consonants: 0.95
      non-rhotic: off
      raising-before-nasals: off
      open-o: off
      lax-high-vowels: off
      open-schwa: off
      h-dropping: 0.53
      z-as-s: off
      final-cluster: off
      final-stop-dropping: off
      final-devoicing: off
      native-r: uvular 0.68
      deaffrication: 0.7
      nasal-vowels: off
    examples:
      chocolate: ʃ ɔ k l ˈa t  # ch as ʃ, vowels by their letters
