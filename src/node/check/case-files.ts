import type { Program } from '../../core/dialogue/program.js';
import { surrounded } from '../../core/dialogue/surroundings.js';
import type { CasePaths } from '../../core/transcript/companions.js';
import { caseFilesFolder } from '../../core/transcript/data-files.js';
import { isFolder } from '../files/files.js';

/** The program with a true copy of the case's `NAME.files/`: execute bits, empty folders and `.git` too. */
export function copyingCaseFiles(program: Program, where: CasePaths): Program {
  const original = caseFilesFolder(where);
  return isFolder(original) ? surrounded(program, { original }) : program;
}
