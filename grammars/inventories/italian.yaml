description: Standard Italian. A long consonant is written twice (t t, t ts); vowel length is predictable and not written.
phones: >
  p b t d k ɡ ts dz tʃ dʒ f v s z ʃ m n ɲ l ʎ r j w
  i e ɛ a ɔ o u
allophones: {
  ŋ: n, ɱ: n, ɾ: r,
  pː: p p, bː: b b, tː: t t, dː: d d, kː: k k, ɡː: ɡ ɡ, fː: f f, vː: v v, sː: s s, ʃː: ʃ ʃ,
  mː: m m, nː: n n, ɲː: ɲ ɲ, lː: l l, ʎː: ʎ ʎ, rː: r r,
  tsː: t ts, dzː: d dz, tʃː: t tʃ, dʒː: d dʒ,
}
