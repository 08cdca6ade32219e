// Splits a makefile into statements, without evaluating it.

export interface MakeStatement {
  kind: 'variable' | 'rule' | 'include' | 'other';
  file: string;
  /** The conditionals around it. */
  conditions: string;
  /** The line, with continuations joined and the comment dropped. */
  text: string;
  /** A variable's name, a rule's targets or an include's paths. */
  left: string;
  /** A variable's value or a rule's prerequisites. */
  right: string;
  /** A variable's operator. */
  operator: string;
  /** A rule's recipe or the body of a `define`. */
  body: string[];
}

/** In the order in which make looks for them. */
export const MAKEFILES = ['GNUmakefile', 'makefile', 'Makefile'];

const ASSIGNMENT = /^(?:(?:export|override|private) )*([^\s:=]+?) ?(:{0,3}=|[+?!]=) ?(.*)$/;
const RULE = /^((?:\$\([^)]*\)|[^:])+?) ?&?::? ?([^;]*)(?:;(.*))?$/;

/** The targets that a makefile spells out. */
export function targetsIn(source: string): string[] {
  return parseMakefile('', source).flatMap(({ kind, left }) => (kind === 'rule' ? left.split(' ') : []));
}

export function parseMakefile(file: string, source: string): MakeStatement[] {
  const statements: MakeStatement[] = [];
  const conditions: string[] = [];
  let rule: MakeStatement | undefined;
  let definition: MakeStatement | undefined;
  for (const line of source.replace(/[ \t]*\\\n[ \t]*/g, ' ').split('\n')) {
    const text = line
      .replace(/(?<!\\)#.*/, '')
      .trim()
      .replace(/\s+/g, ' ');
    if (definition) {
      if (text === 'endef') definition = undefined;
      else definition.body.push(line.trim());
    } else if (rule && line.startsWith('\t')) {
      if (text.replace(/^@/, '') !== '') rule.body.push(line.trim());
    } else if (/^(?:ifn?(?:eq|def)|else|endif)\b/.test(text)) {
      if (text === 'endif') conditions.pop();
      else conditions.push(text.startsWith('else') ? `${conditions.pop()} ${text}` : text);
      // A conditional can sit in the middle of a recipe. The shell takes it for a comment.
      rule?.body.push(`#${text}`);
    } else if (text !== '') {
      while (rule?.body.at(-1)?.startsWith('#')) rule.body.pop();
      const statement = {
        file,
        conditions: conditions.join(' '),
        text,
        left: '',
        right: '',
        operator: '=',
        body: [],
        ...read(text),
      };
      statements.push(statement);
      rule = statement.kind === 'rule' ? statement : undefined;
      definition = /^(?:\w+ )?define /.test(text) ? statement : undefined;
    }
  }
  while (rule?.body.at(-1)?.startsWith('#')) rule.body.pop();
  return statements;
}

function read(text: string): Pick<MakeStatement, 'kind'> & Partial<MakeStatement> {
  const assignment = ASSIGNMENT.exec(text) ?? /^(?:\w+ )?define (\S+) ?(\S*)()/.exec(text);
  if (assignment) return { kind: 'variable', left: assignment[1], operator: assignment[2], right: assignment[3] };
  const include = /^[-s]?include (.*)/.exec(text);
  if (include) return { kind: 'include', left: include[1] };
  const rule = RULE.exec(text);
  if (!rule || /^\$[({](?:eval|shell|foreach|call|if|error|file) /.test(text)) return { kind: 'other' };
  return { kind: 'rule', left: rule[1], right: rule[2], body: rule[3] ? [rule[3].trim()] : [] };
}
