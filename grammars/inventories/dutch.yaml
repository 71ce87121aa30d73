description: Standard Dutch of the Netherlands.
phones: >
  p b t d k ɡ f v s z ʃ ʒ x ɣ ɦ m n ŋ l r ʋ j
  i ɪ y ʏ eː ɛ øː aː ɑ oː ɔ u ə ɛi œy ɑu
allophones: {ʀ: r, ʁ: r, ɾ: r, ɹ: r, χ: x, h: ɦ, w: ʋ, ɱ: m, iː: i, yː: y, uː: u, ʌu: ɑu, ɔu: ɑu}
