import { isUtf8 } from 'node:buffer';
import { spawnSync } from 'node:child_process';
import { closeSync, cpSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { renderReportMarkdown } from '../../report/render.ts';
import { buildReport } from '../../report/report.ts';
import { statusJson } from '../../report/status.ts';
import { listFolder } from '../../system/disk.ts';
import { InputError, messageOf } from '../../system/errors.ts';
import { readDecisions } from '../../system/ledger/decisions.ts';
import { replaceFile } from '../../system/ledger/files.ts';
import { hiddenDir } from '../../system/ledger/places.ts';
import { snapshotterOf } from '../../system/ledger/run.ts';
import { maskerOf } from '../../system/secrets/known.ts';
import type { Mask } from '../../system/secrets/mask.ts';
import { parseJson } from '../../system/text/json.ts';
import type { Run } from '../run.ts';
import { diffRun } from './diff.ts';

/** What only serves a run while it goes on. */
const WORKING_FILES = /^(marker\.json|pass-calls|pause-cause|worktree\.json|sandbox.*|report\.html|.*\.lock)$/;

/** Writes a gzipped tar of the run's ledger, report, patch and evidence, all masked. It never replaces a file. */
export async function exportRun(run: Run, prefix: string, file: string): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'donegate-export-'));
  const top = `donegate-${run.name}`;
  const isEvidence = (path: string): boolean =>
    path !== hiddenDir(run) && path !== snapshotterOf(run).dir && !WORKING_FILES.test(path.slice(run.dir.length + 1));
  const mask = maskerOf(run);
  try {
    cpSync(run.dir, join(scratch, top), { recursive: true, verbatimSymlinks: true, filter: isEvidence });
    const made = {
      'report.md': `${renderReportMarkdown(buildReport(run, readDecisions(run), prefix))}\n`,
      'status.json': `${JSON.stringify(statusJson(run), null, 2)}\n`,
      'changes.patch': (await diffRun(run, { isWithheld: (binary) => !maskBytes(binary, mask).equals(binary) })).text,
    };
    for (const [name, content] of Object.entries(made)) replaceFile(join(scratch, top, name), content);
    maskFolder(scratch, mask);
    pack(scratch, top, file);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function maskFolder(folder: string, mask: Mask): void {
  for (const entry of listFolder(folder)) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) maskFolder(path, mask);
    else if (entry.isFile()) writeFileSync(path, maskFile(entry.name, readFileSync(path), mask));
  }
}

/** JSON is masked string by string, so that it stays JSON. It may be one value, or one a line as in the ledger. */
function maskFile(name: string, content: Buffer, mask: Mask): Buffer | string {
  if (!/\.jsonl?$|^head$/.test(name) || !isUtf8(content)) return maskBytes(content, mask);
  const maskString = (literal: string): string => {
    const text = parseJson(literal);
    const masked = typeof text === 'string' ? mask(text) : undefined;
    return masked === undefined ? mask(literal) : masked === text ? literal : JSON.stringify(masked);
  };
  return name.endsWith('.json') && parseJson(content.toString()) === undefined
    ? mask(content.toString())
    : content.toString().replace(/"[^"\\\n]*(?:\\.[^"\\\n]*)*"/g, maskString);
}

function maskBytes(content: Buffer, mask: Mask): Buffer {
  const encoding = isUtf8(content) ? 'utf8' : 'latin1';
  return Buffer.from(mask(content.toString(encoding)), encoding);
}

function pack(folder: string, top: string, file: string): void {
  const archive = create(file);
  // On macOS, tar would add a ._ file beside each one.
  const env = { PATH: process.env.PATH, COPYFILE_DISABLE: '1' };
  const tar = spawnSync('tar', ['-czf', '-', top], { cwd: folder, env, stdio: ['ignore', archive, 'pipe'] });
  closeSync(archive);
  if (tar.status === 0) return;
  rmSync(file);
  throw new InputError(`tar could not make the archive: ${tar.error?.message ?? tar.stderr.toString().trim()}`);
}

function create(file: string): number {
  if (existsSync(file)) throw new InputError(`${file} exists already. Name another file with --output.`);
  try {
    return openSync(file, 'wx', 0o600);
  } catch (error) {
    throw new InputError(`Name a file in a folder that you can write with --output. ${messageOf(error)}`);
  }
}
