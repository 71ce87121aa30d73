format: 1
description: Schaden's measure. A substitution costs the share of features that differ, and a gap costs 1.
# Each of the chart's 33 features counts alike, and so does each diacritic and stress mark.
other: 0.030303
gap: 1
