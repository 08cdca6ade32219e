// In a clean room, `npm link`, `pnpm add -g .` and the like would leave the user's global package pointing at the room.
import { existsSync } from 'node:fs';

interface Manager {
  /** Where it keeps linked packages, once `variables` are set. */
  links: string;
  variables: Record<string, string>;
}

function managersIn(prefix: string): Record<string, Manager> {
  return {
    npm: { links: `${prefix}/lib/node_modules`, variables: { npm_config_prefix: prefix } },
    pnpm: {
      links: `${prefix}/pnpm/5/node_modules`,
      variables: { npm_config_global_dir: `${prefix}/pnpm`, npm_config_global_bin_dir: `${prefix}/bin` },
    },
    // Later versions of Yarn have no global links, and refuse a YARN_ variable that they do not know.
    yarn: { links: `${prefix}/yarn/link`, variables: { XDG_DATA_HOME: prefix, npm_config_prefix: prefix } },
  };
}

export function keepGlobalInstalls(): void {
  const prefix = process.env.DONEGATE_ROOM_PREFIX;
  const [, entry = '', ...args] = process.argv;
  const name = /\/(p?npm|yarn)(?:pkg|-cli|-[\d.]+)?(?:\.c?js)?$/.exec(entry)?.[1];
  const manager = prefix && name && managersIn(prefix)[name];
  if (!manager) return;
  const words = args.filter((word) => !word.startsWith('-'));
  const [command = '', ...names] = words[0] === 'global' ? words.slice(1) : words;
  const isGlobal = words[0] === 'global' || args.some((word) => /^(-g|--global|--location=global)$/.test(word));
  // With a package's name, `link` only reads the global folder, and the user may have linked that package.
  const isOwnLink = names.every((each) => /^[./]/.test(each) || existsSync(`${manager.links}/${each}`));
  const isLink = /^(link|ln)$/.test(command) || (name === 'yarn' && command === 'unlink');
  const isInstall = /^(i|install|add|r|rm|remove|un|uninstall|unlink|up|update|upgrade)$/.test(command);
  if (isLink ? isOwnLink : isGlobal && isInstall) Object.assign(process.env, manager.variables);
}
