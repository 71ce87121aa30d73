description: Standard Slovak, with its long syllabic liquids and rising diphthongs.
locale: sk-SK
phones: >
  p b t d c ɟ k ɡ ts dz tʃ dʒ f v s z ʃ ʒ x ɦ m n ɲ ŋ l ʎ r j ʋ l̩ r̩ l̩ː r̩ː
  i e æ a o u iː eː aː oː uː i̯a i̯e i̯u u̯o
allophones: {ɱ: m, ɣ: x, ɛ: e, ɔ: o, ɛː: eː, ɔː: oː}
# Almost any cluster may begin or end a word. Inside one, an onset rises in sonority, after a sibilant or not.
syllables:
  onsets:
    - "C"
    - "([+sibilant +fricative]) [-sonorant] {[+approximant], v}"
    - "[+sibilant +fricative] {[+plosive], [+nasal]}"
    - "C* / # _"
