/** The bundler would turn a plain `import()` into `require`, which cannot load an ES module. */
export function importModule(url: string): Promise<Record<string, { name?: string; prototype: unknown } | undefined>> {
  return new Function('url', 'return import(url)')(url);
}
