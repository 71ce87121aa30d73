description: Standard German. An r after a vowel is written ʁ, unstressed -er is ɐ, and the glottal stop is not written.
locale: de-DE
phones: >
  p b t d k ɡ pf ts tʃ dʒ f v s z ʃ ʒ ç x h m n ŋ l ʁ j
  iː ɪ yː ʏ eː ɛ ɛː øː œ aː a oː ɔ uː ʊ ə ɐ aɪ aʊ ɔʏ ɑ̃
allophones: {r: ʁ, ʀ: ʁ, ɾ: ʁ, ɐ̯: ʁ, χ: x, ɱ: m, ʋ: v, ɑː: aː, ɑ: a, ɔɪ: ɔʏ, ɔø: ɔʏ}
spelling: german
language: german
# The maximal onset, but a short stressed vowel keeps the first consonant of a cluster: ab.rechnen, kopf.los.
# Write . where the edge of a stem divides otherwise, as in Ver.ein.
syllables:
  onsets:
    - "!ŋ"
    - "{[+plosive -glottal], pf, f, ʃ} [+rhotic] // V[+stress -long -diphthong] _"
    - "{[+plosive -coronal -glottal], pf, f, ʃ} l // V[+stress -long -diphthong] _"
    - "{{k, ʃ, ts} v, {k, ɡ} n, ʃ {p, t, m, n}} // V[+stress -long -diphthong] _"
    - "ʃ {{p, t} [+rhotic], p l} // V[+stress -long -diphthong] _"
    - "{ts, s, z} j"   # Nation, Mission, Vision
    - "{s C ({l, [+rhotic]}), {p, k} {s, z, n}, v [+rhotic], C j} / # _"   # Skript, Psalm, Wrack, Fjord
  codas: "([+rhotic]) [+approximant]* [+nasal]* [-sonorant]*"
