import { quote } from '../../text/words.js';
import { movesOf, type Scene } from '../graph.js';
import { distinctAnswers } from '../offers.js';
import { groupedBy, type Survey, statementAt } from '../survey.js';
import type { Witnesses } from '../witness.js';
import { type Finding, finding, probedScenes, unlessAllProbed } from './criterion.js';

export async function judgeChoices(survey: Survey, witnesses: Witnesses, needed: number): Promise<Finding> {
  const asked = probedScenes(survey).filter((scene) => !survey.isFree(scene));
  const doubtful: Scene[] = [];
  for (const scenes of groupedBy(asked, ({ question }) => question).values()) {
    const [scene] = scenes;
    await survey.search.tryEach(scene);
    const readings = scenes.map((one) => survey.read(one));
    const all = readings.flatMap(({ validity }) => [...validity]);
    const valid = distinctAnswers(all.filter(([, validity]) => validity === 'valid').map(([answer]) => answer));
    if (valid.length >= needed) continue;
    const isClear =
      survey.sure.has(scene) &&
      survey.graph.story.outline.blindSpot === undefined &&
      all.every(([, validity]) => validity !== 'doubtful') &&
      readings.every(({ showsAnswer }) => showsAnswer);
    const arrival = isClear && scene.before && movesOf(scene.before).find(({ to }) => to === scene);
    const play = arrival ? await witnesses.findMoves([arrival], true) : undefined;
    if (play === undefined) doubtful.push(scene);
    else {
      const note = `The question on line ${statementAt(scene).line} takes only ${valid.map((one) => quote(one)).join(', ')}.`;
      return finding('failed', `${note} Each question needs ${needed} answers or more.`, [statementAt(scene)], play);
    }
  }
  if (doubtful.length > 0) {
    const note = `A question has fewer than ${needed} answers that it tests for or offers. A person must judge whether it is free text, as a riddle is.`;
    return finding('undecided', note, doubtful.map(statementAt));
  }
  const note = `Every question has ${needed} valid answers or more.`;
  return unlessAllProbed(survey) ?? (asked.length > 0 ? finding('met', note) : noChoices());
}

/** True of every question, since there is none; but that is no evidence for a mark. */
export function noChoices(): Finding {
  return finding('undecided', 'The story never reaches a question with choices.');
}
