name: ja-en
description: Japanese speakers' English, from canonical (0) to the heaviest accent (4).
extends: shared/english-habits.yaml
# A Japanese syllable has one consonant before its vowel, perhaps with j, and only a nasal after it.
syllables:
  onsets: ["!ŋ", "[+consonantal] j"]
  codas: ["{n, ŋ}", "m / _ {p, b}"]

rules:
  long-vowels:
    after: non-rhotic
    rewrite: ["{ɜ, ɝ} -> aː", "ə -> aː / V C{1,} _ #", "{eɪ, oʊ} -> {eː, oː}", "{ˈi, ˈu} -> {ˈiː, ˈuː} // _ V"]
    note: Length tells sheep from ship and coat from cot. The vowels of bird and letter are a long a.
    examples: {"b ˈɜ d": "b ˈaː d", "ʃ ˈi p": "ʃ ˈiː p", "k ˈoʊ t": "k ˈoː t"}
  five-vowels:
    after: open-schwa
    rewrite: ["ə -> ∅ / [-sonorant] _ l", "{ə, ɑ, ɔ, ɛ} -> {a, a, o, e}"]
    note: Japanese has five vowels, and none of them is weak. A syllabic l is a consonant, and gets its vowel later.
    examples: {"ə h ˈɛ d": "a h ˈe d"}
  f-as-bilabial:
    after: r-as-l
    rewrite: ["f -> ɸ", "h -> ɸ / _ {u, uː}"]
    note: Japanese has no f. The nearest sound is its h before u, which is made with the lips.
    examples: {"f ˈu d": "ɸ ˈu d"}
  palatal-stops:
    rewrite: "{t, d, z} -> {tʃ, dʒ, dʒ} / _ {i, iː}"
    note: In Japanese words, these are palatal before i.
    examples: {"t ˈi m": "tʃ ˈi m"}
  added-vowels:
    rewrite: ["∅ -> o / {t, d}[+stray] _ // _ {s, z} #", "∅ -> i / {tʃ, dʒ}[+stray] _", "∅ -> ɯ / [+stray] _ // {t, d} _"]
    note: A consonant that fits in no Japanese syllable gets a vowel, o after t and d, i after tʃ and dʒ, or else ɯ.
    examples: {"d ˈe s k": "d ˈe s ɯ k ɯ", "b ˈe n tʃ": "b ˈe n tʃ i", "k ˈa t s": "k ˈa t s ɯ"}

# `make directions` fits the weights and probabilities. A rule above 0.5 is typical of its level, and stays so.
accents:
  0:
    weight: 1.01
  1:
    note: Near-native, with no r after a vowel.
    weight: 3.31
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      weak-and: 0.9
      strong-forms: 0.95
      strong-article: 0.11
      british-forms: 0.23
      weak-prepositions: 0.8
      lax-function-words: 0.03
      short-o: 0.85
      long-o: 0.3
      a-as-in-all: 0.18
      s-as-spelled: 0.28
      non-rhotic: all 0.55
      weak-i: 0.09
      weak-a: 0.13
      raising-before-nasals: unstressed 0.38
      short-a: as-a 0.06
      open-o: 0.24
      plain-o: all 0.89
      plain-e: 0.18
      close-o: 0.11
      close-e: 0.05
      short-ee: 0.05
      lax-high-vowels: back 0.08
      open-schwa: 0.13
      weak-h: 0.06
      weak-t: 0.15
      final-voicing: 0.09
      other-voiced-th: as-d 0.37
      voiceless-th: as-s 0.07
      final-tap: 0.04
      tense-vowels: 0.15
      final-cluster: all 0.28
      final-fricative-dropping: 0.04
      fricative-devoicing: all 0.4
      final-devoicing: all 0.27
      final-vowel: after-voiced 0.04
      l-as-r: 0.04
      sh-as-s: 0.05
    examples:
      car: k ˈɑ  # no r after a vowel
  2:
    note: Replaces th, æ, ʌ and the lax vowels.
    weight: 0.45
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      british-forms: 0.88
      weak-prepositions: off
      final-a: 0.86
      short-a: as-a 0.65
      short-u: as-a 0.76
      voiced-th: as-z 0.55
      voiceless-th: as-s 0.57
      tense-vowels: 0.55
    examples:
      think: s ˈi ŋ k  # θ as s
      this: z ˈi s     # ð as z
      cat: k ˈa t      # æ as a
  3:
    note: Has five vowels, one tap for l and r, and b for v, and adds a vowel wherever a Japanese syllable needs it.
    weight: 0.14
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      weak-and: 0.07
      strong-forms: on
      british-forms: on
      short-o: on
      final-a: on
      unreduced-i: 0.8
      unreduced-vowels: all 0.78
      non-rhotic: all
      long-vowels: on
      vowel-plus-r: on
      short-a: as-a
      short-u: as-a
      plain-o: all
      plain-e: 0.8
      five-vowels: on
      voiced-th: as-z
      voiceless-th: as-s
      tense-vowels: on
      velar-nasal: with-stop 0.72
      final-vowel: off
      l-as-r: 0.55
      native-r: tap 0.8
      v-as-b: 0.77
      s-before-i: 0.78
      f-as-bilabial: 0.6
      added-vowels: 0.55
    examples:
      light: ɾ ˈaɪ t o           # l as a tap
      right: ɾ ˈaɪ t o           # r as the same tap
      very: b ˈe ɾ i             # v as b
      strike: s ɯ t o ɾ ˈaɪ k ɯ  # vowels in a cluster and after a final consonant
      bed: b ˈe d o              # o after d
      match: m ˈa tʃ i           # i after tʃ
      pen: p ˈe n                # a final n needs no vowel
      sea: ʃ ˈiː                 # ʃ before i
      food: ɸ ˈuː d o            # f as ɸ
      bird: b ˈaː d o            # ɝ as aː
      sheep: ʃ ˈiː p ɯ           # length tells it from ship
      coat: k ˈoː t o            # oʊ as a long o
  4:
    note: The heaviest accent, in which t, d and z are palatal before i.
    weight: 0.09
    rules:
      weak-forms: off
      the-and-to: off
      weak-and: off
      unreduced-vowels: all
      fricative-devoicing: off
      palatal-stops: 0.81
    examples:
      team: tʃ ˈiː m ɯ  # tʃ before i
