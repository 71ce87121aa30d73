format: 1
description: Affixes as new words have them, in CMUdict's phones. Its old words often show them worn down. Model-labelled.

endings: ed ing ly ity ion

# Each goes with a whole word, which keeps its form.
prefixes:
  anti: ˌæ n t i
  auto: ˌɔ t oʊ
  bi: b ˌaɪ
  bio: b ˌaɪ oʊ
  co: k ˌoʊ
  counter: k ˌaʊ n t ɚ
  cyber: s ˌaɪ b ɚ
  de: d i
  demi: d ˌɛ m i
  dis: d ɪ s
  eco: ˌi k oʊ
  electro: ɪ l ˌɛ k t ɹ oʊ
  geo: dʒ ˌi oʊ
  giga: ɡ ˌɪ ɡ ə
  hemi: h ˌɛ m i
  hydro: h ˌaɪ d ɹ oʊ
  hyper: h ˌaɪ p ɚ
  hypo: h ˌaɪ p oʊ
  inter: ˌɪ n t ɚ
  intra: ˌɪ n t ɹ ə
  iso: ˌaɪ s oʊ
  macro: m ˌæ k ɹ oʊ
  mega: m ˌɛ ɡ ə
  meta: m ˌɛ t ə
  micro: m ˌaɪ k ɹ oʊ
  mini: m ˌɪ n i
  mis: m ˌɪ s
  mono: m ˌɑ n oʊ
  multi: m ˌʌ l t i
  nano: n ˌæ n oʊ
  neo: n ˌi oʊ
  neuro: n ˌʊ ɹ oʊ
  non: n ˌɑ n
  omni: ˌɑ m n i
  ortho: ˌɔ ɹ θ oʊ
  out: ˌaʊ t
  over: ˌoʊ v ɚ
  para: p ˌɛ ɹ ə
  photo: f ˌoʊ t oʊ
  poly: p ˌɑ l i
  post: p ˌoʊ s t
  pre: p ɹ i
  proto: p ɹ ˌoʊ t oʊ
  pseudo: s ˌu d oʊ
  re: ɹ i
  retro: ɹ ˌɛ t ɹ oʊ
  semi: s ˌɛ m i
  sub: s ˌʌ b
  super: s ˌu p ɚ
  tele: t ˌɛ l ə
  thermo: θ ˌɝ m oʊ
  tri: t ɹ ˌaɪ
  ultra: ˌʌ l t ɹ ə
  un: ˌʌ n
  under: ˌʌ n d ɚ
suffixes:
  "'ve": ə v
  dom: d ə m
  hood: h ˌʊ d
  less: l ə s
  like: l ˌaɪ k
  ness: n ə s
  ship: ʃ ˌɪ p
  wise: w ˌaɪ z

# The ends of words in British spelling, as CMUdict spells them.
spellings: {
  ise: ize, ised: ized, ises: izes, ising: izing, iser: izer, isers: izers, isation: ization, isations: izations,
  isable: izable, yse: yze, ysed: yzed, ysing: yzing, our: or, ours: ors, oured: ored, ouring: oring, ourful: orful,
  ourless: orless, ourable: orable, tre: ter, tres: ters, bre: ber, bres: bers, aemia: emia, aemic: emic,
}
