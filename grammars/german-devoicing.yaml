# Auslautverhärtung. The input has the voiced obstruent that the inflected forms show: Tag, Tage.
# The syllables are those of the german inventory. A written . is the edge of a stem, which no onset crosses.
description: "German coda devoicing, and the rules for g that it interacts with."
phones: german

rules:
  g-deletion:
    rewrite: "ɡ[+coda] -> ∅ / ŋ _"
    note: The g of ng is lost in a coda, before it can be devoiced.
    examples: {"d ˈɪ ŋ ɡ": "d ˈɪ ŋ", "t ˈa ŋ ɡ oː": "t ˈa ŋ ɡ oː"}
  g-spirantisation:
    rewrite: "ɡ[+coda] -> ç / ɪ[-stress] _"
    note: The ending -ig has the ich-sound.
    examples: {"k ˈøː n ɪ ɡ": "k ˈøː n ɪ ç"}
  coda-devoicing:
    rewrite: "[-sonorant -rhotic +coda] -> [-voice]"
    note: Every obstruent in a coda is voiceless. The fricative ʁ counts as a sonorant.
    examples: {"j ˈaː ɡ d": "j ˈaː k t", "j ˈaː ɡ d ə n": "j ˈaː k d ə n"}

accents:
  standard:
    rules: {g-deletion: on, g-spirantisation: on, coda-devoicing: on}
    examples:
      /ˈtaːɡ/: ˈtaːk              # Tag
      /ˈtaːɡə/: ˈtaːɡə            # Tage
      /ˈhʊnd/: ˈhʊnt              # Hund
      /ˈhʊndə/: ˈhʊndə            # Hunde
      /ˈloːb/: ˈloːp              # Lob
      /ˈhaʊz/: ˈhaʊs              # Haus
      /ˈhɔʏzɐ/: ˈhɔʏzɐ            # Häuser
      /ˈbʁaːv/: ˈbʁaːf            # brav
      /ˈkɔʁb/: ˈkɔʁp              # Korb
      /ˈliːbst/: ˈliːpst          # liebst
      /ˈmɛːdçən/: ˈmɛːtçən        # Mädchen
      /ˈniːdʁɪɡ/: ˈniːdʁɪç        # niedrig
      /ˈkøːnɪɡə/: ˈkøːnɪɡə        # Könige
      /ˈliːb.lɪç/: ˈliːp.lɪç      # lieblich
      /ˈneːblɪɡ/: ˈneːblɪç        # neblig
      /ˈlaŋɡ/: ˈlaŋ               # lang
  northern:
    parent: standard
    note: Final ng keeps its stop, which is devoiced.
    rules: {g-deletion: off}
    examples: {/ˈlaŋɡ/: ˈlaŋk, /ˈtsaɪtʊŋɡ/: ˈtsaɪtʊŋk}
  southern:
    parent: standard
    note: The ending -ig keeps its stop.
    rules: {g-spirantisation: off}
    examples: {/ˈkøːnɪɡ/: ˈkøːnɪk}
