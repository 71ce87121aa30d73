phones: english
lexicon: private.dict
rules:
  th: {rewrite: "{θ, ð} -> {s, d}", probability: 0.5}
  w: {rewrite: "w -> v", probability: 0.5}
  a: {rewrite: "æ -> ɛ", probability: 0.5}
  devoicing: {rewrite: "[-sonorant] -> [-voice] / _ #", probability: 0.5}
