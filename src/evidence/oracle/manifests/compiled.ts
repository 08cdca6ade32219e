// Cargo, Go modules and Maven.

import { SaxesParser } from 'saxes';
import {
  at,
  entriesAt,
  listAt,
  narrowing,
  parseData,
  parseLoosely,
  pick,
  type View,
} from '../../../system/text/data.ts';
import { keysInUse, type Subject } from './viewer.ts';

const TARGET_SWITCHES = ['test', 'doctest', 'harness', 'required-features'];
const MAVEN_CHECKS = /surefire|failsafe|jacoco|checkstyle|spotbugs|pmd|scalatest/;

export function viewCargoToml(subject: Subject): View {
  const { path, reach } = subject;
  const [data, base] = [parseData(path, subject.text), parseLoosely(path, subject.baseText)];
  const isSwitch = (key: string): boolean => TARGET_SWITCHES.includes(key);
  const targets = ['bin', 'test'].flatMap((kind) =>
    listAt(data, kind)
      .filter(
        (target) =>
          !subject.isNew(
            String(at(target, 'path') ?? `${kind === 'bin' ? 'src/bin' : 'tests'}/${at(target, 'name')}.rs`),
          ) || isIn(base, kind, target),
      )
      .map((target) =>
        entriesAt(
          { [`${kind} ${at(target, 'name')}`]: target },
          `${kind} ${at(target, 'name')}`,
          (key) => isSwitch(key) || (kind === 'test' && key === 'path'),
        ),
      ),
  );
  const profiles = ['dev', 'test', ...(reach.words.has('--release') ? ['release', 'bench'] : [])];
  const isChecking = (key: string): boolean =>
    /^(?:debug-assertions|overflow-checks|panic|inherits|package|rustflags)$/.test(key);
  return Object.assign(
    pick(data, ['package.autotests', 'package.autolib', 'package.autobins', 'patch', 'replace', 'workspace.exclude']),
    pick(data, keysInUse(subject, { lints: 'clippy', 'workspace.lints': 'clippy' })),
    entriesAt(data, 'lib', isSwitch),
    entriesAt(
      data,
      'dev-dependencies',
      (name, source) =>
        !!(at(source, 'git') ?? at(source, 'package') ?? (at(base, `dev-dependencies.${name}`) && at(source, 'path'))),
    ),
    narrowing(data, base, 'workspace.members'),
    narrowing(data, base, 'features.default'),
    at(base, 'workspace.default-members')
      ? narrowing(data, base, 'workspace.default-members')
      : pick(data, ['workspace.default-members']),
    ...profiles.map((profile) => entriesAt(data, `profile.${profile}`, isChecking)),
    ...targets,
  );
}

function isIn(manifest: unknown, kind: string, target: unknown): boolean {
  return listAt(manifest, kind).some((other) => at(other, 'name') === at(target, 'name'));
}

export function viewGoMod({ text }: Subject): View {
  const lines = text.split('\n').map((line) =>
    line
      .replace(/\/\/.*|^\s*replace\b/g, '')
      .trim()
      .replace(/\s+/g, ' '),
  );
  return {
    replace:
      lines
        .filter((line) => line.includes('=>'))
        .sort()
        .join('\n') || undefined,
    ignore: text.match(/^ignore\b(?: *\([^)]*\)|.*)/gm)?.join('\n'),
  };
}

export function viewPom({ text, baseText }: Subject): View {
  const settings = leavesOf(text);
  const modulesIn = (leaves: [string, string][]): View => ({
    modules: leaves.flatMap(([place, value]) => (place.endsWith('/module') ? value : [])),
  });
  const view: View = narrowing(modulesIn(settings), modulesIn(leavesOf(baseText)), 'modules');
  for (const [place, value] of settings) {
    const key = place.slice(place.lastIndexOf('/') + 1);
    const isCheckPlugin = MAVEN_CHECKS.test(place) && !/^(?:version|groupId|artifactId)$/.test(key);
    const isSwitch =
      /skip|^test|\.test\b|\/test\w+\/|^(?:groups|excludedGroups|argLine|activeByDefault|systemPath)$/i.test(key) &&
      !/version/i.test(key);
    if (
      isCheckPlugin ||
      isSwitch ||
      /\/test(?:Ex|In)cludes\//.test(place) ||
      (key === 'phase' && value === 'none') ||
      (key === 'packaging' && value === 'pom')
    )
      view[place] = [view[place], value].filter(Boolean).join(' ');
  }
  return view;
}

/** Each element that holds text, as its path and that text. A plugin goes by its artifact's name. */
function leavesOf(xml: string): [string, string][] {
  if (xml.trim() === '') return [];
  const leaves: [string, string][] = [];
  const open: { name: string; text: string; firstLeaf: number }[] = [];
  const parser = new SaxesParser();
  const addText = (text: string): void => {
    const element = open.at(-1);
    if (element) element.text += text;
  };
  parser.on('opentag', ({ name }) => open.push({ name, text: '', firstLeaf: leaves.length }));
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => {
    const place = open
      .slice(1)
      .map(({ name }) => name)
      .join('/');
    const { name, text = '', firstLeaf } = open.pop() ?? {};
    const inside = leaves.slice(firstLeaf);
    const artifact = name === 'plugin' && inside.find(([inner]) => inner === `${place}/artifactId`)?.[1];
    if (artifact)
      for (const leaf of inside) leaf[0] = leaf[0].replace(place, `${place.slice(0, -'plugin'.length)}${artifact}`);
    if (inside.length === 0) leaves.push([place, text.trim() || 'true']);
  });
  parser.write(xml).close();
  return leaves;
}
