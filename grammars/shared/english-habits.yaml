description: What every direction into English shares. It goes last among the files that a direction extends.
extends: [english-learners.yaml, transfer.yaml]

rules:
  # An accent has one version of a rule, but its speakers use several. These apply another to what the first has left.
  other-short-a: {use: short-a, after: short-a}
  other-short-u: {use: short-u, after: short-u}
  other-voiced-th: {use: voiced-th, after: voiced-th}
  other-voiceless-th: {use: voiceless-th, after: voiceless-th}
  other-devoicing: {use: fricative-devoicing, after: fricative-devoicing}
  other-r: {use: native-r, after: native-r}

  # As in transfer.yaml, and with a version that needs syllables, which not every second language defines.
  final-devoicing:
    direction: right-to-left
    note: The obstruents at the end of a word are voiceless, from the last one backwards.
    versions:
      all:
        rewrite: "[-sonorant] -> [-voice] / _ [-sonorant -voice]* #"
        examples: {"b ˈɛ d": "b ˈɛ t", "l ˈɛ ɡ z": "l ˈɛ k s"}
      velar:
        rewrite: "ɡ -> k / _ #"
        note: Of the stops, ɡ loses its voice first, since it leaves the least room for air.
        examples: {"l ˈɛ ɡ": "l ˈɛ k"}
      stops:
        rewrite: "{b, d, ɡ, dʒ} -> {p, t, k, tʃ} / _ [-sonorant -voice]* #"
        examples: {"b ˈɛ d": "b ˈɛ t", "f ˈɪ z": "f ˈɪ z"}
      coda:
        rewrite: "[-sonorant +coda] -> [-voice] // _ v"
        direction: left-to-right
        note: Every syllable ends voiceless, inside a word too. Before the v that stands for w, a stop begins the next.
        examples: {"b ˈæ d l i": "b ˈæ t l i", "l ˈɛ ɡ z": "l ˈɛ k s"}
  l-dropping:
    after: l-vocalised
    rewrite: "l -> ∅ / V _ {C, #}"
    note: An l at the end of a syllable is left out.
    examples: {"k ˈɔ l d": "k ˈɔ d"}

accents:
  0:
    rules:
      weak-forms: on
      the-and-to: on
      other-short-a: off
      other-short-u: off
      other-voiced-th: off
      other-voiceless-th: off
      other-devoicing: off
      other-r: off
  # Levels 1 and 2 have many variants, since fluent speakers waver. A heavy accent is steadier, so level 3 starts
  # without them, and each direction lists all that is typical of it.
  3:
    rules:
      strong-article: off
      lax-function-words: off
      long-o: off
      a-as-in-all: off
      unreduced-i: off
      vowels-before-r: off
      s-as-spelled: off
      non-rhotic: off
      open-e: off
      open-er: off
      weak-i: off
      weak-a: off
      broad-a: off
      raising-before-nasals: off
      short-a: off
      other-short-a: off
      short-ay: off
      short-ow: off
      short-eye: off
      open-o: off
      plain-e: off
      schwa-as-e: off
      close-o: off
      close-e: off
      short-ee: off
      lax-high-vowels: off
      open-schwa: off
      strong-the: off
      weak-h: off
      weak-t: off
      affricated-tr: off
      final-voicing: off
      initial-th: off
      final-th: off
      other-voiced-th: off
      voiceless-th: off
      other-voiceless-th: off
      final-tap: off
      intrusive-k: off
      w-as-v: off
      j-as-zh: off
      z-as-s: off
      raising-before-velars: off
      final-n-dropping: off
      final-cluster: off
      final-stop-dropping: off
      final-fricative-dropping: off
      final-devoicing: off
      p-as-b: off
      sh-as-s: off
