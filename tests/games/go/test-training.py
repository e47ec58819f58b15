#!/usr/bin/env python3
"""Tests tools/train/go. Skipped without PyTorch."""

import json
import lzma
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

try:
    import numpy as np
    import torch
except ImportError:
    print("PyTorch is not installed")
    sys.exit(77)

TOOLS = Path(__file__).resolve().parents[3] / "tools" / "train" / "go"
sys.path.insert(0, str(TOOLS))

import batches  # noqa: E402
import label as labelling  # noqa: E402
import learning  # noqa: E402
import network  # noqa: E402
import problems  # noqa: E402
import records  # noqa: E402
import state  # noqa: E402
import teacher  # noqa: E402
import train  # noqa: E402
import trunk  # noqa: E402

OWN, ENEMY = 1, 2


def make_labels():
    """On 5x5, Black has two stones and is 9 points ahead; White has one, and is to move at 7."""
    labels = np.zeros(1, records.label_type(5))
    label = labels[0]
    label["moves"][:3], label["count"], label["played"], label["grade"] = [1, 13, 2], 3, 7, -10
    label["score"], label["deviation"] = 9, 2
    label["policy"][7] = 1
    label["ownership"][[1, 2, 13]] = [1, 1, -1]
    return labels


def draw(count):
    return batches.draw_batch({5: make_labels()}, count, np.random.default_rng(1))


class Training(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        torch.manual_seed(1)
        torch.set_num_threads(1)

    def test_reads_games(self):
        professional = records.parse_professional_game("19\t6.5\tB+R\tbattab\n")
        self.assertEqual(professional.moves.tolist(), [1, 361, 19])
        path = self.folder / "amateur.tsv.xz"
        path.write_bytes(lzma.compress(b"header\nx\tKGS\t12k\t2d\t0.5\tW+3.5\tbaca\tab\n"))
        game, = records.read_amateur_games(path)
        self.assertEqual((game.moves.tolist(), game.grades, game.counted), ([1, 361, 2, 19], (-12, 1), True))

    def test_problems_keep_their_corner_on_the_small_board(self):
        passes = [13 * 13] * 4
        self.assertEqual(problems.fit(records.parse_moves(19, "srqstt")), [13, 2, 13 * 13, *passes])
        self.assertEqual(problems.fit(records.parse_moves(19, "hbjc")), [13 + 4, 26 + 6, *passes])
        self.assertIsNone(problems.fit(records.parse_moves(19, "aaka")))

    def test_half_written_label_is_dropped(self):
        records.append_labels(self.folder, 5, make_labels())
        with open(self.folder / "labels-5.bin", "ab") as file:
            file.write(b"cut")
        records.append_labels(self.folder, 5, make_labels())
        self.assertEqual(records.read_labels(self.folder)[5]["score"].tolist(), [9, 9])

    def test_targets_follow_the_stones_and_the_side_to_move(self):
        batch = draw(80)
        own, enemy = (batch.planes[..., plane].flatten(1) == 1 for plane in (OWN, ENEMY))
        self.assertTrue((batch.ownership[own] == 1).all() and (batch.ownership[enemy] == -1).all())
        self.assertEqual(batch.policy[:, :-1][~own & ~enemy].sum(), 80)
        self.assertTrue(torch.equal(batch.policy.argmax(1), batch.played))
        self.assertEqual(set(batch.score.tolist()), {-9})
        self.assertEqual(batch.likeness[0].tolist(), [0, 0.5, 0.5, 0])

    def test_learns_and_saves(self):
        student, path, batch = network.Network(2, 16), self.folder / "go.bin", draw(16)
        optimizer = learning.Optimizer(student)
        history = []
        for _ in range(60):
            history.append(learning.find_gradients(student, batch))
            optimizer.collect()
            optimizer.step(1)
        self.assertLess(history[-1][0], history[0][0] / 4)
        self.assertLess(history[-1][-1], history[0][-1] / 4)
        network.save_weights(student, path)
        planes = batch.planes.float()
        self.assertTrue(torch.allclose(network.load_weights(path)(planes).score, student(planes).score))
        path.write_bytes(path.read_bytes()[:-1])
        self.assertRaises(ValueError, network.load_weights, path)

    def test_fast_trunk_has_pytorchs_gradients(self):
        # Multiples of 32 channels are multiplied in 16 bits where the processor can.
        for side, channels, error in [(5, 16, 0.01), (19, 48, 0.01), (9, 32, 0.15), (19, 32, 0.15)]:
            student = network.Network(3, channels)
            planes = torch.randint(2, (3, side, side, 32), dtype=torch.uint8)

            def loss(output):
                return output.policy.logsumexp(1).sum() + output.score.sum() / side + output.spread.sum()

            loss(student(planes.float())).backward()
            expected = [weight.grad for weight in student.parameters()]
            for _ in range(2):  # the second pass finds used buffers
                student.zero_grad()
                fast = trunk.Trunk(student, planes)
                loss(student.read_out(planes, fast.points, fast.means)).backward()
                fast.backward()
                for weight, gradient in zip(student.parameters(), expected):
                    self.assertLess((weight.grad - gradient).norm(), error * gradient.norm())

    def test_silent_channel_wakes(self):
        student = network.Network(1, 16)
        bias = student.blocks[0].first.bias
        bias.data[3] = -100
        learning.find_gradients(student, draw(4))
        self.assertLess(bias.grad[3], 0)

    def test_runs_share_their_state(self):
        first, second, path = torch.ones(2, 3), torch.zeros(2, 3), self.folder / "go.state"
        state.keep_in_file([first], path)
        state.keep_in_file([second], path)
        second += 1
        self.assertEqual(first.tolist(), [[2] * 3] * 2)
        self.assertRaises(ValueError, state.keep_in_file, [torch.ones(5)], path)

    def test_resumes_from_a_checkpoint_alone(self):
        first = train.Run(self.folder, self.folder / "none.bin", 1, 16)
        first.learn({5: make_labels()}, 1, 0.2)
        first.save()
        (elsewhere := self.folder / "elsewhere").mkdir()
        second = train.Run(elsewhere, self.folder / "go.bin", 9, 64)
        self.assertGreater(second.totals["samples"], 0)
        self.assertEqual(second.totals["samples"], first.totals["samples"])
        self.assertTrue(torch.equal(second.network.stem.weight, first.average.stem.weight))
        self.assertTrue(second.needs_labels({}))


class Teaching(unittest.TestCase):
    def test_planes(self):
        """On 5x5, Black has taken all three white stones, and the history stops at White's last pass."""
        planes = teacher.input_planes(5, [2, 0, 6, 5, 24, 1, 10, 25, 21, 25, 0])

        def points(plane):
            return np.flatnonzero(planes[..., plane]).tolist()

        self.assertEqual(points(1), [])
        self.assertEqual(points(2), [0, 2, 6, 10, 21, 24])
        self.assertEqual([points(plane) for plane in range(9, 14)], [[0], [], [], [], []])
        self.assertEqual(points(19), list(range(25)))

    def test_komi_is_for_the_side_to_move(self):
        for moves, komi, share, wave in [([], 7.5, -0.375, -0.5), ([81], 7.5, 0.375, 0.5), ([], 7, -0.35, 0)]:
            numbers = teacher.input_numbers(9, teacher.Question(moves, komi))
            np.testing.assert_allclose(numbers[[5, 18]], [share, wave], atol=1e-6)

    def test_games_get_their_own_labels(self):
        def answer(questions):
            labels = np.zeros(len(questions), records.label_type(5))
            labels["played"] = records.NO_MOVE
            for label, (moves, _) in zip(labels, questions):
                label["count"], label["moves"][:len(moves)], label["policy"][25] = len(moves), moves, 1
            return labels

        random = np.random.default_rng(1)
        games = [records.Game(5, False, np.array([first, 24, 23]), (-first, 3)) for first in range(20)]
        inquiries = (labelling.follow(game, 1, random) for game in games)
        labels = np.array(list(labelling.run_inquiries(answer, inquiries)))
        played = labels[labels["played"] != records.NO_MOVE]
        self.assertEqual(sorted(played[["count", "played", "grade"]].tolist()),
                         sorted((count, move, game.grades[count % 2]) for game in games
                                for count, move in enumerate(game.moves)))
        third = played[played["count"] == 2]
        self.assertEqual(third["moves"][:, 0].tolist(), (-third["grade"]).tolist())

    @unittest.skipUnless({"KATAGO", "KATAGO_MODEL"} <= set(os.environ), "needs KATAGO and KATAGO_MODEL")
    def test_agrees_with_katago(self):
        model, moves = os.environ["KATAGO_MODEL"], [40, 30, 31, 21, 39, 22, 29, 32, 20, 41, 11]
        query = {"id": "0", "boardXSize": 9, "boardYSize": 9, "komi": 5.5, "rules": "chinese", "maxVisits": 1,
                 "includePolicy": True, "includeOwnership": True,
                 "moves": [["BW"[i % 2], f"({move % 9},{move // 9})"] for i, move in enumerate(moves)]}
        settings = ("numAnalysisThreads=1,numSearchThreads=1,nnMaxBatchSize=1,nnRandomize=false,"
                    "ignorePreRootHistory=false,reportAnalysisWinratesAs=BLACK,logToStderr=false")
        reply = json.loads(subprocess.check_output(
            [os.environ["KATAGO"], "analysis", "-model", model, "-config", os.devnull,
             "-override-config", settings], input=json.dumps(query) + "\n", text=True))
        label, = teacher.Teacher(Path(model)).label(9, [teacher.Question(moves, 5.5)])
        np.testing.assert_allclose(label["policy"], np.maximum(reply["policy"], 0), atol=0.01)
        np.testing.assert_allclose(label["ownership"], reply["ownership"], atol=0.01)
        self.assertAlmostEqual(label["score"], reply["rootInfo"]["scoreLead"] + 5.5, delta=0.1)


if __name__ == "__main__":
    unittest.main()
