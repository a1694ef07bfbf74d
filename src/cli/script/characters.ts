import { charactersEngine } from '../../engines/characters/machine.js';
import { runScript } from './script.js';

runScript(charactersEngine);
