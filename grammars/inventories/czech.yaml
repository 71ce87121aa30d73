description: Standard Czech, with the allophones and the loan phones that lexicons write.
locale: cs-CZ
phones: >
  p b t d c ɟ k ɡ ʔ ts dz tʃ dʒ f v s z ʃ ʒ x ɦ m n ɲ ŋ l r r̝ r̝̊ j l̩ r̩
  ɪ ɛ a o u iː ɛː aː oː uː ou̯ au̯ ɛu̯
allophones: {ɱ: m, ɣ: x, i: ɪ}
# Almost any cluster may begin or end a word. Inside one, an onset rises in sonority, after a sibilant or not.
syllables:
  onsets:
    - "C"
    - "([+sibilant +fricative]) [-sonorant] {[+approximant], r̝, r̝̊, v}"
    - "[+sibilant +fricative] {[+plosive], [+nasal]}"
    - "C* / # _"
