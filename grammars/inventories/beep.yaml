description: The British English phones of the BEEP dictionary and WSJCAM0.
locale: en-GB
phones: >
  p b t d k ɡ tʃ dʒ f v θ ð s z ʃ ʒ h m n ŋ l ɹ w j
  iː ɪ eɪ ɛ æ ɑː ɒ ɔː əʊ ʊ uː ʌ ə ɜː aɪ aʊ ɔɪ ɪə ɛə ʊə
names: {
  ɡ: g, tʃ: ch, dʒ: jh, θ: th, ð: dh, ʃ: sh, ʒ: zh, h: hh, ŋ: ng, ɹ: r, j: y,
  iː: iy, ɪ: ih, eɪ: ey, ɛ: eh, æ: ae, ɑː: aa, ɒ: oh, ɔː: ao, əʊ: ow, ʊ: uh, uː: uw, ʌ: ah, ə: ax, ɜː: er,
  aɪ: ay, aʊ: aw, ɔɪ: oy, ɪə: ia, ɛə: ea, ʊə: ua,
}
stress: none
