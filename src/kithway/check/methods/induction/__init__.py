"""Proofs that a fact cannot be lost, without listing states."""
