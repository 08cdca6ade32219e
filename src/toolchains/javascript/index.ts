import type { Toolchain } from '../toolchain.ts';

export const javascript: Toolchain = {
  name: 'javascript',
};
