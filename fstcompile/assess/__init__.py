"""Holds a grammar against speakers: evaluation, diagnosis, fitting, identification and scores."""
