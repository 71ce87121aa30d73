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
      ahmEd alchEmy allergEn -amEn annabElle baedEker baronEt bowmEn burnEll carcinogEn cattlemEn compEnsation
      condEmnation condEnsation -congrEs- countEss decibEls dispEnsation eccEntricity Embarkation eminEm Endog- Endorph-
      Enrico -Entati- etiqUette Exculpate Exfoli- Exhal- Exhum- Exigency Expatri- Explicable Expropri- Extrane-
      Extricable firemEn goddEss heirEss -hmEn jewEss laymEn liddEll linemEn loEss londondErry madmEn -mEntation modEm
      nEcro- nomEnclature -nsequEn- ogrEss priestEss prowEss recommEndation rEnault -rymEn sacramEntal -smEn spacEx
      spEcification spEcificity stewardEss stipEnd telEx trainmEn transcEndental watermEn winnipEg
  goat:
    codes: {ə: biOsphere, oʊ: GOAT}
    stems: >
      adenO- allOph- aphrOdit- astrOdome bertOlini biOchem- biOmetr- burgOmaster cenOzoic chlorOpl- cyclOhex- cytOpl-
      czechOslov- duOdenal egOtism electrocardiOgram electrOplate esOteric flagEOlet furlOUgh hOlistic homOsex-
      hydrOfoil hypOchondria hypOchondriac hypOtherm- hypOthetical idiOmatic isOmorphism jOhann- kimonO mesOzoic
      micrOcosm micrOfilm micrOwave mOdality monOthe- monOtype myOcard- necrOmanc- neOlith- neOplas- -Ocene -Ocyte
      Othello phenOtyp- plutOcrat pOlaris prOcrast- prOhibition prOmeth- psychOpathic psychOther- retrOgr- rOmani-
      scaffOld schizOphren- stereOtyp- thermOplastic
  strut:
    codes: {ə: Undo}
    stems: >
      airbUs annUl augUstine bankrUpt- bedbUg -brUsh bulrUsh canUck catapUlts -cOmer -crUsta- cucUmber cUstodi-
      flashbUlb flashgUn frOntier frUstrat- hubbUb impUlse incUlcate lUmbago lUxur- -nUt presUpposition pUblicity
      pUppeteer rosebUd -rUff seafrOnt shogUn sOmetimes sUbc- sUbjectivity sUbleasing sUblimin- sUbstandard sUbterr-
      sUmmarily -tUb -Up Up-
  price:
    codes: {ə: missIle, ɪ: dIgest}
    stems: >
      bIfurc- -bIle bIro carmIne chImerical cYclone derIsive- dIlat- dIlut- dImension- -dIrect- dIverg- dIvers- dIvert
      dIvest- dIvulg- doctrInal endIve fInanc- forsYthia infinItum mIc mInutia- missIle nItro- prImordial prIvatize
      psYchiatr- -rIle sIlex -tIle trIbunal trIcycle tYpograph- uterIne vIrology vIscount
  fleece:
    codes: {ɪ: dEcode, ɛ: EPOCH, i: FLEECE}
    stems: >
      acEtic -aEsthet- amEnable amEnit- anEsthetist angelE- bEEn bEtel bicentEnary clIche dEbrief dEbug- dEbunk- dEcaff-
      dEcentr- dEclass- dEcod- dEcrim- dEfol- dEforest- dEfrost dEfund dEhum- dEhydr- dElouse dEmerit dEmob- dEmonic
      dEmyst- dEnationalize dEseg- dEstab- dEtainee dEthrone dEtour dEvalu- dEvolution dInar -Ecelera- Ecolog-
      -Economic- Ecumen- Egret Elongate Email -Eoretic- epidEmiolog- Epoch -Etrial Evelyn Evolution- extrEmis- fIfa
      hEmat- -icEs inEbriat- kibbutzIm kIlo lEAped lEgalistic lEgality lEroy lEthality lEverage lIlle louIs- mEmes
      multIcultural multIplayer nIche -ntEs pEdophil- pEnaliz- pEnology plEnary plEnum prEcursor prEdilect- prEfabricate
      prEfectural prEjudge prEmarital prEmeditation prEnatal prEnup- prEoccup- prEpaid prEpay prEpuce prEschool rEbirth
      rEboot rEbuil- rEcapt- -rEcast rEcommit rEconstit- rEcreate rEcycl- rEdecorate rEdefin- rEdistricting rEdo rEdone
      rEelect- rEfill rEfit rEflate rEflation rEforest rEfuel rEfurb- rEgroup rEgurgitate rEhash rEhear rEhydrate
      rEkind- rElive rEload rElocat- rEmade rEmarr- rEmodel rEmoulded rEname rEopen rEpaint rEpass rEpatri- rEplant
      rEplay rEprint rEschedul- rEseed rEsell rEset- rEshape rEshuffle rEsold rEstart rEstate rEstock rEstruct-
      rEsurface rEtake rEtaken rEtell rEthink rEthought rEtook rEtool rEtouching rEtrace rEtrain rEtread rEtry rEunion
      rEuse rEvalu- rEvamp rEverb rEvisit rEvitalize rEwire rEwor- rIsque sEniority thEori- vEgan vIrgule
  nurse:
    codes: {ɚ: pERverse ɹ}
    stems: >
      advERb- advERt altERnate antwERp avER -bIRd -bURger -bURn chERnobyl -chURch cIRcadian compusERve convERt covERt
      dramatURg- dunkIRk excERpt expERt expERtise fERtility -hURst impERsonation intERn intERpreting jERboas lucERne
      mERcur- pERcut- pERmeability pERsever- -pERson pERspicac- pervERt pURloin -refERent- -sEARch- selkIRk subURb
      supERb- tERmination transfERability -tURn univERsality -vERse -wORd -wORk- -wORm
  kit:
    codes: {aɪ: VITAMIN}
    stems: >
      antI- dIssect- dYnast- Idyll- Iguana Imam Italic- midwIfery multI- prIvacy quInine rIbald- sImultane- vItamin
      vIviparous
  lot:
    codes: {ɑ: LOT, ɔ: CLOTH, oʊ: YOGURT, ə: pythOn}
    stems: >
      adiOs anybOdy asbestOs -athlOn AUssie AUst- barbadOs barOque becAUse bOlogna bOlshevik- bureAUcracy cantOn
      cholesterOl chOreo- cOgnac cOllage cOmity cOmpartmentalize cOmposite compOst cOncrete condOm cOnvex cOpra cOrr-
      dAlton despOt dOldrum- dOlomite dOmesticity Entre- flOrrie fOreign -fOrest- gerOntology glycerOl gOthenburg
      hOmilies hOmophone hydrOgenate interpOl intrOn iOn kudOs laOs -lOck maisOn mascOt misOgyn- mOcha mOgadishu mOldav-
      mOldov- mOnet mOno -mOral- nOkia nOnentity nOvosibirsk Obverse -Och octagOn Olfactory Oligarch Origami outshOne
      Oviedo Ovul- pedagOgy pentagOn pokemOn pOlka prOductivity prOfessorial prOmulgat- prOvost rayOn rEndezvous
      restaurAnteur rOchelle rOssetti scAlloped scone shone sOjourn- sOnia tarpOn teflOn thermOs tOmograph- tOpological
      vitriOl vOlvo wAft wainscOt wAlden wAltham wAlton wAnna wilmOt yOgurt
