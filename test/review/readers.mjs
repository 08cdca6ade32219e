// Plays a ticket's subagent through the real hooks.
import { randomUUID } from 'node:crypto';
import { makeProject, QUIZ } from '../support/project.mjs';

export const defect = (claim = 'only one input is handled', more = {}) => ({
  place: 'answer.md:1',
  claim,
  scenario: 'ask another question',
  evidence: 'line 1 is a constant',
  kind: 'defect',
  violates: 'goal',
  ...more,
});

export const verdictFor = (brief, fields = {}) =>
  `I read it.\n\`\`\`json\n${JSON.stringify({ ticket: /donegate ticket (R\d+)/.exec(brief)[1], goalMet: true, findings: [], ...fields })}\n\`\`\``;

export function summon(chat, role = 'reviewer', fields = {}) {
  const agent = {
    agent_id: randomUUID(),
    agent_type: chat.prefix.startsWith('/') ? `donegate:${role}` : 'default',
    ...fields,
  };
  const brief = chat.fire('SubagentStart', agent).toAgent;
  const say = (message) => chat.fire('SubagentStop', { ...agent, last_assistant_message: message }).output.reason;
  return { agent, brief, say, answer: (verdict) => say(verdictFor(brief, verdict)) };
}

/** A run whose check has just turned green. */
export function startGreen(flags = '--assurance standard', { host = 'claude', files = QUIZ } = {}) {
  const project = makeProject(files);
  const chat = project.start(`find the answer --until "sh check.sh" ${flags}`, host);
  project.write('answer.md', '42\n');
  return { project, chat };
}
