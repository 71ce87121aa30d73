name: german-to-pocketsphinx
description: pocketsphinx has 27 of the 46 phones of german (59%); 16 share their substitute with another.
phones: "p b t d k ɡ pf ts tʃ dʒ f v s z ʃ ʒ ç x h m n ŋ l ʁ j iː ɪ yː ʏ eː ɛ ɛː øː œ aː a oː ɔ uː ʊ ə ɐ aɪ aʊ ɔʏ ɑ̃"
lexicon: german
rules:
  substitutes:
    note: Each phone of german becomes what stands for it in pocketsphinx.
    rewrite:
      - "pf -> p f"
      - "ts -> t s"
      - "ç -> ʃ"
      - "x -> k"
      - "ʁ -> ɹ"
      - "iː -> i"
      - "yː -> u"
      - "ʏ -> ʊ"
      - "eː -> eɪ"
      - "ɛː -> ɛ"
      - "øː -> ɝ"
      - "œ -> ɝ"
      - "aː -> ɑ"
      - "a -> ɑ"
      - "oː -> oʊ"
      - "uː -> u"
      - "ɐ -> ə"
      - "ɔʏ -> ɔɪ"
      - "ɑ̃ -> ɑ n"
    examples:
      pf: p f
      ts: t s
      "ç": "ʃ"
      x: k
      "ʁ": "ɹ"
      "iː": i
      "yː": u
      "ʏ": "ʊ"
      "ɛː": "ɛ"
      "øː": "ɝ"
      "œ": "ɝ"
      "aː": "ɑ"
      a: "ɑ"
      "uː": u
      "ɐ": "ə"
      "ɑ̃": "ɑ n"
  no-stress:
    note: The target marks no stress.
    rewrite: "[+stress] -> [-stress]"
