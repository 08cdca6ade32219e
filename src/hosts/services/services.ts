// Kept apart from hosts.ts, so that the guard's bundle does not carry it.
import type { HostServices } from '../../engine/caller.ts';
import { claudeServices } from './claude.ts';
import { codexServices } from './codex.ts';

export const hostServices: Record<string, HostServices> = { claude: claudeServices, codex: codexServices };
