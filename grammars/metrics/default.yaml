format: 1
description: Features weighted by prominence, and gaps that cost less beside a similar phone.
# The numbers began as phonetic judgements and were then fitted to two sets of human judgements at once: experts'
# alignments (BDPA, List and Prokić 2014) and ratings of accents (Speech Accent Archive; Wieling et al. 2014).
# They are fixed, since they price the rules of users' grammars and stored graders measure by them.

# Substitutions
least: 0.02
bend: 0.73
first: 0.41
last: 0.3
split: 0.09
other: 0.07
features:
  # Major classes
  vowel: 1.06
  syllabic: 0.23
  consonantal: 0.1
  sonorant: 0.13
  approximant: 0.08
  tone -sonorant: 2.13
  # Manner
  continuant: 0.28
  delayed: 0.08
  affricate: 0.08
  strident: 0.15
  nasal -vowel: 0.81
  lateral: 0.15
  rhotic: 0.33
  tap: 0.08
  trill: 0.08
  click: 0.24
  # The larynx
  voice: 0.16
  spread: 0.06
  constricted: 0.08
  # Place
  labial -vowel: 0.34
  labiodental: 0.06
  coronal: 0.18
  anterior: 0.06
  distributed: 0.04
  dorsal: 0.08
  radical: 0.12
  glottal: 0.07
  # The tongue body and the lips
  high: 0.07
  low: 0.06
  front: 0.04
  back: 0.06
  round: 0.07
  vowel high: 0.09
  vowel front: 0.03
  vowel back: 0.03
  tense: 0.09
  reduced: 0.07
  raised: 0.06
  diphthong: 0.09
  # Detail
  long: 0.05
  nasal vowel: 0.07
  velarised: 0.05
  devoiced: 0.02
  aspirated: 0.03
  nasalised: 0.017
  dentalised: 0.02
  unreleased: 0.03
  stress: 0.01
  primary: 0.004
  secondary: 0.004

# Insertions and deletions
gap: 0.53
gaps:
  vowel: 0.04
  tone -sonorant: 0.017
  glottal: -0.09
  approximant -vowel: -0.08
  nasal -vowel: -0.04
  reduced: -0.21
  rhotic -vowel: 0.07
after: 0.44
before: 0.32
fade: 2.68
start: 0.29
end: 0.34
