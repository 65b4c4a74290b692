from datetime import date

import pytest

from actions.documents.dates import stated_years, years_worked


@pytest.mark.parametrize(
    ("ranges", "years"),
    [
        (["2019-2023"], 4),
        (["2019-23"], 4),
        (["Sept. 2019 – Aug 2021"], 2),
        (["Jan '18 to Dec '20"], 3),
        (["3/99 to 2/02"], 3),
        (["2019.07~2022.06"], 3),
        (["2019年7月至2022年6月"], 3),
        (["2015-2020", "2018-2021", "2023-2024"], 7),
        (["Jun - Aug 2020"], 0),
        (["2020至今"], date.today().year - 2020),
        (["Since 2020"], date.today().year - 2020),
        (["2020", "", "2019-06", "1990-04-02"], None),
    ],
)
def test_years_worked(ranges, years):
    assert years_worked(ranges) == years


@pytest.mark.parametrize(
    ("text", "years"),
    [
        ("8+ years of retail experience", 8),
        ("over a decade of experience", 10),
        ("十二年财务工作经验", 12),
        ("30 years old", None),
        ("2019年开始积累经验", None),
    ],
)
def test_stated_years(text, years):
    assert stated_years(text) == years
