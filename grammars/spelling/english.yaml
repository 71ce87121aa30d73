description: How English letters spell the phones of the english inventory. The likeliest sound comes first.
letters:
  a: æ, eɪ, ə, ɑ, ɔ, ɛ, ɪ, i, aɪ, oʊ, ʌ, ∅
  e: ɛ, i, ə, ɪ, ∅, eɪ, ɑ, j, ʌ, æ, aɪ
  i: ɪ, aɪ, i, ə, j, ∅, æ, aɪ ə, ɛ
  o: ɑ, oʊ, ə, ɔ, ʌ, u, ʊ, ɪ, w ʌ, w, aʊ, ∅
  u: ʌ, u, j u, ə, j ə, ʊ, j ʊ, w, ɪ, ∅, ə w, j ə w, ɛ, u w, j u w
  y: i, j, ɪ, aɪ, ə, ∅
  aa: ɑ, ɛ, ə, æ
  ae: i, ɛ, eɪ, ə, aɪ
  aeu: aʊ, ɔɪ
  ai: eɪ, ɛ, aɪ, ə, ɪ, æ
  ao: aʊ
  au: ɔ, aʊ, ɑ, oʊ, æ, ə
  aw: ɔ, ɑ, aʊ
  ay: eɪ, i, aɪ, ɛ
  ea: i, ɛ, eɪ, ɪ, ɑ, ə
  eau: oʊ, j u
  ee: i, ɪ, eɪ
  ei: aɪ, eɪ, i, ɛ, ɪ, ə
  eo: i, ɛ, ə, ɔ
  eu: u, j u, ɔɪ, ʊ, j ʊ, ə
  eux: oʊ, u
  ew: u, j u, oʊ
  ey: i, eɪ, aɪ
  ia: ə
  ie: i, aɪ, ɪ, ə, ɛ
  io: ə
  iou: ə
  igh: aɪ
  oa: oʊ, ɔ
  oe: oʊ, u, ɛ, i, ʌ
  oi: ɔɪ, w ɑ, ə
  oo: u, ʊ, ɔ, ʌ, oʊ
  ou: aʊ, u, ə, ʌ, ɔ, oʊ, ʊ, ɑ
  ow: oʊ, aʊ, ɔ, ɑ
  oy: ɔɪ
  ue: u, j u
  ui: u, ɪ
  uy: aɪ
  ar: ɚ, ɝ
  arr: ɚ
  ear: ɝ
  er: ɚ, ɝ
  err: ɚ, ɝ
  eur: ɝ, ɚ, j ɚ
  ir: ɝ, ɚ
  irr: ɝ, ɚ
  or: ɚ, ɝ
  orr: ɚ, ɝ
  our: ɚ, ɝ
  uhr: ɝ, ɚ
  ur: ɝ, ɚ, j ɚ, j ɝ
  urr: ɝ, ɚ
  yr: ɝ, ɚ
  b: b, ∅
  bb: b
  c: k, s, ʃ, tʃ, ∅, t s
  cc: k, k s, tʃ
  ch: tʃ, k, ʃ, h, ∅
  ck: k
  cz: tʃ
  d: d, t, dʒ, ∅
  dd: d
  dg: dʒ
  dt: t
  f: f, v
  ff: f
  g: ɡ, dʒ, ʒ, ∅, k, ɡ ə
  gg: ɡ, dʒ
  gh: ∅, ɡ, f
  h: h, ∅
  j: dʒ, j, h, ʒ, ∅
  k: k, ∅, k ə
  kk: k
  l: l, ə l, ∅
  ll: l, j, ə l
  m: m, ə m, m ə
  mm: m
  n: n, ŋ, ə n, ∅, n j
  ng: ŋ
  nn: n
  p: p, ∅
  ph: f, v
  pp: p
  q: k
  r: ɹ, ɚ, ∅
  rr: ɹ
  s: s, z, ʃ, ʒ, ∅, ɪ z, ə z
  sc: s, ʃ
  sch: ʃ
  sh: ʃ
  ss: s, ʃ, z
  sz: ʃ
  t: t, ʃ, tʃ, ∅, d
  tch: tʃ
  th: θ, ð, t
  tt: t
  v: v, f, ə v
  vv: v
  w: w, ∅, v, f
  wh: w, h, h w
  x: k s, ɡ z, z, k ʃ, ∅, k, ɡ ʒ, ʃ
  z: z, s, ʒ, t s, ∅
  zh: ʒ
  zz: z, t s
