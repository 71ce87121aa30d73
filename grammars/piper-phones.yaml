name: piper-phones
description: Writes any English accent in the phones that Piper's voices were trained on, which are eSpeak NG's.
# A phone that is not listed here is first taken as the nearest that is.
phones: >
  p b t d k ɡ tʃ dʒ f v θ ð s z ʃ ʒ h m n ŋ l ɹ w j x
  iː i ɪ eɪ eː e ɛ ɛː æ a aː ɑ ɑː ɒ ɔ ɔː o oː oʊ əʊ ʊ u uː ʌ ə ɐ ɜ ɜː ɝ ɚ aɪ aʊ ɔɪ ɪə ɛə ʊə ɒː ʊu ɤ
symbols: {iə: ɪə, eə: ɛə}
rules:
  weak-words:
    note: eSpeak writes these weak forms with a full vowel and no stress, and from that a voice learned to reduce them.
    rewrite:
      - "ə[-stress] -> æ / # _ {n d, z, t, m} #, # k _ n #, # ð _ t #, # h _ {v, d} #, # ʃ _ l #"
      - "ə[-stress] -> ɒ / # _ v #, # w _ z #, # f ɹ _ m #"
      - "ə[-stress] -> ʌ / # b _ t #, # s _ m #, # _ s #, # d _ z #, # m _ s t #"
      - "ə[-stress] -> ʊ / # {k, w, ʃ} _ d #"
      - "ə[-stress] -> ɐ / # _ n #, # h _ z #, # ð _ n #"
      - "ə[-stress] -> ɜː / # {h, w} _ (ɹ) #"
      - "ə[-stress] -> ɔː / # f _ (ɹ) #"
      - "ɚ[-stress] -> ɝ / # ({h, w}) _ #"
      - "ɚ[-stress] -> ɔː ɹ / # f _ #"
      - "{u, uː}[-stress] -> ʊ / # t _ # V"
      - "{i, iː}[-stress] -> ɪ / # ð _ # V"
    examples: {"w ə z": "w ɒ z", "w ˈʌ z": "w ˈʌ z"}
  unaccented-words:
    note: A stress mark is a sentence accent to these voices, and eSpeak gives none to such words inside a phrase.
    rewrite:
      - "ˈɪ -> ɪ[-stress] / # _ t (s) #, # ð _ s # [], # w _ l # []"
      - "ˈeɪ -> eɪ[-stress] / # ð _ # []"
      - "ˈaɪ -> aɪ[-stress] / # ({b, m}) _ # []"
      - "{ˈɛ, ˈɛə} -> [-stress] / # ð _ (ɹ) # []"
      - "{ˈɒ, ˈɑ} -> [+secondary] / # _ n # [], # n _ t # []"
    examples: {"ð ˈeɪ # ɡ ˈoʊ": "ð eɪ # ɡ ˈoʊ"}
  one-main-stress:
    note: eSpeak gives a word one main stress.
    rewrite: "V[+stress -secondary] -> [+secondary] / _ []* V[+stress -secondary]"
    examples: {"ˈɛ n dʒ ə n ˈɪ ɹ": "ˌɛ n dʒ ə n ˈɪ ɹ"}
  no-clash:
    note: It marks no secondary stress beside the main one.
    rewrite: "V[+secondary] -> [-stress] / _ C* V[+stress -secondary], V[+stress -secondary] C* _"
    examples: {"ˈɪ m p ˌæ k t": "ˈɪ m p æ k t"}
  plain-schwa:
    note: To an American who was trained on the British spelling, ə at the end or before an ending is the er of letters.
    rewrite:
      - "ə[-stress] -> ɪ / V C* {s, z, ʃ, ʒ, tʃ, dʒ} _ z #, V C{1,} _ {t, d, k, dʒ, s t}"
      - "ə[-stress] -> ɐ / V C* _ (z) #"
    examples: {"s ˈoʊ f ə": "s ˈoʊ f ɐ", "b ˈɑ k s ə z": "b ˈɑ k s ɪ z"}
  long-vowels:
    note: eSpeak marks these long, but for the weak i of happy and radio.
    rewrite: ["i[+stress] -> iː", "i -> iː / _ C, # C _ #", "i -> ɪ / _ V", "u -> uː", "{ɜ, aː} -> {ɜː, ɑː}"]
    examples: {"s ˈi": "s ˈiː", "s ˈɪ t i": "s ˈɪ t i"}
  mid-vowels:
    note: The voices have no plain e and o, so each is the diphthong that starts there.
    rewrite: "{e, eː, o, oː} -> {eɪ, eɪ, oʊ, oʊ}"
    examples: {"ɡ ˈo": "ɡ ˈoʊ"}
  other-vowels:
    note: The voices know ɐ only as a weak vowel. A weak ɤ is what is left of a dark l.
    rewrite: ["{ɐ, ɤ}[+stress] -> ʌ", "{ɤ, ɒː, ʊu} -> {ʊ, ɔː, uː}"]
    examples: {"k ˈɐ p": "k ˈʌ p"}
  weak-vowel:
    note: eSpeak has ɐ for the weak vowel that starts a word, and ʌ in un-.
    rewrite: ["ə[-stress] -> ʌ / # _ n C{1,} V", "ə[-stress] -> ɐ / # _ #, # _ !ɹ C* V"]
    examples: {"ə b ˈaʊ t": "ɐ b ˈaʊ t"}
  r-vowels:
    note: A vowel and its r, as the British spelling has the same words.
    rewrite:
      - "{ɪ, i, iː} -> ɪə / _ ɹ {C, #}"
      - "ˈɪ -> ɪə / _ ɹ"
      - "{ɛ, eɪ} -> ɛə / _ ɹ {C, #}"
      - "{ʊ, uː} -> ʊə / _ ɹ"
      - "{ɔ, oʊ} -> ɔː / _ ɹ"
      - "{ɑ, a} -> ɑː / _ ɹ {C, #}"
      - "ɚ -> ə ɹ"
      - "ɝ -> ɜː ɹ"
    examples: {"n ˈɪ ɹ": "n ˈɪə ɹ", "b ˈɝ d": "b ˈɜː ɹ d"}
  implied-r:
    note: An American who was trained on the British spelling says the r that it leaves out.
    rewrite: "ɹ -> ∅ / {ɪə, ɛə, ʊə, ɔː, ɑː, ɜː, ə} _ // _ (#) V"
    examples: {"k ˈɑː ɹ t": "k ˈɑː t"}
  back-vowels:
    note: The short back vowels of the British spelling.
    versions:
      british: ["ɔ -> ɒ", "ɑ -> ɑː"]
      american: ["ɑ -> ɑː / _ #", "ɑ -> ɒ", "ɔ -> ɔː / _ {l, #, V}", "ɔ -> ɒ"]
  uk-letters:
    note: How eSpeak writes these British vowels.
    rewrite: "{æ, oʊ, ɪə, ɛə, ɛː} -> {a, əʊ, iə, eə, eə}"
    examples: {"k ˈæ t": "k ˈa t"}
  us-letters:
    note: How eSpeak writes these American vowels.
    rewrite:
      - "{ɑ, ɒ, a, ɔ, əʊ, ɛː} -> {ɑː, ɑː, ɑː, ɔː, oʊ, ɛ}"
      - "{ɪə, ɛə, ʊə} -> {ɪ ə, ɛ ə, ʊ ə}"
      - "ɝ -> ɜː ɹ / _ V"
      - "ɝ -> ɜː"
    examples: {"h ˈɑ t": "h ˈɑː t"}
  us-tap:
    note: eSpeak writes the American tap for t.
    rewrite: "t -> ɾ / V (ɹ) _ V[-stress]"
    examples: {"s ˈɪ t i": "s ˈɪ ɾ i"}
accents:
  any:
    note: What eSpeak's English spellings have in common.
    rules:
      weak-words: on
      unaccented-words: on
      one-main-stress: on
      no-clash: on
      long-vowels: on
      mid-vowels: on
      other-vowels: on
      weak-vowel: on
  uk:
    parent: any
    note: For a British speaker who was trained on the British spelling.
    rules: {r-vowels: on, back-vowels: british, uk-letters: on}
  uk-by-american:
    parent: uk
    note: For an American speaker who was trained on the British spelling, as ljspeech and john were.
    rules: {plain-schwa: on, implied-r: on, back-vowels: american}
  us:
    parent: any
    note: For a speaker who was trained on the American spelling.
    rules: {us-letters: on, us-tap: on}
