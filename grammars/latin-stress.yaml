# The penultimate law of Classical Latin. A syllable is heavy if it has a long vowel, a diphthong or a coda.
# A stop and a liquid begin a syllable together, so the penult of tenebrae is light.
description: Classical Latin stress, by the weight of the penult.
phones: p b t d k ɡ kʷ ɡʷ f s h m n l r j w i e a o u iː eː aː oː uː ae̯ au̯ oe̯
syllables:
  onsets: ["C", "{[+plosive], f} r", "{[+plosive -coronal], f} l"]

rules:
  stress:
    rewrite: "σ -> [+stress] / _ + {kʷ, n, w} e #"
    note: Stress the syllable before -que, -ne or -ve; else a heavy penult; else the antepenult; else the first.
    otherwise:
      rewrite: "σ[+heavy] -> [+stress] / _ σ #"
      otherwise:
        rewrite: "σ -> [+stress] / _ σ σ #"
        otherwise: "σ -> [+stress] / # _"

accents:
  classical:
    rules: {stress: on}
    examples:
      /amiːkus/: amˈiːkus            # amīcus: a long vowel
      /maɡister/: maɡˈister          # magister: a closed syllable
      /puella/: puˈella              # puella
      /teːsau̯rus/: teːsˈau̯rus     # thēsaurus: a diphthong
      /dominus/: dˈominus            # dominus: a light penult
      /fiːlius/: fˈiːlius            # fīlius
      /tenebrae̯/: tˈenebrae̯        # tenebrae
      /relikʷus/: rˈelikʷus          # reliquus: qu is one consonant
      /imperaːtor/: imperˈaːtor      # imperātor
      /rosa/: rˈosa                  # rosa
      /reːks/: rˈeːks                # rēx
      /wirum+kʷe/: wirˈum+kʷe        # virumque
      /muːsa+kʷe/: muːsˈa+kʷe        # Mūsaque
      /arma wirum+kʷe kanoː/: "ˈarma wirˈum+kʷe kˈanoː"
