name: hi-en
description: Hindi speakers' English, from canonical (0) to the heaviest accent (4).
extends: shared/english-habits.yaml

# `make directions` fits the weights and probabilities. A rule above 0.5 is typical of its level, and stays so.
accents:
  0:
    weight: 0.99
  1:
    note: Near-native, with British vowels and v for w.
    weight: 3.36
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      weak-and: 0.89
      strong-forms: 0.93
      strong-article: 0.11
      british-forms: 0.03
      weak-prepositions: 0.84
      lax-function-words: 0.03
      short-o: 0.85
      long-o: 0.2
      a-as-in-all: 0.15
      unreduced-i: 0.12
      unreduced-vowels: rounded 0.12
      s-as-spelled: 0.35
      non-rhotic: all 0.38
      weak-i: 0.05
      weak-a: 0.09
      raising-before-nasals: unstressed 0.28
      short-a: as-e 0.03
      other-short-a: as-a 0.06
      short-ay: everywhere 0.27
      short-ow: 0.31
      open-o: 0.24
      plain-o: all 0.88
      schwa-as-e: final 0.03
      close-o: 0.06
      close-e: 0.05
      central-ah: 0.06
      open-schwa: 0.06
      weak-h: 0.07
      weak-t: 0.23
      final-voicing: 0.06
      initial-th: 0.55
      voiceless-th: as-t 0.3
      final-tap: 0.03
      w-as-v: 0.62
      v-as-w: 0.35
      j-as-zh: not-initial 0.31
      final-cluster: all 0.31
      fricative-devoicing: all 0.37
      final-devoicing: all 0.11
      native-r: trill 0.08
      p-as-b: 0.15
      sh-as-s: 0.03
    examples:
      west: v ˈɛ s t  # w as v
      go: ɡ ˈo        # oʊ as o
  2:
    note: Has dental stops for th, and a plain e.
    weight: 0.43
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      british-forms: 0.67
      weak-prepositions: off
      final-a: 0.85
      broad-a: 0.84
      short-u: as-schwa 0.58
      plain-e: 0.55
      dental-stops: 0.55
    examples:
      thin: t̪ʰ ˈɪ n  # θ as a dental stop
      this: d̪ ˈɪ s   # ð as a dental stop
      day: d ˈe       # eɪ as e
      last: l ˈa s t  # a broad a
  3:
    note: Has retroflex t and d, trills r, and puts a vowel before s and a stop.
    weight: 0.13
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      weak-and: 0.09
      strong-forms: on
      british-forms: on
      short-o: on
      final-a: on
      unreduced-i: 0.77
      unreduced-vowels: off
      vowel-plus-r: on
      broad-a: on
      short-u: as-schwa
      plain-o: all
      plain-e: on
      central-ah: off
      dental-stops: on
      retroflex-stops: 0.55
      w-as-v: on
      v-as-w: off
      velar-nasal: with-stop 0.59
      native-r: trill 0.89
      i-before-s: 0.67
    examples:
      today: ʈ ə ɖ ˈe       # retroflex t and d
      red: r ˈɛ ɖ           # a trill; a final d keeps its voice
      school: ɪ s k ˈu l    # a vowel before s and a stop
      singer: s ˈɪ ŋ ɡ ə r  # ŋ with ɡ
      money: m ˈə n i       # ʌ as ə
  4:
    note: The heaviest accent, which also has dʒ for z, and reads more vowels by their letters.
    weight: 0.09
    rules:
      weak-forms: off
      the-and-to: off
      weak-and: off
      a-as-in-all: 0.82
      unreduced-vowels: rounded
      z-as-j: 0.85
      fricative-devoicing: off
    examples:
      zoo: dʒ ˈu  # z as dʒ
