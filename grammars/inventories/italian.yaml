description: Standard Italian. A long consonant is written twice (t t, t ts); vowel length is predictable and not written.
phones: >
  p b t d k ɡ ts dz tʃ dʒ f v s z ʃ m n ɲ l ʎ r j w
  i e ɛ a ɔ o u
