description: Italian letter-to-sound rules.
letters: a b c d e f g h i j k l m n o p q r s t u v w x y z à è é ì ò ù
classes:
  Front: <e> <i> <y> <è> <é> <ì>
  Back: <a> <o> <u> <à> <ò> <ù>
  Vowel: Front Back

rules:
  letters:
    note: Each group of letters has its Italian sound. The longest group wins, and then the first line that fits.
    rewrite:
      # Alone, h would be silent, so it is read by its name.
      - "<h> -> a k k a / # _ #"
      # c, g and sc are soft before a front vowel; an i after them only shows that they are.
      - "{<c>, <cc>, <g>, <gg>, <sc>} -> {tʃ, t tʃ, dʒ, d dʒ, ʃ} / _ Front"
      - "{<ci>, <cci>, <gi>, <ggi>, <sci>, <gli>} -> {tʃ, t tʃ, dʒ, d dʒ, ʃ, ʎ} / _ {Back, <e>}"
      - "<gl> -> ʎ / Vowel _ <i>"
      - "{<gn>, <qu>, <sh>, <ph>, <zz>, <tz>, <h>} -> {ɲ, k w, ʃ, f, t ts, t ts, ∅}"
      - "<s> -> z / Vowel _ Vowel, _ {<b>, <d>, <g>, <l>, <m>, <n>, <r>, <v>}"
      - "<z> -> dz / # _"
      - "{<b>, <c>, <d>, <f>, <g>, <j>, <k>, <l>, <m>, <n>} -> {b, k, d, f, ɡ, j, k, l, m, n}"
      - "{<p>, <q>, <r>, <s>, <t>, <v>, <w>, <x>, <z>} -> {p, k, r, s, t, v, v, k s, ts}"
      # A written accent marks the stress.
      - "{<a>, <e>, <i>, <o>, <u>, <y>} -> {a, e, i, o, u, i}"
      - "{<à>, <è>, <é>, <ì>, <ò>, <ù>} -> {ˈa, ˈɛ, ˈe, ˈi, ˈɔ, ˈu}"
    examples: {ciao: tʃ a o, ghiaccio: ɡ i a t tʃ o, città: tʃ i t t ˈa}
  glides:
    note: Next to another vowel, i and u are glides.
    rewrite: "{i, u}[-stress] -> {j, w} / _ V[-high], V[-high] _ // _ V #"
    examples: {p i a n o: p j a n o, a u t o: a w t o}
  penultimate-stress:
    note: With no written accent, the last vowel but one is stressed, or the only one.
    rewrite: "V[-stress] -> [+stress] / _ C* V[-stress] C* #, # C* _ C* #"
    examples: {m i l a n o: m i l ˈa n o}
  open-mid-vowels:
    note: Spelling does not show whether a stressed e or o is open; in unfamiliar words it usually is.
    rewrite: "{ˈe, ˈo} -> {ˈɛ, ˈɔ} / _ C"
    probability: 0.6
    examples: {b ˈe l l o: b ˈɛ l l o}
  long-consonants:
    note: Between vowels ɲ, ʎ, ʃ and ts are long; no consonant is long next to another or at the edge of a word.
    rewrite: ["{ɲ, ʎ, ʃ, ts} -> {ɲ ɲ, ʎ ʎ, ʃ ʃ, t ts} / V _ V", "C=1 -> ∅ / _ =1 {#, [-approximant]}, {#, [+consonantal]} _ =1"]
    examples: {b ˈa ɲ o: b ˈa ɲ ɲ o, b ˈɛ l l: b ˈɛ l}
  velar-n:
    note: An n is velar before k and ɡ.
    rewrite: "n -> ŋ / _ {k, ɡ}"
    examples: {b ˈa n k a: b ˈa ŋ k a}
  sibilant-voicing:
    note: Spelling does not show the voice of s and z, and regions differ.
    rewrite: ["z -> s / V _ V", "dz -> ts", "ts -> dz / {n, l, r} _ V"]
    probability: 0.3
    examples: {k ˈa z a: k ˈa s a}
  final-vowel:
    note: Italian words end in a vowel, so a final consonant is released into one.
    rewrite: "∅ -> ə / [+consonantal] _ #"
    probability: 0.35
    examples: {s t ˈɔ p: s t ˈɔ p ə}
