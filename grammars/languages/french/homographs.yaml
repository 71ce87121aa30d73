# French words with several readings. docs/language-files.md explains the keys.
# The forms are the french lexicon's wherever it has the reading. The other forms and the cues are model-labelled.
format: 1

classes:
  SINGULAR: le un du au ce cet mon ton son notre votre leur chaque l' d'un
  PLURAL: les des ces mes tes ses nos vos leurs aux quelques plusieurs certains certaines deux trois
  NEGATION: ne n' n'a n'ai n'as n'ont n'avons n'avez n'est n'es n'en n'y n'était n'avait non jamais rien sans
  BE: suis es est sommes êtes sont était étais été être c'est n'est très si trop pas plus
  LINK: et ou à au aux de d' d'entre du des sur dans en par pour avec que qui est sont ont
  VOWEL: a- à- â- e- é- è- ê- i- î- o- ô- u- œ- heure- homme- habit- hôtel- hectare- histoire- hiver- huître-
  CONSONANT: b- c- ç- d- f- g- h- j- k- l- m- n- p- q- r- s- t- v- w- x- y- z- onz-
  ENDS-IN-S: -s -x

kinds:
  # The ending -ent of a verb is silent.
  they:
    when: [ils|elles|qu'ils|qu'elles|s'ils|qui _, ne|se|s'|n'|me|te|y|les _, _JOINS ils|elles, PLURAL ENDS-IN-S _]
  # The t of a verb's -tions is said as t.
  we:
    when: [nous _, nous ne|nous|vous|le|la|les|lui|leur|en|y|n'|l' _]

words:
  affluent:
    noun: a f l y ɑ̃
    verb: {form: a f l y, kinds: they}
  as:
    verb: a
    ace: {form: a s, when: [un|des|les|cet|deux|quatre _, _ de pique|cœur|carreau|trèfle]}
  bus:
    noun: b y s
    verb: {form: b y, when: je|tu|ont|été _}
  content:
    adjective: k ɔ̃ t ɑ̃
    verb: {form: k ɔ̃ t, kinds: they}
  couvent:
    noun: k u v ɑ̃
    verb: {form: k u v, kinds: they, when: [couvent _, _ leurs]}
  divergent:
    verb: d i v ɛ ʁ ʒ
    adjective: {form: d i v ɛ ʁ ʒ ɑ̃, when: [BE _, un|le|ce OTHER|CONSONANT|VOWEL _]}
  dix:
    alone: {form: d i s, when: _ LINK}
    vowel: {form: d i z, when: [_ VOWEL, _ huit|neuf]}
    consonant: {form: d i, when: [_ CONSONANT, _ pour cent]}
  dix-huit:
    alone: {form: d i z ɥ i t, when: _ LINK|VOWEL}
    consonant: {form: d i z ɥ i, when: [_ CONSONANT, _ pour cent]}
  éditions:
    noun: e d i s j ɔ̃
    verb: {form: e d i t j ɔ̃, kinds: we}
  équivalent:
    adjective: e k i v a l ɑ̃
    verb: {form: e k i v a l, kinds: they}
  est:
    verb: ɛ
    east:
      form: ɛ s t
      when: [nord|sud _JOINED, _ ouest, plein|d' _, côte|rive|côté|façade _ PAUSE|est|du|de|des]
  évident:
    adjective: e v i d ɑ̃
    verb: {form: e v i d, kinds: they}
  excellent:
    adjective: ɛ k s ɛ l ɑ̃
    verb: {form: ɛ k s ɛ l, kinds: they}
  ferment:
    verb: f ɛ ʁ m
    noun: {form: f ɛ ʁ m ɑ̃, when: SINGULAR _}
  fier:
    adjective: f j ɛ ʁ
    verb: {form: f j e, when: se|me|te|nous|vous|y|s'y|m'y _}
  fils:
    son: f i s
    threads:
      form: f i l
      when: [_ électriques|barbelés|conducteurs, _ de fer|soie|laine|coton|cuivre|nylon]
      near: aiguille tisser câbles brancher
  huit:
    alone: {form: ɥ i t, when: _ LINK|VOWEL}
    consonant: {form: ɥ i, when: [_ CONSONANT, _ pour cent]}
  influent:
    adjective: ɛ̃ f l y ɑ̃
    verb: {form: ɛ̃ f l y, kinds: they}
  inventions:
    noun: ɛ̃ v ɑ̃ s j ɔ̃
    verb: {form: ɛ̃ v ɑ̃ t j ɔ̃, kinds: we}
  l'est:
    east: l ɛ s t
    verb: {form: l ɛ, when: [il|elle|on|ne|ce|qui|qu'il|qu'elle|qu'on|cela|ça _, _ pas|aussi|toujours|encore|il|elle]}
  mentions:
    noun: m ɑ̃ s j ɔ̃
    verb: {form: m ɑ̃ t j ɔ̃, kinds: we}
  négligent:
    adjective: n e ɡ l i ʒ ɑ̃
    verb: {form: n e ɡ l i ʒ, kinds: they}
  neuf:
    usual: n œ f
    liaison: {form: n œ v, when: _ ans|heures}
  notions:
    noun: n ɔ s j ɔ̃
    verb: {form: n ɔ t j ɔ̃, kinds: we}
  objections:
    noun: ɔ b ʒ ɛ k s j ɔ̃
    verb: {form: ɔ b ʒ ɛ k t j ɔ̃, kinds: we}
  options:
    noun: ɔ p s j ɔ̃
    verb: {form: ɔ p t j ɔ̃, kinds: we}
  os:
    singular: ɔ s
    plural: {form: o, when: PLURAL _}
  parent:
    noun: p a ʁ ɑ̃
    verb: {form: p a ʁ, kinds: they}
  plus:
    usual:
      form: p l y
      when: [NEGATION _ PAUSE, NEGATION VOWEL|CONSONANT _ PAUSE, NEGATION VOWEL|CONSONANT VOWEL|CONSONANT _ PAUSE,
             NEGATION _ que, NEGATION VOWEL|CONSONANT _ que]
    more: {form: p l y s, when: [_ PAUSE, _ que, d'autant _, EDGE en _, un|deux|trois _ un|deux|trois]}
  portions:
    noun: p ɔ ʁ s j ɔ̃
    verb: {form: p ɔ ʁ t j ɔ̃, kinds: we}
  président:
    noun: p ʁ e z i d ɑ̃
    verb: {form: p ʁ e z i d, kinds: they}
  relations:
    noun: ʁ ə l a s j ɔ̃
    verb: {form: ʁ ə l a t j ɔ̃, kinds: we}
  reporter:
    verb: ʁ ə p ɔ ʁ t e
    noun: {form: ʁ ə p ɔ ʁ t ɛ ʁ, when: [un|une|du|au|ce|notre|grand|est _, EDGE le _]}
  résident:
    noun: ʁ e z i d ɑ̃
    verb: {form: ʁ e z i d, kinds: they}
  sens:
    noun: s ɑ̃ s
    verb: {form: s ɑ̃, when: [je|tu|ne|me|te _, je|tu|ne le|la|les _, _ tu|toi]}
  six:
    alone: {form: s i s, when: _ LINK}
    vowel: {form: s i z, when: _ VOWEL}
    consonant: {form: s i, when: [_ CONSONANT, _ pour cent]}
  soixante-dix:
    alone: {form: s w a s ɑ̃ t d i s, when: _ LINK}
    vowel: {form: s w a s ɑ̃ t d i z, when: [_ VOWEL, _ huit|neuf]}
    consonant: {form: s w a s ɑ̃ t d i, when: [_ CONSONANT, _ pour cent]}
  supporter:
    verb: s y p ɔ ʁ t e
    noun: {form: s y p ɔ ʁ t ɛ ʁ, when: [un|du|au|ce|fervent|grand|est _, EDGE le _]}
  tous:
    pronoun: t u s
    determiner: {form: t u, when: [_ PLURAL|ceux|droits|azimuts|côtés|temps]}
  violent:
    adjective: v j ɔ l ɑ̃
    verb: {form: v j ɔ l, kinds: they}
  vis:
    verb: v i
    screw: {form: v i s, when: [une|des|cette|ces|de|à|deux|quatre _, _ à vis, EDGE la|les _], near: tournevis écrou serrer serre}
