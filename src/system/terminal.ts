// What commands print. Only a terminal gets colour, and one live line of progress on stderr.
import { styleText } from 'node:util';
import { formatDuration } from '../core/phrases.ts';

type Colour = Parameters<typeof styleText>[0];

const MARKS: Record<string, Colour> = { '✔': 'green', '✘': 'red', '⏸': 'yellow', '▸': 'cyan', 'donegate:': 'red' };
const CLEAR_LINE = '\r\u001b[K';

let isLineShown = false;

/** Node knows NO_COLOR and TERM=dumb, and has `styleText` since 20.12. */
export function paint(colour: Colour, text: string, stream: NodeJS.WriteStream = process.stdout): string {
  const isWanted = stream.isTTY && stream.hasColors() && !process.argv.includes('--json');
  return isWanted && styleText ? styleText(colour, text, { validateStream: false }) : text;
}

/** Only a mark that opens a line is donegate's own: what a check or an agent said stands behind a margin. */
export function paintMarks(text: string, stream?: NodeJS.WriteStream): string {
  return text.replace(/^(?:[✔✘⏸▸]|donegate:)(?= )/gm, (mark) => paint(MARKS[mark] ?? 'reset', mark, stream));
}

export function print(text: string): void {
  writeLine(process.stdout, text);
}

/** For progress and remarks, which must not spoil stdout. */
export function printAside(text: string): void {
  writeLine(process.stderr, text);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

function writeLine(stream: NodeJS.WriteStream, text: string): void {
  showLive('');
  stream.write(`${paintMarks(text, stream)}\n`);
}

/** Draws over the last live line, or with no text takes it away. One that wrapped could not be drawn over. */
export function showLive(text: string): void {
  if (!text && !isLineShown) return;
  const { stderr, env } = process;
  if (!stderr.isTTY || (env.TERM || 'dumb') === 'dumb') return;
  stderr.write(CLEAR_LINE + paintMarks(text.slice(0, (stderr.columns || 80) - 2), stderr));
  isLineShown = text !== '';
}

/** Shows what is being done, and for how long. `work` can name each further step. */
export async function withProgress<T>(
  first: string,
  work: (show: (step: string) => void) => T | Promise<T>,
): Promise<T> {
  let [current, since] = [first, performance.now()];
  const draw = (): void => showLive(`${current}… ${formatDuration(performance.now() - since)}`);
  const timer = setInterval(draw, 1000).unref();
  draw();
  try {
    return await work((step) => {
      if (step !== current) [current, since] = [step, performance.now()];
      draw();
    });
  } finally {
    clearInterval(timer);
    showLive('');
  }
}

/** Draws each text over the one before. Where that cannot be done, it prints the lines that are new. */
export function redrawer(): (text: string) => void {
  const { stdout, env } = process;
  let shown: string[] = [];
  return (text) => {
    const lines = text.split('\n').filter(Boolean);
    if (stdout.isTTY && (env.TERM || 'dumb') !== 'dumb') {
      const fitted = lines.map((line) => `${paintMarks(line.slice(0, (stdout.columns || 80) - 2))}\n`);
      stdout.write(`${'\u001b[A'.repeat(shown.length)}\u001b[J${fitted.join('')}`);
    } else for (const line of lines.filter((each) => !shown.includes(each))) print(line);
    shown = lines;
  };
}
