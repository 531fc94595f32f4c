"""Computes counts and cells at any iteration without building the grid."""
