name: keyword-coding
description: Codes a morpheme of CMUdict in keysymbols, by its phones and its spelling.
# The lists under stems/ have had their turn, and no rule changes what they coded. `#` is the edge of the morpheme.
# Every keysymbol stands for one phone of CMUdict, so the coding loses nothing.
extends: alphabet.yaml
phones: english
classes:
  Coronal: t d n θ
  Rhotic: ɚ ɝ

rules:
  key-consonants:
    note: The spelling keeps three distinctions that most Americans have lost.
    rewrite:
      - "w<wh> -> WH"
      - "∅ -> YOD / Coronal _ {u, ʊ}<u, ue, ew, eu, ui>"
    examples: {"w<wh> ˈɪ tʃ": "WH ˈɪ tʃ", "t ˈu<u> n": "t YOD ˈu n"}
  open-o:
    note: CMUdict mixes the vowels of cot and caught, which the spelling tells apart.
    rewrite:
      - "ɑ<au, aw, ou> -> AUDIT // _ ɹ"
      - "ɑ<a> -> AUDIT / _ l<ll> #, _ l {t, d}, _ ∅<l> k"
      - "ɑ<a> -> LOT / {w, WH} _ // _ ɹ {C, #}, _ ∅<l>, _ #"
      - "ɑ<o, ow> -> LOT // _ ɹ {C, #}"
      - "ɔ<o> -> CLOTH // _ ɹ"
      - "ɔ<o> -> CLOTH / _ ɹ<rr> V, _ ɹ V C // _ ɹ {i, ə<u>, ə<ou>}, _ ɹ ə l #"
      - "ɔ<a> -> CLOTH / w _ {ɹ V, ʃ, s, n, tʃ}"
    examples: {"k ˈɔ<o> s t": "k ˈCLOTH s t", "w ˈɑ<a> tʃ": "w ˈLOT tʃ"}
  foreign-a:
    note: Britain has the vowel of trap in loans, in a closed or an unstressed syllable.
    rewrite:
      - "ɑ<a> -> amazOn / V C* _ # // V[-stress] C* _"
      - "ɑ[-primary]<a> -> PASTA / _ C // _ ɹ {C, #}, _ ∅<l>"
      - "ɑ<a> -> PASTA / _ C C, _ C<ck, cc, ll, nn, pp, ss, tt, zz, ff, mm, bb> // _ ɹ, _ C ɹ, _ ∅<l>, _ C z #"
    examples: {"p ˈɑ<a> s t ə": "p ˈPASTA s t ə"}
  before-r:
    note: Vowels before r have sets of their own.
    rewrite:
      - "ɛ[-primary]<a> -> militAry / V C* _ ɹ i #"
      - "ɛ[-primary]<e> -> militAry / V C* _ ɹ i #"
      - "ɔ[-primary]<o> -> territOry / V C* _ ɹ i #"
      - "ɛ<a> -> MARRY / _ ɹ<rr> V, _ ɹ V // _ ɹ i V, _ ɹ {i, oʊ, ə} #"
      - "ɛ<a> -> MARRY / _ ɹ<rr> V"
      - "ɛ -> SQUARE / _ ɹ {C, #}"
      - "ɛ<a, ai, ea, ae, ei, ay, aa> -> SQUARE / _ ɹ"
      - "ɪ -> NEAR / _ ɹ {C, #}"
      - "ɪ[+stress]<e, ea, ee, ie, ei> -> NEAR / _ ɹ"
      - "i -> HERE / _ ɹ {C, #}"
      - "i[+primary] -> HERE / _ ɹ"
      - "ʊ -> CURE / _ ɹ // _ ɹ<rr>"
      - "ɑ -> START / _ ɹ {C, #}"
      - "ɔ<oa, ou, oo> -> FORCE / _ ɹ"
      - "ɔ<o> -> FORCE / _ ɹ ∅<e> #, _ ɹ V"
      - "ɔ -> NORTH / _ ɹ"
    examples: {"m ˈɛ<a> ɹ<rr> i": "m ˈMARRY ɹ i", "m ˈɔ<o> ɹ ∅<e>": "m ˈFORCE ɹ"}
  nurse:
    note: Fern, fir and fur differ in Scotland as they do in spelling.
    rewrite:
      - "ɝ<ur, urr, our, or, orr> -> HURRY ɹ / _ V"
      - "ɝ<er, err, ear> -> FERN ɹ"
      - "ɝ<ir, irr, yr> -> FIR ɹ"
      - "ɚ<ur, ir> -> pERverse ɹ / _ C // V C* _"
      - "ɚ<ur> -> pERverse ɹ / b _ ɡ #, h _ s t #"
    examples: {"h ˈɝ<urr> i": "h ˈHURRY ɹ i"}
  weak-vowels:
    note: Britain keeps a close vowel where the spelling has one.
    rewrite:
      - "ə<i, y> -> rabbIt // _ l #, _ {b ə l, b l i, t i} #"
      - "ə<e> -> rabbIt // _ {l, n, m} {C, #}, _ s #, _ ɹ, _ #"
      - "ə<a> -> rabbIt / _ dʒ #"
      - "ə<u> -> regUlar / j _ C V"
      - "ə<u> -> Undo / # _ n"
      - "ɪ[-stress]<a> -> darknEss // _ dʒ"
      - "ɪ[-stress]<o, u, ou> -> darknEss"
      - "ɪ[-stress]<i> -> darknEss / _ {b ə l, b l i, t i} #"
      - "i[-stress]<e> -> rEfer / _ C"
      - "i[-stress]<i, y> -> rEfer / _ C"
      - "ɛ[-stress]<e> -> Enjoy / # _ {n, m, k s, ɡ z}"
      - "oʊ[-stress]<o> -> ceremOny / _ C V[+stress] // # _"
    examples: {"ɹ ˈæ b ə<i> t": "ɹ ˈæ b rabbIt t"}
  happy:
    note: The weak vowel of happy stands at the end of a morpheme and before a vowel.
    rewrite: ["i[-stress] -> happY / _ {#, V}", "ˌi<y> -> ˌhappY / V C* _ #"]
    examples: {"h ˈæ p i": "h ˈæ p happY"}
  usual-sets:
    note: Every other vowel goes to its usual set.
    rewrite:
      - "{ɪ, ɛ, æ, ʌ, ʊ, ə} -> {KIT, DRESS, TRAP, STRUT, FOOT, commA}"
      - "{i, eɪ, ɑ, ɔ, oʊ, u} -> {FLEECE, FACE, PALM, THOUGHT, GOAT, GOOSE}"
      - "{aɪ, ɔɪ, aʊ} -> {PRICE, CHOICE, MOUTH}"
      - "{ɝ, ɚ} -> {NURSE ɹ, lettER ɹ}"
    examples: {"w ˈɝ k ɚ": "w ˈNURSE ɹ k lettER ɹ"}
  r-after-vowel:
    note: This is the r that non-rhotic accents drop.
    rewrite: "ɹ -> R / V _ {C, #}"
    examples: {"k ˈSTART ɹ t": "k ˈSTART R t"}
