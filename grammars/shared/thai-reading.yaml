description: A Thai speaker's reading of an unknown English word. English spelling rules come first.
extends: en-letters

rules:
  thai-sounds:
    rewrite: ["{θ, ð, z, ʒ, dʒ} -> {t, d, s, tʃ, tʃ}", "{v, ʃ, ɹ} -> {w, tʃ, l} / _ V", "{ʌ, ɪ, ʊ, eɪ, oʊ} -> {a, i, u, e, o}"]
    note: Sounds that Thai lacks become the nearest that it has.
    examples: {"v ˈɪ θ": "w ˈi t"}
  thai-syllables:
    rewrite: ["C C* -> ∅ / V [+consonantal] _ #", "{b, d, ɡ, f, v, s, ʃ, tʃ} -> {p, t, k, p, p, t, t, t} / V _ C* #"]
    note: A word ends in at most one consonant, and the only obstruents there are p, t and k.
    examples: {"l ˈɛ ɡ s": "l ˈɛ k"}
