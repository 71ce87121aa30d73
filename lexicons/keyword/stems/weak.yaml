description: Stems whose weak vowel in Britain is not what the rules give. Model-labelled.
lists:
  schwa:
    codes: {ə: commA, ɪ: darknEss, æ: Admire, ɑ: amazOn, ɛ: militAry, ɔ: territOry, oʊ: ceremOny, ɚ: lettER ɹ}
    weak: true
    stems: >
      -Ably Academician Accel- accEnt Accentuate -Accept- Accessib- Accompli Adj- Advis- aggrEgat- -agOn alistAIr
      Alluvial -alUable- amazOn ambUla- Amour analYses anemOne annihIl- Anon antipOdes appEtiz- Applicability -arcE-
      ascOt assimIl- -atEgori- atlantIs automatOn automObile avOn balAclava bArack barnArd barrAck bElem bennEt- bERmuda
      -bErry bEthesda -blEt -borOUGH boswEll burgUndy -bUry cafEteria -calcUla- capOn carcinOgenic catErpillar catsUp
      cElebrity celIba- cemEtery chirOpract- cinEma- cOllaborat- cOncomit- cOnfound congletOn consEcrat- cOnstitutive
      consUl consUltation cOntextual cOnvoke corAl cOsenza cousIn -cUle- darrEn deprE- -desegrE- diEt disadvAntageous
      discOtheque -distrIb- dOmingo dOminicans doormAn dovecOte -Ecclesi- -Edy efficAcy -Egy -Ehem- eleanOR -elEt
      -Emorial- -Emy -Enevole- entrEpren- -Eny -Episcop- -erimEnt- -erymAn escO- -Esty -Eth -Etis- -Etry -Ety -Evill-
      excrEment expOnential expOnentially fAstidious fElicit- fertIliz- fetA fishermAn flOtilla fORbid- fORget- -fORgiv-
      fORsak- fOrsook frogmAn -fulnEss- gallOway gallUp gangliOn gEneva genOva gerUnd gimlEt -gInatio- grEnade gutlEss
      hectAre hendOn herEtic highlAnder hOmogenize homOphone hOrrend- hundrEd -iAnc- -icUlar- ignOminy immObility
      implEment- imprOvisation inaccurAcies incrEment- indOne- -inEss- infAntryman inferEnces infidEl -insUlar-
      intEllect- interEstingly interprEt- intErrogatory -iOcene ionOsphere -Ious- -IRtatio- -isItive- ivAn jerEmi-
      johnstOne josEph kEbab ketchUp kilmarnOck kilObyte kOrea- -lAnd laurEl laurEn laurEnce lawrEnce -lEma- linUx
      -llOck lOgician lOquacious lumbAr madEl- mafiA mAgician mAj- marathOn margarEt marvEled mAUritius mEchanica- mERc-
      meteOrite meteOrological methO- micrOphones mildrEd mobIliz- mohammAd mOmentous mOmentum monArch- mOntgomery
      mujahIdeen nArrat- neurAsthenia nEvada nevIlle newspapermAn nicOlson nonsEnse -nUlar Objective- Obnox- Obscen-
      Obsessively Obtuse occidEnt Opine Opossum orAtor orAtorical -oriEnt- Oscilloscope -Osexual- oswAld palEstin-
      pantheOn parliamEntarians pArticularly pastA peabOdy pedOphil- pembrOke pEnu- pEpita persEver- pEtite -pEtitio-
      pEtrol- petrOl phEnom- phenomenOn -phOm- phraseolOgy piOn -plEt pOlarity polIcy pOlloi popUl- posItive postmortEm
      prequEl presEntation presidEnt princIpally princIple -prObat- prOboscis prOclaim prOcur- prOfan- profligAcy
      prOfound- prOgressive- prOhib- prOlif- prOmiscuo- prOnunciation prOpellants prOsaic prOtagonist prOtract- prOtrud-
      prOvocative pythagorAs quarAntine quarrEl regimEnted -regUlat- -relEv- residEncies ribAldry rOsario rosIn rwandA
      secrEtar- sedimEntation segmEntation segrEgat- sEmitic -slOv- -smAn somersEt sOnatas sOphia spEcific- specImen
      -ssIl- stabIliz- statutOrily -stEn- stOchastic stOchastically systEmat- -tEdly tEnaci- terrA thEmself thEmselves
      -thEs- -tlEt- trAjectory trespAss tristAn -Ulari- -Ulator unaliEnable Upon vAginal vElazquez vEloci- velOdrome
      venUs vERmilion vERmont vIcinity -violEt vIRgin- workmAnlike yokEl
  kit:
    codes: {ə: rabbIt, ɪ: KIT, i: rEfer, ɛ: Enjoy}
    weak: true
    stems: >
      abnEgation AEsthetic AEsthetically aggrEgate airEs alExandra allEluia allEYway anvIl archdiocEse augustIne bargAIn
      bElasco -bEliev- benedictIne biscUIt bodY- bogEYman calEndar calEnder cannIbal captAIn caulIflower chaplAIn
      chickEn circUIt- coffEEhouse complEment complEmentary complEmented complEmenting copY- countEnance countrY-
      crucIble declarAtive dEform dEny dEscry dickEn dImension dImensional diocEse disEntangle donnY- donovAn Edwardian
      Effete -EIgn Elastic- -Elect- Elijah -Embark- -Employ- -Encumb- Eponym- Erratically Erron- Erupt- Escarpment
      Eschew- Essential- Establish- Esthetic Estrange ethYl everEtt everY- -Extraor- Extrapolation fairY- fElonious
      florIda forEst forEstry forfEIt gullIb- hannIbal heavY- -henomEn- -hEnomena- hippolytUs homogEnize honEY- horAce
      horrIb- hydrogEnate -hypothE- implEmentation implEmented implEmenting indigEnous inElastic ingEnuity jEjune jellY-
      kerchIEf kitchEn ladY- lettUce linEn mandIble martEn maurIce medIcine mescalIne messEnger methYl mIlan milEAge
      miniAt- minUte miscarrIAge mischIEf mischIEv- misdIrect missUs moiEty mollY- mosEs mountAIn nicEty octAve orAnge
      orIfice orifIce orIgin origIn origIna- owEn oxY- pantY- passEnger pEcuniary pennY pEnultimate peregrIne plantAIn
      polY- ponY- porcelAIn portrAIt prefAce rEli- rEplac- rEport- rEquir- resurfAce rEview ruiN- sausAge scavEng-
      sEnsational sEnsationalism solAce spinAch storY- supplEment supplEmenta- surfAce surfEIt tamalEs telE-
      thEmatically torrId tranquIl unEnlightened unrEhearsed vinYl -womEn
  foot:
    codes: {ə: regUlar}
    stems: >
      adjUtant erUdit- evacUate modUla- ombUdsm- talmUd
