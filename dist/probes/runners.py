"""Logs the results of pytest and unittest, in the records that node/log.ts describes."""
import json
import os
import sys

MAX_MESSAGE_LENGTH = 2000
MAX_NAME_LENGTH = 1000
# A file with a name on each line, or `*` for every test. A runner then does not stop at a failure, and exits with 0 if
# only those tests failed, so that what follows it runs too.
SET_ASIDE = os.environ.get("DONEGATE_TEST_SET_ASIDE")


def quiet(action):
    """A probe never throws."""

    def run(*args):
        try:
            return action(*args)
        except Exception:
            return None

    return run


class Log:
    """Takes the log out of the environment for the length of a run, so that runners started by a test find none."""

    def __init__(self, runner):
        self.runner = runner
        self.path = os.environ.pop("DONEGATE_TEST_LOG")
        self.results = []
        self.write([{"event": "start"}])

    @quiet
    def write(self, records):
        with open(self.path, "ab", buffering=0) as file:
            file.write("".join(json.dumps(dict(record, runner=self.runner)) + "\n" for record in records).encode())

    def add(self, file, name, status, message=None, **flags):
        if message:
            flags["message"] = message[:MAX_MESSAGE_LENGTH]
        self.results.append(dict(flags, event="test", file=file, name=name[:MAX_NAME_LENGTH], status=status))

    @quiet
    def fails_only_set_aside(self):
        root = os.environ.get("DONEGATE_ROOT", "") + os.sep
        failures = [each["name"] for each in self.results if each["status"] in ("failed", "errored")]
        if not SET_ASIDE or not failures or SET_ASIDE == "*":
            return bool(SET_ASIDE and failures)
        with open(SET_ASIDE, encoding="utf-8", newline="") as file:
            names = set(file.read().split("\n"))
        return all(name.replace(root, "").replace("\n", " ") in names for name in failures)

    def close(self, is_finished=True):
        self.write(self.results + [{"event": "end"}] * is_finished)
        os.environ["DONEGATE_TEST_LOG"] = self.path


def claim(runner):
    return Log(runner) if "DONEGATE_TEST_LOG" in os.environ else None


class PytestPlugin:
    NO_RUN = {"-h", "--help", "-V", "--version", "--fixtures", "--markers"}

    def __init__(self):
        self.log = None
        self.reports = {}
        self.is_finished = True
        self.failed_reports = 0

    def pytest_load_initial_conftests(self, early_config, args):
        self.root = str(getattr(early_config, "rootpath", None) or early_config.rootdir)
        if not self.NO_RUN.intersection(args):
            self.log = claim("pytest")

    def pytest_cmdline_main(self, config):
        if self.log and SET_ASIDE:
            config.option.maxfail = 0
            config.option.continue_on_collection_errors = True

    # Before pytest's own, which runs the tests.
    pytest_cmdline_main.pytest_impl = {"tryfirst": True}

    def pytest_sessionfinish(self, session):
        # A plugin that fails the run, as for coverage, counts one failure more.
        is_explained = session.exitstatus == 1 and session.testsfailed <= self.failed_reports
        if self.log and is_explained and self.log.fails_only_set_aside():
            session.exitstatus = 0

    def pytest_collectreport(self, report):
        self.failed_reports += report.failed
        if self.log and not report.passed:
            self.add_collector(report)

    def pytest_runtest_logreport(self, report):
        self.failed_reports += report.failed
        if self.log:
            self.add_phase(report)

    def pytest_keyboard_interrupt(self):
        # pytest.exit() comes here too, and can ask for status 0.
        self.is_finished = False

    def pytest_unconfigure(self):
        if self.log:
            self.log.close(self.is_finished)

    def locate(self, report):
        path, _, name = report.nodeid.partition("::")
        file = os.path.join(self.root, path)
        return file, name or file

    @quiet
    def add_collector(self, report):
        if report.skipped:
            self.log.add(*self.locate(report), "skipped", isWholeFile=True)
        else:
            self.log.add(*self.locate(report), "errored", explain(report), isWholeFile=True, isAssertion=False)

    @quiet
    def add_phase(self, report):
        """A test is the sum of its set-up, call, subtests and teardown, on its last try."""
        key = (report.nodeid, id(getattr(report, "node", None)))
        if report.when == "setup":
            self.reports[key] = []
        reports = self.reports.setdefault(key, [])
        reports.append(report)
        # A crashed xdist worker gives one report, of no known phase.
        if report.when in ("setup", "call"):
            return
        del self.reports[key]
        failure = next((each for each in reports if each.failed), None)
        calls = [each for each in reports if each.when == "call"]
        if failure:
            message = explain(failure)
            is_call = failure.when == "call"
            is_assertion = is_call and message.startswith(("assert ", "AssertionError", "Failed: "))
            self.log.add(*self.locate(report), "failed" if is_call else "errored", message, isAssertion=is_assertion)
        elif not any(each.outcome == "rerun" for each in reports):
            has_passed = calls and calls[-1].passed and not hasattr(calls[-1], "wasxfail")
            self.log.add(*self.locate(report), "passed" if has_passed else "skipped")


def explain(report):
    crash = getattr(report.longrepr, "reprcrash", None)
    if crash:
        return "%s\nat %s:%s" % (crash.message[: MAX_MESSAGE_LENGTH - 300], crash.path, crash.lineno)
    text = str(report.longrepr)
    return "\n".join(line[1:].strip() for line in text.splitlines() if line.startswith("E ")) or text


def probe_pytest(config):
    manager = config.PytestPluginManager
    initialise = manager.__init__

    def initialise_and_register(self, *args, **kwargs):
        initialise(self, *args, **kwargs)
        if "DONEGATE_TEST_LOG" in os.environ:
            quiet(self.register)(PytestPlugin(), "donegate")

    manager.__init__ = initialise_and_register


def probe_launcher(_):
    """tox gives its commands an environment of its own making. This adds the probe to it, and nothing else."""
    import subprocess

    start = subprocess.Popen.__init__
    names = ("DONEGATE_TEST_LOG", "DONEGATE_TEST_SET_ASIDE", "DONEGATE_ROOT", "DONEGATE_PYTHON_PROBE")
    ours = {name: os.environ[name] for name in names if name in os.environ}

    def start_with_probe(self, *args, **kwargs):
        env = kwargs.get("env")
        if env is not None:
            path = os.pathsep.join(filter(None, [ours.get("DONEGATE_PYTHON_PROBE"), env.get("PYTHONPATH")]))
            kwargs["env"] = {**env, **ours, "PYTHONPATH": path}
        start(self, *args, **kwargs)

    subprocess.Popen.__init__ = start_with_probe


UNITTEST_STATUSES = {
    "addSuccess": "passed",
    "addFailure": "failed",
    "addError": "errored",
    "addSkip": "skipped",
    "addExpectedFailure": "skipped",
    "addUnexpectedSuccess": "skipped",
    "addSubTest": "failed",
}


def probe_unittest(unittest):
    run_suite = unittest.TestSuite.run
    create_tests = unittest.TestProgram.createTests

    def run(self, result, *args, **kwargs):
        log = claim("unittest")
        if not log:
            return run_suite(self, result, *args, **kwargs)
        originals = quiet(watch_result)(result, log) or {}
        is_finished = False
        if SET_ASIDE:
            result.failfast = False
        try:
            returned = run_suite(self, result, *args, **kwargs)
            is_finished = True
            if log.fails_only_set_aside():
                del result.failures[:], result.errors[:]
            return returned
        finally:
            for name in originals:
                vars(result).pop(name, None)
            log.close(is_finished)

    def load(self, *args, **kwargs):
        """Loading imports the code under test, which may exit."""
        log = claim("unittest")
        create_tests(self, *args, **kwargs)
        if log:
            log.close()

    unittest.TestSuite.run = run
    unittest.TestProgram.createTests = load


def watch_result(result, log):
    failed_tests = set()

    @quiet
    def record(method, test, *details):
        status = UNITTEST_STATUSES[method]
        error = details[-1] if status in ("failed", "errored") else None
        if method == "addSubTest":
            if not error or test.id() in failed_tests:
                return
            failed_tests.add(test.id())
        test = getattr(test, "test_case", test)
        file, name, is_whole = locate_case(test)
        flags = {"isWholeFile": True} if is_whole else {}
        if error:
            flags["isAssertion"] = not is_whole and issubclass(error[0], AssertionError)
        log.add(file, name, status, error and explain_error(error), **flags)

    def watch(method, original):
        def add(*args, **kwargs):
            record(method, *args)
            return original(*args, **kwargs)

        setattr(result, method, add)

    originals = {method: getattr(result, method) for method in UNITTEST_STATUSES if hasattr(result, method)}
    for method, original in originals.items():
        watch(method, original)
    return originals


def locate_case(test):
    """A module that did not load, and a broken setUpClass, come as stand-ins made by unittest itself."""
    module = type(test).__module__
    if module == "unittest.loader":
        path = test._testMethodName.replace(".", os.sep) + ".py"
        files = (os.path.abspath(os.path.join(folder, path)) for folder in sys.path)
        return next(filter(os.path.exists, files), ""), test._testMethodName, True
    if module == "unittest.suite":
        owner = test.id().partition("(")[2].rstrip(")")
        return file_of(owner) or file_of(owner.rpartition(".")[0]), test.id(), True
    return ("" if module in ("doctest", "unittest.case") else file_of(module)), test.id(), False


def file_of(module):
    file = getattr(sys.modules.get(module), "__file__", None)
    return os.path.abspath(file) if file else ""


def explain_error(error):
    import traceback

    kind, value, trace = error
    text = "%s: %s" % (kind.__name__, value)
    if "Traceback (most recent call last)" in text:
        return text.strip().splitlines()[-1]
    frames = [frame for frame in traceback.extract_tb(trace) if "/unittest/" not in frame.filename]
    return text[: MAX_MESSAGE_LENGTH - 300] + "".join("\nat %s:%s" % frame[:2] for frame in map(tuple, frames[-1:]))
