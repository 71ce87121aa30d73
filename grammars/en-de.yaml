# No transcriptions of speakers were at hand for this direction: its probabilities are estimates, not fitted.
description: English speakers' German, from canonical (0) to a reading by English spelling (4).
extends: [shared/german-learners.yaml, shared/english-speakers.yaml]

rules:
  english-consonant-letters:
    before: voiced-as-spelled
    rewrite: "{v<w>, j<j>, t<th>} -> {w, dʒ, θ} / _ V"
    note: The letters w, j and th have their English values.
    examples: {"v<w> ˈaɪ n": "w ˈaɪ n"}
  ie-and-ei:
    rewrite: "{iː<ie>, aɪ<ei>} -> {aɪ, iː}"
    note: The spellings ie and ei are mistaken for each other.
    examples: {"v ˈiː<ie> n": "v ˈaɪ n"}
  silent-e:
    rewrite: "ə<e> -> ∅ / V C C* _ #"
    note: A final e is silent, as in English.
    examples: {"p ˈɔ ʁ ʃ ə<e>": "p ˈɔ ʁ ʃ"}

accents:
  1:
    rules: {ich-sound: as-sh 0.4, close-front-rounded: 0.3, voiced-as-spelled: 0.2}
  2:
    rules:
      ich-sound: as-k 0.3
      other-ich-sounds: on
      ach-sound: as-k 0.8
      initial-pf: 0.8
      close-front-rounded: 0.9
      mid-front-rounded: as-in-bird 0.9
      unpacked-nasals: alveolar 0.9
      voiced-as-spelled: 0.4
    examples: {Küche: "k ˈʊ ʃ ə"}
  3:
    rules:
      english-consonant-letters: 0.4
      ie-and-ei: 0.15
      silent-e: 0.2
      voiced-as-spelled: 0.8
      s-as-spelled: 0.7
      sp-st-as-spelled: 0.6
      v-as-spelled: 0.6
      z-as-spelled: fricative 0.7
      umlaut-ignored: 0.3
      ach-sound: as-k 0.95
      initial-pf: 0.95
      heavy-clusters: 0.6
      stress-shift: first 0.6
      one-stress: first
    examples: {Zug: "z ˈu ɡ"}
  4:
    letter-to-sound: shared/english-reading.yaml
    reads: letters
    rules: {ich-sound: as-k, heavy-clusters: on, stress-shift: first}
    examples: {München: "m ˈʌ n tʃ ə n"}
