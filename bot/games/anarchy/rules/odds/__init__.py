"""Prognoses, computed from the pools and thresholds that the rolls use."""
