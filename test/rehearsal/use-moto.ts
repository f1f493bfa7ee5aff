import { vi } from 'vitest';

vi.mock('../../infra/local/dynalite/embedded-store.ts', () => import('./moto-store.ts'));
