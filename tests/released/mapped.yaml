name: inventory-to-english
description: english has 11 of the 18 phones of inventory (61%); 5 share their substitute with another.
phones: "p t k b d s x m n l r a e i o u aː BATH"
symbols:
  BATH: "a +long"
features:
  grave: p b k x m
rules:
  substitutes:
    note: Each phone of inventory becomes what stands for it in english.
    rewrite:
      - "x -> k"
      - "r -> ɹ"
      - "a -> ɑ"
      - "e -> eɪ"
      - "o -> oʊ"
      - "aː -> ɑ"
      - "BATH -> ɑ"
    examples:
      x: k
      r: "ɹ"
      a: "ɑ"
      "aː": "ɑ"
      BATH: "ɑ"
