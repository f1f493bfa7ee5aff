import { serveJobs } from './exchange.ts';
import { JOBS } from './table.ts';

serveJobs(JOBS);
