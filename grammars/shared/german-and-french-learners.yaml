description: What learners do with the sounds and spellings that German and French share.

rules:
  doubled-letters:
    rewrite: >-
      {p<pp>, t<tt>, k<ck>, b<bb>, d<dd>, f<ff>, s<ss>, m<mm>, n<nn>, l<ll>, ʁ<rr>}
      -> {p p, t t, k k, b b, d d, f f, s s, m m, n n, l l, ʁ ʁ} / _ V
    note: A doubled letter before a vowel is read as a long consonant.
    examples: {"b ɛ t<tt> ə": "b ɛ t t ə"}
  stress-shift:
    note: The stress moves to a syllable that the first language often stresses.
    versions:
      first:
        rewrite: "V[-reduced] -> [+primary] / # C* _"
        examples: {"p a ʁ i": "p ˈa ʁ i"}
      penultimate:
        rewrite: "V[-reduced] -> [+primary] / _ C* V[-primary] C* #"
        examples: {"a n i m a l": "a n ˈi m a l"}
  one-stress:
    note: When the stress has shifted, its old place loses it.
    versions:
      first:
        rewrite: "V[+primary] -> [-stress] / # C* V[+primary] {C, V}* _"
        examples: {"b ˈɛ ʁ l ˈiː n": "b ˈɛ ʁ l iː n"}
      last:
        rewrite: "V[+primary] -> [-stress] / _ {C, V}* V[+primary]"
        examples: {"ˈa ʁ b ˈaɪ t ə": "a ʁ b ˈaɪ t ə"}
  word-stress:
    rewrite: "V[-reduced] -> [+primary] / # {C, V[-stress]}* _ {C, ə}* #"
    note: The first language stresses every word, so one that still has no stress gets it on its last full vowel.
    examples: {"p a ʁ i": "p a ʁ ˈi"}
  unpacked-nasals:
    note: A nasal vowel becomes an oral vowel and a nasal consonant, which takes the place of a following stop.
    versions:
      alveolar:
        rewrite:
          - "{ɑ̃, ɔ̃, ɛ̃, œ̃} -> {a m, ɔ m, ɛ m, œ m} / _ {p, b}"
          - "{ɑ̃, ɔ̃, ɛ̃, œ̃} -> {a ŋ, ɔ ŋ, ɛ ŋ, œ ŋ} / _ {k, ɡ}"
          - "{ɑ̃, ɔ̃, ɛ̃, œ̃} -> {a, ɔ, ɛ, œ} / _ C[+nasal]"
          - "{ɑ̃, ɔ̃, ɛ̃, œ̃} -> {a n, ɔ n, ɛ n, œ n}"
        examples: {"t ɔ̃ b": "t ɔ m b", "b ɔ̃": "b ɔ n"}
      velar:
        note: Germans use ŋ where no stop follows, as in their own Balkon.
        rewrite:
          - "{ɑ̃, ɔ̃, ɛ̃, œ̃} -> {a m, ɔ m, ɛ m, œ m} / _ {p, b}"
          - "{ɑ̃, ɔ̃, ɛ̃, œ̃} -> {a n, ɔ n, ɛ n, œ n} / _ {t, d}"
          - "{ɑ̃, ɔ̃, ɛ̃, œ̃} -> {a, ɔ, ɛ, œ} / _ C[+nasal]"
          - "{ɑ̃, ɔ̃, ɛ̃, œ̃} -> {a ŋ, ɔ ŋ, ɛ ŋ, œ ŋ}"
        examples: {"b ɔ̃": "b ɔ ŋ"}
  close-front-rounded:
    rewrite: "{yː, y, ʏ} -> {uː, u, ʊ}"
    note: The first language has no y, and its rounding is kept sooner than its frontness.
    examples: {"ʁ y": "ʁ u"}
  mid-front-rounded:
    note: The first language has no ø or œ.
    versions:
      unrounded: {rewrite: "{øː, ø, œ} -> {eː, e, ɛ}", examples: {"f ø": "f e"}}
      as-in-bird: {rewrite: ["{øː, ø, œ} ʁ -> ɝ ∅", "{øː, ø, œ} -> ɝ"], examples: {"f l œ ʁ": "f l ɝ"}}
  full-schwa:
    rewrite: "ə -> e"
    note: The first language has no ə, and reads the e that spells it.
    examples: {"p ə t i": "p e t i"}
