description: Standard German. An r after a vowel is written ʁ, unstressed -er is ɐ, and the glottal stop is not written.
phones: >
  p b t d k ɡ pf ts tʃ dʒ f v s z ʃ ʒ ç x h m n ŋ l ʁ j
  iː ɪ yː ʏ eː ɛ ɛː øː œ aː a oː ɔ uː ʊ ə ɐ aɪ aʊ ɔʏ ɑ̃
allophones: {r: ʁ, ʀ: ʁ, ɾ: ʁ, ɐ̯: ʁ, χ: x, ɱ: m, ʋ: v, ɑː: aː, ɑ: a, ɔɪ: ɔʏ, ɔø: ɔʏ}
spelling: german
