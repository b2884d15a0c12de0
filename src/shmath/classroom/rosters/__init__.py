"""Reading a school's list of pupils."""
