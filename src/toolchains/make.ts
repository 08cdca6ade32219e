import type { Toolchain } from './toolchain.ts';

export const make: Toolchain = {
  name: 'make',
};
