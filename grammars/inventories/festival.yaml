description: The phones of Festival's American English lexicon and voices.
locale: en-US
phones: >
  p b t d k ɡ tʃ dʒ f v θ ð s z ʃ ʒ h m n ŋ l ɹ w j
  i ɪ eɪ ɛ æ ɑ ɔ oʊ ʊ u ʌ ə ɝ ɚ aɪ aʊ ɔɪ
names: {
  ɡ: g, tʃ: ch, dʒ: jh, θ: th, ð: dh, ʃ: sh, ʒ: zh, h: hh, ŋ: ng, ɹ: r, j: y,
  i: iy, ɪ: ih, eɪ: ey, ɛ: eh, æ: ae, ɑ: aa, ɔ: ao, oʊ: ow, ʊ: uh, u: uw, ʌ: ah, ə: ax, ɝ: er, ɚ: er,
  aɪ: ay, aʊ: aw, ɔɪ: oy,
}
stress: binary   # its voices fail on a 2
# The maximal onset, whatever the stress. Features take in the phones that accents write.
syllables:
  onsets:
    - "!ŋ"
    - "{[+plosive -glottal], f, θ, ʃ} [+rhotic]"
    - "{[+plosive -coronal -glottal], f, s} [+lateral]"
    - "{[+plosive -labial -glottal], θ, s} w"
    - "{[+labial -approximant], [+velar +plosive], h} j"
    - "s {[+plosive -voice -glottal], m, n, f}"
    - "s {p, t, k} [+rhotic]"
    - "s {p, k} {[+lateral], j}"
    - "s k w"
    - "{ʃ C, v [+approximant], C {j, w}} / # _"   # in loans: schmaltz, Vlad, pueblo
  codas: "[+approximant]* [+nasal]* [-sonorant]*"
