import { reportWait } from './generator-wait.js';

for (const technique of ['X-Wing', 'XY-Wing', 'Skyscraper']) await reportWait({ technique });
