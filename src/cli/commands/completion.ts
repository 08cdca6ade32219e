import type { Option } from '../../gate/typed/options.ts';
import { parseChoice } from '../../gate/typed/values.ts';
import { print } from '../../system/terminal.ts';
import { type Command, defineCommand, flagsOf } from '../command.ts';

interface Completed {
  name: string;
  summary: string;
  flags: [flag: string, choices: readonly string[]][];
}

const SCRIPTS = { bash: forBash, zsh: forZsh, fish: forFish };

/** It describes the list that holds it, so that list is handed in. */
export function defineCompletion(names: string[], load: (name: string) => Promise<Command>): Command {
  return defineCommand({
    summary: 'print a completion script for your shell',
    usage: ['bash|zsh|fish'],
    maxWords: 1,
    examples: ['bash >> ~/.bashrc', 'zsh >> ~/.zshrc', 'fish > ~/.config/fish/completions/donegate.fish'],
    async run({ words }) {
      const shell = parseChoice('The shell', words[0] ?? 'nothing', ['bash', 'zsh', 'fish']);
      print(SCRIPTS[shell](await Promise.all(names.map(async (name) => describe(name, await load(name))))));
      return 0;
    },
  });
}

function describe(name: string, command: Command): Completed {
  const shown = Object.entries({ ...flagsOf(command), help: {} as Option }).filter(([, { isHidden }]) => !isHidden);
  return { name, summary: command.summary, flags: shown.map(([flag, { choices = [] }]) => [`--${flag}`, choices]) };
}

/** Where it offers nothing, the shell offers files. */
function forBash(commands: Completed[]): string {
  const cases = commands.flatMap(({ name, flags }) => [
    ...flags
      .filter(([, choices]) => choices.length > 0)
      .map(([flag, choices]) => [`${name}:${flag}:*`, choices] as const),
    [`${name}:*:-*`, flags.map(([flag]) => flag)] as const,
  ]);
  return `_donegate() {
  local offers= word=\${COMP_WORDS[COMP_CWORD]}
  case \${COMP_WORDS[1]}:\${COMP_WORDS[COMP_CWORD-1]}:$word in
${cases.map(([pattern, offers]) => `  ${pattern}) offers='${offers.join(' ')}' ;;`).join('\n')}
  esac
  [ "$COMP_CWORD" -gt 1 ] || offers='${commands.map(({ name }) => name).join(' ')}'
  COMPREPLY=($(compgen -W "$offers" -- "$word"))
}
complete -o default -F _donegate donegate`;
}

function forZsh(commands: Completed[]): string {
  return `autoload -Uz compinit bashcompinit; (( $+functions[compdef] )) || compinit; bashcompinit\n${forBash(commands)}`;
}

function forFish(commands: Completed[]): string {
  const lines = commands.flatMap(({ name, summary, flags }) => [
    `-n __fish_use_subcommand -f -a ${name} -d "${summary}"`,
    ...flags.map(([flag, choices]) => {
      const values = choices.length > 0 ? ` -x -a '${choices.join(' ')}'` : '';
      return `-n '__fish_seen_subcommand_from ${name}' -l ${flag.slice(2)}${values}`;
    }),
  ]);
  return lines.map((line) => `complete -c donegate ${line}`).join('\n');
}
