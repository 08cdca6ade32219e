import type { Toolchain } from './toolchain.ts';

export const jvm: Toolchain = {
  name: 'jvm',
};
