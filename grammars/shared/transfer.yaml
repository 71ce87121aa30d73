description: The five levels of a foreign accent, and the habits that several first languages carry into any second.

classes:
  Full: "[+syllabic -reduced]"

rules:
  retroflex-stops:
    rewrite: "{t, d} -> {ʈ, ɖ}"
    note: Alveolar stops are heard as the retroflex ones of the first language, not the dental ones.
    examples: {"t ˈɛ n": "ʈ ˈɛ n"}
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
  j-as-zh:
    rewrite: "dʒ -> ʒ"
    versions:
      not-initial: {rewrite: "dʒ -> ʒ // # _", examples: {"dʒ ˈɛ dʒ": "dʒ ˈɛ ʒ"}}
    note: The first language has a fricative where others have dʒ.
    examples: {"dʒ ˈɛ t": "ʒ ˈɛ t"}
  z-as-j:
    rewrite: "{z, ʒ} -> dʒ / _ V"
    note: The first language has no z, or has it only in loans, where it varies with dʒ.
    examples: {"z ˈɛ s t": "dʒ ˈɛ s t"}
  z-as-s:
    rewrite: "{z, ʒ, dʒ} -> {s, ʃ, tʃ}"
    versions:
      alveolar: {rewrite: "z -> s", examples: {"z ˈɛ s t": "s ˈɛ s t", "dʒ ˈɛ t": "dʒ ˈɛ t"}}
    note: The first language has no voiced sibilants.
    examples: {"z ˈɛ s t": "s ˈɛ s t"}
  l-vocalised:
    rewrite: ["ə l -> o / _ {C, #}", "l -> ∅ / {ɔ, o, oʊ, u, ʊ} _ {C, #}", "l -> w / V _ {C, #} // _ j"]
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
  final-n-dropping:
    rewrite: "n -> ∅ / V _ #"
    note: A final n is left only as a nasal colour of its vowel.
    examples: {"p ˈɛ n": "p ˈɛ"}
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
    versions:
      any-place: {rewrite: "{p, t, k, d} -> ∅ / V _ #", examples: {"b ˈɛ k": "b ˈɛ"}}
    note: A final t or d is left unreleased, and then left out.
    examples: {"b ˈɛ t": "b ˈɛ"}
  final-fricative-dropping:
    rewrite: "{v, z} -> ∅ / _ #"
    note: A weak fricative at the end of a word is left out.
    examples: {"l ˈɪ v": "l ˈɪ"}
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
      alveolar:
        rewrite: "z -> s / _ #"
        examples: {"f ˈɪ z": "f ˈɪ s"}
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
      stops:
        rewrite: "{b, d, ɡ, dʒ} -> {p, t, k, tʃ} / _ [-sonorant -voice]* #"
        examples: {"b ˈɛ d": "b ˈɛ t", "f ˈɪ z": "f ˈɪ z"}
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
      after-stops:
        rewrite: "∅ -> ə / {p, t, k, b, d, ɡ} _ #"
        examples: {"b ˈɛ t": "b ˈɛ t ə"}
  l-as-r:
    rewrite: "l -> ɾ"
    note: The first language has one liquid, a tap.
    examples: {"l ˈɛ t": "ɾ ˈɛ t"}
  native-r:
    note: The r is that of the first language.
    versions:
      uvular: {rewrite: "{ɹ, r} -> ʁ", examples: {"ɹ ˈɛ s t": "ʁ ˈɛ s t"}}
      trill: {rewrite: "{ɹ, ʁ, ʀ} -> r", examples: {"ɹ ˈɛ s t": "r ˈɛ s t"}}
      tap: {rewrite: "{ɹ, r, ʁ, ʀ} -> ɾ", examples: {"ɹ ˈɛ s t": "ɾ ˈɛ s t"}}
      trill-in-clusters: {rewrite: "{ɹ, ʁ, ʀ} -> r / C _", examples: {"p ɹ ˈɛ s": "p r ˈɛ s"}}
  s-voicing:
    note: In the first language, s is voiced before a voiced consonant.
    versions:
      all:
        rewrite: "s -> z / _ {m, n, l, b, d, ɡ, v}"
        examples: {"s l ˈɪ p": "z l ˈɪ p"}
      before-nasals: {rewrite: "s -> z / _ [+nasal]", examples: {"s m ˈɛ l": "z m ˈɛ l"}}
  v-as-b:
    rewrite: "v -> b"
    note: The first language does not tell v from b.
    examples: {"v ˈɛ s t": "b ˈɛ s t"}
  b-as-p:
    rewrite: "b -> p"
    note: The first language does not tell b from p by voice.
    examples: {"b ˈɛ t": "p ˈɛ t"}
  p-as-b:
    rewrite: "p -> b"
    note: The first language has no p, or none with a puff of air to tell it from b.
    examples: {"p ˈɛ n": "b ˈɛ n"}
  sh-as-s:
    rewrite: "ʃ -> s"
    note: The first language does not tell ʃ from s.
    examples: {"ʃ ˈɛ l": "s ˈɛ l"}
  s-before-i:
    rewrite: "s -> ʃ / _ {i, iː, ɪ}"
    note: In the first language, s is palatal before i.
    examples: {"s ˈi": "ʃ ˈi"}
  h-as-x:
    rewrite: "h -> x"
    note: The nearest sound to h in the first language is velar.
    examples: {"h ˈɛ n": "x ˈɛ n"}
  one-final-consonant:
    rewrite: "C C* -> ∅ / V [+consonantal] _ #"
    versions:
      or-glide: {rewrite: "C C* -> ∅ / V C _ #", examples: {"m ˈɪ w k": "m ˈɪ w"}}
    note: A word of the first language ends in at most one consonant, and the first of a cluster stays.
    examples: {"l ˈɪ ŋ k s": "l ˈɪ ŋ"}
  final-stopping:
    rewrite: "{f, v, s, z, ʃ, ʒ, tʃ, dʒ} -> {p, p, t, t, t, t, t, t} / V _ #"
    note: The only obstruents that end a word of the first language are p, t and k.
    examples: {"l ˈi f": "l ˈi p"}
  i-before-s:
    rewrite: "∅ -> ɪ / # _ s {p, t, ʈ, k}"
    versions:
      tense: {rewrite: "∅ -> i / # _ {s, z} [+consonantal]", examples: {"s n ˈo": "i s n ˈo"}}
    note: A vowel is put before s and a stop at the start of a word.
    examples: {"s k ˈɪ n": "ɪ s k ˈɪ n"}
  split-clusters:
    rewrite: "∅ -> ə / {p, b, k, ɡ, f} _ l"
    note: The first language has no such clusters, and a vowel divides an obstruent from l.
    examples: {"f l ˈɪ p": "f ə l ˈɪ p"}
  r-as-l:
    rewrite: "{ɹ, r, ʁ} -> l / _ V"
    note: The first language has no r, or everyday speech makes l of it.
    examples: {"ɹ ˈɛ s t": "l ˈɛ s t"}

accents:
  0: {note: Canonical.}
  1: {parent: 0, note: Near-native.}
  2: {parent: 1, note: Replaces the sounds that the first language lacks.}
  3: {parent: 2, note: Adds the first language's phonotactics and some of its spelling habits.}
  4: {parent: 3, note: Reads almost wholly by the first language's spelling.}
