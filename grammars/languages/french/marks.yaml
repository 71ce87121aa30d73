format: 1
description: The French words whose last consonant every speaker says before a vowel. The rule liaison reads the marks.
lists:
  VOWEL: a- à- â- e- é- è- ê- i- î- o- ô- u- y- œ- h-
  LINK: et ou où à au aux avec
  # These begin with an aspirated h, or as if they did.
  ASPIRATED: >
    onze onzième huit huitième oui ouistiti yaourt yaourts yacht yachts yoga ya- yé- yo- wa- we- wh- wi-
    hache- haie haies haillon- haine- haïr hait halle- hall halo halte- hamac- hamburger- hameau- hamster- hanche-
    hand- hangar- hante- harc- hard- harem- hareng- haricot- harnais harpe- harpon- hasard- hâte- hausse- haut- havre-
    hérisson- hernie- héron- héros hêtre- heurt- hibou- hiérarch- hippie- hockey holland- homard- hongr- honte- hoquet-
    horde- hors hotte- houblon- houle- housse- houx hublot- huées hurl- hutte-
at-end: z t n
marks:
  z:
    - words: >
        les des ces mes tes ses nos vos leurs aux quels quelles quelques plusieurs certains certaines aucuns
        deux trois --deux --trois dans chez sans sous très plus moins
        petits petites grands grandes bons bonnes beaux belles gros mauvais vieux faux nouveaux nouvelles
        anciens anciennes premiers premières derniers dernières autres mêmes jeunes nombreux nombreuses
      before: VOWEL
      not-before: ASPIRATED LINK est ont
    - words: nous vous ils elles -'ils -'elles
      not-after: chez pour avec sans de à entre sur par
      before: VOWEL
      not-before: ASPIRATED LINK un une
    - {words: -s -z -x, hyphen: true, before: ils elles en y unis}
  t:
    - words: est -'est sont dont quand tout petit grand second vingt cent saint
      before: VOWEL
      not-before: ASPIRATED et ou où
    - {words: -t -d, hyphen: true, before: il ils elle elles on être en y}
  n:
    - words: un -'un --un aucun mon ton son on -'on en -'en bien rien bon
      before: VOWEL
      not-before: ASPIRATED LINK
