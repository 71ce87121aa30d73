name: de-en
description: German speakers' English, from canonical (0) to a reading by German spelling (4).
extends: [shared/english-learners.yaml, shared/german-speakers.yaml]

rules:
  german-vowel-groups:
    after: letter-vowels
    rewrite: ["V<au> -> aʊ", "V<ai, ei> -> aɪ", "V<eu> -> ɔɪ", "V<ie> -> i", "V<ou> -> u", "V<y> -> i"]
    note: Pairs of vowel letters are read as in Haus, Mai, neu, Knie and Tour.
    examples: {"f ˈɔ<au> l t": "f ˈaʊ l t"}
  german-consonants:
    rewrite: ["C<j> -> j", "dʒ<g> -> ɡ", "z<z> -> ts", "ʃ<t> -> ts j", "C<th> -> t", "v<v> -> f", "∅<h> -> h / # _"]
    note: Consonant letters are read as in Jahr, Geld, Zeit, Nation, Thema, Vater and Haus.
    examples: {"dʒ<j> ˈæ z<z>": "j ˈæ ts"}
  sounded-e:
    rewrite: "∅<e> -> ə / C _"
    note: German has no silent e.
    examples: {"n ˈoʊ t ∅<e>": "n ˈoʊ t ə"}
  rounded-er:
    after: non-rhotic
    rewrite: ["ɝ -> œ ɹ", "ɜ -> œ"]
    note: The vowel of bird is heard as ö.
    examples: {"b ˈɝ d": "b ˈœ ɹ d"}

accents:
  1:
    rules:
      strong-forms: 0.6
      short-o: 0.6
      unreduced-i: 0.2
      non-rhotic: all 0.6
      plain-o: unstressed 0.6
      voiceless-th: as-s 0.2
      w-as-v: 0.2
      final-cluster: after-n 0.6
      final-devoicing: velar 0.2
    examples: {dogs: "d ˈɔ ɡ s"}
  2:
    rules:
      strong-forms: 0.7
      short-o: 0.7
      a-as-in-all: 0.3
      final-a: 0.3
      unreduced-i: on
      unreduced-vowels: rounded 0.3
      vowels-before-r: stressed-er 0.7
      non-rhotic: unstressed 0.7
      vowel-plus-r: on
      short-a: as-e 0.7
      short-u: 0.3
      plain-o: all 0.7
      voiced-th: as-d 0.7
      voiceless-th: as-s 0.7
      w-as-v: 0.7
      final-cluster: after-n 0.3
      fricative-devoicing: all 0.3
      final-devoicing: velar 0.7
      native-r: uvular 0.3
      voiceless-affricate: on
      r-vocalised: 0.3
    examples: {think: "s ˈɪ ŋ k", weather: "v ˈɛ d ə"}
  3:
    rules:
      strong-forms: on
      short-o: on
      o-as-in-love: 0.3
      a-as-in-all: 0.7
      final-a: 0.7
      unreduced-vowels: rounded 0.7
      silent-letters: 0.3
      non-rhotic: all 0.7
      rounded-er: 0.3
      short-u: 0.7
      plain-o: all
      plain-e: 0.3
      w-as-v: on
      final-cluster: after-n 0.7
      fricative-devoicing: off
      native-r: uvular 0.7
      initial-s: off
      r-vocalised: 0.7
      glottal-onset: off
    examples: {garden: "ɡ ˈɑ d ə n"}
  4:
    letter-to-sound: de-letters
    rules:
      o-as-in-love: on
      a-as-in-all: on
      final-a: on
      unreduced-vowels: all
      vowels-before-r: all
      sounded-ed: 0.7
      silent-letters: 0.7
      letter-vowels: on
      german-vowel-groups: on
      german-consonants: on
      sounded-e: 0.7
      non-rhotic: off
      rounded-er: on
      short-a: as-a
      short-u: on
      plain-e: 0.7
      voiced-th: as-d
      voiceless-th: as-s
      final-cluster: off
      r-vocalised: off
    examples: {Birmingham: "b ˈɪ ʁ m ɪ ŋ h ˌa m"}
