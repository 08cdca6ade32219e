import type { Toolchain } from '../toolchain.ts';

export const rust: Toolchain = {
  name: 'rust',
};
