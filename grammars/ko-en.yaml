name: ko-en
description: Korean speakers' English, from canonical (0) to the heaviest accent (4).
extends: shared/english-habits.yaml
# A Korean syllable has one consonant before its vowel, perhaps with a glide, and one of seven after it.
syllables:
  onsets: ["!ŋ", "[+consonantal] {j, w}"]
  codas: ["{p, t, k, m, n, ŋ, l}"]

rules:
  f-as-p:
    after: r-as-l
    rewrite: "f -> p"
    note: Korean has no f.
    examples: {"f ˈɛ n s": "p ˈɛ n s"}
  initial-l:
    rewrite: "l -> ɾ / # _"
    note: Korean has one liquid, which is a tap at the start of a syllable.
    examples: {"l ˈɛ t": "ɾ ˈɛ t"}
  stops-as-nasals:
    rewrite: "{p, t, k} -> {m, n, ŋ} / V _ {m, n}"
    note: A stop becomes a nasal before a nasal.
    examples: {"p ˈi k n i k": "p ˈi ŋ n i k"}
  added-vowels:
    rewrite: ["∅ -> i / {ʃ, ʒ, tʃ, dʒ}[+stray] _", "∅ -> ɯ / [+stray] _ // t _ s #, d _ z #"]
    note: A consonant that fits in no Korean syllable gets a vowel, i after a palatal, or else ɯ.
    examples: {"d ˈɛ s k": "d ˈɛ s ɯ k ɯ", "b ˈɛ n tʃ": "b ˈɛ n tʃ i", "b ˈu k": "b ˈu k"}

# `make directions` fits the probabilities, and keeps each on its side of 0.5. Above it, a rule is typical of the level.
accents:
  1:
    note: Near-native, with a plain o and d for the th of this.
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      weak-and: 0.65
      strong-forms: 0.94
      strong-article: 0.15
      short-o: 0.13
      o-as-in-love: 0.18
      a-as-in-all: 0.2
      final-a: 0.13
      unreduced-i: 0.15
      unreduced-vowels: all 0.05
      open-e: 0.47
      broad-a: 0.33
      short-a: as-e 0.06
      other-short-a: as-a 0.06
      other-short-u: as-schwa 0.32
      open-o: 0.46
      plain-o: all 0.85
      plain-e: 0.33
      schwa-as-e: 0.05
      close-o: 0.07
      lax-high-vowels: 0.06
      central-ah: 0.3
      open-schwa: 0.17
      initial-th: 0.53
      voiceless-th: as-s 0.04
      final-tap: 0.07
      h-dropping: 0.36
      w-as-v: 0.08
      z-as-j: 0.26
      z-as-s: 0.38
      tense-vowels: 0.05
      final-cluster: all 0.47
      final-stop-dropping: 0.33
      fricative-devoicing: all 0.32
      final-devoicing: all 0.06
      l-as-r: 0.06
      sh-as-s: 0.11
      f-as-p: 0.04
    examples:
      this: d ˈɪ s  # ð as d
  2:
    note: Replaces th, æ and the lax vowels, and has no r after a vowel.
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      short-o: 0.87
      non-rhotic: all 0.8
      short-a: as-e 0.53
      voiced-th: as-d 0.53
      voiceless-th: as-s 0.62
      tense-vowels: 0.53
    examples:
      think: s ˈi ŋ k  # θ as s
      bad: b ˈɛ d      # æ as ɛ
      ship: ʃ ˈi p     # ɪ as i
  3:
    note: Replaces f, v and z, has one liquid, and adds a vowel wherever a Korean syllable needs it.
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      strong-article: off
      a-as-in-all: off
      final-a: 0.86
      unreduced-i: off
      unreduced-vowels: off
      vowel-plus-r: 1
      open-e: off
      broad-a: off
      schwa-as-e: off
      central-ah: off
      open-schwa: off
      final-tap: off
      h-dropping: off
      w-as-v: off
      z-as-j: 0.58
      final-cluster: off
      final-devoicing: off
      l-as-r: off
      native-r: tap 0.53
      v-as-b: 0.53
      sh-as-s: off
      s-before-i: 0.65
      f-as-p: 0.53
      initial-l: 0.53
      added-vowels: 0.53
    examples:
      coffee: k ˈɔ p i         # f as p
      very: b ˈɛ ɾ i           # v as b
      zoo: dʒ ˈu               # z as dʒ
      strike: s ɯ t ɯ ɾ ˈaɪ k  # vowels in a cluster
      bus: b ˈʌ s ɯ            # ɯ after a fricative
      church: tʃ ˈɜ tʃ i       # i after tʃ
      book: b ˈu k             # a final k needs no vowel
      light: ɾ ˈaɪ t           # l as a tap
      sea: ʃ ˈi                # ʃ before i
  4:
    note: The heaviest accent, in which a stop is a nasal before a nasal.
    rules:
      weak-forms: 0.1
      the-and-to: 0.1
      o-as-in-love: 0.7
      unreduced-vowels: rounded 0.78
      stops-as-nasals: 0.7
    examples:
      picnic: p ˈi ŋ n ˌi k  # k as ŋ before n
