"""culprit-cli group and compare, on logs and on saved reports."""

import gzip
import json
import unittest
from typing import Any

from measure_signatures import measure
from support import OUT_OF_MEMORY, ROOT, InFolder, all_cases, cli, report

KEY_ERROR = OUT_OF_MEMORY.rsplit("torch.", 1)[0] + "KeyError: 'label'\n"
HEALTHY = "PyTorch version: 2.4.0\nbatch_size=32\n" + "".join(f"step {n} loss 0.{n}\n" for n in range(50)) + "done\n"


def members(grouping: Any) -> list[list[str]]:
    return [[member["path"].rsplit("/", 1)[1] for member in group["members"]] for group in grouping["groups"]]


class Grouping(InFolder):
    def test_each_path_is_a_job_and_the_largest_group_is_first(self) -> None:
        self.write("jobs/1.log", KEY_ERROR)
        self.write("jobs/2.log", OUT_OF_MEMORY)
        self.write("jobs/3/rank0.log", HEALTHY)
        self.write("jobs/3/rank1.log", OUT_OF_MEMORY.replace("/home/ana", "/srv/x").replace("2.00 GiB", "96 MiB"))
        self.write("jobs/3/report.json", cli(self.folder / "jobs/1.log", "--format", "json").stdout)
        self.write("jobs/10.log", HEALTHY)
        jobs = self.folder / "jobs"
        for arguments in ([str(job) for job in sorted(jobs.iterdir())], ["--each", str(jobs)]):
            grouping = report("group", *arguments)
            self.assertEqual(members(grouping), [["2.log", "3"], ["1.log"]])
            self.assertEqual((grouping["jobs"], grouping["no_failure"]), (4, [str(jobs / "10.log")]))
        for form in ("text", "markdown", "html"):
            text = cli("group", "--each", jobs, "--format", form).stdout
            self.assertRegex(text, r"(?s)2 root causes in 4 jobs.*2 jobs: The GPU ran out of memory.*rank1\.log:4")
        self.assertIn("add --each", cli("group", jobs).stderr)

    def test_what_cannot_be_read_is_named_and_the_rest_is_grouped(self) -> None:
        log = self.write("a.log", KEY_ERROR)
        saved = cli(log, "--format", "json").stdout
        for name, text, cause in [
            ("cut.json", saved[:-40], "a damaged JSON report"),
            ("later.json", saved.replace('"schema": 1', '"schema": 2'), "schema 2"),
            ("wrong.json", saved.replace('"count": 1', '"count": "one"'), "a damaged JSON report"),
        ]:
            result = cli("group", log, self.write(name, text))
            self.assertEqual(result.returncode, 2)
            self.assertRegex(result.stderr, f"{name}: .*{cause}")
            self.assertIn("1 root cause in 1 job", result.stdout)
        self.assertEqual(len(report("group", "--each", self.folder)["unreadable"]), 3)
        missing = cli("group", self.folder / "missing")
        self.assertEqual((missing.returncode, missing.stdout), (2, ""))
        self.assertEqual(cli("group", log, "--output", log).returncode, 2)

    def test_a_saved_report_has_the_failures_of_its_log(self) -> None:
        for log in all_cases():
            saved = report(log)
            grouped = report("compare", self.write("saved.json", json.dumps(saved, sort_keys=True)), "-")
            with self.subTest(log=log.name):
                signatures = {failure["signature"] for failure in saved["failures"]}
                self.assertEqual({failure["signature"] for failure in grouped["gone"]}, signatures)

    def test_a_folder_of_reports_whether_packed_or_redacted(self) -> None:
        log = self.write("a.log", KEY_ERROR.replace("'label'", "'password=hunter2'"))
        self.write("saved/a.json", cli(log, "--format", "json", "--redact").stdout)
        (self.folder / "saved/b.json.gz").write_bytes(gzip.compress(cli(log, "--format", "json").stdout.encode()))
        self.assertEqual(members(report("group", self.folder / "saved", log)), [["a.json", "b.json.gz", "a.log"]])

    def test_reports_of_the_first_release_match_their_logs(self) -> None:
        logs = {log.name: log for log in all_cases()}
        for saved in (ROOT / "tests/triage/released").iterdir():
            self.assertEqual(members(report("group", saved, logs[saved.stem])), [[saved.name, saved.stem]])
            self.assertTrue(report("compare", saved, logs[saved.stem])["same_root_cause"])

    def test_false_merges_and_splits(self) -> None:
        figures = measure([ROOT / "tests/cases" / name for name in ("jobs", "pastes", "planted", "tools")])
        self.assertGreater(figures.copies, 200)
        # These two were cut at a fixed width, which a name of another length disturbs.
        self.assertLessEqual({copy.split(",")[0] for copy in figures.split_copies}, {"pastes/q11", "tools/t09"})
        # With no stack, nothing tells one SIGKILL or one double free from another.
        self.assertEqual(figures.merged_pairs, ["jobs/j01, planted/p21", "planted/p01, tools/t17"])


class Comparing(InFolder):
    def setUp(self) -> None:
        super().setUp()
        survived = KEY_ERROR + "step 1 loss 0.5\nstep 2 loss 0.5\n" * 20
        self.good = self.write("good.log", survived + HEALTHY)
        changed = HEALTHY.replace("2.4.0", "2.5.1").replace("=32", "=64").replace("loss 0.", "loss 7.")
        self.bad = self.write(
            "bad.log", survived + changed.replace("done", "caching shard 3\ncaching shard 4") + OUT_OF_MEMORY
        )

    def test_failures_environment_and_lines(self) -> None:
        comparison = report("compare", self.good, self.bad)
        self.assertEqual([failure["category"] for failure in comparison["new"]], ["gpu-out-of-memory"])
        self.assertEqual((comparison["gone"], comparison["same_root_cause"]), ([], False))
        self.assertEqual([pair["b"]["message"] for pair in comparison["shared"]], ["KeyError: 'label'"])
        self.assertEqual(comparison["environment"], [{"key": "pytorch", "a": "2.4.0", "b": "2.5.1"}])
        lines = comparison["lines"]
        self.assertEqual([(line["line"], line["count"]) for line in lines["only_in_b"]], [(97, 2), (102, 1)])
        self.assertEqual([line["text"] for line in lines["only_in_a"]], ["done"])
        self.assertEqual(lines["changed"][-1]["b"]["text"], "batch_size=64")
        self.assertEqual(report("compare", self.bad, self.good)["gone"], comparison["new"])

    def test_people_are_shown_the_lines_of_the_run_that_failed(self) -> None:
        for form in ("text", "markdown", "html"):
            text = cli("compare", self.good, self.bad, "--format", form).stdout
            self.assertRegex(text, r"(?s)Only run B failed.*New in B.*Shared.*2\.5\.1.*only B has.*caching shard 3")
            self.assertNotIn("only A has", text)

    def test_a_saved_report_stands_for_a_log_but_for_its_lines(self) -> None:
        saved = self.write("good.json", cli(self.good, "--format", "json").stdout)
        of_log, of_report = report("compare", self.good, self.bad), report("compare", saved, self.bad)
        for key in ("new", "gone", "shared", "environment"):
            self.assertEqual(of_report[key], of_log[key])
        self.assertIsNone(of_report["lines"])
        self.assertIn("A saved report holds no lines", cli("compare", saved, self.bad).stdout)

    def test_exit_status(self) -> None:
        self.assertEqual(cli("compare", self.good, self.bad).returncode, 0)
        self.assertEqual(cli("compare", "--exit-code", self.good, self.bad).returncode, 1)
        self.assertEqual(cli("compare", "--exit-code", self.bad, self.bad).returncode, 0)
        good = str(self.good)
        for arguments in ([good], ["-", "-"], [good, "missing"], [good, good, good]):
            self.assertEqual(cli("compare", *arguments).returncode, 2)


if __name__ == "__main__":
    unittest.main()
