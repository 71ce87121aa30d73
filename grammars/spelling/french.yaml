description: How French letters spell the phones of the french inventory. The likeliest sound comes first.
letters:
  a: a, ɛ, ∅
  e: ə, ɛ, ∅, e, a, ø, œ, i
  é: e, ɛ
  è: ɛ, e
  ê: ɛ, e
  i: i, j, i j, ∅, a j
  o: ɔ, o, w
  u: y, ɥ, ∅, w, u, ɔ, œ
  y: i, j, i j
  œ: e, ø, œ
  ai: ɛ, e, ə
  au: o, ɔ
  ay: ɛ j, e j, ɛ, e
  eau: o
  ee: i
  ei: ɛ, e
  eu: œ, ø, y
  ey: ɛ, e, ɛ j
  oeu: œ, ø
  œu: œ, ø
  oi: w a
  oo: u, o, ɔ
  ou: u, w
  oy: w a j, w a, ɔ j
  ue: œ
  an: ɑ̃
  am: ɑ̃
  aen: ɑ̃
  aon: ɑ̃
  en: ɑ̃, ɛ̃, ∅, ɑ̃ n
  em: ɑ̃, ɛ̃
  in: ɛ̃
  im: ɛ̃
  ain: ɛ̃
  aim: ɛ̃
  ein: ɛ̃
  eim: ɛ̃
  yn: ɛ̃
  ym: ɛ̃
  on: ɔ̃, ə
  om: ɔ̃
  un: œ̃, ɔ̃, ɛ̃
  um: œ̃, ɔ̃
  il: j
  ill: j, i j
  b: b, p, ∅
  bb: b
  c: k, s, ∅, ɡ
  ç: s
  cc: k
  ch: ʃ, k, t ʃ
  ck: k
  cqu: k
  d: d, ∅, t
  dd: d
  f: f, ∅
  ff: f
  g: ɡ, ʒ, ∅, d ʒ
  gg: ɡ
  gn: ɲ
  gu: ɡ
  h: ∅
  j: ʒ, d ʒ, j
  k: k
  l: l, ∅
  ll: l, j
  m: m, ∅
  mm: m
  n: n, ∅
  ng: ŋ
  nn: n
  p: p, ∅
  ph: f
  pp: p
  q: k
  qu: k, k w
  r: ʁ, ∅
  rr: ʁ
  s: s, ∅, z
  sc: s
  sch: ʃ
  sh: ʃ
  ss: s
  t: t, ∅, s
  th: t
  tt: t
  v: v
  w: w, v, ∅
  x: k s, ∅, ɡ z, s, z
  z: z, ∅, s, d z
  zz: z, d z
