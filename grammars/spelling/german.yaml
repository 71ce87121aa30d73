description: How German letters spell the phones of the german inventory. The likeliest sound comes first.
letters:
  a: a, aː, ɛ, eː, ə
  e: ə, ɛ, eː, ɛː, iː, ∅, ɪ
  i: ɪ, iː, j, aɪ
  o: ɔ, oː, ə, a
  u: ʊ, uː, v, yː, ʏ, a, j uː, ∅
  y: yː, ʏ, iː, ɪ, j, aɪ
  ä: ɛ, ɛː, eː
  ö: øː, œ
  ü: yː, ʏ
  aa: aː
  ae: ɛː, ɛ
  ai: aɪ
  au: aʊ, oː
  ay: aɪ, eː
  ee: eː, iː
  ei: aɪ
  eu: ɔʏ, øː
  ey: aɪ, iː
  ie: iː, ɪ
  oe: øː, œ, oː
  oo: oː, uː
  ou: uː, ʊ, aʊ
  ue: yː, ʏ
  ui: yː
  äu: ɔʏ
  er: ɐ
  b: b, p
  bb: b, p
  c: k, ts, s, tʃ
  ch: ç, x, k, ʃ, tʃ, t ʃ
  ck: k
  d: d, t
  dd: d, t
  ds: ts
  dt: t
  f: f
  ff: f
  g: ɡ, k, ç, ʒ, dʒ
  gg: ɡ, k
  h: h, ∅
  j: j, ʒ, dʒ
  k: k
  kk: k
  l: l, ə l
  ll: l, l j
  m: m
  mm: m
  n: n, ŋ
  ng: ŋ
  nn: n
  p: p
  pf: pf
  ph: f
  pp: p
  q: k
  r: ʁ, ɐ
  rr: ʁ
  s: s, z, ʃ
  sch: ʃ
  sh: ʃ
  ss: s
  ß: s
  t: t, ts
  tch: tʃ
  th: t
  ts: ts
  tsch: tʃ
  tt: t
  tts: ts
  tz: ts
  v: f, v
  w: v
  x: k s
  z: ts, z
  zz: ts
