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
    rewrite: ["C<ch> -> ʃ", "C<j> -> ʒ", "dʒ<g> -> ʒ", "ʃ<t> -> s j", "tʃ<t> -> t", "C<th> -> t", "s<s> -> z / V _ V"]
    note: Consonant letters are read as in chat, jour, gens, nation, nature, thé and rose.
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
  1:
    rules:
      strong-forms: 0.6
      short-o: 0.2
      unreduced-i: 0.2
      non-rhotic: all 0.6
      plain-o: all 0.6
      initial-th: 0.6
      voiceless-th: as-t 0.2
      h-dropping: off
      tense-vowels: off
      final-cluster: after-n 0.6
      fricative-devoicing: sibilants 0.6
    examples: {job: "dʒ ˈɑ b"}
  2:
    rules:
      strong-forms: 0.7
      short-o: 0.7
      o-as-in-love: 0.3
      a-as-in-all: 0.3
      final-a: 0.3
      unreduced-i: on
      unreduced-vowels: rounded 0.3
      vowels-before-r: stressed-er 0.7
      non-rhotic: unstressed 0.7
      rounded-u: 0.3
      vowel-plus-r: on
      short-a: as-e 0.7
      plain-o: unstressed 0.7
      plain-e: 0.3
      short-ee: 0.3
      initial-th: 0.3
      voiced-th: as-d 0.7
      voiceless-th: as-t 0.7
      h-dropping: 0.3
      tense-vowels: before-velars 0.3
      final-cluster: after-n 0.7
      fricative-devoicing: labial 0.7
      final-devoicing: all 0.3
      native-r: off
      deaffrication: off
    examples: {think: "t ˈɪ ŋ k", happy: "h ˈɛ p i"}
  3:
    rules:
      strong-forms: on
      short-o: on
      o-as-in-love: 0.7
      a-as-in-all: 0.7
      final-a: 0.7
      unreduced-vowels: rounded 0.7
      vowels-before-r: all 0.3
      silent-letters: 0.3
      non-rhotic: after-back-vowels 0.7
      rounded-er: 0.3
      rounded-u: 0.7
      short-a: as-a 0.7
      plain-o: all
      plain-e: 0.7
      short-ee: 0.7
      initial-th: off
      voiced-th: as-z 0.7
      voiceless-th: as-f 0.7
      intrusive-k: 0.3
      final-stress: 0.7
      h-dropping: 0.7
      tense-vowels: before-velars 0.7
      fricative-devoicing: all 0.7
      final-devoicing: all 0.7
      native-r: uvular 0.3
    examples: {music: "m j u z ˈi k"}
  4:
    letter-to-sound: fr-letters
    rules:
      o-as-in-love: on
      a-as-in-all: on
      final-a: on
      unreduced-vowels: all
      vowels-before-r: all
      sounded-ed: 0.7
      silent-letters: 0.7
      letter-vowels: on
      french-vowel-groups: on
      french-consonants: on
      non-rhotic: off
      rounded-er: on
      rounded-u: on
      short-a: as-a
      short-ee: off
      voiced-th: as-z
      voiceless-th: as-s
      intrusive-k: on
      final-stress: on
      tense-vowels: all
      final-cluster: off
      fricative-devoicing: off
      final-devoicing: off
    examples: {chocolate: "ʃ ɔ k l ˈa t"}
