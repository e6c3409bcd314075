"""The shipped sounds are small, start at once and do not clip."""

from pathlib import Path
from statistics import fmean

import pytest

from synthesiser import effects, music
from synthesiser.__main__ import FOLDER, main
from synthesiser.synth import RATE, Samples, pitch

FILES = list(FOLDER.glob("*.mp3"))
EFFECTS = effects.render()

each_effect = pytest.mark.parametrize("sound", EFFECTS.values(), ids=list(EFFECTS))


def peak(sound: Samples) -> float:
    return max(map(abs, sound))


def test_the_files_fit_the_download_budget() -> None:
    assert sum(file.stat().st_size for file in FILES) <= 380_000


def test_each_sound_has_a_file_and_each_file_a_sound() -> None:
    assert {file.stem for file in FILES} == {"music", *EFFECTS}


@each_effect
def test_an_effect_is_audible_within_five_milliseconds(sound: Samples) -> None:
    assert peak(sound[: RATE // 200]) > 0.03


@each_effect
def test_an_effect_does_not_clip_even_over_the_music(sound: Samples) -> None:
    assert peak(sound) + 10 ** (music.PEAK / 20) < 1


@each_effect
def test_an_effect_starts_and_ends_at_silence(sound: Samples) -> None:
    assert sound[0] == sound[-1] == 0
    assert peak(sound[-RATE // 1000 :]) < 0.002


@each_effect
def test_an_effect_is_centred_on_zero(sound: Samples) -> None:
    assert abs(fmean(sound)) < 0.002


def test_move_is_the_shortest_and_quietest_effect() -> None:
    assert min(EFFECTS.values(), key=len) is EFFECTS["move"]
    assert min(EFFECTS.values(), key=peak) is EFFECTS["move"]


def test_notes_are_at_concert_pitch() -> None:
    assert pitch("A4") == 440
    assert pitch("C4") == pytest.approx(261.63, abs=0.01)
    assert pitch("F#5") == pytest.approx(739.99, abs=0.01)


def test_a_bar_reads_as_notes_holds_and_rests() -> None:
    assert list(music.read("D5 - - . . . A4 -", start=10)) == [
        ("D5", 10, 3 * music.QUAVER),
        ("A4", 10 + 6 * music.QUAVER, 2 * music.QUAVER),
    ]


def test_every_bar_adds_up_to_eight_quavers() -> None:
    for _, groove, melody in music.SCORE:
        for bar in (melody, groove.bass, groove.pluck, groove.drums):
            sounded = sum(seconds for _, _, seconds in music.read(bar, start=0))
            rests = bar.count(".") * music.QUAVER
            assert sounded + rests == pytest.approx(music.BAR), bar


def test_the_score_stays_in_d_major() -> None:
    for chord, _, melody in music.SCORE:
        names = music.CHORDS[chord].split() + [name for name, _, _ in music.read(melody, start=0)]
        assert {name[:-1] for name in names} <= {"D", "E", "F#", "G", "A", "B", "C#"}


def test_a_missing_encoder_is_named(monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> None:
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit, match="lame"):
        main()
