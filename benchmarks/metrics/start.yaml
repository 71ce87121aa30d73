format: 1
description: Round numbers, by phonetic judgement, from which the metric cognates is fitted.
least: 0.02
bend: 0.5
first: 0.33
last: 0.33
split: 0.1
other: 0.05
features:
  vowel: 1
  tone -sonorant: 2
  syllabic: 0.2
  consonantal: 0.2
  sonorant: 0.2
  approximant: 0.2
  continuant: 0.2
  strident: 0.2
  nasal -vowel: 0.2
  lateral: 0.2
  rhotic: 0.2
  labial -vowel: 0.2
  coronal: 0.2
  dorsal: 0.2
  voice: 0.1
  high: 0.1
  low: 0.1
  front: 0.1
  back: 0.1
  round: 0.1
gap: 0.5
gaps:
  vowel: 0
  tone -sonorant: 0
  glottal: 0
  approximant -vowel: 0
  nasal -vowel: 0
  reduced: 0
after: 0.3
before: 0.3
fade: 2
start: 0.3
end: 0.3
