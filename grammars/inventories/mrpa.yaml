description: The phones of Festival's British English lexicon and voices.
locale: en-GB
phones: >
  p b t d k ɡ tʃ dʒ f v θ ð s z ʃ ʒ h m n ŋ l ɹ w j
  iː ɪ eɪ ɛ æ ɑː ɒ ɔː əʊ ʊ uː ʌ ə ɜː aɪ aʊ ɔɪ ɪə ɛə ʊə
names: {
  ɡ: g, tʃ: ch, dʒ: jh, θ: th, ð: dh, ʃ: sh, ʒ: zh, ŋ: ng, ɹ: r, j: y,
  iː: ii, ɪ: i, eɪ: ei, ɛ: e, æ: a, ɑː: aa, ɒ: o, ɔː: oo, əʊ: ou, ʊ: u, uː: uu, ʌ: uh, ə: "@", ɜː: "@@",
  aɪ: ai, aʊ: au, ɔɪ: oi, ɪə: "i@", ɛə: "e@", ʊə: "u@",
}
stress: binary
