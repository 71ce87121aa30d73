description: German letter-to-sound rules.
letters: a b c d e f g h i j k l m n o p q r s t u v w x y z ä ö ü ß
classes:
  Vowel: <a> <e> <i> <o> <u> <y> <ä> <ö> <ü>
rules:
  letters:
    note: Each letter or group of letters has its German sound; the longest group wins.
    rewrite:
      - "<sch> -> ʃ"
      - "<ch> -> x / {<a>, <o>, <u>} _"
      - "{<ch>, <ck>, <ng>, <th>, <ph>, <qu>, <ss>, <ß>} -> {ç, k, ŋ, t, f, k v, s, s}"
      - "{<ei>, <ie>, <eu>, <au>} -> {aɪ, iː, ɔʏ, aʊ}"
      - "<s> -> z / _ Vowel"
      - "{<a>, <e>, <i>, <o>, <u>, <y>, <ä>, <ö>, <ü>} -> {a, ɛ, ɪ, ɔ, ʊ, ɪ, ɛ, œ, ʏ}"
      - "{<b>, <c>, <d>, <f>, <g>, <h>, <j>, <k>, <l>, <m>, <n>} -> {b, k, d, f, ɡ, h, j, k, l, m, n}"
      - "{<p>, <q>, <r>, <s>, <t>, <v>, <w>, <x>, <z>} -> {p, k, ʁ, s, t, f, v, k s, ts}"
    examples: {Birmingham: b ɪ ʁ m ɪ ŋ h a m}
  single-consonants:
    note: A doubled letter is one consonant.
    rewrite: "C=1 -> ∅ / _ =1"
    examples: {b ɪ t t ɛ: b ɪ t ɛ}
  first-stress:
    note: The first syllable is stressed.
    rewrite: "V -> [+stress] / # C* _"
    examples: {b ɪ t ɛ: b ˈɪ t ɛ}
