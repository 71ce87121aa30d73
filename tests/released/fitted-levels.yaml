description: de-en, with probabilities fitted to speakers.
extends: de-en
accents:
  1:
    note: Near-native, with British vowels, no r after a vowel, and final fricatives that fade. Fitted to 108 words of 6 speakers.
    rules:
      strong-forms: 0.8
      short-o: 0.06
      unreduced-i: 0.2
      non-rhotic: all 0.02
      vowel-plus-r: 0.32
      short-a: as-e 0.39
      plain-o: unstressed 0.85
      initial-th: 0.15
      voiceless-th: as-s 0.29
      w-as-v: 0.26
      final-cluster: after-n 0.7
      fricative-devoicing: all 0.09
      final-devoicing: all 0.26
      medial-devoicing: 0.06
      r-vocalised: 0.38
  2:
    note: "Replaces th, w, æ and ʌ, and devoices final obstruents. Fitted to 108 words of 6 speakers."
    rules:
      strong-forms: 0.7
      short-o: 0.05
      a-as-in-all: 0.02
      final-a: 0.3
      unreduced-i: on
      unreduced-vowels: rounded 0.01
      vowels-before-r: stressed-er 0.7
      non-rhotic: unstressed 0.03
      vowel-plus-r: 0.76
      short-a: as-e 0.72
      short-u: as-schwa 0.05
      plain-o: all 0.7
      initial-th: 0.19
      final-th: 0.3
      voiced-th: as-d 0.64
      voiceless-th: as-s 0.87
      intrusive-k: 0.3
      w-as-v: 0.77
      final-cluster: after-n 0.3
      fricative-devoicing: all 0.25
      final-devoicing: all 0.72
      medial-devoicing: 0.08
      native-r: uvular 0.01
      voiceless-affricate: 0.08
      r-vocalised: 0.59
  3:
    rules:
      vowel-plus-r: on
      medial-devoicing: 0.7
      voiceless-affricate: on
