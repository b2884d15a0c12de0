"""A teacher's markbook. These calls keep nothing."""

from shmath.calls.declaring import Calls

calls = Calls()
