// Formats the named paths, or everything.
import { install, runTool } from './tools.mjs';

install();
if (!runTool('@biomejs/biome', 'biome', ['check', '--write', ...process.argv.slice(2)])) process.exitCode = 1;
