description: American English letter-to-sound rules.
letters: a b c d e f g h i j k l m n o p q r s t u v w x y z é
classes:
  Front: <e> <i> <y> <é>
  Vowel: Front <a> <o> <u>
  Single: <b> <c> <d> <f> <g> <k> <l> <m> <n> <p> <s> <t> <v> <z>
  Consonant: Single <h> <j> <q> <r> <w> <x>

rules:
  letters:
    note: Each group of letters has its English sound. The longest group wins, and then the first line that fits.
    rewrite:
      # Alone, h would be silent, so it is read by its name.
      - "<h> -> eɪ tʃ / # _ #"
      # Endings
      - "{<tion>, <sion>, <ture>} -> {ʃ ə n, ʒ ə n, tʃ ɚ}"
      - "{<ation>, <ism>} -> {eɪ ʃ ə n, ɪ z ə m}"
      - "{<le>, <les>, <led>} -> {ə l, ə l z, ə l d} / {<b>, <c>, <d>, <f>, <g>, <k>, <p>, <t>, <z>} _ #"
      - "{<ous>, <ey>, <ow>, <ys>, <os>, <ia>} -> {ə s, i, oʊ, i z, oʊ z, i ə} / Consonant _ #"
      - "<e> -> ∅ / Vowel Single _ {<ly>, <ment>, <ness>, <less>, <ful>, <man>}"
      - "{<e>, <es>, <ed>} -> {∅, z, d} / Vowel Consonant Consonant* _ #"
      - "{<a>, <e>, <i>, <o>, <u>, <y>} -> {ə, i, i, oʊ, u, i} / _ #"
      - "{<a>, <i>} -> {ɑ, i} / _ {Single, <r>} {<a>, <i>, <o>} #"
      # Vowels
      - "{<de>, <re>, <pre>} -> {d ɪ, ɹ i, p ɹ i} / # _ {Single, <st>, <sp>, <pr>, <pl>} Vowel"
      - "{<o>, <a>} -> {oʊ, ɔ} / _ <l> {<d>, <t>}"
      - "<a> -> ɔ / _ <ll> (<s>) #, <w> _ <r>"
      - "{<ai>, <ay>, <ee>, <ea>, <ie>, <ei>, <ey>, <igh>} -> {eɪ, eɪ, i, i, i, aɪ, eɪ, aɪ}"
      - "{<au>, <aw>, <oa>, <oo>, <ou>, <ow>, <oi>, <oy>} -> {ɔ, ɔ, oʊ, u, aʊ, aʊ, ɔɪ, ɔɪ}"
      - "{<eu>, <ew>, <ue>, <eau>, <oe>, <aa>, <ui>} -> {u, u, u, oʊ, oʊ, ɑ, u}"
      - "{<ar>, <or>, <er>, <ir>, <ur>} -> {ɑ ɹ, ɔ ɹ, ɝ, ɝ, ɝ} / _ {Single, <h>, <w>, #}"
      - "<y> -> j / # _ Vowel"
      - "{<a>, <i>, <o>, <u>, <y>} -> {eɪ, aɪ, oʊ, u, aɪ} / _ Single {<e>, <ing>}"
      - "{<o>, <u>} -> {oʊ, u} / _ Single Vowel"
      - "{<e>, <i>, <y>} -> i / _ Vowel"
      - "<o> -> ɔ / _ <r>"
      - "{<a>, <e>, <é>, <i>, <o>, <u>, <y>} -> {æ, ɛ, eɪ, ɪ, ɑ, ʌ, ɪ}"
      # Consonants
      - "{<ch>, <tch>, <sh>, <sch>, <th>, <ph>, <wh>} -> {tʃ, tʃ, ʃ, ʃ, θ, f, w}"
      - "{<ck>, <ng>, <nk>, <qu>, <dg>, <gg>, <gh>, <ss>, <tz>} -> {k, ŋ, ŋ k, k w, dʒ, ɡ, ɡ, s, t s}"
      - "{<kn>, <wr>} -> {n, ɹ} / # _"
      - "{<c>, <g>} -> {s, dʒ} / _ Front"
      - "<h> -> ∅ / _ {Consonant, #}"
      - "<s> -> z / _ #, {<d>, <g>, <l>, <n>} _ {<b>, <d>, <l>, <m>, <w>}, {<ai>, <ea>, <ei>, <ou>, <o>, <u>} _ {<e>, <i>}"
      - "{<b>, <c>, <d>, <f>, <g>, <h>, <j>, <k>, <l>, <m>, <n>} -> {b, k, d, f, ɡ, h, dʒ, k, l, m, n}"
      - "{<p>, <q>, <r>, <s>, <t>, <v>, <w>, <x>, <z>} -> {p, k, ɹ, s, t, v, w, k s, z}"
    examples: {shine: ʃ aɪ n, thick: θ ɪ k, teacher: t i tʃ ɝ}
  single-consonants:
    note: A doubled letter is one consonant.
    rewrite: "C=1 -> ∅ / =1 _"
    examples: {h æ p p i: h æ p i}
  endings:
    note: The endings -s and -ed agree in voice with the stem, and take a vowel after a like consonant.
    rewrite: ["{z, d} -> {s, t} / {p, k, f, θ} _ #", "z -> s / t _ #", "d -> t / {s, ʃ, tʃ} _ #", "∅ -> ɪ / [+strident] _ z #, t _ d #"]
    examples: {k æ t z: k æ t s, w ɪ ʃ z: w ɪ ʃ ɪ z}
  ending-stress:
    note: Stress falls before -tion, -ic, -ity and -ia, and before the final a or o of a word that looks Italian.
    rewrite: "V[-reduced] -> [+stress] / _ C* {{ʃ, ʒ} ə n (z), ɪ k (s), ɪ t i, i ə} #, _ C C* {ə, oʊ} # // _ ə #"
    examples: {m ɪ l ɑ n oʊ: m ɪ l ˈɑ n oʊ}
  first-stress:
    note: Otherwise the first syllable is stressed.
    rewrite: "V[-reduced] -> [+stress] / # C* _ // _ {C, V}* V[+stress]"
    examples: {h æ p i: h ˈæ p i}
  weak-er:
    note: Unstressed ɝ is ɚ.
    rewrite: "ɝ[-stress] -> ɚ"
    examples: {t ˈi tʃ ɝ: t ˈi tʃ ɚ}
  weak-vowels:
    note: Unstressed short vowels are ə.
    rewrite:
      - "{æ, ɛ, ɑ, ʌ}[-stress] -> ə // _ ɹ, # C* _ C C, # C* _ C V[-stress], _ {k, p} {s, t}"
      - "{ɪ, oʊ}[-stress] -> ə / V C* _ C V // _ {ŋ, ʃ, k, v, z}"
      - "{ɛ, ɔ, æ}[-stress] ɹ -> ɚ / V C* _"
    probability: 0.75
    examples: {l ˈɛ m ɑ n: l ˈɛ m ə n}
  continental-vowels:
    note: In a word that looks foreign, readers often try the vowel letters' continental values.
    rewrite: "{æ, ʌ, ɪ, ɑ}[+stress] -> {ɑ, ʊ, i, oʊ} // _ ɹ"
    probability: 0.25
    examples: {p ˈæ s t ə: p ˈɑ s t ə}
  foreign-consonants:
    note: In such a word, ch and j may be read as in French, and th as t.
    rewrite: "{tʃ, dʒ, θ} -> {ʃ, ʒ, t}"
    probability: 0.2
    examples: {b ˈeɪ dʒ: b ˈeɪ ʒ}
