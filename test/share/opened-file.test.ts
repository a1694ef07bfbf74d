import { expect, test } from 'vitest';
import { draftIn, taskFor } from '../../src/web/page/opened-file.js';

const taskWith = (name: string, language = 'python') => ({ files: [{ name, language }] });
const WAGES = taskWith('wages.py');
const open = (name: string, text: string, task = WAGES) => draftIn(new File([text], name), task, task.files[0]);

test.for([
  ['data.csv', 'a,b', /not a program; choose a file such as wages.py/],
  ['notes.txt', 'Buy milk', /not a program/],
  ['wages.rtf', '{\\rtf1 print(1)}', /not a program/],
  ['wages.ipynb', '{"cells": []}', /not a program/],
  ['wages.py', '{\\rtf1 print(1)}', /not plain text/],
  ['wages.py', '{\n "cells": []}', /not plain text/],
  ['wages.py', ' \n', /empty/],
  ['wages.java', 'class A {}', /can't be written in Java/],
])('%s holding %j is refused', async ([name, text, message]) => {
  await expect(open(name, text)).rejects.toThrow(message);
});

test.for([
  ['mine.PY', WAGES],
  ['mine.py.txt', WAGES],
  ['Wages.txt', WAGES],
  ['mine.txt', taskWith('wages.pseudo', 'pseudocode')],
])('%s is opened', async ([name, task]) => {
  expect(await open(name, 'x = 1\r\n', task)).toEqual({ ...task.files[0], text: 'x = 1\n' });
});

test.for([
  ['grade.py', 1],
  ['Ann_Grade (1).py.txt', 1],
  ['grade2.py', 2],
  ['grade (2).py', 1],
  ['upgrade.py', 3],
  ['main.py', 3],
])('%s goes to task %i', ([name, index]) => {
  const tasks = ['main.py', 'grade.py', 'grade2.py', 'main.py'].map((each) => taskWith(each));
  expect(taskFor(name, tasks, 3)).toBe(index);
});
