description: The rules that turn keysymbols into the phones of an accent of English. The accents are in english.yaml.
phones: keyword
lexicon: keyword
classes:
  Rhotic: caR ɹ
  Voiceless: p t k tʃ f θ s ʃ

rules:
  # The language's marks.yaml says which words of running text are weak, and marks none so at the end of a phrase.
  weak-forms:
    note: A function word loses its stress and its full vowel, and has them at the end of a phrase.
    rewrite:
      - "{NORTH, FORCE, START, CURE, FERN, NURSE} -> lettER[-stress] / # ∅<+weak> (C) (ɹ) _"
      - "{TRAP, BATH, STRUT, LOT, CLOTH, PALM, FOOT, DRESS} -> commA[-stress] / # ∅<+weak> (C) (ɹ) _"
      - "GOOSE -> commA[-stress] / # ∅<+weak> t _"
      - "V[+stress] -> [-stress] / # ∅<+weak> (C) (ɹ) _"
      - "commA -> ˈFLEECE / # ∅<+strong> ð _"
      - "commA -> ˈTRAP / # ∅<+strong> _"
    examples: {"∅<+weak> ˈSTRUT v # t ˈFLEECE": "commA v # t ˈFLEECE"}

  # 1. Which set a word belongs to.
  marry-merger:
    note: Marry sounds like Mary and merry.
    rewrite: "MARRY -> SQUARE"
    examples: {"m ˈMARRY ɹ happY": "m ˈSQUARE ɹ happY"}
  hurry-merger:
    note: Hurry rhymes with furry.
    rewrite: "HURRY -> NURSE"
    examples: {"h ˈHURRY ɹ happY": "h ˈNURSE ɹ happY"}
  restored-thought:
    note: CMUdict gives some words of the set THOUGHT, such as caught, only with the vowel of cot.
    rewrite: "AUDIT -> THOUGHT"
    examples: {"k ˈAUDIT t": "k ˈTHOUGHT t"}
  transatlantic-sets:
    note: Words on which the two standards differ join the set that one of them gives.
    versions:
      american:
        rewrite:
          - "{PASTA, MARRY, HURRY, AUDIT, HERE} -> {PALM, TRAP, STRUT, LOT, FLEECE}"
          - "{YOGURT, EPOCH, VITAMIN} -> {GOAT, DRESS, PRICE}"
          - "{rabbIt, regUlar, Undo, missIle, segmEnt, Abstain, biOsphere, pythOn} -> commA"
          - "{pERverse, dIgest, dEcode, darknEss, rEfer, Enjoy} -> {lettER, KIT, KIT, KIT, FLEECE, DRESS}"
          - "{militAry, territOry, ceremOny, amazOn, Admire} -> {DRESS, FORCE, GOAT, LOT, TRAP}"
        examples: {"m ˈKIT s missIle l": "m ˈKIT s commA l"}
      british:
        rewrite:
          - "{PASTA, MARRY, HURRY, AUDIT, HERE} -> {TRAP, TRAP, STRUT, THOUGHT, NEAR}"
          - "{YOGURT, EPOCH, VITAMIN} -> {LOT, FLEECE, KIT}"
          - "{rabbIt, regUlar, Undo, missIle} -> {KIT, FOOT, STRUT, PRICE}"
          - "{segmEnt, Abstain, biOsphere, pythOn} -> {DRESS, TRAP, GOAT, LOT}"
          - "{pERverse, dIgest, dEcode} -> {FERN, PRICE, FLEECE}"
          - "{rEfer, Enjoy} -> KIT[-stress]"
          - "{darknEss, militAry, territOry, ceremOny, amazOn, Admire} -> commA[-stress]"
          - "ˌhappY -> happY"
        examples: {"m ˈKIT s missIle l": "m ˈKIT s PRICE l"}
  british-glides:
    note: Where CMUdict writes a glide or l, British dictionaries often have a vowel or nothing.
    rewrite:
      - "h -> ∅ / _ WH"
      - "{commA, FOOT, GOOSE} w -> GOOSE / {tʃ, dʒ, j, YOD, ʒ, ʃ} _ V"
      - "j -> happY / V[+stress] {l, n} _ commA #, {FLEECE, FACE, GOAT} {l, n} _ commA"
      - "l -> ∅ / PALM _ m {#, +}"
    examples: {"ˈTRAP k tʃ commA w commA l": "ˈTRAP k tʃ GOOSE commA l"}
  british-stems:
    note: Figure has no j, derive and direct begin with the vowel of kit, and version has the consonant of nation.
    rewrite:
      - "j -> ∅ / f KIT ɡ _ lettER"
      - "lettER -> KIT / # d _ ɹ V[+stress]"
      - "ʒ -> ʃ / FERN caR _ commA n"
      - "tʃ -> ʃ / DRESS n _ commA {n, l, s}"
    examples: {"f ˈKIT ɡ j lettER caR": "f ˈKIT ɡ lettER caR", "v ˈFERN caR ʒ commA n": "v ˈFERN caR ʃ commA n"}
  british-syncope:
    note: Bubbling and physically lose the weak vowel before their l.
    rewrite: "commA -> ∅ / {p, b, t, d, k, ɡ, f, s, z} _ l + {KIT ŋ, lettER}, KIT k _ l happY #"
    examples: {"b ˈSTRUT b commA l + KIT ŋ": "b ˈSTRUT b l + KIT ŋ"}
  british-weakening:
    note: Legislative and liberal have no second stress.
    rewrite: ["ˌFACE -> commA[-stress] / _ t KIT v {#, +}", "ˌFERN -> lettER[-stress] / _ ɹ"]
    examples: {"ˈKIT n commA v ˌFACE t KIT v": "ˈKIT n commA v commA t KIT v"}
  british-voicing:
    note: With-, trans- and the stem of houses end in a voiced sound.
    rewrite:
      - "θ -> ð / # w KIT _ {#, d, h, s, V}"
      - "s -> z / # t ɹ TRAP n _ {m, l, n, V}"
      - "s -> z / h MOUTH _ + KIT z"
    examples: {"w KIT θ ˈMOUTH t": "w KIT ð ˈMOUTH t"}
  ending-voice:
    note: An ending agrees with a stem in voice, where an exception or a slip in CMUdict has parted them.
    rewrite:
      - "{t, s} -> {d, z} / {z, ð} + _ #"
      - "s -> z / {b, d, ɡ, v, m, n, ŋ, l, caR} + _ #"
      - "{d, z} -> {t, s} / Voiceless + _ #"
    examples: {"KIT ɹ ˈFACE z + t": "KIT ɹ ˈFACE z + d"}

  # 2. Splits and mergers.
  bath:
    note: Bath, staff and dance have the vowel of trap or that of palm.
    versions:
      flat: {rewrite: "BATH -> TRAP", examples: {"b ˈBATH θ": "b ˈTRAP θ"}}
      broad: {rewrite: "BATH -> PALM", examples: {"b ˈBATH θ": "b ˈPALM θ"}}
      flat-before-nasal:
        rewrite: ["BATH -> TRAP / C _ {n, m} {s, tʃ, p, t} // k _ n t", "BATH -> PALM"]
        examples: {"d ˈBATH n s": "d ˈTRAP n s"}
  cloth:
    note: Cloth, off and long have the vowel of lot or that of thought.
    versions:
      short: {rewrite: "CLOTH -> LOT", examples: {"ˈCLOTH f": "ˈLOT f"}}
      long:
        rewrite: ["CLOTH -> NORTH / _ Rhotic", "CLOTH -> THOUGHT"]
        examples: {"ˈCLOTH f": "ˈTHOUGHT f"}
      short-before-r:
        rewrite: ["CLOTH -> LOT / _ Rhotic", "CLOTH -> THOUGHT"]
        examples: {"f ˈCLOTH ɹ commA s t": "f ˈLOT ɹ commA s t"}
  foot-strut-merger:
    note: The north of England never split put from putt.
    rewrite: "STRUT -> FOOT"
    examples: {"p ˈSTRUT t": "p ˈFOOT t"}
  foot-goose-merger:
    note: Pull sounds like pool.
    rewrite: "FOOT -> GOOSE"
    examples: {"p ˈFOOT l": "p ˈGOOSE l"}
  cot-caught-merger:
    note: Caught sounds like cot.
    rewrite: "THOUGHT -> LOT"
    examples: {"k ˈTHOUGHT t": "k ˈLOT t"}
  nurse-merger:
    note: Fern, fir and fur have one vowel, except where they keep those of dress, kit and strut.
    versions:
      merged: {rewrite: "{FERN, FIR} -> NURSE", examples: {"f ˈFIR caR": "f ˈNURSE caR"}}
      distinct: {rewrite: "{FERN, FIR, NURSE} -> {DRESS, KIT, STRUT}", examples: {"f ˈFIR caR": "f ˈKIT caR"}}
  sorry-story-merger:
    note: Sorry rhymes with story.
    rewrite: "LOT -> NORTH / _ ɹ V"
    examples: {"s ˈLOT ɹ happY": "s ˈNORTH ɹ happY"}
  mirror-nearer-merger:
    note: Short vowels do not stand before r, so mirror rhymes with nearer, and merry sounds like Mary.
    rewrite: "{KIT, DRESS, FOOT}[+stress] -> {NEAR, SQUARE, CURE} / _ ɹ V"
    examples: {"m ˈKIT ɹ lettER caR": "m ˈNEAR ɹ lettER caR"}
  cure-force-merger:
    note: Poor sounds like pour.
    rewrite: "CURE -> FORCE"
    examples: {"p ˈCURE caR": "p ˈFORCE caR"}
  north-force-merger:
    note: Hoarse sounds like horse.
    rewrite: "FORCE -> NORTH"
    examples: {"h ˈFORCE caR s": "h ˈNORTH caR s"}
  square-nurse-merger:
    note: Fair sounds like fur.
    rewrite: "SQUARE -> NURSE"
    examples: {"f ˈSQUARE caR": "f ˈNURSE caR"}
  near-square-merger:
    note: Chair sounds like cheer.
    rewrite: "SQUARE -> NEAR"
    examples: {"tʃ ˈSQUARE caR": "tʃ ˈNEAR caR"}
  salary-celery-merger:
    note: Before l, dress has the vowel of trap.
    rewrite: "DRESS -> TRAP / _ l"
    examples: {"s ˈDRESS l": "s ˈTRAP l"}
  pin-pen-merger:
    note: Pen sounds like pin.
    rewrite: "DRESS -> KIT / _ {m, n}"
    examples: {"p ˈDRESS n": "p ˈKIT n"}
  weak-vowel-merger:
    note: Rabbit rhymes with abbot. The close vowel stays before velars and palato-alveolars.
    rewrite: "KIT[-stress] -> commA / C _ C // _ {k, ɡ, ŋ, ʃ, tʃ, dʒ}"
    examples: {"ɹ ˈTRAP b KIT t": "ɹ ˈTRAP b commA t"}
  breaking-before-r:
    note: A schwa comes between a closing diphthong and r, and a close vowel before r is that of cure.
    rewrite:
      - "∅ -> commA / {PRICE, MOUTH, CHOICE} _ caR"
      - "GOOSE -> CURE / _ caR, j _ ɹ"
      - "NURSE -> CURE / {j, ʒ, ʃ} _ ɹ"
    examples: {"f ˈPRICE caR": "f ˈPRICE commA caR"}

  # 3. Consonants that depend on the keyvowels around them.
  yod-dropping:
    note: New and tune lose their j.
    rewrite: "YOD -> ∅"
    examples: {"n YOD ˈGOOSE": "n ˈGOOSE"}
  yod-coalescence:
    note: Tune begins like choose, and dune like June.
    rewrite: "{t, d} YOD -> {tʃ, dʒ}"
    examples: {"t YOD ˈGOOSE n": "tʃ ˈGOOSE n"}
  voiceless-wh:
    note: Which differs from witch.
    rewrite: "(h) WH -> ʍ"
    examples: {"WH ˈKIT tʃ": "ʍ ˈKIT tʃ"}
  velar-fricative:
    note: Loch differs from lock.
    rewrite: "LOCH -> x"
    examples: {"l ˈLOT LOCH": "l ˈLOT x"}
  h-dropping:
    note: Hat sounds like at.
    rewrite: "h -> ∅"
    examples: {"h ˈTRAP t": "ˈTRAP t"}
  the-and-to:
    note: Before a vowel, 'the' and 'to' keep a high one.
    rewrite: ["commA -> FLEECE / # ð _ # V", "commA -> GOOSE / # t _ # V"]
    examples: {"ð commA # ˈDRESS n d": "ð FLEECE # ˈDRESS n d"}
  velar-nasal-plus:
    note: Singer rhymes with finger.
    rewrite: "∅ -> ɡ / ŋ _ {#, +}"
    examples: {"s ˈKIT ŋ + lettER caR": "s ˈKIT ŋ ɡ + lettER caR"}
  r-colouring:
    note: A central vowel and its r are one sound.
    versions:
      all: {rewrite: "{NURSE, lettER} Rhotic -> {ɝ, ɚ}", examples: {"w ˈNURSE caR k + lettER caR": "w ˈɝ k + ɚ"}}
      stressed: {rewrite: "NURSE Rhotic -> ɝ", examples: {"w ˈNURSE caR k + lettER caR": "w ˈɝ k + lettER caR"}}
  r-dropping:
    note: R is said only before a vowel.
    versions:
      plain:
        note: Not even before a vowel in the next word.
        rewrite: "caR -> ∅ // _ V"
        examples: {"f ˈSTART caR # ˈLOT f": "f ˈSTART # ˈLOT f"}
      linking:
        note: It stays before a vowel in the next word.
        rewrite: "caR -> ∅ // _ (#) V"
        examples: {"f ˈSTART caR # ˈLOT f": "f ˈSTART caR # ˈLOT f", "f ˈSTART caR": "f ˈSTART"}
      intrusive:
        note: It links, and also comes after an open vowel that never had it.
        rewrite: ["caR -> ∅ // _ (#) V", "∅ -> caR / {commA, PALM, THOUGHT} _ {#, +} V"]
        examples: {"l ˈTHOUGHT # ˈLOT f": "l ˈTHOUGHT caR # ˈLOT f"}
  key-consonants:
    note: The key consonants that are left are ordinary ones.
    rewrite: "{caR, WH, YOD, LOCH} -> {ɹ, w, j, k}"
    examples: {"WH ˈSQUARE caR": "w ˈSQUARE ɹ"}
  bristol-l:
    note: A final schwa gains an l, so that area sounds like aerial.
    rewrite: "∅ -> l / V []* commA _ #"
    examples: {"s ˈGOAT f commA": "s ˈGOAT f commA l"}
  back-before-l:
    note: Goat and goose, which are fronted elsewhere, stay back before an l that ends their morpheme or syllable.
    versions:
      both:
        rewrite: "{GOAT, GOOSE} -> {ɔʊ, uː} / _ l {C, +, #}"
        examples: {"p ˈGOOSE l": "p ˈuː l", "ɡ ˈGOAT l": "ɡ ˈɔʊ l"}
      goat: {rewrite: "GOAT -> ɒʊ / _ l {C, +, #}", examples: {"ɡ ˈGOAT l": "ɡ ˈɒʊ l"}}
      american: {rewrite: "{GOAT, GOOSE} -> {oʊ, u} / _ l {C, +, #}", examples: {"ɡ ˈGOAT l": "ɡ ˈoʊ l"}}
  l-vocalisation:
    note: With no vowel after it, l is a back vowel. In full, that makes one word of Paul, pool and pull.
    versions:
      full:
        rewrite:
          - "{THOUGHT, GOOSE, FOOT} l -> oʊ // _ (#) V"
          - "commA l -> ɤ // _ (#) V"
          - "l -> ∅ / ɒʊ _ // _ (#) V"
          - "l -> ʊ̯ / V _ // _ (#) V"
        examples: {"m ˈKIT l k": "m ˈKIT ʊ̯ k", "w ˈTHOUGHT l": "w ˈoʊ"}
      partial:
        rewrite: ["commA l -> ʊ // _ (#) V", "l -> ʊ̯ / V _ C"]
        examples: {"m ˈKIT d commA l": "m ˈKIT d ʊ"}
  syllabic-l:
    note: The weak vowel of middle is lost in the l.
    rewrite: "commA l -> l̩ / {t, d} _ // _ V"
    examples: {"m ˈKIT d commA l": "m ˈKIT d l̩"}

  # 4. Vowels that depend on their neighbours.
  scottish-vowel-length:
    note: Tense vowels are long only before a voiced fricative, r, a vowel or a boundary, so brewed is not brood.
    rewrite: "{FLEECE, GOOSE, FACE, GOAT, PRICE}[+stress] -> {iː, ʉː, eː, oː, ɑe} / _ {v, ð, z, ʒ, ɹ, V, +, #}"
    examples: {"b ɹ ˈGOOSE + d": "b ɹ ˈʉː + d", "b ɹ ˈGOOSE d": "b ɹ ˈGOOSE d"}
  canadian-raising:
    note: Price and mouth start higher before a voiceless consonant.
    rewrite: "{PRICE, MOUTH} -> {ʌɪ, ʌʊ} / _ Voiceless"
    examples: {"ɹ ˈPRICE t": "ɹ ˈʌɪ t"}
  price-smoothing:
    note: Price loses its glide, except before a voiceless consonant.
    rewrite: "PRICE -> aː // _ Voiceless"
    examples: {"ɹ ˈPRICE d": "ɹ ˈaː d"}
  trap-tensing:
    note: Trap is a centring diphthong in some closed syllables.
    versions:
      nasal: {rewrite: "TRAP[+stress] -> æə / _ {m, n}", examples: {"m ˈTRAP n": "m ˈæə n"}}
      split:
        rewrite: "TRAP[+stress] -> eə / _ {m, n, b, d, ɡ, f, θ, s, ʃ} {C, +, #}"
        examples: {"b ˈTRAP d": "b ˈeə d"}
  drawl:
    note: In a stressed last syllable, a short front vowel breaks before a consonant made with the tip or blade.
    rewrite: "{KIT, DRESS, TRAP}[+stress] -> {ɪə, ɛɪə, æɪə} / _ {d, n, z, θ, ʃ, s, l} C* #"
    examples: {"b ˈDRESS d": "b ˈɛɪə d"}
  kit-split:
    note: Kit is central, except beside a velar, after h and at the start of a word.
    rewrite: "KIT -> ə // {k, ɡ, h, #} _, _ {k, ɡ, ŋ}"
    examples: {"b ˈKIT t": "b ˈə t"}

  # 5. The quality of each set, where it is not that of the standard. A version is named by the vowel that it writes.
  kit:
    note: As in ship, bid.
    versions:
      ə: "KIT -> ə"
      i: "KIT -> i"
    examples: {"ʃ ˈKIT p": "ʃ ˈə p"}
  dress:
    note: As in step, bed.
    versions:
      e: "DRESS -> e"
      ɪ: "DRESS -> ɪ"
    examples: {"b ˈDRESS d": "b ˈe d"}
  trap:
    note: As in tap, bad.
    versions:
      a: "TRAP -> a"
      ɑ: "TRAP -> ɑ"
      ɛ: "TRAP -> ɛ"
      ɛː: "TRAP -> ɛː"
      æɛ: "TRAP -> æɛ"
    examples: {"b ˈTRAP d": "b ˈa d"}
  lot:
    note: As in stop, odd.
    versions:
      ɒ: "LOT -> ɒ"
      ɔ: "LOT -> ɔ"
      ɑ: "LOT -> ɑ"
    examples: {"s t ˈLOT p": "s t ˈɒ p"}
  strut:
    note: As in cup, bud.
    versions:
      ɐ: "STRUT -> ɐ"
      ɜ: "STRUT -> ɜ"
      ɔ: "STRUT -> ɔ"
      ə: "STRUT -> ə"
      ʊ: "STRUT -> ʊ"
      œ: "STRUT -> œ"
    examples: {"k ˈSTRUT p": "k ˈɐ p"}
  foot:
    note: As in put, good.
    versions:
      ʉ: "FOOT -> ʉ"
    examples: {"p ˈFOOT t": "p ˈʉ t"}
  fleece:
    note: As in seed, key.
    versions:
      i: "FLEECE -> i"
      ɪi: "FLEECE -> ɪi // _ ɹ"
      əi: "FLEECE -> əi"
    examples: {"s ˈFLEECE d": "s ˈi d"}
  face:
    note: As in tape, day.
    versions:
      e: "FACE -> e"
      eː: "FACE -> eː"
      ɛː: "FACE -> ɛː"
      ɛɪ: "FACE -> ɛɪ"
      ʌɪ: "FACE -> ʌɪ"
      ɪə: "FACE -> ɪə"
    examples: {"t ˈFACE p": "t ˈe p"}
  palm:
    note: As in calm, father.
    versions:
      aː: "PALM -> aː"
      ɑː: "PALM -> ɑː"
      ɒ: "PALM -> ɒ"
      ɒə: "PALM -> ɒə"
    examples: {"k ˈPALM m": "k ˈaː m"}
  thought:
    note: As in jaw, talk.
    versions:
      oː: "THOUGHT -> oː"
      ɑː: "THOUGHT -> ɑː"
      ɑɔ: "THOUGHT -> ɑɔ"
      ɔə: "THOUGHT -> ɔə"
      ɒː: "THOUGHT -> ɒː"
    examples: {"dʒ ˈTHOUGHT": "dʒ ˈoː"}
  goat:
    note: As in soap, go.
    versions:
      o: "GOAT -> o"
      oː: "GOAT -> oː"
      ɔː: "GOAT -> ɔː"
      oʊ: "GOAT -> oʊ"
      ʌʊ: "GOAT -> ʌʊ"
      ɜʉ: "GOAT -> ɜʉ"
      ɛʉ: "GOAT -> ɛʉ"
      œy: "GOAT -> œy"
      ɔʊ: "GOAT -> ɔʊ"
      ɤʊ: "GOAT -> ɤʊ"
    examples: {"s ˈGOAT p": "s ˈo p"}
  goose:
    note: As in loop, who.
    versions:
      ʉ: "GOOSE -> ʉ"
      ʉː: "GOOSE -> ʉː"
      ʊu: "GOOSE -> ʊu"
      ɵu: "GOOSE -> ɵu"
    examples: {"l ˈGOOSE p": "l ˈʉ p"}
  price:
    note: As in ripe, buy.
    versions:
      ɑɪ: "PRICE -> ɑɪ"
      ɐɪ: "PRICE -> ɐɪ"
      ʌɪ: "PRICE -> ʌɪ"
      aɛ: "PRICE -> aɛ"
      ɜi: "PRICE -> ɜi"
      ɒɪ: "PRICE -> ɒɪ"
      ɛɪ: "PRICE -> ɛɪ"
    examples: {"b ˈPRICE": "b ˈɑɪ"}
  choice:
    note: As in boy, noise.
    versions:
      oɪ: "CHOICE -> oɪ"
    examples: {"b ˈCHOICE": "b ˈoɪ"}
  mouth:
    note: As in loud, now.
    versions:
      æʊ: "MOUTH -> æʊ"
      ɐʉ: "MOUTH -> ɐʉ"
      ɜʉ: "MOUTH -> ɜʉ"
      ao: "MOUTH -> ao"
      æɛo: "MOUTH -> æɛo"
      ɛʊ: "MOUTH -> ɛʊ"
      ʌʊ: "MOUTH -> ʌʊ"
    examples: {"n ˈMOUTH": "n ˈæʊ"}
  nurse:
    note: As in hurt, term.
    versions:
      ɛː: "NURSE -> ɛː"
      œː: "NURSE -> œː"
      øː: "NURSE -> øː"
    examples: {"h ˈNURSE t": "h ˈɛː t"}
  near:
    note: As in beer, weird.
    versions:
      i: "NEAR -> i"
      iə: "NEAR -> iə"
      iɛ: "NEAR -> iɛ"
      ɪɜ: "NEAR -> ɪɜ"
      iɐ: "NEAR -> iɐ"
    examples: {"b ˈNEAR": "b ˈi"}
  square:
    note: As in care, fair.
    versions:
      ɛː: "SQUARE -> ɛː"
      eː: "SQUARE -> eː"
      eə: "SQUARE -> eə"
      ɛə: "SQUARE -> ɛə"
      iɛ: "SQUARE -> iɛ"
    examples: {"k ˈSQUARE": "k ˈɛː"}
  start:
    note: As in far, heart.
    versions:
      aː: "START -> aː"
      ɑː: "START -> ɑː"
      ɒə: "START -> ɒə"
    examples: {"f ˈSTART": "f ˈaː"}
  north:
    note: As in for, short.
    versions:
      oː: "NORTH -> oː"
      ɔ: "NORTH -> ɔ"
      ɔə: "NORTH -> ɔə"
      ɔu: "NORTH -> ɔu"
      o: "NORTH -> o"
    examples: {"ʃ ˈNORTH t": "ʃ ˈoː t"}
  force:
    note: As in four, sport.
    versions:
      o: "FORCE -> o"
      oə: "FORCE -> oə"
      ou: "FORCE -> ou"
      oː: "FORCE -> oː"
    examples: {"f ˈFORCE": "f ˈo"}
  cure:
    note: As in pure, tour.
    versions:
      ʉə: "CURE -> ʉə"
      ɔː: "CURE -> ɔː"
      ʊə: "CURE -> ʊə"
      uɐ: "CURE -> uɐ"
    examples: {"t ˈCURE": "t ˈʉə"}
  happy:
    note: As in city, coffee.
    versions:
      e: "happY -> e"
      ɪ: "happY -> ɪ"
      iː: "happY -> iː"
    examples: {"s ˈKIT t happY": "s ˈKIT t e"}
  comma:
    note: As in sofa and paper, at the end of a word.
    versions:
      ɐ: "{commA, lettER} -> ɐ / _ #"
      ɜ: "{commA, lettER} -> ɜ / _ #"
    examples: {"s ˈGOAT f commA": "s ˈGOAT f ɐ"}
  father-bother-merger:
    note: Father rhymes with bother. It comes late, so that an accent which gives either set a vowel keeps them apart.
    rewrite: "PALM -> LOT"
    examples: {"f ˈPALM ð": "f ˈLOT ð"}
  standard-vowels:
    note: The sets that are left have the vowels of one of the two standards, as dictionaries write them.
    versions:
      american:
        rewrite:
          - "{KIT, DRESS, TRAP, BATH, LOT, CLOTH, STRUT, FOOT} -> {ɪ, ɛ, æ, æ, ɑ, ɔ, ʌ, ʊ}"
          - "{FLEECE, FACE, PALM, THOUGHT, GOAT, GOOSE} -> {i, eɪ, ɑ, ɔ, oʊ, u}"
          - "{PRICE, CHOICE, MOUTH, happY, lettER, commA} -> {aɪ, ɔɪ, aʊ, i, ə, ə}"
          - "{FERN, FIR, NURSE, NEAR, SQUARE, START, NORTH, FORCE, CURE} -> {ɜ, ɜ, ɜ, ɪ, ɛ, ɑ, ɔ, ɔ, ʊ}"
        examples: {"h ˈLOT l GOAT": "h ˈɑ l oʊ"}
      british:
        rewrite:
          - "{KIT, DRESS, TRAP, BATH, LOT, CLOTH, STRUT, FOOT} -> {ɪ, ɛ, æ, æ, ɒ, ɒ, ʌ, ʊ}"
          - "{FLEECE, FACE, PALM, THOUGHT, GOAT, GOOSE} -> {iː, eɪ, ɑː, ɔː, əʊ, uː}"
          - "{PRICE, CHOICE, MOUTH, happY, lettER, commA} -> {aɪ, ɔɪ, aʊ, i, ə, ə}"
          - "{FERN, FIR, NURSE, NEAR, SQUARE, START, NORTH, FORCE, CURE} -> {ɜː, ɜː, ɜː, ɪə, ɛə, ɑː, ɔː, ɔː, ʊə}"
        examples: {"h ˈLOT l GOAT": "h ˈɒ l əʊ"}
  no-boundaries:
    note: No later rule needs the boundaries between morphemes.
    rewrite: "+ -> ∅"
    examples: {"k ˈæ t + s": "k ˈæ t s"}

  # 6. Allophones of consonants.
  glottalling:
    note: After a vowel or a sonorant, t is a glottal stop.
    versions:
      final: {rewrite: "t -> ʔ / [+sonorant] _ #", examples: {"k ˈa t": "k ˈa ʔ"}}
      everywhere:
        rewrite: "t -> ʔ / [+sonorant] _ {#, V[-stress], l, n, m, f, b}"
        examples: {"b ˈɛ t ə": "b ˈɛ ʔ ə"}
      reinforcing:
        note: All three voiceless stops are said with a glottal stop between vowels.
        rewrite: "{p, t, k} -> {pˀ, tˀ, kˀ} / [+sonorant] _ V[-stress]"
        examples: {"h ˈa p i": "h ˈa pˀ i"}
  tapping:
    note: Between vowels, t is a tap unless a stress follows in the same word.
    versions:
      t-and-d:
        rewrite: "{t, d} -> ɾ / {V, ɹ} _ {V[-stress], # V} // _ ə n #, _ ə l #"
        examples: {"s ˈɪ t i": "s ˈɪ ɾ i"}
      t:
        rewrite: "t -> ɾ / {V, ɹ} _ {V[-stress], # V} // _ ə n #"
        examples: {"ɡ ˈɛ t # ˈɪ n": "ɡ ˈɛ ɾ # ˈɪ n"}
  lenition:
    note: After a vowel, alveolar stops are slit fricatives.
    versions:
      t: {rewrite: "t -> θ̠ / V _ {#, V[-stress]}", examples: {"h ˈɪ t": "h ˈɪ θ̠"}}
      t-and-d:
        note: Before a stress, t is an affricate too.
        rewrite: ["t -> θ̠ / {V, l} _ {#, V[-stress]}", "d -> ð̠ / V _ #", "t -> t͡θ̠ / _ V[+stress] // s _"]
        examples: {"b ˈɛ d": "b ˈɛ ð̠"}
  final-d-dropping:
    note: A word loses d after n.
    rewrite: "d -> ∅ / n _ #"
    examples: {"s ˈɛ n d": "s ˈɛ n"}
  retraction:
    note: The alveolar stops are made behind the ridge, up to retroflex.
    rewrite: "{t, d} -> {t̠, d̠}"
    examples: {"d ˈeː t": "d̠ ˈeː t̠"}
  aspiration:
    note: A voiceless stop is aspirated before a stressed vowel, except after s.
    rewrite: "{p, t, k} -> {pʰ, tʰ, kʰ} / _ ({ɹ, l, w, j}) V[+stress] // s _"
    examples: {"p ˈɪ n": "pʰ ˈɪ n"}
  th-fronting:
    note: Three sounds like free.
    rewrite: "θ -> f"
    examples: {"θ ɹ ˈiː": "f ɹ ˈiː"}
  dh-fronting:
    note: Within a word, the voiced th is v.
    rewrite: "ð -> v // # _"
    examples: {"w ˈɛ ð ə": "w ˈɛ v ə"}
  th-stopping:
    note: The dental fricatives are dental stops.
    versions:
      everywhere: {rewrite: "{θ, ð} -> {t̪, d̪}", examples: {"θ ˈɪ n": "t̪ ˈɪ n"}}
      partial: {rewrite: ["θ -> t̪", "ð -> d̪ / # _"], examples: {"ð ˈɛ n": "d̪ ˈɛ n", "ˈʌ ð ə": "ˈʌ ð ə"}}
      initial: {rewrite: "{θ, ð} -> {t̪, d̪} / # _", examples: {"ð ˈɛ n": "d̪ ˈɛ n"}}
  w-unrounding:
    note: Before a vowel at the start of a word, w is made with the lips alone.
    rewrite: "w -> β̞ / # _"
    examples: {"w ˈɛ t": "β̞ ˈɛ t"}
  dark-l:
    note: L is said with the back of the tongue raised.
    versions:
      coda: {rewrite: "{l, l̩} -> {ɫ, ɫ̩} // _ (#) {V, j}", examples: {"l ˈʌ l": "l ˈʌ ɫ"}}
      everywhere: {rewrite: "{l, l̩} -> {ɫ, ɫ̩}", examples: {"l ˈʌ l": "ɫ ˈʌ ɫ"}}
  r-quality:
    note: R is not always an alveolar approximant.
    versions:
      retroflex: {rewrite: "ɹ -> ɻ", examples: {"ɹ ˈɛ d": "ɻ ˈɛ d"}}
      tap: {rewrite: "ɹ -> ɾ / [] _ V", examples: {"v ˈɛ ɹ i": "v ˈɛ ɾ i"}}
      tap-after-th: {rewrite: "ɹ -> ɾ / {θ, V} _ V", examples: {"θ ɹ ˈuː": "θ ɾ ˈuː"}}
