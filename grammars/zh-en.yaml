name: zh-en
description: Mandarin speakers' English, from canonical (0) to the heaviest accent (4).
extends: [shared/english-learners.yaml, shared/mandarin-speakers.yaml, shared/english-habits.yaml]

rules:
  ow-before-n:
    rewrite: "aʊ -> ɑ / _ n"
    note: Down is fitted to the Mandarin rhyme ang.
    examples: {"d ˈaʊ n": "d ˈɑ n"}

# `make directions` fits the probabilities, and keeps each on its side of 0.5. Above it, a rule is typical of the level.
accents:
  1:
    note: Near-native, with a plain o and voiceless final fricatives.
    rules:
      weak-forms: 0.8
      the-and-to: 0.8
      weak-and: 0.54
      strong-forms: 0.76
      strong-article: 0.15
      short-o: 0.47
      a-as-in-all: 0.07
      final-a: 0.17
      unreduced-i: 0.32
      unreduced-vowels: rounded 0.23
      non-rhotic: all 0.4
      r-as-schwa: 0.21
      open-e: 0.22
      broad-a: 0.35
      short-a: as-e 0.04
      other-short-u: as-schwa 0.07
      short-ay: everywhere 0.19
      open-o: 0.46
      plain-o: all 0.85
      plain-e: 0.14
      schwa-as-e: 0.12
      close-o: 0.07
      close-e: 0.03
      lax-high-vowels: 0.05
      open-schwa: 0.03
      final-voicing: 0.06
      initial-th: 0.41
      voiceless-th: as-s 0.19
      w-as-v: 0.29
      l-vocalised: 0.06
      l-dropping: 0.07
      tense-vowels: 0.21
      velar-final-n: 0.08
      final-cluster: all 0.33
      final-stop-dropping: 0.3
      final-fricative-dropping: 0.04
      fricative-devoicing: all 0.95
      final-devoicing: all 0.15
      native-r: trill 0.07
      sh-as-s: 0.09
    examples:
      dogs: d ˈɑ ɡ s  # final z as s
  2:
    note: Replaces th, v, z, æ, ʌ and the lax vowels.
    rules:
      weak-forms: 0.4
      the-and-to: 0.4
      short-o: 0.87
      short-a: as-e 0.6
      short-u: as-a 0.53
      voiced-th: as-d 0.76
      voiceless-th: as-s 0.53
      v-as-w: 0.53
      z-as-s: 0.79
      tense-vowels: 0.53
    examples:
      think: s ˈi ŋ k  # θ as s
      very: w ˈɛ ɹ i   # v as w
      ship: ʃ ˈi p     # ɪ as i
      zoo: s ˈu        # z as s
  3:
    note: Turns final l into a vowel, shortens final clusters, and adds a vowel after a final stop.
    rules:
      weak-forms: 0.2
      the-and-to: 0.2
      final-a: 0.6
      unreduced-i: off
      unreduced-vowels: off
      r-as-schwa: off
      open-e: off
      broad-a: off
      short-ay: off
      schwa-as-e: off
      close-e: off
      final-voicing: off
      initial-th: off
      w-as-v: off
      l-vocalised: 0.74
      final-cluster: all 0.92
      final-fricative-dropping: off
      final-vowel: after-stops 0.53
      native-r: off
      sh-as-s: off
      h-as-x: 0.79
      nasal-by-vowel: 0.7
      ow-before-n: 0.74
    examples:
      milk: m ˈi w k ə  # l as a vowel
      bed: b ˈɛ d ə     # a vowel after a final stop
      last: l ˈɛ s      # a shorter cluster
      down: d ˈaʊ ŋ     # n as ŋ after a back vowel
      house: x ˈaʊ s    # h as x
  4:
    note: The heaviest accent, which also breaks up clusters and has no r after a vowel.
    letter-to-sound: shared/mandarin-reading.yaml
    rules:
      weak-forms: 0.1
      the-and-to: 0.1
      unreduced-vowels: rounded 0.77
      non-rhotic: all 0.6
      short-ay: 0.53
      split-clusters: 0.65
    examples:
      class: k ə l ˈɛ s  # a vowel in a cluster
