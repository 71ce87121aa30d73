description: A Mandarin speaker's reading of an unknown English word. English spelling rules come first.
extends: en-letters

rules:
  mandarin-sounds:
    rewrite: ["{θ, ð, z, ʒ, dʒ, h} -> {s, z, s, ʃ, tʃ, x}", "v -> w / _ V", "{æ, ʌ, ɪ, ʊ} -> {ɛ, a, i, u}"]
    note: Sounds that Mandarin lacks become the nearest that it has.
    examples: {"v ˈɪ θ": "w ˈi s"}
  mandarin-syllables:
    rewrite: ["ə l -> o / _ {C, #}", "l -> w / V _ {C, #}", "{b, d, ɡ} -> {b ə, d ə, ɡ ə} / _ #"]
    note: No syllable ends in l or in a voiced stop.
    examples: {"b ˈɛ l d": "b ˈɛ w d ə"}
