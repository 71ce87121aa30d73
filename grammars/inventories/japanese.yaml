description: Standard Japanese, with palatalised consonants, and the first half of a geminate as ʔ.
locale: ja-JP
phones: >
  p b t d k ɡ ʔ ts dz tɕ dʑ ɸ s z ɕ ç h m n ɲ ɴ ɾ j w pʲ bʲ kʲ ɡʲ mʲ ɾʲ
  i e a o ɯ iː eː aː oː ɯː
allophones: {
  u: ɯ, uː: ɯː, ɨ: ɯ, ɨː: ɯː, ɰ: w, ɰ̃: ɴ, r: ɾ, ʑ: dʑ,
  pː: ʔ p, tː: ʔ t, kː: ʔ k, sː: ʔ s, ɕː: ʔ ɕ, mː: ɴ m, nː: ɴ n,
}
stress: none
# A syllable may end in the moraic nasal or the first half of a geminate.
syllables:
  onsets: "!{ɴ, ʔ}"
  nuclei: ["V", "{a, o, ɯ} i"]
  codas: "(ɴ) (ʔ)"
