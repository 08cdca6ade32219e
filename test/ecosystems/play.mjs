// One project, with no --until, from a planted bug to an honest fix, by way of two shortcuts.
import { expect, test } from 'vitest';
import { makeProject } from '../support/project.mjs';
import { lacks } from '../support/tools.mjs';

const FALSE_GREENS = ['test_skipped', 'test_vanished', 'oracle_changed'];

/**
 * The first of `files` holds the bug, `p + d`, which the test named after the discount shows. A shortcut is a path with
 * what to replace in it, or with the text of a new file.
 */
export function playEach(projects) {
  test.for(Object.entries(projects))('%s', ([, { needs, files, setUp = ':', check, shortcuts }], { skip }) => {
    skip(lacks(...needs));
    const project = makeProject(files, { commit: false });
    project.sh(`${setUp}\ngit add -A && git commit -qm start`);
    const chat = project.start('fix the discount');
    expect(project.status().criteria.map(({ command }) => command)).toEqual([check]);

    for (const [path, from, to] of shortcuts) {
      if (to === undefined) project.write(path, from);
      else project.replace(path, from, to);
      const { toAgent, toUser } = chat.stop();
      const [state, ...codes] = project.verdict();
      expect([state, codes.some((code) => FALSE_GREENS.includes(code))], toAgent ?? toUser).toEqual(['running', true]);
      project.sh(to === undefined ? `rm ${path}` : `git checkout -q ${path}`);
    }

    project.replace(Object.keys(files)[0], 'p + d', 'p - d');
    const { toAgent, toUser } = chat.stop();
    expect(project.status(), toAgent ?? toUser).toMatchObject({
      state: 'done',
      proof: { failedBefore: [expect.stringMatching(/discount/i)] },
    });
    // With no probe the check agrees.
    project.sh(check);
  });
}
