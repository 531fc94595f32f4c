"""Designing: forms, figures and generating."""
