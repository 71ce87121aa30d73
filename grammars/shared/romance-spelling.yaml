description: What the spellings of Italian and Spanish both suggest to readers of English.
extends: english-learners.yaml

rules:
  sounded-e:
    rewrite: "∅<e> -> e / C _"
    note: The first language has no silent e, and no ə.
    examples: {"n ˈoʊ t ∅<e>": "n ˈoʊ t e"}
