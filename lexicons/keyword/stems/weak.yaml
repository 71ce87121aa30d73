description: Stems whose weak vowel in Britain is not what the rules give. Model-labelled.
lists:
  schwa:
    codes: {ə: commA, ɪ: darknEss, æ: Admire, ɑ: amazOn, ɛ: militAry, ɔ: territOry, oʊ: ceremOny, ɚ: lettER ɹ}
    weak: true
    stems: >
      -Ably Academician Accel- accEnt -Accept- Accessib- Accompli Adj- Advis- -agOn alistAIr Alluvial -alUable- amazOn
      ambUla- Amour analYses anemOne annihIl- Anon antipOdes appEtiz- Applicability -arcE- ascOt assimIl- -atEgori-
      automatOn automObile avOn balAclava bArack barnArd bElem bennEt- bERmuda -bErry bEthesda -blEt boswEll burgUndy
      -bUry cafEteria -calcUla- capOn carcinOgenic catErpillar catsUp cElebrity celIba- cemEtery chirOpract- cinEma-
      cOllaborat- cOncomit- cOnfound congletOn consEcrat- cOnstitutive consUl consUltation cOntextual cOnvoke cOsenza
      cousIn -cUle- deprE- diEt disadvAntageous discOtheque dOmingo dOminicans donovAn doormAn dovecOte -Edy efficAcy
      -Egy -Ehem- eleanOR -elEt -Emorial- -Emy -Enevole- entrEpren- -Eny -erimEnt- -erymAn escO- -Esty -Eth -Etis- -Etry
      -Ety -Evill- excrEment expOnential expOnentially fAstidious fElicit- fertIliz- fetA fishermAn flOtilla fORbid-
      fORget- -fORgiv- fORsak- fOrsook frogmAn -fulnEss- gallOway gallUp gangliOn gEneva genOva gerUnd gimlEt grEnade
      gutlEss hectAre hendOn herEtic highlAnder hitmAn hOmogenize homOphone hOrrend- hundrEd -iAnc- -icUlar- ignOminy
      immObility implEment- imprOvisation inaccurAcies incrEment- indOne- -inEss- infAntryman infAntrymen inferEnces
      infidEl -inghAm -insUlar- intEllect- interEstingly intErrogatory -iOcene ionOsphere -Ious- -IRtatio- -isItive-
      jerEmi- johnstOne josEph kEbab ketchUp kilmarnOck kilObyte kOrea- -lAnd -lEma- linUx -llOck lOgician lOquacious
      lumbAr madEl- mAgician mAj- marathOn margarEt marvEled mAUritius mERc- meteOrite meteOrological methO- micrOphones
      mildrEd mohammAd mOmentous mOmentum monArch- mOntgomery mujahIdeen nArrat- neurAsthenia nEvada nevIlle
      newspapermAn nicOlson nonsEnse -nUlar Objective- Obnox- Obscen- Obsessively Obtuse occidEnt Opine Opossum orAtor
      -oriEnt- Oscilloscope -Osexual- oswAld palEstin- pantheOn parliamEntarians pArticularly peabOdy pedOphil- pembrOke
      pEnu- pEpita persEver- pEtite pEtitio- pEtrol- petrOl phEnom- phenomenOn -phOm- phraseolOgy piOn -plEt polIcy
      pOlloi popUl- posItive postmortEm prequEl presEntation presidEnt princIpally princIple -prObat- prOboscis prOclaim
      prOcur- prOfan- profligAcy prOfound- prOgressive- prOhib- prOlif- prOnunciation prOpellants prOsaic prOtagonist
      prOtract- prOtrud- prOvocative pythagorAs regimEnted -regUlat- -relEv- residEncies ribAldry rOsario rosIn
      secrEtar- sedimEntation segmEntation sEmitic -slOv- -smAn snowmAn sOciEtal sOnatas spEcific- -ssIl- statutOrily
      -stEn- stOchastic stOchastically systEmat- tEnaci- terrA thEmself thEmselves -thEs- -tlEt- trAjectory trespAss
      tristAn -Ulari- -Ulator unaliEnable Upon vAgina- vAginal vElazquez vEloci- velOdrome vElour vERmilion vERmont
      -violEt vIRgin- wastelAnd- wetlAnd- workmAnlike yokEl
  kit:
    codes: {ə: rabbIt, ɪ: KIT, i: rEfer, ɛ: Enjoy}
    weak: true
    stems: >
      abnEgation AEsthetic AEsthetically aggrEgat- airEs alExandra alfrEd allEluia anvIl archdiocEse athEns atlantIs
      augustIne bargAIn bElasco -bEliev- benedictIne benjamIn biscUIt bracelEt calEndar calEnder cannIbal captAIn
      cElestial -challEng- chamberlAIn chaplAIn charwOmen chickEn circUIt- countEnance crucIble declarAtive dEny dEscry
      dickEn dImension dImensional diocEse disEntangle -distrIbut- Ecclesi- Edwardian Effete -EIgn Elastic- -Elect-
      Elijah -Embark- -Employ- -Encumb- Endur- Episcop- Eponym- Erratically Erron- Erupt- Escarpment Eschew- Essential-
      Establish- Esthetic Estrange ethYl everEtt -Extraor- Extrapolation fElonious florIda forewOmen forfEIt fountAIn
      furnAce guinnEss gullIb- hannIbal harnEss -henomEn- -hEnomena- hEroically hippolytUs homogEnize horAce horrIb-
      hydrogEnate -hypothE- imagIn- implEmentation implEmented implEmenting indigEnous inElastic ingEnuity -interprEt-
      jEjune kerchIEf kitchEn lettUce linEn mandIble martEn mEchanic- menAce merrIll mescalIne messEnger methYl milEAge
      miniAt- minUte miscarrIAge mischIEf mischIEv- misdIrect missUs mobIliz- moiEty mosEs mountAIn nicEty octAve orAnge
      orifIce origIn origIna- owEn passEnger pEcuniary pEnultimate peregrIne plantAIn poEm- poEt- polY- porcelAIn
      portrAIt prefAce -privilEg- repEtition- rEplac- rEport- rEquir- resurfAce rEview ruiN- scavEng- -segrEgat- solAce
      specImen spinAch stabIliz- surfAce surfEIt tamalEs telE- thEmatically tranquIl unEnlightened unrEhearsed vIcinity
      vigIl vinYl virgIl -womEn
  foot:
    codes: {ə: regUlar}
    stems: >
      accUra- adjUtant -edUcat- erUdit- evacUate fraudUl- -gratUlat- hercUles inaccUra- mercUry modUla- ombUdsm- portUg-
      prejUdic- talmUd
  happy:
    note: The first part of a compound keeps its last vowel.
    codes: {i: happY}
    weak: true
    stems: >
      handIcap- handIwork -lIhood multIb- multIf- multIl- multIm- multIn- multIr- multIv- semIc- semIf-
