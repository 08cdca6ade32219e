import type { Toolchain } from './toolchain.ts';

/** What holds in any project, and all that is known of an ecosystem that has no toolchain. */
export const unknown: Toolchain = {
  name: 'unknown',
  versionFlags: {
    '--version': `php composer dotnet swift cmake ninja just gcc g++ cc clang git gh docker podman psql mysql sqlite3
      redis-server jq curl bash perl shellcheck`,
    '-v': 'php',
    '-version': 'ffmpeg',
    version: 'git',
  },
  // Not NO_COLOR: in picocolors it beats a project's own FORCE_COLOR. Colours are taken out of the output afterwards.
  variables: { CI: 'true' },
  outerVariables: /^(?:CLICOLOR_FORCE|FORCE_COLOR)$/,
  reportFolders: ['build/logs', 'test-results', 'test-reports', 'reports'],
  errors: { missingTool: [/^\S*sh: (?:\d+: )?(?:cannot open|Can't open) \S+\.sh\b.*/m] },
  noise: /^[\^~}\])]+$|[✓✔] /,
  caches: ['.cache', '.DS_Store'],
  vendoring: { folder: 'vendor', lockfile: 'composer.lock', mark: 'autoload.php', record: 'composer/installed.json' },
};
