name: fr-en
description: French speakers' English, from canonical (0) to a reading by French spelling (4).
extends: [shared/english-learners.yaml, shared/french-speakers.yaml]

rules:
  french-vowel-groups:
    after: letter-vowels
    rewrite: ["V<u> -> y", "V<au> -> o", "V<ai, ei> -> ɛ", "V<eu> -> ø", "V<ie, y> -> i", "V<ou> -> u", "V<oi> -> w a"]
    note: Vowel letters are read as in tu, chaud, lait, feu, vie, tout and moi.
    examples: {"s ˈaʊ<ou> n d": "s ˈu n d"}
  french-consonants:
    rewrite: ["{tʃ, k}<ch> -> ʃ", "dʒ<j, g> -> ʒ", "ʃ<t> -> s j", "tʃ<t> -> t", "θ<th> -> t"]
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

accents:
  0:
    rules: {weak-forms: on, the-and-to: on}
  1:
    note: Near-native, with full vowels in function words and d for the th of this.
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      strong-forms: 0.85
      short-o: 0.75
      unreduced-i: 0.2
      non-rhotic: unstressed 0.7
      short-u: as-schwa 0.2
      plain-o: unstressed 0.8
      initial-th: 0.65
      voiceless-th: as-t 0.25
      h-dropping: 0.25
      tense-vowels: 0.25
      final-cluster: after-n 0.8
      fricative-devoicing: all 0.65
    examples: {job: "dʒ ˈɔ b"}
  2:
    note: Replaces th, æ, ʌ and the glide of boat.
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      strong-forms: 0.8
      short-o: 0.65
      o-as-in-love: 0.15
      a-as-in-all: 0.3
      final-a: 0.25
      unreduced-i: on
      unreduced-vowels: rounded 0.3
      non-rhotic: all 0.65
      rounded-u: 0.1
      vowel-plus-r: on
      short-a: as-e 0.65
      short-u: as-schwa 0.65
      plain-o: all 0.75
      plain-e: 0.15
      short-ee: 0.1
      initial-th: 0.35
      final-th: 0.65
      voiced-th: as-d 0.65
      voiceless-th: as-t 0.65
      intrusive-k: 0.15
      h-dropping: 0.3
      tense-vowels: 0.2
      final-cluster: after-n 0.85
      fricative-devoicing: all 0.15
      final-devoicing: all 0.2
      medial-devoicing: 0.65
      native-r: uvular 0.05
    examples: {think: "t ˈɪ ŋ k", happy: "h ˈɛ p i"}
  3:
    note: Drops h, stresses the last syllable, and reads some vowels by their letters.
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      strong-forms: on
      short-o: on
      o-as-in-love: 0.65
      a-as-in-all: 0.65
      final-a: 0.7
      unreduced-vowels: rounded 0.7
      vowels-before-r: all 0.3
      silent-letters: 0.3
      non-rhotic: unstressed 0.7
      rounded-er: 0.2
      rounded-u: 0.65
      short-a: as-a 0.65
      plain-o: all
      plain-e: 0.65
      short-ee: 0.65
      initial-th: off
      final-th: 0.7
      voiced-th: as-z
      voiceless-th: as-s
      intrusive-k: 0.65
      h-dropping: 0.65
      raising-before-velars: 0.65
      tense-vowels: 0.25
      final-cluster: after-n 0.7
      fricative-devoicing: all 0.65
      final-devoicing: all 0.65
      native-r: uvular 0.1
    examples: {music: "m j u z ˈi k"}
  4:
    note: Reads by French spelling, keeping only well-known English groups such as ee and sh.
    letter-to-sound: fr-letters
    rules:
      weak-forms: 0.1
      the-and-to: 0.1
      o-as-in-love: on
      a-as-in-all: on
      final-a: on
      unreduced-vowels: all
      vowels-before-r: all
      silent-letters: 0.7
      letter-vowels: on
      french-vowel-groups: on
      french-consonants: on
      non-rhotic: off
      rounded-er: on
      rounded-u: on
      short-a: as-a
      short-u: off
      plain-e: 0.7
      short-ee: off
      final-th: off
      intrusive-k: off
      raising-before-velars: off
      tense-vowels: on
      final-cluster: off
      fricative-devoicing: off
      final-devoicing: off
      medial-devoicing: off
      cluster-devoicing: off
      nasal-vowels: off
    examples: {chocolate: "ʃ ɔ k l ˈa t"}
