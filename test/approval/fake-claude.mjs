// Stands in for `claude mcp add-json|remove --scope local`, run at the top of a project.
// test/real-hosts/approval.test.mjs runs the real one.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const [, verb, , , name, json] = process.argv.slice(2);
const file = join(process.env.HOME, '.claude.json');
const config = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
const servers = config.projects?.[process.cwd()]?.mcpServers ?? {};
if (name in servers !== (verb === 'remove') || (process.env.REJECT && json?.includes(process.env.REJECT))) {
  console.error(`cannot ${verb} ${name}`);
  process.exit(1);
}
const mcpServers = { ...servers, [name]: json && JSON.parse(json) };
writeFileSync(file, JSON.stringify({ ...config, projects: { [process.cwd()]: { mcpServers } } }));
