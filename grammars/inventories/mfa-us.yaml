description: The phones of the Montreal Forced Aligner's American English dictionary.
locale: en-US
phones: >
  p pʰ pʲ pʷ b bʲ t tʰ tʲ tʷ t̪ d dʲ d̪ c cʰ cʷ ɟ ɟʷ k kʰ kʷ ɡ ɡʷ ʔ tʃ dʒ f fʲ v vʲ θ ð s z ʃ ʒ ç h
  m mʲ m̩ ɱ n n̩ ɲ ŋ l ɫ ɫ̩ ʎ ɹ ɾ ɾʲ ɾ̃ w j
  i iː ɪ ej ɛ æ ɑ ɑː ɒ ɒː ow ʊ ʉ ʉː ɐ ə ɝ ɚ aj aw ɔj
stress: none
