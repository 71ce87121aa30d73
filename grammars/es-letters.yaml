description: Spanish letter-to-sound rules, with s for z as in the Americas.
letters: a b c d e f g h i j k l m n o p q r s t u v w x y z á é í ó ú ü ñ
classes:
  Front: <e> <i> <é> <í>
  Vowel: Front <a> <o> <u> <á> <ó> <ú>

rules:
  letters:
    note: Each group of letters has its Spanish sound. The longest group wins, and then the first line that fits.
    rewrite:
      # Alone, h would be silent, so it is read by its name.
      - "<h> -> a tʃ e / # _ #"
      - "{<c>, <g>, <gu>, <qu>} -> {s, x, ɡ, k} / _ Front"
      - "{<ch>, <sh>, <ph>, <rr>, <h>} -> {tʃ, tʃ, f, r, ∅}"
      - "{<ll>, <y>} -> ʝ / _ Vowel"
      - "<r> -> r / {#, <l>, <n>, <s>} _"
      - "{<b>, <c>, <d>, <f>, <g>, <j>, <k>, <l>, <m>, <n>, <ñ>} -> {b, k, d, f, ɡ, x, k, l, m, n, ɲ}"
      - "{<p>, <q>, <r>, <s>, <t>, <v>, <w>, <x>, <z>} -> {p, k, ɾ, s, t, b, w, k s, s}"
      - "{<a>, <e>, <i>, <o>, <u>, <ü>, <y>} -> {a, e, i, o, u, u, i}"
      - "{<á>, <é>, <í>, <ó>, <ú>} -> {ˈa, ˈe, ˈi, ˈo, ˈu}"
    examples: {queso: k e s o, jamón: x a m ˈo n, calle: k a ʝ e}
  single-sounds:
    note: A doubled letter is one sound.
    rewrite: "[]=1 -> ∅ / _ =1"
    examples: {b e t t e ɾ: b e t e ɾ}
  glides:
    note: Next to another vowel, unstressed i and u are glides.
    rewrite: ["{i, u}[-stress] -> {j, w} / _ V", "{i, u}[-stress] -> {j, w} / V[-high] _"]
    examples: {b u e n o: b w e n o}
  stress:
    note: With no written accent, stress is on the last vowel but one if the word ends in a vowel, n or s, and else on the last.
    rewrite:
      - "V -> [+stress] / # {C, V[-stress]}* _ C* V[-stress] ({n, s}) #"
      - "V -> [+stress] / # C* _ C* #"
      - "V -> [+stress] / # {C, V[-stress]}* _ C C* # // _ {n, s} #"
    examples: {k a s a s: k ˈa s a s, p a p e l: p a p ˈe l}
  e-before-s:
    note: No word begins with s and a consonant.
    rewrite: "∅ -> e / # _ s [+consonantal]"
    probability: 0.8
    examples: {s t ˈo p: e s t ˈo p}
  soft-stops:
    note: After a vowel, b, d and ɡ are not fully closed.
    rewrite: "{b, d, ɡ} -> {β, ð, ɣ} / V _"
    probability: 0.7
    examples: {l ˈa d o: l ˈa ð o}
  velar-n:
    note: An n is velar before a velar.
    rewrite: "n -> ŋ / _ {k, ɡ, x}"
    examples: {b ˈa n k o: b ˈa ŋ k o}
