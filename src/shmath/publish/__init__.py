"""`shmath site`: the page, Python and the engine, as files for any web host."""
