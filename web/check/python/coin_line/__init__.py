"""Loads, calls and records a student's program, under Pyodide or the machine's own Python."""
