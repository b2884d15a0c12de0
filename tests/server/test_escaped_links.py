"""A link whose # a messenger has escaped reaches the server as a path."""

from urllib.parse import urljoin

import pytest


@pytest.mark.parametrize(
    ("path", "address"),
    [
        ("%23/join/CDFHJK", "/join/CDFHJK"),
        ("%23%2Fjoin%2FCDFHJK", "%2Fjoin%2FCDFHJK"),
        ("index.html%2523/task/1.a-_z.", "/task/1.a-_z."),
    ],
)
def test_it_leads_back_to_the_page_wherever_that_is(api, path, address):
    location = api.get(f"{api.url}/{path}", follow_redirects=False).headers["location"]
    page = "https://school.example/maths/"
    assert urljoin(page + path, location) == f"{page}#{address}"
