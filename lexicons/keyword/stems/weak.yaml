description: Stems whose weak vowel in Britain is not what the rules give. Model-labelled.
lists:
  schwa:
    codes: {ə: commA, ɪ: darknEss, æ: Admire, ɑ: amazOn, ɛ: militAry, ɔ: territOry, oʊ: ceremOny, ɚ: lettER ɹ}
    weak: true
    stems: >
      -Ably Academician Accel- accEnt -Accept- Accessib- Accompli Adj- Advis- aggrEgat- -agOn alistAIr Alluvial
      -alUable- amazOn ambUla- Amour analYses anemOne annihIl- Anon antipOdes appEtiz- Applicability -arcE- ascOt
      assimIl- -atEgori- atlantIs automatOn automObile avOn balAclava bArack barnArd bElem bennEt- bERmuda -bErry
      bEthesda -blEt boswEll burgUndy -bUry cafEteria -calcUla- capOn carcinOgenic catErpillar catsUp cElebrity celIba-
      cemEtery chirOpract- cinEma- cOllaborat- cOncomit- cOnfound congletOn consEcrat- cOnstitutive consUl consUltation
      cOntextual cOnvoke cOsenza cousIn -cUle- deprE- -desegrE- diEt disadvAntageous discOtheque -distrIb- dOmingo
      dOminicans doormAn dovecOte -Ecclesi- -Edy efficAcy -Egy -Ehem- eleanOR -elEt -Emorial- -Emy -Enevole- entrEpren-
      -Eny -Episcop- -erimEnt- -erymAn escO- -Esty -Eth -Etis- -Etry -Ety -Evill- excrEment expOnential expOnentially
      fAstidious fElicit- fertIliz- fetA fishermAn flOtilla fORbid- fORget- -fORgiv- fORsak- fOrsook frogmAn -fulnEss-
      gallOway gallUp gangliOn gEneva genOva gerUnd gimlEt -gInatio- grEnade gutlEss hectAre hendOn herEtic highlAnder
      hOmogenize homOphone hOrrend- hundrEd -iAnc- -icUlar- ignOminy immObility implEment- imprOvisation inaccurAcies
      incrEment- indOne- -inEss- infAntryman infAntrymen inferEnces infidEl -inghAm -insUlar- intEllect- interEstingly
      interprEt- intErrogatory -iOcene ionOsphere -Ious- -IRtatio- -isItive- jerEmi- johnstOne josEph kEbab ketchUp
      kilmarnOck kilObyte kOrea- -lAnd -lEma- linUx -llOck lOgician lOquacious lumbAr madEl- mAgician mAj- marathOn
      margarEt marvEled mAUritius mEchanica- mERc- meteOrite meteOrological methO- micrOphones mildrEd mobIliz- mohammAd
      mOmentous mOmentum monArch- mOntgomery mujahIdeen nArrat- neurAsthenia nEvada nevIlle newspapermAn nicOlson
      nonsEnse -nUlar Objective- Obnox- Obscen- Obsessively Obtuse occidEnt Opine Opossum orAtor -oriEnt- Oscilloscope
      -Osexual- oswAld palEstin- pantheOn parliamEntarians pArticularly peabOdy pedOphil- pembrOke pEnu- pEpita
      persEver- pEtite -pEtitio- pEtrol- petrOl phEnom- phenomenOn -phOm- phraseolOgy piOn -plEt polIcy pOlloi popUl-
      posItive postmortEm prequEl presEntation presidEnt princIpally princIple -prObat- prOboscis prOclaim prOcur-
      prOfan- profligAcy prOfound- prOgressive- prOhib- prOlif- prOnunciation prOpellants prOsaic prOtagonist prOtract-
      prOtrud- prOvocative pythagorAs regimEnted -regUlat- -relEv- residEncies ribAldry rOsario rosIn secrEtar-
      sedimEntation segmEntation segrEgat- sEmitic -slOv- -smAn somersEt sOnatas sOphia spEcific- specImen -ssIl-
      stabIliz- statutOrily -stEn- stOchastic stOchastically systEmat- -tEdly tEnaci- terrA thEmself thEmselves -thEs-
      -tlEt- trAjectory trespAss tristAn -Ulari- -Ulator unaliEnable Upon vAginal vElazquez vEloci- velOdrome vElour
      vERmilion vERmont vIcinity -violEt vIRgin- workmAnlike yokEl
  kit:
    codes: {ə: rabbIt, ɪ: KIT, i: rEfer, ɛ: Enjoy}
    weak: true
    stems: >
      abnEgation AEsthetic AEsthetically aggrEgate airEs alExandra allEluia allEYway anvIl archdiocEse augustIne bargAIn
      bElasco -bEliev- benedictIne biscUIt bogEYman calEndar calEnder cannIbal captAIn chaplAIn charwOmen chickEn
      circUIt- coffEEhouse copY- countEnance crucIble declarAtive dEny dEscry dickEn dImension dImensional diocEse
      disEntangle donovAn Edwardian Effete -EIgn Elastic- -Elect- Elijah -Embark- -Employ- -Encumb- Eponym- Erratically
      Erron- Erupt- Escarpment Eschew- Essential- Establish- Esthetic Estrange ethYl everEtt -Extraor- Extrapolation
      fElonious florIda forewOmen forfEIt gullIb- hannIbal -henomEn- -hEnomena- hEroically hippolytUs homogEnize honEY-
      horAce horrIb- hydrogEnate -hypothE- implEmentation implEmented implEmenting indigEnous inElastic ingEnuity jEjune
      kerchIEf kitchEn lettUce linEn mandIble martEn mescalIne messEnger methYl milEAge miniAt- minUte miscarrIAge
      mischIEf mischIEv- misdIrect missUs moiEty mosEs mountAIn nicEty octAve orAnge orifIce origIn origIna- owEn
      passEnger pEcuniary pEnultimate peregrIne plantAIn polY- porcelAIn portrAIt prefAce rEplac- rEport- rEquir-
      resurfAce rEview ruiN- scavEng- sEnsational sEnsationalism solAce spinAch surfAce surfEIt tamalEs telE-
      thEmatically tranquIl unEnlightened unrEhearsed vinYl -womEn
  foot:
    codes: {ə: regUlar}
    stems: >
      adjUtant erUdit- evacUate modUla- ombUdsm- talmUd
