# Suffixes are written with back vowels. The neutral vowels i and e are off the tier, so harmony passes through them.
# Each part of a compound is a word of its own. A long vowel is written twice.
description: Finnish vowel harmony, with transparent neutral vowels.
phones: p t d k s h v j l r m n ŋ i e y ø æ u o ɑ
classes:
  Back: u o ɑ
  Front: y ø æ
  Harmonic: Back Front

rules:
  harmony:
    rewrite: "Back -> Front / {Front, #} + {+, Front}* _"
    tier: Harmonic
    direction: left-to-right
    note: A suffix's vowels are front unless the last harmonic vowel before them is back.

accents:
  standard:
    rules: {harmony: on}
    examples:
      /tɑlo+ssɑ/: tɑlo+ssɑ                # talossa 'in the house'
      /kylæ+ssɑ/: kylæ+ssæ                # kylässä 'in the village'
      /koti+nɑ/: koti+nɑ                  # kotina 'as a home'
      /tæti+nɑ/: tæti+næ                  # tätinä 'as an aunt'
      /tie+llɑ/: tie+llæ                  # tiellä 'on the road'
      /pøydæ+llɑ+ko/: pøydæ+llæ+kø        # pöydälläkö 'on the table?'
      /syø+nut/: syø+nyt                  # syönyt 'eaten'
      /tul+lut/: tul+lut                  # tullut 'come'
      /tyø+ttomuus/: tyø+ttømyys          # työttömyys 'unemployment'
      /kylæ+ssɑ+ni+kin+ko/: kylæ+ssæ+ni+kin+kø   # kylässänikinkö 'in my village too?'
      /olympiɑ+ssɑ/: olympiɑ+ssɑ          # Olympiassa: a loan keeps its own vowels
      /kesæ#lomɑ+llɑ/: kesæ#lomɑ+llɑ      # kesälomalla 'on summer holiday'
