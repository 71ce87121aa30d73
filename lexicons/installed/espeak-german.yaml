description: From eSpeak's German, with each half of a diphthong or an affricate apart, to the german inventory.
phones: >
  p b t d k ɡ f v θ ð s z ʃ ʒ ç x h m n ŋ n̩ l r ɾ ɹ j w
  i iː ɪ yː ʏ e eː ɛ ɛː ø øː œ a aː ɑ ɑː ɑ̃ ɒ ʌ o oː ɔ ɔː uː ʊ ə ɜ ɜː ɐ
spelling: german
rules:
  spelled-affricates:
    rewrite: ["p<p, pp> f<f, ff> -> pf", "t<t, tt> ʃ<sch> -> tʃ", "t ʃ<ch> -> tʃ"]
    note: Only the spelling tells these from a stop and a fricative, as in abfahren and entstehen.
    examples: {"ˈa p<p> f<f> ə l": "ˈa pf ə l", "ˈa p<b> f<f> a l": "ˈa p f a l"}
  affricates:
    rewrite: ["t s -> ts", "d ʒ -> dʒ", "t ʃ -> tʃ / _ t s"]
    examples: {"t s ˈuː": "ts ˈuː"}
  tion:
    rewrite: "ɪ[-stress] -> j / ts _ ˈoː"
    examples: {"ts ɪ ˈoː n": "ts j ˈoː n"}
  diphthongs:
    rewrite:
      - "{a, ɔ, e} ɪ[-stress] -> {aɪ, ɔʏ, eː}"
      - "{a, ə} ʊ[-stress] -> {aʊ, oː}"
      - "ɔ ø[-stress] -> ɔʏ"
    note: Those that become long vowels are in English loans.
    examples: {"b ˈɔ ø m ə": "b ˈɔʏ m ə"}
  r:
    rewrite: ["{r, ɾ, ɐ} -> ʁ", "ɜ -> ɐ"]
    note: eSpeak writes ɐ for an r after a vowel, and ɜ for unstressed -er.
    examples: {"r ˈuː d ɜ": "ʁ ˈuː d ɐ"}
  syllabic-n:
    rewrite: "n̩ -> ə n"
    examples: {"t n̩": "t ə n"}
  length:
    rewrite: ["{ɑː, ˈɑ} -> aː", "ɑ -> a", "{i, e, o, ø} -> {iː, eː, oː, øː}"]
    examples: {"f ˈɑ t ɐ": "f ˈaː t ɐ"}
  english-loans:
    rewrite: ["{ɒ, ɔː, ʌ, w, ɹ, θ, ð} -> {ɔ, oː, a, v, ʁ, s, z}", "ɜː -> øː ʁ"]
    examples: {"w ˈɜː d": "v ˈøː ʁ d"}
