description: Stems with a vowel that is full in Britain, and weak or different in CMUdict. Model-labelled.
lists:
  trap:
    codes: {ə: Abstain, æ: TRAP}
    stems: >
      Abdomin- Abnormal- Accentuat- Activity Adaptation Admixture Adult Adulthood Adverbial Anatomic Antenna Antique
      aristocrAt artisAn Asphyx- Athlet- Atlant- bAcill- bAllet bAmboo bArrage bAsalt bAton byzAntine cAfe cAffeine
      cAlais cAmpaign cAnteen cAribbean cAshier catalAn cAvalier chAlet chAteau cossAck fairbAnks fAntast- finAncier
      gArage -grAm- grAvitas gravitAs gymnAst kAmpala mAssage -partisAn pAtina plAteau sAlon -sAtisf- sAvant supermAn
      tAttoo vAlet
  dress:
    codes: {ə: segmEnt, ɛ: DRESS}
    stems: >
      annabElle compEnsation condEmnation condEnsation congrEss countEss Embryo- Empath- Endog- Endorph- Entour-
      Entrepren- Enzym- Ephedr- Etiquette etiquEtte Excav- Exfoli- Exhal- Exhum- Expatri- Expropri- Extrane- gErard
      goddEss heirEss -mEntation nomEnclature ogrEss priestEss prowEss -sEntation stewardEss stipEnd transcEndental
  goat:
    codes: {ə: biOsphere, oʊ: GOAT}
    stems: >
      aphrOdit- biOchem- biOdiv- biOmed- biOmetr- biOpic biOsaf- biOsph- biOtech- bOhemi- chlorOpl- cOcaine cOhabit-
      -cOher- cOher- cOhes- crOatia- crOchet crOquet cyclOhex- cytOpl- czechOslov- dOnation ecOsystem electrOcard-
      electrOmag- esOteric flOtation geOcentr- geOphys- geOpolit- geOtherm- grOtesque hOlistic homOsex- hOtel hydrOcarb-
      hypOtherm- infOtain- jOhann- lipOsuc- lOcale lOcalit- lOcation micrOcosm micrOfiche mObility mOhamm- monOthe-
      mOsaic mOselle mOtel -mOtif mOtif myOcard- necrOmanc- neOclass- neOlith- neOnat- neOplas- neurOsci- neurOtrans-
      nObel- nObility nOmadic nOtation nOtori- nOvella nOvember -Ocene -Ocyte Othello phenOtyp- pOetic pOlaris pOlarity
      prOactive prOcrast- prOhibition prOmeth- psychOanal- psychOther- quOtation radiOact- retrOgr- rObust rOmanc-
      rOmani- rOmantic- rOsetta rOtat- rOtund- scaffOld schizOphren- sOfia stereOtyp- tOtality vOcation-
  strut:
    codes: {ə: Undo}
    stems: >
      airbUs bankrUpt- benelUx -brUsh bUlgar- -cOmer -condUct cucUmber cUstodi- dUndee -flUx frOntier frUstrat- hiccUp
      hUmdrum impUlse ketchUp lUxur- mUndane -nUt peanUt -prodUct prodUctiv- pUblicity pUlsat- pUppeteer -rUff rUmbust-
      shogUn sOmetimes sUbcommitt- sUbconsc- sUbcontract- sUbcult- sUbdiv- sUblimin- sUbterr- sUbtot- sUbway -tUb Umbil-
      Umbrella -Understand- -Understood -Up Up-
  price:
    codes: {ə: missIle, ɪ: dIgest}
    stems: >
      bIfurc- -bIle carmIne -cIle crIteri- cYclone derIsive- dIgest- dIgress- dIlat- dIlut- dImension- -dIrect- dIrect-
      dIverg- dIvers- dIvert dIvest- dIvulg- fInanc- gIgantic -gIle mIc mInutia- missIle mobIle -nIle nItro- nItrous
      prImordial psYchiatr- -rIle sIlex -tIle tItanic tYpograph- uterIne vItalit-
  fleece:
    codes: {ɪ: dEcode, ɛ: EPOCH, i: FLEECE}
    stems: >
      -aEsthet- aEsthet- amEnit- andEs basEs bEEn centEnary cerEs -clEs clIche crisEs dEbrief dEbug- dEbunk- dEcaff-
      dEcentr- dEclass- dEcod- dEcompos- dEconstr- dEcrim- dEfol- dEforest- dEfrost dEfund dEhum- dEhydr- dEmilit-
      dEmob- dEmyst- dEreg- dEseg- dEstab- dEtainee dEtour dEvalu- dEviat- diabetEs Ecolog- -Economic- Economic- Ecumen-
      Egret Email epidEmiolog- Epoch Evelyn Evolution- extrEmis- fIfa gangEs gangrEne hadEs hEdon- hEmat- herpEs -icEs
      inEbriat- intrIgue kIlo lEgality mEme mercedEs morphIne nIche -osEs pEdophil- pEnaliz- plEnary plEnum prEcursor
      prEdilect- prEfix prEheat prEhist- prEnatal prEnup- prEoccup- prEpaid prErequisite prEschool prEview pristIne
      rEbirth rEboot rEbuil- rEcapt- rEconsider- rEconstit- rEconstruct- rEconven- rEcycl- rEdefin- rEdesign rEdevelop-
      rEdirect- rEdiscov- rEdistrib- rEdo rEelect- rEfill rEfurb- rEgion- rEgroup rEhab rEhab- rElive rEload rElocat-
      rEmade rEmake rEmarr- rEname rEopen rEpatri- rEplay rEprint rEproduc- rEroute rErun rEschedul- rEset- rEstart
      rEstruct- rEtail rEtake rEtell rEthink rEtool rEtrain rEtry rEunion rEunit- rEuse rEvamp rEvisit rEwr- sEniority
      -thesEs thesEs ulyssEs vEgan
  nurse:
    codes: {ɚ: pERverse ɹ}
    stems: >
      advERb- advERt antwERp -bERg -bIRd -bURger -bURn chERnobyl -chURch convERse convERt covERt dramatURg- dunkIRk
      excERpt expERt expERtise fERment- fERtility hERs -hURst intERn intERnship mERcur- pERcut- pERsever- -pERson
      pERspicac- pervERt -sEARch- -shIRt -skIRt sojoURn subURb supERb- tERmination travERse -tURn univERsality vERbatim
      -vERse -wORd -wORk- -wORm
  kit:
    codes: {aɪ: VITAMIN, i: rEfer, ɛ: Enjoy}
    stems: >
      antI- bodY- copY- countrY- crIsco dEform- dIssect- donnY- dYnast- Effete Effus- Elastic- Elijah -Embark- -Employ-
      -Encumb- Enjoy- Enlarg- Enlight- Enlist Ensu- Eponym- Erron- Erupt- Essential- Establish- everY- Expir- Exploit-
      Ezekiel fairY- frIsco heavY- hIroshima honEY- Idyll- Iguana Imam Italic- jellY- ladY- maurIce mIdi midwIfery
      mollY- multI- oxY- pantY- pEnultimate polY- ponY- prIvacy quInine rEcall rEcourse rEcurs- rEplac- rEport- rEquir-
      rEsearch- rEsourc- rEtort rEview rIbald- rIngo semI- sImultane- storY- trIcolor vItamin vIviparous wIzened
