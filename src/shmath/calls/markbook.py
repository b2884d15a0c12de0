"""A teacher's markbook. These calls keep nothing."""

from shmath.calls.declaring import Calls
from shmath.calls.sites import Site
from shmath.classroom.markbook import Book, MarkbookView, markbook
from shmath.classroom.markbook_entries import EntriesView, KeptHandIns, entries

calls = Calls()


@calls("POST", "markbook/entries", rate="rosters")
async def markbook_entries(site: Site, kept: KeptHandIns) -> EntriesView:
    return await site.work(lambda: entries(kept))


@calls("POST", "markbook", rate="rosters")
async def open_markbook(site: Site, book: Book) -> MarkbookView:
    return await site.work(lambda: markbook(book))
