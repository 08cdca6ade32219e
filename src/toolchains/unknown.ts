import type { Toolchain } from './toolchain.ts';

/** What holds in any project, and all that is known of an ecosystem that has no toolchain. */
export const unknown: Toolchain = {
  name: 'unknown',
  versionFlags: {
    '--version': `dotnet swift cmake ninja just gcc g++ cc clang git gh docker podman psql mysql sqlite3
      redis-server jq curl bash perl shellcheck`,
    '-version': 'ffmpeg',
    version: 'git',
  },
  // Not NO_COLOR: in picocolors it beats a project's own FORCE_COLOR. Colours are taken out of the output afterwards.
  variables: { CI: 'true' },
  outerVariables: /^(?:CLICOLOR_FORCE|FORCE_COLOR)$/,
  reportFolders: ['build/logs', 'test-results', 'test-reports', 'reports', 'ctrf'],
  errors: { missingTool: [/^\S*sh: (?:\d+: )?(?:cannot open|Can't open) \S+\.sh\b.*/m] },
  noise: /^[\^~}\])]+$|[✓✔] /,
  caches: ['.cache', '.DS_Store'],

  sources: 'lua pl',
  testFiles: {
    likely: ['*.{feature,t}'],
    sign: /\bScenario/,
    support: [
      '{testdata,test-data,test_data}/**',
      'features/{step_definitions,support,steps}/**',
      '*.{snap,snapshot,golden}',
    ],
  },
  settings: [
    { name: 'donegate', tools: '.*', globs: ['donegate.json'] },
    { name: 'pre-commit', tools: 'pre-commit', globs: ['.pre-commit-config.yaml'] },
  ],
  programs: { interpreters: 'perl lua', runners: 'prove' },
};

/** A syntax error in every language. PHP would only print what comes before its opening tag. */
export const UNLOADABLE = '<?php )]} donegate broke this file, to see whether a check reads it\n';
