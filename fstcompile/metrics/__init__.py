"""Fitting a metric to pairs of forms, aligned or not."""
