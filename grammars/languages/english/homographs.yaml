# English words with several readings. docs/language-files.md explains the keys.
# The forms are CMUdict's wherever it has the reading. The other forms, the classes and the cues are model-labelled.
# After a change to the classes or kinds, fit homographs-weights.yaml again: make homographs DATA=DIR
format: 1

# A word's first and last classes stand for it in the fitted cues. A class with a kind's name also lends its words as
# examples of that kind, so it holds words that are seldom anything else.
classes:
  THE: the
  AN: a an another every each
  POSSESSIVE: my your his its our their whose thy -'s -s'
  HER: her
  THIS: this
  THAT: that
  THESE: these those many several few both various numerous multiple
  QUANTIFIER: some any no all most more much such other either neither enough less own same
  TO: to
  OF: of
  BY: by
  AS: as than like
  PREPOSITION: >
    in on at for with from into onto upon about after against among amongst before behind below beneath beside between
    beyond despite during except inside near outside per since through throughout toward towards under until unlike via
    within without across along around above over including regarding alongside till versus amid aboard
  PARTICLE: up down out off away back apart together aside forward aloud
  MODAL: >
    will would shall should can could may might must cannot can't won't wouldn't shouldn't couldn't mustn't shan't let's
    please gonna wanna gotta ought -'ll
  HAD-OR-WOULD: -'d
  DO: do does did don't doesn't didn't
  HAVE: have has had having haven't hasn't hadn't -'ve
  BE: is are am be isn't aren't i'm it's he's she's that's there's what's who's here's where's -'re
  WAS: was were been being wasn't weren't
  LINK: >
    become becomes became becoming seem seems seemed remain remains remained feel feels felt get gets got getting stay
    stays stayed looks looked sounds appears appeared
  LET: let lets letting help helps helped helping make makes made making
  WE: i we they
  YOU: you
  HE: he she
  IT: it
  OBJECT: me him us them myself yourself himself herself itself ourselves yourselves themselves
  SOMEONE: someone somebody something anyone anybody anything everyone everybody everything nobody nothing
  WHO: who which
  WH: what how why where whom whatever
  AND: and or nor
  CONJUNCTION: but if when while because although though unless whether whereas whenever once yet
  NOT: not never
  DEGREE: very too so quite rather fairly extremely highly pretty relatively somewhat increasingly
  ADVERB: >
    also often always usually sometimes still just even then now only already ever again seldom soon later further thus
    therefore however instead perhaps maybe almost sooner thereby first better really simply otherwise hence thereafter
    meanwhile nevertheless moreover indeed likewise -ly
  PLACE: >
    here there abroad alone nearby home well anywhere everywhere somewhere elsewhere upstairs downstairs ahead online
    overseas nationwide worldwide upstream downtown indoors outdoors
  TIME: today tomorrow tonight yesterday ago twice
  NUMBER: >
    one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen
    nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion zero oh
  ORDINAL: second third fourth fifth sixth seventh eighth ninth tenth last next -eenth -ieth
  VERB: >
    absorb accept accommodate accomplish achieve acknowledge acquire adapt add admit adopt afford agree allow alter
    announce apologize appear apply approve argue arise arrive ask assess assign assist assume attach attend attract
    avoid begin behave believe belong borrow bring build buy calculate carry celebrate choose collect come commit
    communicate compare compete complain compose comprise confirm connect consider consist contain continue contribute
    convey convince cook create decide declare defend define delete deliver deny depend depict deploy derive describe
    deserve destroy detect determine develop die differ discover discuss distribute earn eat eliminate emerge employ
    enable encourage enforce engage enhance enjoy ensure enter establish evaluate evolve examine exceed exclude exist
    expand expect explain explore extend facilitate fail fill find follow forget forgive generate give go grow hang
    happen hate hear hide identify ignore imagine impose improve include incorporate indicate inform inspire install
    integrate intend interact interpret introduce invest investigate involve join keep kill know learn lend listen
    locate lose maintain manage marry meet modify negotiate obey observe obtain occupy occur operate oppose organise
    overcome participate perform persuade possess prefer prepare preserve prevent promote propose protect prove provide
    publish pursue put raise reach realize receive recognise recognize recommend recover reduce refer reflect regulate
    relate rely remember remind remove replace represent require resemble resist resolve respond restore retain retire
    retrieve reveal satisfy save say see seek seem seize sell send serve shut sing sit solve speak specify spend steal
    strengthen submit succeed suffer suggest suppose survive sustain swim take teach tell tend think threaten throw
    translate try undergo understand vary want warn wear withdraw write -ify -ize
  VERB-S: VERB+s goes carries tries applies reaches teaches varies relies -izes -ifies
  PAST: >
    ate began bought broke brought built came caught chose dealt drank drew drove fed fell fled flew forgot fought found
    gave grew heard held hid hung kept knew laid led left lost meant met paid ran rebuilt rode rose said sang sat saw
    sent shook slept sold sought spent spoke stole stood struck swam taught thought threw told took understood underwent
    went withdrew woke won wore wrote -ed
  PARTICIPLE: >
    begun born broken chosen done drawn driven eaten fallen forgotten frozen given gone grown hidden known seen shown
    spoken stolen sung taken thrown torn worn written
  NOUN: >
    adult affair afternoon agency agent aircraft airport album alcohol algorithm analysis animal apple approval area
    army arrival art article artist assembly atmosphere aunt author baby background bag bank baseball basis bathroom
    beach beauty bed bedroom beer behaviour belief bird birth birthday blood boat body bone boss bottle boundary boy
    brain bread breakfast brother budget building bus business butter cake campus cancer candidate car carbon career
    castle cat category cell center centre century ceremony chair champion chapel chapter character cheese child choice
    church city climate clock cloud club coast coat coffee college column comedy committee community company component
    composer computer concept consumer context copper core council country county course cousin crew crime crisis cup
    customer dad data database daughter day death decade defense degree depth designer device diamond difficulty dinner
    disc disease doctor dog dollar door driver drug duty ear earth economy effect effort egg email emergency enemy
    energy engine entry episode equipment era estate evening event evidence exam example fabric fact factory faith
    family father fee festival field flight floor flower food foot football founder freedom frequency friend fruit fuel
    game gap garden gas gate gene genre gift girl goal god gold golf government grandfather grandmother guest guitar gun
    guy hair hat health heart history holiday homework horse hospital hotel hour husband hydrogen ice idea incident
    income industry information injury internet island jazz journal kid king kitchen knife knowledge lady lake language
    law lawyer layer leader league leg lesson letter level library life logic lunch machine magazine man manager manner
    material meat media medicine medium member memory metal method milk model molecule mom money month moon morning
    mother mountain movie mum muscle museum music musician nation navy neighbor neighbour nerve news newspaper night
    ocean office officer oil opinion organ origin owner page painter paper parent particle partner party password path
    patient peace penalty period person piano piece plane plate platform player poetry policy population president price
    priest principle prison problem producer product property proposal protein province pupil purpose quality queen
    radio railway ratio region religion resident restaurant revenue rice river road robot role roof room safety sale
    salt satellite scene school science sea season series service sex shell ship shirt shoe silver singer sister site
    skill skin sky society software soil soldier son song soup space speaker species speech spirit spring statue steel
    story strategy street strength student studio style success sugar summer sun symbol system table tale tank task tax
    tea teacher team technology television temple territory theatre theme theorem theory therapy thing threat ticket
    tissue title tool tower town traffic tree trial truck truth tube type uncle union unit university user variety
    vehicle verb version vessel victory video village violin voice volume wall war way weapon weather website wedding
    week weekend weight wife window wine winner winter woman wood worker world writer year youth zone -age -ance -ence
    -ery -ism -ist -ity -ment -ness -ogy -or -ship -sion -tion -ure
  PLURAL: >
    NOUN+s agencies authorities bodies buildings categories cattle centuries children cities citizens classes clothes
    companies countries critics duties enemies experts families feet folks glasses goods historians kids lies men
    officials others parents parties people police policies properties researchers residents scholars scientists stories
    strategies studies technologies teeth theories troops users women -ances -ants -ences -ents -ers -ians -ists -ities
    -ments -ors -sions -tions -ures
  ADJECTIVE: >
    able accurate acute adequate adjacent amazing ancient angry apparent appropriate available awful bad beautiful best
    big bigger biggest black blind blue boring bright broad brown busy certain cheap chief civil cold common complex
    consistent constant current daily dark dead deep dependent desperate different difficult direct dirty distinct
    diverse dominant double dry due earlier earliest early easier eastern easy efficient elaborate empty entire
    equivalent evil excellent extreme fair false famous far favorite favourite female final fine finite foreign former
    free frequent fresh friendly front full funny general gentle good great greater greatest green guilty happy hard
    healthy heavy high higher highest hot huge human hungry immediate important inanimate independent indirect inner
    intense interesting international junior large larger largest late latest likely linear little local long longer
    loud lovely low lower lucky main major male middle mild military minor mobile moderate modern narrow national
    natural new nice northern old older oldest original outer overall pale parallel particular perfect permanent
    physical plain political poor popular possible pregnant previous primary prime prior private prominent proper public
    pure quick quiet rapid rare ready real recent red reluctant remote resistant rich sad safe secondary secret senior
    separate serious severe sharp short sick significant similar simple single slight slow small smaller smooth social
    soft solar solid southern special specific standard steep straight strange strong subsequent sudden sufficient sure
    sweet tall tasty terrible thick thin tiny tired top true ugly unclear unique unknown upper urban valid violent warm
    weak wealthy western wet white whole wide wider widespread wild wooden worst wrong yellow young younger -able -al
    -ary -ful -ible -ic -ical -ish -ive -less -ous -ular
  NOUN-OR-VERB: >
    abuse access account act advance aid answer approach arrest attack attempt award balance base beat benefit block
    book break broadcast burn call camp campaign capture card care cast catch cause challenge change charge check claim
    click command concern conduct conflict contact contract contrast control cost cover credit cross cut damage dance
    date deal debate decline decrease demand design desire discharge display document draw drink drive drop encounter
    end escape estimate exchange exercise exit experience export face fall fear feature fight figure file film fire fit
    fix flow fly focus fold force form format frame function fund group guess hand head hit hold hope host house impact
    import increase influence insult interest interview issue judge jump kick kiss lack land laugh launch lead leave
    lift light limit line link list load lock look love map mark market match matter mean measure mind miss mix move
    murder name need note number object offer open order pack paint park part pass pay permit phone pick place plan
    plant play point pour power practice press print process produce program progress project promise protest pull
    purchase push question rain range rank rate reason record reform release repair reply report request research
    reserve respect rest result return review ride ring rise risk rock roll rule run rush sample scale score screen
    search seat set shape share shoot shop shot shout show sign size sleep smell smile smoke sound source spread stand
    start state step stop store stress strike study subject supply support surprise survey suspect switch talk target
    taste test tie time touch tour track trade train transfer transport travel treat trust turn update use value view
    visit vote wait walk wash waste watch water win wind wish work worry
  PLURAL-OR-VERB: NOUN-OR-VERB+s
  ING: -ing
  AGENT: -er
  NOT-PLURAL: -ss -us -is
  ENDS-IN-S: -s
  ENDS-IN-ATE: -ate
  ENDS-IN-NT: -ant -ent
  ENDS-IN-Y: -y
  # The broad classes.
  DETERMINER: THE AN POSSESSIVE HER
  DEMONSTRATIVE: THIS THESE QUANTIFIER
  RELATOR: OF BY PREPOSITION
  AUXILIARY: MODAL DO HAD-OR-WOULD
  COPULA: BE WAS LINK
  PRONOUN: WE YOU HE IT OBJECT SOMEONE
  CIRCUMSTANCE: PARTICLE PLACE TIME
  FULL-VERB: VERB VERB-S PAST PARTICIPLE LET
  SINGULAR: NOUN NOUN-OR-VERB AGENT NOT-PLURAL ENDS-IN-Y
  WITH-S: PLURAL PLURAL-OR-VERB ENDS-IN-S
  MODIFIER: ADJECTIVE ORDINAL
passed_over: ADVERB

kinds:
  noun: {}
  plural: {like: noun}
  adjective: {like: noun}
  name: {like: noun}
  verb:
    when:
      - would|shall|should|could|must|cannot|can't|won't|i'll|we'll|you'll|he'll|she'll|they'll|let's _
      - MODAL|DO WE|YOU|HE _
      - MODAL IT _
      - MODAL NOT _
      - let|help|helps|helped OBJECT _
  verb-s: {like: verb}
  past:
    like: verb
    when: [HAVE NOT|ever|already|just _, have|has|haven't|hasn't WE|YOU|HE _, have|has WE|YOU|HE ADVERB _]

words:
  a:
    article:
      form: ə
      when: [_ to do, _ for profit, _ has been]
    letter:
      form: ˈeɪ
      when:
        - _ EDGE
        - _CAPITAL PAUSE
        - _ PAUSE b
        - _ b c
        - _ is|was|are|were|has|had|and|or|of|to|in|on|at|for|with|from|the
        - LOWER|CAPITAL _CAPITAL LOWER
        - plan|type|grade|class|group|option|point|section|part|exhibit|model|series|block|gate _CAPITAL
        - vitamin|hepatitis|appendix|the|an|straight _
        - RELATOR|TO|DETERMINER|EDGE plan|type|option|section _ AUXILIARY|HAVE|PAUSE
  abstract:
    adjective: {form: ˈæ b s t ɹ ˌæ k t, kinds: adjective noun}
    verb: æ b s t ɹ ˈæ k t
  abuse:
    noun: ə b j ˈu s
    verb: ə b j ˈu z
  abuses:
    noun: {form: ə b j ˈu s ɪ z, kinds: plural}
    verb: {form: ə b j ˈu z ɪ z, kinds: verb-s}
  addict:
    noun: ˈæ d ˌɪ k t
    verb: ə d ˈɪ k t
  addicts:
    noun: {form: ˈæ d ˌɪ k t s, kinds: plural}
    verb: {form: ə d ˈɪ k t s, kinds: verb-s}
  address:
    usual: ə d ɹ ˈɛ s
    mail: ˈæ d ɹ ˌɛ s
  advocate:
    noun: ˈæ d v ə k ə t
    verb: ˈæ d v ə k ˌeɪ t
  advocates:
    noun: {form: ˈæ d v ə k ə t s, kinds: plural}
    verb: {form: ˈæ d v ə k ˌeɪ t s, kinds: verb-s}
  affect:
    verb: ə f ˈɛ k t
    noun:
      form: ˈæ f ˌɛ k t
      when: positive|negative|flat|blunted _
      near: emotion emotions cognition mood
  affiliate:
    noun: {form: ə f ˈɪ l i ə t, kinds: noun adjective}
    verb: ə f ˈɪ l i ˌeɪ t
  affiliates:
    noun: {form: ə f ˈɪ l i ə t s, kinds: plural}
    verb: {form: ə f ˈɪ l i ˌeɪ t s, kinds: verb-s}
  affix:
    verb: ə f ˈɪ k s
    noun: ˈæ f ɪ k s
  affixes:
    verb: {form: ə f ˈɪ k s ɪ z, kinds: verb-s}
    noun: {form: ˈæ f ɪ k s ɪ z, kinds: plural}
  aged:
    verb:
      form: ˈeɪ dʒ d
      kinds: past adjective
      when: _ NUMBER|between|under|over
    adjective: ˈeɪ dʒ ɪ d
  aggregate:
    noun: {form: ˈæ ɡ ɹ ə ɡ ə t, kinds: noun adjective}
    verb: ˈæ ɡ ɹ ə ɡ eɪ t
  aggregates:
    noun: {form: ˈæ ɡ ɹ ə ɡ ɪ t s, kinds: plural}
    verb: {form: ˈæ ɡ ɹ ə ɡ ˌeɪ t s, kinds: verb-s}
  ally:
    noun: ˈæ l aɪ
    verb: ə l ˈaɪ
  alternate:
    adjective: {form: ˈɔ l t ɚ n ə t, kinds: adjective noun}
    verb: ˈɔ l t ɚ n ˌeɪ t
  alternates:
    noun: {form: ˈɔ l t ɚ n ə t s, kinds: plural}
    verb: {form: ˈɔ l t ɚ n ˌeɪ t s, kinds: verb-s}
  analyses:
    noun: {form: ə n ˈæ l ə s ˌi z, kinds: plural}
    verb: {form: ˈæ n ə l ˌaɪ z ɪ z, kinds: verb-s}
  animate:
    verb: ˈæ n ə m ˌeɪ t
    adjective: ˈæ n ə m ə t
  annex:
    noun: ˈæ n ˌɛ k s
    verb: ə n ˈɛ k s
  appropriate:
    adjective: ə p ɹ ˈoʊ p ɹ i ə t
    verb: ə p ɹ ˈoʊ p ɹ i ˌeɪ t
  approximate:
    adjective: ə p ɹ ˈɑ k s ə m ə t
    verb: ə p ɹ ˈɑ k s ə m ˌeɪ t
  articulate:
    verb: ɑ ɹ t ˈɪ k j ə l ˌeɪ t
    adjective: ɑ ɹ t ˈɪ k j ə l ə t
  associate:
    noun: {form: ə s ˈoʊ s i ə t, kinds: noun adjective}
    verb: ə s ˈoʊ s i ˌeɪ t
  associates:
    noun: {form: ə s ˈoʊ s i ə t s, kinds: plural}
    verb: {form: ə s ˈoʊ s i ˌeɪ t s, kinds: verb-s}
  attribute:
    noun: ˈæ t ɹ ə b j ˌu t
    verb: ə t ɹ ˈɪ b j ˌu t
  attributes:
    noun: {form: ˈæ t ɹ ə b j ˌu t s, kinds: plural}
    verb: {form: ə t ɹ ˈɪ b j ˌu t s, kinds: verb-s}
  august:
    month:
      form: ˈɔ ɡ ə s t
      kinds: name
      when: [_ NUMBER|ORDINAL|first, in|last|next|until|since|during|early|late _]
    adjective:
      form: ɑ ɡ ˈʌ s t
      when: an|this|such|most _ body|institution|assembly|company|presence|gathering
    name:
      form: ˈaʊ ɡ ˌʊ s t
      near: von friedrich wilhelm ernst karl johann frederick georg duke prince
  axes:
    axis:
      form: ˈæ k s ˌi z
      kinds: plural
      near: >
        x y z axis coordinate coordinates rotation perpendicular parallel graph horizontal vertical symmetry plane
        orthogonal principal cartesian dimensions along
    axe:
      form: ˈæ k s ə z
      kinds: plural verb-s
      near: >
        stone bronze iron swords spears knives weapons tools wood battle hammers chop sharpen sharpened saws flint
        picks shovels trees armed
  bases:
    base: b ˈeɪ s ɪ z
    basis:
      form: b ˈeɪ s i z
      when: theoretical|legal|biological|genetic|neural|molecular|orthonormal _
  bass:
    music:
      form: b ˈeɪ s
      kinds: noun
      near: guitar drums band vocals player played plays singer album
    fish:
      form: b ˈæ s
      kinds: noun
      when: sea|striped|largemouth|smallmouth|spotted|grilled|fried _
      near: >
        fish fishing fished fisherman anglers trout catfish perch pike carp salmon crappie bluegill walleye lake
        river pond caught catch bait species
  blessed:
    verb: {form: b l ˈɛ s t, kinds: past}
    adjective:
      form: b l ˈɛ s ɪ d
      when: _ virgin|sacrament|mary|trinity|relief
  bologna:
    city: {form: b ə l ˈoʊ n j ə, kinds: name}
    sausage:
      form: b ə l ˈoʊ n i
      kinds: noun
      when: _ sandwich|sandwiches
      near: sandwich sandwiches cheese slice slices sliced ham bread mustard fried lunch salami
  bow:
    knot:
      form: b ˈoʊ
      kinds: noun
      when: [_ tie|ties, _ and arrow|arrows]
      near: >
        arrow arrows archer archery ribbon tie tied violin cello fiddle string strings hair shoot shot sword
        quiver hunting pink
    bend:
      form: b ˈaʊ
      kinds: noun verb
      when: [take|takes|took|taking a _, _ down|out]
      near: ship ship's boat stern hull deck port starboard torpedo vessel tubes audience head waves
  bowed:
    bend: {form: b ˈaʊ d, kinds: past}
    music:
      form: b ˈoʊ d
      kinds: adjective
      when: _ string|strings|instrument|instruments
      near: plucked violin cello
  bowing:
    bend: b ˈaʊ ɪ ŋ
    music:
      form: b ˈoʊ ɪ ŋ
      near: violin cello fiddle violinist strings technique
  bows:
    knot:
      form: b ˈoʊ z
      kinds: plural
      near: arrow arrows archers ribbon ribbons tie tied violin violins hair spears swords
    bend:
      form: b ˈaʊ z
      kinds: plural verb-s
      near: ship boat stern audience head
  buffet:
    noun: b ə f ˈeɪ
    verb: b ˈʌ f ə t
  celtic:
    people: {form: k ˈɛ l t ɪ k, kinds: adjective}
    team:
      form: s ˈɛ l t ɪ k
      kinds: name
      when: _ park|fc
      near: >
        rangers football club match league cup goal goals season signed scored manager glasgow boston fans player
        loan
  close:
    adjective: {form: k l ˈoʊ s, kinds: adjective noun}
    verb: {form: k l ˈoʊ z, kinds: verb noun}
  closer:
    adjective: k l ˈoʊ s ɚ
    noun: k l ˈoʊ z ɚ
  combat:
    noun: k ˈɑ m b æ t
    verb: k ə m b ˈæ t
  combine:
    verb: k ə m b ˈaɪ n
    noun: k ˈɑ m b aɪ n
  commune:
    noun: k ˈɑ m j u n
    verb: k ə m j ˈu n
  compact:
    adjective: {form: k ˈɑ m p æ k t, kinds: adjective noun}
    verb: k ə m p ˈæ k t
  compound:
    noun: {form: k ˈɑ m p aʊ n d, kinds: noun adjective}
    verb: k ə m p ˈaʊ n d
  compounds:
    noun: {form: k ˈɑ m p aʊ n d z, kinds: plural}
    verb: {form: k ə m p ˈaʊ n d z, kinds: verb-s}
  compress:
    verb: k ə m p ɹ ˈɛ s
    noun: k ˈɑ m p ɹ ɛ s
  conduct:
    verb: k ɑ n d ˈʌ k t
    noun: k ˈɑ n d ə k t
  confines:
    noun: {form: k ˈɑ n f ˌaɪ n z, kinds: plural}
    verb: {form: k ə n f ˈaɪ n z, kinds: verb-s}
  conflict:
    noun: k ˈɑ n f l ɪ k t
    verb: k ə n f l ˈɪ k t
  conflicts:
    noun: {form: k ˈɑ n f l ɪ k t s, kinds: plural}
    verb: {form: k ə n f l ˈɪ k t s, kinds: verb-s}
  conglomerate:
    noun: k ə n ɡ l ˈɑ m ɚ ə t
    verb: k ə n ɡ l ˈɑ m ɚ ˌeɪ t
  conjugate:
    adjective: {form: k ˈɑ n dʒ ə ɡ ə t, kinds: adjective noun}
    verb: k ˈɑ n dʒ ə ɡ ˌeɪ t
  conscript:
    noun: k ˈɑ n s k ɹ ˌɪ p t
    verb: k ə n s k ɹ ˈɪ p t
  conscripts:
    noun: {form: k ˈɑ n s k ɹ ɪ p t s, kinds: plural}
    verb: {form: k ə n s k ɹ ˈɪ p t s, kinds: verb-s}
  console:
    noun: k ˈɑ n s oʊ l
    verb: k ə n s ˈoʊ l
  consoles:
    noun: {form: k ˈɑ n s oʊ l z, kinds: plural}
    verb: {form: k ə n s ˈoʊ l z, kinds: verb-s}
  consort:
    noun: k ˈɑ n s ˌɔ ɹ t
    verb: k ə n s ˈɔ ɹ t
  consorts:
    noun: {form: k ˈɑ n s ˌɔ ɹ t s, kinds: plural}
    verb: {form: k ə n s ˈɔ ɹ t s, kinds: verb-s}
  construct:
    verb: k ə n s t ɹ ˈʌ k t
    noun: k ˈɑ n s t ɹ ə k t
  constructs:
    verb: {form: k ə n s t ɹ ˈʌ k t s, kinds: verb-s}
    noun: {form: k ˈɑ n s t ɹ ə k t s, kinds: plural}
  consummate:
    verb: k ˈɑ n s ə m ˌeɪ t
    adjective: k ˈɑ n s ə m ə t
  content:
    noun: k ˈɑ n t ɛ n t
    adjective:
      form: k ə n t ˈɛ n t
      kinds: adjective verb
      when: [am|i'm|we're|you're|they're|he's|she's|feel|feels|felt|seem|seems|seemed|quite|very|perfectly _, heart's _]
  contest:
    noun: k ˈɑ n t ɛ s t
    verb: k ə n t ˈɛ s t
  contests:
    noun: {form: k ˈɑ n t ɛ s t s, kinds: plural}
    verb: {form: k ə n t ˈɛ s t s, kinds: verb-s}
  contract:
    noun: k ˈɑ n t ɹ ˌæ k t
    verb: k ə n t ɹ ˈæ k t
  contracts:
    noun: {form: k ˈɑ n t ɹ ˌæ k t s, kinds: plural}
    verb: {form: k ə n t ɹ ˈæ k t s, kinds: verb-s}
  contrast:
    noun: k ˈɑ n t ɹ æ s t
    verb: k ə n t ɹ ˈæ s t
  contrasts:
    noun: {form: k ˈɑ n t ɹ æ s t s, kinds: plural}
    verb: {form: k ə n t ɹ ˈæ s t s, kinds: verb-s}
  converse:
    noun: {form: k ˈɑ n v ɚ s, kinds: noun adjective}
    verb: k ə n v ˈɝ s
  convert:
    verb: k ə n v ˈɝ t
    noun: k ˈɑ n v ɚ t
  converts:
    verb: {form: k ə n v ˈɝ t s, kinds: verb-s}
    noun: {form: k ˈɑ n v ɚ t s, kinds: plural}
  convict:
    noun: k ˈɑ n v ɪ k t
    verb: k ə n v ˈɪ k t
  convicts:
    noun: {form: k ˈɑ n v ɪ k t s, kinds: plural}
    verb: {form: k ə n v ˈɪ k t s, kinds: verb-s}
  coordinate:
    verb: k oʊ ˈɔ ɹ d ə n ˌeɪ t
    noun: {form: k oʊ ˈɔ ɹ d ə n ə t, kinds: noun adjective}
  coordinates:
    verb: {form: k oʊ ˈɔ ɹ d ə n ˌeɪ t s, kinds: verb-s}
    noun: {form: k oʊ ˈɔ ɹ d ə n ə t s, kinds: plural}
  correlate:
    verb: k ˈɔ ɹ ə l ˌeɪ t
    noun: k ˈɔ ɹ ə l ə t
  correlates:
    verb: {form: k ˈɔ ɹ ə l eɪ t s, kinds: verb-s}
    noun: {form: k ˈɔ ɹ ə l ə t s, kinds: plural}
  crooked:
    adjective: k ɹ ˈʊ k ə d
    verb: k ɹ ˈʊ k t
  decrease:
    verb: d ɪ k ɹ ˈi s
    noun: d ˈi k ɹ ˌi s
  decreases:
    verb: {form: d ɪ k ɹ ˈi s ɪ z, kinds: verb-s}
    noun: {form: d ˈi k ɹ ˌi s ɪ z, kinds: plural}
  defect:
    noun: d ˈi f ɛ k t
    verb: d ɪ f ˈɛ k t
  defects:
    noun: {form: d ˈi f ɛ k t s, kinds: plural}
    verb: {form: d ɪ f ˈɛ k t s, kinds: verb-s}
  degenerate:
    adjective: {form: d ɪ dʒ ˈɛ n ɚ ə t, kinds: adjective noun}
    verb: d ɪ dʒ ˈɛ n ɚ ˌeɪ t
  degenerates:
    noun: {form: d ɪ dʒ ˈɛ n ɚ ə t s, kinds: plural}
    verb: {form: d ɪ dʒ ˈɛ n ɚ ˌeɪ t s, kinds: verb-s}
  delegate:
    noun: d ˈɛ l ə ɡ ə t
    verb: d ˈɛ l ə ɡ ˌeɪ t
  delegates:
    noun: {form: d ˈɛ l ə ɡ ə t s, kinds: plural}
    verb: {form: d ˈɛ l ə ɡ ˌeɪ t s, kinds: verb-s}
  deliberate:
    adjective: d ɪ l ˈɪ b ɚ ə t
    verb: d ɪ l ˈɪ b ɚ ˌeɪ t
  desert:
    noun: d ˈɛ z ɚ t
    verb: d ɪ z ˈɝ t
  deserts:
    noun: {form: d ˈɛ z ɚ t s, kinds: plural}
    verb: {form: d ɪ z ˈɝ t s, kinds: verb-s}
  desolate:
    adjective: d ˈɛ s ə l ə t
    verb: d ˈɛ s ə l ˌeɪ t
  deviate:
    verb: d ˈi v i ˌeɪ t
    noun: d ˈi v i ə t
  diagnoses:
    noun: {form: d ˌaɪ ə ɡ n ˈoʊ s i z, kinds: plural}
    verb: {form: d ˌaɪ ə ɡ n ˈoʊ s ə z, kinds: verb-s}
  dictate:
    verb: d ɪ k t ˈeɪ t
    noun: d ˈɪ k t ˌeɪ t
  dictates:
    verb: {form: d ɪ k t ˈeɪ t s, kinds: verb-s}
    noun: {form: d ˈɪ k t ˌeɪ t s, kinds: plural}
  diffuse:
    adjective: d ɪ f j ˈu s
    verb: d ɪ f j ˈu z
  digest:
    verb: d aɪ dʒ ˈɛ s t
    noun: d ˈaɪ dʒ ɛ s t
  digests:
    verb: {form: d ˌaɪ dʒ ˈɛ s t s, kinds: verb-s}
    noun: {form: d ˈaɪ dʒ ɛ s t s, kinds: plural}
  discard:
    verb: d ɪ s k ˈɑ ɹ d
    noun: d ˈɪ s k ˌɑ ɹ d
  discards:
    verb: {form: d ɪ s k ˈɑ ɹ d z, kinds: verb-s}
    noun: {form: d ˈɪ s k ˌɑ ɹ d z, kinds: plural}
  discharge:
    noun: d ˈɪ s tʃ ˌɑ ɹ dʒ
    verb: d ɪ s tʃ ˈɑ ɹ dʒ
  discharges:
    noun: {form: d ˈɪ s tʃ ˌɑ ɹ dʒ ə z, kinds: plural}
    verb: {form: d ɪ s tʃ ˈɑ ɹ dʒ ə z, kinds: verb-s}
  discount:
    noun: d ˈɪ s k aʊ n t
    verb: d ɪ s k ˈaʊ n t
  discounts:
    noun: {form: d ˈɪ s k ˌaʊ n t s, kinds: plural}
    verb: {form: d ɪ s k ˈaʊ n t s, kinds: verb-s}
  document:
    noun: d ˈɑ k j u m ə n t
    verb: d ˈɑ k j ə m ɛ n t
  dogged:
    verb: {form: d ˈɔ ɡ d, kinds: past}
    adjective: d ˈɔ ɡ ɪ d
  dove:
    bird: {form: d ˈʌ v, kinds: noun}
    verb: {form: d ˈoʊ v, kinds: past}
  duplicate:
    noun: {form: d ˈu p l ə k ə t, kinds: noun adjective}
    verb: d ˈu p l ə k ˌeɪ t
  elaborate:
    adjective: ɪ l ˈæ b ɹ ə t
    verb: ɪ l ˈæ b ɚ ˌeɪ t
  entrance:
    noun: ˈɛ n t ɹ ə n s
    verb: ɪ n t ɹ ˈæ n s
  escort:
    noun: ˈɛ s k ɔ ɹ t
    verb: ɛ s k ˈɔ ɹ t
  escorts:
    noun: {form: ˈɛ s k ɔ ɹ t s, kinds: plural}
    verb: {form: ɛ s k ˈɔ ɹ t s, kinds: verb-s}
  estimate:
    noun: ˈɛ s t ə m ə t
    verb: ˈɛ s t ə m ˌeɪ t
  estimates:
    noun: {form: ˈɛ s t ə m ə t s, kinds: plural}
    verb: {form: ˈɛ s t ə m ˌeɪ t s, kinds: verb-s}
  excuse:
    noun: ɪ k s k j ˈu s
    verb: ɪ k s k j ˈu z
  excuses:
    noun: {form: ɪ k s k j ˈu s ɪ z, kinds: plural}
    verb: {form: ɪ k s k j ˈu z ɪ z, kinds: verb-s}
  expatriate:
    noun: {form: ɛ k s p ˈeɪ t ɹ i ə t, kinds: noun adjective}
    verb: ɛ k s p ˈeɪ t ɹ i ˌeɪ t
  exploit:
    verb: ˌɛ k s p l ˈɔɪ t
    noun: ˈɛ k s p l ˌɔɪ t
  exploits:
    verb: {form: ˌɛ k s p l ˈɔɪ t s, kinds: verb-s}
    noun: {form: ˈɛ k s p l ˌɔɪ t s, kinds: plural}
  export:
    noun: ˈɛ k s p ɔ ɹ t
    verb: ɪ k s p ˈɔ ɹ t
  exports:
    noun: {form: ˈɛ k s p ɔ ɹ t s, kinds: plural}
    verb: {form: ɪ k s p ˈɔ ɹ t s, kinds: verb-s}
  expose:
    verb: ɪ k s p ˈoʊ z
    noun: ˌɛ k s p oʊ z ˈeɪ
  extract:
    verb: ɪ k s t ɹ ˈæ k t
    noun: ˈɛ k s t ɹ ˌæ k t
  extracts:
    verb: {form: ɪ k s t ɹ ˈæ k t s, kinds: verb-s}
    noun: {form: ˈɛ k s t ɹ ˌæ k t s, kinds: plural}
  ferment:
    verb: f ɚ m ˈɛ n t
    noun: f ˈɝ m ɛ n t
  fragment:
    noun: f ɹ ˈæ ɡ m ə n t
    verb: f ɹ æ ɡ m ˈɛ n t
  frequent:
    adjective: f ɹ ˈi k w ə n t
    verb: f ɹ i k w ˈɛ n t
  graduate:
    noun: {form: ɡ ɹ ˈæ dʒ u w ə t, kinds: noun adjective}
    verb: ɡ ɹ ˈæ dʒ u ˌeɪ t
  graduates:
    noun: {form: ɡ ɹ ˈæ dʒ u w ə t s, kinds: plural}
    verb: {form: ɡ ɹ ˈæ dʒ u ˌeɪ t s, kinds: verb-s}
  house:
    noun: h ˈaʊ s
    verb: h ˈaʊ z
  impact:
    noun: ˈɪ m p æ k t
    verb: ˌɪ m p ˈæ k t
  impacts:
    noun: {form: ˈɪ m p æ k t s, kinds: plural}
    verb: {form: ˌɪ m p ˈæ k t s, kinds: verb-s}
  implant:
    noun: ˈɪ m p l ˌæ n t
    verb: ˌɪ m p l ˈæ n t
  implants:
    noun: {form: ˈɪ m p l ˌæ n t s, kinds: plural}
    verb: {form: ˌɪ m p l ˈæ n t s, kinds: verb-s}
  implement:
    verb: ˈɪ m p l ə m ˌɛ n t
    noun: ˈɪ m p l ə m ə n t
  implements:
    verb: {form: ˈɪ m p l ə m ˌɛ n t s, kinds: verb-s}
    noun: {form: ˈɪ m p l ə m ə n t s, kinds: plural}
  import:
    noun: ˈɪ m p ˌɔ ɹ t
    verb: ˌɪ m p ˈɔ ɹ t
  imports:
    noun: {form: ˈɪ m p ˌɔ ɹ t s, kinds: plural}
    verb: {form: ˌɪ m p ˈɔ ɹ t s, kinds: verb-s}
  imprint:
    noun: ˈɪ m p ɹ ɪ n t
    verb: ˌɪ m p ɹ ˈɪ n t
  imprints:
    noun: {form: ˈɪ m p ɹ ɪ n t s, kinds: plural}
    verb: {form: ˌɪ m p ɹ ˈɪ n t s, kinds: verb-s}
  incense:
    noun: ˈɪ n s ˌɛ n s
    verb: ˌɪ n s ˈɛ n s
  incline:
    noun: ˈɪ n k l aɪ n
    verb: ˌɪ n k l ˈaɪ n
  inclines:
    noun: {form: ˈɪ n k l aɪ n z, kinds: plural}
    verb: {form: ˌɪ n k l ˈaɪ n z, kinds: verb-s}
  increase:
    verb: ˌɪ n k ɹ ˈi s
    noun: ˈɪ n k ɹ ˌi s
  increases:
    verb: {form: ɪ n k ɹ ˈi s ə z, kinds: verb-s}
    noun: {form: ˈɪ n k ɹ ˌi s ɪ z, kinds: plural}
  increment:
    noun: ˈɪ n k ɹ ə m ə n t
    verb: ˈɪ n k ɹ ə m ˌɛ n t
  initiate:
    verb: ˌɪ n ˈɪ ʃ i ˌeɪ t
    noun: ɪ n ˈɪ ʃ i ə t
  initiates:
    verb: {form: ˌɪ n ˈɪ ʃ i ˌeɪ t s, kinds: verb-s}
    noun: {form: ˌɪ n ˈɪ ʃ i ə t s, kinds: plural}
  insert:
    verb: ˌɪ n s ˈɝ t
    noun: ˈɪ n s ˌɝ t
  inserts:
    verb: {form: ˌɪ n s ˈɝ t s, kinds: verb-s}
    noun: {form: ˈɪ n s ˌɝ t s, kinds: plural}
  instrument:
    noun: ˈɪ n s t ɹ ə m ə n t
    verb: ˈɪ n s t ɹ ə m ˌɛ n t
  insult:
    noun: ˈɪ n s ˌʌ l t
    verb: ˌɪ n s ˈʌ l t
  insults:
    noun: {form: ˈɪ n s ˌʌ l t s, kinds: plural}
    verb: {form: ˌɪ n s ˈʌ l t s, kinds: verb-s}
  interchange:
    noun: ˈɪ n t ɚ tʃ ˌeɪ n dʒ
    verb: ˌɪ n t ɚ tʃ ˈeɪ n dʒ
  intimate:
    adjective: {form: ˈɪ n t ə m ə t, kinds: adjective noun}
    verb: ˈɪ n t ə m ˌeɪ t
  intrigue:
    noun: ˈɪ n t ɹ i ɡ
    verb: ˌɪ n t ɹ ˈi ɡ
  intrigues:
    noun: {form: ˈɪ n t ɹ i ɡ z, kinds: plural}
    verb: {form: ˌɪ n t ɹ ˈi ɡ z, kinds: verb-s}
  invalid:
    adjective: ˌɪ n v ˈæ l ə d
    noun: ˈɪ n v ə l ə d
  invert:
    verb: ˌɪ n v ˈɝ t
    noun: ˈɪ n v ɚ t
  invite:
    verb: ˌɪ n v ˈaɪ t
    noun: ˈɪ n v ˌaɪ t
  invites:
    verb: {form: ˌɪ n v ˈaɪ t s, kinds: verb-s}
    noun: {form: ˈɪ n v ˌaɪ t s, kinds: plural}
  isolate:
    verb: ˈaɪ s ə l ˌeɪ t
    noun: ˈaɪ s ə l ə t
  isolates:
    verb: {form: ˈaɪ s ə l ˌeɪ t s, kinds: verb-s}
    noun: {form: ˈaɪ s ə l ə t s, kinds: plural}
  jesus:
    bible: {form: dʒ ˈi z ə s, kinds: name}
    spanish:
      form: h eɪ s ˈu s
      kinds: name
      when: de _
  job:
    work: dʒ ˈɑ b
    bible:
      form: dʒ ˈoʊ b
      when: [book|patience of _, the prophet _]
  laminate:
    noun: {form: l ˈæ m ə n ə t, kinds: noun adjective}
    verb: l ˈæ m ə n ˌeɪ t
  laminates:
    noun: {form: l ˈæ m ə n ə t s, kinds: plural}
    verb: {form: l ˈæ m ə n ˌeɪ t s, kinds: verb-s}
  lead:
    guide: {form: l ˈi d, kinds: verb noun adjective}
    metal:
      form: l ˈɛ d
      kinds: noun
      when:
        - _ poisoning|paint|pipe|pipes|pencil|acid|oxide|ore|shot|weight|weights|balloon
        - pencil|molten _
        - made of _
        - contain|contains|contained|containing _
        - heavy as _
      near: >
        zinc copper mercury tin metal metals silver iron arsenic cadmium ore mine mines mining toxic paint alloy
        pipes
  learned:
    verb: {form: l ˈɝ n d, kinds: past}
    adjective:
      form: l ˈɝ n ɪ d
      when: a|my|very|most _ man|men|friend|society|scholar|judge|colleague|professor
  lima:
    city: l ˈi m ə
    bean:
      form: l ˈaɪ m ə
      when: _ bean|beans|ohio
  live:
    verb: l ˈɪ v
    adjective: l ˈaɪ v
  lives:
    noun: {form: l ˈaɪ v z, kinds: plural}
    verb: {form: l ˈɪ v z, kinds: verb-s}
  mate:
    friend: m ˈeɪ t
    tea:
      form: m ˈɑ t ˌeɪ
      when: [yerba _, _ gourd|tea]
  minute:
    noun: m ˈɪ n ə t
    adjective:
      form: m aɪ n ˈu t
      when: _ amount|amounts|detail|details|quantity|quantities|particle|particles|traces|differences
  mismatch:
    noun: m ˈɪ s m ˌæ tʃ
    verb: m ɪ s m ˈæ tʃ
  misread:
    past: m ɪ s ɹ ˈɛ d
    present: {form: m ɪ s ɹ ˈi d, kinds: verb}
  misuse:
    noun: m ɪ s j ˈu s
    verb: m ɪ s j ˈu z
  misuses:
    noun: {form: m ɪ s j ˈu s ɪ z, kinds: plural}
    verb: {form: m ɪ s j ˈu z ɪ z, kinds: verb-s}
  mobile:
    adjective: {form: m ˈoʊ b ə l, kinds: adjective noun}
    city:
      form: m oʊ b ˈi l
      kinds: name
      when: [_ alabama|bay|county, _ PAUSE alabama]
      near: alabama
    art:
      form: m ˈoʊ b ˌi l
      kinds: noun
      near: crib calder hung hanging sculpture
  moderate:
    adjective: {form: m ˈɑ d ɚ ə t, kinds: adjective noun}
    verb: m ˈɑ d ɚ ˌeɪ t
  moderates:
    noun: {form: m ˈɑ d ɚ ə t s, kinds: plural}
    verb: {form: m ˈɑ d ɚ ˌeɪ t s, kinds: verb-s}
  moped:
    noun: m ˈoʊ p ɛ d
    verb: {form: m ˈoʊ p t, kinds: past}
  mouth:
    noun: m ˈaʊ θ
    verb: m ˈaʊ ð
  nestle:
    verb: n ˈɛ s ə l
    name: n ˈɛ s l ˈi
  object:
    noun: ˈɑ b dʒ ɛ k t
    verb: ə b dʒ ˈɛ k t
  objects:
    noun: {form: ˈɑ b dʒ ɛ k t s, kinds: plural}
    verb: {form: ə b dʒ ˈɛ k t s, kinds: verb-s}
  offset:
    verb: {form: ɔ f s ˈɛ t, kinds: verb past}
    noun: ˈɔ f s ˌɛ t
  ornament:
    noun: ˈɔ ɹ n ə m ə n t
    verb: ˌɔ ɹ n ə m ˈɛ n t
  overflow:
    noun: ˈoʊ v ɚ f l ˌoʊ
    verb: ˌoʊ v ɚ f l ˈoʊ
  overhaul:
    noun: ˈoʊ v ɚ h ˌɔ l
    verb: ˌoʊ v ɚ h ˈɔ l
  overlap:
    noun: ˈoʊ v ɚ l ˌæ p
    verb: ˌoʊ v ɚ l ˈæ p
  overlaps:
    noun: {form: ˈoʊ v ɚ l ˌæ p s, kinds: plural}
    verb: {form: ˌoʊ v ɚ l ˈæ p s, kinds: verb-s}
  overload:
    noun: ˈoʊ v ɚ l ˌoʊ d
    verb: ˌoʊ v ɚ l ˈoʊ d
  override:
    verb: ˌoʊ v ɚ ɹ ˈaɪ d
    noun: ˈoʊ v ɚ ɹ ˌaɪ d
  overthrow:
    verb: ˌoʊ v ɚ θ ɹ ˈoʊ
    noun: ˈoʊ v ɚ θ ɹ ˌoʊ
  overuse:
    noun: ˌoʊ v ɚ j ˈu s
    verb: ˌoʊ v ɚ j ˈu z
  pasty:
    noun:
      form: p ˈæ s t i
      near: cornish meat ate eat beef
    adjective:
      form: p ˈeɪ s t i
      near: skin face complexion pale white
  perfect:
    adjective: p ˈɝ f ˌɪ k t
    verb: p ɚ f ˈɛ k t
  perfume:
    noun: p ˈɝ f j ˌu m
    verb: p ɚ f j ˈu m
  permit:
    noun: p ˈɝ m ˌɪ t
    verb: p ɚ m ˈɪ t
  permits:
    noun: {form: p ˈɝ m ˌɪ t s, kinds: plural}
    verb: {form: p ɚ m ˈɪ t s, kinds: verb-s}
  pervert:
    noun: p ˈɝ v ɚ t
    verb: p ɚ v ˈɝ t
  perverts:
    noun: {form: p ˈɝ v ɚ t s, kinds: plural}
    verb: {form: p ɚ v ˈɝ t s, kinds: verb-s}
  pigment:
    noun: p ˈɪ ɡ m ə n t
    verb: p ɪ ɡ m ˈɛ n t
  polish:
    shine:
      form: p ˈɑ l ɪ ʃ
      kinds: verb noun
      when: [nail|shoe|furniture|boot|floor _, _LOWER]
      near: shoes boots nails silver wax shine
    poland:
      form: p ˈoʊ l ɪ ʃ
      kinds: adjective name
      when: [LOWER _CAPITAL, BE|WAS|speak|speaks|in _]
      near: poland warsaw german russian czech language speak speaks
  postulate:
    noun: p ˈɑ s tʃ ə l ə t
    verb: p ˈɑ s tʃ ə l ˌeɪ t
  postulates:
    noun: {form: p ˈɑ s tʃ ə l ə t s, kinds: plural}
    verb: {form: p ˈɑ s tʃ ə l ˌeɪ t s, kinds: verb-s}
  precipitate:
    verb: p ɹ ɪ s ˈɪ p ɪ t ˌeɪ t
    noun: {form: p ɹ ɪ s ˈɪ p ɪ t ə t, kinds: noun adjective}
  precipitates:
    verb: {form: p ɹ ɪ s ˈɪ p ɪ t ˌeɪ t s, kinds: verb-s}
    noun: {form: p ɹ ɪ s ˈɪ p ɪ t ə t s, kinds: plural}
  predicate:
    noun: p ɹ ˈɛ d ɪ k ə t
    verb: p ɹ ˈɛ d ə k ˌeɪ t
  present:
    noun: {form: p ɹ ˈɛ z ə n t, kinds: noun adjective}
    verb: p ɹ i z ˈɛ n t
  presents:
    noun: {form: p ɹ ˈɛ z ə n t s, kinds: plural}
    verb: {form: p ɹ i z ˈɛ n t s, kinds: verb-s}
  proceeds:
    noun: {form: p ɹ ˈoʊ s ˌi d z, kinds: plural}
    verb: {form: p ɹ ə s ˈi d z, kinds: verb-s}
  produce:
    verb: p ɹ ə d ˈu s
    noun: p ɹ ˈoʊ d u s
  progress:
    noun: p ɹ ˈɑ ɡ ɹ ˌɛ s
    verb: p ɹ ə ɡ ɹ ˈɛ s
  project:
    noun: p ɹ ˈɑ dʒ ɛ k t
    verb: p ɹ ə dʒ ˈɛ k t
  projects:
    noun: {form: p ɹ ˈɑ dʒ ɛ k t s, kinds: plural}
    verb: {form: p ɹ ə dʒ ˈɛ k t s, kinds: verb-s}
  proofread:
    present: {form: p ɹ ˈu f ɹ ˌi d, kinds: verb}
    past: p ɹ ˈu f ɹ ˌɛ d
  protest:
    noun: p ɹ ˈoʊ t ˌɛ s t
    verb: p ɹ ə t ˈɛ s t
  protests:
    noun: {form: p ɹ ˈoʊ t ˌɛ s t s, kinds: plural}
    verb: {form: p ɹ ə t ˈɛ s t s, kinds: verb-s}
  putting:
    put: p ˈʊ t ɪ ŋ
    golf:
      form: p ˈʌ t ɪ ŋ
      when: _ green|greens|stroke
      near: golf golfer putter
  ravel:
    name: ɹ ə v ˈɛ l
    verb: ɹ ˈæ v ə l
  read:
    present:
      form: ɹ ˈi d
      kinds: verb noun
      when: [WE|YOU always|usually|often|rarely|sometimes|seldom|normally _, rather|better _]
      near: every usually nowadays
    past:
      form: ɹ ˈɛ d
      near: yesterday ago
  reading:
    book: {form: ɹ ˈi d ɪ ŋ, kinds: noun}
    town:
      form: ɹ ˈɛ d ɪ ŋ
      kinds: name
      when: [_ PAUSE berkshire|pennsylvania|massachusetts, _ berkshire|pennsylvania|university|railroad]
      near: berkshire pennsylvania
  rebel:
    noun: {form: ɹ ˈɛ b ə l, kinds: noun adjective}
    verb: ɹ ɪ b ˈɛ l
  rebels:
    noun: {form: ɹ ˈɛ b ə l z, kinds: plural}
    verb: {form: ɹ ɪ b ˈɛ l z, kinds: verb-s}
  recall:
    verb: ɹ ɪ k ˈɔ l
    noun: ɹ ˈi k ˌɔ l
  recalls:
    verb: {form: ɹ ɪ k ˈɔ l z, kinds: verb-s}
    noun: {form: ɹ ˈi k ˌɔ l z, kinds: plural}
  recoil:
    verb: ɹ i k ˈɔɪ l
    noun: ɹ ˈi k ˌɔɪ l
  record:
    noun: {form: ɹ ˈɛ k ɚ d, kinds: noun adjective}
    verb: ɹ ɪ k ˈɔ ɹ d
  records:
    noun: {form: ɹ ˈɛ k ɚ d z, kinds: plural}
    verb: {form: ɹ ɪ k ˈɔ ɹ d z, kinds: verb-s}
  recount:
    verb: ɹ ɪ k ˈaʊ n t
    noun: ɹ ˈi k ˌaʊ n t
  recounts:
    verb: {form: ɹ ɪ k ˈaʊ n t s, kinds: verb-s}
    noun: {form: ɹ ˈi k ˌaʊ n t s, kinds: plural}
  refill:
    noun: ɹ ˈi f ɪ l
    verb: ɹ i f ˈɪ l
  refills:
    noun: {form: ɹ ˈi f ɪ l z, kinds: plural}
    verb: {form: ɹ i f ˈɪ l z, kinds: verb-s}
  refund:
    noun: ɹ ˈi f ˌʌ n d
    verb: ɹ ɪ f ˈʌ n d
  refunds:
    noun: {form: ɹ ˈi f ˌʌ n d z, kinds: plural}
    verb: {form: ɹ ɪ f ˈʌ n d z, kinds: verb-s}
  refuse:
    verb: ɹ ɪ f j ˈu z
    noun: ɹ ˈɛ f j ˌu s
  reject:
    verb: ɹ ɪ dʒ ˈɛ k t
    noun: ɹ ˈi dʒ ɛ k t
  rejects:
    verb: {form: ɹ ɪ dʒ ˈɛ k t s, kinds: verb-s}
    noun: {form: ɹ ˈi dʒ ɛ k t s, kinds: plural}
  relapse:
    noun: ɹ ˈi l ˌæ p s
    verb: ɹ i l ˈæ p s
  remake:
    noun: ɹ ˈi m ˌeɪ k
    verb: ɹ i m ˈeɪ k
  replay:
    noun: ɹ ˈi p l ˌeɪ
    verb: ɹ i p l ˈeɪ
  replays:
    noun: {form: ɹ ˈi p l ˌeɪ z, kinds: plural}
    verb: {form: ɹ i p l ˈeɪ z, kinds: verb-s}
  reprint:
    noun: ɹ ˈi p ɹ ˌɪ n t
    verb: ɹ i p ɹ ˈɪ n t
  reprints:
    noun: {form: ɹ ˈi p ɹ ˌɪ n t s, kinds: plural}
    verb: {form: ɹ i p ɹ ˈɪ n t s, kinds: verb-s}
  reread:
    present: {form: ɹ i ɹ ˈi d, kinds: verb}
    past: ɹ i ɹ ˈɛ d
  rerelease:
    noun: ɹ ˈi ɹ ɪ l ˌi s
    verb: ɹ ˌi ɹ ɪ l ˈi s
  reset:
    verb: {form: ɹ i s ˈɛ t, kinds: verb past}
    noun: ɹ ˈi s ɛ t
  resume:
    verb: ɹ ɪ z ˈu m
    noun: ɹ ˈɛ z ə m ˌeɪ
  resumes:
    verb: {form: ɹ ɪ z ˈu m z, kinds: verb-s}
    noun: {form: ɹ ˈɛ z ə m ˌeɪ z, kinds: plural}
  retake:
    verb: ɹ i t ˈeɪ k
    noun: ɹ ˈi t ˌeɪ k
  retard:
    verb: ɹ ɪ t ˈɑ ɹ d
    noun: ɹ ˈi t ˌɑ ɹ d
  reuse:
    verb: ɹ i j ˈu z
    noun: ɹ i j ˈu s
  rewrite:
    verb: ɹ i ɹ ˈaɪ t
    noun: ɹ ˈi ɹ ˌaɪ t
  rewrites:
    verb: {form: ɹ i ɹ ˈaɪ t s, kinds: verb-s}
    noun: {form: ɹ ˈi ɹ ˌaɪ t s, kinds: plural}
  rodeo:
    show: {form: ɹ ˈoʊ d i ˌoʊ, kinds: noun}
    place:
      form: ɹ oʊ d ˈeɪ oʊ
      kinds: name
      when: [_ drive, del _]
  row:
    line: ɹ ˈoʊ
    quarrel:
      form: ɹ ˈaʊ
      when:
        - blazing|furious|diplomatic|political|bitter|almighty|terrible|flaming _
        - _ erupted|over|about
        - _ broke out
        - have|had|having a _ with|PAUSE
        - have|had|having a big|huge _
  rows:
    line: ɹ ˈoʊ z
    quarrel:
      form: ɹ ˈaʊ z
      when: [blazing|furious|bitter|terrible _, _ over|about]
  sake:
    purpose:
      form: s ˈeɪ k
      kinds: noun
      when: [POSSESSIVE|HER|own|goodness _, the _ of]
    drink:
      form: s ˈɑ k ˌeɪ
      kinds: noun
      when: of|some|hot|cold _
      near: rice wine drink drank drinking japanese japan brewery bottle cup sushi beer brewing warm
  segment:
    noun: s ˈɛ ɡ m ə n t
    verb: s ˌɛ ɡ m ˈɛ n t
  separate:
    adjective: s ˈɛ p ɹ ə t
    verb: s ˈɛ p ɚ ˌeɪ t
  sow:
    verb:
      form: s ˈoʊ
      near: seed seeds reap
    pig:
      form: s ˈaʊ
      kinds: noun
      near: pig pigs piglets boar litter
  sows:
    verb: {form: s ˈoʊ z, kinds: verb-s}
    pig: {form: s ˈaʊ z, kinds: plural}
  subject:
    noun: {form: s ˈʌ b dʒ ɪ k t, kinds: noun adjective}
    verb: s ə b dʒ ˈɛ k t
  subjects:
    noun: {form: s ˈʌ b dʒ ɪ k t s, kinds: plural}
    verb: {form: s ə b dʒ ˈɛ k t s, kinds: verb-s}
  subordinate:
    adjective: {form: s ə b ˈɔ ɹ d ə n ə t, kinds: adjective noun}
    verb: s ə b ˈɔ ɹ d ə n ˌeɪ t
  subordinates:
    noun: {form: s ə b ˈɔ ɹ d ə n ə t s, kinds: plural}
    verb: {form: s ə b ˈɔ ɹ d ə n ˌeɪ t s, kinds: verb-s}
  supplement:
    noun: s ˈʌ p l ə m ə n t
    verb: s ˈʌ p l ə m ˌɛ n t
  supplements:
    noun: {form: s ˈʌ p l ə m ə n t s, kinds: plural}
    verb: {form: s ˈʌ p l ə m ˌɛ n t s, kinds: verb-s}
  supposed:
    usual: s ə p ˈoʊ z d
    obliged:
      form: s ə p ˈoʊ s t
      when: _ to
  survey:
    noun: s ˈɝ v ˌeɪ
    verb: s ɚ v ˈeɪ
  surveys:
    noun: {form: s ˈɝ v ˌeɪ z, kinds: plural}
    verb: {form: s ɚ v ˈeɪ z, kinds: verb-s}
  suspect:
    noun: {form: s ˈʌ s p ˌɛ k t, kinds: noun adjective}
    verb: s ə s p ˈɛ k t
  suspects:
    noun: {form: s ˈʌ s p ˌɛ k t s, kinds: plural}
    verb: {form: s ə s p ˈɛ k t s, kinds: verb-s}
  syndicate:
    noun: s ˈɪ n d ɪ k ə t
    verb: s ˈɪ n d ə k ˌeɪ t
  tear:
    rip:
      form: t ˈɛ ɹ
      kinds: verb noun
      when: wear and _
      near: ligament muscle fabric paper shirt knee
    eye:
      form: t ˈɪ ɹ
      kinds: noun
      when: [_ gas|duct|ducts|drop|drops, shed a _]
      near: eye eyes cheek cry crying wiped
  tears:
    eye: {form: t ˈɪ ɹ z, kinds: plural}
    rip:
      form: t ˈɛ ɹ z
      kinds: verb-s
      near: ligament muscle fabric paper
  torment:
    noun: t ˈɔ ɹ m ˌɛ n t
    verb: t ɔ ɹ m ˈɛ n t
  torments:
    noun: {form: t ˈɔ ɹ m ˌɛ n t s, kinds: plural}
    verb: {form: t ɔ ɹ m ˈɛ n t s, kinds: verb-s}
  transfer:
    noun: t ɹ ˈæ n s f ɚ
    verb: t ɹ æ n s f ˈɝ
  transfers:
    noun: {form: t ɹ ˈæ n s f ɚ z, kinds: plural}
    verb: {form: t ɹ æ n s f ˈɝ z, kinds: verb-s}
  transform:
    verb: t ɹ æ n s f ˈɔ ɹ m
    noun: t ɹ ˈæ n s f ɔ ɹ m
  transforms:
    verb: {form: t ɹ æ n s f ˈɔ ɹ m z, kinds: verb-s}
    noun: {form: t ɹ ˈæ n s f ɔ ɹ m z, kinds: plural}
  transplant:
    noun: t ɹ ˈæ n s p l ˌæ n t
    verb: t ɹ æ n s p l ˈæ n t
  transplants:
    noun: {form: t ɹ ˈæ n s p l ˌæ n t s, kinds: plural}
    verb: {form: t ɹ æ n s p l ˈæ n t s, kinds: verb-s}
  transport:
    noun: t ɹ ˈæ n s p ɔ ɹ t
    verb: t ɹ æ n s p ˈɔ ɹ t
  transports:
    noun: {form: t ɹ ˈæ n s p ɔ ɹ t s, kinds: plural}
    verb: {form: t ɹ æ n s p ˈɔ ɹ t s, kinds: verb-s}
  update:
    noun: ˈʌ p d ˌeɪ t
    verb: ə p d ˈeɪ t
  updates:
    noun: {form: ˈʌ p d ˌeɪ t s, kinds: plural}
    verb: {form: ə p d ˈeɪ t s, kinds: verb-s}
  upgrade:
    noun: ˈʌ p ɡ ɹ ˌeɪ d
    verb: ə p ɡ ɹ ˈeɪ d
  upgrades:
    noun: {form: ˈʌ p ɡ ɹ ˌeɪ d z, kinds: plural}
    verb: {form: ə p ɡ ɹ ˈeɪ d z, kinds: verb-s}
  upset:
    verb: {form: ə p s ˈɛ t, kinds: verb past adjective}
    noun: ˈʌ p s ˌɛ t
  use:
    verb: j ˈu z
    noun: j ˈu s
  used:
    usual:
      form: j ˈu z d
      when: is|are|be|WAS _ to
    habit:
      form: j ˈu s t
      when:
        - WE|YOU|HE|IT|there|who|never|CAPITAL _ to
        - didn't _ to
        - WE|YOU|HE|IT ADVERB _ to
        - _ to be|live|love|have|go|say|think
        - POSSESSIVE|HER NOUN|PLURAL|OTHER _ to
        - get|gets|got|getting|i'm|am _ to
        - BE|WAS|NOT _ to ING|IT|OBJECT|THE|THIS|THAT|POSSESSIVE|PAUSE
  uses:
    verb: {form: j ˈu z ɪ z, kinds: verb-s}
    noun: {form: j ˈu s ɪ z, kinds: plural}
  wind:
    noun: w ˈɪ n d
    verb:
      form: w ˈaɪ n d
      near: clock
  winds:
    noun: {form: w ˈɪ n d z, kinds: plural}
    verb: {form: w ˈaɪ n d z, kinds: verb-s}
  wound:
    injury:
      form: w ˈu n d
      kinds: noun verb
      near: gunshot bullet blood bleeding healed
    past: w ˈaʊ n d
