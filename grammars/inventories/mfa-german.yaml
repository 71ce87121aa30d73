description: The phones of the Montreal Forced Aligner's German dictionary.
locale: de-DE
phones: >
  p pʰ b t tʰ d c cʰ ɟ k kʰ ɡ pf ts tʃ f v s z ʃ ç x h m m̩ n n̩ ɲ ŋ l l̩ ʁ j
  iː ɪ yː ʏ eː ɛ øː œ aː a oː ɔ uː ʊ ə ɐ aj aw ɔʏ
stress: none
