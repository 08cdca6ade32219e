import { expect, test } from 'vitest';
import { makeProject } from '../support/project.mjs';
import { lacks } from '../support/tools.mjs';
import { startInWorktree } from './project.mjs';

const FILES = {
  '.gitignore': 'build/\n',
  'total.h': '#define TOTAL 4\n',
  'check.c': '#include <total.h>\nint main(void) { return TOTAL != WANTED; }\n',
};
const CMAKE = `cmake_minimum_required(VERSION 3.20)
project(shop C)
enable_testing()
add_executable(check check.c)
target_include_directories(check PRIVATE .)
add_test(NAME totals COMMAND check)
`;
const MESON = "project('shop', 'c')\ntest('totals', executable('check', 'check.c'))\n";

// The option that the user configured with is needed to compile, and the path has a space, which builds escape.
test.for([
  ['cmake', { 'CMakeLists.txt': CMAKE }, 'cmake -B build -DCMAKE_C_FLAGS=-DWANTED=5', 'cmake --build build'],
  ['meson', { 'meson.build': MESON }, 'meson setup build -Dc_args=-DWANTED=5', 'meson compile -C build'],
])(
  "a worktree and a room configure %s's folder again, and leave the user's alone",
  ([tool, files, ...steps], { skip }) => {
    skip(lacks(tool, 'cc'));
    const project = makeProject({ ...FILES, ...files }, { folder: 'my shop' });
    project.sh(steps.join(' && '));
    const list = () => project.sh('find build -type f -exec cksum {} + | sort');
    const before = list();
    const until = tool === 'cmake' ? '--until "cmake --build build && ctest --test-dir build"' : '';
    const run = startInWorktree(project, '--worktree', { line: `fix the total ${until} --assurance light` });
    run.write('total.h', '#define TOTAL 5\n');
    run.chat.stop();
    expect([project.verdict(), list()]).toEqual([['done'], before]);
  },
);
