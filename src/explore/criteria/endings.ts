import { counted } from '../../text/words.js';
import type { Endings } from '../endings.js';
import type { Survey } from '../survey.js';
import { type Finding, finding, UNFINISHED } from './criterion.js';

export function judgeEndings(survey: Survey, { found, unconfirmed, doubt }: Endings, needed: number): Finding {
  const sure = found.filter(({ isSure }) => isSure).length;
  const count = `Valid answers reach ${counted(sure, 'ending')}.`;
  if (found.filter(({ isSure, isDistinct }) => isSure && isDistinct).length >= needed) return finding('met', count);
  if (sure >= needed) {
    return finding(
      'undecided',
      `${count} A person must judge whether each counts, as some differ by little or only refuse an answer.`,
    );
  }
  if (found.length >= needed) {
    return finding('undecided', `${count} There are ${found.length} if answers that no question offers count too.`);
  }
  if (!survey.isExhaustive || unconfirmed > 0)
    return finding('undecided', `${count} ${UNFINISHED}, so there may be more.`);
  if (doubt !== undefined) return finding('undecided', `${count} There may be more: ${doubt}.`);
  return finding('failed', `${count} The story needs ${needed} different ones.`);
}
