description: The British English symbols of misaki, which Kokoro speaks. A diphthong is one capital letter.
locale: en-GB
phones: >
  p b t d k ɡ tʃ dʒ f v θ ð s z ʃ ʒ h m n ŋ l ɹ w j
  iː i ɪ eɪ ɛ ɛː a ɑː ɒ ɔː əʊ ʊ uː u ʌ ə ɜː aɪ aʊ ɔɪ ɐ
names: {tʃ: ʧ, dʒ: ʤ, eɪ: A, aɪ: I, aʊ: W, ɔɪ: Y, əʊ: Q}
aliases: {ᵊ: ə}
