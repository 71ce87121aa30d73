# A foot is a stressed syllable and the unstressed ones after it. A stop is strong at its start and weak inside it.
# The syllables are those of the english inventory, where s and a stop begin a syllable together.
description: American English aspiration at the start of a foot, and flapping inside one.
phones: english
lexicon: cmudict

rules:
  aspiration:
    rewrite: "{p, t, k, tʃ} -> [+aspirated] / . _ C* V[+stress], # _"
    note: A voiceless stop is aspirated at the start of a foot or of a word.
  sonorant-devoicing:
    rewrite: "C[+approximant] -> [-voice] / [+aspirated] _"
    note: Aspiration devoices a liquid or glide.
  flapping:
    rewrite: "{t, d} -> ɾ / V (ɹ) _ V[-stress]"
    note: Inside a foot, t and d are tapped between vowels.
  glottalisation:
    rewrite: "t[+coda] -> ʔ / V _ . C"
    note: A t that closes a syllable before a consonant is a glottal stop.

accents:
  american:
    rules: {aspiration: on, sonorant-devoicing: on, flapping: on, glottalisation: on}
    examples:
      pin: pʰˈɪn
      spin: spˈɪn
      appear: əpʰˈɪɹ
      happy: hˈæpi
      atom: ˈæɾəm
      atomic: ətʰˈɑmɪk
      capital: kʰˈæpəɾəl
      mistake: mɪstˈeɪk
      apply: əpʰl̥ˈaɪ
      attract: ətʰɹ̥ˈækt
      atlas: ˈæʔləs
      party: pʰˈɑɹɾi
      latex: lˈeɪtʰˌɛks
