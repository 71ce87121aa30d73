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
  1:
    rules:
      strong-forms: 0.6
      short-o: 0.2
      final-a: 0.2
      unreduced-i: 0.2
      broad-a: 0.2
      plain-o: all 0.2
    examples: {west: "v ˈɛ s t"}
  2:
    rules:
      strong-forms: 0.7
      short-o: 0.7
      o-as-in-love: 0.7
      final-a: 0.7
      unreduced-i: on
      unreduced-vowels: rounded 0.3
      non-rhotic: after-back-vowels 0.3
      vowel-plus-r: on
      broad-a: 0.7
      raising-before-nasals: 0.3
      plain-o: all 0.7
      plain-e: 0.7
      dental-stops: 0.7
    examples: {thin: "t̪ʰ ˈɪ n"}
  3:
    rules:
      strong-forms: on
      a-as-in-all: 0.3
      unreduced-vowels: rounded 0.7
      non-rhotic: after-back-vowels 0.7
      raising-before-nasals: 0.7
      plain-o: all
      dental-stops: on
    examples: {zero: "dʒ ˈɪ r o"}
  4:
    letter-to-sound: shared/gujarati-reading.yaml
    rules:
      short-o: on
      o-as-in-love: on
      a-as-in-all: on
      final-a: on
      unreduced-vowels: rounded
      sounded-ed: 0.7
      silent-letters: 0.7
      non-rhotic: all
      broad-a: off
      raising-before-nasals: off
    examples: {school: "i s k ˈu l"}
