// Code that the probe runs when an interpreter starts in a worktree or a clean room.

/** An environment outside the project names the project in a .pth file or an import hook, if it has an editable install. */
export function describeStartUp(aliases: string[], root: string): string {
  return `def _donegate_relocate():
    import sys

    def move(path):
        for project in ${JSON.stringify(aliases)}:
            if isinstance(path, str) and (path + "/").startswith(project + "/"):
                return ${JSON.stringify(root)} + path[len(project):]
        return path

    sys.path[:] = [move(path) for path in sys.path]
    hooks = [module for name, module in list(sys.modules.items()) if name.startswith("__editable__")]
    for hook in hooks + sys.meta_path:
        for field in ("MAPPING", "NAMESPACES", "_redirections", "known_source_files"):
            table = getattr(hook, field, None)
            for name, place in list(table.items()) if isinstance(table, dict) else []:
                table[name] = [move(path) for path in place] if isinstance(place, list) else move(place)


_donegate_relocate()
${KEEP_INSTALLS}`;
}

/**
 * An interpreter that the room has no copy of gets the room's prefix as a layer above its own packages. pip takes that
 * layer for its virtual environment, so it installs there and removes nothing outside it.
 */
const KEEP_INSTALLS = `

def _donegate_keep_installs():
    import os, site, sys

    prefix = os.environ.get("DONEGATE_ROOM_PREFIX")
    if not prefix or sys.prefix.startswith(os.path.dirname(prefix) + "/"):
        return
    # An environment that the check has made is the check's own, wherever it lies.
    settings, mark = sys.prefix + "/pyvenv.cfg", prefix + "/created"
    if os.path.exists(settings) and os.stat(settings).st_ctime > os.stat(mark).st_ctime:
        return

    own = sys.path[:]
    site.addsitedir("%s/lib/python%d.%d/site-packages" % ((prefix,) + sys.version_info[:2]))
    at = next((at for at, path in enumerate(own) if path.endswith("-packages")), len(own))
    sys.path[:] = own[:at] + [path for path in sys.path if path not in own] + own[at:]

    class BeforeInstaller:
        def find_spec(self, name, path=None, target=None):
            if name in ("pip", "setuptools") and {"install", "uninstall", "develop"} & set(sys.argv):
                with open(prefix + "/pyvenv.cfg", "w") as file:
                    file.write("include-system-site-packages = true\\n")
                sys.prefix = sys.exec_prefix = os.environ["PYTHONUSERBASE"] = prefix
                site.USER_BASE = site.USER_SITE = None
                sys.modules.pop("sysconfig", None)

    sys.meta_path.insert(0, BeforeInstaller())


_donegate_keep_installs()
`;
