name: gu-en
description: Gujarati speakers' English, from canonical (0) to the heaviest accent (4).
extends: [shared/english-learners.yaml, shared/gujarati-speakers.yaml]

rules:
  dental-stops:
    before: initial-th
    rewrite: "{θ, ð} -> {t̪ʰ, d̪}"
    note: The dental fricatives become Gujarati's dental stops, and so stay apart from t and d.
    examples: {"θ ˈɪ n": "t̪ʰ ˈɪ n"}

accents:
  0:
    rules: {weak-forms: on, the-and-to: on}
  1:
    note: Near-native, with British vowels and v for w.
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      strong-forms: 0.65
      short-o: 0.7
      final-a: 0.7
      unreduced-i: 0.2
      non-rhotic: unstressed 0.75
      broad-a: 0.65
      plain-o: all 0.7
      initial-th: 0.65
    examples: {west: "v ˈɛ s t"}
  2:
    note: Has dental stops for th, and retroflex t and d.
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      strong-forms: 0.8
      o-as-in-love: 0.2
      unreduced-i: on
      unreduced-vowels: rounded 0.3
      non-rhotic: unstressed 0.7
      vowel-plus-r: on
      broad-a: 0.7
      raising-before-nasals: 0.3
      short-u: as-schwa 0.65
      plain-e: 0.35
      dental-stops: 0.75
      initial-th: 0.7
    examples: {thin: "t̪ʰ ˈɪ n"}
  3:
    note: Trills every r that is sounded, and has dʒ for z.
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      strong-forms: on
      o-as-in-love: 0.7
      a-as-in-all: 0.3
      unreduced-vowels: rounded 0.7
      non-rhotic: all 0.7
      raising-before-nasals: 0.7
      short-u: as-schwa
      plain-o: all
      plain-e: 0.7
      dental-stops: on
    examples: {zero: "dʒ ˈɪ r o"}
  4:
    note: The heaviest accent, which also sounds silent letters and breaks up clusters.
    letter-to-sound: shared/gujarati-reading.yaml
    rules:
      weak-forms: 0.1
      the-and-to: 0.1
      short-o: on
      o-as-in-love: on
      a-as-in-all: on
      final-a: on
      unreduced-vowels: rounded
      sounded-ed: 0.7
      silent-letters: 0.7
      non-rhotic: off
      broad-a: off
      raising-before-nasals: off
      initial-th: on
    examples: {school: "i s k ˈu l"}
