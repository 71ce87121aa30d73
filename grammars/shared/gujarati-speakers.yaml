description: What Gujarati speakers do in any second language.
extends: transfer.yaml

rules:
  f-as-ph:
    rewrite: "f -> pʰ / _ V"
    note: In Gujarati, f and pʰ are one sound.
    examples: {"f ˈɪ ʃ": "pʰ ˈɪ ʃ"}

accents:
  1: {rules: {w-as-v: 0.8}}
  3: {rules: {retroflex-stops: 0.8, z-as-j: 0.8, velar-nasal: with-stop 0.8, native-r: trill 0.8}}
  4: {rules: {tense-vowels: 0.8, i-before-s: 0.8, f-as-ph: 0.8}}
