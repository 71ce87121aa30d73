name: english
description: The regional accents of English, by country, region, town and person, from the keyword lexicon.
extends: shared/english-rules.yaml

# An accent sets only what differs from its parent. `fstc tree english` shows where each setting comes from.
accents:
  british:
    locale: en-GB
    note: What the accents of the British Isles and of the later colonies start from. It is rhotic and phonemic.
    words: ../lexicons/keyword/british.tsv
    rules:
      weak-forms: on
      the-and-to: on
      transatlantic-sets: british
      british-glides: on
      british-stems: on
      british-syncope: on
      british-weakening: on
      british-voicing: on
      ending-voice: on
      bath: flat
      cloth: short
      nurse-merger: merged
      north-force-merger: on
      breaking-before-r: on
      key-consonants: on
      standard-vowels: british
      no-boundaries: on

  england:
    parent: british
    note: England, where most speakers drop r.
    rules: {r-dropping: intrusive, aspiration: on, dark-l: coda}
  southern-england:
    parent: england
    note: The south of England, with the broad vowel in bath.
    rules: {bath: broad}
  rp:
    parent: southern-england
    note: Received Pronunciation in phonemes, as a dictionary gives it.
    rules: {r-dropping: linking, aspiration: off, dark-l: off}
    examples: {bath: b ˈɑː θ, tune: t j ˈuː n, water: w ˈɔː t ə, far away: "f ˈɑː ɹ # ə w ˈeɪ"}
  london:
    parent: southern-england
    note: Popular London speech.
    rules:
      yod-coalescence: on
      h-dropping: 0.4
      l-vocalisation: full
      lot: ɔ
      strut: ɐ
      foot: ʉ
      fleece: ɪi
      face: ʌɪ
      thought: oː
      goat: ʌʊ
      goose: ʉː
      price: ɑɪ
      choice: oɪ
      mouth: æʊ
      north: oː
      glottalling: everywhere
      th-fronting: on
      dh-fronting: 0.4
    examples: {think: f ˈɪ ŋ k, butter: b ˈɐ ʔ ə, tune: tʃ ˈʉː n}
  bristol:
    parent: southern-england
    note: Bristol, which keeps r.
    rules:
      bath: flat
      h-dropping: 0.4
      r-colouring: all
      r-dropping: off
      trap: a
      strut: ə
      palm: aː
      goat: ɔː
      price: ɑɪ
      near: i
      square: ɛː
      start: aː
      glottalling: final
      dark-l: everywhere
      r-quality: retroflex
    examples: {farm: f ˈaː ɻ m}
  midlands:
    parent: england
    note: The Midlands, with the short vowels of the north.
    rules: {foot-strut-merger: on, trap: a, square: ɛː}
  birmingham:
    parent: midlands
    note: Birmingham.
    rules:
      h-dropping: on
      velar-nasal-plus: on
      kit: i
      fleece: əi
      face: ʌɪ
      goat: ʌʊ
      price: ɒɪ
      choice: oɪ
      mouth: æʊ
      nurse: œː
    examples: {singer: s ˈi ŋ ɡ ə}
  northern-england:
    parent: england
    note: The north of England, where bath is short and put rhymes with cut.
    rules: {foot-strut-merger: on, h-dropping: off, trap: a, palm: aː, square: ɛː, start: aː}
  leeds:
    parent: northern-england
    note: Leeds.
    rules: {face: ɛː, goat: ɔː, cure: ɔː, happy: ɪ, glottalling: final, dark-l: everywhere}
    examples: {bath: b ˈa θ, cup: kʰ ˈʊ p}
  liverpool:
    parent: northern-england
    note: Liverpool.
    rules:
      square-nurse-merger: on
      velar-nasal-plus: on
      syllabic-l: on
      goat: ɛʉ
      goose: ʉː
      nurse: ɛː
      near: iə
      lenition: t-and-d
      r-quality: tap
    examples: {fair: f ˈɛː, fur: f ˈɛː}
  newcastle:
    parent: northern-england
    note: Newcastle. It drops h here to show how settings override, though many Tynesiders keep it.
    rules:
      h-dropping: on
      r-dropping: linking
      face: ɪə
      palm: ɑː
      goat: oː
      price: ɛɪ
      nurse: øː
      start: ɑː
      happy: iː
      comma: ɐ
      glottalling: reinforcing
      dark-l: off
    examples: {hat: ˈa t}
  newcastle-speaker-1:
    parent: newcastle
    note: One speaker from Newcastle, who keeps h.
    speaker: newcastle-speaker-1
    rules: {h-dropping: off}
    examples: {hat: h ˈa t}

  wales:
    parent: british
    note: Wales.
    rules: {r-dropping: intrusive, trap: a, strut: ə, palm: aː, face: eː, goat: oː, square: ɛː, start: aː, aspiration: on}
  cardiff:
    parent: wales
    note: Cardiff.
    rules:
      bath: flat-before-nasal
      h-dropping: on
      lot: ɑ
      face: ɛɪ
      goat: ʌʊ
      price: ɜi
      mouth: ʌʊ
      nurse: øː
      happy: iː
      dark-l: coda
      r-quality: tap-after-th
    examples: {park: pʰ ˈaː k}

  scotland:
    parent: british
    note: Scotland, with fewer vowels than England but more distinctions before r.
    rules:
      foot-goose-merger: on
      cot-caught-merger: on
      nurse-merger: distinct
      north-force-merger: off
      voiceless-wh: on
      velar-fricative: on
      scottish-vowel-length: on
      trap: a
      lot: ɔ
      fleece: i
      face: e
      palm: aː
      goat: o
      goose: ʉ
      price: ʌɪ
      mouth: ɐʉ
      near: i
      square: eː
      start: aː
      north: ɔ
      force: o
      cure: ʉə
      happy: e
      aspiration: on
      dark-l: everywhere
      r-quality: tap
    examples: {fern: f ˈɛ ɹ n, fir: f ˈɪ ɹ, fur: f ˈʌ ɹ}
  edinburgh:
    parent: scotland
    note: Edinburgh.
    rules: {near: iə, square: eə, start: ɑː, force: oə, glottalling: final 0.4, r-quality: tap-after-th}
    examples: {brood: b ɹ ˈʉ d, brewed: b ɹ ˈʉː d, loch: ɫ ˈɔ x, which: ʍ ˈɪ tʃ}

  ireland:
    locale: en-IE
    parent: british
    note: Ireland.
    rules:
      north-force-merger: off
      yod-coalescence: on
      voiceless-wh: on
      velar-fricative: on
      r-colouring: all
      trap: a
      palm: aː
      face: eː
      goat: oː
      near: i
      square: eː
      start: aː
      force: oː
      aspiration: on
  ulster:
    locale: en-GB
    parent: ireland
    note: Ulster, which shares much with Scotland.
    rules:
      foot-goose-merger: on
      syllabic-l: on
      scottish-vowel-length: on
      kit: ə
      trap: ɑ
      lot: ɑ
      strut: ɔ
      fleece: i
      face: e
      thought: ɑː
      goat: o
      goose: ʉ
      price: ɜi
      mouth: ɜʉ
      near: iə
      square: eə
      north: ɔə
      force: oə
      final-d-dropping: on
      r-quality: tap-after-th
  dublin:
    parent: ireland
    note: Dublin.
    rules:
      lot: ɑ
      strut: ʊ
      thought: ɒː
      goat: ʌʊ
      price: ɜi
      mouth: ɛʊ
      lenition: t
      th-stopping: everywhere
    examples: {thin: t̪ ˈɪ n}

  southern-hemisphere:
    locale: en
    parent: british
    note: What Australia, New Zealand and South Africa took from the south of England.
    rules:
      bath: broad
      weak-vowel-merger: on
      r-dropping: intrusive
      strut: ɐ
      goat: ɜʉ
      goose: ʉː
      square: eː
      aspiration: on
      dark-l: coda
  australia:
    locale: en-AU
    parent: southern-hemisphere
    note: General Australian.
    rules:
      bath: flat-before-nasal
      yod-coalescence: on
      fleece: ɪi
      face: ɛɪ
      palm: aː
      price: ɑɪ
      choice: oɪ
      mouth: æʊ
      near: iə
      start: aː
      comma: ɜ
      tapping: t
    examples: {dance: d ˈæ n s, bath: b ˈaː θ}
  new-zealand:
    locale: en-NZ
    parent: southern-hemisphere
    note: New Zealand, where the short front vowels have shifted and chair sounds like cheer.
    rules:
      yod-coalescence: on
      l-vocalisation: partial
      kit: ə
      dress: ɪ
      trap: ɛ
      lot: ɔ
      fleece: ɪi
      face: ɛɪ
      palm: aː
      price: ɑɪ
      choice: oɪ
      mouth: æʊ
      nurse: œː
      near: iɛ
      square: iɛ
      start: aː
      tapping: t
    examples: {chair: tʃ ˈiɛ, cheer: tʃ ˈiɛ}
  south-africa:
    locale: en-ZA
    parent: southern-hemisphere
    note: South African English.
    rules: {r-dropping: plain, kit-split: on, lot: ɔ, strut: ɜ, price: aɛ, mouth: ao, nurse: œː, near: iɛ, comma: ɜ}
    examples: {bit: b ˈə t, kit: kʰ ˈɪ t}

  india:
    locale: en-IN
    parent: british
    note: Educated Indian English.
    rules:
      weak-forms: 0.3
      bath: broad
      r-dropping: linking
      syllabic-l: on
      trap: ɛ
      strut: ɜ
      face: eː
      goat: oː
      price: ɐɪ
      near: ɪɜ
      comma: ɜ
      retraction: on
      th-stopping: partial
      w-unrounding: 0.4
    examples: {date: d̠ ˈeː t̠}

  north-america:
    locale: en-US
    note: The phonemes of North America. It gives back CMUdict's words.
    rules:
      weak-forms: on
      the-and-to: on
      marry-merger: on
      hurry-merger: on
      transatlantic-sets: american
      bath: flat
      cloth: long
      nurse-merger: merged
      north-force-merger: on
      yod-dropping: on
      r-colouring: all
      key-consonants: on
      standard-vowels: american
      no-boundaries: on
  general-american-phonemic:
    parent: north-america
    note: General American before its allophone rules, as CMUdict gives it.
    examples: {water: w ˈɔ t ɚ, tune: t ˈu n, bath: b ˈæ θ}
  general-american:
    parent: general-american-phonemic
    note: General American, with its allophones.
    rules:
      restored-thought: on
      trap-tensing: nasal
      mouth: æʊ
      tapping: t-and-d
      aspiration: on
      dark-l: everywhere
      r-quality: retroflex
    examples: {water: w ˈɔ ɾ ɚ}
  new-york:
    parent: north-america
    note: Traditional New York City.
    rules:
      marry-merger: off
      hurry-merger: off
      restored-thought: on
      r-colouring: stressed
      r-dropping: intrusive
      trap-tensing: split
      thought: ɔə
      price: ɑɪ
      near: iə
      square: eə
      start: ɒə
      north: ɔə
      tapping: t-and-d
      aspiration: on
      th-stopping: initial 0.4
      dark-l: everywhere
    examples: {coffee: kʰ ˈɔə f i}
  southern-us:
    parent: north-america
    note: The southern United States.
    rules:
      restored-thought: on
      north-force-merger: off
      pin-pen-merger: on
      price-smoothing: on
      drawl: on
      trap: æɛ
      strut: œ
      fleece: ɪi
      face: ɛɪ
      thought: ɑɔ
      goat: œy
      goose: ɵu
      mouth: æɛo
      near: i
      north: ɔu
      force: ou
      tapping: t-and-d
      aspiration: on
      dark-l: everywhere
    examples: {pen: pʰ ˈɪə n, ride: ɹ ˈaː d}
  canada:
    locale: en-CA
    parent: north-america
    note: Standard Canadian.
    rules:
      cot-caught-merger: on
      north-force-merger: off
      yod-dropping: 0.4
      canadian-raising: on
      trap: a
      lot: ɒ
      price: ɑɪ
      near: i
      force: o
      tapping: t-and-d
      aspiration: on
      dark-l: everywhere
    examples: {writer: ɹ ˈʌɪ ɾ ɚ, rider: ɹ ˈɑɪ ɾ ɚ}
