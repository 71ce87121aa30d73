description: General American English, as CMUdict has it, in IPA.
phones: >
  p b t d k ɡ tʃ dʒ f v θ ð s z ʃ ʒ h m n ŋ l ɹ w j
  i ɪ eɪ ɛ æ ɑ ɔ oʊ ʊ u ʌ ə ɝ ɚ aɪ aʊ ɔɪ
allophones: {
  ɫ: l, ʎ: l, ɲ: n, ç: h, r: ɹ, ɻ: ɹ, ɱ: m, ʍ: w, ɦ: h, c: k, ɟ: ɡ,
  ɹ̩: ɚ, r̩: ɚ, ᵻ: ɪ, ʉ: u, əʊ: oʊ,
}
spelling: english
native: english
