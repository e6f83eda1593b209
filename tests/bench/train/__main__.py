"""Teach the nets on the real rules, and write the weights that they play with.

pip install -e ".[train]" && python -m tests.bench.train
"""

import time
from pathlib import Path

import click
import numpy as np
from threadpoolctl import threadpool_limits

from engine.games.tokyoline import cpu as tokyoline_cpu
from engine.games.tokyoline.cpu.imitation import WEIGHTS as IMITATION
from engine.games.tokyoline.cpu.learnt import WEIGHTS
from engine.games.tokyoline.cpu.learnt import shipped as tokyolines_net
from engine.games.tokyoline.cpu.reading import WEIGHTS as READING
from engine.games.yozure import cpu as yozure_cpu
from engine.games.yozure.cpu.learnt import ASIDES, TRICKS, shipped
from tests.bench.train import asides, imitation, reading, tokyoline, tricks


def save(arrays, package, name):
    np.savez_compressed(Path(package.__file__).with_name(name), *map(np.float16, arrays))


def follow(course, package, name):
    for step, net in enumerate(course, 1):
        if step % 100 == 0:
            save(net.layers, package, name)
            click.echo(f"{name}: step {step}, {time.process_time():.0f} s")


@click.command(help=__doc__)
@click.option("--tricks", "trick_steps", default=16, help="Hundreds of steps; 0 keeps that net.")
@click.option("--asides", "aside_steps", default=15, help="The same.")
@click.option("--tokyoline", "tokyoline_steps", default=90, help="The same.")
@click.option("--imitation", "batches", default=140, help="Batches of deals; 0 keeps its tables.")
@click.option("--reading", "reading_steps", default=7, help="Hundreds of steps; 0 keeps that net.")
@click.option("--go-on", is_flag=True, help="From Yozure's shipped nets, and not from nothing.")
@click.option("--seed", default=1)
def train(trick_steps, aside_steps, tokyoline_steps, batches, reading_steps, go_on, seed):
    # The same weights come out only if sums are always taken in the same order.
    threadpool_limits(1)
    taught = {name: shipped(name) for name in (TRICKS, ASIDES) if go_on}
    follow(tricks.course(100 * trick_steps, seed, taught.get(TRICKS)), yozure_cpu, TRICKS)
    shipped.cache_clear()
    course = asides.course(shipped(TRICKS), 100 * aside_steps, seed, taught.get(ASIDES))
    follow(course, yozure_cpu, ASIDES)
    follow(tokyoline.course(100 * tokyoline_steps, seed), tokyoline_cpu, WEIGHTS)
    if batches:
        save(imitation.fit(tokyolines_net(), batches, seed), tokyoline_cpu, IMITATION)
    follow(reading.course(tokyolines_net(), 100 * reading_steps, seed), tokyoline_cpu, READING)


if __name__ == "__main__":
    train()
