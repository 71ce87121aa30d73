description: TIMIT's 61 symbols, with the closures and pauses of its transcriptions.
locale: en-US
phones: >
  p b t d k ɡ tʃ dʒ f v θ ð s z ʃ ʒ h m n ŋ l ɹ w j ɾ ɾ̃ ʔ ɦ l̩ m̩ n̩ ŋ̍ p̚ b̚ t̚ d̚ k̚ ɡ̚
  i ɪ eɪ ɛ æ ɑ ɔ oʊ ʊ u ʌ ə ɝ ɚ aɪ aʊ ɔɪ ɨ ʉ ə̥
names: {
  ɡ: g, tʃ: ch, dʒ: jh, θ: th, ð: dh, ʃ: sh, ʒ: zh, h: hh, ŋ: ng, ɹ: r, j: y,
  ɾ: dx, ɾ̃: nx, ʔ: q, ɦ: hv, l̩: el, m̩: em, n̩: en, ŋ̍: eng, p̚: pcl, b̚: bcl, t̚: tcl, d̚: dcl, k̚: kcl, ɡ̚: gcl,
  i: iy, ɪ: ih, eɪ: ey, ɛ: eh, æ: ae, ɑ: aa, ɔ: ao, oʊ: ow, ʊ: uh, u: uw, ʌ: ah, ə: ax, ɝ: er, ɚ: axr,
  aɪ: ay, aʊ: aw, ɔɪ: oy, ɨ: ix, ʉ: ux, ə̥: ax-h,
}
aliases: {"h#": ∅, pau: ∅, epi: ∅}
stress: none
