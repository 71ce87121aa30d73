name: es-en
description: Spanish speakers' English, from canonical (0) to a reading by Spanish spelling (4).
extends: [shared/english-learners.yaml, shared/spanish-speakers.yaml]

rules:
  spanish-vowel-groups:
    after: letter-vowels
    rewrite: ["V<au> -> aʊ", "V<ai> -> aɪ", "V<ei> -> e i", "V<eu> -> e u", "V<ie> -> j e", "V<ou> -> o u", "V<y> -> i"]
    note: Both letters of a pair are sounded, as in auto, aire, seis, euro and pie.
    examples: {"f ˈɔ<au> l t": "f ˈaʊ l t"}
  spanish-consonants:
    rewrite: ["{k, ʃ}<ch> -> tʃ", "dʒ<j, g> -> x", "ʃ<t> -> s j", "tʃ<t> -> t", "θ<th> -> t"]
    note: Consonant letters are read as in chico, jefe, gente, nación and natural.
    examples: {"dʒ<j> ˈɛ t": "x ˈɛ t"}
  sounded-e:
    rewrite: "∅<e> -> e / C _"
    note: Spanish has no silent e.
    examples: {"n ˈoʊ t ∅<e>": "n ˈoʊ t e"}

accents:
  0:
    rules: {weak-forms: on, the-and-to: on}
  1:
    note: Near-native, with voiceless final fricatives and d for the th of this.
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      strong-forms: 0.8
      short-o: 0.35
      unreduced-i: 0.2
      raising-before-nasals: 0.35
      plain-o: unstressed 0.9
      initial-th: 0.65
      voiceless-th: as-t 0.15
    examples: {dogs: "d ˈɑ ɡ s"}
  2:
    note: Replaces θ, z, æ, ʌ, the lax vowels and the glides of boat and late.
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      strong-forms: 0.9
      short-o: 0.65
      o-as-in-love: 0.35
      long-o: 0.7
      a-as-in-all: 0.65
      final-a: 0.8
      unreduced-i: on
      vowels-before-r: stressed-er 0.85
      vowel-plus-r: on
      raising-before-nasals: 0.65
      short-a: as-a 0.65
      short-u: as-schwa 0.65
      plain-o: all 0.8
      plain-e: 0.7
      short-ee: 0.3
      initial-th: 0.85
      voiceless-th: as-t 0.65
    examples: {think: "t ˈi ŋ k"}
  3:
    note: Puts a vowel before s and a consonant, weakens final consonants, and confuses b with v.
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      strong-forms: on
      short-o: on
      o-as-in-love: 0.65
      final-a: 0.7
      unreduced-vowels: all 0.3
      vowels-before-r: stressed-er 0.8
      sounded-ed: 0.3
      silent-letters: 0.3
      raising-before-nasals: 0.2
      short-u: as-schwa 0.7
      plain-o: all
      plain-e: 0.65
      close-o: 0.15
      close-e: 0.65
      short-ee: 0.65
      initial-th: on
    examples: {school: "ə s k ˈu l"}
  4:
    note: Reads by Spanish spelling, keeping only well-known English groups such as ee and sh.
    letter-to-sound: es-letters
    rules:
      weak-forms: 0.1
      the-and-to: 0.1
      o-as-in-love: on
      long-o: on
      a-as-in-all: on
      final-a: on
      unreduced-vowels: all
      vowels-before-r: all
      sounded-ed: 0.7
      silent-letters: 0.7
      letter-vowels: on
      spanish-vowel-groups: on
      spanish-consonants: on
      sounded-e: 0.7
      raising-before-nasals: off
      short-a: as-a
      short-u: as-a
      plain-e: 0.7
      close-o: on
      close-e: on
      short-ee: off
      voiceless-th: as-t
    examples: {minute: "m ˈi n u t e"}
