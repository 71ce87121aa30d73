description: de-en, with probabilities fitted to speakers.
extends: de-en
accents:
  fitted:
    parent: 2
    note: Fitted to 216 words of 12 speakers.
    rules:
      short-o: 0.03
      a-as-in-all: 0.01
      unreduced-vowels: rounded 0.01
      non-rhotic: unstressed 0.01
      vowel-plus-r: 0.55
      short-a: as-e 0.56
      short-u: as-schwa 0.03
      initial-th: 0.15
      voiced-th: as-d 0.33
      voiceless-th: as-s 0.58
      final-stress: 0.01
      w-as-v: 0.53
      v-as-w: 0.02
      fricative-devoicing: all 0.11
      final-devoicing: all 0.49
      medial-devoicing: 0.05
      native-r: off
      voiceless-affricate: 0.04
      r-vocalised: 0.52
