"""Certificates and their exports."""
