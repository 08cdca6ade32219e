// A self-contained page. It has no script, and its policy allows none.
import { escapeControls } from '../../system/text/plain.ts';
import { PAGE_STYLE } from './style.ts';

/** Markup that is safe to embed. Every other value that goes into `html` is escaped. */
export class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

export type Part = string | number | Markup | Part[];

export function html(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  const render = (part: Part): string => {
    if (Array.isArray(part)) return part.map(render).join('');
    return part instanceof Markup
      ? part.text
      : escapeControls(String(part)).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
  };
  return new Markup(strings.map((text, index) => text + render(parts[index] ?? '')).join(''));
}

export function renderPage(title: string, body: Part): string {
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>${title}</title>
<style>${new Markup(PAGE_STYLE)}</style>
<main>
${body}
</main>
</html>`.text;
}
