// Zod would try `new Function`, which the page's policy forbids. This must be imported before any schema is made.
import { config } from 'zod';

config({ jitless: true });
