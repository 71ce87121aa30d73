description: The phones of the Montreal Forced Aligner's French dictionary.
locale: fr-FR
phones: >
  p b t d c ɟ k ɡ ts tʃ dʒ f v s z ʃ ʒ m mʲ n ɲ ŋ l ʎ ʁ j ɥ w
  i y u e ø o ɛ œ ɔ a ɑ ə ɛ̃ ɔ̃ ɑ̃
stress: none
