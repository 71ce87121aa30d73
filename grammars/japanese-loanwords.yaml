# English words as Japanese borrows them. The input is British English, without stress.
# The syllables are those of Japanese, so a consonant that fits in none is stray, and gets a vowel.
description: English loanwords in Japanese, with gemination and epenthesis.
phones: p b t d k ɡ tʃ dʒ f v θ ð s z ʃ ʒ h m n ŋ l ɹ w j ɪ ɛ æ ʌ ɒ ʊ ə iː uː ɑː ɔː ɜː eɪ əʊ aɪ aʊ ɔɪ
syllables:
  onsets: ["!ɴ", "[+consonantal] j"]
  codas: ["ɴ", "C=1 / _ =1", "t / _ tɕ"]
classes:
  Checked: ɪ ɛ æ ʌ ɒ ʊ

rules:
  gemination:
    rewrite: ["{p, t, k, d, ɡ, ʃ}=1 -> =1 =1 / Checked _ (s) #", "∅ -> t / Checked _ tʃ #"]
    note: A final stop or ʃ is doubled after a short vowel.
  vowels:
    note: Japanese has five vowels, short and long. Of two rewrites that match, the first wins.
    rewrite:
      - "ə -> aː / _ #"
      - "{ɪ, ɛ, æ, ʌ, ɒ, ʊ, ə} -> {i, e, a, a, o, ɯ, a}"
      - "{uː, ɑː, ɔː, ɜː, eɪ, əʊ} -> {ɯː, aː, oː, aː, eː, oː}"
      - "{aɪ, aʊ, ɔɪ} -> {a i, a ɯ, o i}"
  consonants:
    note: Each foreign consonant becomes the nearest native one.
    rewrite: "{l, ɹ, f, v, θ, ð, ʃ, ʒ, tʃ, dʒ} -> {ɾ, ɾ, ɸ, b, s, z, ɕ, dʑ, tɕ, dʑ}"
  moraic-nasal:
    rewrite: ["ŋ -> ɴ ɡ / _ {V, #}", "{n, ŋ} -> ɴ / _ {[+consonantal], #}", "m -> ɴ / _ {p, b}"]
    note: A nasal in a coda is the moraic nasal.
  epenthesis:
    rewrite: ["∅ -> o / {t, d}[+stray] _", "∅ -> i / {tɕ, dʑ}[+stray] _", "∅ -> ɯ / [+stray] _ // ɴ _"]
    note: The vowel is o after t and d, i after a palatal affricate, and ɯ elsewhere.
  palatalisation:
    rewrite: "{s, z, t} -> {ɕ, dʑ, tɕ} / _ {i, iː}"
    versions: {fricatives: "{s, z} -> {ɕ, dʑ} / _ {i, iː}"}
    note: Older loans have no si, zi or ti.
  syllable-structure:
    forbid: "[+stray]"
    note: Every consonant now has a place in a syllable.
    examples: {"m i ɾ k": "*", "m i ɾ ɯ k ɯ": "m i ɾ ɯ k ɯ"}

accents:
  established:
    rules:
      gemination: on
      vowels: on
      consonants: on
      moraic-nasal: on
      epenthesis: on
      palatalisation: on
      syllable-structure: on
    examples:
      /stɹaɪk/: sɯtoɾaikɯ          # strike
      /kɹɪsməs/: kɯɾisɯmasɯ        # Christmas
      /mɪlk/: miɾɯkɯ               # milk
      /bɛd/: beddo                 # bed
      /kʌp/: kappɯ                 # cup
      /bɒks/: bokkɯsɯ              # box
      /mætʃ/: m a t tɕ i           # match
      /tɛnt/: teɴto                # tent
      /læmp/: ɾaɴpɯ                # lamp
      /kɪŋ/: kiɴɡɯ                 # king
      /ɡeɪm/: ɡeːmɯ                # game
      /tiːm/: tɕ iː m ɯ            # team
      /θɹɪl/: sɯɾiɾɯ               # thrill
      /siːzn/: ɕiːzɯɴ              # season
      /dɹaɪvə/: doɾaibaː           # driver
      /njuːs/: njɯːsɯ              # news
  recent:
    parent: established
    note: Newer loans keep t before i.
    rules: {palatalisation: fricatives}
    examples: {/pɑːtiː/: paːtiː, /siːn/: ɕiːɴ}   # party, scene
