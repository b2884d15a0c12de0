"""How a call is declared: a method, a path, and a function whose signature says the rest.

The function's first parameter is the `Site`, and its return type is the view. Of the others, a
dataclass is the JSON body, `bytes` is a file, `Seated` is the caller at the path's `{game}`,
`Taught` is the class of the path's `{code}`, one that the path names in braces is that part of it,
and anything else (text, a whole number, true or false, a date or an enum) is in the query.
"""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cached_property
from inspect import Parameter, signature
from typing import Any, TypeVar

from shmath.calls.sites import RateName

Answer = Callable[..., Awaitable[object]]
A = TypeVar("A", bound=Answer)


@dataclass(frozen=True)
class Call:
    method: str
    path: str  # below api/
    answer: Answer
    rate: RateName | None = None
    status: int = 200
    media: str | None = None  # the type of a view that is text or bytes, and so not JSON
    head: bool = False  # the server also answers HEAD
    most_bytes: int | None = None  # of its file, where that may be larger than others

    @cached_property
    def parameters(self) -> list[Parameter]:
        """All but the site."""
        return list(signature(self.answer).parameters.values())[1:]

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(re.sub(r"\\{(\w+)\\}", r"(?P<\1>[^/]+)", re.escape(self.path)))

    @property
    def view(self) -> Any:
        return signature(self.answer).return_annotation


class Calls(list[Call]):
    def __call__(
        self,
        method: str,
        path: str,
        *,
        rate: RateName | None = None,
        status: int = 200,
        media: str | None = None,
        head: bool = False,
        most_bytes: int | None = None,
    ) -> Callable[[A], A]:
        def declare(answer: A) -> A:
            self.append(Call(method, path, answer, rate, status, media, head, most_bytes))
            return answer

        return declare
