# Regular stress in Spanish nouns and adjectives. Irregular stress is marked in the input, and + begins the plural.
description: Spanish stress, with the glides that decide what a syllable is.
phones: p b t d k ɡ tʃ f θ s x ʝ m n ɲ l ʎ ɾ r j w i e a o u
syllables:
  onsets: ["C", "[+consonantal] {j, w}", "{[+plosive], f} ɾ ({j, w})", "{[+plosive -coronal], f} l ({j, w})"]
sequences:
  Plural: "+ (e) s"

rules:
  gliding:
    rewrite: "{i, u}[-stress] -> {j, w} / _ V, V[-high] _"
    note: An unstressed high vowel beside another vowel is a glide.
    examples: {"b u e n o": "b w e n o", "d ˈi a": "d ˈi a"}
  stress:
    rewrite: "ˈσ -> ˈσ"
    note: Marked stress stays; else a stem's last syllable is stressed if it is closed; else its penult.
    otherwise:
      rewrite: "V -> [+stress] / _ C{1,} (Plural) # // + _"
      otherwise:
        rewrite: "σ -> [+stress] / _ σ #"
        otherwise: "σ -> [+stress]"

accents:
  castilian:
    rules: {gliding: on, stress: on}
    examples:
      /kasa/: kˈasa                  # casa
      /kasa+s/: kˈasa+s              # casas
      /bentana/: bentˈana            # ventana
      /papel/: papˈel                # papel
      /papel+es/: papˈel+es          # papeles
      /θiudad/: θjudˈad              # ciudad
      /kanθion/: kanθjˈon            # canción
      /fɾanθes/: fɾanθˈes            # francés
      /istoɾia/: istˈoɾja            # historia
      /aiɾe/: ˈajɾe                  # aire
      /konboi/: konbˈoj              # convoy
      /poeta/: poˈeta                # poeta
      /sol/: sˈol                    # sol
      /fe/: fˈe                      # fe
      /sˈabana/: sˈabana             # sábana
      /ˈaɾbol+es/: ˈaɾbol+es         # árboles
      /paˈis/: paˈis                 # país
