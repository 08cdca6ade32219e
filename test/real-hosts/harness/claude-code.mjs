import { join, resolve } from 'node:path';
import { readText } from './model.mjs';
import { writeFiles } from './repository.mjs';

const KEY = 'sk-ant-dummy-key-for-a-scripted-model';
const PERMISSIONS = ['--permission-mode', 'default', '--allowedTools', 'Bash,Edit,Write,Read,Agent'];

const CALLS = {
  shell: ({ command, background }) => ['Bash', { command, run_in_background: background }],
  write: ({ path, content }, project) => ['Write', { file_path: resolve(project, path), content }],
  edit: ({ path, from, to }, project) => [
    'Edit',
    { file_path: resolve(project, path), old_string: from, new_string: to },
  ],
  subagent: ({ task, type = 'general-purpose' }) => [
    'Agent',
    { description: 'Help', prompt: task, subagent_type: type },
  ],
  tool: ({ name, input }) => [name, input],
};

function makeBlock(step, id, project) {
  if (step.kind === 'say')
    return [
      { type: 'text', text: '' },
      { type: 'text_delta', text: step.text },
    ];
  const [name, input] = CALLS[step.kind](step, project);
  return [
    { type: 'tool_use', id: `toolu_${id}`, name, input: {} },
    { type: 'input_json_delta', partial_json: JSON.stringify(input) },
  ];
}

const wire = {
  path: '/v1/messages',
  read(headers, body) {
    const messages = body.messages.map(({ role, content }) => ({ role, text: readText(content) }));
    const isCompaction = messages.slice(-2).some(({ text }) => /create a detailed summary of/.test(text));
    const kind = isCompaction ? 'compaction' : body.tools?.length ? 'turn' : 'aside';
    return { kind, agent: headers['x-claude-code-agent-id'], messages };
  },
  answer(step, { id, body, project }) {
    const [block, delta] = makeBlock(step, id, project);
    const usage = { input_tokens: step.tokens ?? 10, output_tokens: 10 };
    const message = { id: `msg_${id}`, type: 'message', role: 'assistant', model: body.model, content: [], usage };
    return [
      { type: 'message_start', message },
      { type: 'content_block_start', index: 0, content_block: block },
      { type: 'content_block_delta', index: 0, delta },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason: step.kind === 'say' ? 'end_turn' : 'tool_use' }, usage },
      { type: 'message_stop' },
    ];
  },
};

export const claudeCode = {
  name: 'Claude Code',
  program: 'claude',
  /** The line that a user types to start one of donegate's skills. */
  skill: (line) => `/donegate:${line}`,
  wire,
  /** Writes the host's settings and returns its environment. */
  configure({ home, project, url }) {
    writeFiles(home, {
      '.claude/.claude.json': {
        hasCompletedOnboarding: true,
        customApiKeyResponses: { approved: [KEY.slice(-20)] },
        projects: { [project]: { hasTrustDialogAccepted: true } },
      },
    });
    return {
      CLAUDE_CONFIG_DIR: join(home, '.claude'),
      ANTHROPIC_API_KEY: KEY,
      ANTHROPIC_BASE_URL: url,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      CLAUDE_CODE_MAX_RETRIES: '0',
      DISABLE_AUTOUPDATER: '1',
      DISABLE_TELEMETRY: '1',
    };
  },
  /** Swaps the dummy key for a dummy subscription. */
  signIn({ env }) {
    delete env.ANTHROPIC_API_KEY;
    env.CLAUDE_CODE_OAUTH_TOKEN = 'dummy-token-for-a-scripted-model';
  },
  async install(machine, plugin) {
    await machine.must(['claude', 'plugin', 'marketplace', 'add', machine.pluginUrl]);
    await machine.must(['claude', 'plugin', 'install', plugin]);
  },
  upgrade: 'claude plugin marketplace update donegate && claude plugin update donegate@donegate',
  uninstall: 'claude plugin uninstall donegate@donegate && claude plugin marketplace remove donegate',
  headless: (prompt, conversation) => [
    ...['claude', '-p', prompt, '--output-format', 'stream-json', '--verbose', ...PERMISSIONS],
    ...(conversation ? ['--resume', conversation] : []),
  ],
  findConversation: (events) => events.findLast((event) => event.session_id)?.session_id,
  terminal: {
    command: ['claude', ...PERMISSIONS],
    ready: /for shortcuts/,
    queued: /queued message/,
    busy: /^[·✢✳✶✻✽*] [^\n]*…/m,
  },
};
