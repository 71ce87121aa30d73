description: Standard Italian. A long consonant is written twice (t t, t ts); vowel length is predictable and not written.
locale: it-IT
phones: >
  p b t d k ɡ ts dz tʃ dʒ f v s z ʃ m n ɲ l ʎ r j w
  i e ɛ a ɔ o u
allophones: {
  ŋ: n, ɱ: n, ɾ: r,
  pː: p p, bː: b b, tː: t t, dː: d d, kː: k k, ɡː: ɡ ɡ, fː: f f, vː: v v, sː: s s, ʃː: ʃ ʃ,
  mː: m m, nː: n n, ɲː: ɲ ɲ, lː: l l, ʎː: ʎ ʎ, rː: r r,
  tsː: t ts, dzː: d dz, tʃː: t tʃ, dʒː: d dʒ,
}
# An s before a consonant closes the syllable before it, as does the first half of a long consonant: pas.ta, fat.to.
syllables:
  onsets:
    - "C"
    - "[+consonantal] {j, w}"
    - "{[+plosive], f, v} r ({j, w})"
    - "{[+plosive -coronal], f} l ({j, w})"
    - "{s, z} C ({r, l}) ({j, w}) / # _"
  nuclei: ["V", "V[-high] {i, u}[-stress]"]   # cau.sa, but pa.u.ra
  codas: "([+sonorant]) (C)"
