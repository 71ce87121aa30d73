description: What learners of French do, whatever their first language.
extends: german-and-french-learners.yaml
phones: french
lexicon: french

rules:
  liaison:
    before: doubled-letters
    rewrite:
      - "{s, z} ∅<+z> -> z"
      - "ɔ̃ ∅<+n> -> ɔ n / # b _"
      - "∅<+z> -> z"
      - "∅<+t> -> t // t _"
      - "∅<+n> -> n // n _"
    note: A silent final consonant is said before a vowel. The language's marks.yaml says where.
    examples: {"l e ∅<+z> # a m i": "l e z # a m i"}
  sounded-finals:
    rewrite: "{∅<t>, ∅<d>, ∅<p>, ∅<s>} -> {t, d, p, s} / _ #"
    note: A silent final consonant is sounded.
    examples: {"p a ʁ i ∅<s>": "p a ʁ i s"}
  sounded-e:
    rewrite: "∅<e> -> ə / C _"
    note: A mute e after a consonant is sounded.
    examples: {"l i l ∅<e>": "l i l ə"}
  sounded-h:
    rewrite: "∅<h> -> h / # _"
    note: The letter h is sounded at the start of a word.
    examples: {"∅<h> o t ɛ l": "h o t ɛ l"}
  nasals-as-spelled:
    rewrite: "{ɑ̃<en>, ɑ̃<em>, ɛ̃<in>, ɛ̃<im>, œ̃<un>} -> {ɛ n, ɛ m, i n, i m, u n}"
    note: A nasal vowel is read as the vowel and the consonant that spell it.
    examples: {"v ɛ̃<in>": "v i n"}
  l-as-spelled:
    rewrite: "j<ll, ill, il> -> l"
    note: The spellings of j with an l are read as l.
    examples: {"f a m i j<ll>": "f a m i l"}
  merged-nasals:
    after: doubled-letters
    rewrite: "{ɑ̃, œ̃} -> {ɔ̃, ɛ̃}"
    note: The four nasal vowels are heard as two, a back and a front one.
    examples: {"b l ɑ̃": "b l ɔ̃"}
  rounded-glide:
    note: The glide ɥ is replaced.
    versions:
      as-w: {rewrite: "ɥ -> w", examples: {"n ɥ i": "n w i"}}
      as-vowel: {rewrite: "ɥ -> y", examples: {"n ɥ i": "n y i"}}
  split-palatal:
    rewrite: ["ɲ -> n j / _ V", "ɲ -> n"]
    note: The palatal nasal is n and j, or n alone at the end of a syllable.
    examples: {"a ɲ o": "a n j o"}
  aspiration:
    rewrite: "{p, t, k} -> {pʰ, tʰ, kʰ} / # _ V"
    note: A voiceless stop is aspirated at the start of a word.
    examples: {"t u ʁ": "tʰ u ʁ"}
