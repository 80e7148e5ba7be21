"""Holds each part of a set, as NumPy loads it, to the same set in JSON Lines."""

import hashlib
import json
import sys

import numpy

total = 0
for part, low, high in [("train", 0, 0.8), ("test", 0.8, 1)]:
    arrays = dict(numpy.load(f"{sys.argv[1]}/{part}.npz", allow_pickle=False))
    mazes = [json.loads(line) for line in open(f"{sys.argv[1]}/{part}.jsonl")]
    origin = json.loads(str(arrays["origin"]))
    assert (origin["part"], origin["split"], origin["minLength"]) == (part, "80,20", 5), origin
    assert all(len(array) == len(mazes) for name, array in arrays.items() if name != "origin")
    for i, maze in enumerate(mazes):
        width, height = maze["width"], maze["height"]
        cells = numpy.array(maze["cells"], numpy.uint8).reshape(height, width)
        tiles = numpy.ones((2 * height + 1, 2 * width + 1), numpy.uint8)
        tiles[1::2, 1::2], tiles[1::2, 2::2], tiles[2::2, 1::2] = cells == 0, cells & 1 == 0, cells & 2 == 0
        route = [numpy.array(divmod(cell, width)) for cell in maze["solution"]]
        solution = numpy.zeros_like(tiles)
        for a, b in zip(route, route[1:]):
            solution[tuple(2 * a + 1)] = solution[tuple(a + b + 1)] = solution[tuple(2 * b + 1)] = 1
        want = {"cells": cells, "tiles": tiles, "solution": solution, "start": route[0][::-1], "goal": route[-1][::-1]}
        for name, array in want.items():
            assert numpy.array_equal(arrays[name][i], array), (part, i, name)
        assert int(arrays["seed"][i]) == int(maze["seed"]) and len(route) >= 5
        assert low <= int.from_bytes(hashlib.sha256(cells.tobytes()).digest()[:8], "big") / 2**64 < high
    total += len(mazes)
print(total)
