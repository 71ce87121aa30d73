description: Keysymbols for English. Each stands for one sound in a set of words, however an accent says it.
locale: en
phones: p b t d k ɡ tʃ dʒ f v θ ð s z ʃ ʒ h m n ŋ l ɹ w j
allophones: {ɫ: l, ʎ: l, ɲ: n, ç: h, r: ɹ, ɻ: ɹ, ɱ: m, ɦ: h, c: k, ɟ: ɡ}
language: english
symbols:
  # Wells's lexical sets. NURSE is divided as in Scotland: fern, fir, fur.
  KIT: ɪ
  DRESS: ɛ
  TRAP: æ
  LOT: ɒ
  STRUT: ʌ
  FOOT: ʊ
  BATH: a
  CLOTH: ɒ
  FLEECE: iː
  FACE: eɪ
  PALM: ɑː
  THOUGHT: ɔː
  GOAT: oʊ
  GOOSE: uː
  PRICE: aɪ
  CHOICE: ɔɪ
  MOUTH: aʊ
  FERN: ɜː
  FIR: ɜː
  NURSE: ɜː
  NEAR: ɪ
  SQUARE: ɛ
  START: ɑː
  NORTH: ɔː
  FORCE: oː
  CURE: ʊ
  happY: i
  lettER: ə
  commA: ə

  # Words that fall into one set in America and another in Britain, given in that order.
  PASTA: ɑ        # PALM, TRAP: "foreign a"
  MARRY: æ        # SQUARE, TRAP
  HURRY: ʌ        # NURSE, STRUT
  AUDIT: ɔ        # LOT, THOUGHT
  HERE: i         # FLEECE, NEAR
  YOGURT: o       # GOAT, LOT
  EPOCH: e        # DRESS, FLEECE
  VITAMIN: aɪ     # PRICE, KIT

  # Weak in America, and another vowel in Britain. The capital marks the vowel.
  rabbIt: ɨ       # commA, KIT
  regUlar: ʊ      # commA, FOOT
  Undo: ʌ         # commA, STRUT
  missIle: ə      # commA, PRICE
  segmEnt: ə      # commA, DRESS
  Abstain: ə      # commA, TRAP
  biOsphere: ə    # commA, GOAT
  pythOn: ə       # commA, LOT
  pERverse: ə     # lettER, FERN
  dIgest: ɪ       # KIT, PRICE
  dEcode: ɪ       # KIT, FLEECE

  # Weak in Britain.
  darknEss: ɨ     # KIT, commA
  rEfer: ɪ        # FLEECE, KIT
  Enjoy: ɪ        # DRESS, KIT
  militAry: ə     # DRESS, commA
  territOry: ə    # FORCE, commA
  ceremOny: ə     # GOAT, commA
  amazOn: ə       # LOT, commA
  Admire: ə       # TRAP, commA

  # Key consonants.
  caR: ɹ          # r with no vowel after it in its morpheme: car, cart
  WH: ʍ           # which, but not witch
  YOD: j          # the j of new and tune, which many accents drop
  LOCH: x         # loch, but not lock

# The maximal onset, whatever the stress. Features take in the phones that accents write.
syllables:
  onsets:
    - "!ŋ"
    - "{[+plosive -glottal], f, θ, ʃ} [+rhotic]"
    - "{[+plosive -coronal -glottal], f, s} [+lateral]"
    - "{[+plosive -labial -glottal], θ, s} w"
    - "{[+labial -approximant], [+velar +plosive], h} j"
    - "{[+anterior -rhotic], s t} {j, YOD} / _ V[+high]"   # tune, assume, student
    - "h WH"
    - "s {[+plosive -voice -glottal], m, n, f}"
    - "s {p, t, k} [+rhotic]"
    - "s {p, k} {[+lateral], j}"
    - "s k w"
    - "{ʃ C, v [+approximant], C {j, w}} / # _"   # in loans: schmaltz, Vlad, pueblo
  codas: "[+approximant]* [+nasal]* [-sonorant]*"
