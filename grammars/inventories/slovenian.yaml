description: Standard Slovenian, in the variety with stress and no tones.
locale: sl-SI
phones: >
  p b t d k ɡ ts dz tʃ dʒ f s z ʃ ʒ x m n ŋ l r j ʋ w
  i ɛ a ɔ u ə iː eː ɛː aː ɔː oː uː
allophones: {ɱ: m, ɾ: r, v: ʋ, ɣ: x}
# Almost any cluster may begin or end a word. Inside one, an onset rises in sonority, after a sibilant or not.
syllables:
  onsets:
    - "C"
    - "([+sibilant +fricative]) [-sonorant] [+approximant]"
    - "[+sibilant +fricative] {[+plosive], [+nasal]}"
    - "C* / # _"
