import type { Grammar } from '../../../syntax/grammars.js';
import { groupsOf } from '../../../text/group-by.js';
import { withNamesMended } from '../names.js';
import { type Mend, soundMends, unchanged } from '../search.js';
import { withinLimits } from '../tree-faults.js';
import { pythonFaults, structureOf } from './faults.js';
import { unknownNames } from './names.js';

const MAX_CHECKS = 300;

/** Every way to mend a Python file. In one that starts, only names are mended. */
export function pythonMends(grammar: Grammar, given: string, starts: boolean, slips: number): Mend[] {
  return withinLimits((budget) => {
    const drafts = starts
      ? [unchanged(given)]
      : soundMends(given, pythonFaults(grammar, budget), { slips, checks: MAX_CHECKS });
    return groupsOf(drafts, ({ text }) => structureOf(text)).flatMap(([draft]) =>
      withNamesMended(given, draft, (text) => unknownNames(grammar, text, budget), slips),
    );
  });
}
