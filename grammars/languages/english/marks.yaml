format: 1
description: The function words of English. The rule weak-forms reads the marks.
marks:
  weak:
    - words: >
        the an and or but than as at for from of to in with if
        he she we me you it them us him his her your its
        is are was were be been am shall should would could
    # These are nouns or main verbs too, and are then strong.
    - words: can must
      not-after: a an the my your his her its our their this tin one
      not-before: of
    - words: some
      not-before: of are were have had say said people will would can may
    - words: have has had
      before: been a an the got -ed gone done made seen taken given known come become had found written he she we they you i
      not-after: to will would can could should must may might don't doesn't didn't not
    - words: do does
      before: you we they i he she it the not
      not-after: to will would can could should must may might don't doesn't didn't not i we they
    - words: that
      before: the a an he she it we they i you there this these those his her their its our my your
      not-after: like of in at for with about after
  # The lexicon's first forms of these are weak already.
  strong:
    - {words: the and, final: true}
