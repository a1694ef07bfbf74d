export { InputError, QuestjudgeError } from './text/errors.js';
