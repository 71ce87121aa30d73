# No transcriptions of speakers were at hand for this direction: its probabilities are estimates, not fitted.
description: English speakers' French, from canonical (0) to a reading by English spelling (4).
extends: [shared/french-learners.yaml, shared/english-speakers.yaml]

rules:
  english-consonant-letters:
    before: sounded-finals
    rewrite: "{ʃ<ch>, ʒ<j, g>, t<th>} -> {tʃ, dʒ, θ}"
    note: The spellings ch, j, g and th have their English values.
    examples: {"ʒ<j> u ʁ": "dʒ u ʁ"}
  y-as-you:
    before: close-front-rounded
    rewrite: "y -> j u / {p, b, f, v, m, k, kʰ, pʰ} _"
    note: After a labial or k, y is split into its frontness and its rounding, as in music.
    examples: {"m y z i k": "m j u z i k"}
  lax-vowels:
    after: full-schwa
    rewrite: "i -> ɪ / _ C C, _ C V // _ ʁ, _ j"
    note: Before the last syllable, i is lax.
    examples: {"v i l a ʒ": "v ɪ l a ʒ"}

accents:
  0:
    rules: {liaison: on}
  1:
    rules: {liaison: 0.95, aspiration: 0.6, rounded-glide: as-w 0.6, close-front-rounded: 0.3, merged-nasals: 0.2}
  2:
    rules:
      liaison: 0.8
      aspiration: 0.8
      rounded-glide: as-w 0.9
      split-palatal: 0.9
      merged-nasals: 0.3
      unpacked-nasals: alveolar 0.7
      y-as-you: 0.6
      close-front-rounded: 0.9
      mid-front-rounded: as-in-bird 0.9
      stress-shift: first 0.3
      word-stress: on
    examples: {rue: "ɹ ˈu"}
  3:
    rules:
      liaison: 0.6
      english-consonant-letters: 0.3
      sounded-finals: 0.4
      sounded-h: 0.6
      nasals-as-spelled: 0.4
      l-as-spelled: 0.25
      aspiration: 0.95
      unpacked-nasals: alveolar 0.95
      stress-shift: first 0.7
      lax-vowels: 0.7
    examples: {hôtel: "h ˈoʊ t ə ɫ"}
  4:
    letter-to-sound: shared/english-reading-of-french.yaml
    reads: letters
    rules: {liaison: 0.3, stress-shift: first, lax-vowels: on}
    examples: {Nice: "n ˈaɪ s"}
