description: What learners of German do, whatever their first language.
extends: german-and-french-learners.yaml
phones: german
lexicon: german

rules:
  voiced-as-spelled:
    after: doubled-letters
    rewrite: "{p<b>, t<d>, k<g>, ç<g>} -> {b, d, ɡ, ɡ}"
    note: Spelling hides final devoicing, so b, d and g keep their voice.
    examples: {"h ˈʊ n t<d>": "h ˈʊ n d"}
  s-as-spelled:
    rewrite: "z<s> -> s // V _"
    note: Except between vowels, the letter s is read as s.
    examples: {"z<s> ˈɔ n ə": "s ˈɔ n ə"}
  sp-st-as-spelled:
    rewrite: "ʃ<s> -> s"
    note: The spellings sp and st are read with s.
    examples: {"ʃ<s> t ˈa t": "s t ˈa t"}
  v-as-spelled:
    rewrite: "f<v> -> v"
    note: The letter v is read as v.
    examples: {"f<v> ˈaː t ɐ": "v ˈaː t ɐ"}
  z-as-spelled:
    note: The letter z has its value in the first language.
    versions:
      fricative: {rewrite: "ts<z> -> z / _ V", examples: {"ts<z> ˈaɪ t": "z ˈaɪ t"}}
      voiced: {rewrite: "ts<z> -> dz / # _ V", examples: {"ts<z> ˈaɪ t": "dz ˈaɪ t"}}
  umlaut-ignored:
    rewrite: "{ɛ<ä>, ɛː<ä>, œ<ö>, øː<ö>} -> {a, aː, ɔ, oː}"
    note: The dots of an umlaut are overlooked.
    examples: {"ʃ ˈøː<ö> n": "ʃ ˈoː n"}
  ich-sound:
    note: The palatal fricative is replaced.
    versions:
      as-sh: {rewrite: "ç -> ʃ", examples: {"m ˈɪ l ç": "m ˈɪ l ʃ"}}
      as-k: {rewrite: "ç -> k", examples: {"m ˈɪ l ç": "m ˈɪ l k"}}
  ach-sound:
    note: The velar fricative is replaced.
    versions:
      as-k: {rewrite: "x -> k", examples: {"b ˈuː x": "b ˈuː k"}}
      as-r: {rewrite: "x -> ʁ", examples: {"b ˈuː x": "b ˈuː ʁ"}}
  other-ich-sounds:
    rewrite: "ç -> ʃ"
    note: Where ç has not become k, it is ʃ.
    examples: {"m ˈɪ l ç": "m ˈɪ l ʃ"}
  initial-pf:
    rewrite: "pf -> f / {#, C} _"
    note: Unless a vowel precedes it, pf loses its stop.
    examples: {"pf ˈeː ʁ t": "f ˈeː ʁ t"}
  heavy-clusters:
    rewrite: ["t -> ∅ / [-sonorant] _ [-sonorant] // _ ʁ, ʁ _", "ts -> s / [-sonorant] _ {C, #} // ʁ _"]
    note: A stop between two obstruents is left out.
    examples: {"ʁ ˈɛ ç ts": "ʁ ˈɛ ç s"}
  er-with-r:
    rewrite: "ɐ -> ə ʁ"
    note: The ending -er is given the r that it is spelled with.
    examples: {"v ˈa s ɐ": "v ˈa s ə ʁ"}
  no-length:
    note: Long vowels are not kept apart from short ones by length.
    versions:
      all:
        rewrite: "{iː, yː, uː, eː, øː, oː, ɛː, aː} -> {i, y, u, e, ø, o, ɛ, a}"
        examples: {"ʃ t ˈaː t": "ʃ t ˈa t"}
      unstressed:
        rewrite: "{iː, yː, uː, eː, øː, oː, ɛː, aː}[-primary] -> {i, y, u, e, ø, o, ɛ, a}"
        examples: {"ˈaʊ t oː": "ˈaʊ t o"}
  no-secondary-stress:
    rewrite: "V[+secondary] -> [-stress]"
    note: The first language has one stress in a word, so the later parts of a compound lose theirs.
    examples: {"h ˈaʊ s t ˌyː ʁ": "h ˈaʊ s t yː ʁ"}
  split-diphthongs:
    rewrite: "{aɪ, aʊ, ɔʏ} -> {a j, a w, ɔ j}"
    note: A diphthong becomes a full vowel and a glide.
    examples: {"h ˈaʊ s": "h ˈa w s"}
