# No transcriptions of speakers were at hand for this direction: its probabilities are estimates, not fitted.
description: German speakers' French, from canonical (0) to a reading by German spelling (4).
extends: [shared/french-learners.yaml, shared/german-speakers.yaml]

rules:
  german-letters:
    before: sounded-finals
    rewrite: ["{k<qu>, z<z>, ʒ<g>, ʒ<j>} -> {k v, ts, ɡ, j} / _ V", "s<c, t> -> ts"]
    note: The spellings qu, z, g, j, and c or t for s, have their German values.
    examples: {"n a s<t> j ɔ̃": "n a ts j ɔ̃"}
  coda-r:
    after: full-schwa
    rewrite: ["ə ʁ -> ɐ ∅ / _ {C, #}", "ʁ -> ɐ / V _ {C, #}"]
    note: French r is an obstruent, so it must become a vowel here, before devoicing makes χ of it.
    examples: {"t u ʁ": "t u ɐ"}
  long-vowels:
    rewrite: "{i, y, u, e, ø, o}[+stress] -> [+long]"
    note: A stressed tense vowel is long.
    examples: {"b ˈo": "b ˈoː"}
  lax-vowels:
    rewrite: "{i, y, u}[-long] -> {ɪ, ʏ, ʊ} / _ C {C, #}"
    note: A short vowel in a closed syllable is lax.
    examples: {"f i l m": "f ɪ l m"}
  german-diphthongs:
    rewrite: "{a j, ɛ j, œ j} -> {aɪ ∅, aɪ ∅, ɔʏ ∅} / _ {C, #}"
    note: A vowel and j at the end of a syllable become the nearest German diphthong.
    examples: {"s ɔ l ɛ j": "s ɔ l aɪ"}
  oi-as-oa:
    rewrite: "w -> o / C _ a"
    note: German has no w; after a consonant it is a short vowel.
    examples: {"m w a": "m o a"}

accents:
  0:
    rules: {liaison: on}
  1:
    rules:
      liaison: 0.95
      aspiration: 0.6
      merged-nasals: 0.2
      rounded-glide: as-vowel 0.3
      split-palatal: 0.4
      coda-r: 0.3
      fricative-devoicing: 0.25
  2:
    rules:
      liaison: 0.8
      sounded-e: 0.7
      aspiration: 0.8
      merged-nasals: 0.3
      rounded-glide: as-vowel 0.9
      split-palatal: 0.9
      unpacked-nasals: velar 0.7
      stress-shift: first 0.2
      word-stress: on
      coda-r: 0.8
      r-vocalised: off
      long-vowels: 0.4
      oi-as-oa: 0.7
    examples: {balcon: "b a l k ˈɔ ŋ"}
  3:
    rules:
      liaison: 0.6
      german-letters: 0.25
      sounded-finals: 0.3
      sounded-e: 0.8
      sounded-h: 0.6
      nasals-as-spelled: 0.3
      l-as-spelled: 0.3
      aspiration: 0.95
      unpacked-nasals: velar 0.95
      stress-shift: first 0.6
      long-vowels: 0.8
      lax-vowels: 0.7
      cluster-devoicing: off
      german-diphthongs: 0.6
      oi-as-oa: 0.95
    examples: {Lille: "l ˈiː l ə"}
  4:
    letter-to-sound: shared/german-reading-of-french.yaml
    reads: letters
    rules: {liaison: 0.3, coda-r: on, stress-shift: first, long-vowels: on, lax-vowels: on, german-diphthongs: on}
    examples: {Marseille: "m ˈa ɐ z aɪ l ə"}
