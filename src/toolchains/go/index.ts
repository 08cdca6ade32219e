import { byPattern } from '../packages.ts';
import type { Toolchain } from '../toolchain.ts';
import { FILES } from './files.ts';
import { FORMATS } from './test-names.ts';

export const go: Toolchain = {
  name: 'go',
  ...FILES,
  checks: [{ file: 'go.mod', command: 'go test ./...' }],
  runners: [
    {
      starts: ['go test', 'go vet', 'go build'],
      needs: { files: ['go.mod', 'go.work'] },
      switches: '-v -race -short -failfast -json -cover',
      valued: '-run -skip -count -timeout -tags',
      // Without the dot it is an import path, which may be anyone's package.
      filter: /^\.(?:\/|$)/,
    },
  ],
  versionFlags: { version: 'go' },
  offlineVariables: { GOTOOLCHAIN: 'local' },

  homeCaches: ['GOCACHE'],
  stopsEarly: (line) => /^go(?:testsum)?\b.* --?(?:failfast|max-fails)\b/.test(line),
  shimmed: ['go'],
  formats: FORMATS,

  packageLists: [{ file: /\/go\.mod$/, read: byPattern(/^(?:require)?[ \t]+(?<name>\S+) (?<version>v\d\S*)/gm) }],
  lockfiles: ['go.sum'],
  vendoring: { folder: 'vendor', lockfile: 'go.mod', mark: 'modules.txt', record: 'modules.txt' },
  findStaleOutput: ({ tree, carried, changed }) =>
    changed.length > 0 && tree.includes('go.mod') && carried.some((path) => path.endsWith('.go'))
      ? [{ paths: [], rebuild: '{ go generate ./... || true; }' }]
      : [],
  // The user's build cache would keep the compiled hold-out tests.
  roomVariables: ({ prefix, hasHoldouts }) => ({
    GOBIN: `${prefix}/bin`,
    ...(hasHoldouts && { GOCACHE: `${prefix}/go-build` }),
  }),
};
