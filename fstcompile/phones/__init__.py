"""Phones: their features, their spellings in IPA, ARPAbet and X-SAMPA, inventories, and the cost of edits."""
