import pytest
from openpyxl import Workbook

from fstcompile import FstcError


@pytest.fixture
def workbook(tmp_path):
    """Save sheets, each a list of rows, and return the path. `change` may alter the workbook first."""

    def workbook(name, *sheets, change=None):
        book = Workbook()
        for at, rows in enumerate(sheets):
            sheet = book.create_sheet() if at else book.active
            for row in rows:
                sheet.append(row)
        if change:
            change(book)
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        book.save(tmp_path / name)
        return str(tmp_path / name)

    return workbook


@pytest.fixture
def refusal():
    """The message of the error that a call must raise."""

    def refusal(function, *arguments, **options):
        with pytest.raises(FstcError) as error:
            function(*arguments, **options)
        return str(error.value)

    return refusal
