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
  coda-z:
    rewrite: "{d z, z, ʒ} -> dʒ"
    note: Korean has no z at the end of a syllable either, so there too it is dʒ before the vowel that is added.
    examples: {"tʃ ˈi z ɯ": "tʃ ˈi dʒ ɯ"}

# `make directions` fits the weights and probabilities. A rule above 0.5 is typical of its level, and stays so.
accents:
  0:
    weight: 0.79
  1:
    note: Near-native, with a plain o and d for the th of this.
    weight: 3.56
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      weak-and: 0.91
      strong-forms: 0.95
      strong-article: 0.13
      british-forms: 0.09
      weak-prepositions: 0.74
      lax-function-words: 0.03
      o-as-in-love: 0.08
      long-o: 0.25
      a-as-in-all: 0.25
      final-a: 0.32
      unreduced-i: 0.12
      non-rhotic: all 0.29
      open-e: 0.17
      open-er: 0.15
      weak-a: 0.15
      raising-before-nasals: unstressed 0.29
      short-a: as-e 0.03
      other-short-a: as-a 0.15
      short-ow: 0.33
      open-o: 0.27
      plain-o: all 0.8
      plain-e: 0.23
      schwa-as-e: final 0.03
      close-o: 0.15
      short-ee: 0.05
      lax-high-vowels: back 0.12
      central-ah: 0.17
      open-schwa: 0.06
      strong-the: 0.05
      weak-h: 0.07
      affricated-tr: 0.04
      final-voicing: 0.09
      initial-th: 0.55
      voiced-th: as-d 0.43
      voiceless-th: as-s 0.05
      other-voiceless-th: as-t 0.28
      final-tap: 0.05
      j-as-zh: not-initial 0.29
      z-as-j: 0.22
      z-as-s: alveolar 0.38
      tense-vowels: 0.13
      final-cluster: all 0.32
      final-stop-dropping: any-place 0.2
      fricative-devoicing: all 0.17
      final-devoicing: all 0.22
      l-as-r: 0.04
      sh-as-s: 0.03
    examples:
      this: d ˈɪ s  # ð as d
  2:
    note: Replaces th, æ and the lax vowels, and has no r after a vowel.
    weight: 0.44
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      british-forms: 0.8
      weak-prepositions: off
      short-o: 0.92
      non-rhotic: all 0.67
      short-a: as-e 0.55
      voiced-th: as-d 0.69
      voiceless-th: as-s 0.55
      tense-vowels: 0.55
    examples:
      think: s ˈi ŋ k  # θ as s
      bad: b ˈɛ d      # æ as ɛ
      ship: ʃ ˈi p     # ɪ as i
  3:
    note: Replaces f, v and z, has one liquid, and adds a vowel wherever a Korean syllable needs it.
    weight: 0.13
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      weak-and: 0.09
      strong-forms: on
      british-forms: on
      short-o: on
      o-as-in-love: off
      final-a: 0.79
      non-rhotic: all
      vowel-plus-r: on
      short-a: as-e
      plain-o: all
      central-ah: off
      voiced-th: as-d
      voiceless-th: as-s
      z-as-j: 0.8
      tense-vowels: on
      l-as-r: off
      native-r: tap 0.71
      v-as-b: 0.68
      s-before-i: 0.75
      f-as-p: 0.55
      initial-l: 0.7
      added-vowels: 0.55
      coda-z: on
    examples:
      coffee: k ˈɔ p i         # f as p
      very: b ˈɛ ɾ i           # v as b
      zoo: dʒ ˈu               # z as dʒ
      cheese: tʃ ˈi dʒ ɯ       # a final z as dʒ
      strike: s ɯ t ɯ ɾ ˈaɪ k  # vowels in a cluster
      bus: b ˈʌ s ɯ            # ɯ after a fricative
      church: tʃ ˈɜ tʃ i       # i after tʃ
      book: b ˈu k             # a final k needs no vowel
      light: ɾ ˈaɪ t           # l as a tap
      sea: ʃ ˈi                # ʃ before i
  4:
    note: The heaviest accent, in which a stop is a nasal before a nasal.
    weight: 0.09
    rules:
      weak-forms: off
      the-and-to: off
      weak-and: off
      unreduced-vowels: rounded
      fricative-devoicing: off
      stops-as-nasals: 0.8
    examples:
      picnic: p ˈi ŋ n ˌi k  # k as ŋ before n
