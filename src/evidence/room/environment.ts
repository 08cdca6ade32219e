// The variables and the Python start-up code that keep a check inside its room.
import { join } from 'node:path';
import type { RoomBuilder } from './builder.ts';

/** The user's own folders stay where they are, even if they lie in the project. */
const KEPT = /^(HOME|TMPDIR|XDG_.*|DONEGATE_.*)$/;

/** The variables that name the project, as they read once they lead elsewhere. */
export function relocateVariables(relocate: RoomBuilder['relocate']): Record<string, string> {
  const moved = Object.entries(process.env).flatMap(([name, value = '']) =>
    KEPT.test(name) || relocate(value) === value ? [] : [[name, relocate(value)]],
  );
  return Object.fromEntries(moved);
}

export function describeEnvironment({ root, relocate }: RoomBuilder, cache: string): Record<string, string> {
  const repository = Object.entries({
    GIT_DIR: join(root, '.git'),
    GIT_COMMON_DIR: join(root, '.git'),
    GIT_INDEX_FILE: join(root, '.git/index'),
    GIT_WORK_TREE: root,
  });
  return {
    ...relocateVariables(relocate),
    ...Object.fromEntries(repository.filter(([name]) => name in process.env)),
    // A shared target would leave the project running the room's binaries.
    CARGO_TARGET_DIR: join(cache, 'cargo'),
    // Python then neither writes bytecode into linked packages nor trusts what it finds there.
    PYTHONPYCACHEPREFIX: join(cache, 'python'),
    // uv would remove packages through their links.
    UV_NO_SYNC: '1',
  };
}

/** An editable install in an environment outside the project names the project in a .pth file or an import hook. */
export function describePythonSetup({ root, aliases }: Pick<RoomBuilder, 'root' | 'aliases'>): string {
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
`;
}
