description: What learners of many first languages do to English. Each direction picks its rules and their versions.
phones: english
lexicon: cmudict

rules:
  # Running text. The language's marks.yaml says which words are weak, and marks none so at the end of a phrase.
  # A rule that looked past a word's end for that would make each accent's transducer several times as large.
  weak-forms:
    rewrite:
      - "{{ɑ, ɔ, ʊ} ɹ, ɝ} -> ɚ[-stress] / # ∅<+weak> (C) (ɹ) _"
      - "{æ, ʌ, ɑ, ʊ, ɛ} -> ə[-stress] / # ∅<+weak> (C) (ɹ) _"
      - "u -> ə[-stress] / # ∅<+weak> t _"
      - "V[+stress] -> [-stress] / # ∅<+weak> (C) (ɹ) _"
      - "ə -> ˈi / # ∅<+strong> ð _"
      - "ə -> ˈæ / # ∅<+strong> _"
    note: A function word loses its stress and its full vowel, and has them at the end of a phrase.
    examples: {"∅<+weak> ˈʌ v # t ˈi": "ə v # t ˈi", "∅<+strong> ə n d": "ˈæ n d"}
  the-and-to:
    rewrite: ["ə -> i / # ð _ # V", "ə -> u / # t _ # V"]
    note: Before a vowel, 'the' and 'to' keep a high one.
    examples: {"ð ə # ˈɛ n d": "ð i # ˈɛ n d"}
  weak-and:
    rewrite: "d -> ∅ / # {ə, æ}[-stress] n _ #"
    note: With no stress, 'and' loses its d, as it does for natives.
    examples: {"ə n d": "ə n", "ˈɛ n d": "ˈɛ n d"}

  # Spelling
  strong-forms:
    rewrite:
      - "ə<a> -> æ / # ({k, ð, h, ʃ}) _ {n (d), m, t, d, z, v, l} #"
      - "ə<o> -> u / _ #"
      - "ɚ<or, our> -> ɔ ɹ / # ({f, j}) _ #"
    versions:
      final-o:
        rewrite: "ə<o> -> u / _ #"
        note: All that is left to do where every vowel is read by its letter.
        examples: {"t ə<o>": "t u"}
    note: Function words such as than, your, to and onto are learned in their strong forms.
    examples: {"ð ə<a> n": "ð æ n", "d ə<o>": "d u", "j ɚ<our>": "j ɔ ɹ"}
  strong-article:
    rewrite: "ə<a> -> e / # _ #"
    versions:
      as-a: {rewrite: "ə<a> -> a / # _ #", note: The article has the value of its letter., examples: {"ə<a>": "a"}}
    note: The article is said like the name of its letter.
    examples: {"ə<a>": "e"}
  british-forms:
    rewrite: ["{ʌ, ə}<o> -> ɔ / # _ v #, # f ɹ _ m #", "{ʌ, ə}<a> -> ɔ / # w _ {t, z} #"]
    note: Of, from, was and what have the vowel of lot, as in British teaching.
    examples: {"w ˈʌ<a> t": "w ˈɔ t", "ˈʌ<o> v": "ˈɔ v", "s ˈʌ<o> n": "s ˈʌ n"}
  weak-prepositions:
    rewrite: "ʌ<o> -> ə / # _ v #, # f ɹ _ m #"
    note: Where they are not rounded, of and from have their weak vowel, even under stress.
    examples: {"ˈʌ<o> v": "ˈə v"}
  lax-function-words:
    rewrite: ["i<e> -> ɪ / # C _ #", "u<o> -> ʊ / _ #"]
    note: We, be, to, do and the like have a short vowel, as in their weak forms.
    examples: {"m ˈi<e>": "m ˈɪ", "d ˈu<o>": "d ˈʊ"}
  short-o:
    rewrite: ["ɑ<o, ou, au, aw> -> ɔ", "ɑ<a> -> ɔ / w _"]
    note: The vowels of lot, want and thought are rounded, as their letters and British teaching suggest.
    examples: {"h ˈɑ<o> t": "h ˈɔ t", "b ˈɑ<ou> t": "b ˈɔ t", "w ˈɑ<a> tʃ": "w ˈɔ tʃ", "f ˈɑ<a> ð ɚ": "f ˈɑ ð ɚ"}
  o-as-in-love:
    rewrite: "ʌ<o> -> ɔ"
    note: The o of love and money is read as a short o.
    examples: {"m ˈʌ<o> n i": "m ˈɔ n i"}
  long-o:
    rewrite: "oʊ<o> -> ɔ / _ C"
    note: The letter does not show that an o is long, so it is read short before a consonant.
    examples: {"p ˈoʊ<o> s t": "p ˈɔ s t"}
  a-as-in-all:
    rewrite: "ɔ<a> -> ɑ"
    note: The a of all and water is read as an a.
    examples: {"w ˈɔ<a> t ɚ": "w ˈɑ t ɚ"}
  final-a:
    rewrite: "ə<a> -> a / C _ #"
    note: A final a keeps its full value.
    examples: {"s ˈoʊ f ə<a>": "s ˈoʊ f a"}
  unreduced-i:
    rewrite: "ə<i, y> -> ɪ"
    note: An unstressed i is not reduced.
    examples: {"p ˈɛ n s ə<i> l": "p ˈɛ n s ɪ l"}
  unreduced-vowels:
    note: An unstressed vowel has the value of its letter. The articles are learned by ear.
    versions:
      all:
        rewrite: ["ə<a> -> a // # _ #", "ə<e> -> ɛ // _ #", "ə<o, io> -> ɔ", "ə<u, ou> -> ʊ"]
        examples: {"l ˈɛ m ə<o> n": "l ˈɛ m ɔ n"}
      rounded: {rewrite: ["ə<o> -> ɔ", "ə<u> -> ʊ"], examples: {"k ˈæ m p ə<u> s": "k ˈæ m p ʊ s"}}
  vowels-before-r:
    note: Fern, fir and fur each have the vowel of their letter.
    versions:
      all:
        rewrite: ["{ɝ, ɚ}<er, err, ear> -> ɛ ɹ", "{ɝ, ɚ}<ir, irr, yr> -> ɪ ɹ", "{ɝ, ɚ}<ur, urr> -> ʊ ɹ",
                  "{ɝ, ɚ}<or, orr, our> -> ɔ ɹ", "{ɝ, ɚ}<ar, arr> -> a ɹ"]
        examples: {"f ˈɝ<ir> s t": "f ˈɪ ɹ s t", "d ˈɑ k t ɚ<or>": "d ˈɑ k t ɔ ɹ"}
      stressed-er: {rewrite: "ɝ<er, err, ear> -> ɛ ɹ", examples: {"t ˈɝ<er> m": "t ˈɛ ɹ m"}}
      stressed:
        rewrite: ["ɝ<er, err, ear> -> ɛ ɹ", "ɝ<ir, irr, yr> -> ɪ ɹ", "ɝ<ur, urr> -> ʊ ɹ", "ɝ<or, orr, our> -> ɔ ɹ"]
        examples: {"f ˈɝ<ir> s t": "f ˈɪ ɹ s t"}
  s-as-spelled:
    rewrite: "z<s> -> s"
    note: The letter s is read as s, where English has z.
    examples: {"b ˈɪ z<s> i": "b ˈɪ s i", "z<z> ˈu": "z ˈu"}
  sounded-ed:
    rewrite: "∅<e> {t, d}<d> -> ɛ d / _ #"
    note: The ending -ed is read as a syllable.
    examples: {"w ˈɔ k ∅<e> t<d>": "w ˈɔ k ɛ d"}
  silent-letters:
    rewrite: ["∅<b> -> b", "∅<d> -> d", "∅<g> -> ɡ", "∅<k> -> k", "∅<l> -> l", "∅<p> -> p", "∅<s> -> s", "∅<t> -> t"]
    note: Silent consonant letters are sounded.
    examples: {"l ˈæ m ∅<b>": "l ˈæ m b"}
  letter-vowels:
    rewrite:
      - "V<a, aa> -> a"
      - "V<e> -> ɛ // _ #"
      - "V<i> -> ɪ"
      - "V<o, oa> -> ɔ // _ #"
      - "V<u> -> ʊ"
      - "{j<u>, w<o>, ə<l>} -> ∅"
    versions:
      full-syllables:
        rewrite: ["V<a, aa> -> a", "V<e> -> ɛ // _ #", "V<i> -> ɪ", "V<o, oa> -> ɔ // _ #", "V<u> -> ʊ", "w<o> -> ∅"]
        note: The same, but the last syllable of table keeps its vowel, and the u of music its j.
        examples: {"t ˈeɪ<a> b ə<l> l<l>": "t ˈa b ə l"}
    note: Each vowel letter has its continental value, whether English makes it long or short.
    examples: {"p ˈaɪ<i> l ə<o> t": "p ˈɪ l ɔ t", "m j<u> ˈu<u> z ɪ<i> k": "m ˈʊ z ɪ k"}
  sounded-e:
    rewrite: "∅<e> -> ə / C _"
    note: The first language has no silent e.
    examples: {"n ˈoʊ t ∅<e>": "n ˈoʊ t ə"}

  # Vowels
  non-rhotic:
    note: There is no r at the end of a syllable, as in British teaching.
    versions:
      all:
        rewrite: ["{ɝ, ɚ} -> {ɜ, ə} / _ {C, #}", "ɹ -> ə / {i, ɪ, ɛ, ʊ, u} _ {C, #}", "ɹ -> ∅ / V _ {C, #}"]
        examples: {"f ˈɑ ɹ m ɚ": "f ˈɑ m ə"}
      unstressed: {rewrite: "ɚ -> ə / _ {C, #}", examples: {"f ˈɑ ɹ m ɚ": "f ˈɑ ɹ m ə"}}
      after-back-vowels:
        rewrite: ["ɚ -> ə / _ {C, #}", "ɹ -> ∅ / {ɑ, ɔ} _ {C, #}"]
        examples: {"ˈɔ ɹ d ɚ": "ˈɔ d ə"}
      as-vowel:
        rewrite: ["{ɝ, ɚ} -> {ɜ, ɐ} / _ {C, #}", "ɹ -> ∅ / {ɑ, a} _ {C, #}", "ɹ -> ɐ / V _ {C, #}"]
        examples: {"m ˈɔ ɹ": "m ˈɔ ɐ", "f ˈɑ ɹ m ɚ": "f ˈɑ m ɐ"}
  r-as-schwa:
    rewrite: "ɹ -> ə / {ɑ, ɔ} _ {C, #}"
    note: What is left of an r at the end of a syllable is a glide to the centre.
    examples: {"m ˈɔ ɹ": "m ˈɔ ə"}
  vowel-plus-r:
    rewrite: "{ɝ, ɚ} -> {ɜ ɹ, ə ɹ}"
    note: An r-coloured vowel is split into a vowel and an r.
    examples: {"b ˈɝ d": "b ˈɜ ɹ d"}
  open-e:
    rewrite: "ɛ -> æ / _ C // _ {ɹ, l}"
    note: Bed and bad have one vowel, which is often the open one.
    examples: {"b ˈɛ d": "b ˈæ d"}
  open-er:
    rewrite: "ɜ -> ʌ"
    note: With no r, the vowel of bird falls in with that of bud.
    examples: {"b ˈɜ d": "b ˈʌ d"}
  weak-i:
    rewrite: "ə -> ɪ / C _ {t, d, s, z, n} #"
    note: The last vowel of minute, wanted and kitchen is ɪ, as in British teaching.
    examples: {"m ˈɪ n ə t": "m ˈɪ n ɪ t"}
  weak-a:
    rewrite: "æ[-stress] -> ə"
    note: Fluent learners reduce an unstressed æ, as natives do.
    examples: {"æ d m ˈɪ t": "ə d m ˈɪ t"}
  broad-a:
    rewrite: "æ -> a / _ {f, θ, s} {C, #}"
    note: Bath and last have an open a, as in British teaching.
    examples: {"l ˈæ s t": "l ˈa s t"}
  raising-before-nasals:
    rewrite: "æ -> ɛ / _ [+nasal]"
    versions:
      unstressed: {rewrite: "æ[-stress] -> ɛ / _ [+nasal]", examples: {"ð æ n": "ð ɛ n", "h ˈæ m": "h ˈæ m"}}
    note: Before a nasal, where natives raise it too, æ is heard as ɛ.
    examples: {"h ˈæ m": "h ˈɛ m"}
  short-a:
    note: The first language has no æ.
    versions:
      as-e: {rewrite: "æ -> ɛ", examples: {"b ˈæ d": "b ˈɛ d"}}
      as-a: {rewrite: "æ -> a", examples: {"b ˈæ d": "b ˈa d"}}
  short-u:
    note: The first language has no ʌ.
    versions:
      as-a: {rewrite: "ʌ -> a", examples: {"k ˈʌ p": "k ˈa p"}}
      as-schwa: {rewrite: "ʌ -> ə", examples: {"k ˈʌ p": "k ˈə p"}}
  short-ay:
    rewrite: "eɪ -> ɛ / _ C"
    versions:
      everywhere: {rewrite: "eɪ -> ɛ", examples: {"d ˈeɪ": "d ˈɛ"}}
    note: No syllable of the first language has both a diphthong and a final consonant.
    examples: {"n ˈeɪ m": "n ˈɛ m"}
  short-ow:
    rewrite: "aʊ -> a / _ C"
    note: In a closed syllable, the vowel of out loses its glide.
    examples: {"s ˈaʊ n d": "s ˈa n d"}
  short-eye:
    rewrite: "aɪ -> a / _ C"
    note: In a closed syllable, the vowel of time loses its glide.
    examples: {"t ˈaɪ m": "t ˈa m"}
  open-o:
    rewrite: "oʊ -> ɔ"
    note: Boat and bought have one vowel, the open one.
    examples: {"b ˈoʊ t": "b ˈɔ t"}
  plain-o:
    note: The vowel of boat does not glide.
    versions:
      all:
        rewrite: "oʊ -> o"
        examples: {"b ˈoʊ t": "b ˈo t"}
      unstressed: {rewrite: "oʊ[-stress] -> o", examples: {"w ˈɪ n d oʊ": "w ˈɪ n d o"}}
  plain-e:
    rewrite: "eɪ -> e"
    note: The vowel of late does not glide.
    examples: {"l ˈeɪ t": "l ˈe t"}
  schwa-as-e:
    rewrite: "{ə, ɜ} -> ɛ"
    versions:
      final: {rewrite: "ə -> ɛ / _ #", examples: {"ð ə": "ð ɛ", "ə t ˈæ k": "ə t ˈæ k"}}
    note: The first language has no ə, and its e is the nearest vowel.
    examples: {"ð ə": "ð ɛ"}
  close-o:
    rewrite: "ɔ -> o"
    note: The first language has one o, which is closer than that of law.
    examples: {"l ˈɔ": "l ˈo"}
  close-e:
    rewrite: "ɛ -> e"
    note: The first language has one e, which is closer than that of bed.
    examples: {"b ˈɛ d": "b ˈe d"}
  short-ee:
    rewrite: "ˈi -> ɪ / _ C #"
    note: With one i for ship and sheep, the long vowel comes out short in a closed syllable.
    examples: {"ʃ ˈi p": "ʃ ˈɪ p"}
  lax-high-vowels:
    rewrite: "{i, u} -> {ɪ, ʊ}"
    versions:
      back: {rewrite: "u -> ʊ / _ C", examples: {"f ˈu d": "f ˈʊ d", "f ˈi d": "f ˈi d"}}
    note: With no contrast of tense and lax, a tense vowel may come out lax anywhere.
    examples: {"f ˈu d": "f ˈʊ d"}
  central-ah:
    rewrite: "ɑ -> a"
    note: The first language has one a, which is further forward than that of father.
    examples: {"h ˈɑ t": "h ˈa t"}
  open-i:
    rewrite: "ɪ -> ɛ"
    note: The vowel of bit is heard as that of bet.
    examples: {"b ˈɪ t": "b ˈɛ t"}
  open-schwa:
    rewrite: "ə -> ʌ / _ #"
    note: At the end of a word, a weak vowel is made longer and more open.
    examples: {"s ˈoʊ f ə": "s ˈoʊ f ʌ"}
  strong-the:
    rewrite: "ə -> i / # ð _ #"
    note: The form that 'the' has before a vowel is used before a consonant too.
    examples: {"ð ə": "ð i"}

  # Consonants
  weak-h:
    rewrite: "h -> ∅ / # _ {ɝ, ɚ, ɪ {m, z}, æ {v, z, d}} #"
    note: Her, him, his and the forms of have lose their h, as they do for natives.
    examples: {"h ˈɪ z": "ˈɪ z", "h ˈɪ l": "h ˈɪ l"}
  weak-t:
    rewrite: "t -> ∅ / # {ɪ, (ð) {æ, ə}, b ʌ, n {ɑ, ɔ}} _ #"
    note: Fluent speakers do not release the t of it, at, that, but and not, and then it is not heard.
    examples: {"ð ˈæ t": "ð ˈæ", "k ˈæ t": "k ˈæ t"}
  affricated-tr:
    rewrite: "t -> tʃ / # _ ɹ"
    note: Fluent learners begin tree like chew, as many natives do.
    examples: {"t ɹ ˈi": "tʃ ɹ ˈi"}
  final-voicing:
    rewrite: "{p, t, k, θ, s} -> {b, d, ɡ, ð, z} / V _ #"
    versions:
      th:
        rewrite: "θ -> ð / V _ #"
        note: The spelling does not show whether a final th is that of smooth or that of tooth.
        examples: {"t ˈu θ": "t ˈu ð"}
    note: Where voice tells no final sounds apart, the next word may lend its own.
    examples: {"b ˈɛ t": "b ˈɛ d"}
  dental-stops:
    rewrite: "{θ, ð} -> {t̪ʰ, d̪}"
    note: The dental fricatives become the first language's dental stops, and so stay apart from t and d.
    examples: {"θ ˈɪ n": "t̪ʰ ˈɪ n"}
  initial-th:
    rewrite: "ð -> d / # _"
    note: The th of this and that, which is short and unstressed, is the first to become a stop.
    examples: {"ð ˈæ t": "d ˈæ t"}
  final-th:
    rewrite: "θ -> f / _ #"
    note: At the end of a word, where they sound most alike, θ is taken for f.
    examples: {"b ˈoʊ θ": "b ˈoʊ f"}
  voiced-th:
    note: The first language has no ð.
    versions:
      as-d: {rewrite: "ð -> d", examples: {"m ˈʌ ð ɚ": "m ˈʌ d ɚ"}}
      as-z: {rewrite: ["ð -> ∅ / _ z", "ð -> z"], examples: {"m ˈʌ ð ɚ": "m ˈʌ z ɚ"}}
  voiceless-th:
    note: The first language has no θ. Beside a sound like its replacement, one of the two is said.
    versions:
      as-s: {rewrite: ["θ -> ∅ / s _, _ s", "θ -> s"], examples: {"θ ˈɪ n": "s ˈɪ n", "m ˈʌ n θ s": "m ˈʌ n s"}}
      as-t: {rewrite: ["θ -> ∅ / {t, d} _", "θ -> t"], examples: {"θ ˈɪ n": "t ˈɪ n", "ˈeɪ t θ": "ˈeɪ t"}}
      as-f: {rewrite: "θ -> f", examples: {"θ ˈɪ n": "f ˈɪ n"}}
  final-tap:
    rewrite: "{t, d} -> ɾ / V _ #"
    note: Fluent learners tap a final t or d, as Americans do where a vowel follows.
    examples: {"ɡ ˈɛ t": "ɡ ˈɛ ɾ"}
  intrusive-k:
    rewrite: "z -> k s / ŋ _ #"
    note: The velum closes before the tongue leaves it, so that wings sounds like winks.
    examples: {"w ˈɪ ŋ z": "w ˈɪ ŋ k s"}
