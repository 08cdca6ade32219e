"""Loaded at the start of every Python process of a check. It hooks the test runners as they are imported."""
import os
import sys

HERE = os.path.dirname(os.path.abspath(__file__))


class AfterImport:
    """A finder that leaves the finding to the others, and calls a hook once the module has run."""

    def __init__(self, hooks):
        self.hooks = hooks

    def find_spec(self, name, path=None, target=None):
        # Out of the table while the others search, which includes this finder. A search is not always an import.
        hook = self.hooks.pop(name, None)
        if not hook:
            return None
        spec = find_spec(name, path)
        self.hooks[name] = hook
        if not spec or not hasattr(spec.loader, "exec_module"):
            return None
        run = spec.loader.exec_module

        def run_and_hook(module):
            run(module)
            if module.__name__ == name:
                quietly(hook, module)

        spec.loader.exec_module = run_and_hook
        return spec


def find_spec(name, path):
    for finder in sys.meta_path:
        spec = hasattr(finder, "find_spec") and finder.find_spec(name, path)
        if spec:
            return spec
    return None


def quietly(action, *args):
    try:
        action(*args)
    except Exception:
        pass


def runner_hook(name):
    def hook(module):
        # Not by import: the project may have changed sys.path by now.
        from importlib.machinery import SourceFileLoader

        scope = {"__name__": "donegate_runners"}
        exec(SourceFileLoader("donegate_runners", os.path.join(HERE, "donegate-runners.py")).get_code(None), scope)
        scope[name](module)

    return hook


def is_project_file(path):
    root = os.environ.get("DONEGATE_ROOT")
    path = str(path)
    return bool(root) and "/site-packages/" not in path and os.path.realpath(path).startswith(root + os.sep)


# Bytecode is trusted by size and whole seconds, so a quick edit of the same size would run the old code.
def ignore_bytecode():
    from _frozen_importlib_external import SourceFileLoader

    get_code = SourceFileLoader.get_code

    def get_fresh_code(self, name):
        if is_project_file(self.path):
            return self.source_to_code(self.get_data(self.path), self.path)
        return get_code(self, name)

    SourceFileLoader.get_code = get_fresh_code


def ignore_pytest_bytecode(rewrite):
    read = rewrite._read_pyc
    rewrite._read_pyc = lambda source, *rest: None if is_project_file(source) else read(source, *rest)


def prepare_environment():
    env = os.environ
    # This process has the probe, so it needs no report file to fall back on.
    fallback = env.get("DONEGATE_PYTEST_FALLBACK")
    if fallback and "PYTEST_ADDOPTS" in env:
        env["PYTEST_ADDOPTS"] = env["PYTEST_ADDOPTS"].replace(fallback, "")
    shims = env.get("DONEGATE_SHIMS")
    if shims and "DONEGATE_TEST_LOG" in env and shims not in env["PATH"]:
        env["PATH"] = shims + os.pathsep + env["PATH"]


def run_own_sitecustomize():
    spec = find_spec("sitecustomize", [path for path in sys.path if os.path.abspath(path) != HERE])
    if spec and spec.loader:
        from importlib.util import module_from_spec

        sys.modules["sitecustomize"] = module = module_from_spec(spec)
        spec.loader.exec_module(module)


if sys.version_info[0] >= 3:
    quietly(ignore_bytecode)
    quietly(prepare_environment)
    HOOKS = {"_pytest.assertion.rewrite": ignore_pytest_bytecode}
    if "DONEGATE_TEST_LOG" in os.environ:
        HOOKS.update({"_pytest.config": runner_hook("probe_pytest"), "unittest": runner_hook("probe_unittest")})
        HOOKS["tox"] = runner_hook("probe_launcher")
    sys.meta_path.insert(0, AfterImport(HOOKS))
    # Python itself reports an error in either of these, and goes on.
    try:
        exec(os.environ.get("DONEGATE_PYTHON_SETUP", ""), {"__name__": "donegate_setup"})
    finally:
        run_own_sitecustomize()
