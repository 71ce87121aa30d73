format: 1
description: Plain Levenshtein distance over phones. Every edit costs 1.
least: 1
gap: 1
