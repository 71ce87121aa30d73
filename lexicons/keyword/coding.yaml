name: keyword-coding
description: Codes a morpheme of CMUdict in keysymbols, by its phones and its spelling.
# The lists under stems/ have had their turn, and the rules keep the sounds that they chose. `#` is the edge of the morpheme.
# Every keysymbol stands for one phone of CMUdict, so the coding loses nothing.
extends: alphabet.yaml
phones: english
classes:
  Coronal: t d n θ

rules:
  wh-and-yod:
    note: The spelling keeps two distinctions that most Americans have lost.
    rewrite:
      - "w<wh> -> WH"
      - "∅ -> YOD / Coronal _ {u, ʊ}<u, ue, ew, eu, ui> // V C* _ u<u> #"
    examples: {"w<wh> ˈɪ tʃ": "WH ˈɪ tʃ", "t ˈu<u> n": "t YOD ˈu n"}
  reduced-suffixes:
    note: Britain reduces the vowel on which America has a second stress in -ary, -ory and -mony.
    rewrite:
      - "ɛ[-primary]<a, e, u> -> militAry / V C* _ ɹ i (z) #"
      - "ɔ[-primary]<o> -> territOry / V C* _ ɹ i (z) #"
      - "oʊ[-primary]<o> -> ceremOny / V C* m _ n i (z) #"
    examples: {"m ˈɪ l ə t ˌɛ<a> ɹ i": "m ˈɪ l ə t ˌmilitAry ɹ i"}
  reduced-full-vowels:
    note: A full vowel with no stress, just before a stress or in a last syllable, is often a schwa in Britain.
    rewrite:
      - "æ[-stress] -> Admire / # _ {b, d, k} C, # C* _ C V[+stress], V C* _ {n, n d} #"
      - "ɑ[-stress]<a> -> amazOn / _ C V[+stress], V C* _ #"
      - "ɑ[-stress]<o> -> amazOn / _ C V[+stress]"
      - "ɔ[-stress]<o> -> territOry / C _ ɹ V[+stress]"
      - "oʊ[-stress]<o> -> ceremOny / _ l V[+stress]"
      - "oʊ[-primary]<ou> -> ceremOny / V C* _ ∅<gh>"
    examples: {"æ d m ˈaɪ ɚ": "Admire d m ˈaɪ ɚ"}
  lot-and-thought:
    note: CMUdict mixes the vowels of cot and caught, which the spelling tells apart.
    rewrite:
      - "ɑ<au, aw, ou> -> AUDIT // _ ɹ"
      - "ɑ<a> -> AUDIT / _ l<ll> #, _ l {t, d}, _ ∅<l> k"
      - "ɑ<a> -> LOT / {w, WH} _ // _ ɹ {C, #}, _ ∅<l>, _ #, _ n ə #"
      - "ɑ<o, ow> -> LOT // _ ɹ {C, #}"
      - "ɔ<o> -> CLOTH // _ ɹ"
      - "ɔ<o> -> CLOTH / _ ɹ<rr> V, _ ɹ V C // _ ɹ {i, ə<u>, ə<ou>}"
      - "ɔ<a> -> CLOTH / w _ {ɹ V, ʃ, s, n, m, tʃ, l V}"
    examples: {"k ˈɔ<o> s t": "k ˈCLOTH s t", "w ˈɑ<a> tʃ": "w ˈLOT tʃ"}
  foreign-a:
    note: Britain has the vowel of trap in loans, in a closed or an unstressed syllable.
    rewrite:
      - "ɑ[-primary]<a> -> PASTA / _ C // _ ɹ {C, #}, _ ∅<l>, _ ð"
      - "ɑ<a> -> PASTA / _ C C, _ C<ck, cc, ll, nn, pp, ss, tt, zz, ff, ng> // _ ɹ, _ C ɹ, _ ∅<l>, _ l m #, _ C z #"
    examples: {"p ˈɑ<a> s t ə": "p ˈPASTA s t ə"}
  front-before-r:
    note: Mary, marry and merry differ in spelling as they do in Britain, and so do nearer and mirror.
    rewrite:
      - "ɛ<a> -> MARRY / _ ɹ V // _ ɹ i V, _ ɹ {i, oʊ, ə} #, V C* _ ɹ ə l i #"
      - "ɛ<a> -> MARRY / _ ɹ<rr> V"
      - "{ɛ, MARRY, DRESS} -> SQUARE / _ ɹ {C, #}"
      - "ɛ<a, ai, ea, ae, ei, ay, aa> -> SQUARE / _ ɹ // V C* _ ɹ ə l i #"
      - "ɪ -> NEAR / _ ɹ {C, #}"
      - "ɪ[+stress]<e, ea, ee, ie, ei> -> NEAR / _ ɹ"
      - "i -> HERE / _ ɹ {C, #}"
      - "i[+primary] -> HERE / _ ɹ // # ɹ _"
    examples: {"m ˈɛ<a> ɹ<rr> i": "m ˈMARRY ɹ i"}
  back-before-r:
    note: Force is spelled with two vowel letters, or has a vowel after its r.
    rewrite:
      - "ʊ -> CURE / _ ɹ // _ ɹ<rr>"
      - "{ɑ, PALM, PASTA, LOT, AUDIT} -> START / _ ɹ {C, #}"
      - "{ɔ, THOUGHT}<oa, ou, oo> -> FORCE / _ ɹ"
      - "{ɔ, THOUGHT}<o> -> FORCE / _ ɹ ∅<e>, _ ɹ V"
      - "{ɔ, THOUGHT} -> NORTH / _ ɹ"
      - "CLOTH -> NORTH / _ ɹ {C, #}"
    examples: {"m ˈɔ<o> ɹ ∅<e>": "m ˈFORCE ɹ"}
  nurse:
    note: Fern, fir and fur differ in Scotland as they do in spelling.
    rewrite:
      - "ɝ<ur, urr, our, or, orr> -> HURRY ɹ / _ V // {j, ʒ, ʃ} _"
      - "ɝ<er, err, ear> -> FERN ɹ"
      - "ɝ<ir, irr, yr> -> FIR ɹ"
      - "ɚ<ur, ir> -> pERverse ɹ / _ C // V C* _, {s, p} _"
      - "ɚ<ur, er> -> pERverse ɹ / b _ ɡ #, h _ s t #, # {b, h, m, v} _ C"
    examples: {"h ˈɝ<urr> i": "h ˈHURRY ɹ i"}
  weak-close-vowels:
    note: Britain has the vowel of kit for a weak i, and for many a weak e.
    rewrite:
      - "{ə, ɪ}<i> -> {missIle, dIgest} / _ z eɪ ʃ"
      - "ə<i> -> missIle / V C* _ l ∅<e> #"
      - "ə<i, y> -> rabbIt // _ l #, _ {b ə l, b l i} #, _ b ɪ l"
      - "ə<e> -> rabbIt // _ {n, ɹ, l}, _ m {C, #}, _ s {#, i #}, _ #, {V, θ} _"
      - "ə<e> -> rabbIt / # C* _ {l, n} V[+stress]"
      - "ə<a> -> rabbIt / _ dʒ"
      - "i[-primary]<e> -> rEfer / # C* _ C V[+primary] // _ ɹ, _ +"
      - "i[-stress]<e, i> -> rEfer / _ C // _ ɹ, _ +, _ C #, # C* _ C V[-stress]"
      - "ɛ[-primary]<e> -> Enjoy / # _ {n, m, k s, ɡ z} C* V[+primary]"
    examples: {"ɹ ˈæ b ə<i> t": "ɹ ˈæ b rabbIt t"}
  weak-open-vowels:
    note: Other spellings are a schwa in Britain, whatever CMUdict writes, or keep the vowel of a prefix.
    rewrite:
      - "ɪ[-stress]<a, o, u, ou> -> darknEss // _ dʒ"
      - "ɪ[-stress]<i> -> darknEss / _ {b ə l, b l i} #"
      - "ɪ[-stress]<e> -> darknEss / V C* _ {n, n t, n s, l} #"
      - "ə<u> -> regUlar / j _ C V"
      - "ə<u> -> Undo / # _ {n, C C}, _ {ŋ, n d}, V C* _ k C, # C _ l C"
    examples: {"ə<u> n d ˈu": "Undo n d ˈu"}
  happy:
    note: The weak vowel of happy stands at the end of a morpheme, before a vowel, and for y in a compound.
    rewrite:
      - "{i, rEfer}[-stress] -> happY / _ {#, V}"
      - "i[-stress]<y, ey> -> happY"
      - "{ˌi, ˌrEfer}<y> -> ˌhappY / V C* _ #"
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
    rewrite: "ɹ -> caR / V _ {C, #}"
    examples: {"k ˈSTART ɹ t": "k ˈSTART caR t"}
