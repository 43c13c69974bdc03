"""A folder of many jobs: its table, what stands above it, and the forms that it is written in."""

import csv
import io
import json
import os
import signal
import subprocess
import unittest
from typing import Any

from support import CLI, OUT_OF_MEMORY, InFolder, all_cases, cli, report

KEY_ERROR = OUT_OF_MEMORY.rsplit("torch.", 1)[0] + "KeyError: 'label'\n"
ECC_ERROR = OUT_OF_MEMORY.rsplit("torch.", 1)[0] + "RuntimeError: CUDA error: uncorrectable ECC error encountered\n"
SEGFAULT = "Segmentation fault (core dumped)\n"


def log(node: str, day: int, hours: int, end: str) -> str:
    first, *rest = (f"2025-03-{day:02} {hour:02}:00:00 INFO step {hour} loss 0.5\n" for hour in range(hours + 1))
    return f"Running on host {node}\n{first}{'ready ' * 300}\n{''.join(rest)}{end}"


def cancelled(job: int) -> str:
    return f"slurmstepd: error: *** JOB {job} ON n1 CANCELLED AT 2025-03-09T23:00:00 ***\n"


class Table(InFolder):
    def ids(self, *arguments: str) -> list[str]:
        return [line.split()[0] for line in cli(self.folder, "--brief", *arguments).stdout.splitlines()]

    def week(self) -> None:
        self.write("slurm-101.out", log("n1", 3, 2, ""))
        self.write("slurm-101.err", KEY_ERROR)
        self.write("slurm-102.out", log("n2", 4, 9, OUT_OF_MEMORY))
        self.write("slurm-103.out", log("n3", 5, 1, ECC_ERROR))
        self.write("slurm-104.out", log("n1", 6, 3, KEY_ERROR))
        for job in (105, 106, 107):
            self.write(f"slurm-{job}.out", log("n1", 9, 20, cancelled(job)))

    def test_a_long_table_lists_what_went_wrong_and_counts_a_divergence(self) -> None:
        for job in range(301, 345):
            self.write(f"slurm-{job}.out", log("n1", 3, 2, "Training finished.\n"))
        diverged = "".join(f"step {step} loss {'nan' if step > 20 else 2.5}\n" for step in range(400))
        self.write("slurm-299.out", diverged + "Training finished.\n")
        text = cli(self.folder).stdout
        self.assertIn("45 completed (1 of them diverged)", text)
        table = text.split("Jobs that went wrong")[1]
        self.assertIn("299", table)
        self.assertNotIn("344", table)

    def test_each_job_gets_the_verdict_that_it_gets_alone(self) -> None:
        cases = [case for case in all_cases() if case.is_file() and case.suffix == ".log"][::4]
        paths = [self.folder / f"slurm-{4001 + index}.out" for index in range(len(cases))]
        for case, path in zip(cases, paths, strict=True):
            path.write_bytes(case.read_bytes())
        together = report(self.folder)
        self.assertEqual([job["files"] for job in together["jobs"]], [[path.name] for path in paths])
        for job, path in zip(together["jobs"], paths, strict=True):
            alone = report(path)
            self.assertNotIn("jobs", alone)
            self.assertEqual((job["outcome"], bool(job["root_cause"])), (alone["outcome"], bool(alone["root_cause"])))
            for key in ("category", "line", "rank", "own_frame", "confidence") if job["root_cause"] else ():
                self.assertEqual(job["root_cause"][key], alone["root_cause"][key], path)
        self.assertEqual(together["outcome"], together["jobs"][-1]["outcome"])

    def test_a_row_has_the_end_the_duration_the_nodes_and_the_own_frame(self) -> None:
        self.week()
        first = report(self.folder)["jobs"][0]
        self.assertEqual(first["files"], ["slurm-101.err", "slurm-101.out"])
        self.assertEqual((first["started"], first["ended"]), ("2025-03-03T00:00:00", "2025-03-03T02:00:00"))
        self.assertEqual((first["seconds"], first["hosts"]), (7200, ["n1"]))
        line = cli(self.folder, "--brief").stdout.splitlines()[0]
        self.assertRegex(line, r"^101  2025-03-03 02:00 +2h00m +n1  failed +.*KeyError.* train\.py:40$")

    def test_lsf_states_the_job_its_times_and_its_nodes(self) -> None:
        for name, job in (("alpha.txt", 7002), ("beta.txt", 7001)):
            self.write(
                name,
                f"Sender: LSF System <lsf@example.org>\nSubject: Job {job}: <a> in cluster <c> Done\n\n"
                "Job <a> was submitted from host <login> by user <u> in cluster <c> at Thu May 23 12:34:59 2024\n"
                "Job was executed on host(s) <4*n-1>, in queue <q>, as user <u> at Fri May 24 03:00:00 2024\n"
                "                            <4*n-2>\n</home/u> was used as the home directory.\n"
                "Started at Fri May 24 03:00:00 2024\nTerminated at Fri May 24 06:00:00 2024\n",
            )
        jobs = report(self.folder)["jobs"]
        self.assertEqual(
            [(job["id"], job["seconds"], job["hosts"]) for job in jobs][1], ("7002", 10800, ["n-1", "n-2"])
        )

    def test_hardware_comes_first_then_run_time_and_cancellations_last(self) -> None:
        self.week()
        overview = report(self.folder)["overview"]
        self.assertEqual(overview["outcomes"], {"failed": 4, "stopped": 3})
        self.assertEqual(
            [(cause["count"], cause["seconds"] // 3600) for cause in overview["causes"]],
            [(1, 1), (1, 9), (2, 5), (3, 69)],
        )
        self.assertEqual(sum(period["failures"] for period in overview["periods"]), 4)
        self.assertEqual(report("group", self.folder)["overview"], overview)
        self.assertRegex(cli(self.folder).stdout, r"(?s)^7 jobs: 4 failed, 3 stopped.*do first.*over time.*\n  107  ")
        self.assertEqual(
            [line.split()[0] for line in cli("group", self.folder, "--brief").stdout.splitlines()], ["1", "1", "2", "3"]
        )

    def test_sorting_filtering_and_choosing(self) -> None:
        self.week()
        self.assertEqual(self.ids("--since", "2025-03-05"), ["103", "104", "105", "106", "107"])
        self.assertEqual(self.ids("--since", "1d"), [])
        self.assertEqual(self.ids("--filter", "N1 keyerror"), ["101", "104"])
        self.assertEqual(self.ids("--sort", "duration")[:4], ["103", "101", "104", "102"])
        self.assertEqual(report(self.folder, "--job", "102")["root_cause"]["category"], "gpu-out-of-memory")
        for wrong in (["--since", "soon"], ["--job", "none"], ["--brief", "--format", "json"], ["--each", "--one-job"]):
            self.assertEqual(cli(self.folder, *wrong).returncode, 2)

    def test_the_split_can_be_corrected_either_way(self) -> None:
        for name in ("a.out", "a.err", "b.out"):
            self.write(name, KEY_ERROR)
        self.assertNotIn("jobs", report(self.folder))
        self.write("README.md", "# Runs\n")
        self.assertEqual(self.ids("--each"), ["a.out", "b.out"])
        (self.folder / "README.md").unlink()
        (self.folder / "z.bin").write_bytes(bytes(range(256)))
        self.assertEqual(len(report(self.folder, "--each")["jobs"]), 2)
        (self.folder / "z.bin").unlink()
        self.assertEqual(report("group", "--each", self.folder)["jobs"], 2)
        self.assertEqual(report("group", *sorted(self.folder.iterdir()))["jobs"], 2)
        self.week()
        self.assertEqual(len(self.ids("--one-job")), 1)

    def suspects(self, ends: dict[str, list[str]]) -> list[Any]:
        for number, (node, end) in enumerate((node, end) for node, own in ends.items() for end in own):
            self.write(f"slurm-{number}.out", log(node, 3, 1, end))
        return [list(suspect.values()) for suspect in report(self.folder)["overview"]["suspects"]]

    def test_a_node_is_suspect_only_beyond_chance_and_never_for_a_typo(self) -> None:
        ends = {"bad": [SEGFAULT] * 5 + [""], "debug": [KEY_ERROR] * 8, "good": [""] * 20 + [SEGFAULT]}
        self.assertEqual(self.suspects(ends), [["bad", None, 5, 6, 1, 29]])
        self.assertIn("5 of 6 jobs", cli(self.folder).stdout)
        self.assertEqual(self.suspects({node: [SEGFAULT] * 3 + [""] * 9 for node in ends}), [])

    def test_a_gpu_with_two_hardware_faults_is_suspect(self) -> None:
        xid = "NVRM: Xid (PCI:0000:3b:00): 79, pid=1234, GPU has fallen off the bus.\n"
        self.assertEqual(self.suspects({"n1": [xid, xid, ""]}), [["n1", "0000:3b:00", 2, 3, 0, 0]])

    def test_counts_split_no_cause_and_alike_causes_say_what_differs(self) -> None:
        for job, count in enumerate(("1 oom_kill event", "4 oom_kill events")):
            self.write(f"slurm-{job}.out", f"slurmstepd: error: Detected {count} in StepId={job}.batch.\n")
        self.write("slurm-2.out", KEY_ERROR)
        self.write("slurm-3.out", KEY_ERROR.replace("in main", "in evaluate"))
        causes = report("group", self.folder)["overview"]["causes"]
        differences = [None, "Its stack has main (train.py)", "Its stack has evaluate (train.py)"]
        self.assertEqual([cause["difference"] for cause in causes], differences)

    def test_no_text_becomes_a_formula(self) -> None:
        for name in ("=1+1.log", "@a,b.log", " -2.log"):
            self.write(name, 'ValueError: x;=cmd|" /C calc"!A0\t+1\n')
        text = cli(self.folder, "--each", "--format", "csv").stdout
        self.assertEqual([len(row) for row in csv.reader(io.StringIO(text))], [13] * 4)
        for delimiter in ",;\t":
            for cell in (cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row):
                self.assertNotRegex(cell, r"^\s*[=+@-]")

    def test_every_form_can_be_redacted_and_saved_among_the_logs(self) -> None:
        self.week()
        self.write("ana-notes.out", KEY_ERROR)
        before = json.dumps(report(self.folder)["jobs"])
        for command in ([], ["group"]):
            for form in (["--brief"], *(["--format", name] for name in ("text", "json", "markdown", "html", "csv"))):
                saved = self.folder / "saved.txt"
                self.assertEqual(cli(*command, self.folder, *form, "--redact", "--output", saved).returncode, 0)
                self.assertNotRegex(saved.read_text(), r"\bana\b")
                self.assertEqual(json.dumps(report(self.folder)["jobs"]), before, form)

    def test_a_followed_table_prints_what_changes(self) -> None:
        self.write("slurm-1.out", "step 1\n")
        command = [CLI, "--follow", "--brief", str(self.folder)]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env={**os.environ, "HOME": "/nonexistent"}
        ) as run:
            try:
                assert run.stdout
                self.assertRegex(run.stdout.readline(), "^1 .*unfinished")
                self.write(".new/log", OUT_OF_MEMORY).rename(self.folder / "slurm-2.out")
                self.assertRegex(run.stdout.readline(), "^2 .*failed")
            finally:
                run.send_signal(signal.SIGINT)


if __name__ == "__main__":
    unittest.main()
