format: 1
description: Features weighted by prominence, and gaps that cost less beside a similar phone.
least: 0.02
bend: 0.9
other: 0.1
first: 0.4
last: 0.3
split: 0.05
features:
  syllabic: 0.8
  consonantal: 0.4
  vowel: 0.4
  sonorant: 0.3
  continuant: 0.2
  nasal: 0.2
  voice: 0.2
  labial: 0.2
  coronal: 0.2
  dorsal: 0.2
  stress: 0.01
  primary: 0.005
  secondary: 0.005
gap: 0.55
after: 0.5
before: 0.5
fade: 1
