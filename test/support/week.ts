// A week's homework of three tasks, in pseudocode.

import { folderWith } from './folder.js';

export const WAGES = 'OUTPUT "Hours worked?"\nINPUT hours\nOUTPUT "Pay: ", hours * 12\n';
export const EGGS = 'OUTPUT "How many eggs?"\nINPUT eggs\nOUTPUT "Boxes: ", eggs DIV 6\n';
export const SIGN = `OUTPUT "Temperature?"
INPUT n
IF n < 0 THEN
  OUTPUT "Negative"
ELSE
  OUTPUT "Positive"
ENDIF
`;

const TASKS = {
  wages: ['Wages', WAGES, 'Hours worked?\n<<3>>\nPay: 36\n', 'Hours worked?\n<<40>>\nPay: 480\n'],
  eggs: ['Eggs', EGGS, 'How many eggs?\n<<20>>\nBoxes: 3\n', 'How many eggs?\n<<50>>\nBoxes: 8\n'],
  sign: ['Sign', SIGN, 'Temperature?\n<<-9>>\nNegative\n', 'Temperature?\n<<14>>\nPositive\n'],
};

/** `settings` adds lines to the week's file or to a task's, by its name. `file` replaces the week's. */
export function weekWith(settings: Record<string, string> = {}) {
  const tasks = Object.entries(TASKS).flatMap(([id, [title, model, a, b]]) => [
    [`${id}/exercise.yaml`, `title: ${title}\nsolution: model.pseudo\ncompare: meaning\n${settings[id] ?? ''}\n`],
    [`${id}/model.pseudo`, model],
    [`${id}/cases/a.transcript`, a],
    [`${id}/cases/b.transcript`, b],
  ]);
  const file = settings.file ?? `title: Week 3\ntasks: [wages, eggs, sign]\n${settings.week ?? ''}\n`;
  return folderWith({ 'exercise.yaml': file, ...Object.fromEntries(tasks) });
}
