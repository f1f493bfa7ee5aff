import type { ComponentType } from 'preact';
import { type Chunk, chunk } from '../page/lazy.tsx';
import type { MediaProps } from './QuestionMedia.tsx';

/** Most packs have no pictures or clips. A room whose pack has some asks for this in its lobby. */
export const mediaPlayer: Chunk<ComponentType<MediaProps>> = chunk(() => import('./QuestionMedia.tsx'));
