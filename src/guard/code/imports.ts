const IMPORTS = [
  /\bfrom (?<module>[\w.]{1,100}) import \(?(?<names>[\w, ]{1,300})/g,
  /\{(?<names>[\w\s,:]{1,300})\}\s{0,9}(?:from |=\s{0,9}require\()['"](?:node:)?(?<module>[\w/]{1,100})['"]/g,
];

/** The names that Python or JavaScript code takes from modules, each with its full name: `run` is `subprocess.run`. */
export function importedNames(code: string): [local: string, full: string][] {
  return IMPORTS.flatMap((pattern) => [...code.matchAll(pattern)]).flatMap(({ groups }) =>
    (groups?.names ?? '').split(',').map((entry): [string, string] => {
      const [name = '', local = name] = entry.trim().split(/\s+as\s+|\s*:\s*/);
      return [local, `${groups?.module?.replace('/', '.')}.${name}`];
    }),
  );
}

/** The modules of JavaScript's `import` statements. */
export function importedModules(code: string): string[] {
  const statements = code.matchAll(/(?:^|;) {0,99}import\b(?:[^'";]{1,300}from)? ?['"]([^'"\n]{1,4096})['"]/gm);
  return [...statements].map(([, module = '']) => module);
}
