description: French letter-to-sound rules.
letters: a b c d e f g h i j k l m n o p q r s t u v w x y z ç é è ê ë ï ô ü
classes:
  Front: <e> <i> <y> <é> <è> <ê> <ë> <ï>
  Vowel: Front <a> <o> <u> <ô> <ü>
  Stop: <b> <c> <d> <f> <g> <p> <t> <v>
  Oral: Stop <j> <k> <l> <q> <r> <s> <w> <x> <z> <ç>

rules:
  letters:
    note: Each group of letters has its French sound. The longest group wins, and then the first line that fits.
    rewrite:
      # Alone, h would be silent, so it is read by its name.
      - "<h> -> a ʃ / # _ #"
      # Endings
      - "{<er>, <ers>, <ez>, <et>, <ets>, <es>, <aient>} -> {e, e, e, ɛ, ɛ, ə, ɛ} / _ #"
      - "{<èrent>, <ssent>, <ing>, <ings>, <ville>} -> {ɛ ʁ, s ə, i ŋ, i ŋ, v i l} / _ #"
      - "<x> -> ∅ / {<i>, <u>} _ #"
      - "<th> -> t t / _ #"
      - "<ti> -> s j / {Vowel, <c>, <n>, <p>, <r>} _ {<on>, <el>, <eu>, <al>}"
      # Nasal vowels
      - "{<an>, <am>, <en>, <em>, <on>, <om>, <un>} -> {ɑ̃, ɑ̃, ɑ̃, ɑ̃, ɔ̃, ɔ̃, œ̃} / _ Oral"
      - "{<an>, <on>, <un>} -> {ɑ̃, ɔ̃, œ̃} / _ #"
      - "{<in>, <ain>, <ein>, <yn>} -> ɛ̃ / _ {Oral, #}"
      - "{<im>, <ym>} -> ɛ̃ / _ {<b>, <p>}"
      - "{<oin>, <ien>} -> {w ɛ̃, j ɛ̃} / _ {Oral, #}"
      # Oral vowels
      - "<ill> -> i l / # _"
      - "{<aill>, <eill>, <euill>, <ouill>, <ill>} -> {a j, ɛ j, œ j, u j, i j}"
      - "{<ail>, <eil>, <euil>} -> {a j, ɛ j, œ j} / _ #"
      - "{<ay>, <oy>, <uy>} -> {ɛ j, w a j, ɥ i j} / _ Vowel"
      - "{<ai>, <ay>, <ei>, <ey>, <au>, <eau>, <ou>, <oi>, <oy>} -> {ɛ, ɛ, ɛ, ɛ, o, o, u, w a, w a}"
      - "{<eu>, <oeu>, <ee>, <oo>} -> {ø, ø, i, u}"
      - "<e> -> ə / _ {#, Stop {<l>, <r>}, <ch>, <gn>}"
      - "<e> -> ɛ / _ {<x>, {Oral, <m>, <n>} {Oral, <m>, <n>, #}}"
      - "{<a>, <e>, <é>, <è>, <ê>, <ë>, <i>, <ï>, <y>} -> {a, ə, e, ɛ, ɛ, ɛ, i, i, i}"
      - "{<o>, <ô>, <u>, <ü>} -> {ɔ, o, y, y}"
      # Consonants
      - "{<ch>, <sch>, <sh>, <ph>, <gn>, <qu>, <h>} -> {ʃ, ʃ, ʃ, f, ɲ, k, ∅}"
      - "<ch> -> k / _ {<l>, <r>}"
      - "{<c>, <g>, <gu>} -> {s, ʒ, ɡ} / _ Front"
      - "<ge> -> ʒ / _ {<a>, <o>}"
      - "<x> -> ɡ z / # <e> _ {Vowel, <h>}"
      - "<s> -> z / Vowel _ Vowel"
      - "{<b>, <c>, <ç>, <d>, <f>, <g>, <j>, <k>, <l>, <m>, <n>} -> {b, k, s, d, f, ɡ, ʒ, k, l, m, n}"
      - "{<p>, <q>, <r>, <s>, <t>, <v>, <w>, <x>, <z>} -> {p, k, ʁ, s, t, v, w, k s, z}"
    examples: {bateau: b a t o, chanson: ʃ ɑ̃ s ɔ̃, Birmingham: b i ʁ m ɛ̃ ɡ a m}
  final-consonants:
    note: A final s, t or d is silent, unless it is doubled or links to a vowel. Foreign words often keep it.
    rewrite: "{s, t, d, t s, d s} -> ∅ / V C* _ # // {s, t, k} _, _ # V"
    probability: 0.7
    examples: {p ə t i t: p ə t i, n ɔ ʁ d: n ɔ ʁ}
  single-consonants:
    note: A doubled letter is one consonant.
    rewrite: "C=1 -> ∅ / =1 _"
    examples: {b ɛ l l ə: b ɛ l ə}
  mute-e:
    note: A final e is silent, unless it is the only vowel.
    rewrite: "ə -> ∅ / V C* _ #"
    probability: 0.9
    examples: {b ɛ l ə: b ɛ l}
  inner-mute-e:
    note: Inside a word, ə drops after a single consonant.
    rewrite: "ə -> ∅ / V C _ C V"
    direction: left-to-right
    probability: 0.6
    examples: {s a m ə d i: s a m d i}
  glides:
    note: A close vowel is a glide before another vowel. After a consonant and a liquid, i stays as well.
    rewrite: ["i -> i j / [-sonorant] {l, ʁ} _ V", "{i, y, u} -> {j, ɥ, w} / _ V[-reduced]"]
    probability: 0.85
    examples: {l i ɔ̃: l j ɔ̃}
  hiatus:
    note: Next to another vowel, ə is not heard after it and is e before it.
    rewrite: ["ə -> ∅ / V _", "ə -> e / _ V"]
    examples: {p l ə a z: p l e a z, ʒ u ə ʁ a: ʒ u ʁ a}
  mid-vowels:
    note: Mid vowels are close at the end of a word and before z, and open before r or l.
    rewrite: ["ɔ -> o / _ {z, #}", "ø -> œ / _ {ʁ, l, f, v}"]
    examples: {m ɔ: m o, f l ø ʁ: f l œ ʁ}
  foreign-nasals:
    note: In a word that looks foreign, a nasal vowel may be read as a vowel and n.
    rewrite: ["{ɑ̃, ɔ̃, ɛ̃, œ̃} -> {a m, ɔ m, i m, u m} / _ {p, b}", "{ɑ̃, ɔ̃, ɛ̃, œ̃} -> {a n, ɔ n, i n, u n}"]
    probability: 0.3
    examples: {b ɛ ʁ l ɛ̃: b ɛ ʁ l i n}
  foreign-letters:
    note: In such a word, u, w, ch and g may be read as they are abroad.
    rewrite: ["{y, ʃ, ʒ} -> {u, k, ɡ}", "w -> v / # _"]
    probability: 0.15
    examples: {b y ʁ ɡ: b u ʁ ɡ}
  final-stress:
    note: The last full vowel is stressed.
    rewrite: "V[-reduced] -> [+stress] / _ {C, ə}* #"
    examples: {b a t o: b a t ˈo}
