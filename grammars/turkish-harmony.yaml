# Suffixes are written with archiphonemes: I is a high vowel, A a low one, and D a stop with no voicing of its own.
# Each rule starts from a plain phone, such as ɯ for I, so that no archiphoneme is left.
# Roots keep their vowels, so the disharmonic kitap takes its suffixes from its last vowel.
description: Turkish vowel harmony in backness and rounding, with the consonant changes at a suffix.
phones: p b t d tʃ dʒ k ɡ f v s z ʃ ʒ h m n l ɾ j i y ɯ u e ø ɑ o
symbols: {I: ɯ, A: ɑ, D: d}
syllables: {onsets: C}

rules:
  harmony:
    rewrite: ["I -> ɯ[α{back round}] / V[α{back round}] _", "A -> ɑ[αback] / V[αback] _"]
    tier: V
    direction: left-to-right
    note: A suffix vowel is as back as the vowel before it, and a high one is as round too.
  final-devoicing:
    rewrite: "[-sonorant -continuant +coda] -> [-voice]"
    note: A stop is voiceless at the end of a syllable.
  voicing-assimilation:
    rewrite: "D -> d[αvoice] / [αvoice] _"
    note: A suffix's stop takes the voicing of the sound before it.

accents:
  standard:
    rules: {harmony: on, final-devoicing: on, voicing-assimilation: on}
    examples:
      /ev+lAɾ/: ev+leɾ                    # evler 'houses'
      /kɯz+lAɾ/: kɯz+lɑɾ                  # kızlar 'girls'
      /ip+In/: ip+in                      # ipin 'of the rope'
      /jyz+In/: jyz+yn                    # yüzün 'of the face'
      /pul+In/: pul+un                    # pulun 'of the stamp'
      /sɑp+In/: sɑp+ɯn                    # sapın 'of the stalk'
      /køj+In/: køj+yn                    # köyün 'of the village'
      /son+lAɾ+In/: son+lɑɾ+ɯn            # sonların 'of the ends'
      /ɡøz+ImIz+DA/: ɡøz+ymyz+de          # gözümüzde 'in our eye'
      /kitɑb/: kitɑp                      # kitap 'book'
      /kitɑb+I/: kitɑb+ɯ                  # kitabı 'the book'
      /kitɑb+DAn/: kitɑp+tɑn              # kitaptan 'from the book'
