import type { Endings } from './endings.js';
import type { Faults } from './faults.js';
import { type Move, movesOf, type Scene } from './graph.js';
import { distinctAnswers } from './offers.js';
import type { MapNode, StoryMap } from './result.js';
import { placeOf, type Survey } from './survey.js';
import { questionIn } from './wording.js';

/** Without other spellings of the same answer. */
function inFull(answers: readonly string[]): string[] {
  return distinctAnswers(answers).flatMap((plain) => answers.find((one) => one.trim().toLowerCase() === plain) ?? []);
}

/** The story's choices, joined by their answers. Pauses, retries and "play again?" are left out. */
export function mapOf(survey: Survey, endings: Endings, faults: Faults): StoryMap {
  const nodes: MapNode[] = [{ kind: 'start' }];
  const indexes = new Map<Scene['question'], number>([[undefined, 0]]);
  const links = new Map<string, { from: number; to: number; answers: string[] }>();
  const nodeFor = ({ question, text }: Scene): number => {
    if (question && !indexes.has(question)) {
      indexes.set(question, nodes.length);
      nodes.push({ kind: 'question', text: questionIn(text), ...placeOf(question.statement) });
    }
    return indexes.get(question) ?? 0;
  };
  const link = ({ from: scene, answer }: Move, to: number): void => {
    const from = nodeFor(scene);
    const known = links.get(`${from} ${to}`) ?? { from, to, answers: [] };
    if (scene.question && !known.answers.includes(answer)) known.answers.push(answer);
    links.set(`${from} ${to}`, known);
  };

  const faulty = new Set(faults.found.flatMap(({ goals }) => goals.map(([move]) => move.from.question)));
  const isDrawn = (scene: Scene): boolean =>
    faulty.has(scene.question) || (scene.moves.size > 0 && !survey.isFree(scene) && !survey.isPlayAgain(scene));
  for (const scene of survey.possible) {
    if (scene.question && (!isDrawn(scene) || survey.isPlayAgain(scene))) continue;
    for (const move of movesOf(scene)) {
      const next = survey.onward(move).find(({ to }) => to && isDrawn(to))?.to;
      if (next && survey.isPossible(move) && !survey.read(scene).refused.has(move.answer)) link(move, nodeFor(next));
    }
  }
  for (const [index, { stretches }] of endings.found.entries()) {
    const node = nodes.push({ kind: 'ending', index }) - 1;
    for (const stretch of stretches) {
      link(stretch.findLast(({ from }) => isDrawn(from)) ?? stretch[0], node);
    }
  }
  for (const [index, { goals }] of faults.found.entries()) {
    const node = nodes.push({ kind: 'fault', index }) - 1;
    for (const [move] of goals) link(move, node);
  }
  return { nodes, links: [...links.values()].map((one) => ({ ...one, answers: inFull(one.answers) })) };
}
