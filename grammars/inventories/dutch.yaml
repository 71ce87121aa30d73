description: Standard Dutch of the Netherlands.
locale: nl-NL
phones: >
  p b t d k ɡ f v s z ʃ ʒ x ɣ ɦ m n ŋ l r ʋ j
  i ɪ y ʏ eː ɛ øː aː ɑ oː ɔ u ə ɛi œy ɑu
allophones: {ʀ: r, ʁ: r, ɾ: r, ɹ: r, χ: x, h: ɦ, w: ʋ, ɱ: m, iː: i, yː: y, uː: u, ʌu: ɑu, ɔu: ɑu}
syllables:
  onsets:
    - "!ŋ"
    - "{[+plosive], f, v, x, ɣ} [+rhotic]"
    - "{[+plosive -coronal], f, v, x, ɣ, s} l"
    - "{t, d, k, z} ʋ"
    - "k n"
    - "s {p, t, k, x, m, n}"
    - "s {p, t, k, x} [+rhotic]"
    - "s p l"
    - "{t, s} j"
    - "{C {j, n}, ʋ r, s f, {p, t} s} / # _"   # fjord, gnoom, wrak, sfeer, psalm
  codas: "[+approximant]* [+nasal]* [-sonorant]*"
  heavy: ["[+diphthong]", "[] []"]   # for stress, a long vowel in an open syllable is light
