# Written by `make homographs`; docs/homographs.md explains the keys. Fitted to model-labelled everyday sentences and to
# the Wikipedia homograph data of Kyle Gorman, Gleb Mazovetskiy and Vitaly Nikolaev (2018; Apache-2.0).
format: 1
weights:
  abstract/adjective:
    EDGE ~ _: 0.2
    _: 1.0
  abstract/adjective/adjective:
    _: 1.1
  abstract/adjective/noun:
    _: -0.1
  abstract/verb:
    EDGE ~ _: -0.2
    _: -1.0
  abuse/noun:
    OF ~ _: 0.5
    _: 1.2
    _ ~ OTHER: 0.4
  abuse/verb:
    OF ~ _: -0.5
    _: -1.2
    _ ~ OTHER: -0.4
  abuses/noun:
    ADJECTIVE ~ _: 0.7
    POSSESSIVE ~ _: -0.5
    _: 0.6
    _ ~ ENDS-IN-S: -0.4
    _ ~ HER: -0.6
    _ ~ TO: -0.4
  abuses/verb:
    ADJECTIVE ~ _: -0.7
    POSSESSIVE ~ _: 0.5
    _: -0.6
    _ ~ ENDS-IN-S: 0.4
    _ ~ HER: 0.6
    _ ~ TO: 0.4
  addict/noun:
    _: 1.6
  addict/verb:
    _: -1.6
  adjective:
    ADJECTIVE AND OTHER _: 0.3
    ADJECTIVE AND _: 1.0
    ADJECTIVE AND _ PAUSE: 0.4
    ADJECTIVE OTHER PREPOSITION _: -0.3
    ADJECTIVE PAST _: -0.4
    ADJECTIVE PAUSE _: 0.6
    ADJECTIVE PAUSE _ PAUSE: 0.7
    ADJECTIVE PREPOSITION THE _: -0.5
    ADJECTIVE PREPOSITION _ EDGE: 0.4
    ADJECTIVE _: -0.9
    ADJECTIVE _ NOUN: 0.2
    ADJECTIVE _ NOUN-OR-VERB: 0.3
    ADJECTIVE _ PREPOSITION: -0.6
    ADJECTIVE _ analyses: 0.3
    ADJECTIVE _ and: -0.3
    ADJECTIVE _LOWER: -0.1
    ADJECTIVE and _: 0.5
    ADJECTIVE or _: 0.4
    ADJECTIVE ~ AND _: 0.5
    ADJECTIVE ~ LINK _: 0.4
    ADJECTIVE ~ PLURAL-OR-VERB _: -0.3
    ADJECTIVE ~ WAS _: 0.4
    ADVERB _: 0.6
    AGENT _: -0.2
    AGENT ~ PREPOSITION _: -0.3
    AN NOUN-OR-VERB _: 0.3
    AN NUMBER _: -0.5
    AN OTHER OF _: 0.3
    AN OTHER _ AND: 0.3
    AN OTHER _ OF: 0.4
    AN OTHER _ OTHER: -0.3
    AN _ ADJECTIVE: 0.2
    AN _ CAPITAL: 0.3
    AN _ EDGE: -0.5
    AN _ ENDS-IN-ATE: 0.3
    AN _ NOUN: 0.4
    AN _ OTHER: 0.4
    AN _ PAUSE: 0.3
    AN _ PREPOSITION: -0.9
    AN _ TO: -0.5
    AN _ addict: -0.6
    AN _ advocate: 0.3
    AN _ company: -0.4
    AN _ defect: -0.2
    AN _ to: -0.5
    AN _ transplant: -0.4
    AN _LOWER: -0.1
    AN ~ NUMBER _: -0.3
    AN ~ OTHER _: 0.1
    AND AN OTHER _: -0.3
    AND CAPITAL _ BE: 0.3
    AND OTHER _ ENDS-IN-S: 0.3
    AND _ ENDS-IN-S: -0.5
    AND _ PAUSE: 0.3
    AND _ with: 0.4
    AND ~ CAPITAL _: 0.3
    AND ~ NUMBER _: -0.5
    AND ~ TO _: -0.2
    AS THE OTHER _: 0.3
    AS THE _ ENDS-IN-S: -0.4
    AS _ AS: 0.7
    AS _ EDGE: 0.3
    AS _ as: 0.7
    AS ~ AS _: 0.2
    AS ~ PAUSE _: -0.1
    AS ~ PREPOSITION _: -0.5
    AS ~ THE _: 0.1
    AS ~ WAS _: 0.4
    BE ADJECTIVE _: 0.4
    BE AN _ AND: 0.3
    BE AN _ NOUN: 0.3
    BE ENDS-IN-ATE AND _: 0.4
    BE NOT _: 0.6
    BE OTHER AND _: 0.4
    BE OTHER _: 0.3
    BE OTHER _ PREPOSITION: 0.3
    BE PAST _: 0.7
    BE PAST _ EDGE: 0.3
    BE QUANTIFIER _: 0.8
    BE _: 1.2
    BE _ EDGE: 0.4
    BE _ PREPOSITION: 0.4
    BE _ TO: 0.3
    BE _ for: 0.7
    BE _ if: 0.5
    BE _ in: 0.6
    BE _ to: 0.3
    BE _LOWER: 0.5
    BE not _: 0.6
    BE ~ DEGREE _: 0.7
    BE ~ ENDS-IN-ATE _: -0.4
    BE ~ ENDS-IN-Y _: -0.3
    BE ~ NOT _: 0.5
    BE ~ NOUN-OR-VERB _: -0.5
    BE ~ PAUSE _: 0.4
    BE ~ _: 0.3
    BY ~ AN _: 0.2
    BY ~ CAPITAL _: -0.2
    BY ~ PAUSE _: -0.4
    BY ~ PREPOSITION _: 0.5
    BY ~ THE _: -0.4
    CAPITAL ADJECTIVE _: -0.3
    CAPITAL CAPITAL PAUSE _: -0.4
    CAPITAL CAPITAL _ OTHER: -0.4
    CAPITAL ENDS-IN-ATE _: -0.3
    CAPITAL OTHER _ PREPOSITION: 0.2
    CAPITAL PAUSE CAPITAL _: 0.4
    CAPITAL PAUSE _: -0.3
    CAPITAL _: -0.4
    CAPITAL _ CAPITAL: -0.4
    CAPITAL _ OTHER: -0.4
    CAPITAL _ PLURAL: -0.5
    CAPITAL _ TO: -0.4
    CAPITAL _ in: 0.4
    CAPITAL _ to: -0.4
    CAPITAL _LOWER: -0.4
    CAPITAL ~ CAPITAL _: 0.2
    CAPITAL ~ ENDS-IN-ATE _: -0.3
    CAPITAL ~ OF _: -0.5
    CAPITAL ~ PAST _: 0.2
    CAPITAL ~ QUANTIFIER _: 0.4
    CONJUNCTION _ EDGE: 0.4
    CONJUNCTION _ PAUSE: 0.4
    CONJUNCTION ~ ADJECTIVE _: -0.3
    CONJUNCTION ~ PAST _: 0.6
    CONJUNCTION ~ TO _: 0.5
    DEGREE _: 0.8
    DEGREE _ PREPOSITION: 0.5
    DEGREE _LOWER: 0.6
    DEGREE ~ AND _: 0.2
    DO NOT _: -0.5
    DO not _: -0.5
    DO ~ OTHER _: 0.4
    EDGE ADJECTIVE _ ENDS-IN-S: 0.3
    EDGE AN _ OTHER: 0.4
    EDGE EDGE WH _: 0.4
    EDGE OTHER _ PLURAL: 0.3
    EDGE PLACE BE _: -0.4
    EDGE POSSESSIVE _ OF: 0.3
    EDGE PREPOSITION THE _: 0.2
    EDGE PREPOSITION _ PLURAL: 0.3
    EDGE THE ADJECTIVE _: -0.1
    EDGE THE _ BE: -0.4
    EDGE THE _ ENDS-IN-S: -0.9
    EDGE THE _ ING: 0.3
    EDGE WE OTHER _: 0.4
    EDGE WH _: 0.4
    EDGE these _: -0.6
    EDGE ~ ADJECTIVE _: -0.3
    EDGE ~ AGENT _: -0.4
    EDGE ~ BE _: 0.8
    EDGE ~ DEGREE _: 0.4
    EDGE ~ ENDS-IN-ATE _: -0.3
    EDGE ~ LET _: 0.4
    EDGE ~ LINK _: 0.4
    EDGE ~ MODAL _: -0.3
    EDGE ~ NUMBER _: -0.2
    EDGE ~ OBJECT _: 0.2
    EDGE ~ ORDINAL _: -0.4
    EDGE ~ OTHER _: -0.3
    EDGE ~ POSSESSIVE _: -0.3
    EDGE ~ SOMEONE _: 0.3
    EDGE ~ WAS _: 0.6
    ENDS-IN-ATE AND _: 0.3
    ENDS-IN-ATE AND _ EDGE: 0.4
    ENDS-IN-ATE THIS _: 0.3
    ENDS-IN-ATE _ AND: -0.4
    ENDS-IN-ATE _ NOUN: 0.5
    ENDS-IN-ATE and _: 0.3
    ENDS-IN-ATE this _: 0.3
    ENDS-IN-ATE ~ BE _: 0.3
    ENDS-IN-ATE ~ OF _: -0.3
    ENDS-IN-ATE ~ OTHER _: -0.4
    ENDS-IN-ATE ~ PAUSE _: -0.5
    ENDS-IN-ATE ~ PREPOSITION _: 0.4
    ENDS-IN-ATE ~ QUANTIFIER _: 0.3
    ENDS-IN-ATE ~ THIS _: 0.2
    ENDS-IN-NT _: -0.4
    ENDS-IN-NT _ OTHER: 0.4
    ENDS-IN-NT _LOWER: -0.3
    ENDS-IN-NT ~ OTHER _: 0.4
    ENDS-IN-S AN ADJECTIVE _: 0.4
    ENDS-IN-S AND _ ENDS-IN-S: 0.5
    ENDS-IN-S BE _: 0.3
    ENDS-IN-S ING _: 0.3
    ENDS-IN-S PAUSE THE _: 0.2
    ENDS-IN-S PAUSE _ NOUN: -0.3
    ENDS-IN-S _ OF: 0.5
    ENDS-IN-S _ TO: 0.6
    ENDS-IN-S _ of: 0.5
    ENDS-IN-S _ to: 0.6
    ENDS-IN-S are _: 0.4
    ENDS-IN-S ~ AND _: -0.3
    ENDS-IN-S ~ ING _: 0.4
    ENDS-IN-S ~ OBJECT _: 0.2
    ENDS-IN-S ~ PLURAL-OR-VERB _: -0.2
    ENDS-IN-S ~ WAS _: 0.5
    ENDS-IN-Y _: -0.3
    ENDS-IN-Y _LOWER: -0.3
    ENDS-IN-Y ~ BE _: 0.3
    ENDS-IN-Y ~ PAUSE _: 0.4
    HAVE _ WAS: 0.4
    HAVE _ been: 0.4
    HAVE ~ QUANTIFIER _: -0.1
    HAVE ~ _: 0.3
    HE WAS _ PREPOSITION: 0.5
    HE ~ AS _: 0.4
    HE ~ OBJECT _: 0.4
    HER ~ OTHER _: 0.4
    ING AN _ OTHER: -0.3
    ING _ ENDS-IN-S: 0.2
    ING _ OTHER: -0.4
    ING _ PREPOSITION: -0.2
    ING _LOWER: -0.4
    ING ~ QUANTIFIER _: 0.5
    IT BE AN _: -0.4
    IT ~ BE _: 0.6
    IT ~ CAPITAL _: 0.4
    IT ~ NOT _: 0.5
    IT ~ OTHER _: 0.3
    IT ~ _: 0.3
    LET IT _: 0.5
    LET it _: 0.5
    LET ~ ING _: 0.3
    LET ~ IT _: 0.5
    LET ~ NOUN _: 0.2
    LET ~ OF _: -0.3
    LET ~ THE _: 0.2
    LET ~ VERB _: -0.3
    LINK QUANTIFIER _: 0.4
    LINK _: 1.0
    LINK _ EDGE: 0.5
    LINK _LOWER: 0.8
    LINK ~ ADJECTIVE _: 0.2
    MODAL OTHER _: 0.5
    MODAL ~ PAUSE _: -0.4
    NOT ADJECTIVE PREPOSITION _: 0.5
    NOT _: 0.5
    NOT _LOWER: 0.4
    NOT ~ ING _: -0.3
    NOT-PLURAL ~ THE _: -0.3
    NOUN AND _: -0.1
    NOUN AND _ NOUN: 0.3
    NOUN ING _: 0.2
    NOUN OF _ AND: 0.4
    NOUN OTHER _: -0.3
    NOUN PAUSE _: -0.3
    NOUN PAUSE _ AND: -0.3
    NOUN PREPOSITION _ PLURAL: -0.3
    NOUN _: -0.5
    NOUN _LOWER: -0.6
    NOUN and _: -0.2
    NOUN ~ AGENT _: -0.2
    NOUN ~ AND _: -0.4
    NOUN ~ BE _: 0.3
    NOUN ~ PAUSE _: -0.2
    NOUN-OR-VERB AND _: -0.6
    NOUN-OR-VERB OF CAPITAL _: 0.4
    NOUN-OR-VERB OTHER _: -0.4
    NOUN-OR-VERB PREPOSITION THE _: -0.4
    NOUN-OR-VERB _: 0.1
    NOUN-OR-VERB _ PREPOSITION: 0.3
    NOUN-OR-VERB _LOWER: -0.2
    NOUN-OR-VERB ~ BE _: 0.1
    NOUN-OR-VERB ~ ENDS-IN-ATE _: -0.2
    NOUN-OR-VERB ~ HER _: -0.3
    NOUN-OR-VERB ~ WAS _: 0.7
    NUMBER ENDS-IN-S PREPOSITION _: -0.3
    NUMBER ENDS-IN-S _: 0.6
    NUMBER NOUN _: 0.9
    NUMBER NUMBER NOUN _: 0.5
    NUMBER NUMBER _ ADJECTIVE: -0.2
    NUMBER NUMBER _ PLURAL: 0.3
    NUMBER PLURAL _: 0.8
    NUMBER PLURAL _ EDGE: 0.5
    NUMBER _ ADJECTIVE: -0.7
    NUMBER _ PLURAL: 0.7
    NUMBER _ old: -0.5
    NUMBER year _: 0.7
    NUMBER years _: 0.6
    NUMBER ~ ADJECTIVE _: -0.2
    NUMBER ~ AGENT _: -0.3
    NUMBER ~ BE _: -0.2
    NUMBER ~ ORDINAL _: 0.3
    NUMBER ~ PREPOSITION _: -0.1
    NUMBER ~ TO _: 0.8
    OBJECT PREPOSITION THE _: 0.3
    OBJECT _: 0.2
    OF OTHER _: -0.2
    OF THE _ CAPITAL: 0.3
    OF _ ADJECTIVE: 0.4
    OF _ CAPITAL: 0.3
    OF _ ING: 0.3
    OF _ PREPOSITION: -0.3
    OF ~ PAST _: -0.2
    OF ~ PLURAL _: 0.5
    ORDINAL _: -0.4
    ORDINAL _LOWER: -0.4
    OTHER AND ADJECTIVE _: 0.5
    OTHER AND _ ADJECTIVE: 0.5
    OTHER BE THE _: 0.3
    OTHER CAPITAL _: -0.3
    OTHER NOUN _: -0.5
    OTHER OF OTHER _: -0.3
    OTHER OF THE _: -0.3
    OTHER OF _ AND: -0.3
    OTHER OF _ PLURAL: -0.4
    OTHER OTHER AND _: -0.4
    OTHER OTHER PAUSE _: -0.3
    OTHER OTHER _: -0.5
    OTHER OTHER _ TO: 0.3
    OTHER PAST AN _: -0.4
    OTHER PAUSE _ NOUN: 0.4
    OTHER PREPOSITION _ PAUSE: 0.3
    OTHER TO THE _: -0.3
    OTHER _: -0.2
    OTHER _ ENDS-IN-ATE: 0.4
    OTHER _ ENDS-IN-Y: 0.3
    OTHER _ NOUN: -0.5
    OTHER _ PLURAL: 0.4
    OTHER _ from: 0.4
    OTHER _ in: 0.5
    OTHER _ on: 0.4
    OTHER _LOWER: -0.2
    OTHER ~ AND _: -0.2
    OTHER ~ DEGREE _: 0.3
    OTHER ~ ENDS-IN-S _: 0.1
    OTHER ~ ORDINAL _: -0.3
    OTHER ~ OTHER _: -0.1
    OTHER ~ PREPOSITION _: -0.1
    PARTICIPLE ~ ING _: 0.3
    PARTICIPLE ~ PAST _: -0.4
    PARTICLE ~ ING _: 0.3
    PAST OTHER _: -0.3
    PAST PAUSE _: 0.2
    PAST THE _: -0.3
    PAST TO THE _: 0.3
    PAST _ PREPOSITION: 0.2
    PAST the _: -0.3
    PAST ~ THESE _: -0.2
    PAUSE AND _ ENDS-IN-S: -0.3
    PAUSE AND _ NOUN: 0.3
    PAUSE AND _ OTHER: 0.4
    PAUSE OTHER _ PAUSE: 0.4
    PAUSE PAUSE _: 0.3
    PAUSE _ ENDS-IN-S: 0.2
    PAUSE _ NOUN: -0.4
    PAUSE _LOWER: 0.5
    PAUSE ~ AND _: 0.2
    PAUSE ~ CONJUNCTION _: 0.7
    PAUSE ~ HAVE _: 0.6
    PAUSE ~ NOT-PLURAL _: -0.3
    PAUSE ~ POSSESSIVE _: -0.2
    PAUSE ~ VERB-S _: -0.2
    PLACE ~ TO _: 0.4
    PLURAL AND _: -0.3
    PLURAL BE _ EDGE: 0.6
    PLURAL OTHER _: 0.4
    PLURAL _ EDGE: 0.6
    PLURAL and _: -0.4
    PLURAL ~ ADJECTIVE _: 0.4
    PLURAL ~ NOUN _: 0.3
    PLURAL ~ THIS _: 0.2
    PLURAL ~ TO _: -0.4
    PLURAL-OR-VERB ~ OTHER _: 0.3
    PLURAL-OR-VERB ~ THE _: 0.2
    PLURAL-OR-VERB ~ TO _: -0.2
    POSSESSIVE ADJECTIVE _: -0.3
    POSSESSIVE _: -0.3
    POSSESSIVE _ EDGE: -0.6
    POSSESSIVE _ NOUN: 0.4
    POSSESSIVE _ NOUN-OR-VERB: 0.3
    POSSESSIVE _ OTHER: 0.3
    POSSESSIVE _ PAUSE: -0.4
    POSSESSIVE _ PLURAL: 0.5
    POSSESSIVE _ PREPOSITION: -0.3
    POSSESSIVE _ TO: -0.3
    POSSESSIVE _ to: -0.3
    POSSESSIVE ~ ENDS-IN-ATE _: -0.3
    POSSESSIVE ~ LINK _: 0.2
    POSSESSIVE ~ OTHER _: 0.2
    PREPOSITION AN ENDS-IN-ATE _: 0.3
    PREPOSITION AN _ OTHER: -0.3
    PREPOSITION OTHER PAUSE _: 0.5
    PREPOSITION PAST _: -0.5
    PREPOSITION THE OTHER _: -0.4
    PREPOSITION THE _ CAPITAL: -0.4
    PREPOSITION THE _ EDGE: 0.4
    PREPOSITION THE _ NOUN: -0.4
    PREPOSITION THE _ PLURAL: 0.5
    PREPOSITION THE _ PREPOSITION: -0.5
    PREPOSITION THESE _ PLURAL: -0.3
    PREPOSITION _ ADJECTIVE: 0.4
    PREPOSITION _ CAPITAL: 0.9
    PREPOSITION _ EDGE: -0.5
    PREPOSITION _ ENDS-IN-NT: 0.3
    PREPOSITION _ PLURAL: 0.4
    PREPOSITION _ PLURAL-OR-VERB: 0.7
    PREPOSITION _ PREPOSITION: -0.6
    PREPOSITION _ TO: -0.3
    PREPOSITION _ to: -0.3
    PREPOSITION _ use: 0.3
    PREPOSITION a _: 0.3
    PREPOSITION ~ NUMBER _: -0.5
    QUANTIFIER AS AN _: -0.3
    QUANTIFIER AS THE _: 0.2
    QUANTIFIER _ EDGE: -0.4
    QUANTIFIER _ ENDS-IN-S: 0.7
    QUANTIFIER _ than: 0.6
    QUANTIFIER ~ PAUSE _: -0.3
    QUANTIFIER ~ VERB _: 0.3
    THAT _ OTHER: 0.2
    THAT ~ BE _: 0.5
    THAT ~ OF _: -0.2
    THAT ~ TO _: -0.2
    THAT ~ WAS _: 0.6
    THE ADJECTIVE _ NOUN: -0.4
    THE NUMBER _ PAUSE: 0.3
    THE OTHER OF _: -0.3
    THE OTHER PAUSE _: -0.3
    THE _ CAPITAL: 0.4
    THE _ EDGE: -0.2
    THE _ ENDS-IN-ATE: 0.3
    THE _ ENDS-IN-NT: 0.3
    THE _ NOUN: 0.1
    THE _ NUMBER: 0.3
    THE _ TO: -0.4
    THE _ buffet: -0.3
    THE _ to: -0.4
    THE _ video: -0.3
    THE lead _: 0.4
    THE most _: 0.8
    THE republican _: 0.4
    THE same _: -0.2
    THE ~ BE _: 0.7
    THE ~ DEGREE _: 0.4
    THE ~ NOT _: 0.6
    THE ~ ORDINAL _: -0.4
    THESE _ AND: 0.6
    THESE _ ENDS-IN-S: 0.4
    THESE ~ ADJECTIVE _: -0.2
    THESE ~ AS _: 0.2
    THESE ~ _: 0.1
    THIS _ NOUN: 0.1
    THIS ~ AN _: 0.3
    THIS ~ OF _: -0.2
    TO ING _: -0.2
    TO OTHER _ PREPOSITION: -0.2
    TO _ ENDS-IN-S: 0.1
    TO a _: 0.6
    TO ~ NOUN _: 0.6
    TO ~ WAS _: 0.5
    VERB a _: 0.3
    VERB ~ ADJECTIVE _: -0.2
    VERB ~ CAPITAL _: 0.5
    VERB ~ NUMBER _: -0.4
    VERB ~ OTHER _: -0.1
    VERB-S ~ ADJECTIVE _: 0.4
    VERB-S ~ AGENT _: 0.4
    VERB-S ~ NOUN _: 0.3
    VERB-S ~ OF _: -0.3
    VERB-S ~ OTHER _: -0.2
    WAS PAST _: 0.9
    WAS THE _ AGENT: -0.2
    WAS THE _ OTHER: 0.5
    WAS _: 0.9
    WAS _ EDGE: 0.4
    WAS _ PREPOSITION: 0.3
    WAS _LOWER: 0.6
    WAS a _: -0.2
    WAS ~ AND _: 0.3
    WAS ~ PAUSE _: -0.3
    WE OTHER _: 0.5
    WE ~ ING _: 0.5
    WE ~ PREPOSITION _: -0.2
    WE ~ QUANTIFIER _: -0.3
    WE ~ THE _: 0.1
    WH _: 0.6
    WH ~ PREPOSITION _: 0.4
    WHO ~ NOT-PLURAL _: 0.3
    _ ADJECTIVE: 1.5
    _ ADJECTIVE ENDS-IN-S: 0.4
    _ ADJECTIVE NOUN: 0.4
    _ ADJECTIVE PLURAL: 0.3
    _ ADJECTIVE TO: -0.2
    _ ADJECTIVE to: -0.2
    _ ADVERB: -0.6
    _ ADVERB PAST: -0.3
    _ AGENT: 1.3
    _ AN: -0.4
    _ AN NOUN-OR-VERB: 0.4
    _ AND: -0.2
    _ AND ADJECTIVE: 1.3
    _ AND ADVERB: 0.2
    _ AND ENDS-IN-ATE: 0.5
    _ AND ENDS-IN-NT: 0.4
    _ AND ENDS-IN-S: -0.3
    _ AND NOUN: -0.5
    _ AND THE: -0.3
    _ AND diffuse: 0.3
    _ AND the: -0.3
    _ AS: -0.2
    _ BE: -1.1
    _ BY: -0.6
    _ CAPITAL: 0.5
    _ CAPITAL CAPITAL: -0.5
    _ CAPITAL ENDS-IN-S: 0.4
    _ CAPITAL ING: 0.4
    _ CAPITAL NOUN: 0.5
    _ CAPITAL OTHER: 0.6
    _ CAPITAL PAST: -0.2
    _ CONJUNCTION: -0.2
    _ DEGREE: -0.4
    _ EDGE: -0.7
    _ EDGE EDGE: -0.7
    _ ENDS-IN-ATE: 0.9
    _ ENDS-IN-ATE ENDS-IN-S: -0.4
    _ ENDS-IN-ATE NOUN: 0.2
    _ ENDS-IN-ATE PLURAL-OR-VERB: 0.2
    _ ENDS-IN-NT: 1.2
    _ ENDS-IN-NT PLURAL: 0.4
    _ ENDS-IN-NT PREPOSITION: -0.4
    _ ENDS-IN-NT in: -0.3
    _ ENDS-IN-S: 1.4
    _ ENDS-IN-S ENDS-IN-S: 0.5
    _ ENDS-IN-S OF: 0.4
    _ ENDS-IN-S PAST: 0.3
    _ ENDS-IN-S POSSESSIVE: -0.4
    _ ENDS-IN-S VERB: 0.4
    _ ENDS-IN-S WHO: 0.4
    _ ENDS-IN-S from: 0.3
    _ ENDS-IN-S its: -0.3
    _ ENDS-IN-S of: 0.4
    _ ENDS-IN-S or: 0.3
    _ ENDS-IN-Y: 1.6
    _ HAVE: -0.8
    _ HAVE PAST: -0.2
    _ HE: -0.7
    _ ING: 0.8
    _ ING AN: -0.4
    _ ING AND: 0.3
    _ ING NOUN: 0.5
    _ ING NOUN-OR-VERB: 0.4
    _ ING OTHER: 0.4
    _ ING PREPOSITION: -0.4
    _ ING THE: -0.4
    _ ING in: -0.3
    _ ING the: -0.4
    _ LINK: -0.6
    _ MODAL: -0.9
    _ NOT-PLURAL: 1.5
    _ NOT-PLURAL PAUSE: 0.3
    _ NOUN: 1.9
    _ NOUN MODAL: -0.3
    _ NOUN PAST: 0.3
    _ NOUN THE: -0.5
    _ NOUN financing: -0.3
    _ NOUN on: -0.3
    _ NOUN the: -0.5
    _ NOUN-OR-VERB: 1.2
    _ NOUN-OR-VERB EDGE: 0.4
    _ NOUN-OR-VERB OF: 0.3
    _ NOUN-OR-VERB OTHER: 0.3
    _ NOUN-OR-VERB THE: -0.3
    _ NOUN-OR-VERB of: 0.3
    _ NOUN-OR-VERB the: -0.3
    _ NUMBER: 0.8
    _ NUMBER ENDS-IN-S: 0.3
    _ NUMBER NUMBER: 0.5
    _ OF: -0.9
    _ OF AN: -0.3
    _ OF ENDS-IN-S: -0.2
    _ OF its: 0.3
    _ ORDINAL: 0.5
    _ ORDINAL NOUN: 0.4
    _ ORDINAL century: 0.5
    _ OTHER: 1.4
    _ OTHER ADVERB: -0.3
    _ OTHER BY: -0.4
    _ OTHER NOUN: 0.2
    _ OTHER NOUN-OR-VERB: 0.4
    _ OTHER OBJECT: -0.5
    _ OTHER OTHER: 0.2
    _ OTHER PAST: 0.2
    _ OTHER PLURAL: 0.3
    _ OTHER POSSESSIVE: -0.4
    _ OTHER THE: -0.3
    _ OTHER VERB-S: 0.4
    _ OTHER by: -0.4
    _ OTHER for: -0.4
    _ OTHER the: -0.3
    _ PARTICLE: -0.2
    _ PAST: -0.6
    _ PAST NOUN: 0.4
    _ PAST OTHER: 0.6
    _ PAST PLURAL: 0.3
    _ PAST PREPOSITION: -0.8
    _ PAUSE: -0.8
    _ PAUSE ADJECTIVE: 1.0
    _ PAUSE CAPITAL: -0.4
    _ PAUSE ENDS-IN-ATE: 0.7
    _ PAUSE ENDS-IN-S: -0.3
    _ PAUSE HE: -0.5
    _ PAUSE NOUN: -0.3
    _ PAUSE NOUN-OR-VERB: -0.3
    _ PAUSE NUMBER: -0.4
    _ PAUSE OTHER: 0.4
    _ PAUSE THE: -0.3
    _ PAUSE WE: 0.3
    _ PAUSE he: -0.3
    _ PAUSE the: -0.3
    _ PLURAL: 1.5
    _ PLURAL EDGE: 0.4
    _ PLURAL in: 0.5
    _ PLURAL-OR-VERB: 0.9
    _ PLURAL-OR-VERB AN: -0.3
    _ PLURAL-OR-VERB EDGE: 0.4
    _ PLURAL-OR-VERB PAUSE: 0.5
    _ PLURAL-OR-VERB PREPOSITION: 0.6
    _ PREPOSITION: -1.0
    _ PREPOSITION seventeen: 0.2
    _ QUANTIFIER AS: -0.2
    _ QUANTIFIER TO: 0.4
    _ QUANTIFIER to: 0.4
    _ THAT: -0.6
    _ THE: -0.3
    _ TO: -0.3
    _ TO CAPITAL: -0.3
    _ TO OTHER: 0.2
    _ VERB: -0.5
    _ VERB-S: -0.9
    _ VERB-S OF: 0.3
    _ VERB-S of: 0.3
    _ WAS: -0.6
    _ WH: -0.2
    _ WHO: -0.7
    _ abuse: -0.2
    _ acid: 0.4
    _ activity: 0.4
    _ addict: -1.3
    _ addict EDGE: -0.4
    _ advocate: 0.4
    _ analyses: 0.4
    _ analyses PAUSE: 0.3
    _ and: -0.5
    _ and ADJECTIVE: 0.8
    _ and ADVERB: 0.2
    _ and ENDS-IN-ATE: 0.3
    _ and ENDS-IN-NT: 0.5
    _ and ENDS-IN-S: -0.2
    _ as: -0.6
    _ august: 0.4
    _ based: -0.3
    _ been: 0.4
    _ between: -0.5
    _ bow: 0.5
    _ buffet: -0.3
    _ by: -0.6
    _ club: -0.4
    _ combine: -0.3
    _ company: -0.5
    _ compound: 0.5
    _ conflict: 0.2
    _ conjugate: 0.4
    _ consists: 0.3
    _ consists OF: 0.3
    _ consort: -0.3
    _ content: 0.4
    _ could: -0.3
    _ data: 0.2
    _ density: -0.3
    _ diagnoses: 0.5
    _ document: -0.5
    _ edition: -0.3
    _ education: 0.6
    _ election: 0.4
    _ enough: 0.8
    _ enough TO: 0.5
    _ exploit: -0.4
    _ fiction: -0.3
    _ field: 0.4
    _ for: 0.4
    _ game OTHER: -0.3
    _ have: -0.3
    _ he: -0.4
    _ house: -0.3
    _ impact: 0.9
    _ implant: 0.3
    _ in ING: 0.4
    _ increment: -0.3
    _ increment ING: -0.3
    _ infrastructure: -0.2
    _ into: -0.3
    _ is: -0.7
    _ known: 0.7
    _ length: 0.4
    _ life: 0.2
    _ lives PREPOSITION: -0.4
    _ mate: -0.5
    _ misuse: -0.5
    _ model: -0.3
    _ moped: 0.3
    _ muscle: -0.3
    _ nineteen: 0.5
    _ nineteen ENDS-IN-S: 0.5
    _ of: -0.9
    _ of AN: -0.3
    _ of ENDS-IN-S: -0.2
    _ old: -0.5
    _ or ADJECTIVE: 0.4
    _ permit: -0.7
    _ pigment: 0.4
    _ power: 0.2
    _ processing: 0.4
    _ protest: 0.4
    _ recall: -0.3
    _ rerelease: -0.4
    _ research: 0.5
    _ rights: 0.6
    _ school: 0.5
    _ series: -0.3
    _ snail: -0.4
    _ snail PAUSE: -0.4
    _ store: -0.4
    _ storm: 0.5
    _ subject: 0.4
    _ tanks: -0.3
    _ tax: -0.4
    _ that: -0.6
    _ the: -0.3
    _ to: -0.3
    _ to CAPITAL: -0.3
    _ to OTHER: 0.2
    _ track: -0.3
    _ transplant: -0.4
    _ via: 0.5
    _ video: -0.7
    _ was: -0.9
    _ were: -0.3
    _ when: -0.3
    _ where: -0.2
    _ who: -0.3
    _ wide: -0.2
    _ wind: 0.3
    _ works: 0.3
    _ world: 0.3
    _ would: -0.3
    _ ~ DEGREE: 0.3
    _ ~ DO: 0.3
    _ ~ HER: -0.4
    _ ~ TIME: 0.3
    _ ~ VERB-S: -0.4
    _ ~ WE: -0.4
    _JOINED: -0.4
    a NOUN-OR-VERB _: 0.2
    a NUMBER _: -0.4
    a _: 0.3
    a _ ADJECTIVE: 0.2
    a _ CAPITAL: 0.4
    a _ EDGE: -0.2
    a _ PAUSE: 0.5
    a _ PREPOSITION: -0.4
    all _: -0.1
    alternate _: -0.3
    an _: 0.3
    an _ NOUN: 0.3
    an _ PREPOSITION: -0.4
    and _: 0.1
    and _ PAUSE: 0.5
    anti _: 0.3
    any _: 0.1
    approximate _: 0.5
    are ADJECTIVE _: 0.3
    are _: 0.3
    as _: 0.7
    as _ AS: 0.7
    as _ EDGE: 0.4
    at THE _: 0.3
    became QUANTIFIER _: 0.3
    between THE _: 0.2
    close _ PREPOSITION: 0.3
    conduct WAS _: 0.4
    considered _: 0.3
    diffuse _: 0.3
    each _: -0.4
    eight _: 0.4
    fifth _: 0.3
    for ADJECTIVE _: -0.5
    for ING _: 0.4
    for OTHER _: -0.3
    four _: -0.3
    from THE _: 0.3
    from _ OTHER: -0.4
    g _: 0.3
    held _: 0.4
    high OTHER _: 0.3
    high _: -0.4
    higher _: -0.3
    himself _: 0.5
    his _ OTHER: 0.5
    if _: 0.5
    if _ EDGE: 0.4
    implement _: 0.4
    in THE _: -0.4
    in _ CAPITAL: 0.7
    in _ NUMBER: 0.5
    in _ PREPOSITION: -0.3
    in _ TO: -0.2
    into _: 0.3
    is OTHER _: 0.3
    is _: 0.7
    is _ EDGE: 0.5
    is _ PREPOSITION: 0.2
    lead _: 0.5
    less _: 0.7
    live _: -0.4
    looks _: 0.3
    low _: -0.4
    made _: 0.9
    make _: 0.5
    many _: 0.5
    more _: 1.3
    most _: 0.7
    my _: -0.4
    non _: 0.6
    normal _: 0.3
    not _: 0.6
    of OTHER _: -0.2
    of _ ADJECTIVE: 0.4
    of _ CAPITAL: 0.3
    of _ ING: 0.3
    of _ PREPOSITION: -0.3
    or _: 0.8
    per _: -0.5
    polish OTHER _: 0.3
    predicate _: 0.6
    predicate _ EDGE: 0.3
    produce _: 0.4
    propositional _: 0.3
    republican _: 0.5
    same _: -0.3
    semi _: 0.6
    soviet _: 0.3
    standard _: 0.3
    subject TO _: 0.6
    that _ OTHER: 0.2
    the _ CAPITAL: 0.4
    the _ EDGE: -0.2
    the _ ENDS-IN-ATE: 0.3
    the _ ENDS-IN-NT: 0.3
    the _ NOUN: 0.1
    the _ NUMBER: 0.3
    the _ TO: -0.4
    there BE _: -0.4
    this _ NOUN: 0.1
    to ING _: -0.2
    to _ ENDS-IN-S: 0.1
    too _: 0.6
    uses _: 0.5
    very _: 0.3
    was DEGREE _: 0.5
    was PAST _: 0.4
    was _: 0.9
    was _ PAUSE: 0.4
    we OTHER _: 0.3
    were PAST _: 0.3
    with AN _: 0.4
    with _: 0.3
    without _: -0.3
    would OTHER _: 0.3
    year _: 0.9
    year _ CAPITAL: 0.5
    years _: 0.6
  advocate/noun:
    AN ~ _: 0.4
    AND ~ _: -0.1
    HE ~ _: 0.2
    NOUN ~ _: -0.4
    QUANTIFIER ~ _: -0.6
    TO _: -0.3
    _: 0.6
    _ islam: -0.1
    _ islam AS: -0.1
    _ ~ AN: -0.3
    _ ~ AS: -0.2
    _ ~ NUMBER: 0.5
    _ ~ WAS: 0.4
    brotherhood _: -0.1
    to _: -0.3
  advocate/verb:
    AN ~ _: -0.4
    AND ~ _: 0.1
    HE ~ _: -0.2
    NOUN ~ _: 0.4
    QUANTIFIER ~ _: 0.6
    TO _: 0.3
    _: -0.6
    _ islam: 0.1
    _ islam AS: 0.1
    _ ~ AN: 0.3
    _ ~ AS: 0.2
    _ ~ NUMBER: -0.5
    _ ~ WAS: -0.4
    brotherhood _: 0.1
    to _: 0.3
  affect/noun:
    EDGE ~ _: -0.1
    NOUN ~ _: -0.3
    _: -0.6
    _ ~ THE: -0.3
  affect/verb:
    EDGE ~ _: 0.1
    NOUN ~ _: 0.3
    _: 0.6
    _ ~ THE: 0.3
  affiliate/noun:
    PREPOSITION ~ _: 0.5
    _: 0.8
    _ ~ OTHER: 0.4
  affiliate/noun/adjective:
    _: 0.1
  affiliate/noun/noun:
    _: 0.6
  affiliate/verb:
    PREPOSITION ~ _: -0.5
    _: -0.8
    _ ~ OTHER: -0.4
  aged/adjective:
    EDGE ~ HER _: 0.2
    EDGE ~ THE _: 0.2
    HE ~ HER _: 0.2
    HER _: 0.2
    HER _ PLURAL: 0.2
    HER _ parents: 0.2
    ING _ AND: 0.2
    ING _ and: 0.2
    OTHER ~ ING _: 0.2
    OTHER ~ THE _: 0.2
    PAST ~ _: -0.2
    PLURAL-OR-VERB PREPOSITION HER _: 0.2
    PLURAL-OR-VERB ~ HER _: 0.2
    PLURAL-OR-VERB ~ _: 0.1
    PREPOSITION HER _: 0.2
    PREPOSITION HER _ PLURAL: 0.2
    PREPOSITION her _: 0.2
    PREPOSITION ~ HER _: 0.2
    THE _: 0.2
    THE _ minion: 0.2
    THE ~ _: -0.2
    _: -0.8
    _ AND: 0.1
    _ AND OTHER: 0.2
    _ AND unwell: 0.2
    _ NUMBER: -0.3
    _ NUMBER NUMBER: -0.2
    _ PLURAL EDGE: 0.2
    _ and: 0.1
    _ and OTHER: 0.2
    _ minion: 0.2
    _ minion NOUN: 0.2
    _ parents: 0.2
    _ parents EDGE: 0.2
    _ ~ EDGE: -0.5
    _ ~ HAVE: 0.1
    _ ~ ING: 0.2
    _ ~ NOUN-OR-VERB: 0.1
    _ ~ NUMBER: -0.2
    _ ~ OF: -0.2
    _ ~ THE: 0.2
    _ ~ WHO: 0.2
    appearing _: 0.2
    appearing _ AND: 0.2
    for HER _: 0.2
    her _: 0.2
    her _ PLURAL: 0.2
    the _: 0.2
  aged/verb:
    EDGE ~ HER _: -0.2
    EDGE ~ THE _: -0.2
    HE ~ HER _: -0.2
    HER _: -0.2
    HER _ PLURAL: -0.2
    HER _ parents: -0.2
    ING _ AND: -0.2
    ING _ and: -0.2
    OTHER ~ ING _: -0.2
    OTHER ~ THE _: -0.2
    PAST ~ _: 0.2
    PLURAL-OR-VERB PREPOSITION HER _: -0.2
    PLURAL-OR-VERB ~ HER _: -0.2
    PLURAL-OR-VERB ~ _: -0.1
    PREPOSITION HER _: -0.2
    PREPOSITION HER _ PLURAL: -0.2
    PREPOSITION her _: -0.2
    PREPOSITION ~ HER _: -0.2
    THE _: -0.2
    THE _ minion: -0.2
    THE ~ _: 0.2
    _: 0.8
    _ AND: -0.1
    _ AND OTHER: -0.2
    _ AND unwell: -0.2
    _ NUMBER: 0.3
    _ NUMBER NUMBER: 0.2
    _ PLURAL EDGE: -0.2
    _ and: -0.1
    _ and OTHER: -0.2
    _ minion: -0.2
    _ minion NOUN: -0.2
    _ parents: -0.2
    _ parents EDGE: -0.2
    _ ~ EDGE: 0.5
    _ ~ HAVE: -0.1
    _ ~ ING: -0.2
    _ ~ NOUN-OR-VERB: -0.1
    _ ~ NUMBER: 0.2
    _ ~ OF: 0.2
    _ ~ THE: -0.2
    _ ~ WHO: -0.2
    appearing _: -0.2
    appearing _ AND: -0.2
    for HER _: -0.2
    her _: -0.2
    her _ PLURAL: -0.2
    the _: -0.2
  aged/verb/adjective:
    _: -0.3
  aged/verb/past:
    _: 1.2
  aggregate/noun:
    AN ~ TO _: -0.2
    BE ~ TO _: -0.2
    ENDS-IN-S ~ _: -0.5
    NOUN-OR-VERB ~ _: -0.4
    PAST ~ _: 0.3
    PREPOSITION OTHER TO _: 0.1
    PREPOSITION ~ TO _: 0.1
    PREPOSITION ~ _: 0.4
    TO ~ _: -0.2
    _: 0.2
    _ AND PAST: 0.1
    _ AND VERB: -0.1
    _ AND went: 0.1
    _ and PAST: 0.1
    _ ~ ADJECTIVE: -0.3
    _ ~ NOUN: -0.2
    _ ~ PAST: 0.1
    _ ~ PREPOSITION: 0.4
    _ ~ TO: 0.3
    _ ~ VERB: -0.4
    due TO _: 0.1
  aggregate/noun/adjective:
    _: 0.7
  aggregate/noun/noun:
    _: -0.4
  aggregate/verb:
    AN ~ TO _: 0.2
    BE ~ TO _: 0.2
    ENDS-IN-S ~ _: 0.5
    NOUN-OR-VERB ~ _: 0.4
    PAST ~ _: -0.3
    PREPOSITION OTHER TO _: -0.1
    PREPOSITION ~ TO _: -0.1
    PREPOSITION ~ _: -0.4
    TO ~ _: 0.2
    _: -0.2
    _ AND PAST: -0.1
    _ AND VERB: 0.1
    _ AND went: -0.1
    _ and PAST: -0.1
    _ ~ ADJECTIVE: 0.3
    _ ~ AND: 0.3
    _ ~ NOUN: 0.2
    _ ~ PAST: -0.1
    _ ~ PREPOSITION: -0.4
    _ ~ TO: -0.3
    _ ~ VERB: 0.4
    due TO _: -0.1
  ally/noun:
    _: 0.1
  ally/verb:
    _: -0.1
  alternate/adjective:
    AND ~ _: -0.5
    EDGE EDGE PLURAL-OR-VERB _: -0.3
    EDGE PLURAL-OR-VERB _: -0.3
    EDGE leaves _: -0.3
    _: 0.5
    _ ~ OTHER: -0.6
    _ ~ PREPOSITION: -0.3
    leaves _: -0.3
  alternate/adjective/adjective:
    _: 1.2
  alternate/adjective/noun:
    _: -0.7
  alternate/verb:
    AND ~ _: 0.5
    EDGE EDGE PLURAL-OR-VERB _: 0.3
    EDGE PLURAL-OR-VERB _: 0.3
    EDGE leaves _: 0.3
    _: -0.5
    _ ~ OTHER: 0.6
    _ ~ PREPOSITION: 0.3
    leaves _: 0.3
  analyses/noun:
    EDGE THE NOUN _: -0.2
    OF ~ _: 0.2
    PREPOSITION ~ _: 0.3
    THE NOUN _: -0.2
    THE NOUN _ AND: -0.2
    THE organisation _: -0.2
    THE ~ NOUN _: -0.2
    _: 0.6
    _ AND ENDS-IN-S: -0.2
    _ AND maps: -0.2
    _ THE: -0.2
    _ and ENDS-IN-S: -0.2
    _ the: -0.2
    _ ~ ADVERB: -0.3
    _ ~ AND: -0.2
    _ ~ EDGE: 0.2
    _ ~ OTHER: 0.3
    _ ~ PREPOSITION: -0.4
    _ ~ WH: -0.2
    organisation _: -0.2
    organisation _ AND: -0.2
    the NOUN _: -0.2
  analyses/verb:
    EDGE THE NOUN _: 0.2
    OF ~ _: -0.2
    PREPOSITION ~ _: -0.3
    THE NOUN _: 0.2
    THE NOUN _ AND: 0.2
    THE organisation _: 0.2
    THE ~ NOUN _: 0.2
    _: -0.6
    _ AND ENDS-IN-S: 0.2
    _ AND maps: 0.2
    _ THE: 0.2
    _ and ENDS-IN-S: 0.2
    _ the: 0.2
    _ ~ ADVERB: 0.3
    _ ~ AND: 0.2
    _ ~ EDGE: -0.2
    _ ~ OTHER: -0.3
    _ ~ PREPOSITION: 0.4
    _ ~ WH: 0.2
    organisation _: 0.2
    organisation _ AND: 0.2
    the NOUN _: 0.2
  animate/adjective:
    ADJECTIVE ~ _: 0.7
    AN ~ AND _: -0.3
    BE _: 0.2
    EDGE ~ BE _: 0.1
    ENDS-IN-S ~ TO _: 0.2
    ING ~ _: -0.1
    NOT PAST TO _: 0.2
    NOT ~ TO _: 0.1
    NOT ~ _: 0.1
    NOUN ~ TO _: -0.3
    NOUN ~ _: -0.4
    OTHER ~ AND _: -0.2
    OTHER ~ BE _: 0.1
    OTHER ~ PAUSE _: -0.3
    OTHER ~ TO _: 0.2
    QUANTIFIER ~ _: 0.3
    TO _ proper: 0.2
    TO ~ _: -0.1
    VERB-S ~ _: 0.3
    WAS ~ _: -0.1
    _: 0.2
    _ CAPITAL: 0.3
    _ CAPITAL nouns: 0.2
    _ EDGE: -0.3
    _ EDGE EDGE: -0.3
    _ proper: 0.2
    _ proper CAPITAL: 0.2
    _ ~ AS: -0.3
    _ ~ BE: 0.2
    _ ~ CAPITAL: 0.3
    _ ~ ENDS-IN-ATE: 0.7
    _ ~ ENDS-IN-S: 0.2
    _ ~ ING: -0.3
    _ ~ NUMBER: -0.5
    _ ~ OF: -0.5
    _ ~ OTHER: -0.2
    _ ~ PAUSE: 0.3
    _ ~ TO: 0.2
    added TO _: 0.2
    and _: -0.3
  animate/verb:
    ADJECTIVE ~ _: -0.7
    AN ~ AND _: 0.3
    BE _: -0.2
    EDGE ~ BE _: -0.1
    ENDS-IN-S ~ TO _: -0.2
    ING ~ _: 0.1
    NOT PAST TO _: -0.2
    NOT ~ TO _: -0.1
    NOT ~ _: -0.1
    NOUN ~ TO _: 0.3
    NOUN ~ _: 0.4
    OTHER ~ AND _: 0.2
    OTHER ~ BE _: -0.1
    OTHER ~ PAUSE _: 0.3
    OTHER ~ TO _: -0.2
    QUANTIFIER ~ _: -0.3
    TO _ proper: -0.2
    TO ~ _: 0.1
    VERB-S ~ _: -0.3
    WAS ~ _: 0.1
    _: -0.2
    _ CAPITAL: -0.3
    _ CAPITAL nouns: -0.2
    _ EDGE: 0.3
    _ EDGE EDGE: 0.3
    _ proper: -0.2
    _ proper CAPITAL: -0.2
    _ ~ AS: 0.3
    _ ~ BE: -0.2
    _ ~ CAPITAL: -0.3
    _ ~ ENDS-IN-ATE: -0.7
    _ ~ ENDS-IN-S: -0.2
    _ ~ ING: 0.3
    _ ~ NUMBER: 0.5
    _ ~ OF: 0.5
    _ ~ OTHER: 0.2
    _ ~ PAUSE: -0.3
    _ ~ TO: -0.2
    added TO _: -0.2
    and _: 0.3
  appropriate/adjective:
    _: 1.1
    _ ~ EDGE: 0.3
  appropriate/verb:
    _: -1.1
    _ ~ EDGE: -0.3
  approximate/adjective:
    OTHER ~ _: -0.4
    _: 0.4
    _ ~ ADJECTIVE: -0.6
    _ ~ ENDS-IN-S: 0.5
  approximate/verb:
    OTHER ~ _: 0.4
    _: -0.4
    _ ~ ADJECTIVE: 0.6
    _ ~ ENDS-IN-S: -0.5
  articulate/adjective:
    AND _: 0.2
    AND _ NOUN: -0.2
    AND _ punishment: -0.2
    EDGE ~ TO _: -0.1
    ENDS-IN-ATE AND _ NOUN: -0.2
    ENDS-IN-NT ~ _: 0.2
    ENDS-IN-S ~ AND _: -0.3
    ENDS-IN-S ~ _: -0.2
    NOUN ENDS-IN-ATE AND _: -0.2
    NOUN ~ TO _: -0.2
    NOUN ~ _: -0.1
    OF ~ AND _: -0.2
    OF ~ _: -0.1
    OTHER ~ TO _: -0.1
    PAST ~ _: 0.4
    THE ~ _: -0.2
    TO _: -0.3
    TO _LOWER: -0.1
    VERB ~ _: -0.4
    _: 0.5
    _ PREPOSITION: 0.2
    _ in: 0.2
    _ punishment: -0.2
    _ punishment EDGE: -0.2
    _ ~ NOUN: -0.2
    _ ~ OTHER: 0.3
    _ ~ PLURAL-OR-VERB: -0.3
    _ ~ THE: 0.2
    and _: 0.2
    and _ NOUN: -0.2
    formulate AND _: -0.2
    to _: -0.3
  articulate/verb:
    AND _: -0.2
    AND _ NOUN: 0.2
    AND _ punishment: 0.2
    EDGE ~ TO _: 0.1
    ENDS-IN-ATE AND _ NOUN: 0.2
    ENDS-IN-NT ~ _: -0.2
    ENDS-IN-S ~ AND _: 0.3
    ENDS-IN-S ~ _: 0.2
    NOUN ENDS-IN-ATE AND _: 0.2
    NOUN ~ TO _: 0.2
    NOUN ~ _: 0.1
    OF ~ AND _: 0.2
    OF ~ _: 0.1
    OTHER ~ TO _: 0.1
    PAST ~ _: -0.4
    THE ~ _: 0.2
    TO _: 0.3
    TO _LOWER: 0.1
    VERB ~ _: 0.4
    _: -0.5
    _ PREPOSITION: -0.2
    _ in: -0.2
    _ punishment: 0.2
    _ punishment EDGE: 0.2
    _ ~ NOUN: 0.2
    _ ~ OTHER: -0.3
    _ ~ PLURAL-OR-VERB: 0.3
    _ ~ THE: -0.2
    and _: -0.2
    and _ NOUN: 0.2
    formulate AND _: 0.2
    to _: 0.3
  associate/noun:
    OTHER ~ _: -0.5
    _: 0.5
    _ ~ NOUN: 0.4
    _ ~ OF: 0.3
    _ ~ PREPOSITION: -0.4
  associate/noun/adjective:
    _: 0.7
  associate/noun/noun:
    _: -0.2
  associate/verb:
    OTHER ~ _: 0.5
    _: -0.5
    _ ~ NOUN: -0.4
    _ ~ OF: -0.3
    _ ~ PREPOSITION: 0.4
  attribute/noun:
    EDGE ~ QUANTIFIER _: -0.1
    EDGE ~ _: -0.2
    ENDS-IN-S ~ _: 0.6
    OTHER ~ _: 0.2
    PREPOSITION ~ _: 0.4
    QUANTIFIER _: -0.2
    QUANTIFIER _ THE: -0.1
    QUANTIFIER _ the: -0.1
    QUANTIFIER ~ _: -0.4
    _: 0.7
    _ THE: -0.2
    _ the: -0.2
    _ ~ BE: 0.3
    _ ~ ING: -0.5
    _ ~ THE: -0.1
    _ ~ TO: -0.4
    some _: -0.2
    some _ THE: -0.1
  attribute/verb:
    EDGE ~ QUANTIFIER _: 0.1
    EDGE ~ _: 0.2
    ENDS-IN-S ~ _: -0.6
    OTHER ~ _: -0.2
    PREPOSITION ~ _: -0.4
    QUANTIFIER _: 0.2
    QUANTIFIER _ THE: 0.1
    QUANTIFIER _ the: 0.1
    QUANTIFIER ~ _: 0.4
    _: -0.7
    _ THE: 0.2
    _ the: 0.2
    _ ~ BE: -0.3
    _ ~ ING: 0.5
    _ ~ THE: 0.1
    _ ~ TO: 0.4
    some _: 0.2
    some _ THE: 0.1
  attributes/noun:
    _: 0.1
  attributes/verb:
    _: -0.1
  august/adjective:
    EDGE ~ _: -0.3
    _: -1.6
    _ ~ EDGE: -0.3
    _ ~ NOUN: -0.1
    _ ~ OTHER: -0.1
    _ ~ PREPOSITION: -0.2
  august/month:
    ADJECTIVE _ learnt: -0.1
    ADJECTIVE ~ ADJECTIVE _: -0.1
    AGENT AGENT _: -0.1
    AGENT _: -0.1
    AGENT _ mayer: -0.1
    AGENT builder _: -0.1
    AGENT ~ AGENT _: -0.1
    AND THE ADJECTIVE _: -0.1
    BY AGENT AGENT _: -0.1
    BY ~ AGENT _: -0.1
    CAPITAL ~ _: 0.1
    EDGE EDGE PREPOSITION _: 0.1
    EDGE EDGE _ PAST: -0.2
    EDGE PREPOSITION _: 0.1
    EDGE THE _ NOUN: -0.2
    EDGE _ PAST: -0.2
    EDGE _ attended: -0.2
    EDGE in _: 0.1
    EDGE ~ AGENT _: -0.1
    EDGE ~ PREPOSITION _: 0.1
    ENDS-IN-S ~ _: 0.2
    ING ~ _: 0.3
    IT ~ AGENT _: -0.1
    NOUN ~ ADJECTIVE _: -0.1
    NUMBER ~ AGENT _: -0.1
    OTHER ~ _: 0.2
    PAST ~ AGENT _: -0.1
    PREPOSITION _: 0.3
    PREPOSITION _CAPITAL: 0.1
    PREPOSITION ~ AGENT _: -0.1
    PREPOSITION ~ _: 0.4
    THE ADJECTIVE _: -0.1
    THE ADJECTIVE _ OTHER: -0.1
    THE _ NOUN: -0.2
    THE _ town: -0.2
    THE young _: -0.1
    WAS ~ ADJECTIVE _: -0.1
    WAS ~ AGENT _: -0.1
    WAS ~ _: -0.4
    _: 2.0
    _ EDGE: 0.1
    _ EDGE EDGE: 0.1
    _ NOUN formation: -0.2
    _ NUMBER: 0.2
    _ OTHER TO: -0.1
    _ OTHER to: -0.1
    _ PAST: -0.2
    _ PAST CAPITAL: -0.1
    _ PAST yale: -0.2
    _ PAUSE: 0.2
    _ attended: -0.2
    _ attended CAPITAL: -0.1
    _ learnt: -0.1
    _ learnt TO: -0.1
    _ mayer: -0.1
    _ mayer EDGE: -0.1
    _ town: -0.2
    _ ~ AN: -0.3
    _ ~ AND: 0.2
    _ ~ ENDS-IN-S: 0.2
    _ ~ HE: -0.2
    _ ~ NUMBER: 0.3
    _ ~ PAST: 0.3
    _ ~ PLURAL: 0.2
    _ ~ POSSESSIVE: -0.2
    _ ~ QUANTIFIER: 0.1
    _ ~ THE: 0.2
    _ ~ WHO: -0.2
    _CAPITAL: 0.1
    builder _: -0.1
    in _: 0.4
    master AGENT _: -0.1
    the ADJECTIVE _: -0.1
    the _ NOUN: -0.2
    young _: -0.1
    young _ OTHER: -0.1
  august/name:
    ADJECTIVE _ OTHER: 0.1
    ADJECTIVE _ learnt: 0.1
    ADJECTIVE ~ ADJECTIVE _: 0.1
    AGENT AGENT _: 0.2
    AGENT _: 0.2
    AGENT _ mayer: 0.2
    AGENT builder _: 0.2
    AGENT ~ AGENT _: 0.2
    AGENT ~ _: 0.1
    AND THE ADJECTIVE _: 0.1
    BY AGENT AGENT _: 0.2
    BY ~ AGENT _: 0.2
    CAPITAL ~ _: -0.1
    EDGE EDGE THE _: 0.1
    EDGE EDGE _ PAST: 0.2
    EDGE THE _: 0.1
    EDGE THE _ NOUN: 0.2
    EDGE _ PAST: 0.2
    EDGE _ attended: 0.2
    EDGE the _: 0.1
    EDGE ~ AGENT _: 0.2
    EDGE ~ THE _: 0.1
    IT ~ AGENT _: 0.2
    NOUN ~ ADJECTIVE _: 0.1
    NUMBER ~ AGENT _: 0.2
    OTHER ~ _: -0.1
    PAST ~ AGENT _: 0.2
    PREPOSITION _: -0.2
    PREPOSITION ~ AGENT _: 0.2
    PREPOSITION ~ _: -0.3
    THE ADJECTIVE _: 0.1
    THE ADJECTIVE _ OTHER: 0.1
    THE _: 0.1
    THE _ NOUN: 0.2
    THE _ town: 0.2
    THE young _: 0.1
    WAS ~ ADJECTIVE _: 0.1
    WAS ~ AGENT _: 0.2
    WAS ~ _: 0.4
    _: -0.4
    _ EDGE: -0.1
    _ EDGE EDGE: -0.1
    _ NOUN: 0.2
    _ NOUN CAPITAL: 0.1
    _ NOUN formation: 0.2
    _ OTHER: 0.3
    _ OTHER TO: 0.1
    _ OTHER to: 0.1
    _ PAST: 0.2
    _ PAST CAPITAL: 0.1
    _ PAST yale: 0.2
    _ PAUSE: -0.2
    _ attended: 0.2
    _ attended CAPITAL: 0.1
    _ learnt: 0.1
    _ learnt TO: 0.1
    _ mayer: 0.2
    _ mayer EDGE: 0.2
    _ town: 0.2
    _ town CAPITAL: 0.1
    _ ~ AN: 0.3
    _ ~ AND: -0.2
    _ ~ BE: 0.1
    _ ~ EDGE: 0.3
    _ ~ HE: 0.2
    _ ~ NOUN: 0.3
    _ ~ NUMBER: -0.2
    _ ~ OTHER: 0.2
    _ ~ POSSESSIVE: 0.2
    _ ~ PREPOSITION: 0.3
    _ ~ WHO: 0.2
    builder _: 0.2
    in _: -0.3
    master AGENT _: 0.2
    the ADJECTIVE _: 0.1
    the _: 0.1
    the _ NOUN: 0.2
    young _: 0.1
    young _ OTHER: 0.1
  axes/axe:
    ADJECTIVE _: -0.4
    ADJECTIVE _LOWER: -0.2
    ADJECTIVE ~ NOUN-OR-VERB _: 0.4
    ADJECTIVE ~ _: -0.4
    BE ~ _: -0.3
    EDGE EDGE THE _: 0.2
    EDGE THE _: 0.2
    EDGE the _: 0.2
    EDGE ~ ADJECTIVE _: -0.3
    EDGE ~ NOUN-OR-VERB _: 0.1
    EDGE ~ NUMBER _: -0.2
    EDGE ~ THE _: 0.2
    ENDS-IN-S ~ OTHER _: -0.3
    ENDS-IN-S ~ _: 0.2
    IT ~ _: -0.5
    NOUN-OR-VERB _: 0.4
    NOUN-OR-VERB _LOWER: 0.2
    NUMBER _: -0.3
    NUMBER _ EDGE: -0.2
    NUMBER _LOWER: -0.2
    NUMBER ~ OTHER _: -0.4
    NUMBER ~ _: -0.2
    OTHER ~ NUMBER _: -0.2
    OTHER ~ PAST _: 0.3
    PAST ~ _: 0.4
    PREPOSITION ~ NUMBER _: -0.2
    THE _: 0.2
    THE ~ ADJECTIVE _: -0.2
    THE ~ _: -0.4
    THESE ~ NUMBER _: -0.1
    THESE ~ _: -0.4
    _: 0.5
    _ AND: 0.2
    _ AND ENDS-IN-S: 0.2
    _ EDGE: -0.1
    _ EDGE EDGE: -0.1
    _ ING: -0.5
    _ NOUN-OR-VERB: 0.2
    _ OF: -0.3
    _ OTHER: -0.3
    _ PAST: 0.4
    _ PAST PREPOSITION: 0.4
    _ PAUSE: 0.2
    _ PREPOSITION THE: -0.2
    _ PREPOSITION the: -0.2
    _ and: 0.2
    _ and ENDS-IN-S: 0.2
    _ of: -0.3
    _ ~ ENDS-IN-Y: 0.4
    _ ~ NOUN: 0.3
    _ ~ NUMBER: -0.3
    _ ~ ORDINAL: 0.2
    _ ~ PAST: 0.4
    _ ~ PAUSE: 0.2
    _ ~ THIS: 0.3
    _ ~ WAS: 0.2
    hand _: 0.4
    the _: 0.2
  axes/axe/plural:
    _: 0.4
  axes/axe/verb-s:
    _: 0.2
  axes/axis:
    ADJECTIVE _: 0.4
    ADJECTIVE _LOWER: 0.2
    ADJECTIVE ~ NOUN-OR-VERB _: -0.4
    ADJECTIVE ~ _: 0.4
    BE ~ _: 0.3
    EDGE EDGE THE _: -0.2
    EDGE THE _: -0.2
    EDGE the _: -0.2
    EDGE ~ ADJECTIVE _: 0.3
    EDGE ~ NOUN-OR-VERB _: -0.1
    EDGE ~ NUMBER _: 0.2
    EDGE ~ THE _: -0.2
    ENDS-IN-S ~ OTHER _: 0.3
    ENDS-IN-S ~ _: -0.2
    IT ~ _: 0.5
    NOUN-OR-VERB _: -0.4
    NOUN-OR-VERB _LOWER: -0.2
    NUMBER _: 0.3
    NUMBER _ EDGE: 0.2
    NUMBER _LOWER: 0.2
    NUMBER ~ OTHER _: 0.4
    NUMBER ~ _: 0.2
    OTHER ~ NUMBER _: 0.2
    OTHER ~ PAST _: -0.3
    PAST ~ _: -0.4
    PREPOSITION ~ NUMBER _: 0.2
    THE _: -0.2
    THE ~ ADJECTIVE _: 0.2
    THE ~ _: 0.4
    THESE ~ NUMBER _: 0.1
    THESE ~ _: 0.4
    _: -0.5
    _ AND: -0.2
    _ AND ENDS-IN-S: -0.2
    _ EDGE: 0.1
    _ EDGE EDGE: 0.1
    _ ING: 0.5
    _ NOUN-OR-VERB: -0.2
    _ OF: 0.3
    _ OTHER: 0.3
    _ PAST: -0.4
    _ PAST PREPOSITION: -0.4
    _ PAUSE: -0.2
    _ PREPOSITION THE: 0.2
    _ PREPOSITION the: 0.2
    _ and: -0.2
    _ and ENDS-IN-S: -0.2
    _ of: 0.3
    _ ~ ENDS-IN-Y: -0.4
    _ ~ NOUN: -0.3
    _ ~ NUMBER: 0.3
    _ ~ ORDINAL: -0.2
    _ ~ PAST: -0.4
    _ ~ PAUSE: -0.2
    _ ~ THIS: -0.3
    _ ~ WAS: -0.2
    hand _: -0.4
    the _: -0.2
  bass/fish:
    AN ~ _: -0.4
    CAPITAL ~ _: -0.3
    EDGE THE PAST _: 0.1
    EDGE WE HAVE _: 0.2
    EDGE ~ HAVE _: 0.2
    EDGE ~ THE _: -0.2
    EDGE ~ _: -0.1
    ENDS-IN-S ~ _: 0.6
    HAVE _: 0.2
    HAVE _ PREPOSITION: 0.2
    HAVE _ for: 0.2
    NOUN ~ _: -0.2
    NOUN-OR-VERB ~ _: -0.3
    NUMBER ~ _: -0.2
    OTHER outdoors _: 0.3
    PAST _ BE: 0.1
    PAST _ is: 0.1
    PREPOSITION ~ _: -0.2
    THE PAST _: 0.1
    THE PAST _ BE: 0.1
    THE _: -0.2
    THE spotted _: 0.1
    THE ~ PAST _: 0.1
    THE ~ _: 0.1
    WAS ~ _: 0.2
    WE HAVE _: 0.2
    WE HAVE _ PREPOSITION: 0.2
    WE had _: 0.2
    WE ~ HAVE _: 0.2
    _: -0.5
    _ BE: 0.3
    _ BE PARTICIPLE: 0.1
    _ BE known: 0.1
    _ EDGE: -0.2
    _ EDGE EDGE: -0.2
    _ PREPOSITION NOUN: 0.2
    _ PREPOSITION dinner: 0.2
    _ for: 0.1
    _ for NOUN: 0.2
    _ is: 0.1
    _ is PARTICIPLE: 0.1
    _ tournament: 0.3
    _ tournament NUMBER: 0.3
    _ ~ ADVERB: 0.5
    _ ~ CAPITAL: -0.2
    _ ~ LET: 0.1
    _ ~ PAST: -0.2
    _ ~ PREPOSITION: -0.2
    _ ~ TO: 0.3
    _ ~ WHO: 0.1
    had _: 0.2
    had _ PREPOSITION: 0.2
    outdoors _: 0.3
    spotted _: 0.1
    spotted _ BE: 0.1
    the PAST _: 0.1
    the _: -0.2
    we HAVE _: 0.2
  bass/music:
    AN ~ _: 0.4
    CAPITAL ~ _: 0.3
    EDGE THE PAST _: -0.1
    EDGE WE HAVE _: -0.2
    EDGE ~ HAVE _: -0.2
    EDGE ~ THE _: 0.2
    EDGE ~ _: 0.1
    ENDS-IN-S ~ _: -0.6
    HAVE _: -0.2
    HAVE _ PREPOSITION: -0.2
    HAVE _ for: -0.2
    NOUN ~ _: 0.2
    NOUN-OR-VERB ~ _: 0.3
    NUMBER ~ _: 0.2
    OTHER outdoors _: -0.3
    PAST _ BE: -0.1
    PAST _ is: -0.1
    PREPOSITION ~ _: 0.2
    THE PAST _: -0.1
    THE PAST _ BE: -0.1
    THE _: 0.2
    THE spotted _: -0.1
    THE ~ PAST _: -0.1
    THE ~ _: -0.1
    WAS ~ _: -0.2
    WE HAVE _: -0.2
    WE HAVE _ PREPOSITION: -0.2
    WE had _: -0.2
    WE ~ HAVE _: -0.2
    _: 0.5
    _ BE: -0.3
    _ BE PARTICIPLE: -0.1
    _ BE known: -0.1
    _ EDGE: 0.2
    _ EDGE EDGE: 0.2
    _ PREPOSITION NOUN: -0.2
    _ PREPOSITION dinner: -0.2
    _ for: -0.1
    _ for NOUN: -0.2
    _ is: -0.1
    _ is PARTICIPLE: -0.1
    _ tournament: -0.3
    _ tournament NUMBER: -0.3
    _ ~ ADVERB: -0.5
    _ ~ CAPITAL: 0.2
    _ ~ LET: -0.1
    _ ~ PAST: 0.2
    _ ~ PREPOSITION: 0.2
    _ ~ TO: -0.3
    _ ~ WHO: -0.1
    had _: -0.2
    had _ PREPOSITION: -0.2
    outdoors _: -0.3
    spotted _: -0.1
    spotted _ BE: -0.1
    the PAST _: -0.1
    the _: 0.2
    we HAVE _: -0.2
  blessed/adjective:
    BE _: -0.2
    DEGREE _: -0.5
    EDGE ~ DEGREE _: -0.4
    EDGE ~ THE _: 0.3
    THAT ~ _: -0.2
    THE _: 0.3
    WAS ~ _: -0.2
    WE ~ _: -0.5
    _: -0.1
    _ AND: -0.3
    _ CAPITAL: 0.4
    _ CAPITAL CAPITAL: 0.3
    _ EDGE: -0.2
    _ EDGE EDGE: -0.2
    _ NOUN: 0.4
    _ OTHER: 0.3
    _ PREPOSITION: -0.5
    _ sacrament: 0.2
    _ with: -0.3
    _ ~ BY: 0.3
    _ ~ CAPITAL: 0.3
    _ ~ NUMBER: 0.3
    _ ~ OBJECT: -0.4
    _ ~ OTHER: 0.3
    _ ~ PREPOSITION: 0.3
    _CAPITAL: 0.3
    _LOWER: -0.3
    so _: -0.4
    the _: 0.3
  blessed/verb:
    BE _: 0.2
    DEGREE _: 0.5
    EDGE ~ DEGREE _: 0.4
    EDGE ~ THE _: -0.3
    THAT ~ _: 0.2
    THE _: -0.3
    WAS ~ _: 0.2
    WE ~ _: 0.5
    _: 0.1
    _ AND: 0.3
    _ CAPITAL: -0.4
    _ CAPITAL CAPITAL: -0.3
    _ EDGE: 0.2
    _ EDGE EDGE: 0.2
    _ NOUN: -0.4
    _ OTHER: -0.3
    _ PREPOSITION: 0.5
    _ sacrament: -0.2
    _ with: 0.3
    _ ~ BY: -0.3
    _ ~ CAPITAL: -0.3
    _ ~ NUMBER: -0.3
    _ ~ OBJECT: 0.4
    _ ~ OTHER: -0.3
    _ ~ PREPOSITION: -0.3
    _CAPITAL: -0.3
    _LOWER: 0.3
    so _: 0.4
    the _: -0.3
  bologna/city:
    EDGE ~ _: 0.2
    OTHER ~ _: 0.2
    PREPOSITION ~ _: 0.2
    _: 1.6
    _ ~ EDGE: 0.2
    _CAPITAL: 0.2
  bologna/sausage:
    EDGE ~ _: -0.2
    OTHER ~ _: -0.2
    PREPOSITION ~ _: -0.2
    _: -1.6
    _ ~ EDGE: -0.2
    _CAPITAL: -0.2
  bow/bend:
    ADJECTIVE _ EDGE: 0.1
    ADJECTIVE ~ ADJECTIVE _: 0.2
    ADJECTIVE ~ _: 0.2
    AGENT ~ AN _: 0.4
    AGENT ~ _: 0.4
    AN ADJECTIVE _ EDGE: 0.1
    AN deep _: 0.2
    AN impressive _: 0.1
    AN red _: -0.1
    AN ~ THE _: 0.1
    AN ~ _: 0.4
    AND ~ _: -0.5
    BE ~ THE _: -0.2
    BE ~ _: 0.1
    BY _: -0.2
    CAPITAL ~ THE _: 0.1
    EDGE THE _ MODAL: 0.1
    EDGE THE _ PREPOSITION: -0.1
    EDGE ~ BY _: -0.2
    EDGE ~ POSSESSIVE _: -0.1
    EDGE ~ THE _: 0.3
    ENDS-IN-S PREPOSITION HER _: 0.1
    ENDS-IN-S ~ HER _: 0.1
    ENDS-IN-S ~ PREPOSITION _: -0.2
    ENDS-IN-Y ~ _: -0.2
    HE PAST POSSESSIVE _: -0.1
    HE ~ ADJECTIVE _: 0.3
    HE ~ AN _: -0.3
    HE ~ POSSESSIVE _: -0.1
    HER _: 0.2
    ING africaine's _: 0.2
    ING ~ AN _: -0.3
    ING ~ THE _: 0.1
    ING ~ _: 0.3
    LET AN ADJECTIVE _: 0.1
    LET ~ ADJECTIVE _: 0.1
    MODAL ~ _: -0.3
    NOUN VERB-S PREPOSITION _: 0.2
    NOUN ~ PREPOSITION _: 0.2
    NOUN-OR-VERB ~ THE _: -0.4
    NOUN-OR-VERB ~ _: -0.4
    NUMBER ~ HER _: 0.1
    NUMBER ~ THE _: 0.2
    NUMBER ~ _: 0.2
    OBJECT ~ _: -0.4
    OF THE _: -0.2
    OF the _: -0.2
    OTHER ~ HER _: 0.1
    OTHER ~ THE _: 0.2
    OTHER ~ _: 0.3
    PARTICIPLE ~ _: -0.1
    PARTICLE ~ THE _: 0.1
    PARTICLE ~ _: 0.1
    PAST AN ADJECTIVE _: 0.2
    PAST POSSESSIVE _: -0.1
    PAST POSSESSIVE _ EDGE: -0.1
    PAST his _: -0.1
    PAST ~ ADJECTIVE _: 0.3
    PAST ~ HER _: 0.2
    PAST ~ _: 0.4
    PAUSE ~ _: 0.2
    PLURAL ~ THE _: 0.2
    POSSESSIVE _: -0.1
    POSSESSIVE _ EDGE: -0.1
    PREPOSITION AN ADJECTIVE _: -0.2
    PREPOSITION HER _: 0.1
    PREPOSITION _ wow: 0.2
    PREPOSITION her _: 0.1
    PREPOSITION ~ ADJECTIVE _: -0.2
    PREPOSITION ~ AN _: -0.3
    PREPOSITION ~ HER _: 0.1
    THE _: 0.3
    THE _ MODAL: 0.1
    THE _ PREPOSITION: -0.1
    THE _ on: -0.1
    THE _ river: -0.1
    THE _ would: 0.1
    TO ~ AN _: 0.5
    TO ~ THE _: -0.2
    VERB-S PREPOSITION _: 0.2
    VERB-S with _: 0.2
    VERB-S ~ PREPOSITION _: 0.2
    WE ~ _: -0.4
    WHO ~ _: -0.3
    _ AGENT: 0.3
    _ BE: 0.3
    _ ENDS-IN-S: -0.2
    _ MODAL: 0.1
    _ MODAL ADVERB: 0.1
    _ MODAL finally: 0.1
    _ NOUN: -0.4
    _ NOUN EDGE: -0.3
    _ OTHER AND: -0.2
    _ OTHER EDGE: 0.5
    _ OTHER and: -0.2
    _ PAUSE: -0.5
    _ PREPOSITION OTHER: -0.1
    _ PREPOSITION top: -0.1
    _ is: 0.3
    _ on: -0.2
    _ on OTHER: -0.1
    _ river: -0.1
    _ thruster: 0.3
    _ would: 0.1
    _ would ADVERB: 0.1
    _ wow: 0.2
    _ wow ING: 0.2
    _ ~ AN: 0.5
    _ ~ AND: 0.3
    _ ~ BE: -0.2
    _ ~ DEGREE: 0.3
    _ ~ EDGE: -0.3
    _ ~ ENDS-IN-S: 0.3
    _ ~ LET: 0.2
    _ ~ MODAL: -0.2
    _ ~ OF: -0.6
    _ ~ OTHER: 0.1
    _ ~ PARTICLE: 0.2
    _ ~ PREPOSITION: -0.4
    _ ~ WAS: 0.2
    _CAPITAL: -0.2
    _LOWER: 0.1
    africaine's _: 0.2
    africaine's _ EDGE: 0.2
    an ADJECTIVE _: 0.1
    begins PREPOSITION _: 0.2
    bulbous _: 0.1
    by _: -0.2
    deep _: 0.2
    deep _ EDGE: 0.1
    drew POSSESSIVE _: -0.1
    during THE _: 0.1
    her _: 0.2
    his _: -0.2
    his _ EDGE: -0.1
    impressive _: 0.1
    impressive _ PREPOSITION: 0.1
    in HER _: 0.1
    of THE _: -0.2
    on THE _: -0.1
    red _: -0.1
    red _ PREPOSITION: -0.1
    the _: 0.3
    the _ MODAL: 0.1
    the _ PREPOSITION: -0.1
  bow/bend/noun:
    _: 0.5
  bow/bend/verb:
    _: -0.5
  bow/knot:
    ADJECTIVE _ EDGE: -0.1
    ADJECTIVE ~ ADJECTIVE _: -0.2
    ADJECTIVE ~ _: -0.2
    AGENT ~ AN _: -0.4
    AGENT ~ _: -0.4
    AN ADJECTIVE _ EDGE: -0.1
    AN deep _: -0.2
    AN impressive _: -0.1
    AN red _: 0.1
    AN ~ THE _: -0.1
    AN ~ _: -0.4
    AND ~ _: 0.5
    BE ~ THE _: 0.2
    BE ~ _: -0.1
    BY _: 0.2
    CAPITAL ~ THE _: -0.1
    EDGE THE _ MODAL: -0.1
    EDGE THE _ PREPOSITION: 0.1
    EDGE ~ BY _: 0.2
    EDGE ~ POSSESSIVE _: 0.1
    EDGE ~ THE _: -0.3
    ENDS-IN-S PREPOSITION HER _: -0.1
    ENDS-IN-S ~ HER _: -0.1
    ENDS-IN-S ~ PREPOSITION _: 0.2
    ENDS-IN-Y ~ _: 0.2
    HE PAST POSSESSIVE _: 0.1
    HE ~ ADJECTIVE _: -0.3
    HE ~ AN _: 0.3
    HE ~ POSSESSIVE _: 0.1
    HER _: -0.2
    ING africaine's _: -0.2
    ING ~ AN _: 0.3
    ING ~ THE _: -0.1
    ING ~ _: -0.3
    LET AN ADJECTIVE _: -0.1
    LET ~ ADJECTIVE _: -0.1
    MODAL ~ _: 0.3
    NOUN VERB-S PREPOSITION _: -0.2
    NOUN ~ PREPOSITION _: -0.2
    NOUN-OR-VERB ~ THE _: 0.4
    NOUN-OR-VERB ~ _: 0.4
    NUMBER ~ HER _: -0.1
    NUMBER ~ THE _: -0.2
    NUMBER ~ _: -0.2
    OBJECT ~ _: 0.4
    OF THE _: 0.2
    OF the _: 0.2
    OTHER ~ HER _: -0.1
    OTHER ~ THE _: -0.2
    OTHER ~ _: -0.3
    PARTICIPLE ~ _: 0.1
    PARTICLE ~ THE _: -0.1
    PARTICLE ~ _: -0.1
    PAST AN ADJECTIVE _: -0.2
    PAST POSSESSIVE _: 0.1
    PAST POSSESSIVE _ EDGE: 0.1
    PAST his _: 0.1
    PAST ~ ADJECTIVE _: -0.3
    PAST ~ HER _: -0.2
    PAST ~ _: -0.4
    PAUSE ~ _: -0.2
    PLURAL ~ THE _: -0.2
    POSSESSIVE _: 0.1
    POSSESSIVE _ EDGE: 0.1
    PREPOSITION AN ADJECTIVE _: 0.2
    PREPOSITION HER _: -0.1
    PREPOSITION _ wow: -0.2
    PREPOSITION her _: -0.1
    PREPOSITION ~ ADJECTIVE _: 0.2
    PREPOSITION ~ AN _: 0.3
    PREPOSITION ~ HER _: -0.1
    THE _: -0.3
    THE _ MODAL: -0.1
    THE _ PREPOSITION: 0.1
    THE _ on: 0.1
    THE _ river: 0.1
    THE _ would: -0.1
    TO ~ AN _: -0.5
    TO ~ THE _: 0.2
    VERB-S PREPOSITION _: -0.2
    VERB-S with _: -0.2
    VERB-S ~ PREPOSITION _: -0.2
    WE ~ _: 0.4
    WHO ~ _: 0.3
    _ AGENT: -0.3
    _ BE: -0.3
    _ ENDS-IN-S: 0.2
    _ MODAL: -0.1
    _ MODAL ADVERB: -0.1
    _ MODAL finally: -0.1
    _ NOUN: 0.4
    _ NOUN EDGE: 0.3
    _ OTHER AND: 0.2
    _ OTHER EDGE: -0.5
    _ OTHER and: 0.2
    _ PAUSE: 0.5
    _ PREPOSITION OTHER: 0.1
    _ PREPOSITION top: 0.1
    _ is: -0.3
    _ on: 0.2
    _ on OTHER: 0.1
    _ river: 0.1
    _ thruster: -0.3
    _ would: -0.1
    _ would ADVERB: -0.1
    _ wow: -0.2
    _ wow ING: -0.2
    _ ~ AN: -0.5
    _ ~ AND: -0.3
    _ ~ BE: 0.2
    _ ~ DEGREE: -0.3
    _ ~ EDGE: 0.3
    _ ~ ENDS-IN-S: -0.3
    _ ~ LET: -0.2
    _ ~ MODAL: 0.2
    _ ~ OF: 0.6
    _ ~ OTHER: -0.1
    _ ~ PARTICLE: -0.2
    _ ~ PREPOSITION: 0.4
    _ ~ WAS: -0.2
    _CAPITAL: 0.2
    _LOWER: -0.1
    africaine's _: -0.2
    africaine's _ EDGE: -0.2
    an ADJECTIVE _: -0.1
    begins PREPOSITION _: -0.2
    bulbous _: -0.1
    by _: 0.2
    deep _: -0.2
    deep _ EDGE: -0.1
    drew POSSESSIVE _: 0.1
    during THE _: -0.1
    her _: -0.2
    his _: 0.2
    his _ EDGE: 0.1
    impressive _: -0.1
    impressive _ PREPOSITION: -0.1
    in HER _: -0.1
    of THE _: 0.2
    on THE _: 0.1
    red _: 0.1
    red _ PREPOSITION: 0.1
    the _: -0.3
    the _ MODAL: -0.1
    the _ PREPOSITION: 0.1
  bows/bend:
    _: 0.1
  bows/bend/verb-s:
    _: 0.1
  bows/knot:
    _: -0.1
  buffet/noun:
    ADJECTIVE ~ _: -0.4
    AGENT ~ AND _: -0.4
    AGENT ~ _: -0.4
    AN ~ _: 0.3
    BY CAPITAL OTHER _: -0.2
    BY ~ OTHER _: -0.2
    BY ~ _: -0.1
    CAPITAL OTHER _ EDGE: -0.2
    CAPITAL _: -0.1
    CAPITAL _ PAUSE: -0.2
    CAPITAL _CAPITAL: -0.1
    CAPITAL h _: -0.2
    EDGE ~ CAPITAL _: -0.2
    HE PAST CAPITAL _: -0.2
    HE ~ CAPITAL _: -0.2
    HE ~ _: -0.2
    NOUN ~ AND _: -0.4
    NUMBER ~ OTHER _: -0.2
    OTHER _ EDGE: -0.1
    OTHER ~ AND _: -0.3
    PAST CAPITAL _: -0.2
    PAST CAPITAL _ PAUSE: -0.2
    PAST bernard _: -0.3
    PAST ~ CAPITAL _: -0.2
    PAST ~ OTHER _: -0.1
    PAUSE CAPITAL AND _: -0.3
    PREPOSITION ~ OTHER _: -0.2
    THE ~ AND _: 0.1
    THE ~ _: -0.1
    WE ~ AND _: 0.1
    WE ~ _: 0.1
    _: 0.6
    _ EDGE: -0.3
    _ EDGE EDGE: -0.3
    _ PAUSE: -0.2
    _ PAUSE AN: -0.2
    _ PAUSE a: -0.2
    _ ~ ADVERB: 0.1
    _ ~ EDGE: 0.2
    _ ~ ING: -0.2
    _ ~ PREPOSITION: 0.4
    _ ~ WAS: -0.2
    _ ~ WHO: -0.3
    _CAPITAL: -0.5
    _LOWER: 0.2
    admired CAPITAL _: -0.2
    bbq AND _: 0.1
    bernard _: -0.3
    bernard _ PAUSE: -0.2
    gemeinhardt AND _: -0.4
    h _: -0.3
    h _ EDGE: -0.3
    howard OTHER _: -0.3
  buffet/verb:
    ADJECTIVE ~ _: 0.4
    AGENT ~ AND _: 0.4
    AGENT ~ _: 0.4
    AN ~ _: -0.3
    BY CAPITAL OTHER _: 0.2
    BY ~ OTHER _: 0.2
    BY ~ _: 0.1
    CAPITAL OTHER _ EDGE: 0.2
    CAPITAL _: 0.1
    CAPITAL _ PAUSE: 0.2
    CAPITAL _CAPITAL: 0.1
    CAPITAL h _: 0.2
    EDGE ~ CAPITAL _: 0.2
    HE PAST CAPITAL _: 0.2
    HE ~ CAPITAL _: 0.2
    HE ~ _: 0.2
    NOUN ~ AND _: 0.4
    NUMBER ~ OTHER _: 0.2
    OTHER _ EDGE: 0.1
    OTHER ~ AND _: 0.3
    PAST CAPITAL _: 0.2
    PAST CAPITAL _ PAUSE: 0.2
    PAST bernard _: 0.3
    PAST ~ CAPITAL _: 0.2
    PAST ~ OTHER _: 0.1
    PAUSE CAPITAL AND _: 0.3
    PREPOSITION ~ OTHER _: 0.2
    THE ~ AND _: -0.1
    THE ~ _: 0.1
    WE ~ AND _: -0.1
    WE ~ _: -0.1
    _: -0.6
    _ EDGE: 0.3
    _ EDGE EDGE: 0.3
    _ PAUSE: 0.2
    _ PAUSE AN: 0.2
    _ PAUSE a: 0.2
    _ ~ ADVERB: -0.1
    _ ~ EDGE: -0.2
    _ ~ ING: 0.2
    _ ~ PREPOSITION: -0.4
    _ ~ WAS: 0.2
    _ ~ WHO: 0.3
    _CAPITAL: 0.5
    _LOWER: -0.2
    admired CAPITAL _: 0.2
    bbq AND _: -0.1
    bernard _: 0.3
    bernard _ PAUSE: 0.2
    gemeinhardt AND _: 0.4
    h _: 0.3
    h _ EDGE: 0.3
    howard OTHER _: 0.3
  celtic/people:
    ADJECTIVE ~ _: 0.1
    AGENT ~ _: -0.4
    AN ~ _: 0.1
    EDGE ~ PREPOSITION _: -0.3
    EDGE ~ THE _: 0.3
    EDGE ~ VERB _: -0.1
    EDGE ~ _: -0.1
    ENDS-IN-NT ~ VERB _: -0.1
    ENDS-IN-NT ~ _: -0.1
    OF ~ _: 0.3
    OTHER TO VERB _: -0.1
    OTHER ~ VERB _: -0.1
    PAST THE _: -0.1
    PAST THE _ NOUN: -0.1
    PAST _ TO: -0.3
    PAST _ to: -0.3
    PAST the _: -0.1
    PAST ~ VERB _: -0.1
    PAST ~ _: -0.2
    PLURAL ~ _: 0.3
    PREPOSITION _: -0.3
    PREPOSITION ~ PREPOSITION _: -0.4
    PREPOSITION ~ THE _: 0.4
    PREPOSITION ~ _: 0.3
    THAT PAST THE _: -0.1
    THE ~ VERB _: -0.1
    THE ~ _: 0.5
    TO VERB _: -0.1
    TO VERB _ OTHER: -0.1
    TO put _: -0.1
    TO ~ VERB _: -0.1
    VERB _: -0.1
    VERB _ OTHER: -0.1
    VERB _ ahead: -0.1
    _: -0.1
    _ CAPITAL: 0.3
    _ EDGE: -0.3
    _ EDGE EDGE: -0.3
    _ NOUN OTHER: -0.1
    _ NOUN title: -0.1
    _ PAUSE: 0.4
    _ TO: -0.3
    _ ahead: -0.1
    _ ahead EDGE: -0.1
    _ league OTHER: -0.1
    _ to: -0.3
    _ ~ EDGE: 0.4
    _ ~ NUMBER: -0.6
    _ ~ OTHER: 0.3
    _ ~ PAUSE: 0.2
    _ ~ PREPOSITION: -0.3
    _CAPITAL: 0.3
    for _: -0.5
    put _: -0.1
    put _ OTHER: -0.1
    to VERB _: -0.1
    won THE _: -0.1
  celtic/team:
    ADJECTIVE ~ _: -0.1
    AGENT ~ _: 0.4
    AN ~ _: -0.1
    EDGE ~ PREPOSITION _: 0.3
    EDGE ~ THE _: -0.3
    EDGE ~ VERB _: 0.1
    EDGE ~ _: 0.1
    ENDS-IN-NT ~ VERB _: 0.1
    ENDS-IN-NT ~ _: 0.1
    OF ~ _: -0.3
    OTHER TO VERB _: 0.1
    OTHER ~ VERB _: 0.1
    PAST THE _: 0.1
    PAST THE _ NOUN: 0.1
    PAST _ TO: 0.3
    PAST _ to: 0.3
    PAST the _: 0.1
    PAST ~ VERB _: 0.1
    PAST ~ _: 0.2
    PLURAL ~ _: -0.3
    PREPOSITION _: 0.3
    PREPOSITION ~ PREPOSITION _: 0.4
    PREPOSITION ~ THE _: -0.4
    PREPOSITION ~ _: -0.3
    THAT PAST THE _: 0.1
    THE ~ VERB _: 0.1
    THE ~ _: -0.5
    TO VERB _: 0.1
    TO VERB _ OTHER: 0.1
    TO put _: 0.1
    TO ~ VERB _: 0.1
    VERB _: 0.1
    VERB _ OTHER: 0.1
    VERB _ ahead: 0.1
    _: 0.1
    _ CAPITAL: -0.3
    _ EDGE: 0.3
    _ EDGE EDGE: 0.3
    _ NOUN OTHER: 0.1
    _ NOUN title: 0.1
    _ PAUSE: -0.4
    _ TO: 0.3
    _ ahead: 0.1
    _ ahead EDGE: 0.1
    _ league OTHER: 0.1
    _ to: 0.3
    _ ~ EDGE: -0.4
    _ ~ NUMBER: 0.6
    _ ~ OTHER: -0.3
    _ ~ PAUSE: -0.2
    _ ~ PREPOSITION: 0.3
    _CAPITAL: -0.3
    for _: 0.5
    put _: 0.1
    put _ OTHER: 0.1
    to VERB _: 0.1
    won THE _: 0.1
  close/adjective:
    AN _ EDGE: -0.2
    AN ~ _: 0.4
    BE ~ _: 0.3
    CAPITAL ~ _: 0.3
    CONJUNCTION ~ OTHER _: -0.1
    CONJUNCTION ~ _: -0.1
    DO THE OTHER _: -0.1
    DO ~ OTHER _: -0.1
    DO ~ _: -0.1
    EDGE EDGE EDGE _: -0.2
    EDGE EDGE _: -0.2
    EDGE _: -0.2
    HE ~ _: 0.2
    MODAL _: -0.1
    NOUN ~ AN _: -0.2
    NUMBER PREPOSITION THE _: -0.1
    NUMBER ~ THE _: -0.1
    OF ~ _: 0.2
    OTHER _ EDGE: -0.1
    OTHER ~ _: 0.3
    PAST TO AN _: -0.2
    PAST ~ AN _: -0.2
    PREPOSITION THE _: -0.1
    PREPOSITION THE _ EDGE: -0.1
    PREPOSITION the _: -0.1
    PREPOSITION ~ THE _: -0.1
    THE OTHER _: -0.1
    THE OTHER _ EDGE: -0.1
    THE _: -0.1
    THE _ EDGE: -0.1
    THE bank _: -0.1
    THE ~ OTHER _: -0.1
    THE ~ _: -0.3
    TO AN _: -0.2
    TO AN _ EDGE: -0.2
    TO a _: -0.2
    TO ~ AN _: -0.2
    TO ~ _: -0.2
    WAS ~ THE _: -0.1
    WE ~ THE _: -0.1
    _: 0.1
    _ BY: 0.3
    _ BY EDGE: 0.2
    _ EDGE: -0.3
    _ EDGE EDGE: -0.3
    _ POSSESSIVE: -0.3
    _ TO: 0.5
    _ by: 0.3
    _ by EDGE: 0.2
    _ to: 0.5
    _ your: -0.3
    _ ~ AND: 0.2
    _ ~ CAPITAL: 0.3
    _ ~ OTHER: 0.4
    _ ~ THE: 0.2
    a _ EDGE: -0.2
    at THE _: -0.1
    bank _: -0.1
    bank _ EDGE: -0.1
    the OTHER _: -0.1
    the _: -0.1
    the _ EDGE: -0.1
    to AN _: -0.2
  close/adjective/adjective:
    _: 0.9
  close/adjective/noun:
    _: -0.8
  close/verb:
    AN _ EDGE: 0.2
    AN ~ _: -0.4
    BE ~ _: -0.3
    CAPITAL ~ _: -0.3
    CONJUNCTION ~ OTHER _: 0.1
    CONJUNCTION ~ _: 0.1
    DO THE OTHER _: 0.1
    DO ~ OTHER _: 0.1
    DO ~ _: 0.1
    EDGE EDGE EDGE _: 0.2
    EDGE EDGE _: 0.2
    EDGE _: 0.2
    HE ~ _: -0.2
    MODAL _: 0.1
    NOUN ~ AN _: 0.2
    NUMBER PREPOSITION THE _: 0.1
    NUMBER ~ THE _: 0.1
    OF ~ _: -0.2
    OTHER _ EDGE: 0.1
    OTHER ~ _: -0.3
    PAST TO AN _: 0.2
    PAST ~ AN _: 0.2
    PREPOSITION THE _: 0.1
    PREPOSITION THE _ EDGE: 0.1
    PREPOSITION the _: 0.1
    PREPOSITION ~ THE _: 0.1
    THE OTHER _: 0.1
    THE OTHER _ EDGE: 0.1
    THE _: 0.1
    THE _ EDGE: 0.1
    THE bank _: 0.1
    THE ~ OTHER _: 0.1
    THE ~ _: 0.3
    TO AN _: 0.2
    TO AN _ EDGE: 0.2
    TO a _: 0.2
    TO ~ AN _: 0.2
    TO ~ _: 0.2
    WAS ~ THE _: 0.1
    WE ~ THE _: 0.1
    _: -0.1
    _ BY: -0.3
    _ BY EDGE: -0.2
    _ EDGE: 0.3
    _ EDGE EDGE: 0.3
    _ POSSESSIVE: 0.3
    _ TO: -0.5
    _ by: -0.3
    _ by EDGE: -0.2
    _ to: -0.5
    _ your: 0.3
    _ ~ AND: -0.2
    _ ~ CAPITAL: -0.3
    _ ~ OTHER: -0.4
    _ ~ THE: -0.2
    a _ EDGE: 0.2
    at THE _: 0.1
    bank _: 0.1
    bank _ EDGE: 0.1
    the OTHER _: 0.1
    the _: 0.1
    the _ EDGE: 0.1
    to AN _: 0.2
  close/verb/noun:
    _: -1.0
  close/verb/verb:
    _: 0.9
  closer/adjective:
    EDGE ~ _: 0.1
    _: 0.3
    _ EDGE: 0.4
    _ EDGE EDGE: 0.4
  closer/noun:
    EDGE ~ _: -0.1
    _: -0.3
    _ EDGE: -0.4
    _ EDGE EDGE: -0.4
  combat/noun:
    _: -0.3
  combat/verb:
    _: 0.3
  combine/noun:
    AND ~ _: -0.2
    ENDS-IN-S ~ _: -0.5
    TO ~ _: 0.7
    _: 0.1
    _ ~ ADJECTIVE: -0.5
    _ ~ AN: -0.1
    _ ~ NOUN: -0.5
    _ ~ OF: -0.5
    _ ~ OTHER: -0.2
    _ ~ THE: -0.2
    _LOWER: -0.1
    nfl _: 0.2
  combine/verb:
    AND ~ _: 0.2
    ENDS-IN-S ~ _: 0.5
    TO ~ _: -0.7
    _: -0.1
    _ ~ ADJECTIVE: 0.5
    _ ~ AN: 0.1
    _ ~ NOUN: 0.5
    _ ~ OF: 0.5
    _ ~ OTHER: 0.2
    _ ~ THE: 0.2
    _LOWER: 0.1
    nfl _: -0.2
  compact/adjective:
    EDGE ~ _: 0.3
    _: 1.5
  compact/adjective/adjective:
    _: 1.2
  compact/adjective/noun:
    _: 0.3
  compact/verb:
    EDGE ~ _: -0.3
    _: -1.5
  compound/noun:
    _: 0.5
    _ ~ NOUN-OR-VERB: -0.7
    _ ~ OTHER: 0.6
  compound/noun/noun:
    _: 0.5
  compound/verb:
    _: -0.5
    _ ~ NOUN-OR-VERB: 0.7
    _ ~ OTHER: -0.6
  compress/noun:
    NOUN ~ _: -0.4
    NOUN-OR-VERB ~ _: -0.4
    OTHER ~ _: -0.2
    _: -0.3
    _ ~ EDGE: -0.1
  compress/verb:
    NOUN ~ _: 0.4
    NOUN-OR-VERB ~ _: 0.4
    OTHER ~ _: 0.2
    _: 0.3
    _ ~ EDGE: 0.1
  conduct/noun:
    AGENT ~ _: 0.4
    EDGE ~ _: -0.2
    ING ~ _: 0.3
    IT ~ _: -0.3
    NOUN-OR-VERB choi _: -0.3
    NOUN-OR-VERB ~ OTHER _: -0.1
    NOUN-OR-VERB ~ _: -0.3
    PAST ~ OTHER _: -0.1
    PAST ~ _: -0.3
    POSSESSIVE ~ _: -0.3
    TO _: -0.3
    TO ~ OTHER _: -0.2
    TO ~ _: -0.1
    _: 1.0
    _ OTHER: -0.1
    _ PREPOSITION: 0.5
    _ research: -0.1
    _ ~ ENDS-IN-NT: -0.4
    _ ~ ENDS-IN-S: -0.7
    _ ~ NOUN-OR-VERB: 0.4
    _ ~ OF: 0.4
    _ ~ PREPOSITION: -0.4
    choi _: -0.3
    choi _ EDGE: -0.3
    to _: -0.3
  conduct/verb:
    AGENT ~ _: -0.4
    EDGE ~ _: 0.2
    ING ~ _: -0.3
    IT ~ _: 0.3
    NOUN-OR-VERB choi _: 0.3
    NOUN-OR-VERB ~ OTHER _: 0.1
    NOUN-OR-VERB ~ _: 0.3
    PAST ~ OTHER _: 0.1
    PAST ~ _: 0.3
    POSSESSIVE ~ _: 0.3
    TO _: 0.3
    TO ~ OTHER _: 0.2
    TO ~ _: 0.1
    _: -1.0
    _ OTHER: 0.1
    _ PREPOSITION: -0.5
    _ research: 0.1
    _ ~ ENDS-IN-NT: 0.4
    _ ~ ENDS-IN-S: 0.7
    _ ~ NOUN-OR-VERB: -0.4
    _ ~ OF: -0.4
    _ ~ PREPOSITION: 0.4
    choi _: 0.3
    choi _ EDGE: 0.3
    to _: 0.3
  confines/noun:
    EDGE ~ _: -0.1
    _: 0.2
    _ ~ HER: -0.7
    _ ~ TO: -0.4
  confines/verb:
    EDGE ~ _: 0.1
    _: -0.2
    _ ~ HER: 0.7
    _ ~ TO: 0.4
  conflict/noun:
    AND isil _: -0.3
    NUMBER ~ _: -0.2
    _: 1.0
    _ ADVERB: -0.2
    _ ADVERB EDGE: -0.3
    _ directly: -0.3
    _ directly EDGE: -0.3
    _ with: -0.6
    _ ~ ADJECTIVE: 0.2
    _ ~ OTHER: 0.1
    isil _: -0.3
    isil _ ADVERB: -0.3
  conflict/verb:
    AND isil _: 0.3
    NUMBER ~ _: 0.2
    _: -1.0
    _ ADVERB: 0.2
    _ ADVERB EDGE: 0.3
    _ directly: 0.3
    _ directly EDGE: 0.3
    _ with: 0.6
    _ ~ ADJECTIVE: -0.2
    _ ~ OTHER: -0.1
    isil _: 0.3
    isil _ ADVERB: 0.3
  conflicts/noun:
    _: -1.4
  conflicts/verb:
    _: 1.4
  conglomerate/noun:
    _: 1.8
    _ ~ OTHER: 0.2
  conglomerate/verb:
    _: -1.8
    _ ~ OTHER: -0.2
  conjugate/adjective:
    _: 0.6
  conjugate/adjective/adjective:
    _: 0.8
  conjugate/adjective/noun:
    _: -0.1
  conjugate/verb:
    _: -0.6
  conscript/noun:
    OTHER ~ TO _: -0.3
    OTHER ~ _: -0.4
    THE ~ TO _: -0.1
    TO _: -0.1
    _: 0.9
    _ ING: 0.3
    _ training: 0.3
    _ ~ ENDS-IN-S: -0.6
    _ ~ OF: 0.3
    _ ~ OTHER: 0.2
    _ ~ PLURAL: 0.2
    _ ~ THE: 0.4
    to _: -0.1
  conscript/verb:
    OTHER ~ TO _: 0.3
    OTHER ~ _: 0.4
    THE ~ TO _: 0.1
    TO _: 0.1
    _: -0.9
    _ ING: -0.3
    _ training: -0.3
    _ ~ ENDS-IN-S: 0.6
    _ ~ OF: -0.3
    _ ~ OTHER: -0.2
    _ ~ PLURAL: -0.2
    _ ~ THE: -0.4
    to _: 0.1
  console/noun:
    _: 1.5
  console/verb:
    _: -1.5
  consort/noun:
    EDGE ~ _: 0.3
    OTHER ~ _: 0.2
    _: 1.6
    _ ~ EDGE: 0.2
  consort/verb:
    EDGE ~ _: -0.3
    OTHER ~ _: -0.2
    _: -1.6
    _ ~ EDGE: -0.2
  construct/noun:
    BE ~ _: -0.2
    TO _: -0.2
    _: -0.2
    to _: -0.2
  construct/verb:
    BE ~ _: 0.2
    TO _: 0.2
    _: 0.2
    to _: 0.2
  consummate/adjective:
    AND ~ _: -0.7
    _: 1.3
    _ POSSESSIVE: -0.3
    _ their: -0.3
  consummate/verb:
    AND ~ _: 0.7
    _: -1.3
    _ POSSESSIVE: 0.3
    _ their: 0.3
  content/adjective:
    ADJECTIVE ~ _: -0.4
    AN ~ _: -0.1
    BE _: 0.3
    DEGREE _: 0.1
    DEGREE _ EDGE: 0.1
    EDGE WE BE _: 0.3
    EDGE WE LINK _: 0.1
    EDGE ~ BE _: 0.3
    EDGE ~ DEGREE _: 0.1
    EDGE ~ LINK _: 0.1
    EDGE ~ POSSESSIVE _: 0.2
    EDGE ~ QUANTIFIER _: -0.2
    EDGE ~ _: 0.2
    ENDS-IN-S ~ _: -0.2
    HE LINK DEGREE _: 0.1
    HE ~ DEGREE _: 0.1
    HE ~ _: 0.6
    LINK DEGREE _: 0.1
    LINK DEGREE _ EDGE: 0.1
    LINK _: 0.1
    LINK _ EDGE: 0.1
    LINK quite _: 0.1
    LINK ~ DEGREE _: 0.1
    NOUN ~ _: -0.2
    NOUN-OR-VERB ~ _: -0.3
    OF ~ _: -0.1
    OTHER _: -0.2
    OTHER ~ _: -0.4
    PAST ~ _: -0.2
    POSSESSIVE POSSESSIVE _: 0.2
    POSSESSIVE POSSESSIVE _ EDGE: 0.2
    POSSESSIVE _: 0.2
    POSSESSIVE _ EDGE: 0.2
    POSSESSIVE _LOWER: 0.1
    POSSESSIVE heart's _: 0.2
    POSSESSIVE ~ POSSESSIVE _: 0.2
    POSSESSIVE ~ _: 0.2
    PREPOSITION ~ _: -0.4
    QUANTIFIER _: -0.2
    THE ~ _: -0.2
    TO POSSESSIVE POSSESSIVE _: 0.2
    TO ~ POSSESSIVE _: 0.2
    TO ~ _: 0.1
    WE BE _: 0.3
    WE LINK _: 0.1
    WE LINK _ EDGE: 0.1
    WE feel _: 0.1
    WE ~ BE _: 0.3
    WE ~ LINK _: 0.1
    _: -0.4
    _ EDGE: 0.2
    _ EDGE EDGE: 0.2
    _ ~ ADJECTIVE: -0.1
    _ ~ BE: -0.2
    _ ~ ENDS-IN-S: -0.3
    _ ~ NOUN: -0.2
    _ ~ NUMBER: -0.2
    _ ~ OTHER: -0.3
    _ ~ PAST: -0.2
    _ ~ PAUSE: -0.2
    _ ~ PLURAL: -0.4
    feel _: 0.1
    feel _ EDGE: 0.1
    heart's _: 0.2
    heart's _ EDGE: 0.2
    i LINK _: 0.1
    quite _: 0.1
    quite _ EDGE: 0.1
    seemed DEGREE _: 0.1
    your POSSESSIVE _: 0.2
  content/adjective/adjective:
    _: -0.1
  content/adjective/verb:
    _: -0.3
  content/noun:
    ADJECTIVE ~ _: 0.4
    AN ~ _: 0.1
    BE _: -0.3
    DEGREE _: -0.1
    DEGREE _ EDGE: -0.1
    EDGE WE BE _: -0.3
    EDGE WE LINK _: -0.1
    EDGE ~ BE _: -0.3
    EDGE ~ DEGREE _: -0.1
    EDGE ~ LINK _: -0.1
    EDGE ~ POSSESSIVE _: -0.2
    EDGE ~ QUANTIFIER _: 0.2
    EDGE ~ _: -0.2
    ENDS-IN-S ~ _: 0.2
    HE LINK DEGREE _: -0.1
    HE ~ DEGREE _: -0.1
    HE ~ _: -0.6
    LINK DEGREE _: -0.1
    LINK DEGREE _ EDGE: -0.1
    LINK _: -0.1
    LINK _ EDGE: -0.1
    LINK quite _: -0.1
    LINK ~ DEGREE _: -0.1
    NOUN ~ _: 0.2
    NOUN-OR-VERB ~ _: 0.3
    OF ~ _: 0.1
    OTHER _: 0.2
    OTHER ~ _: 0.4
    PAST ~ _: 0.2
    POSSESSIVE POSSESSIVE _: -0.2
    POSSESSIVE POSSESSIVE _ EDGE: -0.2
    POSSESSIVE _: -0.2
    POSSESSIVE _ EDGE: -0.2
    POSSESSIVE _LOWER: -0.1
    POSSESSIVE heart's _: -0.2
    POSSESSIVE ~ POSSESSIVE _: -0.2
    POSSESSIVE ~ _: -0.2
    PREPOSITION ~ _: 0.4
    QUANTIFIER _: 0.2
    THE ~ _: 0.2
    TO POSSESSIVE POSSESSIVE _: -0.2
    TO ~ POSSESSIVE _: -0.2
    TO ~ _: -0.1
    WE BE _: -0.3
    WE LINK _: -0.1
    WE LINK _ EDGE: -0.1
    WE feel _: -0.1
    WE ~ BE _: -0.3
    WE ~ LINK _: -0.1
    _: 0.4
    _ EDGE: -0.2
    _ EDGE EDGE: -0.2
    _ ~ ADJECTIVE: 0.1
    _ ~ BE: 0.2
    _ ~ ENDS-IN-S: 0.3
    _ ~ NOUN: 0.2
    _ ~ NUMBER: 0.2
    _ ~ OTHER: 0.3
    _ ~ PAST: 0.2
    _ ~ PAUSE: 0.2
    _ ~ PLURAL: 0.4
    feel _: -0.1
    feel _ EDGE: -0.1
    heart's _: -0.2
    heart's _ EDGE: -0.2
    i LINK _: -0.1
    quite _: -0.1
    quite _ EDGE: -0.1
    seemed DEGREE _: -0.1
    your POSSESSIVE _: -0.2
  contest/noun:
    PREPOSITION ~ _: 0.6
    TO _: -0.2
    _: 0.9
    to _: -0.2
  contest/verb:
    PREPOSITION ~ _: -0.6
    TO _: 0.2
    _: -0.9
    to _: 0.2
  contract/noun:
    _: 0.4
    _ PREPOSITION: 0.8
  contract/verb:
    _: -0.4
    _ PREPOSITION: -0.8
  contracts/noun:
    EDGE ~ OTHER _: -0.1
    EDGE ~ _: -0.1
    NOUN OTHER _: -0.1
    NOUN OTHER _ EDGE: -0.1
    NOUN muscle _: -0.1
    NOUN ~ OTHER _: -0.1
    NOUN ~ _: -0.1
    OTHER _: -0.1
    OTHER _ EDGE: -0.1
    THE NOUN OTHER _: -0.1
    THE ~ OTHER _: -0.1
    THE ~ _: -0.1
    _: -0.4
    _ EDGE: -0.1
    _ EDGE EDGE: -0.1
    heart OTHER _: -0.1
    muscle _: -0.1
    muscle _ EDGE: -0.1
  contracts/verb:
    EDGE ~ OTHER _: 0.1
    EDGE ~ _: 0.1
    NOUN OTHER _: 0.1
    NOUN OTHER _ EDGE: 0.1
    NOUN muscle _: 0.1
    NOUN ~ OTHER _: 0.1
    NOUN ~ _: 0.1
    OTHER _: 0.1
    OTHER _ EDGE: 0.1
    THE NOUN OTHER _: 0.1
    THE ~ OTHER _: 0.1
    THE ~ _: 0.1
    _: 0.4
    _ EDGE: 0.1
    _ EDGE EDGE: 0.1
    heart OTHER _: 0.1
    muscle _: 0.1
    muscle _ EDGE: 0.1
  contrast/noun:
    EDGE ~ _: 0.3
    _: 1.2
  contrast/verb:
    EDGE ~ _: -0.3
    _: -1.2
  converse/noun:
    AND OTHER _: -0.2
    AND leoben _: -0.2
    AND ~ _: -0.3
    AS ~ _: -0.1
    CAPITAL _LOWER: -0.2
    EDGE EDGE EDGE _: 0.1
    EDGE EDGE _: 0.1
    EDGE _: 0.1
    EDGE ~ _: -0.3
    NOUN-OR-VERB ~ _: -0.4
    OTHER AND OTHER _: -0.2
    OTHER ~ _: 0.1
    THE _: 0.3
    THE ~ _: -0.5
    TO ~ _: -0.4
    _: 0.1
    _ EDGE: -0.3
    _ EDGE EDGE: -0.3
    _ PREPOSITION: -0.4
    _ PREPOSITION CAPITAL: -0.2
    _ about: -0.2
    _ with: -0.1
    _ ~ LINK: -0.2
    _ ~ NUMBER: 0.3
    _CAPITAL: 0.2
    _LOWER: -0.5
    and OTHER _: -0.2
    leoben _: -0.2
    the _: 0.3
  converse/noun/adjective:
    _: 0.5
  converse/noun/noun:
    _: -0.4
  converse/verb:
    AND OTHER _: 0.2
    AND leoben _: 0.2
    AND ~ _: 0.3
    AS ~ _: 0.1
    CAPITAL _LOWER: 0.2
    EDGE EDGE EDGE _: -0.1
    EDGE EDGE _: -0.1
    EDGE _: -0.1
    EDGE ~ CAPITAL _: 0.2
    EDGE ~ _: 0.3
    NOUN-OR-VERB ~ _: 0.4
    OTHER AND OTHER _: 0.2
    OTHER ~ _: -0.1
    THE _: -0.3
    THE ~ _: 0.5
    TO ~ _: 0.4
    _: -0.1
    _ EDGE: 0.3
    _ EDGE EDGE: 0.3
    _ PREPOSITION: 0.4
    _ PREPOSITION CAPITAL: 0.2
    _ about: 0.2
    _ with: 0.1
    _ ~ LINK: 0.2
    _ ~ NUMBER: -0.3
    _CAPITAL: -0.2
    _LOWER: 0.5
    and OTHER _: 0.2
    leoben _: 0.2
    the _: -0.3
  convert/noun:
    AN ~ _: 0.4
    CAPITAL ~ CAPITAL _: 0.5
    PAUSE ~ CAPITAL _: 0.5
    TO ~ _: -0.5
    _: -0.2
    _ ~ EDGE: -0.2
  convert/verb:
    AN ~ _: -0.4
    CAPITAL ~ CAPITAL _: -0.5
    PAUSE ~ CAPITAL _: -0.5
    TO ~ _: 0.5
    _: 0.2
    _ ~ EDGE: 0.2
  converts/noun:
    _: -0.2
  converts/verb:
    _: 0.2
  convict/noun:
    CONJUNCTION ~ _: -0.6
    TO _: -0.6
    _: 0.9
    to _: -0.6
  convict/verb:
    CONJUNCTION ~ _: 0.6
    TO _: 0.6
    _: -0.9
    to _: 0.6
  coordinate/noun:
    ADJECTIVE ~ _: 0.3
    AND ~ _: -0.3
    EDGE ~ NUMBER _: 0.2
    EDGE ~ _: 0.4
    NUMBER _: 0.2
    OTHER ~ AND _: -0.3
    OTHER ~ TO _: -0.1
    OTHER ~ _: -0.4
    PLURAL ~ _: 0.2
    PREPOSITION ~ _: 0.6
    TO _: -0.3
    _ PLURAL: -0.3
    _ ~ ADJECTIVE: 0.5
    _ ~ AND: -0.3
    _ ~ NUMBER: 0.3
    _ ~ THE: 0.4
    and _: -0.3
    to _: -0.3
  coordinate/noun/adjective:
    _: 0.8
  coordinate/noun/noun:
    _: -0.7
  coordinate/verb:
    ADJECTIVE ~ _: -0.3
    AND ~ _: 0.3
    EDGE ~ NUMBER _: -0.2
    EDGE ~ _: -0.4
    NUMBER _: -0.2
    OTHER ~ AND _: 0.3
    OTHER ~ TO _: 0.1
    OTHER ~ _: 0.4
    PLURAL ~ _: -0.2
    PREPOSITION ~ _: -0.6
    TO _: 0.3
    _ PLURAL: 0.3
    _ ~ ADJECTIVE: -0.5
    _ ~ AND: 0.3
    _ ~ NUMBER: -0.3
    _ ~ THE: -0.4
    and _: 0.3
    to _: 0.3
  coordinates/noun:
    _: 0.2
  coordinates/verb:
    _: -0.2
  correlate/noun:
    HAVE ~ _: 0.4
    PAST ~ _: -0.2
    PLURAL ~ _: -0.2
    PREPOSITION ~ _: -0.1
    WE ~ _: 0.3
    _: -0.1
    _ PREPOSITION: -0.1
    _ analytics: 0.3
    _ with: -0.2
    _ ~ AND: 0.3
    _ ~ EDGE: -0.1
    _ ~ ENDS-IN-S: -0.2
    _ ~ NOUN: -0.3
    _ ~ NOUN-OR-VERB: -0.2
    _ ~ PREPOSITION: -0.1
    _ ~ WE: 0.3
    _LOWER: -0.2
  correlate/verb:
    HAVE ~ _: -0.4
    PAST ~ _: 0.2
    PLURAL ~ _: 0.2
    PREPOSITION ~ _: 0.1
    WE ~ _: -0.3
    _: 0.1
    _ PREPOSITION: 0.1
    _ analytics: -0.3
    _ with: 0.2
    _ ~ AND: -0.3
    _ ~ EDGE: 0.1
    _ ~ ENDS-IN-S: 0.2
    _ ~ NOUN: 0.3
    _ ~ NOUN-OR-VERB: 0.2
    _ ~ PREPOSITION: 0.1
    _ ~ WE: -0.3
    _LOWER: 0.2
  crooked/adjective:
    _: 0.2
  crooked/verb:
    _: -0.2
  decrease/noun:
    ADJECTIVE ~ _: -0.5
    AN ~ _: 0.6
    MODAL ~ _: -0.1
    NUMBER ~ _: 0.4
    TO ~ _: -0.2
    _: 0.4
    _ PREPOSITION: 0.4
    _ in: 0.5
    _ ~ EDGE: -0.3
    _ ~ OTHER: -0.2
    _ ~ VERB: -0.2
  decrease/verb:
    ADJECTIVE ~ _: 0.5
    AN ~ _: -0.6
    MODAL ~ _: 0.1
    NUMBER ~ _: -0.4
    TO ~ _: 0.2
    _: -0.4
    _ PREPOSITION: -0.4
    _ in: -0.5
    _ ~ EDGE: 0.3
    _ ~ OTHER: 0.2
    _ ~ VERB: 0.2
  defect/noun:
    AGENT ~ _: -0.9
    CAPITAL ~ _: -0.4
    EDGE ~ _: 0.5
    OTHER ~ TO _: -0.3
    OTHER ~ _: -0.1
    PAST ~ TO _: -0.2
    PAST ~ _: -0.3
    TO _: -0.3
    TO _LOWER: -0.2
    _: 0.6
    to _: -0.3
  defect/verb:
    AGENT ~ _: 0.9
    CAPITAL ~ _: 0.4
    EDGE ~ _: -0.5
    OTHER ~ TO _: 0.3
    OTHER ~ _: 0.1
    PAST ~ TO _: 0.2
    PAST ~ _: 0.3
    TO _: 0.3
    TO _LOWER: 0.2
    _: -0.6
    to _: 0.3
  degenerate/adjective:
    CONJUNCTION ~ ENDS-IN-S _: -0.3
    EDGE ~ ENDS-IN-S _: -0.4
    ENDS-IN-S _: -0.4
    ENDS-IN-S _LOWER: -0.2
    THE ~ ENDS-IN-S _: -0.1
    _: 0.4
    _ ~ AN: -0.2
    _ ~ PLURAL: 0.3
  degenerate/adjective/adjective:
    _: 0.7
  degenerate/adjective/noun:
    _: -0.3
  degenerate/verb:
    CONJUNCTION ~ ENDS-IN-S _: 0.3
    EDGE ~ ENDS-IN-S _: 0.4
    ENDS-IN-S _: 0.4
    ENDS-IN-S _LOWER: 0.2
    THE ~ ENDS-IN-S _: 0.1
    _: -0.4
    _ ~ AN: 0.2
    _ ~ PLURAL: -0.3
  delegate/noun:
    EDGE VERB TO _: -0.1
    EDGE ~ TO _: -0.2
    TO _: -0.4
    TO _ EDGE: -0.1
    TO _LOWER: -0.1
    VERB TO _: -0.1
    VERB TO _ EDGE: -0.1
    VERB to _: -0.1
    VERB ~ TO _: -0.2
    VERB ~ _: -0.1
    _: 1.0
    _ EDGE: -0.1
    _ EDGE EDGE: -0.1
    _ ~ CAPITAL: 0.2
    _ ~ PREPOSITION: 0.2
    _ ~ THE: 0.3
    learn TO _: -0.1
    to _: -0.4
    to _ EDGE: -0.1
  delegate/verb:
    EDGE VERB TO _: 0.1
    EDGE ~ TO _: 0.2
    TO _: 0.4
    TO _ EDGE: 0.1
    TO _LOWER: 0.1
    VERB TO _: 0.1
    VERB TO _ EDGE: 0.1
    VERB to _: 0.1
    VERB ~ TO _: 0.2
    VERB ~ _: 0.1
    _: -1.0
    _ EDGE: 0.1
    _ EDGE EDGE: 0.1
    _ ~ CAPITAL: -0.2
    _ ~ PREPOSITION: -0.2
    _ ~ THE: -0.3
    learn TO _: 0.1
    to _: 0.4
    to _ EDGE: 0.1
  deliberate/adjective:
    _: 1.2
  deliberate/verb:
    _: -1.2
  desert/noun:
    EDGE PLURAL WHO _: -0.1
    EDGE ~ WHO _: -0.1
    OTHER ~ _: 0.3
    PLURAL WHO _: -0.1
    PLURAL WHO _ BE: -0.1
    PLURAL who _: -0.1
    PLURAL ~ WHO _: -0.1
    PLURAL ~ _: -0.1
    THE ~ _: 0.3
    WHO _: -0.1
    WHO _ BE: -0.1
    WHO _ are: -0.1
    _: 1.2
    _ BE: -0.1
    _ BE PAST: -0.1
    _ BE punished: -0.1
    _ are: -0.1
    _ are PAST: -0.1
    _ ~ OTHER: 0.2
    soldiers WHO _: -0.1
    who _: -0.1
    who _ BE: -0.1
  desert/verb:
    EDGE PLURAL WHO _: 0.1
    EDGE ~ WHO _: 0.1
    OTHER ~ _: -0.3
    PLURAL WHO _: 0.1
    PLURAL WHO _ BE: 0.1
    PLURAL who _: 0.1
    PLURAL ~ WHO _: 0.1
    PLURAL ~ _: 0.1
    THE ~ _: -0.3
    WHO _: 0.1
    WHO _ BE: 0.1
    WHO _ are: 0.1
    _: -1.2
    _ BE: 0.1
    _ BE PAST: 0.1
    _ BE punished: 0.1
    _ are: 0.1
    _ are PAST: 0.1
    _ ~ OTHER: -0.2
    soldiers WHO _: 0.1
    who _: 0.1
    who _ BE: 0.1
  deviate/noun:
    NUMBER ~ _: -0.2
    OTHER ~ _: -0.2
    PAST ~ _: -0.2
    _: -0.7
    _ PREPOSITION: -0.3
    _ from: -0.3
    _ ~ ADJECTIVE: -0.2
    _ ~ AN: -0.1
    _ ~ NOUN: -0.2
    _LOWER: -0.1
  deviate/verb:
    NUMBER ~ _: 0.2
    OTHER ~ _: 0.2
    PAST ~ _: 0.2
    _: 0.7
    _ PREPOSITION: 0.3
    _ from: 0.3
    _ ~ ADJECTIVE: 0.2
    _ ~ AN: 0.1
    _ ~ NOUN: 0.2
    _LOWER: 0.1
  diagnoses/noun:
    EDGE ENDS-IN-S PAUSE _: -0.1
    EDGE ~ PAUSE _: -0.2
    EDGE ~ _: -0.1
    ENDS-IN-S PAUSE _: -0.1
    ENDS-IN-S PAUSE _ AND: -0.1
    ENDS-IN-S ~ PAUSE _: -0.1
    NUMBER ~ _: 0.4
    PAUSE _: -0.2
    PAUSE _ AND: -0.1
    PAUSE _ and: -0.1
    PAUSE _LOWER: -0.2
    _: 0.4
    _ AND: -0.3
    _ AND ENDS-IN-S: -0.3
    _ AND mitigates: -0.3
    _ and: -0.3
    _ and ENDS-IN-S: -0.3
    _ ~ AS: -0.5
    _ ~ ENDS-IN-S: -0.1
    _ ~ NOUN-OR-VERB: -0.2
    _ ~ THESE: 0.3
    detects PAUSE _: -0.1
  diagnoses/verb:
    EDGE ENDS-IN-S PAUSE _: 0.1
    EDGE ~ PAUSE _: 0.2
    EDGE ~ _: 0.1
    ENDS-IN-S PAUSE _: 0.1
    ENDS-IN-S PAUSE _ AND: 0.1
    ENDS-IN-S ~ PAUSE _: 0.1
    NUMBER ~ _: -0.4
    PAUSE _: 0.2
    PAUSE _ AND: 0.1
    PAUSE _ and: 0.1
    PAUSE _LOWER: 0.2
    _: -0.4
    _ AND: 0.3
    _ AND ENDS-IN-S: 0.3
    _ AND mitigates: 0.3
    _ and: 0.3
    _ and ENDS-IN-S: 0.3
    _ ~ AS: 0.5
    _ ~ ENDS-IN-S: 0.1
    _ ~ NOUN-OR-VERB: 0.2
    _ ~ THESE: -0.3
    detects PAUSE _: 0.1
  diffuse/adjective:
    ADVERB _: -0.3
    AN ~ _: -0.1
    AND ~ _: -0.4
    EDGE EDGE EDGE _: 0.2
    EDGE EDGE _: 0.2
    EDGE _: 0.2
    EDGE ~ AND _: 0.2
    EDGE ~ NOUN-OR-VERB _: -0.1
    ENDS-IN-Y ~ _: -0.2
    NOUN ~ NOUN-OR-VERB _: -0.1
    NOUN ~ _: -0.3
    NOUN-OR-VERB _: -0.1
    NOUN-OR-VERB _ x-ray: -0.1
    OF ~ _: 0.3
    OTHER TO NOUN-OR-VERB _: -0.1
    OTHER ~ NOUN-OR-VERB _: -0.1
    OTHER ~ _: -0.2
    PREPOSITION ~ AND _: 0.1
    PREPOSITION ~ _: 0.5
    QUANTIFIER ~ _: -0.5
    THAT ~ NOUN-OR-VERB _: -0.1
    THAT ~ _: -0.1
    THE ~ NOUN-OR-VERB _: -0.1
    TO NOUN-OR-VERB _: -0.1
    TO _: -0.2
    TO measure _: -0.1
    TO ~ NOUN-OR-VERB _: -0.1
    TO ~ _: -0.1
    WAS ~ NOUN-OR-VERB _: -0.1
    _: -0.1
    _ ADJECTIVE: 0.3
    _ OTHER: 0.2
    _ PREPOSITION: -0.3
    _ x-ray: -0.1
    _ x-ray NOUN: -0.1
    _ ~ AN: -0.3
    _ ~ NUMBER: -0.1
    _ ~ OTHER: -0.1
    _ ~ THE: 0.2
    _ ~ WAS: -0.1
    _LOWER: -0.1
    measure _: -0.1
    to NOUN-OR-VERB _: -0.1
    to _: -0.2
  diffuse/verb:
    ADVERB _: 0.3
    AN ~ _: 0.1
    AND ~ _: 0.4
    EDGE EDGE EDGE _: -0.2
    EDGE EDGE _: -0.2
    EDGE _: -0.2
    EDGE ~ AND _: -0.2
    EDGE ~ NOUN-OR-VERB _: 0.1
    ENDS-IN-Y ~ _: 0.2
    NOUN ~ NOUN-OR-VERB _: 0.1
    NOUN ~ _: 0.3
    NOUN-OR-VERB _: 0.1
    NOUN-OR-VERB _ x-ray: 0.1
    OF ~ _: -0.3
    OTHER TO NOUN-OR-VERB _: 0.1
    OTHER ~ NOUN-OR-VERB _: 0.1
    OTHER ~ _: 0.2
    PREPOSITION ~ AND _: -0.1
    PREPOSITION ~ _: -0.5
    QUANTIFIER ~ _: 0.5
    THAT ~ NOUN-OR-VERB _: 0.1
    THAT ~ _: 0.1
    THE ~ NOUN-OR-VERB _: 0.1
    TO NOUN-OR-VERB _: 0.1
    TO _: 0.2
    TO measure _: 0.1
    TO ~ NOUN-OR-VERB _: 0.1
    TO ~ _: 0.1
    WAS ~ NOUN-OR-VERB _: 0.1
    _: 0.1
    _ ADJECTIVE: -0.3
    _ OTHER: -0.2
    _ PREPOSITION: 0.3
    _ x-ray: 0.1
    _ x-ray NOUN: 0.1
    _ ~ AN: 0.3
    _ ~ NUMBER: 0.1
    _ ~ OTHER: 0.1
    _ ~ THE: -0.2
    _ ~ WAS: 0.1
    _LOWER: 0.1
    measure _: 0.1
    to NOUN-OR-VERB _: 0.1
    to _: 0.2
  digest/noun:
    _: 0.1
  digest/verb:
    _: -0.1
  discard/noun:
    ADVERB _: -0.3
    AND _: -0.4
    EDGE ~ _: -0.6
    THE _: 0.3
    _: 0.5
    _ ENDS-IN-S: -0.3
    the _: 0.3
  discard/verb:
    ADVERB _: 0.3
    AND _: 0.4
    EDGE ~ _: 0.6
    THE _: -0.3
    _: -0.5
    _ ENDS-IN-S: 0.3
    the _: -0.3
  discharge/noun:
    ENDS-IN-NT ~ _: -0.2
    ENDS-IN-S ~ _: -0.5
    OTHER ~ AND _: -0.5
    _: 1.0
    _ TO: -0.2
    _ TO THE: -0.2
    _ TO the: -0.2
    _ to: -0.2
    _ to THE: -0.2
    and _: -0.6
    lek _: -0.2
    lek _ TO: -0.2
  discharge/verb:
    ENDS-IN-NT ~ _: 0.2
    ENDS-IN-S ~ _: 0.5
    OTHER ~ AND _: 0.5
    _: -1.0
    _ TO: 0.2
    _ TO THE: 0.2
    _ TO the: 0.2
    _ to: 0.2
    _ to THE: 0.2
    and _: 0.6
    lek _: 0.2
    lek _ TO: 0.2
  discount/noun:
    OTHER ~ _: 0.5
    THE ~ _: 0.5
    _: 0.9
  discount/verb:
    OTHER ~ _: -0.5
    THE ~ _: -0.5
    _: -0.9
  document/noun:
    PAST ~ _: -0.2
    THE ~ _: 0.5
    TO ~ _: -0.6
    _: -0.1
  document/verb:
    PAST ~ _: 0.2
    THE ~ _: -0.5
    TO ~ _: 0.6
    _: 0.1
  dogged/adjective:
    _: 0.7
  dogged/verb:
    _: -0.7
  dove/bird:
    OTHER OTHER _ PAUSE: -0.2
    OTHER sub _: -0.2
    THE ~ _: -0.1
    _: 0.1
    _ PAST: 0.4
    _ PAUSE ADVERB: -0.2
    _ PAUSE probably: -0.2
    _ PREPOSITION: -0.5
    _ PREPOSITION THE: -0.2
    _ PREPOSITION the: -0.2
    _ for: -0.5
    _ ~ AND: 0.3
    _ ~ BE: 0.2
    _ ~ CAPITAL: -0.1
    _ ~ NOUN: 0.8
    _ ~ OF: 0.7
    sub _: -0.2
    sub _ PAUSE: -0.2
    turtle _: 0.3
    unknown OTHER _: -0.2
  dove/verb:
    OTHER OTHER _ PAUSE: 0.2
    OTHER sub _: 0.2
    THE ~ _: 0.1
    _: -0.1
    _ PAST: -0.4
    _ PAUSE ADVERB: 0.2
    _ PAUSE probably: 0.2
    _ PREPOSITION: 0.5
    _ PREPOSITION THE: 0.2
    _ PREPOSITION the: 0.2
    _ for: 0.5
    _ ~ AND: -0.3
    _ ~ BE: -0.2
    _ ~ CAPITAL: 0.1
    _ ~ NOUN: -0.8
    _ ~ OF: -0.7
    sub _: 0.2
    sub _ PAUSE: 0.2
    turtle _: -0.3
    unknown OTHER _: 0.2
  duplicate/noun:
    ADJECTIVE ~ TO _: -0.2
    OF ~ TO _: -0.3
    THE ~ TO _: -0.3
    THE ~ _: -0.2
    TO _: -0.1
    WAS ~ TO _: -0.2
    _: 0.7
    _ ~ ENDS-IN-S: 0.5
    to _: -0.1
  duplicate/noun/adjective:
    _: 0.5
  duplicate/noun/noun:
    _: 0.2
  duplicate/verb:
    ADJECTIVE ~ TO _: 0.2
    OF ~ TO _: 0.3
    THE ~ TO _: 0.3
    THE ~ _: 0.2
    TO _: 0.1
    WAS ~ TO _: 0.2
    _: -0.7
    _ ~ ENDS-IN-S: -0.5
    to _: 0.1
  elaborate/adjective:
    _: 0.8
  elaborate/verb:
    _: -0.8
  entrance/noun:
    _: 1.7
    _ ~ EDGE: 0.4
  entrance/verb:
    _: -1.7
    _ ~ EDGE: -0.4
  escort/noun:
    EDGE EDGE OTHER _: -0.2
    EDGE OTHER _: -0.2
    EDGE OTHER _ YOU: -0.2
    EDGE i'll _: -0.2
    EDGE ~ OTHER _: -0.1
    OTHER _: -0.1
    OTHER _ YOU: -0.2
    OTHER _ you: -0.2
    _: 0.7
    _ YOU: -0.2
    _ YOU TO: -0.2
    _ YOU to: -0.2
    _ you: -0.2
    _ you TO: -0.2
    _ ~ ING: 0.4
    _ ~ PREPOSITION: 0.3
    _ ~ TO: -0.6
    i'll _: -0.2
    i'll _ YOU: -0.2
  escort/verb:
    EDGE EDGE OTHER _: 0.2
    EDGE OTHER _: 0.2
    EDGE OTHER _ YOU: 0.2
    EDGE i'll _: 0.2
    EDGE ~ OTHER _: 0.1
    OTHER _: 0.1
    OTHER _ YOU: 0.2
    OTHER _ you: 0.2
    _: -0.7
    _ YOU: 0.2
    _ YOU TO: 0.2
    _ YOU to: 0.2
    _ you: 0.2
    _ you TO: 0.2
    _ ~ ING: -0.4
    _ ~ PREPOSITION: -0.3
    _ ~ TO: 0.6
    i'll _: 0.2
    i'll _ YOU: 0.2
  estimate/noun:
    ADJECTIVE ~ _: -0.2
    AND ~ _: -0.1
    EDGE QUANTIFIER ENDS-IN-S _: 0.2
    ENDS-IN-S _ ENDS-IN-S: 0.2
    ENDS-IN-S _ upwards: 0.2
    NOUN ~ _: -0.3
    NUMBER ~ _: 0.3
    QUANTIFIER ENDS-IN-S _: 0.2
    QUANTIFIER ENDS-IN-S _ ENDS-IN-S: 0.2
    QUANTIFIER sources _: 0.2
    THE ~ _: 0.3
    _: 0.4
    _ ENDS-IN-S: 0.2
    _ ENDS-IN-S OF: 0.2
    _ ENDS-IN-S of: 0.2
    _ PREPOSITION: -0.3
    _ PREPOSITION NUMBER: -0.3
    _ THAT: -0.3
    _ THAT PREPOSITION: -0.3
    _ THAT in: -0.2
    _ that: -0.3
    _ that PREPOSITION: -0.3
    _ upwards: 0.2
    _ upwards OF: 0.2
    _ ~ OTHER: -0.3
    _ ~ WAS: -0.1
    other ENDS-IN-S _: 0.2
    sources _ ENDS-IN-S: 0.2
  estimate/verb:
    ADJECTIVE ~ _: 0.2
    AND ~ _: 0.1
    EDGE QUANTIFIER ENDS-IN-S _: -0.2
    ENDS-IN-S _ ENDS-IN-S: -0.2
    ENDS-IN-S _ upwards: -0.2
    NOUN ~ _: 0.3
    NUMBER ~ _: -0.3
    QUANTIFIER ENDS-IN-S _: -0.2
    QUANTIFIER ENDS-IN-S _ ENDS-IN-S: -0.2
    QUANTIFIER sources _: -0.2
    THE ~ _: -0.3
    _: -0.4
    _ ENDS-IN-S: -0.2
    _ ENDS-IN-S OF: -0.2
    _ ENDS-IN-S of: -0.2
    _ PREPOSITION: 0.3
    _ PREPOSITION NUMBER: 0.3
    _ THAT: 0.3
    _ THAT PREPOSITION: 0.3
    _ THAT in: 0.2
    _ that: 0.3
    _ that PREPOSITION: 0.3
    _ upwards: -0.2
    _ upwards OF: -0.2
    _ ~ OTHER: 0.3
    _ ~ WAS: 0.1
    other ENDS-IN-S _: -0.2
    sources _ ENDS-IN-S: -0.2
  excuse/noun:
    ADJECTIVE ~ _: -0.2
    CONJUNCTION HAVE TO _: 0.2
    CONJUNCTION ~ TO _: 0.2
    CONJUNCTION ~ _: 0.2
    DEGREE ~ TO _: 0.2
    DEGREE ~ _: 0.2
    EDGE ~ TO _: 0.2
    HAVE TO _: 0.2
    HAVE TO _ OBJECT: 0.2
    HAVE to _: 0.2
    HAVE ~ TO _: 0.2
    HAVE ~ _: 0.3
    ING ~ _: -0.1
    NOUN ~ _: -0.3
    PAST ~ TO _: 0.2
    TO _ OBJECT: 0.2
    TO _ himself: 0.2
    _: 0.1
    _ ADJECTIVE: -0.2
    _ OBJECT: -0.4
    _ OBJECT EDGE: -0.1
    _ OBJECT because: 0.2
    _ himself: 0.2
    _ himself CONJUNCTION: 0.2
    _ me: -0.5
    _ me EDGE: -0.1
    _ ~ BE: -0.3
    _ ~ EDGE: -0.1
    _ ~ NOUN-OR-VERB: 0.4
    _ ~ WAS: 0.3
    _CAPITAL: -0.4
    _LOWER: 0.5
    had TO _: 0.2
    to _ OBJECT: 0.2
  excuse/verb:
    ADJECTIVE ~ _: 0.2
    CONJUNCTION HAVE TO _: -0.2
    CONJUNCTION ~ TO _: -0.2
    CONJUNCTION ~ _: -0.2
    DEGREE ~ TO _: -0.2
    DEGREE ~ _: -0.2
    EDGE ~ TO _: -0.2
    HAVE TO _: -0.2
    HAVE TO _ OBJECT: -0.2
    HAVE to _: -0.2
    HAVE ~ TO _: -0.2
    HAVE ~ _: -0.3
    ING ~ _: 0.1
    NOUN ~ _: 0.3
    PAST ~ TO _: -0.2
    TO _ OBJECT: -0.2
    TO _ himself: -0.2
    _: -0.1
    _ ADJECTIVE: 0.2
    _ OBJECT: 0.4
    _ OBJECT EDGE: 0.1
    _ OBJECT because: -0.2
    _ himself: -0.2
    _ himself CONJUNCTION: -0.2
    _ me: 0.5
    _ me EDGE: 0.1
    _ ~ BE: 0.3
    _ ~ EDGE: 0.1
    _ ~ NOUN-OR-VERB: -0.4
    _ ~ WAS: -0.3
    _CAPITAL: 0.4
    _LOWER: -0.5
    had TO _: -0.2
    to _ OBJECT: -0.2
  excuses/noun:
    _: 0.3
  excuses/verb:
    _: -0.3
  expatriate/noun:
    _: 0.8
    _ ~ PREPOSITION: 0.3
  expatriate/noun/adjective:
    _: 0.3
  expatriate/noun/noun:
    _: 0.5
  expatriate/verb:
    _: -0.8
    _ ~ EDGE: -0.5
    _ ~ PREPOSITION: -0.3
  exploit/noun:
    ADJECTIVE ~ _: -0.2
    NOUN ~ _: -0.3
    PREPOSITION ~ _: -0.2
    _: 0.3
    _ PREPOSITION: 0.4
    _ ~ EDGE: -0.4
    _ ~ OTHER: 0.7
    _ ~ THE: 0.3
  exploit/verb:
    ADJECTIVE ~ _: 0.2
    NOUN ~ _: 0.3
    PREPOSITION ~ _: 0.2
    _: -0.3
    _ PREPOSITION: -0.4
    _ ~ EDGE: 0.4
    _ ~ OTHER: -0.7
    _ ~ THE: -0.3
  export/noun:
    AND _: 0.1
    BE _: -0.2
    BE _ TO: -0.2
    BE _ to: -0.2
    EDGE EDGE EDGE _: 0.2
    EDGE EDGE _: 0.2
    EDGE _: 0.2
    EDGE ~ BE _: -0.2
    EDGE ~ _: -0.1
    NUMBER ~ _: -0.1
    OTHER ~ AND _: 0.1
    OTHER ~ TO _: -0.3
    PAST israel _: -0.2
    THESE ~ BE _: -0.2
    _: 0.6
    _ ENDS-IN-S: -0.2
    _ ENDS-IN-S TO: -0.2
    _ ENDS-IN-S to: -0.2
    _ TO: -0.3
    _ TO fareast: -0.2
    _ goods: -0.2
    _ goods TO: -0.2
    _ to: -0.3
    _ ~ ADVERB: 0.1
    _ ~ EDGE: 0.4
    _ ~ NOUN-OR-VERB: -0.2
    _ ~ OTHER: -0.2
    _ ~ PAST: 0.3
    _ ~ TO: -0.4
    and _: 0.1
    are _: -0.2
    are _ TO: -0.2
    israel _: -0.2
    israel _ ENDS-IN-S: -0.2
    tiles BE _: -0.2
  export/verb:
    AND _: -0.1
    BE _: 0.2
    BE _ TO: 0.2
    BE _ to: 0.2
    EDGE EDGE EDGE _: -0.2
    EDGE EDGE _: -0.2
    EDGE _: -0.2
    EDGE ~ BE _: 0.2
    EDGE ~ _: 0.1
    NUMBER ~ _: 0.1
    OTHER ~ AND _: -0.1
    OTHER ~ TO _: 0.3
    PAST israel _: 0.2
    THESE ~ BE _: 0.2
    _: -0.6
    _ ENDS-IN-S: 0.2
    _ ENDS-IN-S TO: 0.2
    _ ENDS-IN-S to: 0.2
    _ TO: 0.3
    _ TO fareast: 0.2
    _ goods: 0.2
    _ goods TO: 0.2
    _ to: 0.3
    _ ~ ADVERB: -0.1
    _ ~ EDGE: -0.4
    _ ~ NOUN-OR-VERB: 0.2
    _ ~ OTHER: 0.2
    _ ~ PAST: -0.3
    _ ~ TO: 0.4
    and _: -0.1
    are _: 0.2
    are _ TO: 0.2
    israel _: 0.2
    israel _ ENDS-IN-S: 0.2
    tiles BE _: 0.2
  exports/noun:
    _: -0.4
  exports/verb:
    _: 0.4
  expose/noun:
    ADJECTIVE ~ _: -0.3
    NOUN ~ _: -0.2
    _: -1.1
    _ ~ EDGE: -0.3
  expose/verb:
    ADJECTIVE ~ _: 0.3
    NOUN ~ _: 0.2
    _: 1.1
    _ ~ EDGE: 0.3
  extract/noun:
    EDGE ~ _: 0.2
    OTHER _: 0.6
    TO _: -0.3
    _: 0.9
    _ ENDS-IN-S: -0.7
    _ ~ OTHER: 0.2
    _ ~ PREPOSITION: -0.4
    to _: -0.3
  extract/verb:
    EDGE ~ _: -0.2
    OTHER _: -0.6
    TO _: 0.3
    _: -0.9
    _ ENDS-IN-S: 0.7
    _ ~ OTHER: -0.2
    _ ~ PREPOSITION: 0.4
    to _: 0.3
  fragment/noun:
    EDGE ~ TO _: -0.3
    TO _: -0.3
    _: 1.1
    to _: -0.3
  fragment/verb:
    EDGE ~ TO _: 0.3
    TO _: 0.3
    _: -1.1
    to _: 0.3
  frequent/adjective:
    _: 0.6
  frequent/verb:
    _: -0.6
  graduate/noun:
    HE ~ _: 0.4
    _: 0.5
    _ ~ NOUN: 0.4
    _ ~ PREPOSITION: 0.4
  graduate/noun/adjective:
    _: 1.0
  graduate/noun/noun:
    _: -0.5
  graduate/verb:
    HE ~ _: -0.4
    _: -0.5
    _ ~ NOUN: -0.4
    _ ~ PREPOSITION: -0.4
  graduates/noun:
    _: 0.3
  graduates/verb:
    _: -0.3
  house/noun:
    _: 1.1
    _ ~ OTHER: 0.3
  house/verb:
    _: -1.1
    _ ~ OTHER: -0.3
  impact/noun:
    _: 0.7
    _ ~ OTHER: 0.7
  impact/verb:
    _: -0.7
    _ ~ OTHER: -0.7
  implant/noun:
    THE ~ TO _: -0.3
    TO _: -0.3
    _: 0.9
    to _: -0.3
  implant/verb:
    THE ~ TO _: 0.3
    TO _: 0.3
    _: -0.9
    to _: 0.3
  implement/noun:
    HE ~ _: 0.3
    TO _: -0.2
    _ PLURAL: 0.3
    _ PLURAL OF: 0.3
    _ PLURAL of: 0.3
    _ makers: 0.3
    _ makers OF: 0.3
    _LOWER: -0.3
    to _: -0.2
  implement/verb:
    HE ~ _: -0.3
    TO _: 0.2
    _ PLURAL: -0.3
    _ PLURAL OF: -0.3
    _ PLURAL of: -0.3
    _ makers: -0.3
    _ makers OF: -0.3
    _LOWER: 0.3
    to _: 0.2
  import/noun:
    AND _ oil: -0.3
    EDGE ~ TO _: -0.3
    ENDS-IN-S ~ _: 0.3
    NOUN ~ TO _: -0.3
    OTHER OTHER AND _: -0.3
    OTHER ~ TO _: -0.2
    TO _: -0.4
    TO _LOWER: -0.2
    WE ~ AND _: -0.3
    _: 0.9
    _ NOUN EDGE: -0.3
    _ oil: -0.3
    _ oil EDGE: -0.3
    _ ~ OTHER: 0.2
    to _: -0.4
    wine AND _: -0.3
  import/verb:
    AND _ oil: 0.3
    EDGE ~ TO _: 0.3
    ENDS-IN-S ~ _: -0.3
    NOUN ~ TO _: 0.3
    OTHER OTHER AND _: 0.3
    OTHER ~ TO _: 0.2
    TO _: 0.4
    TO _LOWER: 0.2
    WE ~ AND _: 0.3
    _: -0.9
    _ NOUN EDGE: 0.3
    _ oil: 0.3
    _ oil EDGE: 0.3
    _ ~ OTHER: -0.2
    to _: 0.4
    wine AND _: 0.3
  imports/noun:
    _: 0.1
  imports/verb:
    _: -0.1
  incense/noun:
    EDGE ~ _: 0.1
    ENDS-IN-S ~ _: 0.3
    _: 1.6
    _ ~ EDGE: 0.3
    _ ~ OTHER: 0.2
    _LOWER: 0.2
  incense/verb:
    EDGE ~ _: -0.1
    ENDS-IN-S ~ _: -0.3
    _: -1.6
    _ ~ EDGE: -0.3
    _ ~ OTHER: -0.2
    _LOWER: -0.2
  incline/noun:
    AGENT ~ OTHER _: -0.2
    AGENT ~ _: -0.2
    NOUN ~ OTHER _: -0.1
    OF THE OTHER _: -0.2
    OTHER _ PAUSE: -0.2
    OTHER _LOWER: -0.1
    OTHER ~ _: 0.1
    PREPOSITION ~ _: 0.4
    THE OTHER _ PAUSE: -0.2
    THE bit _: -0.2
    _: 0.7
    _ PAUSE: -0.2
    _ PAUSE THE: -0.2
    _ PAUSE the: -0.2
    _ ~ ADVERB: -0.2
    _ ~ NUMBER: 0.3
    _ ~ POSSESSIVE: -0.2
    _ ~ TO: -0.2
    _ ~ VERB-S: -0.2
    bit _: -0.2
    bit _ PAUSE: -0.2
  incline/verb:
    AGENT ~ OTHER _: 0.2
    AGENT ~ _: 0.2
    NOUN ~ OTHER _: 0.1
    OF THE OTHER _: 0.2
    OTHER _ PAUSE: 0.2
    OTHER _LOWER: 0.1
    OTHER ~ _: -0.1
    PREPOSITION ~ _: -0.4
    THE OTHER _ PAUSE: 0.2
    THE bit _: 0.2
    _: -0.7
    _ PAUSE: 0.2
    _ PAUSE THE: 0.2
    _ PAUSE the: 0.2
    _ ~ ADVERB: 0.2
    _ ~ NUMBER: -0.3
    _ ~ POSSESSIVE: 0.2
    _ ~ TO: 0.2
    _ ~ VERB-S: 0.2
    bit _: 0.2
    bit _ PAUSE: 0.2
  increase/noun:
    AN _: 0.1
    AND ~ _: -0.2
    EDGE ~ AN _: 0.1
    MODAL ~ _: -0.2
    NUMBER ~ _: 0.8
    OF ~ _: -0.4
    VERB ~ _: -0.2
    _ EDGE: 0.4
    _ EDGE EDGE: 0.4
    _ NOUN: -0.4
    _ PREPOSITION: 0.5
    _ in: 0.4
    _ ~ PREPOSITION: 0.5
    _ ~ THE: 0.3
    an _: 0.1
  increase/verb:
    AN _: -0.1
    AND ~ _: 0.2
    EDGE ~ AN _: -0.1
    MODAL ~ _: 0.2
    NUMBER ~ _: -0.8
    OF ~ _: 0.4
    VERB ~ _: 0.2
    _ EDGE: -0.4
    _ EDGE EDGE: -0.4
    _ NOUN: 0.4
    _ PREPOSITION: -0.5
    _ in: -0.4
    _ ~ PREPOSITION: -0.5
    _ ~ THE: -0.3
    an _: -0.1
  increases/noun:
    _: -0.1
  increases/verb:
    _: 0.1
  increment/noun:
    ADVERB _: -0.9
    ENDS-IN-S ~ _: -0.4
    OTHER _: 0.5
    THE ~ _: 0.8
    _: 0.4
    _ BY: -0.4
    _ NUMBER: 0.3
    _ PREPOSITION NUMBER: -0.1
    _ PREPOSITION zero: -0.1
    _ by: -0.4
    _ toward: -0.1
    _ toward NUMBER: -0.1
    _ ~ ADVERB: 0.4
    _ ~ NOUN: 0.3
    _ ~ NUMBER: -0.3
    _ ~ PAST: 0.3
    _ ~ PREPOSITION: 0.5
    _ ~ VERB: 0.3
  increment/verb:
    ADVERB _: 0.9
    ENDS-IN-S ~ _: 0.4
    OTHER _: -0.5
    THE ~ _: -0.8
    _: -0.4
    _ BY: 0.4
    _ NUMBER: -0.3
    _ PREPOSITION NUMBER: 0.1
    _ PREPOSITION zero: 0.1
    _ by: 0.4
    _ toward: 0.1
    _ toward NUMBER: 0.1
    _ ~ ADVERB: -0.4
    _ ~ NOUN: -0.3
    _ ~ NUMBER: 0.3
    _ ~ PAST: -0.3
    _ ~ PREPOSITION: -0.5
    _ ~ VERB: -0.3
  initiate/noun:
    _: -0.2
  initiate/verb:
    _: 0.2
  insert/noun:
    ADJECTIVE ~ AND _: 0.2
    AND ~ _: 0.4
    EDGE ~ OTHER _: -0.1
    EDGE ~ PAUSE _: -0.3
    EDGE ~ _: -0.7
    HAVE ~ _: -0.1
    OTHER _ OTHER: -0.2
    OTHER ~ PAUSE _: -0.3
    PAST ~ _: 0.4
    PAUSE _: -0.3
    PAUSE _ PAUSE: -0.1
    PAUSE _LOWER: -0.3
    PREPOSITION ~ AND _: 0.2
    PREPOSITION ~ _: 0.2
    QUANTIFIER ~ _: -0.5
    THE ~ AND _: 0.2
    THE ~ _: 0.3
    VERB ~ _: 0.4
    _: 0.5
    _ AND: -0.3
    _ PAUSE: -0.1
    _ PAUSE OTHER: -0.2
    _ PLURAL-OR-VERB: 0.4
    _ points: 0.4
    _ ~ ADJECTIVE: 0.3
    _ ~ ADVERB: 0.3
    _ ~ AN: 0.2
    _ ~ AND: -0.4
    _ ~ BE: 0.6
    _ ~ ENDS-IN-S: 0.1
    _ ~ NOUN-OR-VERB: -0.4
    _ ~ OTHER: -0.2
    _ ~ PAST: 0.3
    _ ~ PAUSE: -0.2
    _ ~ PLURAL: -0.1
    _ ~ POSSESSIVE: 0.5
    _ ~ PREPOSITION: -0.4
    _CAPITAL: -0.5
    _LOWER: 0.4
  insert/verb:
    ADJECTIVE ~ AND _: -0.2
    AND ~ _: -0.4
    EDGE ~ OTHER _: 0.1
    EDGE ~ PAUSE _: 0.3
    EDGE ~ _: 0.7
    HAVE ~ _: 0.1
    OTHER _ OTHER: 0.2
    OTHER ~ PAUSE _: 0.3
    PAST ~ _: -0.4
    PAUSE _: 0.3
    PAUSE _ PAUSE: 0.1
    PAUSE _LOWER: 0.3
    PREPOSITION ~ AND _: -0.2
    PREPOSITION ~ _: -0.2
    QUANTIFIER ~ _: 0.5
    THE ~ AND _: -0.2
    THE ~ _: -0.3
    VERB ~ _: -0.4
    _: -0.5
    _ AND: 0.3
    _ PAUSE: 0.1
    _ PAUSE OTHER: 0.2
    _ PLURAL-OR-VERB: -0.4
    _ points: -0.4
    _ ~ ADJECTIVE: -0.3
    _ ~ ADVERB: -0.3
    _ ~ AN: -0.2
    _ ~ AND: 0.4
    _ ~ BE: -0.6
    _ ~ ENDS-IN-S: -0.1
    _ ~ NOUN-OR-VERB: 0.4
    _ ~ OTHER: 0.2
    _ ~ PAST: -0.3
    _ ~ PAUSE: 0.2
    _ ~ PLURAL: 0.1
    _ ~ POSSESSIVE: -0.5
    _ ~ PREPOSITION: 0.4
    _CAPITAL: 0.5
    _LOWER: -0.4
  instrument/noun:
    EDGE ~ _: 0.2
    _: 1.4
    _ ~ EDGE: 0.3
  instrument/verb:
    EDGE ~ _: -0.2
    _: -1.4
    _ ~ EDGE: -0.3
  insult/noun:
    OTHER ~ _: -0.2
    TO _: -0.2
    TO ~ _: -0.4
    _: 0.3
    _ CAPITAL: -0.3
    _ TO: 0.3
    _ to: 0.3
    _ ~ DEGREE: -0.4
    to _: -0.2
  insult/verb:
    OTHER ~ _: 0.2
    TO _: 0.2
    TO ~ _: 0.4
    _: -0.3
    _ CAPITAL: 0.3
    _ TO: -0.3
    _ to: -0.3
    _ ~ DEGREE: 0.4
    to _: 0.2
  insults/noun:
    _: 0.2
  insults/verb:
    _: -0.2
  interchange/noun:
    EDGE ~ _: 0.3
    _: 1.9
  interchange/verb:
    EDGE ~ _: -0.3
    _: -1.9
  intimate/adjective:
    _: 1.4
  intimate/adjective/adjective:
    _: 1.2
  intimate/adjective/noun:
    _: 0.2
  intimate/verb:
    _: -1.4
  intrigue/noun:
    CONJUNCTION ~ TO _: 0.1
    EDGE ~ _: 0.3
    IT VERB-S TO _: 0.1
    IT ~ TO _: 0.1
    IT ~ _: 0.1
    VERB-S TO _: 0.1
    VERB-S to _: 0.1
    VERB-S ~ TO _: 0.1
    VERB-S ~ _: 0.2
    _: 0.8
    _ ~ ENDS-IN-S: 0.2
    _ ~ IT: 0.1
    _ ~ LET: 0.1
    _ ~ OTHER: 0.3
    comes TO _: 0.1
  intrigue/verb:
    CONJUNCTION ~ TO _: -0.1
    EDGE ~ _: -0.3
    IT VERB-S TO _: -0.1
    IT ~ TO _: -0.1
    IT ~ _: -0.1
    VERB-S TO _: -0.1
    VERB-S to _: -0.1
    VERB-S ~ TO _: -0.1
    VERB-S ~ _: -0.2
    _: -0.8
    _ ~ ENDS-IN-S: -0.2
    _ ~ IT: -0.1
    _ ~ LET: -0.1
    _ ~ OTHER: -0.3
    comes TO _: -0.1
  invalid/adjective:
    ADVERB _: 0.2
    AN _: -0.3
    AN _ EDGE: -0.3
    AN _ PREPOSITION: -0.2
    AS ~ AN _: -0.2
    CONJUNCTION ~ _: 0.2
    EDGE EDGE THE _: -0.1
    EDGE THE _: -0.1
    EDGE the _: -0.1
    EDGE ~ THE _: -0.1
    ENDS-IN-S ~ _: 0.3
    HE ~ _: -0.4
    HER ~ _: -0.3
    ING ~ POSSESSIVE _: -0.2
    LET ~ _: -0.3
    LINK AN _: -0.1
    LINK an _: -0.1
    LINK ~ AN _: -0.1
    LINK ~ _: -0.4
    NOUN ~ AN _: -0.3
    NOUN ~ _: -0.3
    NOUN-OR-VERB ~ _: -0.2
    NUMBER ~ _: 0.4
    OTHER _: 0.2
    OTHER ~ POSSESSIVE _: -0.2
    OTHER ~ _: 0.4
    PAST ~ POSSESSIVE _: -0.2
    PAST ~ _: 0.3
    PLURAL ~ _: 0.2
    POSSESSIVE _: -0.2
    POSSESSIVE _ NOUN: -0.2
    POSSESSIVE _ mother: -0.2
    POSSESSIVE ~ POSSESSIVE _: -0.2
    PREPOSITION ~ POSSESSIVE _: -0.2
    QUANTIFIER ~ _: 0.3
    THE _: -0.1
    THE _ corps: -0.1
    THE ~ _: 0.2
    TO VERB POSSESSIVE _: -0.2
    TO ~ POSSESSIVE _: -0.2
    TO ~ _: -0.2
    VERB POSSESSIVE _: -0.2
    VERB POSSESSIVE _ NOUN: -0.2
    VERB their _: -0.2
    VERB ~ POSSESSIVE _: -0.2
    VERB ~ _: -0.2
    WAS PAST _: 0.3
    WAS ~ POSSESSIVE _: -0.2
    WAS ~ _: -0.1
    _: 0.5
    _ AGENT: -0.3
    _ AGENT EDGE: -0.3
    _ ENDS-IN-S: 0.3
    _ NOUN EDGE: -0.2
    _ OTHER: 0.2
    _ corps: -0.1
    _ corps BE: -0.1
    _ employer: -0.3
    _ employer EDGE: -0.3
    _ mother: -0.2
    _ mother EDGE: -0.2
    _ ~ AGENT: 0.2
    _ ~ AN: -0.3
    _ ~ ING: -0.1
    _ ~ MODAL: 0.2
    _ ~ NOUN-OR-VERB: -0.2
    _ ~ OF: -0.3
    _ ~ PREPOSITION: -0.4
    _ ~ THE: -0.3
    _ ~ THESE: -0.3
    an _: -0.4
    an _ EDGE: -0.3
    an _ PREPOSITION: -0.2
    save POSSESSIVE _: -0.2
    the _: -0.1
    their _: -0.2
    their _ NOUN: -0.2
  invalid/noun:
    ADVERB _: -0.2
    AN _: 0.3
    AN _ EDGE: 0.3
    AN _ PREPOSITION: 0.2
    AS ~ AN _: 0.2
    CONJUNCTION ~ _: -0.2
    EDGE EDGE THE _: 0.1
    EDGE THE _: 0.1
    EDGE the _: 0.1
    EDGE ~ THE _: 0.1
    ENDS-IN-S ~ _: -0.3
    HE ~ _: 0.4
    HER ~ _: 0.3
    ING ~ POSSESSIVE _: 0.2
    LET ~ _: 0.3
    LINK AN _: 0.1
    LINK an _: 0.1
    LINK ~ AN _: 0.1
    LINK ~ _: 0.4
    NOUN ~ AN _: 0.3
    NOUN ~ _: 0.3
    NOUN-OR-VERB ~ _: 0.2
    NUMBER ~ _: -0.4
    OTHER _: -0.2
    OTHER ~ POSSESSIVE _: 0.2
    OTHER ~ _: -0.4
    PAST ~ POSSESSIVE _: 0.2
    PAST ~ _: -0.3
    PLURAL ~ _: -0.2
    POSSESSIVE _: 0.2
    POSSESSIVE _ NOUN: 0.2
    POSSESSIVE _ mother: 0.2
    POSSESSIVE ~ POSSESSIVE _: 0.2
    PREPOSITION ~ POSSESSIVE _: 0.2
    QUANTIFIER ~ _: -0.3
    THE _: 0.1
    THE _ corps: 0.1
    THE ~ _: -0.2
    TO VERB POSSESSIVE _: 0.2
    TO ~ POSSESSIVE _: 0.2
    TO ~ _: 0.2
    VERB POSSESSIVE _: 0.2
    VERB POSSESSIVE _ NOUN: 0.2
    VERB their _: 0.2
    VERB ~ POSSESSIVE _: 0.2
    VERB ~ _: 0.2
    WAS PAST _: -0.3
    WAS ~ POSSESSIVE _: 0.2
    WAS ~ _: 0.1
    _: -0.5
    _ AGENT: 0.3
    _ AGENT EDGE: 0.3
    _ ENDS-IN-S: -0.3
    _ NOUN EDGE: 0.2
    _ OTHER: -0.2
    _ corps: 0.1
    _ corps BE: 0.1
    _ employer: 0.3
    _ employer EDGE: 0.3
    _ mother: 0.2
    _ mother EDGE: 0.2
    _ ~ AGENT: -0.2
    _ ~ AN: 0.3
    _ ~ ING: 0.1
    _ ~ MODAL: -0.2
    _ ~ NOUN-OR-VERB: 0.2
    _ ~ OF: 0.3
    _ ~ PREPOSITION: 0.4
    _ ~ THE: 0.3
    _ ~ THESE: 0.3
    an _: 0.4
    an _ EDGE: 0.3
    an _ PREPOSITION: 0.2
    save POSSESSIVE _: 0.2
    the _: 0.1
    their _: 0.2
    their _ NOUN: 0.2
  invert/noun:
    EDGE THE ENDS-IN-S _: 0.2
    EDGE ~ ENDS-IN-S _: 0.3
    EDGE ~ PREPOSITION _: -0.3
    ENDS-IN-S _ AGENT: 0.2
    ENDS-IN-S _ decoder: 0.2
    ENDS-IN-S _ sugar: 0.1
    LET ~ ENDS-IN-S _: 0.1
    LET ~ _: 0.1
    NOUN _: 0.4
    NOUN ~ _: -0.7
    NOUN-OR-VERB ~ _: -0.7
    OTHER _: -0.3
    OTHER ~ PREPOSITION _: -0.3
    OTHER ~ _: -0.5
    PAUSE _: -0.4
    PREPOSITION _: -0.3
    PREPOSITION ~ PAUSE _: -0.4
    PREPOSITION ~ _: 0.1
    QUANTIFIER ~ _: -0.4
    THE ENDS-IN-S _: 0.2
    THE ENDS-IN-S _ AGENT: 0.2
    THE bus _: 0.2
    THE ~ ENDS-IN-S _: 0.2
    THE ~ PREPOSITION _: -0.3
    THE ~ _: -0.3
    TO _: -0.2
    _: 0.6
    _ AGENT: 0.2
    _ AGENT VERB-S: 0.2
    _ AGENT takes: 0.2
    _ OTHER: 0.9
    _ OTHER PREPOSITION: 0.1
    _ OTHER during: 0.1
    _ PREPOSITION: -0.2
    _ PREPOSITION OTHER: -0.1
    _ PREPOSITION respect: -0.1
    _ decoder: 0.2
    _ decoder VERB-S: 0.2
    _ sugar: 0.4
    _ sugar PREPOSITION: 0.1
    _ with: -0.1
    _ with OTHER: -0.1
    _ ~ AND: 0.1
    _ ~ AS: -1.0
    _ ~ BE: 0.2
    _ ~ EDGE: 0.1
    _ ~ ING: 0.1
    _ ~ NOUN: 0.2
    _ ~ NOUN-OR-VERB: -0.4
    _ ~ OTHER: 0.1
    _ ~ TO: -0.4
    _ ~ VERB-S: 0.2
    bus _: 0.2
    bus _ AGENT: 0.2
    produces _: 0.1
    produces _ OTHER: 0.1
    the ENDS-IN-S _: 0.2
    to _: -0.2
  invert/verb:
    EDGE THE ENDS-IN-S _: -0.2
    EDGE ~ ENDS-IN-S _: -0.3
    EDGE ~ PREPOSITION _: 0.3
    ENDS-IN-S _ AGENT: -0.2
    ENDS-IN-S _ decoder: -0.2
    ENDS-IN-S _ sugar: -0.1
    LET ~ ENDS-IN-S _: -0.1
    LET ~ _: -0.1
    NOUN _: -0.4
    NOUN ~ _: 0.7
    NOUN-OR-VERB ~ _: 0.7
    OTHER _: 0.3
    OTHER ~ PREPOSITION _: 0.3
    OTHER ~ _: 0.5
    PAUSE _: 0.4
    PREPOSITION _: 0.3
    PREPOSITION ~ PAUSE _: 0.4
    PREPOSITION ~ _: -0.1
    QUANTIFIER ~ _: 0.4
    THE ENDS-IN-S _: -0.2
    THE ENDS-IN-S _ AGENT: -0.2
    THE bus _: -0.2
    THE ~ ENDS-IN-S _: -0.2
    THE ~ PREPOSITION _: 0.3
    THE ~ _: 0.3
    TO _: 0.2
    _: -0.6
    _ AGENT: -0.2
    _ AGENT VERB-S: -0.2
    _ AGENT takes: -0.2
    _ OTHER: -0.9
    _ OTHER PREPOSITION: -0.1
    _ OTHER during: -0.1
    _ PREPOSITION: 0.2
    _ PREPOSITION OTHER: 0.1
    _ PREPOSITION respect: 0.1
    _ decoder: -0.2
    _ decoder VERB-S: -0.2
    _ sugar: -0.4
    _ sugar PREPOSITION: -0.1
    _ with: 0.1
    _ with OTHER: 0.1
    _ ~ AND: -0.1
    _ ~ AS: 1.0
    _ ~ BE: -0.2
    _ ~ EDGE: -0.1
    _ ~ ING: -0.1
    _ ~ NOUN: -0.2
    _ ~ NOUN-OR-VERB: 0.4
    _ ~ OTHER: -0.1
    _ ~ TO: 0.4
    _ ~ VERB-S: -0.2
    bus _: -0.2
    bus _ AGENT: -0.2
    produces _: -0.1
    produces _ OTHER: -0.1
    the ENDS-IN-S _: -0.2
    to _: 0.2
  invite/noun:
    _: 0.2
    _ ~ TO: -0.6
  invite/verb:
    _: -0.2
    _ ~ TO: 0.6
  invites/noun:
    _: 0.1
  invites/verb:
    _: -0.1
  isolate/noun:
    NOUN AND _: -0.2
    NOUN and _: -0.2
    NOUN ~ AND _: -0.2
    NOUN ~ _: -0.1
    TO _: -0.5
    TO ~ AND _: -0.3
    TO ~ _: -0.2
    _: 0.7
    and _: -0.4
    to _: -0.5
  isolate/verb:
    NOUN AND _: 0.2
    NOUN and _: 0.2
    NOUN ~ AND _: 0.2
    NOUN ~ _: 0.1
    TO _: 0.5
    TO ~ AND _: 0.3
    TO ~ _: 0.2
    _: -0.7
    and _: 0.4
    to _: 0.5
  jesus/bible:
    AGENT _: -0.2
    AGENT _ rubalcava: -0.2
    EDGE ~ NOUN-OR-VERB _: -0.2
    EDGE ~ _: 0.2
    MODAL NOUN-OR-VERB _: -0.2
    MODAL fight _: -0.2
    MODAL ~ NOUN-OR-VERB _: -0.2
    MODAL ~ _: -0.1
    NOUN PREPOSITION AGENT _: -0.2
    NOUN ~ AGENT _: -0.2
    NOUN-OR-VERB _: -0.2
    NOUN-OR-VERB _ gurrola: -0.2
    NUMBER ~ AGENT _: -0.2
    NUMBER ~ NOUN-OR-VERB _: -0.2
    NUMBER ~ _: -0.2
    OF ~ _: 0.2
    ORDINAL ~ NOUN-OR-VERB _: -0.2
    ORDINAL ~ _: -0.1
    OTHER ~ AGENT _: -0.2
    PAST ~ AGENT _: -0.2
    PREPOSITION AGENT _: -0.2
    PREPOSITION newcomer _: -0.2
    PREPOSITION ~ AGENT _: -0.2
    PREPOSITION ~ NOUN-OR-VERB _: -0.2
    THE ~ _: 0.3
    _: 1.6
    _ gurrola: -0.2
    _ gurrola PREPOSITION: -0.2
    _ rubalcava: -0.2
    _ ~ AND: 0.1
    _ ~ NOUN: -0.1
    _ ~ OTHER: 0.2
    _ ~ THE: -0.2
    _ ~ TO: 0.1
    _ ~ WAS: -0.1
    _ ~ WE: -0.2
    _CAPITAL: 0.2
    fight _: -0.2
    newcomer _: -0.2
    will NOUN-OR-VERB _: -0.2
    with AGENT _: -0.2
  jesus/spanish:
    AGENT _: 0.2
    AGENT _ rubalcava: 0.2
    EDGE ~ NOUN-OR-VERB _: 0.2
    EDGE ~ _: -0.2
    MODAL NOUN-OR-VERB _: 0.2
    MODAL fight _: 0.2
    MODAL ~ NOUN-OR-VERB _: 0.2
    MODAL ~ _: 0.1
    NOUN PREPOSITION AGENT _: 0.2
    NOUN ~ AGENT _: 0.2
    NOUN-OR-VERB _: 0.2
    NOUN-OR-VERB _ gurrola: 0.2
    NUMBER ~ AGENT _: 0.2
    NUMBER ~ NOUN-OR-VERB _: 0.2
    NUMBER ~ _: 0.2
    OF ~ _: -0.2
    ORDINAL ~ NOUN-OR-VERB _: 0.2
    ORDINAL ~ _: 0.1
    OTHER ~ AGENT _: 0.2
    PAST ~ AGENT _: 0.2
    PREPOSITION AGENT _: 0.2
    PREPOSITION newcomer _: 0.2
    PREPOSITION ~ AGENT _: 0.2
    PREPOSITION ~ NOUN-OR-VERB _: 0.2
    THE ~ _: -0.3
    _: -1.6
    _ gurrola: 0.2
    _ gurrola PREPOSITION: 0.2
    _ rubalcava: 0.2
    _ ~ AND: -0.1
    _ ~ NOUN: 0.1
    _ ~ OTHER: -0.2
    _ ~ THE: 0.2
    _ ~ TO: -0.1
    _ ~ WAS: 0.1
    _ ~ WE: 0.2
    _CAPITAL: -0.2
    fight _: 0.2
    newcomer _: 0.2
    will NOUN-OR-VERB _: 0.2
    with AGENT _: 0.2
  laminate/noun:
    OTHER ~ _: 0.3
    _: 0.9
    _ ING: 0.3
    _ flooring: 0.3
    _ ~ THE: -0.5
  laminate/noun/adjective:
    _: 0.7
  laminate/noun/noun:
    _: 0.1
  laminate/verb:
    OTHER ~ _: -0.3
    _: -0.9
    _ ING: -0.3
    _ flooring: -0.3
    _ ~ THE: 0.5
  lead/guide:
    ADJECTIVE ~ OF _: -0.2
    ADJECTIVE ~ _: -0.3
    AGENT ~ _: -0.1
    AN ~ _: 0.2
    AND ~ _: 0.3
    AS _: -0.2
    AS _ EDGE: -0.2
    BE _: -0.2
    BE _ PREPOSITION: -0.2
    BE _ in: -0.2
    BE ~ PREPOSITION _: -0.3
    EDGE EDGE EDGE _: -0.2
    EDGE EDGE _: -0.2
    EDGE EDGE _ BE: -0.3
    EDGE PLACE BE _: -0.2
    EDGE _: -0.2
    EDGE _ BE: -0.3
    EDGE _ is: -0.3
    EDGE ~ AS _: -0.2
    EDGE ~ BE _: -0.2
    EDGE ~ NOUN _: 0.2
    EDGE ~ OF _: -0.3
    EDGE ~ PREPOSITION _: -0.3
    EDGE ~ THE _: 0.3
    EDGE ~ THESE _: -0.2
    EDGE ~ VERB-S _: -0.2
    EDGE ~ _: -0.1
    ENDS-IN-S LINK AS _: -0.2
    ENDS-IN-S PAST THESE _: -0.2
    ENDS-IN-S ~ AS _: -0.2
    ENDS-IN-S ~ THESE _: -0.2
    HE ~ _: 0.1
    LINK AS _: -0.2
    LINK AS _ EDGE: -0.2
    LINK like _: -0.2
    LINK ~ AS _: -0.2
    LINK ~ _: -0.1
    NOUN _: 0.2
    NOUN ~ AN _: 0.2
    NOUN ~ _: 0.1
    OF _: -0.3
    OF _LOWER: -0.2
    OF ~ _: -0.4
    OTHER VERB-S _: -0.2
    OTHER VERB-S _ EDGE: -0.2
    OTHER _: 0.1
    OTHER contains _: -0.2
    OTHER ~ PREPOSITION _: -0.3
    OTHER ~ VERB-S _: -0.2
    PAST PREPOSITION _: -0.3
    PAST THESE _: -0.2
    PAST THESE _ ENDS-IN-S: -0.2
    PAST both _: -0.2
    PAST ~ PREPOSITION _: -0.4
    PAST ~ THE _: 0.1
    PAST ~ THESE _: -0.2
    PAST ~ _: 0.2
    PLACE BE _: -0.2
    PLACE BE _ PREPOSITION: -0.2
    PLACE is _: -0.2
    PLACE ~ BE _: -0.2
    PLACE ~ _: -0.2
    POSSESSIVE _: 0.3
    POSSESSIVE ~ AS _: -0.2
    PREPOSITION AN _: 0.2
    PREPOSITION _: -0.1
    PREPOSITION a _: 0.2
    PREPOSITION ~ THE _: 0.2
    PREPOSITION ~ _: 0.1
    THE _: 0.4
    THE _ EDGE: 0.1
    THE _LOWER: 0.2
    THE ~ PREPOSITION _: -0.1
    THE ~ _: 0.3
    THESE _: -0.2
    THESE _ ENDS-IN-S: -0.2
    THESE _ pellets: -0.2
    THIS OTHER VERB-S _: -0.2
    THIS ~ VERB-S _: -0.2
    TO ~ _: 0.1
    VERB ~ AN _: 0.2
    VERB ~ _: 0.3
    VERB-S _: -0.2
    VERB-S _ EDGE: -0.2
    WAS ~ _: 0.2
    _: 0.6
    _ BE: -0.3
    _ BE AN: -0.1
    _ BE a: -0.1
    _ NOUN: 0.2
    _ PREPOSITION THE: -0.1
    _ PREPOSITION the: -0.1
    _ TO: 0.2
    _ VERB-S: -0.2
    _ VERB-S TO: -0.2
    _ VERB-S to: -0.2
    _ in: -0.2
    _ in THE: -0.2
    _ is: -0.3
    _ is AN: -0.1
    _ pellets: -0.2
    _ pellets AND: -0.2
    _ tends: -0.2
    _ tends TO: -0.2
    _ to: 0.2
    _ ~ ADVERB: -0.2
    _ ~ BY: -0.1
    _ ~ CAPITAL: 0.2
    _ ~ DEGREE: -0.2
    _ ~ OBJECT: -0.2
    _ ~ OTHER: 0.1
    _ ~ WAS: -0.1
    both _: -0.2
    both _ ENDS-IN-S: -0.2
    contains _: -0.2
    contains _ EDGE: -0.2
    covered PREPOSITION _: -0.3
    feel AS _: -0.2
    is _: -0.2
    is _ PREPOSITION: -0.2
    like _: -0.2
    like _ EDGE: -0.2
    of _: -0.3
    on AN _: 0.2
    petrol VERB-S _: -0.2
    the _: 0.4
    the _ EDGE: 0.1
    there BE _: -0.2
    used THESE _: -0.2
    with _: -0.3
  lead/guide/adjective:
    _: -0.3
  lead/guide/noun:
    _: -0.5
  lead/guide/verb:
    _: 1.4
  lead/metal:
    ADJECTIVE ~ OF _: 0.2
    ADJECTIVE ~ _: 0.3
    AGENT ~ _: 0.1
    AN ~ _: -0.2
    AND ~ _: -0.3
    AS _: 0.2
    AS _ EDGE: 0.2
    BE _: 0.2
    BE _ PREPOSITION: 0.2
    BE _ in: 0.2
    BE ~ PREPOSITION _: 0.3
    EDGE EDGE EDGE _: 0.2
    EDGE EDGE _: 0.2
    EDGE EDGE _ BE: 0.3
    EDGE PLACE BE _: 0.2
    EDGE _: 0.2
    EDGE _ BE: 0.3
    EDGE _ is: 0.3
    EDGE ~ AS _: 0.2
    EDGE ~ BE _: 0.2
    EDGE ~ NOUN _: -0.2
    EDGE ~ OF _: 0.3
    EDGE ~ PREPOSITION _: 0.3
    EDGE ~ THE _: -0.3
    EDGE ~ THESE _: 0.2
    EDGE ~ VERB-S _: 0.2
    EDGE ~ _: 0.1
    ENDS-IN-S LINK AS _: 0.2
    ENDS-IN-S PAST THESE _: 0.2
    ENDS-IN-S ~ AS _: 0.2
    ENDS-IN-S ~ THESE _: 0.2
    HE ~ _: -0.1
    LINK AS _: 0.2
    LINK AS _ EDGE: 0.2
    LINK like _: 0.2
    LINK ~ AS _: 0.2
    LINK ~ _: 0.1
    NOUN _: -0.2
    NOUN ~ AN _: -0.2
    NOUN ~ _: -0.1
    OF _: 0.3
    OF _LOWER: 0.2
    OF ~ _: 0.4
    OTHER VERB-S _: 0.2
    OTHER VERB-S _ EDGE: 0.2
    OTHER _: -0.1
    OTHER contains _: 0.2
    OTHER ~ PREPOSITION _: 0.3
    OTHER ~ VERB-S _: 0.2
    PAST PREPOSITION _: 0.3
    PAST THESE _: 0.2
    PAST THESE _ ENDS-IN-S: 0.2
    PAST both _: 0.2
    PAST ~ PREPOSITION _: 0.4
    PAST ~ THE _: -0.1
    PAST ~ THESE _: 0.2
    PAST ~ _: -0.2
    PLACE BE _: 0.2
    PLACE BE _ PREPOSITION: 0.2
    PLACE is _: 0.2
    PLACE ~ BE _: 0.2
    PLACE ~ _: 0.2
    POSSESSIVE _: -0.3
    POSSESSIVE ~ AS _: 0.2
    PREPOSITION AN _: -0.2
    PREPOSITION _: 0.1
    PREPOSITION a _: -0.2
    PREPOSITION ~ THE _: -0.2
    PREPOSITION ~ _: -0.1
    THE _: -0.4
    THE _ EDGE: -0.1
    THE _LOWER: -0.2
    THE ~ PREPOSITION _: 0.1
    THE ~ _: -0.3
    THESE _: 0.2
    THESE _ ENDS-IN-S: 0.2
    THESE _ pellets: 0.2
    THIS OTHER VERB-S _: 0.2
    THIS ~ VERB-S _: 0.2
    TO ~ _: -0.1
    VERB ~ AN _: -0.2
    VERB ~ _: -0.3
    VERB-S _: 0.2
    VERB-S _ EDGE: 0.2
    WAS ~ _: -0.2
    _: -0.6
    _ BE: 0.3
    _ BE AN: 0.1
    _ BE a: 0.1
    _ NOUN: -0.2
    _ PREPOSITION THE: 0.1
    _ PREPOSITION the: 0.1
    _ TO: -0.2
    _ VERB-S: 0.2
    _ VERB-S TO: 0.2
    _ VERB-S to: 0.2
    _ in: 0.2
    _ in THE: 0.2
    _ is: 0.3
    _ is AN: 0.1
    _ pellets: 0.2
    _ pellets AND: 0.2
    _ tends: 0.2
    _ tends TO: 0.2
    _ to: -0.2
    _ ~ ADVERB: 0.2
    _ ~ BY: 0.1
    _ ~ CAPITAL: -0.2
    _ ~ DEGREE: 0.2
    _ ~ OBJECT: 0.2
    _ ~ OTHER: -0.1
    _ ~ WAS: 0.1
    both _: 0.2
    both _ ENDS-IN-S: 0.2
    contains _: 0.2
    contains _ EDGE: 0.2
    covered PREPOSITION _: 0.3
    feel AS _: 0.2
    is _: 0.2
    is _ PREPOSITION: 0.2
    like _: 0.2
    like _ EDGE: 0.2
    of _: 0.3
    on AN _: -0.2
    petrol VERB-S _: 0.2
    the _: -0.4
    the _ EDGE: -0.1
    there BE _: 0.2
    used THESE _: 0.2
    with _: 0.3
  learned/adjective:
    AN _ NOUN: -0.4
    AN _ society: -0.2
    AN ~ _: 0.8
    AND ~ _: 0.4
    BE AN _ NOUN: -0.2
    CAPITAL ~ _: 0.3
    ENDS-IN-S ~ _: -0.3
    HE ~ _: 0.4
    PAST ~ _: 0.4
    PAUSE ~ _: 0.3
    _: -0.4
    _ EDGE: -0.4
    _ EDGE EDGE: -0.4
    _ NOUN: -0.5
    _ OTHER: 0.5
    _ society: -0.2
    _ ~ ADVERB: -0.4
    _ ~ CAPITAL: -0.2
    _ ~ NOUN: -0.1
    _ ~ OTHER: -0.4
    _ ~ PREPOSITION: -0.3
    _ ~ THE: -0.3
    a _ NOUN: -0.4
  learned/verb:
    AN _ NOUN: 0.4
    AN _ society: 0.2
    AN ~ _: -0.8
    AND ~ _: -0.4
    BE AN _ NOUN: 0.2
    CAPITAL ~ _: -0.3
    ENDS-IN-S ~ _: 0.3
    HE ~ _: -0.4
    PAST ~ _: -0.4
    PAUSE ~ _: -0.3
    _: 0.4
    _ EDGE: 0.4
    _ EDGE EDGE: 0.4
    _ NOUN: 0.5
    _ OTHER: -0.5
    _ society: 0.2
    _ ~ ADVERB: 0.4
    _ ~ CAPITAL: 0.2
    _ ~ NOUN: 0.1
    _ ~ OTHER: 0.4
    _ ~ PREPOSITION: 0.3
    _ ~ THE: 0.3
    a _ NOUN: 0.4
  live/adjective:
    ADJECTIVE ~ AND _: -0.3
    ADJECTIVE ~ _: -0.3
    AND _: -0.3
    EDGE ~ PAST _: 0.2
    ENDS-IN-S ~ _: 0.3
    NOUN-OR-VERB ~ _: 0.7
    NUMBER ~ OTHER _: -0.1
    OF ~ _: -0.2
    OTHER _ PREPOSITION: -0.1
    OTHER _ in: -0.3
    PAST _: 0.3
    PLURAL ~ _: -0.5
    POSSESSIVE ~ _: -0.4
    TO _: -0.2
    _: 0.8
    _ PREPOSITION THE: 0.2
    _ PREPOSITION the: 0.2
    _ at: 0.3
    _ in: -0.8
    _ ~ NUMBER: 1.0
    _ ~ OTHER: 0.1
    _ ~ THE: 0.3
    _CAPITAL: 0.2
    and _: -0.3
    to _: -0.2
  live/verb:
    ADJECTIVE ~ AND _: 0.3
    ADJECTIVE ~ _: 0.3
    AND _: 0.3
    EDGE ~ PAST _: -0.2
    ENDS-IN-S ~ _: -0.3
    NOUN-OR-VERB ~ _: -0.7
    NUMBER ~ OTHER _: 0.1
    OF ~ _: 0.2
    OTHER _ PREPOSITION: 0.1
    OTHER _ in: 0.3
    PAST _: -0.3
    PLURAL ~ _: 0.5
    POSSESSIVE ~ _: 0.4
    TO _: 0.2
    _: -0.8
    _ PREPOSITION THE: -0.2
    _ PREPOSITION the: -0.2
    _ at: -0.3
    _ in: 0.8
    _ ~ NUMBER: -1.0
    _ ~ OTHER: -0.1
    _ ~ THE: -0.3
    _CAPITAL: -0.2
    and _: 0.3
    to _: 0.2
  lives/noun:
    EDGE ~ OTHER _: -0.2
    ENDS-IN-S ~ _: 0.7
    HE ~ _: -0.3
    ING ~ _: -0.1
    NOUN ~ _: -0.1
    OTHER _: -0.2
    POSSESSIVE ~ _: 0.6
    PREPOSITION ~ _: -0.1
    WH ~ _: -0.5
    _: -0.7
    _ EDGE: -0.2
    _ EDGE EDGE: -0.2
    _ PREPOSITION: -0.3
    _ in: -0.6
    _ ~ EDGE: -0.1
  lives/verb:
    EDGE ~ OTHER _: 0.2
    ENDS-IN-S ~ _: -0.7
    HE ~ _: 0.3
    ING ~ _: 0.1
    NOUN ~ _: 0.1
    OTHER _: 0.2
    POSSESSIVE ~ _: -0.6
    PREPOSITION ~ _: 0.1
    WH ~ _: 0.5
    _: 0.7
    _ EDGE: 0.2
    _ EDGE EDGE: 0.2
    _ PREPOSITION: 0.3
    _ in: 0.6
    _ ~ EDGE: 0.1
  minute/adjective:
    AN ~ NUMBER _: -0.2
    AN ~ OF _: 0.3
    BE _: 0.3
    BE _ EDGE: 0.3
    BE ~ OF _: 0.3
    BE ~ _: 0.5
    CONJUNCTION ~ _: 0.7
    EDGE ~ BE _: 0.3
    EDGE ~ NUMBER _: -0.3
    EDGE ~ OF _: 0.3
    NOT-PLURAL ~ _: 0.2
    NUMBER _: -0.4
    NUMBER _LOWER: -0.2
    NUMBER ~ _: -0.2
    OF _: 0.3
    OTHER ~ OF _: 0.1
    PREPOSITION ~ _: -0.3
    THE ~ BE _: 0.3
    _: -0.9
    _ NOUN snail: 0.2
    _ sea: 0.2
    _ sea OTHER: 0.2
    _ ~ EDGE: -0.2
    _ ~ NUMBER: -0.2
    _ ~ OF: -0.1
    _ ~ PAST: -0.2
    of _: 0.3
  minute/noun:
    AN ~ NUMBER _: 0.2
    AN ~ OF _: -0.3
    BE _: -0.3
    BE _ EDGE: -0.3
    BE ~ OF _: -0.3
    BE ~ _: -0.5
    CONJUNCTION ~ _: -0.7
    EDGE ~ BE _: -0.3
    EDGE ~ NUMBER _: 0.3
    EDGE ~ OF _: -0.3
    NOT-PLURAL ~ _: -0.2
    NUMBER _: 0.4
    NUMBER _LOWER: 0.2
    NUMBER ~ _: 0.2
    OF _: -0.3
    OTHER ~ OF _: -0.1
    PREPOSITION ~ _: 0.3
    THE ~ BE _: -0.3
    _: 0.9
    _ NOUN snail: -0.2
    _ sea: -0.2
    _ sea OTHER: -0.2
    _ ~ EDGE: 0.2
    _ ~ NUMBER: 0.2
    _ ~ OF: 0.1
    _ ~ PAST: 0.2
    of _: -0.3
  misread/past:
    _: 0.7
  misread/present:
    _: -0.7
  misuse/noun:
    EDGE ~ _: 0.5
    _: 0.5
  misuse/verb:
    EDGE ~ _: -0.5
    _: -0.5
  mobile/adjective:
    ADJECTIVE _: 0.4
    BE ~ _: 0.3
    EDGE ~ OTHER _: 0.3
    EDGE ~ _: 0.5
    NOUN ~ _: 0.2
    NUMBER ~ OF _: -0.1
    OF _: -0.1
    OF _ EDGE: -0.1
    OTHER ~ _: 0.3
    PAST ~ OF _: -0.1
    PREPOSITION ~ _: 0.5
    THE ~ OF _: -0.1
    THE ~ _: 0.4
    WAS ~ OF _: -0.1
    WAS ~ _: -0.5
    _: 0.9
    _ OTHER: 0.2
    _ ~ AN: 0.3
    _ ~ NOUN: 0.4
    _ ~ PLURAL: 0.3
    _ ~ PREPOSITION: 0.5
    _ ~ VERB: -0.4
    _ ~ WAS: -0.4
    _LOWER: 0.5
    lady OF _: -0.1
    of _: -0.1
    of _ EDGE: -0.1
  mobile/adjective/adjective:
    _: 0.9
  mobile/adjective/noun:
    _: 0.1
  mobile/art:
    EDGE ~ _: -0.2
    _: -1.4
    _ ~ EDGE: -0.2
  mobile/city:
    EDGE ~ _: -0.3
    NUMBER ~ OF _: 0.1
    OF _: 0.1
    OF _ EDGE: 0.1
    PAST ~ OF _: 0.1
    PAUSE ~ _: 0.2
    PREPOSITION ~ _: -0.4
    THE ~ OF _: 0.1
    WAS ~ OF _: 0.1
    WAS ~ _: 0.6
    _: 0.5
    _ ~ NOUN: -0.3
    _ ~ PREPOSITION: -0.4
    _ ~ VERB: 0.4
    _ ~ WAS: 0.4
    _LOWER: -0.4
    lady OF _: 0.1
    of _: 0.1
    of _ EDGE: 0.1
  moderate/adjective:
    EDGE ~ _: 0.2
    ENDS-IN-S ~ _: 0.4
    ING TO _: -0.2
    ING to _: -0.2
    LINK ~ TO _: -0.2
    LINK ~ _: -0.2
    OTHER ~ _: 0.3
    TO _ french: -0.2
    _: 1.2
    _ french: -0.2
    _ french PLURAL-OR-VERB: -0.2
    seeking TO _: -0.2
  moderate/adjective/adjective:
    _: 1.3
  moderate/adjective/noun:
    _: -0.1
  moderate/verb:
    EDGE ~ _: -0.2
    ENDS-IN-S ~ _: -0.4
    ING TO _: 0.2
    ING to _: 0.2
    LINK ~ TO _: 0.2
    LINK ~ _: 0.2
    OTHER ~ _: -0.3
    TO _ french: 0.2
    _: -1.2
    _ french: 0.2
    _ french PLURAL-OR-VERB: 0.2
    seeking TO _: 0.2
  moped/noun:
    OTHER ~ _: 0.2
    PAST ~ _: 0.3
    THE ~ _: 0.3
    _: 0.9
    _ ~ OTHER: 0.2
    _ ~ PREPOSITION: 0.3
    _LOWER: 0.2
  moped/verb:
    OTHER ~ _: -0.2
    PAST ~ _: -0.3
    THE ~ _: -0.3
    _: -0.9
    _ ~ OTHER: -0.2
    _ ~ PREPOSITION: -0.3
    _LOWER: -0.2
  mouth/noun:
    _: 1.3
  mouth/verb:
    _: -1.3
  name:
    _CAPITAL: 0.7
  nestle/name:
    AND ~ _: -0.5
    CAPITAL CAPITAL _: -0.1
    CAPITAL _LOWER: -0.1
    CAPITAL ~ CAPITAL _: -0.1
    EDGE EDGE EDGE _: 0.1
    EDGE EDGE _: 0.1
    EDGE _: 0.1
    ENDS-IN-S _: -0.1
    ENDS-IN-S ~ CAPITAL _: -0.1
    ENDS-IN-S ~ _: -0.8
    ING ~ _: 0.4
    THE ~ CAPITAL _: -0.1
    _: 1.2
    _ CAPITAL: 0.2
    _ PREPOSITION: -0.2
    _ ~ NOUN: 0.3
    _ ~ OTHER: 0.4
    _ ~ PLURAL: 0.2
    _ ~ POSSESSIVE: 0.1
    _ ~ PREPOSITION: 0.5
    _ ~ THE: -0.6
    _CAPITAL: 0.3
    _LOWER: -0.4
    myrtles _: -0.2
    myrtles _ EDGE: -0.2
  nestle/verb:
    AND ~ _: 0.5
    CAPITAL CAPITAL _: 0.1
    CAPITAL _LOWER: 0.1
    CAPITAL ~ CAPITAL _: 0.1
    EDGE EDGE EDGE _: -0.1
    EDGE EDGE _: -0.1
    EDGE _: -0.1
    ENDS-IN-S _: 0.1
    ENDS-IN-S ~ CAPITAL _: 0.1
    ENDS-IN-S ~ _: 0.8
    ING ~ _: -0.4
    THE ~ CAPITAL _: 0.1
    _: -1.2
    _ CAPITAL: -0.2
    _ PREPOSITION: 0.2
    _ ~ NOUN: -0.3
    _ ~ OTHER: -0.4
    _ ~ PLURAL: -0.2
    _ ~ POSSESSIVE: -0.1
    _ ~ PREPOSITION: -0.5
    _ ~ THE: 0.6
    _CAPITAL: -0.3
    _LOWER: 0.4
    myrtles _: 0.2
    myrtles _ EDGE: 0.2
  noun:
    ADJECTIVE NOUN TO _: -0.3
    ADJECTIVE _: 1.3
    ADJECTIVE _ PREPOSITION: 0.5
    ADJECTIVE ~ AGENT _: 0.4
    ADVERB _: -0.8
    AGENT _ ENDS-IN-S: 0.3
    AN OTHER _ CAPITAL: -0.3
    AN _: 1.4
    AN _ PREPOSITION: 0.4
    AN ~ ING _: 0.5
    AN ~ POSSESSIVE _: -0.2
    AN ~ THAT _: -0.8
    AND ~ CAPITAL _: -0.2
    BE ~ CAPITAL _: 0.7
    BY ~ BE _: 0.3
    BY ~ ENDS-IN-S _: -0.3
    BY ~ THE _: -0.2
    CAPITAL CAPITAL _ CAPITAL: -0.3
    CAPITAL _ OTHER: 0.5
    CAPITAL _CAPITAL: 0.5
    CAPITAL ~ CONJUNCTION _: -0.4
    CAPITAL ~ HAVE _: -0.4
    CAPITAL ~ MODAL _: -0.3
    CAPITAL ~ NOUN _: 0.3
    CAPITAL ~ PLURAL _: 0.4
    CONJUNCTION ~ CAPITAL _: -0.5
    CONJUNCTION ~ OTHER _: -0.3
    DO NOT _: -0.6
    DO _: -1.0
    DO not _: -0.6
    EDGE EDGE WE _: -0.5
    EDGE EDGE _ THE: -0.5
    EDGE OTHER CAPITAL _: -0.5
    EDGE OTHER _ TO: -0.5
    EDGE WE _: -0.5
    EDGE _ THE: -0.5
    EDGE _ the: -0.5
    EDGE its _: -0.4
    EDGE ~ ADJECTIVE _: 0.2
    EDGE ~ DO _: -0.5
    EDGE ~ ENDS-IN-S _: -0.6
    EDGE ~ HE _: -0.4
    EDGE ~ MODAL _: -0.8
    EDGE ~ NOT _: -0.2
    EDGE ~ OF _: 0.3
    EDGE ~ OTHER _: 0.3
    EDGE ~ PLURAL _: -0.7
    EDGE ~ PLURAL-OR-VERB _: -0.8
    EDGE ~ POSSESSIVE _: 0.3
    EDGE ~ THE _: 0.3
    EDGE ~ TO _: -0.4
    EDGE ~ WE _: -0.6
    EDGE ~ YOU _: -0.8
    ENDS-IN-ATE MODAL _: 0.3
    ENDS-IN-S _: -0.7
    HE _: -0.9
    HE ~ CAPITAL _: 0.3
    HE ~ ENDS-IN-S _: 0.7
    HE ~ NOUN _: 0.3
    HE ~ ORDINAL _: -0.2
    ING _: 0.8
    IT ~ CAPITAL _: 0.2
    IT ~ TO _: -0.3
    LINK ~ AND _: -0.2
    LINK ~ CAPITAL _: 0.5
    LINK ~ TO _: -0.3
    MODAL _: -1.7
    MODAL _ THE: 0.3
    MODAL _ the: 0.3
    MODAL _LOWER: -0.3
    MODAL ~ ADJECTIVE _: 0.5
    MODAL ~ AND _: -0.6
    NOT _: -1.4
    NOUN CAPITAL _: -0.3
    NOUN CAPITAL _ PAUSE: -0.3
    NOUN ~ ENDS-IN-ATE _: 0.9
    NOUN ~ MODAL _: -0.3
    NOUN-OR-VERB ~ AGENT _: 0.3
    NUMBER _: 0.6
    NUMBER _ ADJECTIVE: 0.4
    NUMBER _ old: 0.5
    NUMBER ~ MODAL _: -0.2
    NUMBER ~ TO _: -0.3
    OBJECT ~ AND _: -0.4
    OF THE _ CAPITAL: -0.3
    OF _: 0.3
    OF _LOWER: 0.3
    OF ~ AND _: 0.1
    OF ~ PLURAL _: -0.2
    ORDINAL _: 0.9
    OTHER NUMBER NUMBER _: -0.4
    OTHER OTHER BE _: 0.2
    OTHER OTHER ENDS-IN-S _: 0.4
    OTHER _ NOUN: 0.3
    PAST AN OTHER _: 0.5
    PAST THE OTHER _: 0.4
    PAST _: 0.7
    PAST ~ TO _: -0.4
    PAUSE CAPITAL _: -0.4
    PAUSE OTHER AND _: 0.3
    PAUSE THE NOUN _: -0.4
    PAUSE _ PREPOSITION: -0.3
    PAUSE ~ ENDS-IN-S _: -0.3
    PLACE ~ _: 0.3
    PLURAL _: -0.8
    PLURAL _LOWER: -0.4
    PLURAL-OR-VERB PAUSE _: -0.4
    PLURAL-OR-VERB ~ CAPITAL _: 0.5
    POSSESSIVE _: 1.0
    POSSESSIVE _LOWER: 0.3
    POSSESSIVE ~ PAUSE _: -0.5
    PREPOSITION THE ADJECTIVE _: 0.4
    PREPOSITION THE ENDS-IN-S _: 0.4
    PREPOSITION THE _ ENDS-IN-S: -0.5
    PREPOSITION _: 1.2
    PREPOSITION _ ENDS-IN-S: -0.3
    PREPOSITION _ NOUN: -0.4
    PREPOSITION _ PLURAL: -0.3
    PREPOSITION _ PREPOSITION: 0.4
    PREPOSITION ~ ENDS-IN-NT _: 0.7
    QUANTIFIER ~ ADJECTIVE _: 0.3
    THE ENDS-IN-S _: -0.3
    THE _: 0.8
    THE _ AGENT: -0.2
    THE ~ MODAL _: -0.4
    THE ~ NUMBER _: 0.1
    THE ~ TO _: -0.2
    THIS _: 0.3
    TO ENDS-IN-ATE AND _: -0.4
    TO OTHER AND _: -0.6
    TO POSSESSIVE _ EDGE: -0.5
    TO _: -0.7
    TO ~ AND _: -0.8
    VERB _: 0.5
    VERB _LOWER: 0.3
    VERB ~ AND _: -0.5
    VERB ~ OF _: -0.2
    WAS ~ TO _: -0.5
    WAS ~ _: 0.5
    WE _: -1.0
    WE _LOWER: -0.5
    WE ~ AND _: -0.6
    WE ~ LINK _: -0.5
    WE ~ TO _: -0.4
    WH ~ _: -0.5
    WHO _: -1.2
    YOU _: -0.9
    _ ADJECTIVE: -0.5
    _ ADJECTIVE NOUN: -0.2
    _ ADVERB PAST: 0.4
    _ ADVERB PREPOSITION: -0.7
    _ AN: -0.9
    _ AND: 0.6
    _ AND PAST: -0.5
    _ AND direction: -0.2
    _ BE: 0.8
    _ BY ING: 0.3
    _ CAPITAL: -0.4
    _ CAPITAL CAPITAL: 0.4
    _ CAPITAL PREPOSITION: -0.3
    _ CAPITAL TO: -0.4
    _ CAPITAL to: -0.4
    _ DO: 0.5
    _ EDGE: 0.5
    _ EDGE EDGE: 0.5
    _ ENDS-IN-S: 0.3
    _ ENDS-IN-S OF: -0.3
    _ ENDS-IN-S OTHER: 0.2
    _ ENDS-IN-S of: -0.3
    _ HAVE: 0.9
    _ HER: -0.7
    _ IT: -0.5
    _ LET: 0.5
    _ LINK: 0.6
    _ MODAL: 1.1
    _ NOUN-OR-VERB ENDS-IN-S: -0.3
    _ NUMBER: -0.6
    _ NUMBER NUMBER: -0.2
    _ OBJECT: -1.2
    _ OBJECT EDGE: -0.6
    _ OF: 0.6
    _ OF OTHER: 0.2
    _ OTHER AS: -0.6
    _ OTHER ENDS-IN-S: -0.2
    _ OTHER OTHER: -0.3
    _ OTHER PLURAL-OR-VERB: -0.4
    _ PARTICLE: -0.9
    _ PAST: 0.9
    _ PAST NOUN: -0.6
    _ PAST OTHER: -0.5
    _ PAST PREPOSITION: 0.3
    _ PAUSE: 0.7
    _ PAUSE NOUN: 0.3
    _ PAUSE OTHER: 0.1
    _ PLURAL: 0.1
    _ PLURAL EDGE: 0.2
    _ PLURAL OTHER: 0.4
    _ PLURAL-OR-VERB: 0.5
    _ PLURAL-OR-VERB BE: -0.3
    _ PLURAL-OR-VERB are: -0.3
    _ POSSESSIVE: -1.2
    _ PREPOSITION EDGE: -0.3
    _ PREPOSITION ENDS-IN-S: 0.2
    _ QUANTIFIER: -0.6
    _ SOMEONE: -0.8
    _ THAT THE: -0.3
    _ THAT the: -0.3
    _ THE: -0.6
    _ THESE: -0.7
    _ THIS: -0.6
    _ VERB: 0.3
    _ VERB-S: 1.0
    _ WAS: 0.9
    _ WHO: 0.4
    _ a: -0.3
    _ abuse: 0.5
    _ addict: 0.4
    _ affect: 0.3
    _ also: 0.4
    _ analyses: 0.3
    _ and: 0.2
    _ by ING: 0.3
    _ edition: -0.4
    _ enough: 0.5
    _ eye: -0.5
    _ for: 0.5
    _ from NUMBER: 0.4
    _ game: 0.4
    _ her: -0.7
    _ him: -0.3
    _ his: -0.2
    _ into: -0.2
    _ invalid: -0.5
    _ is: 0.5
    _ it: -0.5
    _ made: 0.3
    _ me: -0.5
    _ of: 0.6
    _ of OTHER: 0.2
    _ school: 0.3
    _ target: -0.4
    _ that THE: -0.3
    _ the: -0.6
    _ their: -0.3
    _ this: -0.6
    _ was: 0.5
    _ water: -0.4
    _ whose: 0.5
    _ ~ PAST: 0.3
    _ ~ WAS: 0.2
    _CAPITAL: 0.8
    a _: 0.3
    anti _: 0.3
    best _: -0.5
    both _: -0.4
    can _ THE: 0.4
    close _: 0.5
    conglomerate _: -0.3
    contest _: -0.4
    council _: -0.3
    degenerate _: 0.4
    either _: -0.6
    festival _: -0.5
    he _: -0.5
    house _: -0.4
    in AN _: 0.3
    in _ OTHER: -0.2
    mobile _: 0.4
    most _: -0.2
    much _: -0.2
    no _: 0.4
    of _: 0.3
    one NOUN _: -0.2
    one _ PAUSE: -0.2
    path _: -0.3
    semi _: 0.3
    speed AND _: 0.3
    studio _: 0.4
    subject TO _: 0.5
    the ENDS-IN-S _: -0.3
    the _: 0.8
    the _ AGENT: -0.2
    there BE _: 0.6
    they _: -0.4
    this _: 0.3
    three _ PAST: -0.4
    to _: -0.7
    who _: -0.7
    wind _: -0.4
    with _ ENDS-IN-S: -0.3
    year _: 0.5
    you _: -0.9
  object/noun:
    EDGE EDGE WE _: -0.2
    EDGE WE _: -0.2
    EDGE i _: -0.2
    EDGE ~ WE _: -0.2
    WE _: -0.2
    _: 0.8
    i _: -0.2
  object/verb:
    EDGE EDGE WE _: 0.2
    EDGE WE _: 0.2
    EDGE i _: 0.2
    EDGE ~ WE _: 0.2
    WE _: 0.2
    _: -0.8
    i _: 0.2
  offset/noun:
    _: -0.1
  offset/verb:
    _: 0.1
  offset/verb/past:
    _: 0.1
  ornament/noun:
    _: 0.9
  ornament/verb:
    _: -0.9
  overthrow/noun:
    AND ~ MODAL _: 0.1
    AND ~ _: 0.3
    MODAL _ PREPOSITION: 0.1
    MODAL _ in: 0.1
    OF THE MODAL _: 0.1
    OF ~ MODAL _: 0.1
    OF ~ _: 0.2
    POSSESSIVE ~ _: -0.3
    THE MODAL _: 0.1
    THE MODAL _ PREPOSITION: 0.1
    THE may _: 0.1
    TO _: -0.2
    _: 0.5
    _ BY: 0.3
    _ PREPOSITION: 0.2
    _ PREPOSITION NUMBER: 0.1
    _ PREPOSITION nineteen: 0.1
    _ by: 0.3
    _ in: 0.2
    _ in NUMBER: 0.1
    _ ~ NUMBER: 0.2
    _ ~ OTHER: -0.3
    may _: 0.1
    may _ PREPOSITION: 0.1
    the MODAL _: 0.1
    to _: -0.2
  overthrow/verb:
    AND ~ MODAL _: -0.1
    AND ~ _: -0.3
    MODAL _ PREPOSITION: -0.1
    MODAL _ in: -0.1
    OF THE MODAL _: -0.1
    OF ~ MODAL _: -0.1
    OF ~ _: -0.2
    POSSESSIVE ~ _: 0.3
    THE MODAL _: -0.1
    THE MODAL _ PREPOSITION: -0.1
    THE may _: -0.1
    TO _: 0.2
    _: -0.5
    _ BY: -0.3
    _ PREPOSITION: -0.2
    _ PREPOSITION NUMBER: -0.1
    _ PREPOSITION nineteen: -0.1
    _ by: -0.3
    _ in: -0.2
    _ in NUMBER: -0.1
    _ ~ NUMBER: -0.2
    _ ~ OTHER: 0.3
    may _: -0.1
    may _ PREPOSITION: -0.1
    the MODAL _: -0.1
    to _: 0.2
  past:
    ADJECTIVE NOUN _ PREPOSITION: 0.5
    ADJECTIVE PAUSE _: 0.5
    ADJECTIVE _ EDGE: -0.3
    ADJECTIVE winds _: 0.4
    ADJECTIVE ~ PAUSE _: 0.1
    ADJECTIVE ~ WHO _: -0.2
    ADVERB _: 0.2
    AGENT ~ CAPITAL _: 0.3
    AN ADJECTIVE OTHER _: 0.8
    AN NOUN NOUN _: 0.3
    AN OTHER _ CAPITAL: 0.3
    AN _ ADJECTIVE: 0.6
    AN _ CAPITAL: 0.6
    AN _ NOUN: 0.7
    AN _ OTHER: 0.5
    AN _ PREPOSITION: -0.4
    AN _ TO: -0.5
    AN _ to: -0.5
    AN _LOWER: 1.0
    AN ~ NOUN _: 0.4
    AN ~ POSSESSIVE _: 0.3
    AN ~ TO _: -0.2
    AN ~ WE _: -0.2
    AND CAPITAL _ TO: 0.5
    AND _ PLURAL: 0.2
    AND ~ PLURAL _: 0.3
    AND ~ TO _: -0.3
    AND ~ WAS _: 0.4
    AS ~ AND _: -0.3
    AS ~ PAUSE _: -0.2
    AS ~ WE _: -0.4
    BE NOT _: 0.3
    BE OTHER _: 0.7
    BE PAST AND _: 0.4
    BE QUANTIFIER _: 0.5
    BE _: 1.7
    BE _LOWER: 1.4
    BE not _: 0.3
    BE ~ AND _: -0.4
    BE ~ ENDS-IN-S _: 0.2
    BE ~ HE _: -0.3
    BE ~ OTHER _: -0.1
    BE ~ QUANTIFIER _: 0.1
    BE ~ THAT _: -0.3
    BE ~ WE _: -0.5
    BE ~ WHO _: -0.6
    BY ~ BE _: -0.3
    BY ~ THE _: 0.3
    CAPITAL AND CAPITAL _: -0.2
    CAPITAL CAPITAL _ CAPITAL: 0.4
    CAPITAL PAUSE CAPITAL _: 0.3
    CAPITAL _ NUMBER: 0.4
    CAPITAL _ POSSESSIVE: 0.5
    CAPITAL ~ ENDS-IN-S _: 0.2
    CAPITAL ~ LET _: -0.3
    CAPITAL ~ NOT _: -0.4
    CAPITAL ~ PAST _: -0.3
    CAPITAL ~ QUANTIFIER _: -0.4
    CAPITAL ~ TO _: -0.3
    CAPITAL ~ VERB _: 0.5
    CAPITAL ~ WAS _: 0.5
    CONJUNCTION _: 0.4
    CONJUNCTION _LOWER: 0.4
    CONJUNCTION ~ CAPITAL _: 0.4
    DEGREE ~ AND _: 0.4
    DO NOT _: -0.8
    DO _: -0.7
    DO _LOWER: -0.7
    DO not _: -0.8
    DO ~ NOT _: -0.8
    DO ~ _: -0.6
    EDGE EDGE EDGE _: -0.5
    EDGE EDGE ENDS-IN-Y _: 0.5
    EDGE EDGE HE _: 0.4
    EDGE EDGE NOT-PLURAL _: 0.3
    EDGE EDGE OTHER _: 1.0
    EDGE EDGE _: -0.5
    EDGE ENDS-IN-Y _: 0.5
    EDGE HE _: 0.4
    EDGE NOT-PLURAL _: 0.3
    EDGE OTHER CAPITAL _: 0.3
    EDGE OTHER ENDS-IN-S _: -0.2
    EDGE OTHER PAUSE _: 0.4
    EDGE OTHER _: 1.0
    EDGE THE ENDS-IN-Y _: 0.6
    EDGE THE NOUN _: 0.4
    EDGE THE OTHER _: 1.0
    EDGE WE _ TO: -0.4
    EDGE _: -0.5
    EDGE _LOWER: 0.5
    EDGE an _: 0.3
    EDGE he _: 0.2
    EDGE its _: 0.5
    EDGE ~ ADJECTIVE _: 0.7
    EDGE ~ AN _: 0.3
    EDGE ~ BE _: 0.5
    EDGE ~ CONJUNCTION _: 0.3
    EDGE ~ DO _: -0.6
    EDGE ~ ENDS-IN-S _: -0.7
    EDGE ~ HAVE _: 0.5
    EDGE ~ HE _: 0.5
    EDGE ~ MODAL _: -1.2
    EDGE ~ PLURAL _: -0.9
    EDGE ~ PLURAL-OR-VERB _: -0.6
    EDGE ~ PREPOSITION _: 0.1
    EDGE ~ QUANTIFIER _: -0.9
    EDGE ~ THAT _: -0.3
    EDGE ~ THESE _: -0.6
    EDGE ~ TO _: -0.7
    EDGE ~ WAS _: 0.6
    ENDS-IN-ATE _ CAPITAL: 0.3
    ENDS-IN-ATE ~ AND _: -0.2
    ENDS-IN-ATE ~ DEGREE _: 0.7
    ENDS-IN-S AND _ OTHER: 0.3
    ENDS-IN-S BE NOT _: 0.4
    ENDS-IN-S _ NOUN: -0.2
    ENDS-IN-S _ PREPOSITION: 0.7
    ENDS-IN-S _ on: 0.3
    ENDS-IN-S _LOWER: -0.5
    ENDS-IN-S ~ ADJECTIVE _: 0.4
    ENDS-IN-S ~ HAVE _: 0.2
    ENDS-IN-S ~ NOUN _: -0.3
    ENDS-IN-S ~ THAT _: -0.2
    ENDS-IN-S ~ WHO _: -0.7
    HAVE _: 1.0
    HAVE _LOWER: 0.6
    HAVE ~ NOT _: 0.6
    HAVE ~ WAS _: 0.8
    HE _: 0.8
    HE _ THE: 0.6
    HE _ the: 0.6
    HE _LOWER: 0.5
    HE ~ AND _: 0.7
    HE ~ CAPITAL _: -0.9
    HE ~ HAVE _: 0.6
    HE ~ PAUSE _: 0.6
    HE ~ WHO _: 0.4
    ING ~ AND _: 0.2
    ING ~ ENDS-IN-S _: -0.2
    ING ~ PLURAL _: 0.5
    IT ~ WAS _: 0.6
    LET _: -0.4
    LET ~ AND _: 0.4
    LET ~ _: -0.3
    LINK OTHER AND _: 0.4
    LINK _: 0.7
    LINK _LOWER: 0.6
    LINK ~ AND _: 0.5
    MODAL NOT _: -0.4
    MODAL _: -1.8
    MODAL _LOWER: -1.3
    MODAL not _: -0.4
    MODAL ~ NOT _: -0.4
    MODAL ~ _: -0.4
    NOT ~ TO _: 0.3
    NOUN _ PREPOSITION: 0.6
    NOUN _ TO: 0.5
    NOUN _ to: 0.5
    NOUN _ with: 0.3
    NOUN ~ AND _: -0.7
    NOUN ~ BE _: 0.4
    NOUN ~ ENDS-IN-S _: -0.3
    NOUN ~ MODAL _: -0.4
    NOUN ~ NUMBER _: 0.3
    NOUN ~ TO _: -0.4
    NOUN-OR-VERB _ ING: 0.4
    NOUN-OR-VERB ~ AND _: -0.3
    NOUN-OR-VERB ~ TO _: -0.4
    NUMBER OTHER _: -0.2
    NUMBER ~ AGENT _: 0.6
    NUMBER ~ CAPITAL _: 0.3
    NUMBER ~ ENDS-IN-S _: 0.4
    NUMBER ~ HE _: 0.6
    NUMBER ~ OTHER _: -0.2
    NUMBER ~ TO _: -0.3
    NUMBER ~ _: 0.3
    OBJECT ~ CAPITAL _: -0.4
    OBJECT ~ _: -0.4
    OF THE _ CAPITAL: 0.3
    OF ~ NOT-PLURAL _: 0.2
    OF ~ OTHER _: -0.6
    OF ~ THAT _: -0.3
    OF ~ THESE _: 0.4
    OTHER CAPITAL _: 0.4
    OTHER ENDS-IN-ATE _: 0.3
    OTHER OTHER CAPITAL _: 0.4
    OTHER OTHER OTHER _: 0.4
    OTHER OTHER _ EDGE: -0.4
    OTHER _: 0.1
    OTHER _ ADVERB: -0.3
    OTHER _ PREPOSITION: 0.2
    OTHER _ with: -0.4
    OTHER ~ ADJECTIVE _: 0.5
    OTHER ~ AND _: -0.2
    OTHER ~ BE _: 0.5
    OTHER ~ HE _: -0.1
    OTHER ~ ING _: 0.2
    OTHER ~ MODAL _: -0.4
    OTHER ~ OF _: 0.8
    OTHER ~ _: -0.1
    PARTICIPLE ~ NOUN _: 0.3
    PAST AND _: 1.0
    PAST and _: 0.6
    PAST ~ AGENT _: -0.3
    PAST ~ AND _: 1.4
    PAST ~ CONJUNCTION _: 0.5
    PAST ~ ING _: 0.4
    PAST ~ IT _: 0.8
    PAST ~ MODAL _: -0.3
    PAST ~ PAST _: -0.1
    PAST ~ PLACE _: -0.1
    PAST ~ TO _: -0.5
    PAST ~ _: -0.2
    PAUSE AND _ PLURAL-OR-VERB: 0.3
    PAUSE CAPITAL _: 0.7
    PAUSE CAPITAL _ EDGE: 0.3
    PAUSE _ AS: 0.4
    PAUSE _ BY: 0.6
    PAUSE _ NOUN: -0.3
    PAUSE _ NOUN-OR-VERB: -0.3
    PAUSE _ OTHER: -0.5
    PAUSE _ PREPOSITION: 0.8
    PAUSE _ as: 0.5
    PAUSE _ by: 0.6
    PAUSE ~ CAPITAL _: 0.4
    PAUSE ~ ENDS-IN-S _: -0.2
    PAUSE ~ MODAL _: -0.3
    PAUSE ~ NOUN _: 0.1
    PAUSE ~ TO _: -0.4
    PLURAL _ OTHER: -0.5
    PLURAL _ PAUSE: -0.5
    PLURAL _ PREPOSITION: 0.4
    PLURAL _LOWER: -0.4
    PLURAL ~ NUMBER _: 0.2
    PLURAL ~ TO _: 0.2
    PLURAL ~ WE _: 0.3
    PLURAL ~ WHO _: -0.4
    PLURAL-OR-VERB _ in: 0.5
    PLURAL-OR-VERB ~ PAUSE _: -0.1
    PREPOSITION ADJECTIVE _: -0.5
    PREPOSITION AN OTHER _: 0.2
    PREPOSITION _ ENDS-IN-S: 0.5
    PREPOSITION _ NOUN: 0.4
    PREPOSITION _ PLURAL: 0.7
    PREPOSITION _ PREPOSITION: -0.4
    PREPOSITION _LOWER: 0.7
    PREPOSITION ~ CAPITAL _: 0.3
    PREPOSITION ~ MODAL _: -0.4
    PREPOSITION ~ PAUSE _: 0.1
    PREPOSITION ~ TO _: -0.2
    PREPOSITION ~ YOU _: -0.3
    QUANTIFIER _ NOUN: 0.6
    THAT ~ CAPITAL _: 0.4
    THE NOUN PAUSE _: 0.3
    THE _ AGENT: 0.3
    THE _ NOUN: 0.7
    THE _ PLURAL: 0.8
    THE _LOWER: 1.2
    THE ~ AGENT _: 0.3
    THE ~ BE _: 0.4
    THE ~ ENDS-IN-ATE _: -0.3
    THE ~ HAVE _: -0.2
    THE ~ MODAL _: -0.3
    THE ~ NOT _: -0.3
    THE ~ NOUN-OR-VERB _: 0.3
    THE ~ POSSESSIVE _: 0.8
    THE ~ THESE _: 0.3
    THE ~ _: 0.2
    THESE ~ ENDS-IN-S _: 0.4
    THESE ~ WAS _: 0.4
    THIS ~ PAUSE _: 0.5
    TO OTHER AND _: -0.5
    TO POSSESSIVE _ EDGE: 0.5
    TO _: -1.5
    TO _ ENDS-IN-S: 0.3
    TO _ THE: -0.2
    TO _ the: -0.2
    TO _LOWER: -1.0
    TO ~ AND _: -1.4
    TO ~ PLURAL _: 0.2
    TO ~ POSSESSIVE _: 0.6
    VERB ~ AN _: 0.3
    VERB ~ AND _: -1.1
    VERB ~ OF _: 0.4
    VERB-S ~ CAPITAL _: -0.5
    WAS _: 1.8
    WAS _ EDGE: 0.7
    WAS _ PARTICLE: -0.3
    WAS _LOWER: 1.4
    WAS ~ CONJUNCTION _: 0.6
    WAS ~ QUANTIFIER _: 0.2
    WAS ~ TO _: -0.6
    WAS ~ WHO _: 0.4
    WAS ~ _: 0.9
    WE OTHER OTHER _: 0.4
    WE _ on: -0.2
    WE _LOWER: -0.6
    WE ~ AND _: -0.6
    WE ~ LINK _: 0.5
    WE ~ _: -0.2
    WH ~ _: -0.5
    WHO ~ AND _: -0.1
    YOU _: -0.7
    YOU _LOWER: -0.4
    _ ADJECTIVE ADJECTIVE: -0.4
    _ AND PAST: 0.8
    _ AND VERB: -0.3
    _ AND direction: 0.3
    _ BY: 0.8
    _ BY ING: -0.3
    _ ENDS-IN-S: 0.4
    _ ENDS-IN-S PAUSE: 0.3
    _ ENDS-IN-S PREPOSITION: 0.2
    _ ENDS-IN-S in: 0.4
    _ ENDS-IN-Y: 0.8
    _ LET: -0.3
    _ MODAL: -0.6
    _ NOUN: 0.1
    _ NOUN-OR-VERB ENDS-IN-S: 0.3
    _ NOUN-OR-VERB NOUN: 0.4
    _ OF CAPITAL: -0.4
    _ OTHER: 0.3
    _ OTHER NOUN: 0.7
    _ PARTICLE THAT: -0.4
    _ PARTICLE that: -0.4
    _ PAUSE ADJECTIVE: 0.5
    _ PAUSE THE: -0.1
    _ PAUSE WE: 0.6
    _ PAUSE the: -0.1
    _ PLURAL: 0.1
    _ PLURAL VERB: 0.5
    _ PLURAL-OR-VERB: 0.5
    _ PLURAL-OR-VERB BE: 0.3
    _ PLURAL-OR-VERB EDGE: 0.4
    _ PLURAL-OR-VERB are: 0.3
    _ PREPOSITION: 0.1
    _ PREPOSITION CONJUNCTION: -0.2
    _ PREPOSITION ENDS-IN-Y: 0.5
    _ PREPOSITION nineteen: 0.4
    _ QUANTIFIER: -0.4
    _ THAT HE: 0.6
    _ THESE: 0.3
    _ THESE ADJECTIVE: -0.4
    _ TO use: -0.2
    _ VERB-S: -0.3
    _ WHO: -0.4
    _ about: -0.2
    _ and PAST: 0.6
    _ and VERB: -0.3
    _ between: -0.7
    _ by: 0.8
    _ by ING: -0.3
    _ edition: 0.4
    _ enough: -0.4
    _ for THE: -0.3
    _ forward: -0.4
    _ from NUMBER: -0.3
    _ if: -0.6
    _ in BY: -0.3
    _ in CAPITAL: 0.2
    _ into: 0.3
    _ is: -0.3
    _ lives: -0.4
    _ many: 0.4
    _ moderate: 0.5
    _ mostly: 0.4
    _ of CAPITAL: -0.4
    _ off: 0.6
    _ old: -0.7
    _ on: 0.6
    _ people: 0.4
    _ polish: -0.5
    _ products: 0.4
    _ reading: -0.2
    _ target: 0.4
    _ that HE: 0.6
    _ windows: 0.4
    _ with: 0.3
    _ ~ AND: -0.1
    _ ~ CAPITAL: 0.3
    _ ~ NOT-PLURAL: 0.2
    _ ~ NUMBER: 0.4
    _ ~ OBJECT: -0.3
    _ ~ ORDINAL: 0.3
    _ ~ PAST: 0.7
    _ ~ THAT: -0.2
    _ ~ THESE: 0.1
    _ ~ VERB-S: -0.6
    _ ~ WAS: 0.6
    _ ~ WE: -0.4
    _JOINED: 1.0
    a _: 0.8
    an _: 0.4
    an _ OTHER: 0.4
    anti _: -0.2
    as _: 0.4
    be _: 0.8
    best _: 0.5
    both _: 0.3
    can _: -0.4
    co _: -0.2
    company _: 0.5
    conglomerate _: 0.4
    did NOT _: -0.3
    for CAPITAL _: -0.4
    force _: 0.4
    four _: -0.4
    have _: 0.1
    he _: 0.4
    in AN _: -0.2
    in _ OTHER: 0.3
    is _: 0.3
    jack _: -0.3
    most _: 0.5
    once _: 0.4
    ornament _: 0.3
    other PLURAL _: 0.3
    path _: 0.4
    produce _: 0.5
    semi _: -0.3
    she _ TO: -0.7
    studio _: -0.3
    suspect _: 0.3
    syndicate _: 0.4
    the _ AGENT: 0.3
    the _ NOUN: 0.7
    the _ PLURAL: 0.8
    these _: -0.3
    they _ PREPOSITION: -0.4
    to _: -1.5
    to _ ENDS-IN-S: 0.3
    to _ THE: -0.2
    was _: 0.5
    well _: 1.2
    which _: -0.2
    white _: 0.5
    wind _: 0.5
    winds _: 0.6
    with _: 0.7
    with _ ENDS-IN-S: 0.4
    would _: -0.3
    you _: -0.7
  pasty/adjective:
    AN _: -0.2
    AN _ soap: 0.1
    AND PAST AN _: 0.1
    AND _: 0.4
    AND ~ AN _: 0.2
    AND ~ _: 0.4
    BE ~ _: 0.6
    CONJUNCTION ~ _: 0.3
    EDGE ~ AN _: -0.2
    EDGE ~ AND _: 0.3
    EDGE ~ THE _: -0.3
    ENDS-IN-Y ~ _: 0.4
    IT ~ _: 0.4
    NOUN ~ AND _: 0.2
    NUMBER ~ _: -0.2
    OTHER ~ AND _: 0.2
    OTHER ~ THE _: -0.2
    PAST ~ _: 0.2
    POSSESSIVE ~ _: -0.2
    PREPOSITION ~ AN _: 0.1
    PREPOSITION ~ THE _: -0.2
    QUANTIFIER ~ AN _: 0.1
    THE _: -0.4
    THE ~ AN _: 0.2
    TO ~ _: -0.2
    WAS ~ _: 0.6
    WE ~ AN _: -0.2
    _: -0.6
    _ OTHER LET: 0.1
    _ OTHER PREPOSITION: 0.4
    _ OTHER made: 0.1
    _ company: -0.2
    _ soap: 0.1
    _ soap LET: 0.1
    _ ~ AND: -0.3
    _ ~ AS: 0.4
    _ ~ CAPITAL: -0.3
    _ ~ EDGE: -0.3
    _ ~ LET: 0.1
    _ ~ NOUN: -0.1
    _ ~ NOUN-OR-VERB: 0.1
    _ ~ OF: -0.3
    _ ~ OTHER: -0.2
    _ ~ PLURAL: 0.4
    _ ~ THAT: 0.2
    _CAPITAL: -0.3
    a _: -0.2
    and _: 0.2
    the _: -0.4
    used AN _: 0.1
  pasty/noun:
    AN _: 0.2
    AN _ soap: -0.1
    AND PAST AN _: -0.1
    AND _: -0.4
    AND ~ AN _: -0.2
    AND ~ _: -0.4
    BE ~ _: -0.6
    CONJUNCTION ~ _: -0.3
    EDGE ~ AN _: 0.2
    EDGE ~ AND _: -0.3
    EDGE ~ THE _: 0.3
    ENDS-IN-Y ~ _: -0.4
    IT ~ _: -0.4
    NOUN ~ AND _: -0.2
    NUMBER ~ _: 0.2
    OTHER ~ AND _: -0.2
    OTHER ~ THE _: 0.2
    PAST ~ _: -0.2
    POSSESSIVE ~ _: 0.2
    PREPOSITION ~ AN _: -0.1
    PREPOSITION ~ THE _: 0.2
    QUANTIFIER ~ AN _: -0.1
    THE _: 0.4
    THE ~ AN _: -0.2
    TO ~ _: 0.2
    WAS ~ _: -0.6
    WE ~ AN _: 0.2
    _: 0.6
    _ OTHER LET: -0.1
    _ OTHER PREPOSITION: -0.4
    _ OTHER made: -0.1
    _ company: 0.2
    _ soap: -0.1
    _ soap LET: -0.1
    _ ~ AND: 0.3
    _ ~ AS: -0.4
    _ ~ CAPITAL: 0.3
    _ ~ EDGE: 0.3
    _ ~ LET: -0.1
    _ ~ NOUN: 0.1
    _ ~ NOUN-OR-VERB: -0.1
    _ ~ OF: 0.3
    _ ~ OTHER: 0.2
    _ ~ PLURAL: -0.4
    _ ~ THAT: -0.2
    _CAPITAL: 0.3
    a _: 0.2
    and _: -0.2
    the _: 0.4
    used AN _: -0.1
  perfect/adjective:
    TO _: -0.3
    _: 1.6
    to _: -0.3
  perfect/verb:
    TO _: 0.3
    _: -1.6
    to _: 0.3
  perfume/noun:
    _: 0.9
  perfume/verb:
    _: -0.9
  permit/noun:
    AN ~ _: 0.3
    AS ~ _: -0.3
    EDGE ~ NOUN _: 0.3
    NOUN _: 0.4
    OTHER ~ NOUN _: 0.2
    OTHER ~ PLURAL _: -0.2
    PLURAL _: -0.4
    PLURAL-OR-VERB ~ _: -0.4
    THESE ~ _: -0.3
    _ ~ ADVERB: 0.5
    _ ~ EDGE: -0.1
    _ ~ TO: -0.3
    construction _: 0.3
  permit/verb:
    AN ~ _: -0.3
    AS ~ _: 0.3
    EDGE ~ NOUN _: -0.3
    NOUN _: -0.4
    OTHER ~ NOUN _: -0.2
    OTHER ~ PLURAL _: 0.2
    PLURAL _: 0.4
    PLURAL-OR-VERB ~ _: 0.4
    THESE ~ _: 0.3
    _ ~ ADVERB: -0.5
    _ ~ EDGE: 0.1
    _ ~ TO: 0.3
    construction _: -0.3
  permits/noun:
    CONJUNCTION NOUN-OR-VERB _: -0.2
    CONJUNCTION NOUN-OR-VERB _ EDGE: -0.2
    CONJUNCTION time _: -0.2
    CONJUNCTION ~ NOUN-OR-VERB _: -0.2
    CONJUNCTION ~ _: -0.2
    EDGE CONJUNCTION NOUN-OR-VERB _: -0.2
    EDGE ~ NOUN-OR-VERB _: -0.2
    NOUN-OR-VERB _: -0.2
    NOUN-OR-VERB _ EDGE: -0.2
    _: 0.4
    _ EDGE: -0.2
    _ EDGE EDGE: -0.2
    if NOUN-OR-VERB _: -0.2
    time _: -0.2
    time _ EDGE: -0.2
  permits/verb:
    CONJUNCTION NOUN-OR-VERB _: 0.2
    CONJUNCTION NOUN-OR-VERB _ EDGE: 0.2
    CONJUNCTION time _: 0.2
    CONJUNCTION ~ NOUN-OR-VERB _: 0.2
    CONJUNCTION ~ _: 0.2
    EDGE CONJUNCTION NOUN-OR-VERB _: 0.2
    EDGE ~ NOUN-OR-VERB _: 0.2
    NOUN-OR-VERB _: 0.2
    NOUN-OR-VERB _ EDGE: 0.2
    _: -0.4
    _ EDGE: 0.2
    _ EDGE EDGE: 0.2
    if NOUN-OR-VERB _: 0.2
    time _: 0.2
    time _ EDGE: 0.2
  pervert/noun:
    EDGE THE OTHER _: -0.2
    EDGE ~ OTHER _: -0.1
    OTHER _ BE: -0.2
    OTHER _ is: -0.2
    THE OTHER _: -0.2
    THE OTHER _ BE: -0.2
    THE verb _: -0.2
    _: 0.7
    _ BE: -0.2
    _ BE QUANTIFIER: -0.2
    _ BE less: -0.2
    _ is: -0.2
    _ is QUANTIFIER: -0.2
    _ ~ AND: -0.1
    _ ~ AS: -0.2
    _ ~ NOUN: -0.3
    _ ~ PAST: -0.3
    _ ~ PREPOSITION: -0.4
    the OTHER _: -0.2
    verb _: -0.2
    verb _ BE: -0.2
  pervert/verb:
    EDGE THE OTHER _: 0.2
    EDGE ~ OTHER _: 0.1
    OTHER _ BE: 0.2
    OTHER _ is: 0.2
    THE OTHER _: 0.2
    THE OTHER _ BE: 0.2
    THE verb _: 0.2
    _: -0.7
    _ BE: 0.2
    _ BE QUANTIFIER: 0.2
    _ BE less: 0.2
    _ is: 0.2
    _ is QUANTIFIER: 0.2
    _ ~ AND: 0.1
    _ ~ AS: 0.2
    _ ~ NOUN: 0.3
    _ ~ PAST: 0.3
    _ ~ PREPOSITION: 0.4
    the OTHER _: 0.2
    verb _: 0.2
    verb _ BE: 0.2
  pigment/noun:
    EDGE ~ _: 0.2
    _: 1.3
    _ ~ OTHER: 0.2
  pigment/verb:
    EDGE ~ _: -0.2
    _: -1.3
    _ ~ OTHER: -0.2
  plural:
    ADJECTIVE ENDS-IN-ATE _: -0.3
    ADJECTIVE ENDS-IN-S OF _: -0.3
    ADJECTIVE OTHER OF _: -0.4
    ADJECTIVE OTHER PREPOSITION _: 0.5
    ADJECTIVE OTHER _ PREPOSITION: 0.3
    ADJECTIVE _ EDGE: 0.5
    ADJECTIVE _ NOUN: -0.4
    ADJECTIVE _ NOUN-OR-VERB: -0.3
    ADJECTIVE ~ AND _: -0.4
    ADJECTIVE ~ HER _: 0.3
    ADJECTIVE ~ NOUN-OR-VERB _: 0.4
    ADJECTIVE ~ POSSESSIVE _: 0.4
    AGENT ~ ADJECTIVE _: 0.4
    AGENT ~ CAPITAL _: -0.3
    AGENT ~ PAST _: 0.4
    AN ADJECTIVE _: -1.3
    AN ADJECTIVE _ PREPOSITION: -0.3
    AN CAPITAL _: -0.3
    AN ENDS-IN-ATE _: -0.8
    AN ING _: -0.3
    AN NOUN _: -0.5
    AN NUMBER OTHER _: -0.4
    AN OTHER ADJECTIVE _: -0.4
    AN OTHER _: -0.7
    AN OTHER _ NOUN: 0.3
    AN PAST _: -0.4
    AN _: -1.2
    AN _LOWER: -1.1
    AN ~ ENDS-IN-ATE _: -0.5
    AN ~ ENDS-IN-NT _: -0.4
    AN ~ ENDS-IN-Y _: -0.3
    AN ~ ING _: -0.2
    AN ~ NOUN _: -0.3
    AN ~ NUMBER _: 0.3
    AN ~ OF _: 0.4
    AN ~ OTHER _: -0.4
    AN ~ PAST _: -0.6
    AN ~ PAUSE _: 0.1
    AN ~ PREPOSITION _: 0.7
    AN ~ THE _: 0.5
    AN ~ THESE _: 0.6
    AN ~ _: -0.6
    AND CAPITAL _: 0.4
    AND POSSESSIVE OTHER _: 0.2
    AND QUANTIFIER _: 0.4
    AND other _: 0.3
    AND ~ OTHER _: 0.7
    AND ~ PREPOSITION _: -0.1
    AS ~ ENDS-IN-ATE _: -0.3
    AS ~ ENDS-IN-Y _: -0.2
    AS ~ NOUN-OR-VERB _: 0.3
    AS ~ PAST _: 0.3
    BE ADJECTIVE _: -0.3
    BE QUANTIFIER _: -0.4
    BE THE _: -0.4
    BE the _: -0.4
    BE ~ NUMBER _: 0.3
    BE ~ PREPOSITION _: 0.3
    BY ~ OTHER _: 0.3
    BY ~ POSSESSIVE _: -0.3
    BY ~ THE _: 0.2
    CAPITAL ADJECTIVE _: -0.5
    CAPITAL CAPITAL _ OTHER: 0.3
    CAPITAL NOUN-OR-VERB _: 0.2
    CAPITAL _ THE: 0.2
    CAPITAL _ WAS: 0.5
    CAPITAL _ the: 0.2
    CAPITAL _ was: 0.3
    CAPITAL american _: 0.3
    CAPITAL ~ AGENT _: 0.2
    CAPITAL ~ AND _: -0.2
    CAPITAL ~ ENDS-IN-ATE _: 0.3
    CAPITAL ~ ING _: -0.2
    CONJUNCTION ~ ADJECTIVE _: 0.5
    CONJUNCTION ~ OTHER _: -0.2
    CONJUNCTION ~ PAUSE _: 0.3
    EDGE ADJECTIVE _: 0.3
    EDGE EDGE ADJECTIVE _: 0.3
    EDGE EDGE EDGE _: 0.2
    EDGE EDGE ENDS-IN-NT _: 0.3
    EDGE EDGE NOUN _: 0.4
    EDGE EDGE OTHER _: 0.2
    EDGE EDGE PREPOSITION _: -0.3
    EDGE EDGE _: 0.2
    EDGE ENDS-IN-NT _: 0.3
    EDGE NOUN _: 0.4
    EDGE OTHER OTHER _: 0.3
    EDGE OTHER _: 0.2
    EDGE PREPOSITION QUANTIFIER _: 0.4
    EDGE PREPOSITION _: -0.3
    EDGE PREPOSITION _ PAUSE: -0.3
    EDGE THE _ AND: 0.4
    EDGE THE _ OTHER: 0.4
    EDGE _: 0.2
    EDGE one _: -0.4
    EDGE some _: 0.4
    EDGE ~ AN _: -0.8
    EDGE ~ ENDS-IN-ATE _: 0.5
    EDGE ~ HER _: -0.5
    EDGE ~ ORDINAL _: -0.4
    EDGE ~ PAUSE _: 0.2
    EDGE ~ QUANTIFIER _: 0.6
    EDGE ~ THESE _: 0.4
    EDGE ~ THIS _: -0.5
    EDGE ~ VERB-S _: 0.5
    EDGE ~ WH _: 0.3
    ENDS-IN-ATE CAPITAL _: 0.5
    ENDS-IN-ATE THE _ EDGE: 0.5
    ENDS-IN-ATE _ EDGE: 0.6
    ENDS-IN-NT PREPOSITION THE _: 0.3
    ENDS-IN-NT ~ ADJECTIVE _: 0.4
    ENDS-IN-S AND _: 0.5
    ENDS-IN-S AND _ EDGE: 0.5
    ENDS-IN-S PAUSE AND _: 0.3
    ENDS-IN-S PAUSE _: 0.3
    ENDS-IN-S PAUSE _ AND: 0.3
    ENDS-IN-S PAUSE _ PAUSE: 0.5
    ENDS-IN-S _ EDGE: -0.2
    ENDS-IN-S and _: 0.3
    ENDS-IN-S per _: -0.3
    ENDS-IN-S ~ AND _: 0.1
    ENDS-IN-S ~ ING _: 0.6
    ENDS-IN-S ~ PARTICLE _: 0.4
    ENDS-IN-S ~ POSSESSIVE _: -0.3
    ENDS-IN-S ~ TO _: -0.3
    ENDS-IN-Y OTHER _: 0.4
    ENDS-IN-Y ~ THE _: -0.4
    HAVE _ PREPOSITION: 0.4
    HAVE ~ CAPITAL _: 0.4
    HAVE ~ NUMBER _: 0.5
    HAVE ~ OTHER _: -0.3
    HE ~ HER _: -0.3
    HE ~ ING _: 0.4
    HE ~ NUMBER _: 0.6
    HE ~ PAUSE _: -0.3
    HE ~ _: -0.4
    HER ~ HER _: 0.4
    HER ~ NOUN _: -0.4
    HER ~ OTHER _: -0.3
    ING PREPOSITION _: 0.4
    ING _ for: 0.4
    ING ~ CAPITAL _: -0.3
    ING ~ ENDS-IN-ATE _: 0.4
    ING ~ OF _: 0.4
    IT ~ ADJECTIVE _: -0.4
    IT ~ AND _: 0.3
    LET ~ OF _: 0.3
    LET ~ THE _: -0.2
    LINK _: -0.5
    LINK ~ CAPITAL _: -0.3
    LINK ~ THE _: 0.3
    MODAL OTHER THE _: 0.2
    MODAL ~ AND _: 0.1
    NOT-PLURAL ~ PREPOSITION _: 0.3
    NOT-PLURAL ~ _: -0.3
    NOUN AND _: -0.6
    NOUN AND _ EDGE: -0.3
    NOUN OF _ PREPOSITION: -0.4
    NOUN OTHER _: -0.3
    NOUN PAUSE _: -0.4
    NOUN _ PAST: 0.3
    NOUN _LOWER: 0.4
    NOUN and _: -0.4
    NOUN ~ AGENT _: -0.4
    NOUN ~ NOUN-OR-VERB _: 0.2
    NOUN ~ PLURAL _: 0.3
    NOUN ~ QUANTIFIER _: 0.4
    NOUN-OR-VERB OF ADJECTIVE _: 0.5
    NOUN-OR-VERB PREPOSITION _ PREPOSITION: 0.3
    NOUN-OR-VERB ~ CONJUNCTION _: 0.4
    NOUN-OR-VERB ~ ENDS-IN-ATE _: 0.4
    NUMBER ADJECTIVE _: 0.9
    NUMBER NUMBER _ EDGE: 0.3
    NUMBER OF THE _: 0.8
    NUMBER OTHER _: 0.4
    NUMBER OTHER _ EDGE: 0.4
    NUMBER OTHER _ PAUSE: 0.2
    NUMBER OTHER _ PREPOSITION: 0.3
    NUMBER PLURAL PREPOSITION _: -0.3
    NUMBER _: 0.7
    NUMBER _ EDGE: 0.6
    NUMBER _ ENDS-IN-S: -0.4
    NUMBER _ OTHER: -0.5
    NUMBER _ PAUSE: 0.4
    NUMBER _ PLURAL: -0.4
    NUMBER _ PREPOSITION: 0.4
    NUMBER _LOWER: 0.6
    NUMBER cubic _: 0.5
    NUMBER hundred _: 0.4
    NUMBER one _: 0.3
    NUMBER square _: 0.4
    NUMBER ~ OTHER _: 0.5
    NUMBER ~ PREPOSITION _: -0.4
    OBJECT ~ POSSESSIVE _: 0.4
    OF THE PAST _: 0.3
    OF THE _ TO: 0.5
    OF ~ AND _: -0.3
    OF ~ PAST _: 0.5
    OF ~ THAT _: -0.4
    ORDINAL _: -0.7
    ORDINAL _ EDGE: -0.3
    ORDINAL _LOWER: -0.5
    ORDINAL ~ NUMBER _: 0.3
    OTHER ADJECTIVE _: 0.6
    OTHER ADJECTIVE _ OTHER: 0.3
    OTHER AN OTHER _: 0.3
    OTHER AN _: 0.3
    OTHER ENDS-IN-S THE _: 0.3
    OTHER NOUN _: -0.3
    OTHER NOUN _ PAUSE: 0.6
    OTHER NUMBER _: -0.4
    OTHER OF ADJECTIVE _: -0.3
    OTHER OTHER AN _: 0.3
    OTHER THE _ EDGE: -0.4
    OTHER TO _: -0.2
    OTHER _ ADVERB: 0.2
    OTHER _ NOUN-OR-VERB: 0.3
    OTHER _ are: 0.4
    OTHER _ for: -0.2
    OTHER _ is: -0.2
    OTHER a _: 0.3
    OTHER to _: -0.2
    OTHER your _: -0.3
    OTHER ~ AGENT _: 0.3
    OTHER ~ BE _: 0.1
    OTHER ~ ENDS-IN-NT _: 0.5
    OTHER ~ ENDS-IN-S _: -0.2
    OTHER ~ THESE _: 0.5
    OTHER ~ TO _: 0.4
    PARTICLE ~ OTHER _: 0.7
    PARTICLE ~ THE _: -0.6
    PAST OTHER _ EDGE: -0.3
    PAST PREPOSITION ADJECTIVE _: -0.2
    PAST PREPOSITION THE _: -0.5
    PAST PREPOSITION _ PAUSE: 0.3
    PAST THE _ OF: 0.1
    PAST THESE _: 0.3
    PAST _: 0.5
    PAST _ ING: 0.3
    PAST _ OTHER: -0.3
    PAST _ in: -0.4
    PAST ~ PAST _: -0.2
    PAST ~ POSSESSIVE _: -0.3
    PAST ~ THESE _: 0.3
    PAUSE ING _: 0.4
    PAUSE PREPOSITION _: 0.3
    PAUSE _ MODAL: 0.5
    PAUSE _ OF: -0.3
    PAUSE _ PAST: 0.4
    PAUSE _ TO: -0.4
    PAUSE _ of: -0.3
    PAUSE _ to: -0.4
    PAUSE and _: 0.1
    PAUSE which _: 0.1
    PAUSE with _: 0.5
    PAUSE ~ AS _: 0.6
    PAUSE ~ HER _: 0.5
    PAUSE ~ NUMBER _: 0.3
    PAUSE ~ PAUSE _: -0.5
    PAUSE ~ QUANTIFIER _: 0.6
    PLACE are _: 0.5
    PLACE ~ CAPITAL _: 0.3
    PLACE ~ OTHER _: 0.6
    PLURAL AND NOUN _: 0.4
    PLURAL AND _: 0.7
    PLURAL AND _ EDGE: 0.4
    PLURAL AND _ PAUSE: 0.3
    PLURAL OF _: -0.4
    PLURAL PAUSE OTHER _: 0.4
    PLURAL PAUSE _: 0.4
    PLURAL PAUSE _ PAUSE: 0.5
    PLURAL VERB _: 0.3
    PLURAL and _: 0.4
    PLURAL of _: -0.4
    PLURAL or _: 0.3
    PLURAL per _: -0.3
    PLURAL ~ AND _: 0.1
    PLURAL ~ BE _: 0.1
    PLURAL ~ THESE _: -0.5
    PLURAL ~ VERB _: 0.2
    PLURAL ~ _: 0.4
    PLURAL-OR-VERB AND _: 0.4
    PLURAL-OR-VERB OF ADJECTIVE _: -0.2
    PLURAL-OR-VERB and _: 0.4
    POSSESSIVE ADJECTIVE _ EDGE: 0.2
    POSSESSIVE POSSESSIVE _: 0.4
    POSSESSIVE _: -0.5
    POSSESSIVE _ OTHER: 0.3
    POSSESSIVE _ live: 0.5
    POSSESSIVE _ were: 0.3
    POSSESSIVE ~ ING _: 0.7
    POSSESSIVE ~ NOUN _: -0.5
    POSSESSIVE ~ OF _: -0.3
    POSSESSIVE ~ THE _: 0.3
    POSSESSIVE ~ _: -0.3
    PREPOSITION ADJECTIVE OTHER _: 0.3
    PREPOSITION ENDS-IN-ATE _ PAUSE: 0.3
    PREPOSITION OTHER _ EDGE: 0.5
    PREPOSITION PAST _: 0.3
    PREPOSITION POSSESSIVE _ OF: 0.2
    PREPOSITION QUANTIFIER _ PAUSE: 0.5
    PREPOSITION THE OTHER _: 0.6
    PREPOSITION THE _ BE: -0.3
    PREPOSITION THE _ PAUSE: 0.4
    PREPOSITION THESE _ EDGE: 0.4
    PREPOSITION _ NOUN: -0.3
    PREPOSITION _ NOUN-OR-VERB: -0.3
    PREPOSITION _ OTHER: -0.7
    PREPOSITION _ PAUSE: -0.3
    PREPOSITION its _: -0.2
    PREPOSITION one _: -0.3
    PREPOSITION such _: 0.4
    PREPOSITION ~ AN _: -0.5
    PREPOSITION ~ ENDS-IN-S _: -0.3
    PREPOSITION ~ HER _: -0.2
    PREPOSITION ~ NUMBER _: 0.3
    PREPOSITION ~ PAUSE _: 0.4
    PREPOSITION ~ PLURAL _: 0.2
    PREPOSITION ~ VERB _: -0.5
    QUANTIFIER ADJECTIVE _: 0.5
    QUANTIFIER ADJECTIVE _ EDGE: 0.3
    QUANTIFIER CAPITAL _ PAUSE: 0.3
    QUANTIFIER NOUN _: 0.4
    QUANTIFIER THE _: 0.3
    QUANTIFIER _ OTHER: 0.3
    QUANTIFIER the _: 0.3
    QUANTIFIER ~ CAPITAL _: 0.3
    QUANTIFIER ~ NOUN _: 0.4
    QUANTIFIER ~ NUMBER _: 0.5
    THE ADJECTIVE ENDS-IN-ATE _: -0.3
    THE ADJECTIVE _: -0.3
    THE CAPITAL NOUN _: -0.5
    THE CAPITAL _ AND: 0.3
    THE CAPITAL _ WAS: 0.3
    THE ENDS-IN-NT _: -0.3
    THE NOUN OF _: -0.4
    THE NUMBER NUMBER _: -0.3
    THE OTHER _: -0.3
    THE OTHER _ OF: -0.4
    THE QUANTIFIER _: -0.4
    THE _: -0.2
    THE _ AND: 0.2
    THE _ MODAL: -0.5
    THE _ are: 0.4
    THE _ at: 0.5
    THE _ has: -0.4
    THE _ was: -0.4
    THE _ were: 0.3
    THE _LOWER: -0.5
    THE earliest _: 0.3
    THE song _: 0.3
    THE ~ AND _: -0.2
    THE ~ CAPITAL _: -0.6
    THE ~ CONJUNCTION _: 0.2
    THE ~ ORDINAL _: -0.5
    THE ~ PAUSE _: -0.1
    THE ~ THAT _: -0.5
    THESE ADJECTIVE _: 0.9
    THESE ADJECTIVE _ EDGE: 0.3
    THESE CAPITAL _: 0.6
    THESE OTHER _: 0.7
    THESE _: 0.8
    THESE _ EDGE: 0.5
    THESE _ ENDS-IN-S: -0.3
    THESE _ PREPOSITION: 0.2
    THESE _LOWER: 0.7
    THESE ~ CAPITAL _: 0.4
    THESE ~ THE _: -0.4
    THIS ADJECTIVE _: -0.4
    THIS _: -0.7
    THIS _LOWER: -0.7
    THIS ~ ADJECTIVE _: -0.2
    THIS ~ POSSESSIVE _: 0.3
    TO ENDS-IN-Y _: 0.3
    TO ~ ENDS-IN-Y _: 0.4
    TO ~ ING _: 0.6
    TO ~ THE _: 0.3
    VERB ~ PAUSE _: -0.3
    VERB ~ TO _: 0.6
    VERB-S THE _: -0.2
    VERB-S the _: -0.2
    VERB-S ~ AND _: 0.1
    VERB-S ~ PAST _: -0.3
    VERB-S ~ PREPOSITION _: 0.4
    WAS PREPOSITION THE _: 0.3
    WAS _ OF: 0.3
    WAS _ of: 0.3
    WAS ~ ADJECTIVE _: -0.2
    WAS ~ NUMBER _: 0.5
    WAS ~ PAST _: 0.2
    WE ~ AND _: 0.2
    WE ~ CAPITAL _: 0.4
    WE ~ ING _: -0.3
    WE ~ PREPOSITION _: -0.3
    WH _: 0.2
    WH _LOWER: 0.3
    WH ~ OTHER _: 0.4
    WHO ~ ING _: -0.3
    YOU ~ _: -0.3
    _ ADJECTIVE: -0.5
    _ ADJECTIVE ENDS-IN-S: -0.3
    _ ADJECTIVE PLURAL: -0.5
    _ ADJECTIVE TO: 0.3
    _ ADJECTIVE to: 0.3
    _ ADVERB: 0.7
    _ ADVERB OTHER: 0.4
    _ ADVERB PAST: 0.5
    _ ADVERB VERB: 0.5
    _ AGENT: -0.6
    _ AN: 0.2
    _ AND ADJECTIVE: -0.4
    _ AND ENDS-IN-S: 0.9
    _ AND ENDS-IN-Y: -0.3
    _ AND NOUN: -0.5
    _ AND OTHER: -0.7
    _ AND PLURAL: 1.0
    _ AND their: 0.3
    _ BE AN: -0.3
    _ BY: -0.4
    _ CAPITAL: -0.9
    _ CAPITAL AND: 0.4
    _ CAPITAL CAPITAL: -0.6
    _ CAPITAL and: 0.4
    _ DO: 0.4
    _ DO NOT: 0.3
    _ DO not: 0.3
    _ ENDS-IN-ATE: 0.5
    _ ENDS-IN-ATE THE: 0.4
    _ ENDS-IN-ATE the: 0.4
    _ ENDS-IN-S: -1.9
    _ ENDS-IN-S AND: -0.4
    _ ENDS-IN-S PREPOSITION: -0.2
    _ ENDS-IN-Y: -0.5
    _ HAVE: 0.7
    _ HAVE PAST: 0.3
    _ HE: -0.4
    _ ING EDGE: -0.3
    _ ING PAUSE: -0.4
    _ ING PREPOSITION: 0.4
    _ ING THE: 0.4
    _ ING from: 0.3
    _ ING in: 0.3
    _ ING the: 0.4
    _ LET: 0.4
    _ LINK: 0.3
    _ MODAL: 0.5
    _ MODAL NOT: 0.6
    _ MODAL OTHER: 0.4
    _ NOUN: -1.1
    _ NOUN EDGE: -0.5
    _ NOUN PAUSE: -0.3
    _ NOUN THE: 0.5
    _ NOUN the: 0.5
    _ NOUN-OR-VERB EDGE: -0.5
    _ NOUN-OR-VERB PAUSE: -0.4
    _ NOUN-OR-VERB THE: 0.4
    _ NOUN-OR-VERB the: 0.4
    _ OF AN: -0.3
    _ OF ENDS-IN-S: -0.2
    _ OF THESE: 0.3
    _ OF a: -0.2
    _ OF both: 0.3
    _ OTHER ADJECTIVE: 0.3
    _ OTHER AN: 0.3
    _ OTHER AND: -0.5
    _ OTHER EDGE: -1.1
    _ OTHER ENDS-IN-S: -0.7
    _ OTHER PAUSE: -0.5
    _ OTHER PLACE: 0.4
    _ OTHER POSSESSIVE: 0.5
    _ OTHER QUANTIFIER: 0.3
    _ OTHER THE: 0.6
    _ OTHER THESE: 0.3
    _ OTHER and: -0.4
    _ OTHER the: 0.6
    _ OTHER their: 0.4
    _ OTHER with: -0.3
    _ PAST: 0.5
    _ PAST ENDS-IN-S: -0.3
    _ PAST THE: 0.3
    _ PAST tear: 0.3
    _ PAST the: 0.3
    _ PAST with: -0.4
    _ PAUSE ENDS-IN-S: 0.8
    _ PAUSE NOUN: -0.5
    _ PAUSE NUMBER: 0.4
    _ PAUSE PLURAL: 0.7
    _ PAUSE PREPOSITION: 0.4
    _ PAUSE including: 0.3
    _ PLURAL: -1.9
    _ PLURAL EDGE: -0.3
    _ PLURAL-OR-VERB: -1.5
    _ PREPOSITION: 0.4
    _ PREPOSITION NOUN: 0.4
    _ PREPOSITION NUMBER: -0.5
    _ QUANTIFIER AS: 0.6
    _ QUANTIFIER as: 0.6
    _ THAT: 0.2
    _ THAT OTHER: 0.4
    _ THAT affect: 0.3
    _ TO ING: 0.3
    _ TO come: 0.3
    _ VERB: 1.4
    _ VERB TO: 0.4
    _ VERB to: 0.4
    _ VERB-S: -0.8
    _ WAS: 0.2
    _ WAS OTHER: -0.3
    _ WAS PAST: 0.4
    _ WH: 0.4
    _ WHO: 0.9
    _ WHO ENDS-IN-S: -0.3
    _ WHO OTHER: 0.4
    _ about: 0.3
    _ and ADJECTIVE: -0.3
    _ and ENDS-IN-S: 0.5
    _ and PLURAL: 0.7
    _ are: 1.6
    _ are PAST: 0.4
    _ as: -0.3
    _ attribute: 0.4
    _ become: 0.4
    _ by: -0.4
    _ close: 0.4
    _ combine: 0.7
    _ could: 0.3
    _ do: 0.7
    _ do NOT: 0.4
    _ exploit: 0.2
    _ for: -0.4
    _ for AN: 0.2
    _ for OTHER: -0.3
    _ has: -0.4
    _ have: 1.2
    _ him: 0.3
    _ implement: 0.3
    _ including CAPITAL: 0.3
    _ increase: 0.3
    _ initiate: 0.4
    _ into THE: 0.4
    _ invite: 0.4
    _ is: -1.4
    _ is AN: -0.3
    _ is PAST: -0.2
    _ like: 0.5
    _ like CAPITAL: 0.4
    _ live: 0.4
    _ live PLACE: 0.4
    _ nestle: 0.6
    _ nestle PREPOSITION: 0.5
    _ of AN: -0.3
    _ of ENDS-IN-S: -0.2
    _ of THESE: 0.3
    _ often: 0.4
    _ or ENDS-IN-S: 0.4
    _ per: 0.6
    _ permit: 0.5
    _ produce: 0.4
    _ refuse TO: 0.4
    _ reject: 0.3
    _ several: 0.4
    _ sow: 0.3
    _ such: 0.5
    _ such AS: 0.6
    _ supplement: 0.3
    _ suspect: 0.4
    _ that: 0.2
    _ that OTHER: 0.4
    _ to ING: 0.3
    _ use: 0.6
    _ used: 0.4
    _ was: -1.2
    _ was PAST: -0.4
    _ were: 1.3
    _ were OTHER: -0.3
    _ were PAST: 0.6
    _ who: 0.6
    _ who OTHER: 0.3
    _ whose: 0.4
    _ will: -0.6
    _ within: 0.3
    _ ~ AND: 0.2
    _ ~ DO: -0.2
    _ ~ HER: -0.5
    _ ~ LET: 0.3
    _ ~ PLACE: 0.4
    _ ~ PLURAL: 0.3
    _ ~ VERB: 0.4
    _ ~ VERB-S: -0.4
    _ ~ WE: 0.3
    _ ~ YOU: -0.3
    _JOINED: -1.3
    _JOINS: -1.3
    a ADJECTIVE _: -0.9
    a ENDS-IN-ATE _: -0.3
    a NOUN _: -0.4
    a NUMBER _: -0.4
    a OTHER _: -0.4
    a PAST _: -0.3
    a _: -0.6
    aged _: 0.5
    all THE _: 0.3
    among THE _: 0.5
    among _: 0.8
    among _ EDGE: 0.3
    an ADJECTIVE _: -0.4
    an ENDS-IN-ATE _: -0.5
    any _: -0.5
    appropriate _: -0.3
    are _: 0.5
    at ADJECTIVE _: 0.4
    at _: -0.4
    at _ EDGE: -0.3
    bass _: -0.3
    between THE _: 0.4
    between _: 0.3
    between _ EDGE: 0.3
    both _: -0.5
    both _ AND: -0.4
    buffet _: 0.4
    certain _: 0.5
    compact OTHER _: 0.4
    conduct _: -0.3
    conscript _: 0.4
    console _: 0.3
    consummate POSSESSIVE _: -0.5
    content PREPOSITION _: 0.3
    coordinate THE _: 0.3
    credit _: 0.3
    cubic _: 0.5
    deliberate _: -0.3
    different _: 0.4
    different _ EDGE: 0.4
    diffuse _: -0.2
    earliest _: 0.3
    expatriate _: 0.5
    female _: 0.4
    few _: 0.5
    five _: 0.3
    four _: 0.3
    from CAPITAL _: 0.4
    general _: -0.3
    group OF _: 0.5
    have QUANTIFIER _: 0.4
    high _: -0.2
    his POSSESSIVE _: 0.4
    human _: -0.2
    hundred _: 0.4
    hundreds OF _: 0.3
    in QUANTIFIER _: 0.4
    in THE _: -0.6
    in _: -0.8
    individual _: 0.4
    initiate _: -0.3
    into _: 0.3
    invite _: 0.4
    invite _ TO: 0.4
    is THE _: -0.3
    is _: -0.5
    its _ PREPOSITION: 0.3
    its _ TO: 0.2
    many _: 0.4
    medical _: 0.4
    moderate _: -0.3
    more OTHER _: 0.4
    more _: -0.2
    most _: 0.4
    number OF _: 0.5
    on POSSESSIVE _: -0.4
    one OTHER _: -0.4
    one _: -1.6
    one _ PAUSE: -0.3
    one _ PREPOSITION: -0.3
    original _: -0.3
    other ADJECTIVE _: 0.5
    other _: 1.2
    our _: -0.2
    over THE _: 0.5
    per _: -0.7
    per _ PAUSE: -0.4
    perfect _: -0.3
    political _: 0.4
    public _: -0.2
    rare _: 0.3
    read THE _: 0.3
    retard _: -0.5
    rural _: 0.4
    same _: -0.3
    separate THE _: 0.5
    series OF _: 0.3
    some _: 0.5
    sow _: -0.3
    square _: 0.5
    subordinate _: 0.4
    tear _: -0.3
    the ADJECTIVE _: -0.3
    the ENDS-IN-NT _: -0.3
    the OTHER _: -0.3
    the QUANTIFIER _: -0.4
    the _: -0.2
    the _ AND: 0.2
    the _ MODAL: -0.5
    their _: 0.4
    their _ EDGE: 0.6
    these OTHER _: 0.4
    thirty NUMBER _: 0.3
    this ADJECTIVE _: -0.4
    this _: -0.7
    thousand NUMBER _: -0.7
    thousands OF _: 0.4
    three NUMBER _: 0.3
    through THE _: 0.5
    throughout THE _: -0.2
    to ENDS-IN-Y _: 0.3
    twenty NUMBER _: -0.3
    two OTHER _: 0.3
    two _: 0.3
    was _: -0.4
    were _: 0.1
    were _ OF: 0.4
    while THE _: 0.3
    while _: 0.5
    with ADJECTIVE _: -0.2
    without _: -0.4
    young _: 0.3
    your _ EDGE: -0.3
    zero _: -0.4
  polish/poland:
    AGENT ~ _: -0.6
    EDGE ~ QUANTIFIER _: -0.3
    IT ~ _: -0.5
    OF ~ _: 0.3
    PAST ~ _: 0.3
    PLURAL-OR-VERB ~ _: -0.2
    QUANTIFIER _: -0.3
    QUANTIFIER _ EDGE: -0.3
    _: 0.6
    _ EDGE: -0.3
    _ EDGE EDGE: -0.3
    _ NOUN: 0.2
    _ ~ CAPITAL: 0.3
    _ ~ EDGE: 0.1
    _ ~ NOUN: 0.5
    _ ~ OF: 0.3
    _ ~ OTHER: 0.4
    _ ~ THE: 0.2
    _ ~ TO: 0.4
    _CAPITAL: 0.5
    _LOWER: -0.5
  polish/poland/adjective:
    _: 1.1
  polish/poland/name:
    _: -0.5
  polish/shine:
    AGENT ~ _: 0.6
    EDGE ~ QUANTIFIER _: 0.3
    IT ~ _: 0.5
    OF ~ _: -0.3
    PAST ~ _: -0.3
    PLURAL-OR-VERB ~ _: 0.2
    QUANTIFIER _: 0.3
    QUANTIFIER _ EDGE: 0.3
    _: -0.6
    _ EDGE: 0.3
    _ EDGE EDGE: 0.3
    _ NOUN: -0.2
    _ ~ CAPITAL: -0.3
    _ ~ EDGE: -0.1
    _ ~ NOUN: -0.5
    _ ~ OF: -0.3
    _ ~ OTHER: -0.4
    _ ~ THE: -0.2
    _ ~ TO: -0.4
    _CAPITAL: -0.5
    _LOWER: 0.5
  polish/shine/noun:
    _: -0.4
  polish/shine/verb:
    _: -0.2
  postulate/noun:
    THE ~ _: 0.4
    TO _: -0.3
    _: 0.2
    _ ~ THE: 0.3
    to _: -0.3
  postulate/verb:
    THE ~ _: -0.4
    TO _: 0.3
    _: -0.2
    _ ~ THE: -0.3
    to _: 0.3
  precipitate/noun:
    ADJECTIVE ~ _: -0.3
    AN ~ _: 0.5
    AND ~ _: -0.2
    BE ~ _: -0.2
    ENDS-IN-ATE ~ _: -0.2
    PREPOSITION ~ _: -0.5
    _: 0.3
    _ ~ BE: 0.3
    _ ~ NUMBER: -0.3
    _ ~ PREPOSITION: 0.2
    _ ~ THE: 0.2
  precipitate/noun/adjective:
    _: -0.5
  precipitate/noun/noun:
    _: 0.8
  precipitate/verb:
    ADJECTIVE ~ _: 0.3
    AN ~ _: -0.5
    AND ~ _: 0.2
    BE ~ _: 0.2
    ENDS-IN-ATE ~ _: 0.2
    PREPOSITION ~ _: 0.5
    _: -0.3
    _ ~ BE: -0.3
    _ ~ NUMBER: 0.3
    _ ~ PREPOSITION: -0.2
    _ ~ THE: -0.2
  predicate/noun:
    _: 1.8
  predicate/verb:
    _: -1.8
  present/noun:
    BE ~ _: 0.3
    EDGE ~ NUMBER _: -0.1
    ENDS-IN-NT ~ _: 0.4
    ENDS-IN-S ~ NUMBER _: -0.1
    ING ~ NUMBER _: -0.1
    ING ~ _: -0.2
    NUMBER NUMBER _: -0.1
    NUMBER NUMBER _ ADJECTIVE: -0.1
    NUMBER _: -0.1
    NUMBER _ ADJECTIVE: -0.1
    NUMBER _ unique: -0.1
    NUMBER four _: -0.1
    NUMBER ~ NUMBER _: -0.1
    OF ~ NUMBER _: -0.1
    PREPOSITION ~ _: 0.5
    THE ~ NUMBER _: -0.1
    _: 0.7
    _ ADJECTIVE: -0.1
    _ ADJECTIVE ENDS-IN-S: -0.1
    _ ADJECTIVE challenges: -0.1
    _ POSSESSIVE: -0.6
    _ PREPOSITION: 0.3
    _ in: 0.3
    _ unique: -0.1
    _ unique ENDS-IN-S: -0.1
    _ ~ ENDS-IN-S: -0.1
    four _: -0.1
    four _ ADJECTIVE: -0.1
    sixty NUMBER _: -0.1
  present/noun/adjective:
    _: 0.5
  present/noun/noun:
    _: 0.1
  present/verb:
    BE ~ _: -0.3
    EDGE ~ NUMBER _: 0.1
    ENDS-IN-NT ~ _: -0.4
    ENDS-IN-S ~ NUMBER _: 0.1
    ING ~ NUMBER _: 0.1
    ING ~ _: 0.2
    NUMBER NUMBER _: 0.1
    NUMBER NUMBER _ ADJECTIVE: 0.1
    NUMBER _: 0.1
    NUMBER _ ADJECTIVE: 0.1
    NUMBER _ unique: 0.1
    NUMBER four _: 0.1
    NUMBER ~ NUMBER _: 0.1
    OF ~ NUMBER _: 0.1
    PREPOSITION ~ _: -0.5
    THE ~ NUMBER _: 0.1
    _: -0.7
    _ ADJECTIVE: 0.1
    _ ADJECTIVE ENDS-IN-S: 0.1
    _ ADJECTIVE challenges: 0.1
    _ POSSESSIVE: 0.6
    _ PREPOSITION: -0.3
    _ in: -0.3
    _ unique: 0.1
    _ unique ENDS-IN-S: 0.1
    _ ~ ENDS-IN-S: 0.1
    four _: 0.1
    four _ ADJECTIVE: 0.1
    sixty NUMBER _: 0.1
  proceeds/noun:
    _: 0.5
  proceeds/verb:
    _: -0.5
  produce/noun:
    ADJECTIVE ~ _: -0.2
    AND _ PREPOSITION: 0.2
    AND _ from: 0.2
    EDGE ~ _: -0.1
    NOUN AND _ PREPOSITION: 0.2
    PAUSE ~ _: -0.3
    PLURAL ~ AND _: 0.2
    PREPOSITION ~ AND _: 0.2
    _: -0.3
    _ ENDS-IN-S: -0.2
    _ PREPOSITION: 0.2
    _ PREPOSITION THE: 0.2
    _ PREPOSITION the: 0.2
    _ from: 0.2
    _ from THE: 0.2
    _ ~ NOUN: -0.2
    and _ PREPOSITION: 0.2
    milk AND _: 0.2
  produce/verb:
    ADJECTIVE ~ _: 0.2
    AND _ PREPOSITION: -0.2
    AND _ from: -0.2
    EDGE ~ _: 0.1
    NOUN AND _ PREPOSITION: -0.2
    PAUSE ~ _: 0.3
    PLURAL ~ AND _: -0.2
    PREPOSITION ~ AND _: -0.2
    _: 0.3
    _ ENDS-IN-S: 0.2
    _ PREPOSITION: -0.2
    _ PREPOSITION THE: -0.2
    _ PREPOSITION the: -0.2
    _ from: -0.2
    _ from THE: -0.2
    _ ~ NOUN: 0.2
    and _ PREPOSITION: -0.2
    milk AND _: -0.2
  progress/noun:
    ADJECTIVE ~ _: -0.2
    AND ~ _: 0.1
    AS ~ _: -0.7
    BE ~ TO _: -0.2
    CAPITAL ~ _: 0.2
    EDGE ~ PLURAL _: -0.3
    HAVE ~ TO _: 0.2
    HAVE ~ _: 0.2
    NOUN TO _ PREPOSITION: 0.2
    NOUN-OR-VERB ~ TO _: -0.2
    NUMBER ~ _: 0.4
    OTHER ~ _: 0.2
    PAST ~ _: 0.3
    PLURAL _: -0.3
    PLURAL ~ TO _: -0.3
    PREPOSITION ~ _: -0.1
    THE NOUN TO _: 0.1
    TO _ over: 0.2
    _: 0.4
    _ PREPOSITION ENDS-IN-Y: 0.2
    _ PREPOSITION party: 0.2
    _ over: 0.2
    _ over ENDS-IN-Y: 0.2
    _ ~ ADVERB: -0.3
    _ ~ ENDS-IN-Y: 0.2
    _ ~ LINK: -0.4
    _ ~ NUMBER: 0.3
    _ ~ ORDINAL: -0.3
    _ ~ PREPOSITION: 0.4
    commitment TO _: 0.2
  progress/verb:
    ADJECTIVE ~ _: 0.2
    AND ~ _: -0.1
    AS ~ _: 0.7
    BE ~ TO _: 0.2
    CAPITAL ~ _: -0.2
    EDGE ~ PLURAL _: 0.3
    HAVE ~ TO _: -0.2
    HAVE ~ _: -0.2
    NOUN TO _ PREPOSITION: -0.2
    NOUN-OR-VERB ~ TO _: 0.2
    NUMBER ~ _: -0.4
    OTHER ~ _: -0.2
    PAST ~ _: -0.3
    PLURAL _: 0.3
    PLURAL ~ TO _: 0.3
    PREPOSITION ~ _: 0.1
    THE NOUN TO _: -0.1
    TO _ over: -0.2
    _: -0.4
    _ PREPOSITION ENDS-IN-Y: -0.2
    _ PREPOSITION party: -0.2
    _ over: -0.2
    _ over ENDS-IN-Y: -0.2
    _ ~ ADVERB: 0.3
    _ ~ ENDS-IN-Y: -0.2
    _ ~ LINK: 0.4
    _ ~ NUMBER: -0.3
    _ ~ ORDINAL: 0.3
    _ ~ PREPOSITION: -0.4
    commitment TO _: -0.2
  project/noun:
    OTHER ~ _: 0.7
    _: 0.4
  project/verb:
    OTHER ~ _: -0.7
    _: -0.4
  proofread/past:
    _: 0.1
  proofread/present:
    _: -0.1
  protest/noun:
    NOUN ~ TO _: -0.5
    PREPOSITION ~ _: 0.7
    _: 0.4
    _ ~ PREPOSITION: 0.7
  protest/verb:
    NOUN ~ TO _: 0.5
    PREPOSITION ~ _: -0.7
    _: -0.4
    _ ~ PREPOSITION: -0.7
  protests/noun:
    _: -0.1
  protests/verb:
    _: 0.1
  ravel/name:
    BY ~ _: -0.3
    EDGE ~ _: 0.3
    HER ~ _: -0.5
    NOUN-OR-VERB ~ _: -0.5
    PAST ~ _: -0.3
    POSSESSIVE ~ _: -0.4
    WAS ~ _: -0.4
    _: 1.3
    _ ~ ADVERB: -0.5
  ravel/verb:
    BY ~ _: 0.3
    EDGE ~ _: -0.3
    HER ~ _: 0.5
    NOUN-OR-VERB ~ _: 0.5
    PAST ~ _: 0.3
    POSSESSIVE ~ _: 0.4
    WAS ~ _: 0.4
    _: -1.3
    _ ~ ADVERB: 0.5
  read/past:
    ADJECTIVE ~ NOUN _: -0.1
    ADJECTIVE ~ _: -0.3
    AN OTHER NOUN _: -0.1
    AN ~ NOUN _: -0.1
    AN ~ _: -0.2
    AND _ THE: 0.2
    AND _ the: 0.2
    AND ~ _: 0.2
    BE _: 0.1
    BE _ PREPOSITION: 0.2
    BE ~ NOUN _: -0.1
    BE ~ _: -0.5
    CAPITAL ~ _: 0.2
    DO ~ _: -0.4
    EDGE EDGE EDGE _: -0.2
    EDGE EDGE HE _: 0.1
    EDGE EDGE OTHER _: -0.1
    EDGE EDGE _: -0.2
    EDGE HAVE YOU _: 0.3
    EDGE HE _: 0.1
    EDGE OTHER _: -0.1
    EDGE OTHER _ IT: -0.2
    EDGE WE HAVE _: 0.2
    EDGE WE NOT _: -0.1
    EDGE WE _ IT: 0.3
    EDGE WE _ PREPOSITION: -0.2
    EDGE WE _ THAT: 0.1
    EDGE WE _ THE: -0.2
    EDGE _: -0.2
    EDGE i _: 0.4
    EDGE i'd _: -0.2
    EDGE they _: -0.2
    EDGE ~ BE _: 0.1
    EDGE ~ HAVE _: 0.2
    EDGE ~ HE _: 0.2
    EDGE ~ MODAL _: -0.3
    EDGE ~ NOUN-OR-VERB _: 0.3
    EDGE ~ OTHER _: 0.2
    EDGE ~ WAS _: 0.1
    HAVE NOT _: 0.2
    HAVE YOU _: 0.3
    HAVE YOU _ THIS: 0.1
    HAVE _: 0.2
    HAVE you _: 0.3
    HAVE ~ NOT _: 0.2
    HAVE ~ YOU _: 0.3
    HAVE ~ _: 0.3
    HE _: 0.4
    HE ~ AND _: 0.1
    HE ~ NOT _: 0.2
    HE ~ _: 0.3
    HER ~ _: 0.2
    IT ~ BE _: 0.1
    MODAL _: -0.5
    MODAL ~ BE _: 0.2
    NOT _ AN: 0.2
    NOT _ PLURAL-OR-VERB: -0.1
    NOT _ a: 0.2
    NOT _ reviews: -0.1
    NOUN ~ AND _: 0.1
    NOUN ~ _: 0.7
    NOUN-OR-VERB _: 0.3
    NOUN-OR-VERB ~ NOUN _: -0.1
    NUMBER ~ _: -0.3
    OF ~ _: 0.1
    OTHER NOUN _: -0.1
    OTHER NOUN _ BY: -0.1
    OTHER _ IT: -0.2
    OTHER _ it: -0.2
    OTHER adaptation _: -0.1
    OTHER ~ PLURAL _: -0.2
    OTHER ~ _: -0.1
    PLURAL ~ _: -0.6
    POSSESSIVE ~ _: 0.7
    PREPOSITION ~ _: 0.3
    QUANTIFIER ~ _: -0.7
    THE ~ NOUN-OR-VERB _: 0.3
    THE ~ _: 0.3
    TO _: -0.2
    TO ~ AND _: -0.2
    VERB ~ AND _: -0.4
    VERB ~ _: -0.3
    WAS _: 0.1
    WAS ~ _: 0.2
    WE HAVE _: 0.2
    WE NOT _: -0.1
    WE NOT _ PLURAL-OR-VERB: -0.1
    WE _ IT: 0.3
    WE _ PREPOSITION: -0.2
    WE _ THAT: 0.1
    WE _ THE: -0.2
    WE _ about: 0.1
    WE _ before: -0.2
    WE _ it: 0.3
    WE _ on: -0.2
    WE _ that: 0.1
    WE _ the: -0.2
    WE never _: -0.1
    WE ~ HAVE _: 0.2
    WE ~ NOT _: -0.1
    WH ~ _: -0.2
    _: 0.2
    _ BY james: -0.1
    _ IT if: -0.2
    _ IT when: 0.2
    _ NOUN: -0.2
    _ PARTICLE: 0.6
    _ PLURAL-OR-VERB: -0.2
    _ PLURAL-OR-VERB EDGE: -0.2
    _ PREPOSITION IT: 0.1
    _ PREPOSITION NOUN: -0.2
    _ PREPOSITION THE: -0.1
    _ PREPOSITION bed: -0.2
    _ PREPOSITION it: 0.1
    _ PREPOSITION the: -0.1
    _ THAT NOUN-OR-VERB: 0.1
    _ THAT book: 0.1
    _ THE: -0.3
    _ THE AGENT: -0.2
    _ THE NOUN-OR-VERB: 0.2
    _ THE paper: -0.2
    _ THIS NOUN-OR-VERB: 0.1
    _ THIS book: 0.1
    _ about: 0.1
    _ about IT: 0.1
    _ before: -0.2
    _ before NOUN: -0.2
    _ in: 0.1
    _ on: -0.2
    _ on THE: -0.2
    _ reviews: -0.1
    _ reviews EDGE: -0.1
    _ that NOUN-OR-VERB: 0.1
    _ the: -0.3
    _ the AGENT: -0.2
    _ the NOUN-OR-VERB: 0.2
    _ this NOUN-OR-VERB: 0.1
    _ your: 0.3
    _ ~ AN: -0.3
    _ ~ AND: -0.3
    _ ~ AS: -0.3
    _ ~ BE: -0.3
    _ ~ BY: 0.2
    _ ~ HAVE: -0.3
    _ ~ IT: 0.1
    _ ~ OF: -0.1
    _ ~ PARTICLE: 0.5
    _ ~ PAST: -0.2
    _ ~ PAUSE: -0.2
    _ ~ PLURAL: -0.2
    _ ~ PREPOSITION: 0.2
    _ ~ THAT: 0.4
    _ ~ THESE: -0.5
    _ ~ THIS: 0.1
    _ ~ VERB: -0.4
    adaptation _: -0.1
    adaptation _ BY: -0.1
    and _ THE: 0.2
    audiobook NOUN _: -0.1
    be _: 0.2
    had NOT _: 0.2
    have YOU _: 0.3
    he _: 0.2
    i HAVE _: 0.2
    i NOT _: -0.1
    i _: 0.5
    i _ PREPOSITION: 0.1
    i _ THAT: 0.1
    i _ THE: -0.2
    i'd _: -0.2
    i'd _ IT: -0.2
    never _ AN: 0.2
    never _ PLURAL-OR-VERB: -0.1
    people _: -0.2
    they _: -0.2
    they _ PREPOSITION: -0.2
    to _: -0.2
    we _ IT: 0.2
    we _ PREPOSITION: -0.2
  read/present:
    ADJECTIVE ~ NOUN _: 0.1
    ADJECTIVE ~ _: 0.3
    AN OTHER NOUN _: 0.1
    AN ~ NOUN _: 0.1
    AN ~ _: 0.2
    AND _ THE: -0.2
    AND _ the: -0.2
    AND ~ _: -0.2
    BE _: -0.1
    BE _ PREPOSITION: -0.2
    BE ~ NOUN _: 0.1
    BE ~ _: 0.5
    CAPITAL ~ _: -0.2
    DO ~ _: 0.4
    EDGE EDGE EDGE _: 0.2
    EDGE EDGE HE _: -0.1
    EDGE EDGE OTHER _: 0.1
    EDGE EDGE _: 0.2
    EDGE HAVE YOU _: -0.3
    EDGE HE _: -0.1
    EDGE OTHER _: 0.1
    EDGE OTHER _ IT: 0.2
    EDGE WE HAVE _: -0.2
    EDGE WE NOT _: 0.1
    EDGE WE _ IT: -0.3
    EDGE WE _ PREPOSITION: 0.2
    EDGE WE _ THAT: -0.1
    EDGE WE _ THE: 0.2
    EDGE _: 0.2
    EDGE i _: -0.4
    EDGE i'd _: 0.2
    EDGE they _: 0.2
    EDGE ~ BE _: -0.1
    EDGE ~ HAVE _: -0.2
    EDGE ~ HE _: -0.2
    EDGE ~ MODAL _: 0.3
    EDGE ~ NOUN-OR-VERB _: -0.3
    EDGE ~ OTHER _: -0.2
    EDGE ~ WAS _: -0.1
    HAVE NOT _: -0.2
    HAVE YOU _: -0.3
    HAVE YOU _ THIS: -0.1
    HAVE _: -0.2
    HAVE you _: -0.3
    HAVE ~ NOT _: -0.2
    HAVE ~ YOU _: -0.3
    HAVE ~ _: -0.3
    HE _: -0.4
    HE ~ AND _: -0.1
    HE ~ NOT _: -0.2
    HE ~ _: -0.3
    HER ~ _: -0.2
    IT ~ BE _: -0.1
    MODAL _: 0.5
    MODAL ~ BE _: -0.2
    NOT _ AN: -0.2
    NOT _ PLURAL-OR-VERB: 0.1
    NOT _ a: -0.2
    NOT _ reviews: 0.1
    NOUN ~ AND _: -0.1
    NOUN ~ _: -0.7
    NOUN-OR-VERB _: -0.3
    NOUN-OR-VERB ~ NOUN _: 0.1
    NUMBER ~ _: 0.3
    OF ~ _: -0.1
    OTHER NOUN _: 0.1
    OTHER NOUN _ BY: 0.1
    OTHER _ IT: 0.2
    OTHER _ it: 0.2
    OTHER adaptation _: 0.1
    OTHER ~ PLURAL _: 0.2
    OTHER ~ _: 0.1
    PLURAL ~ _: 0.6
    POSSESSIVE ~ _: -0.7
    PREPOSITION ~ _: -0.3
    QUANTIFIER ~ _: 0.7
    THE ~ NOUN-OR-VERB _: -0.3
    THE ~ _: -0.3
    TO _: 0.2
    TO ~ AND _: 0.2
    VERB ~ AND _: 0.4
    VERB ~ _: 0.3
    WAS _: -0.1
    WAS ~ _: -0.2
    WE HAVE _: -0.2
    WE NOT _: 0.1
    WE NOT _ PLURAL-OR-VERB: 0.1
    WE _ IT: -0.3
    WE _ PREPOSITION: 0.2
    WE _ THAT: -0.1
    WE _ THE: 0.2
    WE _ about: -0.1
    WE _ before: 0.2
    WE _ it: -0.3
    WE _ on: 0.2
    WE _ that: -0.1
    WE _ the: 0.2
    WE never _: 0.1
    WE ~ HAVE _: -0.2
    WE ~ NOT _: 0.1
    WH ~ _: 0.2
    _: -0.2
    _ BY james: 0.1
    _ IT if: 0.2
    _ IT when: -0.2
    _ NOUN: 0.2
    _ PARTICLE: -0.6
    _ PLURAL-OR-VERB: 0.2
    _ PLURAL-OR-VERB EDGE: 0.2
    _ PREPOSITION IT: -0.1
    _ PREPOSITION NOUN: 0.2
    _ PREPOSITION THE: 0.1
    _ PREPOSITION bed: 0.2
    _ PREPOSITION it: -0.1
    _ PREPOSITION the: 0.1
    _ THAT NOUN-OR-VERB: -0.1
    _ THAT book: -0.1
    _ THE: 0.3
    _ THE AGENT: 0.2
    _ THE NOUN-OR-VERB: -0.2
    _ THE paper: 0.2
    _ THIS NOUN-OR-VERB: -0.1
    _ THIS book: -0.1
    _ about: -0.1
    _ about IT: -0.1
    _ before: 0.2
    _ before NOUN: 0.2
    _ in: -0.1
    _ on: 0.2
    _ on THE: 0.2
    _ reviews: 0.1
    _ reviews EDGE: 0.1
    _ that NOUN-OR-VERB: -0.1
    _ the: 0.3
    _ the AGENT: 0.2
    _ the NOUN-OR-VERB: -0.2
    _ this NOUN-OR-VERB: -0.1
    _ your: -0.3
    _ ~ AN: 0.3
    _ ~ AND: 0.3
    _ ~ AS: 0.3
    _ ~ BE: 0.3
    _ ~ BY: -0.2
    _ ~ HAVE: 0.3
    _ ~ IT: -0.1
    _ ~ OF: 0.1
    _ ~ PARTICLE: -0.5
    _ ~ PAST: 0.2
    _ ~ PAUSE: 0.2
    _ ~ PLURAL: 0.2
    _ ~ PREPOSITION: -0.2
    _ ~ THAT: -0.4
    _ ~ THESE: 0.5
    _ ~ THIS: -0.1
    _ ~ VERB: 0.4
    adaptation _: 0.1
    adaptation _ BY: 0.1
    and _ THE: -0.2
    audiobook NOUN _: 0.1
    be _: -0.2
    had NOT _: -0.2
    have YOU _: -0.3
    he _: -0.2
    i HAVE _: -0.2
    i NOT _: 0.1
    i _: -0.5
    i _ PREPOSITION: -0.1
    i _ THAT: -0.1
    i _ THE: 0.2
    i'd _: 0.2
    i'd _ IT: 0.2
    never _ AN: -0.2
    never _ PLURAL-OR-VERB: 0.1
    people _: 0.2
    they _: 0.2
    they _ PREPOSITION: 0.2
    to _: 0.2
    we _ IT: -0.2
    we _ PREPOSITION: 0.2
  read/present/noun:
    _: -0.1
  read/present/verb:
    _: -0.1
  reading/book:
    AND _: -0.4
    AS ~ _: -0.2
    CAPITAL ~ _: -0.3
    EDGE ~ AND _: -0.3
    ENDS-IN-S PREPOSITION _: -0.2
    ENDS-IN-S PREPOSITION _ EDGE: -0.3
    ENDS-IN-S in _: -0.3
    ENDS-IN-S ~ PREPOSITION _: -0.2
    HE ENDS-IN-S PREPOSITION _: -0.3
    HE ~ PREPOSITION _: -0.3
    MODAL ~ _: -0.3
    NOUN-OR-VERB TO _: -0.2
    NOUN-OR-VERB TO _ BE: -0.2
    NOUN-OR-VERB to _: -0.2
    NOUN-OR-VERB ~ TO _: -0.2
    OTHER PREPOSITION _: -0.2
    OTHER PREPOSITION _ EDGE: -0.1
    OTHER PREPOSITION _ NOUN: -0.2
    OTHER at _: -0.1
    OTHER from _: -0.2
    OTHER ~ THE _: -0.3
    PAST ~ THE _: -0.2
    POSSESSIVE OTHER PREPOSITION _: -0.1
    PREPOSITION _ EDGE: -0.3
    PREPOSITION _ university: -0.2
    PREPOSITION _LOWER: 0.1
    PREPOSITION ~ _: -0.4
    THE NOUN-OR-VERB TO _: -0.2
    THE ~ TO _: -0.2
    THE ~ _: -0.1
    TO _ BE: -0.2
    TO _ is: -0.2
    WAS ~ _: 0.3
    _: 0.9
    _ AND lebanon: -0.3
    _ BE ADJECTIVE: -0.2
    _ BE late: -0.2
    _ ENDS-IN-S: 0.5
    _ PREPOSITION POSSESSIVE: -0.2
    _ PREPOSITION his: -0.2
    _ is ADJECTIVE: -0.2
    _ university: -0.2
    _ university EDGE: -0.2
    _ until: -0.2
    _ until POSSESSIVE: -0.2
    _ ~ AND: 0.3
    _ ~ AS: -0.2
    _ ~ ENDS-IN-S: 0.3
    _ ~ NUMBER: 0.2
    _CAPITAL: -0.8
    _LOWER: 0.9
    after _: 0.2
    and _: -0.5
    at _: -0.1
    at _ EDGE: -0.1
    degree PREPOSITION _: -0.2
    for _: 0.3
    from _ NOUN: -0.2
    in _ EDGE: -0.3
    lives PREPOSITION _: -0.3
    philadelphia AND _: -0.2
    stronghold PREPOSITION _: -0.1
    to _ BE: -0.2
    train TO _: -0.2
  reading/town:
    AND _: 0.4
    AS ~ _: 0.2
    CAPITAL ~ _: 0.3
    EDGE ~ AND _: 0.3
    ENDS-IN-S PREPOSITION _: 0.2
    ENDS-IN-S PREPOSITION _ EDGE: 0.3
    ENDS-IN-S in _: 0.3
    ENDS-IN-S ~ PREPOSITION _: 0.2
    HE ENDS-IN-S PREPOSITION _: 0.3
    HE ~ PREPOSITION _: 0.3
    MODAL ~ _: 0.3
    NOUN-OR-VERB TO _: 0.2
    NOUN-OR-VERB TO _ BE: 0.2
    NOUN-OR-VERB to _: 0.2
    NOUN-OR-VERB ~ TO _: 0.2
    OTHER PREPOSITION _: 0.2
    OTHER PREPOSITION _ EDGE: 0.1
    OTHER PREPOSITION _ NOUN: 0.2
    OTHER at _: 0.1
    OTHER from _: 0.2
    OTHER ~ THE _: 0.3
    PAST ~ THE _: 0.2
    POSSESSIVE OTHER PREPOSITION _: 0.1
    PREPOSITION _ EDGE: 0.3
    PREPOSITION _ university: 0.2
    PREPOSITION _LOWER: -0.1
    PREPOSITION ~ _: 0.4
    THE NOUN-OR-VERB TO _: 0.2
    THE ~ TO _: 0.2
    THE ~ _: 0.1
    TO _ BE: 0.2
    TO _ is: 0.2
    WAS ~ _: -0.3
    _: -0.9
    _ AND lebanon: 0.3
    _ BE ADJECTIVE: 0.2
    _ BE late: 0.2
    _ ENDS-IN-S: -0.5
    _ PREPOSITION POSSESSIVE: 0.2
    _ PREPOSITION his: 0.2
    _ is ADJECTIVE: 0.2
    _ university: 0.2
    _ university EDGE: 0.2
    _ until: 0.2
    _ until POSSESSIVE: 0.2
    _ ~ AND: -0.3
    _ ~ AS: 0.2
    _ ~ ENDS-IN-S: -0.3
    _ ~ NUMBER: -0.2
    _CAPITAL: 0.8
    _LOWER: -0.9
    after _: -0.2
    and _: 0.5
    at _: 0.1
    at _ EDGE: 0.1
    degree PREPOSITION _: 0.2
    for _: -0.3
    from _ NOUN: 0.2
    in _ EDGE: 0.3
    lives PREPOSITION _: 0.3
    philadelphia AND _: 0.2
    stronghold PREPOSITION _: 0.1
    to _ BE: 0.2
    train TO _: 0.2
  rebel/noun:
    _: 0.4
    _ EDGE: -0.3
    _ EDGE EDGE: -0.3
    _ ~ EDGE: 0.5
  rebel/noun/adjective:
    _: 0.9
  rebel/noun/noun:
    _: -0.5
  rebel/verb:
    _: -0.4
    _ EDGE: 0.3
    _ EDGE EDGE: 0.3
    _ ~ EDGE: -0.5
  recall/noun:
    _: 0.4
  recall/verb:
    _: -0.4
  record/noun:
    _: 0.8
    _ ~ OTHER: 0.4
  record/noun/adjective:
    _: 0.2
  record/noun/noun:
    _: 0.6
  record/verb:
    _: -0.8
    _ ~ OTHER: -0.4
  records/noun:
    _: -0.3
  records/verb:
    _: 0.3
  recount/noun:
    AN _ OF: -0.1
    AN _ of: -0.1
    AND ~ HER _: -0.1
    BE AN _: -0.2
    BE AN _ OF: -0.2
    BE a _: -0.2
    BE ~ AN _: -0.2
    BE ~ _: -0.3
    DEGREE ~ HER _: -0.1
    DEGREE ~ _: -0.1
    ENDS-IN-Y OF HER _: -0.1
    ENDS-IN-Y ~ HER _: -0.1
    HER _: -0.1
    HER _ MODAL: -0.1
    HER _ could: -0.1
    IT BE AN _: -0.2
    IT ~ AN _: -0.2
    IT ~ _: -0.2
    NUMBER ~ HER _: -0.1
    OF HER _: -0.1
    OF HER _ MODAL: -0.1
    OF her _: -0.1
    OF ~ HER _: -0.1
    OTHER ~ HER _: -0.1
    PAST ~ _: 0.4
    PLURAL ~ HER _: -0.1
    PREPOSITION rupe's _: -0.2
    THE ~ HER _: -0.1
    WAS ~ HER _: -0.1
    _: 0.2
    _ MODAL NOT: -0.1
    _ MODAL not: -0.1
    _ OF: -0.2
    _ OF THE: -0.1
    _ OF THIS: -0.2
    _ OF the: -0.1
    _ OF this: -0.2
    _ PREPOSITION: 0.4
    _ could: -0.1
    _ could NOT: -0.1
    _ in: 0.3
    _ of: -0.2
    _ of THE: -0.1
    _ of THIS: -0.2
    _ ~ CAPITAL: 0.5
    _ ~ ENDS-IN-Y: -0.3
    _ ~ HE: -0.2
    _ ~ ING: -0.2
    _ ~ IT: -0.2
    _ ~ NOUN: 0.3
    _ ~ NOUN-OR-VERB: 0.4
    _ ~ OTHER: 0.3
    _ ~ PAST: -0.2
    _ ~ PLURAL: -0.4
    _ ~ PLURAL-OR-VERB: 0.2
    _ ~ POSSESSIVE: -0.2
    _ ~ PREPOSITION: -0.1
    _ ~ THIS: -0.2
    _ ~ VERB-S: -0.2
    _ ~ WAS: 0.1
    a _ OF: -0.1
    her _: -0.1
    her _ MODAL: -0.1
    is AN _: -0.2
    of HER _: -0.1
    rupe's _: -0.2
    rupe's _ OF: -0.2
  recount/verb:
    AN _ OF: 0.1
    AN _ of: 0.1
    AND ~ HER _: 0.1
    BE AN _: 0.2
    BE AN _ OF: 0.2
    BE a _: 0.2
    BE ~ AN _: 0.2
    BE ~ _: 0.3
    DEGREE ~ HER _: 0.1
    DEGREE ~ _: 0.1
    ENDS-IN-Y OF HER _: 0.1
    ENDS-IN-Y ~ HER _: 0.1
    HER _: 0.1
    HER _ MODAL: 0.1
    HER _ could: 0.1
    IT BE AN _: 0.2
    IT ~ AN _: 0.2
    IT ~ _: 0.2
    NUMBER ~ HER _: 0.1
    OF HER _: 0.1
    OF HER _ MODAL: 0.1
    OF her _: 0.1
    OF ~ HER _: 0.1
    OTHER ~ HER _: 0.1
    PAST ~ _: -0.4
    PLURAL ~ HER _: 0.1
    PREPOSITION rupe's _: 0.2
    THE ~ HER _: 0.1
    WAS ~ HER _: 0.1
    _: -0.2
    _ MODAL NOT: 0.1
    _ MODAL not: 0.1
    _ OF: 0.2
    _ OF THE: 0.1
    _ OF THIS: 0.2
    _ OF the: 0.1
    _ OF this: 0.2
    _ PREPOSITION: -0.4
    _ could: 0.1
    _ could NOT: 0.1
    _ in: -0.3
    _ of: 0.2
    _ of THE: 0.1
    _ of THIS: 0.2
    _ ~ CAPITAL: -0.5
    _ ~ ENDS-IN-Y: 0.3
    _ ~ HE: 0.2
    _ ~ ING: 0.2
    _ ~ IT: 0.2
    _ ~ NOUN: -0.3
    _ ~ NOUN-OR-VERB: -0.4
    _ ~ OTHER: -0.3
    _ ~ PAST: 0.2
    _ ~ PLURAL: 0.4
    _ ~ PLURAL-OR-VERB: -0.2
    _ ~ POSSESSIVE: 0.2
    _ ~ PREPOSITION: 0.1
    _ ~ THIS: 0.2
    _ ~ VERB-S: 0.2
    _ ~ WAS: -0.1
    a _ OF: 0.1
    her _: 0.1
    her _ MODAL: 0.1
    is AN _: 0.2
    of HER _: 0.1
    rupe's _: 0.2
    rupe's _ OF: 0.2
  refill/noun:
    _: -0.1
  refill/verb:
    _: 0.1
  refund/noun:
    MODAL _: -0.3
    OTHER ~ _: 0.3
    _: 0.5
  refund/verb:
    MODAL _: 0.3
    OTHER ~ _: -0.3
    _: -0.5
  refuse/noun:
    AND _ NOUN: 0.3
    AND ~ _: 0.5
    CAPITAL ~ _: -0.1
    EDGE ~ ING _: 0.1
    EDGE ~ _: -0.4
    ING _: 0.1
    NOUN ~ AND _: 0.3
    NOUN ~ _: 0.4
    THE ~ _: -0.4
    _: 0.3
    _ NOUN: 0.3
    _ TO: -0.6
    _ TO VERB: -0.2
    _ VERB: -0.4
    _ resist: -0.4
    _ to: -0.6
    _ to VERB: -0.2
    _ ~ PAST: -0.1
    _ ~ PREPOSITION: -0.1
    _ ~ THE: -0.3
    _ ~ VERB: -0.2
    _ ~ WAS: -0.2
    _CAPITAL: -0.4
    and _ NOUN: 0.3
  refuse/verb:
    AND _ NOUN: -0.3
    AND ~ _: -0.5
    CAPITAL ~ _: 0.1
    EDGE ~ ING _: -0.1
    EDGE ~ _: 0.4
    ING _: -0.1
    NOUN ~ AND _: -0.3
    NOUN ~ _: -0.4
    THE ~ _: 0.4
    _: -0.3
    _ NOUN: -0.3
    _ TO: 0.6
    _ TO VERB: 0.2
    _ VERB: 0.4
    _ resist: 0.4
    _ to: 0.6
    _ to VERB: 0.2
    _ ~ PAST: 0.1
    _ ~ PREPOSITION: 0.1
    _ ~ THE: 0.3
    _ ~ VERB: 0.2
    _ ~ WAS: 0.2
    _CAPITAL: 0.4
    and _ NOUN: -0.3
  reject/noun:
    EDGE ~ _: -0.1
    PLURAL ~ _: -0.6
    _: -0.1
    _ ~ EDGE: 0.2
    _ ~ NOUN: -0.4
    _ ~ OTHER: -0.1
    _ ~ PAST: -0.3
    _ ~ PAUSE: -0.4
  reject/verb:
    EDGE ~ _: 0.1
    PLURAL ~ _: 0.6
    _: 0.1
    _ ~ EDGE: -0.2
    _ ~ NOUN: 0.4
    _ ~ OTHER: 0.1
    _ ~ PAST: 0.3
    _ ~ PAUSE: 0.4
  reread/past:
    _: 1.2
  reread/present:
    _: -1.2
  rerelease/noun:
    THE ~ _: 0.3
    _: 0.5
  rerelease/verb:
    THE ~ _: -0.3
    _: -0.5
  reset/noun:
    _: 0.4
  reset/verb:
    _: -0.4
  reset/verb/past:
    _: -0.4
  resume/noun:
    AND ~ _: -0.3
    HER _: 0.6
    OTHER ~ _: -0.3
    _: -0.1
    her _: 0.6
  resume/verb:
    AND ~ _: 0.3
    HER _: -0.6
    OTHER ~ _: 0.3
    _: 0.1
    her _: -0.6
  retard/noun:
    ADJECTIVE ~ _: -0.3
    EDGE EDGE EDGE _: 0.2
    EDGE EDGE _: 0.2
    EDGE _: 0.2
    EDGE ~ NOUN _: -0.1
    ENDS-IN-S ~ _: -0.2
    NOUN _: -0.1
    NOUN ~ AND _: -0.4
    OTHER ~ _: 0.2
    PAST ~ NOUN _: -0.1
    PREPOSITION ~ AND _: 0.2
    _: 0.3
    _ OTHER: -0.2
    _ girl: 0.6
    _ ~ ADVERB: -0.4
    _ ~ AN: 0.3
    _ ~ EDGE: -0.6
    _ ~ ENDS-IN-S: -0.3
    _ ~ ING: -0.3
    _ ~ OF: -0.3
    _ ~ OTHER: 0.4
    _ ~ PAUSE: -0.2
    _LOWER: -0.2
  retard/verb:
    ADJECTIVE ~ _: 0.3
    EDGE EDGE EDGE _: -0.2
    EDGE EDGE _: -0.2
    EDGE _: -0.2
    EDGE ~ NOUN _: 0.1
    ENDS-IN-S ~ _: 0.2
    NOUN _: 0.1
    NOUN ~ AND _: 0.4
    OTHER ~ _: -0.2
    PAST ~ NOUN _: 0.1
    PREPOSITION ~ AND _: -0.2
    _: -0.3
    _ OTHER: 0.2
    _ girl: -0.6
    _ ~ ADVERB: 0.4
    _ ~ AN: -0.3
    _ ~ EDGE: 0.6
    _ ~ ENDS-IN-S: 0.3
    _ ~ ING: 0.3
    _ ~ OF: 0.3
    _ ~ OTHER: -0.4
    _ ~ PAUSE: 0.2
    _LOWER: 0.2
  rewrite/noun:
    _: 0.1
  rewrite/verb:
    _: -0.1
  rodeo/place:
    ADJECTIVE ~ _: -0.2
    AND ~ PREPOSITION _: 0.3
    CAPITAL OTHER _: 0.2
    CAPITAL del _: 0.2
    EDGE ~ OTHER _: 0.4
    ENDS-IN-S PREPOSITION _: 0.3
    ENDS-IN-S in _: 0.3
    ENDS-IN-S ~ PREPOSITION _: 0.3
    HE ~ PREPOSITION _: 0.3
    NOUN ~ _: -0.2
    NUMBER ~ _: -0.2
    OTHER _: 0.3
    OTHER _ WAS: 0.1
    OTHER _ was: 0.1
    OTHER del _: 0.2
    PAST ENDS-IN-S PREPOSITION _: 0.3
    PAUSE ~ _: -0.2
    PREPOSITION ~ _: -0.4
    THE ~ OTHER _: 0.3
    TO ~ OTHER _: 0.3
    _: -1.4
    _ WAS: 0.1
    _ WAS THE: 0.1
    _ WAS the: 0.1
    _ was: 0.1
    _ was THE: 0.1
    _ ~ ADJECTIVE: -0.2
    _ ~ AGENT: 0.2
    _ ~ AND: -0.2
    _ ~ BY: 0.3
    _ ~ EDGE: -0.1
    _ ~ NOUN: -0.2
    _ ~ NOUN-OR-VERB: -0.2
    _ ~ PREPOSITION: -0.2
    _ ~ THESE: 0.2
    _LOWER: -0.2
    arroyo OTHER _: 0.3
    del _: 0.4
    del _ WAS: 0.1
    fuente OTHER _: 0.1
    relatives PREPOSITION _: 0.3
  rodeo/show:
    ADJECTIVE ~ _: 0.2
    AND ~ PREPOSITION _: -0.3
    CAPITAL OTHER _: -0.2
    CAPITAL del _: -0.2
    EDGE ~ OTHER _: -0.4
    ENDS-IN-S PREPOSITION _: -0.3
    ENDS-IN-S in _: -0.3
    ENDS-IN-S ~ PREPOSITION _: -0.3
    HE ~ PREPOSITION _: -0.3
    NOUN ~ _: 0.2
    NUMBER ~ _: 0.2
    OTHER _: -0.3
    OTHER _ WAS: -0.1
    OTHER _ was: -0.1
    OTHER del _: -0.2
    PAST ENDS-IN-S PREPOSITION _: -0.3
    PAUSE ~ _: 0.2
    PREPOSITION ~ _: 0.4
    THE ~ OTHER _: -0.3
    TO ~ OTHER _: -0.3
    _: 1.4
    _ WAS: -0.1
    _ WAS THE: -0.1
    _ WAS the: -0.1
    _ was: -0.1
    _ was THE: -0.1
    _ ~ ADJECTIVE: 0.2
    _ ~ AGENT: -0.2
    _ ~ AND: 0.2
    _ ~ BY: -0.3
    _ ~ EDGE: 0.1
    _ ~ NOUN: 0.2
    _ ~ NOUN-OR-VERB: 0.2
    _ ~ PREPOSITION: 0.2
    _ ~ THESE: -0.2
    _LOWER: 0.2
    arroyo OTHER _: -0.3
    del _: -0.4
    del _ WAS: -0.1
    fuente OTHER _: -0.1
    relatives PREPOSITION _: -0.3
  sake/drink:
    ADJECTIVE ~ _: -0.3
    BE ~ _: 0.4
    CAPITAL _: -0.3
    CONJUNCTION ~ _: -0.3
    EDGE EDGE EDGE _: 0.2
    EDGE EDGE _: 0.2
    EDGE _: 0.2
    EDGE ~ THE _: -0.1
    OTHER ~ POSSESSIVE _: -0.1
    PARTICIPLE ~ _: 0.3
    PAST QUANTIFIER _: 0.1
    PAST QUANTIFIER _ EDGE: 0.1
    PAST some _: 0.1
    PAST ~ QUANTIFIER _: 0.1
    PAUSE ~ CAPITAL _: -0.2
    PLACE ~ _: 0.4
    POSSESSIVE QUANTIFIER _: -0.2
    POSSESSIVE _: -0.3
    POSSESSIVE _ EDGE: -0.1
    POSSESSIVE own _: -0.2
    POSSESSIVE ~ QUANTIFIER _: -0.2
    PREPOSITION CAPITAL _: -0.3
    PREPOSITION POSSESSIVE QUANTIFIER _: -0.2
    PREPOSITION POSSESSIVE _: -0.3
    PREPOSITION POSSESSIVE _ EDGE: -0.1
    PREPOSITION THE _: -0.2
    PREPOSITION THE _ OF: -0.2
    PREPOSITION goodness _: -0.2
    PREPOSITION the _: -0.2
    PREPOSITION ~ CAPITAL _: -0.3
    PREPOSITION ~ POSSESSIVE _: -0.3
    PREPOSITION ~ QUANTIFIER _: -0.2
    PREPOSITION ~ THE _: -0.2
    PREPOSITION ~ _: -1.0
    QUANTIFIER _ EDGE: 0.1
    THE _: -0.2
    THE _ OF: -0.2
    THE _ of: -0.2
    TO ~ _: -0.2
    WE PAST QUANTIFIER _: 0.1
    WE ~ QUANTIFIER _: 0.1
    WE ~ _: 0.3
    _: 0.7
    _ ENDS-IN-S: 0.3
    _ OF: -0.2
    _ of: -0.2
    _ ~ ADJECTIVE: 0.2
    _ ~ AGENT: 0.2
    _ ~ PAST: 0.3
    for CAPITAL _: -0.3
    for POSSESSIVE _: -0.3
    for THE _: -0.2
    goodness _: -0.2
    ordered QUANTIFIER _: 0.1
    own _: -0.2
    some _: 0.1
    some _ EDGE: 0.1
    the _: -0.2
    the _ OF: -0.2
  sake/purpose:
    ADJECTIVE ~ _: 0.3
    BE ~ _: -0.4
    CAPITAL _: 0.3
    CONJUNCTION ~ _: 0.3
    EDGE EDGE EDGE _: -0.2
    EDGE EDGE _: -0.2
    EDGE _: -0.2
    EDGE ~ THE _: 0.1
    OTHER ~ POSSESSIVE _: 0.1
    PARTICIPLE ~ _: -0.3
    PAST QUANTIFIER _: -0.1
    PAST QUANTIFIER _ EDGE: -0.1
    PAST some _: -0.1
    PAST ~ QUANTIFIER _: -0.1
    PAUSE ~ CAPITAL _: 0.2
    PLACE ~ _: -0.4
    POSSESSIVE QUANTIFIER _: 0.2
    POSSESSIVE _: 0.3
    POSSESSIVE _ EDGE: 0.1
    POSSESSIVE own _: 0.2
    POSSESSIVE ~ QUANTIFIER _: 0.2
    PREPOSITION CAPITAL _: 0.3
    PREPOSITION POSSESSIVE QUANTIFIER _: 0.2
    PREPOSITION POSSESSIVE _: 0.3
    PREPOSITION POSSESSIVE _ EDGE: 0.1
    PREPOSITION THE _: 0.2
    PREPOSITION THE _ OF: 0.2
    PREPOSITION goodness _: 0.2
    PREPOSITION the _: 0.2
    PREPOSITION ~ CAPITAL _: 0.3
    PREPOSITION ~ POSSESSIVE _: 0.3
    PREPOSITION ~ QUANTIFIER _: 0.2
    PREPOSITION ~ THE _: 0.2
    PREPOSITION ~ _: 1.0
    QUANTIFIER _ EDGE: -0.1
    THE _: 0.2
    THE _ OF: 0.2
    THE _ of: 0.2
    TO ~ _: 0.2
    WE PAST QUANTIFIER _: -0.1
    WE ~ QUANTIFIER _: -0.1
    WE ~ _: -0.3
    _: -0.7
    _ ENDS-IN-S: -0.3
    _ OF: 0.2
    _ of: 0.2
    _ ~ ADJECTIVE: -0.2
    _ ~ AGENT: -0.2
    _ ~ PAST: -0.3
    for CAPITAL _: 0.3
    for POSSESSIVE _: 0.3
    for THE _: 0.2
    goodness _: 0.2
    ordered QUANTIFIER _: -0.1
    own _: 0.2
    some _: -0.1
    some _ EDGE: -0.1
    the _: 0.2
    the _ OF: 0.2
  separate/adjective:
    NUMBER ~ _: -0.4
    _: 1.1
    _ THE: -0.2
    _ the: -0.2
    _ ~ PAST: 0.1
  separate/verb:
    NUMBER ~ _: 0.4
    _: -1.1
    _ THE: 0.2
    _ the: 0.2
    _ ~ PAST: -0.1
  sow/pig:
    AN ~ _: 0.3
    AND _: -0.5
    BE ~ _: 0.4
    EDGE ~ _: -0.2
    ENDS-IN-NT MODAL OTHER _: -0.1
    ENDS-IN-NT ~ OTHER _: -0.1
    ENDS-IN-NT ~ _: -0.1
    MODAL OTHER _: -0.1
    MODAL OTHER _ EDGE: -0.1
    MODAL self _: -0.1
    MODAL ~ OTHER _: -0.1
    NOUN ~ OTHER _: -0.1
    NOUN ~ PAUSE _: 0.3
    OTHER PAUSE _ PAUSE: -0.2
    OTHER ~ AND _: -0.3
    OTHER ~ OTHER _: 0.4
    OTHER ~ _: 0.5
    PAST ~ AND _: -0.3
    PAUSE _ PAUSE: -0.2
    PAUSE ~ _: 0.3
    PREPOSITION ~ OTHER _: -0.3
    THE ~ PAUSE _: 0.2
    THIS ~ OTHER _: -0.3
    THIS ~ _: -0.3
    WE OTHER PAUSE _: -0.2
    WE ~ PAUSE _: -0.2
    WE ~ _: -0.4
    _: 0.1
    _ PAUSE PAST: -0.2
    _ PAUSE weed: -0.2
    _ moulds: 0.3
    _ ~ ADJECTIVE: -0.3
    _LOWER: -0.1
    and _: -0.3
    plow PAUSE _: -0.2
    self _: -0.1
    self _ EDGE: -0.1
    will OTHER _: -0.1
  sow/verb:
    AN ~ _: -0.3
    AND _: 0.5
    BE ~ _: -0.4
    EDGE ~ _: 0.2
    ENDS-IN-NT MODAL OTHER _: 0.1
    ENDS-IN-NT ~ OTHER _: 0.1
    ENDS-IN-NT ~ _: 0.1
    MODAL OTHER _: 0.1
    MODAL OTHER _ EDGE: 0.1
    MODAL self _: 0.1
    MODAL ~ OTHER _: 0.1
    NOUN ~ OTHER _: 0.1
    NOUN ~ PAUSE _: -0.3
    OTHER PAUSE _ PAUSE: 0.2
    OTHER ~ AND _: 0.3
    OTHER ~ OTHER _: -0.4
    OTHER ~ _: -0.5
    PAST ~ AND _: 0.3
    PAUSE _ PAUSE: 0.2
    PAUSE ~ _: -0.3
    PREPOSITION ~ OTHER _: 0.3
    THE ~ PAUSE _: -0.2
    THIS ~ OTHER _: 0.3
    THIS ~ _: 0.3
    WE OTHER PAUSE _: 0.2
    WE ~ PAUSE _: 0.2
    WE ~ _: 0.4
    _: -0.1
    _ PAUSE PAST: 0.2
    _ PAUSE weed: 0.2
    _ moulds: -0.3
    _ ~ ADJECTIVE: 0.3
    _LOWER: 0.1
    and _: 0.3
    plow PAUSE _: 0.2
    self _: 0.1
    self _ EDGE: 0.1
    will OTHER _: 0.1
  subject/noun:
    _: 0.7
    _ TO: 0.3
    _ to: 0.3
  subject/noun/adjective:
    _: 0.6
  subject/noun/noun:
    _: 0.1
  subject/verb:
    _: -0.7
    _ TO: -0.3
    _ to: -0.3
  subjects/noun:
    _: 0.9
  subjects/verb:
    _: -0.9
  subordinate/adjective:
    EDGE EDGE _ SOMEONE: -0.2
    EDGE _ SOMEONE: -0.2
    EDGE _ everything: -0.2
    THE ~ _: 0.6
    _: 0.8
    _ ENDS-IN-S: 0.3
    _ SOMEONE: -0.2
    _ SOMEONE OTHER: -0.2
    _ SOMEONE else: -0.2
    _ everything: -0.2
    _ everything OTHER: -0.2
    _ ~ NOUN: 0.4
    _ ~ TO: -0.3
  subordinate/adjective/adjective:
    _: 0.3
  subordinate/adjective/noun:
    _: 0.5
  subordinate/verb:
    EDGE EDGE _ SOMEONE: 0.2
    EDGE _ SOMEONE: 0.2
    EDGE _ everything: 0.2
    THE ~ _: -0.6
    _: -0.8
    _ ENDS-IN-S: -0.3
    _ SOMEONE: 0.2
    _ SOMEONE OTHER: 0.2
    _ SOMEONE else: 0.2
    _ everything: 0.2
    _ everything OTHER: 0.2
    _ ~ NOUN: -0.4
    _ ~ TO: 0.3
  supplement/noun:
    EDGE ~ _: -0.4
    TO _: -0.3
    TO _LOWER: -0.2
    _: 0.7
    _ ~ VERB: -0.5
    to _: -0.3
  supplement/verb:
    EDGE ~ _: 0.4
    TO _: 0.3
    TO _LOWER: 0.2
    _: -0.7
    _ ~ VERB: 0.5
    to _: 0.3
  supplements/noun:
    _: 0.2
  supplements/verb:
    _: -0.2
  survey/noun:
    _: 0.1
  survey/verb:
    _: -0.1
  surveys/noun:
    _: 0.3
  surveys/verb:
    _: -0.3
  suspect/noun:
    EDGE ~ OTHER _: 0.3
    EDGE ~ PLURAL _: -0.2
    EDGE ~ _: -0.2
    OTHER _: 0.5
    PAST ~ _: -0.2
    PLURAL _: -0.2
    _: 0.1
    _ OTHER: -0.3
    _ THAT: -0.4
    _ that: -0.4
    _ ~ ADJECTIVE: 0.3
    _ ~ HAVE: -0.3
    _ ~ MODAL: -0.3
    _ ~ POSSESSIVE: -0.4
  suspect/noun/adjective:
    _: -0.6
  suspect/noun/noun:
    _: 0.7
  suspect/verb:
    EDGE ~ OTHER _: -0.3
    EDGE ~ PLURAL _: 0.2
    EDGE ~ _: 0.2
    OTHER _: -0.5
    PAST ~ _: 0.2
    PLURAL _: 0.2
    _: -0.1
    _ OTHER: 0.3
    _ THAT: 0.4
    _ that: 0.4
    _ ~ ADJECTIVE: -0.3
    _ ~ HAVE: 0.3
    _ ~ MODAL: 0.3
    _ ~ POSSESSIVE: 0.4
  suspects/noun:
    _: 0.1
  suspects/verb:
    _: -0.1
  syndicate/noun:
    _: 1.0
  syndicate/verb:
    _: -1.0
  tear/eye:
    ADJECTIVE _ PAST: 0.1
    ADJECTIVE _ fell: 0.1
    AN ADJECTIVE _ PAST: 0.1
    AN single _: 0.1
    AN ~ _: -0.4
    AND ~ _: 0.3
    BE AN _ PREPOSITION: -0.1
    BE ~ _: -0.1
    EDGE AN ADJECTIVE _: 0.1
    ENDS-IN-S ~ _: 0.5
    ING ~ AN _: 0.2
    ING ~ _: 0.4
    IT ~ _: 0.3
    NOUN ~ _: -0.1
    NOUN-OR-VERB ~ _: -0.2
    OF _: -0.3
    OF ~ _: 0.3
    OTHER ~ _: -0.2
    PAST TO _: 0.1
    PAST TO _ NOUN: 0.1
    PAST _ NOUN: 0.2
    PAST _ gas: 0.2
    PAST to _: 0.1
    PAST ~ ADJECTIVE _: -0.3
    PAST ~ OF _: -0.3
    PAST ~ _: 0.3
    PLACE BE AN _: -0.1
    PLACE ~ AN _: -0.1
    PLACE ~ _: -0.2
    PLURAL PAST TO _: 0.1
    PLURAL ~ PAST _: 0.2
    PLURAL ~ TO _: 0.1
    PLURAL ~ _: 0.2
    PREPOSITION ~ _: 0.3
    THAT ~ _: -0.4
    TO _ NOUN: 0.1
    TO _ gas: 0.1
    TO ~ _: -0.2
    WAS ~ _: -0.4
    _: -0.2
    _ EDGE: -0.2
    _ EDGE EDGE: -0.2
    _ ENDS-IN-S: -0.3
    _ ENDS-IN-S PREPOSITION: -0.2
    _ ENDS-IN-S from: -0.2
    _ NOUN: 0.6
    _ NOUN AND: 0.2
    _ NOUN TO: 0.2
    _ NOUN and: 0.2
    _ NOUN to: 0.2
    _ NOUN-OR-VERB: 0.5
    _ OTHER OTHER: 0.2
    _ OTHER cetera: 0.2
    _ PARTICLE: -0.2
    _ PAST: 0.4
    _ PAST EDGE: 0.1
    _ PREPOSITION: -0.1
    _ PREPOSITION POSSESSIVE: -0.1
    _ PREPOSITION my: -0.1
    _ drop: 0.5
    _ et: 0.2
    _ et OTHER: 0.2
    _ fell: 0.1
    _ fell EDGE: 0.1
    _ gas: 0.6
    _ gas AND: 0.2
    _ gas TO: 0.2
    _ in: -0.1
    _ in POSSESSIVE: -0.2
    _ ~ CAPITAL: -0.1
    _ ~ CONJUNCTION: -0.2
    _ ~ EDGE: 0.3
    _ ~ HER: 0.3
    _ ~ ING: -0.2
    _ ~ NOUN: -0.3
    _ ~ NOUN-OR-VERB: 0.2
    _ ~ PAST: -0.3
    _ ~ POSSESSIVE: -0.5
    _ ~ PREPOSITION: -0.4
    of _: -0.3
    resorted TO _: 0.1
    single _: 0.1
    single _ PAST: 0.1
    to _ NOUN: 0.1
  tear/rip:
    ADJECTIVE _ PAST: -0.1
    ADJECTIVE _ fell: -0.1
    AN ADJECTIVE _ PAST: -0.1
    AN single _: -0.1
    AN ~ _: 0.4
    AND ~ _: -0.3
    BE AN _ PREPOSITION: 0.1
    BE ~ _: 0.1
    EDGE AN ADJECTIVE _: -0.1
    ENDS-IN-S ~ _: -0.5
    ING ~ AN _: -0.2
    ING ~ _: -0.4
    IT ~ _: -0.3
    NOUN ~ _: 0.1
    NOUN-OR-VERB ~ _: 0.2
    OF _: 0.3
    OF ~ _: -0.3
    OTHER ~ _: 0.2
    PAST TO _: -0.1
    PAST TO _ NOUN: -0.1
    PAST _ NOUN: -0.2
    PAST _ gas: -0.2
    PAST to _: -0.1
    PAST ~ ADJECTIVE _: 0.3
    PAST ~ OF _: 0.3
    PAST ~ _: -0.3
    PLACE BE AN _: 0.1
    PLACE ~ AN _: 0.1
    PLACE ~ _: 0.2
    PLURAL PAST TO _: -0.1
    PLURAL ~ PAST _: -0.2
    PLURAL ~ TO _: -0.1
    PLURAL ~ _: -0.2
    PREPOSITION ~ _: -0.3
    THAT ~ _: 0.4
    TO _ NOUN: -0.1
    TO _ gas: -0.1
    TO ~ _: 0.2
    WAS ~ _: 0.4
    _: 0.2
    _ EDGE: 0.2
    _ EDGE EDGE: 0.2
    _ ENDS-IN-S: 0.3
    _ ENDS-IN-S PREPOSITION: 0.2
    _ ENDS-IN-S from: 0.2
    _ NOUN: -0.6
    _ NOUN AND: -0.2
    _ NOUN TO: -0.2
    _ NOUN and: -0.2
    _ NOUN to: -0.2
    _ NOUN-OR-VERB: -0.5
    _ OTHER OTHER: -0.2
    _ OTHER cetera: -0.2
    _ PARTICLE: 0.2
    _ PAST: -0.4
    _ PAST EDGE: -0.1
    _ PREPOSITION: 0.1
    _ PREPOSITION POSSESSIVE: 0.1
    _ PREPOSITION my: 0.1
    _ drop: -0.5
    _ et: -0.2
    _ et OTHER: -0.2
    _ fell: -0.1
    _ fell EDGE: -0.1
    _ gas: -0.6
    _ gas AND: -0.2
    _ gas TO: -0.2
    _ in: 0.1
    _ in POSSESSIVE: 0.2
    _ ~ CAPITAL: 0.1
    _ ~ CONJUNCTION: 0.2
    _ ~ EDGE: -0.3
    _ ~ HER: -0.3
    _ ~ ING: 0.2
    _ ~ NOUN: 0.3
    _ ~ NOUN-OR-VERB: -0.2
    _ ~ PAST: 0.3
    _ ~ POSSESSIVE: 0.5
    _ ~ PREPOSITION: 0.4
    of _: 0.3
    resorted TO _: -0.1
    single _: -0.1
    single _ PAST: -0.1
    to _ NOUN: -0.1
  tear/rip/noun:
    _: -0.7
  tear/rip/verb:
    _: 0.8
  tears/eye:
    _: -0.6
  tears/rip:
    _: 0.6
  transfer/noun:
    _: 0.1
  transfer/verb:
    _: -0.1
  transform/noun:
    ADJECTIVE ~ _: 0.4
    DEGREE ~ _: -0.4
    OBJECT ~ _: -0.5
    THE ~ _: 0.2
    TO _: -0.2
    TO ~ _: -0.6
    _: 0.6
    _ AND: -0.5
    _ and: -0.2
    _ ~ AND: -0.5
    _ ~ BE: 0.5
    _ ~ NOUN: -0.2
    _ ~ PLURAL: -0.4
    _ ~ PREPOSITION: -0.3
    to _: -0.2
  transform/verb:
    ADJECTIVE ~ _: -0.4
    DEGREE ~ _: 0.4
    OBJECT ~ _: 0.5
    THE ~ _: -0.2
    TO _: 0.2
    TO ~ _: 0.6
    _: -0.6
    _ AND: 0.5
    _ and: 0.2
    _ ~ AND: 0.5
    _ ~ BE: -0.5
    _ ~ NOUN: 0.2
    _ ~ PLURAL: 0.4
    _ ~ PREPOSITION: 0.3
    to _: 0.2
  transplant/noun:
    EDGE ~ _: 0.5
    NOUN-OR-VERB ~ _: -0.4
    PAST ~ _: 0.3
    _: 1.0
    _ ADJECTIVE: -0.2
    _ ADJECTIVE NOUN: -0.2
    _ ADJECTIVE material: -0.2
    _ glandular: -0.2
    _ glandular NOUN: -0.2
    _ ~ AND: 0.4
  transplant/verb:
    EDGE ~ _: -0.5
    NOUN-OR-VERB ~ _: 0.4
    PAST ~ _: -0.3
    _: -1.0
    _ ADJECTIVE: 0.2
    _ ADJECTIVE NOUN: 0.2
    _ ADJECTIVE material: 0.2
    _ glandular: 0.2
    _ glandular NOUN: 0.2
    _ ~ AND: -0.4
  transport/noun:
    OTHER ~ _: 0.6
    PREPOSITION ~ _: 0.3
    _: 0.8
    _ NOUN: 0.6
    _ ~ AND: -0.7
  transport/verb:
    OTHER ~ _: -0.6
    PREPOSITION ~ _: -0.3
    _: -0.8
    _ NOUN: -0.6
    _ ~ AND: 0.7
  update/noun:
    _: 0.1
  update/verb:
    _: -0.1
  updates/noun:
    _: -0.1
  updates/verb:
    _: 0.1
  upgrade/noun:
    _: 0.2
  upgrade/verb:
    _: -0.2
  upset/noun:
    ADJECTIVE _: 0.3
    AN _: 0.1
    AN _ ENDS-IN-Y: 0.1
    AN _ victory: 0.1
    DEGREE _: -0.2
    EDGE AN _: 0.1
    EDGE AN _ ENDS-IN-Y: 0.1
    EDGE EDGE AN _: 0.1
    EDGE an _: 0.1
    EDGE ~ ADJECTIVE _: 0.3
    EDGE ~ AN _: 0.1
    EDGE ~ DEGREE _: -0.2
    HE ~ _: -0.2
    _: -0.4
    _ ENDS-IN-Y: 0.1
    _ ENDS-IN-Y PREPOSITION: 0.1
    _ ENDS-IN-Y over: 0.1
    _ victory: 0.1
    _ victory PREPOSITION: 0.1
    _ ~ ENDS-IN-S: 0.1
    _ ~ PREPOSITION: 0.1
    _ ~ THE: 0.4
    an _: 0.1
    an _ ENDS-IN-Y: 0.1
  upset/verb:
    ADJECTIVE _: -0.3
    AN _: -0.1
    AN _ ENDS-IN-Y: -0.1
    AN _ victory: -0.1
    DEGREE _: 0.2
    EDGE AN _: -0.1
    EDGE AN _ ENDS-IN-Y: -0.1
    EDGE EDGE AN _: -0.1
    EDGE an _: -0.1
    EDGE ~ ADJECTIVE _: -0.3
    EDGE ~ AN _: -0.1
    EDGE ~ DEGREE _: 0.2
    HE ~ _: 0.2
    _: 0.4
    _ ENDS-IN-Y: -0.1
    _ ENDS-IN-Y PREPOSITION: -0.1
    _ ENDS-IN-Y over: -0.1
    _ victory: -0.1
    _ victory PREPOSITION: -0.1
    _ ~ ENDS-IN-S: -0.1
    _ ~ PREPOSITION: -0.1
    _ ~ THE: -0.4
    an _: -0.1
    an _ ENDS-IN-Y: -0.1
  upset/verb/adjective:
    _: -0.1
  upset/verb/past:
    _: 0.4
  use/noun:
    ADJECTIVE _: 0.2
    EDGE ~ QUANTIFIER _: 0.5
    POSSESSIVE ~ _: 0.7
    QUANTIFIER _: 0.5
    WAS ~ _: 0.6
    _: 0.5
    _ OF: 0.2
    _ PREPOSITION: 0.4
    _ of: 0.2
    _ ~ PLURAL-OR-VERB: -0.5
    _ ~ TO: -0.3
  use/verb:
    ADJECTIVE _: -0.2
    EDGE ~ QUANTIFIER _: -0.5
    POSSESSIVE ~ _: -0.7
    QUANTIFIER _: -0.5
    WAS ~ _: -0.6
    _: -0.5
    _ OF: -0.2
    _ PREPOSITION: -0.4
    _ of: -0.2
    _ ~ PLURAL-OR-VERB: 0.5
    _ ~ TO: 0.3
  uses/noun:
    ADJECTIVE _: 0.1
    EDGE ~ _: 0.1
    NOUN-OR-VERB ~ _: -0.2
    NUMBER ~ _: -0.1
    OTHER _: -0.3
    PAST ~ _: -0.3
    _: -1.0
    _ OF: 0.5
    _ OF NOT-PLURAL: 0.3
    _ OF cannabis: 0.4
    _ of: 0.5
    _ of NOT-PLURAL: 0.3
    _ ~ OTHER: -0.1
    _ ~ TO: -0.3
  uses/verb:
    ADJECTIVE _: -0.1
    EDGE ~ _: -0.1
    NOUN-OR-VERB ~ _: 0.2
    NUMBER ~ _: 0.1
    OTHER _: 0.3
    PAST ~ _: 0.3
    _: 1.0
    _ OF: -0.5
    _ OF NOT-PLURAL: -0.3
    _ OF cannabis: -0.4
    _ of: -0.5
    _ of NOT-PLURAL: -0.3
    _ ~ OTHER: 0.1
    _ ~ TO: 0.3
  verb:
    ADJECTIVE NOUN TO _: 0.3
    ADJECTIVE _: -1.3
    ADJECTIVE _ PREPOSITION: -0.5
    ADJECTIVE ~ AGENT _: -0.4
    ADVERB _: 0.8
    AGENT _ ENDS-IN-S: -0.3
    AN OTHER _ CAPITAL: 0.3
    AN _: -1.4
    AN _ PREPOSITION: -0.4
    AN ~ ING _: -0.5
    AN ~ POSSESSIVE _: 0.2
    AN ~ THAT _: 0.8
    AND ~ CAPITAL _: 0.2
    BE ~ CAPITAL _: -0.7
    BY ~ BE _: -0.3
    BY ~ ENDS-IN-S _: 0.3
    BY ~ THE _: 0.2
    CAPITAL CAPITAL _ CAPITAL: 0.3
    CAPITAL _ OTHER: -0.5
    CAPITAL _CAPITAL: -0.5
    CAPITAL ~ CONJUNCTION _: 0.4
    CAPITAL ~ HAVE _: 0.4
    CAPITAL ~ MODAL _: 0.3
    CAPITAL ~ NOUN _: -0.3
    CAPITAL ~ PLURAL _: -0.4
    CONJUNCTION ~ CAPITAL _: 0.5
    CONJUNCTION ~ OTHER _: 0.3
    DO NOT _: 0.6
    DO _: 1.0
    DO not _: 0.6
    EDGE EDGE WE _: 0.5
    EDGE EDGE _ THE: 0.5
    EDGE OTHER CAPITAL _: 0.5
    EDGE OTHER _ TO: 0.5
    EDGE WE _: 0.5
    EDGE _ THE: 0.5
    EDGE _ the: 0.5
    EDGE its _: 0.4
    EDGE ~ ADJECTIVE _: -0.2
    EDGE ~ DO _: 0.5
    EDGE ~ ENDS-IN-S _: 0.6
    EDGE ~ HE _: 0.4
    EDGE ~ MODAL _: 0.8
    EDGE ~ NOT _: 0.2
    EDGE ~ OF _: -0.3
    EDGE ~ OTHER _: -0.3
    EDGE ~ PLURAL _: 0.7
    EDGE ~ PLURAL-OR-VERB _: 0.8
    EDGE ~ POSSESSIVE _: -0.3
    EDGE ~ THE _: -0.3
    EDGE ~ TO _: 0.4
    EDGE ~ WE _: 0.6
    EDGE ~ YOU _: 0.8
    ENDS-IN-ATE MODAL _: -0.3
    ENDS-IN-S _: 0.7
    HE _: 0.9
    HE ~ CAPITAL _: -0.3
    HE ~ ENDS-IN-S _: -0.7
    HE ~ NOUN _: -0.3
    HE ~ ORDINAL _: 0.2
    ING _: -0.8
    IT ~ CAPITAL _: -0.2
    IT ~ TO _: 0.3
    LINK ~ AND _: 0.2
    LINK ~ CAPITAL _: -0.5
    LINK ~ TO _: 0.3
    MODAL _: 1.7
    MODAL _ THE: -0.3
    MODAL _ the: -0.3
    MODAL _LOWER: 0.3
    MODAL ~ ADJECTIVE _: -0.5
    MODAL ~ AND _: 0.6
    NOT _: 1.4
    NOUN CAPITAL _: 0.3
    NOUN CAPITAL _ PAUSE: 0.3
    NOUN ~ ENDS-IN-ATE _: -0.9
    NOUN ~ MODAL _: 0.3
    NOUN-OR-VERB ~ AGENT _: -0.3
    NUMBER _: -0.6
    NUMBER _ ADJECTIVE: -0.4
    NUMBER _ old: -0.5
    NUMBER ~ MODAL _: 0.2
    NUMBER ~ TO _: 0.3
    OBJECT ~ AND _: 0.4
    OF THE _ CAPITAL: 0.3
    OF _: -0.3
    OF _LOWER: -0.3
    OF ~ AND _: -0.1
    OF ~ PLURAL _: 0.2
    ORDINAL _: -0.9
    OTHER NUMBER NUMBER _: 0.4
    OTHER OTHER BE _: -0.2
    OTHER OTHER ENDS-IN-S _: -0.4
    OTHER _ NOUN: -0.3
    PAST AN OTHER _: -0.5
    PAST THE OTHER _: -0.4
    PAST _: -0.7
    PAST ~ TO _: 0.4
    PAUSE CAPITAL _: 0.4
    PAUSE OTHER AND _: -0.3
    PAUSE THE NOUN _: 0.4
    PAUSE _ PREPOSITION: 0.3
    PAUSE ~ ENDS-IN-S _: 0.3
    PLACE ~ _: -0.3
    PLURAL _: 0.8
    PLURAL _LOWER: 0.4
    PLURAL-OR-VERB PAUSE _: 0.4
    PLURAL-OR-VERB ~ CAPITAL _: -0.5
    POSSESSIVE _: -1.0
    POSSESSIVE _LOWER: -0.3
    POSSESSIVE ~ PAUSE _: 0.5
    PREPOSITION THE ADJECTIVE _: -0.4
    PREPOSITION THE ENDS-IN-S _: -0.4
    PREPOSITION THE _ ENDS-IN-S: 0.5
    PREPOSITION _: -1.2
    PREPOSITION _ ENDS-IN-S: 0.3
    PREPOSITION _ NOUN: 0.4
    PREPOSITION _ PLURAL: 0.3
    PREPOSITION _ PREPOSITION: -0.4
    PREPOSITION ~ ENDS-IN-NT _: -0.7
    QUANTIFIER ~ ADJECTIVE _: -0.3
    THE ENDS-IN-S _: 0.3
    THE _: -0.8
    THE _ AGENT: 0.2
    THE ~ MODAL _: 0.4
    THE ~ NUMBER _: -0.1
    THE ~ TO _: 0.2
    THIS _: -0.3
    TO ENDS-IN-ATE AND _: 0.4
    TO OTHER AND _: 0.6
    TO POSSESSIVE _ EDGE: 0.5
    TO _: 0.7
    TO ~ AND _: 0.8
    VERB _: -0.5
    VERB _LOWER: -0.3
    VERB ~ AND _: 0.5
    VERB ~ OF _: 0.2
    WAS ~ TO _: 0.5
    WAS ~ _: -0.5
    WE _: 1.0
    WE _LOWER: 0.5
    WE ~ AND _: 0.6
    WE ~ LINK _: 0.5
    WE ~ TO _: 0.4
    WH ~ _: 0.5
    WHO _: 1.2
    YOU _: 0.9
    _ ADJECTIVE: 0.5
    _ ADJECTIVE NOUN: 0.2
    _ ADVERB PAST: -0.4
    _ ADVERB PREPOSITION: 0.7
    _ AN: 0.9
    _ AND: -0.6
    _ AND PAST: 0.5
    _ AND direction: 0.2
    _ BE: -0.8
    _ BY ING: -0.3
    _ CAPITAL: 0.4
    _ CAPITAL CAPITAL: -0.4
    _ CAPITAL PREPOSITION: 0.3
    _ CAPITAL TO: 0.4
    _ CAPITAL to: 0.4
    _ DO: -0.5
    _ EDGE: -0.5
    _ EDGE EDGE: -0.5
    _ ENDS-IN-S: -0.3
    _ ENDS-IN-S OF: 0.3
    _ ENDS-IN-S OTHER: -0.2
    _ ENDS-IN-S of: 0.3
    _ HAVE: -0.9
    _ HER: 0.7
    _ IT: 0.5
    _ LET: -0.5
    _ LINK: -0.6
    _ MODAL: -1.1
    _ NOUN-OR-VERB ENDS-IN-S: 0.3
    _ NUMBER: 0.6
    _ NUMBER NUMBER: 0.2
    _ OBJECT: 1.2
    _ OBJECT EDGE: 0.6
    _ OF: -0.6
    _ OF OTHER: -0.2
    _ OTHER AS: 0.6
    _ OTHER ENDS-IN-S: 0.2
    _ OTHER OTHER: 0.3
    _ OTHER PLURAL-OR-VERB: 0.4
    _ PARTICLE: 0.9
    _ PAST: -0.9
    _ PAST NOUN: 0.6
    _ PAST OTHER: 0.5
    _ PAST PREPOSITION: -0.3
    _ PAUSE: -0.7
    _ PAUSE NOUN: -0.3
    _ PAUSE OTHER: -0.1
    _ PLURAL: -0.1
    _ PLURAL EDGE: -0.2
    _ PLURAL OTHER: -0.4
    _ PLURAL-OR-VERB: -0.5
    _ PLURAL-OR-VERB BE: 0.3
    _ PLURAL-OR-VERB are: 0.3
    _ POSSESSIVE: 1.2
    _ PREPOSITION EDGE: 0.3
    _ PREPOSITION ENDS-IN-S: -0.2
    _ QUANTIFIER: 0.6
    _ SOMEONE: 0.8
    _ THAT THE: 0.3
    _ THAT the: 0.3
    _ THE: 0.6
    _ THESE: 0.7
    _ THIS: 0.6
    _ VERB: -0.3
    _ VERB-S: -1.0
    _ WAS: -0.9
    _ WHO: -0.4
    _ a: 0.3
    _ abuse: -0.5
    _ addict: -0.4
    _ affect: -0.3
    _ also: -0.4
    _ analyses: -0.3
    _ and: -0.2
    _ by ING: -0.3
    _ edition: 0.4
    _ enough: -0.5
    _ eye: 0.5
    _ for: -0.5
    _ from NUMBER: -0.4
    _ game: -0.4
    _ her: 0.7
    _ him: 0.3
    _ his: 0.2
    _ into: 0.2
    _ invalid: 0.5
    _ is: -0.5
    _ it: 0.5
    _ made: -0.3
    _ me: 0.5
    _ of: -0.6
    _ of OTHER: -0.2
    _ school: -0.3
    _ target: 0.4
    _ that THE: 0.3
    _ the: 0.6
    _ their: 0.3
    _ this: 0.6
    _ was: -0.5
    _ water: 0.4
    _ whose: -0.5
    _ ~ PAST: -0.3
    _ ~ WAS: -0.2
    _CAPITAL: -0.8
    a _: -0.3
    anti _: -0.3
    best _: 0.5
    both _: 0.4
    can _ THE: -0.4
    close _: -0.5
    conglomerate _: 0.3
    contest _: 0.4
    council _: 0.3
    degenerate _: -0.4
    either _: 0.6
    festival _: 0.5
    he _: 0.5
    house _: 0.4
    in AN _: -0.3
    in _ OTHER: 0.2
    mobile _: -0.4
    most _: 0.2
    much _: 0.2
    no _: -0.4
    of _: -0.3
    one NOUN _: 0.2
    one _ PAUSE: 0.2
    path _: 0.3
    semi _: -0.3
    speed AND _: -0.3
    studio _: -0.4
    subject TO _: -0.5
    the ENDS-IN-S _: 0.3
    the _: -0.8
    the _ AGENT: 0.2
    there BE _: -0.6
    they _: 0.4
    this _: -0.3
    three _ PAST: 0.4
    to _: 0.7
    who _: 0.7
    wind _: 0.4
    with _ ENDS-IN-S: 0.3
    year _: -0.5
    you _: 0.9
  verb-s:
    ADJECTIVE OTHER _: 0.5
    ADJECTIVE _ OF: 0.3
    ADJECTIVE _ of: 0.3
    ADJECTIVE _LOWER: 0.4
    ADVERB _: 0.4
    AGENT _: 0.3
    AGENT _LOWER: 0.3
    AGENT ~ CAPITAL _: -0.3
    AGENT ~ WHO _: 0.6
    AN ~ THAT _: 0.4
    AN ~ WHO _: 0.6
    AND ~ PAUSE _: -0.2
    AND ~ _: -0.4
    BE ~ AND _: 0.7
    BE ~ HE _: 0.3
    BE ~ WHO _: 0.5
    BY ~ CAPITAL _: 0.3
    CAPITAL _: 0.4
    CAPITAL _LOWER: 0.4
    CAPITAL ~ NUMBER _: 0.3
    CAPITAL ~ QUANTIFIER _: 0.4
    CONJUNCTION CAPITAL _: 0.6
    CONJUNCTION ~ NOUN _: 0.5
    CONJUNCTION ~ _: 0.7
    DO ~ _: -0.7
    EDGE EDGE EDGE _: -0.3
    EDGE EDGE HE _: 0.4
    EDGE EDGE ING _: 0.3
    EDGE EDGE IT _: 0.3
    EDGE EDGE OTHER _: 0.9
    EDGE EDGE THIS _: 0.4
    EDGE EDGE WE _: -0.3
    EDGE EDGE _: -0.3
    EDGE HE _: 0.4
    EDGE ING _: 0.3
    EDGE IT _: 0.3
    EDGE OTHER _: 0.9
    EDGE OTHER _ PAUSE: 0.3
    EDGE THIS _: 0.4
    EDGE WE _: -0.3
    EDGE _: -0.3
    EDGE he _: 0.3
    EDGE it _: 0.3
    EDGE this _: 0.4
    EDGE ~ ADJECTIVE _: 0.5
    EDGE ~ AGENT _: 0.6
    EDGE ~ ENDS-IN-NT _: 0.5
    EDGE ~ ENDS-IN-S _: -0.5
    EDGE ~ ENDS-IN-Y _: 0.5
    EDGE ~ HE _: 0.4
    EDGE ~ IT _: 0.3
    EDGE ~ MODAL _: -0.7
    EDGE ~ NOUN-OR-VERB _: 0.7
    EDGE ~ OTHER _: 0.8
    EDGE ~ PAUSE _: 0.2
    EDGE ~ PLURAL _: -0.6
    EDGE ~ PLURAL-OR-VERB _: -0.3
    EDGE ~ THAT _: 0.9
    EDGE ~ THESE _: -0.3
    EDGE ~ THIS _: 0.3
    EDGE ~ TO _: -0.7
    EDGE ~ WE _: -0.6
    ENDS-IN-S _: -0.6
    ENDS-IN-S _LOWER: -0.4
    ENDS-IN-S ~ AND _: 0.8
    ENDS-IN-S ~ _: -0.3
    ENDS-IN-Y _: 0.4
    HAVE _: -0.3
    HAVE _LOWER: -0.3
    HAVE ~ _: -0.6
    HE _: 0.8
    HE _LOWER: 0.5
    HE ~ HE _: 0.3
    ING _: 0.3
    ING _LOWER: 0.4
    IT _: 0.6
    IT _LOWER: 0.5
    IT ~ _: -0.3
    LET ~ _: -0.7
    LINK ~ _: -0.7
    MODAL _: -1.0
    MODAL _LOWER: -0.9
    MODAL ~ AND _: -0.3
    MODAL ~ WHO _: 0.4
    MODAL ~ _: -0.6
    NOT ~ _: -0.1
    NOUN _: 0.8
    NOUN _ AN: 0.4
    NOUN _LOWER: 0.4
    NOUN ~ NOUN _: 0.2
    NOUN-OR-VERB _: 0.4
    NOUN-OR-VERB _ PREPOSITION: 0.2
    NOUN-OR-VERB _ from: 0.4
    NOUN-OR-VERB _LOWER: 0.4
    NOUN-OR-VERB ~ NUMBER _: 0.4
    NUMBER _: 0.6
    NUMBER _LOWER: 0.5
    NUMBER ~ AND _: 0.7
    NUMBER ~ CAPITAL _: -0.7
    NUMBER ~ HE _: -0.4
    NUMBER ~ PAUSE _: 0.2
    OBJECT ~ CAPITAL _: 0.3
    OBJECT ~ HE _: 0.4
    OBJECT ~ _: 0.3
    OF PLURAL _: 0.4
    OF ~ AND _: -0.2
    OF ~ PLURAL _: 0.4
    OF ~ _: -0.4
    OTHER AND _: -0.4
    OTHER NOUN _: 0.2
    OTHER _: 0.2
    OTHER _ ADVERB: 0.5
    OTHER _ OTHER: 0.1
    OTHER _ with: 0.1
    OTHER _LOWER: 0.1
    OTHER and _: -0.2
    OTHER ~ AND _: -0.1
    OTHER ~ CAPITAL _: 0.1
    OTHER ~ HE _: 0.5
    OTHER ~ MODAL _: -0.4
    OTHER ~ NOUN-OR-VERB _: 0.2
    OTHER ~ TO _: -0.4
    PAST ~ PAUSE _: -0.2
    PAST ~ WHO _: 0.8
    PAST ~ _: -0.8
    PAUSE CAPITAL _: 0.7
    PAUSE CAPITAL _ TO: 0.7
    PAUSE CONJUNCTION _: 0.6
    PAUSE THE NOUN _: 0.5
    PAUSE _ AN: 0.5
    PAUSE but _: 0.7
    PAUSE she _: 0.4
    PAUSE ~ CAPITAL _: 0.2
    PAUSE ~ ENDS-IN-S _: -0.3
    PAUSE ~ HE _: 0.2
    PAUSE ~ NUMBER _: 0.5
    PAUSE ~ PAUSE _: 0.5
    PAUSE ~ _: 0.1
    PLACE ~ PAUSE _: 0.3
    PLURAL _: -0.8
    PLURAL _LOWER: -0.7
    PLURAL ~ _: -0.6
    PLURAL-OR-VERB _: -0.3
    PLURAL-OR-VERB _LOWER: -0.3
    PLURAL-OR-VERB ~ AND _: 0.5
    PLURAL-OR-VERB ~ _: -0.3
    POSSESSIVE ~ HE _: 0.4
    PREPOSITION ADJECTIVE NOUN _: 0.3
    PREPOSITION ~ QUANTIFIER _: 0.2
    QUANTIFIER ~ PAUSE _: 0.4
    QUANTIFIER ~ _: -0.3
    THAT AN NOUN _: 0.4
    THE CAPITAL _: -0.5
    THE ENDS-IN-S _: -0.2
    THE road _: 0.3
    THE ~ ADJECTIVE _: 0.1
    THE ~ AGENT _: 0.5
    THE ~ IT _: 0.4
    THE ~ NOUN _: 0.4
    THE ~ OTHER _: 0.4
    THE ~ TO _: -0.3
    THE ~ _: 0.3
    THESE _: -0.3
    THESE _LOWER: -0.3
    THESE ~ PAUSE _: 0.4
    THESE ~ _: -0.3
    THIS _: 0.3
    THIS _LOWER: 0.3
    THIS ~ _: 0.5
    TO _: -1.1
    TO _LOWER: -0.9
    TO ~ CAPITAL _: 0.2
    TO ~ OTHER _: -0.3
    TO ~ _: -0.7
    VERB ~ AND _: -0.6
    VERB-S ~ AND _: 0.6
    VERB-S ~ CAPITAL _: 0.3
    VERB-S ~ CONJUNCTION _: 0.5
    VERB-S ~ HE _: 0.6
    VERB-S ~ _: 0.4
    WAS ~ _: -0.5
    WE _: -0.7
    WE _LOWER: -0.6
    WE ~ THAT _: 0.4
    WE ~ _: -0.4
    _ AND ENDS-IN-S: 0.3
    _ BE: -0.5
    _ BY: -0.4
    _ CONJUNCTION: 0.4
    _ ENDS-IN-S PAUSE: -0.2
    _ OF: 0.5
    _ OF NUMBER: 0.6
    _ OTHER OTHER: 0.3
    _ THE ADJECTIVE: 0.3
    _ THE player: 0.3
    _ THESE: 0.3
    _ THESE ADJECTIVE: 0.3
    _ TO VERB: 0.4
    _ TO suspect: 0.5
    _ and ENDS-IN-S: 0.3
    _ by: -0.4
    _ lead EDGE: 0.4
    _ of: 0.5
    _ of NUMBER: 0.6
    _ only: 0.4
    _ polish: 0.4
    _ the ADJECTIVE: 0.3
    _ to VERB: 0.4
    _ two: 0.3
    _ when: 0.3
    _ with CAPITAL: 0.2
    _ ~ ADVERB: -0.2
    _ ~ AN: 0.2
    _ ~ ORDINAL: -0.5
    _ ~ PLURAL-OR-VERB: 0.4
    _ ~ VERB-S: 0.6
    _ ~ WAS: -0.2
    _JOINED: -0.8
    and _ PREPOSITION: 0.3
    but _: 0.7
    evidence _: 0.5
    evidence _ THAT: 0.4
    festival _: 0.5
    forty NUMBER _: 0.4
    he _: 0.3
    it _: 0.6
    jack _: 0.3
    name _: 0.6
    not _: -0.9
    of PLURAL _: 0.4
    one NOUN _: 0.3
    player _: 0.3
    road _: 0.3
    she _ TO: 0.7
    the CAPITAL _: -0.5
    the ENDS-IN-S _: -0.2
    they _: -0.4
    this _: 0.3
    to _: -1.1
  wind/noun:
    OTHER ~ _: 0.5
    PAST ~ _: 0.3
    PLURAL ~ _: 0.2
    _: 0.4
    _ ENDS-IN-S: 0.2
    _ OTHER: 0.3
    _ PARTICLE: -0.4
    _ up: -0.4
    _ ~ ADJECTIVE: 0.3
    _ ~ BE: 0.2
    _ ~ ENDS-IN-S: 0.3
    _ ~ PAST: 0.2
    _ ~ POSSESSIVE: -0.6
    _ ~ THE: -0.2
  wind/verb:
    OTHER ~ _: -0.5
    PAST ~ _: -0.3
    PLURAL ~ _: -0.2
    _: -0.4
    _ ENDS-IN-S: -0.2
    _ OTHER: -0.3
    _ PARTICLE: 0.4
    _ up: 0.4
    _ ~ ADJECTIVE: -0.3
    _ ~ BE: -0.2
    _ ~ ENDS-IN-S: -0.3
    _ ~ PAST: -0.2
    _ ~ POSSESSIVE: 0.6
    _ ~ THE: 0.2
  winds/noun:
    EDGE THE NOUN _: -0.2
    EDGE ~ NOUN _: -0.2
    EDGE ~ OTHER _: 0.2
    NOUN _: -0.2
    OTHER _: 0.3
    THE NOUN _: -0.2
    THE ~ NOUN _: -0.2
    THE ~ _: -0.4
    _: 1.0
    _ through: -0.6
    _ ~ ENDS-IN-S: 0.4
    the NOUN _: -0.2
  winds/verb:
    EDGE THE NOUN _: 0.2
    EDGE ~ NOUN _: 0.2
    EDGE ~ OTHER _: -0.2
    NOUN _: 0.2
    OTHER _: -0.3
    THE NOUN _: 0.2
    THE ~ NOUN _: 0.2
    THE ~ _: 0.4
    _: -1.0
    _ through: 0.6
    _ ~ ENDS-IN-S: -0.4
    the NOUN _: 0.2
  wound/injury:
    ADVERB _: -0.5
    AN ~ OTHER _: 0.3
    EDGE ~ OTHER _: -0.2
    EDGE ~ _: -0.4
    ENDS-IN-S _: -0.3
    ENDS-IN-S _ PREPOSITION: -0.3
    PAST ~ ENDS-IN-S _: -0.3
    POSSESSIVE ~ _: 0.4
    THE OTHER _: -0.3
    THE OTHER _ PREPOSITION: -0.3
    _: 0.2
    _ ADJECTIVE: -0.8
    _ PARTICLE: -0.7
    _ PREPOSITION: -0.4
    _ up: -0.6
    _ ~ BE: 0.3
    _ ~ PAST: 0.1
    _ ~ THE: -0.3
    the OTHER _: -0.3
  wound/injury/noun:
    _: 1.2
  wound/injury/verb:
    _: -1.0
  wound/past:
    ADVERB _: 0.5
    AN ~ OTHER _: -0.3
    EDGE ~ OTHER _: 0.2
    EDGE ~ _: 0.4
    ENDS-IN-S _: 0.3
    ENDS-IN-S _ PREPOSITION: 0.3
    PAST ~ ENDS-IN-S _: 0.3
    POSSESSIVE ~ _: -0.4
    THE OTHER _: 0.3
    THE OTHER _ PREPOSITION: 0.3
    _: -0.2
    _ ADJECTIVE: 0.8
    _ PARTICLE: 0.7
    _ PREPOSITION: 0.4
    _ up: 0.6
    _ ~ BE: -0.3
    _ ~ PAST: -0.1
    _ ~ THE: 0.3
    the OTHER _: 0.3
