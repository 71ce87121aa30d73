description: German letter-to-sound rules.
letters: a b c d e f g h i j k l m n o p q r s t u v w x y z ä ö ü ß
classes:
  Vowel: <a> <e> <i> <o> <u> <y> <ä> <ö> <ü>
  Single: <b> <d> <f> <g> <k> <l> <m> <n> <p> <r> <s> <t> <v> <z> <ß>
  Onset: <b> <d> <f> <g> <h> <k> <p> <w> <z>
  Back: a aː ɔ oː ʊ uː aʊ

rules:
  letters:
    note: Each group of letters has its German sound. The longest group wins, and then the first line that fits.
    rewrite:
      # Affixes
      - "{<ge>, <be>} -> {ɡ ə, b ə} / # _ {Onset, <s>, <t>, {<l>, <m>, <n>, <r>} Vowel}"
      - "<nge> -> n ɡ ə / _ {Onset, <s> {<c>, <p>, <t>}, <t> {<a>, <r>}, <l> {<a>, <e>}}"
      - "{<ver>, <zer>} -> {f ɛ ʁ +, ts ɛ ʁ +} / # _"
      - "<vor> -> f oː ʁ"
      - "<ig> -> ɪ ç / _ {<s>, <t>, <k>, #}"
      - "<tion> -> ts j ˈoː n"
      # A vowel is long if it is doubled, before h, or at the end of a syllable.
      - "{<ei>, <ai>, <ey>, <ay>, <eu>, <äu>, <au>} -> {aɪ, aɪ, aɪ, aɪ, ɔʏ, ɔʏ, aʊ}"
      - "{<aa>, <ee>, <ie>, <oo>, <ou>} -> {aː, eː, iː, oː, uː}"
      - "<i> -> ɪ / _ <g>"
      - "Vowel -> {aː, eː, iː, oː, uː, yː, ɛː, øː, yː} / _ Single Vowel, _ {<h>, <ß>}"
      - "{<a>, <e>, <i>, <o>, <u>, <y>} -> {a, eː, iː, oː, uː, iː} / _ {Vowel, #}"
      - "Vowel -> {a, ɛ, ɪ, ɔ, ʊ, ʏ, ɛ, œ, ʏ}"
      # Consonants
      - "{<sch>, <sh>, <tsch>, <tch>, <ch>, <ck>, <ng>} -> {ʃ, ʃ, tʃ, tʃ, ç, k, ŋ}"
      - "{<th>, <dt>, <ph>, <pf>, <qu>, <ss>, <tz>, <ts>} -> {t, t, f, pf, k v, s s, ts, ts}"
      - "{<sp>, <st>} -> {ʃ p, ʃ t} / # ({<ge>, <be>, <ver>}) _"
      - "<s> -> ʃ / {Onset, <l>, <m>, <n>, <r>} _ {<p>, <t> {<a>, <ä>, <o>, <ö>, <ü>, <r>, <ell>, <eh>, <ei>}}"
      - "<s> -> z / {#, Vowel, <l>, <m>, <n>, <r>} _ Vowel"
      - "<c> -> ts / _ {<e>, <i>, <y>, <ä>}"
      - "<h> -> ∅ / Vowel _ // _ {<a>, <ä>, <o>, <ö>, <ü>, <ei>}"
      - "<y> -> j / # _"
      - "<v> -> v / Vowel _ Vowel"
      - "{<b>, <c>, <d>, <f>, <g>, <h>, <j>, <k>, <l>, <m>, <n>} -> {b, k, d, f, ɡ, h, j, k, l, m, n}"
      - "{<p>, <q>, <r>, <s>, <ß>, <t>, <v>, <w>, <x>, <z>} -> {p, k, ʁ, s, s, t, f, v, k s, ts}"
    examples: {Birmingham: b ɪ ʁ m ɪ ŋ h a m, Stuhl: ʃ t uː l, Zeitung: ts aɪ t ʊ ŋ}
  first-stress:
    note: The first full vowel after any prefix is stressed.
    rewrite: "V[-reduced] -> [+stress] / {#, +, # C ə} C* _ // _ ʁ +"
    examples: {b ɪ t ɛ: b ˈɪ t ɛ}
  no-boundaries:
    note: The boundary after a prefix has no sound.
    rewrite: "+ -> ∅"
    examples: {f ɛ ʁ + z ˈuː x: f ɛ ʁ z ˈuː x}
  weak-e:
    note: After the stress e is ə, except before the consonants that no weak ending has.
    rewrite: "{ɛ, eː}[-stress] -> ə / V C* _ // _ {ç, k, l l, n n, t t, s s, ŋ, ts #, ʁ {k, ts, f #}, l d #}"
    probability: 0.8
    examples: {b ˈɪ t ɛ: b ˈɪ t ə}
  single-consonants:
    note: A doubled letter is one consonant.
    rewrite: "C=1 -> ∅ / =1 _"
    examples: {b ɪ t t ɛ: b ɪ t ɛ}
  weak-er:
    note: Unstressed -er is one vowel.
    rewrite: "ə ʁ -> ɐ / _ {C, #}"
    probability: 0.85
    examples: {m ˈʊ t ə ʁ: m ˈʊ t ɐ}
  short-a:
    note: An unstressed a is short.
    rewrite: "aː[-stress] -> a // _ ʁ"
    examples: {m ˈoː n aː t ə: m ˈoː n a t ə}
  short-vowels:
    note: Spelling is an unsure guide to length, and in foreign words vowels are often short.
    rewrite: "{aː, eː, iː, oː, uː} -> {a, ɛ, ɪ, ɔ, ʊ} / _ C"
    probability: 0.15
    examples: {k ˈaː m ə ʁ a: k ˈa m ə ʁ a}
  vocalic-r:
    note: At the end of a syllable, r may be a vowel.
    rewrite: "ʁ -> ɐ / V _ {C, #}"
    probability: 0.4
    examples: {t ˈyː ʁ: t ˈyː ɐ}
  voiceless-s:
    note: Southern speakers have s for z.
    rewrite: "z -> s / _ V"
    probability: 0.2
    examples: {z ˈɔ n ə: s ˈɔ n ə}
  consonants-in-context:
    note: After a back vowel ch is x, n is velar before k, and obstruents are voiceless at the end of a syllable.
    rewrite:
      - "ç -> x / Back _"
      - "n -> ŋ / _ k"
      - "{b, d, ɡ, v, z} -> {p, t, k, f, s} / _ {[-sonorant], l ɪ ç, #} // _ ʁ, # _"
    examples: {b ˈuː ç: b ˈuː x, h ˈʊ n d: h ˈʊ n t}
