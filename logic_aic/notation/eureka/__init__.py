"""Eureka, the notation of the forums."""
