format: 1
description: For aligning cognates. `make metrics` fits it to experts' alignments (BDPA, List and Prokić 2014).
least: 0.02
gap: 0.453
other: 0.003
bend: 0.597
fade: 1.767
first: 0.347
last: 0.398
split: 0.066
after: 0.416
before: 0.145
start: 0.351
end: 0.403
features:
  vowel: 0.645
  tone -sonorant: 2.151
  syllabic: 0.138
  consonantal: 0.087
  sonorant: 0.107
  approximant: 0.0
  continuant: 0.232
  strident: 0.126
  nasal -vowel: 0.345
  lateral: 0.158
  rhotic: 0.219
  labial -vowel: 0.267
  coronal: 0.115
  dorsal: 0.029
  voice: 0.072
  high: 0.078
  low: 0.0
  front: 0.003
  back: 0.039
  round: 0.054
gaps:
  vowel: -0.03
  tone -sonorant: 0.009
  glottal: -0.009
  approximant -vowel: -0.018
  nasal -vowel: -0.024
  reduced: -0.07
