description: The IPA that eSpeak NG writes for American English, which Piper's voices speak.
locale: en-US
phones: >
  p b t d k ɡ tʃ dʒ f v θ ð s z ʃ ʒ h m n ŋ l ɹ w j ɾ ʔ x n̩
  iː i ɪ eɪ ɛ æ ɑː ɔ ɔː oː oʊ ʊ uː ʌ ə ɐ ᵻ ɜː ɚ aɪ aʊ ɔɪ
