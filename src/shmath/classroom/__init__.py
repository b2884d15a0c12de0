"""A class: roster, pairing and reports. Nothing here does input or output, or reads a clock."""
