description: The IPA that eSpeak NG writes for British English, which Piper's voices speak.
locale: en-GB
phones: >
  p b t d k ɡ tʃ dʒ f v θ ð s z ʃ ʒ h m n ŋ l ɹ w j x
  iː i ɪ eɪ ɛ a ɑː ɒ ɔː əʊ ʊ uː ʌ ə ɐ ɜː aɪ aʊ ɔɪ iə eə ʊə
