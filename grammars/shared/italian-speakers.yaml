description: What Italian speakers do in any second language.
extends: transfer.yaml

rules:
  s-between-vowels:
    rewrite: "s -> z / V _ V"
    note: In the north of Italy, a single s is voiced between vowels.
    examples: {"b ˈi s ə n": "b ˈi z ə n"}
  zh-as-affricate:
    rewrite: "ʒ -> dʒ"
    note: Italian has dʒ but no ʒ.
    examples: {"ʒ ˈɛ l": "dʒ ˈɛ l"}

accents:
  1: {rules: {s-voicing: 0.3, tense-vowels: 0.3}}
  2: {rules: {tense-vowels: 0.7, h-dropping: 0.6, native-r: trill 0.4, zh-as-affricate: 0.6}}
  3: {rules: {s-voicing: on, native-r: trill 0.7, velar-nasal: with-stop 0.6, final-vowel: 0.4, s-between-vowels: 0.3}}
  4: {rules: {tense-vowels: on, h-dropping: on, native-r: trill, velar-nasal: with-stop, final-vowel: 0.6}}
