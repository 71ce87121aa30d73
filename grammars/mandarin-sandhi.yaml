# Tone sandhi in Standard Mandarin. Words are divided by a space, or by # where phones are spaced.
# Only the morphemes yī 'one' and bù 'not' change, so the input marks them by their spelling: i˥<yi>, u˥˩<bu>.
description: Mandarin tone sandhi of the third tone, and of yī and bù.
phones: p pʰ t tʰ k kʰ ts tsʰ ʈʂ ʈʂʰ tɕ tɕʰ f s ʂ ɕ x m n ŋ l ɻ j w ɥ i y u ɨ ɤ ə ɛ o a ai ei au ou
tones: ˥ ˧˥ ˨˩˦ ˥˩ ˨˩
syllables: {onsets: "!ŋ ({j, w, ɥ})", codas: "{n, ŋ, ɻ}"}

rules:
  yi-and-bu:
    rewrite: "{i<yi>, u<bu>} -> [+˧˥] / _ (#) σ[+˥˩]"
    note: Yī and bù rise before a falling tone.
  yi:
    rewrite: "i˥<yi> -> [+˥˩] / _ (#) σ[+tone]"
    note: Yī falls before any other tone.
  third-tone-in-words:
    rewrite: "˨˩˦ -> ˧˥ / _ ˨˩˦"
    note: A third tone rises before another, first inside words.
  third-tone-in-phrases:
    rewrite: "˨˩˦ -> ˧˥ / _ # ˨˩˦"
    note: Then it does so between words, where two third tones still meet.
  half-third:
    rewrite: "˨˩˦ -> ˨˩ / _ (#) σ"
    note: A third tone that is not final loses its rise.

accents:
  standard:
    rules: {yi-and-bu: on, yi: on, third-tone-in-words: on, third-tone-in-phrases: on, half-third: on}
    examples:
      /ni˨˩˦ xau˨˩˦/: ni˧˥ xau˨˩˦                          # nǐ hǎo 'hello'
      /lau˨˩˦ʂɨ˥/: lau˨˩ʂɨ˥                                # lǎoshī 'teacher'
      /ʂwei˨˩˦kwo˨˩˦/: ʂwei˧˥kwo˨˩˦                        # shuǐguǒ 'fruit'
      /ʈʂan˨˩˦lan˨˩˦kwan˨˩˦/: ʈʂan˧˥lan˧˥kwan˨˩˦           # zhǎnlǎnguǎn 'exhibition hall'
      /ɕjau˨˩˦ lau˨˩˦xu˨˩˦/: ɕjau˨˩ lau˧˥xu˨˩˦             # xiǎo lǎohǔ 'little tiger'
      /y˨˩˦san˨˩˦ ɕjau˨˩˦/: y˧˥san˧˥ ɕjau˨˩˦               # yǔsǎn xiǎo 'the umbrella is small'
      /xau˨˩˦ ma/: xau˨˩ ma                                # hǎo ma 'all right?'
      "/p u˥˩<bu> # ʂ ɨ˥˩/": pu˧˥ ʂɨ˥˩                     # bú shì 'is not'
      "/p u˥˩<bu> # x au˨˩˦/": pu˥˩ xau˨˩˦                 # bù hǎo 'not good'
      /pu˥˩twei˥˩/: pu˥˩twei˥˩                             # bùduì 'troops': another bù
      /i˥<yi> t i˥˩ ŋ/: i˧˥tiŋ˥˩                           # yídìng 'certainly'
      "/i˥<yi> # tʰ j ɛ˥ n/": i˥˩ tʰjɛn˥                   # yì tiān 'one day'
      /i˥<yi> tɕʰ i˨˩˦/: i˥˩tɕʰi˨˩˦                        # yìqǐ 'together'
      /t i˥˩ i˥<yi>/: ti˥˩i˥                               # dìyī 'first'
      /i˥ɥɛn˥˩/: i˥ɥɛn˥˩                                   # yīyuàn 'hospital': another yī
