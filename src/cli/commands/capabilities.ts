import { version } from '../../../package.json';
import { REASONS } from '../../core/reasons.ts';
import { RULES_VERSION } from '../../core/records.ts';
import { PLAN_VERSION } from '../../features/spec/plan.ts';
import { SPEC_VERSION } from '../../features/spec/read-markdown.ts';
import { SETTINGS_VERSION } from '../../gate/settings-file.ts';
import { CATALOG_VERSION } from '../../system/ledger/catalog.ts';
import { DECISIONS_VERSION } from '../../system/ledger/decisions.ts';
import { LEDGER_VERSION } from '../../system/ledger/ledger.ts';
import { MARKER_VERSION } from '../../system/ledger/marker.ts';
import { print, printJson } from '../../system/terminal.ts';
import { defineCommand } from '../command.ts';

export const commands = {
  capabilities: defineCommand({
    summary: 'list the format versions that this build knows',
    usage: [''],
    flags: { json: {} },
    examples: ['--json'],
    run({ flags }) {
      const formats = {
        ledger: [LEDGER_VERSION],
        catalog: [CATALOG_VERSION],
        marker: [MARKER_VERSION],
        decisions: [DECISIONS_VERSION],
        settings: [SETTINGS_VERSION],
        spec: [SPEC_VERSION],
        plan: [PLAN_VERSION],
      };
      const capabilities = {
        version,
        rules: [RULES_VERSION],
        formats,
        testReports: ['junit', 'tap', 'go-json', 'trx', 'nunit', 'xunit', 'ctrf'],
        reasons: Object.keys(REASONS),
      };
      if (flags.json) printJson(capabilities);
      else
        print(
          [
            `donegate ${version}`,
            `rules ${RULES_VERSION}`,
            ...Object.entries(formats).map(([name, versions]) => `${name} format ${versions.join(', ')}`),
          ].join('\n'),
        );
      return 0;
    },
  }),
};
