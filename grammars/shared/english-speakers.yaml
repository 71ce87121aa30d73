description: What speakers of American English do in any second language.
extends: transfer.yaml

rules:
  english-r:
    rewrite: ["ə {ʁ, r} -> ɚ ∅", "ɐ -> ɚ", "{ʁ, r} -> ɹ"]
    note: The r is an approximant, and merges with a weak vowel before it.
    examples: {"ʁ ˈoː t": "ɹ ˈoː t", "v ˈa s ɐ": "v ˈa s ɚ"}
  initial-clusters:
    rewrite: ["∅ -> ə / # {k, ɡ} _ n", "p -> ∅ / # _ {s, n}", "t͡s -> s / # _"]
    note: No English word begins with kn, ɡn, pn, ps or ts.
    examples: {"k n ˈiː": "k ə n ˈiː", "ts ˈuː": "s ˈuː"}
  vowel-reduction:
    rewrite: "{a, aː, ɔ, ɛ}[-stress] -> ə / _ C // _ ɹ, _ j, # C* _ C C"
    note: An unstressed open vowel is ə.
    examples: {"m ˈoː n a t": "m ˈoː n ə t"}
  gliding-vowels:
    rewrite: ["{eː, e, oː, o} -> {eɪ, eɪ, oʊ, oʊ} // _ ɹ", "ɛ -> eɪ / _ #"]
    note: English has no steady e or o, and no ɛ at the end of a word.
    examples: {"z ˈeː": "z ˈeɪ", "b o": "b oʊ"}
  english-vowels:
    rewrite:
      - "{a j, ɛ j} -> {aɪ ∅, eɪ ∅} / _ {C, #}"
      - "{eː, e, oː, o} -> {ɛ, ɛ, ɔ, ɔ} / _ ɹ"
      - "{a, aː, ɛː, iː, uː, ɔʏ} -> {ɑ, ɑ, ɛ, i, u, ɔɪ}"
    note: The other vowels become the nearest English ones, which have no length of their own.
    examples: {"n ˈɔʏ": "n ˈɔɪ", "t ˈaː t": "t ˈɑ t"}
  flat-a:
    rewrite: "ɑ -> æ / _ C // _ ɹ, w _"
    note: Before a consonant, the letter a is read as in cat.
    examples: {"h ˈɑ n t": "h ˈæ n t"}
  flapping:
    rewrite: "{t, d} -> ɾ / V[+stress] (ɹ) _ V[-stress]"
    note: Between a stressed vowel and a weak one, t and d are a tap.
    examples: {"b ˈɪ t ə": "b ˈɪ ɾ ə"}
  dark-l:
    rewrite: "l -> ɫ / V _ {C, #}"
    note: At the end of a syllable, l is velarised.
    examples: {"v ˈɛ l t": "v ˈɛ ɫ t"}

accents:
  1: {rules: {dark-l: 0.6, gliding-vowels: 0.6, english-r: 0.2}}
  2: {rules: {dark-l: 0.9, gliding-vowels: 0.8, english-r: 0.8, english-vowels: on}}
  3: {rules: {gliding-vowels: 0.95, english-r: 0.95, initial-clusters: 0.7, vowel-reduction: 0.7, flat-a: 0.3, flapping: 0.3}}
  4: {rules: {gliding-vowels: on, english-r: on, initial-clusters: on, vowel-reduction: on, flat-a: on, flapping: 0.7}}
