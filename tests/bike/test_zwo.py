import pytest

from ecs_village.bike.zwo import read_zwo, zwo_files
from ecs_village.core.errors import BadInput
from ecs_village.sim.workouts.intervals import Interval, Remark

SAMPLE = """<?xml version="1.0" encoding="UTF-8"?>
<workout_file>
  <name>Café &amp; back</name>
  <sportType>bike</sportType>
  <workout>
    <Warmup Duration="300" PowerLow="0.4" PowerHigh="0.7"/>
    <SteadyState Duration="120" Power="0.65"/>
    <IntervalsT Repeat="2" OnDuration="30" OffDuration="60" OnPower="1.3" OffPower="0.5">
      <textevent timeoffset="95" message="Last one"/>
    </IntervalsT>
    <Ramp Duration="60" PowerLow="1.0" PowerHigh="0.8"/>
    <FreeRide Duration="45"/>
    <MaxEffort Duration="10"/>
    <Cooldown Duration="200" PowerLow="0.6" PowerHigh="0.3"/>
  </workout>
</workout_file>
"""
INTERVALS = (
    Interval("warm_up", 300, 0.4, 0.7),
    Interval("steady", 120, 0.65, 0.65),
    Interval("chase", 30, 1.3, 1.3),
    Interval("recover", 60, 0.5, 0.5),
    Interval("chase", 30, 1.3, 1.3, (Remark(5, "Last one"),)),
    Interval("recover", 60, 0.5, 0.5),
    Interval("climb", 60, 1.0, 0.8),
    Interval("free", 45, 0.65, 0.65),
    Interval("all_out", 10, 1.5, 1.5),
    Interval("cool_down", 200, 0.6, 0.3),
)


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "mine.zwo").write_bytes(text.encode(encoding))
        return read_zwo(tmp_path / "mine.zwo")

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_any_usual_encoding_loads(read, encoding):
    workout = read(SAMPLE, encoding)
    assert (workout.name, workout.intervals) == ("Café & back", INTERVALS)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", "\r\n"),
        ("<?xml", "\n\n<?xml"),
        ("&amp;", "&"),
        ("é", "&eacute;"),
        ("é", "&#233;"),
        ("Café &amp; back", "<![CDATA[Café & back]]>"),
        ("SteadyState Duration", "STEADYSTATE duration"),
        ("textevent timeoffset", "TextEvent TimeOffset"),
        ('Duration="120"', 'Duration="120.00002" Cadence="90" pace="0"'),
        ('Power="0.65"', 'Power="65"'),
        ('Power="0.65"', 'Power=" 65 % "'),
        ('Power="0.65"', "Power='0,65'"),
        ('Power="0.65"', 'Zone="2"'),
        ('OffPower="0.5"', 'PowerOffLow="0.25" PowerOffHigh="0.75"'),
        ('OnPower="1.3"', 'PowerOnZone="6"'),
        ('PowerLow="0.6" PowerHigh="0.3"', 'PowerLow="0.3" PowerHigh="0.6"'),
        ("<FreeRide", '<!-- spin --><SteadyState Duration="0" Power="1"/><Freeride'),
    ],
)
def test_ordinary_variations_mean_the_same(read, old, new):
    assert old in SAMPLE
    workout = read(SAMPLE.replace(old, new))
    assert (workout.name, workout.intervals) == ("Café & back", INTERVALS)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("SteadyState", "StedyState", 'line 7: there is no step <StedyState>; did you mean "SteadyState"'),
        ('Duration="120" ', "", "line 7: <SteadyState> needs Duration"),
        (' Power="0.65"', "", "line 7: <SteadyState> needs Power"),
        ('"120"', '"2:00"', 'line 7: Duration is "2:00"'),
        ('"120"', '"-5"', "line 7: .* not negative"),
        ('"120"', '"1,200"', "line 7: .* two ways"),
        ('"120"', '"1e99"', "line 7: .* over 6 hours"),
        ('"0.65"', '"nan"', 'line 7: Power is "nan"'),
        ('"0.65"', '"220"', "line 7: .* Watts are not read"),
        ('Power="0.65"', 'Zone="9"', "line 7: .* zones go from 1 to 7"),
        ('"0.65"', "“0.65”", "line 7: .* curly quote"),
        ('Repeat="2"', 'Repeat="1000000"', "line 8: Repeat"),
        ("    </IntervalsT>\n", "", "line 14: <IntervalsT> from line 8 is never closed"),
        (">bike<", ">run<", "line 4: .* Only bike workouts"),
        ("workout>", "course>", "line 2: .* no <workout>"),
        ("<workout_file>", '<!DOCTYPE w [<!ENTITY a "b">]><workout_file>', "line 2: it declares an entity"),
        pytest.param(SAMPLE, " ", "it is empty", id="empty"),
        pytest.param("Café", "x" * 1_000_000, "over 1 MB", id="huge"),
    ],
)
def test_a_bad_file_is_told_by_cause_and_line(read, old, new, message):
    with pytest.raises(BadInput, match=f"^mine.zwo.*{message}"):
        read(SAMPLE.replace(old, new))


def test_files_are_found_in_any_case_and_in_folders(tmp_path):
    (tmp_path / "plan").mkdir()
    for name in ("B.ZWO", "a.zwo", "._a.zwo", "notes.txt", "plan/c.zwo"):
        (tmp_path / name).touch()
    assert [path.name for path in zwo_files(tmp_path)] == ["a.zwo", "B.ZWO", "c.zwo"]
    assert zwo_files(tmp_path / "absent") == []
