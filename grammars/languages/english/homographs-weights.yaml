# Written by `make homographs`. See docs/language-files.md. Fitted to model-labelled everyday sentences and to
# the Wikipedia homograph data of Kyle Gorman, Gleb Mazovetskiy and Vitaly Nikolaev (2018; Apache-2.0).
format: 1
weights:
  abstract/adjective:
    _: 0.6
  abstract/adjective/adjective:
    _: 0.6
  abstract/adjective/noun:
    _: 0.1
  abstract/verb:
    _: -0.6
  abuse/noun:
    _: 0.8
  abuse/verb:
    _: -0.8
  abuses/noun:
    _: 0.6
  abuses/verb:
    _: -0.6
  addict/noun:
    _: 0.5
  addict/verb:
    _: -0.5
  adjective:
    ADJECTIVE ADJECTIVE _: -0.2
    ADJECTIVE AND _: 0.6
    ADJECTIVE NOUN-OR-VERB _: -0.2
    ADJECTIVE OTHER _: -0.2
    ADJECTIVE PAST _: -0.3
    ADJECTIVE PAUSE _: 0.3
    ADJECTIVE TO _: 0.5
    ADJECTIVE _: -0.5
    ADJECTIVE _ ENDS-IN-S: 0.3
    ADJECTIVE _ NOUN: 0.2
    ADJECTIVE _ OTHER: 0.3
    ADJECTIVE _ PAUSE: -0.1
    ADJECTIVE _ PREPOSITION: -0.3
    ADJECTIVE ~ AND _: 0.5
    ADJECTIVE ~ COPULA _: 0.1
    ADJECTIVE ~ SINGULAR _: -0.1
    ADVERB _: 0.6
    AGENT _ ENDS-IN-S: 0.2
    AGENT ~ FULL-VERB _: -0.2
    AGENT ~ RELATOR _: -0.3
    AN NUMBER _: -0.3
    AN _ CAPITAL: 0.2
    AN _ EDGE: -0.5
    AN _ ENDS-IN-ATE: 0.2
    AN _ ENDS-IN-S: -0.3
    AN _ NUMBER: 0.1
    AN _ OTHER: 0.2
    AN _ PAST: 0.3
    AN _ PAUSE: 0.4
    AN _ PLACE: 0.2
    AN _ PREPOSITION: -0.5
    AN _ TO: -0.2
    AN ~ NUMBER _: -0.4
    AN ~ PAUSE _: 0.1
    AN ~ WITH-S _: -0.3
    AND DETERMINER OTHER _: -0.3
    AND FULL-VERB DETERMINER _: 0.3
    AND MODIFIER _ SINGULAR: 0.2
    AND SINGULAR _ EDGE: -0.2
    AND THE _: 0.2
    AND _: 0.4
    AND _ ENDS-IN-S: -0.2
    AND _ PAUSE: 0.3
    AND _ PLURAL-OR-VERB: 0.3
    AND _ SINGULAR EDGE: 0.3
    AND _ WITH-S RELATOR: -0.4
    AND _ with: 0.3
    AND ~ CIRCUMSTANCE _: -0.2
    AND ~ DEGREE _: 0.2
    AND ~ NUMBER _: -0.2
    AS AN _: -0.2
    AS CAPITAL _: 0.2
    AS DETERMINER _ WITH-S: -0.2
    AS _: 0.4
    AS _ AS: 0.4
    AS _ as: 0.4
    AS _LOWER: 0.1
    AS ~ DETERMINER _: 0.2
    AS ~ PAUSE _: -0.1
    AUXILIARY DETERMINER _: -0.3
    AUXILIARY DETERMINER _ OTHER: -0.3
    AUXILIARY NOT _: -0.3
    AUXILIARY SINGULAR _: 0.3
    BE ADJECTIVE _: 0.2
    BE NOT _: 0.4
    BE OTHER _: 0.2
    BE PAST _: 0.2
    BE QUANTIFIER _: 0.4
    BE _: 0.7
    BE _ EDGE: 0.4
    BE _ PREPOSITION: 0.4
    BE _ TO: 0.2
    BE ~ AS _: -0.2
    BE ~ DEGREE _: 0.4
    BE ~ NOT _: 0.4
    BE ~ PRONOUN _: 0.5
    BE ~ _: 0.3
    BY ~ COPULA _: 0.2
    BY ~ OTHER _: -0.2
    BY ~ RELATOR _: 0.3
    CAPITAL ADJECTIVE _: -0.2
    CAPITAL PAST _: 0.2
    CAPITAL PREPOSITION _: 0.3
    CAPITAL _: -0.3
    CAPITAL _ CAPITAL: -0.4
    CAPITAL _ OTHER: -0.2
    CAPITAL _ PLURAL: -0.2
    CAPITAL _ TO: -0.1
    CAPITAL _LOWER: -0.3
    CAPITAL ~ DEMONSTRATIVE _: 0.2
    CAPITAL ~ ENDS-IN-ATE _: -0.3
    CAPITAL ~ NOT _: 0.2
    CIRCUMSTANCE COPULA _ RELATOR: -0.3
    CIRCUMSTANCE DETERMINER _ FULL-VERB: 0.2
    CONJUNCTION DEMONSTRATIVE _: -0.3
    CONJUNCTION DETERMINER _ COPULA: 0.2
    CONJUNCTION _: 0.3
    CONJUNCTION _ EDGE: 0.2
    CONJUNCTION _ EDGE EDGE: 0.2
    CONJUNCTION _ PAUSE: 0.2
    CONJUNCTION _ PAUSE DETERMINER: 0.2
    CONJUNCTION _LOWER: 0.3
    CONJUNCTION ~ DETERMINER _: -0.1
    CONJUNCTION ~ FULL-VERB _: 0.6
    CONJUNCTION ~ MODIFIER _: -0.2
    CONJUNCTION ~ TO _: 0.2
    COPULA DEGREE _: 0.5
    COPULA DEMONSTRATIVE _: 0.7
    COPULA DEMONSTRATIVE _ EDGE: 0.2
    COPULA DETERMINER _ OTHER: 0.3
    COPULA DETERMINER _ PAUSE: 0.2
    COPULA DETERMINER _ RELATOR: -0.2
    COPULA DETERMINER _ TO: -0.1
    COPULA ENDS-IN-ATE AND _: 0.2
    COPULA FULL-VERB TO _: -0.1
    COPULA FULL-VERB _: 1.0
    COPULA FULL-VERB _ EDGE: 0.3
    COPULA FULL-VERB _ RELATOR: 0.4
    COPULA MODIFIER AND _: 0.2
    COPULA MODIFIER _: 0.3
    COPULA NOT _: 0.5
    COPULA NUMBER WITH-S _: 0.4
    COPULA OTHER AND _: 0.3
    COPULA OTHER _: 0.3
    COPULA SINGULAR _: 0.3
    COPULA SINGULAR _ RELATOR: 0.3
    COPULA _: 1.2
    COPULA _ CONJUNCTION: 0.4
    COPULA _ DEMONSTRATIVE: 0.3
    COPULA _ EDGE: 0.5
    COPULA _ EDGE EDGE: 0.5
    COPULA _ RELATOR: 0.3
    COPULA _ RELATOR WITH-S: 0.2
    COPULA _ TO: 0.4
    COPULA _ TO OTHER: 0.3
    COPULA _ at: 0.2
    COPULA _ for: 0.4
    COPULA _ if: 0.3
    COPULA _ in: 0.3
    COPULA _ of: -0.2
    COPULA _ to: 0.4
    DEGREE _: 0.9
    DEGREE _ EDGE: 0.4
    DEGREE _ EDGE EDGE: 0.4
    DEGREE _ PREPOSITION: 0.4
    DEGREE _ RELATOR: 0.4
    DEGREE _LOWER: 0.6
    DEMONSTRATIVE FULL-VERB _ OTHER: 0.2
    DEMONSTRATIVE _: -0.2
    DEMONSTRATIVE _ EDGE: -0.3
    DEMONSTRATIVE _ EDGE EDGE: -0.3
    DEMONSTRATIVE _ NUMBER: 0.2
    DEMONSTRATIVE _ OTHER: 0.1
    DEMONSTRATIVE _ PAUSE: -0.3
    DEMONSTRATIVE _ SINGULAR: 0.1
    DEMONSTRATIVE _ than: 0.2
    DETERMINER DETERMINER _: 0.3
    DETERMINER FULL-VERB _: -0.3
    DETERMINER ING _: -0.4
    DETERMINER ING _ SINGULAR: -0.3
    DETERMINER MODIFIER _: -0.2
    DETERMINER MODIFIER _ EDGE: -0.2
    DETERMINER MODIFIER _ SINGULAR: -0.4
    DETERMINER NUMBER SINGULAR _: 0.3
    DETERMINER NUMBER _: -0.4
    DETERMINER NUMBER _ SINGULAR: -0.2
    DETERMINER OTHER PAUSE _: -0.2
    DETERMINER OTHER _ AND: 0.2
    DETERMINER OTHER _ EDGE: 0.3
    DETERMINER OTHER _ WITH-S: -0.3
    DETERMINER SINGULAR FULL-VERB _: 0.2
    DETERMINER SINGULAR TO _: 0.2
    DETERMINER SINGULAR _ OTHER: -0.2
    DETERMINER WITH-S RELATOR _: 0.2
    DETERMINER WITH-S _ AND: 0.2
    DETERMINER _: -0.3
    DETERMINER _ AND MODIFIER: 0.2
    DETERMINER _ AND SINGULAR: -0.1
    DETERMINER _ AS: -0.2
    DETERMINER _ EDGE: -0.4
    DETERMINER _ EDGE EDGE: -0.4
    DETERMINER _ ENDS-IN-ATE: 0.5
    DETERMINER _ ENDS-IN-ATE SINGULAR: 0.2
    DETERMINER _ FULL-VERB RELATOR: -0.2
    DETERMINER _ FULL-VERB SINGULAR: 0.2
    DETERMINER _ ING: 0.3
    DETERMINER _ ING DETERMINER: -0.2
    DETERMINER _ ING SINGULAR: 0.2
    DETERMINER _ MODIFIER: 0.3
    DETERMINER _ MODIFIER SINGULAR: 0.2
    DETERMINER _ NUMBER: 0.5
    DETERMINER _ NUMBER WITH-S: 0.3
    DETERMINER _ OTHER: 0.4
    DETERMINER _ OTHER DETERMINER: -0.2
    DETERMINER _ OTHER EDGE: -0.2
    DETERMINER _ OTHER FULL-VERB: 0.6
    DETERMINER _ OTHER OTHER: 0.4
    DETERMINER _ OTHER PRONOUN: -0.2
    DETERMINER _ PAUSE: -0.2
    DETERMINER _ PAUSE AND: -0.2
    DETERMINER _ PAUSE MODIFIER: 0.2
    DETERMINER _ PAUSE PRONOUN: -0.2
    DETERMINER _ PRONOUN: -0.2
    DETERMINER _ RELATOR: -0.5
    DETERMINER _ RELATOR SINGULAR: -0.1
    DETERMINER _ SINGULAR: 0.6
    DETERMINER _ SINGULAR COPULA: 0.2
    DETERMINER _ SINGULAR EDGE: 0.2
    DETERMINER _ SINGULAR PAUSE: 0.3
    DETERMINER _ SINGULAR RELATOR: 0.1
    DETERMINER _ SINGULAR SINGULAR: 0.2
    DETERMINER _ THAT: -0.3
    DETERMINER _ TO: -0.6
    DETERMINER _ TO DETERMINER: -0.2
    DETERMINER _ TO OTHER: -0.2
    DETERMINER _ WHO: -0.2
    DETERMINER _ WITH-S: 0.1
    DETERMINER _ WITH-S AND: 0.1
    DETERMINER _ WITH-S AUXILIARY: 0.2
    DETERMINER _ WITH-S COPULA: 0.4
    DETERMINER _ WITH-S DETERMINER: -0.4
    DETERMINER _ WITH-S FULL-VERB: 0.2
    DETERMINER _ WITH-S PAUSE: 0.3
    DETERMINER _ WITH-S RELATOR: 0.2
    DETERMINER _ addict: -0.5
    DETERMINER _ advocate: 0.3
    DETERMINER _ as: -0.2
    DETERMINER _ being: 0.2
    DETERMINER _ centre: -0.2
    DETERMINER _ close: -0.3
    DETERMINER _ columbellidae: -0.1
    DETERMINER _ company: -0.3
    DETERMINER _ conjugate: 0.2
    DETERMINER _ console: -0.2
    DETERMINER _ impact: 0.2
    DETERMINER _ increase: 0.2
    DETERMINER _ interchange: -0.2
    DETERMINER _ permit: -0.2
    DETERMINER _ postulate: 0.2
    DETERMINER _ read: -0.2
    DETERMINER _ record: -0.3
    DETERMINER _ recount: 0.2
    DETERMINER _ suspect: 0.2
    DETERMINER _ team: -0.2
    DETERMINER _ that: -0.3
    DETERMINER _ time: 0.1
    DETERMINER _ to: -0.6
    DETERMINER _ transplant: -0.2
    DETERMINER _ video: -0.3
    DO NOT _: -0.2
    DO ~ DEMONSTRATIVE _: -0.4
    DO ~ DETERMINER _: -0.1
    DO ~ OTHER _: 0.3
    EDGE AN _: 0.1
    EDGE AUXILIARY DETERMINER _: -0.3
    EDGE CIRCUMSTANCE COPULA _: -0.3
    EDGE DEMONSTRATIVE _ MODIFIER: 0.2
    EDGE DETERMINER MODIFIER _: -0.2
    EDGE DETERMINER _ COPULA: -0.3
    EDGE DETERMINER _ ING: 0.2
    EDGE DETERMINER _ SINGULAR: 0.2
    EDGE DETERMINER _ WITH-S: -0.4
    EDGE EDGE FULL-VERB _: 0.4
    EDGE EDGE SINGULAR _: -0.1
    EDGE EDGE WH _: 0.3
    EDGE EDGE WITH-S _: -0.2
    EDGE EDGE _ TO: 0.3
    EDGE EDGE _ WITH-S: 0.1
    EDGE FULL-VERB _: 0.4
    EDGE FULL-VERB _ SINGULAR: 0.1
    EDGE NOUN _: -0.3
    EDGE PAUSE DETERMINER _: -0.3
    EDGE PRONOUN OTHER _: 0.4
    EDGE PRONOUN SINGULAR _: 0.4
    EDGE QUANTIFIER _: 0.2
    EDGE RELATOR DEMONSTRATIVE _: -0.1
    EDGE RELATOR _ TO: -0.1
    EDGE RELATOR _ WITH-S: 0.3
    EDGE SINGULAR COPULA _: 0.3
    EDGE SINGULAR _: -0.1
    EDGE THE _: -0.3
    EDGE WH _: 0.3
    EDGE WITH-S _: -0.2
    EDGE _ TO: 0.3
    EDGE _ TO SINGULAR: 0.3
    EDGE _ WITH-S: 0.1
    EDGE _ to: 0.3
    EDGE ~ COPULA _: 0.8
    EDGE ~ DEGREE _: 0.6
    EDGE ~ DETERMINER _: -0.1
    EDGE ~ ENDS-IN-ATE _: -0.4
    EDGE ~ MODIFIER _: -0.3
    EDGE ~ NOT _: 0.3
    EDGE ~ NUMBER _: -0.1
    EDGE ~ OTHER _: -0.1
    EDGE ~ PRONOUN _: 0.5
    EDGE ~ SINGULAR _: -0.4
    EDGE ~ TO _: -0.2
    EDGE ~ WH _: 0.4
    ENDS-IN-ATE AND _: 0.1
    ENDS-IN-ATE DEMONSTRATIVE _: 0.2
    ENDS-IN-ATE _: -0.3
    ENDS-IN-ATE _ SINGULAR RELATOR: 0.2
    ENDS-IN-ATE _LOWER: -0.2
    ENDS-IN-ATE ~ COPULA _: 0.3
    ENDS-IN-ATE ~ DEMONSTRATIVE _: 0.3
    ENDS-IN-ATE ~ DETERMINER _: 0.2
    ENDS-IN-ATE ~ OTHER _: -0.2
    ENDS-IN-ATE ~ PAUSE _: -0.3
    ENDS-IN-ATE ~ SINGULAR _: -0.3
    ENDS-IN-NT _: -0.2
    ENDS-IN-NT _LOWER: -0.2
    ENDS-IN-NT ~ _: 0.1
    ENDS-IN-S BE _: 0.3
    ENDS-IN-S _ OF: 0.2
    ENDS-IN-S _ PREPOSITION: 0.2
    ENDS-IN-S ~ AND _: -0.2
    ENDS-IN-S ~ COPULA _: 0.2
    ENDS-IN-S ~ FULL-VERB _: -0.1
    ENDS-IN-S ~ ING _: 0.3
    ENDS-IN-S ~ PRONOUN _: 0.2
    ENDS-IN-S ~ TO _: 0.6
    ENDS-IN-Y _: -0.2
    ENDS-IN-Y _LOWER: -0.2
    ENDS-IN-Y ~ COPULA _: 0.3
    FULL-VERB CIRCUMSTANCE DETERMINER _: -0.2
    FULL-VERB DETERMINER DEMONSTRATIVE _: -0.1
    FULL-VERB DETERMINER SINGULAR _: 0.2
    FULL-VERB DETERMINER _ OTHER: 0.3
    FULL-VERB DETERMINER _ WITH-S: 0.2
    FULL-VERB OTHER _ RELATOR: 0.2
    FULL-VERB PRONOUN _: 0.4
    FULL-VERB RELATOR FULL-VERB _: -0.2
    FULL-VERB RELATOR _ AND: -0.3
    FULL-VERB SINGULAR AND _: -0.2
    FULL-VERB SINGULAR RELATOR _: -0.1
    FULL-VERB THAT _: 0.3
    FULL-VERB TO COPULA _: 0.1
    FULL-VERB WITH-S RELATOR _: 0.3
    FULL-VERB _ FULL-VERB: -0.2
    FULL-VERB _ ING: 0.2
    FULL-VERB _ OTHER SINGULAR: 0.2
    FULL-VERB _ SINGULAR: 0.1
    FULL-VERB _ TO DETERMINER: -0.2
    FULL-VERB _ TO MODIFIER: 0.2
    FULL-VERB _ WITH-S EDGE: 0.2
    HAVE AN _: 0.3
    HAVE DETERMINER _ SINGULAR: 0.2
    HAVE _: 0.5
    HAVE _ COPULA: 0.2
    HAVE _ PLURAL: 0.2
    HAVE _ WAS: 0.2
    HAVE _ been: 0.2
    HAVE ~ ENDS-IN-ATE _: 0.3
    HAVE ~ _: 0.3
    HE ~ FULL-VERB _: -0.2
    HE ~ MODIFIER _: -0.4
    HE ~ PAUSE _: 0.2
    HE ~ PRONOUN _: 0.2
    HE ~ SINGULAR _: -0.3
    ING COPULA _: 0.4
    ING COPULA _ RELATOR: 0.2
    ING DEMONSTRATIVE _: 0.2
    ING PREPOSITION _: -0.5
    ING TO _ WITH-S: -0.1
    ING _ RELATOR DETERMINER: -0.1
    ING _ WITH-S RELATOR: 0.2
    ING _LOWER: -0.4
    ING ~ AND _: -0.2
    ING ~ DEMONSTRATIVE _: 0.4
    ING ~ SINGULAR _: -0.2
    IT BE _: 0.2
    IT WAS _: -0.2
    IT _: 0.5
    IT ~ COPULA _: 0.2
    IT ~ NOT _: 0.2
    IT ~ PAUSE _: -0.2
    IT ~ _: 0.3
    LET IT _: 0.3
    LET ~ FULL-VERB _: -0.2
    LET ~ ING _: 0.2
    LET ~ TO _: -0.1
    LINK _: 0.6
    LINK _ EDGE: 0.4
    LINK _LOWER: 0.3
    LINK ~ _: 0.2
    MODAL ~ MODIFIER _: -0.1
    MODIFIER AND OTHER _: 0.3
    MODIFIER AND _: 0.7
    MODIFIER AND _ EDGE: 0.6
    MODIFIER AND _ PAUSE: 0.2
    MODIFIER MODIFIER _: -0.2
    MODIFIER OTHER _: -0.2
    MODIFIER PAUSE _ PAUSE: 0.7
    MODIFIER SINGULAR OTHER _: -0.2
    MODIFIER SINGULAR _: -0.1
    MODIFIER TO _: 0.6
    MODIFIER WITH-S _: -0.2
    MODIFIER _: -0.5
    MODIFIER _ OTHER: 0.2
    MODIFIER _ PAUSE: -0.1
    MODIFIER _ RELATOR: -0.4
    MODIFIER _ SINGULAR: 0.2
    MODIFIER _ TO: -0.1
    MODIFIER _ WITH-S AND: 0.2
    MODIFIER _ WITH-S FULL-VERB: -0.2
    MODIFIER _ and: -0.2
    MODIFIER _ to: -0.1
    NOT MODIFIER RELATOR _: 0.3
    NOT _: 0.4
    NOT _ PREPOSITION: 0.3
    NOT _ RELATOR: 0.3
    NOT _LOWER: 0.3
    NOT-PLURAL ~ RELATOR _: 0.2
    NOUN AND _: -0.3
    NOUN PAUSE _: -0.2
    NOUN _: -0.5
    NOUN _ NOUN-OR-VERB: -0.2
    NOUN _ OTHER: 0.2
    NOUN ~ AND _: -0.3
    NOUN ~ CONJUNCTION _: -0.2
    NOUN ~ COPULA _: 0.1
    NOUN ~ DEGREE _: 0.2
    NOUN ~ DEMONSTRATIVE _: 0.4
    NOUN ~ DETERMINER _: 0.1
    NOUN ~ MODIFIER _: -0.3
    NOUN ~ PAUSE _: -0.3
    NOUN-OR-VERB AND _: -0.5
    NOUN-OR-VERB OF _: -0.2
    NOUN-OR-VERB THE _: -0.3
    NOUN-OR-VERB WAS _: 0.2
    NOUN-OR-VERB _ CAPITAL: -0.4
    NOUN-OR-VERB _ ENDS-IN-S: 0.3
    NOUN-OR-VERB ~ AND _: -0.2
    NOUN-OR-VERB ~ DEGREE _: 0.2
    NOUN-OR-VERB ~ FULL-VERB _: -0.3
    NOUN-OR-VERB ~ MODIFIER _: -0.2
    NOUN-OR-VERB ~ TO _: 0.2
    NOUN-OR-VERB ~ WH _: 0.3
    NUMBER NOUN _: 0.4
    NUMBER NUMBER SINGULAR _: 0.2
    NUMBER NUMBER _ WITH-S: 0.3
    NUMBER PLURAL _: 0.2
    NUMBER SINGULAR _: 0.5
    NUMBER SINGULAR _ OTHER: 0.3
    NUMBER WITH-S _: 0.4
    NUMBER WITH-S _ EDGE: 0.2
    NUMBER _: -0.4
    NUMBER _ ADJECTIVE: -0.4
    NUMBER _ MODIFIER: -0.5
    NUMBER _ OTHER: 0.3
    NUMBER _ PLURAL: 0.5
    NUMBER _ SINGULAR: -0.2
    NUMBER _ SINGULAR RELATOR: -0.3
    NUMBER _ WITH-S: 0.3
    NUMBER _ WITH-S PAUSE: 0.3
    NUMBER _ WITH-S RELATOR: 0.2
    NUMBER _ old: -0.2
    NUMBER _LOWER: -0.2
    NUMBER ~ COPULA _: -0.3
    NUMBER ~ OTHER _: -0.2
    NUMBER ~ TO _: 0.4
    NUMBER ~ WITH-S _: 0.3
    NUMBER ~ _: 0.1
    OBJECT _: 0.4
    OBJECT _ EDGE: 0.8
    OBJECT ~ DEMONSTRATIVE _: -0.2
    OF CAPITAL _: 0.3
    OF OTHER _: -0.2
    OF _ ADJECTIVE: 0.1
    OF _ CAPITAL: 0.3
    OF _ ENDS-IN-S: -0.4
    OF _ ING: 0.1
    OF _ NOUN-OR-VERB: 0.2
    ORDINAL _: -0.1
    ORDINAL _LOWER: -0.2
    ORDINAL ~ MODIFIER _: 0.2
    ORDINAL ~ OTHER _: -0.1
    OTHER AND MODIFIER _: 0.2
    OTHER AND _ MODIFIER: 0.2
    OTHER CIRCUMSTANCE DETERMINER _: 0.3
    OTHER COPULA DETERMINER _: 0.2
    OTHER COPULA _: 0.2
    OTHER DETERMINER _ OTHER: -0.2
    OTHER DETERMINER _ SINGULAR: 0.1
    OTHER MODIFIER _: -0.1
    OTHER NOUN-OR-VERB _: -0.1
    OTHER NUMBER _: -0.2
    OTHER OTHER OTHER _: -0.2
    OTHER OTHER _: -0.4
    OTHER OTHER _ SINGULAR: -0.2
    OTHER PAST _: -0.3
    OTHER PAUSE DETERMINER _: 0.3
    OTHER PAUSE _: -0.3
    OTHER PAUSE _ PAUSE: -0.2
    OTHER QUANTIFIER _: -0.1
    OTHER RELATOR DETERMINER _: -0.3
    OTHER RELATOR MODIFIER _: -0.1
    OTHER RELATOR SINGULAR _: -0.2
    OTHER RELATOR _ EDGE: 0.3
    OTHER SINGULAR PAUSE _: 0.2
    OTHER SINGULAR RELATOR _: 0.1
    OTHER SINGULAR _: -0.4
    OTHER WITH-S AND _: -0.2
    OTHER WITH-S RELATOR _: 0.2
    OTHER _: -0.4
    OTHER _ AND ENDS-IN-NT: 0.1
    OTHER _ AND MODIFIER: -0.2
    OTHER _ AND OTHER: 0.2
    OTHER _ NOUN: -0.2
    OTHER _ OTHER: -0.1
    OTHER _ OTHER RELATOR: 0.2
    OTHER _ PAUSE: -0.2
    OTHER _ PLURAL: 0.2
    OTHER _ PLURAL-OR-VERB: -0.2
    OTHER _ SINGULAR: 0.2
    OTHER _ SINGULAR EDGE: -0.2
    OTHER _ SINGULAR FULL-VERB: 0.2
    OTHER _ SINGULAR ING: 0.2
    OTHER _ TO MODIFIER: 0.3
    OTHER _ WITH-S AND: -0.2
    OTHER _ in: 0.3
    OTHER _ on: 0.3
    OTHER _LOWER: -0.4
    OTHER ~ AND _: -0.3
    OTHER ~ DEGREE _: 0.1
    OTHER ~ FULL-VERB _: 0.1
    OTHER ~ PAUSE _: 0.4
    PARTICIPLE ~ FULL-VERB _: -0.2
    PARTICIPLE ~ ING _: 0.2
    PARTICLE AN _: -0.1
    PARTICLE THE _: 0.3
    PARTICLE ~ ING _: 0.3
    PARTICLE ~ SINGULAR _: 0.3
    PAST NOUN-OR-VERB _: -0.3
    PAST OTHER _: -0.1
    PAST PREPOSITION _: -0.2
    PAST THE _: -0.4
    PAST _: -0.1
    PAST _ PLURAL: -0.2
    PAST ~ FULL-VERB _: -0.4
    PAST ~ MODIFIER _: -0.1
    PAUSE AND _ EDGE: -0.1
    PAUSE AND _ OTHER: 0.3
    PAUSE DEMONSTRATIVE _: -0.1
    PAUSE DETERMINER _ RELATOR: 0.2
    PAUSE DETERMINER _ WITH-S: -0.3
    PAUSE FULL-VERB DETERMINER _: -0.3
    PAUSE OTHER _: 0.2
    PAUSE OTHER _ PAUSE: 0.3
    PAUSE SINGULAR _: -0.1
    PAUSE _ AND MODIFIER: 0.2
    PAUSE _ MODIFIER WITH-S: 0.2
    PAUSE _ NOUN: -0.1
    PAUSE _ OTHER PAUSE: 0.3
    PAUSE _ SINGULAR: -0.5
    PAUSE _ SINGULAR PAUSE: -0.2
    PAUSE _ TO: 0.2
    PAUSE _ TO DETERMINER: 0.4
    PAUSE _ to: 0.2
    PAUSE _LOWER: 0.5
    PAUSE ~ CONJUNCTION _: 0.3
    PAUSE ~ DETERMINER _: -0.1
    PAUSE ~ HAVE _: 0.2
    PAUSE ~ ING _: -0.2
    PAUSE ~ NUMBER _: -0.1
    PAUSE ~ PAUSE _: -0.1
    PAUSE ~ RELATOR _: -0.3
    PAUSE ~ SINGULAR _: 0.1
    PLACE ~ COPULA _: -0.5
    PLACE ~ TO _: 0.2
    PLACE ~ _: -0.3
    PLURAL AND _: -0.4
    PLURAL PLURAL-OR-VERB _: 0.2
    PLURAL THE _: -0.2
    PLURAL _ PLURAL: -0.1
    PLURAL _LOWER: 0.3
    PLURAL ~ AND _: -0.2
    PLURAL ~ DEMONSTRATIVE _: 0.3
    PLURAL ~ NOT _: 0.1
    PLURAL ~ PAUSE _: -0.1
    PLURAL ~ TO _: -0.4
    PLURAL ~ WITH-S _: 0.2
    PLURAL-OR-VERB AN _: 0.1
    PLURAL-OR-VERB OF _: 0.1
    PLURAL-OR-VERB TO _: -0.1
    PLURAL-OR-VERB ~ DETERMINER _: 0.2
    POSSESSIVE ADJECTIVE _: -0.2
    POSSESSIVE POSSESSIVE _: 0.2
    POSSESSIVE _: -0.5
    POSSESSIVE _ CAPITAL: -0.3
    POSSESSIVE _ EDGE: -0.2
    POSSESSIVE _ NOUN-OR-VERB: 0.2
    POSSESSIVE _ OTHER: 0.1
    POSSESSIVE _ PAUSE: -0.2
    POSSESSIVE _ PLURAL: 0.3
    POSSESSIVE ~ COPULA _: 0.3
    POSSESSIVE ~ ING _: -0.3
    POSSESSIVE ~ OTHER _: 0.2
    PREPOSITION AN _: 0.2
    PREPOSITION NOUN-OR-VERB _: -0.3
    PREPOSITION PAST _: -0.2
    PREPOSITION _ CAPITAL: 0.6
    PREPOSITION _ EDGE: -0.1
    PREPOSITION _ ENDS-IN-NT: 0.2
    PREPOSITION _ ENDS-IN-S: -0.2
    PREPOSITION _ NOUN: 0.1
    PREPOSITION _ OF: 0.3
    PREPOSITION _ PAUSE: -0.1
    PREPOSITION _ PLURAL-OR-VERB: 0.4
    PREPOSITION _ PREPOSITION: -0.5
    PREPOSITION _ TO: -0.2
    PREPOSITION ~ DEGREE _: 0.1
    PREPOSITION ~ DEMONSTRATIVE _: -0.1
    PREPOSITION ~ ENDS-IN-ATE _: -0.1
    PREPOSITION ~ MODIFIER _: -0.1
    PREPOSITION ~ NUMBER _: -0.4
    PREPOSITION ~ SINGULAR _: 0.2
    PREPOSITION ~ TO _: 0.3
    PRONOUN AUXILIARY COPULA _: 0.2
    PRONOUN COPULA DETERMINER _: -0.2
    PRONOUN COPULA _: 0.4
    PRONOUN COPULA _ RELATOR: 0.4
    PRONOUN FULL-VERB DETERMINER _: -0.3
    PRONOUN OTHER _: 0.4
    PRONOUN OTHER _ AND: 0.1
    PRONOUN OTHER _ RELATOR: 0.3
    PRONOUN RELATOR DETERMINER _: 0.3
    PRONOUN SINGULAR _: 0.4
    PRONOUN SINGULAR _ AND: 0.1
    PRONOUN WITH-S DETERMINER _: -0.3
    PRONOUN _: 0.2
    PRONOUN _ EDGE: 0.4
    PRONOUN _ EDGE EDGE: 0.4
    QUANTIFIER _: 0.2
    QUANTIFIER _ EDGE: -0.3
    QUANTIFIER _ ENDS-IN-S: 0.2
    QUANTIFIER _ PAUSE: -0.2
    QUANTIFIER _LOWER: 0.3
    QUANTIFIER ~ FULL-VERB _: 0.2
    QUANTIFIER ~ PAUSE _: -0.1
    RELATOR DEMONSTRATIVE _ OTHER: 0.3
    RELATOR DEMONSTRATIVE _ SINGULAR: 0.1
    RELATOR DETERMINER MODIFIER _: -0.1
    RELATOR DETERMINER OTHER _: -0.3
    RELATOR DETERMINER SINGULAR _: -0.4
    RELATOR DETERMINER _ ADVERB: 0.3
    RELATOR DETERMINER _ ENDS-IN-NT: 0.3
    RELATOR DETERMINER _ FULL-VERB: -0.2
    RELATOR DETERMINER _ ING: -0.2
    RELATOR DETERMINER _ MODIFIER: 0.2
    RELATOR DETERMINER _ NUMBER: 0.3
    RELATOR DETERMINER _ TO: -0.2
    RELATOR DETERMINER _ WITH-S: 0.2
    RELATOR FULL-VERB _: -0.3
    RELATOR MODIFIER _ SINGULAR: 0.4
    RELATOR OTHER AND _: -0.4
    RELATOR OTHER _ SINGULAR: 0.3
    RELATOR SINGULAR RELATOR _: 0.1
    RELATOR SINGULAR _ TO: 0.2
    RELATOR SINGULAR _ WITH-S: -0.2
    RELATOR WITH-S WITH-S _: 0.2
    RELATOR _ AS: -0.2
    RELATOR _ EDGE: -0.4
    RELATOR _ EDGE EDGE: -0.4
    RELATOR _ ENDS-IN-NT: 0.3
    RELATOR _ ING: 0.1
    RELATOR _ MODIFIER: 0.2
    RELATOR _ MODIFIER SINGULAR: 0.2
    RELATOR _ MODIFIER WITH-S: 0.2
    RELATOR _ OTHER: 0.1
    RELATOR _ OTHER WITH-S: 0.1
    RELATOR _ PAUSE: -0.4
    RELATOR _ PAUSE OTHER: 0.2
    RELATOR _ RELATOR: -0.5
    RELATOR _ SINGULAR: 0.1
    RELATOR _ SINGULAR ADVERB: 0.2
    RELATOR _ SINGULAR PAUSE: -0.2
    RELATOR _ TO: -0.2
    RELATOR _ TO DETERMINER: -0.2
    RELATOR _ WITH-S: 0.4
    RELATOR _ abuse: -0.2
    RELATOR _ health: 0.2
    RELATOR _ in: -0.2
    RELATOR _ of: 0.2
    RELATOR _ to: -0.2
    RELATOR _ use: 0.1
    SINGULAR AND _: -0.3
    SINGULAR AND _ SINGULAR: 0.5
    SINGULAR AND _ WITH-S: -0.2
    SINGULAR COPULA FULL-VERB _: 0.2
    SINGULAR COPULA _ EDGE: 0.3
    SINGULAR DETERMINER _: -0.3
    SINGULAR DETERMINER _ EDGE: -0.1
    SINGULAR DETERMINER _ SINGULAR: 0.2
    SINGULAR FULL-VERB DETERMINER _: 0.4
    SINGULAR HAVE DETERMINER _: 0.2
    SINGULAR HAVE _ COPULA: 0.2
    SINGULAR ING DETERMINER _: 0.2
    SINGULAR OTHER COPULA _: -0.2
    SINGULAR OTHER _: -0.2
    SINGULAR PAUSE ING _: 0.1
    SINGULAR PAUSE OTHER _: 0.2
    SINGULAR PAUSE _ AND: -0.2
    SINGULAR PAUSE _ PAUSE: -0.1
    SINGULAR RELATOR DEMONSTRATIVE _: 0.1
    SINGULAR RELATOR OTHER _: -0.2
    SINGULAR RELATOR _ AND: 0.1
    SINGULAR SINGULAR RELATOR _: 0.2
    SINGULAR SINGULAR TO _: -0.2
    SINGULAR TO ENDS-IN-ATE _: 0.2
    SINGULAR WH _: 0.2
    SINGULAR WH _ PRONOUN: 0.2
    SINGULAR WITH-S COPULA _: 0.4
    SINGULAR _: -0.4
    SINGULAR _ RELATOR DETERMINER: 0.3
    SINGULAR _ SINGULAR RELATOR: 0.1
    SINGULAR _ TO: 0.4
    SINGULAR _ TO DETERMINER: 0.3
    SINGULAR _ WITH-S: -0.3
    SINGULAR _ WITH-S EDGE: -0.3
    SINGULAR _ from: 0.4
    SINGULAR _ lives: 0.2
    SINGULAR _ to: 0.4
    THAT DETERMINER _ SINGULAR: -0.3
    THAT _: -0.2
    THAT _LOWER: -0.3
    THAT ~ COPULA _: 0.4
    THAT ~ FULL-VERB _: 0.3
    THAT ~ RELATOR _: -0.1
    THAT ~ SINGULAR _: 0.2
    THAT ~ TO _: -0.2
    THE NOUN _: -0.2
    THE _: -0.2
    THE _ ADJECTIVE: 0.1
    THE _ AS: -0.2
    THE _ CAPITAL: 0.3
    THE _ EDGE: 0.2
    THE _ ENDS-IN-ATE: 0.2
    THE _ NOUN-OR-VERB: -0.2
    THE _ NUMBER: 0.2
    THE _ PLURAL: 0.3
    THE _ PLURAL-OR-VERB: -0.3
    THE _ POSSESSIVE: 0.2
    THE _ TO: -0.2
    THE _LOWER: 0.4
    THE ~ COPULA _: 0.4
    THE ~ DEGREE _: 0.2
    THE ~ NOT _: 0.3
    THE ~ SINGULAR _: -0.1
    THE ~ WITH-S _: -0.1
    THESE _ AND: 0.3
    THESE ~ MODIFIER _: -0.1
    THESE ~ _: 0.1
    THIS _: -0.4
    THIS _ NOUN: 0.3
    THIS _ OTHER: 0.2
    THIS _LOWER: -0.2
    THIS ~ PAUSE _: -0.2
    THIS ~ WITH-S _: 0.3
    TO DETERMINER _: 0.2
    TO FULL-VERB _ RELATOR: -0.2
    TO MODIFIER _: 0.2
    TO OTHER _ WITH-S: 0.4
    TO _ EDGE: -0.5
    TO _ EDGE EDGE: -0.5
    TO _ OTHER: 0.1
    TO _ OTHER EDGE: 0.3
    TO _ PLURAL-OR-VERB: -0.2
    TO _ SINGULAR EDGE: 0.4
    TO _ WITH-S EDGE: 0.4
    TO _ WITH-S FULL-VERB: -0.2
    TO ~ DETERMINER _: -0.2
    TO ~ MODIFIER _: 0.2
    VERB AN _: 0.2
    VERB _ NOUN-OR-VERB: 0.3
    VERB ~ DETERMINER _: -0.2
    VERB ~ WITH-S _: 0.2
    VERB-S ~ MODIFIER _: 0.4
    VERB-S ~ OTHER _: -0.1
    VERB-S ~ SINGULAR _: 0.3
    WAS AN _: -0.1
    WAS PAST _: 0.5
    WAS _: 0.5
    WAS _ PREPOSITION: 0.1
    WAS _LOWER: 0.3
    WAS ~ AND _: 0.2
    WAS ~ MODIFIER _: -0.3
    WAS ~ PAUSE _: -0.2
    WAS ~ _: 0.2
    WE OTHER _: 0.4
    WE WAS _: 0.3
    WE _: -0.3
    WE ~ COPULA _: 0.2
    WE ~ DEMONSTRATIVE _: -0.8
    WE ~ ING _: 0.7
    WE ~ MODIFIER _: -0.1
    WE ~ OTHER _: 0.3
    WE ~ RELATOR _: -0.4
    WE ~ SINGULAR _: -0.2
    WH _: 0.5
    WH _ PRONOUN: 0.3
    WH ~ RELATOR _: 0.2
    WHO ~ SINGULAR _: 0.2
    WHO ~ _: 0.2
    WITH-S AND OTHER _: -0.2
    WITH-S AND _: -0.2
    WITH-S AND _ EDGE: -0.2
    WITH-S AUXILIARY SINGULAR _: 0.2
    WITH-S COPULA FULL-VERB _: 0.2
    WITH-S COPULA _: 0.4
    WITH-S COPULA _ EDGE: 0.4
    WITH-S COPULA _ RELATOR: 0.3
    WITH-S DETERMINER MODIFIER _: 0.3
    WITH-S DETERMINER _ SINGULAR: -0.3
    WITH-S ING _: 0.2
    WITH-S PAUSE RELATOR _: -0.2
    WITH-S PAUSE _ PAUSE: -0.2
    WITH-S RELATOR OTHER _: 0.3
    WITH-S RELATOR _ EDGE: -0.2
    WITH-S RELATOR _ MODIFIER: 0.2
    WITH-S RELATOR _ OTHER: 0.3
    WITH-S RELATOR _ PAUSE: -0.3
    WITH-S SINGULAR _: 0.3
    WITH-S TO _: -0.3
    WITH-S WITH-S _: 0.2
    WITH-S WITH-S _ EDGE: 0.2
    WITH-S _ AS: 0.3
    WITH-S _ EDGE: 0.4
    WITH-S _ EDGE EDGE: 0.4
    WITH-S _ MODIFIER: -0.2
    WITH-S _ OTHER: -0.1
    WITH-S _ RELATOR: 0.2
    WITH-S _ RELATOR DETERMINER: 0.2
    WITH-S _ TO: 0.3
    WITH-S _ TO DETERMINER: 0.3
    WITH-S _ WITH-S: -0.2
    WITH-S _ of: 0.2
    WITH-S _ to: 0.3
    YOU ~ SINGULAR _: 0.2
    YOU ~ _: 0.4
    _ ADJECTIVE: 0.4
    _ ADJECTIVE ENDS-IN-S: 0.4
    _ ADJECTIVE NOUN: 0.2
    _ ADJECTIVE OTHER: 0.2
    _ ADJECTIVE TO: -0.2
    _ ADVERB: -0.3
    _ AGENT PREPOSITION: 0.2
    _ AN: -0.3
    _ AND ADJECTIVE: 0.8
    _ AND ADVERB: 0.2
    _ AND DETERMINER: -0.4
    _ AND ENDS-IN-ATE: 0.2
    _ AND ENDS-IN-NT: 0.5
    _ AND ENDS-IN-S: -0.2
    _ AND ENDS-IN-Y: 0.3
    _ AND MODIFIER: 0.8
    _ AND NOUN: -0.3
    _ AND NOUN-OR-VERB: -0.3
    _ AND SINGULAR: -0.4
    _ AND THE: -0.1
    _ AND WITH-S: -0.4
    _ AS AN: -0.3
    _ AUXILIARY: -0.3
    _ AUXILIARY COPULA: -0.1
    _ AUXILIARY PRONOUN: 0.2
    _ BE: -0.3
    _ CAPITAL: -0.4
    _ CAPITAL CAPITAL: -0.7
    _ CAPITAL ING: 0.2
    _ CAPITAL NOUN: 0.3
    _ CAPITAL OTHER: 0.3
    _ CAPITAL PAST: -0.2
    _ CONJUNCTION OTHER: -0.2
    _ COPULA: -0.7
    _ COPULA FULL-VERB: -0.3
    _ DEGREE: -0.2
    _ DEMONSTRATIVE AS: -0.2
    _ DEMONSTRATIVE TO: 0.3
    _ EDGE: -0.5
    _ EDGE EDGE: -0.5
    _ ENDS-IN-ATE: 0.7
    _ ENDS-IN-ATE BE: 0.2
    _ ENDS-IN-ATE COPULA: 0.3
    _ ENDS-IN-ATE EDGE: -0.1
    _ ENDS-IN-ATE NOUN: 0.2
    _ ENDS-IN-ATE PLURAL: 0.2
    _ ENDS-IN-ATE RELATOR: 0.1
    _ ENDS-IN-ATE SINGULAR: 0.2
    _ ENDS-IN-ATE WITH-S: 0.2
    _ ENDS-IN-NT: 0.8
    _ ENDS-IN-NT EDGE: 0.3
    _ ENDS-IN-NT NOUN: 0.2
    _ ENDS-IN-NT SINGULAR: 0.2
    _ ENDS-IN-S: 0.3
    _ ENDS-IN-S BE: 0.3
    _ ENDS-IN-S ENDS-IN-ATE: -0.2
    _ ENDS-IN-S OF: 0.1
    _ ENDS-IN-S PLURAL-OR-VERB: 0.3
    _ ENDS-IN-S PREPOSITION: -0.2
    _ ENDS-IN-S WHO: 0.1
    _ ENDS-IN-Y: 0.4
    _ FULL-VERB: -0.4
    _ FULL-VERB DETERMINER: -0.4
    _ FULL-VERB FULL-VERB: 0.2
    _ FULL-VERB OTHER: 0.3
    _ FULL-VERB RELATOR: -0.4
    _ FULL-VERB SINGULAR: 0.6
    _ FULL-VERB TO: -0.3
    _ FULL-VERB WITH-S: 0.3
    _ HAVE: -0.5
    _ HAVE FULL-VERB: -0.2
    _ HAVE PAST: -0.2
    _ HE: -0.3
    _ ING: 0.7
    _ ING AND: 0.2
    _ ING COPULA: 0.2
    _ ING DETERMINER: -0.4
    _ ING NOUN: 0.2
    _ ING NOUN-OR-VERB: 0.3
    _ ING OF: 0.2
    _ ING PAUSE: 0.4
    _ ING SINGULAR: 0.5
    _ ING THE: -0.2
    _ ING TO: -0.7
    _ ING WITH-S: 0.2
    _ LINK: -0.3
    _ MODAL: -0.3
    _ MODAL BE: -0.1
    _ MODIFIER: 1.1
    _ MODIFIER OTHER: 0.2
    _ MODIFIER RELATOR: -0.3
    _ MODIFIER SINGULAR: 0.6
    _ MODIFIER TO: -0.3
    _ MODIFIER WITH-S: 0.3
    _ NOT-PLURAL: 0.3
    _ NOUN: 0.5
    _ NOUN HAVE: 0.3
    _ NOUN OF: 0.2
    _ NOUN PAST: 0.4
    _ NOUN PLURAL: 0.1
    _ NOUN PREPOSITION: -0.3
    _ NOUN TO: 0.2
    _ NOUN-OR-VERB: 0.3
    _ NOUN-OR-VERB ADVERB: 0.2
    _ NOUN-OR-VERB EDGE: 0.3
    _ NOUN-OR-VERB ENDS-IN-S: -0.2
    _ NOUN-OR-VERB OF: 0.3
    _ NOUN-OR-VERB PAST: 0.2
    _ NOUN-OR-VERB THE: -0.2
    _ NUMBER: 0.6
    _ NUMBER ENDS-IN-S: 0.3
    _ NUMBER WITH-S: 0.2
    _ OF: -0.2
    _ OF ADJECTIVE: -0.2
    _ OF CAPITAL: 0.2
    _ OF NOUN: -0.2
    _ OF NUMBER: 0.2
    _ OF OTHER: -0.2
    _ OF POSSESSIVE: 0.3
    _ ORDINAL NOUN: 0.4
    _ OTHER: 1.3
    _ OTHER ADVERB: -0.3
    _ OTHER BY: -0.3
    _ OTHER COPULA: 0.2
    _ OTHER DETERMINER: -0.5
    _ OTHER NOUN-OR-VERB: 0.1
    _ OTHER OBJECT: -0.2
    _ OTHER OF: 0.3
    _ OTHER OTHER: 0.2
    _ OTHER PLURAL: 0.4
    _ OTHER POSSESSIVE: -0.3
    _ OTHER PRONOUN: -0.2
    _ OTHER SINGULAR: 0.4
    _ OTHER TO: -0.3
    _ OTHER VERB-S: 0.2
    _ OTHER WAS: 0.2
    _ OTHER WITH-S: 0.4
    _ PARTICIPLE: 0.2
    _ PAST EDGE: -0.4
    _ PAST ENDS-IN-S: 0.2
    _ PAST NOUN: 0.2
    _ PAST NOUN-OR-VERB: 0.2
    _ PAST OTHER: 0.2
    _ PAST PREPOSITION: -0.4
    _ PAUSE: -0.4
    _ PAUSE ADJECTIVE: 0.4
    _ PAUSE CAPITAL: -0.4
    _ PAUSE DEMONSTRATIVE: -0.2
    _ PAUSE DETERMINER: -0.3
    _ PAUSE ENDS-IN-ATE: 0.4
    _ PAUSE HE: -0.3
    _ PAUSE MODIFIER: 0.5
    _ PAUSE NUMBER: -0.3
    _ PAUSE OTHER: 0.3
    _ PAUSE PAST: 0.2
    _ PAUSE PRONOUN: -0.2
    _ PAUSE SINGULAR: -0.3
    _ PAUSE THE: -0.2
    _ PAUSE WE: 0.2
    _ PAUSE WITH-S: -0.3
    _ PLURAL: 0.4
    _ PLURAL MODAL: 0.2
    _ PLURAL OTHER: 0.2
    _ PLURAL PREPOSITION: -0.3
    _ PLURAL-OR-VERB ADJECTIVE: -0.2
    _ PLURAL-OR-VERB AN: -0.2
    _ PLURAL-OR-VERB PREPOSITION: 0.2
    _ POSSESSIVE: 0.1
    _ PREPOSITION: -0.2
    _ PRONOUN: -0.2
    _ PRONOUN COPULA: -0.1
    _ QUANTIFIER: 0.2
    _ QUANTIFIER AS: -0.2
    _ QUANTIFIER TO: 0.3
    _ RELATOR: -0.8
    _ RELATOR DEMONSTRATIVE: -0.1
    _ RELATOR OTHER: -0.2
    _ RELATOR WITH-S: -0.3
    _ SINGULAR: 1.2
    _ SINGULAR DETERMINER: -0.6
    _ SINGULAR OTHER: 0.3
    _ SINGULAR PRONOUN: 0.2
    _ SINGULAR RELATOR: 0.3
    _ SINGULAR SINGULAR: 0.1
    _ SINGULAR WITH-S: 0.3
    _ THAT: -0.4
    _ THAT CAPITAL: 0.1
    _ THAT WITH-S: -0.4
    _ THE ADJECTIVE: -0.3
    _ THE CAPITAL: 0.2
    _ THIS: -0.2
    _ TO ADJECTIVE: 0.2
    _ TO BE: -0.4
    _ TO CAPITAL: -0.2
    _ TO CIRCUMSTANCE: 0.1
    _ TO COPULA: -0.2
    _ TO DETERMINER: 0.3
    _ TO HAVE: -0.3
    _ TO MODIFIER: 0.3
    _ TO PLURAL: -0.3
    _ VERB: -0.2
    _ VERB-S: -0.3
    _ VERB-S OF: 0.2
    _ WH: -0.1
    _ WHO: -0.3
    _ WITH-S: 1.3
    _ WITH-S AND: 0.1
    _ WITH-S AUXILIARY: 0.3
    _ WITH-S DETERMINER: -0.4
    _ WITH-S EDGE: 0.3
    _ WITH-S FULL-VERB: 0.4
    _ WITH-S MODIFIER: -0.3
    _ WITH-S NUMBER: -0.2
    _ WITH-S RELATOR: 0.4
    _ WITH-S WHO: 0.2
    _ WITH-S WITH-S: 0.2
    _ acid: 0.3
    _ activity: 0.3
    _ addict: -0.9
    _ advocate: 0.3
    _ aged: 0.2
    _ album: -0.2
    _ analyses: 0.3
    _ and: -0.2
    _ appropriate: -0.2
    _ are: -0.1
    _ as: -0.2
    _ august: 0.3
    _ based: -0.3
    _ been: 0.2
    _ between: -0.2
    _ bow: 0.2
    _ centre: -0.2
    _ channel: 0.2
    _ close: -0.3
    _ club: -0.3
    _ columbellidae: -0.1
    _ combine: -0.2
    _ company: -0.5
    _ compound: 0.2
    _ conflict: 0.1
    _ conjugate: 0.2
    _ consists: 0.2
    _ console: -0.4
    _ contract: -0.2
    _ convict: 0.2
    _ density: -0.2
    _ dioxide: -0.1
    _ dove: -0.2
    _ edition: -0.2
    _ education: 0.3
    _ election: 0.3
    _ energy: 0.2
    _ enough: 0.6
    _ exploit: -0.2
    _ fee: -0.2
    _ fiction: -0.2
    _ field: 0.2
    _ for: 0.4
    _ forms: -0.2
    _ game: -0.2
    _ group: -0.2
    _ have: -0.2
    _ he: -0.2
    _ house: -0.2
    _ impact: 0.5
    _ implant: 0.2
    _ in: 0.3
    _ incline: 0.2
    _ increases: -0.3
    _ increment: -0.2
    _ into: -0.2
    _ intrigue: 0.2
    _ invert: -0.1
    _ is: -0.3
    _ known: 0.2
    _ length: 0.2
    _ marrow: -0.2
    _ mate: -0.2
    _ members: -0.2
    _ misuse: -0.3
    _ model: -0.2
    _ moped: 0.2
    _ muscle: -0.3
    _ nestle: -0.2
    _ nineteen: 0.3
    _ objects: 0.2
    _ of: -0.2
    _ old: -0.3
    _ ornament: -0.3
    _ perfume: 0.1
    _ permit: -0.4
    _ pigment: 0.3
    _ policy: 0.2
    _ precipitate: 0.2
    _ proper: 0.5
    _ protest: 0.3
    _ rain: 0.2
    _ read: -0.2
    _ recall: -0.2
    _ record: -0.3
    _ reject: -0.1
    _ rerelease: -0.2
    _ research: 0.3
    _ rights: 0.4
    _ route: 0.2
    _ school: 0.4
    _ schools: 0.2
    _ show: -0.2
    _ snail: -0.2
    _ standing: 0.2
    _ station: -0.2
    _ store: -0.3
    _ storm: 0.3
    _ studies: 0.2
    _ supplement: -0.3
    _ suspects: 0.2
    _ syndicate: -0.2
    _ systems: -0.2
    _ tanks: -0.2
    _ tax: -0.3
    _ team: -0.2
    _ than: 0.2
    _ that: -0.4
    _ this: -0.2
    _ towards: 0.2
    _ track: -0.2
    _ transfer: -0.3
    _ transplant: -0.2
    _ using: -0.3
    _ via: 0.3
    _ video: -0.3
    _ volumes: -0.2
    _ was: -0.4
    _ when: -0.2
    _ where: -0.2
    _ who: -0.2
    _ wide: -0.2
    _ wind: 0.1
    _ winds: 0.1
    _ work: 0.4
    _ world: 0.2
    _ ~ ADJECTIVE: 0.2
    _ ~ AN: -0.2
    _ ~ DEGREE: 0.2
    _ ~ DO: 0.2
    _ ~ IT: -0.2
    _ ~ OF: 0.2
    _ ~ THAT: -0.1
    _ ~ TIME: 0.3
    _ ~ VERB-S: -0.3
    _ ~ WE: -0.3
    _ ~ WH: 0.2
    _CAPITAL: 0.1
    _JOINED: -0.3
    a FULL-VERB _: -0.3
    a NUMBER _: -0.3
    a _: 0.2
    a _ FULL-VERB: 0.2
    a _ OTHER: 0.1
    a _ PAUSE: 0.4
    a _ RELATOR: -0.1
    all _: -0.7
    all _ WITH-S: -0.1
    alternate _: -0.2
    an MODIFIER _: 0.2
    an OTHER _: -0.3
    an _: 0.3
    an _ OTHER: 0.2
    an _ RELATOR: -0.4
    and _: -0.2
    and _ PAUSE: 0.2
    animate AND _: 0.2
    animate DETERMINER _: 0.2
    anti _: 0.2
    approximate _: 0.3
    as _: 0.4
    as _ AS: 0.4
    as _ EDGE: 0.3
    be DETERMINER _: -0.2
    because DETERMINER _: 0.2
    between DETERMINER _: 0.2
    both _ AND: 0.3
    british _: 0.2
    close _ RELATOR: 0.2
    compact _: -0.2
    conduct COPULA _: 0.2
    conjugate _: 0.4
    conjugate _ RELATOR: 0.2
    construct DETERMINER _: 0.2
    distinguished RELATOR _: -0.2
    down DETERMINER _: 0.2
    each _: -0.2
    eight _: 0.2
    exploit _: 0.2
    fifth _: 0.2
    five SINGULAR _: 0.2
    for MODIFIER _: -0.4
    for _: -0.3
    for _ PAUSE: -0.2
    for _ SINGULAR: 0.2
    four SINGULAR _: 0.2
    four _: -0.4
    g _: 0.2
    gave DETERMINER _: 0.2
    has DETERMINER _: -0.2
    held _: 0.2
    high _: -0.2
    higher _: -0.2
    him _: -0.3
    himself _: 0.3
    his _ PAUSE: -0.1
    his _ SINGULAR: 0.4
    his _ WITH-S: 0.2
    how _: 0.4
    how _ PRONOUN: 0.2
    i COPULA _: 0.3
    if _: 0.3
    if _ EDGE: 0.2
    implement _: 0.3
    in DETERMINER _: -0.1
    in _: 0.3
    in _ ING: -0.2
    in _ TO: -0.2
    increases _: 0.2
    international _: -0.4
    intimate _: -0.2
    into _: 0.2
    invert _: 0.2
    involved RELATOR _: -0.2
    is DETERMINER _: 0.2
    is OTHER _: 0.2
    is _: 0.3
    is _ CIRCUMSTANCE: 0.4
    is _ EDGE: 0.3
    is _ RELATOR: 0.1
    it _: 0.5
    lead _: 0.3
    less _: 0.4
    looks _: 0.4
    looks _ EDGE: 0.4
    low _: -0.2
    made _: 0.3
    make _: 0.2
    making PRONOUN _: 0.2
    many _: 0.4
    many _ WITH-S: 0.2
    more _: 0.8
    more _ AS: 0.2
    more _ RELATOR: 0.2
    most _: 0.5
    my _: -0.3
    my _ OTHER: -0.2
    no _: 0.2
    non _: 0.4
    normal _: 0.2
    not _: 0.5
    not _ RELATOR: 0.4
    of _ ING: 0.1
    of _ MODIFIER: 0.1
    of _ RELATOR: -0.3
    of _ SINGULAR: 0.2
    on DETERMINER _: -0.2
    on _ EDGE: 0.3
    or _: 0.6
    per _: -0.3
    phones COPULA _: -0.2
    presents DETERMINER _: -0.2
    produce _: 0.2
    republican _: 0.3
    same _: -0.4
    semi _: 0.4
    she FULL-VERB _: -0.1
    small _: -0.2
    so _: 0.1
    so _ EDGE: 0.3
    some _ SINGULAR: 0.4
    soviet _: 0.2
    subject TO _: 0.3
    success TO _: 0.1
    that _: -0.2
    the _: -0.2
    the _ AS: -0.2
    the _ DETERMINER: 0.2
    the _ EDGE: 0.2
    the _ ENDS-IN-ATE: 0.2
    the _ FULL-VERB: -0.2
    the _ MODIFIER: 0.3
    the _ NUMBER: 0.2
    the _ TO: -0.2
    the _ WITH-S: -0.2
    them _: 0.4
    there COPULA _: -0.3
    these _: -0.1
    they OTHER _: 0.2
    this _: -0.4
    this _ SINGULAR: 0.2
    to DETERMINER _: 0.2
    to MODIFIER _: 0.2
    to _ EDGE: -0.5
    to _ OTHER: 0.1
    too _: 0.4
    two _: 0.1
    used TO _: -0.2
    uses DETERMINER _: 0.2
    uses _: 0.2
    uses _ WITH-S: 0.2
    very _: 0.2
    was DEGREE _: 0.4
    was FULL-VERB _: 0.4
    was _: 0.4
    was _ PAUSE: 0.3
    we OTHER _: 0.2
    weights COPULA _: -0.1
    when DETERMINER _: -0.3
    with DETERMINER _: 0.2
    with MODIFIER _: 0.2
    with _: 0.3
    without _: -0.2
    wound DETERMINER _: -0.2
    year _: 0.7
    year _ OTHER: 0.2
    year _ SINGULAR: 0.2
    years _: 0.3
    your _: -0.3
  advocate/noun:
    NOUN ~ _: -0.3
    QUANTIFIER ~ _: -0.3
    _ ~ AN: -0.3
    _ ~ NUMBER: 0.3
  advocate/verb:
    NOUN ~ _: 0.3
    QUANTIFIER ~ _: 0.3
    _ ~ AN: 0.3
    _ ~ NUMBER: -0.3
  affect/noun:
    NOUN ~ _: -0.4
    _: -0.6
    _ ~ EDGE: -0.2
  affect/verb:
    NOUN ~ _: 0.4
    _: 0.6
    _ ~ EDGE: 0.2
  affiliate/noun:
    _: 0.4
  affiliate/noun/noun:
    _: 0.4
  affiliate/verb:
    _: -0.4
  aged/adjective:
    DETERMINER _: 0.3
    DETERMINER _ WITH-S: 0.1
    DETERMINER _ WITH-S EDGE: 0.1
    DETERMINER _ parents: 0.1
    EDGE ~ DETERMINER _: 0.3
    HE ~ DETERMINER _: 0.1
    HER _: 0.1
    HER _ PLURAL: 0.1
    PAST ~ _: -0.2
    PLURAL-OR-VERB ~ DETERMINER _: 0.1
    PREPOSITION HER _: 0.1
    PREPOSITION ~ DETERMINER _: 0.1
    RELATOR DETERMINER _: 0.1
    RELATOR DETERMINER _ WITH-S: 0.1
    THE ~ _: -0.2
    WITH-S RELATOR DETERMINER _: 0.1
    _: -0.4
    _ NUMBER: -0.3
    _ NUMBER NUMBER: -0.2
    _ PLURAL EDGE: 0.1
    _ WITH-S EDGE: 0.1
    _ parents: 0.1
    _ ~ EDGE: -0.7
    _ ~ NUMBER: -0.3
    for DETERMINER _: 0.1
    her _: 0.1
    her _ WITH-S: 0.1
  aged/verb:
    DETERMINER _: -0.3
    DETERMINER _ WITH-S: -0.1
    DETERMINER _ WITH-S EDGE: -0.1
    DETERMINER _ parents: -0.1
    EDGE ~ DETERMINER _: -0.3
    HE ~ DETERMINER _: -0.1
    HER _: -0.1
    HER _ PLURAL: -0.1
    PAST ~ _: 0.2
    PLURAL-OR-VERB ~ DETERMINER _: -0.1
    PREPOSITION HER _: -0.1
    PREPOSITION ~ DETERMINER _: -0.1
    RELATOR DETERMINER _: -0.1
    RELATOR DETERMINER _ WITH-S: -0.1
    THE ~ _: 0.2
    WITH-S RELATOR DETERMINER _: -0.1
    _: 0.4
    _ NUMBER: 0.3
    _ NUMBER NUMBER: 0.2
    _ PLURAL EDGE: -0.1
    _ WITH-S EDGE: -0.1
    _ parents: -0.1
    _ ~ EDGE: 0.7
    _ ~ NUMBER: 0.3
    for DETERMINER _: -0.1
    her _: -0.1
    her _ WITH-S: -0.1
  aged/verb/adjective:
    _: -0.5
  aged/verb/past:
    _: 0.8
  aggregate/noun:
    ENDS-IN-S ~ _: -0.3
    NOUN ~ _: -0.2
    NOUN-OR-VERB ~ _: -0.3
    PLURAL ~ _: -0.2
    PREPOSITION ~ _: 0.3
    _: -0.2
    _ ~ ADJECTIVE: -0.2
    _ ~ PREPOSITION: 0.3
    _ ~ TO: 0.2
  aggregate/noun/adjective:
    _: 0.1
  aggregate/noun/noun:
    _: -0.3
  aggregate/verb:
    ENDS-IN-S ~ _: 0.3
    NOUN ~ _: 0.2
    NOUN-OR-VERB ~ _: 0.3
    PLURAL ~ _: 0.2
    PREPOSITION ~ _: -0.3
    _: 0.2
    _ ~ ADJECTIVE: 0.2
    _ ~ PREPOSITION: -0.2
    _ ~ TO: -0.2
  alternate/adjective:
    _: -0.2
    _ ~ OTHER: -0.2
    _ ~ PREPOSITION: -0.4
  alternate/adjective/adjective:
    _: 0.5
  alternate/adjective/noun:
    _: -0.7
  alternate/verb:
    _: 0.2
    _ ~ OTHER: 0.2
    _ ~ PREPOSITION: 0.4
  analyses/noun:
    _: 0.3
  analyses/verb:
    _: -0.3
  animate/adjective:
    ADJECTIVE ~ _: 0.4
    FULL-VERB TO _: 0.6
    NOUN ~ _: -0.3
    NOUN-OR-VERB ~ _: 0.2
    _: -0.5
    _ EDGE: -0.2
    _ EDGE EDGE: -0.2
    _ ~ ADJECTIVE: 0.6
    _ ~ PAUSE: 0.2
    _ ~ TO: 0.3
  animate/verb:
    ADJECTIVE ~ _: -0.4
    FULL-VERB TO _: -0.6
    NOUN ~ _: 0.3
    NOUN-OR-VERB ~ _: -0.2
    _: 0.5
    _ EDGE: 0.2
    _ EDGE EDGE: 0.2
    _ ~ ADJECTIVE: -0.6
    _ ~ PAUSE: -0.2
    _ ~ TO: -0.3
  appropriate/adjective:
    _: 0.5
  appropriate/verb:
    _: -0.5
  approximate/adjective:
    _: -0.5
    _ ~ ADJECTIVE: -0.5
  approximate/verb:
    _: 0.5
    _ ~ ADJECTIVE: 0.5
  articulate/adjective:
    ENDS-IN-S ~ _: -0.4
    NOUN ~ _: -0.3
    OF ~ _: -0.3
    PAST ~ _: 0.3
    TO _: -0.3
    _: -0.1
    _ ~ OTHER: 0.3
    to _: -0.3
  articulate/verb:
    ENDS-IN-S ~ _: 0.4
    NOUN ~ _: 0.3
    OF ~ _: 0.3
    PAST ~ _: -0.3
    TO _: 0.3
    _: 0.1
    _ ~ OTHER: -0.3
    to _: 0.3
  associate/noun:
    _: -0.1
    _ ~ PREPOSITION: -0.3
  associate/noun/adjective:
    _: 0.4
  associate/noun/noun:
    _: -0.5
  associate/verb:
    _: 0.1
    _ ~ PREPOSITION: 0.3
  attribute/noun:
    DEMONSTRATIVE _: -0.4
    _ DETERMINER: -0.3
  attribute/verb:
    DEMONSTRATIVE _: 0.4
    _ DETERMINER: 0.3
  august/adjective:
    EDGE ~ _: -0.3
    _: -1.2
    _ ~ EDGE: -0.3
    _ ~ PREPOSITION: -0.2
  august/month:
    CAPITAL ~ _: 0.3
    DETERMINER _ SINGULAR SINGULAR: -0.2
    DETERMINER _ town: -0.2
    EDGE DETERMINER _ SINGULAR: -0.2
    EDGE EDGE RELATOR _: 0.1
    EDGE EDGE _ FULL-VERB: -0.1
    EDGE RELATOR _: 0.1
    EDGE _ FULL-VERB: -0.1
    EDGE _ FULL-VERB OTHER: -0.1
    EDGE _ PAST: -0.1
    EDGE _ attended: -0.1
    EDGE ~ RELATOR _: 0.2
    ING ~ _: 0.3
    OTHER ~ _: 0.4
    PREPOSITION _: 0.3
    PREPOSITION ~ _: 0.2
    RELATOR _: 0.3
    THE _ NOUN: -0.2
    WAS ~ _: -0.6
    _: 1.5
    _ FULL-VERB: -0.1
    _ FULL-VERB OTHER: -0.1
    _ PAST: -0.1
    _ SINGULAR: -0.3
    _ SINGULAR SINGULAR: -0.2
    _ attended: -0.1
    _ town: -0.2
    _ ~ AND: 0.2
    _ ~ HE: -0.1
    _ ~ NUMBER: 0.3
    _ ~ PAST: 0.3
    _ ~ PLURAL: 0.3
    _ ~ POSSESSIVE: -0.3
    _ ~ WHO: -0.1
    in _: 0.4
    the _ SINGULAR: -0.2
  august/name:
    CAPITAL ~ _: -0.2
    DETERMINER _ SINGULAR: 0.1
    DETERMINER _ SINGULAR SINGULAR: 0.2
    DETERMINER _ town: 0.2
    EDGE DETERMINER _ SINGULAR: 0.2
    EDGE EDGE _ FULL-VERB: 0.2
    EDGE _ FULL-VERB: 0.2
    EDGE _ FULL-VERB OTHER: 0.2
    EDGE _ PAST: 0.2
    EDGE _ attended: 0.2
    OTHER ~ _: -0.2
    PREPOSITION _: -0.2
    RELATOR _: -0.3
    THE _ NOUN: 0.2
    WAS ~ _: 0.7
    _: -0.3
    _ FULL-VERB: 0.2
    _ FULL-VERB OTHER: 0.2
    _ OTHER: 0.4
    _ PAST: 0.2
    _ SINGULAR: 0.5
    _ SINGULAR SINGULAR: 0.2
    _ attended: 0.2
    _ town: 0.2
    _ ~ AN: 0.3
    _ ~ EDGE: 0.4
    _ ~ HE: 0.2
    _ ~ NOUN: 0.1
    _ ~ NUMBER: -0.2
    _ ~ POSSESSIVE: 0.3
    _ ~ PREPOSITION: 0.1
    _ ~ WHO: 0.1
    in _: -0.3
    the _ SINGULAR: 0.2
  axes/axe:
    ADJECTIVE _: -0.3
    ADJECTIVE ~ _: -0.2
    AND SINGULAR _: 0.2
    AND ~ SINGULAR _: 0.2
    BE ~ _: -0.2
    DETERMINER _ RELATOR DETERMINER: -0.1
    EDGE DETERMINER _: 0.2
    EDGE EDGE DETERMINER _: 0.2
    EDGE THE _: 0.2
    EDGE ~ MODIFIER _: -0.2
    EDGE ~ NUMBER _: -0.3
    ENDS-IN-S ~ SINGULAR _: 0.2
    ENDS-IN-S ~ _: 0.3
    IT ~ _: -0.4
    MODIFIER _: -0.3
    NUMBER _: -0.3
    NUMBER ~ _: -0.3
    PAST ~ _: 0.4
    PREPOSITION ~ NUMBER _: -0.3
    SINGULAR _: 0.1
    THE _: 0.2
    THE ~ MODIFIER _: -0.2
    THE ~ _: -0.4
    _: 0.3
    _ AND: 0.3
    _ FULL-VERB: 0.2
    _ FULL-VERB RELATOR: 0.2
    _ ING: -0.4
    _ PAST: 0.2
    _ PAST PREPOSITION: 0.2
    _ PREPOSITION THE: -0.1
    _ and: 0.3
    _ ~ NOUN: 0.3
    _ ~ ORDINAL: 0.2
    _ ~ PAST: 0.4
    _ ~ PAUSE: 0.1
    _ ~ THIS: 0.2
    and SINGULAR _: 0.2
    hand _: 0.3
    the _: 0.2
  axes/axe/plural:
    _: 0.5
  axes/axe/verb-s:
    _: -0.2
  axes/axis:
    ADJECTIVE _: 0.3
    ADJECTIVE ~ _: 0.2
    AND SINGULAR _: -0.2
    AND ~ SINGULAR _: -0.2
    BE ~ _: 0.2
    DETERMINER _ RELATOR DETERMINER: 0.1
    EDGE DETERMINER _: -0.2
    EDGE EDGE DETERMINER _: -0.2
    EDGE THE _: -0.2
    EDGE ~ MODIFIER _: 0.2
    EDGE ~ NUMBER _: 0.3
    ENDS-IN-S ~ SINGULAR _: -0.2
    ENDS-IN-S ~ _: -0.3
    IT ~ _: 0.4
    MODIFIER _: 0.3
    NUMBER _: 0.3
    NUMBER ~ _: 0.3
    PAST ~ _: -0.4
    PREPOSITION ~ NUMBER _: 0.3
    SINGULAR _: -0.1
    THE _: -0.2
    THE ~ MODIFIER _: 0.2
    THE ~ _: 0.4
    _: -0.2
    _ AND: -0.3
    _ FULL-VERB: -0.2
    _ FULL-VERB RELATOR: -0.2
    _ ING: 0.4
    _ PAST: -0.2
    _ PAST PREPOSITION: -0.2
    _ PREPOSITION THE: 0.1
    _ and: -0.3
    _ ~ NOUN: -0.3
    _ ~ ORDINAL: -0.2
    _ ~ PAST: -0.4
    _ ~ PAUSE: -0.1
    _ ~ THIS: -0.2
    and SINGULAR _: -0.2
    hand _: -0.3
    the _: -0.2
  bass/fish:
    AN ~ _: -0.3
    CAPITAL ~ _: -0.3
    DETERMINER _: -0.2
    EDGE PRONOUN HAVE _: 0.1
    EDGE ~ HAVE _: 0.1
    HAVE _: 0.1
    HAVE _ PREPOSITION: 0.1
    HAVE _ RELATOR: 0.1
    HAVE _ RELATOR SINGULAR: 0.1
    HAVE _ for: 0.1
    NOUN-OR-VERB ~ _: -0.4
    PLURAL ~ _: 0.4
    PREPOSITION ~ _: -0.2
    PRONOUN HAVE _: 0.1
    PRONOUN HAVE _ RELATOR: 0.1
    THE _: -0.2
    THE ~ _: 0.3
    WE HAVE _: 0.1
    WE ~ HAVE _: 0.1
    _: -0.4
    _ BE: 0.3
    _ COPULA: 0.3
    _ EDGE: -0.2
    _ EDGE EDGE: -0.2
    _ PREPOSITION NOUN: 0.1
    _ RELATOR SINGULAR: 0.1
    _ for: 0.1
    _ ~ ADVERB: 0.4
    _ ~ CAPITAL: -0.3
    _ ~ PAST: -0.2
    _ ~ TO: 0.2
    had _: 0.1
    had _ RELATOR: 0.1
    the _: -0.2
    we HAVE _: 0.1
  bass/music:
    AN ~ _: 0.3
    CAPITAL ~ _: 0.3
    DETERMINER _: 0.2
    EDGE PRONOUN HAVE _: -0.1
    EDGE ~ HAVE _: -0.1
    HAVE _: -0.1
    HAVE _ PREPOSITION: -0.1
    HAVE _ RELATOR: -0.1
    HAVE _ RELATOR SINGULAR: -0.1
    HAVE _ for: -0.1
    NOUN-OR-VERB ~ _: 0.4
    PLURAL ~ _: -0.4
    PREPOSITION ~ _: 0.2
    PRONOUN HAVE _: -0.1
    PRONOUN HAVE _ RELATOR: -0.1
    THE _: 0.2
    THE ~ _: -0.3
    WE HAVE _: -0.1
    WE ~ HAVE _: -0.1
    _: 0.4
    _ BE: -0.3
    _ COPULA: -0.3
    _ EDGE: 0.2
    _ EDGE EDGE: 0.2
    _ PREPOSITION NOUN: -0.1
    _ RELATOR SINGULAR: -0.1
    _ for: -0.1
    _ ~ ADVERB: -0.4
    _ ~ CAPITAL: 0.3
    _ ~ PAST: 0.2
    _ ~ TO: -0.2
    had _: -0.1
    had _ RELATOR: -0.1
    the _: 0.2
    we HAVE _: -0.1
  blessed/adjective:
    COPULA _: -0.3
    DEGREE _: -0.4
    DETERMINER _: 0.3
    EDGE ~ COPULA _: -0.2
    EDGE ~ DETERMINER _: 0.2
    PRONOUN COPULA _: -0.2
    THE _: 0.2
    WE ~ COPULA _: -0.2
    WE ~ _: -0.3
    _: -0.3
    _ CAPITAL: 0.2
    _ EDGE: -0.3
    _ EDGE EDGE: -0.3
    _ OTHER: 0.2
    _ PREPOSITION: -0.2
    _ RELATOR: -0.2
    _ SINGULAR: 0.3
    _ with: -0.2
    _ ~ CAPITAL: 0.2
    _CAPITAL: 0.2
    _LOWER: -0.3
    the _: 0.2
  blessed/verb:
    COPULA _: 0.3
    DEGREE _: 0.4
    DETERMINER _: -0.3
    EDGE ~ COPULA _: 0.2
    EDGE ~ DETERMINER _: -0.2
    PRONOUN COPULA _: 0.2
    THE _: -0.2
    WE ~ COPULA _: 0.2
    WE ~ _: 0.3
    _: 0.3
    _ CAPITAL: -0.2
    _ EDGE: 0.3
    _ EDGE EDGE: 0.3
    _ OTHER: -0.2
    _ PREPOSITION: 0.2
    _ RELATOR: 0.2
    _ SINGULAR: -0.3
    _ with: 0.2
    _ ~ CAPITAL: -0.2
    _CAPITAL: -0.2
    _LOWER: 0.3
    the _: -0.2
  bologna/city:
    EDGE ~ _: 0.2
    OTHER ~ _: 0.2
    PREPOSITION ~ _: 0.2
    _: 1.0
    _ ~ EDGE: 0.2
    _CAPITAL: 0.1
  bologna/sausage:
    EDGE ~ _: -0.2
    OTHER ~ _: -0.2
    PREPOSITION ~ _: -0.2
    _: -1.0
    _ ~ EDGE: -0.2
    _CAPITAL: -0.1
  bow/bend:
    ADJECTIVE _ EDGE: 0.2
    ADJECTIVE ~ MODIFIER _: 0.2
    ADJECTIVE ~ _: 0.1
    AGENT ~ DETERMINER _: 0.2
    AGENT ~ _: 0.3
    AN ~ DETERMINER _: 0.2
    AN ~ _: 0.2
    AND ~ _: -0.3
    CIRCUMSTANCE DETERMINER _: -0.2
    DETERMINER MODIFIER _ EDGE: 0.2
    DETERMINER _ river: -0.1
    ENDS-IN-Y ~ _: -0.3
    FULL-VERB CIRCUMSTANCE DETERMINER _: -0.2
    FULL-VERB DETERMINER MODIFIER _: 0.2
    HE ~ DETERMINER _: -0.5
    HE ~ MODIFIER _: 0.3
    HER _: 0.2
    ING ~ _: 0.2
    MODAL ~ _: -0.3
    MODIFIER _ EDGE: 0.2
    MODIFIER _ EDGE EDGE: 0.2
    MODIFIER _ RELATOR MODIFIER: -0.1
    NOUN-OR-VERB ~ _: -0.3
    NUMBER ~ DETERMINER _: 0.2
    NUMBER ~ _: 0.1
    OBJECT ~ DETERMINER _: -0.3
    OBJECT ~ _: -0.3
    OF THE _: -0.1
    OTHER RELATOR DETERMINER _: 0.2
    OTHER ~ DETERMINER _: 0.5
    OTHER ~ RELATOR _: -0.3
    PAST POSSESSIVE _: -0.1
    PAST ~ MODIFIER _: 0.4
    PAST ~ _: 0.2
    PAUSE ~ DETERMINER _: 0.2
    PLURAL ~ DETERMINER _: 0.1
    POSSESSIVE _: -0.2
    POSSESSIVE _ EDGE: -0.1
    POSSESSIVE _LOWER: -0.1
    PREPOSITION HER _: 0.2
    PREPOSITION ~ MODIFIER _: -0.3
    PRONOUN FULL-VERB DETERMINER _: -0.1
    RELATOR DETERMINER MODIFIER _: -0.2
    SINGULAR RELATOR DETERMINER _: -0.3
    THE _ NOUN: -0.1
    VERB-S ~ _: 0.2
    WHO ~ _: -0.3
    WITH-S RELATOR DETERMINER _: 0.2
    _: 0.5
    _ AGENT: 0.2
    _ BE: 0.3
    _ COPULA: 0.3
    _ NOUN: -0.3
    _ NOUN EDGE: -0.3
    _ PAUSE: -0.3
    _ PREPOSITION ADJECTIVE: -0.1
    _ RELATOR MODIFIER: -0.1
    _ TO DETERMINER: 0.3
    _ is: 0.3
    _ on: -0.1
    _ river: -0.1
    _ thruster: 0.2
    _ ~ ADJECTIVE: -0.2
    _ ~ AN: 0.5
    _ ~ AND: 0.3
    _ ~ BE: -0.1
    _ ~ DEGREE: 0.3
    _ ~ MODAL: -0.2
    _ ~ OF: -0.3
    _ ~ PARTICLE: 0.4
    _ ~ PLURAL-OR-VERB: 0.2
    _ ~ PREPOSITION: -0.5
    _CAPITAL: -0.2
    deep _: 0.1
    drew DETERMINER _: -0.1
    her _: 0.2
    his _: -0.3
    his _ EDGE: -0.1
    of DETERMINER _: -0.1
    red _: -0.1
    red _ RELATOR: -0.1
  bow/bend/noun:
    _: 0.3
  bow/bend/verb:
    _: 0.2
  bow/knot:
    ADJECTIVE _ EDGE: -0.2
    ADJECTIVE ~ MODIFIER _: -0.2
    ADJECTIVE ~ _: -0.1
    AGENT ~ DETERMINER _: -0.2
    AGENT ~ _: -0.3
    AN ~ DETERMINER _: -0.2
    AN ~ _: -0.2
    AND ~ _: 0.3
    CIRCUMSTANCE DETERMINER _: 0.2
    DETERMINER MODIFIER _ EDGE: -0.2
    DETERMINER _ river: 0.1
    ENDS-IN-Y ~ _: 0.3
    FULL-VERB CIRCUMSTANCE DETERMINER _: 0.2
    FULL-VERB DETERMINER MODIFIER _: -0.2
    HE ~ DETERMINER _: 0.5
    HE ~ MODIFIER _: -0.3
    HER _: -0.2
    ING ~ _: -0.2
    MODAL ~ _: 0.3
    MODIFIER _ EDGE: -0.2
    MODIFIER _ EDGE EDGE: -0.2
    MODIFIER _ RELATOR MODIFIER: 0.1
    NOUN-OR-VERB ~ _: 0.3
    NUMBER ~ DETERMINER _: -0.2
    NUMBER ~ _: -0.1
    OBJECT ~ DETERMINER _: 0.3
    OBJECT ~ _: 0.3
    OF THE _: 0.1
    OTHER RELATOR DETERMINER _: -0.2
    OTHER ~ DETERMINER _: -0.5
    OTHER ~ RELATOR _: 0.3
    PAST POSSESSIVE _: 0.1
    PAST ~ MODIFIER _: -0.4
    PAST ~ _: -0.2
    PAUSE ~ DETERMINER _: -0.2
    PLURAL ~ DETERMINER _: -0.1
    POSSESSIVE _: 0.2
    POSSESSIVE _ EDGE: 0.1
    POSSESSIVE _LOWER: 0.1
    PREPOSITION HER _: -0.2
    PREPOSITION ~ MODIFIER _: 0.3
    PRONOUN FULL-VERB DETERMINER _: 0.1
    RELATOR DETERMINER MODIFIER _: 0.2
    SINGULAR RELATOR DETERMINER _: 0.3
    THE _ NOUN: 0.1
    VERB-S ~ _: -0.2
    WHO ~ _: 0.3
    WITH-S RELATOR DETERMINER _: -0.2
    _: -0.5
    _ AGENT: -0.2
    _ BE: -0.3
    _ COPULA: -0.3
    _ NOUN: 0.3
    _ NOUN EDGE: 0.3
    _ PAUSE: 0.3
    _ PREPOSITION ADJECTIVE: 0.1
    _ RELATOR MODIFIER: 0.1
    _ TO DETERMINER: -0.3
    _ is: -0.3
    _ on: 0.1
    _ river: 0.1
    _ thruster: -0.2
    _ ~ ADJECTIVE: 0.2
    _ ~ AN: -0.5
    _ ~ AND: -0.3
    _ ~ BE: 0.1
    _ ~ DEGREE: -0.3
    _ ~ MODAL: 0.2
    _ ~ OF: 0.3
    _ ~ PARTICLE: -0.4
    _ ~ PLURAL-OR-VERB: -0.2
    _ ~ PREPOSITION: 0.5
    _CAPITAL: 0.2
    deep _: -0.1
    drew DETERMINER _: 0.1
    her _: -0.2
    his _: 0.3
    his _ EDGE: 0.1
    of DETERMINER _: 0.1
    red _: 0.1
    red _ RELATOR: 0.1
  buffet/noun:
    AGENT ~ AND _: -0.3
    AGENT ~ _: -0.3
    BY ~ OTHER _: -0.2
    BY ~ _: -0.2
    CAPITAL _ PAUSE: -0.2
    FULL-VERB OTHER _: -0.2
    FULL-VERB OTHER _ PAUSE: -0.2
    HE ~ OTHER _: -0.1
    HE ~ _: -0.1
    NUMBER ~ OTHER _: -0.1
    OTHER OTHER AND _: 0.1
    OTHER OTHER _: -0.2
    OTHER OTHER _ EDGE: -0.2
    OTHER _: -0.1
    OTHER _ PAUSE: -0.2
    OTHER _ PAUSE DETERMINER: -0.2
    OTHER ~ AND _: -0.2
    PAST CAPITAL _: -0.2
    PAST ~ OTHER _: -0.3
    PAST ~ _: -0.2
    PAUSE OTHER AND _: -0.2
    PREPOSITION ~ OTHER _: -0.1
    PRONOUN FULL-VERB OTHER _: -0.2
    RELATOR OTHER OTHER _: -0.2
    THE ~ AND _: 0.1
    WE ~ AND _: 0.1
    WE ~ _: 0.1
    _: -0.1
    _ EDGE: -0.2
    _ EDGE EDGE: -0.2
    _ PAUSE AN: -0.2
    _ PAUSE DETERMINER: -0.2
    _ ~ EDGE: 0.2
    _ ~ WAS: -0.2
    _ ~ WHO: -0.2
    _CAPITAL: -0.3
    _LOWER: 0.1
    admired OTHER _: -0.2
    bbq AND _: 0.1
    bernard _: -0.2
    bernard _ PAUSE: -0.2
    gemeinhardt AND _: -0.3
    h _: -0.2
    h _ EDGE: -0.2
    howard OTHER _: -0.2
  buffet/verb:
    AGENT ~ AND _: 0.3
    AGENT ~ _: 0.3
    BY ~ OTHER _: 0.2
    BY ~ _: 0.2
    CAPITAL _ PAUSE: 0.2
    FULL-VERB OTHER _: 0.2
    FULL-VERB OTHER _ PAUSE: 0.2
    HE ~ OTHER _: 0.1
    HE ~ _: 0.1
    NUMBER ~ OTHER _: 0.1
    OTHER OTHER AND _: -0.1
    OTHER OTHER _: 0.2
    OTHER OTHER _ EDGE: 0.2
    OTHER _: 0.1
    OTHER _ PAUSE: 0.2
    OTHER _ PAUSE DETERMINER: 0.2
    OTHER ~ AND _: 0.2
    PAST CAPITAL _: 0.2
    PAST ~ OTHER _: 0.3
    PAST ~ _: 0.2
    PAUSE OTHER AND _: 0.2
    PREPOSITION ~ OTHER _: 0.1
    PRONOUN FULL-VERB OTHER _: 0.2
    RELATOR OTHER OTHER _: 0.2
    THE ~ AND _: -0.1
    WE ~ AND _: -0.1
    WE ~ _: -0.1
    _: 0.1
    _ EDGE: 0.2
    _ EDGE EDGE: 0.2
    _ PAUSE AN: 0.2
    _ PAUSE DETERMINER: 0.2
    _ ~ EDGE: -0.2
    _ ~ WAS: 0.2
    _ ~ WHO: 0.2
    _CAPITAL: 0.3
    _LOWER: -0.1
    admired OTHER _: 0.2
    bbq AND _: -0.1
    bernard _: 0.2
    bernard _ PAUSE: 0.2
    gemeinhardt AND _: 0.3
    h _: 0.2
    h _ EDGE: 0.2
    howard OTHER _: 0.2
  celtic/people:
    PREPOSITION ~ DETERMINER _: 0.3
    PREPOSITION ~ _: 0.3
    THE ~ _: 0.2
    _: -0.1
    _ OTHER: 0.3
    _ PAUSE: 0.4
    _ SINGULAR: 0.5
    _ ~ EDGE: 0.2
    _ ~ NUMBER: -0.4
    _ ~ PAUSE: 0.3
    _ ~ PREPOSITION: -0.2
    _CAPITAL: 0.3
  celtic/team:
    PREPOSITION ~ DETERMINER _: -0.3
    PREPOSITION ~ _: -0.3
    THE ~ _: -0.2
    _: 0.1
    _ OTHER: -0.3
    _ PAUSE: -0.4
    _ SINGULAR: -0.5
    _ ~ EDGE: -0.2
    _ ~ NUMBER: 0.4
    _ ~ PAUSE: -0.3
    _ ~ PREPOSITION: 0.2
    _CAPITAL: -0.3
  close/adjective:
    AN _ EDGE: -0.1
    DEGREE _: 0.1
    DETERMINER SINGULAR _: -0.2
    DETERMINER SINGULAR _ EDGE: -0.2
    DETERMINER _ EDGE: -0.4
    DETERMINER _ EDGE EDGE: -0.4
    EDGE EDGE _ THAT: -0.1
    EDGE EDGE _ TO: 0.1
    EDGE _ DEMONSTRATIVE EDGE: 0.1
    EDGE _ DEMONSTRATIVE WITH-S: -0.2
    EDGE _ THAT: -0.1
    EDGE _ THAT SINGULAR: -0.1
    EDGE _ TO: 0.1
    EDGE _ TO CIRCUMSTANCE: 0.1
    EDGE _ all: -0.2
    EDGE _ enough: 0.1
    EDGE _ that: -0.1
    EDGE _ to: 0.1
    EDGE ~ AND _: -0.3
    EDGE ~ SINGULAR _: -0.2
    EDGE ~ WITH-S _: -0.3
    FULL-VERB TO DETERMINER _: -0.1
    NOUN _: -0.2
    NOUN _ EDGE: -0.2
    OTHER ~ _: 0.3
    SINGULAR _ EDGE: -0.2
    SINGULAR _ EDGE EDGE: -0.2
    THE NOUN _: -0.2
    THE ~ _: -0.2
    TO AN _: -0.1
    TO DETERMINER _: -0.1
    TO DETERMINER _ EDGE: -0.1
    TO ~ DETERMINER _: -0.1
    TO ~ _: -0.1
    WITH-S _: -0.3
    _: -0.1
    _ DEMONSTRATIVE EDGE: 0.1
    _ DEMONSTRATIVE WITH-S: -0.2
    _ DETERMINER: -0.2
    _ EDGE: -0.2
    _ EDGE EDGE: -0.2
    _ QUANTIFIER EDGE: 0.1
    _ QUANTIFIER PLURAL: -0.2
    _ THAT: -0.1
    _ THAT AGENT: -0.1
    _ THAT SINGULAR: -0.1
    _ TO: 0.4
    _ TO CIRCUMSTANCE: 0.1
    _ TO PLACE: 0.1
    _ all: -0.2
    _ enough: 0.1
    _ that: -0.1
    _ to: 0.4
    _ ~ AGENT: -0.1
    _ ~ EDGE: 0.1
    _ ~ OTHER: 0.2
    _ ~ PLACE: 0.1
    a _ EDGE: -0.1
    the SINGULAR _: -0.2
    to DETERMINER _: -0.1
  close/adjective/adjective:
    _: 1.0
  close/adjective/noun:
    _: -1.1
  close/verb:
    AN _ EDGE: 0.1
    DEGREE _: -0.1
    DETERMINER SINGULAR _: 0.2
    DETERMINER SINGULAR _ EDGE: 0.2
    DETERMINER _ EDGE: 0.4
    DETERMINER _ EDGE EDGE: 0.4
    EDGE EDGE _ THAT: 0.1
    EDGE EDGE _ TO: -0.1
    EDGE _ DEMONSTRATIVE EDGE: -0.1
    EDGE _ DEMONSTRATIVE WITH-S: 0.2
    EDGE _ THAT: 0.1
    EDGE _ THAT SINGULAR: 0.1
    EDGE _ TO: -0.1
    EDGE _ TO CIRCUMSTANCE: -0.1
    EDGE _ all: 0.2
    EDGE _ enough: -0.1
    EDGE _ that: 0.1
    EDGE _ to: -0.1
    EDGE ~ AND _: 0.3
    EDGE ~ SINGULAR _: 0.2
    EDGE ~ WITH-S _: 0.3
    FULL-VERB TO DETERMINER _: 0.1
    NOUN _: 0.2
    NOUN _ EDGE: 0.2
    OTHER ~ _: -0.3
    SINGULAR _ EDGE: 0.2
    SINGULAR _ EDGE EDGE: 0.2
    THE NOUN _: 0.2
    THE ~ _: 0.2
    TO AN _: 0.1
    TO DETERMINER _: 0.1
    TO DETERMINER _ EDGE: 0.1
    TO ~ DETERMINER _: 0.1
    TO ~ _: 0.1
    WITH-S _: 0.3
    _: 0.1
    _ DEMONSTRATIVE EDGE: -0.1
    _ DEMONSTRATIVE WITH-S: 0.2
    _ DETERMINER: 0.2
    _ EDGE: 0.2
    _ EDGE EDGE: 0.2
    _ QUANTIFIER EDGE: -0.1
    _ QUANTIFIER PLURAL: 0.2
    _ THAT: 0.1
    _ THAT AGENT: 0.1
    _ THAT SINGULAR: 0.1
    _ TO: -0.4
    _ TO CIRCUMSTANCE: -0.1
    _ TO PLACE: -0.1
    _ all: 0.2
    _ enough: -0.1
    _ that: 0.1
    _ to: -0.4
    _ ~ AGENT: 0.1
    _ ~ EDGE: -0.1
    _ ~ OTHER: -0.2
    _ ~ PLACE: -0.1
    a _ EDGE: 0.1
    the SINGULAR _: 0.2
    to DETERMINER _: 0.1
  close/verb/noun:
    _: -1.1
  close/verb/verb:
    _: 1.2
  closer/adjective:
    _: 0.4
  closer/noun:
    _: -0.4
  combat/noun:
    _: -0.4
  combat/verb:
    _: 0.4
  combine/noun:
    EDGE ~ _: -0.1
    _: -0.4
    _ ~ NOUN: -0.4
    _ ~ NOUN-OR-VERB: -0.4
    _ ~ OF: -0.3
    _ ~ THE: -0.3
    _LOWER: -0.1
  combine/verb:
    EDGE ~ _: 0.1
    _: 0.4
    _ ~ NOUN: 0.4
    _ ~ NOUN-OR-VERB: 0.4
    _ ~ OF: 0.3
    _ ~ THE: 0.3
    _LOWER: 0.1
  compact/adjective:
    _: 0.8
  compact/adjective/adjective:
    _: 0.5
  compact/adjective/noun:
    _: 0.2
  compact/verb:
    _: -0.8
  compound/noun/adjective:
    _: -0.1
  compound/noun/noun:
    _: 0.1
  compress/noun:
    NOUN ~ _: -0.3
    OTHER ~ _: -0.1
    _: -0.8
    _ ~ EDGE: -0.2
  compress/verb:
    NOUN ~ _: 0.3
    OTHER ~ _: 0.1
    _: 0.8
    _ ~ EDGE: 0.2
  conduct/noun:
    EDGE ~ OTHER _: -0.1
    ING ~ OTHER _: -0.1
    IT ~ OTHER _: -0.1
    IT ~ _: -0.1
    NOUN-OR-VERB ~ OTHER _: -0.1
    OTHER ~ _: -0.3
    PAST ~ OTHER _: -0.1
    PAST ~ _: -0.3
    POSSESSIVE ~ OTHER _: -0.1
    POSSESSIVE ~ _: -0.1
    SINGULAR OTHER _: -0.1
    SINGULAR OTHER _ EDGE: -0.1
    TO SINGULAR OTHER _: -0.1
    TO ~ OTHER _: -0.1
    TO ~ _: 0.1
    WITH-S _ RELATOR: 0.3
    _: 0.3
    _ PREPOSITION: 0.3
    _ RELATOR: 0.3
    _ ~ EDGE: -0.3
    _ ~ ENDS-IN-S: -0.7
    _ ~ OF: 0.2
    choi _: -0.1
    choi _ EDGE: -0.1
    watch OTHER _: -0.1
  conduct/verb:
    EDGE ~ OTHER _: 0.1
    ING ~ OTHER _: 0.1
    IT ~ OTHER _: 0.1
    IT ~ _: 0.1
    NOUN-OR-VERB ~ OTHER _: 0.1
    OTHER ~ _: 0.3
    PAST ~ OTHER _: 0.1
    PAST ~ _: 0.3
    POSSESSIVE ~ OTHER _: 0.1
    POSSESSIVE ~ _: 0.1
    SINGULAR OTHER _: 0.1
    SINGULAR OTHER _ EDGE: 0.1
    TO SINGULAR OTHER _: 0.1
    TO ~ OTHER _: 0.1
    TO ~ _: -0.1
    WITH-S _ RELATOR: -0.3
    _: -0.3
    _ PREPOSITION: -0.3
    _ RELATOR: -0.3
    _ ~ EDGE: 0.3
    _ ~ ENDS-IN-S: 0.7
    _ ~ OF: -0.2
    choi _: 0.1
    choi _ EDGE: 0.1
    watch OTHER _: 0.1
  confines/noun:
    _: -0.3
  confines/verb:
    _: 0.3
  conflict/noun:
    ADJECTIVE ~ _: 0.3
    _: -0.1
    _ PREPOSITION THE: 0.3
    _ in: 0.3
    _ with: -0.5
    _ ~ THE: 0.3
  conflict/verb:
    ADJECTIVE ~ _: -0.3
    _: 0.1
    _ PREPOSITION THE: -0.3
    _ in: -0.3
    _ with: 0.5
    _ ~ THE: -0.3
  conflicts/noun:
    _: -0.6
  conflicts/verb:
    _: 0.6
  conglomerate/noun:
    _: 0.9
  conglomerate/verb:
    _: -0.9
  conjugate/adjective:
    _: 0.2
  conjugate/adjective/adjective:
    _: 0.1
  conjugate/verb:
    _: -0.2
  conscript/noun:
    _: 0.2
    _ ~ ENDS-IN-S: -0.5
  conscript/verb:
    _: -0.2
    _ ~ ENDS-IN-S: 0.5
  console/noun:
    _: 0.6
  console/verb:
    _: -0.6
  consort/noun:
    EDGE ~ _: 0.3
    _: 1.0
    _ OTHER: 0.2
    _ ~ EDGE: 0.2
  consort/verb:
    EDGE ~ _: -0.3
    _: -1.0
    _ OTHER: -0.2
    _ ~ EDGE: -0.2
  construct/noun:
    _: -0.7
  construct/verb:
    _: 0.7
  consummate/adjective:
    _: 0.4
  consummate/verb:
    _: -0.4
  content/adjective:
    ADJECTIVE ~ _: -0.2
    AND _ EDGE: 0.2
    AND _ EDGE EDGE: 0.2
    BE _ THAT: -0.1
    COPULA _ THAT: -0.1
    COPULA _ THAT WITH-S: -0.1
    COPULA _ that: -0.1
    DETERMINER DETERMINER _: 0.2
    DETERMINER DETERMINER _ EDGE: 0.2
    DETERMINER _: 0.2
    DETERMINER _ EDGE: 0.1
    DETERMINER _ EDGE EDGE: 0.1
    EDGE ~ DETERMINER _: 0.3
    EDGE ~ _: 0.4
    FULL-VERB _ EDGE: 0.1
    FULL-VERB _ EDGE EDGE: 0.1
    HE ~ _: 0.3
    IT BE _: -0.1
    IT ~ COPULA _: -0.1
    IT ~ _: -0.1
    LINK _: 0.1
    LINK _ EDGE: 0.1
    MODIFIER AND _ EDGE: 0.2
    NOUN ~ _: -0.3
    NOUN-OR-VERB ~ _: -0.4
    OTHER MODIFIER AND _: 0.2
    OTHER ~ _: -0.2
    PAST ~ _: -0.2
    PLURAL ~ _: -0.2
    POSSESSIVE POSSESSIVE _: 0.2
    POSSESSIVE _: 0.2
    POSSESSIVE _ EDGE: 0.2
    POSSESSIVE ~ DETERMINER _: 0.2
    POSSESSIVE ~ _: 0.1
    PREPOSITION ~ _: -0.3
    PRONOUN COPULA _ THAT: -0.1
    PRONOUN FULL-VERB _ EDGE: 0.1
    THE _: -0.2
    THE ~ _: -0.2
    TO DETERMINER DETERMINER _: 0.2
    TO ~ DETERMINER _: 0.2
    WE ~ AND _: 0.2
    WE ~ COPULA _: 0.2
    YOU LINK _: 0.1
    YOU ~ FULL-VERB _: 0.1
    YOU ~ _: 0.1
    _: -0.2
    _ EDGE: 0.2
    _ EDGE EDGE: 0.2
    _ THAT: -0.1
    _ THAT PLURAL-OR-VERB: -0.1
    _ THAT WITH-S: -0.1
    _ that: -0.1
    _ with: 0.3
    _ ~ ADJECTIVE: -0.2
    _ ~ AS: -0.2
    _ ~ BE: -0.2
    _ ~ NOUN: -0.3
    _ ~ NUMBER: -0.2
    _ ~ OTHER: -0.3
    _ ~ PAST: -0.2
    _ ~ PAUSE: -0.2
    _ ~ PLURAL: -0.4
    _ ~ PLURAL-OR-VERB: -0.3
    and _ EDGE: 0.2
    happy AND _: 0.2
    heart's _: 0.2
    heart's _ EDGE: 0.2
    is _: -0.1
    is _ THAT: -0.1
    it COPULA _: -0.1
    seem _: 0.1
    seem _ EDGE: 0.1
    the _: -0.2
    you FULL-VERB _: 0.1
    your DETERMINER _: 0.2
  content/adjective/verb:
    _: -0.1
  content/noun:
    ADJECTIVE ~ _: 0.2
    AND _ EDGE: -0.2
    AND _ EDGE EDGE: -0.2
    BE _ THAT: 0.1
    COPULA _ THAT: 0.1
    COPULA _ THAT WITH-S: 0.1
    COPULA _ that: 0.1
    DETERMINER DETERMINER _: -0.2
    DETERMINER DETERMINER _ EDGE: -0.2
    DETERMINER _: -0.2
    DETERMINER _ EDGE: -0.1
    DETERMINER _ EDGE EDGE: -0.1
    EDGE ~ DETERMINER _: -0.3
    EDGE ~ _: -0.4
    FULL-VERB _ EDGE: -0.1
    FULL-VERB _ EDGE EDGE: -0.1
    HE ~ _: -0.3
    IT BE _: 0.1
    IT ~ COPULA _: 0.1
    IT ~ _: 0.1
    LINK _: -0.1
    LINK _ EDGE: -0.1
    MODIFIER AND _ EDGE: -0.2
    NOUN ~ _: 0.3
    NOUN-OR-VERB ~ _: 0.4
    OTHER MODIFIER AND _: -0.2
    OTHER ~ _: 0.2
    PAST ~ _: 0.2
    PLURAL ~ _: 0.2
    POSSESSIVE POSSESSIVE _: -0.2
    POSSESSIVE _: -0.2
    POSSESSIVE _ EDGE: -0.2
    POSSESSIVE ~ DETERMINER _: -0.2
    POSSESSIVE ~ _: -0.1
    PREPOSITION ~ _: 0.3
    PRONOUN COPULA _ THAT: 0.1
    PRONOUN FULL-VERB _ EDGE: -0.1
    THE _: 0.2
    THE ~ _: 0.2
    TO DETERMINER DETERMINER _: -0.2
    TO ~ DETERMINER _: -0.2
    WE ~ AND _: -0.2
    WE ~ COPULA _: -0.2
    YOU LINK _: -0.1
    YOU ~ FULL-VERB _: -0.1
    YOU ~ _: -0.1
    _: 0.2
    _ EDGE: -0.2
    _ EDGE EDGE: -0.2
    _ THAT: 0.1
    _ THAT PLURAL-OR-VERB: 0.1
    _ THAT WITH-S: 0.1
    _ that: 0.1
    _ with: -0.3
    _ ~ ADJECTIVE: 0.2
    _ ~ AS: 0.2
    _ ~ BE: 0.2
    _ ~ NOUN: 0.3
    _ ~ NUMBER: 0.2
    _ ~ OTHER: 0.3
    _ ~ PAST: 0.2
    _ ~ PAUSE: 0.2
    _ ~ PLURAL: 0.4
    _ ~ PLURAL-OR-VERB: 0.3
    and _ EDGE: -0.2
    happy AND _: -0.2
    heart's _: -0.2
    heart's _ EDGE: -0.2
    is _: 0.1
    is _ THAT: 0.1
    it COPULA _: 0.1
    seem _: -0.1
    seem _ EDGE: -0.1
    the _: 0.2
    you FULL-VERB _: -0.1
    your DETERMINER _: -0.2
  contest/noun:
    _: 0.3
  contest/verb:
    _: -0.3
  contract/noun:
    _: 0.2
  contract/verb:
    _: -0.2
  contracts/noun:
    _: -0.9
  contracts/verb:
    _: 0.9
  contrast/noun:
    _: 0.3
  contrast/verb:
    _: -0.3
  contrasts/noun:
    _: -0.6
  contrasts/verb:
    _: 0.6
  converse/noun:
    AND OTHER _: -0.1
    AND ~ _: -0.2
    EDGE ~ _: -0.1
    OTHER AND OTHER _: -0.1
    THE ~ _: -0.5
    TO ~ _: -0.5
    _: -0.4
    _ PREPOSITION: -0.2
    _ RELATOR: -0.2
    _ ~ NUMBER: 0.2
    _LOWER: -0.5
    and OTHER _: -0.1
  converse/noun/adjective:
    _: 0.4
  converse/noun/noun:
    _: -0.7
  converse/verb:
    AND OTHER _: 0.1
    AND ~ _: 0.2
    EDGE ~ _: 0.1
    OTHER AND OTHER _: 0.1
    THE ~ _: 0.5
    TO ~ _: 0.5
    _: 0.4
    _ PREPOSITION: 0.2
    _ RELATOR: 0.2
    _ ~ NUMBER: -0.2
    _LOWER: 0.5
    and OTHER _: 0.1
  convert/noun:
    TO ~ _: -0.2
    _: -0.7
    _ ~ EDGE: -0.3
  convert/verb:
    TO ~ _: 0.2
    _: 0.7
    _ ~ EDGE: 0.3
  convict/noun:
    _: -0.2
  convict/verb:
    _: 0.2
  coordinate/noun:
    AND ~ _: -0.3
    ENDS-IN-S ~ _: -0.3
    OTHER ~ _: -0.4
    PREPOSITION ~ _: 0.4
    _: -0.1
    _ ~ ADJECTIVE: 0.2
    _ ~ NUMBER: 0.3
  coordinate/noun/adjective:
    _: 0.2
  coordinate/noun/noun:
    _: -0.3
  coordinate/verb:
    AND ~ _: 0.3
    ENDS-IN-S ~ _: 0.3
    OTHER ~ _: 0.4
    PREPOSITION ~ _: -0.4
    _: 0.1
    _ ~ ADJECTIVE: -0.2
    _ ~ NUMBER: -0.3
  correlate/noun:
    PLURAL ~ _: -0.2
    PREPOSITION ~ _: -0.3
    _: -0.5
    _ with: -0.3
    _ ~ EDGE: -0.2
    _ ~ NOUN: -0.2
    _ ~ PREPOSITION: -0.2
    _LOWER: -0.3
  correlate/verb:
    PLURAL ~ _: 0.2
    PREPOSITION ~ _: 0.3
    _: 0.5
    _ with: 0.3
    _ ~ EDGE: 0.2
    _ ~ NOUN: 0.2
    _ ~ PREPOSITION: 0.2
    _LOWER: 0.3
  decrease/noun:
    ADJECTIVE ~ _: -0.5
    _: -0.4
    _ RELATOR: 0.2
    _ in: 0.4
  decrease/verb:
    ADJECTIVE ~ _: 0.5
    _: 0.4
    _ RELATOR: -0.2
    _ in: -0.4
  decreases/noun:
    _: -0.3
  decreases/verb:
    _: 0.3
  defect/noun:
    PAST ~ _: -0.4
    TO _: -0.3
    _: -0.2
    to _: -0.3
  defect/verb:
    PAST ~ _: 0.4
    TO _: 0.3
    _: 0.2
    to _: 0.3
  degenerate/adjective:
    EDGE ~ WITH-S _: -0.4
    ENDS-IN-S _: -0.4
    WITH-S _: -0.4
  degenerate/verb:
    EDGE ~ WITH-S _: 0.4
    ENDS-IN-S _: 0.4
    WITH-S _: 0.4
  delegate/noun:
    EDGE ~ TO _: -0.3
    FULL-VERB TO _: -0.3
    TO _: -0.3
    VERB ~ TO _: -0.3
    VERB ~ _: -0.2
    _: 0.3
    to _: -0.3
  delegate/verb:
    EDGE ~ TO _: 0.3
    FULL-VERB TO _: 0.3
    TO _: 0.3
    VERB ~ TO _: 0.3
    VERB ~ _: 0.2
    _: -0.3
    to _: 0.3
  deliberate/adjective:
    _: 0.2
  deliberate/verb:
    _: -0.2
  desert/noun:
    _: 0.5
  desert/verb:
    _: -0.5
  deviate/noun:
    NUMBER ~ _: -0.2
    PAST ~ _: -0.2
    _: -0.9
    _ PREPOSITION: -0.2
    _ RELATOR: -0.2
    _ RELATOR DETERMINER: -0.1
    _ from: -0.2
    _ ~ ADJECTIVE: -0.2
    _ ~ AN: -0.2
    _ ~ NOUN: -0.2
    _ ~ OTHER: -0.2
    _LOWER: -0.2
  deviate/verb:
    NUMBER ~ _: 0.2
    PAST ~ _: 0.2
    _: 0.9
    _ PREPOSITION: 0.2
    _ RELATOR: 0.2
    _ RELATOR DETERMINER: 0.1
    _ from: 0.2
    _ ~ ADJECTIVE: 0.2
    _ ~ AN: 0.2
    _ ~ NOUN: 0.2
    _ ~ OTHER: 0.2
    _LOWER: 0.2
  diagnoses/noun:
    _: 0.2
    _ AND: -0.3
    _ AND ENDS-IN-S: -0.3
    _ AND WITH-S: -0.3
    _ and: -0.3
    _ ~ ENDS-IN-S: -0.4
    _ ~ NOUN-OR-VERB: -0.2
  diagnoses/verb:
    _: -0.2
    _ AND: 0.3
    _ AND ENDS-IN-S: 0.3
    _ AND WITH-S: 0.3
    _ and: 0.3
    _ ~ ENDS-IN-S: 0.4
    _ ~ NOUN-OR-VERB: 0.2
  diffuse/adjective:
    NOUN ~ _: -0.5
    OF ~ _: 0.3
    PREPOSITION ~ _: 0.2
    QUANTIFIER ~ _: -0.2
    TO ~ _: -0.4
    _: -0.7
    _ ADJECTIVE: 0.2
    _ MODIFIER: 0.2
    _ ~ NUMBER: -0.4
    _ ~ THE: -0.2
  diffuse/verb:
    NOUN ~ _: 0.5
    OF ~ _: -0.3
    PREPOSITION ~ _: -0.2
    QUANTIFIER ~ _: 0.2
    TO ~ _: 0.4
    _: 0.7
    _ ADJECTIVE: -0.2
    _ MODIFIER: -0.2
    _ ~ NUMBER: 0.4
    _ ~ THE: 0.2
  digest/noun:
    _: -0.1
  digest/verb:
    _: 0.1
  discard/noun:
    EDGE ~ _: -0.5
    _: -0.4
  discard/verb:
    EDGE ~ _: 0.5
    _: 0.4
  discharge/noun:
    ENDS-IN-S ~ _: -0.5
    _: -0.2
    _ SINGULAR: 0.4
  discharge/verb:
    ENDS-IN-S ~ _: 0.5
    _: 0.2
    _ SINGULAR: -0.4
  discount/noun:
    _: 0.8
  discount/verb:
    _: -0.8
  document/noun:
    _: -0.7
  document/verb:
    _: 0.7
  dogged/adjective:
    _: 0.1
  dogged/verb:
    _: -0.1
  dove/bird:
    EDGE DETERMINER SINGULAR _: -0.5
    OTHER _ RELATOR DETERMINER: -0.2
    _ PREPOSITION: -0.3
    _ RELATOR: -0.3
    _ RELATOR DETERMINER: -0.2
    _ for: -0.2
    _ ~ NOUN: 0.4
    _ ~ OF: 0.5
  dove/verb:
    EDGE DETERMINER SINGULAR _: 0.5
    OTHER _ RELATOR DETERMINER: 0.2
    _ PREPOSITION: 0.3
    _ RELATOR: 0.3
    _ RELATOR DETERMINER: 0.2
    _ for: 0.2
    _ ~ NOUN: -0.4
    _ ~ OF: -0.5
  duplicate/noun:
    _: 0.1
  duplicate/noun/adjective:
    _: 0.1
  duplicate/verb:
    _: -0.1
  elaborate/adjective:
    _: -0.1
  elaborate/verb:
    _: 0.1
  entrance/noun:
    _: 0.8
  entrance/verb:
    _: -0.8
  escort/noun:
    _: -0.1
    _ ~ TO: -0.5
  escort/verb:
    _: 0.1
    _ ~ TO: 0.5
  estimate/noun:
    ADJECTIVE ~ _: -0.1
    NOUN ~ _: -0.1
    _: -0.9
    _ THAT: -0.3
    _ THAT PREPOSITION: -0.3
    _ THAT RELATOR: -0.3
    _ that: -0.3
  estimate/verb:
    ADJECTIVE ~ _: 0.1
    NOUN ~ _: 0.1
    _: 0.9
    _ THAT: 0.3
    _ THAT PREPOSITION: 0.3
    _ THAT RELATOR: 0.3
    _ that: 0.3
  estimates/noun:
    _: -0.2
  estimates/verb:
    _: 0.2
  excuse/noun:
    ADJECTIVE ~ _: -0.3
    NOUN ~ _: -0.2
    PREPOSITION ~ _: -0.2
    _: 0.1
    _ OBJECT: -0.1
    _ me: -0.6
    _ ~ BE: -0.3
    _ ~ PREPOSITION: -0.3
    _ ~ WAS: 0.6
    _CAPITAL: -0.3
  excuse/verb:
    ADJECTIVE ~ _: 0.3
    NOUN ~ _: 0.2
    PREPOSITION ~ _: 0.2
    _: -0.1
    _ OBJECT: 0.1
    _ me: 0.6
    _ ~ BE: 0.3
    _ ~ PREPOSITION: 0.3
    _ ~ WAS: -0.6
    _CAPITAL: 0.3
  excuses/noun:
    _: 0.2
  excuses/verb:
    _: -0.2
  expatriate/noun:
    _: 0.3
  expatriate/noun/adjective:
    _: 0.1
  expatriate/noun/noun:
    _: 0.2
  expatriate/verb:
    _: -0.3
  exploit/noun:
    NOUN ~ _: -0.4
    _: -0.2
    _ ~ EDGE: -0.3
  exploit/verb:
    NOUN ~ _: 0.4
    _: 0.2
    _ ~ EDGE: 0.3
  export/noun:
    ADJECTIVE ~ _: 0.3
    AND _ OTHER: -0.2
    AND _ OTHER EDGE: -0.2
    EDGE EDGE _ AS: -0.2
    EDGE _ AS: -0.2
    EDGE _ AS DETERMINER: -0.2
    EDGE _ as: -0.2
    EDGE ~ _: -0.2
    WE ~ AND _: -0.2
    WE ~ _: -0.2
    _: -0.1
    _ AS: -0.2
    _ AS AN: -0.2
    _ AS DETERMINER: -0.2
    _ OTHER: -0.2
    _ OTHER EDGE: -0.2
    _ PLURAL TO: -0.3
    _ SINGULAR: 0.3
    _ WITH-S TO: -0.3
    _ as: -0.2
    _ goods: -0.3
    _ ~ AN: -0.2
    _ ~ NOUN-OR-VERB: -0.2
    _ ~ PAST: 0.2
    _ ~ TO: -0.2
    and _ OTHER: -0.2
  export/verb:
    ADJECTIVE ~ _: -0.3
    AND _ OTHER: 0.2
    AND _ OTHER EDGE: 0.2
    EDGE EDGE _ AS: 0.2
    EDGE _ AS: 0.2
    EDGE _ AS DETERMINER: 0.2
    EDGE _ as: 0.2
    EDGE ~ _: 0.2
    WE ~ AND _: 0.2
    WE ~ _: 0.2
    _: 0.1
    _ AS: 0.2
    _ AS AN: 0.2
    _ AS DETERMINER: 0.2
    _ OTHER: 0.2
    _ OTHER EDGE: 0.2
    _ PLURAL TO: 0.3
    _ SINGULAR: -0.3
    _ WITH-S TO: 0.3
    _ as: 0.2
    _ goods: 0.3
    _ ~ AN: 0.2
    _ ~ NOUN-OR-VERB: 0.2
    _ ~ PAST: -0.2
    _ ~ TO: 0.2
    and _ OTHER: 0.2
  exports/noun:
    _: -0.1
  exports/verb:
    _: 0.1
  expose/noun:
    ADJECTIVE ~ _: -0.3
    THE ~ _: -0.3
    _: -1.0
    _ ~ EDGE: -0.3
  expose/verb:
    ADJECTIVE ~ _: 0.3
    THE ~ _: 0.3
    _: 1.0
    _ ~ EDGE: 0.3
  extract/noun:
    EDGE ~ _: 0.3
    OTHER _: 0.5
    _: 0.2
  extract/verb:
    EDGE ~ _: -0.3
    OTHER _: -0.5
    _: -0.2
  extracts/noun:
    _: -0.1
  extracts/verb:
    _: 0.1
  frequent/adjective:
    _: 0.1
  frequent/verb:
    _: -0.1
  graduate/noun:
    _: 0.1
    _ ~ PREPOSITION: 0.4
  graduate/noun/adjective:
    _: 0.5
  graduate/noun/noun:
    _: -0.3
  graduate/verb:
    _: -0.1
    _ ~ PREPOSITION: -0.4
  graduates/noun:
    _: 0.1
  graduates/verb:
    _: -0.1
  house/noun:
    _: 0.5
  house/verb:
    _: -0.5
  impact/noun:
    MODAL ~ _: -0.5
    _: 0.3
  impact/verb:
    MODAL ~ _: 0.5
    _: -0.3
  implant/noun:
    _: 0.1
  implant/verb:
    _: -0.1
  implement/noun:
    _: -0.3
  implement/verb:
    _: 0.3
  import/noun:
    AND _ SINGULAR EDGE: -0.2
    AND _ oil: -0.2
    AND ~ _: 0.2
    EDGE EDGE _ WITH-S: -0.2
    EDGE _ PLURAL-OR-VERB: -0.2
    EDGE _ WITH-S: -0.2
    EDGE _ WITH-S EDGE: -0.2
    EDGE _ contacts: -0.2
    ENDS-IN-S ~ _: 0.2
    TO _: -0.3
    WE ~ AND _: -0.2
    _: 0.1
    _ NOUN EDGE: -0.2
    _ PLURAL-OR-VERB: -0.2
    _ PLURAL-OR-VERB EDGE: -0.2
    _ SINGULAR EDGE: -0.2
    _ contacts: -0.2
    _ oil: -0.2
    to _: -0.3
    wine AND _: -0.2
  import/verb:
    AND _ SINGULAR EDGE: 0.2
    AND _ oil: 0.2
    AND ~ _: -0.2
    EDGE EDGE _ WITH-S: 0.2
    EDGE _ PLURAL-OR-VERB: 0.2
    EDGE _ WITH-S: 0.2
    EDGE _ WITH-S EDGE: 0.2
    EDGE _ contacts: 0.2
    ENDS-IN-S ~ _: -0.2
    TO _: 0.3
    WE ~ AND _: 0.2
    _: -0.1
    _ NOUN EDGE: 0.2
    _ PLURAL-OR-VERB: 0.2
    _ PLURAL-OR-VERB EDGE: 0.2
    _ SINGULAR EDGE: 0.2
    _ contacts: 0.2
    _ oil: 0.2
    to _: 0.3
    wine AND _: 0.2
  incense/noun:
    _: 1.2
    _ ~ EDGE: 0.3
    _ ~ OTHER: 0.3
  incense/verb:
    _: -1.2
    _ ~ EDGE: -0.3
    _ ~ OTHER: -0.3
  incline/noun:
    AGENT ~ OTHER _: -0.3
    AGENT ~ _: -0.3
    OTHER _ PAUSE DETERMINER: -0.3
    _: 0.3
    _ PAUSE THE: -0.3
    _ ~ ADVERB: -0.3
    _ ~ POSSESSIVE: -0.3
    _ ~ VERB-S: -0.3
    bit _: -0.3
    bit _ PAUSE: -0.3
  incline/verb:
    AGENT ~ OTHER _: 0.3
    AGENT ~ _: 0.3
    OTHER _ PAUSE DETERMINER: 0.3
    _: -0.3
    _ PAUSE THE: 0.3
    _ ~ ADVERB: 0.3
    _ ~ POSSESSIVE: 0.3
    _ ~ VERB-S: 0.3
    bit _: 0.3
    bit _ PAUSE: 0.3
  increase/noun:
    NUMBER ~ _: 0.5
    OF ~ _: -0.2
    _: -0.4
    _ PREPOSITION: 0.3
    _ RELATOR: 0.3
    _ ~ NOUN-OR-VERB: -0.3
  increase/verb:
    NUMBER ~ _: -0.5
    OF ~ _: 0.2
    _: 0.4
    _ PREPOSITION: -0.3
    _ RELATOR: -0.3
    _ ~ NOUN-OR-VERB: 0.3
  increases/noun:
    _: -0.1
  increases/verb:
    _: 0.1
  increment/noun:
    ADVERB _: -0.4
    SINGULAR _ RELATOR: -0.4
    SINGULAR _ RELATOR NUMBER: -0.4
    THE ~ _: 0.5
    _: -0.1
    _ BY: -0.4
    _ NUMBER: 0.3
    _ RELATOR NUMBER: -0.4
    _ by: -0.4
    _ ~ NOUN-OR-VERB: 0.4
    _ ~ NUMBER: -0.4
    _ ~ PREPOSITION: 0.5
  increment/verb:
    ADVERB _: 0.4
    SINGULAR _ RELATOR: 0.4
    SINGULAR _ RELATOR NUMBER: 0.4
    THE ~ _: -0.5
    _: 0.1
    _ BY: 0.4
    _ NUMBER: -0.3
    _ RELATOR NUMBER: 0.4
    _ by: 0.4
    _ ~ NOUN-OR-VERB: -0.4
    _ ~ NUMBER: 0.4
    _ ~ PREPOSITION: -0.5
  initiate/noun:
    _: -0.5
  initiate/verb:
    _: 0.5
  insert/noun:
    EDGE ~ _: -0.6
    NOUN-OR-VERB ~ _: -0.2
    PAUSE _: -0.4
    _ PLURAL-OR-VERB: 0.4
    _ ~ ADJECTIVE: 0.3
    _ ~ AND: -0.2
    _ ~ BE: 0.2
    _ ~ NOUN-OR-VERB: -0.4
    _ ~ OTHER: -0.2
    _ ~ PREPOSITION: -0.3
    _CAPITAL: -0.5
  insert/verb:
    EDGE ~ _: 0.6
    NOUN-OR-VERB ~ _: 0.2
    PAUSE _: 0.4
    _ PLURAL-OR-VERB: -0.4
    _ ~ ADJECTIVE: -0.3
    _ ~ AND: 0.2
    _ ~ BE: -0.2
    _ ~ NOUN-OR-VERB: 0.4
    _ ~ OTHER: 0.2
    _ ~ PREPOSITION: 0.3
    _CAPITAL: 0.5
  instrument/noun:
    _: 0.7
  instrument/verb:
    _: -0.7
  insult/noun:
    _: -0.5
  insult/verb:
    _: 0.5
  insults/noun:
    _: 0.1
  insults/verb:
    _: -0.1
  interchange/noun:
    _: 1.0
  interchange/verb:
    _: -1.0
  intimate/adjective:
    _: 0.7
  intimate/adjective/adjective:
    _: 0.6
  intimate/adjective/noun:
    _: 0.1
  intimate/verb:
    _: -0.7
  intrigue/noun:
    EDGE ~ _: 0.4
    _: 0.5
    _ ~ OTHER: 0.3
  intrigue/verb:
    EDGE ~ _: -0.4
    _: -0.5
    _ ~ OTHER: -0.3
  invalid/adjective:
    ADVERB _: 0.3
    AN _ EDGE: -0.1
    COPULA DETERMINER _: -0.1
    DETERMINER _: -0.5
    DETERMINER _ EDGE: -0.1
    DETERMINER _ EDGE EDGE: -0.1
    HE ~ _: -0.3
    HER ~ _: -0.4
    LINK ~ _: -0.3
    NOUN ~ DETERMINER _: -0.1
    NOUN ~ _: -0.2
    NOUN-OR-VERB ~ DETERMINER _: -0.2
    NOUN-OR-VERB ~ _: -0.2
    OTHER ~ _: 0.3
    PAST ~ _: 0.4
    POSSESSIVE ~ DETERMINER _: -0.3
    QUANTIFIER ~ _: 0.3
    VERB ~ DETERMINER _: -0.3
    VERB ~ _: -0.3
    WAS ~ DETERMINER _: -0.3
    _: 0.1
    _ ~ AN: -0.3
    _ ~ OF: -0.4
    an _ EDGE: -0.1
  invalid/noun:
    ADVERB _: -0.3
    AN _ EDGE: 0.1
    COPULA DETERMINER _: 0.1
    DETERMINER _: 0.5
    DETERMINER _ EDGE: 0.1
    DETERMINER _ EDGE EDGE: 0.1
    HE ~ _: 0.3
    HER ~ _: 0.4
    LINK ~ _: 0.3
    NOUN ~ DETERMINER _: 0.1
    NOUN ~ _: 0.2
    NOUN-OR-VERB ~ DETERMINER _: 0.2
    NOUN-OR-VERB ~ _: 0.2
    OTHER ~ _: -0.3
    PAST ~ _: -0.4
    POSSESSIVE ~ DETERMINER _: 0.3
    QUANTIFIER ~ _: -0.3
    VERB ~ DETERMINER _: 0.3
    VERB ~ _: 0.3
    WAS ~ DETERMINER _: 0.3
    _: -0.1
    _ ~ AN: 0.3
    _ ~ OF: 0.4
    an _ EDGE: 0.1
  invert/noun:
    DETERMINER SINGULAR _: 0.3
    EDGE ~ SINGULAR _: 0.2
    NOUN _: 0.2
    NOUN ~ _: -0.5
    NOUN-OR-VERB ~ _: -0.3
    OTHER ~ _: -0.3
    PREPOSITION ~ _: -0.2
    SINGULAR _: 0.3
    THE ~ _: -0.3
    _: -0.1
    _ NOUN: 0.3
    _ SINGULAR: 0.1
    _ sugar: 0.4
    _ ~ AS: -0.6
    _ ~ EDGE: -0.2
    _ ~ NOUN: 0.3
  invert/verb:
    DETERMINER SINGULAR _: -0.3
    EDGE ~ SINGULAR _: -0.2
    NOUN _: -0.2
    NOUN ~ _: 0.5
    NOUN-OR-VERB ~ _: 0.3
    OTHER ~ _: 0.3
    PREPOSITION ~ _: 0.2
    SINGULAR _: -0.3
    THE ~ _: 0.3
    _: 0.1
    _ NOUN: -0.3
    _ SINGULAR: -0.1
    _ sugar: -0.4
    _ ~ AS: 0.6
    _ ~ EDGE: 0.2
    _ ~ NOUN: -0.3
  invite/noun:
    _: -0.7
  invite/verb:
    _: 0.7
  isolate/noun:
    NOUN ~ _: -0.2
    _: -0.2
    and _: -0.2
  isolate/verb:
    NOUN ~ _: 0.2
    _: 0.2
    and _: 0.2
  jesus/bible:
    CAPITAL ~ SINGULAR _: -0.3
    EDGE ~ _: 0.1
    NUMBER ~ SINGULAR _: -0.4
    NUMBER ~ _: -0.2
    OF ~ _: 0.2
    OTHER ~ SINGULAR _: -0.2
    PREPOSITION ~ SINGULAR _: -0.4
    RELATOR _: 0.2
    SINGULAR _: -0.3
    SINGULAR _ OTHER: -0.4
    THE ~ _: 0.3
    _: 1.1
    _ OTHER: -0.3
    _ SINGULAR: 0.2
    _ ~ AND: 0.2
    _ ~ OTHER: 0.1
    _CAPITAL: 0.2
  jesus/spanish:
    CAPITAL ~ SINGULAR _: 0.3
    EDGE ~ _: -0.1
    NUMBER ~ SINGULAR _: 0.4
    NUMBER ~ _: 0.2
    OF ~ _: -0.2
    OTHER ~ SINGULAR _: 0.2
    PREPOSITION ~ SINGULAR _: 0.4
    RELATOR _: -0.2
    SINGULAR _: 0.3
    SINGULAR _ OTHER: 0.4
    THE ~ _: -0.3
    _: -1.1
    _ OTHER: 0.3
    _ SINGULAR: -0.2
    _ ~ AND: -0.2
    _ ~ OTHER: -0.1
    _CAPITAL: -0.2
  laminate/noun:
    _: 0.4
  laminate/noun/adjective:
    _: 0.3
  laminate/verb:
    _: -0.4
  lead/guide:
    ADJECTIVE _: 0.2
    ADJECTIVE ~ RELATOR _: -0.2
    AN ~ MODIFIER _: 0.2
    AN ~ _: 0.3
    AND ~ _: 0.4
    BE _: -0.4
    BE _ EDGE: -0.1
    BE _LOWER: -0.2
    BE ~ RELATOR _: -0.2
    COPULA _: -0.4
    COPULA _ EDGE: -0.1
    COPULA _ EDGE EDGE: -0.1
    DEMONSTRATIVE OTHER FULL-VERB _: -0.1
    DETERMINER MODIFIER _: 0.3
    DETERMINER WITH-S COPULA _: -0.1
    DETERMINER _: 0.4
    DETERMINER _ EDGE: 0.2
    DETERMINER _ EDGE EDGE: 0.2
    EDGE EDGE EDGE _: -0.1
    EDGE EDGE _: -0.1
    EDGE EDGE _ COPULA: -0.2
    EDGE _: -0.1
    EDGE _ BE: -0.2
    EDGE _ COPULA: -0.2
    EDGE _ is: -0.2
    EDGE ~ COPULA _: -0.4
    EDGE ~ DETERMINER _: 0.5
    EDGE ~ MODIFIER _: 0.2
    EDGE ~ RELATOR _: -0.3
    EDGE ~ _: -0.3
    FULL-VERB DETERMINER _: 0.2
    FULL-VERB DETERMINER _ EDGE: 0.1
    FULL-VERB _ EDGE: -0.1
    FULL-VERB _ EDGE EDGE: -0.1
    MODAL ~ _: 0.4
    MODIFIER _: 0.3
    NOUN _: 0.2
    NOUN ~ DETERMINER _: 0.2
    NOUN ~ RELATOR _: -0.3
    NOUN-OR-VERB ~ _: 0.3
    OF _: -0.2
    OTHER FULL-VERB _: -0.1
    OTHER FULL-VERB _ EDGE: -0.1
    OTHER VERB-S _: -0.1
    OTHER ~ RELATOR _: -0.1
    PAST ~ DETERMINER _: 0.3
    PAST ~ RELATOR _: -0.2
    PLURAL BE _: -0.1
    PLURAL ~ COPULA _: -0.1
    PLURAL ~ _: -0.5
    POSSESSIVE _: 0.2
    PREPOSITION ~ _: 0.2
    RELATOR DETERMINER _: 0.3
    RELATOR _: -0.2
    RELATOR _ EDGE: -0.3
    RELATOR _ EDGE EDGE: -0.3
    SINGULAR _: 0.3
    SINGULAR _ EDGE: 0.2
    SINGULAR _ EDGE EDGE: 0.2
    THE _: 0.3
    THE ~ COPULA _: -0.1
    THE ~ MODIFIER _: 0.2
    THIS ~ FULL-VERB _: -0.1
    VERB ~ DETERMINER _: 0.2
    VERB ~ _: 0.2
    VERB-S _: -0.1
    VERB-S _ EDGE: -0.1
    WH ~ _: 0.5
    WITH-S COPULA _: -0.1
    WITH-S COPULA _ EDGE: -0.1
    _: 0.1
    _ BE: -0.2
    _ COPULA: -0.2
    _ FULL-VERB: -0.3
    _ NOUN: 0.4
    _ SINGULAR: 0.4
    _ TO: 0.2
    _ is: -0.2
    _ to: 0.2
    _ ~ ADVERB: -0.2
    _ ~ CAPITAL: 0.2
    _ ~ NOUN-OR-VERB: -0.3
    are _: -0.1
    are _ EDGE: -0.1
    contains _: -0.1
    contains _ EDGE: -0.1
    of _: -0.2
    petrol FULL-VERB _: -0.1
    the _: 0.3
    weights COPULA _: -0.1
  lead/guide/adjective:
    _: -0.7
  lead/guide/verb:
    _: 0.8
  lead/metal:
    ADJECTIVE _: -0.2
    ADJECTIVE ~ RELATOR _: 0.2
    AN ~ MODIFIER _: -0.2
    AN ~ _: -0.3
    AND ~ _: -0.4
    BE _: 0.4
    BE _ EDGE: 0.1
    BE _LOWER: 0.2
    BE ~ RELATOR _: 0.2
    COPULA _: 0.4
    COPULA _ EDGE: 0.1
    COPULA _ EDGE EDGE: 0.1
    DEMONSTRATIVE OTHER FULL-VERB _: 0.1
    DETERMINER MODIFIER _: -0.3
    DETERMINER WITH-S COPULA _: 0.1
    DETERMINER _: -0.4
    DETERMINER _ EDGE: -0.2
    DETERMINER _ EDGE EDGE: -0.2
    EDGE EDGE EDGE _: 0.1
    EDGE EDGE _: 0.1
    EDGE EDGE _ COPULA: 0.2
    EDGE _: 0.1
    EDGE _ BE: 0.2
    EDGE _ COPULA: 0.2
    EDGE _ is: 0.2
    EDGE ~ COPULA _: 0.4
    EDGE ~ DETERMINER _: -0.5
    EDGE ~ MODIFIER _: -0.2
    EDGE ~ RELATOR _: 0.3
    EDGE ~ _: 0.3
    FULL-VERB DETERMINER _: -0.2
    FULL-VERB DETERMINER _ EDGE: -0.1
    FULL-VERB _ EDGE: 0.1
    FULL-VERB _ EDGE EDGE: 0.1
    MODAL ~ _: -0.4
    MODIFIER _: -0.3
    NOUN _: -0.2
    NOUN ~ DETERMINER _: -0.2
    NOUN ~ RELATOR _: 0.3
    NOUN-OR-VERB ~ _: -0.3
    OF _: 0.2
    OTHER FULL-VERB _: 0.1
    OTHER FULL-VERB _ EDGE: 0.1
    OTHER VERB-S _: 0.1
    OTHER ~ RELATOR _: 0.1
    PAST ~ DETERMINER _: -0.3
    PAST ~ RELATOR _: 0.2
    PLURAL BE _: 0.1
    PLURAL ~ COPULA _: 0.1
    PLURAL ~ _: 0.5
    POSSESSIVE _: -0.2
    PREPOSITION ~ _: -0.3
    RELATOR DETERMINER _: -0.3
    RELATOR _: 0.2
    RELATOR _ EDGE: 0.3
    RELATOR _ EDGE EDGE: 0.3
    SINGULAR _: -0.3
    SINGULAR _ EDGE: -0.2
    SINGULAR _ EDGE EDGE: -0.2
    THE _: -0.3
    THE ~ COPULA _: 0.1
    THE ~ MODIFIER _: -0.2
    THIS ~ FULL-VERB _: 0.1
    VERB ~ DETERMINER _: -0.2
    VERB ~ _: -0.2
    VERB-S _: 0.1
    VERB-S _ EDGE: 0.1
    WH ~ _: -0.5
    WITH-S COPULA _: 0.1
    WITH-S COPULA _ EDGE: 0.1
    _: -0.1
    _ BE: 0.2
    _ COPULA: 0.2
    _ FULL-VERB: 0.3
    _ NOUN: -0.4
    _ SINGULAR: -0.4
    _ TO: -0.2
    _ is: 0.2
    _ to: -0.2
    _ ~ ADVERB: 0.2
    _ ~ CAPITAL: -0.2
    _ ~ NOUN-OR-VERB: 0.3
    are _: 0.1
    are _ EDGE: 0.1
    contains _: 0.1
    contains _ EDGE: 0.1
    of _: 0.2
    petrol FULL-VERB _: 0.1
    the _: -0.3
    weights COPULA _: 0.1
  learned/adjective:
    AN _ NOUN: -0.3
    AN ~ _: 0.6
    AND ~ _: 0.3
    COPULA DETERMINER _ SINGULAR: -0.3
    DETERMINER _ society: -0.2
    EDGE ~ DETERMINER _: -0.3
    HE ~ _: 0.4
    _: -0.7
    _ NOUN: -0.3
    _ society: -0.2
    _ ~ NOUN: -0.2
    _ ~ OTHER: -0.2
    _ ~ PREPOSITION: -0.2
    _ ~ THE: -0.3
    a _ SINGULAR: -0.3
  learned/verb:
    AN _ NOUN: 0.3
    AN ~ _: -0.6
    AND ~ _: -0.3
    COPULA DETERMINER _ SINGULAR: 0.3
    DETERMINER _ society: 0.2
    EDGE ~ DETERMINER _: 0.3
    HE ~ _: -0.4
    _: 0.7
    _ NOUN: 0.3
    _ society: 0.2
    _ ~ NOUN: 0.2
    _ ~ OTHER: 0.2
    _ ~ PREPOSITION: 0.2
    _ ~ THE: 0.3
    a _ SINGULAR: 0.3
  live/adjective:
    IT _: 0.3
    NOUN-OR-VERB ~ _: 0.3
    OTHER _ PREPOSITION: -0.2
    OTHER _ RELATOR: -0.2
    OTHER _ in: -0.2
    PLURAL ~ _: -0.4
    _: 0.5
    _ PREPOSITION: -0.2
    _ RELATOR: -0.2
    _ SINGULAR: 0.2
    _ in: -0.6
    _ on: 0.3
    it _: 0.3
  live/verb:
    IT _: -0.3
    NOUN-OR-VERB ~ _: -0.3
    OTHER _ PREPOSITION: 0.2
    OTHER _ RELATOR: 0.2
    OTHER _ in: 0.2
    PLURAL ~ _: 0.4
    _: -0.5
    _ PREPOSITION: 0.2
    _ RELATOR: 0.2
    _ SINGULAR: -0.2
    _ in: 0.6
    _ on: -0.3
    it _: -0.3
  lives/noun:
    EDGE ~ OTHER _: -0.1
    ENDS-IN-S ~ _: 0.3
    HE ~ _: -0.3
    NOUN ~ _: -0.2
    NUMBER ~ _: -0.2
    OTHER _: -0.2
    PREPOSITION ~ _: -0.3
    WH ~ _: -0.3
    _: -0.5
    _ PREPOSITION: -0.3
    _ RELATOR: -0.2
    _ in: -0.4
    _ ~ EDGE: -0.1
  lives/verb:
    EDGE ~ OTHER _: 0.1
    ENDS-IN-S ~ _: -0.3
    HE ~ _: 0.3
    NOUN ~ _: 0.2
    NUMBER ~ _: 0.2
    OTHER _: 0.2
    PREPOSITION ~ _: 0.3
    WH ~ _: 0.3
    _: 0.5
    _ PREPOSITION: 0.3
    _ RELATOR: 0.2
    _ in: 0.4
    _ ~ EDGE: 0.1
  minute/adjective:
    AN _ OTHER: 0.2
    AN ~ RELATOR _: 0.2
    BE _: 0.2
    BE _ EDGE: 0.2
    BE ~ RELATOR _: 0.3
    BE ~ _: 0.4
    COPULA _: 0.2
    COPULA _ EDGE: 0.2
    COPULA _ EDGE EDGE: 0.2
    DETERMINER _ OTHER: 0.2
    DETERMINER _ OTHER RELATOR: 0.2
    DETERMINER _ trace: 0.2
    EDGE DETERMINER _ OTHER: 0.2
    EDGE ~ COPULA _: 0.2
    EDGE ~ NUMBER _: -0.3
    NUMBER _: -0.3
    NUMBER ~ _: -0.2
    OF _: 0.2
    PREPOSITION ~ _: -0.2
    RELATOR _: 0.3
    SINGULAR RELATOR _: 0.2
    THE ~ COPULA _: 0.2
    _: -0.9
    _ ENDS-IN-S: -0.2
    _ NOUN-OR-VERB: -0.3
    _ OTHER OF: 0.2
    _ OTHER RELATOR: 0.2
    _ WITH-S: -0.1
    _ sea: 0.2
    _ trace: 0.2
    _ ~ EDGE: -0.2
    _ ~ NUMBER: -0.1
    _ ~ OTHER: 0.2
    _ ~ PAST: -0.2
    a _ OTHER: 0.2
    of _: 0.2
  minute/noun:
    AN _ OTHER: -0.2
    AN ~ RELATOR _: -0.2
    BE _: -0.2
    BE _ EDGE: -0.2
    BE ~ RELATOR _: -0.3
    BE ~ _: -0.4
    COPULA _: -0.2
    COPULA _ EDGE: -0.2
    COPULA _ EDGE EDGE: -0.2
    DETERMINER _ OTHER: -0.2
    DETERMINER _ OTHER RELATOR: -0.2
    DETERMINER _ trace: -0.2
    EDGE DETERMINER _ OTHER: -0.2
    EDGE ~ COPULA _: -0.2
    EDGE ~ NUMBER _: 0.3
    NUMBER _: 0.3
    NUMBER ~ _: 0.2
    OF _: -0.2
    PREPOSITION ~ _: 0.2
    RELATOR _: -0.3
    SINGULAR RELATOR _: -0.2
    THE ~ COPULA _: -0.2
    _: 0.9
    _ ENDS-IN-S: 0.2
    _ NOUN-OR-VERB: 0.3
    _ OTHER OF: -0.2
    _ OTHER RELATOR: -0.2
    _ WITH-S: 0.1
    _ sea: -0.2
    _ trace: -0.2
    _ ~ EDGE: 0.2
    _ ~ NUMBER: 0.1
    _ ~ OTHER: -0.2
    _ ~ PAST: 0.2
    a _ OTHER: -0.2
    of _: -0.2
  misread/past:
    _: 0.2
  misread/present:
    _: -0.2
  misuse/noun:
    _: 0.3
  misuse/verb:
    _: -0.3
  mobile/adjective:
    DETERMINER _: 0.3
    EDGE ~ _: 0.7
    OTHER ~ _: 0.2
    PREPOSITION ~ _: 0.3
    THE ~ _: 0.1
    WAS ~ RELATOR _: -0.4
    _: 0.9
    _ SINGULAR: 0.2
    _ ~ NOUN: 0.2
    _ ~ PLURAL: 0.2
    _ ~ PREPOSITION: 0.3
    _LOWER: 0.3
  mobile/adjective/adjective:
    _: 0.6
  mobile/adjective/noun:
    _: 0.3
  mobile/art:
    EDGE ~ _: -0.2
    _: -1.0
    _ ~ EDGE: -0.1
  mobile/city:
    EDGE ~ _: -0.5
    PREPOSITION ~ _: -0.2
    WAS ~ RELATOR _: 0.4
    _: 0.2
    _ ~ PREPOSITION: -0.2
    _LOWER: -0.1
  moderate/adjective:
    _: 0.6
  moderate/adjective/adjective:
    _: 0.6
  moderate/verb:
    _: -0.6
  moped/noun:
    _: 0.8
    _ ~ EDGE: 0.2
    _LOWER: 0.2
  moped/verb:
    _: -0.8
    _ ~ EDGE: -0.2
    _LOWER: -0.2
  mouth/noun:
    _: 0.6
  mouth/verb:
    _: -0.6
  name:
    CAPITAL PAUSE _: 0.4
    CAPITAL _: -0.6
    DEMONSTRATIVE _: -0.3
    EDGE ~ DEMONSTRATIVE _: -0.3
    EDGE ~ RELATOR _: 0.4
    EDGE ~ TO _: 0.4
    ENDS-IN-S PREPOSITION _: 0.4
    ENDS-IN-S ~ RELATOR _: 0.4
    FULL-VERB TO _ EDGE: 0.2
    HE ~ RELATOR _: 0.6
    HE ~ _: 0.4
    OTHER OTHER _: 0.6
    OTHER ~ OTHER _: 0.4
    PAUSE _CAPITAL: 0.4
    PAUSE _LOWER: -0.2
    PREPOSITION _: 0.3
    PREPOSITION _ EDGE: 0.1
    PREPOSITION _CAPITAL: 0.4
    PREPOSITION _LOWER: -0.2
    RELATOR _: 0.3
    RELATOR _ EDGE: 0.4
    RELATOR _ EDGE EDGE: 0.4
    THE ~ SINGULAR _: -0.5
    TO _: 0.4
    TO _ EDGE: 0.3
    TO _ EDGE EDGE: 0.3
    WITH-S _: -0.3
    _ ~ ADVERB: -0.4
    _ ~ NUMBER: 0.3
    _ ~ POSSESSIVE: 0.5
    _CAPITAL: 0.9
    _LOWER: -1.0
    and _: 0.4
    del _: 0.5
    to _: 0.4
    to _ EDGE: 0.3
  nestle/name:
    ADJECTIVE ~ _: 0.4
    EDGE EDGE EDGE _: 0.1
    EDGE EDGE _: 0.1
    EDGE _: 0.1
    _: 0.2
    _ ~ NOUN: 0.3
    _ ~ POSSESSIVE: 0.2
    _ ~ PREPOSITION: 0.4
    _LOWER: -0.2
  nestle/verb:
    ADJECTIVE ~ _: -0.4
    EDGE EDGE EDGE _: -0.1
    EDGE EDGE _: -0.1
    EDGE _: -0.1
    _: -0.2
    _ ~ NOUN: -0.3
    _ ~ POSSESSIVE: -0.2
    _ ~ PREPOSITION: -0.4
    _LOWER: 0.2
  noun:
    ADJECTIVE NOUN _: -0.1
    ADJECTIVE _: 0.5
    ADJECTIVE _ PREPOSITION: 0.3
    ADJECTIVE ~ AUXILIARY _: -0.1
    ADJECTIVE ~ PRONOUN _: -0.2
    ADVERB _: -0.9
    AGENT ~ DETERMINER _: -0.1
    AN CAPITAL _: 0.3
    AN QUANTIFIER _: -0.3
    AN _: 0.3
    AN _ EDGE: 0.2
    AN ~ ING _: 0.4
    AN ~ MODIFIER _: 0.2
    AN ~ THAT _: -0.6
    AN ~ TO _: -0.4
    AN ~ WITH-S _: 0.3
    AN ~ _: 0.4
    AND CAPITAL _: -0.3
    AND DETERMINER SINGULAR _: -0.3
    AND OTHER SINGULAR _: -0.3
    AND _: -0.1
    AND _ DETERMINER: -0.2
    AND _ OF: 0.3
    AND _ RELATOR DETERMINER: 0.2
    AND _ of: 0.3
    AND ~ AND _: 0.3
    AND ~ TO _: -0.1
    AS DETERMINER OTHER _: 0.3
    AS _: 0.5
    AS ~ PRONOUN _: -0.3
    AS ~ WITH-S _: -0.4
    AUXILIARY NOT _: -0.8
    AUXILIARY PRONOUN _: -0.9
    AUXILIARY _: -1.2
    BE ~ ING _: 0.5
    BE ~ OTHER _: 0.3
    BE ~ PRONOUN _: 0.3
    BE ~ SINGULAR _: 0.2
    BE ~ TO _: -0.3
    BE ~ _: 0.1
    BY ~ COPULA _: 0.2
    BY ~ MODIFIER _: 0.2
    CAPITAL _ OTHER: 0.2
    CAPITAL _ TO: -0.4
    CAPITAL _CAPITAL: 0.5
    CAPITAL ~ AND _: -0.1
    CAPITAL ~ CIRCUMSTANCE _: 0.2
    CAPITAL ~ CONJUNCTION _: -0.2
    CAPITAL ~ HAVE _: -0.2
    CAPITAL ~ SINGULAR _: 0.2
    CAPITAL ~ WITH-S _: 0.2
    CIRCUMSTANCE COPULA _: 0.2
    CONJUNCTION OTHER _: -0.2
    CONJUNCTION ~ AND _: 0.2
    CONJUNCTION ~ OTHER _: -0.3
    CONJUNCTION ~ SINGULAR _: -0.3
    CONJUNCTION ~ TO _: 0.3
    CONJUNCTION ~ WITH-S _: -0.3
    COPULA DETERMINER OTHER _: 0.4
    COPULA DETERMINER SINGULAR _: 0.4
    COPULA MODIFIER TO _: -0.3
    COPULA OTHER _: -0.2
    COPULA SINGULAR TO _: 0.2
    COPULA _ TO COPULA: -0.2
    COPULA _ by: -0.3
    COPULA _ if: 0.2
    COPULA _ of: 0.2
    DEMONSTRATIVE MODIFIER _ EDGE: -0.2
    DEMONSTRATIVE RELATOR DETERMINER _: -0.2
    DEMONSTRATIVE WITH-S RELATOR _: -0.2
    DEMONSTRATIVE _: 0.3
    DEMONSTRATIVE _ MODIFIER OTHER: -0.2
    DEMONSTRATIVE _ from: -0.2
    DETERMINER MODIFIER OTHER _: -0.1
    DETERMINER MODIFIER SINGULAR _: 0.2
    DETERMINER MODIFIER _: 0.3
    DETERMINER MODIFIER _ RELATOR: 0.2
    DETERMINER OTHER OTHER _: 0.3
    DETERMINER OTHER _: 0.5
    DETERMINER SINGULAR SINGULAR _: -0.2
    DETERMINER SINGULAR WITH-S _: 0.3
    DETERMINER SINGULAR _ EDGE: 0.4
    DETERMINER WITH-S _: -0.6
    DETERMINER _: 1.3
    DETERMINER _ DETERMINER: 0.5
    DETERMINER _ FULL-VERB SINGULAR: -0.1
    DETERMINER _ MODIFIER: -0.5
    DETERMINER _ OTHER WITH-S: -0.2
    DETERMINER _ PAUSE: 0.1
    DETERMINER _ RELATOR: 0.4
    DETERMINER _ SINGULAR: -0.3
    DETERMINER _ THAT: 0.3
    DETERMINER _ TO: 0.2
    DETERMINER _ WITH-S SINGULAR: -0.2
    DETERMINER _ by: 0.2
    DETERMINER _ of: -0.2
    DETERMINER _ target: -0.2
    DETERMINER _ that: 0.3
    DETERMINER _ to: 0.2
    DETERMINER _ use: -0.2
    DO NOT _: -0.4
    DO ~ DETERMINER _: 0.1
    DO ~ NOT _: -0.4
    EDGE CONJUNCTION SINGULAR _: -0.4
    EDGE DEMONSTRATIVE WITH-S _: -0.5
    EDGE DEMONSTRATIVE _ DETERMINER: -0.4
    EDGE DETERMINER ENDS-IN-ATE _: -0.2
    EDGE DETERMINER SINGULAR _: -0.2
    EDGE DETERMINER WITH-S _: -0.5
    EDGE DETERMINER _: 0.2
    EDGE EDGE DETERMINER _: 0.2
    EDGE EDGE NUMBER _: 0.2
    EDGE EDGE PRONOUN _: -0.4
    EDGE EDGE RELATOR _: 0.2
    EDGE EDGE WITH-S _: -0.4
    EDGE EDGE _ DETERMINER: -0.6
    EDGE EDGE _ OTHER: 0.3
    EDGE EDGE _ PRONOUN: -0.5
    EDGE EDGE _ TO: -0.3
    EDGE ENDS-IN-Y _: -0.4
    EDGE ING TO _: 0.3
    EDGE NOUN _: 0.2
    EDGE NUMBER _: 0.2
    EDGE OTHER OTHER _: -0.2
    EDGE OTHER _ TO: -0.3
    EDGE PRONOUN WITH-S _: 0.3
    EDGE PRONOUN _: -0.4
    EDGE RELATOR _: 0.2
    EDGE WE _: -0.4
    EDGE WITH-S COPULA _: -0.2
    EDGE WITH-S _: -0.4
    EDGE _ AND OTHER: -0.4
    EDGE _ DETERMINER: -0.6
    EDGE _ DETERMINER SINGULAR: -0.3
    EDGE _ OF: 0.1
    EDGE _ OTHER: 0.3
    EDGE _ PLURAL: 0.2
    EDGE _ PRONOUN: -0.5
    EDGE _ SINGULAR EDGE: -0.3
    EDGE _ THE: -0.2
    EDGE _ TO: -0.3
    EDGE _ WITH-S EDGE: -0.6
    EDGE _ in: -0.3
    EDGE _ of: 0.1
    EDGE _ the: -0.2
    EDGE _ to: -0.3
    EDGE ~ AUXILIARY _: -0.5
    EDGE ~ DETERMINER _: 0.4
    EDGE ~ FULL-VERB _: 0.2
    EDGE ~ MODIFIER _: 0.1
    EDGE ~ NOT _: -0.2
    EDGE ~ PRONOUN _: -0.3
    EDGE ~ RELATOR _: 0.2
    EDGE ~ TO _: -0.4
    EDGE ~ WHO _: -0.4
    EDGE ~ WITH-S _: -0.5
    ENDS-IN-ATE WITH-S PAUSE _: -0.2
    ENDS-IN-ATE _: 0.4
    ENDS-IN-ATE _LOWER: 0.4
    ENDS-IN-S _: -0.2
    ENDS-IN-S _LOWER: -0.3
    ENDS-IN-S ~ NUMBER _: -0.4
    FULL-VERB AND _: -0.3
    FULL-VERB AND _ DETERMINER: 0.1
    FULL-VERB DETERMINER MODIFIER _: 0.3
    FULL-VERB DETERMINER OTHER _: 0.4
    FULL-VERB DETERMINER SINGULAR _: 0.4
    FULL-VERB DETERMINER _: 0.2
    FULL-VERB OTHER TO _: -0.5
    FULL-VERB RELATOR OTHER _: 0.3
    FULL-VERB TO COPULA _: 0.1
    FULL-VERB TO _ DETERMINER: -0.3
    FULL-VERB TO _ MODIFIER: 0.5
    FULL-VERB _: 0.5
    FULL-VERB _ OTHER: -0.3
    FULL-VERB _ RELATOR: 0.5
    FULL-VERB _ on: -0.1
    HAVE _ PLURAL: 0.2
    HAVE ~ NOT _: -0.3
    HE _: -0.4
    HE ~ AND _: -0.2
    HE ~ DETERMINER _: 0.2
    HE ~ SINGULAR _: 0.2
    HE ~ WITH-S _: 0.4
    HE ~ _: 0.1
    ING _: 0.7
    ING _ WITH-S PAUSE: -0.2
    ING _LOWER: 0.3
    ING ~ RELATOR _: 0.2
    IT WAS _: -0.2
    IT ~ AND _: -0.3
    IT ~ TO _: -0.3
    LET IT _: 0.3
    LET _: -0.4
    LET _LOWER: -0.3
    LET ~ TO _: -0.3
    LINK ~ AND _: -0.2
    LINK ~ DETERMINER _: 0.3
    LINK ~ TO _: -0.4
    MODAL NOT _: -0.4
    MODAL _: -0.8
    MODAL _LOWER: -0.4
    MODAL ~ AND _: -0.5
    MODIFIER MODIFIER _: 0.3
    MODIFIER OTHER OTHER _: 0.2
    MODIFIER OTHER _: 0.3
    MODIFIER PAUSE DETERMINER _: -0.1
    MODIFIER SINGULAR SINGULAR _: 0.1
    MODIFIER SINGULAR TO _: -0.4
    MODIFIER TO _ RELATOR: 0.3
    MODIFIER _: 0.8
    NOT SINGULAR DETERMINER _: -0.3
    NOT _: -0.5
    NOT _LOWER: -0.2
    NOUN AND _: 0.3
    NOUN _ OF: -0.2
    NOUN ~ AUXILIARY _: -0.4
    NOUN ~ CONJUNCTION _: -0.5
    NOUN ~ ENDS-IN-ATE _: 0.2
    NOUN ~ NOT _: -0.2
    NOUN-OR-VERB PLURAL-OR-VERB _: -0.2
    NOUN-OR-VERB _ TO: 0.1
    NOUN-OR-VERB ~ PAUSE _: -0.2
    NOUN-OR-VERB ~ WHO _: -0.3
    NUMBER COPULA DETERMINER _: -0.2
    NUMBER WITH-S PAUSE _: 0.3
    NUMBER _: 0.5
    NUMBER _ ADJECTIVE: 0.2
    NUMBER _ SINGULAR: 0.4
    NUMBER _LOWER: 0.3
    NUMBER ~ AUXILIARY _: -0.2
    NUMBER ~ TO _: -0.2
    OBJECT ~ AND _: -0.2
    OF CAPITAL _: 0.3
    OF _: 0.1
    OF _LOWER: 0.3
    OF ~ AND _: 0.2
    OF ~ FULL-VERB _: 0.4
    ORDINAL NOUN _: 0.3
    ORDINAL ~ COPULA _: -0.1
    ORDINAL ~ SINGULAR _: 0.3
    OTHER AN _: -0.1
    OTHER AND OTHER _: -0.3
    OTHER AND _ EDGE: -0.3
    OTHER AND _ MODIFIER: 0.1
    OTHER FULL-VERB DETERMINER _: 0.2
    OTHER MODIFIER SINGULAR _: -0.1
    OTHER NOUN-OR-VERB _: 0.3
    OTHER NUMBER NUMBER _: -0.4
    OTHER OTHER AND _: 0.2
    OTHER OTHER PAUSE _: 0.1
    OTHER OTHER RELATOR _: -0.3
    OTHER PAUSE FULL-VERB _: -0.3
    OTHER PRONOUN TO _: 0.4
    OTHER PRONOUN _: 0.4
    OTHER RELATOR WITH-S _: -0.2
    OTHER SINGULAR _ OTHER: -0.2
    OTHER SINGULAR _ SINGULAR: -0.2
    OTHER THAT _: -0.3
    OTHER TO _ EDGE: 0.3
    OTHER WITH-S AND _: -0.5
    OTHER WITH-S _ RELATOR: 0.4
    OTHER _ ENDS-IN-ATE: 0.2
    OTHER _ PAUSE ADVERB: -0.3
    OTHER _ RELATOR MODIFIER: 0.3
    OTHER _ SINGULAR AND: -0.1
    OTHER _ WITH-S TO: -0.3
    OTHER _LOWER: 0.3
    OTHER ~ DETERMINER _: 0.2
    OTHER ~ SINGULAR _: 0.2
    OTHER ~ THAT _: -0.3
    PARTICIPLE ~ _: 0.2
    PAST _: 0.4
    PAST ~ CIRCUMSTANCE _: 0.2
    PAST ~ CONJUNCTION _: -0.2
    PAST ~ DETERMINER _: 0.2
    PAST ~ ENDS-IN-NT _: 0.4
    PAST ~ NUMBER _: 0.2
    PAST ~ SINGULAR _: 0.1
    PAST ~ TO _: -0.4
    PAST ~ WITH-S _: 0.2
    PAST ~ _: 0.3
    PAUSE AND _ EDGE: 0.5
    PAUSE AND _ TO: -0.3
    PAUSE CAPITAL _: -0.3
    PAUSE DETERMINER SINGULAR _: -0.2
    PAUSE FULL-VERB DETERMINER _: -0.2
    PAUSE PLURAL-OR-VERB _: 0.3
    PAUSE _ NOUN-OR-VERB: 0.2
    PAUSE _ PAUSE FULL-VERB: -0.3
    PAUSE _ SINGULAR: 0.3
    PAUSE ~ AS _: 0.4
    PAUSE ~ WITH-S _: -0.2
    PLACE ~ COPULA _: 0.3
    PLACE ~ _: 0.4
    PLURAL AND _: 0.1
    PLURAL THAT _: -0.3
    PLURAL TO _: -0.3
    PLURAL WHO _: -0.5
    PLURAL _: -0.5
    PLURAL _LOWER: -0.3
    PLURAL ~ THAT _: -0.3
    PLURAL-OR-VERB PAUSE _: -0.2
    PLURAL-OR-VERB ~ PAUSE _: -0.2
    POSSESSIVE _: 0.3
    POSSESSIVE _ CAPITAL: 0.2
    POSSESSIVE ~ PAUSE _: -0.3
    PREPOSITION NUMBER _: 0.3
    PREPOSITION OTHER _: 0.3
    PREPOSITION _: 0.5
    PREPOSITION _ PLURAL: -0.2
    PREPOSITION ~ TO _: -0.1
    PRONOUN AUXILIARY _: -0.3
    PRONOUN FULL-VERB TO _: -0.3
    PRONOUN OTHER AND _: -0.2
    PRONOUN SINGULAR TO _: -0.3
    PRONOUN WITH-S _: 0.3
    PRONOUN _: -1.0
    QUANTIFIER ~ FULL-VERB _: 0.2
    QUANTIFIER ~ WITH-S _: -0.2
    RELATOR DEMONSTRATIVE _: 0.4
    RELATOR DETERMINER MODIFIER _: 0.2
    RELATOR DETERMINER WITH-S _: 0.5
    RELATOR DETERMINER _: 0.1
    RELATOR DETERMINER _ EDGE: 0.3
    RELATOR DETERMINER _ FULL-VERB: -0.2
    RELATOR DETERMINER _ WITH-S: -0.3
    RELATOR MODIFIER _: 0.4
    RELATOR SINGULAR PAUSE _: 0.2
    RELATOR SINGULAR SINGULAR _: 0.2
    RELATOR THAT _: 0.4
    RELATOR _: 0.9
    RELATOR _ DETERMINER: 0.3
    RELATOR _ OTHER SINGULAR: -0.2
    RELATOR _ RELATOR: 0.3
    RELATOR _ SINGULAR: -0.3
    RELATOR _ WITH-S: -0.4
    SINGULAR AND _ DETERMINER: -0.1
    SINGULAR AND _ RELATOR: 0.2
    SINGULAR AUXILIARY _: -0.2
    SINGULAR DEMONSTRATIVE _: 0.2
    SINGULAR DETERMINER _ EDGE: -0.2
    SINGULAR OTHER OTHER _: -0.1
    SINGULAR RELATOR SINGULAR _: 0.3
    SINGULAR SINGULAR AND _: -0.1
    SINGULAR THAT DEMONSTRATIVE _: -0.2
    SINGULAR _: 0.4
    SINGULAR _ HAVE: 0.2
    SINGULAR _ OTHER OTHER: 0.2
    SINGULAR _ OTHER PAUSE: -0.2
    SINGULAR _ a: -0.2
    SINGULAR _ about: -0.2
    SINGULAR _ for: 0.2
    THAT DEMONSTRATIVE _: -0.1
    THAT QUANTIFIER _: -0.2
    THAT _ PREPOSITION: -0.7
    THAT ~ OTHER _: -0.2
    THE CAPITAL _: 0.5
    THE _: 0.3
    THE _ PLURAL: -0.2
    THE _LOWER: -0.1
    THE ~ TO _: -0.2
    THE ~ WITH-S _: 0.2
    THESE _LOWER: -0.2
    THESE ~ OTHER _: 0.2
    THESE ~ PAUSE _: -0.2
    THIS OTHER _: -0.3
    THIS _: 0.3
    TO DETERMINER SINGULAR _: 0.2
    TO DETERMINER _ EDGE: -0.3
    TO ENDS-IN-ATE AND _: -0.3
    TO OTHER AND _: -0.4
    TO POSSESSIVE _: -0.2
    TO SINGULAR AND _: -0.6
    TO SINGULAR DETERMINER _: 0.1
    TO SINGULAR _ RELATOR: 0.2
    TO SINGULAR _ SINGULAR: -0.3
    TO _: -0.7
    TO _ OTHER: -0.2
    TO _ PAUSE: 0.2
    TO _ PREPOSITION: -0.2
    TO _ SINGULAR EDGE: 0.3
    TO _ WITH-S PAUSE: 0.2
    TO _ in: 0.3
    TO ~ AND _: -0.6
    TO ~ PAUSE _: -0.4
    VERB AND _: -0.6
    VERB TO _: 0.3
    VERB _: 0.2
    VERB _LOWER: 0.1
    VERB ~ AND _: -0.5
    VERB ~ MODIFIER _: 0.4
    VERB ~ RELATOR _: -0.1
    VERB ~ WITH-S _: 0.3
    VERB-S ~ TO _: -0.1
    WAS _: -0.3
    WAS _LOWER: -0.2
    WAS ~ NUMBER _: 0.2
    WAS ~ OTHER _: 0.4
    WAS ~ SINGULAR _: 0.2
    WAS ~ TO _: -0.1
    WAS ~ WITH-S _: 0.4
    WAS ~ _: 0.2
    WE _: -0.5
    WE _LOWER: -0.3
    WE ~ AND _: -0.7
    WE ~ COPULA _: -0.2
    WE ~ DETERMINER _: 0.1
    WE ~ OTHER _: 0.3
    WH ~ PRONOUN _: -0.3
    WH ~ _: -0.4
    WHO FULL-VERB DETERMINER _: -0.4
    WHO _: -0.7
    WHO _LOWER: -0.2
    WHO ~ _: -0.3
    WITH-S AND _: 0.1
    WITH-S COPULA _: -0.4
    WITH-S COPULA _ EDGE: 0.1
    WITH-S FULL-VERB TO _: 0.2
    WITH-S THAT _: -0.6
    WITH-S WHO _: -0.5
    WITH-S _: -0.3
    WITH-S _ ADVERB: -0.2
    WITH-S _ OTHER WITH-S: 0.3
    WITH-S _ RELATOR DETERMINER: -0.3
    WITH-S _ on: -0.2
    YOU _: -0.5
    _: 0.3
    _ ADJECTIVE: -0.3
    _ ADVERB: -0.2
    _ ADVERB EDGE: -0.6
    _ ADVERB FULL-VERB: 0.4
    _ ADVERB OTHER: 0.2
    _ ADVERB PAST: 0.2
    _ ADVERB PREPOSITION: -0.3
    _ ADVERB RELATOR: -0.3
    _ AN: -0.2
    _ AND: 0.2
    _ AND ADVERB: -0.2
    _ AND PAST: -0.3
    _ AND SINGULAR: 0.2
    _ AS AN: -0.3
    _ AUXILIARY: 0.5
    _ BE: 0.3
    _ BY ING: 0.2
    _ BY PLURAL: -0.2
    _ CAPITAL: -0.3
    _ CAPITAL ADJECTIVE: 0.2
    _ CAPITAL CAPITAL: 0.5
    _ CAPITAL PREPOSITION: -0.3
    _ CAPITAL THE: -0.2
    _ CAPITAL TO: -0.4
    _ CIRCUMSTANCE: -0.5
    _ CONJUNCTION AN: -0.2
    _ CONJUNCTION DETERMINER: -0.1
    _ COPULA: 0.8
    _ COPULA MODIFIER: 0.2
    _ DEMONSTRATIVE: -0.7
    _ DEMONSTRATIVE MODIFIER: -0.2
    _ DEMONSTRATIVE WITH-S: -0.1
    _ DETERMINER: -1.0
    _ DETERMINER SINGULAR: -0.2
    _ DO: 0.3
    _ EDGE: 0.4
    _ EDGE EDGE: 0.4
    _ ENDS-IN-ATE SINGULAR: -0.3
    _ ENDS-IN-NT: 0.1
    _ ENDS-IN-S AND: -0.3
    _ ENDS-IN-S OF: -0.1
    _ ENDS-IN-S PREPOSITION: 0.2
    _ FULL-VERB: 0.8
    _ FULL-VERB DETERMINER: 0.4
    _ FULL-VERB OTHER: -0.1
    _ FULL-VERB RELATOR: 0.4
    _ FULL-VERB SINGULAR: -0.4
    _ FULL-VERB TO: 0.4
    _ HAVE: 0.7
    _ HER: -0.2
    _ IT: -0.3
    _ IT CONJUNCTION: 0.1
    _ IT PREPOSITION: -0.2
    _ LET: 0.2
    _ MODAL: 0.2
    _ MODIFIER: -0.2
    _ MODIFIER SINGULAR: -0.4
    _ NOUN OTHER: -0.2
    _ NOUN PAUSE: 0.2
    _ NOUN WAS: 0.2
    _ NOUN-OR-VERB NOUN: -0.2
    _ NUMBER: -0.7
    _ NUMBER NUMBER: -0.2
    _ OBJECT: -0.6
    _ OBJECT EDGE: -0.4
    _ OF: 0.4
    _ OF AN: -0.2
    _ OF CAPITAL: 0.2
    _ OF NOUN: 0.2
    _ OF NUMBER: -0.2
    _ OF OTHER: 0.3
    _ OF THE: 0.4
    _ OTHER AS: -0.4
    _ OTHER ENDS-IN-S: -0.2
    _ OTHER NOUN-OR-VERB: 0.2
    _ OTHER THE: 0.2
    _ OTHER WITH-S: -0.3
    _ PARTICLE: -0.7
    _ PAST NOUN: -0.3
    _ PAUSE: 0.5
    _ PAUSE ENDS-IN-S: 0.2
    _ PAUSE NOUN: 0.3
    _ PAUSE OTHER: 0.2
    _ PLURAL BE: 0.2
    _ PLURAL TO: -0.1
    _ PLURAL-OR-VERB: 0.3
    _ PLURAL-OR-VERB BE: -0.2
    _ PLURAL-OR-VERB EDGE: -0.2
    _ PLURAL-OR-VERB OF: -0.5
    _ POSSESSIVE: -0.4
    _ POSSESSIVE NOUN: -0.1
    _ PREPOSITION EDGE: -0.1
    _ PRONOUN: -0.6
    _ PRONOUN CONJUNCTION: 0.6
    _ PRONOUN COPULA: 0.5
    _ PRONOUN DETERMINER: -0.3
    _ PRONOUN EDGE: -0.7
    _ PRONOUN FULL-VERB: 0.4
    _ PRONOUN RELATOR: -0.5
    _ PRONOUN TO: -0.5
    _ QUANTIFIER AS: 0.3
    _ RELATOR AND: -0.2
    _ RELATOR ING: 0.2
    _ RELATOR OTHER: 0.1
    _ RELATOR PRONOUN: -0.3
    _ RELATOR SINGULAR: 0.2
    _ RELATOR WITH-S: 0.3
    _ SINGULAR COPULA: 0.4
    _ SINGULAR DETERMINER: 0.2
    _ THAT: -0.3
    _ THAT AUXILIARY: 0.4
    _ THAT COPULA: 0.3
    _ THAT DETERMINER: -0.3
    _ THAT FULL-VERB: 0.3
    _ THAT PAST: 0.2
    _ THAT THE: -0.2
    _ THE: -0.2
    _ THESE: -0.2
    _ THIS: -0.4
    _ TIME: 0.4
    _ TIME EDGE: 0.3
    _ TO AN: -0.2
    _ TO COPULA: -0.3
    _ TO HAVE: -0.3
    _ VERB-S: 0.4
    _ WAS: 0.3
    _ WE: 0.3
    _ WHO: 0.3
    _ WITH-S: 0.4
    _ WITH-S DETERMINER: 0.3
    _ WITH-S OTHER: 0.2
    _ WITH-S RELATOR: -0.1
    _ WITH-S TO: -0.3
    _ a: -0.2
    _ abuse: 0.3
    _ addict: 0.2
    _ all: -0.4
    _ also: 0.2
    _ analyses: 0.2
    _ and: 0.2
    _ arms: -0.3
    _ around: -0.3
    _ closer: -0.2
    _ during: 0.4
    _ edition: -0.2
    _ enough: 0.4
    _ eye: -0.3
    _ for: 0.4
    _ game: 0.2
    _ had: 0.3
    _ has: 0.3
    _ have: 0.2
    _ her: -0.2
    _ him: -0.2
    _ incense: -0.2
    _ into: -0.4
    _ intrigue: 0.2
    _ invalid: -0.2
    _ is: 0.4
    _ it: -0.3
    _ me: -0.7
    _ of: 0.4
    _ out: -0.1
    _ place: -0.2
    _ power: -0.1
    _ products: -0.2
    _ school: 0.2
    _ such: 0.3
    _ sugar: 0.5
    _ target: -0.2
    _ that: -0.3
    _ the: -0.2
    _ their: -0.2
    _ this: -0.4
    _ up: -0.5
    _ was: 0.3
    _ water: -0.2
    _ when: -0.2
    _ whether: -0.1
    _ whose: 0.3
    _ windows: -0.2
    _ ~ BE: 0.3
    _ ~ CAPITAL: 0.1
    _ ~ HAVE: 0.2
    _ ~ NOT: 0.2
    _ ~ NUMBER: 0.4
    _ ~ ORDINAL: 0.2
    _ ~ PARTICIPLE: 0.1
    _ ~ PAST: 0.3
    _ ~ THAT: -0.2
    _ ~ WAS: 0.3
    _CAPITAL: 0.6
    _JOINS: 0.5
    a _: 0.2
    a _ ENDS-IN-ATE: -0.2
    addition TO _: 0.6
    american _: 0.3
    an OTHER _: 0.2
    an _ OTHER: -0.2
    an _ RELATOR: 0.2
    and _ DETERMINER: -0.2
    anti _: 0.2
    any MODIFIER _: -0.3
    any _: 0.5
    are _ PAUSE: 0.2
    as DETERMINER _: 0.2
    be _: -0.2
    best _: -0.3
    both _: -0.3
    close _: 0.3
    conglomerate _: -0.3
    contest _: -0.2
    council _: -0.3
    degenerate _: 0.2
    double _: -0.3
    due TO _: 0.6
    each _: -0.2
    either _: -0.9
    export _: 0.2
    for _: 0.2
    h _: -0.2
    he _: -0.4
    heart _: 0.3
    helped _: -0.7
    his _ EDGE: -0.3
    house _: -0.4
    i COPULA _: 0.2
    i'd _: 0.2
    i'd _ PRONOUN: 0.1
    i'll _: -0.5
    import _: 0.2
    increase DETERMINER _: -0.3
    increase _: 0.2
    information _ RELATOR: -0.2
    insult DETERMINER _: -0.3
    label _: -0.2
    lead _: 0.2
    live AND _: -0.3
    live _: 0.3
    live _ RELATOR: 0.2
    long _: -0.5
    make _: 0.3
    most _: -0.4
    most _ EDGE: -0.2
    much _: -0.2
    never _: -0.2
    no _: 0.5
    not _: -0.3
    of _: 0.1
    order TO _: -0.2
    path _: -0.2
    phones COPULA _: -0.2
    polish _: -0.2
    polish _ EDGE: -0.3
    read AND _: -0.1
    refer TO _: 0.4
    sales _: 0.2
    same _: 0.2
    self _: -0.3
    semi _: 0.2
    single OTHER _: -0.2
    state _: 0.2
    studio _: 0.2
    subject TO _: 0.4
    syndicate _: -0.2
    tear _ EDGE: -0.2
    that DEMONSTRATIVE _: -0.1
    the DEMONSTRATIVE _: 0.6
    the _: 0.3
    the _ SINGULAR: -0.3
    the _ WITH-S: -0.3
    them TO _: 0.1
    them _: 0.3
    there COPULA _: 0.3
    these _: -0.3
    they _: -0.3
    this OTHER _: -0.3
    this _: 0.3
    three _: -0.1
    three _ FULL-VERB: -0.2
    to _: -0.7
    to _ OTHER: -0.2
    to _ PAUSE: 0.2
    tv _: 0.2
    use _: 0.3
    used TO _: -0.5
    uses _: 0.2
    video _: 0.4
    we _: -0.2
    well _: -0.4
    when OTHER _: -0.2
    white _: -0.2
    who _: -1.1
    will _: -0.3
    wind _: -0.2
    with _ WITH-S: -0.2
    you _: -0.5
  object/noun:
    _: -0.1
  object/verb:
    _: 0.1
  objects/noun:
    _: -0.5
  objects/verb:
    _: 0.5
  ornament/noun:
    _: 0.4
  ornament/verb:
    _: -0.4
  overthrow/noun:
    AND ~ _: 0.4
    _: -0.1
    _ RELATOR: 0.5
  overthrow/verb:
    AND ~ _: -0.4
    _: 0.1
    _ RELATOR: -0.5
  past:
    ADJECTIVE PAUSE _: 0.2
    ADJECTIVE _: 0.5
    ADJECTIVE _LOWER: 0.3
    ADJECTIVE ~ DETERMINER _: 0.2
    ADJECTIVE ~ FULL-VERB _: 0.3
    ADJECTIVE ~ MODIFIER _: -0.2
    ADJECTIVE ~ RELATOR _: 0.2
    ADVERB _: 0.2
    AGENT ~ DETERMINER _: 0.3
    AN CAPITAL _: -0.2
    AN _: 0.5
    AN _ NOUN-OR-VERB: 0.3
    AN _ OTHER: 0.1
    AN _LOWER: 0.6
    AN ~ ING _: -0.2
    AN ~ OTHER _: 0.2
    AN ~ PRONOUN _: -0.2
    AN ~ SINGULAR _: 0.1
    AN ~ TO _: -0.3
    AN ~ _: 0.7
    AND DETERMINER OTHER _: 0.2
    AND OTHER SINGULAR _: 0.2
    AND OTHER _: -0.1
    AND _ DETERMINER SINGULAR: -0.2
    AND _ NOUN: -0.3
    AND _ OTHER: -0.3
    AND _ RELATOR: 0.4
    AND _ SINGULAR SINGULAR: 0.2
    AND _ TO OTHER: 0.3
    AND _ WITH-S: 0.1
    AND _ WITH-S EDGE: 0.2
    AND _LOWER: -0.4
    AND ~ COPULA _: 0.2
    AND ~ OTHER _: -0.1
    AND ~ TO _: -0.2
    AND ~ WITH-S _: 0.2
    AS DETERMINER SINGULAR _: -0.2
    AS PRONOUN _: -0.2
    AS _ TO: 0.3
    AS _ to: 0.3
    AS ~ AND _: -0.2
    AS ~ PRONOUN _: -0.3
    AUXILIARY NOT _: -0.9
    AUXILIARY NOT _ DETERMINER: -0.3
    AUXILIARY PRONOUN _: -0.5
    AUXILIARY _: -1.3
    AUXILIARY _ DETERMINER: -0.2
    BE NOT _: 0.3
    BE OTHER _: 0.3
    BE PAST _: 0.3
    BE QUANTIFIER _: 0.2
    BE _: 0.6
    BE _LOWER: 0.6
    BE ~ AND _: -0.3
    BE ~ DEMONSTRATIVE _: 0.1
    BE ~ FULL-VERB _: 0.4
    BE ~ NOT _: 0.1
    BE ~ PRONOUN _: -0.5
    BE ~ SINGULAR _: 0.2
    BE ~ THAT _: -0.3
    BE ~ TO _: -0.3
    BE ~ WHO _: -0.5
    BE ~ _: 0.3
    BY ~ COPULA _: -0.2
    BY ~ DETERMINER _: 0.4
    CAPITAL NOUN _: 0.3
    CAPITAL _: 0.2
    CAPITAL _ AN: 0.3
    CAPITAL _ NUMBER: 0.2
    CAPITAL _ PLURAL: -0.3
    CAPITAL _ POSSESSIVE: 0.3
    CAPITAL _ THE: 0.2
    CAPITAL _ TO: 0.3
    CAPITAL _LOWER: 0.2
    CAPITAL ~ AND _: 0.2
    CAPITAL ~ AUXILIARY _: -0.2
    CAPITAL ~ HAVE _: 0.2
    CAPITAL ~ NOT _: -0.3
    CAPITAL ~ SINGULAR _: 0.3
    CAPITAL ~ TO _: -0.2
    CAPITAL ~ WHO _: 0.3
    CAPITAL ~ _: 0.1
    CIRCUMSTANCE COPULA _: -0.2
    CIRCUMSTANCE _ SINGULAR: 0.4
    CONJUNCTION _: 0.4
    CONJUNCTION _LOWER: 0.3
    COPULA CIRCUMSTANCE _: 0.3
    COPULA DEGREE _: 0.6
    COPULA DEMONSTRATIVE _: 0.3
    COPULA DEMONSTRATIVE _ RELATOR: 0.2
    COPULA FULL-VERB TO _: -0.2
    COPULA MODIFIER _ TO: 0.2
    COPULA NOT _: 0.3
    COPULA OTHER _: 0.4
    COPULA _: 1.1
    COPULA _ CIRCUMSTANCE: -0.5
    COPULA _ CIRCUMSTANCE RELATOR: -0.2
    COPULA _ EDGE: 0.5
    COPULA _ EDGE EDGE: 0.5
    COPULA _ OTHER: 0.4
    COPULA _ TO COPULA: 0.2
    COPULA _ TO OTHER: -0.2
    COPULA _ as: 0.4
    COPULA _ if: -0.2
    COPULA _ in: -0.2
    DEGREE _: 0.6
    DEMONSTRATIVE MODIFIER _ EDGE: 0.3
    DEMONSTRATIVE RELATOR DETERMINER _: 0.2
    DEMONSTRATIVE SINGULAR _ RELATOR: 0.3
    DEMONSTRATIVE WITH-S RELATOR _: 0.3
    DEMONSTRATIVE _ RELATOR: 0.1
    DEMONSTRATIVE _ SINGULAR: 0.5
    DETERMINER DEMONSTRATIVE _ SINGULAR: 0.3
    DETERMINER MODIFIER OTHER _: 0.4
    DETERMINER MODIFIER _ RELATOR: -0.3
    DETERMINER NUMBER OTHER _: -0.3
    DETERMINER OTHER PRONOUN _: 0.2
    DETERMINER OTHER _: 0.4
    DETERMINER OTHER _ TO: 0.4
    DETERMINER SINGULAR PAUSE _: 0.3
    DETERMINER SINGULAR _ EDGE: -0.3
    DETERMINER SINGULAR _ OTHER: 0.2
    DETERMINER SINGULAR _ RELATOR: -0.1
    DETERMINER SINGULAR _ SINGULAR: 0.3
    DETERMINER SINGULAR _ TO: 0.4
    DETERMINER WITH-S _ DETERMINER: 0.2
    DETERMINER WITH-S _ TO: -0.2
    DETERMINER _ CIRCUMSTANCE: -0.3
    DETERMINER _ DETERMINER: -0.3
    DETERMINER _ FULL-VERB SINGULAR: 0.2
    DETERMINER _ MODIFIER: 0.3
    DETERMINER _ MODIFIER SINGULAR: 0.3
    DETERMINER _ OTHER: 0.4
    DETERMINER _ OTHER COPULA: 0.2
    DETERMINER _ RELATOR: -0.4
    DETERMINER _ SINGULAR: 0.8
    DETERMINER _ TO: -0.2
    DETERMINER _ WITH-S: 0.5
    DETERMINER _ WITH-S SINGULAR: 0.2
    DETERMINER _ target: 0.2
    DETERMINER _ to: -0.2
    DETERMINER _ use: 0.2
    DO NOT _: -0.6
    DO _: -0.2
    DO _LOWER: -0.2
    DO ~ NOT _: -0.6
    DO ~ PRONOUN _: -0.2
    DO ~ _: -0.5
    EDGE AUXILIARY PRONOUN _: -0.4
    EDGE DEMONSTRATIVE SINGULAR _: 0.3
    EDGE DEMONSTRATIVE WITH-S _: -0.3
    EDGE DEMONSTRATIVE _ DETERMINER: 0.2
    EDGE DETERMINER OTHER _: 0.4
    EDGE DETERMINER SINGULAR _: 0.8
    EDGE DETERMINER _: 0.3
    EDGE EDGE DETERMINER _: 0.3
    EDGE EDGE EDGE _: -0.5
    EDGE EDGE OTHER _: 0.6
    EDGE EDGE PRONOUN _: 0.3
    EDGE EDGE SINGULAR _: 0.3
    EDGE EDGE _: -0.5
    EDGE EDGE _ DETERMINER: -0.2
    EDGE EDGE _ PRONOUN: -0.2
    EDGE ENDS-IN-S _: 0.2
    EDGE ENDS-IN-Y _: 0.2
    EDGE FULL-VERB PRONOUN _: -0.2
    EDGE HAVE PRONOUN _: 0.3
    EDGE HE _: 0.5
    EDGE OTHER OTHER _: 0.1
    EDGE OTHER PAUSE _: 0.3
    EDGE OTHER _: 0.6
    EDGE OTHER _ DETERMINER: 0.2
    EDGE OTHER _ TO: 0.3
    EDGE PLURAL _: -0.2
    EDGE PRONOUN COPULA _: 0.4
    EDGE PRONOUN HAVE _: 0.2
    EDGE PRONOUN _: 0.3
    EDGE PRONOUN _ AND: -0.2
    EDGE PRONOUN _ DETERMINER: 0.4
    EDGE PRONOUN _ MODIFIER: -0.4
    EDGE PRONOUN _ PRONOUN: 0.4
    EDGE PRONOUN _ WITH-S: -0.2
    EDGE SINGULAR SINGULAR _: 0.2
    EDGE SINGULAR _: 0.3
    EDGE THESE _: -0.1
    EDGE THIS _: 0.5
    EDGE WITH-S SINGULAR _: -0.2
    EDGE _: -0.5
    EDGE _ DETERMINER: -0.2
    EDGE _ PLURAL-OR-VERB: 0.2
    EDGE _ PRONOUN: -0.2
    EDGE _LOWER: 0.3
    EDGE ~ AUXILIARY _: -1.0
    EDGE ~ CONJUNCTION _: 0.3
    EDGE ~ COPULA _: 0.5
    EDGE ~ DEMONSTRATIVE _: -0.6
    EDGE ~ DETERMINER _: 0.5
    EDGE ~ HAVE _: 0.5
    EDGE ~ MODIFIER _: 0.4
    EDGE ~ RELATOR _: 0.2
    EDGE ~ THAT _: -0.3
    EDGE ~ TO _: -0.8
    EDGE ~ WITH-S _: -0.7
    EDGE ~ _: 0.2
    ENDS-IN-ATE ~ AND _: -0.1
    ENDS-IN-ATE ~ SINGULAR _: -0.3
    ENDS-IN-NT ~ OTHER _: -0.1
    ENDS-IN-NT ~ SINGULAR _: 0.2
    ENDS-IN-S _ OTHER: -0.2
    ENDS-IN-S _ PREPOSITION: 0.3
    ENDS-IN-S _LOWER: -0.6
    ENDS-IN-S ~ COPULA _: 0.2
    ENDS-IN-S ~ OTHER _: -0.1
    ENDS-IN-S ~ WHO _: -0.2
    ENDS-IN-Y ~ _: 0.2
    FULL-VERB AND _: 0.2
    FULL-VERB DETERMINER MODIFIER _: -0.2
    FULL-VERB DETERMINER OTHER _: -0.2
    FULL-VERB OTHER _: -0.4
    FULL-VERB PRONOUN _: -0.4
    FULL-VERB THAT SINGULAR _: 0.2
    FULL-VERB TO COPULA _: -0.2
    FULL-VERB TO _: -0.3
    FULL-VERB _ on: 0.3
    HAVE COPULA _: 0.4
    HAVE NOT _: 0.4
    HAVE PRONOUN _: 0.4
    HAVE YOU _: 0.3
    HAVE _: 0.8
    HAVE _ DETERMINER: 0.3
    HAVE _LOWER: 0.5
    HAVE ~ COPULA _: 0.4
    HAVE ~ NOT _: 0.4
    HAVE ~ PRONOUN _: 0.3
    HE _: 0.7
    HE _ THE: 0.5
    HE _ TO: -0.1
    HE _LOWER: 0.3
    HE ~ AND _: 0.5
    HE ~ DETERMINER _: -0.3
    HE ~ HAVE _: 0.3
    HE ~ PAUSE _: 0.4
    HE ~ TO _: -0.2
    HE ~ WHO _: 0.2
    HE ~ WITH-S _: -0.2
    HER ~ SINGULAR _: 0.2
    ING DETERMINER SINGULAR _: -0.3
    ING _ WITH-S PAUSE: 0.2
    ING ~ AND _: 0.2
    ING ~ COPULA _: 0.1
    ING ~ TO _: -0.2
    IT WAS _: 0.3
    IT _ AN: -0.3
    IT ~ COPULA _: 0.1
    IT ~ DEMONSTRATIVE _: -0.2
    LET OBJECT _: -0.3
    LET _: -0.3
    LET _LOWER: -0.3
    LET ~ AND _: 0.3
    LET ~ PRONOUN _: -0.5
    LINK ~ AND _: 0.4
    LINK ~ DETERMINER _: -0.2
    MODAL BE _: 0.2
    MODAL NOT _: -0.3
    MODAL _: -1.1
    MODAL _LOWER: -0.8
    MODAL ~ COPULA _: 0.2
    MODAL ~ MODIFIER _: -0.2
    MODAL ~ NOT _: -0.3
    MODAL ~ PRONOUN _: -0.3
    MODAL ~ _: -0.4
    MODIFIER OTHER _ EDGE: 0.1
    MODIFIER PAUSE DETERMINER _: 0.2
    MODIFIER PAUSE _: 0.3
    MODIFIER SINGULAR SINGULAR _: 0.2
    MODIFIER SINGULAR _ RELATOR: 0.3
    MODIFIER SINGULAR _ THAT: -0.2
    NOT-PLURAL ~ AND _: -0.3
    NOUN AND _: -0.3
    NOUN TO _: -0.2
    NOUN _ PREPOSITION: 0.4
    NOUN _ THE: -0.2
    NOUN _ TO: 0.2
    NOUN ~ AND _: -0.2
    NOUN ~ AUXILIARY _: -0.3
    NOUN ~ COPULA _: 0.3
    NOUN ~ DETERMINER _: 0.2
    NOUN ~ NUMBER _: 0.3
    NOUN ~ PAUSE _: -0.1
    NOUN ~ RELATOR _: 0.2
    NOUN ~ TO _: -0.3
    NOUN-OR-VERB PLURAL-OR-VERB _: 0.2
    NOUN-OR-VERB THE _: -0.1
    NOUN-OR-VERB WAS _: -0.1
    NOUN-OR-VERB WHO _: 0.2
    NOUN-OR-VERB _ ING: 0.3
    NOUN-OR-VERB ~ AND _: -0.4
    NOUN-OR-VERB ~ AUXILIARY _: -0.2
    NOUN-OR-VERB ~ COPULA _: 0.1
    NOUN-OR-VERB ~ ING _: 0.1
    NOUN-OR-VERB ~ TO _: -0.3
    NUMBER CAPITAL _: 0.2
    NUMBER COPULA DETERMINER _: 0.2
    NUMBER MODIFIER SINGULAR _: -0.2
    NUMBER NOUN _: -0.3
    NUMBER NUMBER OTHER _: 0.2
    NUMBER OTHER OTHER _: -0.2
    NUMBER PAUSE PRONOUN _: 0.2
    NUMBER SINGULAR _: -0.3
    NUMBER WITH-S PAUSE _: -0.1
    NUMBER ~ COPULA _: 0.3
    NUMBER ~ DETERMINER _: -0.1
    NUMBER ~ PRONOUN _: 0.3
    NUMBER ~ SINGULAR _: 0.1
    NUMBER ~ TO _: -0.2
    NUMBER ~ WITH-S _: 0.3
    NUMBER ~ _: 0.4
    OBJECT _: -0.2
    OBJECT ~ OTHER _: -0.3
    OBJECT ~ _: -0.3
    OF _ OTHER: 0.3
    OF ~ AND _: 0.1
    OF ~ DETERMINER _: -0.1
    OF ~ OTHER _: -0.4
    OF ~ THAT _: -0.3
    ORDINAL NOUN _: -0.2
    ORDINAL ~ COPULA _: 0.2
    ORDINAL ~ _: 0.2
    OTHER AND _ SINGULAR: -0.2
    OTHER CAPITAL _: 0.3
    OTHER COPULA _: 0.4
    OTHER OTHER OTHER _: 0.1
    OTHER OTHER SINGULAR _: 0.2
    OTHER OTHER WITH-S _: -0.3
    OTHER OTHER _ EDGE: -0.2
    OTHER RELATOR WITH-S _: 0.2
    OTHER SINGULAR PAUSE _: 0.3
    OTHER SINGULAR _ OTHER: 0.2
    OTHER TO DETERMINER _: 0.2
    OTHER TO _: -0.2
    OTHER WITH-S PAUSE _: 0.3
    OTHER WITH-S _: 0.3
    OTHER _: 0.2
    OTHER _ CIRCUMSTANCE RELATOR: 0.2
    OTHER _ CONJUNCTION: 0.2
    OTHER _ DETERMINER: 0.2
    OTHER _ DETERMINER SINGULAR: 0.3
    OTHER _ PAUSE ADVERB: 0.4
    OTHER _ PRONOUN EDGE: 0.2
    OTHER _ RELATOR: 0.2
    OTHER _ WITH-S RELATOR: -0.1
    OTHER _ at: 0.2
    OTHER _ his: 0.2
    OTHER _ winds: 0.2
    OTHER _ with: -0.2
    OTHER ~ AND _: -0.2
    OTHER ~ AUXILIARY _: -0.2
    OTHER ~ COPULA _: 0.2
    OTHER ~ DETERMINER _: 0.3
    OTHER ~ HAVE _: 0.1
    OTHER ~ ING _: 0.2
    OTHER ~ MODIFIER _: 0.4
    OTHER ~ RELATOR _: 0.2
    OTHER ~ TO _: -0.2
    PAST AND _: 0.5
    PAST TO _: -0.3
    PAST ~ AND _: 1.1
    PAST ~ AUXILIARY _: -0.2
    PAST ~ CIRCUMSTANCE _: -0.2
    PAST ~ CONJUNCTION _: 0.2
    PAST ~ DETERMINER _: 0.3
    PAST ~ FULL-VERB _: -0.1
    PAST ~ ING _: 0.2
    PAST ~ MODIFIER _: -0.2
    PAST ~ OTHER _: -0.3
    PAST ~ PRONOUN _: 0.2
    PAST ~ SINGULAR _: -0.3
    PAST ~ TO _: -0.6
    PAST ~ _: 0.5
    PAUSE ADJECTIVE _: 0.4
    PAUSE CAPITAL _: 0.5
    PAUSE FULL-VERB DETERMINER _: 0.2
    PAUSE OTHER AND _: -0.3
    PAUSE OTHER PAUSE _: 0.4
    PAUSE OTHER _: 0.3
    PAUSE OTHER _ SINGULAR: 0.2
    PAUSE OTHER _ TO: -0.3
    PAUSE PRONOUN _: 0.2
    PAUSE PRONOUN _ DETERMINER: -0.1
    PAUSE _ BY: 0.3
    PAUSE _ NOUN-OR-VERB: -0.2
    PAUSE _ OF: -0.2
    PAUSE _ OTHER RELATOR: -0.1
    PAUSE _ PREPOSITION: 0.4
    PAUSE _ RELATOR: 0.5
    PAUSE _ RELATOR NUMBER: 0.3
    PAUSE _ SINGULAR: -0.1
    PAUSE _ as: 0.3
    PAUSE _ by: 0.3
    PAUSE _ of: -0.2
    PAUSE ~ AUXILIARY _: -0.2
    PAUSE ~ COPULA _: 0.3
    PAUSE ~ RELATOR _: 0.1
    PAUSE ~ SINGULAR _: 0.3
    PAUSE ~ TO _: -0.3
    PLACE ~ MODIFIER _: 0.3
    PLACE ~ WITH-S _: 0.2
    PLURAL _: -0.3
    PLURAL _ PREPOSITION: 0.2
    PLURAL _LOWER: -0.3
    PLURAL ~ AS _: 0.4
    PLURAL ~ AUXILIARY _: -0.2
    PLURAL ~ COPULA _: 0.3
    PLURAL ~ DEMONSTRATIVE _: -0.2
    PLURAL ~ FULL-VERB _: 0.4
    PLURAL ~ NUMBER _: 0.2
    PLURAL ~ PAUSE _: -0.1
    PLURAL ~ RELATOR _: 0.3
    PLURAL ~ WHO _: -0.4
    PLURAL ~ _: -0.1
    PLURAL-OR-VERB ~ NOT _: 0.2
    PLURAL-OR-VERB ~ PAUSE _: -0.2
    POSSESSIVE _: 0.4
    POSSESSIVE _ CAPITAL: -0.2
    POSSESSIVE _ EDGE: 0.2
    POSSESSIVE ~ _: 0.1
    PREPOSITION NOUN-OR-VERB _: 0.2
    PREPOSITION _ ENDS-IN-S: 0.3
    PREPOSITION _LOWER: 0.1
    PREPOSITION ~ AUXILIARY _: -0.3
    PREPOSITION ~ RELATOR _: 0.1
    PREPOSITION ~ TO _: -0.3
    PREPOSITION ~ WITH-S _: 0.3
    PRONOUN AUXILIARY _: -0.4
    PRONOUN COPULA _: 0.4
    PRONOUN HAVE NOT _: 0.3
    PRONOUN HAVE _: 0.5
    PRONOUN OTHER OTHER _: 0.2
    PRONOUN _ AND: -0.2
    PRONOUN _ AND SINGULAR: -0.2
    PRONOUN _ AS DETERMINER: 0.2
    PRONOUN _ CIRCUMSTANCE DETERMINER: 0.2
    PRONOUN _ DEMONSTRATIVE: 0.3
    PRONOUN _ DETERMINER: 0.3
    PRONOUN _ DETERMINER SINGULAR: 0.4
    PRONOUN _ MODIFIER RELATOR: -0.2
    PRONOUN _ OTHER WITH-S: -0.3
    PRONOUN _ PRONOUN EDGE: -0.3
    PRONOUN _ SINGULAR: -0.1
    PRONOUN _ SINGULAR EDGE: -0.2
    PRONOUN _ THAT DETERMINER: -0.2
    PRONOUN _ TO COPULA: -0.2
    PRONOUN _ TO OTHER: 0.2
    PRONOUN _ TO SINGULAR: -0.2
    PRONOUN _ WITH-S: -0.3
    PRONOUN _ WITH-S EDGE: -0.2
    PRONOUN _ and: -0.2
    PRONOUN _ before: -0.2
    PRONOUN _ the: 0.2
    PRONOUN _ you: -0.2
    QUANTIFIER _ NOUN: 0.3
    QUANTIFIER ~ DETERMINER _: 0.4
    QUANTIFIER ~ FULL-VERB _: -0.2
    QUANTIFIER ~ HAVE _: 0.2
    RELATOR DETERMINER FULL-VERB _: 0.2
    RELATOR DETERMINER _ EDGE: -0.2
    RELATOR DETERMINER _ FULL-VERB: 0.2
    RELATOR DETERMINER _ OTHER: 0.4
    RELATOR DETERMINER _ WITH-S: 0.3
    RELATOR MODIFIER _: -0.2
    RELATOR OTHER _ DETERMINER: 0.2
    RELATOR PRONOUN _: -0.1
    RELATOR SINGULAR PAUSE _: -0.1
    RELATOR SINGULAR _ DETERMINER: -0.2
    RELATOR WITH-S _ RELATOR: 0.2
    RELATOR _: 0.2
    RELATOR _ OTHER: 0.5
    RELATOR _ OTHER SINGULAR: 0.2
    RELATOR _ RELATOR: -0.4
    RELATOR _ SINGULAR: 0.5
    RELATOR _ SINGULAR PAUSE: 0.2
    RELATOR _ WITH-S: 0.6
    SINGULAR AUXILIARY NOT _: -0.3
    SINGULAR AUXILIARY _: -0.2
    SINGULAR DETERMINER _ ADVERB: 0.3
    SINGULAR ING _: 0.2
    SINGULAR OTHER MODIFIER _: 0.2
    SINGULAR OTHER OTHER _: 0.3
    SINGULAR PAUSE _ RELATOR: 0.2
    SINGULAR RELATOR PRONOUN _: -0.1
    SINGULAR SINGULAR AND _: 0.2
    SINGULAR THAT _: 0.4
    SINGULAR TO _: -0.2
    SINGULAR WITH-S _ EDGE: 0.2
    SINGULAR WITH-S _ WITH-S: -0.3
    SINGULAR _: 0.6
    SINGULAR _ AND SINGULAR: 0.1
    SINGULAR _ CIRCUMSTANCE: 0.3
    SINGULAR _ DEMONSTRATIVE: 0.2
    SINGULAR _ RELATOR MODIFIER: 0.3
    SINGULAR _ RELATOR NUMBER: -0.2
    SINGULAR _ SINGULAR RELATOR: 0.3
    SINGULAR _ TO: 0.4
    SINGULAR _ TO FULL-VERB: -0.2
    SINGULAR _ WITH-S: -0.3
    SINGULAR _ by: 0.3
    SINGULAR _ for: -0.1
    SINGULAR _ to: 0.4
    SINGULAR _ with: 0.4
    THAT _: -0.2
    THAT _LOWER: -0.2
    THAT ~ AUXILIARY _: -0.2
    THAT ~ DEMONSTRATIVE _: -0.3
    THE ENDS-IN-S _: -0.2
    THE OTHER _: 0.4
    THE _ OTHER: 0.4
    THE _ PLURAL: 0.3
    THE _LOWER: 0.5
    THE ~ AUXILIARY _: -0.2
    THE ~ COPULA _: 0.3
    THE ~ DEMONSTRATIVE _: 0.1
    THE ~ DETERMINER _: 0.3
    THE ~ ENDS-IN-ATE _: 0.1
    THE ~ FULL-VERB _: 0.1
    THE ~ NOT _: -0.3
    THE ~ TO _: -0.2
    THE ~ WHO _: 0.2
    THE ~ _: 0.1
    THESE ~ OTHER _: -0.2
    THIS ~ PAUSE _: 0.2
    TO DETERMINER _ EDGE: 0.3
    TO OTHER AND _: -0.2
    TO OTHER _: -0.2
    TO POSSESSIVE _: 0.2
    TO _: -1.2
    TO _ DETERMINER: -0.3
    TO _ OTHER: -0.2
    TO _ PREPOSITION: -0.2
    TO _ RELATOR: -0.3
    TO _ THE: -0.1
    TO _ WITH-S EDGE: 0.3
    TO _ the: -0.1
    TO _LOWER: -0.8
    TO ~ AND _: -0.9
    TO ~ DETERMINER _: 0.4
    TO ~ FULL-VERB _: -0.2
    TO ~ RELATOR _: 0.3
    TO ~ WITH-S _: 0.3
    TO ~ _: -0.3
    VERB AND _: -0.3
    VERB ~ AND _: -0.7
    VERB ~ DETERMINER _: 0.2
    VERB ~ RELATOR _: 0.3
    VERB ~ _: -0.4
    VERB-S ~ AND _: -0.3
    VERB-S ~ DETERMINER _: 0.2
    VERB-S ~ PRONOUN _: -0.2
    VERB-S ~ _: -0.4
    WAS _: 0.6
    WAS _ EDGE: 0.1
    WAS _ PARTICLE: -0.2
    WAS _LOWER: 0.4
    WAS ~ CONJUNCTION _: 0.2
    WAS ~ DEMONSTRATIVE _: 0.1
    WAS ~ TO _: -0.4
    WAS ~ WHO _: 0.2
    WAS ~ _: 0.6
    WE _ AND: -0.2
    WE _ IT: 0.4
    WE _ NOUN-OR-VERB: -0.2
    WE _ POSSESSIVE: 0.2
    WE _ YOU: -0.2
    WE _LOWER: -0.5
    WE ~ AND _: -0.4
    WE ~ COPULA _: 0.4
    WE ~ HAVE _: 0.3
    WE ~ _: -0.2
    WH ~ COPULA _: 0.3
    WH ~ _: -0.2
    WHO ~ COPULA _: 0.2
    WITH-S AUXILIARY _: -0.3
    WITH-S FULL-VERB _: -0.1
    WITH-S HAVE _: 0.2
    WITH-S _ DEMONSTRATIVE WITH-S: 0.1
    WITH-S _ DETERMINER: 0.1
    WITH-S _ DETERMINER NUMBER: -0.2
    WITH-S _ DETERMINER WITH-S: 0.2
    WITH-S _ OTHER WITH-S: -0.2
    WITH-S _ RELATOR: 0.3
    WITH-S _ SINGULAR: -0.4
    WITH-S _ TO FULL-VERB: 0.3
    WITH-S _ TO OTHER: -0.1
    WITH-S _ WITH-S: -0.3
    WITH-S _ include: 0.2
    WITH-S _ on: 0.4
    WITH-S _ their: 0.2
    YOU _: -0.6
    YOU _ EDGE: -0.2
    YOU _LOWER: -0.4
    _ ADJECTIVE ENDS-IN-S: 0.4
    _ ADJECTIVE NOUN-OR-VERB: -0.3
    _ ADVERB FULL-VERB: -0.2
    _ ADVERB RELATOR: 0.2
    _ AN NOUN: -0.1
    _ AN NUMBER: 0.1
    _ AND: -0.4
    _ AND FULL-VERB: 0.5
    _ AND NOUN-OR-VERB: -0.3
    _ AND OTHER: -0.3
    _ AND PAST: 0.8
    _ AND SINGULAR: -0.4
    _ AND VERB: -0.3
    _ AS AN: 0.2
    _ AUXILIARY: -0.4
    _ BY: 0.7
    _ BY ING: -0.2
    _ BY PLURAL: 0.3
    _ BY THE: 0.3
    _ CIRCUMSTANCE DETERMINER: 0.4
    _ COPULA OTHER: 0.2
    _ DEMONSTRATIVE WITH-S: 0.2
    _ DETERMINER ADVERB: 0.4
    _ DETERMINER DETERMINER: 0.2
    _ DETERMINER MODIFIER: -0.1
    _ ENDS-IN-ATE ENDS-IN-S: 0.2
    _ ENDS-IN-S AND: 0.1
    _ ENDS-IN-Y: 0.4
    _ FULL-VERB OTHER: 0.3
    _ ING AND: 0.2
    _ ING PRONOUN: 0.2
    _ MODAL: -0.4
    _ NOUN: 0.1
    _ NOUN NOUN: 0.2
    _ NOUN OF: 0.2
    _ NOUN PREPOSITION: -0.3
    _ NOUN-OR-VERB EDGE: -0.3
    _ NOUN-OR-VERB OF: 0.3
    _ OF: -0.2
    _ OF CAPITAL: -0.3
    _ OF THE: -0.3
    _ OTHER: 0.3
    _ OTHER NOUN: 0.3
    _ OTHER SINGULAR: 0.5
    _ PARTICLE POSSESSIVE: 0.2
    _ PARTICLE THAT: -0.3
    _ PAUSE ADJECTIVE: 0.3
    _ PAUSE DETERMINER: -0.2
    _ PAUSE PRONOUN: 0.4
    _ PAUSE THE: -0.1
    _ PAUSE WE: 0.3
    _ PLURAL VERB: 0.3
    _ PLURAL-OR-VERB: 0.3
    _ PLURAL-OR-VERB BE: 0.3
    _ PLURAL-OR-VERB EDGE: 0.2
    _ POSSESSIVE NOUN: 0.3
    _ PREPOSITION ENDS-IN-Y: 0.2
    _ PRONOUN: -0.4
    _ PRONOUN RELATOR: 0.4
    _ PRONOUN TO: -0.2
    _ QUANTIFIER: -0.5
    _ RELATOR: 0.5
    _ RELATOR ING: -0.2
    _ RELATOR OTHER: 0.1
    _ RELATOR PRONOUN: 0.2
    _ SINGULAR: 0.1
    _ SINGULAR EDGE: -0.3
    _ THAT COPULA: -0.2
    _ THAT FULL-VERB: -0.2
    _ THAT PRONOUN: 0.4
    _ THE ADJECTIVE: -0.2
    _ THE NOUN-OR-VERB: 0.3
    _ THE NUMBER: -0.2
    _ THESE: 0.1
    _ TIME: -0.3
    _ TO AN: 0.4
    _ TO CAPITAL: 0.3
    _ TO HAVE: 0.3
    _ TO ING: 0.3
    _ TO LINK: -0.2
    _ TO NOUN-OR-VERB: 0.1
    _ TO NUMBER: 0.3
    _ VERB: 0.4
    _ WHO: -0.2
    _ WITH-S: 0.4
    _ WITH-S COPULA: 0.3
    _ WITH-S DETERMINER: -0.2
    _ WITH-S FULL-VERB: 0.1
    _ WITH-S ING: 0.3
    _ WITH-S PAUSE: 0.2
    _ WITH-S RELATOR: 0.5
    _ WITH-S TO: -0.3
    _ YOU: -0.3
    _ a: -0.3
    _ as: 0.2
    _ between: -0.3
    _ by: 0.7
    _ edition: 0.2
    _ enough: -0.3
    _ for: -0.1
    _ forward: -0.3
    _ fresh: -0.2
    _ from: -0.2
    _ group: 0.2
    _ if: -0.2
    _ into: 0.1
    _ lives: -0.2
    _ many: 0.2
    _ moderate: 0.2
    _ of: -0.2
    _ off: 0.2
    _ old: -0.5
    _ on: 0.5
    _ out: 0.3
    _ people: 0.1
    _ permit: -0.2
    _ polish: -0.3
    _ products: 0.2
    _ such: -0.2
    _ target: 0.2
    _ than: -0.3
    _ windows: 0.2
    _ you: -0.3
    _ ~ AND: -0.2
    _ ~ CAPITAL: 0.4
    _ ~ EDGE: -0.2
    _ ~ ENDS-IN-ATE: -0.2
    _ ~ ENDS-IN-S: -0.1
    _ ~ HE: -0.1
    _ ~ NOT: 0.2
    _ ~ NOT-PLURAL: 0.2
    _ ~ NUMBER: 0.9
    _ ~ OBJECT: -0.2
    _ ~ ORDINAL: 0.5
    _ ~ PAST: 0.6
    _ ~ PLURAL: -0.1
    _ ~ QUANTIFIER: -0.1
    _ ~ THAT: -0.3
    _ ~ TIME: 0.2
    _ ~ TO: 0.2
    _ ~ VERB-S: -0.7
    _ ~ WAS: 0.6
    _ ~ WE: -0.3
    _ ~ WH: -0.2
    _ ~ WHO: -0.1
    _CAPITAL: -0.4
    _JOINED: 0.9
    _JOINS: -0.2
    _LOWER: 0.2
    a OTHER _: 0.4
    a _: 0.3
    a _ ENDS-IN-ATE: 0.2
    a _ OTHER: 0.2
    an ENDS-IN-ATE _: -0.3
    an _: 0.3
    an _ OTHER: 0.2
    and OTHER _: -0.2
    and _ WITH-S: 0.1
    anti _: -0.2
    any MODIFIER _: 0.3
    are NOT _: 0.2
    as PRONOUN _: -0.2
    as _: 0.6
    as _ TO: 0.3
    b _: -0.2
    band _: 0.2
    be _: 0.5
    best _: 0.4
    both _: 0.2
    can _: -0.3
    company _: 0.3
    conglomerate _: 0.3
    contest _: 0.2
    contest _ RELATOR: 0.2
    convict _: -0.2
    did NOT _: -0.3
    district _: 0.3
    double _: 0.3
    for _: -0.4
    force _: 0.2
    four _: -0.3
    had NOT _: 0.2
    has _: 0.4
    have PRONOUN _: 0.3
    have _: 0.1
    he _: 0.5
    his _ EDGE: 0.3
    house _: 0.2
    i _ SINGULAR: -0.3
    in DETERMINER _: -0.3
    increase DETERMINER _: 0.3
    information _: 0.2
    information _ RELATOR: 0.2
    is SINGULAR _: 0.2
    is _: 0.2
    is _ CIRCUMSTANCE: -0.4
    is _ TO: 0.3
    it COPULA _: 0.1
    it _ WITH-S: -0.2
    king _: 0.2
    label _: 0.2
    live _ RELATOR: -0.1
    long _: 0.2
    more _: 0.2
    most _: 0.3
    most _ RELATOR: 0.2
    mother _: 0.2
    much _: 0.2
    numbers _: 0.2
    once _: 0.5
    or _ EDGE: 0.3
    other WITH-S _: 0.2
    path _: 0.3
    phones COPULA _: 0.2
    plant _: -0.2
    player _: -0.2
    polish _: 0.2
    polish _ EDGE: 0.3
    produce _: 0.2
    school _: -0.2
    self _: 0.2
    she _: 0.2
    she _ DETERMINER: 0.2
    she _ TO: -0.3
    single OTHER _: 0.2
    studio _: -0.2
    syndicate _: 0.3
    tear _: 0.3
    tear _ EDGE: 0.2
    that _: -0.2
    the _ MODIFIER: 0.3
    the _ OTHER: 0.2
    the _ SINGULAR: 0.2
    the _ WITH-S: 0.3
    there COPULA _: -0.3
    these _: -0.2
    they _ AND: -0.2
    they _ RELATOR: -0.2
    this _ DETERMINER: 0.3
    three _: 0.2
    to OTHER _: -0.2
    to _: -1.2
    to _ DETERMINER: -0.3
    to _ OTHER: -0.2
    to _ RELATOR: -0.3
    video _: -0.2
    was _: 0.3
    was _ TO: 0.3
    we _ PRONOUN: 0.2
    well _: 0.6
    when OTHER _: 0.2
    when _: 0.2
    which _: -0.3
    white _: 0.2
    wind _: 0.3
    wind _ AND: 0.2
    winds _: 0.4
    with _: 0.4
    with _ WITH-S: 0.3
    you _: -0.6
    you _ EDGE: -0.2
  pasty/adjective:
    AND _: 0.3
    AND ~ DETERMINER _: 0.3
    AND ~ _: 0.4
    BE ~ _: 0.4
    CONJUNCTION ~ _: 0.4
    DETERMINER _: -0.3
    DETERMINER _ OTHER: -0.1
    EDGE ~ DETERMINER _: -0.2
    ENDS-IN-Y ~ _: 0.6
    POSSESSIVE ~ _: -0.2
    THE _: -0.2
    TO ~ _: -0.2
    _: -0.5
    _ ~ AND: -0.3
    _ ~ AS: 0.3
    _ ~ CAPITAL: -0.3
    _ ~ EDGE: -0.1
    _ ~ PLURAL: 0.4
    the _: -0.2
  pasty/noun:
    AND _: -0.3
    AND ~ DETERMINER _: -0.3
    AND ~ _: -0.4
    BE ~ _: -0.4
    CONJUNCTION ~ _: -0.4
    DETERMINER _: 0.3
    DETERMINER _ OTHER: 0.1
    EDGE ~ DETERMINER _: 0.2
    ENDS-IN-Y ~ _: -0.6
    POSSESSIVE ~ _: 0.2
    THE _: 0.2
    TO ~ _: 0.2
    _: 0.5
    _ ~ AND: 0.3
    _ ~ AS: -0.3
    _ ~ CAPITAL: 0.3
    _ ~ EDGE: 0.1
    _ ~ PLURAL: -0.4
    the _: 0.2
  perfect/adjective:
    _: 0.8
  perfect/verb:
    _: -0.8
  perfume/noun:
    _: 0.1
  perfume/verb:
    _: -0.1
  permit/noun:
    AUXILIARY DEMONSTRATIVE _: -0.2
    AUXILIARY DEMONSTRATIVE _ ING: -0.2
    DEMONSTRATIVE _ ING: -0.2
    DEMONSTRATIVE _ ING EDGE: -0.2
    DEMONSTRATIVE _ parking: -0.2
    DO THIS _: -0.2
    DO ~ DEMONSTRATIVE _: -0.2
    DO ~ _: -0.1
    EDGE AUXILIARY DEMONSTRATIVE _: -0.2
    PLURAL _: -0.4
    SINGULAR _: 0.3
    THIS _ ING: -0.2
    WITH-S _: -0.4
    _: -0.6
    _ ING: -0.2
    _ ING EDGE: -0.2
    _ parking: -0.2
    _ ~ EDGE: -0.1
    does DEMONSTRATIVE _: -0.2
    this _ ING: -0.2
  permit/verb:
    AUXILIARY DEMONSTRATIVE _: 0.2
    AUXILIARY DEMONSTRATIVE _ ING: 0.2
    DEMONSTRATIVE _ ING: 0.2
    DEMONSTRATIVE _ ING EDGE: 0.2
    DEMONSTRATIVE _ parking: 0.2
    DO THIS _: 0.2
    DO ~ DEMONSTRATIVE _: 0.2
    DO ~ _: 0.1
    EDGE AUXILIARY DEMONSTRATIVE _: 0.2
    PLURAL _: 0.4
    SINGULAR _: -0.3
    THIS _ ING: 0.2
    WITH-S _: 0.4
    _: 0.6
    _ ING: 0.2
    _ ING EDGE: 0.2
    _ parking: 0.2
    _ ~ EDGE: 0.1
    does DEMONSTRATIVE _: 0.2
    this _ ING: 0.2
  permits/noun:
    EDGE ~ SINGULAR _: -0.4
    SINGULAR _: -0.4
    _: -0.6
  permits/verb:
    EDGE ~ SINGULAR _: 0.4
    SINGULAR _: 0.4
    _: 0.6
  pervert/noun:
    DETERMINER SINGULAR _: -0.2
    DETERMINER SINGULAR _ COPULA: -0.2
    EDGE DETERMINER SINGULAR _: -0.2
    EDGE ~ SINGULAR _: -0.2
    NOUN _: -0.2
    NOUN _ BE: -0.2
    SINGULAR _: -0.2
    SINGULAR _ COPULA: -0.2
    SINGULAR _ COPULA DEMONSTRATIVE: -0.2
    SINGULAR _ is: -0.2
    THE NOUN _: -0.2
    THE ~ SINGULAR _: -0.2
    _: -0.1
    _ BE QUANTIFIER: -0.2
    _ COPULA DEMONSTRATIVE: -0.2
    _ ~ AS: -0.2
    _ ~ NOUN: -0.2
    _ ~ PREPOSITION: -0.3
    the SINGULAR _: -0.2
    verb _: -0.2
    verb _ COPULA: -0.2
  pervert/verb:
    DETERMINER SINGULAR _: 0.2
    DETERMINER SINGULAR _ COPULA: 0.2
    EDGE DETERMINER SINGULAR _: 0.2
    EDGE ~ SINGULAR _: 0.2
    NOUN _: 0.2
    NOUN _ BE: 0.2
    SINGULAR _: 0.2
    SINGULAR _ COPULA: 0.2
    SINGULAR _ COPULA DEMONSTRATIVE: 0.2
    SINGULAR _ is: 0.2
    THE NOUN _: 0.2
    THE ~ SINGULAR _: 0.2
    _: 0.1
    _ BE QUANTIFIER: 0.2
    _ COPULA DEMONSTRATIVE: 0.2
    _ ~ AS: 0.2
    _ ~ NOUN: 0.2
    _ ~ PREPOSITION: 0.3
    the SINGULAR _: 0.2
    verb _: 0.2
    verb _ COPULA: 0.2
  pigment/noun:
    _: 0.7
  pigment/verb:
    _: -0.7
  plural:
    ADJECTIVE PAUSE _: -0.2
    ADJECTIVE THE _: 0.4
    ADJECTIVE _: 0.3
    ADJECTIVE _ NOUN: -0.2
    ADJECTIVE ~ PAUSE _: -0.3
    AGENT _LOWER: 0.2
    AGENT ~ FULL-VERB _: 0.2
    AGENT ~ OTHER _: 0.4
    AN ADJECTIVE _: -0.8
    AN CAPITAL _: -0.2
    AN ENDS-IN-ATE _: -0.5
    AN ING _: -0.2
    AN NOUN _: -0.3
    AN NUMBER _: -0.1
    AN OTHER _: -0.3
    AN PAST _: -0.3
    AN THESE _: 0.2
    AN _: -1.0
    AN _ EDGE: -0.2
    AN _ OF: -0.2
    AN _ PREPOSITION: -0.2
    AN _LOWER: -0.8
    AN ~ DEMONSTRATIVE _: 0.4
    AN ~ DETERMINER _: 0.4
    AN ~ ENDS-IN-ATE _: -0.4
    AN ~ FULL-VERB _: -0.2
    AN ~ ING _: -0.2
    AN ~ OTHER _: -0.3
    AN ~ PAUSE _: 0.2
    AN ~ RELATOR _: 0.6
    AN ~ SINGULAR _: -0.5
    AN ~ _: -0.6
    AND ADJECTIVE _: -0.1
    AND CAPITAL _: 0.3
    AND DEMONSTRATIVE _: 0.1
    AND DETERMINER _ FULL-VERB: 0.2
    AND PAST _: 0.3
    AND QUANTIFIER _: 0.2
    AND SINGULAR _ RELATOR: -0.2
    AND _: -0.6
    AND _ BE: -0.2
    AND _ RELATOR MODIFIER: 0.1
    AND _ WITH-S: -0.2
    AND ~ SINGULAR _: 0.4
    AS ~ RELATOR _: -0.2
    AUXILIARY OTHER _: 0.2
    AUXILIARY OTHER _ EDGE: 0.2
    BE ADJECTIVE _: -0.2
    BE QUANTIFIER _: -0.2
    BE THE _: -0.2
    BE ~ NUMBER _: 0.2
    BE ~ WITH-S _: -0.2
    BY _ PREPOSITION: 0.2
    BY ~ OTHER _: 0.2
    CAPITAL ADJECTIVE _: -0.3
    CAPITAL _ AND: 0.2
    CAPITAL _ NOUN: 0.2
    CAPITAL _ WAS: 0.2
    CAPITAL ~ AND _: 0.1
    CAPITAL ~ ENDS-IN-ATE _: 0.3
    CIRCUMSTANCE COPULA _: 0.2
    CIRCUMSTANCE COPULA _ RELATOR: 0.2
    CIRCUMSTANCE RELATOR DETERMINER _: -0.1
    CONJUNCTION ~ FULL-VERB _: -0.2
    CONJUNCTION ~ MODIFIER _: 0.2
    CONJUNCTION ~ PAUSE _: 0.2
    COPULA DEMONSTRATIVE _: -0.3
    COPULA DETERMINER ENDS-IN-ATE _: -0.2
    COPULA DETERMINER MODIFIER _: -0.3
    COPULA DETERMINER OTHER _: -0.2
    COPULA DETERMINER _: -0.3
    COPULA DETERMINER _ RELATOR: -0.3
    COPULA FULL-VERB RELATOR _: 0.2
    COPULA FULL-VERB TO _: 0.2
    COPULA FULL-VERB _: -0.3
    COPULA MODIFIER _: -0.3
    COPULA _ with: 0.1
    DEMONSTRATIVE DEMONSTRATIVE _: 0.2
    DEMONSTRATIVE DETERMINER _: 0.2
    DEMONSTRATIVE MODIFIER _: 0.3
    DEMONSTRATIVE OTHER OTHER _: 0.2
    DEMONSTRATIVE OTHER _: 0.4
    DEMONSTRATIVE RELATOR DETERMINER _: 0.3
    DEMONSTRATIVE SINGULAR _: 0.2
    DEMONSTRATIVE WITH-S RELATOR _: -0.3
    DEMONSTRATIVE _: 0.2
    DEMONSTRATIVE _ OTHER: 0.2
    DEMONSTRATIVE _ RELATOR: 0.2
    DEMONSTRATIVE _ RELATOR MODIFIER: -0.2
    DEMONSTRATIVE _ SINGULAR DETERMINER: 0.2
    DEMONSTRATIVE _ WITH-S: -0.5
    DEMONSTRATIVE _ live: 0.2
    DETERMINER ENDS-IN-ATE _: -0.2
    DETERMINER ENDS-IN-ATE _ COPULA: 0.2
    DETERMINER ENDS-IN-ATE _ RELATOR: -0.2
    DETERMINER ENDS-IN-NT _: -0.1
    DETERMINER FULL-VERB SINGULAR _: -0.2
    DETERMINER FULL-VERB _: -0.4
    DETERMINER ING SINGULAR _: -0.2
    DETERMINER ING _ RELATOR: -0.3
    DETERMINER ING _ SINGULAR: 0.2
    DETERMINER MODIFIER ENDS-IN-ATE _: -0.4
    DETERMINER MODIFIER MODIFIER _: -0.4
    DETERMINER MODIFIER OTHER _: -0.4
    DETERMINER MODIFIER SINGULAR _: -0.7
    DETERMINER MODIFIER _: -0.9
    DETERMINER MODIFIER _ EDGE: -0.2
    DETERMINER MODIFIER _ OTHER: 0.3
    DETERMINER MODIFIER _ PAUSE: -0.1
    DETERMINER MODIFIER _ RELATOR: -0.2
    DETERMINER NUMBER NUMBER _: -0.4
    DETERMINER NUMBER OTHER _: -0.2
    DETERMINER OTHER MODIFIER _: -0.3
    DETERMINER OTHER OTHER _: -0.5
    DETERMINER OTHER RELATOR _: -0.1
    DETERMINER OTHER SINGULAR _: -0.7
    DETERMINER OTHER _: -0.7
    DETERMINER OTHER _ COPULA: 0.2
    DETERMINER OTHER _ EDGE: -0.1
    DETERMINER OTHER _ RELATOR: -0.4
    DETERMINER OTHER _ SINGULAR: 0.3
    DETERMINER SINGULAR SINGULAR _: -0.6
    DETERMINER SINGULAR _: -0.9
    DETERMINER SINGULAR _ RELATOR: -0.1
    DETERMINER SINGULAR _ TO: -0.2
    DETERMINER WITH-S AND _: 0.3
    DETERMINER WITH-S _: -0.2
    DETERMINER _: -0.7
    DETERMINER _ AUXILIARY: -0.3
    DETERMINER _ AUXILIARY NOT: 0.2
    DETERMINER _ COPULA AS: 0.2
    DETERMINER _ COPULA FULL-VERB: -0.2
    DETERMINER _ FULL-VERB DETERMINER: -0.3
    DETERMINER _ FULL-VERB OTHER: 0.1
    DETERMINER _ ING DETERMINER: 0.2
    DETERMINER _ OTHER CIRCUMSTANCE: 0.3
    DETERMINER _ OTHER EDGE: -0.2
    DETERMINER _ OTHER RELATOR: 0.3
    DETERMINER _ PAUSE ING: 0.1
    DETERMINER _ RELATOR: -0.2
    DETERMINER _ RELATOR DETERMINER: 0.2
    DETERMINER _ RELATOR NUMBER: -0.2
    DETERMINER _ SINGULAR TO: 0.2
    DETERMINER _ WHO OTHER: 0.2
    DETERMINER _ WITH-S: -0.2
    DETERMINER _ are: 0.7
    DETERMINER _ at: 0.3
    DETERMINER _ close: 0.4
    DETERMINER _ for: -0.2
    DETERMINER _ has: -0.2
    DETERMINER _ have: 0.2
    DETERMINER _ is: -0.4
    DETERMINER _ live: 0.5
    DETERMINER _ nestle: 0.3
    DETERMINER _ object: 0.3
    DETERMINER _ read: -0.2
    DETERMINER _ tax: 0.2
    DETERMINER _ was: -0.3
    DETERMINER _ were: 0.5
    DETERMINER _ who: 0.2
    DETERMINER _ wind: 0.3
    DETERMINER _ wound: -0.2
    DO ~ OTHER _: -0.3
    DO ~ _: -0.2
    EDGE ADJECTIVE _: 0.2
    EDGE CIRCUMSTANCE COPULA _: 0.2
    EDGE DEMONSTRATIVE MODIFIER _: 0.2
    EDGE DEMONSTRATIVE _ OTHER: 0.3
    EDGE DEMONSTRATIVE _ SINGULAR: 0.2
    EDGE DETERMINER ING _: -0.3
    EDGE DETERMINER _ OTHER: 0.3
    EDGE DETERMINER _ PAUSE: -0.2
    EDGE DETERMINER _ SINGULAR: 0.4
    EDGE DETERMINER _ WITH-S: -0.1
    EDGE EDGE EDGE _: 0.1
    EDGE EDGE MODIFIER _: 0.1
    EDGE EDGE PAUSE _: 0.2
    EDGE EDGE RELATOR _: -0.3
    EDGE EDGE THAT _: -0.4
    EDGE EDGE _: 0.1
    EDGE EDGE _ OTHER: 0.2
    EDGE EDGE _ SINGULAR: 0.3
    EDGE ING DETERMINER _: -0.2
    EDGE MODIFIER DETERMINER _: 0.5
    EDGE MODIFIER _: 0.1
    EDGE MODIFIER _ OTHER: 0.2
    EDGE MODIFIER _ TO: 0.2
    EDGE NOUN _: 0.3
    EDGE OTHER DETERMINER _: -0.1
    EDGE OTHER _ COPULA: 0.2
    EDGE PAST _: 0.2
    EDGE PAUSE _: 0.2
    EDGE PRONOUN OTHER _: -0.1
    EDGE PRONOUN SINGULAR _: -0.2
    EDGE QUANTIFIER _: 0.3
    EDGE RELATOR DEMONSTRATIVE _: 0.2
    EDGE RELATOR _: -0.3
    EDGE RELATOR _ PAUSE: -0.3
    EDGE SINGULAR DETERMINER _: -0.3
    EDGE SINGULAR _ AUXILIARY: 0.2
    EDGE THAT _: -0.4
    EDGE THE _: 0.2
    EDGE THIS _: -0.3
    EDGE _: 0.1
    EDGE _ NOUN-OR-VERB: 0.4
    EDGE _ OTHER: 0.2
    EDGE _ OTHER RELATOR: 0.2
    EDGE _ SINGULAR: 0.3
    EDGE ~ DEMONSTRATIVE _: 0.1
    EDGE ~ DETERMINER _: -0.2
    EDGE ~ OTHER _: -0.1
    EDGE ~ WH _: 0.2
    ENDS-IN-ATE OTHER _: 0.3
    ENDS-IN-ATE POSSESSIVE _: -0.2
    ENDS-IN-ATE PREPOSITION _: -0.2
    ENDS-IN-ATE RELATOR _: -0.3
    ENDS-IN-ATE THE _: 0.2
    ENDS-IN-ATE _ OF: -0.2
    ENDS-IN-ATE _ of: -0.2
    ENDS-IN-ATE ~ DEMONSTRATIVE _: 0.1
    ENDS-IN-NT ~ _: -0.1
    ENDS-IN-S AND _: 0.2
    ENDS-IN-S PAUSE _: 0.1
    ENDS-IN-S ~ AND _: 0.2
    ENDS-IN-S ~ HAVE _: 0.2
    ENDS-IN-S ~ ING _: 0.4
    ENDS-IN-Y OTHER _: 0.3
    ENDS-IN-Y ~ ING _: -0.1
    ENDS-IN-Y ~ RELATOR _: 0.1
    ENDS-IN-Y ~ _: -0.2
    FULL-VERB DETERMINER OTHER _: -0.2
    FULL-VERB DETERMINER SINGULAR _: -0.1
    FULL-VERB DETERMINER _: -0.2
    FULL-VERB DETERMINER _ AND: -0.1
    FULL-VERB DETERMINER _ TO: 0.2
    FULL-VERB ENDS-IN-NT RELATOR _: 0.2
    FULL-VERB ING _: 0.2
    FULL-VERB NUMBER OTHER _: 0.3
    FULL-VERB OTHER _ EDGE: -0.3
    FULL-VERB PAUSE DETERMINER _: 0.3
    FULL-VERB RELATOR DEMONSTRATIVE _: -0.2
    FULL-VERB RELATOR DETERMINER _: -0.3
    FULL-VERB RELATOR OTHER _: 0.2
    FULL-VERB RELATOR RELATOR _: 0.2
    FULL-VERB RELATOR _ PAUSE: 0.2
    FULL-VERB SINGULAR _ RELATOR: -0.2
    FULL-VERB TO _ RELATOR: 0.3
    FULL-VERB WITH-S RELATOR _: 0.3
    FULL-VERB _ OTHER: -0.2
    FULL-VERB _ RELATOR MODIFIER: 0.2
    FULL-VERB _ RELATOR WITH-S: 0.2
    FULL-VERB _ TO DETERMINER: -0.2
    FULL-VERB _ TO ENDS-IN-ATE: 0.2
    FULL-VERB _ in: -0.2
    HAVE FULL-VERB _ EDGE: 0.2
    HAVE ~ NUMBER _: 0.2
    HAVE ~ _: 0.2
    HE _LOWER: 0.2
    HE ~ ING _: 0.2
    HE ~ NUMBER _: 0.2
    HE ~ PAUSE _: -0.2
    HE ~ SINGULAR _: -0.2
    HE ~ WITH-S _: -0.2
    HE ~ _: -0.4
    HER ~ DETERMINER _: 0.2
    HER ~ SINGULAR _: -0.2
    ING PAUSE _: -0.2
    ING SINGULAR SINGULAR _: 0.2
    ING SINGULAR _: -0.2
    ING _ SINGULAR EDGE: 0.2
    ING ~ DEMONSTRATIVE _: 0.3
    ING ~ DETERMINER _: -0.1
    ING ~ MODIFIER _: -0.1
    ING ~ SINGULAR _: 0.3
    IT ~ AND _: 0.2
    IT ~ MODIFIER _: -0.4
    LET ~ RELATOR _: 0.2
    LINK _: -0.2
    LINK _LOWER: -0.2
    MODAL OTHER _: 0.2
    MODAL ~ AND _: 0.2
    MODIFIER DETERMINER _: 0.4
    MODIFIER DETERMINER _ EDGE: 0.4
    MODIFIER OTHER RELATOR _: 0.2
    MODIFIER SINGULAR AND _: -0.2
    MODIFIER SINGULAR WITH-S _: 0.1
    MODIFIER SINGULAR _ PAUSE: -0.2
    MODIFIER SINGULAR _ WITH-S: 0.2
    MODIFIER TO OTHER _: 0.1
    MODIFIER _ OTHER EDGE: 0.3
    MODIFIER _ PAUSE SINGULAR: -0.2
    MODIFIER _ SINGULAR: -0.4
    MODIFIER _ tear: 0.2
    MODIFIER _ was: -0.2
    MODIFIER _ were: 0.1
    NOT _: -0.2
    NOT _LOWER: -0.2
    NOT-PLURAL ~ ING _: -0.2
    NOT-PLURAL ~ OTHER _: -0.2
    NOT-PLURAL ~ _: -0.3
    NOUN AND _: -0.2
    NOUN OF _: -0.4
    NOUN OTHER _: -0.2
    NOUN PAST _: -0.2
    NOUN _ ADVERB: 0.1
    NOUN _ ING: -0.2
    NOUN _ NOUN: -0.2
    NOUN _LOWER: 0.2
    NOUN ~ PAUSE _: -0.2
    NOUN ~ WH _: 0.2
    NOUN-OR-VERB OF _: 0.2
    NOUN-OR-VERB POSSESSIVE _: 0.3
    NOUN-OR-VERB PREPOSITION _: 0.2
    NOUN-OR-VERB THE _: -0.2
    NOUN-OR-VERB _ THAT: -0.2
    NOUN-OR-VERB ~ DETERMINER _: -0.1
    NOUN-OR-VERB ~ ENDS-IN-NT _: -0.2
    NOUN-OR-VERB ~ ING _: 0.2
    NOUN-OR-VERB ~ NUMBER _: 0.2
    NOUN-OR-VERB ~ SINGULAR _: 0.3
    NUMBER ADJECTIVE _: 0.5
    NUMBER MODIFIER _: 0.5
    NUMBER MODIFIER _ RELATOR: 0.2
    NUMBER NUMBER _ EDGE: 0.2
    NUMBER NUMBER _ MODIFIER: -0.2
    NUMBER OTHER OTHER _: 0.3
    NUMBER OTHER _: 0.2
    NUMBER OTHER _ PAUSE: 0.2
    NUMBER PAUSE DETERMINER _: -0.2
    NUMBER PAUSE _: 0.2
    NUMBER RELATOR DETERMINER _: 0.5
    NUMBER RELATOR _: 0.3
    NUMBER SINGULAR MODIFIER _: -0.2
    NUMBER WITH-S RELATOR _: -0.4
    NUMBER _: 0.6
    NUMBER _ ADVERB: 0.2
    NUMBER _ CIRCUMSTANCE: 0.4
    NUMBER _ EDGE: 0.3
    NUMBER _ EDGE EDGE: 0.3
    NUMBER _ NOUN: -0.2
    NUMBER _ OTHER: -0.2
    NUMBER _ PAUSE: 0.4
    NUMBER _ PLURAL: -0.2
    NUMBER _ PREPOSITION: 0.3
    NUMBER _ RELATOR: 0.3
    NUMBER _ SINGULAR: -0.3
    NUMBER _ TO: 0.2
    NUMBER _ WITH-S: -0.3
    NUMBER _ in: 0.2
    NUMBER _ per: 0.2
    NUMBER _ to: 0.2
    NUMBER _LOWER: 0.5
    NUMBER ~ COPULA _: 0.1
    NUMBER ~ OTHER _: 0.1
    NUMBER ~ RELATOR _: -0.3
    NUMBER ~ TO _: -0.1
    NUMBER ~ _: 0.2
    OBJECT ~ DETERMINER _: 0.2
    OF POSSESSIVE _: 0.2
    OF _ OF: 0.2
    OF _ PLURAL-OR-VERB: 0.2
    OF ~ FULL-VERB _: 0.3
    OF ~ SINGULAR _: 0.1
    ORDINAL _: -0.6
    ORDINAL _ EDGE: -0.2
    ORDINAL _LOWER: -0.4
    ORDINAL ~ AND _: 0.2
    ORDINAL ~ PAUSE _: 0.2
    ORDINAL ~ SINGULAR _: -0.2
    OTHER ADJECTIVE _: 0.3
    OTHER AND _: -0.2
    OTHER AND _ EDGE: -0.2
    OTHER DETERMINER _: -0.2
    OTHER DETERMINER _ EDGE: -0.2
    OTHER MODIFIER SINGULAR _: -0.2
    OTHER MODIFIER _ OTHER: 0.2
    OTHER NUMBER NUMBER _: -0.1
    OTHER NUMBER _: -0.3
    OTHER ORDINAL _: -0.2
    OTHER OTHER SINGULAR _: -0.3
    OTHER PAUSE FULL-VERB _: -0.2
    OTHER POSSESSIVE _: -0.2
    OTHER RELATOR OTHER _: 0.2
    OTHER RELATOR SINGULAR _: 0.2
    OTHER RELATOR _ EDGE: -0.2
    OTHER SINGULAR _ EDGE: -0.2
    OTHER THAT WITH-S _: 0.2
    OTHER TO DETERMINER _: 0.2
    OTHER _ COPULA FULL-VERB: 0.2
    OTHER _ FULL-VERB DETERMINER: 0.3
    OTHER _ NOUN-OR-VERB: 0.3
    OTHER _ PAST: 0.4
    OTHER _ PAUSE RELATOR: 0.2
    OTHER _ RELATOR WITH-S: -0.3
    OTHER _ SINGULAR: 0.3
    OTHER _ SINGULAR OTHER: 0.3
    OTHER _ SINGULAR PAUSE: 0.2
    OTHER _ TO FULL-VERB: 0.1
    OTHER _ VERB-S: -0.2
    OTHER _ WITH-S: -0.2
    OTHER _ are: 0.3
    OTHER _ from: -0.3
    OTHER _ in: -0.1
    OTHER _ is: -0.2
    OTHER ~ AND _: -0.1
    OTHER ~ ENDS-IN-NT _: 0.4
    OTHER ~ HAVE _: 0.2
    OTHER ~ SINGULAR _: -0.2
    OTHER ~ THAT _: -0.3
    PARTICLE ~ DETERMINER _: -0.4
    PARTICLE ~ MODIFIER _: 0.3
    PARTICLE ~ OTHER _: 0.3
    PAST BY _: 0.3
    PAST THE _: -0.3
    PAST _: 0.3
    PAST _ EDGE: 0.1
    PAST _ PAST: -0.2
    PAST _ PAUSE: 0.2
    PAST ~ AND _: -0.3
    PAST ~ DETERMINER _: -0.2
    PAST ~ OTHER _: -0.2
    PAUSE AND OTHER _: 0.3
    PAUSE AND _ EDGE: 0.2
    PAUSE CAPITAL _: -0.3
    PAUSE DEMONSTRATIVE _: 0.2
    PAUSE DETERMINER OTHER _: -0.2
    PAUSE DETERMINER _ RELATOR: 0.3
    PAUSE FULL-VERB RELATOR _: -0.2
    PAUSE OTHER PAUSE _: -0.3
    PAUSE RELATOR _ PAUSE: -0.2
    PAUSE SINGULAR AND _: -0.2
    PAUSE WITH-S PAUSE _: 0.2
    PAUSE _ AUXILIARY: 0.3
    PAUSE _ MODAL: 0.3
    PAUSE _ OF: -0.2
    PAUSE _ PAUSE OTHER: -0.2
    PAUSE _ PAUSE WITH-S: 0.2
    PAUSE _ TO: -0.3
    PAUSE _ of: -0.2
    PAUSE _ to: -0.3
    PAUSE ~ AS _: 0.3
    PAUSE ~ DEMONSTRATIVE _: 0.3
    PAUSE ~ OTHER _: 0.2
    PAUSE ~ PAUSE _: -0.3
    PAUSE ~ RELATOR _: -0.2
    PLACE ~ COPULA _: 0.2
    PLURAL AND _: 0.5
    PLURAL NOUN-OR-VERB _: 0.3
    PLURAL OF _: -0.3
    PLURAL OTHER _: -0.3
    PLURAL ~ AND _: 0.2
    PLURAL ~ CIRCUMSTANCE _: -0.2
    PLURAL ~ DEMONSTRATIVE _: -0.2
    PLURAL ~ ENDS-IN-ATE _: 0.3
    PLURAL ~ OTHER _: -0.1
    PLURAL ~ PAUSE _: 0.2
    PLURAL ~ SINGULAR _: 0.2
    PLURAL ~ _: 0.3
    PLURAL-OR-VERB POSSESSIVE _: -0.2
    PLURAL-OR-VERB _ TO: 0.1
    PLURAL-OR-VERB ~ AND _: 0.4
    PLURAL-OR-VERB ~ DEMONSTRATIVE _: -0.2
    PLURAL-OR-VERB ~ ENDS-IN-ATE _: -0.1
    PLURAL-OR-VERB ~ OTHER _: 0.4
    PLURAL-OR-VERB ~ PAUSE _: -0.2
    PLURAL-OR-VERB ~ SINGULAR _: -0.4
    POSSESSIVE CAPITAL _: 0.3
    POSSESSIVE ING _: 0.1
    POSSESSIVE NOUN _: -0.2
    POSSESSIVE POSSESSIVE _: 0.2
    POSSESSIVE _ EDGE: 0.2
    POSSESSIVE _ OTHER: 0.4
    POSSESSIVE _LOWER: 0.1
    POSSESSIVE ~ DEMONSTRATIVE _: -0.3
    POSSESSIVE ~ ING _: 0.3
    POSSESSIVE ~ OTHER _: 0.1
    PREPOSITION AN _: -0.2
    PREPOSITION NOUN _: -0.2
    PREPOSITION THESE _: 0.2
    PREPOSITION THIS _: -0.2
    PREPOSITION _: -0.2
    PREPOSITION _ NOUN-OR-VERB: -0.2
    PREPOSITION _ OTHER: -0.2
    PREPOSITION _ THAT: 0.2
    PREPOSITION ~ AND _: -0.1
    PREPOSITION ~ DETERMINER _: -0.2
    PREPOSITION ~ NUMBER _: 0.2
    PREPOSITION ~ PAUSE _: 0.4
    PREPOSITION ~ SINGULAR _: 0.2
    PRONOUN ENDS-IN-ATE DETERMINER _: 0.2
    PRONOUN FULL-VERB DETERMINER _: -0.3
    PRONOUN HAVE DEMONSTRATIVE _: 0.2
    PRONOUN SINGULAR OTHER _: -0.1
    PRONOUN WITH-S DETERMINER _: -0.2
    QUANTIFIER CAPITAL _: 0.2
    QUANTIFIER NOUN _: 0.2
    QUANTIFIER THE _: 0.2
    QUANTIFIER _: 0.2
    QUANTIFIER _ OTHER: 0.2
    QUANTIFIER _ PAUSE: 0.2
    QUANTIFIER _ THAT: -0.2
    QUANTIFIER _LOWER: 0.2
    QUANTIFIER ~ FULL-VERB _: 0.2
    QUANTIFIER ~ OTHER _: 0.3
    QUANTIFIER ~ PAUSE _: -0.1
    QUANTIFIER ~ SINGULAR _: 0.2
    RELATOR DEMONSTRATIVE _ FULL-VERB: -0.2
    RELATOR DEMONSTRATIVE _ PAUSE: 0.3
    RELATOR DETERMINER OTHER _: 0.2
    RELATOR DETERMINER _ FULL-VERB: -0.2
    RELATOR DETERMINER _ OTHER: -0.1
    RELATOR DETERMINER _ PAUSE: 0.1
    RELATOR DETERMINER _ RELATOR: -0.2
    RELATOR DETERMINER _ TO: 0.1
    RELATOR FULL-VERB _: 0.3
    RELATOR FULL-VERB _ RELATOR: 0.2
    RELATOR MODIFIER OTHER _: 0.1
    RELATOR MODIFIER SINGULAR _: 0.5
    RELATOR MODIFIER _ AND: -0.2
    RELATOR MODIFIER _ OTHER: -0.2
    RELATOR MODIFIER _ PAUSE: 0.3
    RELATOR MODIFIER _ RELATOR: 0.2
    RELATOR NUMBER NUMBER _: 0.2
    RELATOR NUMBER OTHER _: 0.2
    RELATOR OTHER MODIFIER _: 0.2
    RELATOR OTHER SINGULAR _: 0.4
    RELATOR OTHER _ COPULA: -0.2
    RELATOR OTHER _ EDGE: 0.4
    RELATOR SINGULAR PAUSE _: -0.3
    RELATOR SINGULAR _: 0.2
    RELATOR THAT _: -0.3
    RELATOR WITH-S RELATOR _: 0.2
    RELATOR _ FULL-VERB RELATOR: 0.3
    RELATOR _ OTHER: -0.3
    RELATOR _ PAUSE: -0.2
    RELATOR _ PAUSE CONJUNCTION: 0.1
    RELATOR _ PAUSE SINGULAR: -0.3
    RELATOR _ SINGULAR: -0.5
    RELATOR _ THAT: 0.3
    RELATOR _ WHO: 0.2
    RELATOR _ WITH-S MODIFIER: 0.3
    RELATOR _ that: 0.3
    RELATOR _ with: -0.1
    SINGULAR AND MODIFIER _: -0.2
    SINGULAR AND _: -0.5
    SINGULAR AND _ EDGE: -0.2
    SINGULAR AUXILIARY OTHER _: 0.2
    SINGULAR DETERMINER ING _: 0.1
    SINGULAR DETERMINER MODIFIER _: -0.2
    SINGULAR DETERMINER _: -0.2
    SINGULAR MODIFIER _: -0.3
    SINGULAR MODIFIER _ PAUSE: 0.2
    SINGULAR OTHER OTHER _: -0.3
    SINGULAR OTHER RELATOR _: 0.3
    SINGULAR PAUSE _ FULL-VERB: 0.2
    SINGULAR PAUSE _ PAUSE: -0.3
    SINGULAR PAUSE _ RELATOR: -0.3
    SINGULAR RELATOR _ AND: 0.1
    SINGULAR RELATOR _ SINGULAR: -0.2
    SINGULAR RELATOR _ WITH-S: 0.2
    SINGULAR TO DETERMINER _: -0.2
    SINGULAR WITH-S AND _: 0.2
    SINGULAR WITH-S _ EDGE: -0.2
    SINGULAR WITH-S _ RELATOR: 0.2
    SINGULAR _ AND SINGULAR: -0.2
    SINGULAR _ ING: -0.2
    SINGULAR _ PRONOUN: 0.3
    SINGULAR _ RELATOR MODIFIER: 0.2
    SINGULAR _ SINGULAR: -0.2
    SINGULAR _ are: 0.3
    SINGULAR _ have: 0.2
    SINGULAR _ is: -0.3
    SINGULAR _ was: -0.2
    THAT PLURAL-OR-VERB _: 0.2
    THAT WITH-S _: 0.1
    THAT WITH-S _ EDGE: 0.2
    THAT _ PREPOSITION: -0.5
    THAT ~ MODIFIER _: 0.1
    THAT ~ OTHER _: -0.4
    THE QUANTIFIER _: -0.4
    THE _ AND: 0.3
    THE _ MODAL: -0.4
    THE _ PAUSE: 0.1
    THE _ PREPOSITION: 0.2
    THE _ VERB: 0.2
    THE _ VERB-S: -0.2
    THE _LOWER: -0.2
    THE ~ AND _: 0.3
    THE ~ CONJUNCTION _: 0.2
    THE ~ DEMONSTRATIVE _: -0.2
    THE ~ ENDS-IN-NT _: -0.1
    THE ~ THAT _: -0.2
    THE ~ _: -0.2
    THESE ADJECTIVE _: 0.5
    THESE CAPITAL _: 0.3
    THESE NOUN _: 0.2
    THESE OTHER _: 0.2
    THESE _: 0.9
    THESE _ EDGE: 0.4
    THESE _LOWER: 0.7
    THESE ~ AND _: -0.2
    THESE ~ ING _: 0.3
    THESE ~ OTHER _: 0.3
    THESE ~ _: 0.2
    THIS ADJECTIVE _: -0.4
    THIS _: -0.9
    THIS _ EDGE: -0.2
    THIS _LOWER: -0.8
    THIS ~ DETERMINER _: 0.1
    THIS ~ FULL-VERB _: 0.2
    THIS ~ MODIFIER _: -0.4
    TO CAPITAL _: -0.2
    TO DETERMINER _ DETERMINER: 0.3
    TO DETERMINER _ EDGE: -0.2
    TO ENDS-IN-ATE OTHER _: 0.2
    TO FULL-VERB DETERMINER _: 0.2
    TO MODIFIER DETERMINER _: -0.1
    TO OTHER DETERMINER _: 0.2
    TO SINGULAR SINGULAR _: 0.2
    TO SINGULAR _ RELATOR: 0.3
    TO ~ ING _: 0.2
    TO ~ OTHER _: 0.3
    TO ~ WITH-S _: -0.1
    VERB _: -0.2
    VERB _ PREPOSITION: -0.2
    VERB _LOWER: -0.2
    VERB ~ PAUSE _: -0.2
    VERB ~ SINGULAR _: 0.3
    VERB ~ TO _: 0.3
    VERB-S _LOWER: 0.2
    VERB-S ~ RELATOR _: 0.2
    WAS _ OF: 0.2
    WAS ~ AND _: -0.2
    WAS ~ MODIFIER _: -0.2
    WAS ~ NUMBER _: 0.4
    WE ~ RELATOR _: -0.2
    WE ~ SINGULAR _: -0.2
    WH _LOWER: 0.2
    WH ~ DETERMINER _: 0.4
    WHO NOUN-OR-VERB _: 0.2
    WHO SINGULAR _: 0.2
    WHO ~ ING _: -0.2
    WHO ~ SINGULAR _: 0.2
    WITH-S AND MODIFIER _: 0.2
    WITH-S AND _: 0.8
    WITH-S AND _ EDGE: 0.4
    WITH-S AND _ PAUSE: 0.3
    WITH-S DETERMINER _: -0.2
    WITH-S DETERMINER _ EDGE: -0.2
    WITH-S ENDS-IN-ATE _: 0.2
    WITH-S FULL-VERB DETERMINER _: -0.2
    WITH-S NUMBER _: 0.3
    WITH-S OTHER _ EDGE: 0.3
    WITH-S PAUSE AND _: 0.3
    WITH-S PAUSE DETERMINER _: 0.2
    WITH-S PAUSE MODIFIER _: 0.1
    WITH-S PAUSE OTHER _: 0.2
    WITH-S PAUSE _: 0.3
    WITH-S PAUSE _ AND: 0.3
    WITH-S PAUSE _ PAUSE: 0.4
    WITH-S RELATOR SINGULAR _: -0.1
    WITH-S RELATOR _: -0.2
    WITH-S SINGULAR DETERMINER _: 0.2
    WITH-S SINGULAR _ EDGE: -0.2
    WITH-S SINGULAR _ RELATOR: 0.4
    WITH-S WHO SINGULAR _: 0.2
    YOU ~ _: -0.1
    _ ADJECTIVE PLURAL: -0.3
    _ ADJECTIVE PLURAL-OR-VERB: 0.1
    _ ADJECTIVE TO: 0.4
    _ ADVERB: 0.6
    _ ADVERB ENDS-IN-ATE: 0.2
    _ ADVERB FULL-VERB: 0.1
    _ ADVERB NOUN-OR-VERB: 0.2
    _ ADVERB OTHER: 0.3
    _ ADVERB PAST: 0.2
    _ ADVERB SINGULAR: 0.3
    _ ADVERB VERB: 0.2
    _ ADVERB VERB-S: -0.2
    _ ADVERB WITH-S: -0.2
    _ AGENT: -0.2
    _ AN NOUN: 0.1
    _ AND ADJECTIVE: -0.3
    _ AND AN: 0.2
    _ AND ENDS-IN-S: 0.3
    _ AND FULL-VERB: -0.3
    _ AND MODIFIER: -0.3
    _ AND NOUN: -0.3
    _ AND OTHER: -0.4
    _ AND PLURAL: 0.6
    _ AND SINGULAR: -0.5
    _ AND WITH-S: 0.6
    _ AUXILIARY: 0.4
    _ AUXILIARY ENDS-IN-ATE: -0.2
    _ AUXILIARY NOT: 0.5
    _ AUXILIARY OTHER: 0.3
    _ BE OTHER: 0.2
    _ BY: -0.3
    _ CAPITAL: -0.5
    _ CAPITAL AND: 0.3
    _ CAPITAL CAPITAL: -0.4
    _ COPULA AS: 0.2
    _ COPULA DETERMINER: -0.2
    _ COPULA FULL-VERB: 0.2
    _ COPULA ING: 0.2
    _ COPULA MODIFIER: 0.4
    _ DEMONSTRATIVE AS: 0.4
    _ DETERMINER WITH-S: 0.2
    _ ENDS-IN-ATE: 0.2
    _ ENDS-IN-ATE DETERMINER: 0.2
    _ ENDS-IN-ATE EDGE: -0.2
    _ ENDS-IN-ATE PAUSE: -0.2
    _ ENDS-IN-ATE THE: 0.2
    _ ENDS-IN-NT: -0.4
    _ ENDS-IN-S: -0.6
    _ ENDS-IN-Y: -0.2
    _ FULL-VERB: 0.3
    _ FULL-VERB DEMONSTRATIVE: 0.3
    _ FULL-VERB NUMBER: 0.2
    _ FULL-VERB SINGULAR: -0.2
    _ FULL-VERB TO: 0.3
    _ FULL-VERB WITH-S: -0.3
    _ HAVE: 0.5
    _ HE: -0.2
    _ ING: -0.2
    _ ING DETERMINER: 0.4
    _ ING EDGE: -0.2
    _ ING PAUSE: -0.3
    _ ING PLURAL: -0.2
    _ ING PREPOSITION: 0.3
    _ ING THE: 0.4
    _ LET: 0.1
    _ LINK AS: 0.2
    _ MODAL ENDS-IN-ATE: -0.1
    _ MODAL NOT: 0.3
    _ MODAL OTHER: 0.3
    _ MODIFIER: -0.3
    _ MODIFIER DETERMINER: 0.2
    _ MODIFIER SINGULAR: -0.3
    _ MODIFIER TO: 0.3
    _ MODIFIER WITH-S: -0.4
    _ NOUN: -0.8
    _ NOUN-OR-VERB: 0.5
    _ NOUN-OR-VERB AN: 0.2
    _ NOUN-OR-VERB CAPITAL: 0.2
    _ NOUN-OR-VERB EDGE: -0.4
    _ NOUN-OR-VERB OF: -0.2
    _ NOUN-OR-VERB PAUSE: -0.2
    _ NOUN-OR-VERB QUANTIFIER: 0.3
    _ NOUN-OR-VERB THE: 0.4
    _ NOUN-OR-VERB TO: 0.2
    _ NUMBER: -0.4
    _ NUMBER NUMBER: -0.2
    _ OF AN: -0.4
    _ OF CAPITAL: 0.2
    _ OF ENDS-IN-S: -0.3
    _ OF HER: 0.2
    _ OF NOUN: 0.2
    _ OF NOUN-OR-VERB: -0.2
    _ OF THESE: 0.2
    _ OTHER: -0.4
    _ OTHER ADJECTIVE: 0.2
    _ OTHER ADVERB: 0.3
    _ OTHER AND: -0.2
    _ OTHER CIRCUMSTANCE: 0.2
    _ OTHER DEMONSTRATIVE: 0.4
    _ OTHER DETERMINER: 0.4
    _ OTHER EDGE: -0.5
    _ OTHER ENDS-IN-S: -0.2
    _ OTHER MODIFIER: 0.2
    _ OTHER NOUN: 0.2
    _ OTHER NOUN-OR-VERB: -0.2
    _ OTHER OF: -0.2
    _ OTHER OTHER: -0.3
    _ OTHER PAUSE: -0.3
    _ OTHER PLACE: 0.3
    _ OTHER PREPOSITION: 0.5
    _ OTHER RELATOR: 0.1
    _ OTHER THE: 0.3
    _ OTHER TO: 0.1
    _ OTHER WITH-S: -0.3
    _ PARTICLE: 0.4
    _ PARTICLE PAUSE: 0.2
    _ PAST BY: 0.1
    _ PAST NOUN: -0.1
    _ PAST THE: 0.2
    _ PAUSE CAPITAL: -0.3
    _ PAUSE ENDS-IN-S: 0.2
    _ PAUSE NOUN: -0.2
    _ PAUSE NUMBER: 0.2
    _ PAUSE PLURAL: 0.2
    _ PAUSE PREPOSITION: 0.2
    _ PAUSE PRONOUN: -0.2
    _ PAUSE RELATOR: 0.2
    _ PAUSE SINGULAR: -0.2
    _ PAUSE WITH-S: 0.2
    _ PLURAL: -0.7
    _ PLURAL EDGE: -0.1
    _ PLURAL-OR-VERB: -0.4
    _ PLURAL-OR-VERB ADJECTIVE: 0.3
    _ PREPOSITION: 0.1
    _ PREPOSITION NOUN: 0.3
    _ PREPOSITION NOUN-OR-VERB: -0.2
    _ PREPOSITION NUMBER: -0.2
    _ PREPOSITION PLACE: 0.2
    _ PREPOSITION THE: 0.4
    _ PRONOUN: -0.2
    _ PRONOUN SINGULAR: 0.2
    _ QUANTIFIER: 0.1
    _ QUANTIFIER AS: 0.4
    _ RELATOR CIRCUMSTANCE: 0.3
    _ RELATOR DEMONSTRATIVE: 0.2
    _ RELATOR FULL-VERB: -0.2
    _ RELATOR MODIFIER: 0.1
    _ SINGULAR: -0.7
    _ SINGULAR COPULA: -0.4
    _ SINGULAR DEMONSTRATIVE: 0.4
    _ SINGULAR DETERMINER: 0.8
    _ SINGULAR EDGE: -0.5
    _ SINGULAR FULL-VERB: -0.2
    _ SINGULAR OTHER: 0.2
    _ SINGULAR PAUSE: -0.3
    _ SINGULAR SINGULAR: -0.3
    _ SINGULAR WITH-S: -0.3
    _ THAT: 0.3
    _ THAT AUXILIARY: 0.3
    _ THAT COPULA: 0.3
    _ THAT DETERMINER: -0.2
    _ THAT NOUN-OR-VERB: 0.3
    _ THAT OTHER: 0.4
    _ TO CAPITAL: 0.2
    _ TO COPULA: 0.1
    _ TO DETERMINER: -0.2
    _ TO THE: -0.2
    _ VERB: 1.0
    _ VERB TO: 0.3
    _ VERB-S: -0.8
    _ VERB-S TO: -0.2
    _ WAS OTHER: -0.1
    _ WAS PAST: 0.2
    _ WHO: 0.7
    _ WHO ENDS-IN-S: -0.2
    _ WHO NOUN-OR-VERB: 0.2
    _ WHO OTHER: 0.3
    _ WHO SINGULAR: 0.2
    _ WHO WITH-S: -0.3
    _ WITH-S: -1.6
    _ WITH-S AND: -0.2
    _ WITH-S COPULA: -0.2
    _ WITH-S EDGE: -0.2
    _ WITH-S MODIFIER: 0.3
    _ WITH-S RELATOR: -0.3
    _ WITH-S TO: -0.1
    _ about: 0.3
    _ are: 1.3
    _ as: -0.2
    _ attribute: 0.3
    _ based: -0.1
    _ became: -0.1
    _ become: 0.2
    _ by: -0.3
    _ came: 0.1
    _ close: 0.4
    _ combine: 0.4
    _ console: 0.3
    _ content: -0.2
    _ correlate: 0.2
    _ do: 0.5
    _ exploit: 0.2
    _ for: -0.2
    _ has: -0.4
    _ have: 0.9
    _ him: 0.2
    _ in: -0.1
    _ included: 0.2
    _ including: 0.3
    _ increase: 0.2
    _ increases: 0.3
    _ initiate: 0.2
    _ invite: 0.2
    _ is: -1.3
    _ later: 0.2
    _ like: 0.2
    _ live: 0.6
    _ nestle: 0.5
    _ object: 0.2
    _ often: 0.3
    _ per: 0.3
    _ permit: 0.3
    _ read: -0.1
    _ refuse: 0.2
    _ reject: 0.3
    _ retard: 0.2
    _ sow: 0.2
    _ such: 0.4
    _ suspect: 0.2
    _ tax: 0.3
    _ that: 0.3
    _ use: 0.3
    _ used: 0.2
    _ was: -1.0
    _ were: 1.2
    _ who: 0.6
    _ whose: 0.2
    _ will: -0.2
    _ wind: 0.2
    _ with: -0.2
    _ within: 0.4
    _ would: 0.2
    _ ~ AND: 0.1
    _ ~ BE: -0.2
    _ ~ DEGREE: 0.1
    _ ~ DO: -0.3
    _ ~ ENDS-IN-S: 0.2
    _ ~ HAVE: -0.3
    _ ~ HER: -0.4
    _ ~ IT: -0.2
    _ ~ LET: 0.3
    _ ~ OBJECT: 0.2
    _ ~ PARTICLE: 0.1
    _ ~ PLACE: 0.3
    _ ~ PLURAL: 0.3
    _ ~ QUANTIFIER: 0.2
    _ ~ VERB: 0.3
    _ ~ VERB-S: -0.6
    _ ~ WAS: -0.3
    _ ~ WE: 0.3
    _ ~ YOU: -0.1
    _JOINED: -1.1
    _JOINS: -1.0
    a DEMONSTRATIVE _: 0.2
    a ENDS-IN-ATE _: -0.2
    a FULL-VERB _: -0.3
    a MODIFIER _: -0.5
    a NUMBER _: -0.2
    a OTHER _: -0.2
    a SINGULAR _: -0.4
    a _: -0.5
    a _ RELATOR: -0.2
    advocate _: -0.2
    after DETERMINER _: -0.2
    after _: -0.2
    aged _: 0.3
    all DETERMINER _: 0.2
    all _: 0.2
    allows _: 0.2
    allows _ TO: 0.2
    among DETERMINER _: 0.5
    among _: 0.5
    among _ EDGE: 0.2
    an ENDS-IN-ATE _: -0.3
    an MODIFIER _: -0.3
    and DETERMINER _: 0.2
    and ING _: 0.3
    and _ EDGE: 0.1
    and _ WITH-S: -0.1
    any MODIFIER _: -0.2
    any _: -0.4
    any _ RELATOR: -0.2
    appropriate _: -0.1
    are _: 0.5
    are _ RELATOR: 0.2
    around DETERMINER _: -0.2
    at DETERMINER _: -0.2
    at _: -0.3
    at _ EDGE: -0.4
    bass _: -0.2
    between DETERMINER _: 0.3
    between _: 0.2
    between _ EDGE: 0.2
    both _: -0.4
    both _ AND: -0.3
    buffet _: 0.2
    can OTHER _: 0.2
    certain _: 0.3
    close DETERMINER _: -0.2
    conscript _: 0.2
    console _: 0.2
    construct MODIFIER _: 0.2
    consummate DETERMINER _: -0.3
    content RELATOR _: 0.2
    convoy OTHER _: 0.2
    coordinate DETERMINER _: 0.3
    credit _: 0.2
    cubic _: 0.3
    decrease RELATOR _: 0.2
    deliberate _: -0.1
    different _: 0.5
    different _ EDGE: 0.3
    different _ RELATOR: 0.2
    do DETERMINER _: 0.2
    early _: 0.2
    education _ RELATOR: 0.3
    expatriate _: 0.3
    expatriate _ RELATOR: 0.2
    exploit MODIFIER _: -0.2
    exports _: 0.1
    exports _ EDGE: 0.1
    few _: 0.3
    five NUMBER _: 0.2
    five _: 0.3
    for _ EDGE: 0.4
    for _ PAUSE: -0.2
    for _ RELATOR: -0.1
    four _: 0.3
    from OTHER _: 0.2
    general _: -0.2
    graduate _: 0.2
    group RELATOR _: 0.3
    high _: -0.2
    his DETERMINER _: 0.2
    hundred _: 0.4
    impact _ EDGE: 0.2
    in DETERMINER _: -0.6
    in _: -0.5
    in _ RELATOR: -0.2
    including _: 0.2
    individual _: 0.2
    individuals RELATOR _: 0.2
    information _: -0.2
    internal _: 0.1
    intimate _: -0.1
    into DETERMINER _: -0.2
    into _: 0.3
    invite _: 0.2
    invite _ TO: 0.3
    is DEMONSTRATIVE _: -0.2
    is DETERMINER _: -0.3
    is _: -0.4
    its _: 0.3
    its _ RELATOR: 0.2
    korean _: 0.2
    last _: -0.3
    last _ EDGE: -0.2
    live _: -0.2
    lower _: 0.2
    many MODIFIER _: 0.2
    many _: 0.4
    million _: 0.3
    moderate _: -0.2
    more _: -0.3
    most _: 0.2
    my _ COPULA: 0.2
    my _ EDGE: -0.3
    new _: 0.4
    new _ OTHER: 0.3
    no _: -0.3
    number RELATOR _: 0.5
    of FULL-VERB _: 0.2
    oil _ EDGE: 0.2
    on RELATOR _: 0.2
    one OTHER _: -0.2
    one _: -1.5
    one _ EDGE: -0.3
    one _ PAUSE: -0.2
    one _ RELATOR: -0.3
    original _: -0.2
    other MODIFIER _: 0.4
    other OTHER _: 0.2
    other _: 0.9
    other _ PAUSE: 0.2
    other _ RELATOR: 0.2
    our _: -0.2
    over DETERMINER _: 0.5
    per _: -0.4
    per _ PAUSE: -0.2
    perfect _: -0.2
    player _: 0.2
    polish DETERMINER _: 0.2
    polish _ EDGE: -0.2
    political _: 0.2
    predicate _: -0.1
    present _: -0.2
    read RELATOR _: 0.3
    read _: -0.2
    refer TO _: 0.2
    resume _: 0.2
    retard _: -0.3
    s _: 0.2
    same _: -0.3
    separate DETERMINER _: 0.5
    separate _: 0.2
    separate _ EDGE: 0.2
    separate _ RELATOR: 0.2
    series RELATOR _: 0.2
    some _: 0.4
    special SINGULAR _: 0.3
    square _: 0.3
    standard _: 0.2
    subordinate _: 0.3
    such _: 0.3
    that WITH-S _: 0.1
    the DEMONSTRATIVE _: -0.3
    the OTHER _: -0.3
    the _ AND: 0.3
    the _ AUXILIARY: -0.4
    the _ PAUSE: 0.1
    the _ RELATOR: 0.1
    the _ WITH-S: -0.1
    their SINGULAR _: 0.1
    their _: 0.5
    their _ EDGE: 0.4
    their _ TO: -0.2
    there COPULA _: 0.2
    these _: 0.2
    this MODIFIER _: -0.4
    this SINGULAR _: -0.3
    this _: -0.9
    this _ EDGE: -0.2
    thousand NUMBER _: -0.5
    thousand _: 0.3
    thousands RELATOR _: 0.2
    three _: 0.2
    three _ EDGE: 0.2
    through DETERMINER _: 0.5
    throughout DETERMINER _: -0.2
    twenty NUMBER _: -0.2
    two MODIFIER _: 0.3
    two OTHER _: 0.3
    two _: 0.4
    two _ RELATOR: 0.2
    used RELATOR _: 0.2
    uses _: 0.2
    variety RELATOR _: 0.2
    various _: 0.2
    was _: -0.2
    we SINGULAR _: -0.2
    web _: 0.2
    were _: 0.1
    were _ RELATOR: 0.2
    while _: 0.3
    who SINGULAR _: 0.2
    wind _: -0.2
    with MODIFIER _: -0.3
    with _: 0.2
    with _ RELATOR: 0.2
    without _: -0.2
    without _ EDGE: -0.2
    young _: 0.2
    your _: -0.3
    your _ EDGE: -0.3
    zero _: -0.2
  polish/poland:
    BE ~ _: 0.3
    DEMONSTRATIVE _: -0.4
    DEMONSTRATIVE _ EDGE: -0.1
    DEMONSTRATIVE _ EDGE EDGE: -0.1
    DETERMINER _: 0.3
    EDGE ~ DEMONSTRATIVE _: -0.4
    EDGE ~ DETERMINER _: 0.2
    PLURAL-OR-VERB ~ _: -0.3
    QUANTIFIER _: -0.4
    QUANTIFIER _ EDGE: -0.1
    _: 0.4
    _ OTHER: 0.2
    _ SINGULAR: 0.2
    _ ~ CAPITAL: 0.2
    _ ~ EDGE: 0.1
    _ ~ NOUN: 0.4
    _ ~ OTHER: 0.3
    _CAPITAL: 0.5
    _LOWER: -0.5
  polish/poland/adjective:
    _: 1.0
  polish/poland/name:
    _: -0.6
  polish/shine:
    BE ~ _: -0.3
    DEMONSTRATIVE _: 0.4
    DEMONSTRATIVE _ EDGE: 0.1
    DEMONSTRATIVE _ EDGE EDGE: 0.1
    DETERMINER _: -0.3
    EDGE ~ DEMONSTRATIVE _: 0.4
    EDGE ~ DETERMINER _: -0.2
    PLURAL-OR-VERB ~ _: 0.3
    QUANTIFIER _: 0.4
    QUANTIFIER _ EDGE: 0.1
    _: -0.4
    _ OTHER: -0.2
    _ SINGULAR: -0.2
    _ ~ CAPITAL: -0.2
    _ ~ EDGE: -0.1
    _ ~ NOUN: -0.4
    _ ~ OTHER: -0.3
    _CAPITAL: -0.5
    _LOWER: 0.5
  polish/shine/noun:
    _: 0.1
  polish/shine/verb:
    _: -0.5
  postulate/noun:
    _: -0.2
  postulate/verb:
    _: 0.2
  precipitate/noun:
    ENDS-IN-S ~ _: -0.3
    PAST ~ _: -0.4
    PREPOSITION ~ _: -0.6
    _: -0.3
  precipitate/noun/adjective:
    _: -0.1
  precipitate/noun/noun:
    _: -0.2
  precipitate/verb:
    ENDS-IN-S ~ _: 0.3
    PAST ~ _: 0.4
    PREPOSITION ~ _: 0.6
    _: 0.3
  predicate/noun:
    _: 0.7
  predicate/verb:
    _: -0.7
  present/noun:
    EDGE EDGE EDGE _: -0.2
    EDGE EDGE _: -0.2
    EDGE EDGE _ WITH-S: -0.2
    EDGE _: -0.2
    EDGE _ ENDS-IN-S: -0.2
    EDGE _ WITH-S: -0.2
    EDGE _ WITH-S EDGE: -0.2
    EDGE _ arms: -0.2
    OTHER ~ _: 0.2
    PREPOSITION ~ _: 0.6
    _: 0.2
    _ EDGE: 0.3
    _ EDGE EDGE: 0.3
    _ ENDS-IN-S: -0.2
    _ ENDS-IN-S EDGE: -0.2
    _ WITH-S: -0.2
    _ WITH-S EDGE: -0.2
    _ arms: -0.2
    _ ~ EDGE: -0.3
    _ ~ PLURAL-OR-VERB: -0.5
  present/noun/noun:
    _: 0.2
  present/verb:
    EDGE EDGE EDGE _: 0.2
    EDGE EDGE _: 0.2
    EDGE EDGE _ WITH-S: 0.2
    EDGE _: 0.2
    EDGE _ ENDS-IN-S: 0.2
    EDGE _ WITH-S: 0.2
    EDGE _ WITH-S EDGE: 0.2
    EDGE _ arms: 0.2
    OTHER ~ _: -0.2
    PREPOSITION ~ _: -0.6
    _: -0.2
    _ EDGE: -0.3
    _ EDGE EDGE: -0.3
    _ ENDS-IN-S: 0.2
    _ ENDS-IN-S EDGE: 0.2
    _ WITH-S: 0.2
    _ WITH-S EDGE: 0.2
    _ arms: 0.2
    _ ~ EDGE: 0.3
    _ ~ PLURAL-OR-VERB: 0.5
  presents/noun:
    _: -0.2
  presents/verb:
    _: 0.2
  proceeds/noun:
    _: 0.2
  proceeds/verb:
    _: -0.2
  produce/noun:
    ADJECTIVE ~ _: -0.3
    EDGE ~ _: -0.3
    _: -0.6
  produce/verb:
    ADJECTIVE ~ _: 0.3
    EDGE ~ _: 0.3
    _: 0.6
  progress/noun:
    ADJECTIVE ~ _: -0.3
    AS ~ WITH-S _: -0.3
    AS ~ _: -0.3
    WITH-S _: -0.3
    _: 0.3
  progress/verb:
    ADJECTIVE ~ _: 0.3
    AS ~ WITH-S _: 0.3
    AS ~ _: 0.3
    WITH-S _: 0.3
    _: -0.3
  project/noun:
    _: 0.5
  project/verb:
    _: -0.5
  proofread/past:
    _: 0.1
  proofread/present:
    _: -0.1
  protest/noun:
    _: 0.1
    _ ~ PREPOSITION: 0.5
  protest/verb:
    _: -0.1
    _ ~ PREPOSITION: -0.5
  ravel/name:
    EDGE ~ _: 0.3
    HER ~ _: -0.3
    NOUN-OR-VERB ~ _: -0.3
    POSSESSIVE ~ _: -0.3
    WAS ~ _: -0.3
    _: 0.4
    _ ~ ADVERB: -0.3
  ravel/verb:
    EDGE ~ _: -0.3
    HER ~ _: 0.3
    NOUN-OR-VERB ~ _: 0.3
    POSSESSIVE ~ _: 0.3
    WAS ~ _: 0.3
    _: -0.4
    _ ~ ADVERB: 0.3
  read/past:
    ADJECTIVE ~ SINGULAR _: -0.1
    ADJECTIVE ~ _: -0.2
    ADVERB _: -0.2
    AND _ THE: 0.2
    AND _ the: 0.2
    AUXILIARY PRONOUN _: -0.3
    AUXILIARY _: -0.2
    BE _: 0.1
    BE ~ SINGULAR _: -0.1
    BE ~ _: -0.3
    CAPITAL ~ _: 0.2
    COPULA _: 0.2
    DETERMINER OTHER SINGULAR _: -0.1
    DETERMINER SINGULAR _: 0.3
    DO HE _: -0.2
    DO ~ PRONOUN _: -0.2
    DO ~ _: -0.4
    EDGE AUXILIARY PRONOUN _: -0.2
    EDGE DETERMINER SINGULAR _: 0.3
    EDGE EDGE EDGE _: -0.3
    EDGE EDGE _: -0.3
    EDGE FULL-VERB PRONOUN _: -0.2
    EDGE HAVE PRONOUN _: 0.3
    EDGE HE _: 0.2
    EDGE OTHER _ DETERMINER: 0.2
    EDGE PRONOUN NOT _: -0.3
    EDGE PRONOUN _ RELATOR: -0.1
    EDGE PRONOUN _ THAT: 0.1
    EDGE WE _: -0.2
    EDGE _: -0.3
    EDGE ~ COPULA _: 0.2
    EDGE ~ PRONOUN _: -0.1
    EDGE ~ SINGULAR _: 0.2
    FULL-VERB AND _: -0.1
    FULL-VERB PRONOUN _: -0.2
    HAVE NOT _: 0.3
    HAVE NOT _ DETERMINER: 0.1
    HAVE PRONOUN _: 0.3
    HAVE PRONOUN _ DEMONSTRATIVE: 0.2
    HAVE YOU _: 0.3
    HAVE ~ NOT _: 0.3
    HAVE ~ PRONOUN _: 0.3
    HAVE ~ _: 0.4
    HE _: 0.2
    HE ~ NOT _: 0.2
    HE ~ _: 0.4
    HER ~ _: 0.3
    IT ~ COPULA _: 0.2
    LET OBJECT _: -0.2
    LET ~ PRONOUN _: -0.2
    MODAL _: -0.2
    MODAL ~ COPULA _: 0.2
    NOUN ~ PRONOUN _: 0.1
    NOUN ~ _: 0.5
    NOUN-OR-VERB _: 0.2
    NOUN-OR-VERB ~ _: 0.3
    NUMBER ~ _: -0.3
    OBJECT _: -0.2
    OF ~ _: 0.2
    ORDINAL ~ _: 0.2
    OTHER NOUN _: -0.1
    OTHER SINGULAR _: -0.1
    OTHER SINGULAR _ RELATOR: -0.1
    OTHER _ DETERMINER SINGULAR: 0.2
    OTHER _ PRONOUN CONJUNCTION: -0.2
    OTHER _ PRONOUN EDGE: 0.2
    OTHER ~ WITH-S _: -0.2
    OTHER ~ _: -0.2
    PAST ~ AND _: 0.2
    PAST ~ _: 0.1
    PLURAL ~ _: -0.3
    POSSESSIVE ~ _: 0.3
    PREPOSITION ~ _: 0.3
    PRONOUN HAVE NOT _: 0.2
    PRONOUN NOT _: -0.3
    PRONOUN _ DETERMINER MODIFIER: -0.1
    PRONOUN _ DETERMINER OTHER: -0.1
    PRONOUN _ DETERMINER SINGULAR: 0.3
    PRONOUN _ PRONOUN EDGE: -0.2
    PRONOUN _ RELATOR: -0.1
    PRONOUN _ RELATOR PRONOUN: 0.2
    PRONOUN _ RELATOR SINGULAR: -0.2
    PRONOUN _ THAT SINGULAR: 0.1
    PRONOUN _ about: 0.2
    PRONOUN _ at: -0.1
    PRONOUN _ before: -0.1
    PRONOUN _ the: -0.1
    PRONOUN _ your: 0.1
    QUANTIFIER ~ _: -0.3
    SINGULAR _: 0.3
    THE ~ _: 0.3
    VERB AND _: -0.1
    VERB ~ AND _: -0.3
    VERB ~ _: -0.3
    WAS ~ _: 0.2
    WE NOT _: -0.3
    WE _ POSSESSIVE: 0.1
    WE _ PREPOSITION: -0.1
    WE _ THAT: 0.1
    WE _ THE: -0.1
    WE ~ _: 0.3
    WITH-S _ DETERMINER: -0.2
    WITH-S _ the: -0.2
    YOU _: -0.2
    _: -0.2
    _ AN OTHER: -0.3
    _ BY PLURAL: 0.2
    _ CIRCUMSTANCE: 0.4
    _ DEMONSTRATIVE SINGULAR: 0.1
    _ DETERMINER MODIFIER: -0.1
    _ DETERMINER SINGULAR: 0.4
    _ DETERMINER WITH-S: -0.2
    _ IT EDGE: 0.2
    _ OTHER EDGE: -0.2
    _ POSSESSIVE: 0.2
    _ POSSESSIVE NOUN: 0.1
    _ PREPOSITION IT: 0.2
    _ PREPOSITION NOUN: -0.3
    _ PRONOUN: 0.3
    _ PRONOUN EDGE: 0.2
    _ RELATOR PRONOUN: 0.2
    _ RELATOR SINGULAR: -0.3
    _ SINGULAR: -0.3
    _ THAT: 0.3
    _ THAT NOUN-OR-VERB: 0.1
    _ THAT SINGULAR: 0.1
    _ THE: -0.2
    _ THE ADJECTIVE: -0.1
    _ THE NOUN: -0.3
    _ THE NOUN-OR-VERB: 0.3
    _ WITH-S: -0.3
    _ WITH-S EDGE: -0.3
    _ a: -0.1
    _ about: 0.2
    _ at: -0.1
    _ before: -0.1
    _ that: 0.3
    _ the: -0.2
    _ your: 0.1
    _ ~ AN: -0.3
    _ ~ AND: -0.2
    _ ~ AS: -0.2
    _ ~ BE: -0.2
    _ ~ CONJUNCTION: -0.5
    _ ~ HAVE: -0.2
    _ ~ IT: 0.2
    _ ~ NOUN: 0.2
    _ ~ OF: -0.2
    _ ~ ORDINAL: 0.1
    _ ~ PAST: -0.1
    _ ~ PAUSE: -0.2
    _ ~ PLURAL: -0.1
    _ ~ PREPOSITION: 0.4
    _ ~ THAT: 0.5
    _ ~ THESE: -0.4
    _ ~ THIS: 0.2
    _ ~ TIME: 0.1
    _ ~ VERB: -0.3
    _ ~ WAS: 0.3
    adaptation _: -0.1
    adaptation _ RELATOR: -0.1
    audiobook SINGULAR _: -0.1
    had NOT _: 0.1
    have PRONOUN _: 0.3
    i _: -0.2
    i _ PRONOUN: -0.2
    i _ THAT: 0.1
    not _: 0.1
    people _: -0.4
    we _: 0.1
    we _ PRONOUN: 0.2
    we _ RELATOR: -0.1
    you _: -0.2
  read/present:
    ADJECTIVE ~ SINGULAR _: 0.1
    ADJECTIVE ~ _: 0.2
    ADVERB _: 0.2
    AND _ THE: -0.2
    AND _ the: -0.2
    AUXILIARY PRONOUN _: 0.3
    AUXILIARY _: 0.2
    BE _: -0.1
    BE ~ SINGULAR _: 0.1
    BE ~ _: 0.3
    CAPITAL ~ _: -0.2
    COPULA _: -0.2
    DETERMINER OTHER SINGULAR _: 0.1
    DETERMINER SINGULAR _: -0.3
    DO HE _: 0.2
    DO ~ PRONOUN _: 0.2
    DO ~ _: 0.4
    EDGE AUXILIARY PRONOUN _: 0.2
    EDGE DETERMINER SINGULAR _: -0.3
    EDGE EDGE EDGE _: 0.3
    EDGE EDGE _: 0.3
    EDGE FULL-VERB PRONOUN _: 0.2
    EDGE HAVE PRONOUN _: -0.3
    EDGE HE _: -0.2
    EDGE OTHER _ DETERMINER: -0.2
    EDGE PRONOUN NOT _: 0.3
    EDGE PRONOUN _ RELATOR: 0.1
    EDGE PRONOUN _ THAT: -0.1
    EDGE WE _: 0.2
    EDGE _: 0.3
    EDGE ~ COPULA _: -0.2
    EDGE ~ PRONOUN _: 0.1
    EDGE ~ SINGULAR _: -0.2
    FULL-VERB AND _: 0.1
    FULL-VERB PRONOUN _: 0.2
    HAVE NOT _: -0.3
    HAVE NOT _ DETERMINER: -0.1
    HAVE PRONOUN _: -0.3
    HAVE PRONOUN _ DEMONSTRATIVE: -0.2
    HAVE YOU _: -0.3
    HAVE ~ NOT _: -0.3
    HAVE ~ PRONOUN _: -0.3
    HAVE ~ _: -0.4
    HE _: -0.2
    HE ~ NOT _: -0.2
    HE ~ _: -0.4
    HER ~ _: -0.3
    IT ~ COPULA _: -0.2
    LET OBJECT _: 0.2
    LET ~ PRONOUN _: 0.2
    MODAL _: 0.2
    MODAL ~ COPULA _: -0.2
    NOUN ~ PRONOUN _: -0.1
    NOUN ~ _: -0.5
    NOUN-OR-VERB _: -0.2
    NOUN-OR-VERB ~ _: -0.3
    NUMBER ~ _: 0.3
    OBJECT _: 0.2
    OF ~ _: -0.2
    ORDINAL ~ _: -0.2
    OTHER NOUN _: 0.1
    OTHER SINGULAR _: 0.1
    OTHER SINGULAR _ RELATOR: 0.1
    OTHER _ DETERMINER SINGULAR: -0.2
    OTHER _ PRONOUN CONJUNCTION: 0.2
    OTHER _ PRONOUN EDGE: -0.2
    OTHER ~ WITH-S _: 0.2
    OTHER ~ _: 0.2
    PAST ~ AND _: -0.2
    PAST ~ _: -0.1
    PLURAL ~ _: 0.3
    POSSESSIVE ~ _: -0.3
    PREPOSITION ~ _: -0.3
    PRONOUN HAVE NOT _: -0.2
    PRONOUN NOT _: 0.3
    PRONOUN _ DETERMINER MODIFIER: 0.1
    PRONOUN _ DETERMINER OTHER: 0.1
    PRONOUN _ DETERMINER SINGULAR: -0.3
    PRONOUN _ PRONOUN EDGE: 0.2
    PRONOUN _ RELATOR: 0.1
    PRONOUN _ RELATOR PRONOUN: -0.2
    PRONOUN _ RELATOR SINGULAR: 0.2
    PRONOUN _ THAT SINGULAR: -0.1
    PRONOUN _ about: -0.2
    PRONOUN _ at: 0.1
    PRONOUN _ before: 0.1
    PRONOUN _ the: 0.1
    PRONOUN _ your: -0.1
    QUANTIFIER ~ _: 0.3
    SINGULAR _: -0.3
    THE ~ _: -0.3
    VERB AND _: 0.1
    VERB ~ AND _: 0.3
    VERB ~ _: 0.3
    WAS ~ _: -0.2
    WE NOT _: 0.3
    WE _ POSSESSIVE: -0.1
    WE _ PREPOSITION: 0.1
    WE _ THAT: -0.1
    WE _ THE: 0.1
    WE ~ _: -0.3
    WITH-S _ DETERMINER: 0.2
    WITH-S _ the: 0.2
    YOU _: 0.2
    _: 0.2
    _ AN OTHER: 0.3
    _ BY PLURAL: -0.2
    _ CIRCUMSTANCE: -0.4
    _ DEMONSTRATIVE SINGULAR: -0.1
    _ DETERMINER MODIFIER: 0.1
    _ DETERMINER SINGULAR: -0.4
    _ DETERMINER WITH-S: 0.2
    _ IT EDGE: -0.2
    _ OTHER EDGE: 0.2
    _ POSSESSIVE: -0.2
    _ POSSESSIVE NOUN: -0.1
    _ PREPOSITION IT: -0.2
    _ PREPOSITION NOUN: 0.3
    _ PRONOUN: -0.3
    _ PRONOUN EDGE: -0.2
    _ RELATOR PRONOUN: -0.2
    _ RELATOR SINGULAR: 0.3
    _ SINGULAR: 0.3
    _ THAT: -0.3
    _ THAT NOUN-OR-VERB: -0.1
    _ THAT SINGULAR: -0.1
    _ THE: 0.2
    _ THE ADJECTIVE: 0.1
    _ THE NOUN: 0.3
    _ THE NOUN-OR-VERB: -0.3
    _ WITH-S: 0.3
    _ WITH-S EDGE: 0.3
    _ a: 0.1
    _ about: -0.2
    _ at: 0.1
    _ before: 0.1
    _ that: -0.3
    _ the: 0.2
    _ your: -0.1
    _ ~ AN: 0.3
    _ ~ AND: 0.2
    _ ~ AS: 0.2
    _ ~ BE: 0.2
    _ ~ CONJUNCTION: 0.5
    _ ~ HAVE: 0.2
    _ ~ IT: -0.2
    _ ~ NOUN: -0.2
    _ ~ OF: 0.2
    _ ~ ORDINAL: -0.1
    _ ~ PAST: 0.1
    _ ~ PAUSE: 0.2
    _ ~ PLURAL: 0.1
    _ ~ PREPOSITION: -0.4
    _ ~ THAT: -0.5
    _ ~ THESE: 0.4
    _ ~ THIS: -0.2
    _ ~ TIME: -0.1
    _ ~ VERB: 0.3
    _ ~ WAS: -0.3
    adaptation _: 0.1
    adaptation _ RELATOR: 0.1
    audiobook SINGULAR _: 0.1
    had NOT _: -0.1
    have PRONOUN _: -0.3
    i _: 0.2
    i _ PRONOUN: 0.2
    i _ THAT: -0.1
    not _: -0.1
    people _: 0.4
    we _: -0.1
    we _ PRONOUN: -0.2
    we _ RELATOR: 0.1
    you _: 0.2
  read/present/noun:
    _: 0.2
  reading/book:
    ADJECTIVE PREPOSITION _: 0.1
    ADJECTIVE ~ RELATOR _: 0.2
    ADJECTIVE ~ _: 0.1
    AND _: -0.3
    BE PREPOSITION _: -0.1
    BE ~ _: 0.3
    CAPITAL ~ _: -0.4
    COPULA MODIFIER RELATOR _: 0.1
    COPULA RELATOR _: -0.1
    COPULA RELATOR _ EDGE: -0.2
    EDGE ~ TO _: -0.3
    ENDS-IN-S ~ RELATOR _: -0.2
    FULL-VERB TO _ EDGE: -0.1
    HE ~ RELATOR _: -0.1
    MODIFIER RELATOR _: 0.1
    MODIFIER RELATOR _ EDGE: 0.1
    OTHER ~ _: -0.3
    PREPOSITION _LOWER: 0.2
    PREPOSITION ~ _: -0.4
    PRONOUN COPULA RELATOR _: -0.1
    TO _: -0.3
    TO _ EDGE: -0.1
    TO _ EDGE EDGE: -0.1
    _: 0.8
    _ WITH-S: 0.3
    _ ~ AND: 0.3
    _ ~ ENDS-IN-S: 0.2
    _ ~ NOUN: 0.2
    _ ~ NUMBER: 0.2
    _CAPITAL: -0.7
    _LOWER: 0.6
    and _: -0.4
    drove TO _: -0.1
    for _: 0.4
    from _: -0.2
    from _ EDGE: -0.2
    good RELATOR _: 0.1
    is RELATOR _: -0.1
    to _: -0.3
    to _ EDGE: -0.1
  reading/town:
    ADJECTIVE PREPOSITION _: -0.1
    ADJECTIVE ~ RELATOR _: -0.2
    ADJECTIVE ~ _: -0.1
    AND _: 0.3
    BE PREPOSITION _: 0.1
    BE ~ _: -0.3
    CAPITAL ~ _: 0.4
    COPULA MODIFIER RELATOR _: -0.1
    COPULA RELATOR _: 0.1
    COPULA RELATOR _ EDGE: 0.2
    EDGE ~ TO _: 0.3
    ENDS-IN-S ~ RELATOR _: 0.2
    FULL-VERB TO _ EDGE: 0.1
    HE ~ RELATOR _: 0.1
    MODIFIER RELATOR _: -0.1
    MODIFIER RELATOR _ EDGE: -0.1
    OTHER ~ _: 0.3
    PREPOSITION _LOWER: -0.2
    PREPOSITION ~ _: 0.4
    PRONOUN COPULA RELATOR _: 0.1
    TO _: 0.3
    TO _ EDGE: 0.1
    TO _ EDGE EDGE: 0.1
    _: -0.8
    _ WITH-S: -0.3
    _ ~ AND: -0.3
    _ ~ ENDS-IN-S: -0.2
    _ ~ NOUN: -0.2
    _ ~ NUMBER: -0.2
    _CAPITAL: 0.7
    _LOWER: -0.6
    and _: 0.4
    drove TO _: 0.1
    for _: -0.4
    from _: 0.2
    from _ EDGE: 0.2
    good RELATOR _: -0.1
    is RELATOR _: 0.1
    to _: 0.3
    to _ EDGE: 0.1
  rebel/noun:
    _ EDGE: -0.3
    _ EDGE EDGE: -0.3
  rebel/noun/adjective:
    _: 0.3
  rebel/noun/noun:
    _: -0.4
  rebel/verb:
    _ EDGE: 0.3
    _ EDGE EDGE: 0.3
  record/noun/adjective:
    _: -0.1
  record/noun/noun:
    _: 0.1
  records/noun:
    _: -0.2
  records/verb:
    _: 0.2
  recount/noun:
    BE AN _: -0.2
    BE ~ DETERMINER _: -0.2
    BE ~ _: -0.2
    COPULA DETERMINER _: -0.2
    COPULA DETERMINER _ RELATOR: -0.2
    DETERMINER _: -0.4
    DETERMINER _ RELATOR: -0.2
    DETERMINER _ RELATOR DEMONSTRATIVE: -0.1
    DETERMINER _ of: -0.3
    EDGE ~ DETERMINER _: 0.1
    IT ~ DETERMINER _: -0.2
    IT ~ _: -0.2
    OTHER ~ _: 0.3
    PRONOUN COPULA DETERMINER _: -0.2
    RELATOR DETERMINER _: -0.4
    RELATOR DETERMINER _ RELATOR: -0.1
    _: -0.6
    _ OF: -0.2
    _ OF THE: -0.2
    _ OF THIS: -0.1
    _ PREPOSITION: 0.2
    _ RELATOR DEMONSTRATIVE: -0.1
    _ in: 0.2
    _ of: -0.2
    _ ~ CAPITAL: 0.3
    _ ~ ENDS-IN-Y: -0.1
    _ ~ HE: -0.1
    _ ~ ING: -0.2
    _ ~ IT: -0.1
    _ ~ NOUN-OR-VERB: 0.4
    _ ~ OTHER: 0.3
    _ ~ PAST: -0.4
    _ ~ PLURAL: -0.2
    _ ~ POSSESSIVE: -0.2
    _ ~ PREPOSITION: -0.1
    _ ~ THIS: -0.1
    _ ~ VERB-S: -0.1
    in DETERMINER _: -0.1
    is DETERMINER _: -0.2
    rupe's _: -0.1
    rupe's _ RELATOR: -0.1
  recount/verb:
    BE AN _: 0.2
    BE ~ DETERMINER _: 0.2
    BE ~ _: 0.2
    COPULA DETERMINER _: 0.2
    COPULA DETERMINER _ RELATOR: 0.2
    DETERMINER _: 0.4
    DETERMINER _ RELATOR: 0.2
    DETERMINER _ RELATOR DEMONSTRATIVE: 0.1
    DETERMINER _ of: 0.3
    EDGE ~ DETERMINER _: -0.1
    IT ~ DETERMINER _: 0.2
    IT ~ _: 0.2
    OTHER ~ _: -0.3
    PRONOUN COPULA DETERMINER _: 0.2
    RELATOR DETERMINER _: 0.4
    RELATOR DETERMINER _ RELATOR: 0.1
    _: 0.6
    _ OF: 0.2
    _ OF THE: 0.2
    _ OF THIS: 0.1
    _ PREPOSITION: -0.2
    _ RELATOR DEMONSTRATIVE: 0.1
    _ in: -0.2
    _ of: 0.2
    _ ~ CAPITAL: -0.3
    _ ~ ENDS-IN-Y: 0.1
    _ ~ HE: 0.1
    _ ~ ING: 0.2
    _ ~ IT: 0.1
    _ ~ NOUN-OR-VERB: -0.4
    _ ~ OTHER: -0.3
    _ ~ PAST: 0.4
    _ ~ PLURAL: 0.2
    _ ~ POSSESSIVE: 0.2
    _ ~ PREPOSITION: 0.1
    _ ~ THIS: 0.1
    _ ~ VERB-S: 0.1
    in DETERMINER _: 0.1
    is DETERMINER _: 0.2
    rupe's _: 0.1
    rupe's _ RELATOR: 0.1
  refund/noun:
    _: 0.2
  refund/verb:
    _: -0.2
  refuse/noun:
    THE ~ _: -0.3
    _: 0.2
    _ FULL-VERB: -0.4
    _ TO: -0.5
    _ TO FULL-VERB: -0.2
    _ TO VERB: -0.2
    _ VERB: -0.4
    _ resist: -0.4
    _ to: -0.5
    _ ~ NOUN: -0.1
    _ ~ PREPOSITION: -0.5
    _ ~ THE: -0.4
    _ ~ VERB: -0.3
    _CAPITAL: -0.4
  refuse/verb:
    THE ~ _: 0.3
    _: -0.2
    _ FULL-VERB: 0.4
    _ TO: 0.5
    _ TO FULL-VERB: 0.2
    _ TO VERB: 0.2
    _ VERB: 0.4
    _ resist: 0.4
    _ to: 0.5
    _ ~ NOUN: 0.1
    _ ~ PREPOSITION: 0.5
    _ ~ THE: 0.4
    _ ~ VERB: 0.3
    _CAPITAL: 0.4
  reject/noun:
    EDGE ~ _: -0.2
    _: -0.6
    _ ~ NOUN: -0.5
    _ ~ PAST: -0.3
  reject/verb:
    EDGE ~ _: 0.2
    _: 0.6
    _ ~ NOUN: 0.5
    _ ~ PAST: 0.3
  reread/past:
    _: 0.8
  reread/present:
    _: -0.8
  rerelease/noun:
    _: 0.1
  rerelease/verb:
    _: -0.1
  reset/noun:
    _: 0.3
  reset/verb:
    _: -0.3
  reset/verb/past:
    _: -0.3
  resume/noun:
    _: -0.7
  resume/verb:
    _: 0.7
  retard/noun:
    ADJECTIVE ~ _: -0.2
    EDGE EDGE EDGE _: 0.1
    EDGE EDGE _: 0.1
    EDGE _: 0.1
    EDGE ~ _: -0.2
    SINGULAR _: -0.4
    _: -0.3
    _ ~ AN: 0.2
    _ ~ EDGE: -0.4
    _ ~ ING: -0.2
    _ ~ OF: -0.4
    _ ~ OTHER: 0.5
    _LOWER: -0.4
  retard/verb:
    ADJECTIVE ~ _: 0.2
    EDGE EDGE EDGE _: -0.1
    EDGE EDGE _: -0.1
    EDGE _: -0.1
    EDGE ~ _: 0.2
    SINGULAR _: 0.4
    _: 0.3
    _ ~ AN: -0.2
    _ ~ EDGE: 0.4
    _ ~ ING: 0.2
    _ ~ OF: 0.4
    _ ~ OTHER: -0.5
    _LOWER: 0.4
  rodeo/place:
    ADJECTIVE ~ _: -0.2
    DETERMINER _: -0.2
    EDGE ~ OTHER _: 0.4
    NOUN ~ _: -0.2
    OTHER OTHER _: 0.4
    PREPOSITION ~ _: -0.4
    _: -1.1
    _ ~ ADJECTIVE: -0.3
    _ ~ NOUN: -0.3
    _ ~ PREPOSITION: -0.1
    _LOWER: -0.1
    del _: 0.5
  rodeo/show:
    ADJECTIVE ~ _: 0.2
    DETERMINER _: 0.2
    EDGE ~ OTHER _: -0.4
    NOUN ~ _: 0.2
    OTHER OTHER _: -0.4
    PREPOSITION ~ _: 0.4
    _: 1.1
    _ ~ ADJECTIVE: 0.3
    _ ~ NOUN: 0.3
    _ ~ PREPOSITION: 0.1
    _LOWER: 0.1
    del _: -0.5
  sake/drink:
    ADJECTIVE ~ _: -0.5
    DEMONSTRATIVE _ EDGE: 0.1
    DEMONSTRATIVE _ EDGE EDGE: 0.1
    DETERMINER _: -0.4
    DETERMINER _ EDGE: -0.1
    DETERMINER _ EDGE EDGE: -0.1
    EDGE EDGE EDGE _: 0.1
    EDGE EDGE _: 0.1
    EDGE EDGE _ WITH-S: 0.1
    EDGE _: 0.1
    EDGE _ WITH-S: 0.1
    EDGE ~ DETERMINER _: -0.2
    FULL-VERB DEMONSTRATIVE _: 0.1
    FULL-VERB DEMONSTRATIVE _ EDGE: 0.1
    PAST QUANTIFIER _: 0.1
    POSSESSIVE _: -0.1
    PREPOSITION POSSESSIVE _: -0.1
    PREPOSITION ~ DETERMINER _: -0.4
    PREPOSITION ~ _: -1.0
    PRONOUN FULL-VERB DEMONSTRATIVE _: 0.1
    QUANTIFIER _ EDGE: 0.1
    RELATOR DETERMINER _: -0.4
    RELATOR DETERMINER _ EDGE: -0.1
    RELATOR SINGULAR _: -0.2
    WE ~ _: 0.3
    _: 1.0
    _ PLURAL: 0.2
    _ RELATOR: -0.3
    _ WITH-S: 0.2
    _ ~ PAST: 0.2
    for DETERMINER _: -0.4
    for SINGULAR _: -0.2
    goodness _: -0.2
    ordered DEMONSTRATIVE _: 0.1
    some _: 0.1
    some _ EDGE: 0.1
  sake/purpose:
    ADJECTIVE ~ _: 0.5
    DEMONSTRATIVE _ EDGE: -0.1
    DEMONSTRATIVE _ EDGE EDGE: -0.1
    DETERMINER _: 0.4
    DETERMINER _ EDGE: 0.1
    DETERMINER _ EDGE EDGE: 0.1
    EDGE EDGE EDGE _: -0.1
    EDGE EDGE _: -0.1
    EDGE EDGE _ WITH-S: -0.1
    EDGE _: -0.1
    EDGE _ WITH-S: -0.1
    EDGE ~ DETERMINER _: 0.2
    FULL-VERB DEMONSTRATIVE _: -0.1
    FULL-VERB DEMONSTRATIVE _ EDGE: -0.1
    PAST QUANTIFIER _: -0.1
    POSSESSIVE _: 0.1
    PREPOSITION POSSESSIVE _: 0.1
    PREPOSITION ~ DETERMINER _: 0.4
    PREPOSITION ~ _: 1.0
    PRONOUN FULL-VERB DEMONSTRATIVE _: -0.1
    QUANTIFIER _ EDGE: -0.1
    RELATOR DETERMINER _: 0.4
    RELATOR DETERMINER _ EDGE: 0.1
    RELATOR SINGULAR _: 0.2
    WE ~ _: -0.3
    _: -1.0
    _ PLURAL: -0.2
    _ RELATOR: 0.3
    _ WITH-S: -0.2
    _ ~ PAST: -0.2
    for DETERMINER _: 0.4
    for SINGULAR _: 0.2
    goodness _: 0.2
    ordered DEMONSTRATIVE _: -0.1
    some _: -0.1
    some _ EDGE: -0.1
  separate/adjective:
    _: -0.2
  separate/verb:
    _: 0.2
  sow/pig:
    AND _: -0.6
    EDGE ~ OTHER _: -0.2
    EDGE ~ _: -0.4
    OTHER ~ _: 0.4
    PREPOSITION ~ OTHER _: -0.2
    THIS ~ OTHER _: -0.2
    THIS ~ _: -0.2
    WE ~ _: -0.3
    _: -0.3
    _ OTHER: 0.3
  sow/verb:
    AND _: 0.6
    EDGE ~ OTHER _: 0.2
    EDGE ~ _: 0.4
    OTHER ~ _: -0.4
    PREPOSITION ~ OTHER _: 0.2
    THIS ~ OTHER _: 0.2
    THIS ~ _: 0.2
    WE ~ _: 0.3
    _: 0.3
    _ OTHER: -0.3
  subject/noun:
    _: 0.5
  subject/noun/adjective:
    _: 0.5
  subject/verb:
    _: -0.5
  subjects/noun:
    _: 0.6
  subjects/verb:
    _: -0.6
  subordinate/adjective:
    THE ~ _: 0.3
    _: 0.2
  subordinate/adjective/adjective:
    _: 0.2
  subordinate/verb:
    THE ~ _: -0.3
    _: -0.2
  supplement/noun:
    _: -0.4
  supplement/verb:
    _: 0.4
  surveys/noun:
    _: 0.1
  surveys/verb:
    _: -0.1
  suspect/noun:
    EDGE ~ _: -0.3
    _: -0.7
    _ OTHER: -0.3
  suspect/noun/adjective:
    _: -0.4
  suspect/noun/noun:
    _: -0.2
  suspect/verb:
    EDGE ~ _: 0.3
    _: 0.6
    _ OTHER: 0.3
  syndicate/noun:
    _: 0.2
  syndicate/verb:
    _: -0.2
  tear/eye:
    ADJECTIVE _ PAST: 0.1
    AN ~ _: -0.5
    AND ~ DETERMINER _: 0.2
    BE ~ _: -0.3
    DETERMINER MODIFIER _ FULL-VERB: 0.1
    DETERMINER _ SINGULAR: 0.2
    DETERMINER _ in: -0.1
    EDGE DETERMINER MODIFIER _: 0.1
    EDGE DETERMINER _ RELATOR: -0.2
    HE ~ DETERMINER _: 0.2
    ING ~ _: 0.3
    MODIFIER _ FULL-VERB: 0.1
    MODIFIER _ FULL-VERB EDGE: 0.1
    MODIFIER _ fell: 0.1
    OTHER ~ DETERMINER _: 0.2
    PAST ~ DETERMINER _: 0.2
    PAST ~ _: 0.1
    PLACE ~ DETERMINER _: -0.1
    PLACE ~ _: -0.2
    PLURAL ~ _: 0.1
    PREPOSITION ~ _: 0.2
    WAS ~ _: -0.3
    _: -0.2
    _ CIRCUMSTANCE: -0.3
    _ EDGE: -0.3
    _ EDGE EDGE: -0.3
    _ ENDS-IN-S: -0.5
    _ FULL-VERB: 0.2
    _ FULL-VERB EDGE: 0.1
    _ NOUN: 0.4
    _ NOUN AND: 0.1
    _ NOUN TO: 0.2
    _ NOUN-OR-VERB: 0.2
    _ PARTICLE: -0.3
    _ PAST: 0.2
    _ PAST EDGE: 0.1
    _ PREPOSITION: -0.2
    _ PREPOSITION THE: -0.2
    _ RELATOR: -0.4
    _ RELATOR DETERMINER: -0.3
    _ SINGULAR: 0.6
    _ SINGULAR AND: 0.1
    _ SINGULAR TO: 0.2
    _ drop: 0.2
    _ fell: 0.1
    _ gas: 0.4
    _ in: -0.2
    _ ~ CAPITAL: -0.2
    _ ~ CONJUNCTION: -0.3
    _ ~ EDGE: 0.5
    _ ~ HER: 0.3
    _ ~ NOUN: -0.2
    _ ~ NOUN-OR-VERB: 0.2
    _ ~ POSSESSIVE: -0.4
    _ ~ PREPOSITION: -0.5
    _ ~ THE: -0.2
    single _: 0.1
    single _ FULL-VERB: 0.1
  tear/rip:
    ADJECTIVE _ PAST: -0.1
    AN ~ _: 0.5
    AND ~ DETERMINER _: -0.2
    BE ~ _: 0.3
    DETERMINER MODIFIER _ FULL-VERB: -0.1
    DETERMINER _ SINGULAR: -0.2
    DETERMINER _ in: 0.1
    EDGE DETERMINER MODIFIER _: -0.1
    EDGE DETERMINER _ RELATOR: 0.2
    HE ~ DETERMINER _: -0.2
    ING ~ _: -0.3
    MODIFIER _ FULL-VERB: -0.1
    MODIFIER _ FULL-VERB EDGE: -0.1
    MODIFIER _ fell: -0.1
    OTHER ~ DETERMINER _: -0.2
    PAST ~ DETERMINER _: -0.2
    PAST ~ _: -0.1
    PLACE ~ DETERMINER _: 0.1
    PLACE ~ _: 0.2
    PLURAL ~ _: -0.1
    PREPOSITION ~ _: -0.2
    WAS ~ _: 0.3
    _: 0.2
    _ CIRCUMSTANCE: 0.3
    _ EDGE: 0.3
    _ EDGE EDGE: 0.3
    _ ENDS-IN-S: 0.5
    _ FULL-VERB: -0.2
    _ FULL-VERB EDGE: -0.1
    _ NOUN: -0.4
    _ NOUN AND: -0.1
    _ NOUN TO: -0.2
    _ NOUN-OR-VERB: -0.2
    _ PARTICLE: 0.3
    _ PAST: -0.2
    _ PAST EDGE: -0.1
    _ PREPOSITION: 0.2
    _ PREPOSITION THE: 0.2
    _ RELATOR: 0.4
    _ RELATOR DETERMINER: 0.3
    _ SINGULAR: -0.6
    _ SINGULAR AND: -0.1
    _ SINGULAR TO: -0.2
    _ drop: -0.2
    _ fell: -0.1
    _ gas: -0.4
    _ in: 0.2
    _ ~ CAPITAL: 0.2
    _ ~ CONJUNCTION: 0.3
    _ ~ EDGE: -0.5
    _ ~ HER: -0.3
    _ ~ NOUN: 0.2
    _ ~ NOUN-OR-VERB: -0.2
    _ ~ POSSESSIVE: 0.4
    _ ~ PREPOSITION: 0.5
    _ ~ THE: 0.2
    single _: -0.1
    single _ FULL-VERB: -0.1
  tear/rip/noun:
    _: -0.7
  tear/rip/verb:
    _: 0.9
  tears/eye:
    _: 0.4
  tears/rip:
    _: -0.4
  transform/noun:
    TO ~ _: -0.3
    _: 0.1
    _ AND: -0.3
    _ ~ NOUN: -0.2
    _ ~ PREPOSITION: -0.3
    _ ~ VERB: -0.4
  transform/verb:
    TO ~ _: 0.3
    _: -0.1
    _ AND: 0.3
    _ ~ NOUN: 0.2
    _ ~ PREPOSITION: 0.3
    _ ~ VERB: 0.4
  transplant/noun:
    EDGE ~ _: 0.4
    _: 0.2
    _ ~ AND: 0.3
  transplant/verb:
    EDGE ~ _: -0.4
    _: -0.2
    _ ~ AND: -0.3
  transport/noun:
    _: 0.4
  transport/verb:
    _: -0.4
  update/noun:
    EDGE EDGE EDGE _: -0.3
    EDGE EDGE _: -0.3
    EDGE _: -0.3
    _: -0.3
  update/verb:
    EDGE EDGE EDGE _: 0.3
    EDGE EDGE _: 0.3
    EDGE _: 0.3
    _: 0.3
  upset/noun:
    AN _: 0.2
    AN _ NOUN: 0.1
    DETERMINER _: 0.2
    DETERMINER _ SINGULAR RELATOR: 0.1
    DETERMINER _ victory: 0.1
    EDGE AN _: 0.1
    EDGE DETERMINER _: 0.1
    EDGE DETERMINER _ SINGULAR: 0.1
    EDGE EDGE DETERMINER _: 0.1
    EDGE ~ DETERMINER _: 0.2
    HAVE AN _: -0.2
    HAVE DETERMINER _: -0.2
    HAVE ~ DETERMINER _: -0.2
    HAVE ~ _: -0.2
    HE ~ _: -0.3
    PRONOUN HAVE DETERMINER _: -0.2
    _ NOUN: 0.1
    _ NOUN PREPOSITION: 0.1
    _ SINGULAR RELATOR: 0.1
    _ victory: 0.1
    _ ~ PLURAL: 0.1
    _ ~ PREPOSITION: 0.1
    _ ~ THE: 0.2
    an _: 0.2
    have DETERMINER _: -0.2
  upset/verb:
    AN _: -0.2
    AN _ NOUN: -0.1
    DETERMINER _: -0.2
    DETERMINER _ SINGULAR RELATOR: -0.1
    DETERMINER _ victory: -0.1
    EDGE AN _: -0.1
    EDGE DETERMINER _: -0.1
    EDGE DETERMINER _ SINGULAR: -0.1
    EDGE EDGE DETERMINER _: -0.1
    EDGE ~ DETERMINER _: -0.2
    HAVE AN _: 0.2
    HAVE DETERMINER _: 0.2
    HAVE ~ DETERMINER _: 0.2
    HAVE ~ _: 0.2
    HE ~ _: 0.3
    PRONOUN HAVE DETERMINER _: 0.2
    _ NOUN: -0.1
    _ NOUN PREPOSITION: -0.1
    _ SINGULAR RELATOR: -0.1
    _ victory: -0.1
    _ ~ PLURAL: -0.1
    _ ~ PREPOSITION: -0.1
    _ ~ THE: -0.2
    an _: -0.2
    have DETERMINER _: 0.2
  upset/verb/adjective:
    _: -0.1
  upset/verb/past:
    _: 0.1
  use/noun:
    DEMONSTRATIVE _: 0.2
    EDGE ~ DEMONSTRATIVE _: 0.2
    OF ~ _: 0.3
    QUANTIFIER _: 0.2
    WAS ~ _: 0.4
    _: -0.1
    _ NOUN: -0.4
    _ OF: 0.1
    _ RELATOR: 0.3
    _ SINGULAR: -0.3
    _ of: 0.1
    _ ~ PLURAL-OR-VERB: -0.4
  use/verb:
    DEMONSTRATIVE _: -0.2
    EDGE ~ DEMONSTRATIVE _: -0.2
    OF ~ _: -0.3
    QUANTIFIER _: -0.2
    WAS ~ _: -0.4
    _: 0.1
    _ NOUN: 0.4
    _ OF: -0.1
    _ RELATOR: -0.3
    _ SINGULAR: 0.3
    _ of: -0.1
    _ ~ PLURAL-OR-VERB: 0.4
  uses/noun:
    EDGE ~ _: -0.1
    NUMBER ~ _: -0.2
    OTHER _: -0.2
    PAST ~ _: -0.2
    _: -0.7
    _ RELATOR: 0.3
    _ ~ OTHER: -0.2
    _ ~ TO: -0.2
  uses/verb:
    EDGE ~ _: 0.1
    NUMBER ~ _: 0.2
    OTHER _: 0.2
    PAST ~ _: 0.2
    _: 0.7
    _ RELATOR: -0.3
    _ ~ OTHER: 0.2
    _ ~ TO: 0.2
  verb:
    ADJECTIVE NOUN _: 0.1
    ADJECTIVE _: -0.5
    ADJECTIVE _ PREPOSITION: -0.3
    ADJECTIVE ~ AUXILIARY _: 0.1
    ADJECTIVE ~ PRONOUN _: 0.2
    ADVERB _: 0.9
    AGENT ~ DETERMINER _: 0.1
    AN CAPITAL _: -0.3
    AN QUANTIFIER _: 0.3
    AN _: -0.3
    AN _ EDGE: -0.2
    AN ~ ING _: -0.4
    AN ~ MODIFIER _: -0.2
    AN ~ THAT _: 0.6
    AN ~ TO _: 0.4
    AN ~ WITH-S _: -0.3
    AN ~ _: -0.4
    AND CAPITAL _: 0.3
    AND DETERMINER SINGULAR _: 0.3
    AND OTHER SINGULAR _: 0.3
    AND _: 0.1
    AND _ DETERMINER: 0.2
    AND _ OF: -0.3
    AND _ RELATOR DETERMINER: -0.2
    AND _ of: -0.3
    AND ~ AND _: -0.3
    AND ~ TO _: 0.1
    AS DETERMINER OTHER _: -0.3
    AS _: -0.5
    AS ~ PRONOUN _: 0.3
    AS ~ WITH-S _: 0.4
    AUXILIARY NOT _: 0.8
    AUXILIARY PRONOUN _: 0.9
    AUXILIARY _: 1.2
    BE ~ ING _: -0.5
    BE ~ OTHER _: -0.3
    BE ~ PRONOUN _: -0.3
    BE ~ SINGULAR _: -0.2
    BE ~ TO _: 0.3
    BE ~ _: -0.1
    BY ~ COPULA _: -0.2
    BY ~ MODIFIER _: -0.2
    CAPITAL _ OTHER: -0.2
    CAPITAL _ TO: 0.4
    CAPITAL _CAPITAL: -0.5
    CAPITAL ~ AND _: 0.1
    CAPITAL ~ CIRCUMSTANCE _: -0.2
    CAPITAL ~ CONJUNCTION _: 0.2
    CAPITAL ~ HAVE _: 0.2
    CAPITAL ~ SINGULAR _: -0.2
    CAPITAL ~ WITH-S _: -0.2
    CIRCUMSTANCE COPULA _: -0.2
    CONJUNCTION OTHER _: 0.2
    CONJUNCTION ~ AND _: -0.2
    CONJUNCTION ~ OTHER _: 0.3
    CONJUNCTION ~ SINGULAR _: 0.3
    CONJUNCTION ~ TO _: -0.3
    CONJUNCTION ~ WITH-S _: 0.3
    COPULA DETERMINER OTHER _: -0.4
    COPULA DETERMINER SINGULAR _: -0.4
    COPULA MODIFIER TO _: 0.3
    COPULA OTHER _: 0.2
    COPULA SINGULAR TO _: -0.2
    COPULA _ TO COPULA: 0.2
    COPULA _ by: 0.3
    COPULA _ if: -0.2
    COPULA _ of: -0.2
    DEMONSTRATIVE MODIFIER _ EDGE: 0.2
    DEMONSTRATIVE RELATOR DETERMINER _: 0.2
    DEMONSTRATIVE WITH-S RELATOR _: 0.2
    DEMONSTRATIVE _: -0.3
    DEMONSTRATIVE _ MODIFIER OTHER: 0.2
    DEMONSTRATIVE _ from: 0.2
    DETERMINER MODIFIER OTHER _: 0.1
    DETERMINER MODIFIER SINGULAR _: -0.2
    DETERMINER MODIFIER _: -0.3
    DETERMINER MODIFIER _ RELATOR: -0.2
    DETERMINER OTHER OTHER _: -0.3
    DETERMINER OTHER _: -0.5
    DETERMINER SINGULAR SINGULAR _: 0.2
    DETERMINER SINGULAR WITH-S _: -0.3
    DETERMINER SINGULAR _ EDGE: -0.4
    DETERMINER WITH-S _: 0.6
    DETERMINER _: -1.3
    DETERMINER _ DETERMINER: -0.5
    DETERMINER _ FULL-VERB SINGULAR: 0.1
    DETERMINER _ MODIFIER: 0.5
    DETERMINER _ OTHER WITH-S: 0.2
    DETERMINER _ PAUSE: -0.1
    DETERMINER _ RELATOR: -0.4
    DETERMINER _ SINGULAR: 0.3
    DETERMINER _ THAT: -0.3
    DETERMINER _ TO: -0.2
    DETERMINER _ WITH-S SINGULAR: 0.2
    DETERMINER _ by: -0.2
    DETERMINER _ of: 0.2
    DETERMINER _ target: 0.2
    DETERMINER _ that: -0.3
    DETERMINER _ to: -0.2
    DETERMINER _ use: 0.2
    DO NOT _: 0.4
    DO ~ DETERMINER _: -0.1
    DO ~ NOT _: 0.4
    EDGE CONJUNCTION SINGULAR _: 0.4
    EDGE DEMONSTRATIVE WITH-S _: 0.5
    EDGE DEMONSTRATIVE _ DETERMINER: 0.4
    EDGE DETERMINER ENDS-IN-ATE _: 0.2
    EDGE DETERMINER SINGULAR _: 0.2
    EDGE DETERMINER WITH-S _: 0.5
    EDGE DETERMINER _: -0.2
    EDGE EDGE DETERMINER _: -0.2
    EDGE EDGE NUMBER _: -0.2
    EDGE EDGE PRONOUN _: 0.4
    EDGE EDGE RELATOR _: -0.2
    EDGE EDGE WITH-S _: 0.4
    EDGE EDGE _ DETERMINER: 0.6
    EDGE EDGE _ OTHER: -0.3
    EDGE EDGE _ PRONOUN: 0.5
    EDGE EDGE _ TO: 0.3
    EDGE ENDS-IN-Y _: 0.4
    EDGE ING TO _: -0.3
    EDGE NOUN _: -0.2
    EDGE NUMBER _: -0.2
    EDGE OTHER OTHER _: 0.2
    EDGE OTHER _ TO: 0.3
    EDGE PRONOUN WITH-S _: -0.3
    EDGE PRONOUN _: 0.4
    EDGE RELATOR _: -0.2
    EDGE WE _: 0.4
    EDGE WITH-S COPULA _: 0.2
    EDGE WITH-S _: 0.4
    EDGE _ AND OTHER: 0.4
    EDGE _ DETERMINER: 0.6
    EDGE _ DETERMINER SINGULAR: 0.3
    EDGE _ OF: -0.1
    EDGE _ OTHER: -0.3
    EDGE _ PLURAL: -0.2
    EDGE _ PRONOUN: 0.5
    EDGE _ SINGULAR EDGE: 0.3
    EDGE _ THE: 0.2
    EDGE _ TO: 0.3
    EDGE _ WITH-S EDGE: 0.6
    EDGE _ in: 0.3
    EDGE _ of: -0.1
    EDGE _ the: 0.2
    EDGE _ to: 0.3
    EDGE ~ AUXILIARY _: 0.5
    EDGE ~ DETERMINER _: -0.4
    EDGE ~ FULL-VERB _: -0.2
    EDGE ~ MODIFIER _: -0.1
    EDGE ~ NOT _: 0.2
    EDGE ~ PRONOUN _: 0.3
    EDGE ~ RELATOR _: -0.2
    EDGE ~ TO _: 0.4
    EDGE ~ WHO _: 0.4
    EDGE ~ WITH-S _: 0.5
    ENDS-IN-ATE WITH-S PAUSE _: 0.2
    ENDS-IN-ATE _: -0.4
    ENDS-IN-ATE _LOWER: -0.4
    ENDS-IN-S _: 0.2
    ENDS-IN-S _LOWER: 0.3
    ENDS-IN-S ~ NUMBER _: 0.4
    FULL-VERB AND _: 0.3
    FULL-VERB AND _ DETERMINER: -0.1
    FULL-VERB DETERMINER MODIFIER _: -0.3
    FULL-VERB DETERMINER OTHER _: -0.4
    FULL-VERB DETERMINER SINGULAR _: -0.4
    FULL-VERB DETERMINER _: -0.2
    FULL-VERB OTHER TO _: 0.5
    FULL-VERB RELATOR OTHER _: -0.3
    FULL-VERB TO COPULA _: -0.1
    FULL-VERB TO _ DETERMINER: 0.3
    FULL-VERB TO _ MODIFIER: -0.5
    FULL-VERB _: -0.5
    FULL-VERB _ OTHER: 0.3
    FULL-VERB _ RELATOR: -0.5
    FULL-VERB _ on: 0.1
    HAVE _ PLURAL: -0.2
    HAVE ~ NOT _: 0.3
    HE _: 0.4
    HE ~ AND _: 0.2
    HE ~ DETERMINER _: -0.2
    HE ~ SINGULAR _: -0.2
    HE ~ WITH-S _: -0.4
    HE ~ _: -0.1
    ING _: -0.7
    ING _ WITH-S PAUSE: 0.2
    ING _LOWER: -0.3
    ING ~ RELATOR _: -0.2
    IT WAS _: 0.2
    IT ~ AND _: 0.3
    IT ~ TO _: 0.3
    LET IT _: -0.3
    LET _: 0.4
    LET _LOWER: 0.3
    LET ~ TO _: 0.3
    LINK ~ AND _: 0.2
    LINK ~ DETERMINER _: -0.3
    LINK ~ TO _: 0.4
    MODAL NOT _: 0.4
    MODAL _: 0.8
    MODAL _LOWER: 0.4
    MODAL ~ AND _: 0.5
    MODIFIER MODIFIER _: -0.3
    MODIFIER OTHER OTHER _: -0.2
    MODIFIER OTHER _: -0.3
    MODIFIER PAUSE DETERMINER _: 0.1
    MODIFIER SINGULAR SINGULAR _: -0.1
    MODIFIER SINGULAR TO _: 0.4
    MODIFIER TO _ RELATOR: -0.3
    MODIFIER _: -0.8
    NOT SINGULAR DETERMINER _: 0.3
    NOT _: 0.5
    NOT _LOWER: 0.2
    NOUN AND _: -0.3
    NOUN _ OF: 0.2
    NOUN ~ AUXILIARY _: 0.4
    NOUN ~ CONJUNCTION _: 0.5
    NOUN ~ ENDS-IN-ATE _: -0.2
    NOUN ~ NOT _: 0.2
    NOUN-OR-VERB PLURAL-OR-VERB _: 0.2
    NOUN-OR-VERB _ TO: -0.1
    NOUN-OR-VERB ~ PAUSE _: 0.2
    NOUN-OR-VERB ~ WHO _: 0.3
    NUMBER COPULA DETERMINER _: 0.2
    NUMBER WITH-S PAUSE _: -0.3
    NUMBER _: -0.5
    NUMBER _ ADJECTIVE: -0.2
    NUMBER _ SINGULAR: -0.4
    NUMBER _LOWER: -0.3
    NUMBER ~ AUXILIARY _: 0.2
    NUMBER ~ TO _: 0.2
    OBJECT ~ AND _: 0.2
    OF CAPITAL _: -0.3
    OF _: -0.1
    OF _LOWER: -0.3
    OF ~ AND _: -0.2
    OF ~ FULL-VERB _: -0.4
    ORDINAL NOUN _: -0.3
    ORDINAL ~ COPULA _: 0.1
    ORDINAL ~ SINGULAR _: -0.3
    OTHER AN _: 0.1
    OTHER AND OTHER _: 0.3
    OTHER AND _ EDGE: 0.3
    OTHER AND _ MODIFIER: -0.1
    OTHER FULL-VERB DETERMINER _: -0.2
    OTHER MODIFIER SINGULAR _: 0.1
    OTHER NOUN-OR-VERB _: -0.3
    OTHER NUMBER NUMBER _: 0.4
    OTHER OTHER AND _: -0.2
    OTHER OTHER PAUSE _: -0.1
    OTHER OTHER RELATOR _: 0.3
    OTHER PAUSE FULL-VERB _: 0.3
    OTHER PRONOUN TO _: -0.4
    OTHER PRONOUN _: -0.4
    OTHER RELATOR WITH-S _: 0.2
    OTHER SINGULAR _ OTHER: 0.2
    OTHER SINGULAR _ SINGULAR: 0.2
    OTHER THAT _: 0.3
    OTHER TO _ EDGE: -0.3
    OTHER WITH-S AND _: 0.5
    OTHER WITH-S _ RELATOR: -0.4
    OTHER _ ENDS-IN-ATE: -0.2
    OTHER _ PAUSE ADVERB: 0.3
    OTHER _ RELATOR MODIFIER: -0.3
    OTHER _ SINGULAR AND: 0.1
    OTHER _ WITH-S TO: 0.3
    OTHER _LOWER: -0.3
    OTHER ~ DETERMINER _: -0.2
    OTHER ~ SINGULAR _: -0.2
    OTHER ~ THAT _: 0.3
    PARTICIPLE ~ _: -0.2
    PAST _: -0.4
    PAST ~ CIRCUMSTANCE _: -0.2
    PAST ~ CONJUNCTION _: 0.2
    PAST ~ DETERMINER _: -0.2
    PAST ~ ENDS-IN-NT _: -0.4
    PAST ~ NUMBER _: -0.2
    PAST ~ SINGULAR _: -0.1
    PAST ~ TO _: 0.4
    PAST ~ WITH-S _: -0.2
    PAST ~ _: -0.3
    PAUSE AND _ EDGE: -0.5
    PAUSE AND _ TO: 0.3
    PAUSE CAPITAL _: 0.3
    PAUSE DETERMINER SINGULAR _: 0.2
    PAUSE FULL-VERB DETERMINER _: 0.2
    PAUSE PLURAL-OR-VERB _: -0.3
    PAUSE _ NOUN-OR-VERB: -0.2
    PAUSE _ PAUSE FULL-VERB: 0.3
    PAUSE _ SINGULAR: -0.3
    PAUSE ~ AS _: -0.4
    PAUSE ~ WITH-S _: 0.2
    PLACE ~ COPULA _: -0.3
    PLACE ~ _: -0.4
    PLURAL AND _: -0.1
    PLURAL THAT _: 0.3
    PLURAL TO _: 0.3
    PLURAL WHO _: 0.5
    PLURAL _: 0.5
    PLURAL _LOWER: 0.3
    PLURAL ~ THAT _: 0.3
    PLURAL-OR-VERB PAUSE _: 0.2
    PLURAL-OR-VERB ~ PAUSE _: 0.2
    POSSESSIVE _: -0.3
    POSSESSIVE _ CAPITAL: -0.2
    POSSESSIVE ~ PAUSE _: 0.3
    PREPOSITION NUMBER _: -0.3
    PREPOSITION OTHER _: -0.3
    PREPOSITION _: -0.5
    PREPOSITION _ PLURAL: 0.2
    PREPOSITION ~ TO _: 0.1
    PRONOUN AUXILIARY _: 0.3
    PRONOUN FULL-VERB TO _: 0.3
    PRONOUN OTHER AND _: 0.2
    PRONOUN SINGULAR TO _: 0.3
    PRONOUN WITH-S _: -0.3
    PRONOUN _: 1.0
    QUANTIFIER ~ FULL-VERB _: -0.2
    QUANTIFIER ~ WITH-S _: 0.2
    RELATOR DEMONSTRATIVE _: -0.4
    RELATOR DETERMINER MODIFIER _: -0.2
    RELATOR DETERMINER WITH-S _: -0.5
    RELATOR DETERMINER _: -0.1
    RELATOR DETERMINER _ EDGE: -0.3
    RELATOR DETERMINER _ FULL-VERB: 0.2
    RELATOR DETERMINER _ WITH-S: 0.3
    RELATOR MODIFIER _: -0.4
    RELATOR SINGULAR PAUSE _: -0.2
    RELATOR SINGULAR SINGULAR _: -0.2
    RELATOR THAT _: -0.4
    RELATOR _: -0.9
    RELATOR _ DETERMINER: -0.3
    RELATOR _ OTHER SINGULAR: 0.2
    RELATOR _ RELATOR: -0.3
    RELATOR _ SINGULAR: 0.3
    RELATOR _ WITH-S: 0.4
    SINGULAR AND _ DETERMINER: 0.1
    SINGULAR AND _ RELATOR: -0.2
    SINGULAR AUXILIARY _: 0.2
    SINGULAR DEMONSTRATIVE _: -0.2
    SINGULAR DETERMINER _ EDGE: 0.2
    SINGULAR OTHER OTHER _: 0.1
    SINGULAR RELATOR SINGULAR _: -0.3
    SINGULAR SINGULAR AND _: 0.1
    SINGULAR THAT DEMONSTRATIVE _: 0.2
    SINGULAR _: -0.4
    SINGULAR _ HAVE: -0.2
    SINGULAR _ OTHER OTHER: -0.2
    SINGULAR _ OTHER PAUSE: 0.2
    SINGULAR _ a: 0.2
    SINGULAR _ about: 0.2
    SINGULAR _ for: -0.2
    THAT DEMONSTRATIVE _: 0.1
    THAT QUANTIFIER _: 0.2
    THAT _ PREPOSITION: 0.7
    THAT ~ OTHER _: 0.2
    THE CAPITAL _: -0.5
    THE _: -0.3
    THE _ PLURAL: 0.2
    THE _LOWER: 0.1
    THE ~ TO _: 0.2
    THE ~ WITH-S _: -0.2
    THESE _LOWER: 0.2
    THESE ~ OTHER _: -0.2
    THESE ~ PAUSE _: 0.2
    THIS OTHER _: 0.3
    THIS _: -0.3
    TO DETERMINER SINGULAR _: -0.2
    TO DETERMINER _ EDGE: 0.3
    TO ENDS-IN-ATE AND _: 0.3
    TO OTHER AND _: 0.4
    TO POSSESSIVE _: 0.2
    TO SINGULAR AND _: 0.6
    TO SINGULAR DETERMINER _: -0.1
    TO SINGULAR _ RELATOR: -0.2
    TO SINGULAR _ SINGULAR: 0.3
    TO _: 0.7
    TO _ OTHER: 0.2
    TO _ PAUSE: -0.2
    TO _ PREPOSITION: 0.2
    TO _ SINGULAR EDGE: -0.3
    TO _ WITH-S PAUSE: -0.2
    TO _ in: -0.3
    TO ~ AND _: 0.6
    TO ~ PAUSE _: 0.4
    VERB AND _: 0.6
    VERB TO _: -0.3
    VERB _: -0.2
    VERB _LOWER: -0.1
    VERB ~ AND _: 0.5
    VERB ~ MODIFIER _: -0.4
    VERB ~ RELATOR _: 0.1
    VERB ~ WITH-S _: -0.3
    VERB-S ~ TO _: 0.1
    WAS _: 0.3
    WAS _LOWER: 0.2
    WAS ~ NUMBER _: -0.2
    WAS ~ OTHER _: -0.4
    WAS ~ SINGULAR _: -0.2
    WAS ~ TO _: 0.1
    WAS ~ WITH-S _: -0.4
    WAS ~ _: -0.2
    WE _: 0.5
    WE _LOWER: 0.3
    WE ~ AND _: 0.7
    WE ~ COPULA _: 0.2
    WE ~ DETERMINER _: -0.1
    WE ~ OTHER _: -0.3
    WH ~ PRONOUN _: 0.3
    WH ~ _: 0.4
    WHO FULL-VERB DETERMINER _: 0.4
    WHO _: 0.7
    WHO _LOWER: 0.2
    WHO ~ _: 0.3
    WITH-S AND _: -0.1
    WITH-S COPULA _: 0.4
    WITH-S COPULA _ EDGE: -0.1
    WITH-S FULL-VERB TO _: -0.2
    WITH-S THAT _: 0.6
    WITH-S WHO _: 0.5
    WITH-S _: 0.3
    WITH-S _ ADVERB: 0.2
    WITH-S _ OTHER WITH-S: -0.3
    WITH-S _ RELATOR DETERMINER: 0.3
    WITH-S _ on: 0.2
    YOU _: 0.5
    _: -0.3
    _ ADJECTIVE: 0.3
    _ ADVERB: 0.2
    _ ADVERB EDGE: 0.6
    _ ADVERB FULL-VERB: -0.4
    _ ADVERB OTHER: -0.2
    _ ADVERB PAST: -0.2
    _ ADVERB PREPOSITION: 0.3
    _ ADVERB RELATOR: 0.3
    _ AN: 0.2
    _ AND: -0.2
    _ AND ADVERB: 0.2
    _ AND PAST: 0.3
    _ AND SINGULAR: -0.2
    _ AS AN: 0.3
    _ AUXILIARY: -0.5
    _ BE: -0.3
    _ BY ING: -0.2
    _ BY PLURAL: 0.2
    _ CAPITAL: 0.3
    _ CAPITAL ADJECTIVE: -0.2
    _ CAPITAL CAPITAL: -0.5
    _ CAPITAL PREPOSITION: 0.3
    _ CAPITAL THE: 0.2
    _ CAPITAL TO: 0.4
    _ CIRCUMSTANCE: 0.5
    _ CONJUNCTION AN: 0.2
    _ CONJUNCTION DETERMINER: 0.1
    _ COPULA: -0.8
    _ COPULA MODIFIER: -0.2
    _ DEMONSTRATIVE: 0.7
    _ DEMONSTRATIVE MODIFIER: 0.2
    _ DEMONSTRATIVE WITH-S: 0.1
    _ DETERMINER: 1.0
    _ DETERMINER SINGULAR: 0.2
    _ DO: -0.3
    _ EDGE: -0.4
    _ EDGE EDGE: -0.4
    _ ENDS-IN-ATE SINGULAR: 0.3
    _ ENDS-IN-NT: -0.1
    _ ENDS-IN-S AND: 0.3
    _ ENDS-IN-S OF: 0.1
    _ ENDS-IN-S PREPOSITION: -0.2
    _ FULL-VERB: -0.8
    _ FULL-VERB DETERMINER: -0.4
    _ FULL-VERB OTHER: 0.1
    _ FULL-VERB RELATOR: -0.4
    _ FULL-VERB SINGULAR: 0.4
    _ FULL-VERB TO: -0.4
    _ HAVE: -0.7
    _ HER: 0.2
    _ IT: 0.3
    _ IT CONJUNCTION: -0.1
    _ IT PREPOSITION: 0.2
    _ LET: -0.2
    _ MODAL: -0.2
    _ MODIFIER: 0.2
    _ MODIFIER SINGULAR: 0.4
    _ NOUN OTHER: 0.2
    _ NOUN PAUSE: -0.2
    _ NOUN WAS: -0.2
    _ NOUN-OR-VERB NOUN: 0.2
    _ NUMBER: 0.7
    _ NUMBER NUMBER: 0.2
    _ OBJECT: 0.6
    _ OBJECT EDGE: 0.4
    _ OF: -0.4
    _ OF AN: 0.2
    _ OF CAPITAL: -0.2
    _ OF NOUN: -0.2
    _ OF NUMBER: 0.2
    _ OF OTHER: -0.3
    _ OF THE: -0.4
    _ OTHER AS: 0.4
    _ OTHER ENDS-IN-S: 0.2
    _ OTHER NOUN-OR-VERB: -0.2
    _ OTHER THE: -0.2
    _ OTHER WITH-S: 0.3
    _ PARTICLE: 0.7
    _ PAST NOUN: 0.3
    _ PAUSE: -0.5
    _ PAUSE ENDS-IN-S: -0.2
    _ PAUSE NOUN: -0.3
    _ PAUSE OTHER: -0.2
    _ PLURAL BE: -0.2
    _ PLURAL TO: 0.1
    _ PLURAL-OR-VERB: -0.3
    _ PLURAL-OR-VERB BE: 0.2
    _ PLURAL-OR-VERB EDGE: 0.2
    _ PLURAL-OR-VERB OF: 0.5
    _ POSSESSIVE: 0.4
    _ POSSESSIVE NOUN: 0.1
    _ PREPOSITION EDGE: 0.1
    _ PRONOUN: 0.6
    _ PRONOUN CONJUNCTION: -0.6
    _ PRONOUN COPULA: -0.5
    _ PRONOUN DETERMINER: 0.3
    _ PRONOUN EDGE: 0.7
    _ PRONOUN FULL-VERB: -0.4
    _ PRONOUN RELATOR: 0.5
    _ PRONOUN TO: 0.5
    _ QUANTIFIER AS: -0.3
    _ RELATOR AND: 0.2
    _ RELATOR ING: -0.2
    _ RELATOR OTHER: -0.1
    _ RELATOR PRONOUN: 0.3
    _ RELATOR SINGULAR: -0.2
    _ RELATOR WITH-S: -0.3
    _ SINGULAR COPULA: -0.4
    _ SINGULAR DETERMINER: -0.2
    _ THAT: 0.3
    _ THAT AUXILIARY: -0.4
    _ THAT COPULA: -0.3
    _ THAT DETERMINER: 0.3
    _ THAT FULL-VERB: -0.3
    _ THAT PAST: -0.2
    _ THAT THE: 0.2
    _ THE: 0.2
    _ THESE: 0.2
    _ THIS: 0.4
    _ TIME: -0.4
    _ TIME EDGE: -0.3
    _ TO AN: 0.2
    _ TO COPULA: 0.3
    _ TO HAVE: 0.3
    _ VERB-S: -0.4
    _ WAS: -0.3
    _ WE: -0.3
    _ WHO: -0.3
    _ WITH-S: -0.4
    _ WITH-S DETERMINER: -0.3
    _ WITH-S OTHER: -0.2
    _ WITH-S RELATOR: 0.1
    _ WITH-S TO: 0.3
    _ a: 0.2
    _ abuse: -0.3
    _ addict: -0.2
    _ all: 0.4
    _ also: -0.2
    _ analyses: -0.2
    _ and: -0.2
    _ arms: 0.3
    _ around: 0.3
    _ closer: 0.2
    _ during: -0.4
    _ edition: 0.2
    _ enough: -0.4
    _ eye: 0.3
    _ for: -0.4
    _ game: -0.2
    _ had: -0.3
    _ has: -0.3
    _ have: -0.2
    _ her: 0.2
    _ him: 0.2
    _ incense: 0.2
    _ into: 0.4
    _ intrigue: -0.2
    _ invalid: 0.2
    _ is: -0.4
    _ it: 0.3
    _ me: 0.7
    _ of: -0.4
    _ out: 0.1
    _ place: 0.2
    _ power: 0.1
    _ products: 0.2
    _ school: -0.2
    _ such: -0.3
    _ sugar: -0.5
    _ target: 0.2
    _ that: 0.3
    _ the: 0.2
    _ their: 0.2
    _ this: 0.4
    _ up: 0.5
    _ was: -0.3
    _ water: 0.2
    _ when: 0.2
    _ whether: 0.1
    _ whose: -0.3
    _ windows: 0.2
    _ ~ BE: -0.3
    _ ~ CAPITAL: -0.1
    _ ~ HAVE: -0.2
    _ ~ NOT: -0.2
    _ ~ NUMBER: -0.4
    _ ~ ORDINAL: -0.2
    _ ~ PARTICIPLE: -0.1
    _ ~ PAST: -0.3
    _ ~ THAT: 0.2
    _ ~ WAS: -0.3
    _CAPITAL: -0.6
    _JOINS: -0.5
    a _: -0.2
    a _ ENDS-IN-ATE: 0.2
    addition TO _: -0.6
    american _: -0.3
    an OTHER _: -0.2
    an _ OTHER: 0.2
    an _ RELATOR: -0.2
    and _ DETERMINER: 0.2
    anti _: -0.2
    any MODIFIER _: 0.3
    any _: -0.5
    are _ PAUSE: -0.2
    as DETERMINER _: -0.2
    be _: 0.2
    best _: 0.3
    both _: 0.3
    close _: -0.3
    conglomerate _: 0.3
    contest _: 0.2
    council _: 0.3
    degenerate _: -0.2
    double _: 0.3
    due TO _: -0.6
    each _: 0.2
    either _: 0.9
    export _: -0.2
    for _: -0.2
    h _: 0.2
    he _: 0.4
    heart _: -0.3
    helped _: 0.7
    his _ EDGE: 0.3
    house _: 0.4
    i COPULA _: -0.2
    i'd _: -0.2
    i'd _ PRONOUN: -0.1
    i'll _: 0.5
    import _: -0.2
    increase DETERMINER _: 0.3
    increase _: -0.2
    information _ RELATOR: 0.2
    insult DETERMINER _: 0.3
    label _: 0.2
    lead _: -0.2
    live AND _: 0.3
    live _: -0.3
    live _ RELATOR: -0.2
    long _: 0.5
    make _: -0.3
    most _: 0.4
    most _ EDGE: 0.2
    much _: 0.2
    never _: 0.2
    no _: -0.5
    not _: 0.3
    of _: -0.1
    order TO _: 0.2
    path _: 0.2
    phones COPULA _: 0.2
    polish _: 0.2
    polish _ EDGE: 0.3
    read AND _: 0.1
    refer TO _: -0.4
    sales _: -0.2
    same _: -0.2
    self _: 0.3
    semi _: -0.2
    single OTHER _: 0.2
    state _: -0.2
    studio _: -0.2
    subject TO _: -0.4
    syndicate _: 0.2
    tear _ EDGE: 0.2
    that DEMONSTRATIVE _: 0.1
    the DEMONSTRATIVE _: -0.6
    the _: -0.3
    the _ SINGULAR: 0.3
    the _ WITH-S: 0.3
    them TO _: -0.1
    them _: -0.3
    there COPULA _: -0.3
    these _: 0.3
    they _: 0.3
    this OTHER _: 0.3
    this _: -0.3
    three _: 0.1
    three _ FULL-VERB: 0.2
    to _: 0.7
    to _ OTHER: 0.2
    to _ PAUSE: -0.2
    tv _: -0.2
    use _: -0.3
    used TO _: 0.5
    uses _: -0.2
    video _: -0.4
    we _: 0.2
    well _: 0.4
    when OTHER _: 0.2
    white _: 0.2
    who _: 1.1
    will _: 0.3
    wind _: 0.2
    with _ WITH-S: 0.2
    you _: 0.5
  verb-s:
    ADJECTIVE NOUN _: 0.2
    ADJECTIVE OTHER _: 0.3
    ADJECTIVE _LOWER: 0.4
    ADJECTIVE ~ CONJUNCTION _: 0.2
    ADJECTIVE ~ PRONOUN _: 0.2
    ADJECTIVE ~ SINGULAR _: -0.4
    ADVERB _: 0.4
    AGENT ~ WHO _: 0.2
    AN ~ PAUSE _: -0.1
    AN ~ THAT _: 0.3
    AN ~ WHO _: 0.4
    AN ~ _: 0.5
    AND DETERMINER SINGULAR _: 0.2
    AND _ PREPOSITION: 0.3
    AND ~ AND _: 0.1
    AND ~ OTHER _: -0.3
    AND ~ _: -0.4
    AUXILIARY NOT _: -0.3
    AUXILIARY _: -0.7
    BE ~ AND _: 0.5
    BE ~ PRONOUN _: 0.2
    BE ~ WHO _: 0.2
    BE ~ _: 0.1
    BY ~ WITH-S _: 0.2
    BY ~ _: 0.2
    CAPITAL AND _: 0.2
    CAPITAL _: 0.2
    CAPITAL _ THAT: -0.2
    CAPITAL _ TO: 0.1
    CAPITAL _LOWER: 0.2
    CAPITAL ~ AND _: 0.2
    CAPITAL ~ CONJUNCTION _: 0.2
    CAPITAL ~ DEMONSTRATIVE _: 0.2
    CAPITAL ~ NUMBER _: 0.2
    CAPITAL ~ PRONOUN _: 0.2
    CAPITAL ~ TO _: -0.2
    CAPITAL ~ WITH-S _: -0.1
    CONJUNCTION OTHER _: 0.2
    CONJUNCTION ~ OTHER _: 0.4
    CONJUNCTION ~ SINGULAR _: 0.1
    CONJUNCTION ~ _: 0.5
    COPULA _: -0.3
    DEMONSTRATIVE OTHER _ SINGULAR: 0.2
    DETERMINER MODIFIER OTHER _: 0.2
    DETERMINER SINGULAR _: 0.2
    DETERMINER WITH-S _: -0.5
    DO ~ _: -0.5
    EDGE DETERMINER SINGULAR _: 0.4
    EDGE DETERMINER WITH-S _: -0.2
    EDGE EDGE EDGE _: -0.4
    EDGE EDGE ING _: 0.1
    EDGE EDGE OTHER _: 0.4
    EDGE EDGE PRONOUN _: 0.2
    EDGE EDGE _: -0.4
    EDGE HE _: 0.4
    EDGE ING _: 0.1
    EDGE IT _: 0.4
    EDGE OTHER _: 0.4
    EDGE PAUSE SINGULAR _: 0.2
    EDGE PRONOUN _: 0.2
    EDGE PRONOUN _ MODIFIER: 0.2
    EDGE PRONOUN _ PRONOUN: -0.2
    EDGE THIS _: 0.5
    EDGE WE _: -0.5
    EDGE _: -0.4
    EDGE ~ AUXILIARY _: -0.5
    EDGE ~ COPULA _: -0.2
    EDGE ~ ENDS-IN-NT _: 0.2
    EDGE ~ MODIFIER _: 0.4
    EDGE ~ NOT _: -0.2
    EDGE ~ NUMBER _: 0.2
    EDGE ~ OTHER _: 0.4
    EDGE ~ PAUSE _: 0.2
    EDGE ~ SINGULAR _: 0.7
    EDGE ~ THAT _: 0.6
    EDGE ~ TO _: -0.6
    EDGE ~ WITH-S _: -0.5
    ENDS-IN-NT _LOWER: 0.2
    ENDS-IN-NT ~ _: 0.2
    ENDS-IN-S _: -0.3
    ENDS-IN-S _LOWER: -0.2
    ENDS-IN-S ~ AND _: 0.4
    ENDS-IN-S ~ WITH-S _: -0.4
    ENDS-IN-Y ~ SINGULAR _: 0.2
    FULL-VERB DETERMINER SINGULAR _: -0.3
    FULL-VERB PRONOUN _: -0.2
    HAVE _: -0.2
    HAVE _LOWER: -0.2
    HAVE ~ _: -0.4
    HE _: 0.6
    HE _ ADJECTIVE: 0.2
    HE _ THE: -0.2
    HE _ TO: 0.2
    HE _LOWER: 0.6
    ING _LOWER: 0.3
    IT _: 0.6
    IT _ AN: 0.4
    IT _ EDGE: 0.3
    IT _LOWER: 0.5
    IT ~ _: -0.4
    LET ~ _: -0.5
    LINK ~ _: -0.6
    MODAL _: -0.6
    MODAL _LOWER: -0.5
    MODAL ~ AND _: -0.2
    MODAL ~ SINGULAR _: -0.3
    MODAL ~ WHO _: 0.2
    MODAL ~ _: -0.5
    MODIFIER AND _ RELATOR: 0.2
    MODIFIER AS PRONOUN _: 0.2
    MODIFIER OTHER _: 0.3
    MODIFIER PRONOUN _: 0.2
    MODIFIER SINGULAR _: 0.1
    MODIFIER _ RELATOR DETERMINER: 0.2
    MODIFIER _ a: 0.4
    NOT _: -0.2
    NOT _LOWER: -0.2
    NOT ~ _: -0.2
    NOUN AND _: -0.3
    NOUN _: 0.4
    NOUN _ EDGE: 0.5
    NOUN ~ AUXILIARY _: -0.2
    NOUN ~ CONJUNCTION _: 0.3
    NOUN ~ TO _: -0.3
    NOUN ~ WHO _: 0.2
    NOUN-OR-VERB _: 0.2
    NOUN-OR-VERB _ ADVERB: 0.2
    NOUN-OR-VERB _LOWER: 0.2
    NOUN-OR-VERB ~ AND _: -0.4
    NOUN-OR-VERB ~ NUMBER _: 0.4
    NOUN-OR-VERB ~ PAUSE _: 0.1
    NUMBER NUMBER _: 0.2
    NUMBER PAUSE _ DETERMINER: 0.2
    NUMBER _: 0.4
    NUMBER _LOWER: 0.3
    NUMBER ~ AND _: 0.4
    NUMBER ~ NUMBER _: 0.2
    NUMBER ~ OTHER _: -0.4
    NUMBER ~ PAUSE _: 0.1
    OBJECT ~ OTHER _: 0.2
    OBJECT ~ PRONOUN _: 0.3
    OBJECT ~ _: 0.3
    OF CAPITAL _: -0.2
    OF PLURAL _: 0.2
    OF ~ OTHER _: 0.1
    OF ~ WITH-S _: 0.3
    OF ~ _: -0.4
    ORDINAL ~ _: -0.4
    OTHER AND _: -0.2
    OTHER PAUSE CONJUNCTION _: 0.2
    OTHER SINGULAR _: 0.3
    OTHER _: 0.6
    OTHER _ DETERMINER OTHER: 0.2
    OTHER _ EDGE: 0.2
    OTHER _ EDGE EDGE: 0.2
    OTHER _ FULL-VERB: -0.3
    OTHER _ HER: 0.2
    OTHER _ SINGULAR: 0.1
    OTHER _ TO OTHER: 0.2
    OTHER _ her: 0.2
    OTHER _ lead: 0.2
    OTHER _ with: 0.2
    OTHER _LOWER: 0.5
    OTHER ~ AND _: -0.3
    OTHER ~ NUMBER _: 0.4
    OTHER ~ SINGULAR _: 0.2
    OTHER ~ THAT _: 0.3
    OTHER ~ TO _: -0.3
    PAST ~ TO _: -0.3
    PAST ~ WHO _: 0.4
    PAST ~ _: -0.3
    PAUSE CAPITAL _: 0.6
    PAUSE CONJUNCTION _: 0.3
    PAUSE DETERMINER SINGULAR _: 0.3
    PAUSE OTHER OTHER _: 0.1
    PAUSE OTHER _ TO: 0.3
    PAUSE SINGULAR _: 0.2
    PAUSE SINGULAR _ RELATOR: 0.2
    PAUSE WHO _: 0.2
    PAUSE _ AN: 0.2
    PAUSE _ DETERMINER: 0.1
    PAUSE ~ AUXILIARY _: -0.2
    PAUSE ~ CONJUNCTION _: 0.3
    PAUSE ~ NUMBER _: 0.3
    PAUSE ~ PAUSE _: 0.3
    PAUSE ~ THAT _: -0.2
    PAUSE ~ TO _: -0.2
    PAUSE ~ WHO _: 0.2
    PAUSE ~ WITH-S _: -0.2
    PAUSE ~ _: 0.2
    PLACE ~ PAUSE _: 0.2
    PLURAL _: -0.4
    PLURAL _LOWER: -0.4
    PLURAL ~ AND _: -0.2
    PLURAL ~ _: -0.6
    PLURAL-OR-VERB ~ AND _: 0.1
    PLURAL-OR-VERB ~ OTHER _: -0.2
    PLURAL-OR-VERB ~ _: -0.4
    POSSESSIVE NOUN-OR-VERB _: 0.1
    POSSESSIVE ~ PRONOUN _: 0.3
    PREPOSITION ~ CONJUNCTION _: 0.3
    PREPOSITION ~ OTHER _: -0.6
    PREPOSITION ~ TO _: -0.2
    PRONOUN AUXILIARY _: -0.2
    PRONOUN _ DETERMINER OTHER: -0.1
    PRONOUN _ DETERMINER SINGULAR: 0.2
    PRONOUN _ MODIFIER RELATOR: 0.2
    QUANTIFIER ~ _: -0.2
    RELATOR DETERMINER SINGULAR _: -0.3
    RELATOR SINGULAR _: -0.3
    RELATOR WITH-S _: 0.4
    SINGULAR AND _: -0.2
    SINGULAR AUXILIARY _: -0.2
    SINGULAR PAUSE WHO _: 0.2
    SINGULAR PAUSE _ DETERMINER: 0.2
    SINGULAR RELATOR WITH-S _: 0.2
    SINGULAR SINGULAR _: 0.3
    SINGULAR SINGULAR _ RELATOR: 0.2
    SINGULAR THAT _: 0.3
    SINGULAR _: 0.9
    SINGULAR _ DETERMINER MODIFIER: -0.2
    SINGULAR _ OTHER PAUSE: 0.2
    SINGULAR _ RELATOR: 0.3
    SINGULAR _ SINGULAR: 0.1
    SINGULAR _ SINGULAR EDGE: 0.3
    SINGULAR _ WITH-S: 0.1
    SINGULAR _ lead: 0.2
    SOMEONE ~ CIRCUMSTANCE _: 0.3
    SOMEONE ~ _: 0.4
    THAT DETERMINER SINGULAR _: 0.2
    THE CAPITAL _: -0.3
    THE NOUN-OR-VERB _: -0.3
    THE ~ MODIFIER _: 0.2
    THE ~ OTHER _: 0.4
    THE ~ SINGULAR _: 0.1
    THE ~ TO _: -0.2
    THE ~ _: 0.3
    THESE _: -0.3
    THESE _LOWER: -0.2
    THESE ~ PAUSE _: 0.2
    THESE ~ _: -0.3
    THIS NOUN _: -0.2
    THIS _: 0.4
    THIS _LOWER: 0.4
    THIS ~ _: 0.3
    TO _: -0.9
    TO _ DETERMINER: -0.2
    TO _LOWER: -0.7
    TO ~ AND _: -0.3
    TO ~ _: -0.7
    VERB ~ AND _: -0.4
    VERB ~ _: -0.2
    VERB-S ~ AND _: 0.6
    VERB-S ~ CONJUNCTION _: 0.4
    VERB-S ~ PRONOUN _: 0.2
    VERB-S ~ _: 0.3
    WAS ~ _: -0.6
    WE _: -0.7
    WE _ TO: -0.2
    WE _LOWER: -0.6
    WE ~ THAT _: 0.2
    WE ~ _: -0.3
    WH ~ _: 0.3
    WHO _: 0.2
    WHO ~ CIRCUMSTANCE _: 0.2
    WITH-S PAUSE DETERMINER _: 0.2
    WITH-S PAUSE PRONOUN _: 0.2
    WITH-S _: -0.7
    WITH-S _ OTHER: -0.1
    WITH-S _ RELATOR: -0.5
    WITH-S _ the: 0.3
    YOU _: -0.3
    _: 0.1
    _ ADVERB TO: 0.2
    _ AN ADJECTIVE: -0.2
    _ AN CAPITAL: 0.2
    _ AND: -0.2
    _ AND ENDS-IN-S: 0.2
    _ AND WITH-S: 0.6
    _ BY: -0.2
    _ CAPITAL: 0.3
    _ CAPITAL EDGE: 0.2
    _ CIRCUMSTANCE: -0.3
    _ CONJUNCTION: 0.2
    _ COPULA: -0.2
    _ DEMONSTRATIVE MODIFIER: 0.2
    _ DETERMINER SINGULAR: 0.4
    _ EDGE: -0.1
    _ EDGE EDGE: -0.1
    _ NOUN: -0.3
    _ NOUN-OR-VERB EDGE: 0.2
    _ OF: 0.3
    _ OF NUMBER: 0.3
    _ OTHER OTHER: 0.3
    _ OTHER SINGULAR: -0.1
    _ OTHER WITH-S: -0.2
    _ PAUSE: -0.3
    _ PAUSE COPULA: 0.2
    _ PLURAL-OR-VERB: -0.3
    _ POSSESSIVE PLURAL: 0.2
    _ PREPOSITION NOUN: -0.3
    _ PRONOUN DETERMINER: -0.2
    _ RELATOR NUMBER: 0.3
    _ RELATOR SINGULAR: -0.3
    _ SINGULAR TO: 0.2
    _ SINGULAR WITH-S: -0.3
    _ THAT: 0.3
    _ THE ADJECTIVE: 0.3
    _ TO: 0.3
    _ TO NOUN-OR-VERB: 0.4
    _ TO VERB: 0.1
    _ WITH-S PAUSE: -0.2
    _ by: -0.2
    _ from: 0.2
    _ into: 0.2
    _ lead: 0.4
    _ me: -0.2
    _ new: 0.2
    _ of: 0.3
    _ only: 0.2
    _ place: 0.2
    _ polish: 0.3
    _ that: 0.3
    _ to: 0.3
    _ two: 0.2
    _ when: 0.2
    _ ~ ADVERB: -0.1
    _ ~ AN: 0.3
    _ ~ AS: 0.1
    _ ~ BE: 0.3
    _ ~ HER: 0.6
    _ ~ NUMBER: 0.3
    _ ~ OBJECT: 0.3
    _ ~ PLURAL-OR-VERB: 0.5
    _ ~ THE: 0.1
    _ ~ TO: 0.2
    _ ~ VERB-S: 0.5
    _ ~ WAS: -0.2
    _ ~ WE: 0.3
    _JOINED: -0.5
    and _: 0.4
    and _ PRONOUN: 0.3
    but _: 0.5
    evidence _: 0.2
    festival _: 0.2
    forty NUMBER _: 0.2
    he _: 0.4
    he _ MODIFIER: 0.3
    here _: 0.3
    i _: -0.2
    it _: 0.6
    it _ DETERMINER: 0.4
    it _ EDGE: 0.3
    it _ WITH-S: 0.2
    jack _: 0.2
    name _: 0.3
    not _: -0.4
    of WITH-S _: 0.3
    one SINGULAR _: 0.3
    or _: -0.1
    player _: 0.2
    road _: 0.2
    run _ OTHER: 0.2
    she _: 0.2
    she _ TO: 0.3
    the WITH-S _: -0.4
    they _: -0.4
    this _: 0.4
    to _: -0.9
    to _ DETERMINER: -0.2
    we _: -0.2
    which _: 0.2
    you _: -0.3
  wind/noun:
    _: 0.3
    _ CIRCUMSTANCE: -0.3
    _ PARTICLE: -0.3
    _ ~ BE: 0.2
  wind/verb:
    _: -0.3
    _ CIRCUMSTANCE: 0.3
    _ PARTICLE: 0.3
    _ ~ BE: -0.2
  winds/noun:
    ADJECTIVE ~ _: 0.3
    THE ~ _: -0.4
    _: 0.5
    _ PREPOSITION: -0.4
    _ ~ PLURAL: 0.3
    _ ~ THE: -0.2
  winds/verb:
    ADJECTIVE ~ _: -0.3
    THE ~ _: 0.4
    _: -0.5
    _ PREPOSITION: 0.4
    _ ~ PLURAL: -0.3
    _ ~ THE: 0.2
  wound/injury:
    AN ~ _: 0.2
    EDGE PRONOUN _ PRONOUN: 0.1
    EDGE YOU _: 0.1
    EDGE ~ OTHER _: -0.4
    PAST ~ SINGULAR _: 0.4
    PRONOUN _ PRONOUN: 0.1
    PRONOUN _ PRONOUN EDGE: 0.1
    PRONOUN _ me: 0.1
    THE ~ _: -0.3
    WE _: -0.3
    YOU _: 0.1
    YOU _ OBJECT: 0.1
    _: -0.2
    _ CIRCUMSTANCE: -0.3
    _ OBJECT EDGE: 0.1
    _ PARTICLE: -0.3
    _ PREPOSITION: -0.3
    _ PRONOUN EDGE: 0.1
    _ RELATOR: -0.3
    _ me: 0.1
    _ up: -0.3
    you _: 0.1
    you _ PRONOUN: 0.1
  wound/injury/noun:
    _: 0.6
  wound/injury/verb:
    _: -0.8
  wound/past:
    AN ~ _: -0.2
    EDGE PRONOUN _ PRONOUN: -0.1
    EDGE YOU _: -0.1
    EDGE ~ OTHER _: 0.4
    PAST ~ SINGULAR _: -0.4
    PRONOUN _ PRONOUN: -0.1
    PRONOUN _ PRONOUN EDGE: -0.1
    PRONOUN _ me: -0.1
    THE ~ _: 0.3
    WE _: 0.3
    YOU _: -0.1
    YOU _ OBJECT: -0.1
    _: 0.2
    _ CIRCUMSTANCE: 0.3
    _ OBJECT EDGE: -0.1
    _ PARTICLE: 0.3
    _ PREPOSITION: 0.3
    _ PRONOUN EDGE: -0.1
    _ RELATOR: 0.3
    _ me: -0.1
    _ up: 0.3
    you _: -0.1
    you _ PRONOUN: -0.1
