"""The Problem tab."""
