description: Standard French of France. Words have no stress of their own, so lexicons mark none.
phones: >
  p b t d k ɡ f v s z ʃ ʒ m n ɲ ŋ l ʁ j ɥ w
  i y u e ø o ɛ œ ɔ a ə ɛ̃ œ̃ ɔ̃ ɑ̃
allophones: {r: ʁ, ʀ: ʁ, χ: ʁ, ɑ: a, ɱ: m, c: k, ɟ: ɡ, ʎ: l}
spelling: french
