import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../../system/errors.ts';
import { describeStep, isCommand, isExpectation, type Step } from '../steps.ts';
import { launchBrowser } from './browser.ts';
import { sendRequest } from './http.ts';
import { startProgram } from './program.ts';
import { Blocked, expand, type Failure, log, type Report, type Setup, type Surface } from './surface.ts';

const POLL_MS = 100;
const SHOWN_LINES = 8;
const NOT_FOUND = 127;

/** What is found is not what was expected. */
class Unmet extends Error {}

interface Session {
  setup: Setup;
  kept: Record<string, string>;
  surface?: Surface;
  browser?: Surface;
}

export async function takeSteps(steps: Step[], setup: Setup): Promise<Report> {
  const session: Session = { setup, kept: {} };
  let failure: Failure | undefined;
  for (const [index, step] of steps.entries()) {
    log(`\n> ${describeStep(step)}`);
    try {
      await takeStep(session, step, steps.slice(index + 1));
    } catch (error) {
      failure = await describeFailure(session, step, error);
      log(`FAILED ${failure.detail}`);
      break;
    }
  }
  await session.browser?.screenshot?.(failure ? 'failure' : 'end').catch((error) => log(messageOf(error)));
  await session.browser?.close?.().catch((error) => log(messageOf(error)));
  return { failure, kept: session.kept };
}

async function takeStep(session: Session, written: Step, later: Step[]): Promise<void> {
  const { setup } = session;
  // The shell expands a command's variables, and knows their quoting.
  const step = isCommand(written) ? written : expandStep(written);
  if (isExpectation(step)) return expect(session, step);
  if (step.verb === 'open') {
    session.browser ??= await launchBrowser(setup);
    session.surface = session.browser;
  } else if (step.verb === 'request') session.surface = await sendRequest(step, setup);
  else if (isCommand(step)) session.surface = await startProgram(step);
  await session.surface?.deeds?.[step.verb]?.(step);

  // An error is a failure, unless the steps go on to say which one they expect.
  const nextDeed = later.findIndex((each) => !isExpectation(each));
  const expected = later.slice(0, nextDeed < 0 ? undefined : nextDeed);
  const code = session.surface?.code() ?? 0;
  if (step.verb === 'run' && code === NOT_FOUND) {
    const [, tool] = /([^\s:]+): (?:command )?not found/.exec((await session.surface?.read()) ?? '') ?? [];
    if (tool) throw new Blocked(`the tool ${tool}`);
  }
  if (expected.some(({ verb }) => verb === 'status' || verb === 'exit')) return;
  if (step.verb === 'run' && code !== 0) throw new Unmet(`it ended with ${code}`);
  if (['open', 'request'].includes(step.verb) && code >= 400) throw new Unmet(`the status is ${code}`);
}

async function expect({ surface, setup, kept }: Session, { verb, text, fields }: Step): Promise<void> {
  if (!surface) throw new Error('nothing is open');
  const isShown = async (): Promise<boolean> => toPattern(text, verb === 'see').test(await surface.read());
  const eventually = async (holds: () => Promise<boolean>, otherwise: () => string): Promise<void> => {
    for (const deadline = Date.now() + setup.patienceMs; ; await sleep(POLL_MS)) {
      const isLastChance = !surface.isLive() || Date.now() > deadline;
      // A page cannot be read while it is being replaced.
      if (await (isLastChance ? holds() : holds().catch(() => false))) return;
      if (isLastChance) throw new Unmet(otherwise());
    }
  };
  if (verb === 'see') return eventually(isShown, () => 'it is not shown');
  if (verb === 'not-see') {
    await surface.settle?.();
    return eventually(
      async () => !(await isShown()),
      () => 'it is shown',
    );
  }
  if (verb !== 'keep') {
    return eventually(
      async () => surface.code() === Number(text),
      () => `it is ${surface.code() ?? 'still running'}`,
    );
  }
  for (const [name, pattern] of Object.entries(fields)) {
    const take = async (): Promise<boolean> => {
      kept[name] = new RegExp(pattern).exec(await surface.read())?.[1] ?? '';
      process.env[name] = kept[name];
      return kept[name] !== '';
    };
    await eventually(take, () => `nothing matches ${pattern}`);
  }
}

/** In doubt a step fails: `see: 3 tasks` is not met by "13 tasks", and `not-see: Error` is broken by "TypeError". */
function toPattern(text: string, isWholeWords: boolean): RegExp {
  const words = text.trim();
  const pattern = words.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\s+/g, '\\s+');
  if (!isWholeWords) return new RegExp(pattern);
  return new RegExp(`${/^\w/.test(words) ? '\\b' : ''}${pattern}${/\w$/.test(words) ? '\\b' : ''}`);
}

function expandStep({ verb, text, fields, body }: Step): Step {
  const fill = (words: string): string => expand(words, process.env);
  const pairs = Object.entries(fields).map(([name, value]) => [name, fill(value)]);
  return { verb, text: fill(text), fields: Object.fromEntries(pairs), body: body && fill(body) };
}

async function describeFailure({ surface }: Session, step: Step, error: unknown): Promise<Failure> {
  if (error instanceof Blocked) return { result: 'blocked', detail: error.message, lines: [] };
  const faults = surface?.faults ?? [];
  const shown = ((await surface?.read().catch(() => '')) ?? '').split('\n').filter((line) => line.trim() !== '');
  const isPage = surface?.screenshot !== undefined;
  // A blank page, or one that threw, is not the fault of the steps.
  const isBroken = faults.length > 0 || (isPage && step.verb !== 'open' && shown.length === 0);
  return {
    result: error instanceof Unmet || isBroken ? 'product-failure' : 'stuck',
    detail: `at "${describeStep(step)}", ${messageOf(error).split('\n')[0]}`,
    lines: [...faults.slice(0, 3), ...(isPage && shown.length > 0 ? [shown.join(' | ')] : shown.slice(-SHOWN_LINES))],
  };
}
