name: keyword-coding
description: Codes words in CMUdict's phones as keysymbols for english, by the rules that make the keyword lexicon.
extends: ../lexicons/keyword/coding.yaml
