description: A Gujarati speaker's reading of an unknown English word. English spelling rules come first.
extends: en-letters

rules:
  gujarati-sounds:
    rewrite: ["{θ, ð, t, d, w, ɹ} -> {t̪ʰ, d̪, ʈ, ɖ, v, r}", "{eɪ, oʊ, ɪ, ʊ, ɝ, ɚ} -> {e, o, i, u, ɜ r, ə r}"]
    note: Sounds that Gujarati lacks become the nearest that it has.
    examples: {"w ˈeɪ t": "v ˈe ʈ"}
