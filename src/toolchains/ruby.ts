import type { Toolchain } from './toolchain.ts';

export const ruby: Toolchain = {
  name: 'ruby',
};
