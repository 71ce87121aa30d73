name: english
description: The regional accents of English, by country, region, town and person, from the keyword lexicon.
extends: shared/english-rules.yaml

# An accent sets only what differs from its parent. `fstc tree english` shows where each setting comes from.
# The examples pin each lexical set by its keyword, and then the vowels before l, nasals and r. They are model-labelled.
accents:
  british:
    locale: en-GB
    note: What the accents of the British Isles and of the later colonies start from. It is rhotic and phonemic.
    second-forms: off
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
    examples: {
      tune: t j ˈuː n, water: w ˈɔː t ə, far away: "f ˈɑː ɹ # ə w ˈeɪ", kit: kˈɪt, dress: dɹˈɛs, trap: tɹˈæp,
      lot: lˈɒt, strut: stɹˈʌt, foot: fˈʊt, bath: bˈɑːθ, cloth: klˈɒθ, fleece: flˈiːs, face: fˈeɪs, palm: pˈɑːm,
      thought: θˈɔːt, goat: ɡˈəʊt, goose: ɡˈuːs, price: pɹˈaɪs, choice: tʃˈɔɪs, mouth: mˈaʊθ, nurse: nˈɜːs,
      near: nˈɪə, square: skwˈɛə, start: stˈɑːt, north: nˈɔːθ, force: fˈɔːs, cure: kjˈʊə, happy: hˈæpi,
      comma: kˈɒmə, feel: fˈiːl, bell: bˈɛl, pool: pˈuːl, pull: pˈʊl, goal: ɡˈəʊl, pen: pˈɛn, hand: hˈænd,
      dance: dˈɑːns, half: hˈɑːf, Mary: mˈɛəɹi, marry: mˈæɹi, mirror: mˈɪɹə, sorry: sˈɒɹi, forest: fˈɒɹɪst,
      hurry: hˈʌɹi
    }
  london:
    parent: southern-england
    note: Popular London speech.
    rules:
      cure-force-merger: 0.6
      back-before-l: goat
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
    examples: {
      think: f ˈɪ ŋ k, butter: b ˈɐ ʔ ə, tune: tʃ ˈʉː n, kit: kʰˈɪʔ, dress: dɹˈɛs, trap: tʰɹˈæp, lot: lˈɔʔ,
      strut: stɹˈɐʔ, foot: fˈʉʔ, bath: bˈɑːf, cloth: kʰlˈɔf, fleece: flˈɪis, face: fˈʌɪs, palm: pʰˈɑːm,
      thought: fˈoːʔ, goat: ɡˈʌʊʔ, goose: ɡˈʉːs, price: pʰɹˈɑɪs, choice: tʃˈoɪs, mouth: mˈæʊf, nurse: nˈɜːs,
      near: nˈɪə, square: skwˈɛə, start: stˈɑːʔ, north: nˈoːf, force: fˈoːs, cure: kʰjˈoː, happy: hˈæpi,
      comma: kʰˈɔmə, feel: fˈɪiʊ̯, bell: bˈɛʊ̯, pool: pʰˈoʊ, pull: pʰˈoʊ, goal: ɡˈɒʊ, pen: pʰˈɛn, hand: hˈænd,
      dance: dˈɑːns, half: hˈɑːf, Mary: mˈɛəɹi, marry: mˈæɹi, mirror: mˈɪɹə, sorry: sˈɔɹi, forest: fˈɔɹɪst,
      hurry: hˈɐɹi
    }
  bristol:
    parent: southern-england
    note: Bristol, which keeps r.
    rules:
      bristol-l: 0.3
      bath: flat
      h-dropping: 0.4
      r-colouring: all
      r-dropping: off
      trap: a
      strut: ə
      palm: aː
      goat: ɔʊ
      price: ɑɪ
      near: i
      square: ɛː
      start: aː
      glottalling: final
      dark-l: everywhere
      r-quality: retroflex
    examples: {
      farm: f ˈaː ɻ m, kit: kʰˈɪʔ, dress: dɻˈɛs, trap: tʰɻˈap, lot: ɫˈɒʔ, strut: stɻˈəʔ, foot: fˈʊʔ, bath: bˈaθ,
      cloth: kʰɫˈɒθ, fleece: fɫˈiːs, face: fˈeɪs, palm: pʰˈaːm, thought: θˈɔːʔ, goat: ɡˈɔʊʔ, goose: ɡˈuːs,
      price: pʰɻˈɑɪs, choice: tʃˈɔɪs, mouth: mˈaʊθ, nurse: nˈɝs, near: nˈiɻ, square: skwˈɛːɻ, start: stˈaːɻʔ,
      north: nˈɔːɻθ, force: fˈɔːɻs, cure: kʰjˈʊəɻ, happy: hˈapi, comma: kʰˈɒmə, feel: fˈiːɫ, bell: bˈɛɫ,
      pool: pʰˈuːɫ, pull: pʰˈʊɫ, goal: ɡˈɔʊɫ, pen: pʰˈɛn, hand: hˈand, dance: dˈans, half: hˈaːf, Mary: mˈɛːɻi,
      marry: mˈaɻi, mirror: mˈɪɻɚ, sorry: sˈɒɻi, forest: fˈɒɻɪst, hurry: hˈəɻi
    }
  midlands:
    parent: england
    note: The Midlands, with the short vowels of the north.
    words: {one: w ˈLOT n, once: w ˈLOT n s, none: n ˈLOT n}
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
      goose: ʊu
      price: ɒɪ
      choice: oɪ
      mouth: æʊ
      nurse: œː
    examples: {
      singer: s ˈi ŋ ɡ ə, kit: kʰˈit, dress: dɹˈɛs, trap: tʰɹˈap, lot: lˈɒt, strut: stɹˈʊt, foot: fˈʊt,
      bath: bˈaθ, cloth: kʰlˈɒθ, fleece: flˈəis, face: fˈʌɪs, palm: pʰˈɑːm, thought: θˈɔːt, goat: ɡˈʌʊt,
      goose: ɡˈʊus, price: pʰɹˈɒɪs, choice: tʃˈoɪs, mouth: mˈæʊθ, nurse: nˈœːs, near: nˈɪə, square: skwˈɛː,
      start: stˈɑːt, north: nˈɔːθ, force: fˈɔːs, cure: kʰjˈʊə, happy: ˈapi, comma: kʰˈɒmə, feel: fˈəiɫ,
      bell: bˈɛɫ, pool: pʰˈʊuɫ, pull: pʰˈʊɫ, goal: ɡˈʌʊɫ, pen: pʰˈɛn, hand: ˈand, dance: dˈans, half: ˈɑːf,
      Mary: mˈɛːɹi, marry: mˈaɹi, mirror: mˈiɹə, sorry: sˈɒɹi, forest: fˈɒɹist, hurry: ˈʊɹi
    }
  northern-england:
    parent: england
    note: The north of England, where bath is short and put rhymes with cut.
    words: {one: w ˈLOT n, once: w ˈLOT n s, none: n ˈLOT n}
    rules: {foot-strut-merger: on, h-dropping: off, trap: a, palm: aː, square: ɛː, start: aː}
  leeds:
    parent: northern-england
    note: Leeds.
    rules: {cure-force-merger: on, face: eː, goat: oː, happy: ɪ, glottalling: final, dark-l: everywhere}
    examples: {
      cup: kʰ ˈʊ p, kit: kʰˈɪʔ, dress: dɹˈɛs, trap: tʰɹˈap, lot: ɫˈɒʔ, strut: stɹˈʊʔ, foot: fˈʊʔ, bath: bˈaθ,
      cloth: kʰɫˈɒθ, fleece: fɫˈiːs, face: fˈeːs, palm: pʰˈaːm, thought: θˈɔːʔ, goat: ɡˈoːʔ, goose: ɡˈuːs,
      price: pʰɹˈaɪs, choice: tʃˈɔɪs, mouth: mˈaʊθ, nurse: nˈɜːs, near: nˈɪə, square: skwˈɛː, start: stˈaːʔ,
      north: nˈɔːθ, force: fˈɔːs, cure: kʰjˈɔː, happy: hˈapɪ, comma: kʰˈɒmə, feel: fˈiːɫ, bell: bˈɛɫ,
      pool: pʰˈuːɫ, pull: pʰˈʊɫ, goal: ɡˈoːɫ, pen: pʰˈɛn, hand: hˈand, dance: dˈans, half: hˈaːf, Mary: mˈɛːɹɪ,
      marry: mˈaɹɪ, mirror: mˈɪɹə, sorry: sˈɒɹɪ, forest: fˈɒɹɪst, hurry: hˈʊɹɪ
    }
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
      happy: iː
      lenition: t-and-d
      r-quality: tap
    examples: {
      fair: f ˈɛː, fur: f ˈɛː, kit: kʰˈɪθ̠, dress: dɾˈɛs, trap: tʰɾˈap, lot: lˈɒθ̠, strut: stɾˈʊθ̠, foot: fˈʊθ̠,
      bath: bˈaθ, cloth: kʰlˈɒθ, fleece: flˈiːs, face: fˈeɪs, palm: pʰˈaːm, thought: θˈɔːθ̠, goat: ɡˈɛʉθ̠,
      goose: ɡˈʉːs, price: pʰɾˈaɪs, choice: tʃˈɔɪs, mouth: mˈaʊθ, nurse: nˈɛːs, near: nˈiə, square: skwˈɛː,
      start: stˈaːθ̠, north: nˈɔːθ, force: fˈɔːs, cure: kʰjˈʊə, happy: hˈapiː, comma: kʰˈɒmə, feel: fˈiːɫ,
      bell: bˈɛɫ, pool: pʰˈʉːɫ, pull: pʰˈʊɫ, goal: ɡˈɛʉɫ, pen: pʰˈɛn, hand: hˈand, dance: dˈans, half: hˈaːf,
      Mary: mˈɛːɾiː, marry: mˈaɾiː, mirror: mˈɪɾə, sorry: sˈɒɾiː, forest: fˈɒɾɪst, hurry: hˈʊɾiː
    }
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
      near: iɐ
      start: ɑː
      cure: uɐ
      mouth: ɛʊ
      happy: iː
      comma: ɐ
      glottalling: reinforcing
      dark-l: off
    examples: {
      hat: ˈa t, kit: kʰˈɪt, dress: dɹˈɛs, trap: tʰɹˈap, lot: lˈɒt, strut: stɹˈʊt, foot: fˈʊt, bath: bˈaθ,
      cloth: kʰlˈɒθ, fleece: flˈiːs, face: fˈɪəs, palm: pʰˈɑːm, thought: θˈɔːt, goat: ɡˈoːt, goose: ɡˈuːs,
      price: pʰɹˈɛɪs, choice: tʃˈɔɪs, mouth: mˈɛʊθ, nurse: nˈøːs, near: nˈiɐ, square: skwˈɛː, start: stˈɑːt,
      north: nˈɔːθ, force: fˈɔːs, cure: kʰjˈuɐ, happy: ˈapˀiː, comma: kʰˈɒmɐ, feel: fˈiːl, bell: bˈɛl,
      pool: pʰˈuːl, pull: pʰˈʊl, goal: ɡˈoːl, pen: pʰˈɛn, hand: ˈand, dance: dˈans, half: ˈɑːf, Mary: mˈɛːɹiː,
      marry: mˈaɹiː, mirror: mˈɪɹɐ, sorry: sˈɒɹiː, forest: fˈɒɹɪst, hurry: ˈʊɹiː
    }
  newcastle-speaker-1:
    parent: newcastle
    note: One speaker from Newcastle, who keeps h.
    speaker: newcastle-speaker-1
    rules: {h-dropping: off}
    examples: {hat: h ˈa t}

  wales:
    parent: british
    note: Wales.
    rules:
      r-dropping: intrusive
      trap: a
      strut: ə
      palm: aː
      face: eː
      goat: oː
      price: ɜi
      mouth: ʌʊ
      square: ɛː
      start: aː
      happy: iː
      aspiration: on
  cardiff:
    parent: wales
    note: Cardiff.
    rules:
      bath: flat-before-nasal
      h-dropping: on
      lot: ɑ
      face: ɛɪ
      goat: ɤʊ
      nurse: øː
      dark-l: coda
      r-quality: tap-after-th
    examples: {
      park: pʰ ˈaː k, kit: kʰˈɪt, dress: dɹˈɛs, trap: tʰɹˈap, lot: lˈɑt, strut: stɹˈət, foot: fˈʊt, bath: bˈaːθ,
      cloth: kʰlˈɑθ, fleece: flˈiːs, face: fˈɛɪs, palm: pʰˈaːm, thought: θˈɔːt, goat: ɡˈɤʊt, goose: ɡˈuːs,
      price: pʰɹˈɜis, choice: tʃˈɔɪs, mouth: mˈʌʊθ, nurse: nˈøːs, near: nˈɪə, square: skwˈɛː, start: stˈaːt,
      north: nˈɔːθ, force: fˈɔːs, cure: kʰjˈʊə, happy: ˈapiː, comma: kʰˈɑmə, feel: fˈiːɫ, bell: bˈɛɫ,
      pool: pʰˈuːɫ, pull: pʰˈʊɫ, goal: ɡˈɤʊɫ, pen: pʰˈɛn, hand: ˈand, dance: dˈans, half: ˈaːf, Mary: mˈɛːɾiː,
      marry: mˈaɾiː, mirror: mˈɪɾə, sorry: sˈɑɾiː, forest: fˈɑɾɪst, hurry: ˈəɾiː
    }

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
    examples: {
      brood: b ɹ ˈʉ d, brewed: b ɹ ˈʉː d, loch: ɫ ˈɔ x, which: ʍ ˈɪ tʃ, kit: kʰˈɪt, dress: dɹˈɛs, trap: tʰɹˈap,
      lot: ɫˈɔt, strut: stɹˈʌt, foot: fˈʉt, bath: bˈaθ, cloth: kʰɫˈɔθ, fleece: fɫˈis, face: fˈes, palm: pʰˈaːm,
      thought: θˈɔt, goat: ɡˈot, goose: ɡˈʉs, price: pʰɹˈʌɪs, choice: tʃˈɔɪs, mouth: mˈɐʉθ, nurse: nˈʌɹs,
      near: nˈiəɹ, square: skwˈeəɹ, start: stˈɑːɹt, north: nˈɔɹθ, force: fˈoəɹs, cure: kʰjˈʉəɹ, happy: hˈape,
      comma: kʰˈɔmə, feel: fˈiɫ, bell: bˈɛɫ, pool: pʰˈʉɫ, pull: pʰˈʉɫ, goal: ɡˈoɫ, pen: pʰˈɛn, hand: hˈand,
      dance: dˈans, half: hˈaːf, Mary: mˈeəɾe, marry: mˈaɾe, mirror: mˈɪɾəɹ, sorry: sˈɔɾe, forest: fˈɔɾɪst,
      hurry: hˈʌɾe
    }

  ireland:
    locale: en-IE
    parent: british
    note: Ireland.
    rules:
      bath: broad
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
      bath: flat
      foot-goose-merger: on
      syllabic-l: on
      scottish-vowel-length: on
      kit: ə
      trap: ɑ
      lot: ɒ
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
    examples: {
      kit: kʰˈət, dress: dɹˈɛs, trap: tʰɹˈɑp, lot: lˈɒt, strut: stɹˈɔt, foot: fˈʉt, bath: bˈɑθ, cloth: kʰlˈɒθ,
      fleece: flˈis, face: fˈes, palm: pʰˈaːm, thought: θˈɑːt, goat: ɡˈot, goose: ɡˈʉs, price: pʰɹˈɜis,
      choice: tʃˈɔɪs, mouth: mˈɜʉθ, nurse: nˈɝs, near: nˈiəɹ, square: skwˈeəɹ, start: stˈaːɹt, north: nˈɔəɹθ,
      force: fˈoəɹs, cure: kʰjˈʊəɹ, happy: hˈɑpi, comma: kʰˈɒmə, feel: fˈil, bell: bˈɛl, pool: pʰˈʉl,
      pull: pʰˈʉl, goal: ɡˈol, pen: pʰˈɛn, hand: hˈɑn, dance: dˈɑns, half: hˈaːf, Mary: mˈeəɾi, marry: mˈɑɾi,
      mirror: mˈəɾɚ, sorry: sˈɒɾi, forest: fˈɒɾəst, hurry: hˈɔɾi
    }
  dublin:
    parent: ireland
    note: Dublin.
    rules:
      foot-strut-merger: on
      lot: ɑ
      thought: ɒː
      goat: ʌʊ
      price: ɜi
      mouth: ɛʊ
      lenition: t
      th-stopping: everywhere
    examples: {
      thin: t̪ ˈɪ n, kit: kʰˈɪθ̠, dress: dɹˈɛs, trap: tʰɹˈap, lot: lˈɑθ̠, strut: stɹˈʊθ̠, foot: fˈʊθ̠,
      bath: bˈaːt̪, cloth: kʰlˈɑt̪, fleece: flˈiːs, face: fˈeːs, palm: pʰˈaːm, thought: t̪ˈɒːθ̠, goat: ɡˈʌʊθ̠,
      goose: ɡˈuːs, price: pʰɹˈɜis, choice: tʃˈɔɪs, mouth: mˈɛʊt̪, nurse: nˈɝs, near: nˈiɹ, square: skwˈeːɹ,
      start: stˈaːɹt, north: nˈɔːɹt̪, force: fˈoːɹs, cure: kʰjˈʊəɹ, happy: hˈapi, comma: kʰˈɑmə, feel: fˈiːl,
      bell: bˈɛl, pool: pʰˈuːl, pull: pʰˈʊl, goal: ɡˈʌʊl, pen: pʰˈɛn, hand: hˈand, dance: dˈaːns, half: hˈaːf,
      Mary: mˈeːɹi, marry: mˈaɹi, mirror: mˈɪɹɚ, sorry: sˈɑɹi, forest: fˈɑɹɪst, hurry: hˈʊɹi
    }

  southern-hemisphere:
    locale: en
    parent: british
    note: What Australia, New Zealand and South Africa took from the south of England.
    rules:
      bath: broad
      weak-vowel-merger: on
      r-dropping: intrusive
      back-before-l: both
      strut: ɐ
      goat: ɜʉ
      goose: ʉː
      square: eː
      happy: iː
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
    examples: {
      kit: kʰˈɪt, dress: dɹˈɛs, trap: tʰɹˈæp, lot: lˈɒt, strut: stɹˈɐt, foot: fˈʊt, bath: bˈaːθ, cloth: kʰlˈɒθ,
      fleece: flˈɪis, face: fˈɛɪs, palm: pʰˈaːm, thought: θˈɔːt, goat: ɡˈɜʉt, goose: ɡˈʉːs, price: pʰɹˈɑɪs,
      choice: tʃˈoɪs, mouth: mˈæʊθ, nurse: nˈɜːs, near: nˈiə, square: skwˈeː, start: stˈaːt, north: nˈɔːθ,
      force: fˈɔːs, cure: kʰjˈʊə, happy: hˈæpiː, comma: kʰˈɒmɜ, feel: fˈɪiɫ, bell: bˈɛɫ, pool: pʰˈuːɫ,
      pull: pʰˈʊɫ, goal: ɡˈɔʊɫ, pen: pʰˈɛn, hand: hˈænd, dance: dˈæns, half: hˈaːf, Mary: mˈeːɹiː,
      marry: mˈæɹiː, mirror: mˈɪɹɜ, sorry: sˈɒɹiː, forest: fˈɒɹəst, hurry: hˈɐɹiː
    }
  new-zealand:
    locale: en-NZ
    parent: southern-hemisphere
    note: New Zealand, where the short front vowels have shifted and chair sounds like cheer.
    rules:
      near-square-merger: on
      salary-celery-merger: on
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
      start: aː
      tapping: t
    examples: {
      chair: tʃ ˈiɛ, cheer: tʃ ˈiɛ, kit: kʰˈət, dress: dɹˈɪs, trap: tʰɹˈɛp, lot: lˈɔt, strut: stɹˈɐt,
      foot: fˈʊt, bath: bˈaːθ, cloth: kʰlˈɔθ, fleece: flˈɪis, face: fˈɛɪs, palm: pʰˈaːm, thought: θˈɔːt,
      goat: ɡˈɜʉt, goose: ɡˈʉːs, price: pʰɹˈɑɪs, choice: tʃˈoɪs, mouth: mˈæʊθ, nurse: nˈœːs, near: nˈiɛ,
      square: skwˈiɛ, start: stˈaːt, north: nˈɔːθ, force: fˈɔːs, cure: kʰjˈʊə, happy: hˈɛpiː, comma: kʰˈɔmə,
      feel: fˈɪiɫ, bell: bˈɛɫ, pool: pʰˈuːɫ, pull: pʰˈʊɫ, goal: ɡˈɔʊɫ, pen: pʰˈɪn, hand: hˈɛnd, dance: dˈaːns,
      half: hˈaːf, Mary: mˈiɛɹiː, marry: mˈɛɹiː, mirror: mˈəɹə, sorry: sˈɔɹiː, forest: fˈɔɹəst, hurry: hˈɐɹiː
    }
  south-africa:
    locale: en-ZA
    parent: southern-hemisphere
    note: South African English.
    rules: {r-dropping: plain, kit-split: on, lot: ɔ, strut: ɜ, price: aɛ, mouth: ao, nurse: œː, near: iɛ, comma: ɜ}
    examples: {
      bit: b ˈə t, kit: kʰˈɪt, dress: dɹˈɛs, trap: tʰɹˈæp, lot: lˈɔt, strut: stɹˈɜt, foot: fˈʊt, bath: bˈɑːθ,
      cloth: kʰlˈɔθ, fleece: flˈiːs, face: fˈeɪs, palm: pʰˈɑːm, thought: θˈɔːt, goat: ɡˈɜʉt, goose: ɡˈʉːs,
      price: pʰɹˈaɛs, choice: tʃˈɔɪs, mouth: mˈaoθ, nurse: nˈœːs, near: nˈiɛ, square: skwˈeː, start: stˈɑːt,
      north: nˈɔːθ, force: fˈɔːs, cure: kʰjˈʊə, happy: hˈæpiː, comma: kʰˈɔmɜ, feel: fˈiːɫ, bell: bˈɛɫ,
      pool: pʰˈuːɫ, pull: pʰˈʊɫ, goal: ɡˈɔʊɫ, pen: pʰˈɛn, hand: hˈænd, dance: dˈɑːns, half: hˈɑːf,
      Mary: mˈeːɹiː, marry: mˈæɹiː, mirror: mˈəɹɜ, sorry: sˈɔɹiː, forest: fˈɔɹəst, hurry: hˈɜɹiː
    }

  india:
    locale: en-IN
    parent: british
    note: Educated Indian English.
    rules:
      weak-forms: 0.3
      bath: broad
      r-dropping: linking
      syllabic-l: on
      trap: ɛː
      strut: ɜ
      face: eː
      goat: oː
      price: ɐɪ
      near: ɪɜ
      comma: ɜ
      retraction: on
      th-stopping: partial
      w-unrounding: 0.4
    examples: {
      date: d̠ ˈeː t̠, kit: kˈɪt̠, dress: d̠ɹˈɛs, trap: t̠ɹˈɛːp, lot: lˈɒt̠, strut: st̠ɹˈɜt̠, foot: fˈʊt̠,
      bath: bˈɑːt̪, cloth: klˈɒt̪, fleece: flˈiːs, face: fˈeːs, palm: pˈɑːm, thought: t̪ˈɔːt̠, goat: ɡˈoːt̠,
      goose: ɡˈuːs, price: pɹˈɐɪs, choice: tʃˈɔɪs, mouth: mˈaʊt̪, nurse: nˈɜːs, near: nˈɪɜ, square: skwˈɛə,
      start: st̠ˈɑːt̠, north: nˈɔːt̪, force: fˈɔːs, cure: kjˈʊə, happy: hˈɛːpi, comma: kˈɒmɜ, feel: fˈiːl,
      bell: bˈɛl, pool: pˈuːl, pull: pˈʊl, goal: ɡˈoːl, pen: pˈɛn, hand: hˈɛːnd̠, dance: d̠ˈɑːns, half: hˈɑːf,
      Mary: mˈɛəɹi, marry: mˈɛːɹi, mirror: mˈɪɹɜ, sorry: sˈɒɹi, forest: fˈɒɹɪst̠, hurry: hˈɜɹi
    }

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
      mirror-nearer-merger: on
      father-bother-merger: on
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
    examples: {
      water: w ˈɔ ɾ ɚ, kit: kʰˈɪt, dress: dɻˈɛs, trap: tʰɻˈæp, lot: ɫˈɑt, strut: stɻˈʌt, foot: fˈʊt, bath: bˈæθ,
      cloth: kʰɫˈɔθ, fleece: fɫˈis, face: fˈeɪs, palm: pʰˈɑm, thought: θˈɔt, goat: ɡˈoʊt, goose: ɡˈus,
      price: pʰɻˈaɪs, choice: tʃˈɔɪs, mouth: mˈæʊθ, nurse: nˈɝs, near: nˈɪɻ, square: skwˈɛɻ, start: stˈɑɻt,
      north: nˈɔɻθ, force: fˈɔɻs, cure: kʰjˈʊɻ, happy: hˈæpi, comma: kʰˈɑmə, feel: fˈiɫ, bell: bˈɛɫ,
      pool: pʰˈuɫ, pull: pʰˈʊɫ, goal: ɡˈoʊɫ, pen: pʰˈɛn, hand: hˈæənd, dance: dˈæəns, half: hˈæf, Mary: mˈɛɻi,
      marry: mˈɛɻi, mirror: mˈɪɻɚ, sorry: sˈɑɻi, forest: fˈɔɻəst, hurry: hˈɝi
    }
  new-york:
    parent: north-america
    note: Traditional New York City.
    rules:
      marry-merger: off
      hurry-merger: off
      mirror-nearer-merger: off
      father-bother-merger: off
      cloth: short-before-r
      restored-thought: on
      r-colouring: stressed
      r-dropping: intrusive
      trap-tensing: split
      palm: ɒə
      thought: ɔə
      price: ɑɪ
      near: iə
      square: ɛə
      start: ɒə
      north: ɔə
      cure: ʊə
      tapping: t-and-d
      aspiration: on
      th-stopping: initial 0.4
      dark-l: everywhere
    examples: {
      coffee: kʰ ˈɔə f i, kit: kʰˈɪt, dress: dɹˈɛs, trap: tʰɹˈæp, lot: ɫˈɑt, strut: stɹˈʌt, foot: fˈʊt,
      bath: bˈeəθ, cloth: kʰɫˈɔəθ, fleece: fɫˈis, face: fˈeɪs, palm: pʰˈɒəm, thought: θˈɔət, goat: ɡˈoʊt,
      goose: ɡˈus, price: pʰɹˈɑɪs, choice: tʃˈɔɪs, mouth: mˈaʊθ, nurse: nˈɝs, near: nˈiə, square: skwˈɛə,
      start: stˈɒət, north: nˈɔəθ, force: fˈɔəs, cure: kʰjˈʊə, happy: hˈæpi, comma: kʰˈɑmə, feel: fˈiɫ,
      bell: bˈɛɫ, pool: pʰˈuɫ, pull: pʰˈʊɫ, goal: ɡˈoʊɫ, pen: pʰˈɛn, hand: hˈeənd, dance: dˈeəns, half: hˈeəf,
      Mary: mˈɛəɹi, marry: mˈæɹi, mirror: mˈɪɹə, sorry: sˈɑɹi, forest: fˈɑɹəst, hurry: hˈʌɹi
    }
  southern-us:
    parent: north-america
    note: The southern United States.
    rules:
      restored-thought: on
      north-force-merger: off
      pin-pen-merger: on
      back-before-l: american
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
    examples: {
      ride: ɹ ˈaː d, kit: kʰˈɪt, dress: dɹˈɛɪəs, trap: tʰɹˈæɛp, lot: ɫˈɑt, strut: stɹˈœt, foot: fˈʊt,
      bath: bˈæɪəθ, cloth: kʰɫˈɑɔθ, fleece: fɫˈɪis, face: fˈɛɪs, palm: pʰˈɑm, thought: θˈɑɔt, goat: ɡˈœyt,
      goose: ɡˈɵus, price: pʰɹˈaɪs, choice: tʃˈɔɪs, mouth: mˈæɛoθ, nurse: nˈɝs, near: nˈiɹ, square: skwˈɛɹ,
      start: stˈɑɹt, north: nˈɔuɹθ, force: fˈouɹs, cure: kʰjˈʊɹ, happy: hˈæɛpi, comma: kʰˈɑmə, feel: fˈɪiɫ,
      bell: bˈɛɪəɫ, pool: pʰˈuɫ, pull: pʰˈʊɫ, goal: ɡˈoʊɫ, pen: pʰˈɪən, hand: hˈæɪənd, dance: dˈæɪəns,
      half: hˈæɛf, Mary: mˈɛɹi, marry: mˈɛɹi, mirror: mˈiɹɚ, sorry: sˈɑɹi, forest: fˈɔuɹəst, hurry: hˈɝi
    }
  canada:
    locale: en-CA
    parent: north-america
    note: Standard Canadian.
    words: {z: z ˈDRESS d, shone: ʃ ˈLOT n, pasta: p ˈTRAP s t commA, process: p ɹ ˈGOAT s ˌDRESS s}
    rules:
      cot-caught-merger: on
      sorry-story-merger: on
      yod-dropping: 0.4
      canadian-raising: on
      trap: a
      lot: ɒ
      palm: ɒ
      price: ɑɪ
      near: i
      north: o
      tapping: t-and-d
      aspiration: on
      dark-l: everywhere
    examples: {
      writer: ɹ ˈʌɪ ɾ ɚ, rider: ɹ ˈɑɪ ɾ ɚ, kit: kʰˈɪt, dress: dɹˈɛs, trap: tʰɹˈap, lot: ɫˈɒt, strut: stɹˈʌt,
      foot: fˈʊt, bath: bˈaθ, cloth: kʰɫˈɒθ, fleece: fɫˈis, face: fˈeɪs, palm: pʰˈɒm, thought: θˈɒt,
      goat: ɡˈoʊt, goose: ɡˈus, price: pʰɹˈʌɪs, choice: tʃˈɔɪs, mouth: mˈʌʊθ, nurse: nˈɝs, near: nˈiɹ,
      square: skwˈɛɹ, start: stˈɑɹt, north: nˈoɹθ, force: fˈoɹs, cure: kʰjˈʊɹ, happy: hˈapi, comma: kʰˈɒmə,
      feel: fˈiɫ, bell: bˈɛɫ, pool: pʰˈuɫ, pull: pʰˈʊɫ, goal: ɡˈoʊɫ, pen: pʰˈɛn, hand: hˈand, dance: dˈans,
      half: hˈaf, Mary: mˈɛɹi, marry: mˈɛɹi, mirror: mˈiɹɚ, sorry: sˈoɹi, forest: fˈoɹəst, hurry: hˈɝi
    }
