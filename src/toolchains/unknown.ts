import type { Toolchain } from './toolchain.ts';

/** What holds in any project, and all that is known of an ecosystem that has no toolchain. */
export const unknown: Toolchain = {
  name: 'unknown',
};
