"""`fourfold bot FILE`: play a bot's games on CPython and tabulate them. It needs no Node."""

import argparse
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from tetris import Game, Rules, bots
from tetris.bots import Bot, BotError
from tetris.rules import presets

from .display import Display, ProgressBar, Watcher, table
from .loading import CommandError, load_bot, load_rules, user_traceback

INTERRUPTED = 130  # the exit status that shells use for Ctrl+C


def main(arguments: Sequence[str]) -> int:
    options = _parser().parse_args(arguments)
    finished: list[Game] = []
    try:
        _run(options, finished.append)
    except CommandError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("Stopped.", file=sys.stderr)
        return INTERRUPTED
    finally:
        if finished:
            print(table(finished))
    return 0


def _run(options: argparse.Namespace, record: Callable[[Game], None]) -> None:
    rules = load_rules(options.rules) if options.rules else Rules.preset(options.mode)
    rules = rules.changed(gravity=False)
    bot = load_bot(options.file)
    display: Display = (
        Watcher(options.speed) if options.watch else ProgressBar(options.games, options.pieces)
    )
    try:
        for number in range(options.games):
            game = _start(rules, options.seed + number)
            while game.pieces < options.pieces and not game.over:
                _play_piece(game, bot, options.file)
                display.show(game, number)
            record(game)
    finally:
        display.close()


def _start(rules: Rules, seed: int) -> Game:
    try:
        return Game(rules, seed)
    except ValueError as error:
        raise CommandError(error) from error


def _play_piece(game: Game, bot: Bot, file: Path) -> None:
    try:
        bots.play_piece(game, bot)
    except (Exception, SystemExit) as error:
        reason = error if isinstance(error, BotError) else user_traceback(error, file)
        raise CommandError(
            f"{file} failed at piece {game.pieces + 1} of seed {game.seed}\n{game}\n{reason}"
        ) from error


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="fourfold bot", description="Play a bot's games, with gravity off, and tabulate them."
    )
    add = parser.add_argument
    add("file", type=Path, help="a Python file with a function bot(view)")
    add("--games", type=_count, default=10, metavar="N", help="how many (default: 10)")
    add("--pieces", type=_count, default=1000, metavar="N", help="most in a game (default: 1000)")
    add("--seed", type=int, default=0, metavar="N", help="of the first game (default: 0)")
    add("--watch", action="store_true", help="show the games in the terminal")
    add("--speed", type=_count, default=5, metavar="N", help="pieces a second shown (default: 5)")
    rules = parser.add_mutually_exclusive_group()
    rules.add_argument(
        "--mode",
        type=str.lower,
        choices=presets.NEWEST,
        default="marathon",
        metavar="NAME",
        help=f"one of {', '.join(presets.NEWEST)} (default: marathon)",
    )
    rules.add_argument("--rules", type=Path, metavar="FILE", help="a rule file, in TOML")
    return parser


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be a whole number from 1 up, not {text!r}")
    return int(text)
