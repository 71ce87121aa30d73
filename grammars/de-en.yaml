name: de-en
description: German speakers' English, from canonical (0) to a reading by German spelling (4).
# Most rules are shared: english-learners has those that are about English, and german-speakers those that Germans
# carry into any language. `fstc explain de-en WORD` shows which of them change a word.
extends: [shared/english-learners.yaml, shared/german-speakers.yaml]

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
  sounded-e:
    rewrite: "∅<e> -> ə / C _"
    note: German has no silent e.
    examples: {"n ˈoʊ t ∅<e>": "n ˈoʊ t ə"}
  rounded-er:
    after: non-rhotic
    rewrite: ["ɝ -> œ ɹ", "ɜ -> œ"]
    note: The vowel of bird is heard as ö.
    examples: {"b ˈɝ d": "b ˈœ ɹ d"}

# A level inherits from the one below and from the same level in the shared files; only differences are listed.
# A number is the chance that a rule applies at a place. Above 0.5, it is part of the typical form.
accents:
  0:
    rules: {weak-forms: on, the-and-to: on}
  1:
    note: Near-native, with British vowels, no r after a vowel, and final fricatives that fade.
    rules:
      weak-forms: 0.9
      the-and-to: 0.9
      strong-forms: 0.8
      short-o: 0.75
      unreduced-i: 0.2
      non-rhotic: all 0.65
      short-a: as-e 0.3
      plain-o: unstressed 0.85
      voiceless-th: as-s 0.05
      w-as-v: 0.15
      final-cluster: after-n 0.7
      fricative-devoicing: all 0.65
      final-devoicing: all 0.35
      medial-devoicing: 0.3
    examples: {dogs: "d ˈɔ ɡ s"}
  2:
    note: Replaces th, w, æ and ʌ, and devoices final obstruents.
    rules:
      weak-forms: 0.6
      the-and-to: 0.6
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
      short-u: as-schwa 0.7
      plain-o: all 0.7
      initial-th: 0.3
      final-th: 0.3
      voiced-th: as-d 0.7
      voiceless-th: as-s 0.7
      intrusive-k: 0.3
      w-as-v: 0.7
      final-cluster: after-n 0.3
      fricative-devoicing: all 0.7
      final-devoicing: all 0.7
      medial-devoicing: 0.7
      native-r: uvular 0.3
      voiceless-affricate: on
      r-vocalised: 0.3
    examples: {think: "s ˈɪ ŋ k", weather: "v ˈɛ d ə"}
  3:
    note: Adds the German r, and reads some vowels by their letters.
    rules:
      weak-forms: 0.3
      the-and-to: 0.3
      strong-forms: on
      short-o: on
      o-as-in-love: 0.2
      a-as-in-all: 0.75
      final-a: 0.7
      unreduced-vowels: rounded 0.7
      vowels-before-r: stressed-er 0.65
      silent-letters: 0.3
      non-rhotic: all 0.8
      rounded-er: 0.2
      short-a: as-e 0.65
      short-u: as-a 0.65
      plain-o: all
      plain-e: 0.2
      initial-th: 0.75
      final-th: 0.7
      voiced-th: as-z 0.7
      voiceless-th: as-s 0.75
      intrusive-k: 0.7
      w-as-v: on
      raising-before-velars: 0.75
      final-cluster: after-n 0.65
      fricative-devoicing: all 0.75
      native-r: uvular 0.85
      initial-s: 0.15
      r-vocalised: 0.7
      glottal-onset: 0.15
    examples: {garden: "ɡ ˈɑ d ə n"}
  4:
    note: Reads by German spelling, keeping only well-known English groups such as ee and sh.
    letter-to-sound: de-letters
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
      german-vowel-groups: on
      german-consonants: on
      sounded-e: 0.7
      non-rhotic: off
      rounded-er: on
      short-a: as-a
      short-u: as-a
      plain-e: 0.7
      initial-th: off
      final-th: off
      voiced-th: as-z
      voiceless-th: as-s
      intrusive-k: off
      raising-before-velars: off
      final-cluster: off
      fricative-devoicing: all
      medial-devoicing: off
      cluster-devoicing: off
      glottal-onset: 0.2
    examples: {Birmingham: "b ˈɪ ʁ m ɪ ŋ h ˌa m"}
