// The words that specs use, by language. Structure finds criteria in languages that are not listed.

const anyOf = (...patterns: string[]): string => `(?:${patterns.join('|')})`;
const matching = (pattern: string): RegExp => new RegExp(pattern, 'iu');
const titled = (...patterns: string[]): RegExp => matching(`^\\P{L}*${anyOf(...patterns)}\\P{L}*$`);

const ACCEPTANCE = anyOf(
  'acceptance[ _-](?:criteri|scenario|test|condition|check|requirement|example)',
  '^\\P{L}*(?:acceptance|acs?|done when)\\P{L}*$',
  '(?:criteri|crit[èé]r|escenario|cen[áa]rio|sc[ée]nari)\\p{L}* d\\S{0,2} ?(?:l.)?a[c]+e[ip]?t',
  '(?:akzeptanz|abnahme|acceptatie|acceptans|akseptanse|accept)-?(?:[ck]riteri|s[zc]enari)',
  '(?:kryteri|scenariusz)\\p{L}* akceptac',
  'kabul (?:kriter|senaryo|ölçüt)',
  '(?:kriteria|skenario) penerimaan',
  '(?:tiêu chí|kịch bản) (?:chấp nhận|nghiệm thu)',
  '(?:критери|критері|сценари|сценарі)\\p{L}* (?:при[её]м|прийм|прийн|приня)',
  'при[её]мочные (?:сценарии|критерии)',
  '(?:受け?入れ?|受諾|検収|完了)(?:基準|条件|シナリオ|テスト)',
  '(?:验收|驗收|接受)(?:标准|標準|条件|條件|场景|場景|情境|准则|準則)',
  '(?:인수|수용|수락|승인|완료|검수) ?(?:기준|조건|시나리오)',
  '(?:معايير|سيناريوهات) القبول',
);

export const WORDS = {
  acceptance: matching(ACCEPTANCE),
  /** Spec Kit's list for judging the spec itself. */
  reviewList: matching('review (?:&|and) acceptance|レビュー.{1,3}受け?入れ?'),
  success: matching(
    anyOf(
      'success (?:criteri|metric)|definition of done|(?:completion|exit|done) criteri|measurable outcome',
      'crit[eèé]r\\p{L}* d\\S? (?:éxito|sucesso|succ[eè]s|réussite)|erfolgskriteri|критерии успе',
      '成功(?:基準|条件|指標|标准|標準|指标)|성공 ?(?:기준|지표)',
    ),
  ),
  requirements: matching(
    'requirement|feature|user stor|requisit|requerimiento|exigence|anforderung|требовани|要件|需求|功能|機能|요구 ?사항|기능',
  ),
  /** Sections about what is not to be built. They hold no criteria, even inside one that does. */
  exclusion: titled(
    'non[- ]?goals?|out[- ]of[- ]scope|not in scope|open (?:questions|decisions)',
    '非目标|非目標|対象外|スコープ外|비목표|fuera de alcance|fora d[eo] escopo|hors périmètre|nicht-ziele',
  ),
  /** Sections that only inform. They hold no criteria either. */
  remark: titled(
    '(?:table of )?contents|references|(?:technical |implementation )?notes?|dependencies|assumptions|files(?: to \\p{L}+)?',
  ),
  /** Sections that tell how the work went. */
  record: titled(
    '(?:qa|test|review|validation|verification) (?:results?|reports?|findings)|qa(?: review| notes| gate)?',
    '(?:dev(?:eloper)? )?agent record|dev notes|completion notes?(?: list)?|debug log(?: references)?|file list|change ?log',
    '(?:final|implementation|completion) summary|(?:senior developer|code) review (?:\\(ai\\)|notes)',
    '(?:acceptance criteria|acs?) (?:validation|verification|coverage|status|mapping|traceability|review|met)',
  ),
  scenario: matching(
    `^\\P{L}*${anyOf('sc[eé]nario|escenario|cen[áa]rio|szenario|сценарий|シナリオ|场景|場景|情境|시나리오')}(?!\\p{L})`,
  ),
  story: matching('stor(?:y|ia)|hist[oó](?:ria|ire)|истори|ストーリー|故事|스토리'),
  optional: anyOf('optional|opcional|optionnel|facultatif|opzionale|необязательно|任意|可选|可選|선택(?: ?사항)?'),
  /** A step of a scenario, which is no label even in bold. */
  step: /^[*_]*(given|when|then|and|but)\b/i,
};

/** An id that starts a line, such as AC-1, FR-002, AC-US1-03 or AC 1.2. */
export const LEADING_ID =
  /^[*_[(`]*((?:AC|CA) \d+(?:\.\d+)*(?=[*_\]]*[:：])|[Aa]c-\d+(?:\.\d+)*|[A-Z]{1,8}(?:[-_][A-Z][A-Z\d]{0,15}){0,3}[-_.]?\d+(?:[-.]\d+)*[a-z]?)(?![\p{L}\p{N}-])[*_\])`]*/u;

/** Other prefixes may be ordinary words, as in UTF-8 or S3. */
const ID_PREFIX = /^(?:AC|CA|AS|SC|N?FR|REQ|US|TC)(?![A-Z])/;

export function knownIdOf(text: string): string | undefined {
  const id = LEADING_ID.exec(text)?.[1]?.replace(/^ac/i, 'AC');
  return id && ID_PREFIX.test(id) ? id.replace(' ', '-') : undefined;
}

export function hasCriterionId(text: string): boolean {
  return /^(?:AC|CA)/.test(knownIdOf(text) ?? '');
}

/** "Task 5: Verify acceptance criteria" is one step among the others, whose boxes count too. */
const STEP_OF_A_PLAN =
  /^\P{L}*(?:(?:task|step|phase) \S+\P{L}+)?(?:verify|check|validate|confirm|run|write|add)(?: all| the)? acceptance/iu;

export function namesAcceptance(title: string): boolean {
  const isOther = WORDS.reviewList.test(title) || STEP_OF_A_PLAN.test(title) || hasCriterionId(title);
  return WORDS.acceptance.test(title) && !isOther;
}
