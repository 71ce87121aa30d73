description: Stems in the lexical sets that neither CMUdict nor the spelling reveals. Model-labelled.
lists:
  bath:
    codes: {æ: BATH}
    stems: >
      -stAff giraffe -grAph -Aft -Aft- after- -After -crAft- laugh- draught- half- -half calf- halve calve
      bath bath- -bath path -path pathway lath brass class -class classy classroom- glass- -glass grass- -grass pass
      -pass passport- password- passer- clasp -clasp gasp grasp rasp- ask -bask- cask casket flask -mask -task task-
      blast- -blast cast -cast caste caster -caster castor castle- -castle fast -fast fasten- -fasten ghastly aghast
      last -last mast -mast -master- nasty nasti- past pastime pastor pastOral pasture- plaster- vast contrAst
      disAst- rascal- alAbAster advAnce- chance -chance dance -dance enhAnce- france frances francis glance lance
      -elance prance stance trance answer- -answer- chancel- chandl- aunt auntie can't shan't chant- -chant- grant-
      plant -plant slant -advAntag- vantage -branch- blanch- ranch- stanch- avalAnche -commAnd- -demAnd- remAnd
      reprimAnd countermAnd slander- alexAnder alexAndra sandra flanders -exAmple sample banAna- morAle sahAra
      pajAma- pyjAma- soprAno sultAna khAki- rather lather iran irAq- koran sudan pakistAn- cinerAma panorAma
  not-bath:
    codes: {æ: TRAP}
    stems: >
      Amass compAss- bathos bathy- -opAth staffOrd- -merchAnt- trenchAnt- penchAnt -oclAst -plAst chantil- chantal
      -Astery
  force:
    note: The spelling gives more, soar, four and story. These look like north.
    codes: {ɔ: FORCE}
    stems: >
      -force- ford -ford afford- forge forth- -forth fort forte port -port portal porter portion -portion- portrait
      portray- portable portland sport- -sport- pork porch borne torn worn -worn sworn shorn sword- horde divorc-
      -proportion-
  loch:
    codes: {k: LOCH}
    stems: loCH loCH- baCH murdoCH tulloCH balloCH kinloCH mcculloCH pibroCH sassenaCH auCHinleck reiCH
