# No transcriptions of speakers were at hand for this direction: its probabilities are estimates, not fitted.
description: Italian speakers' German, from canonical (0) to a reading by Italian spelling (4).
extends: [shared/german-learners.yaml, shared/italian-speakers.yaml]

rules:
  italian-letters:
    before: voiced-as-spelled
    rewrite: ["{aɪ<ei>, ɔʏ<eu>} -> {ɛ j, ɛ w}", "v<u> -> w", "ɡ<g> -> dʒ / _ {ə, ɛ, eː, ɪ, iː}"]
    note: The spellings ei, eu, qu, ge and gi have their Italian values.
    examples: {"k v<u> ˈa ʁ k": "k w ˈa ʁ k", "n ˈɔʏ<eu>": "n ˈɛ w"}

accents:
  1:
    rules: {no-length: unstressed 0.6, er-with-r: 0.3, full-schwa: 0.3, ich-sound: as-sh 0.3, doubled-letters: 0.6}
  2:
    rules:
      no-length: all 0.9
      no-secondary-stress: on
      ich-sound: as-k 0.3
      other-ich-sounds: on
      ach-sound: as-k 0.7
      er-with-r: 0.9
      initial-pf: 0.7
      doubled-letters: 0.7
      unpacked-nasals: alveolar 0.9
      close-front-rounded: 0.7
      mid-front-rounded: unrounded 0.7
      full-schwa: 0.8
      native-r: trill 0.8
    examples: {Bücher: "b ˈu ʃ e r"}
  3:
    rules:
      italian-letters: 0.2
      voiced-as-spelled: 0.7
      s-as-spelled: 0.7
      sp-st-as-spelled: 0.4
      v-as-spelled: 0.4
      z-as-spelled: voiced 0.6
      umlaut-ignored: 0.4
      ich-sound: as-k 0.4
      ach-sound: as-k 0.95
      heavy-clusters: 0.6
      split-diphthongs: on
      doubled-letters: 0.9
      stress-shift: penultimate 0.3
      one-stress: last
      close-front-rounded: 0.95
      mid-front-rounded: unrounded 0.95
      full-schwa: 0.95
      native-r: trill 0.95
    examples: {Mutter: "m ˈu t t e r"}
  4:
    letter-to-sound: it-letters
    reads: letters
    rules: {ich-sound: as-k, initial-pf: on, heavy-clusters: on, stress-shift: penultimate}
    examples: {München: "m ˈu ŋ k e n"}
