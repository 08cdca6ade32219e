import type { Toolchain } from './toolchain.ts';
export const c: Toolchain = {
  name: 'c',
  sources: 'c cc cpp h',
  programs: { builders: String.raw`cc gcc g\+\+ c\+\+ clang\S* ar ld` },
  marks: [['cc|gcc|clang|make|cmake|ctest', /(?<=# ?)define +(?:NDEBUG|assert)\b/g]],
  quirks: { notProse: /CMakeLists/i },
};
