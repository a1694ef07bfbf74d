import { counted } from '../../text/words.js';
import { outcomeOf } from '../answers.js';
import { type Move, movesOf, type Scene, type Trail } from '../graph.js';
import { groupedBy, type Survey, statementAt } from '../survey.js';
import { compareFutures, type Difference, playBoth } from '../twins.js';
import { type Finding, finding, probedScenes, UNFINISHED } from './criterion.js';

type Decides = 'yes' | 'perhaps' | 'no';

/** In answers tried. */
const COMPARING_BUDGET = 10_000;

function withoutEcho(text: string, answers: readonly string[]): string {
  return answers.reduce(
    (rest, answer) => (answer ? rest.replaceAll(answer.toLowerCase(), '') : rest),
    text.toLowerCase(),
  );
}

/** Text that differs only by repeating what was typed is a slight difference. */
function differenceFor(answers: readonly string[]): (a: Move, b: Move) => Difference {
  return (a, b) => {
    if (a.text === b.text && a.stop === b.stop) return 'none';
    if ([a, b].some(({ stop }) => stop === 'crash' || stop === 'hang') && a.text === b.text) return 'slight';
    return a.stop === b.stop && withoutEcho(a.text, answers) === withoutEcho(b.text, answers) ? 'slight' : 'real';
  };
}

async function compareAnswers(survey: Survey, scene: Scene, answers: readonly [string, string]): Promise<Decides> {
  const [ones = [], others = []] = answers.map((answer) => scene.moves.get(answer));
  const isIn = (moves: Move[]) => (a: Move) =>
    moves.some((b) => a.to === b.to && a.stop === b.stop && a.text === b.text);
  if (ones.every(isIn(others)) && others.every(isIn(ones))) return 'no';
  const differenceOf = differenceFor(answers);
  const pair = await playBoth(survey, [scene.trail as Trail, scene.trail as Trail], answers);
  const atOnce = differenceOf(pair[0].move, pair[1].move);
  if (atOnce === 'real') return 'yes';
  const later = await compareFutures(survey, pair, differenceOf);
  if (later.kind === 'different') return 'yes';
  return later.kind === 'same' && atOnce === 'none' && !later.leftToChance && pair[0].rolls.length === 0
    ? 'no'
    : 'perhaps';
}

async function decidesAt(survey: Survey, scene: Scene): Promise<Decides> {
  const moves = [...scene.moves.values()].map(([move]) => move as Move).filter((move) => survey.isMeant(move));
  // An answer that only crashes leads to no later text.
  const isSure = (move: Move): boolean => survey.isSure(move) && (move.stop === 'asks' || move.stop === 'ended');
  const [first, ...others] = [...moves.filter(isSure), ...moves.filter((move) => !isSure(move))];
  const isFirm = survey.sure.has(scene) && !survey.isFree(scene) && !survey.isPlayAgain(scene);
  let decides: Decides = 'no';
  for (const other of others) {
    if (first === undefined || (survey.isFree(scene) && scene.tests.equals.size === 0)) break;
    const result = await compareAnswers(survey, scene, [first.answer, other.answer]);
    if (result === 'yes' && isSure(other) && isFirm) return result;
    if (result !== 'no') decides = 'perhaps';
  }
  return survey.isFree(scene) && [...scene.tests.equals].every((value) => value === '') ? 'no' : decides;
}

/** The most choices that one play can make at these scenes, counted up to a limit. */
function mostInAPlay(survey: Survey, deciding: ReadonlySet<Scene>, limit: number): number {
  const isStep = (move: Move): boolean => survey.isPossible(move) && !survey.isPlayAgain(move.from);
  let starts = [survey.graph.start];
  for (let count = 0; count < limit; count++) {
    const reached = [...survey.reachable(starts, isStep)].filter((scene) => deciding.has(scene));
    if (reached.length === 0) return count;
    starts = reached.flatMap(movesOf).flatMap((move) => (move.to && isStep(move) ? move.to : []));
  }
  return limit;
}

export async function judgeDecisions(survey: Survey, needed: number): Promise<Finding> {
  const limit = survey.graph.spent + COMPARING_BUDGET;
  const sure: Scene[] = [];
  const possible = new Set<Scene>();
  const variety = (scene: Scene): number => new Set([...scene.moves.keys()].map((one) => outcomeOf(scene, one))).size;
  const questions = [...groupedBy(probedScenes(survey), ({ question }) => question).values()];
  for (const scenes of questions.sort(([a], [b]) => variety(b) - variety(a))) {
    for (const [index, scene] of scenes.entries()) {
      const isSettled = sure.at(-1)?.question === scene.question;
      const isAffordable = survey.graph.spent < limit || (index === 0 && sure.length < needed);
      const decides = isSettled || !isAffordable ? 'perhaps' : await decidesAt(survey, scene);
      if (decides === 'yes') sure.push(scene);
      if (decides !== 'no') possible.add(scene);
    }
  }
  const places = sure.map(statementAt);
  const count = `The answer changes what follows at ${counted(sure.length, 'question')}.`;
  if (sure.length >= needed) return finding('met', count, places);

  const undecided = (reason: string): Finding =>
    finding('undecided', `${count} ${reason}`, [...possible].map(statementAt));
  const kinds = (keyOf: (scene: Scene) => unknown): number => new Set([...possible].map(keyOf)).size;
  if (kinds(({ question }) => question) >= needed) {
    return undecided('A person must judge whether the others count, such as a riddle or "play again?".');
  }
  const answersOf = (scene: Scene): string => [statementAt(scene).id, ...scene.tests.equals].join();
  if (mostInAPlay(survey, possible, needed) >= needed || kinds(answersOf) >= needed) {
    return undecided('A question in a loop gives several choices, and a person must judge whether each counts.');
  }
  if (kinds((scene) => `${statementAt(scene).id} ${scene.caller}`) >= needed) {
    return undecided('One is called from several places, and a person must judge whether each counts.');
  }
  if (!survey.isExhaustive) return undecided(`${UNFINISHED}, so there may be more.`);
  return finding('failed', `${count} It needs ${needed}.`, places);
}
