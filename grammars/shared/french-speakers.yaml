description: What French speakers do in any second language.
extends: transfer.yaml

rules:
  deaffrication:
    rewrite: "{tʃ, dʒ} -> {ʃ, ʒ}"
    note: French has no affricates.
    examples: {"m ˈɛ tʃ": "m ˈɛ ʃ"}
  nasal-vowels:
    rewrite: "{a, ɑ, ɔ, o, ɛ} {n, m, ŋ} -> {ɑ̃, ɑ̃, ɔ̃, ɔ̃, ɑ̃} ∅ / _ [-sonorant]"
    note: Before an obstruent, a vowel and a nasal merge in a nasal vowel.
    examples: {"f ˈɔ n t": "f ˈɔ̃ t"}

accents:
  1: {rules: {tense-vowels: 0.3, h-dropping: 0.1}}
  2: {rules: {tense-vowels: 0.7, h-dropping: 0.6, native-r: uvular 0.3, deaffrication: 0.2}}
  3: {rules: {tense-vowels: on, final-stress: on, cluster-devoicing: on}}
  4: {rules: {h-dropping: on, native-r: uvular, deaffrication: on, nasal-vowels: 0.7}}
