name: hi-en
description: Hindi speakers' English, from canonical (0) to the heaviest accent (4).
extends: shared/english-habits.yaml

# `make directions` fits the probabilities, and keeps each on its side of 0.5. Above it, a rule is typical of the level.
accents:
  1:
    note: Near-native, with British vowels and v for w.
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      weak-and: 0.91
      strong-forms: 0.89
      strong-article: 0.15
      short-o: 0.91
      o-as-in-love: 0.12
      a-as-in-all: 0.15
      final-a: 0.15
      unreduced-vowels: all 0.08
      non-rhotic: all 0.47
      broad-a: 0.33
      short-a: as-e 0.09
      other-short-a: as-a 0.04
      short-ay: everywhere 0.31
      open-o: 0.45
      plain-o: all 0.8
      plain-e: 0.11
      schwa-as-e: 0.08
      close-o: 0.06
      close-e: 0.04
      lax-high-vowels: 0.04
      central-ah: 0.12
      open-schwa: 0.06
      final-voicing: 0.23
      initial-th: 0.53
      voiceless-th: as-t 0.1
      h-dropping: 0.13
      w-as-v: 0.55
      v-as-w: 0.15
      z-as-s: 0.4
      tense-vowels: 0.14
      final-cluster: all 0.46
      final-stop-dropping: 0.41
      final-fricative-dropping: 0.09
      fricative-devoicing: all 0.14
      final-devoicing: all 0.12
      native-r: trill 0.07
      p-as-b: 0.4
      sh-as-s: 0.08
    examples:
      west: v ˈɛ s t  # w as v
      go: ɡ ˈo        # oʊ as o
  2:
    note: Has dental stops for th, and a plain e.
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      final-a: 0.7
      short-u: as-schwa 0.55
      plain-e: 0.53
      dental-stops: 0.56
    examples:
      thin: t̪ʰ ˈɪ n  # θ as a dental stop
      this: d̪ ˈɪ s   # ð as a dental stop
      day: d ˈe       # eɪ as e
  3:
    note: Has retroflex t and d, trills r, and puts a vowel before s and a stop.
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      o-as-in-love: 0.9
      unreduced-i: 0.67
      unreduced-vowels: off
      vowel-plus-r: 1
      broad-a: off
      short-a: off
      schwa-as-e: off
      close-e: off
      central-ah: off
      final-voicing: off
      voiceless-th: off
      retroflex-stops: 0.53
      h-dropping: off
      v-as-w: off
      tense-vowels: off
      velar-nasal: with-stop 0.54
      final-fricative-dropping: off
      native-r: trill 0.92
      p-as-b: off
      sh-as-s: off
      i-before-s: 0.6
    examples:
      today: ʈ ə ɖ ˈe       # retroflex t and d
      red: r ˈɛ ɖ           # a trill; a final d keeps its voice
      school: ɪ s k ˈu l    # a vowel before s and a stop
      singer: s ˈɪ ŋ ɡ ə r  # ŋ with ɡ
  4:
    note: The heaviest accent, which also has dʒ for z, and reads more vowels by their letters.
    rules:
      weak-forms: 0.1
      the-and-to: 0.1
      a-as-in-all: 0.71
      unreduced-vowels: rounded 0.84
      z-as-j: 0.68
    examples:
      zoo: dʒ ˈu  # z as dʒ
