// What donegate knows of one ecosystem. Every part but the name is optional, and most are plain data.
import type { FileKnowledge } from './files.ts';

export interface Toolchain extends FileKnowledge {
  name: string;
}
