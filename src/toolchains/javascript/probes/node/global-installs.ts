// In a clean room, `npm link` and `npm install -g .` would leave the user's global package pointing at the room.
import { existsSync } from 'node:fs';

export function keepGlobalInstalls(): void {
  const prefix = process.env.DONEGATE_ROOM_PREFIX;
  const [, entry = '', ...args] = process.argv;
  if (!prefix || !/\/npm(-cli\.js)?$/.test(entry)) return;
  const [command = '', ...names] = args.filter((word) => !word.startsWith('-'));
  const isGlobal = args.some((word) => /^(-g|--global|--location=global)$/.test(word));
  // With a package's name, `npm link` only reads the global folder, and the user may have linked that package.
  const isOwnLink = names.every((name) => /^[./]/.test(name) || existsSync(`${prefix}/lib/node_modules/${name}`));
  const isInstall = /^(i|install|add|r|rm|remove|un|uninstall|unlink|up|update)$/.test(command);
  if (/^(link|ln)$/.test(command) ? isOwnLink : isGlobal && isInstall) process.env.npm_config_prefix = prefix;
}
