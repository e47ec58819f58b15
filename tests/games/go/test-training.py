#!/usr/bin/env python3
"""Tests tools/train/go. Skipped without PyTorch."""

import json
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
import network  # noqa: E402
import play  # noqa: E402
import records  # noqa: E402
import state  # noqa: E402
import teacher  # noqa: E402
import train  # noqa: E402
import trunk  # noqa: E402

OWN, ENEMY = 1, 2


def make_label(expert):
    """On 5x5, Black has two stones and is 9 points ahead; White has one, and is to move at 7."""
    label = np.zeros((), records.label_type(5))
    label["moves"][:3], label["count"], label["expert"] = [1, 13, 2], 3, expert
    label["score"], label["deviation"] = 9, 2
    label["policy"][7] = 1
    label["ownership"][[1, 2, 13]] = [1, 1, -1]
    return label


class Training(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        torch.manual_seed(1)
        torch.set_num_threads(1)

    def test_games_round_trip(self):
        self.assertEqual(records.parse_game("19\t6.5\tB+R\tbattab\n").moves.tolist(), [1, 361, 19])
        for moves in play.play_games(network.Network(1, 16), 7, 3, np.random.default_rng(1)):
            self.assertEqual(records.parse_game(records.format_game(7, moves)).moves.tolist(), moves)

    def test_half_written_label_is_dropped(self):
        records.append_label(self.folder, 5, make_label(False))
        with open(self.folder / "labels-5.bin", "ab") as file:
            file.write(b"cut")
        records.append_label(self.folder, 5, make_label(True))
        self.assertEqual(records.read_labels(self.folder)[5]["score"].tolist(), [9, 9])

    def test_targets_follow_the_stones_and_the_side_to_move(self):
        random = np.random.default_rng(1)
        for expert in [False, True] * 40:
            planes, policy, ownership, numbers = batches.make_sample(5, make_label(expert), random)
            own, enemy = (planes[..., plane].flatten() == 1 for plane in (OWN, ENEMY))
            self.assertTrue((ownership[own] == 1).all() and (ownership[enemy] == -1).all())
            self.assertEqual(policy[:-1][~own & ~enemy].sum(), 1)
            self.assertEqual(numbers[0], 9 if own.sum() == enemy.sum() else -9)

    def test_learns_and_saves(self):
        student, path = network.Network(2, 16), self.folder / "go.bin"
        optimizer = train.Optimizer(student)
        batch = batches.Sampler({5: make_label(False)[None]}).draw(16)
        history = []
        for _ in range(60):
            history.append(train.find_gradients(student, batch))
            optimizer.collect()
            optimizer.step(1)
        self.assertLess(history[-1][0], history[0][0] / 4)
        network.save_weights(student, path)
        planes = batch.planes.float()
        self.assertTrue(torch.allclose(network.load_weights(path)(planes).score, student(planes).score))
        path.write_bytes(path.read_bytes()[:-1])
        self.assertRaises(ValueError, network.load_weights, path)

    def test_fast_trunk_has_pytorchs_gradients(self):
        # Multiples of 32 channels are multiplied in bfloat16 where the processor can.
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
        train.find_gradients(student, batches.Sampler({5: make_label(False)[None]}).draw(4))
        self.assertLess(bias.grad[3], 0)

    def test_deepening_changes_nothing(self):
        student, planes = network.Network(1, 16), torch.randint(2, (2, 5, 5, 32)).float()
        before = student(planes).policy
        student.deepen(4)
        self.assertEqual(len(student.blocks), 4)
        self.assertTrue(torch.equal(student(planes).policy, before))

    def test_runs_share_their_state(self):
        first, second, path = torch.ones(2, 3), torch.zeros(2, 3), self.folder / "go.state"
        state.keep_in_file([first], path)
        state.keep_in_file([second], path)
        second += 1
        self.assertEqual(first.tolist(), [[2] * 3] * 2)
        self.assertRaises(ValueError, state.keep_in_file, [torch.ones(5)], path)

    def test_resumes(self):
        records.append_label(self.folder, 5, make_label(True))
        command = [sys.executable, TOOLS / "train.py", self.folder / "go.bin", "--data", self.folder,
                   "--blocks", "1", "--minutes", "0.01"]
        self.assertIn(b"samples", subprocess.check_output(command))
        self.assertEqual(subprocess.check_output(command), b"")


class Teaching(unittest.TestCase):
    def test_planes(self):
        """On 5x5, Black has taken all three white stones, and White has passed twice."""
        planes = teacher.input_planes(5, [2, 0, 6, 5, 24, 1, 10, 25, 21, 25, 0])

        def points(plane):
            return np.flatnonzero(planes[..., plane]).tolist()

        self.assertEqual(points(1), [])
        self.assertEqual(points(2), [0, 2, 6, 10, 21, 24])
        self.assertEqual([points(plane) for plane in range(9, 14)], [[0], [], [21], [], [10]])
        self.assertEqual(points(19), list(range(25)))

    def test_komi_is_for_the_side_to_move(self):
        for moves, komi, share, wave in [([], 7.5, -0.375, -0.5), ([81], 7.5, 0.375, 0.5), ([], 7, -0.35, 0)]:
            numbers = teacher.input_numbers(9, teacher.Question(moves, komi))
            np.testing.assert_allclose(numbers[[0, 5, 18]], [len(moves), share, wave], atol=1e-6)

    def test_lessons_get_their_own_labels(self):
        def answer(questions):
            labels = np.zeros(len(questions), records.label_type(5))
            for label, (moves, komi) in zip(labels, questions):
                label["count"], label["deviation"], label["score"] = len(moves), komi, moves[0]
                label["policy"][25] = 1
            return labels

        random = np.random.default_rng(1)
        lessons = (labelling.visit_experts(5, [first, 24, 23, 22], random) for first in range(20))
        labels = np.array(list(labelling.run_lessons(answer, lessons)))
        experts, detours = labels[labels["expert"]], labels[~labels["expert"]]
        self.assertEqual(experts["score"].tolist(), list(range(20)))
        self.assertEqual(detours[["count", "deviation"]].tolist(), [(5, first + 0.5) for first in range(20)])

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
        label, = teacher.Teacher(Path(model), 9, torch.float32).label([teacher.Question(moves, 5.5)])
        np.testing.assert_allclose(label["policy"], np.maximum(reply["policy"], 0), atol=0.01)
        np.testing.assert_allclose(label["ownership"], reply["ownership"], atol=0.01)
        self.assertAlmostEqual(label["score"], reply["rootInfo"]["scoreLead"] + 5.5, delta=0.1)


if __name__ == "__main__":
    unittest.main()
