// Loads one scenario: its own page, the features that it points to, and the apps that they need. Nothing else is read.

import { posix } from 'node:path';
import type { Gap } from '../../core/behavior.ts';
import type { Head, KeyPath } from '../../system/text/head.ts';
import { APP_PAGE, type App, FEATURE_PAGE, type Feature, JOURNEY_PAGE, type Journey } from './format.ts';
import { isPresent, readPage } from './page.ts';
import { isCommand, type Step } from './steps.ts';
import { appPath, entryPath, JOURNEYS, scriptsOf, type Verifier } from './verifier-files.ts';

const SCRIPT = /\$\{?SCRIPTS\}?"?\/([\w./-]+)/g;

export interface Leg {
  app: App;
  steps: Step[];
}

export interface Scenario {
  id: string;
  entry: Feature | Journey;
  /** In the order of their launch. */
  apps: App[];
  /** The behaviour itself, then its negative case. Each gets fresh instances. */
  cases: { title: string; legs: Leg[] }[];
  /** The front matter of each page that it is made of. */
  heads: Map<string, string[]>;
  scripts: string[];
  /** Paths from the top of the repository. */
  authority: string[];
  harness: string[];
}

export interface Loaded {
  /** Only when there is no gap and no problem. */
  scenario?: Scenario;
  gaps: Gap[];
  problems: string[];
  /** The files of the verifier that it needs, whether they are there or not. */
  paths: string[];
}

interface Loader {
  verifier: Verifier;
  pages: Map<string, Head<unknown> | undefined>;
  apps: Map<string, App>;
  entries: (Feature | Journey)[];
  gaps: Gap[];
  problems: string[];
}

export function loadScenario(verifier: Verifier, id: string): Loaded {
  const loader = startLoader(verifier);
  const found = id.startsWith(`${JOURNEYS}/`) ? loadJourney(loader, id) : loadFeature(loader, id);
  const { pages, entries, gaps } = loader;
  const apps = [...loader.apps.values()];
  const scripts = apps.flatMap(({ name }) => scriptsOf(verifier, name));
  const loaded = { gaps, problems: [...new Set(loader.problems)], paths: [...pages.keys(), ...scripts] };
  if (!found || gaps.length > 0 || loaded.problems.length > 0) return loaded;
  const { entry, legs, negativeLegs } = found;
  const cases = [
    { title: entry.behavior, legs },
    ...(entry.negative ? [{ title: `negative case: ${entry.negative.when}`, legs: negativeLegs }] : []),
  ];
  const heads = new Map([...pages].map(([path, page]) => [path, page?.lines ?? []]));
  const all = (key: 'authority' | 'harness'): string[] => [...new Set(entries.flatMap((each) => each[key]))];
  const scenario = { id, entry, apps, cases, heads, scripts, authority: all('authority'), harness: all('harness') };
  return { ...loaded, scenario };
}

export function checkApp(verifier: Verifier, name: string): string[] {
  const loader = startLoader(verifier);
  loadApp(loader, name);
  return loader.problems;
}

function startLoader(verifier: Verifier): Loader {
  return { verifier, pages: new Map(), apps: new Map(), entries: [], gaps: [], problems: [] };
}

interface Found {
  entry: Feature | Journey;
  legs: Leg[];
  negativeLegs: Leg[];
}

function loadFeature(loader: Loader, id: string): Found | undefined {
  const app = loadApp(loader, posix.dirname(id));
  const page = open(loader, entryPath(id), FEATURE_PAGE, { kind: 'behavior', name: id });
  if (!page?.data) return undefined;
  const entry = checkEntry(loader, page, page.data);
  if (!app) return undefined;
  const { steps, negative } = page.data;
  return {
    entry,
    legs: [toLeg(loader, page, ['steps'], app, steps)],
    negativeLegs: negative ? [toLeg(loader, page, ['negative', 'steps'], app, negative.steps)] : [],
  };
}

function loadJourney(loader: Loader, id: string): Found | undefined {
  const page = open(loader, entryPath(id), JOURNEY_PAGE, { kind: 'behavior', name: id });
  if (!page?.data) return undefined;
  const entry = checkEntry(loader, page, page.data);
  const follow = (keys: KeyPath, legs: Journey['legs']): Leg[] =>
    legs.flatMap((leg, index) => {
      const paths = typeof leg === 'string' ? [appPath(posix.dirname(leg)), entryPath(leg)] : [appPath(leg.app)];
      for (const path of paths.filter((each) => !loader.verifier.files.has(each)))
        loader.problems.push(page.at([...keys, index], `this leg needs ${path}, which is not there`));
      if (typeof leg === 'string') return loadFeature(loader, leg)?.legs ?? [];
      const app = loadApp(loader, leg.app);
      return app ? toLeg(loader, page, [...keys, index, 'steps'], app, leg.steps) : [];
    });
  const { legs, negative } = page.data;
  if (new Set(legs.map((leg) => (typeof leg === 'string' ? posix.dirname(leg) : leg.app))).size < 2)
    loader.problems.push(page.at(['legs'], 'a journey crosses at least two apps'));
  return { entry, legs: follow(['legs'], legs), negativeLegs: follow(['negative', 'legs'], negative?.legs ?? []) };
}

function loadApp(loader: Loader, name: string, users: string[] = []): App | undefined {
  if (loader.pages.has(appPath(name))) return loader.apps.get(name);
  const page = open(loader, appPath(name), APP_PAGE, { kind: 'app', name });
  if (!page?.data) return undefined;
  const app = { ...page.data, name };
  const report = (keys: KeyPath, message: string): number => loader.problems.push(page.at(keys, message));
  for (const [index, used] of app.uses.entries()) {
    if (!loader.verifier.files.has(appPath(used))) report(['uses', index], `the app ${used} has no reference`);
    if ([...users, name].includes(used)) report(['uses', index], `${name} and ${used} wait for each other`);
    else loadApp(loader, used, [...users, name]);
  }
  if (!isPresent(loader.verifier.workdir, app.dir)) report(['dir'], `there is no folder ${app.dir}`);
  if (!app.launch && app.doctor.startsWith('GET ')) report(['doctor'], 'with no launch, the doctor is a command');
  for (const key of ['prepare', 'launch', 'doctor', 'cleanup'] as const)
    checkCommand(loader, page, [key], app, app[key] ?? '');
  loader.apps.set(name, app);
  return app;
}

function open<Data>(
  loader: Loader,
  path: string,
  kind: Parameters<typeof readPage<Data>>[2],
  gap: Gap,
): Head<Data> | undefined {
  const page = loader.verifier.files.has(path) ? readPage(loader.verifier, path, kind) : undefined;
  if (!page && !loader.pages.has(path)) loader.gaps.push(gap);
  loader.pages.set(path, page);
  loader.problems.push(...(page?.problems ?? []));
  return page;
}

function checkEntry(loader: Loader, page: Head<unknown>, entry: Feature | Journey): Feature | Journey {
  for (const key of ['source', 'authority', 'harness'] as const) {
    for (const [index, path] of entry[key].entries())
      if (!isPresent(loader.verifier.workdir, path)) loader.problems.push(page.at([key, index], `there is no ${path}`));
  }
  if (entry.important && !entry.negative)
    loader.problems.push(page.at(['important'], 'an important behaviour needs a negative case'));
  loader.entries.push(entry);
  return entry;
}

function toLeg(loader: Loader, page: Head<unknown>, keys: KeyPath, app: App, steps: Step[]): Leg {
  for (const [index, step] of steps.entries())
    if (isCommand(step)) checkCommand(loader, page, [...keys, index], app, step.text);
  return { app, steps };
}

function checkCommand(loader: Loader, page: Head<unknown>, keys: KeyPath, app: App, command: string): void {
  for (const [, script] of command.matchAll(SCRIPT)) {
    const path = `${app.name}/scripts/${script}`;
    if (!loader.verifier.files.has(path)) loader.problems.push(page.at(keys, `there is no helper ${path}`));
  }
  const [, byName] = /\b(pkill|killall)\b/.exec(command) ?? [];
  if (byName)
    loader.problems.push(page.at(keys, `${byName} could end the user's own processes; the gate ends its own`));
}
