format: 1
least: 0.05
bend: 0.5
other: 0.1
features: {vowel: 1.2, voice: 0.15, nasal -vowel: 0.6, continuant: 0.3}
gap: 0.6
gaps: {vowel: 0.1}
after: 0.2
end: 0.3
