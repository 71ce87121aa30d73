description: Stems in the lexical sets that neither CMUdict nor the spelling reveals. Model-labelled.
lists:
  bath:
    codes: {æ: BATH, ɑ: PALM}
    stems: >
      advAnce- -advAntag- -Aft -After after- aghast ahmAd alabAster alexAnder alexAndr- americAna -answer- -Ara ask
      -Asteuri- aunt auntie autobAhn avalAnche bAhrain banAna- -bask- bastard bath- blanch- blast- -branch- brass brassy
      cabAna -calf calf- calve- cAlving can't cask casket -cast castaway caste -caster -castle castle- castor -chance
      chancel- chancery chAncy chandl- -chant- chorale -clasp -class classy cleopAtra -commAnd- commissArs contrAst
      corral -dance delavAl -demAnd- disAst- draught- enhAnce- epitAph -exAmple -fast fasten- fibonAcci finale flanders
      flask footpath france frances francis gasp -gAst ghastly giraffe glance -glass glass- gourmAnd graff grant- -grAph
      grasp -grass grass- guA- -half half- halve- hAngul iguAnas implAnt- iran iraq- islAmabad -iwAn jAvanese juliAna
      khaki- lance lancet lasAgna -last lath lather lAtte laugh- locale mAh- -mask masque- -mast -mAster- melodrAma
      morale moustache mustache mustAchio nAdia nApoli nasty nicarAguan nuance oceAnia pajAma- pAkistan pakistAn-
      pAkistani panorAma pascAl -pass pAssably passer- past pastime pastor pastoral pasture- path pathfinder pathway
      piranha -plant -plAntation plaque plaster- prance -rAft- ranch rAnee rascal- rasp- rAspberry rather rationAle
      remand reprimand rOdriguez sample sAmpling sandra santAna seAnce slander- slant somAlian soprano -stAff stance
      stanch- strAtum sudan swAzi tAhoe -task -trAnc- -transplAnt- unsurpAssed vantage vast vietnAm warpath zimbAbwean
  not-bath:
    codes: {æ: TRAP}
    stems: >
      chantil- mAfia -oclAst
  palm:
    note: Loans with the long vowel in Britain too.
    codes: {ɑ: PALM, æ: BATH}
    stems: >
      aha andre andrei babu bhutan bras brouhaha cadre dahlia debutAnte -fAther- gala gandhi ghana -hstAn hyderabAd imAm
      islamabAd -istAn juan kuala -lAge lana mahAtma nazi nicarAgua -onAge -otAge padre quasi -rAge strata suave swAhili
      swami swaziland wagner yugoslAv-
  foreign-a:
    note: Loans and names with the vowel of trap in Britain.
    codes: {ɑ: PASTA, æ: TRAP}
    stems: >
      abo accrA -Ack -Alogy alsace cali carAcas dacha darren guAtemal- hamAs han hanukkah kebab macho mAfia mam mArinade
      milan montserrAt nacho- nano- natasha nAvajo nAvarro nissAn pAlo paz rAfael rAgu rAmadan rAmos rAphael sAddam
      sAlsa -slovAk- taco vietnAm- xanadu yAmaha
  cloth:
    codes: {ɑ: LOT, ɔ: CLOTH}
    stems: >
      cauliflower cough- encore entourage foray gloucester- gough hydrAUlic- laurel lauren- lAUrie lawrence lori lorry
      maurice mOrrison sausage trough watford yacht-
  thought:
    codes: {ɑ: AUDIT, ɔ: THOUGHT}
    stems: >
      andOrra arkansAs AUreole AUsterity bengAl- bOrax bOric bOron chlOr- chOral dOreen encOre flOral fOre- fOrgings
      glOrif- mOre- -mOron Oral- -Orytell- restOrative stOrage thOr- wAlrus
  force:
    note: The spelling gives more, soar, four and story. These look like north.
    codes: {ɔ: FORCE}
    stems: >
      affOrd- borne divOrc- -fOrce- -fOrd forge fort forte -fOrth forth- horde porch pork -pOrt portal -pOrtion-
      portland portrait portray- shorn spOrt- sword- torn -wOrn
  square:
    codes: {ɛ: SQUARE}
    stems: >
      Arum bAre- bolEro cAre- cassowAry dAre- Eyrie pArent pArentage prepAr- rAr- rivEra riviEra seafArer shAre-
      sombrEro thEre- tipperAry unspAring vAri- -wAre- wArily whEre-
  marry:
    codes: {ɛ: MARRY}
    stems: >
      chAriot clArion dAryl gAry kAraoke mArion pAra- tAro
  merry:
    codes: {ɛ: DRESS}
    stems: >
      -Arily mAryland
  near:
    codes: {ɪ: NEAR, i: HERE}
    stems: >
      bactEriology chandelIErs hEre- idEAli- infEriority lIra pEriod- rEAlisation rEAlization shapIro supEriority
      thEAtergoer thEOr- unrEAlistic varIE-
  nurse:
    note: Before a vowel, a stem keeps the vowel of the word that it is made from.
    codes: {ɝ: NURSE ɹ}
    stems: >
      blurry furry purr- slurr- spurr-
  yod:
    note: After s, z and l most words have lost the yod in Britain too.
    codes: {u: YOD GOOSE, ʊ: YOD CURE, ə: YOD regUlar}
    stems: >
      alUminium assUm- capsUl- consUl- cornUcop- dilUt- ensUe impromptU -insUl- jesUit kUdos lEWd -lUminat- prelUde
      presUmably pseUd- pursU- reUni- -sUer -sUme -sUmer -sUming ursUla zEUs zUrich
  no-yod:
    codes: {u: GOOSE, ʊ: CURE}
    stems: >
      abdUl condUit dU dUbai dUde dUma hindU- manEUver- tU tUcson tUlane tUpac tUsh tUtti tUtU
  loch:
    codes: {k: LOCH}
    stems: >
      baCH kinloCH loCH- mcculloCH murdoCH reiCH tulloCH
