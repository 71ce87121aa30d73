description: The 39 phones of PocketSphinx's English model, which are ARPAbet without stress.
phones: >
  p b t d k ɡ tʃ dʒ f v θ ð s z ʃ ʒ h m n ŋ l ɹ w j
  i ɪ eɪ ɛ æ ɑ ɔ oʊ ʊ u ʌ ə ɝ ɚ aɪ aʊ ɔɪ
names: arpabet
stress: none
