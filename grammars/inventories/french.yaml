description: Standard French of France. Words have no stress of their own, so lexicons mark none.
locale: fr-FR
phones: >
  p b t d k ɡ f v s z ʃ ʒ m n ɲ ŋ l ʁ j ɥ w
  i y u e ø o ɛ œ ɔ a ə ɛ̃ œ̃ ɔ̃ ɑ̃
allophones: {r: ʁ, ʀ: ʁ, χ: ʁ, ɑ: a, ɱ: m, c: k, ɟ: ɡ, ʎ: l}
spelling: french
language: french
# Only an obstruent and a liquid, or a glide after either, join in an onset: pa.trie, es.prit, at.las, pi.tié.
syllables:
  onsets:
    - "C ({j, ɥ, w})"
    - "{[+plosive], f, v} [+rhotic] ({j, ɥ, w})"
    - "{[+plosive -coronal], f} l ({j, ɥ, w})"
    - "{{s, ʃ} C ({l, [+rhotic]}), {p, k, t} {s, n}, p t, t ʃ, d ʒ, ɡ {z, n}} ({j, ɥ, w}) / # _"   # strict, psaume
  heavy: "[] []"
