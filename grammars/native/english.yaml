name: native-english
description: How native speakers of American English vary. A diagnosis counts none of this as an error.
phones: english
open: true
lexicon: english-forms.tsv

# Each rule may apply or not at each place. Length, aspiration, nasalisation and other marks are ignored anyway.
# Changes that some natives make, but that are also the marks of a foreign accent, are left out on purpose:
# ð as d, final z as s, ɪ as i, and æ as ɛ or a.
classes:
  Stressed: "[+stress]"
  Weak: "[+syllabic -stress]"

rules:
  # Vowels
  weak-vowels:
    rewrite:
      - "{ɪ, ɛ, ʊ}[-stress] -> ə / Stressed []* _ C, _ C []* Stressed"
      - "ə -> ɪ / _ C"
    note: Unstressed vowels merge, so that rabbit rhymes with abbot.
    examples: {"ɹ ˈæ b ɪ t": "ɹ ˈæ b ə t"}
  low-back-merger:
    rewrite: ["ɔ -> ɑ | ɒ // _ ɹ", "ɑ -> ɒ | ɔ // _ ɹ"]
    note: Many speakers have one vowel in cot and caught, and the others share out the words in different ways.
    examples: {"k ˈɔ t": "k ˈɑ t"}
  low-vowel-shifts:
    rewrite: ["ɑ -> a", "ɔ -> ɑ ʊ | ɔ ʊ | a ʊ // _ ɹ"]
    note: The Northern cities front the vowel of cot, and the South makes that of caught glide up.
    examples: {"k ˈɑ t": "k ˈa t"}
  vowels-before-r:
    rewrite: "{ɔ, ɪ, ɛ, ʊ} -> {o, i, e, u} / _ ɹ"
    note: Tense and lax vowels do not contrast before r.
    examples: {"d ˈɔ ɹ": "d ˈo ɹ"}
  r-coloured-vowels:
    rewrite: ["{ɝ, ɚ} -> ɚ | ɝ | ɹ | ə ɹ | ɜ ɹ | ɚ ɹ | ɝ ɹ", "ɹ -> ɚ | ə ɹ / V _ {C, #}"]
    note: The vowel of bird and letter is written in many ways, and so is the glide into r.
    examples: {"b ˈɝ d": "b ˈɜ ɹ d"}
  non-rhotic:
    rewrite: ["{ɝ, ɚ} -> ɜ | ə / _ {C, #}", "ɹ -> ∅ / V _ {C, #}"]
    note: In New England, New York and parts of the South, a syllable does not end in r.
    examples: {"k ˈɑ ɹ": "k ˈɑ"}
  short-a-tensing:
    rewrite: "æ -> ɛ | ɛ ə | e ə | æ ə / _ [+nasal]"
    note: Before a nasal, æ is raised and often glides.
    examples: {"h ˈæ m": "h ˈɛ ə m"}
  velar-raising:
    rewrite: ["ɪ -> i / _ ŋ", "{æ, ɛ} -> eɪ | æ ɪ | ɛ ɪ / _ {ŋ, ɡ}"]
    note: Front vowels rise before a voiced velar, as in sing, sang and leg.
    examples: {"s ˈɪ ŋ": "s ˈi ŋ"}
  pin-pen-merger:
    rewrite: "ɛ -> ɪ / _ {n, m}"
    note: In the South, pen sounds like pin.
    examples: {"p ˈɛ n": "p ˈɪ n"}
  plain-mid-vowels:
    rewrite: ["eɪ -> e | ɛ ɪ", "oʊ -> o | ə ʊ | ɔ ʊ | ʌ ʊ"]
    note: The vowels of late and boat glide little in the North, and start lower in the South.
    examples: {"l ˈeɪ t": "l ˈe t"}
  wide-diphthongs:
    rewrite: ["aɪ -> ɑ ɪ", "aʊ -> æ ʊ | ɑ ʊ", "ɔɪ -> o ɪ"]
    note: The first part of a diphthong varies by region.
    examples: {"k ˈaʊ": "k ˈæ ʊ"}
  canadian-raising:
    rewrite: "{aɪ, aʊ} -> {ʌ ɪ, ʌ ʊ} / _ [-voice]"
    note: Before a voiceless consonant, the diphthongs of price and mouth start higher.
    examples: {"p ɹ ˈaɪ s": "p ɹ ˈʌ ɪ s"}
  glide-weakening:
    rewrite: "aɪ -> a | ɑ | a ə / _ {[+voice], #}"
    note: In the South, the vowel of ride does not glide.
    examples: {"ɹ ˈaɪ d": "ɹ ˈa d"}
  gliding-high-vowels:
    rewrite: ["i[+stress] -> ɪ i | ə i", "u -> ʊ u | ɪ u | ə u"]
    note: The vowels of fleece and goose begin lower than they end.
    examples: {"f l ˈi s": "f l ɪ ˈi s"}
  back-vowel-fronting:
    rewrite: "{u, ʊ} -> {ʉ, ɵ}"
    note: The vowels of goose and foot are often central.
    examples: {"ɡ ˈu s": "ɡ ˈʉ s"}
  happy-laxing:
    rewrite: "i[-stress] -> ɪ / Stressed []* _ #"
    note: Some older and Southern speakers end happy with the vowel of kit.
    examples: {"h ˈæ p i": "h ˈæ p ɪ"}
  breaking:
    rewrite: "∅ -> ə / {ɪ, ɛ, æ, ɔ, ʊ}[+stress] _ C, V _ l"
    note: A stressed lax vowel may glide to the centre, and any vowel does so before l.
    examples: {"f ˈi l": "f ˈi ə l"}

  # Consonants
  flapping:
    rewrite: ["{t, d} -> ɾ / {V, ɹ} _ (#) V", "n t -> n | ɾ | n ɾ / V _ Weak"]
    note: Between vowels, t and d are a tap. The second vowel may begin the next word of the same row.
    examples: {"s ˈɪ t i": "s ˈɪ ɾ i"}
  glottalling:
    rewrite: ["t -> ʔ / [+sonorant] _ {C, #, ə n}", "∅ -> ʔ / V _ {p, t, k} {C, #}, # _ V"]
    note: A glottal stop replaces t and reinforces p, t and k at the end of a syllable, and may begin a vowel.
    examples: {"b ˈʌ t ə n": "b ˈʌ ʔ ə n"}
  syllabic-consonants:
    rewrite: "ə -> ∅ / C _ {l, n, m}"
    note: A sonorant takes the place of a weak vowel, as in bottle and button.
    examples: {"b ˈɑ t ə l": "b ˈɑ t l"}
  cluster-reduction:
    rewrite: ["t -> ∅ / {s, f, k, p, ʃ, n} _ {C, #}", "d -> ∅ / {n, l, z, v} _ {C, #}", "k -> ∅ / s _ {C, #} // # s _"]
    note: A stop is lost from a final cluster in running speech.
    examples: {"l ˈæ s t": "l ˈæ s"}
  intrusive-stop:
    rewrite: ["∅ -> t / n _ {s, θ}", "∅ -> d / n _ z", "∅ -> p / m _ {f, θ, s}", "∅ -> k / ŋ _ {θ, s}"]
    note: A stop grows between a nasal and a fricative, so that prince sounds like prints.
    examples: {"p ɹ ˈɪ n s": "p ɹ ˈɪ n t s"}
  affrication:
    rewrite: ["{t, d} -> {tʃ, dʒ} / _ ɹ", "s -> ʃ / _ t ɹ"]
    note: Tree and dream begin like cheese and jeep.
    examples: {"t ɹ ˈi": "tʃ ɹ ˈi"}
  tapped-r:
    rewrite: "ɹ -> ɾ / θ _"
    note: After θ, as in throw, the tongue taps on its way back.
    examples: {"θ ɹ ˈoʊ": "θ ɾ ˈoʊ"}
  nasal-assimilation:
    rewrite: ["n -> m / _ {p, b}", "n -> ŋ / _ {k, ɡ}", "{m, n} -> ɱ / _ {f, v}"]
    note: A nasal takes the place of the next consonant.
    examples: {"ˈɪ n p ʊ t": "ˈɪ m p ʊ t"}
  th-assimilation:
    rewrite: "ð -> n / n # _"
    note: After a word that ends in n, as in "on that", ð is a dental nasal.
    examples: {"ˈɑ n # ð ˈæ t": "ˈɑ n # n ˈæ t"}
  which-and-witch:
    rewrite: "h w -> ʍ | w"
    note: Few speakers tell which from witch.
    examples: {"h w ˈɪ tʃ": "w ˈɪ tʃ"}

  # One sound, written in several ways
  english-consonants:
    rewrite: ["l -> ɫ", "ɹ -> ɻ", "h -> ɦ"]
    note: Dark l, retroflex r and breathy h have letters of their own.
    examples: {"b ˈɛ l": "b ˈɛ ɫ"}
  off-glides:
    rewrite: ["{eɪ, aɪ, ɔɪ} -> {e i, a i, ɔ i}", "{oʊ, aʊ} -> {o u, a u}", "ɪ -> i | j / V _", "ʊ -> u | w / V _"]
    note: The end of a diphthong is written with either high vowel.
    examples: {"n ˈaʊ": "n ˈa u"}
  doubled-vowels:
    rewrite: "V=1 -> =1 =1"
    note: A long vowel may be written twice.
    examples: {"s ˈi": "s ˈi ˈi"}
  strut-and-schwa:
    rewrite: ["ʌ -> ə | ɐ | ɜ", "ə -> ʌ | ɐ | ɜ | ɘ"]
    note: The vowels of cut and sofa differ in little but stress.
    examples: {"k ˈʌ t": "k ˈɐ t"}
  mid-e:
    rewrite: "ɛ -> e"
    note: The vowel of bed lies between the two letters, and British dictionaries write it e.
    examples: {"b ˈɛ d": "b ˈe d"}
  central-vowels:
    rewrite: ["ɪ -> ɨ | ᵻ", "a -> ɐ"]
    note: A centralised vowel may have a letter of its own.
    examples: {"ɹ ˈoʊ z ɪ z": "ɹ ˈoʊ z ɨ z"}
  foreign-consonants:
    rewrite: ["ʁ -> ʀ | χ | ɣ", "r -> ɾ", "ʝ -> dʒ | ʒ | ɟ", "x -> χ", "ʋ -> v"]
    note: A learner's own r, y and h are written with any of the letters near them.
    examples: {"ʝ ˈɛ t": "dʒ ˈɛ t"}

accents:
  native:
    note: What a learner may be aiming at. These rules come before the learner's own.
    rules:
      weak-vowels: optional
      low-back-merger: optional
      low-vowel-shifts: optional
      vowels-before-r: optional
      r-coloured-vowels: optional
      non-rhotic: optional
      short-a-tensing: optional
      velar-raising: optional
      pin-pen-merger: optional
      plain-mid-vowels: optional
      wide-diphthongs: optional
      canadian-raising: optional
      glide-weakening: optional
      gliding-high-vowels: optional
      back-vowel-fronting: optional
      happy-laxing: optional
      breaking: optional
      flapping: optional
      glottalling: optional
      syllabic-consonants: optional
      cluster-reduction: optional
      intrusive-stop: optional
      affrication: optional
      tapped-r: optional
      nasal-assimilation: optional
      th-assimilation: optional
      which-and-witch: optional
  heard:
    note: These come after them.
    rules:
      english-consonants: optional
      off-glides: optional
      doubled-vowels: optional
      strut-and-schwa: optional
      mid-e: optional
      central-vowels: optional
      foreign-consonants: optional
