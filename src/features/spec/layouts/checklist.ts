// Every checkbox, ticked or not.
import { findBlocks, type Section } from '../outline.ts';
import type { Found } from '../spec.ts';
import { bodyOf, groupOf, toFound } from './parts.ts';

export function findCheckboxes(root: Section): Found[] {
  return bodyOf(root).flatMap((section) =>
    findBlocks(section.blocks, ({ isCheckbox }) => isCheckbox).map((block) => toFound(block, groupOf(section))),
  );
}
