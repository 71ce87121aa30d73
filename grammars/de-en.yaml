name: de-en
description: German speakers' English, from canonical (0) to a reading by German spelling (4).
phones: english
lexicon: cmudict

rules:
  spelled-o:
    rewrite: "{ə, ɑ, ʌ}<o> -> ɔ"
    note: The letter o is read with its German value.
    examples: {"l ˈʌ<o> n d ə<o> n": "l ˈɔ n d ɔ n"}
  silent-b:
    rewrite: "∅<b> -> b"
    note: A silent b is sounded.
    examples: {"l ˈæ m ∅<b>": "l ˈæ m b"}
  th-as-s:
    rewrite: "{θ, ð} -> {s, z}"
    note: German has no dental fricatives.
    examples: {"θ ˈɪ ŋ k": "s ˈɪ ŋ k"}
  w-as-v:
    rewrite: "w -> v"
    note: German has no w.
    examples: {"w ˈɛ t": "v ˈɛ t"}
  vowels:
    rewrite: ["æ -> ɛ", "ʌ -> a", "ɚ -> ɐ", "ɝ -> œ ɐ"]
    note: Vowels that German lacks become the nearest that it has.
    examples: {"b ˈæ d": "b ˈɛ d"}
  r-vocalised:
    rewrite: "ɹ -> ɐ / V _ {C, #}"
    note: After a vowel, German r is itself a vowel.
    examples: {"s t ˈɔ ɹ": "s t ˈɔ ɐ"}
  uvular-r:
    rewrite: "ɹ -> ʁ"
    note: German r is uvular.
    examples: {"ɹ ˈɛ d": "ʁ ˈɛ d"}
  final-devoicing:
    rewrite: "[-sonorant] -> [-voice] / _ [-sonorant]* #"
    note: German devoices obstruents at the end of a syllable.
    examples: {"b ˈæ ɡ z": "b ˈæ k s"}

accents:
  0: {note: Canonical.}
  1: {parent: 0, rules: {final-devoicing: on, th-as-s: 0.3}}
  2: {parent: 1, rules: {th-as-s: on, w-as-v: 0.6, vowels: on, r-vocalised: on}}
  3: {parent: 2, rules: {uvular-r: on, spelled-o: 0.7, silent-b: 0.3}}
  4: {parent: 3, letter-to-sound: de-letters, rules: {spelled-o: on, silent-b: on, w-as-v: on}}
