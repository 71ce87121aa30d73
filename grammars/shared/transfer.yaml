description: The five levels of a foreign accent, and the habits that several first languages carry into any second.

classes:
  Full: "[+syllabic -reduced]"

rules:
  final-stress:
    rewrite:
      - "Full -> [+primary] / _ {C, ə}* #"
      - "V -> [-stress] / _ {C, V}* Full"
    note: The first language stresses the last full vowel of a word, and no other.
    examples: {"p ˈɛ n i": "p ɛ n ˈi", "ˈɪ n s ˌɛ k t": "ɪ n s ˈɛ k t"}
  h-dropping:
    rewrite: "h -> ∅"
    note: The first language has no h.
    examples: {"h ˈɪ l": "ˈɪ l"}
  w-as-v:
    rewrite: "w -> v"
    note: The first language does not tell w from v.
    examples: {"w ˈɛ s t": "v ˈɛ s t"}
  v-as-w:
    rewrite: "v -> w / _ V"
    note: The first language has w but no v.
    examples: {"v ˈɛ s t": "w ˈɛ s t"}
  z-as-s:
    rewrite: "{z, ʒ, dʒ} -> {s, ʃ, tʃ}"
    note: The first language has no voiced sibilants.
    examples: {"z ˈɛ s t": "s ˈɛ s t"}
  l-vocalised:
    rewrite: ["ə l -> o / _ {C, #}", "l -> ∅ / {ɔ, o, oʊ, u, ʊ} _ {C, #}", "l -> w / V _ {C, #}"]
    note: No syllable of the first language ends in l. It becomes a glide, which a rounded vowel absorbs.
    examples: {"b ˈɛ l t": "b ˈɛ w t", "p ˈi p ə l": "p ˈi p o"}
  raising-before-velars:
    rewrite: "{ɪ, ʊ, ʏ} -> {i, u, y} / _ {k, ɡ, ŋ}"
    note: Lax vowels rise first before a velar, which lifts the tongue.
    examples: {"v ˈɪ k t ɪ m": "v ˈi k t ɪ m"}
  tense-vowels:
    rewrite: "{ɪ, ʊ, ʏ} -> {i, u, y}"
    note: The first language has no lax high vowels.
    examples: {"f ˈɪ ʃ": "f ˈi ʃ"}
  velar-nasal:
    note: The first language has ŋ only before a velar stop.
    versions:
      with-stop:
        rewrite: "∅ -> ɡ / ŋ _ // _ {k, ɡ}"
        examples: {"z ˈɪ ŋ ə": "z ˈɪ ŋ ɡ ə"}
      as-n:
        rewrite: "ŋ -> n // _ {k, ɡ}"
        examples: {"k ˈɪ ŋ": "k ˈɪ n"}
  velar-final-n:
    rewrite: "n -> ŋ / V _ #"
    note: The tip of the tongue does not close for a final n.
    examples: {"p ˈɛ n": "p ˈɛ ŋ"}
  final-cluster:
    note: A cluster at the end of a word loses its last stop.
    versions:
      all:
        rewrite: ["{t, d} -> ∅ / {[-sonorant], n, l} _ #", "{p, k} -> ∅ / s _ #"]
        examples: {"v ˈɛ s t": "v ˈɛ s"}
      after-n:
        rewrite: "d -> ∅ / n _ #"
        note: The first to go is d after n, which has its place and its voice.
        examples: {"b l ˈɛ n d": "b l ˈɛ n"}
  final-stop-dropping:
    rewrite: "{t, d} -> ∅ / V _ #"
    note: A final t or d is left unreleased, and then left out.
    examples: {"b ˈɛ t": "b ˈɛ"}
  fricative-devoicing:
    note: Voice is hardest to keep up in a fricative at the end of a word.
    versions:
      all:
        rewrite: "[-sonorant +delayed] -> [-voice] / _ #"
        examples: {"l ˈɪ v": "l ˈɪ f"}
      sibilants:
        rewrite: "{z, ʒ, dʒ} -> {s, ʃ, tʃ} / _ #"
        examples: {"f ˈɪ z": "f ˈɪ s"}
      labial:
        rewrite: "v -> f / _ #"
        examples: {"l ˈɪ v": "l ˈɪ f"}
  final-devoicing:
    direction: right-to-left
    note: The obstruents at the end of a word are voiceless, from the last one backwards.
    versions:
      all:
        rewrite: "[-sonorant] -> [-voice] / _ [-sonorant -voice]* #"
        examples: {"b ˈɛ d": "b ˈɛ t", "l ˈɛ ɡ z": "l ˈɛ k s"}
      velar:
        rewrite: "ɡ -> k / _ #"
        note: Of the stops, ɡ loses its voice first, since it leaves the least room for air.
        examples: {"l ˈɛ ɡ": "l ˈɛ k"}
  medial-devoicing:
    rewrite: "[-sonorant] -> [-voice] / _ [-sonorant] V, [-sonorant] _ V"
    note: Inside a word, too, a syllable ends voiceless, and the obstruent after it loses its voice as well.
    examples: {"f ɹ ˈɪ z b i": "f ɹ ˈɪ s p i"}
  cluster-devoicing:
    rewrite: "[-sonorant] -> [-voice] / _ [-sonorant -voice]"
    note: An obstruent is voiceless before a voiceless one.
    examples: {"ˈɛ b s ə n t": "ˈɛ p s ə n t"}
  final-vowel:
    note: Words of the first language do not end in an obstruent, so a vowel is added.
    versions:
      all:
        rewrite: "∅ -> ə / [-sonorant] _ #"
        examples: {"b ˈɛ t": "b ˈɛ t ə"}
      after-voiced:
        rewrite: "∅ -> ə / [-sonorant +voice] _ #"
        examples: {"l ˈɪ v": "l ˈɪ v ə"}
      after-voiced-stops:
        rewrite: "∅ -> ə / {b, d, ɡ} _ #"
        examples: {"l ˈɛ ɡ": "l ˈɛ ɡ ə"}
  native-r:
    note: The r is that of the first language.
    versions:
      uvular: {rewrite: "{ɹ, r} -> ʁ", examples: {"ɹ ˈɛ s t": "ʁ ˈɛ s t"}}
      trill: {rewrite: "{ɹ, ʁ, ʀ} -> r", examples: {"ɹ ˈɛ s t": "r ˈɛ s t"}}
      trill-in-clusters: {rewrite: "{ɹ, ʁ, ʀ} -> r / C _", examples: {"p ɹ ˈɛ s": "p r ˈɛ s"}}

accents:
  0: {note: Canonical.}
  1: {parent: 0, note: Near-native.}
  2: {parent: 1, note: Replaces the sounds that the first language lacks.}
  3: {parent: 2, note: Adds the first language's phonotactics and some of its spelling habits.}
  4: {parent: 3, note: Reads almost wholly by the first language's spelling.}
