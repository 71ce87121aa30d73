# German words with several readings. docs/language-files.md explains the keys.
# The forms are the german lexicon's wherever it has the reading. The other forms and the cues are model-labelled.
format: 1

classes:
  DETERMINER: >
    der den dem des ein einen einem eines kein keinen keinem mein meinen meinem dein deinen deinem sein seinen seinem
    ihren ihrem unser unseren unserem euer euren eurem dieser diesen diesem jeder jeden jedem welcher welchen welchem
  FEMININE: die der eine einer keine keiner meine meiner deine deiner seine seiner ihre ihrer unsere diese dieser
  PREPOSITION: am im vom zum zur beim auf aus bei mit nach von vor für gegen ohne
  SINGULAR: er sie es man wer ihr
  WHAT-WAY: >
    lange langen langer weite weiten kurze kurzen kurzer kürzeste kürzesten richtige richtigen falsche falschen
    beste besten gute guten guter ganze ganzen eigene eigenen anderen neuen einzige schnellste schnellsten halbem

words:
  august:
    month: aʊ ɡ ˈʊ s t
    name:
      form: ˈaʊ ɡ ʊ s t
      when: [herr|onkel|könig|kurfürst|prinz|dumme|dummer|dummen|friedrich|ernst|karl _, _ der starke, _ von CAPITAL]
  bucht:
    noun: {form: b ˈʊ x t, when: [_CAPITAL, FEMININE _]}
    verb: {form: b ˈuː x t, when: [_LOWER, SINGULAR _, _ SINGULAR]}
  flucht:
    noun: {form: f l ˈʊ x t, when: [_CAPITAL, FEMININE _]}
    verb: {form: f l ˈuː x t, when: [_LOWER, SINGULAR _, _ SINGULAR]}
  lache:
    verb: l ˈa x ə
    puddle: {form: l ˈaː x ə, when: [_CAPITAL, eine|einer _]}
  modern:
    adjective: m oː d ˈɛ ʁ n
    verb: {form: m ˈoː d ɐ n, when: [_ vor sich hin, blätter|balken|bretter|leichen _, begann|begannen|beginnt zu _]}
  montage:
    assembly: m ɔ n t ˈaː ʒ ə
    mondays: {form: m ˈoː n t aː ɡ ə, when: [alle|zwei|drei|vier|beide|beiden|hasse _, _ sind|waren]}
  rasten:
    rest: ʁ ˈa s t ə n
    raced: {form: ʁ ˈaː s t ə n, near: autos wagen tempo autobahn davon vorbei gedanken}
  sucht:
    verb: {form: z ˈuː x t, when: _LOWER}
    noun: {form: z ˈʊ x t, when: [_CAPITAL, FEMININE|PREPOSITION _]}
  tenor:
    singer: t eː n ˈoː ʁ
    gist:
      form: t ˈeː n oː ʁ
      when: [allgemeine|allgemeiner|einhellige|gleichen|selben _, so der _]
      near: urteil urteils rede bericht berichts kommentare aussage
  übersetzen:
    translate: ˌyː b ɐ z ˈɛ ts ə n
    ferry: {form: ˈyː b ɐ z ˌɛ ts ə n, near: fähre boot ufer insel fluss}
  umfahren:
    avoid: ʊ m f ˈaː ʁ ə n
    hit: {form: ˈʊ m f ˌaː ʁ ə n, near: fußgänger radfahrer schild pfosten versehentlich}
  umgehen:
    avoid: ʊ m ɡ ˈeː ə n
    handle: {form: ˈʊ m ɡ ˌeː ə n, near: mit damit miteinander}
  umstellen:
    rearrange: ˈʊ m ʃ t ˌɛ l ə n
    surround: {form: ʊ m ʃ t ˈɛ l ə n, near: polizei polizisten soldaten truppen}
  weg:
    away: {form: v ˈɛ k, when: _LOWER}
    noun: {form: v ˈeː k, when: [_CAPITAL, DETERMINER|WHAT-WAY _]}
