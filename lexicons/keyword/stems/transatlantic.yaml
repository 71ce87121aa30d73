description: Stems with a vowel that is full in Britain, and weak or different in CMUdict. Model-labelled.
lists:
  trap:
    codes: {ə: Abstain, æ: TRAP, ɑ: PASTA, ɛ: MARRY}
    stems: >
      Abdomen Abdomin- Abdul Aberrant Abnormal- Abstruse -Abyssin- acAdemician Activity adAptation Addis Adult Adulthood
      Akai Aldi alexAndrine aquAtic artisAn Asperity Atlant- bAcill- bAku bAllade bAllet banyAn bArack bAsalt
      bAskerville bAton beltrAn byzAntine cAfe cAffeine cAlais cAnape cAshier catalAn chAgrin chAlet chAteau chAteaux
      chessmAn chloroplAst chopIn cowmAn disneylAnd drAmatist fairylAnd finAncier gAteau gravitAs gymnAst headmAn icemAn
      -ilAnd iscAriot kAmpala lancAster lAnd lAriat marshlAnd mAssage mAssif mohAmmad muhAmmad pAlais -pAn -partisAn
      pAssivity pAtina plAteau prepAratory pressmAn queenslAnd rApport rwAnd- sAlon -sAtisf- sAvant sAville somAtic
      supermAn tAbleau tAbleaux tAmil tehrAn trAvail vAlet -wAnk-
  dress:
    codes: {ə: segmEnt, ɛ: DRESS}
    stems: >
      ahmEd alchEmy allergEn -amEn annabElle baedEker baronEt bowmEn burnEll businessmEn carcinogEn cattlemEn
      compEnsation condEmnation condEnsation -congrEs- countEss cromwEll decibEls dispEnsation duchEss eccEntricity
      Embarkation eminEm Endog- Endorph- Enrico -Entati- Equestr- Escort- Ethereal etiqUette Exculpate Exfoli- Exhal-
      Exhum- Exigency Expatri- Explicable Expropri- Extrane- Extricable firemEn goddEss gonzalEz heirEss -hmEn hostEss
      jewEss laymEn liddEll linemEn loEss londondErry madmEn -mEntation modEm nEcro- nomEnclature -nsequEn- ogrEss
      priestEss prowEss recommEndation rEnault -rymEn sacramEntal sEnsational- sErotonin -smEn somersEt spacEx
      spEcification spEcificity stewardEss stipEnd telEx trainmEn transcEndental watermEn winnipEg wordprEss
  goat:
    codes: {ə: biOsphere, oʊ: GOAT}
    stems: >
      adenO- allOph- aphrOdit- astrOdome bertOlini biOchem- biOmass biOmetr- burgOmaster cenOzoic chlorOpl- cyclOhex-
      cytOpl- czechOslov- duOdenal egOtism electrocardiOgram electrOplate esOteric flagEOlet furlOUgh hOlistic homOsex-
      hydrOfoil hypOchondria hypOchondriac hypOtherm- hypOthetical idiOmatic isOmorphism jOhann- kimonO mesOzoic
      micrOcosm micrOfilm micrOwave mOdality monOthe- monOtype myOcard- necrOmanc- neOlith- neOplas- -Ocene -Ocyte
      Othello phenOtyp- plutOcrat pOlaris prOcrast- prOhibition prOmeth- prOtotyp- psychOpathic psychOther- retrOgr-
      rOmani- scaffOld schizOphren- sOphia stereOtyp- thermOplastic
  strut:
    codes: {ə: Undo}
    stems: >
      airbUs annUl augUstine bankrUpt- bedbUg -brUsh bulrUsh canUck catapUlts -cOmer -crUsta- cucUmber cUstodi-
      flashbUlb flashgUn frOntier frUstrat- hubbUb impUlse incUlcate lUmbago lUxur- -nUt presUpposition pUblicity
      pUnjab- pUppeteer rosebUd -rUff seafrOnt shogUn sOmetimes sUbc- sUbjectivity sUbleasing sUblimin- sUbstandard
      sUbterr- sUmmarily sUnscreen -tUb -Up Up-
  price:
    codes: {ə: missIle, ɪ: dIgest}
    stems: >
      bIfurc- -bIle bIro carmIne chImerical cYclone derIsive- dIgress- dIlat- dIlemma- dIlut- dImension- -dIrect-
      dIverg- dIvers- dIvert dIvest- dIvulg- doctrInal endIve fInanc- forsYthia infinItum Itunes mIc mInutia- missIle
      nItro- prImordial prIvatize psYchiatr- -rIle sIlex -tIle tItani- trIbunal trIcycle tYpograph- uterIne vIrology
      vIscount
  fleece:
    codes: {ɪ: dEcode, ɛ: EPOCH, i: FLEECE}
    stems: >
      acEtic -aEsthet- amEnable amEnit- anEsthetist angelE- bEEn bEtel bicentEnary clIche dEbrief dEbug- dEbunk- dEcaff-
      dEcentr- dEclass- dEcod- dEcrim- dEfol- dEforest- dEfrost dEfund dEhum- dEhydr- dElouse dEmerit dEmob- dEmonic
      dEmyst- dEnationalize dEseg- dEstab- dEtail- dEtainee dEthrone dEtour dEvalu- dEvolution dInar -Ecelera- Ecolog-
      -Economic- Ecumen- Egret Elongate Email -Eoretic- epidEmiolog- Epoch -Etrial Evelyn Evolution- extrEmis- fIfa
      hEmat- -icEs inEbriat- kibbutzIm kIlo lEAped lEgalistic lEgality lEroy lEthality lEverage lIlle louIs- mEmes
      mEthane multIcultural multIplayer nEmo nIche -ntEs pEdophil- pEnaliz- pEnology plEnary plEnum prEcursor
      prEdetermin- prEdilect- prEfabricate prEfectural prEjudge prEmarital prEmeditation prEnatal prEnup- prEoccup-
      prEpaid prEpay prEpuce prEschool rEbirth rEboot rEbuil- rEcapt- -rEcast rEcommit rEconstit- rEcreate rEcycl-
      rEdecorate rEdefin- rEdistricting rEdo rEdone rEelect- rEfill rEfit rEflate rEflation rEforest rEfuel rEfund-
      rEfurb- rEgroup rEgurgitate rEhab- rEhash rEhear rEhydrate rEkind- rElive rEload rElocat- rEmade rEmarr- rEmix-
      rEmodel rEmoulded rEname rEopen rEpaint rEpass rEpatri- rEplant rEplay rEpost rEprint rEschedul- rEseed rEsell
      rEset- rEshape rEshuffle rEsold rEstart rEstate rEstock rEstruct- rEsurface rEtail- rEtake rEtaken rEtell rEthink
      rEthought rEtook rEtool rEtouching rEtrace rEtrain rEtread rEtry rEunion rEuse rEvalu- rEvamp rEverb rEvisit
      rEvitalize rEwire rEwor- rIsque sEniority thEori- vEgan vIrgule
  nurse:
    codes: {ɚ: pERverse ɹ}
    stems: >
      advERb- advERt altERnate antwERp avER -bIRd -bURger -bURn chERnobyl -chURch cIRcadian commERce compusERve convERt
      covERt dramatURg- dunkIRk excERpt expERt expERtise fERnand- fERtility -hURst impERsonation intERn intERpreting
      jERboas lucERne mERcur- pERcut- pERfume pERmeability pERsever- -pERson pERspicac- pervERt provERb- pURloin
      -refERent- -sEARch- selkIRk subURb supERb- tERmination transfERability -tURn univERsality -vERse -wORd -wORk-
      -wORm
  kit:
    codes: {aɪ: VITAMIN}
    stems: >
      antI- dIssect- dYnast- Idyll- Iguana Imam Italic- midwIfery multI- prIvacy quInine rIbald- sImultane- vItamin
      vIviparous
  lot:
    codes: {ɑ: LOT, ɔ: CLOTH, oʊ: YOGURT, ə: pythOn}
    stems: >
      adiOs amOs anybOdy asbestOs -athlOn AUssie AUst- barbadOs barOque becAUse bOlogna bOlshevik- bureAUcracy cantOn
      cholesterOl chOreo- cOgnac cOlin cOllage cOmity cOmpartmentalize cOmposite compOst cOncrete condOm cOnvex cOpra
      cOrr- dAlton despOt dOldrum- dOlomite dOmesticity Entre- flOrrie fOreign -fOrest- gerOntology glycerOl gOthenburg
      hOmilies hOmophone hydrOgenate interpOl intrOn iOn kOsOvO kudOs laOs lennOx -lOck lOrenzo maisOn mascOt misOgyn-
      mOcha mOgadishu mOldav- mOldov- mOnet mOno mOnroe -mOral- neurOn nOkia nOnentity nOvosibirsk Obverse -Och octagOn
      Olfactory Olga Oligarch Origami outshOne Oviedo Ovul- pedagOgy pentagOn pokemOn pOlka prOductivity prOfessorial
      prOmulgat- prOvost rayOn rEndezvous restaurAnteur rOchelle rOlf rOssetti scAlloped scone shone sOjourn- sOnia
      tarpOn teflOn thermOs tOmograph- tOpological vitriOl vOlvo wAft wainscOt wAlden wAltham wAlton wAnna wilmOt yOgurt
