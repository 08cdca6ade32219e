import { fileURLToPath } from 'node:url';

/** The files on the stack, innermost first, without the probe. */
export function listCallers(): string[] {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Error.stackTraceLimit = 50;
  Error.prepareStackTrace = (_, sites) => sites.map((site) => site.getFileName() ?? '').join('\n');
  const files = (new Error().stack ?? '').split('\n');
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  return files
    .map((file) => (file.startsWith('file:') ? fileURLToPath(file) : file))
    .filter((file) => file && file !== __filename);
}

export function findCallerInProject(): string | undefined {
  return listCallers().find((file) => !file.startsWith('node:') && !file.includes('/node_modules/'));
}
