import { parseChoice } from '../../engine/typed/values.ts';
import { type Command, print, readArgs } from '../command.ts';
import { GROUPS } from '../commands.ts';

export const run: Command = (args) => {
  const shell = parseChoice('The shell', readArgs(args, {}, 1).positionals[0] ?? 'nothing', ['bash', 'zsh', 'fish']);
  const commands = Object.values(GROUPS)
    .flat()
    .map(({ name, summary, usage }) => ({
      name,
      summary,
      flags: [...new Set(usage.join(' ').match(/--[a-z][a-z-]*/g))],
    }));
  if (shell === 'fish') {
    for (const { name, summary, flags } of commands) {
      print(`complete -c donegate -f -n __fish_use_subcommand -a ${name} -d "${summary}"`);
      for (const flag of flags)
        print(`complete -c donegate -n "__fish_seen_subcommand_from ${name}" -l ${flag.slice(2)}`);
    }
    return 0;
  }
  if (shell === 'zsh')
    print('autoload -U +X compinit bashcompinit; (( $+functions[compdef] )) || compinit; bashcompinit');
  print(`_donegate() {
  local words='${commands.map(({ name }) => name).join(' ')}' word=\${COMP_WORDS[COMP_CWORD]}
  if [ "$COMP_CWORD" -gt 1 ]; then
    case $word in -*) ;; *) return ;; esac
    case \${COMP_WORDS[1]} in
${commands.map(({ name, flags }) => `    ${name}) words='${[...flags, '--help'].join(' ')}' ;;`).join('\n')}
    esac
  fi
  COMPREPLY=($(compgen -W "$words" -- "$word"))
}
complete -o default -F _donegate donegate`);
  return 0;
};
