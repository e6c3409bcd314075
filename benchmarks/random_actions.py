"""Print how many random legal actions a second an environment takes: `random_actions.py NAME`.

Each is made and stepped as its own docs show, with the resets that random play needs.
"""

import sys
import time
from importlib import import_module
from random import Random
from typing import Any

import gymnasium

SECONDS = 2  # of processor time, after a warm-up
STEPS_A_LOOK = 50  # at the clock
JAX_BATCH = 1024


def make(name: str) -> Any:
    whose, kind = name.split("-")
    if whose == "ours":
        return gymnasium.make(f"tetris.gym:Fourfold/{kind.title()}-v0")
    env = gymnasium.make("tetris_gymnasium.envs:tetris_gymnasium/Tetris")
    grouped = import_module("tetris_gymnasium.wrappers.grouped")
    return grouped.GroupedActionsObservations(env) if kind == "placements" else env


def gymnasium_steps(env: Any, seconds: float) -> float:
    (_, info), choose, every = env.reset(seed=1), Random(1).choice, range(env.action_space.n)
    steps, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        for _ in range(STEPS_A_LOOK):
            legal = info["action_mask"].nonzero()[0] if "action_mask" in info else every
            _, _, over, _, info = env.step(choose(legal))
            if over:
                _, info = env.reset()
        steps += STEPS_A_LOOK
    return steps / spent


def jax_steps(batch: int) -> float:
    """Time the JAX environment, compiled first and stepped from Python. A lost game restarts."""
    jax, functional = import_module("jax"), import_module("tetris_gymnasium.envs.tetris_fn")
    pieces = import_module("tetris_gymnasium.functional.tetrominoes").TETROMINOES
    config = functional.EnvConfig(width=10, height=20, padding=4, queue_size=7)

    def step(key: Any, state: Any) -> tuple[Any, Any, Any]:
        key, for_action, for_game = jax.random.split(key, 3)
        action = jax.random.randint(for_action, (), 0, len(functional.ACTION_ID_TO_NAME))
        state, observation, _, over, _ = functional.step(pieces, state, action, config)
        state = jax.lax.cond(over, lambda: start(for_game), lambda: state)
        return key, state, observation

    def start(key: Any) -> Any:
        return functional.reset(pieces, key, config)[1]

    keys = jax.random.split(jax.random.PRNGKey(1), batch)
    if batch == 1:
        keys, states, stepper = keys[0], start(keys[0]), jax.jit(step)
    else:
        states, stepper = jax.vmap(start)(keys), jax.jit(jax.vmap(step))
    for _ in range(3):
        keys, states, _ = jax.block_until_ready(stepper(keys, states))
    steps, began = 0, time.process_time()
    while (spent := time.process_time() - began) < SECONDS:
        keys, states, observation = stepper(keys, states)
        observation.block_until_ready()
        steps += batch
    return steps / spent


def steps_a_second(name: str) -> float:
    if name.startswith("jax"):
        return jax_steps(JAX_BATCH if name == "jax-batch" else 1)
    gymnasium_steps(env := make(name), SECONDS / 10)
    return gymnasium_steps(env, SECONDS)


if __name__ == "__main__":
    print(steps_a_second(sys.argv[1]))
