description: The American English symbols of misaki, which Kokoro speaks. A diphthong is one capital letter.
locale: en-US
phones: >
  p b t d k ɡ tʃ dʒ f v θ ð s z ʃ ʒ h m n ŋ l ɹ w j ɾ ʔ
  i ɪ eɪ ɛ æ ɑ ɔ oʊ ʊ u ʌ ə ɜ aɪ aʊ ɔɪ ᵻ ɐ
names: {tʃ: ʧ, dʒ: ʤ, eɪ: A, aɪ: I, aʊ: W, ɔɪ: Y, oʊ: O}
aliases: {ᵊ: ə, T: ɾ}
