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
    rewrite: ["{ɜ, ɝ} -> aː", "ə -> aː / V C{1,} _ #"]
    note: The vowels of bird and letter are a long a.
    examples: {"b ˈɜ d": "b ˈaː d"}
  five-vowels:
    after: open-schwa
    rewrite: ["ə -> ∅ / [-sonorant] _ l", "{ə, ɑ, ɔ, ɛ} -> {a, a, o, e}"]
    note: Japanese has five vowels, and none of them is weak. A syllabic l is a consonant, and gets its vowel later.
    examples: {"ə h ˈɛ d": "a h ˈe d"}
  f-as-bilabial:
    after: r-as-l
    rewrite: ["f -> ɸ", "h -> ɸ / _ u"]
    note: Japanese has no f. The nearest sound is its h before u, which is made with the lips.
    examples: {"f ˈu d": "ɸ ˈu d"}
  palatal-stops:
    rewrite: "{t, d, z} -> {tʃ, dʒ, dʒ} / _ i"
    note: In Japanese words, these are palatal before i.
    examples: {"t ˈi m": "tʃ ˈi m"}
  added-vowels:
    rewrite: ["∅ -> o / {t, d}[+stray] _ // _ {s, z} #", "∅ -> i / {tʃ, dʒ}[+stray] _", "∅ -> ɯ / [+stray] _ // {t, d} _"]
    note: A consonant that fits in no Japanese syllable gets a vowel, o after t and d, i after tʃ and dʒ, or else ɯ.
    examples: {"d ˈe s k": "d ˈe s ɯ k ɯ", "b ˈe n tʃ": "b ˈe n tʃ i", "k ˈa t s": "k ˈa t s ɯ"}

# `make directions` fits the probabilities, and keeps each on its side of 0.5. Above it, a rule is typical of the level.
accents:
  1:
    note: Near-native, with no r after a vowel.
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      weak-and: 0.82
      strong-forms: 0.88
      strong-article: 0.15
      short-o: 0.76
      o-as-in-love: 0.27
      a-as-in-all: 0.26
      final-a: 0.18
      non-rhotic: all 0.91
      broad-a: 0.29
      raising-before-nasals: 0.21
      short-a: as-a 0.2
      open-o: 0.44
      plain-o: all 0.79
      plain-e: 0.42
      close-o: 0.1
      close-e: 0.09
      lax-high-vowels: 0.08
      open-schwa: 0.06
      final-voicing: 0.22
      initial-th: 0.34
      other-voiced-th: as-d 0.46
      voiceless-th: as-s 0.06
      final-tap: 0.1
      h-dropping: 0.12
      w-as-v: 0.11
      z-as-s: 0.33
      tense-vowels: 0.43
      final-cluster: all 0.47
      final-stop-dropping: 0.33
      fricative-devoicing: all 0.44
      final-devoicing: all 0.05
      l-as-r: 0.05
      sh-as-s: 0.29
    examples:
      car: k ˈɑ  # no r after a vowel
  2:
    note: Replaces th, æ, ʌ and the lax vowels.
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      final-a: 0.74
      short-a: as-a 0.58
      short-u: as-a 0.53
      initial-th: off
      voiced-th: as-z 0.53
      voiceless-th: as-s 0.54
      tense-vowels: 0.55
    examples:
      think: s ˈi ŋ k  # θ as s
      this: z ˈi s     # ð as z
      cat: k ˈa t      # æ as a
  3:
    note: Has five vowels, one tap for l and r, and b for v, and adds a vowel wherever a Japanese syllable needs it.
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      strong-article: off
      a-as-in-all: off
      unreduced-i: 0.7
      unreduced-vowels: all 0.68
      long-vowels: 1
      vowel-plus-r: 1
      broad-a: off
      raising-before-nasals: off
      plain-e: 0.84
      close-o: off
      close-e: off
      open-schwa: off
      five-vowels: 1
      final-voicing: off
      final-tap: off
      h-dropping: off
      w-as-v: off
      velar-nasal: with-stop 0.67
      final-cluster: off
      final-devoicing: off
      l-as-r: 0.53
      native-r: tap 0.65
      v-as-b: 0.75
      sh-as-s: off
      s-before-i: 0.9
      f-as-bilabial: 0.85
      added-vowels: 0.53
    examples:
      light: ɾ ˈaɪ t o           # l as a tap
      right: ɾ ˈaɪ t o           # r as the same tap
      very: b ˈe ɾ i             # v as b
      strike: s ɯ t o ɾ ˈaɪ k ɯ  # vowels in a cluster and after a final consonant
      bed: b ˈe d o              # o after d
      match: m ˈa tʃ i           # i after tʃ
      pen: p ˈe n                # a final n needs no vowel
      sea: ʃ ˈi                  # ʃ before i
      food: ɸ ˈu d o             # f as ɸ
      bird: b ˈaː d o            # ɝ as aː
  4:
    note: The heaviest accent, in which t, d and z are palatal before i.
    rules:
      weak-forms: 0.1
      the-and-to: 0.1
      palatal-stops: 0.88
    examples:
      team: tʃ ˈi m ɯ  # tʃ before i
