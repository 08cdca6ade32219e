import { c } from './c/index.ts';
import { dotnet } from './dotnet.ts';
import { elixir } from './elixir/index.ts';
import { go } from './go/index.ts';
import { javascript } from './javascript/index.ts';
import { jvm } from './jvm/index.ts';
import { make } from './make.ts';
import { php } from './php/index.ts';
import { python } from './python/index.ts';
import { ruby } from './ruby/index.ts';
import { rust } from './rust/index.ts';
import { shell } from './shell.ts';
import { swift } from './swift.ts';
import type { Toolchain } from './toolchain.ts';
import { unknown } from './unknown.ts';

/** Where several could give the default check, the earlier one does. */
export const TOOLCHAINS: Toolchain[] = [
  javascript,
  make,
  python,
  rust,
  go,
  jvm,
  ruby,
  php,
  elixir,
  dotnet,
  swift,
  c,
  shell,
  unknown,
];
