"""Conditions, triage, costs and hospital search: plain functions over data files."""
