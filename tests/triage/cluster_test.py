"""--job and --via. Those that need the sshd and the Slurm of tests/probes/with-servers skip themselves without."""

import os
import re
import shlex
import subprocess
import time
import unittest
from pathlib import Path
from typing import Any
from unittest import mock

from recipes_test import recipe
from support import CLI, OUT_OF_MEMORY, InFolder, cli, report

SSH = os.environ.get("CULPRIT_TEST_SSH", "")
SRUN = os.environ.get("CULPRIT_TEST_SRUN", "")
TIMEOUT = (
    "[rank{0}]:[E303 10:10:00.000000000 ProcessGroupNCCL.cpp:616] [Rank {0}] Watchdog caught collective operation "
    "timeout: WorkNCCL(SeqNum=9, OpType=ALLREDUCE, NumelIn=1, NumelOut=1, Timeout(ms)=600000) ran for 600001 "
    "milliseconds before timing out.\n"
)


def verdict(full: Any) -> Any:
    failures = [
        (failure["signature"], failure["role"], failure["count"], failure["ranks"]) for failure in full["failures"]
    ]
    return full["outcome"], full["root_cause"], failures


class WithoutServers(InFolder):
    def commands(self, **scripts: str) -> Any:
        """Slurm's commands are these stand-ins, or missing."""
        for name, script in scripts.items():
            self.write(f"bin/{name}", f"#!/bin/sh\n{script}\n").chmod(0o755)
        return mock.patch.dict(os.environ, PATH=str(self.folder / "bin"))

    def test_a_job_that_only_the_accounting_remembers(self) -> None:
        self.write("logs/train-4182.out", "step 1\n")
        self.write("logs/train-41820.out", OUT_OF_MEMORY)
        self.write("logs/eval-step-4182.log", OUT_OF_MEMORY)
        times = "2025-03-03T10:00:00|2025-03-03T11:00:00|01:00:00"
        rows = (
            f"4182|4182|train|ana|OUT_OF_MEMORY|0:125|{times}|gpu07|64G||{self.folder}|sbatch job.sh\n"
            f"4182.batch|4182.batch|batch||OUT_OF_MEMORY|0:125|{times}|gpu07||65530M||"
        ).replace("|", "\x1f")
        old = """case "$*" in *StdOut*) echo 'sacct: error: Invalid field requested: "StdOut"' >&2; exit 1;; esac"""
        with self.commands(sacct=f"{old}\necho '{rows}'", scontrol="echo 'Invalid job id specified' >&2; exit 1"):
            cause = report("--job", "4182")["root_cause"]
            self.assertEqual((cause["category"], cause["host"]), ("host-out-of-memory", "gpu07"))
            self.assertRegex(cause["evidence"][0]["note"], "used 65530M .* asked for 64G")
            self.assertEqual(len(cli("--job", "4182", "--brief", "--filter", "train-4182.out").stdout.splitlines()), 1)
            (self.folder / "logs/train-4182.out").unlink()
            self.assertRegex(cli("--job", "4182").stderr, r"(?s)not there: .*slurm-4182.out.*Slurm's record alone")

    def test_excerpts_keep_what_matters_only_beside_another_node(self) -> None:
        def steps(tag: str, count: int = 6000) -> str:
            return "".join(
                f"{tag}2025-03-03 {9 + step // 3600:02}:{step // 60 % 60:02}:{step % 60:02} INFO step {step} loss 2.0\n"
                for step in range(count)
            )

        def trace(message: str, frames: int) -> str:
            lines = "".join(f'  File "/a/x{frame}.py", line 1, in f\n    g()\n' for frame in range(frames))
            return f"Traceback (most recent call last):\n{lines}{message}\n"

        idle = "cache entry released by pool\n"
        late = "2025-03-03 11:30:00 INFO writing the index to disk\n"
        first = steps("") + trace("RuntimeError: CUDA error: an illegal memory access was encountered", 2)
        jobs = {
            "stamp": (first, steps("", 5100) + idle * 30 + late + idle * 40 + trace("ValueError: bad", 111)),
            "no-stamp": (
                steps("") + trace("KeyError: 3", 111),
                steps("", 5100) + idle * 300 + trace("ValueError: bad", 111),
            ),
            "silent": (
                steps("[rank0]: ") + TIMEOUT.format(0) + TIMEOUT.format(1),
                steps("[rank2]: ", 3000) + "[rank3]: data is ready\n" + steps("[rank2]: ") + TIMEOUT.format(2),
            ),
        }
        srun = self.write(
            "bin/srun",
            '#!/bin/sh\ncat >"$0.in"\nfor node in node0 node1; do\n'
            'SLURMD_NODENAME=$node SLURM_STEP_NODELIST="node[0-1]" "$@" <"$0.in"\ndone\n',
        )
        srun.chmod(0o755)
        for name, logs in jobs.items():
            for node, log in enumerate(logs):
                self.write(f"{name}/node{node}/train.log", log)
            whole = report("--one-job", self.folder / name)["root_cause"]
            gathered = report("--via", srun, "--worker", CLI, self.folder / name / "%N")["root_cause"]
            for key in ("category", "line", "rank", "suspects", "confidence"):
                self.assertEqual(gathered[key], whole[key], f"{name}: {key}")

    def test_what_is_not_there_is_said(self) -> None:
        with self.commands():
            self.assertIn("Slurm's commands were not found", cli("--job", "7").stderr)
            self.assertIn("not the number of a Slurm job", cli("--job=--all").stderr)
        with self.commands(sacct="true", scontrol="exit 1"):
            self.assertIn("Slurm knows no job 7", cli("--job", "7").stderr)
        for launcher, said in (
            ("sh -c 'echo No route >&2'", "ended without an answer. No route"),
            ("missing", "Cannot start"),
            ("env", "missing.log"),
        ):
            result = cli("--via", launcher, "--worker", CLI, self.folder / "missing.log")
            self.assertEqual((result.returncode, result.stdout), (2, ""))
            self.assertIn(said, result.stderr)
        self.assertIn(
            "did not answer in time", cli("--via", "sh -c 'sleep 60'", "--worker", CLI, "--timeout", "1", "a").stderr
        )

    def test_the_users_rules_travel(self) -> None:
        log = self.write("a.log", "the flux capacitor is empty\n")
        rule = 'id = "flux"\ncategory = "storage"\ntitle = "No flux"\nexplanation = "None."\nadvice = ["Refill it."]\n'
        rules = self.write(
            "own.toml",
            f"format = 1\n[[rule]]\n{rule}patterns = ['flux capacitor']\nmatches = ['flux capacitor is empty']\n",
        )
        here = report(log, "--rules", rules)
        self.assertEqual(here["failures"][0]["rule"], "flux")
        self.assertEqual(report(log, "--rules", rules, "--via", "env", "--worker", CLI), here)


@unittest.skipUnless(SSH and SRUN, "run it under tests/probes/with-servers")
class WithServers(InFolder):
    def submit(self, script: str, *options: str) -> str:
        command = ["sbatch", "--parsable", f"--chdir={self.folder}", *options, str(self.write("job.sh", script))]
        environment = {**os.environ, "PATH": f"{self.folder}/bin:{Path(CLI).parent}:{os.environ['PATH']}"}
        return subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True, check=True).stdout.strip()

    def wait(self, job: str, states: str = "pending,running,completing") -> None:
        while subprocess.check_output(["squeue", "--noheader", f"--jobs={job}", f"--states={states}"]):
            time.sleep(0.2)

    def login(self) -> str:
        return f"{SSH} env SLURM_CONF={os.environ['SLURM_CONF']}"

    def diagnosed(self, job: str) -> Any:
        self.wait(job)
        here = report("--job", job)
        self.assertEqual(report("--job", job, "--via", self.login(), "--worker", CLI), here)
        return here

    def test_a_job_that_fails(self) -> None:
        job = self.submit(
            f"#!/bin/sh\necho step 1\ncat >&2 {self.write('end', OUT_OF_MEMORY)}\nexit 1\n",
            "-o",
            "a b-%j.out",
            "-e",
            "%x.err",
        )
        found = self.diagnosed(job)
        cause = found["root_cause"]
        self.assertEqual((cause["category"], Path(cause["file"]).name), ("gpu-out-of-memory", "job.sh.err"))
        self.assertRegex(cause["host"], r"^node\d$")
        self.assertIn("Slurm recorded FAILED", str(cause["evidence"]))
        self.assertEqual(len(found["warnings"]), 1)
        self.assertIn("accounting cannot be asked", found["warnings"][0])
        self.assertRegex(cli("--job", "99999").stderr, "does not know job 99999 .* accounting cannot be asked")

    def test_a_job_that_reaches_its_time_limit(self) -> None:
        job = self.submit("#!/bin/sh\necho step 1\nexec sleep 600\n", "--time=1")
        self.wait(job, "pending")
        subprocess.run(["scontrol", "update", f"JobId={job}", "EndTime=now+1"], check=True)
        found = self.diagnosed(job)
        self.assertEqual(
            (found["outcome"], found["root_cause"]["title"]), ("stopped", "The job reached its time limit")
        )

    def test_an_array_with_the_manuals_script(self) -> None:
        self.write("bin/srun", '#!/bin/sh\nexec "$@"\n').chmod(0o755)
        end = self.write("end", OUT_OF_MEMORY)
        self.write("bin/python", f'#!/bin/sh\n[ "$SLURM_ARRAY_TASK_ID" = 1 ] || {{ cat {end}; exit 3; }}\n').chmod(
            0o755
        )
        job = self.submit(recipe("#SBATCH").replace("--gpus=8", "--gpus=1"), "--array=0-2")
        rows = [(row["id"], row["outcome"]) for row in self.diagnosed(job)["jobs"]]
        self.assertEqual(rows, [(f"{job}_0", "failed"), (f"{job}_1", "completed"), (f"{job}_2", "failed")])
        # The last task has the array's own number.
        self.assertIn(f"JobId={job} ", subprocess.check_output(["scontrol", "show", "job", f"{job}_2"], text=True))
        for task, verdicts in enumerate((1, 0, 1)):
            text = (self.folder / f"slurm-{job}_{task}.out").read_text()
            self.assertEqual(text.count("Root cause: The GPU ran out of memory"), verdicts, text)
        self.assertEqual(self.diagnosed(f"{job}_2")["root_cause"]["line"], 4)

    def test_the_program_travels_and_leaves_nothing(self) -> None:
        log = self.write("it's a.log", OUT_OF_MEMORY)
        (self.folder / "tmp").mkdir()
        for launcher in (SSH, f"{SRUN} -N2"):
            there = report(log, "--via", f"{launcher} env TMPDIR={self.folder}/tmp", "--timeout", "600")
            self.assertEqual(verdict(there), verdict(report(log)))
            self.assertEqual(list((self.folder / "tmp").iterdir()), [])

    def ranks(self, steps: int) -> None:
        for rank in range(8):
            lines = (f"2025-03-03 09:00:00 INFO step {step} loss {step * 7919 % 10007}\n" for step in range(steps))
            retries = (
                "ConnectionResetError: [Errno 104] Connection reset by peer\n" * (step % 50 == 9)
                for step in range(steps)
            )
            text = "".join(retry + line for retry, line in zip(retries, lines, strict=True))
            for folder in ("all", f"node{rank // 2 + 1}"):
                self.write(f"{folder}/rank{rank}.log", text + (OUT_OF_MEMORY if rank == 5 else TIMEOUT.format(rank)))

    def on_nodes(self, path: str, *options: str) -> Any:
        return report("--via", f"{SRUN} -N4", "--worker", CLI, *options, self.folder / path)

    def test_four_nodes_give_the_verdict_of_one_machine_and_send_little(self) -> None:
        sent = []
        for steps in (2_000, 20_000):
            self.ranks(steps)
            whole, gathered = report(self.folder / "all"), self.on_nodes("%N")
            self.assertEqual(verdict(gathered), verdict(whole))
            self.assertEqual(gathered["root_cause"]["rank"], 5)
            self.assertIn("rank5.log lies on node3", gathered["warnings"])
            sent.append(
                int(re.findall(r"4 of 4 nodes read \d+ bytes of logs, and sent (\d+)", str(gathered["warnings"]))[0])
            )
        self.assertLess(sent[1], 1.2 * sent[0])
        self.ranks(100)
        self.assertEqual(verdict(self.on_nodes("all")), verdict(report(self.folder / "all")))

    def test_a_node_that_fails_or_is_slow_is_named(self) -> None:
        self.ranks(10)
        (self.folder / "node1").rename(self.folder / "gone")
        script = f'case $SLURMD_NODENAME in node2) exit 9;; node4) exec sleep 600;; esac; exec {shlex.quote(CLI)} "$@"'
        worker = self.write("worker", f"#!/bin/sh\n{script}\n")
        worker.chmod(0o755)
        found = report("--via", f"{SRUN} -N4", "--worker", worker, "--timeout", "10", self.folder / "%N")
        notes = "\n".join(found["warnings"])
        for said in (
            "node1 are missing: .*No such file",
            "node2 are missing: .*exit code 9",
            "node4 are missing: .*10 seconds",
        ):
            self.assertRegex(notes, said)
        self.assertIn("lacks the logs of node1, node2, node4", found["root_cause"]["explanation"])
        self.assertNotEqual(found["root_cause"]["confidence"], "high")


if __name__ == "__main__":
    unittest.main()
