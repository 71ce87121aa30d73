description: Stems whose weak vowel in Britain is not what the rules give. Model-labelled.
lists:
  schwa:
    codes: {ə: commA, ɪ: darknEss, æ: Admire, ɑ: amazOn, ɛ: militAry, ɔ: territOry, oʊ: ceremOny, ɚ: lettER ɹ}
    stems: >
      abdOmen Abhor- Abscond Accel- accEnt -Accept- Accept- Accessib- Accessor- Acknowl- Address adElaide Adher- Adhes-
      Administ- Admiss- Admit- Admonish Advantag- Adventur- Advertisement Advice Advis- africA aggrEgat- -agOn Aladdin
      amazOn Amour anemOne annihIl- anxiEty arsEnic ascOt assimIl- avOn bArack -bErry -borOUGH borOUGH -bUry businessmAn
      cAcophon- cafEteria canbErra capOn catErpillar cElebrity chairmAn chirOpract- cinEma- cOllaborat- complEment-
      cOncomit- cOnjoin consEcrat- -cOnsisten- constEll- cOntextual cordOba cousIn diEt -Ecy -Edy efficAcy -Egy eleanOR
      elizabEth -Emy entrEpren- -Eny -erymAn -Esy -Etry -Ety excEll- excrEment fElicit- fertIliz- fishermAn fORbid-
      fORget- -fORgiv- fORgiv- fORsak- frenchmAn gangliOn gEneva gladstOne grEnade harriEt hElena hendOn herEtic
      hOrrend- hOrrific hundrEd implEment- incrEment- intEllect- interprEt- johnstOne josEph journeymAn kArachi kennEth
      kilOmet- kOrea- lAborator- lAconic -lAnd lAsagna mAdame madEl- madmAn mAdras mAma marathOn margarEt mathEmat-
      mAUritius medIcine mEmorial meteOrite micrOphone mildrEd mobIliz- mOdernity monArch- nArrat- nazarEth nevErtheless
      nicOla nonethEless nonsEnse Objective- Obnox- Obscen- Obtuse Olivia Olymp- Opossum -oriEnt- oriEnt oxygEn-
      palEstin- pantheOn pApa paragOn pedOphil- pembrOke persEver- pEtite pEtrol- petrOl phEnom- phenomenOn philatEl-
      photOcop- policemAn polIcy posItive prequEl presidEnt princIpal- prOclaim prOcur- prOfan- prOficien- prOfound-
      progEn- prOgressive- prOlif- prOlong- prOmiscu- prOtract- prOtrud- ptolEm- pythagorAs rAccoon -relEv- relEv- rosIn
      saucepAn secrEtar- segrEgat- sEville somErset souvEnir spEcific- specImen stabIliz- supplEment- sustEnance
      synthEs- systEmat- tAboo tennEssee thEmselves -thEs- thorOUGH- trespAss vAsectom- vasEline vehEmen- vEloci-
      velOdrome vIcinity viOla -violEt violEt
  kit:
    codes: {ə: rabbIt, ɪ: KIT}
    stems: >
      antElope anvIl bargAIn bElie- bElong bElow bEneath bEnign biscUIt bUsi- calEndar cannIbal captAIn challEnge
      chaplAIn chickEn circUIt- condUIt counterfEIt crucIble dElay dElight- dEliver- dEni- dEny dErision dErisive
      dErivat- dErive dErog- diocEse -EIgn -Elect- Elect- forfEIt gIraffe hannIbal horAce kerchIEf kitchEn lettUce linEn
      mandIble messEnger methYl minUte mIracul- mIrage mIranda mischIEf mischIEv- mountAIn octAve orAnge owEn passEnger
      plantAIn poEm poEt porcelAIn portrAIt prefAce rElat- rElax- rEleas- rEli- rEliev- rEly rEnew- ruIn- scavEng-
      sElect- solAce spinAch surfAce surfEIt syrInge telE- tErrestrial tranquIl vigIlant- vinYl wOmen womEn
