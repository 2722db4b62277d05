"""Builds the crate's programs for the scripts beside this one."""

import json
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def build(*target: str) -> str:
    """The path of the program that these arguments of `cargo build` name."""
    command = ["cargo", "build", "--quiet", "--all-features", "--message-format=json", *target]
    output = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
    paths = (json.loads(line).get("executable") for line in output.splitlines())
    return str(next(path for path in paths if path))
