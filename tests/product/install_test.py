"""What `cmake --install` leaves works on its own, from a folder that has nothing of the checkout."""
from __future__ import annotations

import configparser
import gzip
import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from harness import SCRATCH, environment

PREFIX = SCRATCH / "prefix"
PROGRAMS = ("kubectl-whatif", "kubewhatif")


def install(prefix: Path, *options: str) -> None:
    subprocess.run([os.environ["CMAKE"], "--install", os.environ["BUILD_FOLDER"], "--prefix", prefix, *options],
                   check=True, capture_output=True)


def run(*words: str | Path, status: int = 0, **variables: str) -> str:
    done = subprocess.run(words, cwd=SCRATCH, capture_output=True, text=True,
                          env=environment(PATH=f"{PREFIX}/bin:{os.environ['PATH']}", **variables))
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout


def completed_by_bash(program: str, *typed: str) -> list[str]:
    script = f"""source {PREFIX}/share/bash-completion/completions/{program}
        COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
        _{program.replace('-', '_')} "$1" "${{COMP_WORDS[-1]}}" "${{COMP_WORDS[-2]}}"
        echo "${{COMPREPLY[@]}}" """
    return run("bash", "-c", script, "bash", program, *typed).split()


def completed_by_fish(line: str) -> list[str]:
    script = f"source {PREFIX}/share/fish/vendor_completions.d/kubectl-whatif.fish; complete --do-complete $argv[1]"
    return run("fish", "--no-config", "--command", script, line).split()


def completed_by_zsh(line: str) -> str:
    """The line after one Tab. zsh completes only on a terminal, so Ctrl+G makes it print the line there."""
    setup = f"""fpath=({PREFIX}/share/zsh/vendor-completions $fpath); autoload compinit; compinit -u -D
        show() {{ print -r -- "<""<$BUFFER>"">"; exit }}; zle -N show; bindkey ^G show; echo SET""UP"""
    script = r"""zmodload zsh/zpty; zpty shell zsh -f -i
        zpty -w shell "$1"; zpty -r shell seen '*SETUP*'
        zpty -w -n shell "$2"$'\t\C-g'; zpty -r shell seen '*<<*>>*'
        print -r -- ${${seen##*<<}%%>>*}"""
    return run("zsh", "-f", "-c", script, "zsh", setup, line).strip()


class InstallTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        install(PREFIX)

    def test_both_programs_do_the_main_job(self) -> None:
        example = PREFIX / "share/kubewhatif/examples"
        said = run("kubectl-whatif", "simulate", "--from", example / "production.yaml",
                   "--steps", example / "production-drain.txt", status=1)
        self.assertIn("PDB shop/search", said)
        run("kubewhatif", "--example", "production", "--do", "fail zone eu-west-1a", "--screenshot", "map.png")
        self.assertEqual((SCRATCH / "map.png").read_bytes()[:4], b"\x89PNG")

    def test_help_has_examples_and_the_man_page_every_flag(self) -> None:
        for program in PROGRAMS:
            with self.subTest(program):
                version = run(program, "--version").split()[1]
                own_help = run(program, "--help").partition("\nSteps:")[0]
                self.assertIn("\nExamples:\n", own_help)
                page = gzip.decompress((PREFIX / f"share/man/man1/{program}.1.gz").read_bytes()).decode()
                self.assertIn(f'"kubewhatif {version}"', page)
                flags = set(re.findall(r"--[a-z][a-z-]*", own_help)) - {"--ignore-daemonsets"}  # of an example
                self.assertEqual(flags - set(re.findall(r"--[a-z][a-z-]*", page.replace("\\-", "-"))), set())

    def test_the_desktop_entry_finds_its_program_and_icon(self) -> None:
        entry = configparser.ConfigParser(interpolation=None)
        entry.read(PREFIX / "share/applications/kubewhatif.desktop", encoding="utf-8")
        self.assertTrue((PREFIX / "bin" / entry["Desktop Entry"]["Exec"].split()[0]).is_file())
        self.assertTrue((PREFIX / f"share/icons/hicolor/scalable/apps/{entry['Desktop Entry']['Icon']}.svg").is_file())

    def test_completion(self) -> None:
        for typed, expected in [(["sw"], ["sweep"]), (["dr"], ["drain"]), (["sweep", ""], ["nodes", "zones"]),
                                (["rollout", "res"], ["restart", "resume"]), (["upgrade", "--su"], ["--surge"]),
                                (["drain", "a", "--ig"], ["--ignore-daemonsets"]), (["explain", "--ig"], []),
                                (["audit", "-o", "m"], ["markdown"]), (["audit", "--with", "kar"], ["karpenter"]),
                                (["simulate", "--ste"], ["--steps"]), (["audit", "--from", ""], [])]:
            with self.subTest(typed):
                self.assertEqual(completed_by_bash("kubectl-whatif", *typed), expected)
        self.assertEqual(completed_by_bash("kubewhatif", "--scr"), ["--screenshot"])

    @unittest.skipUnless(shutil.which("fish"), "needs fish")
    def test_completion_in_fish(self) -> None:
        self.assertEqual(completed_by_fish("kubectl-whatif sweep "), ["nodes", "zones"])
        self.assertEqual(completed_by_fish("kubectl-whatif audit --from prefi"), ["prefix/"])

    @unittest.skipUnless(shutil.which("zsh"), "needs zsh")
    def test_completion_in_zsh(self) -> None:
        self.assertEqual(completed_by_zsh("kubectl-whatif sweep z"), "kubectl-whatif sweep zones")
        self.assertEqual(completed_by_zsh("kubectl-whatif audit --from prefi"), "kubectl-whatif audit --from prefix/")
        self.assertEqual(completed_by_zsh("kubewhatif --scr"), "kubewhatif --screenshot")

    def test_completion_offers_contexts(self) -> None:
        config = SCRATCH / "config"
        config.write_text("contexts: [{name: prod, context: {}}, {name: staging, context: {}}]")
        self.assertEqual(run("kubectl_complete-whatif", "audit", "--context", "p", KUBECONFIG=str(config)), "prod\n")

    @unittest.skipUnless(os.environ.get("KUBE_BIN"), "needs kubectl in KUBE_BIN")
    def test_kubectl_runs_and_completes_the_plugin(self) -> None:
        kubectl = Path(os.environ["KUBE_BIN"], "kubectl")
        self.assertEqual(run(kubectl, "whatif", "--version"), run("kubectl-whatif", "--version"))
        self.assertEqual(run(kubectl, "__complete", "whatif", "upg").splitlines()[0], "upgrade")

    @unittest.skipUnless(shutil.which("ldd"), "needs ldd")
    def test_the_command_line_alone_needs_no_gui_library(self) -> None:
        alone = SCRATCH / "alone"
        install(alone, "--component", "cli")
        self.assertFalse((alone / "bin/kubewhatif").exists())
        libraries = run("ldd", alone / "bin/kubectl-whatif")
        self.assertIn("libQt6Core", libraries)
        self.assertNotRegex(libraries, "Qt6Gui|Qt6Widgets|libGL|libX11|fontconfig")


if __name__ == "__main__":
    unittest.main()
