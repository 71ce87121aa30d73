description: Dutch letter-to-sound rules.
letters: a b c d e f g h i j k l m n o p q r s t u v w x y z é ë ï
classes:
  Vowel: <a> <e> <i> <o> <u> <y> <é> <ë> <ï>
  Single: <b> <c> <d> <f> <g> <k> <l> <m> <n> <p> <r> <s> <t> <v> <z>

rules:
  letters:
    note: Each group of letters has its Dutch sound. The longest group wins, and then the first line that fits.
    rewrite:
      # Endings
      - "{<ig>, <lijk>, <isch>} -> {ə x, l ə k, i s} / Single _ #"
      # A vowel is long if it is doubled, or at the end of a syllable.
      - "{<aa>, <ee>, <oo>, <uu>, <ie>, <oe>, <eu>} -> {aː, eː, oː, y, i, u, øː}"
      - "{<ei>, <ij>, <ui>, <ou>, <au>, <ouw>, <auw>} -> {ɛi, ɛi, œy, ɑu, ɑu, ɑu, ɑu}"
      - "{<aai>, <ooi>, <oei>, <ieu>} -> {aː j, oː j, u j, i}"
      - "<y> -> j / _ Vowel"
      - "{<a>, <e>, <i>, <o>, <u>} -> {aː, eː, i, oː, y} / _ {Single Vowel, Vowel, #}"
      - "Vowel -> {ɑ, ɛ, ɪ, ɔ, ʏ, i, eː, ə, i}"
      # Consonants
      - "{<ch>, <sj>, <sh>, <ng>, <nk>, <th>, <dt>, <ph>, <qu>} -> {x, ʃ, ʃ, ŋ, ŋ k, t, t, f, k ʋ}"
      - "<sch> -> s / _ #"
      - "<c> -> s / _ {<e>, <i>, <y>}"
      - "{<b>, <c>, <d>, <f>, <g>, <h>, <j>, <k>, <l>, <m>, <n>} -> {b, k, d, f, ɣ, ɦ, j, k, l, m, n}"
      - "{<p>, <q>, <r>, <s>, <t>, <v>, <w>, <x>, <z>} -> {p, k, r, s, t, v, ʋ, k s, z}"
    examples: {huis: ɦ œy s, schrijven: s x r ɛi v ɛ n, boek: b u k}
  single-consonants:
    note: A doubled letter is one consonant.
    rewrite: "C=1 -> ∅ / =1 _"
    examples: {b ɑ k k ɛ r: b ɑ k ɛ r}
  first-stress:
    note: The first syllable is stressed.
    rewrite: "V -> [+stress] / # C* _"
    examples: {b ɑ k ɛ r: b ˈɑ k ɛ r}
  weak-e:
    note: Unstressed e is ə.
    rewrite: "{ɛ, eː}[-stress] -> ə"
    probability: 0.8
    examples: {b ˈɑ k ɛ r: b ˈɑ k ə r}
  final-devoicing:
    note: Obstruents are voiceless at the end of a syllable.
    rewrite: "{b, d, v, z, ɣ} -> {p, t, f, s, x} / _ {[-sonorant], #}"
    examples: {ɦ ˈɔ n d: ɦ ˈɔ n t}
  voiceless-fricatives:
    note: Many speakers devoice fricatives everywhere.
    rewrite: "{v, z, ɣ} -> {f, s, x}"
    probability: 0.4
    examples: {ɣ ˈu t: x ˈu t}
