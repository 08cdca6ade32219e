import { c } from './c.ts';
import { elixir } from './elixir/index.ts';
import { go } from './go/index.ts';
import { javascript } from './javascript/index.ts';
import { jvm } from './jvm/index.ts';
import { make } from './make.ts';
import { php } from './php.ts';
import { python } from './python/index.ts';
import { ruby } from './ruby.ts';
import { rust } from './rust/index.ts';
import { shell } from './shell.ts';
import type { Toolchain } from './toolchain.ts';
import { unknown } from './unknown.ts';

/** Where several could give the default check, the earlier one does. */
export const TOOLCHAINS: Toolchain[] = [javascript, make, python, rust, go, jvm, ruby, php, elixir, c, shell, unknown];
