"""Reading a class list. These calls keep nothing."""

from shmath.calls.declaring import Calls

calls = Calls()
