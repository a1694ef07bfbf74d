import { feudEngine } from '../../engines/feud/machine.js';
import { runScript } from './script.js';

runScript(feudEngine);
