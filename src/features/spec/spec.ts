export interface SpecCriterion {
  id: string;
  text: string;
  isOptional: boolean;
  line: number;
  /** Set where the line is in another document than the spec's own file. */
  file?: string;
}

export interface SpecProblem {
  line: number;
  message: string;
  isError: boolean;
  /** Set where the line is in another document than the spec's own file. */
  file?: string;
}

export interface Spec {
  file: string;
  title: string;
  /** The layout that was recognised. */
  format: string;
  status?: string;
  assurance?: string;
  criteria: SpecCriterion[];
  /** The spec and the Markdown files that it links to inside its folder. Never the plan. */
  documents: string[];
  digest: string;
  planFile: string;
  problems: SpecProblem[];
}

/** What one document says. */
export type Reading = Pick<Spec, 'format' | 'status' | 'assurance' | 'criteria' | 'problems'> & { title?: string };

/** A criterion as a layout finds it, before it has an id. */
export interface Found {
  text: string;
  line: number;
  /** The short name of the story or requirement that holds it. */
  group?: string;
  isOptional?: boolean;
}

export const errorAt = (line: number, message: string): SpecProblem => ({ line, message, isError: true });
export const warningAt = (line: number, message: string): SpecProblem => ({ line, message, isError: false });
