description: de-en, with probabilities fitted to speakers.
extends: de-en
accents:
  speaker-1:
    parent: 2
    note: Fitted to 18 words.
    rules:
      short-o: 0.23
      a-as-in-all: 0.1
      unreduced-vowels: rounded 0.06
      non-rhotic: unstressed 0.14
      short-a: as-e 0.96
      short-u: as-schwa 0.23
      initial-th: 0.33
      voiced-th: as-d 0.93
      voiceless-th: as-s 0.97
      w-as-v: 0.79
      fricative-devoicing: all 0.75
      final-devoicing: all 0.87
      medial-devoicing: 0.23
      native-r: uvular 0.04
      voiceless-affricate: 0.33
      r-vocalised: 0.61
  O-Brien:
    parent: 1
    note: Fitted to 18 words.
    rules:
      short-o: 0.25
      non-rhotic: all 0.09
      short-a: as-e 0.61
      voiceless-th: as-s 0.01
      w-as-v: 0.01
      fricative-devoicing: all 0.22
      final-devoicing: all 0.23
  Anna Maria:
    parent: 1
    note: Fitted to 18 words.
    rules:
      short-o: 0.25
      non-rhotic: all 0.09
      vowel-plus-r: 0.8
      short-a: as-e 0.9
      voiceless-th: as-s 0.67
      w-as-v: 0.38
      fricative-devoicing: all 0.79
      final-devoicing: all 0.62
      r-vocalised: 0.57
  no:
    parent: 2
    note: Fitted to 18 words.
    rules:
      short-o: 0.23
      a-as-in-all: 0.1
      unreduced-vowels: rounded 0.06
      non-rhotic: unstressed 0.14
      vowel-plus-r: 0.6
      short-a: as-e 0.67
      short-u: as-schwa 0.23
      initial-th: 0.69
      voiced-th: as-d 0.29
      voiceless-th: as-s 0.97
      w-as-v: 0.79
      fricative-devoicing: all 0.23
      final-devoicing: all 0.67
      medial-devoicing: 0.23
      native-r: uvular 0.04
      voiceless-affricate: 0.33
      r-vocalised: 0.46
