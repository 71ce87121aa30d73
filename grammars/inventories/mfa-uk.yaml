description: The phones of the Montreal Forced Aligner's British English dictionary.
locale: en-GB
phones: >
  p pʰ pʲ pʷ b bʲ t tʰ tʲ tʷ d dʲ c cʰ cʷ ɟ ɟʷ k kʰ kʷ ɡ ɡʷ ʔ tʃ dʒ f fʲ v vʲ θ ð s z ʃ ʒ ç h
  m mʲ n ɲ ŋ l ɫ ʎ ɹ w j
  i iː ɪ ej ɛ ɛː a ɑ ɑː ɒ ɒː əw ʊ ʉ ʉː ɐ ə ɜ ɜː aj aw ɔj
stress: none
