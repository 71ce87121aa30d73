# No transcriptions of speakers were at hand for this direction: its probabilities are estimates, not fitted.
description: Italian speakers' French, from canonical (0) to a reading by Italian spelling (4).
extends: [shared/french-learners.yaml, shared/italian-speakers.yaml]

rules:
  italian-letters:
    before: sounded-finals
    rewrite: ["{k<qu>, s<c>} -> {k w, tʃ} / _ V", "o<au> -> a w"]
    note: The spellings qu, soft c and au have their Italian values.
    examples: {"k<qu> a t ʁ": "k w a t ʁ"}
  long-palatals:
    after: full-schwa
    rewrite: "{ɲ, ʃ} -> {ɲ ɲ, ʃ ʃ} / V _ V"
    note: Between vowels, Italian ɲ and ʃ are always long.
    examples: {"a ɲ o": "a ɲ ɲ o"}

accents:
  0:
    rules: {liaison: on}
  1:
    rules: {liaison: 0.95, rounded-glide: as-w 0.6, full-schwa: 0.3, unpacked-nasals: alveolar 0.3, doubled-letters: 0.6}
  2:
    rules:
      liaison: 0.8
      rounded-glide: as-w 0.9
      doubled-letters: 0.7
      word-stress: on
      unpacked-nasals: alveolar 0.8
      close-front-rounded: 0.7
      mid-front-rounded: unrounded 0.7
      full-schwa: 0.8
      native-r: trill 0.8
    examples: {rue: "r ˈu"}
  3:
    rules:
      liaison: 0.6
      italian-letters: 0.2
      sounded-finals: 0.2
      sounded-e: 0.75
      nasals-as-spelled: 0.6
      doubled-letters: 0.9
      stress-shift: first 0.3
      unpacked-nasals: alveolar 0.95
      close-front-rounded: 0.95
      mid-front-rounded: unrounded 0.95
      full-schwa: 0.95
      long-palatals: 0.8
      velar-nasal: off
      s-between-vowels: off
      s-voicing: off
      native-r: trill 0.95
    examples: {belle: "b ˈɛ l l e"}
  4:
    letter-to-sound: it-letters
    reads: letters
    rules: {liaison: 0.3, long-palatals: on, velar-nasal: off}
    examples: {Nice: "n ˈi tʃ e"}
