description: A made-up language.
phones: p t k b d s x m n l r a e i o u aː
symbols:
  BATH: a +long
features:
  grave: p b k x m
