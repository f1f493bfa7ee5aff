// node scripts/run.mjs FILE [ARGUMENTS]: runs one of the project's TypeScript programs.
import { install, runTypeScript } from './tools.mjs';

const [file = '', ...args] = process.argv.slice(2);
install();
if (!(await runTypeScript(file, args))) process.exitCode = 1;
