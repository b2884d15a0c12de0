"""The compiled engine. Importing any module in here loads Numba, so do it only when needed."""
