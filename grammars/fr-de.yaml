# No transcriptions of speakers were at hand for this direction: its probabilities are estimates, not fitted.
description: French speakers' German, from canonical (0) to a reading by French spelling (4).
extends: [shared/german-learners.yaml, shared/french-speakers.yaml]

rules:
  french-letters:
    before: voiced-as-spelled
    rewrite: ["{ʊ<u>, uː<u>, aʊ<au>, ɔʏ<eu>} -> {y, y, o, ø}", "{j<j>, x<ch>} -> {ʒ, ʃ}"]
    note: The spellings u, au, eu, j and ch have their French values.
    examples: {"j<j> ˈʊ<u> ŋ": "ʒ ˈy ŋ"}
  mute-e:
    rewrite: "ə<e> -> ∅ / V C C* _ #"
    note: A final e is silent, as in French.
    examples: {"b l ˈuː m ə<e>": "b l ˈuː m"}
  open-e:
    after: split-diphthongs
    rewrite: ["ə -> œ / _ ʁ #", "ə -> ɛ / _ C {C, #}"]
    note: French has no ə in a closed syllable.
    examples: {"ʁ ˈe ɡ ə n": "ʁ ˈe ɡ ɛ n", "v ˈa s ə ʁ": "v ˈa s œ ʁ"}

accents:
  1:
    rules: {no-length: unstressed 0.6, ich-sound: as-sh 0.4, voiced-as-spelled: 0.2}
  2:
    rules:
      no-length: all 0.9
      no-secondary-stress: on
      ich-sound: as-sh 0.9
      ach-sound: as-r 0.7
      er-with-r: 0.8
      split-diphthongs: on
      initial-pf: 0.6
      voiced-as-spelled: 0.4
    examples: {Milch: "m ˈi l ʃ"}
  3:
    rules:
      french-letters: 0.25
      mute-e: 0.3
      voiced-as-spelled: 0.8
      s-as-spelled: 0.6
      sp-st-as-spelled: 0.4
      v-as-spelled: 0.4
      z-as-spelled: fricative 0.4
      ich-sound: as-sh 0.95
      ach-sound: as-r 0.95
      er-with-r: 0.95
      open-e: 0.8
      heavy-clusters: 0.6
      velar-nasal: with-stop 0.6
      nasal-vowels: 0.2
      tense-vowels: 0.9
    examples: {Wasser: "v a s ˈœ ʁ"}
  4:
    letter-to-sound: fr-letters
    reads: letters
    rules: {tense-vowels: on, open-e: on, initial-pf: on, heavy-clusters: on}
    examples: {Hamburg: "ɑ̃ b ˈy ʁ ɡ"}
