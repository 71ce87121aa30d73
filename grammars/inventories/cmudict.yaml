description: CMUdict's phones, written in ARPAbet with stress digits.
locale: en-US
phones: >
  p b t d k ɡ tʃ dʒ f v θ ð s z ʃ ʒ h m n ŋ l ɹ w j
  i ɪ eɪ ɛ æ ɑ ɔ oʊ ʊ u ʌ ə ɝ ɚ aɪ aʊ ɔɪ
names: arpabet
stress: digits
language: english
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
