description: Standard German. An r after a vowel is written ʁ, unstressed -er is ɐ, and the glottal stop is not written.
phones: >
  p b t d k ɡ pf ts tʃ dʒ f v s z ʃ ʒ ç x h m n ŋ l ʁ j
  iː ɪ yː ʏ eː ɛ ɛː øː œ aː a oː ɔ uː ʊ ə ɐ aɪ aʊ ɔʏ ɑ̃
spelling: german
