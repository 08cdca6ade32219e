/** The parts of a toolchain that say what the project's files are. */
export type FileKnowledge = Record<never, never>;
