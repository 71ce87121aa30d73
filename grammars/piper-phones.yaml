name: piper-phones
description: Writes any English accent in the phones that Piper's voices were trained on, which are eSpeak NG's.
# A phone that is not listed here is first taken as the nearest that is.
phones: >
  p b t d k ɡ tʃ dʒ f v θ ð s z ʃ ʒ h m n ŋ l ɹ w j x
  iː i ɪ eɪ eː e ɛ ɛː æ a aː ɑ ɑː ɒ ɔ ɔː o oː oʊ əʊ ʊ u uː ʌ ə ɐ ɜ ɜː ɝ ɚ aɪ aʊ ɔɪ ɪə ɛə ʊə
symbols: {iə: ɪə, eə: ɛə}
rules:
  long-vowels:
    note: eSpeak marks these long, but for the weak i of happy and radio.
    rewrite: ["i[+stress] -> iː", "i -> iː / _ C", "i -> iː / # C _ #", "u -> uː", "{ɜ, aː} -> {ɜː, ɑː}"]
    examples: {"s ˈi": "s ˈiː", "s ˈɪ t i": "s ˈɪ t i"}
  mid-vowels:
    note: The voices have no plain e and o, so each is the diphthong that starts there.
    rewrite: "{e, eː, o, oː} -> {eɪ, eɪ, oʊ, oʊ}"
    examples: {"ɡ ˈo": "ɡ ˈoʊ"}
  strut:
    note: The voices know ɐ only as a weak vowel.
    rewrite: "ɐ[+stress] -> ʌ"
    examples: {"k ˈɐ p": "k ˈʌ p"}
  weak-vowel:
    note: eSpeak has ɐ for the weak vowel that starts a word, and ə elsewhere.
    rewrite: ["ə[-stress] -> ɐ / # _ #, # _ C V", "ɐ -> ə / C _, V _"]
    examples: {"ə b ˈaʊ t": "ɐ b ˈaʊ t"}
  r-vowels:
    note: A vowel and its r, as the British spelling has the same words.
    rewrite:
      - "{ɪ, i, iː} -> ɪə / _ ɹ {C, #}"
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
      american: ["ɑ -> ɑː / _ #", "ɑ -> ɒ", "ɔ -> ɒ / _ {ŋ, ɡ, f, θ, s, n, m, p, b, v, ʃ}", "ɔ -> ɔː"]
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
    rules: {long-vowels: on, mid-vowels: on, strut: on, weak-vowel: on}
  uk:
    parent: any
    note: For a British speaker who was trained on the British spelling.
    rules: {r-vowels: on, back-vowels: british, uk-letters: on}
  uk-by-american:
    parent: uk
    note: For an American speaker who was trained on the British spelling, as ljspeech and john were.
    rules: {implied-r: on, back-vowels: american}
  us:
    parent: any
    note: For a speaker who was trained on the American spelling.
    rules: {us-letters: on, us-tap: on}
