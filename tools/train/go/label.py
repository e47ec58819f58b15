"""Chooses the positions that the teacher is asked about."""

import functools
import itertools
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np

import problems
from mistakes import sloppy_move
from network import Network
from play import opening, play_games
from records import Array, Game, move_limit, read_amateur_games, read_professional_games
from teacher import Question, Teacher, input_planes
from trunk import MOST_SAMPLES

EVEN_KOMI = 7.5
QUESTIONS_AT_ONCE = 16
DETOUR_SHARE, DETOUR_TEMPERATURE = 0.25, 1.5
FIGHT_SHARE, FIGHT_MOVES = 0.06, 5
UNSETTLED_OWNERSHIP, UNSETTLED_STONES = 0.5, 5
PROBLEM_MOVES, PROBLEM_TEMPERATURE = 7, 1.3

Item = TypeVar("Item")
# Asks about one game's positions. It is sent each label, which it may amend before that is stored.
Inquiry = Generator[Question, Array, None]


def fair_komi(label: Array) -> float:
    return float(np.clip(np.floor(label["score"]) + 0.5, -149.5, 149.5))


def play_out(size: int, start: Sequence[int], random: np.random.Generator, longest: int) -> Inquiry:
    """The teacher plays both sides, until two passes or for `longest` moves."""
    moves, komi = list(start), EVEN_KOMI
    temperature = random.uniform(0.8, 1.4)
    while len(moves) < min(move_limit(size), len(start) + longest) and moves[-2:] != [size * size] * 2:
        label = yield Question(moves, komi)
        komi = fair_komi(label)
        moves = [*moves, sloppy_move(label["policy"], temperature, random)]


def colors_after(size: int, moves: Sequence[int]) -> Array:
    """By row and column: 1 for a black stone, and -1 for a white one."""
    own, enemy = np.moveaxis(input_planes(size, moves)[..., 1:3].astype(np.int8), 2, 0)
    return np.asarray((enemy - own) if len(moves) % 2 else (own - enemy))


def moves_near(points: Array) -> Array:
    """Those within two steps of the points."""
    for _ in range(2):
        wide = np.pad(points, 1)
        points = points | wide[2:, 1:-1] | wide[:-2, 1:-1] | wide[1:-1, 2:] | wide[1:-1, :-2]
    return np.append(points, False)


def near_unsettled_stones(size: int, moves: Sequence[int], label: Array) -> Array:
    """The moves around stones that the teacher does not take for safe; none if those are few."""
    colors = colors_after(size, moves)
    unsettled = (colors != 0) & (label["ownership"].reshape(size, size) * colors < UNSETTLED_OWNERSHIP)
    return moves_near(unsettled & (unsettled.sum() >= UNSETTLED_STONES))


def play_within(size: int, moves: Sequence[int], label: Array, near: Array,
                count: int, temperature: float, random: np.random.Generator) -> Inquiry:
    for _ in range(count):
        if len(moves) >= move_limit(size) or not (policy := label["policy"] * near).any():
            return
        moves = [*moves, sloppy_move(policy, temperature, random)]
        label = yield Question(moves, fair_komi(label))


def fight(size: int, moves: Sequence[int], label: Array, random: np.random.Generator) -> Inquiry:
    """Plays on around the weak groups, which the players may have ignored."""
    return play_within(size, moves, label, near_unsettled_stones(size, moves, label), FIGHT_MOVES, 1, random)


def try_problem(stones: Sequence[int], random: np.random.Generator) -> Inquiry:
    """Either side begins. The first question only finds a fair komi."""
    size = problems.SIZE
    moves = [*stones, *[size * size] * int(random.random() < 0.25)]
    label = yield Question([*moves, size * size], EVEN_KOMI)
    label = yield Question(moves, fair_komi(label))
    yield from play_within(size, moves, label, moves_near(colors_after(size, moves) != 0),
                           PROBLEM_MOVES, PROBLEM_TEMPERATURE, random)


def follow(game: Game, step: int, random: np.random.Generator) -> Inquiry:
    """Positions about `step` moves apart, and now and then what a search would try from them."""
    size, komi, played = game.size, EVEN_KOMI, game.moves[:move_limit(game.size) - 1].tolist()
    count = int(random.integers(step))
    while count <= len(played):
        moves = played[:count]
        label = yield Question(moves, komi)
        komi = fair_komi(label)
        if game.grades and count < len(played) and played[count] != size * size:
            label["played"], label["grade"] = played[count], game.grades[count % 2]
        if (chance := random.random()) < DETOUR_SHARE:
            yield Question([*moves, sloppy_move(label["policy"], DETOUR_TEMPERATURE, random)], komi)
        elif chance < DETOUR_SHARE + FIGHT_SHARE:
            yield from fight(size, moves, label, random)
        count += int(random.integers(1, 2 * step))


def run_inquiries(answer: Callable[[list[Question]], Array], inquiries: Iterable[Inquiry]) -> Iterator[Array]:
    """Keeps several going, because the teacher is faster in batches."""
    opened = ((inquiry, question) for inquiry in inquiries if (question := next(inquiry, None)))
    waiting: list[tuple[Inquiry, Question]] = []
    while batch := waiting + list(itertools.islice(opened, QUESTIONS_AT_ONCE - len(waiting))):
        waiting = []
        for (inquiry, _), label in zip(batch, answer([question for _, question in batch])):
            try:
                waiting.append((inquiry, inquiry.send(label)))
            except StopIteration:
                pass
            yield label


class Source(NamedTuple):
    share: int  # of the labels, in hundredths
    sizes: Sequence[int]
    inquiries: Callable[[int], Iterable[Inquiry]]  # one round's, on a board of that size


class Labeller:
    def __init__(self, teacher: Teacher, games: Path, books: Path, player: Network) -> None:
        self.teacher, self.player, self.random = teacher, player, np.random.default_rng()
        experts = read_professional_games(games / "train-19.txt.xz")
        amateur = read_amateur_games(games / "amateur-19.tsv.xz")
        counted = [game for game in amateur + experts[:len(amateur)] if game.counted]
        set_ups = problems.read_problems(books)
        self.sources = [
            Source(22, [19], lambda _: (follow(each, 30, self.random) for each in self.pick(experts, 64))),
            Source(32, [19], lambda _: (follow(game, 12, self.random) for game in self.pick(amateur, 32))),
            Source(4, [19], lambda _: (self.finish(game) for game in self.pick(counted, 32))),
            Source(8, [19], self.own_games),
            Source(5, [13], self.own_games),
            Source(8, [9], self.own_games),
            Source(10, [9], self.teacher_games),
            Source(8, [problems.SIZE], lambda _: (try_problem(each, self.random)
                                                  for each in self.pick(set_ups, 100))),
            Source(3, [5, 7, 7, 11, 15], self.own_games),
        ]
        self.made = np.zeros(len(self.sources))

    def pick(self, items: list[Item], count: int) -> list[Item]:
        return [items[i] for i in self.random.integers(len(items), size=count)]

    def finish(self, game: Game) -> Inquiry:
        moves = game.moves[:move_limit(game.size) - 1].tolist()
        while moves[-1] == game.size * game.size:
            moves.pop()
        return play_out(game.size, moves, self.random, 30)

    def own_games(self, size: int) -> Iterator[Inquiry]:
        for moves in play_games(self.player, size, MOST_SAMPLES, self.random):
            yield follow(Game(size, False, np.array(moves)), (size + 1) * 2 // 3, self.random)

    def teacher_games(self, size: int) -> Iterator[Inquiry]:
        for _ in range(QUESTIONS_AT_ONCE):
            start = opening(size, self.random) or self.random.choice(size * size, self.random.integers(4),
                                                                     replace=False).tolist()
            yield play_out(size, start, self.random, move_limit(size))

    def label(self) -> tuple[int, Array]:
        """About a thousand labels from the source that is furthest behind its share, and their board size."""
        index = int(np.argmin(self.made / [source.share for source in self.sources]))
        source = self.sources[index]
        size = int(self.random.choice(source.sizes))
        labels = np.array(list(run_inquiries(functools.partial(self.teacher.label, size),
                                             source.inquiries(size))))
        self.made[index] += len(labels)
        return size, labels
