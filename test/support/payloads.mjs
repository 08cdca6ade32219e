// Hook inputs in the shape that each host sends, with the fields that donegate ignores left in.
const claudeCommon = { prompt_id: '989f7faf-25c6-4f9a-87cd-7eb2dabbad8e', permission_mode: 'default' };
const codexCommon = { turn_id: '01a2acc5-2dfd-71a1-961a-21536748940e', model: 'gpt-5.5', permission_mode: 'default' };
const tool = (tool_name, tool_input) => ['PreToolUse', { tool_name, tool_input, tool_use_id: 'call_1' }];

export const HOSTS = {
  claude: {
    hooksFile: 'hooks/hooks.json',
    prefix: '/donegate:',
    common: claudeCommon,
    typed: (name, line) => [
      'UserPromptExpansion',
      {
        expansion_type: 'slash_command',
        command_name: `donegate:${name}`,
        command_args: line,
        command_source: 'plugin',
        prompt: `/donegate:${name} ${line}`,
      },
    ],
    stop: { stop_hook_active: true, background_tasks: [], session_crons: [] },
    shell: (command) => tool('Bash', { command }),
    write: (path, cwd) => tool('Write', { file_path: path.startsWith('/') ? path : `${cwd}/${path}`, content: 'x\n' }),
  },
  codex: {
    hooksFile: 'hooks/codex.json',
    prefix: '$donegate:',
    common: codexCommon,
    typed: (name, line) => ['UserPromptSubmit', { prompt: `$donegate:${name} ${line}` }],
    stop: { stop_hook_active: true },
    shell: (command) => tool('Bash', { command }),
    write: (path) => tool('apply_patch', { command: `*** Begin Patch\n*** Add File: ${path}\n+x\n*** End Patch\n` }),
  },
};
